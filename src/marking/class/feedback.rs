//! A page for each student, which any browser opens and prints.

use std::collections::BTreeSet;

use quick_xml::escape::escape;

use super::{Mark, Marks};
use crate::formats::deck;
use crate::messages::{Language, Say, tr, unused_name};
use crate::storage::file_name;

const LONGEST_NAME: usize = 40;
const STYLE: &str = "body{font:17px/1.5 system-ui,sans-serif;max-width:40em;margin:2em auto;padding:0 1em}\
    h1{margin-bottom:0}h2{font-size:1em;margin:1.5em 0 0}small{color:#555}\
    pre{background:#f2f2ee;padding:.7em 1em;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}\
    .right{color:#17704a}.partly{color:#8a5a00}.wrong{color:#b3261e}";

/// Each page's file name and text.
pub fn pages(marks: &Marks, lang: Language) -> Vec<(String, String)> {
    let (title, mut taken) =
        (tr!(lang, "feedback-title", exercise = marks.exercise.say(lang)), BTreeSet::new());
    let file = |mark: &Mark| {
        let short: String = mark.name.chars().take(LONGEST_NAME).collect();
        let usable = if file_name(&short, "").is_ok() { short.trim() } else { "_" };
        // Windows and macOS do not tell names apart by case.
        let name = unused_name(usable, |name| taken.contains(&name.to_lowercase()));
        taken.insert(name.to_lowercase());
        (name + ".html", page(mark, &title, lang))
    };
    marks.marks.iter().map(file).collect()
}

fn page(mark: &Mark, title: &str, lang: Language) -> String {
    let (told, grade) = (mark.told(lang), mark.grade());
    let element = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>\n", escape(text));
    let mut body = element("h1", &mark.name) + &element("small", title);
    body += &format!("<h2 class=\"{}\">{}</h2>\n", grade.word(), escape(grade.say(lang)));
    body += &element("p", &told.verdict);
    if let Some(mistake) = &told.mistake {
        body += &element("p", &tr!(lang, "solution-mistake", mistake = mistake));
    }
    if let Some((cards, comparison)) = &told.smallest {
        body += &(element("h2", &tr!(lang, "solution-smallest")) + &element("pre", &deck::write(cards)));
        body += &element("p", &format!("{comparison} {}", tr!(lang, "feedback-try")));
    }
    for (heading, lines) in &told.outputs {
        body += &(element("h2", heading) + &element("pre", &lines.join("\n")));
    }
    if let Some(file) = &told.file {
        body += &element("small", &tr!(lang, "mark-file", file = file));
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         {}<style>{STYLE}</style>\n{body}</html>\n",
        lang.code(),
        element("title", &mark.name)
    )
}

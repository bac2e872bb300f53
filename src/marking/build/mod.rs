//! From the source files that a student handed in to a program that runs in a scratch folder.

pub mod source;
pub mod tools;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use self::source::{Source, SourceLanguage, stem};
use self::tools::Tools;
use super::program::{IsCancelled, NotRun, Program, kept};
use crate::pile::check::{Ending, Run};

const TIME_TO_BUILD: Duration = Duration::from_secs(120);

/// The files in which a program may begin. A hand-in often has drafts, or other exercises, beside it.
pub fn starts(sources: &[Source]) -> Vec<(&Source, SourceLanguage)> {
    let all = sources.iter().filter_map(|source| Some((source, source.language()?)));
    let included: BTreeSet<String> = sources.iter().flat_map(Source::included).collect();
    let (begun, rest): (Vec<_>, Vec<_>) = all.partition(|(source, _)| source.has_main());
    let scripts = rest.iter().filter(|(source, language)| {
        *language == SourceLanguage::Python && !included.contains(source.name())
    });
    let starts: Vec<_> = begun.iter().chain(scripts).copied().collect();
    // C# needs no `Main`, and for the others the compiler says best what is missing.
    if starts.is_empty() { rest.into_iter().take(1).collect() } else { starts }
}

pub struct Built {
    pub program: Program,
    _scratch: TempDir,
}

#[derive(Debug)]
pub enum NotBuilt {
    NoCompiler(SourceLanguage),
    /// With what the compiler did.
    Refused(Run),
    NotRun(NotRun),
}

impl From<NotRun> for NotBuilt {
    fn from(error: NotRun) -> Self {
        Self::NotRun(error)
    }
}

pub struct Builder<'a> {
    pub tools: &'a Tools,
    /// For each run of what is built.
    pub timeout: Duration,
    pub is_cancelled: IsCancelled<'a>,
}

impl Builder<'_> {
    /// With the student's other files, or else alone, as those may belong to another program.
    pub fn build(
        &self,
        start: &Source,
        language: SourceLanguage,
        sources: &[Source],
    ) -> Result<Built, NotBuilt> {
        let tool = self.tools.find(language, self.is_cancelled).ok_or(NotBuilt::NoCompiler(language))?;
        let is_compiled = |source: &&Source| source.language() == Some(language) && source.path != start.path;
        let included = start.included();
        let is_a_part =
            |part: &&Source| !part.is_a_test() && !included.iter().any(|name| name == part.name());
        let all: Vec<&Source> = sources.iter().filter(is_compiled).filter(is_a_part).collect();
        let mut choices = vec![Vec::from_iter(all.iter().copied().filter(|part| !part.has_main()))];
        // Any class of Java's may have a `main` of its own.
        choices.extend((language == SourceLanguage::Java).then_some(all));
        choices.push(Vec::new());
        choices.dedup_by_key(|parts| parts.len());
        let attempt =
            |parts: &[&Source]| self.build_from(language, tool, &[&[start], parts].concat(), sources);
        match attempt(&choices[0]) {
            Err(refused @ NotBuilt::Refused(_)) => {
                choices[1..].iter().find_map(|parts| attempt(parts).ok()).ok_or(refused)
            }
            built => built,
        }
    }

    fn build_from(
        &self,
        language: SourceLanguage,
        tool: &str,
        compiled: &[&Source],
        all: &[Source],
    ) -> Result<Built, NotBuilt> {
        let unwritten = NotRun::Unwritten;
        let scratch = tempfile::Builder::new().prefix("pakli-").tempdir().map_err(unwritten)?;
        let folder = scratch.path();
        // These two compile whatever lies in the folder, and include nothing.
        let others =
            if matches!(language, SourceLanguage::Java | SourceLanguage::CSharp) { &[] } else { all };
        others.iter().try_for_each(|source| write(folder, source).map(drop)).map_err(unwritten)?;
        let files = compiled
            .iter()
            .map(|source| write(folder, source))
            .collect::<io::Result<Vec<_>>>()
            .map_err(unwritten)?;
        let main_class = compiled[0].java_names().1.unwrap_or_else(|| stem(compiled[0].name()).to_owned());
        let made = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let recipe = tools::recipe(language, tool, &files, &main_class, &made.to_string_lossy());
        if let Some((name, text)) = recipe.project {
            fs::write(folder.join(name), text).map_err(unwritten)?;
        }
        let in_folder = |words: Vec<String>, timeout| {
            let program = Program::of(words, timeout).ok_or_else(|| NotRun::Missing(tool.to_owned()))?;
            Ok::<_, NotRun>(Program { folder: Some(folder.to_owned()), ..program })
        };
        let mut refusal = None;
        for words in recipe.builds {
            let run = in_folder(words, TIME_TO_BUILD)?.run(&[], self.is_cancelled)?;
            if run.ending == Ending::Finished {
                return Ok(Built { program: in_folder(recipe.run, self.timeout)?, _scratch: scratch });
            }
            let is_final = !matches!(run.ending, Ending::Crashed(_));
            // The scratch folder means nothing to whoever reads the errors.
            let said = (run.errors + &run.printed)
                .replace(&format!("{}/", folder.display()), "")
                .replace("code/", "");
            refusal.get_or_insert(kept(Run { errors: said, printed: String::new(), ..run }));
            if is_final {
                break;
            }
        }
        Err(refusal.map_or_else(|| NotRun::Missing(tool.to_owned()).into(), NotBuilt::Refused))
    }
}

/// Returns its path from `folder`. That begins with `code`, so no name can pass for a compiler's option.
fn write(folder: &Path, source: &Source) -> io::Result<String> {
    let name = match source.language() {
        // Java wants the public class's name, which Canvas and many a student change.
        Some(SourceLanguage::Java) if let Some(class) = source.java_names().0 => class + ".java",
        // Compilers tell the language by the ending, in lower case.
        Some(_) => format!("{}.{}", stem(source.name()), source::extension(source.name())),
        None => source.name().to_owned(),
    };
    let folders = source.path.split_last().map_or(&[][..], |(_, folders)| folders);
    let within = [&["code".to_owned()], folders].concat().join("/");
    fs::create_dir_all(folder.join(&within))?;
    let path = format!("{within}/{name}");
    fs::write(folder.join(&path), &source.bytes).map(|()| path)
}

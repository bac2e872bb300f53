//! The rows that an XLSX workbook hides, which `calamine` does not report.

use std::collections::HashMap;
use std::io::{self, Cursor};

use quick_xml::events::Event;

/// The values of two attributes, for each element of a name that has both.
fn pairs(xml: &str, element: &str, attributes: [&str; 2]) -> Vec<[String; 2]> {
    let (mut reader, mut found) = (quick_xml::Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == element => {
                let value = |name| {
                    let attribute = tag
                        .attributes()
                        .flatten()
                        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
                    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
                };
                found.extend(value(attributes[0]).zip(value(attributes[1])).map(<[_; 2]>::from));
            }
            Ok(Event::Eof) | Err(_) => return found,
            Ok(_) => {}
        }
    }
}

/// Their numbers, by the sheet's name. They are only for a note, so a part that cannot be read has none.
pub fn of_xlsx(bytes: &[u8]) -> HashMap<String, Vec<usize>> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return HashMap::new() };
    let mut part = |name: &str| {
        archive.by_name(name).ok().and_then(|part| io::read_to_string(part).ok()).unwrap_or_default()
    };
    let targets = pairs(&part("xl/_rels/workbook.xml.rels"), "Relationship", ["Id", "Target"]);
    let mut targets: HashMap<_, _> = targets.into_iter().map(|[id, target]| (id, target)).collect();
    let sheets = pairs(&part("xl/workbook.xml"), "sheet", ["name", "id"]);
    let hidden = |[name, id]: [String; 2]| {
        let target = targets.remove(&id)?;
        let cells = part(&target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned));
        let has_any = cells.contains("hidden=\"1") || cells.contains("hidden=\"t");
        let rows = pairs(if has_any { &cells } else { "" }, "row", ["r", "hidden"]);
        Some((
            name,
            rows.iter()
                .filter(|[_, hidden]| hidden.starts_with(['1', 't']))
                .filter_map(|[row, _]| row.parse().ok())
                .collect(),
        ))
    };
    sheets.into_iter().filter_map(hidden).collect()
}

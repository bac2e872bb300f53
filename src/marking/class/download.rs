//! Every file of a folder or a zip, with the zips inside it opened. Only code is read, and nothing is written.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::ClassError;
use crate::formats::text;
use crate::marking::build::source::{extension, is_code};

pub const MOST_FILES: usize = 100_000;
/// Of all the code and the inner zips.
pub const MOST_BYTES: u64 = 1 << 30;
const LARGEST_SOURCE: u64 = 1 << 20;
const LARGEST_INNER_ZIP: u64 = 128 << 20;
/// A folder, the download in it, and a student's own zip in that.
const MOST_ZIPS_DEEP: usize = 3;
/// What editors and builds leave in a project, and macOS in a zip.
const LITTER: [&str; 8] =
    ["__MACOSX", "__pycache__", "node_modules", "obj", "target", "venv", "CMakeFiles", "site-packages"];

#[derive(Debug)]
pub struct Entry {
    /// Plain names. An inner zip is a folder, under its whole name.
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Code(Vec<u8>),
    Other,
    /// So that a student who handed in nothing has a row too.
    Folder,
    Unreadable(Unreadable),
}

#[derive(Clone, Debug)]
pub enum Unreadable {
    LargerThan(u64),
    Broken(String),
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

/// The parts of a path as any system can write them. None can lead out of a folder.
fn plain_names(path: &str) -> Vec<String> {
    let plain = |name: &str| {
        name.nfc().map(|c| if c.is_control() || r#":*?"<>|"#.contains(c) { '_' } else { c }).collect()
    };
    path.split(['/', '\\']).filter(|name| !name.trim_matches(['.', ' ']).is_empty()).map(plain).collect()
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

#[derive(Default)]
struct Gathered {
    entries: Vec<Entry>,
    files_seen: usize,
    bytes_read: u64,
}

pub fn read(path: &Path) -> Result<Vec<Entry>, ClassError> {
    let (mut gathered, name) = (Gathered::default(), path.file_name().unwrap_or_default().to_string_lossy());
    let unreadable = |error: &dyn ToString| ClassError::Unreadable(error.to_string());
    if path.is_dir() {
        fs::read_dir(path).map_err(|error| unreadable(&error))?;
        gathered.folder(path, &[])?;
    } else if is_code(&name) {
        let file = File::open(path).map_err(|error| unreadable(&error))?;
        gathered.file(plain_names(&name), 0, || Ok(file))?;
    } else {
        let file = File::open(path).map_err(|error| unreadable(&error))?;
        gathered.zip(
            ZipArchive::new(io::BufReader::new(file)).map_err(|error| unreadable(&error))?,
            &[],
            1,
        )?;
    }
    gathered.entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(gathered.entries)
}

impl Gathered {
    fn count(&mut self) -> Result<(), ClassError> {
        self.files_seen += 1;
        if self.files_seen > MOST_FILES { Err(ClassError::TooManyFiles) } else { Ok(()) }
    }

    fn add(&mut self, path: Vec<String>, content: Content) {
        self.entries.push(Entry { path, content });
    }

    fn folder(&mut self, folder: &Path, within: &[String]) -> Result<(), ClassError> {
        match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Err(error) => {
                self.add(within.to_vec(), Content::Unreadable(Unreadable::Broken(error.to_string())))
            }
            Ok(found) => {
                for entry in found {
                    self.count()?;
                    let name = entry.file_name().to_string_lossy().into_owned();
                    let path = [within, &plain_names(&name)].concat();
                    // A link is not followed: it could lead in a circle, or to the teacher's own files.
                    match entry.file_type() {
                        _ if is_litter(&name) => {}
                        Ok(kind) if kind.is_dir() => {
                            self.folder(&entry.path(), &path)?;
                            self.add(path, Content::Folder);
                        }
                        Ok(kind) if kind.is_file() => self.file(path, 0, || File::open(entry.path()))?,
                        _ => self.add(path, Content::Other),
                    }
                }
            }
        }
        Ok(())
    }

    fn zip(
        &mut self,
        mut zip: ZipArchive<impl Read + Seek>,
        within: &[String],
        depth: usize,
    ) -> Result<(), ClassError> {
        for index in 0..zip.len() {
            self.count()?;
            let about = zip.by_index_raw(index).map_err(|error| ClassError::Unreadable(error.to_string()))?;
            // macOS writes UTF-8 without saying so.
            let name = str::from_utf8(about.name_raw()).map(Into::into).or_else(|_| about.name());
            let names = plain_names(&name.map_err(|error| ClassError::Unreadable(error.to_string()))?);
            let (is_folder, is_link, path) = (about.is_dir(), about.is_symlink(), [within, &names].concat());
            drop(about);
            if names.is_empty() || names.iter().any(|name| is_litter(name)) {
                continue;
            } else if is_folder || is_link {
                self.add(path, if is_folder { Content::Folder } else { Content::Other });
            } else {
                self.file(path, depth, || Ok(zip.by_index(index)?))?;
            }
        }
        Ok(())
    }

    fn file<R: Read>(
        &mut self,
        path: Vec<String>,
        depth: usize,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), ClassError> {
        let name = path.last().map_or("", String::as_str);
        let is_opened = is_zip(name) && depth < MOST_ZIPS_DEEP;
        if !is_opened && !is_code(name) {
            self.add(path, Content::Other);
            return Ok(());
        }
        // The size that a zip states for an entry is not trusted.
        let (most, mut bytes) = (if is_opened { LARGEST_INNER_ZIP } else { LARGEST_SOURCE }, Vec::new());
        let read = open().and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        self.bytes_read += bytes.len() as u64;
        let broken = |error: &dyn ToString| Content::Unreadable(Unreadable::Broken(error.to_string()));
        let content = match read {
            _ if self.bytes_read > MOST_BYTES => return Err(ClassError::TooLarge),
            Err(error) => broken(&error),
            Ok(size) if size as u64 > most => Content::Unreadable(Unreadable::LargerThan(most)),
            // Compilers want UTF-8, and editors on Windows save much else.
            Ok(_) if !is_opened => Content::Code(text::decode(&bytes).map_or(bytes, String::into_bytes)),
            Ok(_) => match ZipArchive::new(Cursor::new(bytes)).map(|zip| self.zip(zip, &path, depth + 1)) {
                Ok(Ok(())) => Content::Folder,
                Ok(Err(ClassError::Unreadable(cause))) => broken(&cause),
                Ok(Err(error)) => return Err(error),
                Err(error) => broken(&error),
            },
        };
        self.add(path, content);
        Ok(())
    }
}

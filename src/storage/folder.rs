//! Where the saves are, and what a file in there may be called.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{Disk, keep_access};
use super::error::{FileError, FileErrorKind};

/// The saves folder. It is found once, in `main`, and passed down, so tests cannot touch real saves.
#[derive(Clone, Debug)]
pub struct Saves {
    root: PathBuf,
    /// What writes to it.
    pub disk: Disk,
}

impl Saves {
    /// The saves folder at `root`, which is made when it is first needed.
    pub fn at(root: &Path) -> Self {
        Self { root: std::path::absolute(root).unwrap_or_else(|_| root.to_owned()), disk: Disk::default() }
    }

    /// The user's own saves folder.
    pub fn find() -> Self {
        // Windows would put `\\?\` in front, and messages would show it.
        let real = |path| if cfg!(windows) { Ok(path) } else { fs::canonicalize(path) };
        let program = std::env::current_exe().and_then(real).ok();
        Self::at(
            &choose(std::env::var_os("PAKLI_SAVES"), program.as_deref()).unwrap_or_else(Self::in_data_folder),
        )
    }

    pub(crate) fn in_data_folder() -> PathBuf {
        let data = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
        data.unwrap_or_else(std::env::temp_dir).join("pakli").join("saves")
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn autosaves(&self) -> PathBuf {
        self.root.join("autosave")
    }

    /// Among the autosaves, where no save of the user's can have the same name.
    pub(super) fn settings(&self) -> PathBuf {
        self.autosaves().join("settings.ron")
    }

    pub(crate) fn prepare(&self) -> Result<(), FileError> {
        let folder = self.autosaves();
        if folder.is_dir() {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(FileError::writing(&self.root))?;
        // Or one start as root would shut the owner of the saves out of their autosaves.
        if let (Ok(root), Ok(made)) = (fs::metadata(&self.root), fs::File::open(&folder)) {
            keep_access(&root, &made);
        }
        Ok(())
    }

    pub(crate) fn holds_as_autosave(&self, path: &Path) -> bool {
        let real = |folder: &Path| fs::canonicalize(folder).ok();
        path.parent().and_then(real).is_some_and(|folder| Some(folder) == real(&self.autosaves()))
    }
}

/// Never by the working directory, so that `cargo run` and a double-click agree.
fn choose(variable: Option<OsString>, program: Option<&Path>) -> Option<PathBuf> {
    let is_checkout =
        |folder: &&Path| folder.join("src/bin/pakli.rs").is_file() && folder.join("saves").is_dir();
    let in_checkout = || Some(program?.ancestors().find(is_checkout)?.join("saves"));
    let beside = || Some(program?.with_file_name("saves")).filter(|folder| folder.is_dir());
    variable.filter(|folder| !folder.is_empty()).map(PathBuf::from).or_else(in_checkout).or_else(beside)
}

/// A typed name as the name of a file in the folder at hand, with `extension` if it has no such
/// ending. What some system could not store, or would store elsewhere, is refused on all of them.
pub fn file_name(typed: &str, extension: &str) -> Result<String, FileError> {
    let name = typed.trim();
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port =
        matches!(stem.as_bytes(), [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']);
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str());
    let has_bad_mark = name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c));
    if stem.is_empty() || is_device || has_bad_mark || name.ends_with('.') || name.len() > 200 {
        return Err(FileErrorKind::BadName.at(Path::new(typed)));
    }
    let has_it = extension.is_empty()
        || Path::new(name).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    Ok(if has_it { name.to_owned() } else { format!("{name}.{extension}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variable_comes_first_then_the_checkout_then_a_folder_beside_the_program() {
        let home = tempfile::tempdir().unwrap();
        let (root, program) = (home.path(), home.path().join("target/release/pakli"));
        assert_eq!(choose(Some("".into()), Some(&program)), None);
        fs::create_dir_all(root.join("target/release/saves")).unwrap();
        assert_eq!(choose(None, Some(&program)), Some(root.join("target/release/saves")));
        for folder in ["saves", "src/bin"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        fs::write(root.join("src/bin/pakli.rs"), "").unwrap();
        assert_eq!(choose(None, Some(&program)), Some(root.join("saves")));
        assert_eq!(choose(Some("/mine".into()), Some(&program)), Some("/mine".into()));
    }

    #[test]
    fn a_name_stays_in_its_folder_and_works_on_every_system() {
        for bad in
            ["", "  ", "../x", "a/b", r"a\b", "..", ".hidden", "CON", "con.ron", "Lpt1", "C:x", "x.", "a\nb"]
        {
            assert_eq!(*file_name(bad, "ron").unwrap_err().kind, FileErrorKind::BadName, "{bad:?}");
        }
        for (typed, name) in
            [(" péntek ", "péntek.ron"), ("a.RON", "a.RON"), ("v1.2", "v1.2.ron"), ("contest", "contest.ron")]
        {
            assert_eq!(file_name(typed, "ron").unwrap(), name);
        }
    }
}

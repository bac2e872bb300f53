//! The commands behind the menus, the shortcuts and the shortcuts page.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::document::Kind;
use crate::messages::{Language, Say, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Recent,
    Save,
    SaveAs,
    Undo,
    Redo,
    StartPage,
    Show(Kind),
    ShowSavesFolder,
    FullScreen,
    HowItWorks,
    Shortcuts,
    Quit,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        let files = [Self::New, Self::Open, Self::Recent, Self::Save, Self::SaveAs, Self::Undo, Self::Redo];
        files.into_iter().chain([Self::StartPage]).chain(Kind::ALL.map(Self::Show)).chain([
            Self::ShowSavesFolder,
            Self::FullScreen,
            Self::HowItWorks,
            Self::Shortcuts,
            Self::Quit,
        ])
    }

    /// The first is the one that menus show.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::New => vec![command(Key::N)],
            Self::Open => vec![command(Key::O)],
            Self::Recent => vec![command(Key::R)],
            Self::Save => vec![command(Key::S)],
            Self::SaveAs => vec![shifted(Key::S)],
            Self::Undo => vec![command(Key::Z)],
            Self::Redo => vec![command(Key::Y), shifted(Key::Z)],
            Self::Show(kind) => vec![command([Key::Num1, Key::Num2, Key::Num3, Key::Num4][kind as usize])],
            Self::StartPage => vec![command(Key::Num5)],
            Self::ShowSavesFolder => Vec::new(),
            Self::FullScreen => vec![KeyboardShortcut::new(Modifiers::NONE, Key::F11)],
            Self::HowItWorks => vec![KeyboardShortcut::new(Modifiers::NONE, Key::F1)],
            Self::Shortcuts => vec![KeyboardShortcut::new(Modifiers::NONE, Key::F2)],
            Self::Quit => vec![command(Key::Q)],
        }
    }

    /// The command whose shortcut was just pressed. The key is taken, so no text field acts on it too.
    /// Behind a dialog, only those for the whole window work.
    pub fn pressed_if(ctx: &egui::Context, in_front: bool) -> Option<Self> {
        let mut all: Vec<_> = Self::all()
            .flat_map(|command| command.shortcuts().into_iter().map(move |keys| (command, keys)))
            .collect();
        all.retain(|(command, _)| in_front || matches!(command, Self::Quit | Self::FullScreen));
        // egui lets Ctrl+S match Ctrl+Shift+S, so the longer ones must be tried first.
        all.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        ctx.input_mut(|input| all.into_iter().find(|(_, keys)| input.consume_shortcut(keys)))
            .map(|(command, _)| command)
    }
}

impl Say for Command {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::New => tr!(lang, "command-new"),
            Self::Open => tr!(lang, "command-open"),
            Self::Recent => tr!(lang, "command-recent"),
            Self::Save => tr!(lang, "command-save"),
            Self::SaveAs => tr!(lang, "command-save-as"),
            Self::Undo => tr!(lang, "command-undo"),
            Self::Redo => tr!(lang, "command-redo"),
            Self::StartPage => tr!(lang, "command-start-page"),
            Self::Show(Kind::Deck) => tr!(lang, "panel-pile"),
            Self::Show(Kind::Arena) => tr!(lang, "panel-arena"),
            Self::Show(Kind::Table) => tr!(lang, "panel-table"),
            Self::Show(Kind::Cards) => tr!(lang, "panel-workshop"),
            Self::ShowSavesFolder => tr!(lang, "command-show-saves"),
            Self::FullScreen => tr!(lang, "command-full-screen"),
            Self::HowItWorks => tr!(lang, "command-how-it-works"),
            Self::Shortcuts => tr!(lang, "command-shortcuts"),
            Self::Quit => tr!(lang, "command-quit"),
        }
    }
}

//! A window on a saves folder of its own, and the gestures to work it with.

use std::cell::{RefCell, RefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, ViewportCommand, ViewportId, ViewportInfo};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use pakli::internal::{App, Language, Launch, Saves};

pub struct Window {
    pub harness: Harness<'static>,
    pub saves: Saves,
    app: Rc<RefCell<Option<App>>>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Runs `pakli-cli table COMMAND SAVE MORE…`.
pub fn table_cli(command: &str, save: &Path, more: &[&str]) -> String {
    let mut call = std::process::Command::new(env!("CARGO_BIN_EXE_pakli-cli"));
    let output = call.args(["table", command]).arg(save).args(more).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The name that a screen reader is given: only plain text is named by its value.
fn words(node: &Node) -> String {
    let node = node.accesskit_node();
    let is_text = matches!(node.role(), Role::Label | Role::TextRun);
    if is_text { node.value() } else { node.label() }.unwrap_or_default()
}

impl Window {
    pub fn open(folder: &Path) -> Self {
        Self::open_in(folder, Language::English, [1280.0, 800.0])
    }

    pub fn open_in(folder: &Path, system_language: Language, size: [f32; 2]) -> Self {
        Self::start(folder, system_language, size, App::skip_first_pages)
    }

    /// As a user finds it, with the first page where one is due.
    pub fn open_as_is(folder: &Path, system_language: Language, size: [f32; 2]) -> Self {
        Self::start(folder, system_language, size, |_| {})
    }

    fn start(folder: &Path, system_language: Language, size: [f32; 2], prepare: fn(&mut App)) -> Self {
        let (saves, app) = (Saves::at(folder), Rc::new(RefCell::new(None)));
        let launch = Launch { saves: saves.clone(), system_language, file: None };
        let (made, shown) = (app.clone(), app.clone());
        let builder = Harness::builder().with_size(size).with_step_dt(0.1).with_max_steps(100);
        let builder =
            builder.with_context_setup(move |ctx| prepare(made.borrow_mut().insert(App::new(ctx, launch))));
        let harness = builder.build_ui(move |ui| shown.borrow_mut().as_mut().unwrap().show(ui));
        let mut window = Self { harness, saves, app };
        window.settle();
        window
    }

    pub fn app(&self) -> RefMut<'_, App> {
        RefMut::map(self.app.borrow_mut(), |app| app.as_mut().unwrap())
    }

    /// Runs frames until all work in the background has ended.
    pub fn settle(&mut self) {
        for _ in 0..60_000 {
            self.harness.run_steps(2);
            if !self.app().is_busy() {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("the window stays busy");
    }

    /// Everything that a screen reader could say, the announcement aside.
    pub fn texts(&self) -> Vec<String> {
        self.harness.query_all_by(|node| node.role() != Role::Status).map(|node| words(&node)).collect()
    }

    pub fn announcement(&self) -> String {
        words(&self.harness.get_by_role(Role::Status))
    }

    pub fn has(&self, text: &str) -> bool {
        self.texts().iter().any(|own| own.contains(text))
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        assert!(self.has(text), "{text:?} is not among {:#?}", self.texts());
    }

    /// Lets time pass until one of `texts` shows, and returns which.
    #[track_caller]
    pub fn wait_for(&mut self, texts: &[&str]) -> usize {
        for _ in 0..3_000 {
            if let Some(found) = texts.iter().position(|text| self.has(text)) {
                return found;
            }
            self.harness.run_steps(3);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("none of {texts:?} came: {:#?}", self.texts());
    }

    /// The control of exactly this name, or else the first whose name begins so.
    #[track_caller]
    pub fn control(&self, name: &str) -> Node<'_> {
        let controls = || {
            self.harness.query_all_by(|node| {
                !matches!(node.role(), Role::Label | Role::Status | Role::TextRun | Role::Dialog)
            })
        };
        let found = controls()
            .rfind(|node| words(node) == name)
            .or_else(|| controls().find(|node| words(node).starts_with(name)));
        found.unwrap_or_else(|| panic!("no control {name:?} among {:#?}", self.texts()))
    }

    /// Where the first thing is whose words begin so, be it a control or not.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> egui::Rect {
        let found = self
            .harness
            .query_all_by(|node| node.role() != Role::Status)
            .find(|node| words(node).starts_with(text));
        found.unwrap_or_else(|| panic!("no {text:?} among {:#?}", self.texts())).rect()
    }

    fn press(&mut self, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
    }

    fn point_at(&mut self, pos: Pos2) {
        self.harness.hover_at(pos);
        self.harness.step();
    }

    /// With the pointer, and without waiting for what that starts.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let at = self.control(name).rect().center();
        self.point_at(at);
        self.press(at, true);
        self.press(at, false);
        self.harness.remove_cursor();
        self.harness.run_steps(2);
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.tap(name);
        self.settle();
    }

    /// Presses a button, and returns what it puts on the clipboard.
    #[track_caller]
    pub fn copy_with(&mut self, button: &str) -> String {
        self.control(button).click_accesskit();
        for _ in 0..3_000 {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    return text.clone();
                }
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("{button:?} copies nothing");
    }

    /// Drags without letting go, and returns where the pointer is.
    #[track_caller]
    pub fn hold(&mut self, what: &str, over: &str) -> Pos2 {
        let to = self.control(over).rect().center();
        self.hold_at(self.control(what).rect().center(), to)
    }

    pub fn hold_at(&mut self, from: Pos2, to: Pos2) -> Pos2 {
        self.point_at(from);
        self.press(from, true);
        [from.lerp(to, 0.3), to, to].into_iter().for_each(|pos| self.point_at(pos));
        to
    }

    /// Without waiting for what that starts.
    pub fn release(&mut self, at: Pos2) {
        self.press(at, false);
        self.harness.remove_cursor();
    }

    pub fn let_go(&mut self, at: Pos2) {
        self.release(at);
        self.settle();
    }

    #[track_caller]
    pub fn drag(&mut self, what: &str, onto: &str) {
        let at = self.hold(what, onto);
        self.let_go(at);
    }

    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn command(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// The name of the control that has the focus.
    pub fn focus(&self) -> String {
        self.harness.query_all_by(|node| node.is_focused()).map(|node| words(&node)).collect()
    }

    /// Presses Tab until the control whose name begins so has the focus.
    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        self.tab_with(Modifiers::NONE, name);
    }

    #[track_caller]
    pub fn tab_with(&mut self, modifiers: Modifiers, name: &str) {
        for _ in 0..200 {
            if self.focus().starts_with(name) {
                return;
            }
            self.harness.key_press_modifiers(modifiers, Key::Tab);
            self.harness.run_steps(3);
        }
        panic!("Tab does not reach {name:?}");
    }

    /// The text or number field with the shortest name that begins so.
    #[track_caller]
    pub fn field(&self, name: &str) -> Node<'_> {
        let fields =
            self.harness.query_all_by(|node| matches!(node.role(), Role::SpinButton | Role::TextInput));
        fields.filter(|node| words(node).starts_with(name)).min_by_key(|node| words(node).len()).unwrap()
    }

    /// Replaces what a field holds.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) {
        self.type_in(field, text);
        self.key(Key::Enter);
    }

    /// Types over what a field holds, and stays in it.
    #[track_caller]
    pub fn type_in(&mut self, field: &str, text: &str) {
        let at = self.field(field).rect().center();
        let at = self.hold_at(at, at);
        self.let_go(at);
        self.command(Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    /// Types into the file dialog that has just opened.
    pub fn name_file(&mut self, name: &str) {
        self.send(Event::Text(name.to_owned()));
        self.key(Key::Enter);
    }

    pub fn save_as(&mut self, name: &str) {
        self.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.settle();
        self.name_file(name);
    }

    /// What the desktop says of the window.
    pub fn desktop(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }

    /// Runs one frame, and returns what it asks of the desktop.
    pub fn frame(&mut self) -> Vec<ViewportCommand> {
        self.harness.step();
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.clone()
    }

    /// Asks the window to close, and returns whether it would at once.
    pub fn closes_at_once(&mut self) -> bool {
        self.desktop().events.push(egui::ViewportEvent::Close);
        !self.frame().contains(&ViewportCommand::CancelClose)
    }

    /// The same, and then waits for the work in the background.
    pub fn closes(&mut self) -> bool {
        let closes = self.closes_at_once();
        self.settle();
        closes
    }
}

//! Starting the window, and telling the user when it cannot start or has crashed.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::Mutex;

use super::app::{App, Launch};
use super::{files, placement, renderer};
use crate::formats::saved::settings::Settings;
use crate::marking::program;
use crate::messages::{Language, tr};
use crate::storage::{Saves, resume};
use crate::support::logging::{self, OrLog};

/// What the last panic said, for the message that follows it.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1);
    if argument
        .as_ref()
        .is_some_and(|flag| ["--help", "-h", "--version", "-V"].iter().any(|known| flag == known))
    {
        let usage = concat!(
            "pakli ",
            env!("CARGO_PKG_VERSION"),
            "\nUsage: pakli [FILE]\nFor terminals and scripts, see pakli-cli --help.\n"
        );
        std::io::stdout().write_all(usage.as_bytes()).or_log("print the usage");
        return ExitCode::SUCCESS;
    }
    logging::start();
    let is_from_a_terminal = std::env::var_os("TERM").is_some();
    if let Some(shell) = std::env::var_os("SHELL").filter(|_| cfg!(unix) && !is_from_a_terminal) {
        program::find_programs_as_in(shell);
    }
    let system_language = Language::of_system();
    let launch = Launch { saves: Saves::find(), system_language, file: argument.map(PathBuf::from) };
    let settings = resume::peek_settings(&launch.saves).unwrap_or_default();
    let (saves, lang) = (launch.saves.clone(), settings.language_or(system_language));

    let (usual_hook, folder) = (std::panic::take_hook(), saves.clone());
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        write_log(
            &folder,
            &tr!(lang, "crash-advice"),
            &format!("{panic}\n\n{}", std::backtrace::Backtrace::force_capture()),
        );
        LAST_PANIC.lock().map(|mut last| *last = panic.to_string()).or_log("note a panic");
    }));

    let started = std::cell::Cell::new(false);
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let create = |creation: &eframe::CreationContext| {
            started.set(true);
            Ok(Box::new(app(creation, launch)) as _)
        };
        eframe::run_native("Pakli", renderer::choose(options(&settings)), Box::new(create))
    }));
    let detail = match outcome {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(_) => LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default(),
    };
    // A missing library shows as a panic too, but before there is a window.
    let (advice, log) = if started.get() {
        (tr!(lang, "crash-advice"), log_places(&saves).into_iter().find(|log| log.is_file()))
    } else if renderer::hand_over_to_next() {
        return ExitCode::SUCCESS;
    } else {
        let advice = renderer::advice(lang, std::env::consts::OS);
        let log = write_log(&saves, &advice, &detail);
        (advice, log)
    };
    let place = log.map(|log| tr!(lang, "log-is-at", file = log.display().to_string())).unwrap_or_default();
    show_message(&format!("{advice}\n\n{detail}\n\n{place}"));
    ExitCode::FAILURE
}

fn app(creation: &eframe::CreationContext, launch: Launch) -> App {
    let mut app = App::new(&creation.egui_ctx, launch);
    app.use_system_dialogs(files::dialogs_over(creation));
    app.phones_address = std::env::var("PAKLI_LISTEN").ok().and_then(|address| address.parse().ok());
    #[cfg(unix)]
    super::signals::on_stop(app.stopper());
    app
}

fn options(settings: &Settings) -> eframe::NativeOptions {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/pakli.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default().with_app_id("pakli").with_title("Pakli").with_icon(icon);
    let event_loop_builder = Some(Box::new(leave_quitting_to_pakli) as _);
    placement::place(eframe::NativeOptions { viewport, event_loop_builder, ..Default::default() }, settings)
}

/// winit's own menu takes Cmd+Q and ends the process at once. Without it the keys reach the window,
/// whose Quit closes it, and so asks first if work would be lost.
#[cfg(target_os = "macos")]
fn leave_quitting_to_pakli(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

#[cfg(not(target_os = "macos"))]
fn leave_quitting_to_pakli(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

fn log_places(saves: &Saves) -> [PathBuf; 2] {
    [saves.root().to_owned(), std::env::temp_dir()].map(|folder| folder.join("pakli.log"))
}

fn write_log(saves: &Saves, advice: &str, detail: &str) -> Option<PathBuf> {
    let text =
        format!("Pakli {}, {}\n\n{advice}\n\n{detail}\n", env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    saves.prepare().or_log("make the saves folder");
    log_places(saves).into_iter().find(|log| saves.disk.write(log, text.as_bytes()).is_ok())
}

/// On standard error, and in a box wherever one can be had: a double-click hides standard error.
fn show_message(text: &str) {
    writeln!(std::io::stderr(), "{text}").or_log("print the failure");
    if cfg!(any(windows, target_os = "macos")) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Pakli")
            .set_description(text)
            .show();
    } else if ["DISPLAY", "WAYLAND_DISPLAY"]
        .into_iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
    {
        let programs: [&[&str]; 4] = [
            &["zenity", "--error", "--no-markup", "--title=Pakli", "--text"],
            &["kdialog", "--title", "Pakli", "--error"],
            &["notify-send", "Pakli"],
            &["xmessage", "-center"],
        ];
        programs.into_iter().any(|call| {
            Command::new(call[0]).args(&call[1..]).arg(text).status().is_ok_and(|status| status.success())
        });
    }
}

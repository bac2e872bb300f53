//! What draws the window, what is tried when that fails, and what the user can do if nothing works.

use std::env;
use std::process::Command;

use crate::messages::{Language, tr};

/// The environment variable that names a renderer. Only Windows has more than one.
const CHOICE: &str = "PAKLI_RENDERER";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Renderer {
    OpenGl,
    /// Windows can always draw with it, if need be in software.
    Direct3d,
    Vulkan,
}

impl Renderer {
    const IN_TURN: [Self; 3] = [Self::OpenGl, Self::Direct3d, Self::Vulkan];

    fn name(self) -> &'static str {
        match self {
            Self::OpenGl => "opengl",
            Self::Direct3d => "direct3d",
            Self::Vulkan => "vulkan",
        }
    }

    fn named(name: &str) -> Self {
        let known = Self::IN_TURN.into_iter().find(|known| known.name().eq_ignore_ascii_case(name.trim()));
        known.unwrap_or(Self::OpenGl)
    }

    fn chosen() -> Self {
        Self::named(&env::var(CHOICE).unwrap_or_default())
    }

    fn next(self) -> Option<Self> {
        Self::IN_TURN.into_iter().skip_while(|tried| *tried != self).nth(1)
    }
}

#[cfg(not(windows))]
pub fn choose(options: eframe::NativeOptions) -> eframe::NativeOptions {
    options
}

#[cfg(windows)]
pub fn choose(mut options: eframe::NativeOptions) -> eframe::NativeOptions {
    let backends = match Renderer::chosen() {
        // Where both are built in, eframe's own default is wgpu.
        Renderer::OpenGl => return eframe::NativeOptions { renderer: eframe::Renderer::Glow, ..options },
        Renderer::Direct3d => wgpu::Backends::DX12,
        Renderer::Vulkan => wgpu::Backends::VULKAN,
    };
    // One at a time: given both, wgpu picks one, and gives up if that one fails.
    if let eframe::egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        setup.instance_descriptor.backends = backends;
    }
    eframe::NativeOptions { renderer: eframe::Renderer::Wgpu, ..options }
}

/// After a start that opened no window: starts Pakli again with the next renderer, if there is one.
///
/// A process of its own, because winit allows one event loop, and a panic may have left that unusable.
pub fn hand_over_to_next() -> bool {
    let Some(next) = Renderer::chosen().next().filter(|_| cfg!(windows)) else { return false };
    let start = |program| Command::new(program).args(env::args_os().skip(1)).env(CHOICE, next.name()).spawn();
    env::current_exe().and_then(start).is_ok()
}

/// What to do about a window that does not open, on a system named as in `std::env::consts::OS`.
pub fn advice(lang: Language, system: &str) -> String {
    match system {
        "windows" => tr!(lang, "no-window-on-windows"),
        "macos" => tr!(lang, "no-window-on-macos"),
        _ => tr!(lang, "no-window-on-linux"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_renderer_is_tried_once_and_then_the_starts_end() {
        let after = |tried: &Renderer| tried.next().map(|next| Renderer::named(next.name()));
        for first in ["", "OpenGL", "metal"] {
            let tried: Vec<_> = std::iter::successors(Some(Renderer::named(first)), after).take(9).collect();
            assert_eq!(tried, [Renderer::OpenGl, Renderer::Direct3d, Renderer::Vulkan]);
        }
        assert_eq!(Renderer::named("Direct3D "), Renderer::Direct3d);
    }

    #[test]
    fn each_system_gets_only_its_own_advice() {
        let words = [("windows", "Direct3D"), ("macos", "macOS"), ("linux", "libgl1")];
        for lang in Language::ALL {
            for (system, expected) in words {
                let advice = advice(lang, system);
                assert!(
                    words.iter().all(|(_, word)| advice.contains(word) == (*word == expected)),
                    "{advice}"
                );
            }
        }
    }

    #[test]
    fn the_debian_package_depends_on_each_library_that_the_advice_names() {
        let depends = include_str!("../../../Cargo.toml").lines().find(|line| line.starts_with("depends"));
        let libraries = |text: &str| -> Vec<String> {
            let words = text.split([' ', ',', '"', '\n']);
            words.filter(|word| word.starts_with("lib") && *word != "libraries").map(str::to_owned).collect()
        };
        let packaged = libraries(depends.unwrap());
        assert!(packaged.iter().any(|name| name == "libwayland-egl1"), "{packaged:?}");
        for lang in Language::ALL {
            assert_eq!(libraries(&advice(lang, "linux")), packaged);
        }
    }
}

//! Puts the icon and the name into programs for Windows, on whichever system they are built.

fn main() -> std::io::Result<()> {
    // The compiler does not notice a new file in a folder that is built in whole.
    for path in ["pakli.ico", "pictures", "cards"] {
        println!("cargo::rerun-if-changed=assets/{path}");
    }
    // `cfg!(windows)` would tell of the system that builds, not of the one that is built for.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("assets/pakli.ico")
            // "Open with" and the Task Manager call a program by its description.
            .set("FileDescription", "Pakli")
            .set("ProductName", "Pakli")
            .compile()?;
    }
    Ok(())
}

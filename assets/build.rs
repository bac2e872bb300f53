//! Puts the icon into the programs when they are built on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/pakli.ico");
    // The resource compiler comes with Windows' own build tools, so a build from elsewhere goes without.
    #[cfg(windows)]
    winresource::WindowsResource::new().set_icon("assets/pakli.ico").compile()?;
    Ok(())
}

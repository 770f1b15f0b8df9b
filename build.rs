//! What both programs need on Windows: an icon, version details, a manifest and more stack.

use std::env::var;
use std::path::Path;

/// Windows gives the main thread 1 or 2 MiB, where the others give 8. A mod's script at its limits needs more.
const STACK: u32 = 8 << 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let package = var("CARGO_MANIFEST_DIR")?;
    let mut folders = Path::new(&package).ancestors().map(|folder| folder.join("packaging").join("windows"));
    println!("cargo::rerun-if-changed=Cargo.toml");
    if var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    match var("CARGO_CFG_TARGET_ENV")?.as_str() {
        "msvc" => println!("cargo::rustc-link-arg-bins=/STACK:{STACK}"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}"),
    }

    let folder = folders.find(|folder| folder.is_dir()).ok_or("packaging/windows is missing")?;
    let [icon, manifest] =
        ["taoyuan.ico", "taoyuan.manifest"].map(|name| folder.join(name).display().to_string());
    println!("cargo::rerun-if-changed={icon}\ncargo::rerun-if-changed={manifest}");
    let name = var("CARGO_PKG_NAME")?;
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(&icon).set_manifest_file(&manifest);
    resource.set("ProductName", "桃园 Taoyuan").set("OriginalFilename", &format!("{name}.exe"));
    // Windows shows this as the program's name, in the firewall's question for one.
    resource.set("FileDescription", if name == "taoyuan" { "桃园 Taoyuan" } else { &name });
    resource.set("LegalCopyright", &format!("The Taoyuan project, {}", var("CARGO_PKG_LICENSE")?));
    Ok(resource.compile()?)
}

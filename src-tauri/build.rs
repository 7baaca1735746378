use std::{fs, path::Path};

fn main() {
    // Tauri embeds the page at compile time. Without this a plain `cargo test` would need npm.
    if !Path::new("../dist/index.html").exists() {
        println!("cargo::warning=the UI is not built, so this app has no page: use `npm start`");
        _ = fs::create_dir_all("../dist");
    }
    println!("cargo::rerun-if-changed=../dist");
    tauri_build::build();
}

//! No plugin, menu, command or script: the least that a Tauri app can cost.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!())
}

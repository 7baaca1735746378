//! The desktop's native menu. Its labels come from the UI's message catalogue.

use std::collections::HashMap;

use tauri::{
    AppHandle, Manager, Runtime,
    menu::{HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, SubmenuBuilder, WINDOW_SUBMENU_ID},
};

use crate::{
    message::{MenuEntry, Message},
    shell::Shell,
};

const CATALOGUE: &str = include_str!("../../ui/messages/en.json");
const QUIT: &str = "quit";

/// Builds the menu again in the page's language, if there is a menu.
pub fn relabel<R: Runtime>(app: &AppHandle<R>, labels: HashMap<String, String>) -> tauri::Result<()> {
    if app.menu().is_some() {
        app.set_menu(build(app, labels)?)?;
    }
    Ok(())
}

/// An entry that has none of the `labels` is in English.
pub fn build<R: Runtime>(app: &AppHandle<R>, labels: HashMap<String, String>) -> tauri::Result<Menu<R>> {
    let mut catalogue: HashMap<String, String> = serde_json::from_str(CATALOGUE)?;
    catalogue.extend(
        labels.into_iter().map(|(key, label)| (key, label.replace(char::is_control, " ").replace('&', "&&"))),
    );
    let label = |id: &str| catalogue.get(&format!("menu.{id}")).cloned().unwrap_or_default();
    let plain = |id: &str, keys: Option<&str>| MenuItem::with_id(app, id, label(id), true, keys);
    let item =
        |entry: MenuEntry, keys| plain(serde_json::to_value(entry)?.as_str().unwrap_or_default(), keys);

    let submenu = |id: &str| SubmenuBuilder::new(app, format!("&{}", label(id)));
    let undo = item(MenuEntry::Undo, Some("CmdOrCtrl+Z"))?;
    let redo = item(MenuEntry::Redo, Some("CmdOrCtrl+Shift+Z"))?;
    let options = item(MenuEntry::Options, Some("CmdOrCtrl+,"))?;
    let macos = cfg!(target_os = "macos");

    let mut game = submenu("game");
    if !macos {
        game = game.item(&undo).item(&redo).separator();
    }
    game = game
        .item(&item(MenuEntry::Restart, None)?)
        .item(&item(MenuEntry::NewGame, Some("CmdOrCtrl+N"))?)
        .separator()
        .item(&item(MenuEntry::PlayOnline, None)?);
    if !macos {
        game = game.separator().item(&options).item(&plain(QUIT, Some("CmdOrCtrl+Q"))?);
    }
    let game = game.build()?;
    let records = submenu("records")
        .item(&item(MenuEntry::Library, Some("CmdOrCtrl+L"))?)
        .item(&item(MenuEntry::Analyse, None)?)
        .item(&item(MenuEntry::Review, None)?)
        .separator()
        .item(&item(MenuEntry::Open, Some("CmdOrCtrl+O"))?)
        .item(&item(MenuEntry::Share, Some("CmdOrCtrl+S"))?)
        .item(&item(MenuEntry::Print, Some("CmdOrCtrl+P"))?)
        .build()?;
    let help = SubmenuBuilder::with_id(app, HELP_SUBMENU_ID, format!("&{}", label("help")))
        .item(&item(MenuEntry::HowToPlay, Some("F1"))?)
        .item(&item(MenuEntry::Learn, None)?)
        .item(&item(MenuEntry::Puzzles, None)?)
        .item(&item(MenuEntry::Shortcuts, None)?)
        .build()?;
    if !macos {
        return Menu::with_items(app, &[&game, &records, &help]);
    }

    let application = SubmenuBuilder::new(app, &app.package_info().name)
        .about(None)
        .separator()
        .item(&options)
        .separator()
        .services()
        .separator()
        .hide()
        .hide_others()
        .show_all()
        .separator()
        .quit()
        .build()?;
    // Without these entries, Cmd+C and Cmd+V do nothing in a web view. The page turns Undo and Redo
    // into a text field's own while one has the focus.
    let edit =
        submenu("edit").item(&undo).item(&redo).separator().cut().copy().paste().select_all().build()?;
    // The id lets macOS add its own entries.
    let window = SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, label("window"))
        .minimize()
        .maximize()
        .fullscreen()
        .separator()
        .close_window()
        .build()?;
    Menu::with_items(app, &[&application, &game, &edit, &records, &window, &help])
}

pub fn forward(app: &AppHandle, event: &MenuEvent) {
    let id = event.id().as_ref();
    if id == QUIT {
        app.exit(0);
    } else if let (Ok(entry), Some(shell)) = (serde_json::from_value(id.into()), app.try_state::<Shell>()) {
        shell.send(Message::Menu(entry));
    }
}

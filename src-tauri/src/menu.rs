//! The desktop's native menu. Its labels come from the UI's message catalogue.

use std::collections::HashMap;

use tauri::{
    AppHandle, Manager,
    menu::{Menu, MenuEvent, MenuItem, SubmenuBuilder},
};

use crate::{Message, Shell, message::MenuEntry};

const CATALOGUE: &str = include_str!("../../ui/messages/en.json");
const QUIT: &str = "quit";

pub fn build(app: &AppHandle) -> tauri::Result<Menu<tauri::Wry>> {
    let catalogue: HashMap<&str, String> = serde_json::from_str(CATALOGUE)?;
    let label = |id: &str| catalogue.get(format!("menu.{id}").as_str()).cloned().unwrap_or_default();
    let plain = |id: &str, keys: Option<&str>| MenuItem::with_id(app, id, label(id), true, keys);
    let item =
        |entry: MenuEntry, keys| plain(serde_json::to_value(entry)?.as_str().unwrap_or_default(), keys);

    let game = SubmenuBuilder::new(app, format!("&{}", label("game")))
        .item(&item(MenuEntry::Undo, Some("CmdOrCtrl+Z"))?)
        .item(&item(MenuEntry::Redo, Some("CmdOrCtrl+Shift+Z"))?)
        .separator()
        .item(&item(MenuEntry::Restart, None)?)
        .item(&item(MenuEntry::NewGame, Some("CmdOrCtrl+N"))?)
        .separator()
        .item(&item(MenuEntry::PlayOnline, None)?)
        .separator()
        .item(&item(MenuEntry::Options, Some("CmdOrCtrl+,"))?)
        .item(&plain(QUIT, Some("CmdOrCtrl+Q"))?)
        .build()?;
    let records = SubmenuBuilder::new(app, format!("&{}", label("records")))
        .item(&item(MenuEntry::Library, Some("CmdOrCtrl+L"))?)
        .item(&item(MenuEntry::Analyse, None)?)
        .separator()
        .item(&item(MenuEntry::Open, Some("CmdOrCtrl+O"))?)
        .item(&item(MenuEntry::Share, Some("CmdOrCtrl+S"))?)
        .item(&item(MenuEntry::Print, Some("CmdOrCtrl+P"))?)
        .build()?;
    let help = SubmenuBuilder::new(app, format!("&{}", label("help")))
        .item(&item(MenuEntry::HowToPlay, Some("F1"))?)
        .build()?;
    Menu::with_items(app, &[&game, &records, &help])
}

pub fn forward(app: &AppHandle, event: &MenuEvent) {
    let id = event.id().as_ref();
    if id == QUIT {
        app.exit(0);
    } else if let (Ok(entry), Some(shell)) = (serde_json::from_value(id.into()), app.try_state::<Shell>()) {
        shell.send(Message::Menu(entry));
    }
}

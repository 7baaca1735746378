//! The web pages that the app can hand to the system's browser. The page cannot name any other.

use hex_app::Refusal;
use serde::Deserialize;
use tauri::{AppHandle, Runtime};
use tauri_plugin_opener::OpenerExt;
use ts_rs::TS;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WebPage")]
pub enum Link {
    PlayHex,
    Wikipedia,
    HexWiki,
}

pub fn open<R: Runtime>(app: &AppHandle<R>, link: Link) -> Result<(), Refusal> {
    let url = match link {
        Link::PlayHex => "https://playhex.org/",
        Link::Wikipedia => "https://en.wikipedia.org/wiki/Hex_(board_game)",
        Link::HexWiki => "https://www.hexwiki.net/",
    };
    app.opener().open_url(url, None::<&str>).map_err(Refusal::system)
}

//! The window's size and place, kept from one run to the next by tauri-plugin-window-state.
//!
//! The plugin starts afresh if its file is cut short or unreadable, but applies any numbers that
//! parse. So they are checked first: a window too large for the system ends the app at every start.

use std::fs;

use serde::Deserialize;
use tauri::{Manager, WebviewWindow, Wry, plugin::TauriPlugin};
use tauri_plugin_window_state::{Builder, DEFAULT_FILENAME, StateFlags, WindowExt};

use crate::window::LABEL;

const KEPT: StateFlags = StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

#[derive(Deserialize)]
struct Saved {
    main: Frame,
}

/// In the types that X11 can hold.
#[derive(Deserialize)]
struct Frame {
    width: u16,
    height: u16,
    #[serde(rename = "x")]
    _x: i16,
    #[serde(rename = "y")]
    _y: i16,
}

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new().with_state_flags(KEPT).skip_initial_state(LABEL).build()
}

pub fn restore_and_show(window: &WebviewWindow) -> tauri::Result<()> {
    let usable = saved_frame(window).is_some_and(|frame| fits_the_screens(window, &frame));
    // The usual size and place will do if this fails.
    _ = window.restore_state(if usable { KEPT } else { StateFlags::MAXIMIZED });
    window.show()
}

fn saved_frame(window: &WebviewWindow) -> Option<Frame> {
    let bytes = fs::read(window.path().app_config_dir().ok()?.join(DEFAULT_FILENAME)).ok()?;
    serde_json::from_slice::<Saved>(&bytes).ok().map(|saved| saved.main)
}

fn fits_the_screens(window: &WebviewWindow, frame: &Frame) -> bool {
    let screens = window.available_monitors().unwrap_or_default();
    let width = screens.iter().map(|screen| screen.size().width).sum();
    let height = screens.iter().map(|screen| screen.size().height).sum();
    (1..=width).contains(&frame.width.into()) && (1..=height).contains(&frame.height.into())
}

//! The app's one window.

use tauri::{AppHandle, Manager, Runtime, WebviewWindow};

pub const LABEL: &str = "main";

pub fn find<R: Runtime>(app: &AppHandle<R>) -> Option<WebviewWindow<R>> {
    app.get_webview_window(LABEL)
}

/// Answers a second launch.
#[cfg(desktop)]
pub fn bring_forward(app: &AppHandle) {
    if let Some(window) = find(app) {
        // A window manager may refuse any of these, and there is nothing more to try.
        _ = window.unminimize();
        _ = window.show();
        _ = window.set_focus();
    }
}

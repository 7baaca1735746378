//! The real commands and store on Tauri's mock runtime. The bridge uses this too.

use std::{io::Write, path::Path};

use hex_shell::{Shell, StoreFolder};
use serde_json::Value;
use tauri::{
    Builder, WebviewUrl, WebviewWindow, WebviewWindowBuilder,
    ipc::{CallbackFn, InvokeBody},
    test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_context, noop_assets},
    webview::InvokeRequest,
};

pub type Window = WebviewWindow<MockRuntime>;

pub fn launch(
    builder: Builder<MockRuntime>,
    folder: &Path,
    transcript: impl Write + Send + 'static,
) -> Window {
    let app = hex_shell::configure(builder).build(mock_context(noop_assets())).unwrap();
    let store = StoreFolder::open(app.handle().clone(), folder.to_owned()).unwrap();
    Shell::start(app.handle(), store, transcript).unwrap();
    WebviewWindowBuilder::new(&app, "main", WebviewUrl::default()).build().unwrap()
}

pub fn invoke(window: &Window, command: &str, arguments: Value) -> Result<Value, Value> {
    let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
    let request = InvokeRequest {
        cmd: command.to_owned(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: origin.parse().unwrap(),
        body: InvokeBody::Json(arguments),
        headers: tauri::http::HeaderMap::new(),
        invoke_key: INVOKE_KEY.to_owned(),
    };
    get_ipc_response(window, request).map(|body| body.deserialize().unwrap())
}

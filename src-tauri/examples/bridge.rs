//! Lets a browser reach the real commands. It is for tests, and is never shipped.
//!
//! The one argument is the data folder. Each line of standard input is `{id, command, arguments}`;
//! standard output has the replies, `{id, ok}` or `{id, error}`, and the channel's messages,
//! `{callback, index, message}`. The transcript goes to standard error.

#[path = "../tests/shell/mock.rs"]
mod mock;

use std::{
    io::{self, Write},
    path::PathBuf,
    thread,
};

use serde_json::{Value, json};
use tauri::Manager;

fn print(line: &Value) {
    _ = writeln!(io::stdout(), "{line}");
}

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("the data folder"));
    let builder = tauri::test::mock_builder().channel_interceptor(|_, callback, index, body| {
        let message: Value = body.clone().deserialize().unwrap();
        print(&json!({ "callback": callback.0, "index": index, "message": message }));
        true
    });
    let window = mock::launch(builder, &folder, io::stderr());

    for line in io::stdin().lines() {
        let mut request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let window = window.clone();
        // Commands overlap, as they do in the app.
        thread::spawn(move || {
            let arguments = request["arguments"].take();
            print(&match mock::invoke(&window, request["command"].as_str().unwrap(), arguments) {
                Ok(reply) => json!({ "id": request["id"], "ok": reply }),
                Err(error) => json!({ "id": request["id"], "error": error }),
            });
        });
    }
    window.state::<hex_shell::Shell>().close();
}

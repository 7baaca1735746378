//! Makes Tauri commands of the rows of `hex-app`'s table, and of those that need the device.

use hex_app::Refusal;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tauri::{
    Runtime,
    ipc::{CommandArg, CommandItem, InvokeBody, InvokeError},
};

/// All of a command's arguments as one struct. Where Tauri's own parsing would answer a wrong type
/// with a sentence, this answers with a [`Refusal`].
pub struct Arguments<T>(pub T);

impl<'de, T: DeserializeOwned, R: Runtime> CommandArg<'de, R> for Arguments<T> {
    fn from_command(command: CommandItem<'de, R>) -> Result<Self, InvokeError> {
        let none = Value::Object(serde_json::Map::new());
        let payload = match command.message.payload() {
            InvokeBody::Json(Value::Null) => &none,
            InvokeBody::Json(payload) => payload,
            InvokeBody::Raw(_) => return Err(Refusal::bad_request("arguments are JSON, not bytes").into()),
        };
        T::deserialize(payload).map(Self).map_err(|error| Refusal::bad_request(error).into())
    }
}

/// Runs on the blocking pool, since commands wait for the app's lock, the disk or the player.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tauri::async_runtime::spawn_blocking(work).await.map_err(Refusal::system)?
}

/// Makes a Tauri command of each name from `hex-app`, and the handler of those and the shell's own.
macro_rules! handler {
    ([$($own:ident)*] $($name:ident)*) => {
        $(
            #[tauri::command]
            async fn $name<R: tauri::Runtime>(
                handle: tauri::AppHandle<R>,
                given: declare::Arguments<serde_json::Value>,
            ) -> Result<hex_app::Reply, hex_app::Refusal> {
                declare::blocking(move || {
                    let command = hex_app::Command::parse(stringify!($name), &given.0)?;
                    tauri::Manager::state::<Shell>(&handle).with(|driver| driver.command(command))?
                })
                .await
            }
        )*

        pub fn handler<R: tauri::Runtime>() -> impl Fn(tauri::ipc::Invoke<R>) -> bool {
            tauri::generate_handler![connect, $($own,)* $($name),*]
        }
    };
}

/// A row is `name(argument: Type, ...) -> Reply = |handle| body;`.
macro_rules! device_commands {
    ($(
        $(#[$doc:meta])*
        $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = |$handle:ident| $body:expr;
    )*) => {
        mod arguments {
            #![allow(non_camel_case_types, clippy::wildcard_imports, reason = "named and typed by the commands")]
            use super::*;
            $(
                #[derive(serde::Deserialize, ts_rs::TS)]
                #[serde(rename_all = "camelCase")]
                #[ts(optional_fields = nullable, rename = concat!(stringify!($name), "_arguments"))]
                pub struct $name { $(pub $argument: $type),* }
            )*
        }

        /// Each command's arguments and reply.
        #[derive(ts_rs::TS)]
        pub struct Commands {
            #[ts(flatten)]
            pub app: hex_app::AppCommands,
            $($(#[$doc])* pub $name: (arguments::$name, $reply)),*
        }

        $(
            #[tauri::command]
            async fn $name<R: tauri::Runtime>(
                handle: tauri::AppHandle<R>,
                given: declare::Arguments<arguments::$name>,
            ) -> Result<$reply, hex_app::Refusal> {
                let arguments::$name { $($argument),* } = given.0;
                declare::blocking(move || {
                    let $handle = &handle;
                    $body
                })
                .await
            }
        )*

        hex_app::with_command_names!(handler! [$($name)*]);
    };
}

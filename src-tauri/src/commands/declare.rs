//! Declares each command once, for Tauri and for the UI's types.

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

/// From `name(argument: Type, ...) -> Reply = |handle, shell| body;` makes a Tauri command, its
/// entry in `handler`, and its entry in `Commands`, from which the UI's types are generated.
///
/// Bodies run on the blocking pool, since they wait for the state's lock and for the disk.
macro_rules! commands {
    ($(
        $(#[$doc:meta])*
        $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = |$handle:pat_param, $shell:pat_param| $body:expr;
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
            $($(#[$doc])* pub $name: (arguments::$name, $reply)),*
        }

        $(
            #[tauri::command]
            async fn $name<R: tauri::Runtime>(
                handle: tauri::AppHandle<R>,
                given: declare::Arguments<arguments::$name>,
            ) -> Result<$reply, hex_app::Refusal> {
                let arguments::$name { $($argument),* } = given.0;
                let work = move || {
                    let $handle = &handle;
                    let $shell = tauri::Manager::state::<crate::Shell>(&handle).inner();
                    $body
                };
                tauri::async_runtime::spawn_blocking(work).await.map_err(hex_app::Refusal::system)?
            }
        )*

        pub fn handler<R: tauri::Runtime>() -> impl Fn(tauri::ipc::Invoke<R>) -> bool {
            tauri::generate_handler![connect, $($name),*]
        }
    };
}

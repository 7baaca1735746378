//! Turns the table of commands into types, a parser and a dispatcher.

use crate::{
    analysis::AnalysisView, learn::ExerciseView, play::GameView, refusal::Refusal, state::State,
    update::Update,
};

/// What a row's body gives: its reply, or nothing if the reply is a view, which is read after settling.
pub trait Outcome<R> {
    /// `sent` has any views that settling has just made.
    fn reply(self, state: &State, sent: &[Update]) -> Result<R, Refusal>;
}

impl<R> Outcome<R> for R {
    fn reply(self, _: &State, _: &[Update]) -> Result<R, Refusal> {
        Ok(self)
    }
}

macro_rules! view_reply {
    ($view:ty, $update:pat => $sent:ident, |$state:ident| $read:expr) => {
        impl Outcome<$view> for () {
            fn reply(self, $state: &State, sent: &[Update]) -> Result<$view, Refusal> {
                let sent = sent
                    .iter()
                    .rev()
                    .find_map(|update| if let $update = update { Some($sent) } else { None });
                sent.map_or_else(|| $read, |view| Ok((**view).clone()))
            }
        }
    };
}

view_reply!(GameView, Update::Game(view) => view, |state| state.play.view(&state.cx));
view_reply!(AnalysisView, Update::Analysis(Some(view)) => view, |state| state.analysis.view(&state.cx));
view_reply!(ExerciseView, Update::Exercise(Some(view)) => view, |state| state.learn.view());

/// A row is `name(argument: Type, ...) -> Reply = |state| body;`. The first token is a `$`, with
/// which this declares a macro of its own.
macro_rules! commands {
    ($dollar:tt $(
        $(#[$doc:meta])*
        $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = |$state:pat_param| $body:expr;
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

        /// Each command's arguments and reply, for the UI's types.
        #[derive(ts_rs::TS)]
        pub struct AppCommands {
            $($(#[$doc])* pub $name: (arguments::$name, $reply)),*
        }

        #[derive(Clone)]
        #[expect(non_camel_case_types, reason = "each is named as its command")]
        pub enum Command {
            $($name { $($argument: $type),* }),*
        }

        #[derive(serde::Serialize)]
        #[serde(untagged)]
        #[expect(non_camel_case_types, reason = "each is named as its command")]
        pub enum Reply {
            $($name($reply)),*
        }

        /// Gives a command's reply, once the state has settled.
        type Replier = Box<dyn FnOnce(&State, &[Update]) -> Result<Reply, Refusal>>;

        impl Command {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub fn parse(name: &str, arguments: &serde_json::Value) -> Result<Self, Refusal> {
                match name {
                    $(stringify!($name) => {
                        let arguments::$name { $($argument),* } =
                            serde::Deserialize::deserialize(arguments).map_err(Refusal::bad_request)?;
                        Ok(Self::$name { $($argument),* })
                    })*
                    _ => Err(Refusal::bad_request(format_args!("there is no command `{name}`"))),
                }
            }

            pub(crate) fn run(&self, state: &mut State) -> Result<Replier, Halt> {
                match self.clone() {
                    $(Self::$name { $($argument),* } => {
                        let $state = state;
                        let outcome = $body;
                        Ok(Box::new(move |state, sent| Outcome::<$reply>::reply(outcome, state, sent).map(Reply::$name)))
                    })*
                }
            }
        }

        /// Calls a shell's macro with some tokens in brackets, and then the name of every command.
        #[macro_export]
        macro_rules! with_command_names {
            ($dollar callback:ident! $dollar given:tt) => {
                $dollar callback! { $dollar given $($name)* }
            };
        }
    };
}

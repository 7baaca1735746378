//! A seeded driver makes random commands, while a second thread overlaps them with others and the
//! engine runs. A simple model of the games checks what comes back. `npm run test:endurance` is the long run.

mod model;
mod requests;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{env, fs, panic, thread, time::Duration};

use model::Model;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tauri::Manager;

use crate::mock::{Window, invoke, launch};

type Random = Xoshiro256PlusPlus;

/// The commands that open a dialog, a browser or a share sheet, which need a person.
const NOT_DRIVEN: [&str; 4] = ["open_file", "save_file", "open_link", "share_text"];
const LAUNCHES: usize = 5;
/// Whether a command is accepted depends on luck and timing, so the run goes on while one never was.
const MOST_LAUNCHES: usize = 30;
const HANG: Duration = Duration::from_mins(1);

static PANICS: AtomicUsize = AtomicUsize::new(0);
static ANSWERED: AtomicUsize = AtomicUsize::new(0);

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// A refusal is an answer. Anything else that goes wrong is a fault.
fn call(window: &Window, command: &str, arguments: &Value) -> Result<Value, String> {
    let reply = invoke(window, command, arguments.clone());
    ANSWERED.fetch_add(1, Relaxed);
    reply.map_err(|refusal| {
        let code = refusal["code"].as_str().filter(|code| !["system", "badRequest"].contains(code));
        code.unwrap_or_else(|| panic!("{command} {arguments}: {refusal}")).to_owned()
    })
}

fn resident_mebibytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmRSS"))?;
    Some(line.split_whitespace().nth(1)?.parse::<usize>().ok()? / 1024)
}

/// Counts the panics of every thread, and ends the process if no command is answered for a long time.
fn watch(is_over: &'static AtomicBool) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PANICS.fetch_add(1, Relaxed);
        report(panic);
    }));
    thread::spawn(|| {
        loop {
            let before = ANSWERED.load(Relaxed);
            thread::sleep(HANG);
            if !is_over.load(Relaxed) && ANSWERED.load(Relaxed) == before {
                eprintln!("no command has been answered for {HANG:?}");
                std::process::abort();
            }
        }
    });
}

fn library(window: &Window) -> Vec<Value> {
    loop {
        let page = call(window, "list_games", &json!({ "query": { "text": "" }, "offset": 0, "limit": 500 }))
            .unwrap();
        if page["scanning"] == false {
            return page["games"].as_array().unwrap().clone();
        }
    }
}

/// Returns the commands that were accepted at least once.
fn drive(window: &Window, model: &mut Model, random: &mut Random, actions: usize) -> BTreeSet<&'static str> {
    let (mut accepted, mut last) = (BTreeSet::new(), "");
    for action in 0..actions {
        // Left to chance, an exercise is hardly ever both open and solved.
        let (command, arguments) = if last == "start_exercise" && action % 2 == 0 {
            ("analyse_exercise", json!({}))
        } else {
            requests::changing(random, model)
        };
        last = command;
        let reply = call(window, command, &arguments);
        accepted.extend(reply.is_ok().then_some(command));
        model.check(command, &arguments, &reply, &call(window, "current_game", &Value::Null).unwrap());
        if action % 100 == 99 {
            let games = library(window);
            model.check_library(&games);
            // A library that grew without end would hide a leak.
            for game in games.iter().skip(40) {
                let arguments = json!({ "id": game["id"] });
                let reply = call(window, "delete_game", &arguments);
                model.check(
                    "delete_game",
                    &arguments,
                    &reply,
                    &call(window, "current_game", &Value::Null).unwrap(),
                );
            }
        }
        if random.random_bool(0.02) {
            thread::sleep(Duration::from_millis(40));
        }
    }
    accepted
}

fn missed(accepted: &BTreeSet<&str>) -> Vec<&'static str> {
    include_str!("../../../ui/bindings/index.ts")
        .lines()
        .filter_map(|line| line.strip_prefix("export type ")?.split_once("_arguments ="))
        .map(|(name, _)| name)
        .filter(|name| !accepted.contains(name) && !NOT_DRIVEN.contains(name))
        .collect()
}

#[test]
fn random_commands_lose_no_game() {
    static IS_OVER: AtomicBool = AtomicBool::new(false);
    watch(&IS_OVER);
    let (actions, folder) = (setting("HEX_ACTIONS", 2500), tempfile::tempdir().unwrap());
    let mut random = Random::seed_from_u64(setting("HEX_SEED", 1) as u64);
    let (mut model, mut accepted, mut memory) = (Model::default(), BTreeSet::new(), Vec::new());
    for launches in 0..MOST_LAUNCHES {
        if launches >= LAUNCHES && missed(&accepted).is_empty() {
            break;
        }
        // Messages that no page takes would pile up.
        let page = tauri::test::mock_builder().channel_interceptor(|_, _, _, _| true);
        let window = launch(page, folder.path(), std::io::sink());
        model.check(
            "current_game",
            &Value::Null,
            &Ok(Value::Null),
            &call(&window, "current_game", &Value::Null).unwrap(),
        );
        model.check_library(&library(&window));
        let (mut others, is_done) = (Random::seed_from_u64(random.random()), AtomicBool::new(false));
        thread::scope(|scope| {
            let overlap = scope.spawn(|| {
                let mut accepted = BTreeSet::new();
                while !is_done.load(Relaxed) {
                    let (command, arguments) = requests::harmless(&mut others);
                    accepted.extend(call(&window, command, &arguments).is_ok().then_some(command));
                    thread::sleep(Duration::from_millis(others.random_range(0..8)));
                }
                accepted
            });
            let driver = scope.spawn(|| {
                let stretch = |_| {
                    let accepted = drive(&window, &mut model, &mut random, actions / LAUNCHES / 4);
                    memory.extend(resident_mebibytes());
                    accepted
                };
                (0..4).flat_map(stretch).collect::<Vec<_>>()
            });
            let driven = driver.join();
            is_done.store(true, Relaxed);
            accepted.extend(driven.unwrap().into_iter().chain(overlap.join().unwrap()));
        });
        window.state::<hex_shell::Shell>().close();
    }
    IS_OVER.store(true, Relaxed);
    println!(
        "{actions} actions among {} commands; resident MiB along the way: {memory:?}",
        ANSWERED.load(Relaxed)
    );
    assert_eq!(PANICS.load(Relaxed), 0);
    assert_eq!(missed(&accepted), [""; 0], "these commands never succeeded");
}

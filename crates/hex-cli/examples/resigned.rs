//! Measures the review on a file of real games that were resigned: `resigned FILE [KERNEL]`.

use std::{collections::BTreeMap, fs, sync::atomic::AtomicBool, time::Instant};

use anyhow::{Context, Result};
use hex_core::Colour;
use hex_engine::coach::{PlayedMove, Reason, Verdict};
use hex_engine::{Engine, Limits, Network};

/// The review is sure of the winner above this chance.
const SURE: f32 = 0.9;

fn main() -> Result<()> {
    let bytes = fs::read(std::env::args().nth(1).context("name a file of resigned games")?)?;
    let network = match std::env::args().nth(2) {
        Some(kernel) => Network::shipped().with_kernel(&kernel).context("there is no such kernel here")?,
        None => Network::shipped(),
    };
    let (mut games, mut sure, mut blamed, mut judged, started) = (0, 0, 0, 0_u32, Instant::now());
    let mut reasons = BTreeMap::<String, u32>::new();
    let (mut faulted, mut bare) = (0, 0);
    for record in hex_records::read(&bytes)? {
        let (tree, mut judgements) = (record?.tree, Vec::new());
        let end = tree.end();
        let winner = end.position().winner().context("a game has no result")?;
        let moves = PlayedMove::along(&tree, end.node());
        Engine::with_network(0, network.clone()).review(
            &moves,
            &Limits::default(),
            &AtomicBool::new(false),
            &mut |_, it| judgements.push(it),
        )?;

        let red = judgements.first().context("a game has no moves")?.red_chance;
        games += 1;
        sure += u32::from(if winner == Colour::Red { red } else { 1.0 - red } > SURE);
        let loser = end.position().seat_of(winner.other());
        let mut pairs = moves.iter().rev().map(PlayedMove::position).zip(&judgements);
        blamed += u32::from(
            pairs.any(|(before, it)| before.seat_to_move() == Some(loser) && it.verdict >= Verdict::Mistake),
        );
        judged += u32::try_from(moves.len())?;
        for reason in judgements.iter().filter(|it| it.verdict != Verdict::Good).map(|it| it.reason) {
            faulted += 1;
            bare += u32::from(matches!(reason, None | Some(Reason::LowerChance { .. })));
            let name = reason.map(|it| format!("{it:?}")).unwrap_or_default();
            *reasons.entry(name.chars().take_while(char::is_ascii_alphabetic).collect()).or_default() += 1;
        }
    }
    println!("The winner has over {SURE} at the end: {sure} of {games} games");
    println!("The loser made a mistake or a blunder: {blamed} of {games}");
    println!("Faulted moves that get only percentages: {bare} of {faulted}\n  {reasons:?}");
    println!("Seconds for 60 moves: {:.1}", 60.0 * started.elapsed().as_secs_f64() / f64::from(judged));
    Ok(())
}

//! How a self-play game begins.

use hex_engine::internals::{Cells, Index, State};
use rand::{RngExt, seq::IteratorRandom};

use crate::player::{Player, Random};
use crate::record::{Game, Turn};

/// A game up to its first searched move.
pub fn begin<const W: usize>(player: &mut Player<W>, random: &mut Random) -> Game {
    let size = player.grid().size;
    let mut game =
        Game { width: size.width(), height: size.height(), head_start: vec![], turns: vec![], ending: 0.0 };
    let (stones, tries) = match random.random_range(0..100) {
        0..2 => (0, 1),
        // Any cell is as likely as any other, so that the swap is judged rightly on all of them.
        2..22 => (1, 1),
        22..28 => {
            game.head_start = head_start(player, random);
            (1, random.random_range(1..=4))
        }
        // An even game stays in doubt for longest, and so teaches most.
        28..88 => (random.random_range(1..=4), random.random_range(2..=8)),
        // Scattered stones, as in the positions that people analyse.
        _ => (random.random_range(1..=size.area() / 5), random.random_range(1..=6)),
    };
    for _ in 0..stones {
        let cell = player.even_move(&game.after(game.turns.len()), tries, random);
        game.turns.extend(cell.map(|cell| Turn { cell, search: None }));
    }
    game
}

/// Red's extra stones: on any cells, or on weak ones that leave Blue a chance. With the first move
/// they are too few to join the edges.
fn head_start<const W: usize>(player: &mut Player<W>, random: &mut Random) -> Vec<Index> {
    let most = usize::from(player.grid().size.height() / 3);
    let count = (1..=most).choose(random).unwrap_or(0);
    let tries = if random.random() { 1 } else { 12 };
    let mut state = State::START;
    for _ in 0..count {
        state.add(player.even_move(&state, tries, random).map_or(Cells::NONE, Cells::one), state.turn);
    }
    state.stones(state.turn).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use hex_core::Size;
    use hex_engine::Network;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn games_begin_on_every_cell_and_with_head_starts() {
        let mut random = Random::seed_from_u64(1);
        let mut player = Player::<2>::new(&Network::shipped(), Size::new(3, 9).unwrap(), &mut random);
        let games: Vec<_> = (0..1000).map(|_| begin(&mut player, &mut random)).collect();
        let lone = games.iter().filter(|game| game.head_start.is_empty() && game.turns.len() == 1);
        assert_eq!(lone.map(|game| game.turns[0].cell).collect::<BTreeSet<_>>().len(), 27);
        let head_starts: BTreeSet<_> = games.iter().map(|game| game.head_start.len()).collect();
        assert_eq!(head_starts, [0, 1, 2, 3].into());
    }
}

//! What the network should make of a searched position, and how often it should see it.

use crate::record::{Game, SearchResult};

/// Past this value a game is as good as over.
pub const DECIDED: f32 = 0.94;
/// What each turn before the proof leaves of a win. The network thus learns which wins are near, which
/// steers the solver. Every earlier chance shrinks with it, so it must stay very near 1.
const DISCOUNT: f32 = 0.999;
/// A move that is this much worse than its position was played only to explore.
const EXPLORING: f32 = 0.15;

/// The λ-return of each searched turn, last first. At 0 it is the search's value, and the nearer
/// `lambda` is to 1, the more of the game's result it holds.
///
/// A random or exploring move cuts the return. Correcting for it instead would make every chance timid,
/// as a loser's moves all look worse once they are searched.
pub fn values(game: &Game, lambda: f32) -> Vec<(usize, f32)> {
    let mut next = Some(game.ending);
    let mut targets = Vec::new();
    for (number, turn) in game.turns.iter().enumerate().rev() {
        next = turn.search.as_ref().map(|search| {
            let is_exploring = search.value - search.played_value > EXPLORING;
            let outcome = next.filter(|_| !is_exploring).map_or(search.value, |next| -next);
            let value = search.value + lambda * (outcome - search.value);
            if search.is_past_proof { value } else { DISCOUNT * value }
        });
        targets.extend(next.map(|value| (number, value)));
    }
    targets
}

/// Policy surprise weighting, as in `KataGo`. Decided positions are many and teach little.
pub fn sampling_weight(search: &SearchResult) -> f32 {
    let doubt = if search.value.abs() > DECIDED { 0.4 } else { 1.0 };
    doubt * (1.0 + search.surprise.clamp(0.0, 3.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Turn;

    fn searched(value: f32, played_value: f32, is_past_proof: bool) -> Turn {
        Turn {
            cell: 0,
            search: Some(SearchResult { value, played_value, is_past_proof, ..Default::default() }),
        }
    }

    fn game(turns: Vec<Turn>, ending: f32) -> Game {
        Game { width: 3, height: 3, head_start: vec![], turns, ending }
    }

    #[test]
    fn the_result_flows_back_with_alternating_sign_until_a_random_move() {
        let even = || searched(0.0, 0.0, true);
        let turns = vec![searched(0.25, 0.25, true), Turn { cell: 0, search: None }, even(), even()];
        assert_eq!(values(&game(turns, -1.0), 0.5), [(3, 0.5), (2, -0.25), (0, 0.25)]);
    }

    #[test]
    fn a_move_that_was_known_to_lose_takes_nothing_from_its_position() {
        assert_eq!(values(&game(vec![searched(0.5, -1.0, true)], 1.0), 0.9), [(0, 0.5)]);
    }

    #[test]
    fn a_win_is_worth_less_the_further_off_its_proof_is() {
        let turns = [1.0, -1.0, 1.0].map(|value| searched(value, value, false)).into();
        let [(_, near), _, (_, far)] = values(&game(turns, -1.0), 0.9)[..] else { panic!() };
        assert!(0.95 < far && far < near && near < 1.0, "{far} {near}");
    }

    #[test]
    fn the_result_of_a_long_game_reaches_its_first_move_nearly_whole() {
        // Red wins, and its moves look now a little better than their positions and now a little worse.
        let played = [0.05, 0.0, -0.05, 0.0].into_iter().cycle().take(40);
        let turns = played.map(|value| searched(0.0, value, false)).collect();
        let (_, first) = values(&game(turns, 1.0), 1.0)[39];
        assert!(first > 0.95, "{first}");
    }
}

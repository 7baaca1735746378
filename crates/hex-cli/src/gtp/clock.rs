//! How long to think, from what `time_settings` and `time_left` have said.

use std::time::Duration;

use hex_core::Board;

/// A clock as GTP describes it: main time, then periods in which some stones must be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub left: Duration,
    /// The stones to play in `left`; 0 in main time.
    pub stones: u32,
    pub period: Option<(Duration, u32)>,
}

impl Allowance {
    pub fn for_a_move(self, board: &Board) -> Duration {
        // Games are mostly decided before half of the board is full.
        let moves_to_go = u32::try_from(board.empty_count() / 5).unwrap_or(u32::MAX).max(8);
        let in_a_period = self.period.map_or(Duration::ZERO, |(time, stones)| time / stones.max(1));
        let share = if self.stones == 0 {
            (self.left / moves_to_go).max(in_a_period)
        } else {
            self.left / self.stones
        };
        share / 10 * 9
    }

    /// Keeps the clock for a controller that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let was_last_stone = self.stones == 1;
        (self.left, self.stones) = (self.left.saturating_sub(time), self.stones.saturating_sub(1));
        if let Some(period) = self.period.filter(|_| was_last_stone || self.left.is_zero()) {
            (self.left, self.stones) = period;
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Size;

    use super::*;

    #[test]
    fn main_time_is_spread_over_the_game_and_a_period_over_its_stones() {
        let (board, seconds) = (Board::new(Size::square(10).unwrap()), Duration::from_secs);
        let mut clock = Allowance { left: seconds(200), stones: 0, period: Some((seconds(20), 2)) };
        assert_eq!(clock.for_a_move(&board), seconds(9));
        clock.spend(seconds(200));
        clock.spend(seconds(15));
        assert_eq!(clock.for_a_move(&board), Duration::from_millis(4500));
        clock.spend(seconds(1));
        assert_eq!((clock.left, clock.stones), (seconds(20), 2));
    }
}

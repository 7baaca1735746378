//! A sequential probability ratio test of whether the first program is the stronger.
//!
//! Its sample is a pair of games on one opening, so an opening that favours a colour adds no noise.

use std::fmt;

/// The chance of passing an equal program, and of failing one that is stronger by the margin.
const ERROR_RATE: f64 = 0.05;
/// The first program's share of a pair, by its wins in it.
const SCORES: [f64; 3] = [0.0, 0.5, 1.0];
/// Each result counts as seen this often at the start, so that a short streak decides nothing.
const PRIOR: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
}

pub struct Sprt {
    /// The margin of the hypothesis that passes. The other is that the programs are equal.
    elo: u16,
    /// By the first program's wins in them.
    pairs: [u32; 3],
}

impl Sprt {
    pub const fn new(elo: u16) -> Self {
        Self { elo, pairs: [0; 3] }
    }

    /// Takes the winners of a pair. A pair with an undecided game says nothing.
    pub fn add(&mut self, winners: [Option<usize>; 2]) {
        if let [Some(first), Some(second)] = winners {
            self.pairs[usize::from(first == 0) + usize::from(second == 0)] += 1;
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio();
        (ratio.abs() >= bound()).then_some(if ratio > 0.0 { Verdict::Passed } else { Verdict::Failed })
    }

    pub fn log_likelihood_ratio(&self) -> f64 {
        let stronger = 1.0 / (1.0 + 10_f64.powf(-f64::from(self.elo) / 400.0));
        self.log_likelihood(stronger) - self.log_likelihood(0.5)
    }

    /// Under the likeliest distribution that has this mean, but for a constant. That distribution
    /// divides each result's frequency by `1 + multiplier * (score - mean)`, for a Lagrange multiplier.
    fn log_likelihood(&self, mean: f64) -> f64 {
        let terms = || self.pairs.iter().zip(SCORES).map(|(&count, score)| (f64::from(count), score - mean));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..50 {
            let middle = f64::midpoint(low, high);
            let excess: f64 = terms().map(|(count, gap)| (count + PRIOR) * gap / (1.0 + middle * gap)).sum();
            (low, high) = if excess > 0.0 { (middle, high) } else { (low, middle) };
        }
        -terms().map(|(count, gap)| count * (low * gap).ln_1p()).sum::<f64>()
    }
}

fn bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict() {
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            None => "undecided",
        };
        let ([lost, split, won], ratio) = (self.pairs, self.log_likelihood_ratio());
        write!(f, "SPRT {verdict}: Elo 0 against {}, LLR {ratio:+.2} of ±{:.2}, ", self.elo, bound())?;
        write!(f, "pairs {won} won, {split} split, {lost} lost")
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// Of 400 tests for 50 Elo, on openings that give Red `bias` Elo.
    fn passes(elo: f64, bias: f64) -> usize {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let chances = [elo + bias, elo - bias].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let mut test = || {
            let mut sprt = Sprt::new(50);
            while sprt.verdict().is_none() {
                sprt.add(chances.map(|chance| Some(usize::from(!random.random_bool(chance)))));
            }
            sprt.verdict()
        };
        (0..400).filter(|_| test() == Some(Verdict::Passed)).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty() {
        for bias in [0.0, 250.0] {
            let equal = passes(0.0, bias);
            assert!((8..=30).contains(&equal), "{equal} passed with a bias of {bias}");
        }
        let stronger = passes(50.0, 0.0);
        assert!((370..=392).contains(&stronger), "{stronger}");
    }

    #[test]
    fn a_short_streak_and_undecided_games_decide_nothing() {
        let mut sprt = Sprt::new(50);
        (0..100).for_each(|_| sprt.add([Some(0), None]));
        (0..5).for_each(|_| sprt.add([Some(0); 2]));
        assert_eq!((sprt.pairs, sprt.verdict()), ([0, 0, 5], None));
        (0..25).for_each(|_| sprt.add([Some(0); 2]));
        assert_eq!(sprt.verdict(), Some(Verdict::Passed));
    }
}

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::*;
use crate::board::{cell_at, index_of};
use crate::testing::position;

fn evaluator(size: Size) -> Evaluator {
    Evaluator::new(Network::shipped(), Kernel::fastest(), size)
}

#[test]
fn every_kernel_gives_exactly_the_portable_results() {
    let kernels = Kernel::available();
    println!("kernels: {:?}", kernels.iter().map(|kernel| kernel.name()).collect::<Vec<_>>());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // Weights at their extremes would show any sum that saturates or overflows.
    let mut extreme = Network::read(include_bytes!("../../weights/network.bin")).unwrap();
    for layer in extreme.blocks.iter_mut().map(|block| &mut block.first) {
        let weights: &mut [i8] = bytemuck::cast_slice_mut(&mut layer.filter.taps);
        weights.fill_with(|| if random.random_bool(0.6) { 127 } else { -127 });
        layer.filter = weights::Filter::new(&layer.filter.taps);
    }
    for network in [Network::shipped(), Arc::new(extreme)] {
        for (width, height) in [(1, 1), (2, 7), (9, 9), (11, 11), (13, 6), (19, 19)] {
            let grid = Grid::<6>::new(Size::new(width, height).unwrap());
            let stones = grid.all.into_iter().sample(&mut random, grid.size.area() / 3);
            let state = stones.into_iter().fold(State::START, State::after);
            let turned = random.random();
            let results = |kernel: &Kernel| {
                let mut evaluator = Evaluator::new(Arc::clone(&network), *kernel, grid.size);
                evaluator.evaluate(&grid, &state, turned);
                (evaluator.work.value, evaluator.work.policy)
            };
            let portable = results(&kernels[0]);
            for kernel in &kernels[1..] {
                assert_eq!(results(kernel), portable, "{} on {}", kernel.name(), grid.size);
            }
        }
    }
}

#[test]
fn a_position_looks_the_same_turned_or_with_the_colours_exchanged() {
    let (grid, state) = position("9x7", "c3 e4 d5 b2");
    let mut plain = evaluator(grid.size);
    let value = plain.evaluate(&grid, &state, false);

    let mut turned = evaluator(grid.size);
    assert_eq!(turned.evaluate(&grid, &state.turned(&grid), true).to_bits(), value.to_bits());
    assert!(turned.logits.iter().rev().eq(&plain.logits));

    let other_grid = Grid::<2>::new(grid.size.transposed());
    let mirror = |cell| index_of(other_grid.size, cell_at(grid.size, cell).transposed());
    let mut other_state = State::START;
    other_state.turn = state.turn.other();
    for colour in Colour::BOTH {
        other_state.add(state.stones(colour).into_iter().map(mirror).collect(), colour.other());
    }
    let mut other = evaluator(other_grid.size);
    assert_eq!(other.evaluate(&other_grid, &other_state, false).to_bits(), value.to_bits());
    let mirrored: Vec<_> = grid.all.into_iter().map(|cell| other.logits[usize::from(mirror(cell))]).collect();
    assert_eq!(mirrored, plain.logits);
}

#[test]
fn the_network_knows_a_strong_opening_from_a_weak_one() {
    for (size, centre) in [("7", "d4"), ("11", "f6")] {
        let value_for_blue = |opening| {
            let (grid, state) = position(size, opening);
            evaluator(grid.size).evaluate(&grid, &state, false)
        };
        assert!(value_for_blue(centre) < -0.2, "{size}");
        assert!(value_for_blue("a1") > 0.1, "{size}");
    }
}

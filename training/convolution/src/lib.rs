//! The network's activation and convolution in floating point, as one step that `hextrain/convolution.py`
//! calls.
//!
//! Most activations are zero, and have no gradient either. Skipping those, and the two corners of a
//! square kernel that are no neighbours, makes this several times as fast as a dense convolution.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the vector instructions")]

mod backward;
mod forward;

use std::num::NonZero;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use pulp::{Arch, Simd, WithSimd};

/// The row and column of each tap, in a square of three by three around a cell.
const TAPS: [(usize, usize); 7] = [(0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)];

/// Planes are by board, row, column and channel. Weights are by tap, input and output.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Shape {
    boards: usize,
    rows: usize,
    columns: usize,
    inputs: usize,
    /// A multiple of 16.
    outputs: usize,
    /// An activation is its input, clamped between zero and this.
    ceiling: f32,
    /// The weight in the loss of each activation's `ln(1 + 4x)`, which makes them sparse.
    penalty: f32,
}

impl Shape {
    fn area(self) -> usize {
        self.rows * self.columns
    }

    #[inline(always)]
    fn clamp(self, positive: f32) -> f32 {
        if positive < self.ceiling { positive } else { self.ceiling }
    }

    /// The numbers in the input planes, the weights and the output planes.
    fn lengths(self) -> [usize; 3] {
        let cells = self.boards * self.area();
        [cells * self.inputs, TAPS.len() * self.inputs * self.outputs, cells * self.outputs]
    }
}

/// Work on the output channels in tiles of `N` vectors, which stay in registers.
trait Tiled {
    fn run<S: Simd, const N: usize>(self, simd: S, shape: Shape, tiles: usize);
}

struct Job<T>(Shape, T);

impl<T: Tiled> WithSimd for Job<T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(shape, work) = self;
        match shape.outputs / S::F32_LANES {
            vectors if vectors % 6 == 0 => work.run::<S, 6>(simd, shape, vectors / 6),
            vectors if vectors % 4 == 0 => work.run::<S, 4>(simd, shape, vectors / 4),
            vectors if vectors % 3 == 0 => work.run::<S, 3>(simd, shape, vectors / 3),
            vectors if vectors % 2 == 0 => work.run::<S, 2>(simd, shape, vectors / 2),
            vectors => work.run::<S, 1>(simd, shape, vectors),
        }
    }
}

/// The numbers of the bits that are set.
#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(bit as usize)
    })
}

#[inline(always)]
fn as_tiles<S: Simd, const N: usize>(numbers: &[f32]) -> &[[S::f32s; N]] {
    S::as_simd_f32s(numbers).0.as_chunks().0
}

#[inline(always)]
fn as_tiles_mut<S: Simd, const N: usize>(numbers: &mut [f32]) -> &mut [[S::f32s; N]] {
    S::as_mut_simd_f32s(numbers).0.as_chunks_mut().0
}

/// Adds the convolution of the activated input to the output.
///
/// # Safety
/// Each array has the length that `shape` gives it, and nothing else uses the output meanwhile.
#[expect(unsafe_code, reason = "Python passes the addresses of its tensors")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(shape: &Shape, input: *const f32, weights: *const f32, output: *mut f32) {
    let [in_input, in_weights, in_output] = shape.lengths();
    // SAFETY: the caller's promise.
    let work = unsafe {
        forward::Forward {
            input: from_raw_parts(input, in_input),
            weights: from_raw_parts(weights, in_weights),
            output: from_raw_parts_mut(output, in_output),
        }
    };
    Arch::new().dispatch(Job(*shape, work));
}

/// Adds to the gradients of the input and the weights what follows from that of the output.
///
/// # Safety
/// Each array has the length that `shape` gives it, and nothing else uses the last two meanwhile.
#[expect(unsafe_code, reason = "Python passes the addresses of its tensors")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(
    shape: &Shape,
    input: *const f32,
    weights: *const f32,
    output_gradient: *const f32,
    input_gradient: *mut f32,
    weight_gradient: *mut f32,
) {
    let [in_input, in_weights, in_output] = shape.lengths();
    // SAFETY: the caller's promise.
    let work = unsafe {
        backward::Backward {
            input: from_raw_parts(input, in_input),
            weights: from_raw_parts(weights, in_weights),
            output_gradient: from_raw_parts(output_gradient, in_output),
            input_gradient: from_raw_parts_mut(input_gradient, in_input),
            weight_gradient: from_raw_parts_mut(weight_gradient, in_weights),
        }
    };
    Arch::new().dispatch(Job(*shape, work));
}

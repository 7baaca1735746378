//! One pass through the network, in integers, so that every processor gives the same result.
//!
//! An activation is 0 to 127 and 32 of them make 1.0. Everything here is inlined into each kernel,
//! where the compiler vectorises it with that kernel's instructions.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use hex_core::Size;

use super::GROUP;
use super::features::{INPUTS, Row};
use super::kernel::{Layout, Pass, Scratch};
use super::weights::{Block, Dense, Sums, Weights};

/// Pooled values and hidden units keep four more bits than an activation.
const FINE: i32 = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// Activations by place and channel.
struct Plane(Vec<CacheLine>);

impl Plane {
    fn new(layout: &Layout, channels: usize) -> Self {
        Self(vec![CacheLine::zeroed(); (layout.length * channels).div_ceil(size_of::<CacheLine>())])
    }

    fn bytes(&mut self) -> &mut [u8] {
        cast_slice_mut(&mut self.0)
    }
}

/// The memory that a pass works in, for one network and one shape of board.
pub struct Workspace {
    pub layout: Layout,
    inputs: Plane,
    trunk: Plane,
    branch: Plane,
    /// The trunk before its activation, by place and group.
    residual: Vec<Sums>,
    sums: Vec<Sums>,
    scratch: Scratch,
    bias: Vec<Sums>,
    pooled: Vec<i16>,
    value_units: Vec<i16>,
    /// Each place's logit, with 15 bits of fraction.
    pub policy: Vec<i32>,
    /// The logit of the mover's chance to win, with 19 bits of fraction.
    pub value: i32,
}

impl Workspace {
    pub fn new(weights: &Weights, size: Size) -> Self {
        let (layout, width) = (Layout::new(size), weights.width);
        Self {
            inputs: Plane::new(&layout, INPUTS),
            trunk: Plane::new(&layout, width),
            branch: Plane::new(&layout, width),
            residual: vec![Sums::zeroed(); layout.length * width / GROUP],
            sums: vec![Sums::zeroed(); layout.length * width / GROUP],
            scratch: Scratch::default(),
            bias: vec![Sums::zeroed(); width / GROUP],
            pooled: vec![0; 2 * width],
            value_units: vec![0; weights.value_hidden.bias.len()],
            policy: vec![0; layout.length],
            value: 0,
            layout,
        }
    }

    pub fn inputs(&mut self) -> &mut [Row] {
        self.inputs.bytes().as_chunks_mut().0
    }
}

/// Runs the network on the workspace's inputs. `convolve` is the part that each kernel writes for itself.
#[inline(always)]
pub fn forward(weights: &Weights, work: &mut Workspace, convolve: impl Fn(Pass)) {
    let Workspace {
        layout, inputs, trunk, branch, residual, sums, scratch, bias, pooled, value_units, ..
    } = work;
    let (layout, trunk, branch) = (&*layout, trunk.bytes(), branch.bytes());

    residual.fill(Sums::zeroed());
    convolve(Pass { layer: &weights.stem, layout, input: inputs.bytes(), scratch, sums });
    epilogue(layout, sums, (&weights.stem.scale, &weights.stem.bias), Some(residual), trunk);
    for Block { global_pooling, first, second } in &weights.blocks {
        bias.copy_from_slice(&first.bias);
        if let Some(layer) = global_pooling {
            pool(trunk, &layout.places, pooled);
            for (output, bias) in cast_slice_mut::<_, i16>(bias).iter_mut().enumerate() {
                *bias =
                    bias.saturating_add(narrow((dense(layer, output, pooled) >> 11).clamp(-32_768, 32_767)));
            }
        }
        convolve(Pass { layer: first, layout, input: trunk, scratch, sums });
        epilogue(layout, sums, (&first.scale, bias), None, branch);
        convolve(Pass { layer: second, layout, input: branch, scratch, sums });
        epilogue(layout, sums, (&second.scale, &second.bias), Some(residual), trunk);
    }

    for &place in &layout.places {
        work.policy[place] = dot(&weights.policy, &trunk[place * weights.width..]);
    }
    pool(trunk, &layout.places, pooled);
    for (output, unit) in value_units.iter_mut().enumerate() {
        *unit = narrow((dense(&weights.value_hidden, output, pooled) >> 10).clamp(0, 127 * FINE));
    }
    work.value = dense(&weights.value, 0, value_units);
}

/// Scales a convolution's sums, adds them to the residual if there is one, and stores their activations.
#[inline(always)]
fn epilogue(
    layout: &Layout,
    sums: &[Sums],
    (scales, biases): (&[Sums], &[Sums]),
    residual: Option<&mut [Sums]>,
    plane: &mut [u8],
) {
    let (sums, scales, biases) = (cast_slice(sums), cast_slice(scales), cast_slice(biases));
    let (mut residual, width) = (residual.map(cast_slice_mut), scales.len());
    // Two groups fill the widest vector.
    for first in (0..width).step_by(2 * GROUP) {
        let (scaling, residual) = ((scales, biases), residual.as_deref_mut());
        if first + GROUP < width {
            activate::<{ 2 * GROUP }>(layout, first, sums, scaling, residual, plane);
        } else {
            activate::<GROUP>(layout, first, sums, scaling, residual, plane);
        }
    }
}

/// The epilogue of `N` channels, from `first` on.
#[inline(always)]
fn activate<const N: usize>(
    layout: &Layout,
    first: usize,
    sums: &[i16],
    (scales, biases): (&[i16], &[i16]),
    residual: Option<&mut [i16]>,
    plane: &mut [u8],
) {
    let (width, sums) = (scales.len(), &sums[..plane.len()]);
    let mut residual = residual.map(|residual| &mut residual[..plane.len()]);
    let (scale, bias) = (chunk::<_, N>(scales, first), chunk::<_, N>(biases, first));
    for at in layout.places.iter().map(|place| place * width + first) {
        let mut values = chunk::<_, N>(sums, at);
        for channel in 0..N {
            let scaled = narrow((i32::from(values[channel]) * i32::from(scale[channel])) >> 16);
            values[channel] = scaled.saturating_add(bias[channel]);
        }
        if let Some(residual) = &mut residual {
            for (value, before) in values.iter_mut().zip(chunk::<_, N>(residual, at)) {
                *value = value.saturating_add(before);
            }
            residual[at..at + N].copy_from_slice(&values);
        }
        let mut activations = [0; N];
        for (activation, value) in activations.iter_mut().zip(values) {
            *activation = (value >> 3).clamp(0, 127).to_le_bytes()[0];
        }
        plane[at..at + N].copy_from_slice(&activations);
    }
}

#[inline(always)]
fn chunk<T: Pod, const N: usize>(values: &[T], first: usize) -> [T; N] {
    let mut chunk = [T::zeroed(); N];
    chunk.copy_from_slice(&values[first..first + N]);
    chunk
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "callers pass what fits")]
fn narrow(value: i32) -> i16 {
    value as i16
}

/// Each channel's mean over the board, then its maximum.
#[inline(always)]
fn pool(plane: &[u8], places: &[usize], pooled: &mut [i16]) {
    let (means, maxima) = pooled.split_at_mut(pooled.len() / 2);
    let (plane, groups) = (plane.as_chunks::<GROUP>().0, means.len() / GROUP);
    let share = (FINE << 16) / i32::try_from(places.len()).unwrap_or(i32::MAX);
    for group in 0..groups {
        let (mut totals, mut peaks) = ([0_i32; GROUP], [0_i32; GROUP]);
        for &place in places {
            let row = plane[place * groups + group];
            for channel in 0..GROUP {
                totals[channel] = totals[channel].wrapping_add(i32::from(row[channel]));
                peaks[channel] = peaks[channel].max(i32::from(row[channel]));
            }
        }
        means.as_chunks_mut().0[group] = totals.map(|total| narrow((total * share + (1 << 15)) >> 16));
        maxima.as_chunks_mut().0[group] = peaks.map(|peak| narrow(peak * FINE));
    }
}

#[inline(always)]
fn dense(layer: &Dense, output: usize, inputs: &[i16]) -> i32 {
    layer.bias[output].wrapping_add(dot(&layer.weights[output * inputs.len()..], inputs))
}

/// The sum of the products, as far as the shorter list goes.
#[inline(always)]
fn dot<T: Copy + Into<i32>>(weights: &[i16], inputs: &[T]) -> i32 {
    let mut sum = 0_i32;
    for (&weight, &input) in weights.iter().zip(inputs) {
        sum = sum.wrapping_add(i32::from(weight) * input.into());
    }
    sum
}

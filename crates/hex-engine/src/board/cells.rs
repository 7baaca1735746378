//! A set of cells, one bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell's number, counted row by row.
pub type Index = u16;

/// A set of cells in `W` machine words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline]
    pub fn one(cell: Index) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == usize::from(cell / 64)) << (cell % 64)))
    }

    #[inline]
    pub fn has(self, cell: Index) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn first(self) -> Option<Index> {
        self.into_iter().next()
    }

    /// These cells or none, with no branch.
    #[inline]
    pub(super) fn only_if(self, condition: bool) -> Self {
        self & Self([u64::from(condition).wrapping_neg(); W])
    }

    pub const fn words(self) -> [u64; W] {
        self.0
    }

    /// Adds `by`, which is less than 64, to every cell's number.
    #[inline]
    pub(super) fn raised(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = if word == 0 { 0 } else { self.0[word - 1] >> 1 >> (63 - by) };
            self.0[word] << by | carried
        }))
    }

    /// Takes `by`, which is less than 64, from every cell's number.
    #[inline]
    pub(super) fn lowered(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = if word + 1 == W { 0 } else { self.0[word + 1] << 1 << (63 - by) };
            self.0[word] >> by | carried
        }))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $combine:expr) => {
        impl<const W: usize> $operator for Cells<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $combine(self.0[word], other.0[word])))
            }
        }

        impl<const W: usize> $assign for Cells<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
set_operator!(Sub::sub, SubAssign::sub_assign, |kept: u64, taken: u64| kept & !taken);

impl<const W: usize> FromIterator<Index> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::one(cell))
    }
}

impl<const W: usize> IntoIterator for Cells<W> {
    type Item = Index;
    type IntoIter = Members<W>;

    #[inline]
    fn into_iter(self) -> Members<W> {
        Members(self.0)
    }
}

/// The cells of a set, in rising order.
pub struct Members<const W: usize>([u64; W]);

impl<const W: usize> Iterator for Members<W> {
    type Item = Index;

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 361 cells")]
    fn next(&mut self) -> Option<Index> {
        for (place, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros();
                *word &= *word - 1;
                return Some(place as Index * 64 + bit as Index);
            }
        }
        None
    }
}

/// Does `work` with the instructions that count and mask bits, which x86-64 does not promise. They
/// reach only the code that is inlined into it.
#[inline]
pub fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "calls code that is compiled for instructions chosen at run time")]
    if is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("avx2")
    {
        #[target_feature(enable = "popcnt,bmi1,avx2")]
        fn tuned<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been asked for each of them.
        return unsafe { tuned(work) };
    }
    work()
}

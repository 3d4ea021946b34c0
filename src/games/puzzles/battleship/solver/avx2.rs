//! [`Vector`] in AVX2 registers.
//!
//! `Registers` is private, and only `propagate` makes one, so its methods run only where AVX2 has been detected.

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::lines::{Lines, Vector, Word, low_blocks};
use super::propagate::{self, Contradiction, Kernel, Workspace};
use super::state::State;
use crate::platform::vectors::Vectors;

/// The propagation for lines that fill `COUNT` registers, if this processor can run it.
pub fn kernel<W: Word, const COUNT: usize>() -> Option<Kernel<W>> {
    const { assert!(size_of::<Lines<W>>() == size_of::<Registers<W, COUNT>>()) };
    // SAFETY: the function is handed out only where the processor has AVX2.
    let kernel: Kernel<W> = |state, workspace| unsafe { propagate::<W, COUNT>(state, workspace) };
    Vectors::Avx2.are_usable().then_some(kernel)
}

#[target_feature(enable = "avx2")]
fn propagate<W: Word, const COUNT: usize>(
    state: &mut State<W>,
    workspace: &mut Workspace<W>,
) -> Result<(), Contradiction> {
    propagate::propagate::<Registers<W, COUNT>>(state, workspace)
}

// SAFETY: both are 32 bytes of plain bits.
const BYTE_NUMBERS: __m256i = unsafe {
    std::mem::transmute([0x0706050403020100_u64, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1f1e1d1c1b1a1918])
};

#[derive(Clone, Copy)]
struct Registers<W, const COUNT: usize>([__m256i; COUNT], PhantomData<W>);

/// Compiles `job` for AVX2 on its own, before it is inlined: inlining the bare instructions takes minutes. It is an
/// `Fn` because an `FnOnce` is called through a shim that lacks the feature.
#[inline]
#[target_feature(enable = "avx2")]
fn with_avx2<T>(job: impl Fn() -> T) -> T {
    job()
}

/// Wider lines spill out of the registers anyway, and inlining them takes minutes to compile.
#[inline(never)]
#[target_feature(enable = "avx2")]
fn with_avx2_out_of_line<T>(job: impl Fn() -> T) -> T {
    job()
}

macro_rules! avx2 {
    ($body:expr) => {
        // SAFETY: these instructions touch no memory, and a `Registers` exists only where AVX2 does.
        unsafe {
            (if COUNT <= 2 { with_avx2 } else { with_avx2_out_of_line })(
                #[inline(always)]
                || $body,
            )
        }
    };
}

/// Builds each register from its number.
macro_rules! each {
    ($i:pat => $register:expr) => {
        avx2!({
            let mut registers = [_mm256_setzero_si256(); COUNT];
            for ($i, register) in registers.iter_mut().enumerate() {
                *register = $register;
            }
            Registers::<W, COUNT>(registers, PhantomData)
        })
    };
}

/// Calls the instruction for 16, 32 or 64-bit words.
macro_rules! by_width {
    ($narrow:path, $middle:path, $wide:path; $($argument:expr),*) => {
        match W::BITS {
            16 => $narrow($($argument),*),
            32 => $middle($($argument),*),
            _ => $wide($($argument),*),
        }
    };
}

macro_rules! operators {
    ($($operator:ty, $method:ident($a:ident $(, $b:ident: $other:ty)?), $i:ident => $register:expr;)*) => {$(
        impl<W: Word, const COUNT: usize> $operator for Registers<W, COUNT> {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $b: $other)?) -> Self {
                let $a = &self.0;
                each!($i => $register)
            }
        }
    )*};
}
operators! {
    BitAnd, bitand(a, b: Self), i => _mm256_and_si256(a[i], b.0[i]);
    BitOr, bitor(a, b: Self), i => _mm256_or_si256(a[i], b.0[i]);
    BitXor, bitxor(a, b: Self), i => _mm256_xor_si256(a[i], b.0[i]);
    Not, not(a), i => _mm256_xor_si256(a[i], _mm256_set1_epi8(-1));
    Add, add(a, b: Self), i => by_width!(_mm256_add_epi16, _mm256_add_epi32, _mm256_add_epi64; a[i], b.0[i]);
    Sub, sub(a, b: Self), i => by_width!(_mm256_sub_epi16, _mm256_sub_epi32, _mm256_sub_epi64; a[i], b.0[i]);
    Shl<usize>, shl(a, by: usize), i =>
        by_width!(_mm256_sll_epi16, _mm256_sll_epi32, _mm256_sll_epi64; a[i], _mm_cvtsi32_si128(by as i32));
    Shr<usize>, shr(a, by: usize), i =>
        by_width!(_mm256_srl_epi16, _mm256_srl_epi32, _mm256_srl_epi64; a[i], _mm_cvtsi32_si128(by as i32));
}

impl<W: Word, const COUNT: usize> Vector for Registers<W, COUNT> {
    type Word = W;

    #[inline(always)]
    fn load(lines: &Lines<W>) -> Self {
        // SAFETY: both are plain bits, and `kernel` asserts that they are the same size.
        unsafe { std::mem::transmute_copy(lines) }
    }

    #[inline(always)]
    fn store(self) -> Lines<W> {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute_copy(&self.0) }
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        each!(_ => by_width!(_mm256_set1_epi16, _mm256_set1_epi32, _mm256_set1_epi64x; word as _))
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!({
            let mut all = _mm256_setzero_si256();
            for &register in &self.0 {
                all = _mm256_or_si256(all, register);
            }
            _mm256_testz_si256(all, all) == 0
        })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        each!(i => {
            let ones_in = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones_in, _mm256_and_si256(self.0[i], nibble));
            let high = _mm256_shuffle_epi8(ones_in, _mm256_and_si256(_mm256_srli_epi16::<4>(self.0[i]), nibble));
            let bytes = _mm256_add_epi8(low, high);
            match W::BITS {
                16 => _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)),
                32 => _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(1)),
                _ => _mm256_sad_epu8(bytes, _mm256_setzero_si256()),
            }
        })
    }

    #[inline(always)]
    fn sum(self) -> usize {
        avx2!({
            let mut sums = _mm256_setzero_si256();
            for &register in &self.0 {
                sums = _mm256_add_epi64(sums, _mm256_sad_epu8(register, _mm256_setzero_si256()));
            }
            let halves = _mm_add_epi64(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            _mm_cvtsi128_si64(_mm_add_epi64(halves, _mm_unpackhi_epi64(halves, halves))) as usize
        })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        each!(i => by_width!(_mm256_cmpeq_epi16, _mm256_cmpeq_epi32, _mm256_cmpeq_epi64; self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        each!(i => by_width!(_mm256_cmpgt_epi16, _mm256_cmpgt_epi32, _mm256_cmpgt_epi64; self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        each!(i => _mm256_max_epi16(self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn previous(self) -> Self {
        each!(i => {
            let before = if i > 0 { self.0[i - 1] } else { _mm256_setzero_si256() };
            let straddle = _mm256_permute2x128_si256::<0x21>(before, self.0[i]);
            by_width!(_mm256_alignr_epi8::<14>, _mm256_alignr_epi8::<12>, _mm256_alignr_epi8::<8>; self.0[i], straddle)
        })
    }

    #[inline(always)]
    fn next(self) -> Self {
        each!(i => {
            let after = if i + 1 < COUNT { self.0[i + 1] } else { _mm256_setzero_si256() };
            let straddle = _mm256_permute2x128_si256::<0x21>(self.0[i], after);
            by_width!(_mm256_alignr_epi8::<2>, _mm256_alignr_epi8::<4>, _mm256_alignr_epi8::<8>; straddle, self.0[i])
        })
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        let axes_swapped = each!(i => self.0[i ^ (COUNT / 2)]);
        axes_swapped
            .swap_blocks::<1>()
            .swap_blocks::<2>()
            .swap_blocks::<4>()
            .swap_blocks::<8>()
            .swap_blocks::<16>()
            .swap_blocks::<32>()
    }
}

impl<W: Word, const COUNT: usize> Registers<W, COUNT> {
    /// One step of a transposition: swaps the off-diagonal squares of side `BLOCK`.
    #[inline(always)]
    fn swap_blocks<const BLOCK: usize>(self) -> Self {
        if BLOCK >= W::BITS {
            return self;
        }
        let bytes = BLOCK * W::BITS / 8;
        let partner = each!(i => match bytes {
            ..16 => _mm256_shuffle_epi8(self.0[i], _mm256_xor_si256(BYTE_NUMBERS, _mm256_set1_epi8(bytes as i8))),
            16 => _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0[i]),
            _ => self.0[i ^ (bytes / 32)],
        });
        let first_of_pair = each!(i => match bytes {
            ..32 => _mm256_cmpeq_epi8(_mm256_and_si256(BYTE_NUMBERS, _mm256_set1_epi8(bytes as i8)), _mm256_setzero_si256()),
            _ => _mm256_set1_epi8(if i & (bytes / 32) == 0 { -1 } else { 0 }),
        });
        let low = Self::splat(low_blocks(BLOCK));
        self & !(low ^ first_of_pair)
            | partner << BLOCK & (!low & first_of_pair)
            | partner >> BLOCK & (low & !first_of_pair)
    }
}

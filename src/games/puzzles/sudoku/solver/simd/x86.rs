//! Lanes in AVX-512 and AVX2 registers.
//!
//! The two vector types are private, and only [`search_avx512`] and [`search_avx2`] name them, after checking for the
//! features. So wherever one of their methods runs, its instructions exist.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::lanes::Lanes;
use super::search::Search;
use crate::platform::vectors::Vectors;
use crate::search::Stop;

pub(super) fn search_avx512(search: Search) -> Result<(), Stop> {
    #[target_feature(enable = "avx512bw,avx512bitalg,bmi1,popcnt")]
    fn run(search: Search) -> Result<(), Stop> {
        search.run::<Avx512>()
    }
    assert!(Vectors::Avx512.are_usable());
    // SAFETY: the processor has the features, as just checked.
    unsafe { run(search) }
}

pub(super) fn search_avx2(search: Search) -> Result<(), Stop> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run(search: Search) -> Result<(), Stop> {
        search.run::<Avx2>()
    }
    assert!(Vectors::Avx2.are_usable());
    // SAFETY: the processor has the features, as just checked.
    unsafe { run(search) }
}

/// Defines methods whose bodies are vector instructions.
macro_rules! instructions {
    ($(fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) $(-> $result)? {
            // SAFETY: the instructions exist (see the top of the file), and the only pointers are to slices that
            // were just cut to a vector's length, read or written unaligned.
            unsafe { $body }
        }
    )*};
}

macro_rules! operators {
    ($vector:ident: $($operator:ident $method:ident $instruction:ident,)*) => {
        $(impl $operator for $vector {
            type Output = Self;

            instructions! { fn $method(self, other: Self) -> Self { Self($instruction(self.0, other.0)) } }
        })*

        impl Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u16::MAX)
            }
        }
    };
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators! { Avx512:
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512,
    Add add _mm512_add_epi16,
    Sub sub _mm512_sub_epi16,
}

impl Lanes for Avx512 {
    const WIDTH: usize = 32;

    instructions! {
        fn splat(value: u16) -> Self { Self(_mm512_set1_epi16(value.cast_signed())) }
        fn load(values: &[u16]) -> Self { Self(_mm512_loadu_si512(values[..32].as_ptr().cast())) }
        fn store(self, values: &mut [u16]) { _mm512_storeu_si512(values[..32].as_mut_ptr().cast(), self.0) }
        fn equals(self, other: Self) -> Self { Self(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu16(self.0, other.0)) }
        fn shifted_left(self, bits: u16) -> Self { Self(_mm512_sllv_epi16(self.0, Self::splat(bits).0)) }
        fn count(self) -> Self { Self(_mm512_popcnt_epi16(self.0)) }
        fn permute(self, sources: Self) -> Self { Self(_mm512_permutexvar_epi16(sources.0, self.0)) }
        fn bits(self) -> u32 { _mm512_movepi16_mask(self.0) }
        fn select(self, yes: Self, no: Self) -> Self { Self(_mm512_mask_blend_epi16(self.bits(), no.0, yes.0)) }
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operators! { Avx2:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi16,
    Sub sub _mm256_sub_epi16,
}

impl Lanes for Avx2 {
    const WIDTH: usize = 16;

    instructions! {
        fn splat(value: u16) -> Self { Self(_mm256_set1_epi16(value.cast_signed())) }
        fn load(values: &[u16]) -> Self { Self(_mm256_loadu_si256(values[..16].as_ptr().cast())) }
        fn store(self, values: &mut [u16]) { _mm256_storeu_si256(values[..16].as_mut_ptr().cast(), self.0) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn shifted_left(self, bits: u16) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits.into()))) }

        fn count(self) -> Self {
            // Two table look-ups count the low eight bits, and a shift brings down the ninth.
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = self & Self::splat(15);
            let middle = Self(_mm256_srli_epi16::<4>(self.0)) & Self::splat(15);
            let ninth = Self(_mm256_srli_epi16::<8>(self.0));
            Self(_mm256_shuffle_epi8(table, low.0)) + Self(_mm256_shuffle_epi8(table, middle.0)) + ninth
        }

        fn permute(self, sources: Self) -> Self {
            // A byte shuffle stays within a half of the register, so shuffle each half and pick.
            let bytes = Self(_mm256_mullo_epi16(sources.0, Self::splat(0x0202).0)) + Self::splat(0x0100);
            let low = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0x44>(self.0), bytes.0);
            let high = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0xee>(self.0), bytes.0);
            (sources & Self::splat(8)).is(0).select(Self(low), Self(high))
        }

        fn bits(self) -> u32 {
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_movemask_epi8(bytes).cast_unsigned()
        }
    }
}

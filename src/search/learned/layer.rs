//! A linear layer in 16-bit fixed point, which gives the same result on every processor.

use wide::{i16x8, i32x4};

/// The outputs of every layer.
pub const WIDTH: usize = 32;
/// An activation of 1.
pub const ONE: i16 = 128;
/// Weights have this many bits after the point.
pub const WEIGHT_BITS: i32 = 11;

pub type Units = [i16; WIDTH];
type Sums = [i32; WIDTH];

/// For each output in turn, the weights of two neighbouring inputs: one instruction multiplies and adds such pairs.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct PairWeights([i16; 2 * WIDTH]);

pub struct Layer {
    pairs: Vec<PairWeights>,
    /// With half a step added, so that the shift at the end rounds to the nearest.
    bias: Sums,
}

impl Layer {
    /// Reads the weights of an even number of `inputs`, and then the biases.
    pub fn read(numbers: &mut impl Iterator<Item = i16>, inputs: usize) -> Self {
        let mut next = || numbers.next().expect("a network's file holds all its layers");
        let pairs = (0..inputs / 2).map(|_| PairWeights(std::array::from_fn(|_| next()))).collect();
        Self { pairs, bias: std::array::from_fn(|_| i32::from(next()) * i32::from(ONE) + (1 << (WEIGHT_BITS - 1))) }
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &[i16]) -> Units {
        debug_assert_eq!(inputs.len(), 2 * self.pairs.len());
        #[cfg(target_arch = "x86_64")]
        if crate::platform::vectors::Vectors::Avx2.are_usable() {
            // SAFETY: the processor has just been seen to have AVX2.
            return unsafe { self.apply_with_avx2(inputs) };
        }
        self.apply_portably(inputs)
    }

    /// `wide` gives SSE2, NEON or WebAssembly's vectors, whichever the target always has.
    fn apply_portably(&self, inputs: &[i16]) -> Units {
        let mut sums: [i32x4; WIDTH / 4] = std::array::from_fn(|part| i32x4::from_array(self.bias.as_chunks().0[part]));
        for (&[one, other], weights) in inputs.as_chunks().0.iter().zip(&self.pairs) {
            let pair = i16x8::from_array([one, other, one, other, one, other, one, other]);
            for (sum, &weights) in sums.iter_mut().zip(weights.0.as_chunks().0) {
                *sum += pair.dot(i16x8::from_array(weights));
            }
        }
        let sums = sums.map(|sum| (sum >> WEIGHT_BITS).to_array());
        std::array::from_fn(|unit| sums[unit / 4][unit % 4].clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn apply_with_avx2(&self, inputs: &[i16]) -> Units {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        // SAFETY: here and below, both types are plain integers of the same total size.
        let mut sums = unsafe { transmute::<Sums, [__m256i; 4]>(self.bias) };
        for (&pair, weights) in inputs.as_chunks().0.iter().zip(&self.pairs) {
            // SAFETY: as above.
            let (pair, weights) =
                unsafe { (transmute::<[i16; 2], i32>(pair), transmute::<PairWeights, [__m256i; 4]>(*weights)) };
            for part in 0..4 {
                sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[part]));
            }
        }
        // Packing works within each half of a register, so the middle quarters change places after it.
        let pack = |low, high| {
            let [low, high] = [_mm256_srai_epi32::<WEIGHT_BITS>(low), _mm256_srai_epi32::<WEIGHT_BITS>(high)];
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
        };
        // SAFETY: as above.
        unsafe { transmute::<[__m256i; 2], Units>([pack(sums[0], sums[1]), pack(sums[2], sums[3])]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    #[test]
    fn both_kernels_give_the_rounded_product() {
        let mut random = Rng::with_seed(0);
        let numbers: Vec<i16> = (0..7 * WIDTH).map(|_| random.i16(-9_000..9_000)).collect();
        let layer = Layer::read(&mut numbers.iter().copied(), 6);
        for _ in 0..100 {
            let inputs: [i16; 6] = std::array::from_fn(|_| random.i16(-9_000..9_000));
            let expected: Units = std::array::from_fn(|unit| {
                let weight = |input: usize| f64::from(numbers[input / 2 * 2 * WIDTH + 2 * unit + input % 2]);
                let sum: f64 = (0..6).map(|input| weight(input) * f64::from(inputs[input])).sum();
                ((sum + f64::from(numbers[6 * WIDTH + unit]) * f64::from(ONE)) / 2048.0 + 0.5).floor() as i16
            });
            assert_eq!([layer.apply(&inputs), layer.apply_portably(&inputs)], [expected; 2]);
        }
    }
}

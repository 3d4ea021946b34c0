//! Which of the processor's vector instructions the solvers use.

use std::sync::LazyLock;

/// A set of instructions, which includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vectors {
    Portable,
    /// AVX2, with BMI1, BMI2, LZCNT and POPCNT.
    Avx2,
    /// AVX-512 as on Ice Lake and Zen 4: F, BW, DQ, VL, VBMI2, BITALG and VPOPCNTDQ.
    Avx512,
}

impl Vectors {
    /// Whether the processor has these instructions, and `LUDUS_VECTORS` does not name narrower ones.
    #[inline]
    pub fn are_usable(self) -> bool {
        static WIDEST: LazyLock<Vectors> =
            LazyLock::new(|| Vectors::detected().at_most(&std::env::var("LUDUS_VECTORS").unwrap_or_default()));
        self <= *WIDEST
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    fn at_most(self, name: &str) -> Self {
        let named = [Self::Portable, Self::Avx2, Self::Avx512].into_iter().find(|vectors| vectors.name() == name);
        named.map_or(self, |named| named.min(self))
    }

    fn detected() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            macro_rules! has {
                ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
            }
            if has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt") {
                let has_avx512 = has!("avx512f", "avx512bw", "avx512dq", "avx512vl")
                    && has!("avx512vbmi2", "avx512bitalg", "avx512vpopcntdq");
                return if has_avx512 { Self::Avx512 } else { Self::Avx2 };
            }
        }
        Self::Portable
    }
}

/// Runs `kernel` with AVX2 and the bit-counting instructions, where they are usable. Only what is inlined into it
/// gains, so it and all that it calls should be `#[inline(always)]`.
#[inline(always)]
pub fn with_vectors<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }

        if Vectors::Avx2.are_usable() {
            // SAFETY: the processor has just been seen to have each of the features.
            return unsafe { with_features(kernel) };
        }
    }
    kernel()
}

#[cfg(test)]
mod tests {
    use super::Vectors::*;

    #[test]
    fn a_name_can_narrow_the_vectors_but_never_widen_them() {
        assert_eq!(["portable", "avx2", "", "sse"].map(|name| Avx512.at_most(name)), [Portable, Avx2, Avx512, Avx512]);
        assert_eq!([Portable, Avx2].map(|detected| detected.at_most("avx512")), [Portable, Avx2]);
    }
}

//! Running a kernel with the processor's vector and bit-counting instructions, where it has them.

/// Only what is inlined into `kernel` gains, so it and all that it calls should be `#[inline(always)]`.
#[inline(always)]
pub fn tuned<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use crate::platform::vectors::Vectors;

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

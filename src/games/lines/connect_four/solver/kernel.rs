//! The search, compiled for each set of vector instructions and chosen at run time.

use super::format::Format;
use super::node::Node;
use super::search::{Found, Search};

type Entry<F> = unsafe fn(&mut Search<F>, &Node<<F as Format>::Cells>, i32) -> Found;

/// A build of [`Search::visit`] that this processor can run. All builds search the very same nodes.
#[derive(Clone, Copy)]
pub struct Kernel<F: Format>(Entry<F>);

impl<F: Format> Kernel<F> {
    /// The fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let special = x86::available::<F>();
        #[cfg(not(target_arch = "x86_64"))]
        let special = [None::<Entry<F>>; 0];
        special.into_iter().flatten().chain([portable::<F> as Entry<F>]).map(Self)
    }

    #[inline(always)]
    pub fn visit(self, search: &mut Search<F>, node: &Node<F::Cells>, target: i32) -> Found {
        // SAFETY: only `available` makes a kernel, and only of instructions that the processor has.
        unsafe { self.0(search, node, target) }
    }
}

fn portable<F: Format>(search: &mut Search<F>, node: &Node<F::Cells>, target: i32) -> Found {
    search.visit(node, target)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Entry, Format, Found, Node, Search};
    use crate::platform::vectors::Vectors;

    pub fn available<F: Format>() -> [Option<Entry<F>>; 2] {
        let (has_avx2, has_avx512) = (Vectors::Avx2.are_usable(), Vectors::Avx512.are_usable());
        [if F::VECTOR && has_avx512 { Some(avx512::<F>) } else { None }, has_avx2.then_some(avx2::<F>)]
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn avx2<F: Format>(search: &mut Search<F>, node: &Node<F::Cells>, target: i32) -> Found {
        search.visit(node, target)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512dq,avx512vl,avx512vpopcntdq")]
    fn avx512<F: Format>(search: &mut Search<F>, node: &Node<F::Cells>, target: i32) -> Found {
        search.visit(node, target)
    }
}

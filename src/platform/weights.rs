//! The files in `weights/`, which the trainer makes and the program carries.

use std::borrow::Cow;

/// The bytes of a file in `weights/`.
macro_rules! weights {
    ($name:literal) => {
        $crate::platform::weights::read($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $name)))
    };
}
pub(crate) use weights;

/// A build for training prefers the file in the folder `LUDUS_WEIGHTS`, so that each round needs no new build.
pub fn read(name: &str, built_in: &'static [u8]) -> Cow<'static, [u8]> {
    let folder = cfg!(feature = "training").then(|| std::env::var_os("LUDUS_WEIGHTS")).flatten();
    let newer = folder.and_then(|folder| std::fs::read(std::path::Path::new(&folder).join(name)).ok());
    newer.map_or(Cow::Borrowed(built_in), Cow::Owned)
}

/// A file's numbers, which are little-endian.
pub fn numbers(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

//! Training samples, as `training/samples.py` reads them. A sample is a fixed number of arrays, and an array is
//! NumPy's letter for its type, a 32-bit length, and the little-endian numbers.

/// The samples so far, as bytes.
#[derive(Default)]
pub struct Samples(pub Vec<u8>);

pub trait Element: Copy {
    const LETTER: u8;

    fn bytes(self) -> impl IntoIterator<Item = u8>;
}

macro_rules! element {
    ($($type:ty: $letter:literal),*) => {$(
        impl Element for $type {
            const LETTER: u8 = $letter;

            fn bytes(self) -> impl IntoIterator<Item = u8> {
                self.to_le_bytes()
            }
        }
    )*};
}

element!(i8: b'b', i16: b'h', f32: b'f');

impl Samples {
    pub fn array<T: Element>(&mut self, numbers: impl IntoIterator<Item = T>) -> &mut Self {
        let numbers: Vec<T> = numbers.into_iter().collect();
        self.0.push(T::LETTER);
        self.0.extend((numbers.len() as u32).to_le_bytes());
        self.0.extend(numbers.into_iter().flat_map(T::bytes));
        self
    }
}

//! Illustrations as words, so that those of a long sheet can wait on the disk.

use super::Illustration;
use crate::scene::{Colour, Figure, Paint, Point, at};
use crate::search::{Reader, Storable, storable};

impl Illustration {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut words = Vec::new();
        self.title.write(&mut words);
        self.caption.write(&mut words);
        self.picture.figures.write(&mut words);
        words.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    /// All that a file shows of it: the spots that marks and numbers go on are not kept.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let words: Vec<u64> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let mut reader = Reader::new(&words);
        let mut illustration = Self { title: reader.read()?, caption: reader.read()?, ..Self::default() };
        illustration.picture.figures = reader.read()?;
        Some(illustration)
    }
}

impl Storable for Figure {
    fn write(&self, words: &mut Vec<u64>) {
        match self {
            Self::Path { points, closed, paint } => {
                (u64::from(*closed), *paint).write(words);
                points.write(words);
            }
            Self::Disc { centre, radius, paint } => (DISC, (*centre, (*radius, *paint))).write(words),
            Self::Label { centre, text, size, colour } => {
                (LABEL, (*centre, (*size, *colour))).write(words);
                text.write(words);
            }
        }
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(match reader.read()? {
            DISC => Self::Disc { centre: reader.read()?, radius: reader.read()?, paint: reader.read()? },
            LABEL => Self::Label {
                centre: reader.read()?,
                size: reader.read()?,
                colour: reader.read()?,
                text: reader.read()?,
            },
            closed => Self::Path { closed: closed == 1, paint: reader.read()?, points: reader.read()? },
        })
    }
}

/// A figure's first word. That of a path is 0 or 1, for whether it is closed.
const DISC: u64 = 2;
const LABEL: u64 = 3;

storable!(Paint { fill, stroke });

impl Storable for Point {
    fn write(&self, words: &mut Vec<u64>) {
        words.push(u64::from(self.x.to_bits()) << 32 | u64::from(self.y.to_bits()));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.read().map(|word: u64| at(f32::from_bits((word >> 32) as u32), f32::from_bits(word as u32)))
    }
}

impl Storable for Colour {
    fn write(&self, words: &mut Vec<u64>) {
        let [red, green, blue] = self.0;
        u32::from_le_bytes([red, green, blue, 0]).write(words);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.read().map(u32::to_le_bytes).map(|[red, green, blue, _]| Self([red, green, blue]))
    }
}

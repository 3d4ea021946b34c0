//! A PDF file written an object at a time, where `pdf_writer::Pdf` would hold all of it in memory.

use std::io::{self, Write};

use pdf_writer::{Chunk, Ref};

const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";

pub struct Objects<'a> {
    out: &'a mut dyn Write,
    length: u64,
    /// Where each object starts, from number 1.
    starts: Vec<u64>,
}

impl<'a> Objects<'a> {
    pub fn new(out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self { out, length: HEADER.len() as u64, starts: Vec::new() })
    }

    /// Numbers `N` new objects, each of which must be written before the end.
    pub fn reserve<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| {
            self.starts.push(0);
            Ref::new(self.starts.len() as i32)
        })
    }

    /// Writes the one object that `fill` makes.
    pub fn write(&mut self, fill: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        fill(&mut chunk);
        let object = chunk.refs().next().expect("an object was made");
        self.starts[object.get() as usize - 1] = self.length;
        self.length += chunk.len() as u64;
        self.out.write_all(chunk.as_bytes())
    }

    /// Writes the cross-reference table and the trailer.
    pub fn finish(self, catalog: Ref) -> io::Result<()> {
        let (size, root, table) = (self.starts.len() + 1, catalog.get(), self.length);
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        self.starts.iter().try_for_each(|start| write!(self.out, "{start:010} 00000 n\r\n"))?;
        write!(self.out, "trailer\n<<\n  /Size {size}\n  /Root {root} 0 R\n>>\nstartxref\n{table}\n%%EOF")
    }
}

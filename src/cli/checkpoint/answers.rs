//! When a stored answer is the one that is asked for.
//!
//! A frame has its position on one line and a name for the rest, which hold from one release to the next. Those can
//! take longer to make than an easy answer does, so such an answer has only a digest of what was typed.

use super::frames::Frame;
use crate::cli::reply::Turn;
use crate::cli::session::{Format, Session};
use crate::cli::stored::{self, Basis};
use crate::notation::Keys;
use crate::position::{Entry, Position};
use crate::rules::{StableHash, StableHasher, fingerprint};

/// What a run asks of each position.
pub struct Question {
    /// The command, and the options that change an answer.
    words: String,
    /// Of those, the known results and the release, since another may read the same keys otherwise.
    digest: u128,
    uses_stored_results: bool,
}

impl Question {
    pub fn new(session: &Session, request: &str, uses_stored_results: bool) -> Self {
        let words = format!("{request}\n{}", session.manner());
        let digest = fingerprint(&(&words, session.known.digest, env!("CARGO_PKG_VERSION")));
        Self { words, digest, uses_stored_results }
    }

    pub fn digest_of_keys(&self, turn: &Turn, entry: &Entry, keys: &Keys) -> Digest {
        let origin = &turn.origin;
        Digest::of(&(self.digest, (&*origin.file, origin.first_line.number), (entry.name, Typed(keys))))
    }

    pub fn digest_of_list(&self, entry: &Entry, text: &[u8]) -> Digest {
        Digest::of(&(self.digest, entry.name, text))
    }

    /// All that an answer's text depends on, besides the position.
    pub fn name(&self, turn: &Turn, position: &Position) -> String {
        let name = self.name_without_known(turn, position);
        if turn.session.options.known.is_empty() {
            name
        } else if matches!(self.basis(turn, position), Some(Basis::Known)) {
            format!("{name}\nknown {:032x}", turn.session.known.digest)
        } else {
            name + "\nnothing known"
        }
    }

    fn name_without_known(&self, turn: &Turn, position: &Position) -> String {
        let remarks: Vec<String> =
            position.remarks.iter().map(|field| format!("{}: {}", field.name, field.text())).collect();
        format!("{}\n{}\n{}", self.words, turn.source(), remarks.join("\n"))
    }

    pub fn is_named_in(&self, frame: &Frame, output: &[u8], turn: &Turn, position: &Position) -> bool {
        // The first release did not name what was known, so only the output can tell that none of it was used.
        let is_own_proof = || turn.session.format != Format::Brief && !stored::is_credited(turn.session, output);
        frame.position == position.one_line()
            && (frame.name == self.name(turn, position)
                || frame.name == self.name_without_known(turn, position) && is_own_proof())
    }

    /// Says of an answer that is given again what was said beside it the first time.
    pub fn credit_again(&self, turn: &Turn, position: &Position) {
        stored::credit_again(turn.session, || self.basis(turn, position));
    }

    fn basis(&self, turn: &Turn, position: &Position) -> Option<Basis> {
        self.uses_stored_results.then(|| stored::basis(turn.session, position, &turn.budget))?
    }
}

/// In hexadecimal digits, which no position on one line is.
pub struct Digest([u8; 32]);

impl Digest {
    fn of(value: &impl StableHash) -> Self {
        let bits = fingerprint(value);
        Self(std::array::from_fn(|place| b"0123456789abcdef"[(bits >> (4 * place)) as usize % 16]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("digits are text")
    }
}

/// Keys by all that a game can read of them.
struct Typed<'a>(&'a Keys);

impl StableHash for Typed<'_> {
    fn feed(&self, hasher: &mut StableHasher) {
        for field in &self.0.fields {
            (&*field.name, field.parts.len()).feed(hasher);
            field.parts.iter().for_each(|piece| piece.word().text.feed(hasher));
        }
    }
}

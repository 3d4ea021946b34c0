//! Reads a `regions:` string.

use super::super::drawing::{BARE, Boundary, Drawing, Region, Spot};
use super::super::land::{MOST_LIVES, MOST_SPOTS};
use super::super::messages;
use super::{INNER_LETTERS, OUTER_LETTERS};
use crate::notation::{ParseError, Word};

pub fn read(text: Word) -> Result<Drawing, ParseError> {
    let mut reader = Reader::default();
    let mut rest = text;
    let mut before = None;
    while let Some((symbol, word)) = next_symbol(&mut rest)? {
        reader.take(symbol, word, before)?;
        before = Some((symbol, word));
    }
    match before {
        Some((Symbol::End, _)) => Ok(reader.drawing),
        last => reader.take(Symbol::End, last.map_or(text, |(_, word)| word), before).map(|()| reader.drawing),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Bare(usize),
    /// With its lives.
    Digit(u8),
    Inner(usize),
    Outer(usize),
    Dot,
    Bar,
    Plus,
    /// Glop 1 ends every boundary with `.`, every region with `}` and every land with `]`.
    Brace,
    Bracket,
    End,
}

/// Cuts a symbol off the front of `rest`.
fn next_symbol<'a>(rest: &mut Word<'a>) -> Result<Option<(Symbol, Word<'a>)>, ParseError> {
    let Some((first, word)) = rest.chars().next() else { return Ok(None) };
    let digits_from =
        |start: usize| rest.slice(start..start + rest.text[start..].bytes().take_while(u8::is_ascii_digit).count());
    let escaped = || {
        let digits = rest.text[1..]
            .starts_with('(')
            .then(|| digits_from(2))
            .filter(|digits| !digits.text.is_empty() && rest.text[2 + digits.text.len()..].starts_with(')'));
        let digits = digits.ok_or_else(|| word.error(messages::escape_needs_number(first)))?;
        Ok::<_, ParseError>((digits.number(1..=MOST_SPOTS)? - 1, digits.text.len() + 3))
    };
    let (symbol, length) = match first {
        '0' if rest.text.starts_with("0*") => match digits_from(2) {
            digits if digits.text.is_empty() => return Err(rest.slice(0..2).error(messages::count_missing())),
            digits => (Symbol::Bare(digits.number(1..=MOST_LIVES / usize::from(BARE))?), digits.text.len() + 2),
        },
        '0' => (Symbol::Bare(1), 1),
        '1' => (Symbol::Digit(2), 1),
        '2' => (Symbol::Digit(1), 1),
        '.' => (Symbol::Dot, 1),
        '|' => (Symbol::Bar, 1),
        '+' => (Symbol::Plus, 1),
        '}' => (Symbol::Brace, 1),
        ']' => (Symbol::Bracket, 1),
        '!' => (Symbol::End, 1),
        _ if first == INNER_LETTERS.escape => escaped().map(|(index, length)| (Symbol::Inner(index), length))?,
        _ if first == OUTER_LETTERS.escape => escaped().map(|(index, length)| (Symbol::Outer(index), length))?,
        _ => {
            let letter =
                INNER_LETTERS.index_of(first).map(Symbol::Inner).or(OUTER_LETTERS.index_of(first).map(Symbol::Outer));
            (letter.ok_or_else(|| word.error(messages::stray_in_regions(&word.quoted())))?, 1)
        }
    };
    let word = rest.slice(0..length);
    *rest = rest.slice(length..rest.text.len());
    Ok(Some((symbol, word)))
}

/// A letter in use.
struct Letter<'a> {
    index: usize,
    spot: Spot,
    /// Where it first stood.
    word: Word<'a>,
    region: usize,
    has_twin: bool,
}

#[derive(Default)]
struct Reader<'a> {
    drawing: Drawing,
    region: Region,
    boundary: Boundary,
    inner: Vec<Letter<'a>>,
    outer: Vec<Letter<'a>>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, symbol: Symbol, word: Word<'a>, before: Option<(Symbol, Word)>) -> Result<(), ParseError> {
        check_order(before, symbol, word)?;
        match symbol {
            Symbol::Bare(count) => {
                for _ in 0..count {
                    let spot = self.new_spot(BARE, word)?;
                    self.region.push(vec![spot]);
                }
            }
            Symbol::Digit(lives) => {
                let spot = self.new_spot(lives, word)?;
                self.boundary.push(spot);
            }
            Symbol::Inner(index) => self.inner_letter(index, word)?,
            Symbol::Outer(index) => self.outer_letter(index, word)?,
            Symbol::Dot => self.end_boundary()?,
            Symbol::Bar | Symbol::Brace => self.end_region()?,
            Symbol::Plus | Symbol::Bracket | Symbol::End => self.end_land()?,
        }
        Ok(())
    }

    fn new_spot(&mut self, lives: u8, word: Word) -> Result<Spot, ParseError> {
        let spot = self.drawing.next_spot();
        self.drawing.lives.push(lives);
        let lives: usize = self.drawing.lives.iter().copied().map(usize::from).sum();
        let fits = lives <= MOST_LIVES && self.drawing.lives.len() <= MOST_SPOTS;
        if fits { Ok(spot) } else { Err(word.error(messages::past_the_limit(MOST_SPOTS, MOST_LIVES))) }
    }

    fn new_letter(&mut self, index: usize, word: Word<'a>) -> Result<Letter<'a>, ParseError> {
        let spot = self.new_spot(1, word)?;
        self.boundary.push(spot);
        Ok(Letter { index, spot, word, region: self.drawing.regions.len(), has_twin: false })
    }

    fn inner_letter(&mut self, index: usize, word: Word<'a>) -> Result<(), ParseError> {
        let Some(first) = self.inner.iter().position(|letter| letter.index == index) else {
            return self.new_letter(index, word).map(|letter| self.inner.push(letter));
        };
        self.boundary.push(self.inner[first].meet_twin(word)?);
        match self.inner[first + 1..].iter().find(|letter| !letter.has_twin) {
            Some(between) => Err(word.error(messages::letters_cross(&word.quoted(), &between.word.quoted()))),
            None => Ok(()),
        }
    }

    fn outer_letter(&mut self, index: usize, word: Word<'a>) -> Result<(), ParseError> {
        let Some(first) = self.outer.iter_mut().find(|letter| letter.index == index) else {
            return self.new_letter(index, word).map(|letter| self.outer.push(letter));
        };
        self.boundary.push(first.meet_twin(word)?);
        let is_elsewhere = first.region != self.drawing.regions.len();
        if is_elsewhere { Ok(()) } else { Err(word.error(messages::capital_twice_in_region(&word.quoted()))) }
    }

    fn end_boundary(&mut self) -> Result<(), ParseError> {
        if let Some(lone) = self.inner.drain(..).find(|letter| !letter.has_twin) {
            return Err(lone.word.error(messages::no_twin_in_boundary(&lone.word.quoted())));
        }
        if !self.boundary.is_empty() {
            self.region.push(std::mem::take(&mut self.boundary));
        }
        Ok(())
    }

    fn end_region(&mut self) -> Result<(), ParseError> {
        self.end_boundary()?;
        if !self.region.is_empty() {
            self.drawing.regions.push(std::mem::take(&mut self.region));
        }
        Ok(())
    }

    fn end_land(&mut self) -> Result<(), ParseError> {
        self.end_region()?;
        match self.outer.drain(..).find(|letter| !letter.has_twin) {
            Some(lone) => Err(lone.word.error(messages::no_twin_in_land(&lone.word.quoted()))),
            None => Ok(()),
        }
    }
}

impl Letter<'_> {
    fn meet_twin(&mut self, word: Word) -> Result<Spot, ParseError> {
        match std::mem::replace(&mut self.has_twin, true) {
            true => Err(word.error(messages::letter_thrice(&word.quoted()))),
            false => Ok(self.spot),
        }
    }
}

/// Refuses a bare spot with company, a separator with nothing before it, and anything after the end.
fn check_order(before: Option<(Symbol, Word)>, symbol: Symbol, word: Word) -> Result<(), ParseError> {
    use Symbol::{Bar, Bare, Brace, Bracket, Digit, Dot, End, Inner, Outer, Plus};
    let not_alone = |bare: Word| bare.error(messages::bare_spot_not_alone());
    match (before, symbol) {
        (Some((End, _)), _) => Err(word.error(messages::text_after_end())),
        (Some((Bare(_), bare)), Bare(_) | Digit(_) | Inner(_) | Outer(_)) => Err(not_alone(bare)),
        (Some((Digit(_) | Inner(_) | Outer(_), _)), Bare(_)) => Err(not_alone(word)),
        (Some((Dot, _)), Brace) | (Some((Brace, _)), Bracket | End) | (Some((Bracket, _)) | None, End) => Ok(()),
        (None | Some((Dot | Bar | Plus | Brace | Bracket, _)), Dot | Bar | Plus | Brace | Bracket | End) => {
            Err(word.error(messages::empty_boundary(&word.quoted())))
        }
        _ => Ok(()),
    }
}

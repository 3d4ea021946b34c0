//! The keys of one position, and typed ways to read them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::names::{closest, means, player_named};
use super::{Fault, Line, Word, messages};
use crate::text::Text;
use crate::value::Player;

/// Keys and values as ludus writes them, in order.
pub type Settings = Vec<(&'static str, String)>;

/// Width and height.
type Size = (usize, usize);

/// Keys that may be given more than once.
const REPEATABLE: [&str; 3] = ["expect", "note", "cut"];

/// A [`Word`] that owns its line.
#[derive(Clone, Debug)]
pub struct Piece {
    line: Line,
    bytes: Range<usize>,
    translation: Option<Box<str>>,
}

impl Piece {
    /// Our notation for what another program wrote at `source`.
    pub fn translating(source: Word, text: impl Into<Box<str>>) -> Self {
        let (line, bytes) = source.place();
        Self { line: line.clone(), bytes, translation: Some(text.into()) }
    }

    pub fn word(&self) -> Word<'_> {
        let source = Word::within(&self.line, self.bytes.clone());
        self.translation.as_deref().map_or(source, |text| source.translated(text))
    }
}

impl From<Word<'_>> for Piece {
    fn from(word: Word) -> Self {
        let (line, bytes) = word.place();
        let translation = (!std::ptr::eq(word.text, &line.text[bytes.clone()])).then(|| word.text.into());
        Self { line: line.clone(), bytes, translation }
    }
}

/// One key, with its value on one or more lines.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: Cow<'static, str>,
    /// The key as it was written.
    pub label: Piece,
    pub pieces: Vec<Piece>,
}

impl Field {
    pub fn fault(&self, cause: Text) -> Fault {
        self.label.word().fault(cause)
    }

    /// The lines of the value that are not blank, untrimmed.
    pub fn rows(&self) -> impl Iterator<Item = Word<'_>> {
        self.pieces.iter().map(Piece::word).filter(|row| !row.text.trim().is_empty())
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.rows().flat_map(Word::words)
    }

    /// The value, which must fill just one line.
    pub fn value(&self) -> Result<Word<'_>, Fault> {
        let mut rows = self.rows().map(Word::trim);
        let value = rows.next().ok_or_else(|| self.fault(messages::value_missing(&self.name)))?;
        rows.next().map_or(Ok(value), |stray| Err(stray.fault(messages::stray_line(&self.name))))
    }

    /// The lines of the value, joined.
    pub fn text(&self) -> String {
        self.rows().map(|row| row.text.trim()).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, Default)]
pub struct Keys {
    pub fields: Vec<Field>,
    warnings: RefCell<Vec<Text>>,
}

impl Keys {
    /// For readers of other formats: adds a key whose value is `pieces`, of which the first stands as its label.
    /// With no pieces, it adds nothing.
    pub fn add(&mut self, name: &'static str, pieces: Vec<Piece>) {
        if let Some(label) = pieces.first().cloned() {
            self.fields.push(Field { name: name.into(), label, pieces });
        }
    }

    /// For readers of other formats: adds a key whose value is our notation for `source`.
    pub fn add_translated(&mut self, name: &'static str, source: Word, value: impl Into<Box<str>>) {
        self.add(name, vec![Piece::translating(source, value)]);
    }

    /// Puts the fields of `overrides` in the place of any of the same name.
    pub fn override_with(&mut self, overrides: &[Field]) {
        self.fields.retain(|field| overrides.iter().all(|other| other.name != field.name));
        self.fields.extend_from_slice(overrides);
    }

    pub fn get(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Field> {
        self.fields.iter().filter(move |field| field.name == name)
    }

    pub fn value(&self, name: &str) -> Result<Option<Word<'_>>, Fault> {
        self.get(name).map(Field::value).transpose()
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        allowed: RangeInclusive<T>,
    ) -> Result<Option<T>, Fault> {
        self.value(name)?.map(|word| word.number(allowed)).transpose()
    }

    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>, Fault> {
        self.value(name)?.map(|word| word.choice(options)).transpose()
    }

    /// `on` or `off`, or a word that means the same.
    pub fn switch(&self, name: &str) -> Result<Option<bool>, Fault> {
        self.choice(name, &[("on", true), ("off", false)])
    }

    /// `size: N` or `size: WxH`, between the least and the greatest.
    pub fn size(&self, least: Size, most: Size) -> Result<Option<Size>, Fault> {
        let Some(word) = self.value("size")? else { return Ok(None) };
        let sides: Vec<Option<usize>> =
            word.split(|c| "xX×".contains(c)).map(|side| side.text.trim().parse().ok()).collect();
        let (width, height) = match sides[..] {
            [Some(side)] => (side, side),
            [Some(width), Some(height)] => (width, height),
            _ => return Err(word.fault(messages::size_expected(&word.quoted(), &size_text(most)))),
        };
        check_size((width, height), least, most).map(Some).map_err(|cause| word.fault(cause))
    }

    /// The player that `to-move:` names.
    pub fn named_mover(&self, players: &[&str]) -> Result<Option<Player>, Fault> {
        let read = |word: Word| player_named(word.text, players).ok_or_else(|| word.fault(word.is_none_of(players)));
        self.value("to-move")?.map(read).transpose()
    }

    /// Who moves in a set-up whose counts say `by_counts`, or say nothing. `to-move:` overrules them, with a warning.
    pub fn mover(&self, players: &[&str], by_counts: Option<Player>) -> Result<Player, Fault> {
        let named = self.named_mover(players)?;
        if named.is_some() && named != by_counts {
            self.warn(messages::counts_unreachable());
        }
        named.or(by_counts).ok_or_else(|| messages::mover_unsettled().into())
    }

    /// Who moves in a set-up whose counts can say nothing of that.
    pub fn required_mover(&self, players: &[&str]) -> Result<Player, Fault> {
        self.named_mover(players)?.ok_or_else(|| messages::mover_unsettled().into())
    }

    /// Notes something odd but allowed, for `check` to report.
    pub fn warn(&self, warning: Text) {
        if !self.warnings.borrow().contains(&warning) {
            self.warnings.borrow_mut().push(warning);
        }
    }

    /// For a diagram that does not name its cells as we do: it gives the position, but not what a move means.
    pub fn check_no_cell_is_named(&self, moves_are_cells: bool) -> Result<(), Fault> {
        const WITHOUT_CELLS: [&str; 9] = ["game", "board", "size", "map", "id", "title", "note", "date", "players"];
        let is_cell = |word: &Word| {
            word.text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
        };
        let fields = self.fields.iter().filter(|field| !WITHOUT_CELLS.contains(&&*field.name));
        if let Some(word) = fields.flat_map(Field::words).find(is_cell) {
            return Err(word.fault(messages::cell_is_ambiguous(&word.quoted())));
        }
        if moves_are_cells {
            self.warn(messages::cells_renamed());
        }
        Ok(())
    }

    /// The same keys, with `moves` played before any others. They are our notation for the diagram in `field`.
    pub fn with_moves_first(&self, field: &Field, moves: String) -> Self {
        let first = Piece::translating(field.label.word(), moves);
        let later = self.get("moves").into_iter().flat_map(|field| field.pieces.iter().cloned());
        let mut keys = self.clone();
        keys.fields.retain(|field| field.name != "moves");
        keys.add("moves", [first].into_iter().chain(later).collect());
        keys
    }

    pub fn take_warnings(&self) -> Vec<Text> {
        self.warnings.take()
    }

    /// Gives a key with two meanings, such as `linhas:`, the one that is `known`.
    pub fn settle_names(&mut self, known: impl Iterator<Item = &'static str> + Clone) {
        for field in self.fields.iter_mut().filter(|field| !known.clone().any(|name| name == field.name)) {
            if let Some(name) = known.clone().find(|name| means(field.label.word().text, name)) {
                field.name = name.into();
            }
        }
    }

    /// Refuses a key that is not `known`, or that is given twice.
    pub fn check_names<'a>(&self, game: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<(), Fault> {
        for (index, field) in self.fields.iter().enumerate() {
            if !known.clone().any(|name| name == field.name) {
                let key = field.label.word().quoted();
                return Err(field.fault(match closest(&field.name, known.clone()) {
                    Some(meant) => messages::unknown_key_like(&key, meant),
                    None => messages::unknown_key(&key, game, &known.collect::<Vec<_>>().join(", ")),
                }));
            }
            if !REPEATABLE.contains(&&*field.name)
                && self.fields[..index].iter().any(|earlier| earlier.name == field.name)
            {
                return Err(field.fault(messages::key_repeated(&field.name)));
            }
        }
        Ok(())
    }
}

pub(super) fn check_size(size: Size, least: Size, most: Size) -> Result<Size, Text> {
    let in_full = |limit: Size| if most.0 == most.1 { size_text(limit) } else { format!("{}x{}", limit.0, limit.1) };
    let fits = (least.0..=most.0).contains(&size.0) && (least.1..=most.1).contains(&size.1);
    if fits { Ok(size) } else { Err(messages::size_past_limit(&size_text(size), &in_full(least), &in_full(most))) }
}

/// The size that the diagram in `field` shows, if it is within the limits and as any `size:` has `given` it.
pub fn agreed_size(field: &Field, drawn: Size, given: Option<Size>, least: Size, most: Size) -> Result<Size, Fault> {
    match given.filter(|&given| given != drawn) {
        Some(given) => Err(field.fault(messages::size_differs(&size_text(drawn), &size_text(given)))),
        None => check_size(drawn, least, most).map_err(|cause| field.fault(cause)),
    }
}

fn size_text((width, height): Size) -> String {
    if width == height { width.to_string() } else { format!("{width}x{height}") }
}

pub fn size_setting(size: Size) -> (&'static str, String) {
    ("size", size_text(size))
}

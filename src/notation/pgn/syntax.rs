//! A game's tags and the moves of its main line, without numbers, comments, variations and marks.

use crate::notation::cleanup::lone_cell;
use crate::notation::{Line, OwnedWord, ParseError, Word, fold, messages};

pub fn is_result(word: &str) -> bool {
    matches!(&*fold(word), "1-0" | "0-1" | "1/2-1/2" | "½-½" | "0.5-0.5" | "2-0" | "0-2" | "1-1" | "*")
}

/// The name and the value of the `[Name "value"]` that starts `text`, and what follows it.
pub fn tag(text: Word) -> Option<[Word; 3]> {
    let (name, rest) = lone_cell(text).text.strip_prefix('[')?.split_once(['"', '“'])?;
    let (end, _) = rest.match_indices(']').find(|&(at, _)| rest[..at].trim_end().ends_with(['"', '”']))?;
    let (name, value) = (name.trim(), rest[..end].trim_end().trim_end_matches(['"', '”']));
    let is_name = !name.is_empty() && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
    is_name.then(|| [name, value, &rest[end + 1..]].map(|part| text.part(part)))
}

#[derive(Default)]
pub struct Game {
    pub tags: Vec<(OwnedWord, OwnedWord)>,
    pub moves: Vec<OwnedWord>,
    /// The bracket that opened the comment or the variation that is being passed over.
    open: Option<OwnedWord>,
    variations: usize,
    in_comment: bool,
    past_tags: bool,
    has_result: bool,
    error: Option<ParseError>,
}

impl Game {
    pub fn ends_before(&self, line: &Line) -> bool {
        line.is_separator() || self.past_tags && !self.in_comment && tag(line.word()).is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.has_result && self.open.is_none()
    }

    /// What is wrong with the text, once it has all been read.
    pub fn error(&mut self) -> Option<ParseError> {
        self.error.take().or_else(|| Some(self.open.as_ref()?.word().error(messages::unmatched())))
    }

    pub fn read_line(&mut self, line: &Line) {
        let mut rest = line.word();
        while let Some([name, value, after]) = tag(rest).filter(|_| !self.in_comment) {
            self.tags.push((name.into(), value.into()));
            rest = after;
        }
        if !self.in_comment && rest.text.starts_with(['%', '#']) {
            return;
        }
        for part in rest.text.split_inclusive(['{', '}', '(', ')', ';']).map(|part| rest.part(part)) {
            let mark = part.text.chars().last().filter(|&mark| "{}();".contains(mark));
            let length = part.text.len() - usize::from(mark.is_some());
            if self.open.is_none() {
                part.slice(0..length).words().for_each(|word| self.read_word(word));
            }
            match (mark, self.in_comment) {
                (Some('}'), true) | (Some('{'), false) => self.in_comment ^= true,
                (None, _) | (_, true) => {}
                (Some(';'), _) => return,
                (Some('('), _) => self.variations += 1,
                (Some(')'), _) if self.variations > 0 => self.variations -= 1,
                _ => _ = self.error.get_or_insert_with(|| part.slice(length..length + 1).error(messages::unmatched())),
            }
            let bracket = self.open.take().unwrap_or_else(|| part.slice(length..part.text.len()).into());
            self.open = (self.in_comment || self.variations > 0).then_some(bracket);
        }
    }

    fn read_word(&mut self, word: Word) {
        let after_digits = word.text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let unnumbered = if after_digits.starts_with('.') { after_digits.trim_start_matches('.') } else { word.text };
        let name = unnumbered.trim_end_matches(['!', '?', '+', '#']);
        self.past_tags = true;
        if self.has_result {
            self.error.get_or_insert_with(|| word.error(messages::after_result(&word.quoted())));
        } else if is_result(word.text) {
            self.has_result = true;
        } else if self.moves.is_empty() && word.text.contains("..") {
            self.error.get_or_insert_with(|| word.error(messages::first_move_missing()));
        } else if !name.trim_matches('.').is_empty() && !name.starts_with('$') {
            self.moves.push(word.part(name).into());
        }
    }
}

//! The other names of ludus's words, and suggestions for misspelt ones.

use std::sync::LazyLock;

use super::fold;
use super::vocabulary::{KEYS, PLAYERS_SIGNS, WORDS};
use crate::text::Text;
use crate::value::Player;

/// Each other name, folded, and its word. They are sorted by name.
static MEANINGS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let words = KEYS.iter().chain(WORDS);
    let names = words.flat_map(|&(word, others)| others.split(' ').map(move |name| (hyphenated(name), word)));
    let mut meanings: Vec<_> = names.collect();
    meanings.sort_by(|(one, _), (other, _)| one.cmp(other));
    meanings
});

fn hyphenated(name: &str) -> String {
    fold(name).replace(['_', ' '], "-")
}

fn meanings(hyphenated: &str) -> impl Iterator<Item = &'static str> {
    let first = MEANINGS.partition_point(|(other, _)| other.as_str() < hyphenated);
    MEANINGS[first..].iter().take_while(move |(other, _)| other == hyphenated).map(|&(_, word)| word)
}

/// The English, lower-case form of a name.
pub fn usual_name(name: &str) -> String {
    let name = hyphenated(name);
    let word = meanings(&name).next();
    word.map_or(name, str::to_owned)
}

/// Whether this names a key, in either language.
pub(super) fn is_key(name: &str) -> bool {
    let name = usual_name(name);
    KEYS.iter().any(|&(word, _)| word == name)
}

/// Whether `name` is `word`, or another name for it.
pub fn means(name: &str, word: &str) -> bool {
    let name = hyphenated(name);
    name == word || meanings(&name).any(|meaning| meaning == word)
}

pub fn in_portuguese(word: &str) -> &str {
    let entry = KEYS.iter().chain(WORDS).find(|(known, _)| *known == word);
    entry.and_then(|(_, others)| others.split(' ').next()).unwrap_or(word)
}

pub fn both_names(word: &str) -> Text {
    Text::translated(format_args!("{word}"), format_args!("{}", in_portuguese(word)))
}

/// A word that may stand beside a player's name, as in *as negras* and *the first player*.
pub fn is_filler(word: &str) -> bool {
    matches!(&*fold(word), "the" | "as" | "os" | "player" | "jogador" | "and" | "e")
}

pub fn player_named(name: &str, players: &[&str]) -> Option<Player> {
    let folded = fold(name);
    let words: Vec<&str> = folded.split_whitespace().filter(|word| !is_filler(word)).take(3).collect();
    let ([name] | ["o", name]) = words[..] else { return None };
    let is_sign_of = |player: &str| {
        PLAYERS_SIGNS.iter().any(|&(own, signs)| own == player && signs.split(' ').any(|sign| sign == name))
    };
    players.iter().position(|player| means(name, player) || is_sign_of(player)).map(Player::new)
}

/// The known name that `name` most likely misspells.
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.chars().take(40).collect();
    let distance = |usual: &str| {
        let others = MEANINGS.iter().filter(|(_, word)| *word == usual).map(|(other, _)| other.as_str());
        others.chain([usual]).map(|spelling| strsim::damerau_levenshtein(&name, spelling)).min().unwrap_or(usize::MAX)
    };
    let nearest = known.into_iter().map(|usual| (distance(usual), usual)).min_by_key(|&(distance, _)| distance)?;
    (nearest.0 <= name.len().div_ceil(3)).then_some(nearest.1)
}

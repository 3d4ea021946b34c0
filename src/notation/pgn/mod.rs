//! [PGN](https://en.wikipedia.org/wiki/Portable_Game_Notation), which programs for many games have borrowed from chess:
//! tags in brackets, numbered moves, and a result.

mod syntax;

use self::syntax::{Game, is_result, tag};
use super::{Field, Keys, Line, Lines, OwnedWord, ParseError, Word, messages};

const MOST_ITEMS: usize = 100_000;
/// How far to look for the result of a game that has no tags.
const LOOK_AHEAD: usize = 512;
/// The prefixes of the tags that cannot change a position.
const REMARKS: &str = "event site date round white black red yellow player result time utc ply annotator termination \
                       mode eco opening variation section stage link url source comment title gameid endtime enddate \
                       starttime startdate";

/// The names that `Variant` may have, in lower-case letters and digits alone, each with its value of `variant:`.
/// An empty value stands for the game's only rules.
pub type Variants = [(&'static str, &'static str)];

/// Our name for the rules that `name` stands for.
pub fn variant_named(name: Word, variants: &Variants) -> Option<&'static str> {
    let plain = name.folded().replace(|symbol: char| !symbol.is_alphanumeric(), "");
    variants.iter().find(|&&(known, _)| known == plain).map(|&(_, ours)| ours)
}

/// Reads the next game, if one starts here.
pub fn read(lines: &mut Lines, variants: &Variants) -> Option<Result<Keys, ParseError>> {
    if tag(lines.peek(0)?.word()).is_none() && !is_game_without_tags(lines) {
        return None;
    }
    let mut game = Game::default();
    while let Some(line) = lines.next_if(|line| !game.ends_before(line)) {
        game.read_line(&line);
        if game.tags.len() + game.moves.len() > MOST_ITEMS {
            lines.abandon();
            return Some(Err(line.word().error(messages::rest_not_read(&messages::pgn_too_long(MOST_ITEMS)))));
        }
        if game.has_ended() {
            break;
        }
    }
    Some(game.error().map_or_else(|| keys_of(game, variants), Err))
}

/// Reads PGN for a game with no formats of its own. Its diagrams and moves could pass for a result, so a record without
/// tags must start with a cell.
pub fn read_any_game(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let line = lines.peek(0)?;
    let first_move = line.text.trim_start().strip_prefix("1.").unwrap_or_default().trim_start();
    let starts_with_cell = matches!(first_move.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9', ..]);
    (starts_with_cell || tag(line.word()).is_some()).then(|| read(lines, &[]))?
}

fn is_game_without_tags(lines: &mut Lines) -> bool {
    let starts_a_game = |line: &Line| line.text.trim_start().starts_with("1.");
    let ends_a_game = |line: Line| line.text.split_whitespace().last().is_some_and(is_result);
    let is_part = |distance| {
        lines.peek(distance).filter(|line| starts_a_game(line) == (distance == 0) && !line.text.contains(':')).cloned()
    };
    (0..LOOK_AHEAD).map_while(is_part).any(ends_a_game)
}

fn keys_of(game: Game, variants: &Variants) -> Result<Keys, ParseError> {
    let (mut keys, mut players) = (Keys::default(), Vec::new());
    let is_known = |value: &OwnedWord| !value.word().text.trim_matches(['?', '.']).is_empty();
    for (label, value) in game.tags.into_iter().filter(|(_, value)| is_known(value)) {
        let (name, value) = match &*label.word().folded() {
            // A name that is not listed is left for the game to refuse, so that `--set` can overrule it.
            "variant" | "rule" | "rules" => match variant_named(value.word(), variants) {
                Some("") => continue,
                Some(ours) => ("variant", OwnedWord::translating(value.word(), ours)),
                None => ("variant", value),
            },
            "size" | "boardsize" => ("size", value),
            "event" => ("title", value),
            "date" => ("date", value),
            "white" | "black" => {
                players.push(value);
                continue;
            }
            "setup" if value.word().text == "0" => continue,
            name if REMARKS.split(' ').any(|start| name.starts_with(start)) => continue,
            _ => return Err(label.word().error(messages::unknown_tag(&label.word().quoted()))),
        };
        keys.fields.push(Field { name: name.into(), label, parts: vec![value] });
    }
    if let [one, other] = &players[..] {
        keys.add_translated("players", one.word(), format!("{}, {}", one.word().text, other.word().text));
    }
    keys.add("moves", game.moves);
    Ok(keys)
}

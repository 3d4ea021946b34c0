//! Reading a set-up of Dots-and-Boxes.

use super::rules::{Boxes, DotsAndBoxes, State, VERTICAL};
use super::{PLAYERS, messages};
use crate::notation::messages::{cell_given_twice, counts_unreachable};
use crate::notation::{Field, Keys, Lattice, Mark, ParseError, Place, Run, agreed_size};
use crate::position::{Subject, played};
use crate::rules::Notation;
use crate::value::Player;

const LEAST: (usize, usize) = (1, 1);
const MOST: (usize, usize) = (15, 15);
const DOTS: &str = "+•·.*●○◦┌┬┐├┼┤└┴┘";
/// What the first player's boxes may hold, and the second's.
const INITIALS: [&str; 2] = ["A1X", "B2O"];

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let size = keys.size(LEAST, MOST)?;
    let (mut state, game) = match keys.get("board") {
        Some(field) => read_diagram(keys, field, size)?,
        None => game_of_size(size.unwrap_or((3, 3)), keys.get("size")).map(|game| (game.opening(), game))?,
    };
    for word in keys.get("lines").into_iter().flat_map(Field::items) {
        let line = game.read_line(word).map_err(|cause| word.error(cause))?;
        if state.drawn.contains(line) {
            return Err(word.error(cell_given_twice(&game.name(line))));
        }
        state.drawn.insert(line);
    }
    let taken = game.census(state.drawn).four.len();
    state.score = read_score(keys, state.owned.map(|boxes| boxes.len() as u8), taken)?;
    // Once a box is taken, the number of lines no longer tells whose turn it is.
    let mover = match taken {
        _ if state.drawn == game.lines => Player::FIRST,
        0 => keys.mover(PLAYERS, Some(Player::new(state.drawn.len() % 2)))?,
        _ => keys.required_mover(PLAYERS)?,
    };
    state.status = game.status_with(&state, mover);
    played(game, state, keys)
}

fn game_of_size((width, height): (usize, usize), given_by: Option<&Field>) -> Result<DotsAndBoxes, ParseError> {
    match given_by.filter(|_| (width + 1) * (height + 1) > Boxes::CAPACITY) {
        Some(field) => Err(field.error(messages::too_many_dots(Boxes::CAPACITY))),
        None => Ok(DotsAndBoxes::new((width, height))),
    }
}

fn read_score(keys: &Keys, initialled: [u8; 2], taken: usize) -> Result<[u8; 2], ParseError> {
    let Some(field) = keys.get("score") else {
        let is_whole = usize::from(initialled[0] + initialled[1]) == taken;
        return if is_whole { Ok(initialled) } else { Err(messages::score_needed(taken).into()) };
    };
    let words = field.words().flat_map(|word| word.split(|symbol| symbol == '-')).filter(|word| !word.text.is_empty());
    let points: Vec<u8> = words.map(|word| word.number(0..=99u8)).collect::<Result<_, _>>()?;
    let score: [u8; 2] = points.try_into().map_err(|_| field.error(messages::score_expected()))?;
    if score[0] < initialled[0] || score[1] < initialled[1] {
        return Err(field.error(messages::initials_differ(initialled[0], initialled[1])));
    }
    if usize::from(score[0] + score[1]) != taken {
        keys.get("to-move").ok_or_else(|| field.error(messages::score_differs(taken)))?;
        keys.warn(counts_unreachable());
    }
    Ok(score)
}

fn read_diagram(keys: &Keys, field: &Field, size: Option<(usize, usize)>) -> Result<(State, DotsAndBoxes), ParseError> {
    let has_signs = field.rows().any(|row| row.text.contains(|symbol| DOTS.contains(symbol)));
    let lattice = Lattice::read(field, &|symbol| if has_signs { DOTS } else { "oO0" }.contains(symbol))?;
    let (width, height) = (lattice.rows[0].1 - 1, lattice.rows.len() - 1);
    lattice.check_rows(|_| width + 1)?;
    let game = game_of_size(agreed_size(field, (width, height), size, LEAST, MOST)?, Some(field))?;
    let mut state = game.opening();
    let mut has_our_names =
        lattice.has_our_letters && !matches!(lattice.row_labels, Some(Run::FromZero | Run::Letters));
    for &Mark { symbol, word, place, x, y } in &lattice.marks {
        // A line or a box is kept at its lower left dot.
        let is_between_rows = matches!(place, Place::Down | Place::Inside);
        let rank = if lattice.row_labels == Some(Run::FromOne) { y } else { height - y - usize::from(is_between_rows) };
        let dot = rank * game.dots.width + x;
        let owner = INITIALS.iter().position(|initials| initials.contains(symbol.to_ascii_uppercase()));
        match (place, symbol, owner) {
            (Place::Point, ..) => {}
            (Place::Across, '-' | '─' | '_' | '—' | '–', _) => state.drawn.insert(dot),
            (Place::Down, '|' | '│', _) => state.drawn.insert(VERTICAL + dot),
            (Place::Inside, _, Some(owner)) if !state.owned[1 - owner].contains(dot) => state.owned[owner].insert(dot),
            (Place::Outside, '0'..='9', _) => has_our_names = false,
            _ => return Err(word.error(messages::misplaced(&word.quoted()))),
        }
    }
    if !has_our_names {
        keys.check_no_cell_is_named(true)?;
    }
    match ((state.owned[0] | state.owned[1]) - game.census(state.drawn).four).first() {
        Some(open) => Err(field.error(messages::box_is_open(&game.dots.name(open)))),
        None => Ok((state, game)),
    }
}

//! Reading a set-up of Pencil Mancala.

use super::rules::{FULL, MOST_SECTORS, Mancala, OPENING_BALLS, State};
use super::{PLAYERS, black_opens, sector_expected, wrong_count};
use crate::notation::{BLACK, Cell, Field, Keys, OwnedWord, ParseError, WHITE, Word, read_cells};
use crate::position::{Subject, played};
use crate::rules::Notation;
use crate::text::messages;
use crate::value::Player;

/// The colours of a sector's balls, after the black one and the white one that it starts with.
type Sector = Vec<usize>;

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let size = keys.number("size", 1..=MOST_SECTORS)?;
    let (field, sectors) = match (keys.get("sectors"), keys.get("board")) {
        (Some(_), Some(board)) => return Err(board.error(sectors_given_twice())),
        (Some(field), None) => (field, field.words().map(read_sector).collect::<Result<_, _>>()?),
        (None, Some(field)) => (field, read_diagram(field)?),
        (None, None) => return from_the_opening(size.unwrap_or(8), Player::FIRST, keys),
    };
    let game = Mancala { sectors: sectors.len() };
    if !(1..=MOST_SECTORS).contains(&game.sectors) || size.is_some_and(|size| size != game.sectors) {
        return Err(field.error(wrong_count(game.sectors)));
    }
    let mut balls: Vec<(usize, usize)> =
        (0..).zip(&sectors).flat_map(|(sector, balls)| balls.iter().map(move |&colour| (sector, colour))).collect();
    // A diagram with so few balls shows the opening, which only its moves can give.
    if field.name == "board" && balls.len() < OPENING_BALLS.into() {
        balls.sort_by_key(|&(_, colour)| colour);
        let is_in_turn = balls.iter().enumerate().all(|(turn, &(_, colour))| colour == turn / 2);
        if !is_in_turn || !sectors.iter().all(|balls| balls.is_sorted()) {
            return Err(field.error(opening_expected()));
        }
        let moves: Vec<String> = balls.iter().map(|(sector, _)| (sector + 1).to_string()).collect();
        let keys = keys.with_moves_first(field, moves.join(" "));
        return from_the_opening(game.sectors, Player::new(balls.len() / 2), &keys);
    }
    let mut state = State { opening_balls: 0, ..game.opening() };
    balls.into_iter().for_each(|(sector, colour)| state.add(sector, Player::new(colour)));
    state.mover = if state.open == 0 { Player::FIRST } else { keys.required_mover(PLAYERS)? };
    played(game, state, keys)
}

fn from_the_opening(sectors: usize, mover: Player, keys: &Keys) -> Result<Subject, ParseError> {
    if let Some(field) = keys.get("to-move")
        && keys.named_mover(PLAYERS)? != Some(mover)
    {
        return Err(field.error(black_opens()));
    }
    played(Mancala { sectors }, Mancala { sectors }.opening(), keys)
}

/// The first two balls show which letters stand for black and white.
fn read_sector(word: Word) -> Result<Sector, ParseError> {
    let balls = word.folded();
    let read = |colours: &str| {
        let colour = |ball: char| colours.chars().position(|colour| colour == ball);
        balls.strip_prefix(colours)?.chars().map(colour).collect::<Option<Sector>>()
    };
    let sector = ["bw", "pb", "nb", "xo", "●○"].into_iter().find_map(read);
    sector.filter(|later| later.len() + 2 <= FULL.into()).ok_or_else(|| word.error(sector_expected(&word.quoted())))
}

/// A row for each sector, perhaps under the points that its places score.
fn read_diagram(field: &Field) -> Result<Vec<Sector>, ParseError> {
    let is_heading = |row: &Word| row.words().map(|word| word.text).eq(["+1", "+2"]);
    let rows =
        Field { parts: field.rows().filter(|row| !is_heading(row)).map(OwnedWord::from).collect(), ..field.clone() };
    let read_row = |row: Vec<Cell>| {
        let balls: Vec<usize> = row.iter().map_while(|cell| cell.kind).collect();
        let is_sector = row.len() <= FULL.into() && row[balls.len()..].iter().all(|cell| cell.kind.is_none());
        let later = balls.strip_prefix(&[0, 1]).filter(|_| is_sector);
        later.map(Vec::from).ok_or_else(|| row[0].word.error(row_expected()))
    };
    read_cells(&rows, &[BLACK, WHITE], false, &|_| true)?.in_order().into_iter().map(read_row).collect()
}

messages! {
    sectors_given_twice() {
        en: "the sectors are given twice, by `sectors:` and by this diagram",
        pt: "os setores são dados duas vezes, por `setores:` e por este diagrama",
    }
    row_expected() {
        en: "a sector's row is `X O`, then up to seven more balls with no gap, as in `X O O X . . . . .`",
        pt: "a linha de um setor é `X O`, e depois até mais sete bolas sem intervalos, como em `X O O X . . . . .`",
    }
    opening_expected() {
        en: "so few balls show the opening, in which Black adds two and then White two",
        pt: "tão poucas bolas mostram a abertura, em que as Negras juntam duas e depois as Brancas duas",
    }
}

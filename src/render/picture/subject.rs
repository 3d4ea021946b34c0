//! What a position's picture shows, as a problem and as an answer.

use super::Illustration;
use crate::position::{GamePosition, Position, Subject};
use crate::render::messages;
use crate::report::messages::{outcome, player, verdict};
use crate::report::{GameReport, PuzzleReport};
use crate::scene::Picture;
use crate::text::{Lang, Text};

impl Illustration {
    /// The position with its marks, and its last move or the numbers of all.
    pub fn of_position(position: &Position, numbered: bool, lang: Lang) -> Self {
        let (mut picture, caption) = match &position.subject {
            Subject::Game(game) => (played(game, numbered), state_of(game)),
            Subject::Puzzle(puzzle) => (puzzle.picture(None), Text::default()),
        };
        picture.mark(&position.marks());
        Self { title: title_of(position), caption: caption.get(lang).to_owned(), picture }
    }

    /// The board with the first moves of best play, numbered.
    pub fn of_game_answer(position: &Position, game: &GamePosition, report: &GameReport, lang: Lang) -> Self {
        const SHOWN: usize = 9;
        let line: Vec<String> = report.line.iter().take(SHOWN).map(|mv| mv.name.clone()).collect();
        let result = messages::sentence(&verdict(&report.verdict, game.players()).capitalised());
        let moves = (!line.is_empty()).then(|| messages::line(&line.join(" ")));
        let caption = Text::join([result].into_iter().chain(moves), " ").get(lang).to_owned();
        Self { title: title_of(position), caption, picture: with_line(game, &line) }
    }

    pub fn of_puzzle_answer(position: &Position, picture: Picture, report: &PuzzleReport, lang: Lang) -> Self {
        Self { title: title_of(position), caption: messages::puzzle_result(report).get(lang).to_owned(), picture }
    }

    /// Says in the title that this is an answer, for where no heading says so.
    pub fn titled_as_answer(self, lang: Lang) -> Self {
        let title = if self.title.is_empty() { messages::answers() } else { messages::answer_to(&self.title) };
        Self { title: title.get(lang).to_owned(), ..self }
    }
}

/// The board after `line`, with its moves numbered. It stops before a move that is illegal.
pub fn with_line(game: &GamePosition, line: &[String]) -> Picture {
    let (mut reached, mut spots) = (game.clone(), Vec::new());
    for name in line {
        let Ok(next) = reached.after_named(name) else { break };
        spots.extend(next.last_move().map(|mv| mv.spot));
        reached = next;
    }
    let mut picture = reached.picture();
    picture.number(&spots);
    picture
}

fn played(game: &GamePosition, numbered: bool) -> Picture {
    let mut picture = game.picture();
    match game.last_move() {
        _ if numbered => picture.number(&game.history().into_iter().map(|mv| mv.spot).collect::<Vec<_>>()),
        Some(last) => picture.mark_last_move(&last.spot),
        None => {}
    }
    picture
}

/// Who is to move, or how the game ended.
pub fn state_of(game: &GamePosition) -> Text {
    match game.status().outcome() {
        Some(result) => messages::game_over(&outcome(result, game.players())),
        None => messages::to_move(&player(game.mover_name().unwrap_or_default())).capitalised(),
    }
}

fn title_of(position: &Position) -> String {
    position.remark("title").or_else(|| position.remark("id")).unwrap_or_default()
}

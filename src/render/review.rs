//! A review for people, as JSON and in brief.

use serde_json::json;

use super::json::{Object, object, status};
use super::page::{BAD, BOLD, FAINT, PLAIN};
use super::{Page, brief, messages};
use crate::position::{GamePosition, Position};
use crate::report::messages::{not_proved, outcome, player};
use crate::report::{Mistake, Review, ReviewedMove};
use crate::text::Text;

impl Page {
    pub fn review(&mut self, position: &Position, game: &GamePosition, review: &Review) {
        self.board(position);
        let result = |known: Option<_>| known.map_or_else(not_proved, |known| outcome(known, game.players()));
        let start = review.moves.first().map_or(review.final_verdict.outcome, |first| first.before);
        self.paragraph(PLAIN, &messages::at_the_start(&result(start)));
        let mover_of =
            |mv: &ReviewedMove| player(game.players()[mv.mover.index()]).capitalised().get(self.look.lang).to_owned();
        let rows: Vec<(String, &ReviewedMove)> = review.moves.iter().map(|mv| (mover_of(mv), mv)).collect();
        let [movers, names] = rows.iter().fold([0; 2], |[movers, names], (mover, mv)| {
            [movers.max(mover.chars().count()), names.max(mv.name.len() + 2)]
        });
        for ((mover, mv), number) in rows.iter().zip(1..) {
            let (style, name) =
                if mv.mistake.is_some() { (BAD.bold(), format!("{} ?", mv.name)) } else { (PLAIN, mv.name.clone()) };
            self.write(FAINT, &format!("{number:>4}. {mover:movers$}  ")).write(style, &format!("{name:names$}  "));
            self.say(if mv.before == mv.after { FAINT } else { PLAIN }, &result(mv.after));
            if let Some(comment) = comment(mv) {
                self.write(PLAIN, "  ").say(style, &comment);
            }
            self.end_line();
        }
        let (mistakes, unproved) = (mistakes(review).count(), review.moves.iter().filter(|mv| !is_judged(mv)).count());
        self.end_line();
        self.paragraph(
            BOLD,
            &if unproved == 0 { messages::mistakes(mistakes) } else { messages::mistakes_so_far(mistakes, unproved) },
        );
    }
}

fn comment(mv: &ReviewedMove) -> Option<Text> {
    let loss = if mv.mistake? == Mistake::ThrewWin { messages::threw_win() } else { messages::threw_draw() };
    Some(mv.better.as_ref().map_or_else(|| loss.clone(), |better| messages::right_was(&loss, better)))
}

fn is_judged(mv: &ReviewedMove) -> bool {
    mv.before.is_some() && mv.after.is_some()
}

/// Each with its number.
fn mistakes(review: &Review) -> impl Iterator<Item = (usize, &ReviewedMove)> {
    (1..).zip(&review.moves).filter(|(_, mv)| mv.mistake.is_some())
}

pub fn as_json(position: &Position, game: &GamePosition, review: &Review) -> Object {
    let name = |known: Option<_>| known.map(|known| game.outcome_name(known));
    let entry = |(number, mv): (usize, &ReviewedMove)| {
        object(json!({
            "ply": number,
            "player": game.players()[mv.mover.index()],
            "move": mv.name,
            "status": status(is_judged(mv)),
            "winner_before": name(mv.before),
            "winner_after": name(mv.after),
            "threw_away": mv.mistake.map(|mistake| if mistake == Mistake::ThrewWin { "win" } else { "draw" }),
            "best_move": mv.better,
        }))
    };
    let fields = object(json!({
        "position": position.one_line(),
        "status": status(review.final_verdict.outcome.is_some() && review.moves.iter().all(is_judged)),
        "winner": name(review.final_verdict.outcome),
    }));
    fields.with_list("moves", (1..).zip(&review.moves).map(entry))
}

pub fn in_brief(source: &str, game: &GamePosition, review: &Review) -> String {
    let mistakes: Vec<String> = mistakes(review).map(|(number, mv)| format!("{number}.{}", mv.name)).collect();
    let winner = review.final_verdict.outcome.map(|known| game.outcome_name(known).to_owned());
    brief::line(source, &[winner, (!mistakes.is_empty()).then(|| mistakes.join(" "))])
}

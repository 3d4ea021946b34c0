//! A review for people and in brief.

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
        let (mistakes, unproved) = (mistakes(review).count(), review.moves.iter().filter(|mv| !mv.is_judged()).count());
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

/// Each with its number.
fn mistakes(review: &Review) -> impl Iterator<Item = (usize, &ReviewedMove)> {
    (1..).zip(&review.moves).filter(|(_, mv)| mv.mistake.is_some())
}

pub fn in_brief(source: &str, game: &GamePosition, review: &Review) -> String {
    let mistakes: Vec<String> = mistakes(review).map(|(number, mv)| format!("{number}.{}", mv.name)).collect();
    let winner = review.final_verdict.outcome.map(|known| game.outcome_name(known).to_owned());
    brief::line(source, &[winner, (!mistakes.is_empty()).then(|| mistakes.join(" "))])
}

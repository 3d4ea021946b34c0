//! Reading a drawn pitch. Its segments fix the position, in whatever order they were kicked.

use super::rules::{KICKS, PaperSoccer};
use crate::notation::{Field, Lattice, ParseError, Place};
use crate::text::messages;

const POINTS: &str = "+.·•*o○";
const BALLS: &str = "O●@⚽";

/// The pitch, and its size.
pub fn read(field: &Field) -> Result<(Lattice<'_>, (usize, usize)), ParseError> {
    let pitch = Lattice::read(field, &|symbol| POINTS.contains(symbol) || BALLS.contains(symbol))?;
    let [(_, 3), (_, width), .., (_, 3)] = pitch.rows[..] else { return Err(field.error(pitch_expected())) };
    let height = pitch.rows.len() - 3;
    pitch.check_rows(|y| if (1..=height + 1).contains(&y) { width } else { 3 })?;
    Ok((pitch, (width - 1, height)))
}

impl<const N: usize> PaperSoccer<N> {
    /// Kicks from the centre that draw every segment shown, and end at the ball.
    pub(super) fn kicks_drawn(&self, field: &Field, pitch: &Lattice) -> Result<Vec<usize>, ParseError> {
        let (mut drawn, mut balls, mut rings) = (Vec::new(), Vec::new(), Vec::new());
        for mark in &pitch.marks {
            let point = mark.y * self.points.width + mark.x;
            let segments: &[(usize, usize)] = match (mark.place, mark.symbol) {
                (Place::Point, symbol) => {
                    balls.extend(BALLS.contains(symbol).then_some(point));
                    rings.extend("o○*".contains(symbol).then_some(point));
                    &[]
                }
                (Place::Across, '-' | '─' | '_' | '=') => &[(point, 2)],
                (Place::Down, '|' | '│') => &[(point, 4)],
                (Place::Inside, '\\') => &[(point, 3)],
                (Place::Inside, '/') => &[(point + 1, 5)],
                (Place::Inside, 'X' | 'x') => &[(point, 3), (point + 1, 5)],
                _ => return Err(mark.word.error(misplaced(&mark.word.quoted()))),
            };
            for &(from, kick) in segments {
                match self.is_free(&self.kick_off, from, kick) {
                    true if !drawn.contains(&(from, kick)) => drawn.push((from, kick)),
                    false if kick % 2 == 1 => return Err(mark.word.error(misplaced(&mark.word.quoted()))),
                    // The outline, or a segment of several characters.
                    _ => {}
                }
            }
        }
        let ((&[ball], _) | (&[], &[ball])) = (&balls[..], &rings[..]) else { return Err(field.error(one_ball())) };
        self.trail(drawn, ball).ok_or_else(|| field.error(no_trail()))
    }

    /// Hierholzer's algorithm for an Euler trail.
    fn trail(&self, mut left: Vec<(usize, usize)>, ball: usize) -> Option<Vec<usize>> {
        let step = |point: usize, kick: usize| self.points.step(point, KICKS[kick]);
        let (mut walk, mut kicks) = (vec![(self.kick_off.ball, None)], Vec::new());
        while let Some(&(point, arrival)) = walk.last() {
            match left.iter().position(|&(from, kick)| from == point || step(from, kick) == Some(point)) {
                Some(index) => {
                    let (from, kick) = left.swap_remove(index);
                    let kick = if from == point { kick } else { (kick + 4) % 8 };
                    walk.push((step(point, kick)?, Some((point, kick))));
                }
                None => {
                    kicks.extend(arrival);
                    walk.pop();
                }
            }
        }
        kicks.reverse();
        let follow = |point, &(from, kick): &(usize, usize)| step(from, kick).filter(|_| from == point);
        let end = kicks.iter().try_fold(self.kick_off.ball, follow)?;
        (left.is_empty() && end == ball).then(|| kicks.into_iter().map(|(_, kick)| kick).collect())
    }
}

messages! {
    pitch_expected() {
        en: "a pitch is rows of points, with a row of three for each goal; `ludus draw paper-soccer` shows the layout",
        pt: "um campo são linhas de pontos, com uma linha de três para cada baliza; `ludus draw paper-soccer` mostra o esquema",
    }
    misplaced(found: &str) {
        en: "{found} is out of place: `-` goes between two points, `|` just below one, and `/`, `\\` or `X` in a square of the pitch",
        pt: "{found} está fora do lugar: `-` vai entre dois pontos, `|` mesmo por baixo de um, e `/`, `\\` ou `X` num quadrado do campo",
    }
    one_ball() { en: "a pitch has exactly one ball, drawn as `O`", pt: "um campo tem exatamente uma bola, desenhada como `O`" }
    no_trail() {
        en: "the segments do not make one trail from the centre to the ball; the goal mouths are left open",
        pt: "os segmentos não formam um só percurso do centro até à bola; a boca das balizas fica aberta",
    }
}

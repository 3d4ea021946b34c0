//! Retrograde analysis of all the positions with one number of pieces on the board, a cube at a time.

use arrayvec::ArrayVec;

use super::super::board::{ALL, Points};
use super::super::rules::{DrisRules, FEWEST, QUIET_LIMIT, Variant};
use super::cube::{Term, by_count};
use super::flights::Flights;
use super::index::{Successor, classes, cube_words, layer_words, points_of, variables_of};
use super::turn::Turn;
use crate::platform::vectors::with_vectors;
use crate::search::{Budget, Stop};
use crate::value::{Outcome, Player};

/// About so many words are given to a thread at a time.
const WORDS_AT_A_TIME: usize = 1 << 12;

/// A slide in all the positions of a cube. Points are given as sets of its variables.
struct Slide {
    from: u32,
    /// The pairs with which the piece would make a mill. The line that it slides along is never one.
    mills: ArrayVec<u32, 2>,
    successor: Successor,
}

impl Slide {
    /// Where the piece is the mover's, and where it makes each mill.
    #[inline(always)]
    fn terms(&self, turn: Turn) -> [Term; 3] {
        let mill = |index| self.mills.get(index).map_or(Term::NEVER, |&pair| Term::new(pair, turn.colour()));
        [Term::new(self.from, turn.colour()), mill(0), mill(1)]
    }
}

/// The work on one level, which goes back from the last quiet move.
pub struct Level<'a> {
    moves: Moves<'a>,
    /// The quiet moves made before `layers`.
    pub quiet: u8,
    pub layers: [Vec<u64>; 2],
    /// Those of one quiet move later.
    pub later: [Vec<u64>; 2],
}

/// What does not depend on the count of quiet moves.
struct Moves<'a> {
    rules: &'a DrisRules,
    pieces: usize,
    mills: Vec<Points>,
    /// For each cube.
    slides: Vec<Vec<Slide>>,
    flights: Option<Flights>,
    /// For each turn, where a slide that captures succeeds.
    captures: [Vec<u64>; 2],
}

/// Whether one player can have all but three of so many pieces, so that the other flies.
pub fn has_flights(rules: &DrisRules, pieces: usize) -> bool {
    pieces - FEWEST <= rules.variant.pieces().into()
}

impl<'a> Level<'a> {
    /// Starts where the quiet moves have run out. `fewer` has the first layers of the level below, if there is one.
    pub fn new(rules: &'a DrisRules, pieces: usize, fewer: Option<[&[u64]; 2]>, budget: &Budget) -> Result<Self, Stop> {
        let (mills, slides) = (rules.board.mills(), Vec::new());
        let mut moves = Moves { rules, pieces, mills, slides, flights: None, captures: Default::default() };
        moves.list_slides(budget)?;
        let takes = for_both(|turn| moves.takes(turn, fewer.map(|fewer| fewer[turn.next()]), budget))?;
        moves.captures = for_both(|turn| moves.captures(turn, &takes[turn], budget))?;
        if has_flights(rules, pieces) {
            moves.flights = Some(Flights::new(rules, pieces, &takes, budget)?);
        }
        let layers = for_both(|turn| moves.last(turn, budget))?;
        Ok(Self { moves, quiet: QUIET_LIMIT, layers, later: takes })
    }

    /// Goes back by one quiet move.
    pub fn step(&mut self, budget: &Budget) -> Result<(), Stop> {
        for turn in Turn::BOTH {
            self.moves.sweep(turn, &self.layers[turn.next()], &mut self.later[turn], budget)?;
        }
        std::mem::swap(&mut self.layers, &mut self.later);
        self.quiet -= 1;
        Ok(())
    }
}

fn for_both<T>(make: impl Fn(Turn) -> Result<T, Stop>) -> Result<[T; 2], Stop> {
    Ok([make(Turn::Attacker)?, make(Turn::Defender)?])
}

impl Moves<'_> {
    fn list_slides(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut slides = Vec::from_iter(classes(self.pieces).iter().map(|_| Vec::new()));
        budget.fill_rows(&mut slides, 1, 256, |class, slides| {
            let occupied = self.occupied(class);
            for from in occupied {
                for to in self.rules.board.neighbours(Points::single(from)) & (ALL - occupied) {
                    let mills = self.mills_in(occupied.without(from).with(to)).filter(|mill| mill.contains(to));
                    slides[0].push(Slide {
                        from: variables_of(Points::single(from), occupied),
                        mills: mills.map(|mill| variables_of(mill.without(to), occupied)).collect(),
                        successor: Successor::new(occupied, from, Some(to)),
                    });
                }
            }
            slides[0].shrink_to_fit();
        })?;
        self.slides = slides;
        Ok(())
    }

    /// Where a player who has just made a mill succeeds by taking some piece. `fewer` is the layer that follows.
    fn takes(&self, turn: Turn, fewer: Option<&[u64]>, budget: &Budget) -> Result<Vec<u64>, Stop> {
        let (victim, words) = (turn.next(), cube_words(self.pieces));
        let ends_the_game = self.with_pieces(victim, |pieces| pieces == FEWEST);
        self.new_layer(budget, |class, cube| {
            let (occupied, mut after) = (self.occupied(class), vec![0; words]);
            let unguarded = (self.rules.variant != Variant::Dris).then(|| self.all_in_mills(occupied, victim));
            for point in occupied {
                if let Some(fewer) = fewer {
                    let Successor { class, permutation } = Successor::new(occupied, point, None);
                    permutation.apply(&fewer[class as usize * words / 2..][..words / 2], &mut after);
                }
                let term = |points: Points| Term::new(variables_of(points, occupied), victim.colour());
                let mills: Vec<Term> = self.mills_in(occupied).filter(|mill| mill.contains(point)).map(term).collect();
                let piece = term(Points::single(point));
                for (index, word) in cube.iter_mut().enumerate() {
                    let in_mill = mills.iter().fold(0, |any, mill| any | mill.word(index));
                    let is_open = !in_mill | unguarded.as_ref().map_or(0, |cube| cube[index]);
                    *word |= piece.word(index) & is_open & (!after[index] | ends_the_game[index]);
                }
            }
        })
    }

    fn captures(&self, turn: Turn, takes: &[u64], budget: &Budget) -> Result<Vec<u64>, Stop> {
        self.new_layer(budget, |class, cube| {
            let mut after = vec![0; cube.len()];
            for slide in self.slides[class].iter().filter(|slide| !slide.mills.is_empty()) {
                let [piece, one, other] = slide.terms(turn);
                fetch(takes, &slide.successor, &mut after);
                for (index, (word, after)) in cube.iter_mut().zip(&after).enumerate() {
                    *word |= piece.word(index) & (one.word(index) | other.word(index)) & after;
                }
            }
        })
    }

    /// The layer in which the quiet moves have run out. A blocked mover loses all the same.
    fn last(&self, turn: Turn, budget: &Budget) -> Result<Vec<u64>, Stop> {
        let attacker_wins =
            |own: usize| self.rules.when_too_quiet(2 * own as i32 - self.pieces as i32) == Outcome::Win(Player::FIRST);
        let by_the_rule = by_count(self.pieces, |own| attacker_wins(own) == (turn == Turn::Attacker));
        let flies = self.with_pieces(turn, |pieces| pieces == FEWEST);
        self.new_layer(budget, |class, cube| {
            cube.copy_from_slice(&flies);
            for piece in self.slides[class].iter().map(|slide| Term::new(slide.from, turn.colour())) {
                cube.iter_mut().enumerate().for_each(|(index, word)| *word |= piece.word(index));
            }
            cube.iter_mut().zip(&by_the_rule).for_each(|(word, by_the_rule)| *word &= by_the_rule);
        })
    }

    /// Fills `layer` from the `next`. This is where the time goes.
    fn sweep(&self, turn: Turn, next: &[u64], layer: &mut [u64], budget: &Budget) -> Result<(), Stop> {
        let words = cube_words(self.pieces);
        budget.fill_rows(layer, words, WORDS_AT_A_TIME, |class, cube| {
            cube.copy_from_slice(&self.captures[turn][class * words..][..words]);
            let immune = match self.rules.variant {
                Variant::Dris => self.all_in_mills(self.occupied(class), turn.next()),
                _ => vec![0; words],
            };
            let mut after = vec![0; words];
            with_vectors(
                #[inline(always)]
                || {
                    for slide in &self.slides[class] {
                        fetch(next, &slide.successor, &mut after);
                        add_quiet_slide(slide, turn, &after, &immune, cube);
                    }
                },
            );
        })?;
        self.flights.as_ref().map_or(Ok(()), |flights| flights.add(turn, next, layer, budget))
    }

    /// The cube of the positions in which every piece of one player stands in a mill. They are few.
    fn all_in_mills(&self, occupied: Points, player: Turn) -> Vec<u64> {
        let (mut cube, mut unions) = (vec![0; cube_words(self.pieces)], vec![0]);
        for mill in self.mills_in(occupied).map(|mill| variables_of(mill, occupied)) {
            (0..unions.len()).for_each(|index| unions.push(unions[index] | mill));
        }
        for index in unions.into_iter().map(|union| (union ^ player.flip(self.pieces)) as usize) {
            cube[index / 64] |= 1 << (index % 64);
        }
        cube
    }

    /// The cube of the positions in which the number of one player's pieces `is_wanted`.
    fn with_pieces(&self, player: Turn, is_wanted: impl Fn(usize) -> bool) -> Vec<u64> {
        by_count(self.pieces, |set| is_wanted(if player.colour() { set } else { self.pieces - set }))
    }

    fn new_layer(&self, budget: &Budget, fill: impl Fn(usize, &mut [u64]) + Sync) -> Result<Vec<u64>, Stop> {
        let mut layer = vec![0; layer_words(self.pieces)];
        budget.fill_rows(&mut layer, cube_words(self.pieces), WORDS_AT_A_TIME, fill).map(|()| layer)
    }

    fn occupied(&self, class: usize) -> Points {
        points_of(classes(self.pieces)[class])
    }

    fn mills_in(&self, points: Points) -> impl Iterator<Item = Points> {
        self.mills.iter().copied().filter(move |mill| mill.is_subset(points))
    }
}

#[inline(always)]
fn fetch(layer: &[u64], successor: &Successor, cube: &mut [u64]) {
    successor.permutation.apply(&layer[successor.class as usize * cube.len()..][..cube.len()], cube);
}

/// A slide that makes a mill is quiet only where the opponent is `immune`, with no piece to take.
#[inline(always)]
fn add_quiet_slide(slide: &Slide, turn: Turn, after: &[u64], immune: &[u64], cube: &mut [u64]) {
    let ([piece, one, other], words) = (slide.terms(turn), cube.iter_mut().zip(after).enumerate());
    if slide.mills.is_empty() {
        return words.for_each(|(index, (word, after))| *word |= piece.word(index) & !after);
    }
    for ((index, (word, after)), immune) in words.zip(immune) {
        *word |= piece.word(index) & !after & (!(one.word(index) | other.word(index)) | immune);
    }
}

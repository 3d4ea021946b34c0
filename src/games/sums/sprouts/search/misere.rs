//! Misère play. Sums have no rule like XOR, so the whole position is searched, with each small land replaced by
//! its reduced game tree.

use std::ops::Range;
use std::sync::Arc;

use super::super::land::{Land, LandView};
use super::effort::Size;
use super::numbers::Numbers;
use super::options::{Lister, Options, Part, Shelf};
use super::proof::{Expansion, Explorer, Lead, Proofs};
use super::trees::{Forest, Game, Tree};
use crate::search::sums::Footprint;
use crate::search::{Budget, Meter, Stop};

/// Lands with up to this many lives are replaced by their trees. Past it, building a tree costs more than it saves.
const MOST_LIVES_OF_A_TREE: usize = 8;

pub struct Misere {
    pub proofs: Proofs,
    shelf: Shelf,
    forest: Forest,
}

impl Misere {
    pub fn new(budget: &Budget) -> Self {
        let memory = budget.memory();
        Self {
            proofs: Proofs::new("reduced-trees", budget),
            shelf: Shelf::new(&budget.with_memory(memory / 4)),
            forest: Forest::new(&budget.with_memory(memory / 8)),
        }
    }

    /// Whether the mover wins the sum of `lands`.
    pub fn wins(&self, lands: &[Land], budget: &Budget) -> Result<bool, Stop> {
        let walker = || Walker { misere: self, lister: self.shelf.lister() };
        let mut root = Position::default();
        for land in lands {
            root.add(walker().piece(land.view(), &Part::of(land.view()), &mut budget.meter())?);
        }
        self.proofs.prove(&root, walker, budget)
    }

    /// Whether a search has already shown that the mover loses the sum of `lands`.
    pub fn is_known_lost(&self, lands: &[Land]) -> bool {
        let summary = |land: &Land| {
            let part = Part::of(land.view());
            self.forest.known(part.key).map_or(Summary::of_land(&part), |game| Summary::of_tree(&game.tree, game.star))
        };
        let whole = lands.iter().map(summary).fold(Summary::default(), Summary::plus);
        self.proofs.latest(whole.key(), Some(whole.guess())) == Some(Numbers::LOST)
    }
}

/// A land as a search holds it.
enum Piece<'a> {
    Large(LandView<'a>, Part),
    Small(Game),
}

#[derive(Clone, Default)]
struct Position {
    lands: Vec<(Land, Part)>,
    trees: Vec<Arc<Tree>>,
    /// Whether a heap of one lies beside them.
    star: bool,
}

impl Position {
    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Large(land, part) => self.lands.push((land.to_land(), part)),
            Piece::Small(Game { tree, star }) => {
                self.star ^= star;
                self.trees.extend((tree.key != 0).then_some(tree));
            }
        }
    }

    /// All but the land or the tree at `skipped`, counting lands first.
    fn summary_without(&self, skipped: Option<usize>) -> Summary {
        let all = self
            .lands
            .iter()
            .map(|(_, part)| Summary::of_land(part))
            .chain(self.trees.iter().map(|tree| Summary::of_tree(tree, false)));
        let kept = all.enumerate().filter(|&(index, _)| Some(index) != skipped);
        kept.fold(Summary { star: self.star, ..Summary::default() }, |sum, (_, summary)| sum.plus(summary))
    }
}

/// Enough of a position to look it up, or to guess its numbers.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// The sum of its pieces' keys.
    pieces: u128,
    star: bool,
    size: Size,
}

impl Summary {
    fn of_land(part: &Part) -> Self {
        Self { pieces: part.key, star: false, size: part.size }
    }

    fn of_tree(tree: &Tree, star: bool) -> Self {
        Self {
            pieces: tree.key,
            star,
            size: Size { depth: 0.15 * f32::from(tree.height), moves: tree.options.len() as f32 },
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            pieces: self.pieces.wrapping_add(other.pieces),
            star: self.star ^ other.star,
            size: self.size + other.size,
        }
    }

    fn key(&self) -> u128 {
        self.pieces ^ u128::from(self.star)
    }

    /// Whoever has no move has won, and whoever has just the heap of one has lost.
    fn guess(&self) -> Numbers {
        if self.pieces == 0 { Numbers::settled(!self.star) } else { self.size.numbers() }
    }
}

struct Fork {
    position: Position,
    /// Of each land.
    options: Vec<Arc<Options>>,
}

enum Move {
    InLand { land: usize, parts: Range<usize> },
    InTree { tree: usize, option: usize },
    TakeStar,
}

struct Branch {
    mv: Move,
    key: u128,
    /// A guess, until this thread has searched it.
    numbers: Numbers,
}

impl Branch {
    fn new(mv: Move, after: Summary) -> Self {
        Self { mv, key: after.key(), numbers: after.guess() }
    }
}

struct Walker<'a> {
    misere: &'a Misere,
    lister: Lister<'a>,
}

impl Walker<'_> {
    fn piece<'a>(&mut self, land: LandView<'a>, part: &Part, meter: &mut Meter) -> Result<Piece<'a>, Stop> {
        if land.lives() > MOST_LIVES_OF_A_TREE {
            return Ok(Piece::Large(land, *part));
        }
        self.misere.forest.game_of(land, part.key, &mut self.lister, meter).map(Piece::Small)
    }

    fn summary(&mut self, options: &Options, parts: Range<usize>, meter: &mut Meter) -> Result<Summary, Stop> {
        parts.into_iter().try_fold(Summary::default(), |sum, index| {
            Ok(sum.plus(match self.piece(options.lands.get(index), &options.parts[index], meter)? {
                Piece::Large(_, part) => Summary::of_land(&part),
                Piece::Small(game) => Summary::of_tree(&game.tree, game.star),
            }))
        })
    }
}

impl Explorer for Walker<'_> {
    type Node = Position;
    type Fork = Fork;
    type Branch = Branch;

    fn key(&self, position: &Position) -> u128 {
        position.summary_without(None).key()
    }

    fn expand(&mut self, position: &Position, meter: &mut Meter) -> Result<Expansion<Self>, Stop> {
        let mut fork = Fork { position: position.clone(), options: Vec::new() };
        let mut branches = Vec::new();
        for (land, (bytes, part)) in position.lands.iter().enumerate() {
            let (options, rest) =
                (self.lister.all_options(bytes.view(), part.key, meter)?, position.summary_without(Some(land)));
            for parts in options.iter() {
                let after = rest.plus(self.summary(&options, parts.clone(), meter)?);
                branches.push(Branch::new(Move::InLand { land, parts }, after));
            }
            fork.options.push(options);
        }
        for (tree, Tree { options, .. }) in position.trees.iter().map(Arc::as_ref).enumerate() {
            let rest = position.summary_without(Some(position.lands.len() + tree));
            for (option, game) in options.iter().enumerate() {
                branches.push(Branch::new(
                    Move::InTree { tree, option },
                    rest.plus(Summary::of_tree(&game.tree, game.star)),
                ));
            }
        }
        if position.star {
            branches.push(Branch::new(Move::TakeStar, Summary { star: false, ..position.summary_without(None) }));
        }
        branches.iter().for_each(|branch| self.misere.proofs.table.prefetch(branch.key));
        meter.charge(2 * branches.len() as u64)?;
        Ok((!branches.is_empty()).then_some((fork, branches)))
    }

    fn bytes(fork: &Fork) -> usize {
        fork.options.iter().map(Footprint::heap_bytes).sum()
    }

    fn assess(&self, _: &Fork, branch: &mut Branch) -> Lead {
        Lead::to(branch.key, self.misere.proofs.latest(branch.key, Some(branch.numbers)).unwrap_or(branch.numbers))
    }

    fn follow(&mut self, fork: &Fork, branch: &Branch, meter: &mut Meter) -> Result<Position, Stop> {
        let mut after = fork.position.clone();
        match branch.mv {
            Move::InLand { land, ref parts } => {
                after.lands.remove(land);
                let options = &fork.options[land];
                for index in parts.clone() {
                    after.add(self.piece(options.lands.get(index), &options.parts[index], meter)?);
                }
            }
            Move::InTree { tree, option } => {
                let game = after.trees.remove(tree).options[option].clone();
                after.add(Piece::Small(game));
            }
            Move::TakeStar => after.star = false,
        }
        Ok(after)
    }

    fn learn(&self, branch: &mut Branch, numbers: Numbers) {
        branch.numbers = numbers;
    }
}

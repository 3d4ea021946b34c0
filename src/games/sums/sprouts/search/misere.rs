//! Misère play, by df-pn (Lemoine and Viennot, "Analysis of misère Sprouts game with reduced canonical trees", 2009).
//! Sums have no rule like XOR, so the whole position is searched. Each small land is replaced by its reduced game
//! tree, which has the same outcome in any sum.

use std::ops::Range;
use std::sync::Arc;

use super::super::land::{Land, LandView};
use super::estimate::Size;
use super::options::{Generator, OptionCache, Options, Part};
use super::proof::{Branches, Proofs, Status};
use super::trees::{Game, Tree, TreeCache};
use crate::search::proof_numbers::{Expansion, ProofNumbers, ProofTree, Survey};
use crate::search::sums::Footprint;
use crate::search::{Budget, Meter, Peers, Stop};

/// Lands with up to this many lives are replaced by their trees. Past it, building a tree costs more than it saves.
const MOST_LIVES_OF_A_TREE: usize = 8;

pub struct Misere {
    pub proofs: Proofs,
    cache: OptionCache,
    trees: TreeCache,
}

impl Misere {
    pub fn new(budget: &Budget) -> Self {
        let [quarter, eighth] = [4, 8].map(|share| budget.with_memory(budget.memory() / share));
        let proofs = Proofs::new("reduced-trees", budget);
        Self { proofs, cache: OptionCache::new(&quarter), trees: TreeCache::new(&eighth) }
    }

    /// Whether the mover wins the sum of `lands`.
    pub fn wins(&self, lands: &[Land], budget: &Budget) -> Result<bool, Stop> {
        let search = || Search { misere: self, generator: self.cache.generator(), free_bytes: self.proofs.line_bytes };
        let mut root = Position::default();
        for land in lands {
            root.add(search().piece(land.view(), &Part::of(land.view()), &mut budget.meter())?);
        }
        self.proofs.prove(&root, search, budget)
    }

    /// Whether a search has already shown that the mover loses the sum of `lands`.
    pub fn is_known_lost(&self, lands: &[Land]) -> bool {
        let summary = |land: &Land| {
            let part = Part::of(land.view());
            self.trees.known(part.key).map_or(Summary::of_land(&part), |game| Summary::of_tree(&game.tree, game.star))
        };
        let whole = lands.iter().map(summary).fold(Summary::default(), Summary::plus);
        self.proofs.latest(whole.key(), Some(whole.guess())).and_then(ProofNumbers::outcome) == Some(false)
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
        let lands = self.lands.iter().map(|(_, part)| Summary::of_land(part));
        let trees = self.trees.iter().map(|tree| Summary::of_tree(tree, false));
        let kept = lands.chain(trees).enumerate().filter(|&(index, _)| Some(index) != skipped);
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
        let size = Size { depth: 0.15 * f32::from(tree.height), moves: tree.options.len() as f32 };
        Self { pieces: tree.key, star, size }
    }

    fn plus(self, other: Self) -> Self {
        let pieces = self.pieces.wrapping_add(other.pieces);
        Self { pieces, star: self.star ^ other.star, size: self.size.plus(other.size) }
    }

    fn key(&self) -> u128 {
        self.pieces ^ u128::from(self.star)
    }

    /// Whoever has no move has won, and whoever has just the heap of one has lost.
    fn guess(&self) -> ProofNumbers {
        if self.pieces == 0 { ProofNumbers::settled(!self.star) } else { self.size.numbers() }
    }
}

/// The options of each land, and the moves.
type Children = (Vec<Arc<Options>>, Branches<Branch>);

enum Move {
    InLand { land: usize, parts: Range<usize> },
    InTree { tree: usize, option: usize },
    TakeStar,
}

struct Branch {
    mv: Move,
    key: u128,
    /// A guess, until this thread has searched it.
    numbers: ProofNumbers,
}

impl Branch {
    fn new(mv: Move, after: Summary) -> Self {
        Self { mv, key: after.key(), numbers: after.guess() }
    }
}

/// One thread's search.
struct Search<'a> {
    misere: &'a Misere,
    generator: Generator<'a>,
    free_bytes: usize,
}

impl Search<'_> {
    fn piece<'a>(&mut self, land: LandView<'a>, part: &Part, meter: &mut Meter) -> Result<Piece<'a>, Stop> {
        if land.lives() > MOST_LIVES_OF_A_TREE {
            return Ok(Piece::Large(land, *part));
        }
        self.misere.trees.game(land, part.key, &mut self.generator, meter).map(Piece::Small)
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

impl ProofTree for Search<'_> {
    type Number = f32;
    type Node = Position;
    type Children = Children;

    fn key(&self, position: &Position) -> u128 {
        position.summary_without(None).key()
    }

    fn expand(&mut self, position: &Position, meter: &mut Meter) -> Result<Expansion<Children>, Stop> {
        let (mut lists, mut branches) = (Vec::new(), Vec::new());
        for (land, (bytes, part)) in position.lands.iter().enumerate() {
            let (options, rest) =
                (self.generator.all_options(bytes.view(), part.key, meter)?, position.summary_without(Some(land)));
            for parts in options.iter() {
                let after = rest.plus(self.summary(&options, parts.clone(), meter)?);
                branches.push(Branch::new(Move::InLand { land, parts }, after));
            }
            lists.push(options);
        }
        for (tree, Tree { options, .. }) in position.trees.iter().map(Arc::as_ref).enumerate() {
            let rest = position.summary_without(Some(position.lands.len() + tree));
            for (option, game) in options.iter().enumerate() {
                let after = rest.plus(Summary::of_tree(&game.tree, game.star));
                branches.push(Branch::new(Move::InTree { tree, option }, after));
            }
        }
        if position.star {
            branches.push(Branch::new(Move::TakeStar, Summary { star: false, ..position.summary_without(None) }));
        }
        branches.iter().for_each(|branch| self.misere.proofs.table.prefetch(branch.key));
        meter.charge(2 * branches.len() as u64)?;
        if branches.is_empty() {
            return Ok(Expansion::Settled(true));
        }
        let branches = Branches::new(branches, lists.iter().map(Footprint::heap_bytes).sum(), &mut self.free_bytes)?;
        Ok(Expansion::Open((lists, branches)))
    }

    fn survey(&mut self, _: &Position, (_, branches): &mut Children, peers: Peers) -> Result<Survey<Self>, Stop> {
        Ok(branches.survey(peers, |&mut Branch { key, numbers, .. }| {
            Status::new(key, self.misere.proofs.latest(key, Some(numbers)).unwrap_or(numbers))
        }))
    }

    fn descend(
        &mut self,
        position: &Position,
        (lists, branches): &Children,
        survey: Survey<Self>,
        thresholds: ProofNumbers,
        meter: &mut Meter,
    ) -> Result<(Position, ProofNumbers), Stop> {
        meter.charge(branches.work())?;
        let mut after = position.clone();
        match branches.open[survey.1.best].mv {
            Move::InLand { land, ref parts } => {
                after.lands.remove(land);
                let options = &lists[land];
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
        Ok((after, branches.thresholds(survey, thresholds)))
    }

    fn update(&mut self, _: &Position, (_, branches): &mut Children, index: usize, found: ProofNumbers, _: u64) {
        branches.open[index].numbers = found;
    }

    fn leave(&mut self, _: &Position, (_, branches): Children, _: ProofNumbers, _: u64) {
        self.free_bytes += branches.bytes;
    }
}

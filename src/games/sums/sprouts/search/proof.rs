//! Depth-first proof-number search, on any number of threads with one table.

use super::numbers::Numbers;
use crate::platform::line_bytes;
use crate::search::{Budget, InProgress, Meter, Saved, Stop, Table, Tables};

/// A branch is searched until it looks this much worse than the next best, or than it did: less would thrash.
const PATIENCE: f32 = 0.07;
/// A branch that another thread is in seems this many times as hard, once some move of the node is refuted. Till
/// then the first may well win, and work on the others would be wasted.
const CROWDING: f32 = 3.0;
/// Refuting a move takes more than the opponent's cheapest reply, which is seldom the one that works.
const REFUTATION: f32 = 1.3;

/// A game as one thread explores it.
pub trait Explorer {
    type Node: Sync;
    /// What the branches of one node share.
    type Fork;
    /// A move, with what is known of where it leads.
    type Branch;

    fn key(&self, node: &Self::Node) -> u128;

    /// Lists the node's moves, unless it sees on the way that the mover wins.
    fn expand(&mut self, node: &Self::Node, meter: &mut Meter) -> Result<Expansion<Self>, Stop>;

    /// The memory that a fork keeps from being freed.
    fn bytes(fork: &Self::Fork) -> usize;

    /// Brings a branch up to date with the table.
    fn assess(&self, fork: &Self::Fork, branch: &mut Self::Branch) -> Lead;

    /// The node that the branch's [`Lead`] speaks of.
    fn follow(&mut self, fork: &Self::Fork, branch: &Self::Branch, meter: &mut Meter) -> Result<Self::Node, Stop>;

    /// Keeps in the branch what a search of that node found, since the table may forget it.
    fn learn(&self, branch: &mut Self::Branch, numbers: Numbers);

    fn on_loss(&self, _node: &Self::Node, _visits: u64) {}
}

pub type Expansion<E> = Option<(<E as Explorer>::Fork, Vec<<E as Explorer>::Branch>)>;

/// Where a branch stands.
#[derive(Clone, Copy)]
pub struct Lead {
    /// The node to search next.
    pub key: u128,
    /// For the player who moves after the branch.
    pub numbers: Numbers,
    /// The node's own numbers, where it is only a step on the way: either answer about it is progress.
    pub step: Option<Numbers>,
}

impl Lead {
    pub fn to(key: u128, numbers: Numbers) -> Self {
        Self { key, numbers, step: None }
    }
}

/// What the threads of a search share.
pub struct Proofs {
    pub table: Saved<Table>,
    in_progress: InProgress,
    /// What each thread may hold along its line.
    line_bytes: usize,
}

impl Proofs {
    /// It takes five eighths of the memory.
    pub fn new(name: &'static str, budget: &Budget) -> Self {
        let line_bytes = budget.memory() / 8 / budget.threads() + line_bytes();
        Self {
            table: Saved::new(name, Table::new(budget.memory() / 2), budget),
            in_progress: InProgress::default(),
            line_bytes,
        }
    }

    pub fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    /// Makes room for the nodes that `work` more could visit.
    pub fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / 64, budget);
    }

    /// The table's numbers, unless those that the thread `found` itself are final or the table has none.
    #[inline]
    pub fn latest(&self, key: u128, found: Option<Numbers>) -> Option<Numbers> {
        found.filter(|found| found.is_settled()).or_else(|| self.table.probe(key).map(Numbers::unpack)).or(found)
    }

    /// Whether the mover wins at `root`. Each thread takes its own `explorer()`.
    pub fn prove<E: Explorer>(
        &self,
        root: &E::Node,
        explorer: impl Fn() -> E + Sync,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let shared = budget.threads() > 1;
        budget.race(|_, budget| {
            let mut search = Search { proofs: self, explorer: explorer(), meter: budget.meter(), shared, visits: 0 };
            Ok(search.visit(root, Numbers::UNLIMITED, self.line_bytes)? == Numbers::WON)
        })
    }

    fn store(&self, key: u128, visits: u64, numbers: Numbers) {
        self.table
            .store(key, visits, |old| old.filter(|&old| Numbers::unpack(old).is_settled()).unwrap_or(numbers.pack()));
    }
}

struct Search<'a, E> {
    proofs: &'a Proofs,
    explorer: E,
    meter: Meter<'a>,
    shared: bool,
    visits: u64,
}

impl<E: Explorer> Search<'_, E> {
    /// Searches until the node is settled or one of its numbers passes `limits`. The rest of its line has `room` bytes.
    fn visit(&mut self, node: &E::Node, limits: Numbers, room: usize) -> Result<Numbers, Stop> {
        let key = self.explorer.key(node);
        if let Some(known) = self.proofs.latest(key, None).filter(|known| known.is_settled()) {
            return Ok(known);
        }
        let _occupied = self.shared.then(|| self.proofs.in_progress.enter(key));
        let before = self.visits;
        self.visits += 1;
        let (numbers, ending) = match self.explorer.expand(node, &mut self.meter)? {
            Some((fork, branches)) => {
                let room = room.checked_sub(E::bytes(&fork) + size_of_val(&*branches)).ok_or(Stop::Memory)?;
                self.deepen(&fork, branches, limits, room)
            }
            None => (Numbers::WON, Ok(())),
        };
        self.proofs.store(key, self.visits - before, numbers);
        if numbers == Numbers::LOST {
            self.explorer.on_loss(node, self.visits - before);
        }
        ending.map(|()| numbers)
    }

    /// Returns the node's numbers even if the budget ends, so that the next slice can carry on from them.
    fn deepen(
        &mut self,
        fork: &E::Fork,
        mut branches: Vec<E::Branch>,
        limits: Numbers,
        room: usize,
    ) -> (Numbers, Result<(), Stop>) {
        let moves = branches.len();
        loop {
            let spread_out = self.shared && branches.len() < moves;
            let choice = match self.choose(fork, &mut branches, spread_out) {
                Ok(choice) if choice.numbers.win <= limits.win && choice.numbers.loss <= limits.loss => choice,
                Ok(Choice { numbers, .. }) | Err(numbers) => return (numbers, Ok(())),
            };
            let charged = self.meter.charge(4 + branches.len() as u64);
            let branch = &mut branches[choice.branch];
            let child = charged.and_then(|()| self.explorer.follow(fork, branch, &mut self.meter));
            match child.and_then(|child| self.visit(&child, choice.limits_within(limits), room)) {
                Ok(found) => self.explorer.learn(branch, found),
                Err(stop) => return (choice.numbers, Err(stop)),
            }
        }
    }

    /// Drops the branches that the opponent wins. Fails with the node's numbers if it is settled.
    fn choose(&self, fork: &E::Fork, branches: &mut Vec<E::Branch>, spread_out: bool) -> Result<Choice, Numbers> {
        let (mut win, mut replies, mut hardest_reply) = (f32::INFINITY, 0.0, 0f32);
        let (mut best, mut lowest, mut rival) = (None, f32::INFINITY, f32::INFINITY);
        let mut index = 0;
        while let Some(branch) = branches.get_mut(index) {
            let lead = self.explorer.assess(fork, branch);
            if lead.numbers == Numbers::LOST {
                return Err(Numbers::WON);
            } else if lead.numbers == Numbers::WON {
                branches.swap_remove(index);
                continue;
            }
            win = win.min(lead.numbers.loss);
            replies += lead.numbers.win;
            hardest_reply = hardest_reply.max(lead.numbers.win);
            let is_crowded = spread_out && self.proofs.in_progress.contains(lead.key);
            let cost = lead.numbers.loss * if is_crowded { CROWDING } else { 1.0 };
            rival = rival.min(cost.max(lowest));
            if cost < lowest {
                (best, lowest) = (Some((index, lead)), cost);
            }
            index += 1;
        }
        let (branch, lead) = best.ok_or(Numbers::LOST)?;
        let numbers = Numbers::open(win, hardest_reply + REFUTATION * (replies - hardest_reply));
        Ok(Choice { numbers, branch, lead, rival })
    }
}

/// An open node's numbers, and its most promising branch.
struct Choice {
    numbers: Numbers,
    branch: usize,
    lead: Lead,
    /// The loss number of the next best branch.
    rival: f32,
}

impl Choice {
    /// The limits for the chosen branch, given the node's own.
    fn limits_within(&self, limits: Numbers) -> Numbers {
        let Lead { numbers, step, .. } = self.lead;
        let win_room = (limits.loss - self.numbers.loss).max(PATIENCE * numbers.win);
        let loss_room = (limits.win.min((1.0 + PATIENCE) * self.rival) - numbers.loss).max(PATIENCE * numbers.loss);
        let room = win_room.min(loss_room);
        match step {
            None => Numbers { win: numbers.win + win_room, loss: numbers.loss + loss_room },
            Some(step) => Numbers { win: step.win + room, loss: (1.0 + PATIENCE) * step.loss + room },
        }
    }
}

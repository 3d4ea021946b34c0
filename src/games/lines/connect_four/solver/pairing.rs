//! A pairing strategy, which proves that the defender can stop every line of the attacker's until the deadline.
//!
//! The defender's plan has two kinds of rule:
//!
//! - A *claim* is a cell that cannot be played yet, as in Allis's claimeven but on any row. The defender never plays
//!   under it, and takes it when the attacker does. Every second cell above a claim is one too.
//! - A *pair* is two playable cells, as in baseinverse. When the attacker takes one, the defender takes the other.
//!
//! No line through a claim, or through both cells of a pair, is completed so long as the defender has a move
//! that is not under a claim. When it has none, each column is full or is left with its *tail*: a claim, the
//! cell under it and all above. So a plan holds if tails that leave the defender to move can add up to no more than
//! the cells that will still be empty at the deadline.
//!
//! Upright lines are blocked as they come, so the block must never be the cell under a claim, nor be needed at
//! the same time as the answer to a pair. That rules out the few cells that `empty_plan` and `with_pair` name.

use arrayvec::ArrayVec;

use super::node::Node;
use super::{Cells, Discs, Layout};

/// Nearly every plan that exists is found in fewer steps.
const MOST_STEPS: usize = 16;

/// The deadline that the defender has to reach, which is the same after each of its moves.
pub struct Pairing<'a, C> {
    layout: &'a Layout<C>,
    /// The cells that may be left empty when the defender runs out of moves.
    spare: i64,
    /// Whether the defender moves when the empty cells are odd in number.
    moves_last: bool,
    attacker_moves_left: i32,
}

/// Some claims and pairs, and what they leave to be done.
#[derive(Clone, Copy)]
struct Plan<C> {
    /// The attacker's lines that are not stopped yet, in each direction.
    open: [C; 3],
    /// The cells that may still become claims, and those that may still be paired.
    claimable: C,
    pairable: C,
    /// The longest tail of each column, and the columns where its length is odd.
    tails: C,
    odd_columns: C,
}

type Plans<C> = ArrayVec<Plan<C>, MOST_STEPS>;

impl<'a, C: Cells> Pairing<'a, C> {
    /// For the mover of `node`, who must score at least `target`, which is not positive.
    #[inline(always)]
    pub fn new(layout: &'a Layout<C>, node: &Node<C>, target: i32) -> Self {
        let (moves_last, attacker_moves_left) = (node.moves_last(), node.depth(target) / 2);
        Self { layout, spare: i64::from(1 - 2 * target), moves_last, attacker_moves_left }
    }

    /// A test without branches that most positions fail: can each line, taken alone, be stopped?
    #[inline(always)]
    pub fn may_hold(&self, position: Discs<C>, threats: C) -> bool {
        let plan = self.empty_plan(position);
        !self.unstoppable(&plan, self.affordable(&plan), threats).any()
    }

    /// Whether the defender, who has just left `position` and has these `threats`, has a plan.
    #[inline(always)]
    pub fn holds(&self, position: Discs<C>, threats: C) -> bool {
        let mut plans = Plans::new();
        let mut plan = self.empty_plan(position);
        for _ in 0..MOST_STEPS {
            if !(plan.open[0] | plan.open[1] | plan.open[2]).any() {
                return true;
            }
            self.extend(&plan, threats, &mut plans);
            let Some(next) = plans.pop() else { break };
            plan = next;
        }
        false
    }

    #[inline(always)]
    fn empty_plan(&self, position: Discs<C>) -> Plan<C> {
        let (attackers, empty) = (position.own, self.layout.cells ^ position.taken);
        let playable = self.layout.playable(position.taken);
        let on_two_attackers = playable & attackers << 1 & attackers << 2;
        // With three moves left, the attacker can finish only a line that it has begun.
        let useful = if self.attacker_moves_left > 3 { self.layout.cells } else { attackers };
        let mut open = [C::zero(); 3];
        for (lines, direction) in open.iter_mut().zip(self.layout.directions()) {
            *lines = direction.lines_within(attackers | empty) & direction.lines_meeting(useful);
        }
        Plan {
            open,
            claimable: empty & !playable & !(on_two_attackers << 2),
            pairable: playable & !on_two_attackers,
            tails: C::zero(),
            odd_columns: C::zero(),
        }
    }

    /// Adds to `plans` each way to stop one of the lines that are hardest to stop.
    #[inline(always)]
    fn extend(&self, plan: &Plan<C>, threats: C, plans: &mut Plans<C>) {
        let affordable = self.affordable(plan);
        if self.unstoppable(plan, affordable, threats).any() {
            return;
        }
        let line = self.hardest_line(plan, affordable);
        let threats_under_line = threats & self.layout.columns_of(line) & self.layout.up_to(line);
        let mut untried = *plan;
        for cell in ((line | threats_under_line) & affordable).singles() {
            let claimed = self.with_claim(&untried, cell, threats);
            if self.lasts(&claimed) {
                // Dropping a plan from a full list can only miss a proof.
                let _ = plans.try_push(claimed);
            }
            untried.claimable &= !cell;
        }
        let pairable = line & plan.pairable;
        for (left, right) in pairable.singles().zip((pairable ^ pairable.first()).singles()) {
            let _ = plans.try_push(self.with_pair(plan, left | right));
        }
    }

    /// Whether the defender can keep to `plan` until the deadline.
    #[inline(always)]
    fn lasts(&self, plan: &Plan<C>) -> bool {
        // Even tails alone never leave the player of the last move to play. The other player is left to play only
        // once a lone odd tail has been used up.
        let exempt = match self.moves_last {
            true => plan.tails.only_if(!plan.odd_columns.any()),
            false => plan.odd_columns.only_if(self.has_one_odd_column(plan)),
        };
        (plan.tails & !exempt).count() <= self.spare
    }

    /// The claims after which `plan` may still last until the deadline.
    #[inline(always)]
    fn affordable(&self, plan: &Plan<C>) -> C {
        let layout = self.layout;
        let fitting_beside = |tails: C| layout.top_rows(self.spare - tails.count() - 1);
        let exempt = if !plan.odd_columns.any() {
            layout.favoured(self.moves_last)
        } else {
            let lone_odd_tail = !self.moves_last && self.has_one_odd_column(plan);
            (layout.even & fitting_beside(plan.tails & !plan.odd_columns)).only_if(lone_odd_tail)
        };
        plan.claimable & (fitting_beside(plan.tails) | layout.columns_of(plan.tails) | exempt)
    }

    #[inline(always)]
    fn has_one_odd_column(&self, plan: &Plan<C>) -> bool {
        plan.odd_columns.count() == self.layout.height as i64
    }

    /// The open lines, of any direction, that neither an `affordable` claim nor a pair would stop.
    #[inline(always)]
    fn unstoppable(&self, plan: &Plan<C>, affordable: C, threats: C) -> C {
        let stopping = affordable | !self.layout.up_to(threats & affordable) & self.layout.cells;
        let mut lines = C::zero();
        for (open, direction) in plan.open.into_iter().zip(self.layout.directions()) {
            lines |= open & !direction.lines_meeting(stopping) & !direction.lines_meeting_twice(plan.pairable);
        }
        lines
    }

    /// The cells of an open line, if possible of one with a single `affordable` claim or none.
    #[inline(always)]
    fn hardest_line(&self, plan: &Plan<C>, affordable: C) -> C {
        let (mut hard, mut other) = (C::zero(), C::zero());
        for (open, direction) in plan.open.into_iter().zip(self.layout.directions()) {
            hard = hard.or_else(direction.cells_of((open & !direction.lines_meeting_twice(affordable)).first()));
            other = other.or_else(direction.cells_of(open.first()));
        }
        hard.or_else(other)
    }

    #[inline(always)]
    fn with_claim(&self, plan: &Plan<C>, cell: C, threats: C) -> Plan<C> {
        let layout = self.layout;
        let column = layout.columns_of(cell);
        let upward = column & cell.wrapping_neg();
        let is_odd = !(cell & layout.even).any();
        let alternate = column & if is_odd { !layout.even } else { layout.even };
        let claims = upward & alternate;
        // Taking a claim that is a threat wins the game, so the attacker never gets above one.
        let denied = claims | column & !layout.up_to(claims & threats);
        let mut open = plan.open;
        for (lines, direction) in open.iter_mut().zip(layout.directions()) {
            *lines &= !direction.lines_meeting(denied);
        }
        Plan {
            open,
            claimable: plan.claimable & (!column | alternate & !upward),
            pairable: plan.pairable & !((claims >> 1 | claims >> 3) & column),
            tails: plan.tails | upward | cell >> 1,
            odd_columns: plan.odd_columns | column.only_if(is_odd),
        }
    }

    #[inline(always)]
    fn with_pair(&self, plan: &Plan<C>, pair: C) -> Plan<C> {
        let mut open = plan.open;
        for (lines, direction) in open.iter_mut().zip(self.layout.directions()) {
            *lines &= !direction.lines_meeting_twice(pair);
        }
        Plan { open, claimable: plan.claimable & !(pair << 1 | pair << 3), pairable: plan.pairable & !pair, ..*plan }
    }
}

//! The moves of the root position, with what is proved or guessed of each.

use ahash::AHashMap;

use super::GRACE;
use super::face::{Game, Move, State};
use super::task::ProofTask;
use crate::report::{Listed, MoveReport, Verdict};
use crate::search::order::ranking;
use crate::search::{Budget, Engine, Focus, Request, list_at_root};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, WIN};

/// The moves that lead to one position, or to its mirror images.
#[derive(Clone)]
pub struct Class {
    pub moves: Vec<Move>,
    pub after: ProofTask,
    expected: Option<f32>,
    /// The estimator's own choice.
    favourite: bool,
}

#[derive(Clone)]
pub struct Options {
    pub mover: Player,
    pub classes: Vec<Class>,
    complete: bool,
}

impl Options {
    /// Lists the moves, and sees which of them let the next player win in one.
    pub fn new(game: &dyn Game, state: &State, request: &Request, budget: &Budget) -> Self {
        let mover = game.status(state).player();
        let (mut classes, mut by_key) = (Vec::<Class>::new(), AHashMap::new());
        let with_position = |mv| (mv, ProofTask::new(game, game.after(state, mv)));
        let moves = list_at_root(game.moves(state).map(|mv| mv.map(with_position)), game.move_work(state), budget);
        let complete = moves.is_whole();
        for (mv, after) in moves.into_so_far() {
            let mergeable = after.mover.filter(|_| request.engine != Some(Engine::Plain));
            let key = mergeable.map(|next| (game.key_and_lead(&after.state), next));
            match key.map_or(classes.len(), |key| *by_key.entry(key).or_insert(classes.len())) {
                index if index < classes.len() => classes[index].moves.push(mv),
                _ => classes.push(Class::new(mv, after)),
            }
        }
        let clock = budget.grace(2 * GRACE);
        for Class { after, .. } in classes.iter_mut().take_while(|_| clock.check().is_ok()) {
            if let Some((next, mv)) = after.mover.and_then(|next| Some((next, game.win_at_once(&after.state)?))) {
                let bounds = if game.scale() == Scale::Length { Bounds::win_in(1) } else { Bounds::WON };
                after.proved.learn(next, bounds);
                after.witness = Some((mv, bounds.low));
            }
        }
        let mut options = Self { mover, classes, complete };
        if !complete && let Some(win) = game.win_at_once(state) {
            options.learn(game, win, with_position(win).1);
        }
        options
    }

    /// Takes in what is proved `after` a move, which a cut list may lack.
    pub fn learn(&mut self, game: &dyn Game, mv: Move, after: ProofTask) {
        match self.classes.iter_mut().find(|class| class.has(game, mv)) {
            Some(class) => class.after.proved.learn_all(after.proved),
            None => self.classes.push(Class::new(mv, after)),
        }
    }

    /// Passes what is known up from the moves to the root, and down again.
    pub fn reconcile(&mut self, game: &dyn Game, root: &mut ProofTask) {
        if let Some((mv, low)) = root.witness
            && let Some(class) = self.classes.iter_mut().find(|class| class.has(game, mv))
        {
            class.after.proved.learn(self.mover, Bounds::at_least(low).winner_only());
        }
        let after_each = self.classes.iter().map(|class| class.after.proved);
        root.proved.learn_from_moves(game.scale(), self.mover, after_each, self.complete);
        self.classes.iter_mut().for_each(|class| class.after.proved.learn_from_before(&root.proved, self.mover));
    }

    /// Has the estimator rate the moves whose result is not proved.
    pub fn estimate(&mut self, game: &dyn Game, state: &State, request: &Request, focus: Focus, budget: &Budget) {
        if focus == Focus::BestMove
            && self.classes.iter().any(|class| class.after.proved.for_player(self.mover).low > 0)
        {
            return;
        }
        self.classes.iter_mut().for_each(|class| class.favourite = false);
        let mut open: Vec<&mut Class> =
            self.classes.iter_mut().filter(|class| !class.after.proved.meets(Goal::Winner)).collect();
        let moves: Vec<Move> = open.iter().map(|class| class.moves[0]).collect();
        if moves.is_empty() {
            return;
        }
        let ratings = game.rate(state, &moves, request, focus, budget);
        open[ratings.best].favourite = true;
        for (class, rating) in open.into_iter().zip(ratings.of_moves) {
            class.expected = Some(rating.expected);
            rating.proved.into_iter().for_each(|outcome| class.after.proved.learn_outcome(outcome));
        }
    }

    /// Puts a move ahead of its equals.
    pub fn lead_with(&mut self, game: &dyn Game, mv: Move) {
        let place = self.classes.iter().position(|class| class.has(game, mv)).unwrap_or(0);
        self.classes.swap(0, place);
    }

    /// Best first. Equals keep the order of the rules.
    pub fn sort(&mut self) {
        let mover = self.mover;
        let favourite = self.classes.iter().find(|class| class.favourite).map_or(0.0, |class| class.prospect(mover));
        // The estimator may know that a higher mean rests on too little.
        let prospect = |class: &Class| match class.after.proved.outcome() {
            None if class.favourite => favourite + 1e-6,
            None if favourite > 0.0 => class.prospect(mover).min(favourite),
            _ => class.prospect(mover),
        };
        // The bits of a float that is not negative are in its order.
        let merit = |class: &Class| i128::from(prospect(class).to_bits()) << 80 | i128::from(class.finer_merit(mover));
        let order = ranking(self.classes.len(), &|index| merit(&self.classes[index]));
        let mut unsorted: Vec<Option<Class>> = self.classes.drain(..).map(Some).collect();
        self.classes.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
    }

    /// The mover's expected result, once sorted.
    pub fn prospect(&self) -> f32 {
        self.classes[0].prospect(self.mover).clamp(LEAST_GUESS, 1.0 - LEAST_GUESS)
    }

    /// The best move once sorted, or the next that does not lose in one: `new` may not have had time to try them all.
    pub fn safe_best(&self, game: &dyn Game, state: &State, budget: &Budget) -> &Class {
        let clock = budget.grace(2 * GRACE);
        let mut classes = self.classes.iter().take_while(|_| clock.check().is_ok());
        classes.find(|class| !game.loses_at_once(state, class.moves[0])).unwrap_or(&self.classes[0])
    }

    /// How far the moves of `class` are proved to keep what is proved of the root.
    pub fn kept_by(&self, class: &Class, game: &dyn Game, root: &ProofTask) -> Option<Goal> {
        // Among three players, every move may have to let one of the others win.
        let is_won = |class: &Class| matches!(class.after.proved.outcome(), Some(Outcome::Win(_)));
        if root.proved.outcome() == Some(Outcome::Draw) && self.complete && self.classes.iter().all(is_won) {
            return Some(Goal::Exact);
        }
        root.proved.kept_by(&class.after.proved, game.scale(), self.mover)
    }

    pub fn reports(&self, game: &dyn Game) -> Listed<MoveReport<Move>> {
        let reports_of = |class: &Class| {
            let proved = game.verdict(&class.after.proved, &class.after.state, self.mover, 1);
            let verdict = Verdict { estimate: proved.outcome.is_none().then(|| class.prospect(self.mover)), ..proved };
            class.moves.iter().map(|&mv| MoveReport { mv, verdict: verdict.clone() }).collect::<Vec<_>>()
        };
        Listed::new(self.classes.iter().flat_map(reports_of).collect(), self.complete)
    }
}

/// A guess never looks like a proof.
const LEAST_GUESS: f32 = 0.001;

impl Class {
    fn new(mv: Move, after: ProofTask) -> Self {
        Self { moves: vec![mv], after, expected: None, favourite: false }
    }

    pub fn has(&self, game: &dyn Game, mv: Move) -> bool {
        self.moves.iter().any(|&own| game.is_same(own, mv))
    }

    fn prospect(&self, mover: Player) -> f32 {
        let (known, players) = (self.after.proved.for_player(mover), self.after.proved.players());
        let guess = self.expected.unwrap_or(0.5).clamp(LEAST_GUESS, 1.0 - LEAST_GUESS);
        match self.after.proved.outcome() {
            Some(outcome) => outcome.points_for(mover),
            None if players == 2 && known.low >= 0 => guess.max(0.5),
            None if players == 2 && known.high <= 0 => guess.min(0.5),
            None => guess,
        }
    }

    /// Between moves of one prospect: the surer quick win or high score, or the loss that may come latest.
    fn finer_merit(&self, mover: Player) -> u64 {
        let (sure, possible) = match self.after.proved.outcome() {
            Some(Outcome::Win(winner)) => {
                let Bounds { low, high } = self.after.proved.for_player(winner);
                if winner == mover { (low, high) } else { (WIN - low, WIN - high) }
            }
            _ => (0, 0),
        };
        (sure as u64) << 48 | (possible as u64) << 32 | u64::from(self.prospect(mover).to_bits())
    }
}

//! Bill Taylor's games of majorities: two cells of three hold a group, most groups hold a block, and two blocks of
//! three win. The games differ only in their [`Layout`].

pub mod elections;
pub mod sierpinski;

use crate::board::Bits;
use crate::notation::messages::{cell_taken, choice_expected};
use crate::notation::{Keys, ParseError, Settings, Word, player_named};
use crate::position::{Subject, played};
use crate::report::Finding;
use crate::report::messages::player;
use crate::rules::{Knowledge, Notation, Ranked, Rules, stable_hash};
use crate::scene::{Diagram, Picture};
use crate::search::EngineChoice;
use crate::text::{Text, messages};
use crate::value::{Goal, Player, Status};

type Cells = Bits<1>;

const PLAYERS: &[&str] = &["black", "white"];
/// Whose each stone is, over and over: turns place 1, 2, 1, 1, 2, 1 stones.
const OWNERS: [usize; 8] = [0, 1, 1, 0, 1, 0, 0, 1];

trait Layout: Send + Sync + 'static {
    /// The three blocks, each a list of groups of three cells.
    fn blocks(&self) -> [Vec<Cells>; 3];

    /// Equal for positions with the same future, given the same place in the cycle of turns. The top byte is free.
    fn key(&self, stones: [Cells; 2]) -> u128;

    fn name(&self, cell: usize) -> String;

    fn read_cell(&self, word: Word) -> Result<usize, Text>;

    fn setup(&self, stones: [Cells; 2]) -> Settings;

    fn diagram(&self, stones: [Cells; 2]) -> Diagram;

    fn picture(&self, stones: [Cells; 2]) -> Picture {
        Picture::of_diagram(&self.diagram(stones))
    }
}

struct Majorities<L> {
    layout: L,
    blocks: [Vec<Cells>; 3],
    cells: Cells,
}

#[derive(Clone, Copy)]
struct State {
    stones: [Cells; 2],
    /// The place of the next stone in [`OWNERS`].
    place: u8,
    winner: Option<Player>,
}

stable_hash!(State { stones, place, winner });

/// Who has the most of `holders`, of which there are an odd number, whatever becomes of the open ones.
fn majority(holders: impl ExactSizeIterator<Item = Option<Player>>) -> Option<Player> {
    let (needed, mut counts) = (holders.len() / 2 + 1, [0; 2]);
    holders.flatten().for_each(|holder| counts[holder] += 1);
    Player::all(2).find(|&player| counts[player] >= needed)
}

fn group_holder(stones: [Cells; 2], group: Cells) -> Option<Player> {
    let has_two = |Bits([cells]): Cells| cells & cells.wrapping_sub(1) != 0;
    Player::all(2).find(|&player| has_two(stones[player] & group))
}

fn block_holder(stones: [Cells; 2], block: &[Cells]) -> Option<Player> {
    majority(block.iter().map(|&group| group_holder(stones, group)))
}

fn set_up(layout: impl Layout, stones: [Cells; 2], keys: &Keys) -> Result<Subject, ParseError> {
    let blocks = layout.blocks();
    let game =
        Majorities { layout, cells: blocks.iter().flatten().fold(Cells::EMPTY, |all, &group| all | group), blocks };
    let total = (stones[0] | stones[1]).len();
    let mut state = State { stones, place: (total % OWNERS.len()) as u8, winner: game.winner(stones) };
    if state.winner.is_none() {
        let reachable = OWNERS.iter().cycle().take(total).sum::<usize>() == stones[1].len();
        let mover = keys.mover(PLAYERS, reachable.then(|| game.status(&state).player()))?;
        state = game.with_mover(&state, mover).unwrap_or(state);
    }
    played(game, state, keys)
}

impl<L> Majorities<L> {
    fn winner(&self, stones: [Cells; 2]) -> Option<Player> {
        majority(self.blocks.iter().map(|block| block_holder(stones, block)))
    }

    /// The groups that nobody holds, of the blocks that nobody holds.
    fn open_groups(&self, stones: [Cells; 2]) -> impl Iterator<Item = Cells> {
        let open_blocks = self.blocks.iter().filter(move |block| block_holder(stones, block).is_none());
        open_blocks.flatten().copied().filter(move |&group| group_holder(stones, group).is_none())
    }

    fn live(&self, stones: [Cells; 2]) -> Cells {
        self.open_groups(stones).fold(Cells::EMPTY, |live, group| live | group)
    }
}

impl<L: Layout> Rules for Majorities<L> {
    type State = State;
    type Move = usize;

    fn status(&self, state: &State) -> Status {
        state.winner.map_or(Status::Turn(Player::new(OWNERS[usize::from(state.place)])), Status::won_by)
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = usize> {
        (self.cells - state.stones[0] - state.stones[1]).iter()
    }

    fn apply(&self, state: &mut State, cell: usize) {
        state.stones[OWNERS[usize::from(state.place)]].insert(cell);
        state.place = (state.place + 1) % OWNERS.len() as u8;
        state.winner = self.winner(state.stones);
    }
}

impl<L: Layout> Knowledge for Majorities<L> {
    fn node_work(&self) -> u64 {
        4
    }

    /// Dead cells are never worth a stone, so their number does not matter.
    fn key(&self, state: &State) -> u128 {
        u128::from(state.place) << 120 | self.layout.key(state.stones)
    }

    /// A stone never hurts its owner, so one that counts for nothing is never better than one that counts.
    fn candidates(&self, state: &State, _goal: Goal, moves: &mut Vec<Ranked<usize>>) {
        let taken = state.stones[0] | state.stones[1];
        let priority = |cell| {
            self.open_groups(state.stones)
                .filter(|group| group.contains(cell))
                .map(|group| 1 + 2 * (group & taken).len() as i32)
                .sum()
        };
        moves.extend((self.live(state.stones) - taken).iter().map(|cell| (cell, priority(cell))));
    }
}

impl<L: Layout> EngineChoice for Majorities<L> {}

impl<L: Layout> Notation for Majorities<L> {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State {
        State { stones: Default::default(), place: 0, winner: None }
    }

    fn settings(&self) -> Settings {
        Settings::new()
    }

    /// A set-up cannot say how far a `to-move:` has shifted the cycle of turns.
    fn setup(&self, state: &State) -> Option<Settings> {
        let by_count = State { place: ((state.stones[0] | state.stones[1]).len() % OWNERS.len()) as u8, ..*state };
        let reads_back = self
            .status(state)
            .mover()
            .is_none_or(|mover| self.with_mover(&by_count, mover).is_some_and(|read| read.place == state.place));
        reads_back.then(|| self.layout.setup(state.stones))
    }

    fn diagram(&self, state: &State) -> Diagram {
        self.layout.diagram(state.stones)
    }

    fn picture(&self, state: &State) -> Picture {
        self.layout.picture(state.stones)
    }

    fn spell(&self, _state: &State, cell: usize) -> String {
        self.layout.name(cell)
    }

    fn read_move(&self, state: &State, word: Word) -> Result<usize, Text> {
        let cell = self.layout.read_cell(word)?;
        self.moves(state).find(|&empty| empty == cell).ok_or_else(|| cell_taken(&self.layout.name(cell)))
    }

    /// The cycle skips to the player's next stone.
    fn with_mover(&self, state: &State, player: Player) -> Option<State> {
        let mut places = (0..OWNERS.len()).cycle().skip(state.place.into());
        Some(State { place: places.find(|&place| OWNERS[place] == player.index())? as u8, ..*state })
    }

    fn judge(&self, state: &State, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>> {
        (claim.folded() == "holds").then(|| {
            let [name, count] = arguments else { return Err(claim.error(holds_expects())) };
            let holder = player_named(name.text, PLAYERS)
                .ok_or_else(|| name.error(choice_expected(&name.quoted(), &PLAYERS.join(", "))))?;
            let held = self.blocks.iter().filter(|block| block_holder(state.stones, block) == Some(holder)).count();
            Ok(Finding::new(held == count.number(0..=3)?, holds(&player(PLAYERS[holder.index()]), held)))
        })
    }
}

messages! {
    turns() {
        en: "Turns place 1, 2, 1, 1, 2, 1... stones, so the stones' owners repeat B W W B W B B W, and each stone is a move. In a set-up, the number \
             of stones gives the place in that cycle. The game stops as soon as it is won.",
        pt: "Os turnos põem 1, 2, 1, 1, 2, 1... pedras, pelo que os donos das pedras repetem N B B N B N N B, e cada pedra é uma jogada. Numa posição, o número \
             de pedras dá o lugar nesse ciclo. O jogo acaba assim que está ganho.",
    }
    fixed_board() { en: "The board has one size.", pt: "O tabuleiro tem um só tamanho." }
    holds_expects() { en: "write a player and a number, as in `holds white 2`", pt: "escreva um jogador e um número, como em `holds white 2`" }
    holds(player: &Text, count: usize) { en: "{player} holds {count}", pt: "{player} têm {count}" }
}

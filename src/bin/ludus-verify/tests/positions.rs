//! Positions that are the same have one value, and a decided range holds it.

use std::collections::HashMap;
use std::hash::Hash;

use super::{after_each_move, position};
use crate::game::{Game, Player};
use crate::games::*;

/// The result that a player can force. Every unfinished position on the way is left in `known`.
fn value<G: Game + Eq + Hash>(position: &G, player: Player, known: &mut HashMap<G, i32>) -> i32 {
    if let Some(value) = position.outcome().map(|outcome| outcome.result(player)).or(known.get(position).copied()) {
        return value;
    }
    let values = after_each_move(position).into_iter().map(|next| value(&next, player, known));
    let value = if position.mover() == player { values.max() } else { values.min() }.expect("the mover has a move");
    known.insert(position.clone(), value);
    value
}

/// Tests every position that play reaches. Counts those that share a key with another, and those whose range
/// rules out a win or a loss.
fn explore<G: Game + Eq + Hash>(keys: &str) -> (usize, usize) {
    let (mut merged, mut decided) = (0, 0);
    // With two players, the second's values are minus the first's.
    for player in 0..if G::PLAYERS.len() == 2 { 1 } else { 3 } {
        let (mut known, mut by_key) = (HashMap::new(), HashMap::new());
        value(&position::<G>(keys), player, &mut known);
        assert!(known.len() >= 30, "{keys}: {}", known.len());
        for (position, &value) in &known {
            assert_eq!(*by_key.entry((position.key(), position.mover())).or_insert(value), value, "{keys}");
            let (least, greatest) = position.range(player);
            assert!((least..=greatest).contains(&value), "{keys}");
            assert!(G::PLAYERS.len() == 3 || position.range(1) == (-greatest, -least), "{keys}");
            decided += usize::from(least >= 0 || greatest <= 0);
        }
        merged += known.len() - by_key.len();
    }
    (merged, decided)
}

fn merges<G: Game + Eq + Hash>(keys: &str) {
    let (merged, _) = explore::<G>(keys);
    assert!(merged >= 30, "{keys}: {merged}");
}

fn merges_and_decides<G: Game + Eq + Hash>(keys: &str) {
    let (merged, decided) = explore::<G>(keys);
    assert!(merged >= 30 && decided >= 30, "{keys}: {merged}, {decided}");
}

#[test]
fn flips_and_turns_keep_the_value() {
    merges_and_decides::<tic_tac_toe::TicTacToe>("size: 3");
    merges::<tic_tac_toe::TicTacToe>("size: 4x2");
    merges_and_decides::<gomoku::Gomoku>("size: 5; board: .XXX./O.O.O/OO.OO/O.O.O/.XXX.; to-move: black");
    merges::<traffic_lights::TrafficLights>("size: 3x2");
    merges::<atari_go::AtariGo>("size: 3");
    merges::<infection::Infection>("size: 4; board: X..X/.OO./.OO./X..X; to-move: antibodies");
}

#[test]
fn the_other_changes_keep_the_value() {
    merges::<sim::Sim>("size: 6; black: 12 34 56; white: 13 25 46; to-move: black");
    merges::<sierpinski::Sierpinski>("board: X..XO.OOX/O..XO.XXO/XO.XO.XOO; to-move: black");
    merges::<slimetrail::Slimetrail>("size: 4");
}

#[test]
fn a_range_holds_the_value() {
    merges_and_decides::<dots_and_boxes::DotsAndBoxes>("size: 2");
    merges_and_decides::<dots_and_boxes::DotsAndBoxes>("size: 3x1");
    merges_and_decides::<connect_four::ConnectFour>("size: 4x3");
    merges_and_decides::<pencil_mancala::Mancala>("size: 3");
    merges_and_decides::<pencil_halma::Halma>("size: 5; board: ...../.O.X./..XO./XX.OO/XXOOO; to-move: black");
    assert!(explore::<hex_for_three::HexForThree>("size: 2").1 >= 30);
    merges_and_decides::<tic_tac_toe::TicTacToe>("size: 4x3; connect: 4; moves: a1 b2");
    explore::<pencil_halma::Halma>("size: 5x4");
    // Play cannot reach this, and Black gets more than half the cells.
    explore::<connect_four::ConnectFour>("size: 4; board: ..../X.../XX../XX.X; to-move: white");
}

#[test]
fn the_other_keys_hold_the_whole_position() {
    let merged = [
        explore::<hex::Hex>("size: 3; swap: on"),
        explore::<hex::Y>("size: 3; swap: on"),
        explore::<bridg_it::BridgIt>("size: 2; swap: on"),
        explore::<triskelion::Triskelion>("size: 2"),
        explore::<paper_soccer::PaperSoccer>("size: 2"),
        explore::<elections::Elections>("moves: a1 b1 c1 e5 d4 b3"),
        explore::<dris_et_tessa::Morris>("board: XO./X.O/.../....XO/.../.../...; quiet: 48; to-move: white"),
    ];
    assert_eq!(merged, [(0, 0); 7]);
}

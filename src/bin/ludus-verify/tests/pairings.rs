//! The `trees` and `pairs` that are accepted are wins.

use std::collections::HashMap;

use fastrand::Rng;

use super::{position, wander, wins};
use crate::game::Game;
use crate::games::bridg_it::BridgIt;
use crate::games::slimetrail::Slimetrail;
use crate::grid::{Cell, EMPTY, cell_name};

fn accepts<G: Game>(position: &G, player: usize, lemma: &str) -> bool {
    position.lemma(player).check(position, &lemma.split_whitespace().collect::<Vec<_>>()).is_ok()
}

#[test]
fn accepted_trees_win() {
    let (mut random, mut accepted, mut known) = (Rng::with_seed(1), 0, [HashMap::new(), HashMap::new()]);
    for _ in 0..1500 {
        let start: BridgIt = position(["size: 2; swap: on", "size: 3", "size: 3; swap: on"][random.usize(..3)]);
        let now = wander(&start, random.usize(1..10), &mut random);
        for player in [0, 1].repeat(8) {
            let mut lists = [String::new(), String::new(), String::new()];
            for point in now.grid.holding(EMPTY) {
                lists[random.usize(..7) / 3] += &format!(" {}", cell_name(point));
            }
            if accepts(&now, player, &format!("trees{} /{}", lists[0], lists[1])) {
                assert!(wins(&now, player, &mut known[player]), "{:?} {lists:?}", now.grid);
                accepted += 1;
            }
        }
    }
    assert!(accepted >= 100, "{accepted}");
}

#[test]
fn accepted_pairs_win() {
    let (mut random, mut accepted, mut known) = (Rng::with_seed(2), 0, [HashMap::new(), HashMap::new()]);
    for _ in 0..4000 {
        let start: Slimetrail = position(["size: 4", "size: 5x4", "size: 3x6"][random.usize(..3)]);
        let now = wander(&start, random.usize(1..9), &mut random);
        for player in [0, 1].repeat(2) {
            // Now and then a goal is listed, which the lemma must refuse.
            let is_goal = |cell| cell == now.goal(0) || cell == now.goal(1);
            let mut free: Vec<Cell> =
                now.grid.holding(EMPTY).filter(|&c| !is_goal(c) || random.u8(..10) == 0).collect();
            random.shuffle(&mut free);
            let mut lemma = "pairs".to_string();
            while let Some(cell) = free.pop() {
                if let Some(place) = free.iter().position(|&other| now.empty_beside(cell).any(|next| next == other)) {
                    lemma += &format!(" {} {}", cell_name(cell), cell_name(free.remove(place)));
                }
            }
            if accepts(&now, player, &lemma) {
                assert!(wins(&now, player, &mut known[player]), "{:?} {lemma}", now.grid);
                accepted += usize::from(!accepts(&now, player, "pairs"));
            }
        }
    }
    assert!(accepted >= 200, "{accepted}");
}

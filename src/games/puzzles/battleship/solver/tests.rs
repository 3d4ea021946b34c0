use super::*;
use crate::games::puzzles::battleship::tests::random_puzzle;

/// Every form of the propagation draws the same conclusions, so each makes the same search.
#[test]
fn every_width_and_instruction_set_searches_alike() {
    fn search<W: Word>(kernel: Kernel<W>, puzzle: &Battleship) -> (u64, u64) {
        let budget = Budget::for_tests();
        (Search { puzzle, kernel, limit: 20 }.run(Brancher::new(puzzle), &budget).solutions, budget.nodes())
    }
    for seed in 0..150 {
        let puzzle = &random_puzzle(seed, 9);
        if puzzle.miscount().is_none() {
            let expected = search(fastest::<u16, 2>(), puzzle);
            let others = [
                search(fastest::<u32, 8>(), puzzle),
                search(propagate::propagate::<Lines<u16>>, puzzle),
                search(propagate::propagate::<Lines<u32>>, puzzle),
                search(propagate::propagate::<Lines<u64>>, puzzle),
            ];
            assert!(others.iter().all(|other| other.0 == expected.0), "{puzzle:?}");
            assert!(expected.1 > 500 || others == [expected; 4], "{puzzle:?}");
        }
    }
}

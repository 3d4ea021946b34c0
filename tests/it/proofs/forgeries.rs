//! No change to a good certificate makes the checker verify a false claim.

use super::*;

/// One of each method and lemma, with a winner.
const SAMPLES: &[&str] = &[
    "tic-tac-toe; moves: b2 b1",
    "connect-four; moves: 4 4 5 5",
    "hex; size: 5; moves: a1",
    "y; size: 6; moves: b2",
    "gomoku; moves: h8 m7 n12 h6 g7 j6 g9 i7 i9",
    "slimetrail; size: 5",
    "bridg-it; size: 3",
    "sprouts; spots: 6",
    "col; map: grid 3x3",
    "nim; heaps: 400 9; rule: kayles",
];

fn assert_refused(certificate: &str, status: i32) -> Run {
    let run = verify(certificate);
    assert_eq!(run.status, status, "{certificate}{}{}", run.output, run.errors);
    run
}

fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| line.clone() + "\n").collect()
}

/// Drops, repeats or moves a line, or drops, copies or renumbers a word.
fn mutated(body: &str, random: &mut Rng) -> String {
    let mut lines: Vec<String> = body.lines().map(str::to_owned).collect();
    let (at, other) = (random.usize(..lines.len()), random.usize(..lines.len()));
    let mut words: Vec<String> = lines[at].split(' ').map(str::to_owned).collect();
    let word = random.usize(..words.len());
    match random.usize(..6) {
        0 => _ = lines.remove(at),
        1 => lines.insert(other, lines[at].clone()),
        2 => lines.swap(at, other),
        kind => {
            match (kind, words[word].parse::<usize>()) {
                (3, _) => _ = words.remove(word),
                (4, Ok(number)) => words[word] = random.usize(..number + 3).to_string(),
                _ => words[word] = random.choice(lines[other].split(' ').collect::<Vec<_>>()).unwrap().to_owned(),
            }
            lines[at] = words.join(" ");
        }
    }
    joined(&lines)
}

/// Each forgery proves the same side's win, or the same score, in a position nearby where that is false.
#[test]
fn no_mutation_verifies_a_false_claim() {
    let (mut random, mut forged) = (Rng::with_seed(2), 0);
    for &(keys, reach) in BOARDS.iter().cycle().take(2 * BOARDS.len() * rounds()) {
        let start = late_position(keys, reach, &mut random);
        let Some(real) = after_a_random_move(&start, &mut random) else { continue };
        let text = certificate(&real, if random.bool() { Goal::Winner } else { Goal::Exact });
        let (_, claim, body) = parts(&text);
        let siblings: Vec<_> = (0..4).filter_map(|_| after_a_random_move(&start, &mut random)).collect();
        for other in siblings.iter().filter(|other| !is_true(&other.to_string(), &claim)).take(2) {
            let (mut body, first) = (body.to_owned(), first_line(&parts(&certificate(other, Goal::Winner)).0, &claim));
            for _ in 0..3 {
                let run = verify(first.clone() + &body);
                assert!(matches!(run.status, 1 | 2), "{first}{body}{}{}", run.output, run.errors);
                body = if body.is_empty() { body } else { mutated(&body, &mut random) };
                forged += 1;
            }
        }
    }
    assert!(forged > 100, "{forged}");
}

#[test]
fn a_mutated_proof_never_crashes_the_checker() {
    let (mut random, mut refused) = (Rng::with_seed(3), 0);
    for keys in SAMPLES {
        let text = certificate(&position(keys), Goal::Winner);
        let (position, claim, body) = parts(&text);
        for _ in 0..20 * rounds() {
            let run = verify(first_line(&position, &claim) + &mutated(body, &mut random));
            assert!(matches!(run.status, 0..=2), "{keys}: {}", run.errors);
            refused += usize::from(run.status > 0);
        }
    }
    assert!(refused > 100 * rounds(), "{refused}");
}

#[test]
fn no_other_claim_is_verified() {
    for keys in SAMPLES {
        let (start, text) = (position(keys), certificate(&position(keys), Goal::Winner));
        let (position, claim, body) = parts(&text);
        let players = [start.to_move(), start.play(&start.moves(1)[0]).unwrap().to_move()].map(Option::unwrap);
        let winner = claim.strip_prefix("winner ").unwrap();
        let loser = players.into_iter().find(|&player| player != winner).unwrap();
        assert_refused(&(first_line(&position, &format!("winner {loser}")) + body), 1);
        let exchanged = body.replace(&format!("for {winner}"), &format!("for {loser}"));
        assert_refused(&(first_line(&position, &format!("winner {loser}")) + &exchanged), 1);
        assert_refused(&(first_line(&position, "winner draw") + body), 1);
    }
}

#[test]
fn a_score_or_a_value_is_pinned_from_both_sides() {
    for (keys, others) in [
        ("dots-and-boxes; size: 2", ["score 1", "score 3"]),
        ("connect-four; size: 5x4; moves: 2 2 3 3", ["score 6", "score 8"]),
        ("sprouts; spots: 3", ["value 0", "value *2"]),
        ("col; map: path 5; moves: 2", ["value 1", "value *"]),
    ] {
        let text = certificate(&position(keys), Goal::Exact);
        let (position, _, body) = parts(&text);
        for claim in others {
            assert!(!is_true(&position, claim));
            assert_refused(&(first_line(&position, claim) + body), 1);
        }
    }
}

#[test]
fn a_file_that_is_cut_off_is_never_verified() {
    let mut random = Rng::with_seed(4);
    for keys in SAMPLES.iter().chain(&["tic-tac-toe"]) {
        let text = certificate(&position(keys), Goal::Winner);
        let after_a_line = text.match_indices('\n').map(|(at, _)| at + 1).rev().skip(1).take(3);
        for length in after_a_line.chain(text.find("end\n").map(|at| at + 2)).chain([random.usize(..text.len() - 1)]) {
            assert!(matches!(verify(&text[..length]).status, 1 | 2), "{keys}: {length}");
        }
    }
}

#[test]
fn a_dropped_defence_is_named_in_the_line_of_play() {
    for keys in ["atari-go; size: 4", "gomoku; moves: h8 m7 n12 h6 g7 j6 g9 i7 i9"] {
        let text = certificate(&position(keys), Goal::Winner);
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let last = lines.remove(lines.len() - 2);
        let run = assert_refused(&joined(&lines), 1);
        let defence = last.split(' ').nth(1).unwrap();
        assert!(defence == "pass" || (run.output + &run.errors).contains(defence), "{keys}: {last}");
    }
}

#[test]
fn a_finished_set_up_has_one_winner_whoever_is_named_to_move() {
    for mover in ["black", "white"] {
        let keys = format!("game: atari-go; size: 4; to-move: {mover}; board: XOX./OXX./XOOO/.XOO");
        let won_by = |winner| first_line(&keys, &format!("winner {winner}")) + &format!("strategy for {winner}\nend\n");
        assert!(is_true(&keys, "winner black"));
        assert_eq!(["black", "white"].map(|winner| verify(won_by(winner)).status), [0, 1]);
    }
}

#[test]
fn an_illegal_move_fails() {
    let first = first_line("game: tic-tac-toe; moves: b2 b1 a1 c3", "winner x");
    assert_eq!(verify(first.clone() + "strategy for x\n1 a2\nend\n").status, 0);
    for moves in ["c3", "a2 a2", "d4", "pass"] {
        assert_refused(&format!("{first}strategy for x\n1 {moves}\nend\n"), 1);
    }
}

#[test]
fn nothing_rests_on_itself() {
    // A node with no moves has its parent's position, and each would be secured by the other.
    assert_refused(&(first_line("game: tic-tac-toe", "winner x") + "strategy for x\n1\n2\nend\n"), 1);
    let hex = first_line("game: hex; size: 2; moves: a1", "winner black");
    let gomoku = first_line("game: gomoku; moves: h8", "winner black");
    let sprouts = first_line("game: sprouts; spots: 3", "winner second");
    for forged in [
        hex + "strategy for black\njoin top bottom : 1\n1 b1 a2 : fact 1\nend\n",
        gomoku + "zones for black\n0 keep\n1 pass h9 as 1\nend\n",
        sprouts + "values\n0*3 = 0\n0*3 = 0\nend\n",
    ] {
        assert!(matches!(verify(&forged).status, 1 | 2), "{forged}");
    }
}

/// Carriers and zones are derived, so they can only be shrunk by dropping what they come from.
#[test]
fn a_shrunken_carrier_or_zone_fails() {
    let bridges = "join b2 top : b1\njoin b2 top : c1\nsplit b2 top : b1 1 c1 2\n\
                   join b2 bottom : a3\njoin b2 bottom : b3\nsplit b2 bottom : a3 4 b3 5\njoin top bottom : 3 6\n";
    let hex = |keys: &str, facts: &str| {
        let first = first_line(&format!("game: hex; size: 3; {keys}"), "winner black");
        format!("{first}strategy for black\n{facts}1 : fact 7\nend\n")
    };
    assert_eq!(verify(hex("moves: b2", bridges)).status, 0);
    assert_refused(&hex("moves: b2", &bridges.replace("b1 1 c1 2", "b1 1")), 1);
    assert_refused(&hex("to-move: white; board: .O./.X./...", bridges), 1);

    let open_four = "zones for black\n0\n1 pass d8\n1 d8 i8\nend\n";
    let gomoku = |moves: &str, body: &str| first_line(&format!("game: gomoku; moves: {moves}"), "winner black") + body;
    assert_eq!(verify(gomoku("h8 a1 g8 a2 f8 a3 e8", open_four)).status, 0);
    assert_refused(&gomoku("h8 a1 g8 a2 f8 a3 e8", &open_four.replace("1 d8 i8\n", "")), 1);
    let run = assert_refused(&gomoku("h8 a1 g8 a2 f8 a3 o15 a4 e8", open_four), 1);
    assert!((run.output + &run.errors).contains("a5"));
}

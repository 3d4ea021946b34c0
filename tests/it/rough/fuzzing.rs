//! Seeded mutations of good input. `LUDUS_TEST_ROUNDS=100` makes a long run.

use fastrand::Rng;
use ludus::Position;

use super::habits::SAMPLES;
use crate::common::piped;

/// What readers treat specially, and numbers at the edges of their types.
const TOKENS: &[&str] = &[
    " ",
    "\n",
    "\t",
    ",",
    ";",
    ":",
    "/",
    "|",
    "#",
    "\"",
    "(",
    ")",
    "[",
    "]",
    "\\",
    "-",
    "+",
    "*",
    ".",
    "?",
    "=",
    "!",
    "@",
    "X",
    "O",
    "a",
    "z",
    "é",
    "●",
    "…",
    "İ",
    "\u{301}",
    "0",
    "1",
    "9",
    "26",
    "255",
    "256",
    "65536",
    "4294967296",
    "18446744073709551615",
    "-1",
    "swap",
    "pass",
    "\n---\n",
    "\nsize: ",
    "\nboard:",
    "\nmoves: ",
    "\nblack: ",
    "\nply: ",
    "\nto-move: white",
    "\nswap: on",
    "\nexpect: ",
];

fn rounds(usual: usize) -> usize {
    usual * std::env::var("LUDUS_TEST_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn mutated(text: &str, random: &mut Rng) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let mut stretch = || {
            let (start, longest) = (random.usize(..=symbols.len()), [1, 2, 4, 40][random.usize(..4)]);
            start..symbols.len().min(start + random.usize(..longest))
        };
        let (target, source) = (stretch(), stretch());
        let new: Vec<char> = match random.u8(..4) {
            0 => Vec::new(),
            1 => symbols[source].repeat([1, 1, 2, 30][random.usize(..4)]),
            _ => TOKENS[random.usize(..TOKENS.len())].chars().collect(),
        };
        symbols.splice(target, new);
    }
    symbols.into_iter().collect()
}

fn files_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = walkdir::WalkDir::new(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).sort_by_file_name();
    entries.into_iter().filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok())
}

/// The cards as written, as drawn and on one line, and every foreign format.
fn seeds() -> Vec<(&'static str, String)> {
    let mut seeds: Vec<_> = SAMPLES.iter().map(|&(game, text)| (game, text.to_owned())).collect();
    seeds.extend(files_in("tests/sudoku-formats").map(|text| ("sudoku", text)));
    for file in files_in("positions/cards") {
        for text in file.split("\n---").map(str::trim_start) {
            let position: Position = text.parse().unwrap();
            seeds.extend(
                [text.to_owned(), position.diagram(), position.to_string()].map(|text| (position.game(), text)),
            );
        }
    }
    seeds
}

/// Whether the text was read.
fn is_read_faithfully_or_refused(game: &str, text: &str) -> bool {
    let position = match Position::of_game(game, text) {
        Ok(position) => position,
        Err(error) => {
            assert!(error.place().is_none_or(|(line, _)| (1..=text.split(['\n', '\r']).count()).contains(&line)));
            return false;
        }
    };
    let line = position.to_string();
    assert_eq!(line.parse::<Position>().unwrap().to_string(), line);
    assert_eq!(position.diagram().parse::<Position>().unwrap().to_move(), position.to_move());
    position.moves(2).iter().for_each(|name| _ = position.play(name).unwrap());
    true
}

#[test]
fn a_mangled_position_reads_back_or_is_refused() {
    let (mut random, mut read, mut failures) = (Rng::with_seed(1), 0, Vec::new());
    for (game, seed) in seeds() {
        for text in (0..rounds(40)).map(|_| mutated(&seed, &mut random)) {
            match std::panic::catch_unwind(|| is_read_faithfully_or_refused(game, &text)) {
                Ok(is_read) => read += usize::from(is_read),
                Err(_) => failures.push((game, text)),
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    assert!(read > rounds(500));
}

#[test]
fn mangled_files_and_claims_are_each_answered() {
    let (mut random, seeds) = (Rng::with_seed(2), seeds());
    for game in ludus::games() {
        let (folder, count) = (tempfile::tempdir().unwrap(), rounds(12));
        let own: Vec<&String> = seeds.iter().filter(|(name, _)| *name == game).map(|(_, text)| text).collect();
        for index in 0..count {
            let mut bytes = mutated(own[index % own.len()], &mut random).into_bytes();
            if index % 4 == 0 {
                bytes.insert(random.usize(..=bytes.len()), random.u8(..));
            }
            std::fs::write(folder.path().join(index.to_string()), bytes).unwrap();
        }
        let run = piped(&["check", game, folder.path().to_str().unwrap(), "--json", "--time", "1ms"], "");
        assert!((0..=3).contains(&run.status), "{game}: {}", &run.errors[run.errors.find("panicked").unwrap_or(0)..]);
        assert!(run.objects().len() >= count, "{game}");
    }
}

fn mangled_dialogue(commands: &str, random: &mut Rng) -> Vec<String> {
    let commands: Vec<&str> = commands.split(';').collect();
    let line = |_| {
        let command = commands[random.usize(..commands.len())];
        if random.bool() { command.to_owned() } else { mutated(command, random).replace(['\n', '#'], " ") }
    };
    (0..rounds(200)).map(line).filter(|line| !line.trim().is_empty()).collect()
}

#[test]
fn gtp_answers_every_mangled_command_once() {
    let commands = "boardsize 3;boardsize 4 4;clear_board;play b a1;play w b2;play black c1;play w swap-pieces;\
                    play b swap-sides;play w pass;undo;7 showboard;genmove b;reg_genmove w;final_score;time_left b 0.01 0;\
                    param_game allow_swap 1;dfpn-solve-state w;dfpn-solver-find-winning;ludus-move-values b";
    for game in ["hex", "y", "atari-go"] {
        let lines = mangled_dialogue(commands, &mut Rng::with_seed(3));
        let run = piped(&["engine", game, "--time", "1ms", "--threads", "1"], lines.join("\n"));
        let replies: Vec<&str> = run.output.split_terminator("\n\n").collect();
        assert_eq!((run.status, replies.len()), (0, lines.len()), "{}", run.errors);
        assert!(replies.iter().all(|reply| reply.starts_with(['=', '?'])));
    }
}

#[test]
fn gomocup_outlives_every_mangled_command() {
    let commands = "START 5;RECTSTART 6,20;RESTART;BEGIN;TURN 1,1;TURN 4,0;TAKEBACK 1,1;BOARD;2,2,1;3,2,2;DONE;DONE;DONE;\
                    INFO rule 1;INFO max_memory 1000;INFO time_left 10;INFO timeout_match 100;INFO timeout_turn 1";
    let lines = mangled_dialogue(commands, &mut Rng::with_seed(4));
    let run = piped(&["engine", "gomoku", "--time", "1ms", "--threads", "1"], lines.join("\n") + "\nDONE\nABOUT\n");
    assert_eq!(run.status, 0, "{}", run.errors);
    let is_reply = |reply: &str| {
        reply.starts_with(|symbol: char| symbol.is_ascii_digit())
            || ["OK", "ERROR ", "UNKNOWN ", "name="].iter().any(|start| reply.starts_with(start))
    };
    assert!(run.output.lines().all(is_reply) && run.output.lines().last().unwrap().starts_with("name="));
}

//! What ludus prints reads back, in every game.

use std::io::{self, BufRead, BufReader, Write};

use ludus::Position;

use crate::common::{command, piped};

/// Positions along seeded random games from each game's opening, their ends included. A puzzle has its example.
fn played_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for (game, seed) in ludus::games().flat_map(|game| [(game, 1), (game, 2)]) {
        let example = match game {
            "sudoku" => "board: .234/3412/2143/432.",
            "battleship" => "rows: 2 0 1; columns: 1 1 1; fleet: 2 1",
            _ => "",
        };
        let (mut random, mut line) = (fastrand::Rng::with_seed(seed), vec![Position::of_game(game, example).unwrap()]);
        while let Some(last) = line.last()
            && let Some(mv) = random.choice(last.moves(50))
        {
            line.push(last.play(&mv).unwrap());
        }
        let (last, step) = (line.len() - 1, 1 + line.len() / 6);
        let is_kept = |index: usize| index < 4 || index.is_multiple_of(step) || index == last;
        positions.extend(line.into_iter().enumerate().filter(|&(index, _)| is_kept(index)).map(|(_, kept)| kept));
    }
    positions
}

fn lines_of(positions: &[Position], separator: &str) -> String {
    positions.iter().map(|position| format!("{position}\n{separator}")).collect()
}

#[test]
fn brief_lines_read_back_in_a_batch() {
    let positions = played_positions();
    let brief = piped(&["draw", "-", "--brief"], lines_of(&positions, "---\n")).output;
    assert_eq!(brief, lines_of(&positions, ""));
    assert_eq!(piped(&["draw", "-", "--brief"], &brief).output, brief);
    for game in ludus::games() {
        let is_own = |line: &&str| line.split(';').next() == Some(&format!("game: {game}"));
        let own: String = brief.lines().filter(is_own).map(|line| format!("{line}\n")).collect();
        assert_eq!(piped(&["draw", game, "-", "--brief"], &own).output, own);
    }
}

#[test]
fn drawn_positions_read_back() {
    let positions = played_positions();
    let drawn = piped(&["draw", "-"], lines_of(&positions, "---\n")).output;
    // Any set-up of Gomoku implies this key.
    assert_eq!(
        piped(&["draw", "-"], &drawn).output.replace("opening: free\n", ""),
        drawn.replace("opening: free\n", "")
    );
    let copies = piped(&["draw", "-", "--brief"], drawn).output;
    assert_eq!(copies.lines().count(), positions.len());
    for (position, copy) in positions.iter().zip(copies.lines()) {
        let copy: Position = copy.parse().unwrap();
        assert_eq!(copy.to_move(), position.to_move(), "{position}");
        // Sprouts names its moves in another way once its spots have lost their numbers.
        assert!(copy.moves(200) == position.moves(200) || position.game() == "sprouts", "{position}");
    }
}

/// As a user would copy it from a report, with only the player to move beside it.
#[test]
fn a_diagram_alone_gives_its_position() {
    // Sprouts is drawn as a list of its regions, and the others here are puzzles.
    let has_board = |position: &Position| position.game() != "sprouts" && position.to_move().is_some();
    for position in played_positions().into_iter().filter(has_board) {
        let (game, mover) = (position.game(), position.to_move().unwrap());
        let drawn = position.diagram();
        let rows: Vec<&str> =
            drawn.lines().filter_map(|line| line.strip_prefix("#  ").or(line.strip_prefix("  "))).collect();
        let unseen: String = drawn
            .lines()
            .filter(|line| line.starts_with("in-hand:") || line.starts_with("quiet:"))
            .map(|line| format!("{line}\n"))
            .collect();
        let text = format!("{unseen}to-move: {mover}\nboard:\n{}", rows.join("\n"));
        let copy = Position::of_game(game, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(copy.to_move(), Some(mover), "{text}");
        assert!(rows.iter().all(|row| copy.diagram().contains(row)), "{text}\n{}", copy.diagram());
        // A diagram of Gomoku frees the first stone.
        assert!(copy.moves(200) == position.moves(200) || position.moves(2).len() == 1 && game == "gomoku", "{text}");
    }
}

#[test]
fn a_position_is_answered_while_its_pipe_stays_open() -> io::Result<()> {
    let bare = [("galo", "X . .\n. O .\n. . ."), ("hex", "a1 b2"), ("nim", "Monday\n1 2"), ("connect-four", "X.\nOX")];
    let mut positions: Vec<_> = played_positions().iter().map(|played| (played.game(), played.to_string())).collect();
    positions.dedup_by_key(|(game, _)| *game);
    for (game, position) in positions.into_iter().chain(bare.map(|(game, text)| (game, text.to_owned()))) {
        let mut child = command(&["draw", game, "-", "--json"]).spawn()?;
        let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        for index in 1..=2 {
            input.write_all(format!("{position}\r\n---\r\n").as_bytes())?;
            let mut reply = String::new();
            output.read_line(&mut reply)?;
            assert!(reply.contains(&format!("\"index\":{index}")) && reply.contains("\"position\""), "{reply}");
        }
        drop(input);
        assert!(child.wait()?.success());
    }
    Ok(())
}

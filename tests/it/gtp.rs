//! Dialogues in GTP, as HexGui and GoGui hold them.

fn replies(game: &str, commands: &[&str]) -> Vec<String> {
    let run = crate::common::piped(&["engine", game], commands.join("\n") + "\n");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    run.output.strip_suffix("\n\n").unwrap().split("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn assert_dialogue(game: &str, dialogue: &[(&str, &str)]) {
    let (commands, expected): (Vec<&str>, Vec<&str>) = dialogue.iter().copied().unzip();
    assert_eq!(replies(game, &commands), expected);
}

#[test]
fn hexgui_connects_sets_up_and_solves() {
    assert_dialogue(
        "hex",
        &[
            ("name", "= ludus"),
            ("7 protocol_version", "=7 2"),
            ("boardsize 4 4", "="),
            ("clear_board", "="),
            ("dfpn-solver-find-winning black", "= d1 a4 c2 b3"),
            ("play white b2", "="),
            ("play white C2", "="),
            ("param_dfpn use_guifx 1", "="),
            ("dfpn-solve-state white", "= white"),
            ("undo", "="),
            ("undo", "="),
            ("undo", "? cannot undo"),
            ("dfpn-solve-state black", "= black"),
            ("quit", "="),
        ],
    );
    let listed = replies("hex", &["hexgui-analyze_commands"]).remove(0);
    assert!(listed.lines().all(|line| line.split('/').count() == 3), "{listed}");
}

#[test]
fn a_broken_command_is_refused_and_the_engine_goes_on() {
    assert_dialogue(
        "hex",
        &[
            ("frobnicate", "? unknown command"),
            ("boardsize 99 99", "? unacceptable size"),
            ("boardsize 2", "="),
            ("play green a1", "? syntax error: expected black or white"),
            ("play black c3", "? illegal move"),
            ("play black b1", "="),
            ("play white b1", "? illegal move"),
            ("play white swap-pieces", "="),
            ("showboard", "= \n a b\n1 . .\n 2 O ."),
        ],
    );
}

#[test]
fn generated_moves_finish_the_game() {
    for (game, size) in [("hex", "boardsize 4 4"), ("y", "boardsize 4"), ("atari-go", "boardsize 3")] {
        let turns = ["genmove black", "genmove white"].repeat(9);
        let replies = replies(game, &[&[size], &turns[..], &["final_score"]].concat());
        assert_eq!(replies[replies.len() - 2..], ["= resign", "= B+"], "{game}: {replies:?}");
    }
}

#[test]
fn an_interrupt_ends_only_the_search_before_it() {
    let commands =
        ["boardsize 19 19", "dfpn-solve-state black", "# interrupt", "boardsize 3 3", "dfpn-solve-state black"];
    assert_eq!(replies("hex", &commands), ["=", "= empty", "=", "= black"]);
}

#[test]
fn the_colour_after_a_swap_tells_which_swap_it_was() {
    let board_after = |commands: &[&str]| {
        let start = ["boardsize 2", "param_game allow_swap 1", "play b b1", "play w swap-pieces"];
        replies("hex", &[&start, commands, &["showboard"]].concat()).pop().unwrap()
    };
    assert_eq!(board_after(&["play b b1"]), "= \n a b\n1 . X\n 2 O .");
    assert_eq!(board_after(&["play w a2"]), "= \n a b\n1 . X\n 2 O .");
    assert_eq!(board_after(&["play w a1"]), "= \n a b\n1 O X\n 2 . .");
    assert_eq!(board_after(&["play w a1", "undo", "play b a1"]), "= \n a b\n1 X .\n 2 O .");
    let generated = board_after(&["genmove w"]);
    assert_eq!((generated.matches('X').count(), generated.matches('O').count()), (1, 1), "{generated}");
}

#[test]
fn y_is_named_from_its_apex() {
    assert_dialogue(
        "y",
        &[
            ("boardsize 3 3", "="),
            ("play b b1", "? illegal move"),
            ("play b c3", "="),
            ("play w swap-pieces", "="),
            ("play b a1", "="),
            ("play b a2", "="),
            ("play w b3", "="),
            ("showboard", "= \n   1 X\n  2 X .\n 3 . O O\n  a b c"),
            ("dfpn-solver-find-winning b", "= a3"),
            ("genmove b", "= a3"),
            ("final_score", "= B+"),
        ],
    );
}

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

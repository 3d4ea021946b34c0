//! The files, reports and statuses of `ludus prove`.

use std::fs;

use super::verify_with;
use crate::common::ludus;

#[test]
fn the_name_says_whether_the_file_is_gzipped() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("sim.proof", &b"{\"format\":1,"[..]), ("sim.proof.gz", b"\x1f\x8b")] {
        let file = folder.path().join(name).display().to_string();
        let report = ludus(&["prove", "sim", "-o", &file, "--json"]).object();
        assert_eq!((&report["status"], &report["claim"]), (&"proved".into(), &"winner white".into()));
        assert!(fs::read(&file).unwrap().starts_with(start));
        let run = verify_with(&[&file], "");
        assert!(run.status == 0 && run.output.contains("winner white") && run.output.contains("game: sim"));
    }
}

#[test]
fn a_limit_gives_status_3_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let (new, old) = (folder.path().join("new.proof.gz"), folder.path().join("old.proof"));
    fs::write(&old, "earlier").unwrap();
    for file in [&new, &old] {
        for (arguments, cause) in [
            (["atari-go", "--time", "50ms"], "time limit"),
            (["hex", "--time", "50ms"], "time limit"),
            (["gomoku", "--time", "50ms"], "time limit"),
            (["nim", "-p", "rule: subtract 1 9999999; heaps: 40000000"], "too large"),
            (["elections", "--memory", "1MB"], "too large"),
        ] {
            let run = ludus(&[&["prove", "--threads", "1", "-o", file.to_str().unwrap()], &arguments[..]].concat());
            assert!(run.status == 3 && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&old).unwrap(), "earlier");
}

#[test]
fn what_cannot_be_proved_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["input.txt", "out.proof"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&input, "game: sim").unwrap();
    for arguments in [
        &["pie", "-o", &output][..],
        &["sim", "--moves", "99", "-o", &output],
        &["-p", "game: sim", "-p", "game: nim", "-o", &output],
        &["sim", "--checkpoint", &output, "-o", &output],
        &[&input, "-o", &input],
        &["sim", "-o", "-"],
        &["sim"],
    ] {
        let run = ludus(&[&["prove"], arguments].concat());
        assert!(run.status == 2 && !run.errors.is_empty(), "{arguments:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&input).unwrap(), "game: sim");
}

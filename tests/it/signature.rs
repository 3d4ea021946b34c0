//! A refactoring leaves the signature alone. A commit that changes it says why.

use crate::common::command;

const SIGNATURE: &str = "1446420";

#[test]
fn the_searches_visit_the_same_nodes_with_any_vectors() {
    let runs = ["", "portable"]
        .map(|vectors| command(&["bench", "--signature"]).env("LUDUS_VECTORS", vectors).spawn().unwrap());
    for run in runs {
        let output = String::from_utf8(run.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(output.lines().last(), Some(SIGNATURE), "{output}");
    }
}

//! No run loses a user's file, and none that was cut short passes for a whole one.

use std::fs::{self, Permissions};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::{Run, command};

const POSITION: &str = "game: galo; moves: b2\n";
const FALSE_CLAIM: &str = "game: galo; title: Unsound; expect: winner x\n";
const GOOD: &str = "a good file";

/// A user's folder.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let entries = walkdir::WalkDir::new(self.0.path()).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok())).collect()
    }

    pub fn shell(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ludus() {{ \"$LUDUS\" \"$@\"; }}\n{script}")]).current_dir(self.0.path());
        shell.env("LUDUS", env!("CARGO_BIN_EXE_ludus")).env("LANGUAGE", "en").env("LC_ALL", "C");
        let done = shell.stdin(Stdio::null()).output().unwrap();
        let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { output, errors, status: done.status.code().unwrap() }
    }

    pub fn start(&self, arguments: &str) -> Child {
        command(&arguments.split(' ').collect::<Vec<_>>()).current_dir(self.0.path()).spawn().unwrap()
    }

    /// The run gives the `reason` and the `status`, and changes no file.
    fn keeps_all(&self, script: &str, reason: &str, status: i32) -> Run {
        let before = self.files();
        let run = self.shell(script);
        assert!(run.status == status && run.errors.contains(reason), "{script}: {} {}", run.status, run.errors);
        assert!(self.files() == before, "{script}");
        run
    }

    fn refuses(&self, script: &str, reason: &str) {
        assert_eq!(self.keeps_all(script, reason, 2).output, "", "{script}");
    }
}

pub fn interrupt(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

#[test]
fn an_input_is_no_target_by_any_name() {
    let names = ["in.tex", "deck/more/in.html", "a-2.svg", "a-answer.svg"];
    let desk = Desk::with(&names.map(|name| (name, POSITION)));
    symlink("in.tex", desk.path("soft.tex")).unwrap();
    fs::hard_link(desk.path("in.tex"), desk.path("hard.tex")).unwrap();
    for script in [
        "ludus draw in.tex -o in.tex",
        "ludus draw in.tex -o ./deck/../in.tex",
        "ludus draw in.tex -o soft.tex",
        "ludus draw soft.tex -o in.tex",
        "ludus draw in.tex -o hard.tex",
        "ludus draw -o in.tex < in.tex",
        "ludus check deck --report deck/more/in.html",
        "ludus draw in.tex a-2.svg --shard 2/2 -o a.svg",
        "ludus draw a-answer.svg --answers -o a.svg",
    ] {
        desk.refuses(script, "it is an input");
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_the_search() {
    let desk = Desk::with(&[("a.txt", POSITION), ("b.txt", POSITION), ("kept.svg", GOOD), ("folder.html/a", "")]);
    fs::set_permissions(desk.path("kept.svg"), Permissions::from_mode(0o444)).unwrap();
    assert_eq!(desk.shell("ludus solve galo --checkpoint proof.tex").status, 0);
    // This search would not end.
    let draw = "ludus draw hex --answers --time 100h -o";
    desk.refuses("ludus check --report *.txt", "must end in one of .html");
    desk.refuses("ludus check a.txt --report folder.html", "it is a folder");
    desk.refuses("ludus check a.txt --report new.html --checkpoint ./new.html", "it is a checkpoint");
    desk.refuses(&format!("{draw} a.txt"), "must end in one of .svg");
    desk.refuses(&format!("{draw} kept.svg"), "read-only");
    desk.refuses(&format!("{draw} proof.tex"), "it is a checkpoint");
    desk.refuses(&format!("{draw} missing/a.tex"), "no such file or folder");
    desk.refuses(&format!("ulimit -f 0; {draw} a.tex"), "limit on the size");
}

#[test]
fn a_file_keeps_its_permissions_and_a_link_its_place() {
    let desk = Desk::with(&[("real/a.tex", GOOD)]);
    fs::set_permissions(desk.path("real/a.tex"), Permissions::from_mode(0o640)).unwrap();
    for name in ["a.tex", "new.tex"] {
        symlink(format!("real/{name}"), desk.path(name)).unwrap();
        assert_eq!(desk.shell(&format!("ludus draw galo -o {name}")).status, 0);
        assert!(desk.path(name).is_symlink() && desk.text(&format!("real/{name}")).contains("tikzpicture"));
    }
    assert_eq!(fs::metadata(desk.path("a.tex")).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(desk.shell("ludus check galo --report /dev/stdout").output.contains("</html>"));
}

#[test]
fn pictures_written_into_an_input_folder_are_not_read() {
    let desk = Desk::with(&[("a.txt", &[POSITION; 9].join("---\n")), ("out/z.txt", POSITION)]);
    assert_eq!(desk.shell("ludus draw . --threads 1 -o out/a.svg").status, 0);
    assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 11);
}

#[test]
fn a_run_with_nothing_to_show_or_no_room_keeps_a_good_file() {
    let many = [POSITION; 50].join("---\n");
    let desk = Desk::with(&[("one", POSITION), ("many", &many), ("a.tex", GOOD), ("a.svg", GOOD), ("a.html", GOOD)]);
    for run in ["draw -o a.tex", "draw -o a.svg", "check --report a.html"] {
        desk.keeps_all(&format!("ludus {run} ./one --shard 2/2"), "no position to show", 0);
        desk.keeps_all(&format!("ludus {run} missing.txt"), "is not written", 2);
        desk.keeps_all(&format!("ulimit -f 1; ludus {run} ./many"), "limit on the size", 2);
    }
}

#[test]
fn a_stopped_run_keeps_a_good_file_and_says_so() {
    let desk = Desk::with(&[("a.tex", GOOD), ("a-2.svg", GOOD), ("a.html", GOOD)]);
    for (run, name) in [
        ("draw --answers -o a.tex", "a.tex"),
        ("draw --answers -o a.svg", "a-2.svg"),
        ("check --report a.html", "a.html"),
    ] {
        fs::write(desk.path("in"), "game: galo; moves: z9\n---\ngame: hex; expect: winner black\n").unwrap();
        let mut child = desk.start(&format!("{run} ./in --time 100h --threads 1"));
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        interrupt(&child);
        let done = child.wait_with_output().unwrap();
        assert_eq!((done.status.code(), desk.text(name).as_str()), (Some(130), GOOD), "{run}");
        assert_eq!(String::from_utf8_lossy(&done.stdout).contains("stopped before its end"), name == "a.html");
    }
}

#[test]
fn a_check_that_nobody_reads_to_its_end_is_no_success() {
    let desk = Desk::with(&[]);
    let status = |arguments: &str, batch: &[&str]| {
        let mut child = desk.start(arguments);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(batch.join("---\n").as_bytes()).unwrap();
        let done = child.wait_with_output().unwrap();
        assert_eq!(done.stderr, b"");
        done.status.code().unwrap()
    };
    assert_eq!(status("check --threads 1", &[POSITION, POSITION, FALSE_CLAIM]), 3);
    assert_eq!(status("check --threads 1", &[FALSE_CLAIM, POSITION]), 1);
    assert_eq!(status("check --threads 1 --report a.html", &[POSITION, POSITION, FALSE_CLAIM]), 1);
    assert!(desk.text("a.html").contains("Passed: 2, failed: 1") && desk.text("a.html").contains("Unsound"));
}

/// Each of these boards is over 50 kB of shapes.
#[cfg(target_os = "linux")]
#[test]
fn a_long_report_or_sheet_is_not_held_in_memory() {
    let desk = Desk::with(&[]);
    for arguments in ["check --report a.html", "draw -o a.tex"] {
        let mut child = desk.start(&format!("{arguments} --json --threads 1"));
        let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (mut replies, mut errors) = (output.lines(), child.stderr.take().unwrap());
        std::thread::spawn(move || io::copy(&mut errors, &mut io::sink()));
        let mut kilobytes_after = |positions: usize| {
            // A bad position marks the end, since a picture has no reply. More follow, in case the batch reads ahead.
            let mark = format!("mark{positions}");
            let boards = "game: hex; size: 19\n---\n".repeat(positions);
            input.write_all((boards + &format!("game: {mark}\n---\n").repeat(600)).as_bytes()).unwrap();
            replies.find(|reply| reply.as_ref().unwrap().contains(&mark)).unwrap().unwrap();
            let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            status.split("RssAnon:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<usize>().unwrap()
        };
        let (few, many) = (kilobytes_after(5), kilobytes_after(150));
        assert!(many < few + 3_000, "{arguments}: {few} kB, then {many} kB");
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

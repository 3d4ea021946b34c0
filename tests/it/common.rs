//! Running the `ludus` program as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub output: String,
    pub errors: String,
    pub status: i32,
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn object(&self) -> Value {
        let [object] = self.objects().try_into().unwrap_or_else(|_| panic!("{}{}", self.output, self.errors));
        object
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludus"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env("LANGUAGE", "en").env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    // Endgame tables that the user has stored would change what is proved.
    command.env("LUDUS_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn ludus(arguments: &[&str]) -> Run {
    piped(arguments, "")
}

pub fn piped(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input)
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may end without reading it all.
    let writer = std::thread::spawn(move || _ = stdin.write_all(&input));
    let done = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { output, errors, status: done.status.code().unwrap() }
}

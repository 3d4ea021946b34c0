//! The Go Text Protocol, as HexGui and GoGui speak it: lines in, replies out.

mod board;
mod clocks;
mod commands;
mod messages;
mod searches;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};

use parking_lot::Mutex;

use self::board::Board;
use super::exit::Exit;
use super::session::Session;
use super::signals::{is_interrupted, set_interrupted};
use super::waiting::POLL_INTERVAL;
use crate::notation::Lines;
use crate::position::Entry;
use crate::render::harmless;
use crate::text::Text;

/// `# interrupt` is about the command before it, which may be running, waiting or done. Commands count from 1.
#[derive(Default)]
struct Interrupts {
    running: Option<usize>,
    asked_of: Vec<usize>,
}

pub fn run(session: &Session, entry: &'static Entry) -> Result<Exit, Text> {
    let mut board = Board::new(session, entry)?;
    let interrupts = Arc::new(Mutex::new(Interrupts::default()));
    let commands = listen(Arc::clone(&interrupts));
    while !is_interrupted() {
        let (number, line) = match commands.recv_timeout(POLL_INTERVAL) {
            Ok(command) => command?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = words.split_at(usize::from(words[0].bytes().all(|byte| byte.is_ascii_digit())));
        let result = interruptibly(&interrupts, number, || commands::execute(&mut board, words));
        let (sign, text) = result.map_or_else(|cause| ('?', cause.to_string()), |answer| ('=', answer));
        // An empty line would end the reply.
        let lines = text.lines().enumerate().filter(|(index, line)| *index == 0 || !line.trim().is_empty());
        let lines: Vec<_> = lines.map(|(_, line)| harmless(line)).collect();
        session.console.print(format!("{sign}{} {}\n\n", id.concat(), lines.join("\n")).as_bytes());
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(Exit::Success)
}

fn interruptibly<T>(interrupts: &Mutex<Interrupts>, number: usize, command: impl FnOnce() -> T) -> T {
    let mut state = interrupts.lock();
    state.running = Some(number);
    set_interrupted(state.asked_of.contains(&number));
    drop(state);
    let result = command();
    let mut state = interrupts.lock();
    if state.asked_of.contains(&number) {
        set_interrupted(false);
    }
    state.running = None;
    state.asked_of.retain(|&later| later > number);
    result
}

/// Reads commands on a thread of its own, so that an interrupt is heard during a search.
fn listen(interrupts: Arc<Mutex<Interrupts>>) -> mpsc::Receiver<Result<(usize, String), Text>> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    std::thread::spawn(move || {
        let (mut lines, mut number) = (Lines::of_dialogue(io::stdin()), 0);
        for line in lines.by_ref() {
            let (command, comment) = line.text.split_once('#').unwrap_or((&line.text, ""));
            if !command.trim().is_empty() {
                number += 1;
                let _ = sender.send(Ok((number, command.to_owned())));
            } else if comment.trim() == "interrupt" {
                let mut state = interrupts.lock();
                state.asked_of.push(number);
                if state.running == Some(number) {
                    set_interrupted(true);
                }
            }
        }
        lines.take_error().into_iter().for_each(|error| _ = sender.send(Err(error.cause)));
    });
    receiver
}

//! Answering a stream of positions on all cores, in order, in bounded memory.

use std::collections::{BTreeMap, VecDeque};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use parking_lot::{Condvar, Mutex};

use super::arguments::Shard;
use super::inputs::{Inputs, Stream};
use super::messages;
use super::reply::{Exit, Origin, Reply, Turn};
use super::session::Session;
use crate::catalog;
use crate::model::{Bulk, Entry, Position, choose_entry};
use crate::notation::{Fault, Field, Keys};
use crate::render::{brief, json::Object};
use crate::search::{Budget, is_interrupted};
use crate::text::Text;

/// A worker takes more positions at a time while they take less than this, and hands back what is left after it.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 512;
/// How much output may wait for an earlier, slower position.
const MOST_WAITING_BYTES: usize = 16 << 20;

/// What a command does with each position.
pub trait Task: Sync {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, Fault>;

    fn default_time(&self) -> Option<Duration> {
        None
    }

    /// How keys become a position.
    fn read(&self, _turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Position, Fault> {
        entry.position(keys)
    }

    fn answer_keys(&self, turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Reply, Fault> {
        let position = self.read(turn, entry, keys)?;
        position.check_engine(turn.session.options.engine)?;
        self.answer(turn, &position)
    }

    /// The JSON fields and the brief line that stand for the result of a bad position.
    fn no_result(&self, turn: &Turn, entry: Option<&Entry>, _fault: &Fault) -> (Object, String) {
        (Object::new(), brief::error(&turn.source(), entry))
    }

    /// Whether a game's short cut for long lists gives just what `answer` would.
    fn allows_bulk(&self, _session: &Session) -> bool {
        false
    }

    fn answer_list(&self, list: &List) -> Reply {
        let mut output = Vec::new();
        let exit = match (list.bulk.solve)(list.text, &mut output, &list.budget) {
            tally if tally.unsolvable => Exit::Refuted,
            tally if tally.undecided => Exit::Unfinished,
            _ => Exit::Success,
        };
        Reply { output, exit, ..Reply::default() }
    }
}

/// The turn of one or more lines that take a game's short cut together.
pub struct List<'a> {
    pub entry: &'static Entry,
    pub bulk: Bulk,
    pub text: &'a [u8],
    /// The place of the first line in the whole input.
    pub index: usize,
    pub budget: Budget,
    pub follows_another: bool,
}

/// How many positions ended with each status.
#[derive(Default)]
pub struct Totals(BTreeMap<Exit, usize>);

impl Totals {
    pub fn count(&self, exit: Exit) -> usize {
        self.0.get(&exit).copied().unwrap_or(0)
    }

    pub fn exit(&self) -> Exit {
        self.0.keys().max().copied().unwrap_or_default()
    }
}

pub fn run(session: &Session, inputs: Inputs, task: &dyn Task) -> Totals {
    let Inputs { game, overrides, stream } = inputs;
    let shard = session.options.shard;
    let bulk = game.and_then(|game| game.bulk).filter(|_| task.allows_bulk(session) && overrides.is_empty());
    let mut queue = Queue { stream, bulk, shard, handed_back: VecDeque::new(), positions: 0, jobs: 0 };
    // With fewer positions than threads, each is searched in parallel.
    queue.handed_back = std::iter::from_fn(|| queue.read()).take(session.threads).collect();
    let workers = queue.handed_back.len().max(1);
    let batch = Batch {
        session,
        task,
        game,
        overrides,
        bulk,
        workers,
        queue: Mutex::new(queue),
        printer: Mutex::default(),
        printed: Condvar::new(),
        first_budget: OnceLock::new(),
    };
    session.console.with_progress(
        || batch.progress(),
        || session.budget(None, 1).with_threads(workers).on_every_thread(&|_| batch.work()),
    );
    std::mem::take(&mut batch.printer.lock().totals)
}

enum Work {
    Position(Origin, Result<Keys, Fault>),
    Lines { text: Vec<u8>, count: usize, index: usize },
}

/// `first` is the place of the first line in the whole input.
fn lines_of_shard(text: &[u8], first: usize, shard: Shard) -> Option<Work> {
    let ends = memchr::memchr_iter(b'\n', text).map(|end| end + 1);
    let lines = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]));
    let (kept, places): (Vec<&[u8]>, Vec<usize>) = lines.zip(first..).filter(|&(_, index)| shard.has(index)).unzip();
    Some(Work::Lines { text: kept.concat(), count: kept.len(), index: *places.first()? })
}

/// Work, with its place in the order of printing.
type Job = (usize, Work);

struct Queue {
    stream: Stream,
    bulk: Option<Bulk>,
    shard: Option<Shard>,
    /// In order.
    handed_back: VecDeque<Job>,
    positions: usize,
    jobs: usize,
}

impl Queue {
    fn read(&mut self) -> Option<Job> {
        let work = loop {
            if let Some((text, lines)) = self.bulk.and_then(|bulk| self.stream.take_raw(bulk.measure)) {
                let first = self.positions + 1;
                self.positions += lines;
                match self.shard.map(|shard| lines_of_shard(&text, first, shard)) {
                    Some(Some(work)) => break work,
                    Some(None) => continue,
                    None => break Work::Lines { text, count: lines, index: first },
                }
            }
            let (file, record) = self.stream.next()?;
            self.positions += 1;
            if self.shard.is_none_or(|shard| shard.has(self.positions)) {
                break Work::Position(
                    Origin { index: self.positions, file, first_line: record.first_line },
                    record.keys,
                );
            }
        };
        self.jobs += 1;
        Some((self.jobs - 1, work))
    }

    fn take(&mut self, most: usize) -> VecDeque<Job> {
        if self.handed_back.is_empty() {
            std::iter::from_fn(|| self.read()).take(most).collect()
        } else {
            self.handed_back.drain(..most.min(self.handed_back.len())).collect()
        }
    }

    fn hand_back(&mut self, jobs: VecDeque<Job>) {
        self.handed_back.extend(jobs);
        self.handed_back.make_contiguous().sort_by_key(|&(place, _)| place);
    }
}

#[derive(Default)]
struct Printer {
    waiting: BTreeMap<usize, Reply>,
    waiting_bytes: usize,
    next: usize,
    positions_done: usize,
    totals: Totals,
}

struct Batch<'a> {
    session: &'a Session,
    task: &'a dyn Task,
    game: Option<&'static Entry>,
    overrides: Vec<Field>,
    bulk: Option<Bulk>,
    workers: usize,
    queue: Mutex<Queue>,
    printer: Mutex<Printer>,
    printed: Condvar,
    first_budget: OnceLock<Budget>,
}

impl Batch<'_> {
    fn work(&self) {
        let mut chunk_size = 1;
        while !is_interrupted() {
            let mut jobs = self.queue.lock().take(chunk_size);
            if jobs.is_empty() {
                break;
            }
            let (started, mut replies) = (Instant::now(), Vec::new());
            while let Some((place, work)) =
                jobs.pop_front_if(|_| replies.is_empty() || started.elapsed() < 4 * CHUNK_TIME)
            {
                replies.push((place, self.answer(place, work)));
            }
            chunk_size = if started.elapsed() < CHUNK_TIME {
                (2 * chunk_size).min(LARGEST_CHUNK)
            } else {
                replies.len().div_ceil(2)
            };
            if !jobs.is_empty() {
                self.queue.lock().hand_back(jobs);
            }
            self.print(replies);
        }
    }

    /// The reply, and the number of positions that it covers.
    fn answer(&self, place: usize, work: Work) -> (Reply, usize) {
        let budget = self.session.budget(self.task.default_time(), self.workers);
        match work {
            Work::Lines { text, count, index } => {
                let (entry, bulk) = self.game.zip(self.bulk).expect("only a game's short cut takes lines");
                let list = List { entry, bulk, text: &text, index, budget, follows_another: place > 0 };
                (self.task.answer_list(&list), count)
            }
            Work::Position(origin, keys) => {
                self.first_budget.get_or_init(|| budget.clone());
                let turn = Turn { session: self.session, origin, budget, follows_another: place > 0 };
                (self.answer_position(&turn, keys), 1)
            }
        }
    }

    fn answer_position(&self, turn: &Turn, keys: Result<Keys, Fault>) -> Reply {
        let (mut entry, mut names) = (self.game, Object::new());
        let reply = keys.and_then(|mut keys| {
            keys.override_with(&self.overrides);
            names.extend(
                ["id", "title"].into_iter().filter_map(|key| Some((key.to_owned(), keys.get(key)?.text().into()))),
            );
            self.task.answer_keys(turn, entry.insert(choose_entry(catalog::all(), self.game, &keys)?), keys)
        });
        reply.unwrap_or_else(|fault| {
            let (fields, brief) = self.task.no_result(turn, entry, &fault);
            names.extend(fields);
            turn.refusal(entry, &fault, names, brief)
        })
    }

    /// Prints all that is next in order. A worker far ahead of the others then waits for them.
    fn print(&self, replies: Vec<(usize, (Reply, usize))>) {
        let mut guard = self.printer.lock();
        let printer = &mut *guard;
        for (place, (reply, positions)) in replies {
            *printer.totals.0.entry(reply.exit).or_default() += positions;
            printer.positions_done += positions;
            printer.waiting_bytes += reply.size();
            printer.waiting.insert(place, reply);
        }
        let mut output = Vec::new();
        while let Some(reply) = printer.waiting.remove(&printer.next) {
            (printer.next, printer.waiting_bytes) = (printer.next + 1, printer.waiting_bytes - reply.size());
            output.extend(reply.output);
            if !reply.errors.is_empty() {
                self.session.console.print(&std::mem::take(&mut output));
                self.session.console.complain(&reply.errors);
            }
        }
        self.session.console.print(&output);
        self.printed.notify_all();
        // The wait is bounded, since the reply that is next may be among those handed back.
        let crowded = |printer: &mut Printer| printer.waiting_bytes > MOST_WAITING_BYTES;
        self.printed.wait_while_for(&mut guard, crowded, Duration::from_secs(1));
    }

    fn progress(&self) -> Text {
        match (self.printer.lock().positions_done, self.first_budget.get()) {
            (0, Some(budget)) => messages::progress_of_one(&HumanCount(budget.nodes()).to_string()),
            (done, _) => messages::progress_of_batch(&HumanCount(done as u64).to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::arguments::shard;

    #[test]
    fn a_shard_keeps_whole_lines_by_their_place_in_the_input() {
        let kept = lines_of_shard(b"four\nfive\r\nsix\nseven\neight\n", 4, shard("2/3").ok().unwrap());
        assert!(matches!(kept, Some(Work::Lines { text, count: 2, index: 5 }) if text == b"five\r\neight\n"));
    }
}

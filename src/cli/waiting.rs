//! Waiting that can be cut short: for input from a pipe or a terminal, and for the time to speak.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::signals::is_interrupted;

/// How often a wait looks for Ctrl-C.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);
const CHUNK_BYTES: usize = 1 << 16;

/// Does `work`, and meanwhile calls `tick` after each of the `waits`.
pub fn at_intervals<T>(
    waits: impl Iterator<Item = Duration> + Send,
    tick: impl Fn() + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (working, ended) = mpsc::channel::<()>();
    let ticking = move || {
        waits.take_while(|&wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)).for_each(|_| tick())
    };
    std::thread::scope(move |scope| {
        // Without a thread for it, the work is done in silence.
        let _ = std::thread::Builder::new().spawn_scoped(scope, ticking);
        let _working = working;
        work()
    })
}

/// The file on a disk that standard input comes from, where the system tells.
pub fn redirected_file() -> Option<File> {
    cfg_select! {
        unix => {
            let file = File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok()?);
            file.metadata().ok()?.is_file().then_some(file)
        }
        _ => None,
    }
}

/// After Ctrl-C it reads as if it had ended.
pub enum Interruptible {
    /// A file on a disk, which never keeps a reader waiting.
    OnDisk(File),
    Relayed(Receiver<io::Result<Vec<u8>>>, Cursor<Vec<u8>>),
}

impl Interruptible {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path.metadata()?.is_file() {
            return File::open(path).map(Self::OnDisk);
        }
        // Even opening a named pipe waits for its writer.
        let path = path.to_owned();
        Ok(Self::relayed(|| File::open(path)))
    }

    pub fn standard_input() -> Self {
        redirected_file().map_or_else(|| Self::relayed(|| Ok(io::stdin())), Self::OnDisk)
    }

    /// A blocked read cannot be called off on every system, so a thread of its own does the waiting.
    fn relayed<R: Read>(open: impl FnOnce() -> io::Result<R> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(4);
        std::thread::spawn(move || {
            let mut source = match open() {
                Ok(source) => source,
                Err(error) => return drop(sender.send(Err(error))),
            };
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let has_failed = chunk.is_err();
                if sender.send(chunk).is_err() || has_failed {
                    break;
                }
            }
        });
        Self::Relayed(receiver, Cursor::default())
    }
}

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !is_interrupted() {
            match self {
                Self::OnDisk(file) => return file.read(buffer),
                Self::Relayed(_, chunk) if chunk.position() < chunk.get_ref().len() as u64 => {
                    return chunk.read(buffer);
                }
                Self::Relayed(chunks, chunk) => match chunks.recv_timeout(POLL_INTERVAL) {
                    Ok(next) => *chunk = Cursor::new(next?),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                },
            }
        }
        Ok(0)
    }
}

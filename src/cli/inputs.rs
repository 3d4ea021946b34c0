//! Where positions come from: files, folders, standard input, `-p`, or the options alone.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use walkdir::{DirEntry, WalkDir};

use super::checkpoint::frames::is_checkpoint;
use super::help::{self, spoken};
use super::messages;
use super::reply::Origin;
use super::signals::is_interrupted;
use super::waiting::{Interruptible, redirected_file};
use crate::catalog;
use crate::notation::{Field, Keys, Line, Lines, ParseError, Record, Records, messages::unreadable};
use crate::position::{Entry, Position, choose_entry};
use crate::text::Text;

#[derive(Args, Clone, Default)]
pub struct Source {
    #[arg(value_name = "GAME|INPUT", help = spoken(help::words()))]
    pub words: Vec<OsString>,
    #[arg(short = 'p', long = "position", value_name = "TEXT", allow_hyphen_values = true, help = spoken(help::in_place()), help_heading = spoken(help::position_options()))]
    pub in_place: Vec<String>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting, help = spoken(help::set()), help_heading = spoken(help::position_options()))]
    pub set: Vec<(String, String)>,
    #[arg(long, value_name = "N|WxH", help = spoken(help::size()), help_heading = spoken(help::position_options()))]
    pub size: Option<String>,
    #[arg(long, value_name = "MOVES", help = spoken(help::move_list()), help_heading = spoken(help::position_options()))]
    pub moves: Option<String>,
    #[arg(long, value_name = "N", help = spoken(help::ply()), help_heading = spoken(help::position_options()))]
    pub ply: Option<usize>,
}

pub fn setting(text: &str) -> Result<(String, String), String> {
    let (key, value) = text
        .split_once('=')
        .filter(|(key, _)| !key.trim().is_empty())
        .ok_or_else(|| spoken(messages::setting_expected()))?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

/// The positions of a run, read as they are needed.
pub struct Inputs {
    /// The game named on the command line.
    pub game: Option<&'static Entry>,
    pub overrides: Vec<Field>,
    pub stream: Stream,
}

impl Source {
    pub fn open(self) -> Result<Inputs, Text> {
        self.open_unless_typing(io::stdin().is_terminal())
    }

    /// The first position, for a command that keeps standard input for itself.
    pub fn only_position(self) -> Result<Result<Position, (ParseError, Origin)>, Text> {
        let Inputs { game, overrides, mut stream } = self.open_unless_typing(true)?;
        let (file, Record { first_line, keys }) = stream.next().ok_or_else(messages::no_position)?;
        let position = keys.and_then(|mut keys| {
            keys.override_with(&overrides);
            choose_entry(catalog::all(), game, &keys)?.position(keys)
        });
        Ok(position.map_err(|error| (error, Origin { index: 1, file, first_line })))
    }

    /// Standard input is read unasked only if nobody is typing there.
    fn open_unless_typing(self, typing: bool) -> Result<Inputs, Text> {
        let first = self.words.first().map(|word| word.to_string_lossy());
        let game = match first.as_deref().map(|name| (name, catalog::find(name))) {
            Some((name, Err(cause))) if is_plain_word(name) && !Path::new(name).exists() => {
                return Err(messages::neither_file_nor_game(name, &cause));
            }
            named => named.and_then(|(_, entry)| entry.ok()),
        };
        let shorthands = [("size", self.size), ("moves", self.moves)]
            .into_iter()
            .filter_map(|(key, value)| Some((key.to_owned(), value?)));
        let mut overrides: Vec<Field> =
            self.set.into_iter().chain(shorthands).map(|(key, value)| Field::of_option(&key, &value)).collect();
        let paths = self.words.into_iter().skip(usize::from(game.is_some()));
        let mut inputs: Vec<Input> =
            paths.map(|word| if word == "-" { Input::Standard } else { Input::Path(word.into()) }).collect();
        inputs.extend(self.in_place.into_iter().map(Input::InPlace));
        if inputs.is_empty() {
            inputs.push(if overrides.is_empty() && !typing { Input::StandardIfAny } else { Input::Options });
        }
        overrides.extend(self.ply.map(|ply| Field::of_option("ply", &ply.to_string())));
        let named_by_option =
            overrides.iter().find(|field| field.name == "game").and_then(|field| catalog::find(&field.text()).ok());
        let stream = Stream {
            may_wait: inputs.iter().any(Input::may_wait),
            inputs: Box::new(inputs.into_iter().flat_map(Input::expanded)),
            game: game.or(named_by_option),
            current: None,
            ahead: VecDeque::new(),
        };
        Ok(Inputs { game, overrides, stream })
    }
}

/// More likely a misspelt game than a missing file.
fn is_plain_word(name: &str) -> bool {
    name != "-" && !name.contains(['.', '/', '\\'])
}

enum Input {
    Path(PathBuf),
    Unreadable(PathBuf, io::Error),
    EmptyFolder(PathBuf),
    Standard,
    StandardIfAny,
    InPlace(String),
    Options,
}

impl Input {
    fn may_wait(&self) -> bool {
        match self {
            Self::Path(path) => path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir()),
            Self::Standard | Self::StandardIfAny => redirected_file().is_none(),
            _ => false,
        }
    }

    /// A folder stands for its files, by name, hidden ones and checkpoints aside.
    fn expanded(self) -> Box<dyn Iterator<Item = Self> + Send> {
        let Self::Path(folder) = &self else { return Box::new(std::iter::once(self)) };
        if !folder.is_dir() {
            return Box::new(std::iter::once(self));
        }
        let visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry);
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
        let mut files = entries
            .filter_map(|entry| match entry {
                Ok(entry) => {
                    (entry.file_type().is_file() && !is_checkpoint(entry.path())).then(|| Self::Path(entry.into_path()))
                }
                Err(error) => Some(Self::Unreadable(error.path().unwrap_or(Path::new("")).to_owned(), error.into())),
            })
            .peekable();
        let empty = files.peek().is_none().then(|| Self::EmptyFolder(folder.clone()));
        Box::new(files.chain(empty))
    }
}

/// What Windows, Office and macOS leave in a folder is hidden there, and stays so when the folder is copied.
fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|about| walkdir::os::windows::MetadataExt::file_attributes(&about) & HIDDEN != 0)
        {
            return true;
        }
    }
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// A file being read.
struct Open {
    name: Arc<str>,
    records: Records,
    /// What stands for the file if it holds no position.
    if_empty: Option<Record>,
}

pub struct Stream {
    inputs: Box<dyn Iterator<Item = Input> + Send>,
    may_wait: bool,
    game: Option<&'static Entry>,
    current: Option<Open>,
    /// What [`has_several`](Self::has_several) has read.
    ahead: VecDeque<(Arc<str>, Record)>,
}

impl Stream {
    /// The options alone, `count` times over.
    pub fn of_options(count: usize) -> Self {
        Self {
            inputs: Box::new(std::iter::repeat_with(|| Input::Options).take(count)),
            may_wait: false,
            game: None,
            current: None,
            ahead: VecDeque::new(),
        }
    }

    /// Whether a pipe or a terminal may keep the next position waiting.
    pub fn may_wait(&self) -> bool {
        self.may_wait
    }

    /// The files still to be read. Folders are listed now, so what is added to them later is not read.
    pub fn list_files(&mut self) -> Vec<PathBuf> {
        let inputs: Vec<Input> = self.inputs.by_ref().collect();
        let path = |input: &Input| if let Input::Path(path) = input { Some(path.clone()) } else { None };
        let files = inputs.iter().filter_map(path).collect();
        self.inputs = Box::new(inputs.into_iter());
        files
    }

    /// Whether more than one position is left. It reads ahead, so `take_raw` must not follow.
    pub fn has_several(&mut self) -> bool {
        self.ahead = self.by_ref().take(2).collect();
        self.ahead.len() > 1
    }

    /// The next lines of the current file, undecoded, and their number, if `measure` takes any.
    pub fn take_raw(&mut self, measure: fn(&[u8]) -> (usize, usize)) -> Option<(Vec<u8>, usize)> {
        self.open_next_if_none()?;
        let open = self.current.as_mut()?;
        open.records.lines().take_raw(measure).inspect(|_| open.if_empty = None)
    }

    fn open_next_if_none(&mut self) -> Option<()> {
        if self.current.is_none() {
            self.current = Some(self.inputs.next()?.open(self.game));
        }
        Some(())
    }
}

impl Input {
    fn open(self, game: Option<&'static Entry>) -> Open {
        let refusal = |cause: Text| Record { first_line: Line::new(1, ""), keys: Err(cause.into()) };
        let opening = || Record { first_line: Line::new(0, ""), keys: Ok(Keys::default()) };
        let (nothing, name_of) = (|| Lines::of_text(""), |path: &Path| path.to_string_lossy().into());
        let piped = || Lines::new(Interruptible::standard_input());
        let (name, lines, if_empty) = match self {
            Self::Path(path) => match Interruptible::open(&path) {
                Ok(file) => (name_of(&path), Lines::new(file), refusal(messages::no_position())),
                Err(error) => (name_of(&path), nothing(), refusal(unreadable(&error))),
            },
            Self::Unreadable(path, reason) => (name_of(&path), nothing(), refusal(unreadable(&reason))),
            Self::EmptyFolder(path) => (name_of(&path), nothing(), refusal(messages::no_position())),
            Self::Standard => ("-".into(), piped(), refusal(messages::no_position())),
            Self::StandardIfAny => ("-".into(), piped(), opening()),
            Self::InPlace(text) => ("-p".into(), Lines::of_text(&text), opening()),
            Self::Options => (OPTIONS.into(), nothing(), opening()),
        };
        Open { name, records: Records::new(lines, game.map(|game| game.foreign)), if_empty: Some(if_empty) }
    }
}

/// The file in the `source` of a position that only options describe.
const OPTIONS: &str = "options";

impl Iterator for Stream {
    type Item = (Arc<str>, Record);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(record) = self.ahead.pop_front() {
            return Some(record);
        }
        loop {
            self.open_next_if_none()?;
            let open = self.current.as_mut()?;
            let record = open.records.next();
            // Ctrl-C may have cut it short.
            if is_interrupted() {
                return None;
            }
            if let Some(record) = record {
                open.if_empty = None;
                return Some((Arc::clone(&open.name), record));
            }
            let Open { name, if_empty, .. } = self.current.take()?;
            if let Some(record) = if_empty {
                return Some((if record.first_line.number == 0 { OPTIONS.into() } else { name }, record));
            }
        }
    }
}

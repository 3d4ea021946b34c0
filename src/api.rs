//! The public face of the library. All of it must keep working in every later release, so it is small and opaque.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use crate::catalog;
use crate::notation::{Line, ParseError};
use crate::platform::{Allotment, allot, threads};
use crate::position::{self, GamePosition, PuzzleRequest, Subject};
use crate::render::{Look, Page};
use crate::report::{GameReport, Listed, PuzzleReport, Solution, Verdict};
use crate::search::{Budget, Request};
use crate::value::Goal;

/// The names of the games.
///
/// ```
/// assert!(ludus::games().any(|name| name == "connect-four"));
/// ```
pub fn games() -> impl Iterator<Item = &'static str> {
    catalog::all().iter().map(|entry| entry.name)
}

/// A valid position of any game or puzzle. It parses from the text of a position file, and displays on one
/// line that parses back.
///
/// ```
/// let position: ludus::Position = "game: tic-tac-toe; moves: b2".parse()?;
/// assert_eq!(position.to_move(), Some("o"));
/// assert_eq!(position.play("a1")?.to_string(), "game: tic-tac-toe; size: 3; moves: b2 a1");
/// # Ok::<(), ludus::Error>(())
/// ```
pub struct Position(position::Position);

impl Position {
    /// The first position in `text`, which may leave `game:` out, or be in a format of the game's own players.
    /// An empty text gives the opening.
    ///
    /// ```
    /// let position = ludus::Position::of_game("hex", "(;SZ[5];B[c3])")?;
    /// assert_eq!(position.to_string(), "game: hex; size: 5; moves: c3");
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn of_game(game: &str, text: &str) -> Result<Self, Error> {
        let entry = catalog::find(game).map_err(|cause| Error::of(cause.into()))?;
        catalog::read(Some(entry), text).map(Self).map_err(Error::of)
    }

    /// The game's name, as [`games`] lists it.
    ///
    /// ```
    /// assert_eq!("jogo: galo".parse::<ludus::Position>()?.game(), "tic-tac-toe");
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn game(&self) -> &'static str {
        self.0.entry.name
    }

    /// The name of the player to move. `None` when the game is over, and in a puzzle.
    ///
    /// ```
    /// assert_eq!(ludus::Position::of_game("connect-four", "4")?.to_move(), Some("white"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn to_move(&self) -> Option<&'static str> {
        self.0.game().ok()?.mover_name()
    }

    /// The legal moves, but no more than `most`: a heap can have 2^64.
    ///
    /// ```
    /// let position = ludus::Position::of_game("nim", "heaps: 1000000")?;
    /// assert_eq!(position.moves(2), ["1:0", "1:1"]);
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn moves(&self, most: usize) -> Vec<String> {
        self.0.game().map_or_else(|_| Vec::new(), |game| game.legal_moves(most).into_so_far())
    }

    /// The position after one more move.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "")?.play("b2")?;
    /// assert!(position.play("b2").is_err());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn play(&self, name: &str) -> Result<Self, Error> {
        let line = Line::new(1, name.trim());
        let next = self
            .0
            .game()
            .and_then(|game| game.after(line.word()).map_err(|cause| line.word().error(cause)))
            .map_err(Error::of)?;
        Ok(Self(position::Position::new(self.0.entry, Subject::Game(next))))
    }

    /// The position as `ludus draw` prints it.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// assert!(position.diagram().contains(". X ."));
    /// assert_eq!(position.diagram().parse::<ludus::Position>()?.to_move(), Some("x"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn diagram(&self) -> String {
        let mut page = Page::new(Look::default());
        page.position_file(&self.0);
        page.finish()
    }

    /// Who wins and with which move, or a puzzle's solution.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!((report.evaluation().winner(), report.evaluation().length()), (Some("x"), Some(5)));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Report {
        limits.spend(|budget| match &self.0.subject {
            Subject::Game(game) => Report::of_game(game, game.solve(&limits.request(game), budget)),
            Subject::Puzzle(puzzle) => Report::of_puzzle(puzzle.solve(&limits.puzzle_request(), budget)),
        })
    }

    /// As [`solve`](Self::solve), with the value of every move, or a puzzle's difficulty.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// let report = position.analyze(&ludus::Limits::new());
    /// assert_eq!(report.moves().count(), 7);
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn analyze(&self, limits: &Limits) -> Report {
        limits.spend(|budget| match &self.0.subject {
            Subject::Game(game) => Report::of_game(game, game.analyze(&limits.request(game), budget)),
            Subject::Puzzle(puzzle) => Report::of_puzzle(puzzle.analyze(&limits.puzzle_request(), budget)),
        })
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        catalog::read(None, text).map(Self).map_err(Error::of)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.one_line())
    }
}

impl Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Position").field(&self.0.one_line()).finish()
    }
}

/// What a search may spend, and how much it is to prove.
///
/// ```
/// let limits = ludus::Limits::new().time(std::time::Duration::from_secs(5)).threads(1).goal(ludus::Goal::Winner);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    time: Option<Duration>,
    threads: Option<usize>,
    memory: Option<usize>,
    goal: Option<Goal>,
    solutions: Option<u64>,
    seed: u64,
}

impl Limits {
    /// No time limit, all cores, a quarter of the machine's memory, and the game's own goal.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// assert!(position.solve(&ludus::Limits::new()).is_proved());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// When the time is up, what is not proved is estimated.
    ///
    /// ```
    /// let limits = ludus::Limits::new().time(std::time::Duration::from_millis(50));
    /// let report = ludus::Position::of_game("hex", "size: 19; moves: a1")?.solve(&limits);
    /// assert!(!report.is_proved() && !report.line().is_empty());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Called within a rayon pool, a search takes them from it, and their stacks should hold 8 MiB. Elsewhere it
    /// has threads of its own.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// assert!(position.solve(&ludus::Limits::new().threads(2)).is_proved());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The bytes that all tables together may take.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// assert!(position.solve(&ludus::Limits::new().memory(16 << 20)).is_proved());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// How much to prove of a game.
    ///
    /// ```
    /// let position = ludus::Position::of_game("hex", "size: 3")?;
    /// let report = position.solve(&ludus::Limits::new().goal(ludus::Goal::Exact));
    /// assert_eq!(report.evaluation().length(), Some(5));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Counts a puzzle's solutions up to `most` (2 unless set); 0 counts all.
    ///
    /// ```
    /// let position = ludus::Position::of_game("sudoku", "size: 4")?;
    /// assert_eq!(position.solve(&ludus::Limits::new().solutions(0)).solutions(), Some(288));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn solutions(self, most: u64) -> Self {
        Self { solutions: Some(most), ..self }
    }

    /// With one thread and no time limit reached, one seed gives one result.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// let limits = ludus::Limits::new().threads(1).seed(7);
    /// assert_eq!(position.solve(&limits).line(), position.solve(&limits).line());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    fn spend(&self, search: impl FnOnce(&Budget) -> Report + Send) -> Report {
        let budget = self.budget();
        threads::on_deep_stacks(budget.threads(), || search(&budget))
    }

    fn budget(&self) -> Budget {
        let Allotment { threads, memory } = allot(self.threads, self.memory);
        Budget::new(self.time, threads, memory, self.seed)
    }

    fn request(&self, game: &GamePosition) -> Request {
        Request::new(self.goal.unwrap_or(game.default_goal()))
    }

    fn puzzle_request(&self) -> PuzzleRequest {
        PuzzleRequest::up_to(self.solutions.unwrap_or(PuzzleRequest::USUAL_LIMIT))
    }
}

/// What is known of a position, for its mover; or of a move, for the player who makes it.
///
/// ```
/// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
/// let report = position.analyze(&ludus::Limits::new());
/// let wins = report.moves().filter(|(_, evaluation)| evaluation.winner() == Some("x"));
/// assert_eq!(wins.count(), 6);
/// # Ok::<(), ludus::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Evaluation {
    verdict: Verdict,
    winner: Option<&'static str>,
}

impl Evaluation {
    /// A player's name, `draw`, or among three players `none`. Only if proved.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.evaluation().winner(), Some("draw"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn winner(&self) -> Option<&'static str> {
        self.winner
    }

    /// The moves to the end, the winner hurrying and the loser delaying.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.evaluation().length(), Some(5));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn length(&self) -> Option<u64> {
        self.verdict.length.map(u64::from)
    }

    /// The final margin of points, or Pons's score in Connect Four.
    ///
    /// ```
    /// let position = ludus::Position::of_game("connect-four", "4455")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.evaluation().score(), Some(18));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn score(&self) -> Option<i32> {
        self.verdict.score
    }

    /// A nimber such as `*2` or a Conway value such as `-1/2*`; for a move, of the position that it leaves.
    ///
    /// ```
    /// let position = ludus::Position::of_game("nim", "heaps: 1 3")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.evaluation().value(), Some("*2"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn value(&self) -> Option<&str> {
        self.verdict.value.as_deref()
    }

    /// Where the winner is not proved, the expected result from 0 to 1, a draw counting half.
    ///
    /// ```
    /// let limits = ludus::Limits::new().time(std::time::Duration::from_millis(50));
    /// let report = ludus::Position::of_game("hex", "size: 19; moves: a1")?.solve(&limits);
    /// assert!(report.evaluation().estimate().is_some_and(|chance| 0.0 < chance && chance < 1.0));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn estimate(&self) -> Option<f32> {
        self.verdict.estimate
    }
}

/// What [`Position::solve`] or [`Position::analyze`] found. What does not apply is empty.
///
/// ```
/// let position = ludus::Position::of_game("sudoku", ".234/3412/2143/432.")?;
/// let report = position.solve(&ludus::Limits::new());
/// assert!(report.solution().is_some() && report.line().is_empty());
/// # Ok::<(), ludus::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Report {
    evaluation: Evaluation,
    line: Vec<String>,
    moves: Option<Listed<(String, Evaluation)>>,
    puzzle: Option<PuzzleReport>,
}

impl Report {
    fn of_game(game: &GamePosition, report: GameReport) -> Self {
        let evaluation = |verdict: Verdict| Evaluation {
            winner: verdict.outcome.map(|outcome| game.outcome_name(outcome)),
            verdict,
        };
        let moves = report.moves.map(|moves| moves.map(|entry| (entry.mv.name, evaluation(entry.verdict))));
        Self {
            evaluation: evaluation(report.verdict),
            line: report.line.into_iter().map(|mv| mv.name).collect(),
            moves,
            puzzle: None,
        }
    }

    fn of_puzzle(report: PuzzleReport) -> Self {
        Self { puzzle: Some(report), ..Self::default() }
    }

    /// Whether a game's winner, or a puzzle's count of solutions up to the limit, is proved.
    ///
    /// ```
    /// let position = ludus::Position::of_game("sudoku", ".234/3412/2143/432.")?;
    /// assert!(position.solve(&ludus::Limits::new()).is_proved());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn is_proved(&self) -> bool {
        self.puzzle.as_ref().map_or(self.evaluation.winner.is_some(), |puzzle| !puzzle.stopped)
    }

    /// Of the position itself.
    ///
    /// ```
    /// let position = ludus::Position::of_game("tic-tac-toe", "moves: b2 b1")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.evaluation().winner(), Some("x"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    /// A best move and best play from it, at least to the end of the mover's turn.
    ///
    /// ```
    /// let position = ludus::Position::of_game("nim", "heaps: 1 3")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.line()[0], "2:1");
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn line(&self) -> &[String] {
        &self.line
    }

    /// From `analyze`: the moves, best first.
    ///
    /// ```
    /// let position = ludus::Position::of_game("nim", "heaps: 1 3")?;
    /// let report = position.analyze(&ludus::Limits::new());
    /// let (best, evaluation) = report.moves().next().unwrap();
    /// assert_eq!((best, evaluation.value()), ("2:1", Some("0")));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = (&str, &Evaluation)> {
        self.moves.iter().flat_map(Listed::so_far).map(|(name, evaluation)| (name.as_str(), evaluation))
    }

    /// Whether [`Self::moves`] has every legal move. They can be too many to list, or to list in time.
    ///
    /// ```
    /// let position = ludus::Position::of_game("nim", "heaps: 1000000")?;
    /// assert!(!position.analyze(&ludus::Limits::new()).moves_complete());
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn moves_complete(&self) -> bool {
        self.moves.as_ref().is_some_and(Listed::is_whole)
    }

    /// How many solutions of a puzzle were counted.
    ///
    /// ```
    /// let position = ludus::Position::of_game("sudoku", ".234/3412/2143/432.")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.solutions(), Some(1));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn solutions(&self) -> Option<u64> {
        self.puzzle.as_ref().map(|puzzle| puzzle.solutions)
    }

    /// A puzzle's first solution: a Sudoku's digits, Battleship's rows joined by `/`, or the pie's cuts likewise.
    ///
    /// ```
    /// let position = ludus::Position::of_game("sudoku", ".234/3412/2143/432.")?;
    /// let report = position.solve(&ludus::Limits::new());
    /// assert_eq!(report.solution().as_deref(), Some("1234341221434321"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn solution(&self) -> Option<String> {
        Some(match self.puzzle.as_ref()?.solution.as_ref()? {
            Solution::Digits(digits) => digits.clone(),
            Solution::Rows(rows) => rows.join("/"),
            Solution::Cuts { cuts, .. } => cuts.iter().map(|cut| cut.join(" ")).collect::<Vec<_>>().join("/"),
        })
    }

    /// From `analyze` on a puzzle: `easy`, `medium`, `hard`, `expert` or `beyond`.
    ///
    /// ```
    /// let position = ludus::Position::of_game("sudoku", ".234/3412/2143/432.")?;
    /// let report = position.analyze(&ludus::Limits::new());
    /// assert_eq!(report.difficulty(), Some("easy"));
    /// # Ok::<(), ludus::Error>(())
    /// ```
    pub fn difficulty(&self) -> Option<&'static str> {
        Some(self.puzzle.as_ref()?.difficulty?.name())
    }
}

/// Bad input. It displays as its cause, in English.
///
/// ```
/// let error = "game: tic-tac-toe\nmoves: b2 b2".parse::<ludus::Position>().unwrap_err();
/// assert_eq!(error.place(), Some((2, 11)));
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    cause: String,
    place: Option<(usize, usize)>,
}

impl Error {
    /// The line and the column, from 1, unless the position as a whole is at fault.
    ///
    /// ```
    /// let error = ludus::Position::of_game("hex", "size: 99").unwrap_err();
    /// assert_eq!(error.place(), Some((1, 7)));
    /// ```
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    fn of(error: ParseError) -> Self {
        Self { cause: error.cause.to_string(), place: error.place.map(|place| (place.line.number, place.column())) }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

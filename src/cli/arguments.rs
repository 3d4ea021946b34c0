//! The commands.

use clap::{Parser, Subcommand};

use super::flags::Flags;
use super::help::{self, spoken};
use super::inputs::Source;
use super::{bench, check, draw, engine, games, generate, grundy, moves, play, solve, split};

#[derive(Parser)]
#[command(name = "ludus", version, about = spoken(help::about()), after_help = spoken(help::examples()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = spoken(help::solve()))]
    Solve(solve::Arguments),
    #[command(about = spoken(help::analyze()), alias = "analyse")]
    Analyze(solve::Arguments),
    #[command(about = spoken(help::grundy()))]
    Grundy(grundy::Arguments),
    #[command(about = spoken(help::check()))]
    Check(check::Arguments),
    #[command(about = spoken(help::moves()))]
    Moves(moves::Arguments),
    #[command(about = spoken(help::draw()))]
    Draw(draw::Arguments),
    #[command(about = spoken(help::hint()))]
    Hint(Source),
    #[command(about = spoken(help::review()))]
    Review(Source),
    #[command(about = spoken(help::play()))]
    Play(play::Arguments),
    #[command(about = spoken(help::generate()))]
    Generate(generate::Arguments),
    #[command(about = spoken(help::split()))]
    Split(split::Arguments),
    #[command(about = spoken(help::engine_command()))]
    Engine(engine::Arguments),
    #[command(about = spoken(help::games()))]
    Games(games::Arguments),
    #[command(about = spoken(help::bench()))]
    Bench(bench::Arguments),
    #[command(about = spoken(help::completions()))]
    Completions { shell: clap_complete::Shell },
    #[command(about = spoken(help::man()))]
    Man,
    #[command(about = spoken(help::licences()), alias = "licenses")]
    Licences,
}

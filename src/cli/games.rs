//! `ludus games`.

use clap::Args;

use super::help::{self, spoken};
use super::reply::Exit;
use super::session::{Format, Session};
use crate::catalog;
use crate::model::Entry;
use crate::render::{PLAIN, Page, json};
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(help = spoken(help::game()))]
    game: Option<String>,
    #[arg(long, conflicts_with = "game", help = spoken(help::markdown()))]
    markdown: bool,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let chosen = arguments.game.map(|name| catalog::find(&name)).transpose()?;
    let entries: Vec<&Entry> = chosen.map_or_else(|| catalog::all().to_vec(), |entry| vec![entry]);
    let mut page = Page::new(session.console.output);
    match (session.format, chosen) {
        (Format::Json, _) => {
            entries.iter().for_each(|entry| page.write(PLAIN, &json::line(&json::entry(entry))).end_line())
        }
        (Format::Brief, _) => entries.iter().for_each(|entry| page.write(PLAIN, entry.name).end_line()),
        (_, Some(entry)) => {
            page.guide(entry, &catalog::read(Some(entry), (entry.guide)().example).map_err(|fault| fault.cause)?)
        }
        (_, None) if arguments.markdown => {
            page.manual_heading();
            entries.iter().for_each(|entry| page.guide_in_markdown(entry));
        }
        (_, None) => page.game_list(&entries),
    }
    session.console.print(page.finish().as_bytes());
    Ok(Exit::Success)
}

//! `ludus man`: the manual page, made from the same text as `--help`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::arguments::Cli;
use super::exit::Exit;
use super::messages;
use super::session::Session;
use crate::notation::messages::failure;
use crate::text::Text;

pub fn run(session: &Session) -> Result<Exit, Text> {
    let mut page = Vec::new();
    write(&Cli::command().disable_help_subcommand(true), &mut page)
        .map_err(|error| messages::cannot_write(&failure(&error)))?;
    session.console.print(&page);
    Ok(Exit::Success)
}

/// One page for all commands, each with the options that are its own.
fn write(ludus: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let whole = Man::new(ludus.clone());
    whole.render_title(page)?;
    whole.render_name_section(page)?;
    whole.render_synopsis_section(page)?;
    whole.render_options_section(page)?;
    for command in ludus.get_subcommands() {
        let name = format!("ludus {}", command.get_name());
        let (part, mut text) = (Man::new(command.clone().bin_name(&name).disable_help_flag(true)), Vec::new());
        part.render_synopsis_section(&mut text)?;
        text.extend(b".PP\n");
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        // The part's own headings would stand level with the command's.
        String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(page, "{line}"))?;
    }
    whole.render_extra_section(page)?;
    whole.render_version_section(page)
}

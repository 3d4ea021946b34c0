//! `ludus man`: the manual page, made from the same text as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::arguments::Cli;

/// One page for all commands, each with the options that are its own.
pub fn page() -> io::Result<Vec<u8>> {
    let (ludus, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
    let whole = Man::new(ludus.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in ludus.get_subcommands() {
        let name = format!("ludus {}", command.get_name());
        let (part, mut text) = (Man::new(command.clone().bin_name(&name).disable_help_flag(true)), Vec::new());
        part.render_synopsis_section(&mut text)?;
        text.extend(b".PP\n");
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        // The part's own headings would stand level with the command's.
        for line in String::from_utf8_lossy(&text).lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(page, "{line}")?;
        }
    }
    whole.render_extra_section(&mut page)?;
    whole.render_version_section(&mut page).map(|()| page)
}

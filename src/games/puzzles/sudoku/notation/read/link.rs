//! Links that hold a puzzle, such as `https://www.sudokuwiki.org/sudoku.htm?bd=…`.

use super::board::read_symbols;
use super::fields::uncommented;
use super::{messages, pzpr, variants};
use crate::games::puzzles::sudoku::{Grid, Shape};
use crate::notation::{Keys, ParseError, Word};

const QUOTES: [char; 3] = ['"', '\'', '<'];
/// The parameters that sites add without changing the puzzle.
const REMARKS: [&str; 7] = ["d", "lang", "title", "name", "level", "difficulty", "fbclid"];

pub fn is_link(line: &str) -> bool {
    let (line, sites) = (line.trim_start_matches(QUOTES), ["http://", "https://", "www.", "puzz.link/", "pzv.jp/"]);
    sites.iter().any(|site| line.get(..site.len()).is_some_and(|start| start.eq_ignore_ascii_case(site)))
}

pub fn read(line: Word, keys: &Keys) -> Result<Grid, ParseError> {
    let line = line.part(line.text.trim_start_matches(QUOTES));
    let end = line.text.find(|symbol: char| symbol.is_whitespace() || "\"'>,;".contains(symbol));
    let link = line.slice(0..end.unwrap_or(line.text.len()));
    let (page, query) = link.split_once('?').unwrap_or((link, link.slice(0..0)));
    let remarks = line.slice(link.text.len()..line.text.len());
    variants::check(uncommented(remarks))?;
    if ["/p", "/p.html"].iter().any(|end| page.text.ends_with(end)) {
        return pzpr::read_query(query);
    }
    variants::check(page)?;
    let is_cells = |part: &Word| {
        part.text.len() == Shape::NINE.area()
            && part.text.bytes().all(|byte| byte.is_ascii_digit() || b"._-".contains(&byte))
    };
    let cells =
        link.split(|symbol| "/?#&=".contains(symbol)).find(is_cells).filter(|_| page.folded().contains("sudoku"));
    let cells = cells.ok_or_else(|| link.error(messages::no_puzzle_in(&messages::link())))?;
    for parameter in query.split(|symbol| symbol == '&') {
        let name = parameter.split_once('=').map_or(parameter, |(name, _)| name);
        let is_remark = name.text.is_empty() || name.text.starts_with("utm_") || REMARKS.contains(&name.text);
        if !is_remark && !parameter.text.contains(cells.text) {
            return Err(name.error(messages::unknown_part(&name.quoted())));
        }
    }
    read_symbols(Shape::NINE, cells, keys)
}

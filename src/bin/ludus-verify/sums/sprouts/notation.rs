//! Reading and writing `regions:`.

use std::collections::BTreeMap;

use super::land::{
    BAR, DOT, LETTERS, Land, ONE, Symbol, TWO, ZERO, boundaries, is_letter, lives, place, regions, spots,
};

const MOST_LIVES: usize = 300;
/// A life has at most two corners, and each corner is followed by at most two marks.
const MOST_SYMBOLS: usize = 6 * MOST_LIVES;
const TOO_MANY_LIVES: &str = "a position has at most 300 lives";

/// Reads a position, and does not simplify it.
pub fn read(written: &str) -> Result<Vec<Symbol>, &'static str> {
    if written == "!" {
        return Ok(Vec::new());
    }
    let mut reader = Reader::default();
    for land in written.split('+') {
        for region in land.split('|') {
            let start = reader.text.len();
            region.split('.').try_for_each(|boundary| reader.boundary(boundary, start))?;
            reader.text.push(BAR);
        }
        if std::mem::take(&mut reader.capitals).values().any(|&(_, corners)| corners != 2) {
            return Err("a capital stands exactly twice in its land");
        }
    }
    if spots(&reader.text).map(lives).sum::<usize>() > MOST_LIVES {
        return Err(TOO_MANY_LIVES);
    }
    Ok(reader.text)
}

#[derive(Default)]
struct Reader {
    text: Vec<Symbol>,
    letters: Symbol,
    /// The symbol of each capital of this land, and how often it has been met.
    capitals: BTreeMap<usize, (Symbol, usize)>,
}

impl Reader {
    fn boundary(&mut self, mut rest: &str, region_start: usize) -> Result<(), &'static str> {
        if self.text.len() > MOST_SYMBOLS {
            return Err(TOO_MANY_LIVES);
        }
        if let Some(count) = if rest == "0" { Some("1") } else { rest.strip_prefix("0*") } {
            self.text.extend([ZERO, DOT].repeat(number(count, 100).ok_or("`0*` takes a number from 1 to 100")?));
            return Ok(());
        }
        // Small letters nest like brackets, or their lines would cross.
        let (mut open, mut closed) = (Vec::new(), Vec::new());
        loop {
            let fresh = LETTERS + self.letters;
            let symbol = match corner(&mut rest)? {
                Corner::Digit(digit) => digit,
                Corner::Small(name) if closed.contains(&name) => return Err("a small letter stands three times"),
                Corner::Small(name) => match open.pop_if(|(last, _)| *last == name) {
                    Some((_, symbol)) => {
                        closed.push(name);
                        symbol
                    }
                    None => {
                        open.push((name, fresh));
                        fresh
                    }
                },
                Corner::Capital(name) => {
                    let (symbol, corners) = self.capitals.entry(name).or_insert((fresh, 0));
                    *corners += 1;
                    if self.text[region_start..].contains(symbol) {
                        return Err("a capital stands twice in one region");
                    }
                    *symbol
                }
            };
            self.letters += Symbol::from(symbol == fresh);
            self.text.push(symbol);
            if self.text.len() > MOST_SYMBOLS {
                return Err(TOO_MANY_LIVES);
            }
            if rest.is_empty() {
                self.text.push(DOT);
                return open.is_empty().then_some(()).ok_or("small letters come in pairs that do not cross");
            }
        }
    }
}

enum Corner {
    Digit(Symbol),
    Small(usize),
    Capital(usize),
}

/// Takes the first corner off the rest of a boundary.
fn corner(rest: &mut &str) -> Result<Corner, &'static str> {
    let mut chars = rest.chars();
    let first = chars.next().ok_or("a boundary has no spots")?;
    *rest = chars.as_str();
    let mut in_brackets = || {
        let (digits, after) = rest.strip_prefix('(')?.split_once(')')?;
        *rest = after;
        number(digits, MOST_LIVES)
    };
    Ok(match first {
        '0' => return Err("a `0` is alone in its boundary"),
        '1' => Corner::Digit(ONE),
        '2' => Corner::Digit(TWO),
        'a'..='l' => Corner::Small(first as usize - 'a' as usize + 1),
        'A'..='Y' => Corner::Capital(first as usize - 'A' as usize + 1),
        'm' => Corner::Small(in_brackets().ok_or("`m` takes a number, as in `m(13)`")?),
        'n' => Corner::Capital(in_brackets().ok_or("`n` takes a number, as in `n(26)`")?),
        _ => return Err("a spot is 0, 1, 2, a to l, A to Y, m(N) or n(N)"),
    })
}

fn number(digits: &str, most: usize) -> Option<usize> {
    digits.parse().ok().filter(|number| (1..=most).contains(number))
}

/// Writes lands, for a message.
pub fn write(lands: &[Land]) -> String {
    let mut written = String::new();
    for land in lands {
        let mut capitals = Vec::new();
        for region in regions(land) {
            for boundary in boundaries(region) {
                let mut smalls = Vec::new();
                for &symbol in boundary {
                    written += &if !is_letter(symbol) {
                        symbol.to_string()
                    } else if boundary.iter().filter(|&&other| other == symbol).count() == 2 {
                        name(symbol, &mut smalls, "abcdefghijkl", 'm')
                    } else {
                        name(symbol, &mut capitals, "ABCDEFGHIJKLMNOPQRSTUVWXY", 'n')
                    };
                }
                written.push('.');
            }
            written.replace_range(written.len() - 1.., "|");
        }
        written.replace_range(written.len() - 1.., "+");
    }
    written.strip_suffix('+').unwrap_or("!").to_owned()
}

fn name(letter: Symbol, met: &mut Vec<Symbol>, alphabet: &str, beyond: char) -> String {
    let index = place(met, letter);
    alphabet.get(index..=index).map_or_else(|| format!("{beyond}({})", index + 1), str::to_owned)
}

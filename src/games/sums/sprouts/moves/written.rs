//! What the text of a move says, before it is matched with a line.

use std::fmt::{self, Display};

use super::super::drawing::{Drawing, Spot, Spots};
use super::super::messages;
use super::number;
use crate::text::Text;

/// `f!(g@i)!h![L]`.
#[derive(Clone, Copy)]
pub struct Written {
    pub ends: [Spot; 2],
    /// For each end, that the line comes in with the higher neighbour on its left.
    pub higher_on_left: [bool; 2],
    pub new: Spot,
    /// A spot that the line's region touches.
    pub beside: Option<Spot>,
    pub list: Spots,
    pub list_on_left: bool,
}

impl Written {
    /// Checks that each number is a spot of `drawing`, and drops the dead ones from the list.
    pub fn parse(text: &str, drawing: &Drawing) -> Result<Self, Text> {
        let mut scanner = Scanner { rest: text, drawing };
        let (from, new) = (scanner.live_spot()?, drawing.next_spot());
        let at_from = scanner.eat('!');
        scanner.expect('(')?;
        if scanner.number()?.parse() != Ok(number(new)) {
            return Err(messages::wrong_new_spot(number(new)));
        }
        let beside = scanner.eat('@').then(|| scanner.live_spot()).transpose()?;
        scanner.expect(')')?;
        let at_to = scanner.eat('!');
        let to = scanner.live_spot()?;
        let list_on_left = scanner.eat('!');
        let list = if scanner.eat('[') { scanner.list()? } else { Spots::EMPTY };
        if !scanner.rest.is_empty() {
            return Err(scanner.puzzled());
        }
        Ok(Self { ends: [from, to], higher_on_left: [at_from, at_to], new, beside, list, list_on_left })
    }
}

struct Scanner<'a> {
    rest: &'a str,
    drawing: &'a Drawing,
}

impl<'a> Scanner<'a> {
    fn eat(&mut self, symbol: char) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, symbol: char) -> Result<(), Text> {
        if self.eat(symbol) { Ok(()) } else { Err(self.puzzled()) }
    }

    fn puzzled(&self) -> Text {
        self.rest.chars().next().map_or_else(messages::move_cut_short, messages::stray_in_move)
    }

    fn number(&mut self) -> Result<&'a str, Text> {
        let text = self.rest.trim_start();
        let digits;
        (digits, self.rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() { Err(self.puzzled()) } else { Ok(digits) }
    }

    fn spot(&mut self) -> Result<Spot, Text> {
        let (digits, spots) = (self.number()?, self.drawing.next_spot());
        let spot = digits.parse().ok().and_then(|number: Spot| number.checked_sub(1)).filter(|&spot| spot < spots);
        spot.ok_or_else(|| messages::no_such_spot(&digits[..digits.len().min(20)], spots))
    }

    fn live_spot(&mut self) -> Result<Spot, Text> {
        let spot = self.spot()?;
        if self.drawing.lives_of(spot) > 0 { Ok(spot) } else { Err(messages::spot_is_dead(number(spot))) }
    }

    /// The rest of `[5,7,10-12]`.
    fn list(&mut self) -> Result<Spots, Text> {
        let mut list = Spots::EMPTY;
        while !self.eat(']') {
            let first = self.spot()?;
            let last = if self.eat('-') { self.spot()? } else { first };
            if last < first {
                return Err(messages::run_backwards(number(first), number(last)));
            }
            (first..=last).filter(|&spot| self.drawing.lives_of(spot) > 0).for_each(|spot| list.insert(spot.into()));
            self.eat(',');
        }
        Ok(list)
    }
}

impl Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |wanted: bool| if wanted { "!" } else { "" };
        let ([from, to], [at_from, at_to]) = (self.ends.map(number), self.higher_on_left.map(mark));
        let beside = self.beside.map(|spot| format!("@{}", number(spot))).unwrap_or_default();
        write!(f, "{from}{at_from}({}{beside}){at_to}{to}{}", number(self.new), mark(self.list_on_left))?;
        let numbers: Vec<usize> = self.list.iter().map(number).collect();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            short => short.iter().map(usize::to_string).collect::<Vec<_>>().join(","),
        });
        if numbers.is_empty() { Ok(()) } else { write!(f, "[{}]", runs.collect::<Vec<_>>().join(",")) }
    }
}

//! What each symbol of a diagram stands for, which may depend on the others in it.

use super::frames::{CROSSINGS, DASHES, DOTS, any_holds, boxes, is_blank, is_drawn, is_frame};
use super::{Cell, Kind, Rows};
use crate::notation::{Field, ParseError, Word, messages};
use crate::text::Text;

const BLACK: &str = "●⚫■✕✗❌PN#@";
const WHITE: &str = "○◯⚪⭕W";
/// These stand for empty cells if nothing else in the diagram does, unless they could be the missing colour.
const SPARE: &str = "*•∙◦□☐";

pub fn own_kind(kinds: &[Kind], symbol: char) -> Option<usize> {
    kinds.iter().position(|kind| kind.symbols.contains(symbol.to_ascii_uppercase()))
}

pub fn read_rows<'a>(
    field: &Field,
    rows: &[Word<'a>],
    kinds: &[Kind],
    joined: bool,
    is_open: bool,
) -> Result<Rows<'a>, ParseError> {
    let is_symbol = |symbol: char| !(is_frame(symbol) || joined && (DASHES.contains(symbol) || "=:".contains(symbol)));
    let table = boxes(rows, is_open).filter(|_| !joined);
    let (floors, upper_rows) = (any_holds(rows, "_"), &rows[..rows.len() - 1]);
    if let Some(line) = upper_rows.iter().find(|line| table.is_some() && floors && is_blank(line)) {
        return Err(line.error(messages::tall_boxes()));
    }
    let has_blanks = table.iter().flatten().flatten().any(is_blank);
    let legend = Legend::new(field, rows, kinds, joined, has_blanks).map_err(|cause| field.error(cause))?;
    let symbols = |word: Word<'a>| word.chars().filter(|&(symbol, _)| is_symbol(symbol)).map(|(_, word)| word);
    let in_box = |word: Word<'a>| symbols(word).min_by_key(|symbol| symbol.text == "_").unwrap_or(word);
    let cells: Vec<Vec<Word>> = match table {
        Some(table) => table.into_iter().map(|row| row.into_iter().map(in_box).collect()).collect(),
        None => rows.iter().map(|&row| symbols(row).collect::<Vec<_>>()).filter(|row| !row.is_empty()).collect(),
    };
    let read = |row: Vec<Word<'a>>| row.into_iter().map(|word| legend.cell(word)).collect();
    let cells: Rows = cells.into_iter().map(read).collect::<Result<_, _>>()?;
    legend.check_one_symbol_each(&cells)?;
    if cells.is_empty() { Err(field.error(messages::diagram_empty())) } else { Ok(cells) }
}

struct Legend<'a> {
    kinds: &'a [Kind],
    empty: String,
    /// Pairs of a symbol and the usual one that it stands for in this diagram.
    stand_ins: Vec<(char, char)>,
}

impl<'a> Legend<'a> {
    fn new(field: &Field, rows: &[Word], kinds: &'a [Kind], joined: bool, has_blanks: bool) -> Result<Self, Text> {
        let has = |symbols: &str| any_holds(rows, symbols) || any_holds(rows, &symbols.to_lowercase());
        // `B` is black beside `W` or `R`, and white beside `P`, `N` or `A`: branca, or bacterium.
        let (b_is_black, b_is_white) = (has("WR"), has("PNA"));
        let b_is_unclear = b_is_black == b_is_white && (b_is_black || field.is_portuguese());
        if has("B") && own_kind(kinds, 'B').is_none() && b_is_unclear {
            return Err(messages::b_is_ambiguous());
        }
        if has("V") && !has("GRE") && own_kind(kinds, 'G').and(own_kind(kinds, 'Y')).is_some() {
            return Err(messages::v_is_ambiguous());
        }
        let mut empty = format!("_{DOTS}{CROSSINGS}");
        // Among bars, `|-|-|` may be a rule, so a dash must also stand beside a piece or a label.
        if !has(DOTS) && (!has("|│") || rows.iter().any(|row| row.text.contains('-') && !is_drawn(row))) {
            empty += DASHES;
        }
        empty.retain(|symbol| own_kind(kinds, symbol).is_none() && !(joined && DASHES.contains(symbol)));
        let has_empty = has_blanks || has(&empty);
        let has_black = has("X×") || has(BLACK) || has("B") && !b_is_white;
        let has_other_white = has(WHITE) || has("B") && b_is_white;
        if !has_empty {
            let o_is_a_point = has_other_white || joined && (any_holds(rows, "O") || !has_black);
            let has_white = has_other_white || any_holds(rows, "O") || has("O") && !o_is_a_point;
            empty.extend(o_is_a_point.then_some('o'));
            empty.extend(own_kind(kinds, '1').map(|_| '0'));
            empty.extend(SPARE.chars().filter(|&symbol| {
                if "*•∙".contains(symbol) { has_black || !has_white } else { has_white || !has_black }
            }));
        }
        let stand_ins = [
            (true, 'B', if b_is_white { 'O' } else { 'X' }),
            (has_empty, '0', 'O'),
            // Verde and vermelho, which is also encarnado.
            (has("ER"), 'V', 'G'),
            (has("G"), 'V', 'R'),
            (has("V"), 'E', 'R'),
        ];
        let stand_ins = stand_ins.into_iter().filter_map(|(applies, from, to)| applies.then_some((from, to))).collect();
        Ok(Self { kinds, empty, stand_ins })
    }

    fn cell<'w>(&self, word: Word<'w>) -> Result<Cell<'w>, ParseError> {
        let Some(symbol) = word.text.chars().find(|&symbol| !is_frame(symbol) && !self.empty.contains(symbol)) else {
            return Ok(Cell { kind: None, word });
        };
        let usual = match symbol.to_ascii_uppercase() {
            symbol if BLACK.contains(symbol) || symbol == '×' => 'X',
            symbol if WHITE.contains(symbol) => 'O',
            symbol => self.stand_ins.iter().find(|(from, _)| *from == symbol).map_or(symbol, |&(_, to)| to),
        };
        let kind = own_kind(self.kinds, symbol).or(own_kind(self.kinds, usual)).ok_or_else(|| {
            let symbols: Vec<String> = self.kinds.iter().map(|kind| format!("`{}`", kind.glyph().symbol)).collect();
            word.error(messages::unknown_symbol(&word.quoted(), &symbols.join(", ")))
        })?;
        Ok(Cell { kind: Some(kind), word })
    }

    /// Refuses two symbols for one kind of piece: someone who types both `X` and `B` means two different things.
    fn check_one_symbol_each(&self, rows: &Rows) -> Result<(), ParseError> {
        let sign = |cell: &Cell| {
            let is_own = cell.word.text.chars().all(|symbol| symbol == '×' || own_kind(self.kinds, symbol).is_some());
            (!is_own).then(|| cell.word.folded().into_owned())
        };
        for kind in 0..self.kinds.len() {
            let mut cells = rows.iter().flatten().filter(|cell| cell.kind == Some(kind));
            if let Some(first) = cells.next()
                && let Some(other) = cells.find(|cell| sign(cell) != sign(first))
            {
                return Err(other.word.error(messages::two_symbols(&first.word.quoted(), &other.word.quoted())));
            }
        }
        Ok(())
    }
}

//! How a position is held, and how it is simplified and falls into lands.

/// A corner, or a mark between corners. Text made of these reads as in `regions:`, but a letter is any number from
/// `LETTERS` on. It stands exactly twice in the whole text, and its case is not kept.
pub type Symbol = u16;

pub const ZERO: Symbol = 0;
pub const ONE: Symbol = 1;
pub const TWO: Symbol = 2;
/// Ends a boundary.
pub const DOT: Symbol = 3;
/// Ends a region.
pub const BAR: Symbol = 4;
pub const LETTERS: Symbol = 5;

/// The text of one land, simplified.
pub type Land = Vec<Symbol>;

pub fn is_letter(symbol: Symbol) -> bool {
    symbol >= LETTERS
}

/// A letter above all those of the text.
pub fn fresh_letter(text: &[Symbol]) -> Symbol {
    text.iter().fold(LETTERS, |fresh, &symbol| fresh.max(symbol + 1))
}

/// Numbers letters in the order in which they are met.
pub fn place(met: &mut Vec<Symbol>, letter: Symbol) -> usize {
    met.iter().position(|&other| other == letter).unwrap_or_else(|| {
        met.push(letter);
        met.len() - 1
    })
}

pub fn regions(text: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    text.split(|&symbol| symbol == BAR).filter(|region| !region.is_empty())
}

pub fn boundaries(region: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    region.split(|&symbol| symbol == DOT).filter(|boundary| !boundary.is_empty())
}

/// One corner of each spot.
pub fn spots(text: &[Symbol]) -> impl Iterator<Item = Symbol> {
    let is_new = |i: usize| text[i] <= TWO || is_letter(text[i]) && !text[..i].contains(&text[i]);
    (0..text.len()).filter(move |&i| is_new(i)).map(|i| text[i])
}

pub fn lives(spot: Symbol) -> usize {
    match spot {
        ZERO => 3,
        ONE => 2,
        _ => 1,
    }
}

/// The manual's four steps. One pass is enough, since none of them changes the lives of a region that stays.
pub fn simplify(text: &[Symbol]) -> Vec<Land> {
    let mut kept = Vec::with_capacity(text.len() + 8);
    for region in regions(text) {
        // Four spots tell whether there are more than three lives.
        match spots(region).take(4).map(lives).sum() {
            0..=1_usize => continue,
            2..=3 if !region.contains(&ZERO) => {
                for spot in spots(region) {
                    if spot == ONE { kept.extend([TWO, TWO]) } else { kept.push(spot) }
                }
                kept.push(DOT);
            }
            _ => {
                for boundary in boundaries(region) {
                    let last = boundary.len() - 1;
                    let repeats = |i: usize| boundary[i] == boundary[i - 1] || i == last && boundary[i] == boundary[0];
                    let stays = |&i: &usize| i == 0 || !is_letter(boundary[i]) || !repeats(i);
                    kept.extend((0..=last).filter(stays).map(|i| boundary[i]));
                    kept.push(DOT);
                }
            }
        }
        kept.push(BAR);
    }
    let mut corners = vec![0_u16; usize::from(fresh_letter(&kept))];
    kept.iter().for_each(|&symbol| corners[usize::from(symbol)] += 1);
    for symbol in &mut kept {
        if is_letter(*symbol) && corners[usize::from(*symbol)] == 1 {
            *symbol = TWO;
        }
    }
    lands(&kept).into_iter().map(last_move).collect()
}

/// `AB|AB` is `22`: each has just one move, which ends it.
fn last_move(land: Land) -> Land {
    match land[..] {
        [a, b, DOT, BAR, _, _, DOT, BAR] if is_letter(a) && is_letter(b) => vec![TWO, TWO, DOT, BAR],
        _ => land,
    }
}

/// Groups the regions that letters join.
fn lands(text: &[Symbol]) -> Vec<Land> {
    let mut left: Vec<&[Symbol]> = regions(text).collect();
    let mut met = vec![false; usize::from(fresh_letter(text))];
    let mut lands = Vec::new();
    while !left.is_empty() {
        let mut land = Vec::with_capacity(left.iter().map(|region| region.len() + 1).sum());
        let mut next = Some(0);
        while let Some(index) = next {
            let region = left.remove(index);
            region.iter().for_each(|&symbol| met[usize::from(symbol)] = is_letter(symbol));
            land.extend_from_slice(region);
            land.push(BAR);
            next = left.iter().position(|region| region.iter().any(|&symbol| met[usize::from(symbol)]));
        }
        lands.push(land);
    }
    lands
}

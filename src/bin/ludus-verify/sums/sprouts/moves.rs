//! The manual's table of moves.

use std::ops::ControlFlow;

use super::land::{BAR, DOT, LETTERS, ONE, Symbol, ZERO, boundaries, fresh_letter, is_letter, place, regions};

/// Stands for a corner whose spot has no life left, until it is dropped.
const DEAD: Symbol = Symbol::MAX;

/// Visits the text that each move leaves, not yet simplified. Of boundaries that can be exchanged, one stands for all.
pub fn each_move<B>(land: &[Symbol], visit: &mut dyn FnMut(&[Symbol]) -> ControlFlow<B>) -> ControlFlow<B> {
    let fresh = fresh_letter(land);
    let (z, new_x, new_y) = (fresh, fresh + 1, fresh + 2);
    let all: Vec<&[Symbol]> = regions(land).collect();
    for index in 0..all.len() {
        let mut elsewhere = all.clone();
        let groups = alike(elsewhere.remove(index), &elsewhere);
        let elsewhere = elsewhere.join(&BAR);
        let mut text = Vec::new();
        let mut leave = |pieces: &[&[Symbol]], x: Symbol, y: Symbol| {
            text.clear();
            pieces.iter().for_each(|piece| text.extend_from_slice(piece));
            text.push(BAR);
            text.extend_from_slice(&elsewhere);
            // A letter that is joined dies at its other corner too.
            text.retain(|&symbol| symbol != DEAD && !(is_letter(symbol) && (symbol == x || symbol == y)));
            visit(&text)
        };
        for (i, group) in groups.iter().enumerate() {
            let mut others: Vec<&[&[Symbol]]> = groups.iter().map(Vec::as_slice).collect();
            others[i] = &group[1..];

            // Two boundaries, xU and yV.
            for j in (i..others.len()).filter(|&j| !others[j].is_empty()) {
                let mut rest = others.clone();
                rest[j] = &others[j][1..];
                let rest = ended(rest.concat());
                let seconds = rotations(others[j][0]);
                for (x, u) in rotations(group[0]) {
                    for (y, v) in &seconds {
                        let (x1, y1) = ([spent(x, new_x)], [spent(*y, new_y)]);
                        let x2: &[Symbol] = if x == ZERO { &[] } else { &x1 };
                        let y2: &[Symbol] = if *y == ZERO { &[] } else { &y1 };
                        leave(&[&rest, &x1, &u, x2, &[z], &y1, v, y2, &[z]], x, *y)?;
                    }
                }
            }

            // One boundary, whose line cuts the region in two. `shares` counts each group's boundaries on one side.
            let mut shares = vec![0; others.len()];
            loop {
                let one = ended(others.iter().zip(&shares).flat_map(|(group, &n)| &group[..n]).copied());
                let two = ended(others.iter().zip(&shares).flat_map(|(group, &n)| &group[n..]).copied());
                for (start, (x, after)) in rotations(group[0]).into_iter().enumerate() {
                    match x {
                        ZERO => leave(&[&one, &[new_x, z, BAR], &two, &[new_x, z]], x, x)?,
                        ONE => leave(&[&one, &after, &[z, BAR], &two, &[z]], x, x)?,
                        _ => {}
                    }
                    // Each two corners are taken once. A letter has no second life to join its own two.
                    for (at, &y) in after.iter().enumerate().take(after.len() - start) {
                        if x != y || !is_letter(x) {
                            let (u, v, x1, y1) = (&after[..at], &after[at + 1..], spent(x, new_x), spent(y, new_y));
                            leave(&[&one, &[x1], u, &[y1, z, BAR], &two, &[y1], v, &[x1, z]], x, y)?;
                        }
                    }
                }
                let Some(next) = (0..shares.len()).find(|&g| shares[g] < others[g].len()) else { break };
                shares[..next].fill(0);
                shares[next] += 1;
            }
        }
    }
    ControlFlow::Continue(())
}

/// What a spot becomes when it loses a life.
fn spent(spot: Symbol, new_letter: Symbol) -> Symbol {
    match spot {
        ZERO => ONE,
        ONE => new_letter,
        _ => DEAD,
    }
}

/// Each corner, with the others in order after it.
fn rotations(boundary: &[Symbol]) -> Vec<(Symbol, Vec<Symbol>)> {
    (0..boundary.len()).map(|i| (boundary[i], [&boundary[i + 1..], &boundary[..i]].concat())).collect()
}

fn ended<'a>(boundaries: impl IntoIterator<Item = &'a [Symbol]>) -> Vec<Symbol> {
    boundaries.into_iter().flat_map(|boundary| boundary.iter().copied().chain([DOT])).collect()
}

/// Groups the boundaries of a region so that any two of a group can be exchanged, with all that hangs on them.
fn alike<'a>(region: &'a [Symbol], elsewhere: &[&[Symbol]]) -> Vec<Vec<&'a [Symbol]>> {
    let (mut branches, mut groups) = (Vec::new(), Vec::<Vec<_>>::new());
    for boundary in boundaries(region) {
        let branch = branch(boundary, elsewhere);
        if let Some(i) = branches.iter().position(|other| branch.is_some() && *other == branch) {
            groups[i].push(boundary);
        } else {
            branches.push(branch);
            groups.push(vec![boundary]);
        }
    }
    groups
}

/// A boundary and the other regions that its letters lead to, with the letters renamed in order. There is none if
/// they lead back to another boundary of its region.
fn branch(boundary: &[Symbol], elsewhere: &[&[Symbol]]) -> Option<Vec<Symbol>> {
    let (mut text, mut left, mut met) = (boundary.to_vec(), elsewhere.to_vec(), Vec::new());
    let (mut i, mut corners) = (0, 0);
    while let Some(&symbol) = text.get(i) {
        if is_letter(symbol) {
            if let Some(next) = left.iter().position(|region| region.contains(&symbol)) {
                text.push(BAR);
                text.extend_from_slice(left.remove(next));
            }
            text[i] = LETTERS + place(&mut met, symbol) as Symbol;
            corners += 1;
        }
        i += 1;
    }
    (corners == 2 * met.len()).then_some(text)
}

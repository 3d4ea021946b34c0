//! The lines of a certificate: the facts that the tree rests on, each after those that it cites, and then the tree.

use super::super::board::BLACK;
use super::Leaf;
use super::fact::{Fact, FactId, Rule};
use super::store::Facts;
use crate::board::Bits;
use crate::search::Stop;
use crate::search::certificate::Certificate;

pub fn write<const N: usize>(facts: &Facts<N>, leaves: &[Leaf], out: &mut Certificate) -> Result<(), Stop> {
    let mut is_needed = vec![false; facts.count()];
    leaves.iter().for_each(|leaf| is_needed[leaf.fact] = true);
    for id in (0..facts.count()).rev() {
        if is_needed[id] {
            facts[id].rule.cited().into_iter().for_each(|cited| is_needed[cited] = true);
        }
    }
    let mut numbers = vec![0; facts.count()];
    for (id, number) in (0..facts.count()).filter(|&id| is_needed[id]).zip(1..) {
        facts.budget.check()?;
        numbers[id] = number;
        out.line(words(facts, &facts[id], &numbers).join(" "))?;
    }
    for Leaf { moves, fact } in leaves {
        out.line(format!("{} : fact {}", format!("1 {moves}").trim_end(), numbers[*fact]))?;
    }
    Ok(())
}

fn words<const N: usize>(facts: &Facts<N>, fact: &Fact<N>, numbers: &[u32]) -> Vec<String> {
    let cells = |cells: Bits<N>| cells.iter().map(|cell| facts.board.grid.name(cell)).collect::<Vec<_>>();
    let (word, number) = (|word: &str| vec![word.to_owned()], |id: FactId| numbers[id].to_string());
    let side_names: &[&str] = match facts.board.is_hex() {
        true if facts.player == BLACK => &["top", "bottom"],
        true => &["left", "right"],
        false => &["top", "left", "diagonal"],
    };
    let sides = fact.ends.sides.iter().map(|side| side_names[side].to_owned()).collect();
    let ends = [cells(fact.ends.cells), sides, word(":")].concat();
    // The checker works out the stones that the ends and the cited facts bring.
    let own = cells(
        fact.rule.cited().into_iter().fold(fact.stones - fact.ends.cells, |own, cited| own - facts[cited].stones),
    );
    match &fact.rule {
        Rule::Join(parts) => [word("join"), ends, own, parts.iter().copied().map(number).collect()].concat(),
        Rule::Split(branches) => {
            let branches =
                branches.iter().flat_map(|branch| [facts.board.grid.name(branch.reply), number(branch.fact)]);
            [word("split"), ends, branches.collect()].concat()
        }
        &Rule::Release(released, cited) => {
            let rule = if released.len() == 2 { "pair" } else { "dead" };
            [word(rule), cells(released), word(":"), vec![number(cited)], own].concat()
        }
    }
}

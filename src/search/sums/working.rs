//! Showing the working: the parts of a sum, their values, and what the total means.

use serde::Serialize;

use super::{Summand, messages};
use crate::report::GameReport;
use crate::text::Text;

/// People are shown no more parts than this. JSON has them all.
const MOST_SHOWN: usize = 20;

pub struct Working<V> {
    /// Each part's name, and its value if that is known.
    pub parts: Vec<(Text, Option<V>)>,
    pub total: Option<V>,
}

#[derive(Serialize)]
struct PartRecord {
    part: String,
    value: Option<String>,
}

impl<V: Summand> Working<V> {
    /// Adds sentences for people, and the JSON field `parts`.
    pub fn add_to<M>(&self, report: &mut GameReport<M>) {
        if self.parts.len() > 1 {
            report.notes.push(self.table());
            report.notes.extend(self.addition());
        }
        report.notes.extend(self.total.map(V::meaning));
        let entry = |(name, value): &(Text, Option<V>)| PartRecord {
            part: name.to_string(),
            value: value.map(|v| v.to_string()),
        };
        if self.parts.iter().all(|(name, _)| *name != Text::default()) {
            report.extra.insert("parts", Vec::from_iter(self.parts.iter().map(entry)));
        }
    }

    fn table(&self) -> Text {
        let shown = &self.parts[..self.parts.len().min(MOST_SHOWN)];
        let values: Vec<String> = shown.iter().map(|(_, value)| value.map_or("?".into(), |v| v.to_string())).collect();
        let width = values.iter().map(String::len).max().unwrap_or(0);
        let rows = values
            .iter()
            .zip(shown)
            .map(|(value, (name, _))| Text::join([Text::verbatim(format!("  {value:>width$}")), name.clone()], "  "));
        let more = (self.parts.len() > MOST_SHOWN).then(|| messages::more_parts(self.parts.len() - MOST_SHOWN));
        Text::join([messages::sum_of_parts(self.parts.len())].into_iter().chain(rows).chain(more), "\n")
    }

    fn addition(&self) -> Option<Text> {
        let total = self.total.filter(|_| self.parts.len() <= MOST_SHOWN)?;
        let terms: Option<Vec<String>> = self.parts.iter().map(|(_, value)| value.map(|v| v.to_string())).collect();
        let bracketed = terms?.into_iter().map(|term| if term.starts_with('-') { format!("({term})") } else { term });
        let sum = format!("{} = {total}", bracketed.collect::<Vec<_>>().join(" + "));
        Some(if V::IMPARTIAL { messages::nimbers_add(&sum) } else { messages::values_add(&sum) })
    }
}

//! The list of games, and each game's guide.

use super::page::{BOLD, FAINT, PLAIN};
use super::{Page, messages};
use crate::notation::in_portuguese;
use crate::position::{Entry, Key, Position};
use crate::text::Text;

impl Page {
    pub fn game_list(&mut self, catalog: &[&Entry]) {
        let row =
            |entry: &&Entry| (BOLD, entry.name.to_owned(), (entry.guide.summary)().get(self.look.lang).to_owned());
        self.table(&catalog.iter().map(row).collect::<Vec<_>>());
        self.end_line();
        self.paragraph(FAINT, &messages::see_one_game());
    }

    pub fn guide(&mut self, entry: &Entry, example: &Position) {
        let guide = &entry.guide;
        self.write(BOLD, entry.name).write(PLAIN, ": ").say(PLAIN, &(guide.summary)()).end_line();
        facts(entry).iter().for_each(|fact| self.paragraph(PLAIN, fact));
        self.section(&messages::rules());
        self.paragraph(PLAIN, &(guide.rules)());
        if (guide.rules)().to_string().contains('[') {
            self.paragraph(FAINT, &messages::rule_marks());
        }
        self.section(&messages::keys());
        let row = |(name, meaning): &Key| (PLAIN, format!("{name}:"), meaning().get(self.look.lang).to_owned());
        self.table(&entry.keys.iter().map(row).collect::<Vec<_>>());
        let common_keys = if entry.is_puzzle() { messages::common_keys_of_puzzles() } else { messages::common_keys() };
        self.paragraph(FAINT, &common_keys);
        self.section(&messages::limits());
        self.paragraph(PLAIN, &(guide.limits)());
        self.section(&messages::example());
        self.write(PLAIN, &example_command(entry)).end_line();
        self.end_line();
        self.diagrams("  ", &[&example.drawing().diagram], &[]);
    }

    /// Lists the words of each kind in Portuguese, with the English in brackets.
    pub fn glossary(&mut self, kinds: &[(Text, Vec<&str>)]) {
        let with_name = |&word: &&str| match in_portuguese(word) {
            name if name == word => word.to_owned(),
            name => format!("{name} ({word})"),
        };
        let row = |(kind, words): &(Text, Vec<&str>)| {
            (PLAIN, kind.get(self.look.lang).to_owned(), words.iter().map(with_name).collect::<Vec<_>>().join(", "))
        };
        let rows: Vec<_> = kinds.iter().map(row).collect();
        self.section(&messages::portuguese_words());
        self.table(&rows);
        self.paragraph(FAINT, &messages::spelling_is_free());
    }

    /// The same guide as a section of the manual.
    pub fn guide_in_markdown(&mut self, entry: &Entry) {
        let (guide, lang) = (&entry.guide, self.look.lang);
        let mut lines = vec![format!("## {}", entry.name), String::new()];
        let introduction =
            Text::join([messages::sentence(&(guide.summary)().capitalised())].into_iter().chain(facts(entry)), " ");
        let rules = (guide.rules)();
        let rules = rules.get(lang).lines().filter(|line| !line.trim().is_empty());
        for paragraph in [introduction.get(lang)].into_iter().chain(rules) {
            lines.extend([paragraph.to_owned(), String::new()]);
        }
        lines.extend(entry.keys.iter().map(|(name, meaning)| format!("- `{name}:` {}", meaning().get(lang))));
        lines.push(format!("- {}: {}", messages::limits().get(lang), (guide.limits)().get(lang).replace('\n', " ")));
        lines.extend(["", "```sh", &example_command(entry), "```", ""].map(str::to_owned));
        lines.iter().for_each(|line| self.write(PLAIN, line).end_line());
    }

    pub fn manual_heading(&mut self) {
        for text in [messages::manual_heading(), messages::rule_marks(), messages::common_keys()] {
            text.get(self.look.lang).lines().chain([""]).for_each(|line| self.write(PLAIN, line).end_line());
        }
    }

    fn section(&mut self, title: &Text) {
        self.end_line();
        self.say(BOLD, title).end_line();
    }
}

fn facts(entry: &Entry) -> Vec<Text> {
    let aliases = (!entry.aliases.is_empty()).then(|| messages::also_called(&entry.aliases.join(", ")));
    aliases.into_iter().chain((!entry.is_puzzle()).then(|| messages::players(&entry.players.join(", ")))).collect()
}

fn example_command(entry: &Entry) -> String {
    format!("ludus analyze {} -p '{}'", entry.name, entry.guide.example)
}

//! The JSON of `solve` for lines that take a game's fast path.

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use super::list::{List, Places};
use super::task::Task;
use crate::catalog;
use crate::cli::reply::{Item, Origin, Reply};
use crate::notation::Line;
use crate::ops::record::BadPosition;
use crate::position::Unique;
use crate::render::json;

impl List<'_> {
    /// A puzzle with one solution has its record put together from pieces, which is many times quicker than
    /// serialising it. Any other goes the ordinary way, through `task`.
    pub fn json(&self, task: &dyn Task) -> Reply {
        let (started, Places { file, line, index, step }) = (Instant::now(), &self.places);
        let mut reply = Reply { output: Vec::with_capacity(5 * self.text.len()), ..Reply::default() };
        let head = json::line(serde_json::json!({"game": self.entry.name, "index": 0, "source": format!("{file}:")}));
        let (head, source) = head.split_once(r#""index":0"#).expect("the fields keep their order");
        let source = source.strip_suffix(r#""}"#).expect("the source is the last field");
        let position = format!(r#"","position":"game: {}; board: "#, self.entry.name);
        let (mut place, mut tail) = (0, None);
        (self.bulk.each)(self.text, &self.budget, &mut |text, unique| {
            let (line, index, out) = (line + place * step, index + place * step, &mut reply.output);
            place += 1;
            let Some(Unique { board, solution, nodes, engine }) = unique else {
                let first_line = Line::new(line, &String::from_utf8_lossy(text));
                return reply.append(self.answer_alone(task, Origin { index, file: Arc::clone(file), first_line }));
            };
            // The puzzles were solved together, so each is given an equal share of the time.
            let tail = tail.get_or_insert_with(|| {
                let seconds = serde_json::json!(started.elapsed().as_secs_f64() / self.count as f64);
                format!(r#","seconds":{seconds},"threads":{},"engine":"{engine}"}}}}"#, self.budget.threads()) + "\n"
            });
            let pieces: [(&[&[u8]], Option<u64>); _] = [
                (&[head.as_bytes(), br#""index":"#], Some(index as u64)),
                (&[source.as_bytes()], Some(line as u64)),
                (&[position.as_bytes(), board, br#"","status":"proved","solutions":1,"complete":true"#], None),
                (&[br#","solution":""#, solution, br#"","stats":{"nodes":"#], Some(nodes)),
                (&[tail.as_bytes()], None),
            ];
            for (texts, number) in pieces {
                texts.iter().for_each(|text| out.extend_from_slice(text));
                number.into_iter().for_each(|number| write!(out, "{number}").expect("writing to memory does not fail"));
            }
        });
        reply
    }

    fn answer_alone(&self, task: &dyn Task, origin: Origin) -> Reply {
        let keys = catalog::read_keys(Some(self.entry), &origin.first_line.text);
        let budget = self.session.budget(task.default_time(), self.session.threads / self.budget.threads());
        let item = Item { session: self.session, origin, budget, follows_another: true };
        let bad = |error| BadPosition { entry: Some(self.entry), id: None, title: None, error };
        keys.and_then(|(entry, keys)| task.answer_keys(&item, entry, keys))
            .unwrap_or_else(|error| task.refuse(&item, &bad(error)))
    }
}

use std::fs;

use super::*;

fn save(journal: &mut Journal, name: &str, words: Vec<u64>) {
    journal.add_table(&Frame { kind: Kind::Table, index: 1, position: "game: sim", name }, &words).unwrap();
}

fn open(path: &Path) -> Result<Journal, Text> {
    Journal::read(path, Journal::open_file(path).unwrap())
}

fn reopened(path: &Path) -> Journal {
    let mut journal = open(path).unwrap();
    journal.admit(1, "game: sim").unwrap();
    journal
}

fn body(journal: &mut Journal, name: &str) -> Option<Vec<u64>> {
    let bytes = journal.table(1, name)?;
    Some(Frame::parse(&bytes)?.1.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect())
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_frames_and_takes_more() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let mut journal = reopened(&path);
    save(&mut journal, "a", vec![1; 9]);
    let first_end = journal.end as usize;
    save(&mut journal, "a", vec![2; 9]);
    drop(journal);
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        save(&mut reopened(&path), "b", vec![3]);
        let mut journal = reopened(&path);
        assert_eq!(body(&mut journal, "a"), (length >= first_end).then(|| vec![1; 9]), "{length}");
        assert_eq!((body(&mut journal, "b"), journal.torn_bytes()), (Some(vec![3]), 0));
    }
}

#[test]
fn no_flipped_bit_is_believed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    save(&mut reopened(&path), "a", vec![1; 9]);
    let whole = fs::read(&path).unwrap();
    for place in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[place] ^= 0x10;
        fs::write(&path, &damaged).unwrap();
        if let Ok(mut journal) = open(&path) {
            assert!(journal.admit(1, "game: sim").is_err() || body(&mut journal, "a").is_none(), "{place}");
        }
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

#[test]
fn answers_that_could_not_be_written_wait_for_the_next_try() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let mut journal = reopened(&path);
    let writable = std::mem::replace(&mut journal.file, Arc::new(File::open(&path).unwrap()));
    let answer = Frame { kind: Kind::Answer, index: 2, position: "game: hex", name: "solve" }.with_body(&[b"won"]);
    journal.add_answer(2, &answer);
    assert!(journal.flush().is_err());
    journal.file = writable;
    journal.flush().unwrap();
    drop(journal);
    assert_eq!(reopened(&path).answer(2), Some(answer));
}

#[test]
fn outdated_tables_are_cleared_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let mut journal = reopened(&path);
    save(&mut journal, "small", vec![7]);
    (0..12).for_each(|round| save(&mut journal, "large", vec![round; 1 << 19]));
    drop(journal);
    assert!(fs::metadata(&path).unwrap().len() < writing::MOST_WASTE);
    let mut journal = reopened(&path);
    assert_eq!((body(&mut journal, "small"), body(&mut journal, "large")), (Some(vec![7]), Some(vec![11; 1 << 19])));
}

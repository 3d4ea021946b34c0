//! Both notations, read and written.

use super::super::drawing::{Drawing, Spot};
use super::super::moves::{read, spell};
use super::{drawn, random_game, try_regions, written};
use crate::platform::Rng;

fn played(spots: Spot, moves: &str) -> Drawing {
    let play =
        |drawing: Drawing, text| drawing.after(&read(&drawing, text).unwrap_or_else(|cause| panic!("{text}: {cause}")));
    moves.split_whitespace().fold(Drawing::with_bare_spots(spots), play)
}

/// The same position, drawn another way.
fn scrambled(mut drawing: Drawing, random: &mut Rng) -> Drawing {
    random.shuffle(&mut drawing.regions);
    for region in &mut drawing.regions {
        random.shuffle(region);
        let mirrored = random.bool();
        for boundary in region {
            let start = random.usize(..boundary.len());
            boundary.rotate_left(start);
            if mirrored {
                boundary.reverse();
            }
        }
    }
    drawing
}

#[test]
fn equal_positions_have_one_string_which_reads_back() {
    let mut random = Rng::with_seed(1);
    let nearly_symmetric = [
        "1a1a1b1b",
        "AB|ABC|CD|DEF|EF",
        "2.ABCD|2AB2CD",
        "1ABCD.EFGH|EF|GH|ABCD",
        "AB.CD.EF|AB.GH|CD.IJ|EF|GH|IJ",
        "ABCDEF|AGH|BGI|CIJ|DJK|EKL|FLH",
    ];
    let played = (0..300).flat_map(|seed| random_game(2 + seed as u16 % 14, seed));
    for drawing in played.chain(nearly_symmetric.repeat(20).into_iter().map(drawn)) {
        let text = written(&drawing);
        assert_eq!(written(&scrambled(drawing, &mut random)), text);
        assert_eq!(written(&scrambled(drawn(&text), &mut random)), text);
    }
}

#[test]
fn positions_are_simplified_and_tidied() {
    for (text, simplest) in [
        ("0.0.0", "0*3"),
        ("a1a1.0", "0.1a1a"),
        ("BA|0.AB.0", "0*2.AB|AB"),
        ("1aa1", "112"),
        ("0.1A|A", "0.12"),
        ("1.2", "12"),
        ("0*2|22", "0*2+22"),
        ("2|A|A", "!"),
        ("0.AB.}AB.}]!", "0.AB|AB"),
        ("1m(13)1m(13).n(26)|1n(26)", "1a1a.A|1A"),
    ] {
        assert_eq!(written(&drawn(text)), simplest);
    }
}

#[test]
fn letters_go_on_past_the_alphabet() {
    let ring: String = (1..=30).map(|letter| format!("n({letter})")).collect();
    assert!(written(&drawn(&format!("0.{ring}|{ring}"))).contains("XYn(26)n(27)"));
}

#[test]
fn a_bad_string_is_blamed_where_it_goes_wrong() {
    for (text, column, cause) in [
        ("0.AB|A", 4, "`B` has no twin"),
        ("1A+1A", 2, "`A` has no twin"),
        ("1a.1a", 2, "`a` has no twin"),
        ("abab", 3, "just one `b`"),
        ("1A|1A|1A", 8, "third time"),
        ("1A.1A", 5, "twice in one region"),
        ("0.10", 4, "alone in its boundary"),
        ("0..1", 3, "no spots"),
        ("0|", 2, "no spots"),
        ("0 .1", 2, "no meaning"),
        ("1m(", 2, "needs a number"),
        ("0*", 1, "needs a number"),
        ("0*60|0*60", 6, "at most"),
        ("0!0", 3, "nothing may follow"),
    ] {
        let error = try_regions(text).unwrap_err();
        assert!(error.cause.to_string().contains(cause), "{text}: {}", error.cause);
        assert_eq!(error.place.unwrap().column(), column, "{text}");
    }
}

#[test]
fn games_lead_where_they_should() {
    for (spots, moves, position) in [
        (2, "1(3)1 2(4)3", "1a2a"),
        (2, "1(3)1[2] 3(4)2", "1a2a"),
        (3, "1(4)1[2]", "0.AB|0.AB"),
        (5, "4(6)5 3(7)6 2(8)!7 2(9)8 1(10)4 4!(11)!10[1]", "AB|AB11C|1C"),
        (5, "4(6)5 1(7)2 2(8)3 1(9)!7 3(10)3[4-6]", "AB|1a1a.C|abBAbaC"),
        (5, "3(6)5 1(7)5 4(8)4 2(9)5 1(10)1 4(11@2)8!", "2.ab1bc1ca2"),
        (4, "3(5)4 2(6)4 3(7)5 3(8@1)7[1]", "0.A|ab1baA"),
        (5, "4(6)5 1(7)5 2(8)!7 2(9)3 2!(10)8 5!(11)!6", "1a1a212"),
        (5, "2(6)3 4(7)5 5(8)7 2(9)3![1]", "AB|0.CDEF|A1B.EDCF"),
        (5, "2(6)4 2(7)!6 3(8)4 1(9)!8 5(10)5 5(11@1)10!", "AB|1a1bBAba.2"),
    ] {
        assert_eq!(written(&played(spots, moves)), written(&drawn(position)), "{moves}");
    }
}

#[test]
fn any_game_reads_back_from_its_spelling() {
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let mut drawing = Drawing::with_bare_spots(random.u16(1..9));
        let (mut replayed, mut moves) = (drawing.clone(), String::new());
        while drawing.has_move() {
            let line = drawing.random_line(&mut random);
            let text = spell(&drawing, &line);
            moves += &format!(" {text}");
            drawing.draw(&line);
            replayed.draw(&read(&replayed, &text).unwrap_or_else(|cause| panic!("{moves}: {cause}")));
            assert_eq!(written(&replayed), written(&drawing), "{moves}");
        }
    }
}

#[test]
fn moves_are_spelled_by_the_house_rules() {
    for (spots, before, typed, spelled) in [
        (2, "", "2(3)1", "1(3)2"),
        (2, "", "1(3)1[2]", "1(3)1"),
        (9, "", "1(10)1[2, 6-9]", "1(10)1[3-5]"),
        (5, "", "1(6)1[4-5]", "1(6)1[2,3]"),
        (3, "1(4)1[2]", "4(5)1[3]", "1(5@3)4"),
        (2, "1(3)1", "1(4)3", "1(4)3"),
    ] {
        let drawing = played(spots, before);
        assert_eq!(spell(&drawing, &read(&drawing, typed).unwrap()), spelled);
    }
}

#[test]
fn a_move_that_fits_no_drawing_or_two_is_refused() {
    for (before, text, cause) in [
        ("", "1(5)2", "must be number 4"),
        ("", "1(4)7", "no spot 7"),
        ("", "1(4)2[3]", "encloses nothing"),
        ("", "1!(4)2", "`!` fits no drawing"),
        ("", "1-4-2", "`-` is out of place"),
        ("", "1(4)1[2", "cut short"),
        ("1(4)1[2]", "2(5)3", "share no region"),
        ("1(4)1[2]", "4(5)4", "a loop takes two"),
        ("1(4)1[2]", "1(5)4", "write `1(5@2)4` or `1(5@3)4`"),
        ("1(4)1[2]", "1(5)4[2,3]", "on one side only"),
        ("1(4)1[2]", "2(5@3)4", "spot 3 touches no region"),
        ("1(4)1 1(5)2", "1(6)3", "spot 1 is dead"),
    ] {
        let refusal = read(&played(3, before), text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

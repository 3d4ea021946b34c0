use std::collections::HashSet;

use super::*;
use crate::notation::{Lines, Records};
use crate::platform::Rng;

fn read(text: &str) -> Result<Pie, ParseError> {
    read::pie(&Records::new(Lines::of_text(text), None).next().unwrap().keys.unwrap())
}

fn count(cuts: &[&str]) -> u64 {
    let text: String = cuts.iter().map(|cut| format!("cut: {cut}\n")).collect();
    read(&text).unwrap().answer(&Budget::for_tests()).unwrap().1
}

#[test]
fn awkward_cuts_are_counted_exactly() {
    assert_eq!(count(&["0.1 0.1 1 0.3", "0.1 0.1 0.7 -1", "0.1 0.1 0.3 0.9"]), 6, "through one point");
    assert_eq!(count(&["0 0 1 0", "0 0 0 1", "0 1e-40 1e-40 0"]), 7, "nearly through one point");
    assert_eq!(count(&["0 0 1 1", "0 0.1 1 1.1"]), 3, "parallel");
    assert_eq!(count(&["0 0 0.1 0.3", "-0.2 -0.6 0.3 0.9"]), 2, "repeated");
    assert_eq!(count(&["0.6 0.8 1.4 0.2", "2 0 2 1"]), 1, "a tangent and a miss");
    assert_eq!(count(&["0.6 0.8 0 0", "0.6 0.8 0 -1"]), 3, "meeting on the rim");
    assert_eq!(count(&["0,5 0 0,5 1", "(0,0), (1,0)"]), 4, "commas");
}

/// Each piece is convex, so it is known by the side of each cut that it lies on.
#[test]
fn the_count_agrees_with_sampling_the_sides() {
    let mut random = Rng::with_seed(1);
    for _ in 0..30 {
        let points = std::iter::repeat_with(|| [(); 4].map(|()| f64::from(random.i8(-2..=2)) / 2.0));
        let cuts: Vec<[f64; 4]> = points.filter(|[x1, y1, x2, y2]| (x1, y1) != (x2, y2)).take(4).collect();
        let steps = || (-300..300).map(|step| f64::from(step) / 300.0);
        let samples =
            steps().flat_map(|x| steps().map(move |y| (x + 1.234e-4, y + 2.718e-5))).filter(|(x, y)| x.hypot(*y) < 1.0);
        let side = |(x, y): (f64, f64), [x1, y1, x2, y2]: [f64; 4]| (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1);
        let seen: HashSet<_> = samples.map(|point| [0, 1, 2, 3].map(|cut| side(point, cuts[cut]))).collect();
        let written: Vec<String> = cuts.iter().map(|cut| cut.map(|number| number.to_string()).join(" ")).collect();
        assert_eq!(count(&written.iter().map(String::as_str).collect::<Vec<_>>()), seen.len() as u64, "{cuts:?}");
    }
}

#[test]
fn every_possible_number_of_pieces_is_made() {
    let small = (0..=14).flat_map(|cuts| possible_pieces(cuts).map(move |pieces| (cuts, pieces)));
    for (cuts, pieces) in small.chain([(150, 151), (150, 152), (150, 5_000), (150, 11_325)]) {
        let made = construct(cuts, pieces, &mut Budget::for_tests().meter()).unwrap();
        assert!(made.len() as u64 == cuts && made.iter().all(Cut::crosses_the_pie));
        let written: Vec<String> = made.iter().map(|cut| cut.coordinates().join(" ")).collect();
        assert!(cuts == 0 || count(&written.iter().map(String::as_str).collect::<Vec<_>>()) == pieces);
    }
}

#[test]
fn an_impossible_number_of_pieces_says_which_are_possible() {
    for pieces in [4, 12] {
        let report = read(&format!("pieces: {pieces}")).unwrap().solve(&PuzzleRequest::up_to(2), &Budget::for_tests());
        assert_eq!((report.solutions, report.reason), (0, Some(messages::possible(4, 5, 11, pieces))));
    }
}

#[test]
fn bad_cuts_are_refused() {
    for text in
        ["cut: 0 0 1", "cut: 0 0 1 1 1", "cut: 1 1 1.0 1", "cut: 0 0 1/3 1", "cuts: 1001", "cuts: 2; cut: 0 0 1 1"]
    {
        assert!(read(text).is_err(), "{text}");
    }
}

//! The 18 districts of mainland Portugal.

/// A district's name, the row and column where a diagram shows it, and its corners on a schematic map, east and south.
type District = (&'static str, (usize, usize), &'static [(i16, i16)]);

/// Two districts border on each other just where their outlines share a side. Lisboa and Setúbal meet only at the
/// Tagus estuary, which counts as a border.
pub const DISTRICTS: [District; 18] = [
    ("Aveiro", (3, 2), &[(15, 43), (33, 45), (32, 65), (11, 64)]),
    ("Beja", (8, 12), &[(38, 143), (72, 142), (78, 147), (64, 166), (18, 168), (18, 154)]),
    ("Braga", (1, 4), &[(11, 18), (36, 14), (41, 15), (39, 30), (13, 30)]),
    ("Bragança", (1, 28), &[(62, 9), (66, 5), (84, 6), (86, 16), (94, 20), (80, 40), (62, 46), (60, 38)]),
    ("Castelo Branco", (4, 19), &[(50, 72), (80, 71), (81, 82), (75, 94), (47, 96), (37, 92), (38, 82)]),
    ("Coimbra", (4, 4), &[(11, 64), (32, 65), (50, 64), (50, 72), (38, 82), (8, 80)]),
    ("Évora", (7, 17), &[(45, 116), (74, 121), (69, 132), (72, 142), (38, 143), (33, 126)]),
    ("Faro", (9, 11), &[(18, 168), (64, 166), (66, 179), (46, 185), (32, 181), (12, 183)]),
    ("Guarda", (3, 25), &[(62, 46), (80, 40), (82, 56), (80, 71), (50, 72), (50, 64)]),
    ("Leiria", (5, 1), &[(8, 80), (38, 82), (37, 92), (22, 98), (18, 106), (0, 104)]),
    ("Lisboa", (6, 0), &[(0, 104), (18, 106), (20, 122), (10, 128), (-4, 125)]),
    ("Portalegre", (6, 24), &[(47, 96), (75, 94), (72, 102), (80, 113), (74, 121), (45, 116)]),
    ("Porto", (2, 3), &[(13, 30), (39, 30), (41, 42), (33, 45), (15, 43)]),
    ("Santarém", (6, 11), &[(37, 92), (47, 96), (45, 116), (33, 126), (20, 122), (18, 106), (22, 98)]),
    ("Setúbal", (7, 3), &[(10, 128), (20, 122), (33, 126), (38, 143), (18, 154), (17, 141), (7, 138)]),
    ("Viana do Castelo", (0, 2), &[(8, 6), (14, 0), (36, -2), (39, 6), (36, 14), (11, 18)]),
    ("Vila Real", (1, 14), &[(41, 15), (48, 9), (62, 9), (60, 38), (41, 42), (39, 30)]),
    ("Viseu", (3, 14), &[(33, 45), (41, 42), (60, 38), (62, 46), (50, 64), (32, 65)]),
];

/// Each pair of neighbouring districts, by their places in [`DISTRICTS`].
pub fn borders() -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..DISTRICTS.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| DISTRICTS[one].2.iter().any(|corner| DISTRICTS[other].2.contains(corner)))
}

#[cfg(test)]
mod tests {
    use crate::games::sums::col::map::Map;

    #[test]
    fn the_outlines_give_the_real_borders() {
        let map = Map::portugal();
        let found = super::borders().map(|(one, other)| format!("{}-{}", map.names[other], map.names[one]));
        let real = "aveiro-coimbra aveiro-porto aveiro-viseu beja-evora beja-faro beja-setubal braga-porto \
            braga-viana_do_castelo braga-vila_real braganca-guarda braganca-vila_real braganca-viseu \
            castelo_branco-coimbra castelo_branco-guarda castelo_branco-leiria castelo_branco-portalegre \
            castelo_branco-santarem coimbra-guarda coimbra-leiria coimbra-viseu evora-portalegre \
            evora-santarem evora-setubal guarda-viseu leiria-lisboa leiria-santarem lisboa-santarem \
            lisboa-setubal portalegre-santarem porto-vila_real porto-viseu santarem-setubal vila_real-viseu";
        let mut found: Vec<String> = found.collect();
        found.sort();
        assert_eq!(found.join(" "), real);
    }
}

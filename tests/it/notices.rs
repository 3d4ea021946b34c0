//! The notices that licences ask for go with the program, and with the font in a PDF.

use crate::common::ludus;

#[test]
fn the_program_prints_the_notices_of_its_font_and_its_dependencies() {
    let notices = ludus(&["licences"]).output;
    let manifest = include_str!("../../Cargo.toml").split("\n[").find_map(|part| part.strip_prefix("dependencies]"));
    let crates: Vec<&str> = manifest.unwrap().lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    assert!(crates.contains(&"dejavu") && notices.contains("Copyright (c) 2003 by Bitstream"));
    for name in crates {
        assert!(notices.split([' ', ',', '\n']).any(|word| word == name), "run: .ci/notices.py > NOTICES.txt ({name})");
    }
}

#[cfg(feature = "print")]
#[test]
fn the_font_in_a_pdf_keeps_its_copyright_and_licence() {
    use memchr::memmem;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    ludus(&["draw", "sudoku", "--size", "4", "-o", path.to_str().unwrap()]);
    let pdf = std::fs::read(path).unwrap();
    let inflate = |start: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[start + "stream\n".len()..]).ok();
    let streams = memmem::find_iter(&pdf, "stream\n").filter_map(inflate).collect::<Vec<_>>().concat();
    for notice in ["Copyright (c) 2003 by Bitstream", "Tavmjong Bah", "Permission is hereby granted"] {
        let encoded: Vec<u8> = notice.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert!(memmem::find(&streams, &encoded).is_some(), "{notice}");
    }
}

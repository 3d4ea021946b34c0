//! A LaTeX document of TikZ pictures, each of which can be copied into another.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::{Illustration, Sheet, hex, short};
use crate::render::harmless;
use crate::scene::{Figure, Paint, Point};

const CENTIMETRES_A_UNIT: f32 = 0.8;
/// The most that fits on the page, in centimetres.
const ROOM: Point = Point { x: 12.0, y: 17.0 };
const POINTS_A_CENTIMETRE: f32 = 28.453;

const PREAMBLE: &str = r"\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage{tikz}
\pagestyle{empty}
\begin{document}";

pub fn write(Sheet { contents, illustrations, lang }: Sheet, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{PREAMBLE}")?;
    for problem in illustrations.take(contents.problems) {
        write_one(&problem?, out)?;
    }
    if contents.answers > 0 {
        writeln!(out, "\\newpage")?;
    }
    for answer in illustrations {
        write_one(&answer?.titled_as_answer(lang), out)?;
    }
    writeln!(out, "\\end{{document}}")
}

fn write_one(Illustration { title, caption, picture }: &Illustration, out: &mut dyn Write) -> io::Result<()> {
    let (low, high) = picture.extent();
    let unit = short(CENTIMETRES_A_UNIT.min(ROOM.x / (high.x - low.x)).min(ROOM.y / (high.y - low.y)));
    writeln!(out, "\n\\noindent\\begin{{minipage}}{{\\linewidth}}\\centering\\sffamily")?;
    writeln!(out, "{{\\bfseries {}}}\\par\\medskip", escaped(title))?;
    writeln!(out, "\\begin{{tikzpicture}}[x={unit}cm, y=-{unit}cm, line cap=round, line join=round, inner sep=0]")?;
    let colours_of = |Paint { fill, stroke }| fill.into_iter().chain(stroke.map(|(colour, _)| colour));
    let colours: BTreeSet<String> = picture.figures.iter().map(Figure::paint).flat_map(colours_of).map(hex).collect();
    colours.iter().try_for_each(|colour| writeln!(out, "\\definecolor{{c{colour}}}{{HTML}}{{{colour}}}"))?;
    picture.figures.iter().try_for_each(|figure| out.write_all(command(figure, unit).as_bytes()))?;
    writeln!(out, "\\end{{tikzpicture}}\\par\\medskip\n{{{}}}\n\\end{{minipage}}\\par\\bigskip", escaped(caption))
}

fn command(figure: &Figure, unit: f32) -> String {
    let place = |point: &Point| format!("({},{})", short(point.x), short(point.y));
    let options = |paint: &Paint| {
        let fill = paint.fill.map(|colour| format!("fill=c{}", hex(colour)));
        let stroke =
            paint.stroke.map(|(colour, width)| format!("draw=c{}, line width={}cm", hex(colour), short(width * unit)));
        fill.into_iter().chain(stroke).collect::<Vec<_>>().join(", ")
    };
    match figure {
        Figure::Path { points, closed, paint } => {
            let stops: Vec<String> = points.iter().map(place).chain(closed.then(|| "cycle".to_owned())).collect();
            let lines: Vec<String> = stops.chunks(8).map(|stops| stops.join(" -- ")).collect();
            format!("\\path[{}] {};\n", options(paint), lines.join(" --\n  "))
        }
        Figure::Disc { centre, radius, paint } => {
            format!("\\path[{}] {} circle[radius={}cm];\n", options(paint), place(centre), short(radius * unit))
        }
        Figure::Label { centre, text, size, colour } => {
            // All labels are scaled from one size, so that TeX need not load a font for each.
            let scale = short(size * unit * POINTS_A_CENTIMETRE / 10.0);
            format!("\\node[text=c{}, scale={scale}] at {} {{{}}};\n", hex(*colour), place(centre), escaped(text))
        }
    }
}

/// Escapes text for TeX. A character for which plain LaTeX has no glyph is given by its code point.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        // The braces keep two of these from fusing into a dash or a quotation mark.
        '<' | '>' | '-' | '`' | '\'' | ',' => format!("{symbol}{{}}"),
        ' '..='~' | '¡'..='ÿ' | '–' | '—' | '‘' | '’' | '“' | '”' | '…' | '€' => symbol.to_string(),
        _ => format!("[U+{:04X}]", u32::from(symbol)),
    };
    harmless(text).chars().map(escape).collect()
}

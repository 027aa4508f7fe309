//! SVG, PNG, TikZ and the page, as files.

use std::process::Command;

use geoint_drawing::{Bare, Findings, Options, Page, Picture, PngError, figure};
use geoint_engine::check::Problem;

use crate::reader::Drawing;
use crate::{example, picture};

const HOSTILE: &str = "</title></script>\"&\\input{x}$%#_^~\u{1}漢";

fn hostile() -> Picture {
    let points = [HOSTILE, "α'", "cycle", "", "A_{1}", "x''_12"].into_iter().zip(0..);
    let points =
        points.map(|(name, i)| (name.to_owned(), [f64::from(i), f64::from(i * i)])).collect();
    Picture::bare(&Bare { title: HOSTILE.into(), points, ..Bare::default() })
}

#[test]
fn names_stay_text_in_svg() {
    assert_eq!(Drawing::read(&hostile()).points[0].0, HOSTILE.replace('\u{1}', "\u{fffd}"));
}

#[test]
fn every_format_has_the_same_bytes_each_time() {
    let written = || {
        let picture = picture(&example("solid/pyramid"), &Options::default());
        (picture.svg(), picture.tex(), picture.png(200).unwrap())
    };
    assert!(written() == written());
}

#[test]
fn a_png_has_its_size_and_paints_its_names() {
    let picture = picture(&example("plane/doubled_median"), &Options::problem());
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(picture.png(600).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!(frame.width.max(frame.height), 600);
    let drawing = Drawing::read(&picture);
    let scale = f64::from(frame.width) / drawing.size.0;
    for (text, (x, y)) in &drawing.labels {
        let (x, y) = ((x * scale) as usize, (y * scale) as usize);
        let around = (y - 5..y + 5).flat_map(|row| (x - 5..x + 5).map(move |column| (row, column)));
        let dark = around.filter(|(row, column)| pixels[row * frame.line_size + 3 * column] < 128);
        assert!(dark.count() > 3, "{text} is not painted");
    }
    assert_eq!(pixels[..3], [255; 3]);
    assert!(matches!(picture.png(0), Err(PngError::Size(0))));
}

#[test]
fn tikz_compiles_with_pdflatex() {
    if Command::new("pdflatex").arg("--version").output().is_err() {
        assert!(std::env::var("GEOINT_TEST_ALL").as_deref() != Ok("1"), "there is no pdflatex");
        return eprintln!("skipped: there is no pdflatex");
    }
    let names = [
        "solid/cube_diagonals",
        "solid/round_solids",
        "plane/major_sector",
        "plane/two_set_squares",
        "plane/cyclic_exterior_unknown",
        "exam/line_and_parabola",
    ];
    let lit = Options { lit: Some(0), ..Options::default() };
    let all: String = names.map(|name| picture(&example(name), &lit).tikz()).concat();
    let many = format!(
        "\\documentclass{{article}}\\usepackage{{tikz}}\\begin{{document}}\n{all}\\end{{document}}\n"
    );
    for (document, pages) in [(many, "Output written"), (hostile().tex(), "(1 page,")] {
        assert!(document.is_ascii() && !document.contains("\\input"));
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("figure.tex"), &document).unwrap();
        let mut pdflatex = Command::new("pdflatex");
        pdflatex.args([
            "-halt-on-error",
            "-interaction=nonstopmode",
            "-no-shell-escape",
            "figure.tex",
        ]);
        let output = pdflatex.current_dir(folder.path()).output().unwrap();
        let log = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && log.contains(pages), "{log}");
    }
}

#[test]
fn a_page_calls_nothing_proved_without_the_kernel_and_keeps_text_as_text() {
    let mut solution = example("plane/doubled_median");
    let findings = Problem::new(&solution.statement, None)
        .unwrap()
        .attempt(&solution, Default::default())
        .findings;
    assert!(findings.iter().all(|finding| finding.outcome.is_ok()));
    solution.name = HOSTILE.into();
    solution.variables[0].name = HOSTILE.into();
    let (figure, options) = (&figure(&solution, None).unwrap(), &Options::default());
    let findings = Findings::Unchecked(&findings);
    let (solution, words) = (&solution, HOSTILE);
    let html = Page { solution, statement: "", proof: "", words, figure, options, findings }.html();
    assert_eq!([html.matches("</script>").count(), html.matches("</title>").count()], [2, 1]);
    let data = html.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let steps = data["steps"].as_array().unwrap();
    assert_eq!(steps.len(), solution.lines.len());
    assert!(data["verdict"].is_null() && steps.iter().all(|step| step["verdict"].is_null()));
    assert_eq!(data["scenes"][0]["items"][0]["name"], HOSTILE);
}

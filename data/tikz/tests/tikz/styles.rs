//! Pictures in the styles that teachers write, all model-written.
//!
//! `at` lists each point's place on the page in centimetres: `A(1,2)`, `A₁=A1(1,2)` where its node
//! has another name, or `A=(1,2)` where it has none. `figure` has the coordinates of a solid.
//! `joined` lists the points of each line. Each `warns` is a part of a fault that is expected.

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs, io};

use crate::cases::{Case, OLDER, STYLES, assert_none, cases, pictures};

/// TeX's own arithmetic is no better than this, in centimetres.
const SLACK: f64 = 0.015;

struct Expected {
    name: &'static str,
    node: &'static str,
    at: Vec<f64>,
}

fn expected(word: &'static str) -> Expected {
    let (names, numbers) = word.trim_end_matches(')').split_once('(').unwrap();
    let (name, node) = names.split_once('=').unwrap_or((names, names));
    Expected { name, node, at: numbers.split(',').map(|number| number.parse().unwrap()).collect() }
}

fn is_near(a: &[f64], b: &[f64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < SLACK)
}

fn sorted([a, b]: [&str; 2]) -> String {
    format!("{}-{}", a.min(b), a.max(b))
}

fn surprises(case: &Case) -> Vec<String> {
    let [reading] = pictures(case.source);
    let warnings: Vec<_> =
        case.comments().filter_map(|line| line.strip_prefix("warns: ")).collect();
    let faults = reading.faults.iter().map(|fault| &fault.message);
    let unexpected = faults.clone().filter(|fault| !warnings.iter().any(|w| fault.contains(w)));
    let mut surprises: Vec<_> = unexpected.cloned().collect();
    let missing = warnings.iter().filter(|w| !faults.clone().any(|fault| fault.contains(*w)));
    surprises.extend(missing.map(|warning| format!("nothing says {warning}")));
    let points: Vec<_> = case.words("at").into_iter().map(expected).collect();
    for Expected { name, at, .. } in &points {
        let found = reading.point(name).map(|point| point.on_page());
        if !found.is_some_and(|found| is_near(&found, at)) {
            surprises.push(format!("{name} is at {found:?}, not {at:?}"));
        }
    }
    for Expected { name, at, .. } in case.words("figure").into_iter().map(expected) {
        let found = reading.point(name).map(|point| &point.coordinates);
        if !found.is_some_and(|found| is_near(found, &at)) {
            surprises.push(format!("{name} has the coordinates {found:?}, not {at:?}"));
        }
    }
    let extra = reading.points.iter().filter(|point| points.iter().all(|p| p.name != point.name));
    surprises.extend(extra.map(|point| format!("{} is no point", point.name)));

    let mut joined = BTreeSet::new();
    for line in case.words("joined") {
        let names: Vec<_> = line.split('-').collect();
        for (index, a) in names.iter().enumerate() {
            joined.extend(names[..index].iter().map(|b| sorted([a, b])));
        }
    }
    let found: BTreeSet<_> = reading.segments().into_iter().map(sorted).collect();
    surprises.extend(joined.difference(&found).map(|pair| format!("{pair} is missed")));
    surprises.extend(found.difference(&joined).map(|pair| format!("{pair} is not drawn")));
    surprises.iter().map(|surprise| format!("{}: {surprise}", case.title)).collect()
}

#[test]
fn each_has_its_points_and_segments() {
    assert!(cases(&STYLES).len() >= 30);
    assert_none(cases(&[&STYLES[..], &[OLDER]].concat()).iter().flat_map(surprises));
}

#[test]
fn pdflatex_puts_their_nodes_where_they_are_expected() {
    let (mut document, mut probed) = (include_str!("pictures/preamble.tex").to_owned(), Vec::new());
    for case in cases(&STYLES) {
        let points = case.words("at").into_iter().map(expected);
        let points: Vec<_> = points.filter(|point| !point.node.is_empty()).collect();
        let probes: String = points.iter().flat_map(|p| ["\\probe{", p.node, "}"]).collect();
        document += &case.source.replace("\\end{tikzpicture}", &(probes + "\\end{tikzpicture}"));
        probed.extend(points.into_iter().map(|point| (case.title, point)));
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.tex"), document + "\\end{document}").unwrap();
    let arguments = ["-interaction=nonstopmode", "-no-shell-escape", "-draftmode", "all.tex"];
    let output = match Command::new("pdflatex").args(arguments).current_dir(&folder).output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            assert!(env::var_os("GEOINT_TEST_ALL").is_none_or(|all| all != "1"), "no pdflatex");
            return eprintln!("skipped: there is no pdflatex");
        }
        output => output.unwrap(),
    };
    let log = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{log}");
    let places: Vec<_> = log.lines().filter_map(|line| line.strip_prefix("PROBE ")).collect();
    assert_eq!(places.len(), probed.len());
    assert_none(probed.iter().zip(places).filter_map(|((title, point), place)| {
        let centimetres = |points: &str| points.parse::<f64>().unwrap() * 2.54 / 72.27;
        let place: Vec<_> = place.split_whitespace().map(centimetres).collect();
        (!is_near(&place, &point.at)).then(|| format!("{title}: {} is at {place:?}", point.name))
    }));
}

#[test]
fn a_figure_is_in_the_pictures_own_units() {
    let [reading] = pictures(r"\tikz[scale=0.25, x=2cm, y=2cm] \coordinate (A) at (4,-3);");
    assert_eq!(reading.points[0].coordinates, [4.0, -3.0]);
}

#[test]
fn dashes_circles_and_marked_angles_are_told() {
    let [reading] = pictures(
        r"\tikzset{help/.style={dash pattern=on 2pt off 1pt}}
          \draw (0,0) coordinate (O) circle (2) (2,0) coordinate (A) -- (O);
          \draw[help] (O) -- (0,2) coordinate (B); \pic {right angle=A--O--B};",
    );
    assert_eq!(reading.dashed(), [["O", "B"]]);
    assert_eq!(reading.circles(), [(Some("O"), vec!["A", "B"])]);
    assert_eq!(reading.angles(), [(["A", "O", "B"], true)]);
}

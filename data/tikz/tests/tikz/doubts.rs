//! Pictures that invite a wrong reading: several panels, unequal scales, near misses, and letters
//! that name no point.

use geoint_tikz::{Reading, read};
use serde_json::{Value, json};

use crate::cases::pictures;

fn figure(reading: &Reading) -> Value {
    reading.figure().into()
}

/// The names of the points of each panel, which must have no fault.
fn panels(source: &str) -> Vec<String> {
    let names = |reading: &Reading| {
        assert_eq!(reading.faults, [], "{source}");
        reading.points.iter().map(|point| point.name.as_str()).collect()
    };
    read(source).pictures.iter().map(names).collect()
}

/// A triangle with these three labels, moved by `shift`.
fn triangle(names: &str, shift: &str) -> String {
    let [a, b, c] = [0, 1, 2].map(|index| &names[index..=index]);
    format!(
        r"\draw[shift={{({shift})}}] (0,0) node[left]{{{a}}} -- (2,0) node[right]{{{b}}}
          -- (1,2) node[above]{{{c}}} -- cycle;"
    )
}

#[test]
fn parts_that_repeat_a_name_are_panels() {
    let source = triangle("KLM", "0,0") + &triangle("KLN", "4,0");
    let [first, second] = pictures(&source);
    assert_eq!(figure(&first), json!({"K": [0.0, 0.0], "L": [2.0, 0.0], "M": [1.0, 2.0]}));
    assert_eq!(figure(&second), json!({"K": [4.0, 0.0], "L": [6.0, 0.0], "N": [5.0, 2.0]}));
    assert_eq!((second.panel, second.segments().len()), (Some(2), 3));
    let pairs = [("ABC", "0,0"), ("DEF", "3,0"), ("ABC", "0,-4"), ("DEG", "3,-4")];
    assert_eq!(
        panels(&pairs.map(|(names, at)| triangle(names, at)).concat()),
        ["ABCDEF", "ABCDEG"]
    );
}

#[test]
fn parts_with_captions_of_their_own_are_panels() {
    for (first, second) in [
        ("(1)", "(2)"),
        ("(A)", "(B)"),
        ("a)", "b)"),
        ("图①", "备用图"),
        (r"\small Fig.~1", r"\small Fig.~2"),
    ] {
        for (x, y) in [(4.0, 0.0), (0.0, -3.4)] {
            let captions =
                format!(r"\node at (1,-0.8) {{{first}}}; \node at ({x}+1,{y}-0.8) {{{second}}};");
            let source = triangle("ABC", "0,0") + &triangle("DEF", &format!("{x},{y}")) + &captions;
            assert_eq!(panels(&source), ["ABC", "DEF"], "{source}");
        }
    }
}

#[test]
fn each_panel_has_its_own_coordinates_of_a_name() {
    let source = r"\foreach \x/\h in {0/2, 5/3} { \begin{scope}[xshift=\x cm]
        \draw (0,0) coordinate (A) -- (3,0) coordinate (B) -- (1,\h) coordinate (C); \end{scope} }";
    let [first, second] = pictures(source);
    assert_eq!(
        [&figure(&first)["C"], &figure(&second)["C"]],
        [&json!([1.0, 2.0]), &json!([6.0, 3.0])]
    );
}

#[test]
fn unequal_scales_keep_the_shape_and_the_unit_of_one_axis() {
    for (options, expected) in [
        ("yscale=0.25", [3.0, 2.0]),
        ("xscale=0.5", [1.5, 8.0]),
        ("scale=0.5, yscale=2", [3.0, 16.0]),
        ("xscale=2, yscale=2", [3.0, 8.0]),
        ("x=8mm, y=2mm", [3.0, 2.0]),
    ] {
        let [reading] = pictures(&format!(r"\tikz[{options}] \coordinate (A) at (3,8);"));
        assert_eq!(reading.points[0].coordinates, expected, "{options}");
    }
}

#[test]
fn numerals_in_the_middle_of_regions_are_no_points() {
    let [reading] = pictures(
        r"\draw (0,0) -- (1.6,0) -- (0.5,1.1) -- cycle; \node at (0.6,0.5) {I};
          \draw (3,0) -- (4.6,0) -- (4.2,1.1) -- cycle; \node at (4,0.5) {V};",
    );
    assert_eq!((reading.points.len(), reading.faults.len()), (0, 2));
}

#[test]
fn a_point_just_off_a_line_is_joined_with_a_warning() {
    let with = |height: f64| {
        let [reading] = pictures(&format!(
            r"\path (0,0) coordinate (P) (1,0.3) coordinate (Q) (2.5,{height}) coordinate (R);
              \draw (P) -- (2.5,0.75);"
        ));
        (reading.segments().len(), reading.dashed().len(), reading.faults.len())
    };
    assert_eq!([0.75, 0.755, 0.765, 0.9].map(with), [(3, 0, 0), (3, 0, 0), (3, 0, 1), (1, 0, 0)]);
}

#[test]
fn a_point_just_off_a_circle_is_on_it_with_a_warning() {
    let [reading] = pictures(r"\draw (0,0) coordinate (O) circle (2) (1.4,1.4) coordinate (A);");
    assert_eq!(reading.circles(), [(Some("O"), vec!["A"])]);
    assert!(reading.faults[0].message.contains("`A` is 0.020 cm off a circle"));
}

#[test]
fn north_is_no_point_unless_its_arrow_starts_at_one() {
    let read = |start: &str| {
        let arrow = format!(r"\draw[->] ({start}) -- ++(0,1) node[above]{{N}};");
        let [reading] = pictures(&(triangle("ABC", "0,0") + &arrow));
        (reading.point("N").is_some(), reading.faults.len())
    };
    assert_eq!([read("5,0"), read("2,0")], [(false, 1), (true, 0)]);
}

#[test]
fn a_label_that_is_clipped_away_is_named() {
    let hidden = |clip: &str| {
        let [reading] = pictures(&format!(
            r"\coordinate (A) at (0,0); \coordinate (B) at (2,0); \coordinate (C) at (1,2);
              {clip} \draw (A) node[left]{{A}} -- (9,1) node[above]{{D}};"
        ));
        assert!(reading.point("D").is_some(), "{clip}");
        Vec::from_iter(reading.faults.into_iter().map(|fault| fault.message))
    };
    for clip in [
        r"\clip (0,0) rectangle (4,3);",
        r"\draw[clip] (A) circle (3);",
        r"\tkzInit[xmax=4,ymax=3] \tkzClip",
        r"\tkzClipCircle(A,B)",
        r"\tkzClipPolygon(A,B,C)",
    ] {
        assert_eq!(hidden(clip), ["the label `D` is clipped away, but is still read"], "{clip}");
    }
    for clip in [
        r"\clip (-1,-1) rectangle (10,3);",
        r"\begin{scope} \clip (0,0) rectangle (4,3); \end{scope}",
        r"\tkzInit[xmax=4,ymax=3] \tkzClip[space=6]",
    ] {
        assert_eq!(hidden(clip), [""; 0], "{clip}");
    }
}

#[test]
fn a_scope_ends_in_a_source_that_is_only_the_inside_of_a_picture() {
    for scope in [r"\begin{scope}[xshift=5cm] # \end{scope}", r"{\tikzset{xshift=5cm} #}"] {
        let shifted = scope.replace('#', r"\coordinate (A) at (1,0);");
        let [reading] = pictures(&(shifted + r"\coordinate (B) at (1,2);"));
        assert_eq!(figure(&reading), json!({"A": [6.0, 0.0], "B": [1.0, 2.0]}), "{scope}");
    }
}

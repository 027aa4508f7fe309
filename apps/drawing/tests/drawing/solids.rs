//! Solids: how they stand, and what is hidden.

use crate::reader::Drawing;
use crate::{example, repository, stated};

#[test]
fn a_cube_stands_on_its_base_with_three_edges_hidden() {
    let drawing =
        Drawing::of(&stated("(A B C D E F G H : Point3) (h : Cube A B C D E F G H) : A ≠ G"));
    assert_eq!(drawing.lines("given hidden"), "AD CD DH");
    assert_eq!(drawing.lines("given"), "AB AE BC BF CG EF EH FG GH");
    let [a, b, e] = ["A", "B", "E"].map(|name| drawing.at(name));
    assert!(a.1 == b.1 && a.0 == e.0 && a.0 < b.0 && e.1 < a.1, "{a:?} {b:?} {e:?}");
}

#[test]
fn auxiliary_lines_differ_from_hidden_edges_without_colour() {
    let solution = stated(
        "(A B C D E F G H : Point3) (h : Cube A B C D E F G H) : A ≠ G := by\n  connect E G\n  connect B D\n  geo",
    );
    let drawing = Drawing::of(&solution);
    assert_eq!([drawing.lines("auxiliary"), drawing.lines("auxiliary hidden")], ["EG", "BD"]);
    let svg = crate::picture(&solution, &Default::default()).svg();
    let dashes: std::collections::BTreeSet<_> =
        svg.lines().filter_map(|line| Some(line.split_once("stroke-dasharray")?.1)).collect();
    assert_eq!(dashes.len(), 3);
}

#[test]
fn a_solid_has_its_edges_and_no_others() {
    for (statement, edges) in [
        ("(P A B C D : Point3) (b : Square A B C D) (h : line P A ⟂ plane A B C) : P ≠ A", 8),
        ("(A B C D E F : Point3) (h : Prism A B C D E F) : 0 < volume A B C D E F", 9),
        ("(A B C D E : Point3) (h : line A B ∥ plane C D E) : A ≠ C", 4),
    ] {
        let drawing = Drawing::of(&stated(statement));
        let lines = format!("{} {}", drawing.lines("given"), drawing.lines("given hidden"));
        assert_eq!(lines.split_whitespace().count(), edges, "{statement}: {lines}");
    }
}

#[test]
fn round_solids_have_an_outline_and_a_hidden_rim() {
    for (measure, outline, spheres) in [
        ("volume (cone P O 3)", "?P ?P", 0),
        ("surface (cone P O 3)", "?P ?P", 0),
        ("volume (cylinder P O 3)", "?? ??", 0),
        ("volume (sphere O P)", "OP", 1),
    ] {
        let drawing =
            Drawing::of(&stated(&format!("(P O : Point3) (h : dist P O = 4) : 0 < {measure}")));
        assert_eq!(
            (drawing.lines("given").as_str(), drawing.find("given", "circle").len()),
            (outline, spheres),
            "{measure}"
        );
        assert!(!drawing.find("given hidden", "polyline").is_empty(), "{measure}");
    }
}

#[test]
fn a_frame_has_three_named_axes() {
    let drawing = Drawing::of(&stated(
        "(A B C D E F G H : Point3) (h : Cube A B C D E F G H) : A ≠ G := by\n  let K := frame D A C H\n  geo",
    ));
    assert_eq!(drawing.texts()[8..], ["x", "y", "z"]);
    assert_eq!(drawing.lines("auxiliary"), "?A ?C ?H");
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let stored = std::fs::read_to_string(repository().join("docs/images/pyramid.svg")).unwrap();
    assert!(
        stored == crate::picture(&example("solid/pyramid"), &Default::default()).svg(),
        "run `geoint draw examples/solid/pyramid.lean -o docs/images/pyramid.svg`"
    );
}

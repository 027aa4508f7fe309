//! Recognises derived words, which the parser has expanded. Each pattern is read by that parser.

use std::sync::LazyLock;

use geoint_engine::language::{Expr, Kind, Sort, Space};
use geoint_engine::syntax::parse_problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idiom {
    Polygon,
    Prism,
    PrismVolume,
    OnCircle,
    TangentByRadius,
    TouchingCircles,
    CircleMeasure,
    OnArc,
    ArcLength,
    Sector,
    SecondInter,
    Parallel,
    Perpendicular,
    PerpendicularBisector,
    Bisector,
    SphereThrough,
    OnSphere,
    Cylinder,
    Cone,
}

/// An idiom, the order in which its parts are given, and how it is written. Earlier ones are
/// preferred. `…` stands for 5 to 8 vertices.
const ANYWHERE: &[(Idiom, &str, &str)] = &[
    (Idiom::Polygon, "…", "Regular …"),
    (Idiom::Polygon, "…", "Convex …"),
    (Idiom::Polygon, "…", "area … = 0"),
    (Idiom::Parallel, "P A B", "P ∈ parallel P (line A B)"),
    (Idiom::Bisector, "B", "P ∈ bisector A B C"),
];
const PLANE: &[(Idiom, &str, &str)] = &[
    (Idiom::OnCircle, "O r", "P ∈ circle O r"),
    (Idiom::TangentByRadius, "A B O r", "Tangent (line A B) (circle O r)"),
    (Idiom::TouchingCircles, "O r P s", "ExternallyTangent (circle O r) (circle P s)"),
    (Idiom::TouchingCircles, "O r P s", "InternallyTangent (circle O r) (circle P s)"),
    (Idiom::CircleMeasure, "O A", "area (circle O A) = 0"),
    (Idiom::CircleMeasure, "O A", "circumference (circle O A) = 0"),
    (Idiom::OnArc, "A O B", "P ∈ arc O A B"),
    (Idiom::ArcLength, "A O B", "length (arc O A B) = 0"),
    (Idiom::Sector, "A O B", "area (sector O A B) = 0"),
    (Idiom::SecondInter, "A B O", "P = second_inter (line A B) (circle O A)"),
    (Idiom::Perpendicular, "P A B", "P ∈ perp P (line A B)"),
    (Idiom::PerpendicularBisector, "A B", "P ∈ perp_bisector A B"),
];
const SOLID: &[(Idiom, &str, &str)] = &[
    (Idiom::Prism, "A B C D E F", "Prism A B C D E F"),
    (Idiom::Prism, "A B C D E F G H", "Prism A B C D E F G H"),
    (Idiom::PrismVolume, "A B C D", "3 * volume D A B C = 0"),
    (Idiom::PrismVolume, "A B C D E", "3 * volume E A B C D = 0"),
    (Idiom::SphereThrough, "O A", "P ∈ sphere O A"),
    (Idiom::SphereThrough, "O A", "volume (sphere O A) = 0"),
    (Idiom::SphereThrough, "O A", "surface (sphere O A) = 0"),
    (Idiom::OnSphere, "O r", "P ∈ sphere O r"),
    (Idiom::Cone, "O P r", "volume (cone P O r) = 0"),
    (Idiom::Cone, "O P r", "lateral (cone P O r) = 0"),
    (Idiom::Cylinder, "O P r", "volume (cylinder P O r) = 0"),
    (Idiom::Cylinder, "O P r", "lateral (cylinder P O r) = 0"),
];
const VERTICES: [&str; 4] = ["A B C D E F G H", "A B C D E F G", "A B C D E F", "A B C D E"];
const VARIABLES: usize = 12;

struct Pattern {
    idiom: Idiom,
    form: Expr,
    /// The variables that are its parts.
    parts: Vec<usize>,
}

static PATTERNS: LazyLock<[Vec<Pattern>; 2]> =
    LazyLock::new(|| [patterns("Point", PLANE), patterns("Point3", SOLID)]);

fn patterns(point: &str, own: &[(Idiom, &str, &str)]) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for &(idiom, parts, written) in ANYWHERE.iter().chain(own) {
        for vertices in &VERTICES[..if parts == "…" { VERTICES.len() } else { 1 }] {
            let text = format!(
                "(A B C D E F G H O P : {point}) (r s : ℝ) (hr : 0 < r) (hs : 0 < s) (h : Convex …) : {written}"
            );
            let statement = parse_problem(&text.replace('…', vertices), &[])
                .unwrap_or_else(|fault| panic!("{written}: {}", fault.message));
            // A number, a point or a line is written as one side of a claim.
            let goal = &statement.goal.expr;
            let is_wrapped = goal.word().is_some_and(|word| word.arguments()[0] != Sort::Prop);
            let side = goal.arguments().iter().find(|side| is_wrapped && side.word().is_some());
            let place = |name: &str| statement.variables.iter().position(|v| v.name == name);
            let parts = parts.replace('…', vertices).split(' ').filter_map(place).collect();
            patterns.push(Pattern { idiom, form: side.unwrap_or(goal).clone(), parts });
        }
    }
    patterns
}

/// The derived word that an expression is the expansion of, and its parts.
pub fn recognise(e: &Expr, space: Space) -> Option<(Idiom, Vec<&Expr>)> {
    let candidates = PATTERNS[usize::from(space == Space::Solid)].iter();
    candidates.filter(|pattern| pattern.form.word() == e.word()).find_map(|pattern| {
        let mut bound = [None; VARIABLES];
        fits(&pattern.form, e, &mut bound)
            .then(|| (pattern.idiom, pattern.parts.iter().filter_map(|&i| bound[i]).collect()))
    })
}

fn fits<'e>(form: &Expr, e: &'e Expr, bound: &mut [Option<&'e Expr>]) -> bool {
    match form.kind() {
        Kind::Var(var) => *bound[var.index()].get_or_insert(e) == e,
        Kind::Numeral(_) => form == e,
        Kind::Apply(word, parts) => {
            e.word() == Some(*word)
                && parts.iter().zip(e.arguments()).all(|(form, e)| fits(form, e, bound))
        }
    }
}

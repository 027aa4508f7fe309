//! Gives a solution back the derived words that a diagram draws, such as `P ∈ circle O r`.
//!
//! The engine's parser keeps their names, but a claim that comes from Lean has only their meanings.

use std::sync::LazyLock;

use geoint_engine::language::{Action, DerivedDrawing, Expr, Kind, Solution, Space};
use geoint_engine::syntax::derived::{Definition, definitions};
use geoint_engine::syntax::parse_problem;

const POINTS: &str = "A B C D E F G H O P Q X";

/// The meaning of each word that has a drawing, with a variable for each operand.
static PATTERNS: LazyLock<[Vec<Expr>; 2]> = LazyLock::new(|| {
    ["Point", "Point3"].map(|point| {
        // `Conic` is only a claim about signs, which any two numbers would fit.
        let is_told = |(drawing, _): &(DerivedDrawing, _)| *drawing != DerivedDrawing::Conic;
        let drawn = definitions().iter().filter(|d| d.word.drawing.as_ref().is_some_and(is_told));
        let circles = ["(circle O r)", "(circle O A)"];
        let mut patterns: Vec<Expr> = drawn
            .flat_map(|word| circles.map(|circle| pattern(word, point, circle)))
            .flatten()
            .collect();
        // A word that lost its name in a substitution has an operand that its meaning cannot give.
        patterns.retain(|pattern| pattern.substitute(&Expr::var).written().is_some());
        patterns
    })
});

fn pattern(definition: &Definition, point: &str, circle: &str) -> Option<Expr> {
    let with_circles = |text: &str| {
        let tokens = text.split_whitespace().map(|token| match token {
            "c" => circle,
            "d" => "(circle Q s)",
            other => other,
        });
        Vec::from_iter(tokens).join(" ")
    };
    let given = with_circles(definition.given.unwrap_or("0 < r"));
    let binders =
        format!("({POINTS} : {point}) (r s a b k p q : ℝ) (h : 0 < r ∧ 0 < s) (given : {given})");
    let form = with_circles(definition.word.form);
    let claims = ["#", "X ∈ #", "X = #", "# = s"].map(|claim| claim.replace('#', &form));
    let read = |claim: &String| parse_problem(&format!("{binders} : {claim}"), &[]).ok();
    let claim = claims.iter().find_map(read)?.goal.expr;
    let mut parts = [&claim].into_iter().chain(claim.arguments());
    parts.find(|part| part.written().is_some()).cloned()
}

fn fits<'e>(pattern: &Expr, expr: &'e Expr, bound: &mut [Option<&'e Expr>]) -> bool {
    match pattern.kind() {
        Kind::Var(var) => *bound[var.index()].get_or_insert(expr) == expr,
        Kind::Numeral(_) => pattern == expr,
        Kind::Apply(word, parts) => {
            expr.word() == Some(*word)
                && parts.iter().zip(expr.arguments()).all(|(part, e)| fits(part, e, bound))
        }
    }
}

fn named(expr: &Expr, patterns: &[Expr]) -> Expr {
    let Some(word) = expr.word() else { return expr.clone() };
    let as_pattern = |pattern: &Expr| {
        let mut bound = [None; POINTS.len()];
        fits(pattern, expr, &mut bound).then(|| {
            pattern.substitute(&|var| named(bound[var.index()].expect("it fitted"), patterns))
        })
    };
    let in_parts = || Expr::apply(word, expr.arguments().iter().map(|part| named(part, patterns)));
    patterns.iter().find_map(as_pattern).unwrap_or_else(in_parts)
}

/// The same solution, with each derived word that can be told from its meaning.
pub fn restored(solution: &Solution) -> Solution {
    let patterns = &PATTERNS[usize::from(solution.statement.space == Space::Solid)];
    let mut solution = solution.clone();
    let Solution { statement, variables, lines, .. } = &mut solution;
    let stated = statement.hypotheses.iter_mut().map(|h| &mut h.claim).chain([&mut statement.goal]);
    let proved = lines.iter_mut().filter_map(|line| match &mut line.action {
        Action::Have(claim, _) => Some(claim),
        _ => None,
    });
    let claims = stated.chain(proved).map(|claim| &mut claim.expr);
    for expr in claims.chain(variables.iter_mut().flat_map(|point| &mut point.definition)) {
        *expr = named(expr, patterns);
    }
    solution
}

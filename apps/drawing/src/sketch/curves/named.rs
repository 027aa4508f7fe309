//! The equations of the conics and lines that a statement names by their numbers.

use geoint_engine::language::{DerivedDrawing, Expr, Statement, Var, Word, Written};
use geoint_engine::syntax::parse_problem;

use crate::sketch::pen::apply;

/// The point that these equations speak of. No figure has it.
pub(super) const TRAVELLER: Var = Var(u16::MAX);

pub(super) struct Named<'a> {
    pub equation: Expr,
    /// The claim that the curve shows, if there is one.
    pub claim: Option<&'a Expr>,
    /// Whether the statement gives the equation. That of a directrix is for the solution to find.
    pub is_given: bool,
}

pub(super) fn equations(statement: &Statement) -> Vec<Named<'_>> {
    let mut found = Vec::new();
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |part| {
            let Some(written) = part.written() else { return };
            found.extend(match written.drawing() {
                Some((DerivedDrawing::Conic, _)) => of_conic(written).map(|equation| Named {
                    equation,
                    claim: Some(part),
                    is_given: true,
                }),
                Some((DerivedDrawing::Graph, _)) => Some(Named {
                    equation: of_line(part, written),
                    claim: None,
                    is_given: !written.word.name.ends_with("directrix"),
                }),
                _ => None,
            });
        });
    }
    found
}

/// What `∈` means for the conic of a claim such as `Conic (ellipse p q)`.
fn of_conic(written: &Written) -> Option<Expr> {
    let conic = written.word.form.strip_prefix("Conic ")?;
    let (_, letters) = conic.trim_matches(['(', ')']).split_once(' ')?;
    let on = parse_problem(&format!("({letters} : ℝ) (P : Point) : P ∈ {conic}"), &[]).ok()?;
    let operand =
        |var: Var| written.operands.get(var.index()).cloned().unwrap_or(Expr::var(TRAVELLER));
    Some(on.goal.expr.arguments()[1].substitute(&operand))
}

/// A line's equation, as a statement would give it.
fn of_line(line: &Expr, written: &Written) -> Expr {
    let [x, y] = [Word::Abscissa, Word::Ordinate].map(|axis| apply(axis, [&Expr::var(TRAVELLER)]));
    let [from, to] = [0, 1].map(|end| line.arguments()[end].arguments());
    let zero = Expr::numeral(0u8);
    match &written.operands[..] {
        _ if from[0] == to[0] => apply(Word::Eq, [&x, &from[0]]),
        _ if from[1] == to[1] => apply(Word::Eq, [&y, &from[1]]),
        [k, b] => {
            let rise = if *k == Expr::numeral(1u8) { x } else { apply(Word::Mul, [k, &x]) };
            apply(Word::Eq, [&y, &if *b == zero { rise } else { apply(Word::Add, [&rise, b]) }])
        }
        numbers => {
            let terms = [apply(Word::Mul, [&numbers[0], &x]), apply(Word::Mul, [&numbers[1], &y])];
            apply(
                Word::Eq,
                [&apply(Word::Add, [&apply(Word::Add, terms.each_ref()), &numbers[2]]), &zero],
            )
        }
    }
}

//! The equations of the conics and lines that a statement names by their numbers.

use geoint_engine::language::{DerivedDrawing, Expr, Statement, Var, Word, Written};
use geoint_engine::syntax::parse_problem;

use crate::sketch::pen::apply;

/// The point that these equations speak of. No figure has it.
pub(super) const TRAVELLER: Var = Var(u16::MAX);

const ON: &str = "P ∈ K";
const ASYMPTOTES: [&str; 2] =
    ["P.y = √(-y_square K / x_square K) * P.x", "P.y = -√(-y_square K / x_square K) * P.x"];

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
            let implied = match written.word.name {
                "Asymptote" | "OnAsymptote" => {
                    ASYMPTOTES.map(|line| of_conic(written, line)).into()
                }
                _ => Vec::new(),
            };
            let unlabelled = |equation| Named { equation, claim: None, is_given: false };
            found.extend(implied.into_iter().flatten().map(unlabelled));
            if ["focus", "directrix"].contains(&written.word.name) {
                let given = |equation| Named { equation, claim: None, is_given: true };
                found.extend(of_conic(written, ON).map(given));
            }
            found.extend(match written.drawing() {
                Some((DerivedDrawing::Conic, _)) => of_conic(written, ON).map(|equation| Named {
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

/// The equation with which a claim about P and K ends, where K is the conic with which a word's form
/// ends, as in `Conic (ellipse p q)`.
fn of_conic(written: &Written, claim: &str) -> Option<Expr> {
    let conic = &written.word.form[written.word.form.rfind('(')?..];
    let (_, letters) = conic.trim_matches(['(', ')']).split_once(' ')?;
    let text = format!("({letters} : ℝ) (P : Point) : {}", claim.replace('K', conic));
    let numbers = &written.operands[written.operands.len() - letters.split(' ').count()..];
    let operand = |var: Var| numbers.get(var.index()).cloned().unwrap_or(Expr::var(TRAVELLER));
    Some(
        parse_problem(&text, &[]).ok()?.goal.expr.joined_by(Word::And).last()?.substitute(&operand),
    )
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

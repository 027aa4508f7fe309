//! Whether two goals ask the same of one figure.

use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Expr, Sort, Var, Word};

/// Relative differences below this are errors of the figures.
pub(super) const NOISE: f64 = 1e-6;

pub(super) enum Goal {
    /// The quantity whose value is asked for.
    Find(Expr),
    /// Any other goal.
    Show(Expr),
}

fn degrees(count: u8) -> Expr {
    Expr::apply(Word::Degrees, [Expr::numeral(count)])
}

impl Goal {
    /// The number of degrees in an angle.
    pub(super) fn in_degrees(angle: &Expr) -> Expr {
        Expr::apply(Word::Div, [angle.clone(), degrees(1)])
    }

    pub(super) fn of(claim: &Expr, has_blank: bool) -> Goal {
        let unknown: Vec<_> =
            claim.arguments().iter().filter(|e| !e.variables().is_empty()).collect();
        match (claim.word(), &unknown[..]) {
            (Some(Word::Eq | Word::Rounds), [asked]) if has_blank => match asked.arguments() {
                [angle, _] if Goal::in_degrees(angle) == **asked => Goal::Find(angle.clone()),
                _ => Goal::Find((*asked).clone()),
            },
            _ => Goal::Show(in_usual_words(claim)),
        }
    }

    pub(super) fn expr(&self) -> &Expr {
        let (Goal::Find(expr) | Goal::Show(expr)) = self;
        expr
    }

    /// Whether it is `other`, a goal of this figure, once its variables are renamed.
    pub(super) fn is(&self, renamed: &impl Fn(Var) -> Expr, other: &Goal, figure: &Figure) -> bool {
        are_alike(&self.expr().substitute(renamed), other.expr(), figure)
    }
}

/// One word for claims that have several.
fn in_usual_words(claim: &Expr) -> Expr {
    let line = |a: &Expr, b: &Expr| Expr::apply(Word::Line, [a.clone(), b.clone()]);
    match (claim.word(), claim.arguments()) {
        (Some(Word::OnLine), [point, line]) if line.word() == Some(Word::Line) => {
            Expr::apply(Word::Collinear, line.arguments().iter().chain([point]).cloned())
        }
        (Some(Word::Eq), [angle, right] | [right, angle])
            if angle.word() == Some(Word::Angle) && *right == degrees(90) =>
        {
            let points = angle.arguments();
            let arms = [line(&points[0], &points[1]), line(&points[1], &points[2])];
            Expr::apply(Word::PerpendicularLines, arms)
        }
        _ => claim.clone(),
    }
}

/// Numbers are alike by their values, and lines and planes by their points. Anything else is alike
/// by its word and its arguments.
fn are_alike(a: &Expr, b: &Expr, figure: &Figure) -> bool {
    if a == b {
        return true;
    }
    let holds = |word, first: &Expr, second: &Expr| {
        figure.truth(&Expr::apply(word, [first.clone(), second.clone()])) == Ok(Truth::Holds)
    };
    let has_value =
        |e: &Expr| e.word().is_none_or(|word| matches!(word.sort(), Sort::Real | Sort::Point));
    if has_value(a) && has_value(b) && !a.has(Word::is_binding) && !b.has(Word::is_binding) {
        return match (figure.value(a), figure.value(b)) {
            (Ok(Value::Real(x)), Ok(Value::Real(y))) => {
                (x - y).abs() <= NOISE * x.abs().max(y.abs())
            }
            (Ok(Value::Point(_)), Ok(Value::Point(_))) => holds(Word::SamePoint, a, b),
            _ => false,
        };
    }
    let Some(word) = a.word().filter(|&word| b.word() == Some(word)) else { return false };
    match word {
        Word::Line => a.arguments().iter().all(|point| holds(Word::OnLine, point, b)),
        Word::Plane => a.arguments().iter().all(|point| holds(Word::OnPlane, point, b)),
        Word::Circle => {
            a.arguments()[0] == b.arguments()[0] && holds(Word::OnCircle, &a.arguments()[1], b)
        }
        _ => word.orders().iter().any(|order| {
            let mut pairs = order.iter().map(|&place| &a.arguments()[place]).zip(b.arguments());
            pairs.all(|(a, b)| are_alike(a, b, figure))
        }),
    }
}

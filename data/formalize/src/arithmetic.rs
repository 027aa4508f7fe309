//! Whether a goal follows when every length, angle and area is taken for a mere unknown.

use geoint_engine::figure::Figure;
use geoint_engine::language::{Expr, Kind, Sort, Statement, Var, Variable, Word};
use geoint_engine::syntax::limits;

use super::honesty::{follows, parts};

pub(crate) fn gives(statement: &Statement, figures: &[Figure], goal: &Expr) -> bool {
    if !is_numeric(goal) {
        return false;
    }
    let mut unknowns = Unknowns::default();
    let goal = unknowns.replace(goal);
    let facts =
        statement.hypotheses.iter().flat_map(|given| parts(&given.claim.expr, &[Word::And]));
    let facts: Vec<Expr> =
        facts.filter(|fact| is_numeric(fact)).map(|fact| unknowns.replace(fact)).collect();
    if unknowns.0.len() > limits::VARIABLES.most {
        return false;
    }
    let unknown = |place: usize| Variable {
        name: format!("x{place}"),
        sort: Sort::Real,
        definition: None,
        span: statement.goal.span,
    };
    let variables = (0..unknowns.0.len()).map(unknown).collect();
    let algebra = Statement { variables, parameters: Vec::new(), ..statement.clone() };
    let values = |figure: &Figure| {
        let values = unknowns.0.iter().map(|measure| figure.value(measure).ok());
        Some(Figure::new(values.collect::<Option<_>>()?))
    };
    let figures: Vec<Figure> = figures.iter().filter_map(values).collect();
    follows(&algebra, &figures, &Vec::from_iter(&facts), &goal)
}

/// Whether a claim only compares numbers.
fn is_numeric(claim: &Expr) -> bool {
    match claim.word() {
        Some(Word::Eq | Word::Lt | Word::Le | Word::Rounds) => true,
        Some(Word::Not | Word::And | Word::Or) => claim.arguments().iter().all(is_numeric),
        _ => false,
    }
}

/// The measures and variables that have been replaced, by the places of their unknowns.
#[derive(Default)]
struct Unknowns(Vec<Expr>);

impl Unknowns {
    fn replace(&mut self, expr: &Expr) -> Expr {
        let is_of_numbers = |word: Word| {
            word.arguments().iter().all(|sort| matches!(sort, Sort::Real | Sort::Prop))
        };
        match expr.kind() {
            Kind::Numeral(_) => expr.clone(),
            Kind::Apply(word, parts) if is_of_numbers(*word) => {
                Expr::apply(*word, parts.iter().map(|part| self.replace(part)))
            }
            _ => {
                let measure = expr.canonical(&Expr::clone);
                if !self.0.contains(&measure) {
                    self.0.push(measure.clone());
                }
                Expr::var(Var(self.0.iter().take_while(|known| **known != measure).count() as u16))
            }
        }
    }
}

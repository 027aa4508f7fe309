//! Expressions in prefix form: the keys of words, numerals, and `$3` for the entry at that place.

use std::slice::Iter;

use dashu_int::UBig;
use geoint_engine::check::{Fault, Verdict};
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{Expr, Kind, Var, Word};
use geoint_engine::syntax::limits;

use crate::protocol::{fault, over_limit};

pub type Term = Vec<String>;

/// Comes before a number that is marked as an answer.
const ANSWER: &str = "answer";

/// An expression, and the answers that it marks. Each variable is the place of its entry.
pub fn read(term: &Term) -> Result<(Expr, Vec<Expr>), Fault> {
    let (mut tokens, mut answers) = (term.iter(), Vec::new());
    let expr = next(&mut tokens, &mut answers, 0).filter(|_| tokens.len() == 0);
    let expr = expr.ok_or_else(|| fault(Verdict::Invalid, "the engine cannot read this term"))?;
    limits::check_expression(&expr, Span::default()).map_err(over_limit)?;
    Ok((expr, answers))
}

fn next(tokens: &mut Iter<String>, answers: &mut Vec<Expr>, depth: usize) -> Option<Expr> {
    let token = tokens.next().filter(|_| depth <= limits::NODES.most)?;
    if token == ANSWER {
        let answer = next(tokens, answers, depth + 1)?;
        answers.push(answer.clone());
        return Some(answer);
    }
    if let Some(place) = token.strip_prefix('$') {
        return Some(Expr::var(Var(place.parse().ok()?)));
    }
    let Some(word) = Word::from_key(token) else {
        let value = Some(token).filter(|digits| digits.len() <= limits::DIGITS.most + 1)?;
        return value.parse::<UBig>().ok().map(Expr::numeral);
    };
    let arguments = word.arguments().iter().map(|_| next(tokens, answers, depth + 1));
    Some(Expr::apply(word, arguments.collect::<Option<Vec<_>>>()?))
}

pub fn write(expr: &Expr, entry: impl Fn(Var) -> usize) -> Term {
    let mut tokens = Vec::new();
    expr.walk(&mut |part| {
        tokens.push(match part.kind() {
            Kind::Var(var) => format!("${}", entry(*var)),
            Kind::Numeral(value) => value.to_string(),
            Kind::Apply(word, _) => word.key().to_owned(),
        });
    });
    tokens
}

//! A range or a locus, as a claim of the proof language.

use geoint_engine::language::{Expr, Var, Word};

use super::item::{Item, Value};
use super::list::List;
use super::number::Work;
use super::quantity::translate;
use super::region::{End, Interval, Region};

/// The names of the coordinates, and the variables that stand for them until they are put in.
const AXES: [(&str, Var); 2] = [("x", Var(0)), ("y", Var(1))];

fn joined(word: Word, claims: impl IntoIterator<Item = Option<Expr>>) -> Option<Expr> {
    Expr::join(word, claims.into_iter().collect::<Option<Vec<_>>>()?)
}

/// What an answer says of one unknown, or of the two coordinates of a point.
pub(super) fn about(list: &List, traced: &[Expr], work: &mut Work) -> Option<Expr> {
    if let [unknown] = traced {
        return within(&list.region(work).ok()??, unknown, work);
    }
    let claim = joined(Word::And, list.items.iter().map(|item| of_a_point(item, work)))?;
    Some(claim.substitute(&|var| traced[var.index()].clone()))
}

fn of_a_point(item: &Item, work: &mut Work) -> Option<Expr> {
    let zero = Expr::numeral(0u8);
    if let Some(difference) = &item.equation {
        let difference = translate(difference, &AXES, work)?;
        return Some(match (difference.word(), difference.arguments()) {
            (Some(Word::Sub), sides) => Expr::apply(Word::Eq, sides.iter().cloned()),
            _ => Expr::apply(Word::Eq, [difference, zero]),
        });
    }
    if let Value::Inequality { excess, strict } = &item.value {
        let relation = if *strict { Word::Lt } else { Word::Le };
        return Some(Expr::apply(relation, [zero, translate(excess, &AXES, work)?]));
    }
    let number = translate(&item.label.as_ref()?.term, &AXES, work)?;
    within(&item.region(work).ok()??, &number, work)
}

/// That a number is in one of some intervals.
fn within(region: &Region, number: &Expr, work: &mut Work) -> Option<Expr> {
    let mut end = |end: &Option<End>| match end {
        Some(End { at, closed }) => Some(Some((translate(&at.number, &[], work)?, *closed))),
        None => Some(None),
    };
    let ends = |Interval { low, high }: &Interval| Some([end(low)?, end(high)?]);
    let ends: Vec<_> = region.intervals().iter().map(ends).collect::<Option<_>>()?;
    let equal = |value: &Expr| Expr::apply(Word::Eq, [number.clone(), value.clone()]);
    if let [[None, Some((a, false))], [Some((b, false)), None]] = &ends[..]
        && a == b
    {
        return Some(equal(a).denial());
    }
    let order = |closed, sides| Expr::apply(if closed { Word::Le } else { Word::Lt }, sides);
    let interval = |ends: [Option<(Expr, bool)>; 2]| match ends {
        [Some((a, _)), Some((b, _))] if a == b => Some(equal(&a)),
        [low, high] => {
            let low = low.map(|(end, closed)| order(closed, [end, number.clone()]));
            let high = high.map(|(end, closed)| order(closed, [number.clone(), end]));
            joined(Word::And, low.into_iter().chain(high).map(Some))
        }
    };
    joined(Word::Or, ends.into_iter().map(interval))
}

//! Makes a problem's facts and queries into a statement whose figures fix what it asks.

use geoint_engine::figure::{Figure, sample, sample_seeded};
use geoint_engine::language::{Statement, Word};
use geoint_engine::solve::{MOST_VALUES, blanks, has_one_extreme, outcomes};
use geoint_engine::syntax::parse_problem;

use super::query::Asked;
use super::reader::{Facts, Reader};
use super::syntax::parse;
use crate::Reading;
use crate::term::Term;

pub(super) const NO_FIGURE: &str = "no figure satisfies its facts";

pub(super) struct Stated {
    pub statement: String,
    /// The answer, with `_` for each blank of the goal.
    pub form: String,
    /// The hypotheses that the facts do not give.
    pub assumed: Vec<String>,
}

pub(super) fn state(facts: &str, queries: &str) -> Reading<Stated> {
    let facts = Facts::parse(facts)?;
    let query = |form: &str| parse(form).map_err(|why| format!("in `{}`, {why}", form.trim()));
    let queries = queries.split(';').filter(|form| !form.trim().is_empty()).map(query);
    let queries = queries.collect::<Reading<Vec<_>>>()?;
    let mut level = Reader::new(&facts, &queries, "parabola");
    let stated = settle(&mut level);
    if !level.took_parabola {
        return stated;
    }
    // A parabola with no equation lies along whichever axis its facts allow.
    let upright = settle(&mut Reader::new(&facts, &queries, "upright_parabola"));
    let (stated, axis) = match (stated, upright) {
        (stated, Err(why)) if why.ends_with(NO_FIGURE) => (stated?, "x"),
        (Err(why), upright) if why.ends_with(NO_FIGURE) => (upright?, "y"),
        (Err(why), _) | (_, Err(why)) => return Err(why),
        _ => return Err("its parabola may lie along either axis".to_owned()),
    };
    Ok(Stated { assumed: vec![format!("the parabola lies along the {axis} axis")], ..stated })
}

fn sampled(text: &str) -> Reading<(Statement, Vec<Figure>)> {
    let statement = parse_problem(text, &blanks())
        .map_err(|fault| format!("it is outside the proof language: {}", fault.message))?;
    let mut figures = sample(&statement.unanswered(), None);
    if figures.is_empty() {
        return Err(NO_FIGURE.to_owned());
    }
    // One sample may miss a mirror image, which has another answer.
    figures.extend(sample_seeded(&statement.unanswered(), 1, 2));
    Ok((statement, figures))
}

/// An extreme along a conic, for a point of which nothing is said but that it is there.
fn extreme(reader: &mut Reader, word: &str, number: &Term) -> Reading<Stated> {
    let refusal =
        || format!("it asks for a {word} value, but not as one point moves along a conic");
    let number = reader.number(number)?.to_string();
    reader.read_all()?;
    let has = |text: &str, point: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|name| name == point)
    };
    let place = |point: &String| {
        let mut claims = reader.hypotheses.iter().filter(|claim| has(claim, point));
        let only = claims.next().filter(|_| claims.next().is_none() && has(&number, point))?;
        let set = only.strip_prefix(&format!("{point} ∈ "))?;
        reader.hypotheses.contains(&format!("Conic ({set})")).then(|| (point.clone(), only.clone()))
    };
    let (point, place) = reader.points.iter().find_map(place).ok_or_else(refusal)?;
    reader.points.retain(|other| *other != point);
    reader.hypotheses.retain(|other| *other != place);
    let text = reader.statement(&format!("{word} {place}, {number} = answer(_)"));
    let (statement, figures) = sampled(&text)?;
    // Where something else may move, the extreme along the conic is not the one that is asked for.
    has_one_extreme(&statement.goal.expr, &figures).then_some(()).ok_or_else(refusal)?;
    Ok(Stated { statement: text, form: "_".to_owned(), assumed: Vec::new() })
}

fn settle(reader: &mut Reader) -> Reading<Stated> {
    if let [query] = reader.queries
        && let (word @ ("Min" | "Max"), [number]) = query.parts()
    {
        return extreme(reader, if word == "Min" { "least" } else { "greatest" }, number);
    }
    let ways = reader.queries.iter().map(|query| reader.ask(query)).collect::<Vec<_>>();
    let ways = ways.into_iter().collect::<Reading<Vec<_>>>()?.into_iter();
    reader.read_all()?;
    let both = |first: Vec<Asked>, second: Vec<Asked>| {
        Vec::from_iter(first.iter().flat_map(|first| second.iter().map(|second| first.and(second))))
    };
    let mut reason = "it asks nothing";
    for Asked { numbers, form } in ways.reduce(both).unwrap_or_default() {
        let goal = Vec::from_iter(numbers.iter().map(|number| format!("{number} = answer(_)")));
        let text = reader.statement(&goal.join(" ∧ "));
        let (statement, figures) = sampled(&text)?;
        let asked = statement.goal.expr.joined_by(Word::And);
        let asked = Vec::from_iter(asked.iter().map(|equation| equation.arguments()[0].clone()));
        let more = || {
            let others = sample_seeded(&statement.unanswered(), 2, 1);
            outcomes(&asked, &[&figures[..], &others].concat()).map(|outcomes| outcomes.len())
        };
        let statement = match outcomes(&asked, &figures).map(|outcomes| outcomes.len()) {
            None => {
                reason = "what it asks does not exist in some figure of its facts";
                // The next way is only for numbers that never exist, as the slope of an upright line.
                match figures.chunks(1).any(|figure| outcomes(&asked, figure).is_some()) {
                    true => break,
                    false => continue,
                }
            }
            Some(1) => text,
            // A number that varies freely has other values in other figures.
            Some(count) if count > MOST_VALUES || more() != Some(count) => {
                return Err("its facts do not fix what it asks".to_owned());
            }
            Some(_) => match &numbers[..] {
                [only] => reader.statement(&format!("{only} ∈ answer(_)")),
                _ => return Err("it has several answers, each of several numbers".to_owned()),
            },
        };
        return Ok(Stated { statement, form, assumed: Vec::new() });
    }
    Err(reason.to_owned())
}

//! Makes a problem's facts and queries into a statement whose figures fix what it asks.

use geoint_engine::figure::{Figure, sample, sample_seeded};
use geoint_engine::language::{Statement, Word};
use geoint_engine::solve::{MOST_VALUES, blanks, outcomes};
use geoint_engine::syntax::parse_problem;

use super::query::Asked;
use super::reader::{Facts, Reader};
use super::syntax::parse;
use crate::Reading;

pub(super) const NO_FIGURE: &str = "no figure satisfies its facts";

pub(super) struct Stated {
    pub statement: String,
    /// The answer, with `_` for each blank of the goal.
    pub form: String,
    /// The hypotheses that the facts do not give.
    pub assumed: Vec<String>,
}

pub(super) fn state(facts: &str, queries: &str) -> Reading<Stated> {
    let mut facts = Facts::parse(facts)?;
    let query = |form: &str| parse(form).map_err(|why| format!("in `{}`, {why}", form.trim()));
    let queries = queries.split(';').filter(|form| !form.trim().is_empty()).map(query);
    let mut queries = queries.collect::<Reading<Vec<_>>>()?;
    facts.name_coordinates(&mut queries);
    facts.trace_curve(&mut queries);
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

fn settle(reader: &mut Reader) -> Reading<Stated> {
    if let [query] = reader.queries
        && let Some(subject) = reader.ask_of_all_figures(query)?
    {
        let statement = reader.statement(&format!("{subject} = answer(_)"));
        sampled(&statement)?;
        return Ok(Stated { statement, form: "_".to_owned(), assumed: Vec::new() });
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
            Some(_) => match &Vec::from_iter(numbers.iter().map(ToString::to_string))[..] {
                [only] => reader.statement(&format!("{only} ∈ answer(_)")),
                several => reader.statement(&format!("({}) ∈ answer(_)", several.join(", "))),
            },
        };
        return Ok(Stated { statement, form, assumed: Vec::new() });
    }
    Err(reason.to_owned())
}

//! Makes a problem's facts and queries into a statement whose figures fix what it asks.

use geoint_engine::figure::{Figure, Value, sample, sample_seeded};
use geoint_engine::language::{Expr, Statement, Var, Word};
use geoint_engine::solve::{MOST_VALUES, blanks, outcomes};
use geoint_engine::syntax::{parse_number, parse_problem};

use super::query::Asked;
use super::reader::{Facts, Reader};
use super::syntax::parse;
use crate::Reading;
use crate::quantity::Quantity;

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
    facts.merge_curves();
    facts.name_coordinates(&mut queries);
    facts.trace_curve(&mut queries);
    let mut level = Reader::new(&facts, &queries, "parabola");
    let stated = settle(&mut level);
    if !level.took_parabola {
        return stated;
    }
    // A parabola with no equation lies along whichever axis its facts allow.
    let mut upright = Reader::new(&facts, &queries, "upright_parabola");
    let (stated, axis) = match (stated, settle(&mut upright)) {
        (stated, Err(why)) if why.ends_with(NO_FIGURE) => (stated?, "x"),
        (Err(why), upright) if why.ends_with(NO_FIGURE) => (upright?, "y"),
        (Err(why), _) | (_, Err(why)) => return Err(why),
        _ => return along_either_axis(&mut level, &mut upright),
    };
    Ok(Stated { assumed: vec![format!("the parabola lies along the {axis} axis")], ..stated })
}

/// The statement for a parabola that lies along one axis or the other. Its equation is
/// `u y² + v x² = s x + t y`, in which two of the numbers are 0.
fn along_either_axis(level: &mut Reader, upright: &mut Reader) -> Reading<Stated> {
    let refusal = || "its parabola may lie along either axis".to_owned();
    let [query] = level.queries else { return Err(refusal()) };
    let [mut asked, other] = [level.ask(query)?.remove(0), upright.ask(query)?.remove(0)];
    if level.optimal.is_some()
        || (&level.points, &level.numbers) != (&upright.points, &upright.numbers)
    {
        return Err(refusal());
    }
    let mut ways =
        [&asked, &other].map(|own| Vec::from_iter(own.numbers.iter().map(ToString::to_string)));
    if asked.form != other.form {
        let ([k], "y^2 = _*x") = (&ways[0][..], asked.form.as_str()) else { return Err(refusal()) };
        ways = [["1", "0", k, "0"], ["0", "1", "0", k]].map(|own| own.map(str::to_owned).into());
        asked.form = "_*y^2 + _*x^2 = _*x + _*y".to_owned();
    }
    asked.numbers = ways[0].iter().map(|_| level.new_number("c")).collect();
    let common =
        Vec::from_iter(level.hypotheses.iter().filter(|h| upright.hypotheses.contains(h)).cloned());
    let case = |(reader, values): (&Reader, &Vec<String>)| {
        let own = reader.hypotheses.iter().filter(|claim| !common.contains(claim));
        let named =
            asked.numbers.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
        Vec::from_iter(own.map(|claim| format!("({claim})")).chain(named)).join(" ∧ ")
    };
    let either = [(&*level, &ways[0]), (&*upright, &ways[1])].map(case).join(" ∨ ");
    level.hypotheses = [common, vec![either]].concat();
    fixed(level, vec![asked])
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
    fixed(reader, ways.reduce(both).unwrap_or_default())
}

/// The statement for the first way to ask whose numbers exist. Where those vary with numbers that the
/// problem declares, they are asked for in terms of those.
fn fixed(reader: &mut Reader, ways: Vec<Asked>) -> Reading<Stated> {
    let mut reason = "it asks nothing";
    for Asked { numbers, form } in ways {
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
                let found = ["_", "(_, _)"].contains(&form.as_str());
                let found = found.then(|| parameters(reader, &statement, &asked, &figures[0]));
                let (names, count) = found.flatten().ok_or("its facts do not fix what it asks")?;
                reader.parameters = names;
                let goal = if count == 1 { goal.join(" ∧ ") } else { one_of(&numbers) };
                let (statement, form) = (reader.statement(&goal), "_".to_owned());
                return Ok(Stated { statement, form, assumed: Vec::new() });
            }
            Some(_) => reader.statement(&one_of(&numbers)),
        };
        return Ok(Stated { statement, form, assumed: Vec::new() });
    }
    Err(reason.to_owned())
}

fn one_of(numbers: &[Quantity]) -> String {
    match &Vec::from_iter(numbers.iter().map(ToString::to_string))[..] {
        [only] => format!("{only} ∈ answer(_)"),
        several => format!("({}) ∈ answer(_)", several.join(", ")),
    }
}

/// As few of the declared numbers as fix what is asked, and how many values it then has.
fn parameters(
    reader: &Reader,
    statement: &Statement,
    asked: &[Expr],
    figure: &Figure,
) -> Option<(Vec<String>, usize)> {
    let held = |&var: &Var| {
        let Value::Real(value) = figure.values[var.index()] else { return None };
        Some(Expr::apply(Word::Eq, [Expr::var(var), parse_number(&format!("{value:.14}")).ok()?]))
    };
    let count = |vars: &[Var]| {
        let statement = statement.supposing(&vars.iter().map(held).collect::<Option<Vec<_>>>()?);
        let count = outcomes(asked, &sample_seeded(&statement, 1, 2))?.len();
        Some(count).filter(|count| (1..=2).contains(count))
    };
    let name = |var: &Var| statement.variables[var.index()].name.clone();
    let mut vars = Vec::from_iter((0..statement.variables.len() as u16).map(Var).filter(|var| {
        let is_declared = matches!(reader.facts.concept(&name(var)), Some("Number" | "Real"));
        is_declared && !asked.contains(&Expr::var(*var))
    }));
    count(&vars)?;
    for var in vars.clone() {
        let others = Vec::from_iter(vars.iter().copied().filter(|other| *other != var));
        vars = if count(&others).is_some() { others } else { vars };
    }
    // A formula in the parameters alone is its own answer, and so is not what the problem means.
    let is_own_answer = asked.iter().flat_map(Expr::variables).all(|var| vars.contains(&var));
    Some((vars.iter().map(name).collect(), count(&vars)?))
        .filter(|_| !vars.is_empty() && !is_own_answer)
}

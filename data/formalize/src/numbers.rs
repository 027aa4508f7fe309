//! Refuses a statement with numbers that the problem does not give.

use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Sort, Statement, Word};
use geoint_verifier::prompt::blanked;

/// Words such as "half", "right", "equilateral" and "supplementary" give these without digits.
const UNSPOKEN: [f64; 9] = [0.0, 1.0, 2.0, 3.0, 4.0, 60.0, 90.0, 180.0, 360.0];

/// Numbers from 5 on, in English and in Chinese.
const NAMES: [[&str; 3]; 8] = [
    ["five", "fifth", "五"],
    ["six", "sixth", "六"],
    ["seven", "seventh", "七"],
    ["eight", "eighth", "八"],
    ["nine", "ninth", "九"],
    ["ten", "tenth", "十"],
    ["eleven", "eleventh", "十一"],
    ["twelve", "twelfth", "十二"],
];

/// Of a number with no variables.
pub(crate) fn value(expr: &Expr) -> Option<f64> {
    let is_number = expr.word().is_none_or(|word| word.sort() == Sort::Real);
    match (is_number && expr.variables().is_empty()).then(|| Figure::new(Vec::new()).value(expr))? {
        Ok(Value::Real(x)) => Some(x),
        _ => None,
    }
}

pub(crate) fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

/// `text` is the statement as it is written. A number that is not in the `prose` may be from a
/// diagram, unless there is none or it makes the answer.
pub(crate) fn inspect(
    statement: &Statement,
    text: &str,
    prose: &str,
    saw_image: bool,
) -> Result<(), String> {
    let given = given(prose);
    let foreign = |text: &str| written(text).find(|x| !given.contains(x));
    if let Some(number) = foreign(&blanked(text)).filter(|_| !saw_image) {
        return Err(format!(
            "the statement has the number {number}, which the problem does not give; state only \
             what is given, and work the rest out in the proof"
        ));
    }
    let answers: Vec<f64> = statement.answers.iter().filter_map(value).collect();
    let is_answer = |x: f64| answers.iter().any(|&a| is_near(a, x) || is_near(a.to_degrees(), x));
    for hypothesis in &statement.hypotheses {
        let span = hypothesis.claim.span;
        let has_foreign = foreign(text.get(span.start..span.end).unwrap_or_default()).is_some();
        let mut has_answer = false;
        hypothesis.claim.expr.walk(&mut |part| {
            let is_sum = matches!(part.word(), Some(Word::Add | Word::Sub));
            has_answer |= (has_foreign || is_sum) && value(part).is_some_and(is_answer);
        });
        if has_answer {
            return Err(format!(
                "the hypothesis `{}` has the answer in it, which the problem's text does not give",
                hypothesis.name
            ));
        }
    }
    Ok(())
}

/// The numerals of a statement, apart from those in names and the units of roundings.
fn written(text: &str) -> impl Iterator<Item = f64> {
    let outside_units =
        text.split('[').map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    let in_word =
        |c: char| c.is_alphabetic() || c.is_ascii_digit() || matches!(c, '.' | '_' | '\'');
    let words = outside_units.flat_map(move |part| part.split(move |c| !in_word(c)));
    // A numeral may run into a word, as in `30deg`.
    words.filter_map(|word| {
        word.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.parse().ok()
    })
}

/// Every number that the prose may mean.
fn given(prose: &str) -> Vec<f64> {
    let narrow = |c: char| match c {
        '０'..='９' | '．' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    };
    let prose = prose.chars().map(narrow).collect::<String>().to_lowercase();
    let mut numbers = UNSPOKEN.to_vec();
    // A comma may part two numbers, group thousands or be a decimal point.
    for comma in [" ", "", "."] {
        let text = prose.replace("{,}", ",").replace(',', comma);
        let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.');
        numbers.extend(runs.filter_map(|run| run.trim_end_matches('.').parse::<f64>().ok()));
    }
    // `\frac57` and `\sqrt56` take one digit at a time.
    for argument in prose.split("frac").skip(1).chain(prose.split("sqrt").skip(1)) {
        numbers.extend(argument.chars().take(2).map_while(|c| c.to_digit(10)).map(f64::from));
    }
    let words: Vec<&str> = prose.split(|c: char| !c.is_ascii_alphabetic()).collect();
    let is_named = |[cardinal, ordinal, chinese]: &[&str; 3]| {
        let has = |name: &str| words.iter().any(|word| word.trim_end_matches('s') == name);
        has(cardinal) || has(ordinal) || prose.contains(chinese)
    };
    numbers
        .extend((5..).zip(&NAMES).filter(|(_, names)| is_named(names)).map(|(n, _)| f64::from(n)));
    numbers.extend(prose.contains('%').then_some(100.0));
    numbers
}

//! The sentences of the tables: `{one|another}` is a choice, `[…]` a number or a polynomial, and
//! capitals that begin no word are points.

use fastrand::Rng;

use crate::figure::placed::{Values, real};
use crate::figure::scene::pick;
use crate::number::{Number, same};
use crate::pattern;

/// Replaces each innermost bracket, until there is none.
fn expand(text: &str, [open, close]: [char; 2], mut with: impl FnMut(&str) -> String) -> String {
    let mut text = text.to_owned();
    while let Some(end) = text.find(close) {
        let start = text[..end].rfind(open).expect("the tables' brackets match");
        let replacement = with(&text[start + 1..end]);
        text.replace_range(start..=end, &replacement);
    }
    text
}

/// A text with one option taken at random from each `{one|another}`.
pub(crate) fn choose(text: &str, rng: &mut Rng) -> String {
    let one = |options: &str| {
        pick(&options.split('|').collect::<Vec<_>>(), rng).map(|&one| one.to_owned())
    };
    let mut one = one;
    expand(text, ['{', '}'], |options| one(options).unwrap_or_default())
}

/// A text with names for its points. With `sorted`, the ends of each segment are put in order, so
/// a segment whose direction matters is written `A_B`.
pub(crate) fn with_points(text: &str, sorted: bool, name: &dyn Fn(char) -> String) -> String {
    let mut letters = text.chars().peekable();
    let (mut result, mut run) = (String::new(), Vec::new());
    while let Some(letter) = letters.next() {
        if letter.is_ascii_uppercase() && !letters.peek().is_some_and(char::is_ascii_lowercase) {
            run.push(name(letter));
            continue;
        }
        let is_mark = letter == '_' && !run.is_empty();
        result += &together(std::mem::take(&mut run), sorted);
        result.extend((!is_mark).then_some(letter));
    }
    result + &together(run, sorted)
}

/// Names in a row. The ends of a segment may be sorted: a centre or an apex first, then by alphabet.
pub(crate) fn together(mut names: Vec<String>, sorted: bool) -> String {
    if sorted && names.len() == 2 {
        names.sort_by_key(|name| (name != "O", name != "P", name.clone()));
    }
    names.concat()
}

/// `[a + 1]` is a number, and `[@a + 1]` is one with the brackets that an argument needs.
/// `[x: a, b, c]` is the polynomial in `x` with those coefficients, and `[x, y, 1: a, b, c]` is the
/// sum of those multiples: as prose has it, or in the proof language where the variables are
/// coordinates such as `A.x`, or lengths such as `dist A B`.
pub(crate) fn with_numbers(text: &str, values: &Values) -> String {
    let value = |text: &str| real(&pattern::number(text), values).unwrap_or(f64::NAN);
    expand(text, ['[', ']'], |inside| match inside.split_once(':') {
        Some((variable, list)) => {
            polynomial(variable, &list.split(',').map(value).collect::<Vec<_>>())
        }
        None => match fraction(value(inside.trim_start_matches('@'))) {
            number if inside.starts_with('@') && number.parse::<u64>().is_err() => {
                format!("({number})")
            }
            number => number,
        },
    })
}

fn fraction(x: f64) -> String {
    let written = |number: Number| number.expr().display(&[]).to_string().replace(' ', "");
    Number::rational(x, 60).or_else(|| Number::recognise(x)).map_or_else(|| x.to_string(), written)
}

fn polynomial(variable: &str, coefficients: &[f64]) -> String {
    let is_formal = variable.contains('.') || variable.contains("dist ");
    let terms: Vec<&str> = variable.split(", ").collect();
    let mut text = String::new();
    for (place, &x) in coefficients.iter().enumerate().filter(|&(_, &x)| !same(x, 0.0)) {
        let power = match coefficients.len() - 1 - place {
            _ if terms.len() == coefficients.len() && terms[place] != "1" => {
                terms[place].to_owned()
            }
            0 => String::new(),
            1 => variable.to_owned(),
            _ => format!("{variable}{}", if is_formal { " ^ 2" } else { "²" }),
        };
        let factor = match fraction(x.abs()) {
            factor if power.is_empty() => factor,
            factor if factor == "1" => String::new(),
            factor if is_formal => format!("{factor} * "),
            factor if factor.contains('/') => format!("({factor})"),
            factor if factor.contains('√') => format!("{factor}·"),
            factor => factor,
        };
        let signs = if text.is_empty() { ["", "-"] } else { [" + ", " - "] };
        text += &format!("{}{factor}{power}", signs[usize::from(x < 0.0)]);
    }
    text
}

/// A clause with a capital and a full stop, unless it is a question.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let is_word =
        clause.starts_with("a ") || clause.chars().take(2).all(|c| c.is_ascii_lowercase());
    let first: String = letters
        .next()
        .map(|c| if is_word { c.to_ascii_uppercase() } else { c })
        .into_iter()
        .collect();
    format!("{first}{}{}", letters.as_str(), if clause.ends_with('?') { "" } else { "." })
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

//! Reads and marks a final answer that is chosen: the numbers of some claims, a line or a plane.

use geoint_engine::figure::{self, Truth};
use geoint_engine::language::{Choice, Expr, Sort, Statement, Var, Word};

use super::key::{Marked, Setting};
use super::question::is_true;

/// What may stand round the points or the numbers of an answer, and says nothing more.
const FILLERS: [&str; 16] = [
    "\\boxed",
    "\\text",
    "\\mathrm",
    "\\overline",
    "the",
    "plane",
    "Plane",
    "line",
    "Line",
    "and",
    "平面",
    "直线",
    "面",
    "和",
    "与",
    "、",
];

/// A name or an answer with its subscripts as digits, and without what says nothing.
fn bare(text: &str) -> String {
    let text =
        FILLERS.iter().fold(text.replace("\\prime", "'"), |text, word| text.replace(word, " "));
    let plain = |c: char| match c {
        '₀'..='₉' => char::from_digit(c as u32 - '₀' as u32, 10),
        '①'..='⑨' => char::from_digit(c as u32 - '①' as u32 + 1, 10),
        '′' | '’' => Some('\''),
        _ => Some(c).filter(|c| !c.is_whitespace() && !"$_^{}()（）,，;.。\\".contains(*c)),
    };
    text.chars().filter_map(plain).collect()
}

/// The numbers in `②③`, `(2), (3)` or `BC`, in order. A letter stands for its choice where that
/// gives numbers, and otherwise for the claim in its place.
fn numbers(text: &str, choices: &[String]) -> Option<Vec<Expr>> {
    let digits =
        |text: &str| bare(text).chars().map(|c| c.to_digit(10)).collect::<Option<Vec<_>>>();
    let of_letter = |letter: char| {
        let place = letter.is_ascii_uppercase().then(|| letter as u32 - 'A' as u32)?;
        let listed = choices.get(place as usize).and_then(|choice| digits(choice));
        Some(listed.filter(|numbers| !numbers.is_empty()).unwrap_or(vec![place + 1]))
    };
    let lettered = || bare(text).chars().map(of_letter).collect::<Option<Vec<_>>>();
    let mut numbers = digits(text).or_else(|| Some(lettered()?.concat()))?;
    numbers.sort_unstable();
    numbers.dedup();
    Some(numbers.into_iter().map(Expr::numeral).collect())
}

/// The line or the plane through all the points that a text names, as in `plane ABB₁A₁`.
fn object(text: &str, word: Word, Setting { question, figures }: Setting) -> Option<Expr> {
    let variables = (0..).map(Var).zip(&question.blank.variables);
    let points = variables.filter(|(_, variable)| variable.sort == Sort::Point);
    let names = Vec::from_iter(points.map(|(var, variable)| (var, bare(&variable.name))));
    let (text, mut points) = (bare(text), Vec::new());
    let mut rest = text.as_str();
    while !rest.is_empty() && points.len() < names.len() {
        let fitting = names.iter().filter(|(_, name)| !name.is_empty() && rest.starts_with(name));
        let (var, name) = fitting.max_by_key(|(_, name)| name.len())?;
        points.push(Expr::var(*var));
        rest = &rest[name.len()..];
    }
    let lies = if word == Word::Line { Word::OnLine } else { Word::OnPlane };
    let has_all = |object: &Expr| {
        let on = |point: &Expr| Expr::apply(lies, [point.clone(), object.clone()]);
        points.iter().all(|p| figures.iter().all(|f| f.truth(&on(p)) == Ok(Truth::Holds)))
    };
    let runs = points.windows(word.arguments().len()).filter(|_| rest.is_empty());
    runs.map(|run| Expr::apply(word, run.to_vec())).find(has_all)
}

/// The theorem that an answer claims, if it is among what may be chosen.
pub(super) fn claimed(text: &str, choices: &[String], setting: Setting) -> Option<Statement> {
    let choice = setting.question.blank.choice.as_ref()?;
    let answers = match choice {
        Choice::Claims(_) => numbers(text, choices)?,
        Choice::Object { word, .. } => {
            let listed = || match bare(text).as_bytes() {
                [letter] => choices.get(usize::from(letter.checked_sub(b'A')?)),
                _ => None,
            };
            vec![object(listed().map_or(text, String::as_str), *word, setting)?]
        }
    };
    choice.goal(&answers).and(setting.question.with(&answers))
}

/// Why the figures show that a claimed theorem is not the answer, if they do.
pub(super) fn objection(claimed: &Statement, Setting { figures, .. }: Setting) -> Option<String> {
    let is_given = |choice| figure::is_given(choice, &claimed.answers[0], figures);
    if !is_true(&claimed.goal.expr, figures) {
        Some("that is false in a figure of the statement".to_owned())
    } else if claimed.choice.as_ref().is_some_and(is_given) {
        Some("the question names that itself".to_owned())
    } else {
        figure::omitted_claim(claimed, figures).map(|n| format!("no figure refutes claim {n}"))
    }
}

/// Marks an answer by the key's theorem, or by the figures where there is none. A line or a plane
/// other than the key's is right if the response proves it.
pub(super) fn mark(
    text: &str,
    choices: &[String],
    key: Option<&Statement>,
    setting: Setting,
) -> Marked {
    let statement = claimed(text, choices, setting);
    let is_keys = statement.as_ref().zip(key).is_some_and(|(own, key)| {
        own.answers == key.answers
            || figure::coincide(&own.answers[0], &key.answers[0], setting.figures)
    });
    let is_open =
        |own: &Statement| key.is_none() || matches!(own.choice, Some(Choice::Object { .. }));
    let may_be_proved = !is_keys
        && statement.as_ref().is_some_and(|own| is_open(own) && objection(own, setting).is_none());
    let is_right = is_keys || may_be_proved && key.is_none();
    Marked { is_right, may_be_proved, statement, note: None }
}

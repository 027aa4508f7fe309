//! The words for each way in which a line can fail.

use super::{Fault, Finding, Verdict};
use crate::deduce::{Allowed, Conditions, Explanation, Missing, Stop, WIDTH};
use crate::diagnostic::{Diagnostic, Span};
use crate::figure::{self, Figure, Truth, Undefined};
use crate::language::{Claim, Expr, Extent, Solution, Statement};
use crate::rules::Rules;

pub fn fault(verdict: Verdict, diagnostic: Diagnostic) -> Fault {
    Fault { verdict, diagnostic, figure: None }
}

fn quoted<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| format!("`{item}`")).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Blames the first hypothesis that cannot hold together with those before it.
pub fn without_figure(statement: &Statement) -> Finding {
    let first = |count: usize| Statement {
        hypotheses: statement.hypotheses[..count].to_vec(),
        ..statement.clone()
    };
    let counts: Vec<usize> = (1..statement.hypotheses.len()).collect();
    // Each failure to find a large figure takes about a second.
    let possible = match statement.variables.len() * statement.hypotheses.len() > 1500 {
        true => statement.hypotheses.len(),
        false => counts.partition_point(|&count| !figure::sample(&first(count), None).is_empty()),
    };
    let Some(hypothesis) = statement.hypotheses.get(possible) else {
        let diagnostic = Diagnostic::new(statement.goal.span, "no figure satisfies the hypotheses");
        return Finding {
            at: "goal".to_owned(),
            span: diagnostic.span,
            outcome: Err(fault(Verdict::NoFigure, diagnostic)),
        };
    };
    let (at, Claim { expr, span }) = (hypothesis.name.clone(), &hypothesis.claim);
    let figures = figure::sample(&first(possible), None);
    let reasons: Option<Vec<Undefined>> =
        figures.iter().map(|figure| figure.truth(expr).err()).collect();
    let fault = match reasons.as_deref() {
        Some([why, ..]) => {
            let message = format!(
                "`{}` does not exist: {}",
                why.expr.as_written(&statement.variables),
                why.why
            );
            fault(Verdict::Invalid, Diagnostic::new(*span, message))
        }
        _ => {
            let others = if possible == 0 { "" } else { " together with the hypotheses before it" };
            let diagnostic = Diagnostic::new(*span, "no figure satisfies the hypotheses")
                .note(format!("none was found for `{at}`{others}"))
                .hint("look for a contradiction among them: anything would follow from one");
            fault(Verdict::NoFigure, diagnostic)
        }
    };
    Finding { at, span: *span, outcome: Err(fault) }
}

fn in_figure(
    verdict: Verdict,
    diagnostic: Diagnostic,
    solution: &Solution,
    figure: &Figure,
) -> Fault {
    let coordinates = figure.coordinates(&solution.variables, solution.statement.space);
    Fault {
        verdict,
        diagnostic: diagnostic.note(format!("the figure: {coordinates}")),
        figure: Some(Box::new(figure.clone())),
    }
}

pub fn undefined(solution: &Solution, span: Span, why: &Undefined, figure: &Figure) -> Fault {
    let message =
        format!("`{}` does not exist: {}", why.expr.as_written(&solution.variables), why.why);
    in_figure(Verdict::Invalid, Diagnostic::new(span, message), solution, figure)
}

/// A claim is false in `figure`, which is one of `figures`.
pub fn refuted(
    solution: &Solution,
    claim: &Expr,
    span: Span,
    figure: &Figure,
    figures: &[Figure],
) -> Fault {
    let message = format!(
        "`{}` is false in a figure that satisfies the hypotheses",
        claim.as_written(&solution.variables)
    );
    let mut diagnostic = Diagnostic::new(span, message);
    diagnostic.notes = figure.explain(claim, &solution.variables);
    if figures.iter().any(|other| other.truth(claim) != Ok(Truth::Fails)) {
        diagnostic = diagnostic.hint(
            "it holds in other figures: say which is meant, with `Between`, `SameSide` or the like",
        );
    }
    in_figure(Verdict::Refuted, diagnostic, solution, figure)
}

pub fn unknown_theorem(rules: &Rules, name: &str, span: Span) -> Fault {
    let diagnostic =
        Diagnostic::new(span, format!("`{name}` is neither a fact in scope nor a theorem"));
    let likeness = |known: &&str| strsim::jaro_winkler(known, &name.to_lowercase());
    let nearest = rules
        .names()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .filter(|known| likeness(known) > 0.8);
    let hint = nearest.map_or("a bare `geo` may use any theorem".to_owned(), |known| {
        format!("did you mean `{known}`?")
    });
    fault(Verdict::Invalid, diagnostic.hint(hint))
}

pub fn too_many_names(span: Span) -> Fault {
    let message = format!("a step that must name its theorems may name at most {WIDTH}");
    fault(Verdict::Unproved, Diagnostic::new(span, message).hint("name only those that it uses"))
}

pub fn admitted(span: Span) -> Fault {
    fault(
        Verdict::Unproved,
        Diagnostic::new(span, "`sorry` proves nothing").hint("replace it with `geo`"),
    )
}

pub fn out_of_work(claim: &Claim) -> Fault {
    let diagnostic = Diagnostic::new(claim.span, "the lines before this one took all the work")
        .note("the search reached its limit on work for a whole solution")
        .hint("remove the lines that the goal does not need, or mend those that are unproved");
    fault(Verdict::Unproved, diagnostic)
}

pub fn unfinished(span: Span) -> Fault {
    fault(
        Verdict::Unproved,
        Diagnostic::new(span, "no line proves the goal")
            .hint("end the proof with `geo` or `exact`"),
    )
}

/// `geo` for a goal with a quantifier.
pub fn needs_block(goal: &Claim) -> Fault {
    let hint = match goal.expr.as_extreme() {
        Some(_) => "prove it in two blocks: `bound P hP =>` and `attained Q =>`",
        None => "name the point first, with `use`",
    };
    let diagnostic = Diagnostic::new(goal.span, "`geo` does not look for a point");
    fault(Verdict::Unproved, diagnostic.hint(hint))
}

/// The converse of a range, a locus or an extreme.
pub fn not_reached(goal: &Claim) -> Fault {
    let message = match goal.expr.extent() {
        Some(Extent::Locus(_)) => "no proof was found that the point reaches all of this locus",
        Some(Extent::Range(_)) => "no proof was found that every value in this range occurs",
        _ => "no proof was found that this value is reached",
    };
    let diagnostic = Diagnostic::new(goal.span, message).note("the other direction follows");
    fault(Verdict::Unproved, diagnostic.hint("look for values that cannot occur, as at the ends"))
}

pub fn missing_arm(span: Span, arm: &str) -> Fault {
    let diagnostic = Diagnostic::new(span, format!("the block `{arm}` is missing"));
    fault(Verdict::Unproved, diagnostic.hint("add it, with the lines that prove its goal"))
}

pub fn never_occurs(solution: &Solution, equation: &Expr) -> Fault {
    let message =
        format!("no figure was found with `{}`", equation.as_written(&solution.variables));
    let diagnostic = Diagnostic::new(solution.statement.goal.span, message);
    fault(Verdict::Unproved, diagnostic.hint("a set of answers holds only values that occur"))
}

pub fn omits(solution: &Solution, number: usize) -> Fault {
    let message = format!("no figure was found in which claim {number} is false");
    let diagnostic = Diagnostic::new(solution.statement.goal.span, message);
    fault(Verdict::Unproved, diagnostic.hint("the answer has every claim that holds"))
}

pub fn is_given(solution: &Solution) -> Fault {
    let message = "the answer is a line or a plane that the question itself names";
    fault(Verdict::Unproved, Diagnostic::new(solution.statement.goal.span, message))
}

/// `exact` or `cases` with a fact whose own line is at fault.
pub fn does_not_stand(span: Span, name: &str) -> Fault {
    fault(Verdict::Unproved, Diagnostic::new(span, format!("`{name}` does not stand")))
}

/// `exact` with a fact that says something else.
pub fn inexact(solution: &Solution, span: Span, name: &str, known: &Expr) -> Fault {
    let diagnostic = Diagnostic::new(span, format!("`{name}` is not this claim as written"))
        .note(format!("it says `{}`", known.as_written(&solution.variables)))
        .hint(format!("`geo [{name}]` allows routine reasoning from it"));
    fault(Verdict::Unproved, diagnostic)
}

pub fn unproved(
    solution: &Solution,
    claim: &Claim,
    allowed: Allowed,
    stop: Stop,
    Explanation { part, missing }: Explanation,
) -> Fault {
    let show = |expr: &Expr| expr.as_written(&solution.variables).to_string();
    let means = match allowed.theorems.named() {
        _ if allowed.depth == 0 => "by routine reasoning".to_owned(),
        [] => "in one step".to_owned(),
        named => format!("by {}", quoted(named)),
    };
    let diagnostic =
        Diagnostic::new(claim.span, format!("`{}` does not follow {means}", show(&claim.expr)));
    let cited = |names: &[String]| match names {
        [] => "geo".to_owned(),
        names => format!("geo [{}]", names.join(", ")),
    };
    let diagnostic = match &part {
        Some(part) => diagnostic.note(format!("the part that does not is `{}`", show(part))),
        None => diagnostic,
    };
    // To be told that a claim needs itself is no help.
    let whole = claim.expr.canonical(&Expr::clone);
    let stop = match stop {
        Stop::Unsettled(needs)
            if needs.iter().any(|need| need.canonical(&Expr::clone) == whole) =>
        {
            Stop::NothingFollows
        }
        _ if missing.is_some() => Stop::NothingFollows,
        stop => stop,
    };
    let diagnostic = match (stop, missing) {
        (Stop::Unsettled(needs), _) if !needs.is_empty() => {
            let diagnostic = diagnostic
                .note(format!("it needs {}, not yet shown", quoted(needs.iter().map(show))));
            match allowed.conditions {
                Conditions::Allowed => diagnostic.hint("show that first"),
                Conditions::Forbidden => diagnostic.hint("show that first: nothing is read from the figure when the goal is an inequality, an order or a side"),
            }
        }
        (Stop::OutOfWork | Stop::Unsettled(_), _) => diagnostic
            .note("the search reached its limit on work")
            .hint("name the theorem, or split the step"),
        (_, Some(Missing::Permission(theorems))) => {
            let note = match &theorems[..] {
                [] => "it follows by routine reasoning".to_owned(),
                theorems => format!("it follows by {}", quoted(theorems)),
            };
            let hint = match &part {
                Some(part) => {
                    format!("first write `have : {} := by {}`", show(part), cited(&theorems))
                }
                None => format!("write `{}`", cited(&theorems)),
            };
            diagnostic.note(note).hint(hint)
        }
        (_, Some(Missing::Premises(theorem, premises))) => diagnostic
            .note(format!("`{theorem}` needs {}, not yet shown", quoted(premises.iter().map(show))))
            .hint("show that first"),
        (_, Some(Missing::Lines(lines, last))) => {
            let openings = ["begin with"].into_iter().chain(std::iter::repeat("then"));
            let lines =
                lines.iter().map(|(line, theorem)| (line, cited(std::slice::from_ref(theorem))));
            let lines = lines.chain(part.iter().map(|part| (part, cited(&last))));
            let hints = openings.zip(lines).map(|(opening, (line, tactic))| {
                format!("{opening} `have : {} := by {tactic}`", line.display(&solution.variables))
            });
            let end = part.is_none().then(|| format!("then it follows by `{}`", cited(&last)));
            hints.chain(end).fold(diagnostic.note("it takes several steps"), Diagnostic::hint)
        }
        (_, None) => diagnostic
            .note("no figure refutes it, but no theorem leads to it from the facts so far")
            .hint("add the steps that lead to it, or a construction"),
    };
    fault(Verdict::Unproved, diagnostic)
}

//! The verdict of a theorem and of each of its lines.

use geoint_engine::certificate::Exported;
use geoint_engine::check::{Fault, Finding, Verdict};
use geoint_engine::diagnostic::{Diagnostic, Span};
use geoint_engine::figure::Figure;
use geoint_engine::language::{Action, Expr, Line, Solution, Variable};
use serde::Serialize;

/// The result of checking one theorem.
#[derive(Clone, Debug)]
pub struct Report {
    /// The theorem's name. Text outside any theorem has none.
    pub name: String,
    /// The worst verdict of any line.
    pub verdict: Verdict,
    /// The earliest line with that verdict, unless it is `proved`.
    pub at: Option<String>,
    /// One for each line, or for what is wrong with the statement.
    pub findings: Vec<Finding>,
    /// What the verdict takes from the figure.
    pub conditions: Vec<Expr>,
    /// The solution's points and numbers, to which the expressions and figures here refer by index.
    pub variables: Vec<Variable>,
    /// The figures tried, with the constructed points.
    pub figures: Vec<Figure>,
    /// What the kernel accepted, if that covers every line.
    pub proof: Option<Exported>,
    /// Whether the kernel accepted the goal from the hypotheses and the conditions alone. Some lines
    /// may be faulty all the same.
    pub has_goal: bool,
}

/// A line's verdict, as it is printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The name of the line's fact or point, `connect` or `goal`.
    pub at: String,
    /// The number of its line in the text that was checked, counting from 1.
    pub line: usize,
    /// The line's verdict, assuming the lines before it.
    pub verdict: Verdict,
    /// The theorems used. A routine line has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub theorems: Vec<String>,
    /// What the line takes from the figure without proof.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<String>,
    /// What is wrong with the line, if anything is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// Details of the fault, such as a counterexample.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Suggestions for mending the fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
}

fn failed(at: &str, verdict: Verdict, diagnostic: Diagnostic) -> Finding {
    Finding {
        at: at.to_owned(),
        span: diagnostic.span,
        outcome: Err(Fault { verdict, diagnostic, figure: None }),
    }
}

/// Takes back the claim of a line, which the kernel could not decide within its limits.
pub(super) fn withdraw(line: &Line, finding: &mut Finding) {
    if matches!(line.action, Action::Have(..) | Action::Close(_) | Action::Block(_))
        && finding.outcome.is_ok()
    {
        let diagnostic = Diagnostic::new(line.span, "the step is over the kernel's limit on work")
            .hint("split it, or simplify its algebra");
        *finding = failed(&line.at, Verdict::Unproved, diagnostic);
    }
}

impl Report {
    pub(super) fn new(solution: &Solution, findings: Vec<Finding>, figures: Vec<Figure>) -> Report {
        Report {
            variables: solution.variables.clone(),
            figures,
            ..Report::of(&solution.name, findings)
        }
    }

    pub(super) fn invalid(name: &str, at: &str, diagnostic: Diagnostic) -> Report {
        Report::of(name, vec![failed(at, Verdict::Invalid, diagnostic)])
    }

    /// With no figure, only the lines outside the language can be judged.
    pub(super) fn without_figure(solution: &Solution, finding: Finding) -> Report {
        let invalid = solution.lines.iter().filter_map(|line| match &line.action {
            Action::Invalid(diagnostic) => {
                Some(failed(&line.at, Verdict::Invalid, diagnostic.clone()))
            }
            _ => None,
        });
        Report::new(solution, [finding].into_iter().chain(invalid).collect(), Vec::new())
    }

    fn of(name: &str, findings: Vec<Finding>) -> Report {
        let worst = findings.iter().min_by_key(|finding| finding.verdict());
        let verdict = worst.map_or(Verdict::Unproved, Finding::verdict);
        let at = worst.filter(|_| verdict != Verdict::Proved).map(|finding| finding.at.clone());
        let mut conditions = Vec::new();
        for condition in
            findings.iter().flat_map(|finding| &finding.outcome).flat_map(|uses| &uses.conditions)
        {
            if !conditions.contains(condition) {
                conditions.push(condition.clone());
            }
        }
        Report {
            name: name.to_owned(),
            verdict,
            at,
            findings,
            conditions,
            variables: Vec::new(),
            figures: Vec::new(),
            proof: None,
            has_goal: false,
        }
    }

    /// Claims in the proof language.
    pub fn show(&self, claims: &[Expr]) -> Vec<String> {
        claims.iter().map(|claim| claim.display(&self.variables).to_string()).collect()
    }

    /// Each line's verdict. `text` is what the solution was read from.
    pub fn steps(&self, text: &str) -> Vec<Step> {
        self.steps_on(|span| span.line(text))
    }

    /// [`steps`](Self::steps), with a quicker way to find lines in a file of many theorems.
    pub fn steps_on(&self, line: impl Fn(Span) -> usize) -> Vec<Step> {
        let step = |finding: &Finding| {
            let (uses, fault) = (finding.outcome.as_ref().ok(), finding.outcome.as_ref().err());
            Step {
                at: finding.at.clone(),
                line: line(finding.span),
                verdict: finding.verdict(),
                theorems: uses.iter().flat_map(|uses| uses.theorems.iter().cloned()).collect(),
                conditions: uses.map(|uses| self.show(&uses.conditions)).unwrap_or_default(),
                message: fault.map(|fault| fault.diagnostic.message.clone()),
                notes: fault.map(|fault| fault.diagnostic.notes.clone()).unwrap_or_default(),
                hints: fault.map(|fault| fault.diagnostic.hints.clone()).unwrap_or_default(),
            }
        };
        self.findings.iter().map(step).collect()
    }

    /// The object that `geoint check --json` prints, but for `file` and `lean`.
    pub fn to_json(&self, text: &str) -> serde_json::Map<String, serde_json::Value> {
        self.to_json_on(|span| span.line(text))
    }

    /// [`to_json`](Self::to_json), with a quicker way to find lines in a file of many theorems.
    pub fn to_json_on(
        &self,
        line: impl Fn(Span) -> usize,
    ) -> serde_json::Map<String, serde_json::Value> {
        use serde_json::json;
        let fields = [
            ("name", json!(self.name)),
            ("verdict", json!(self.verdict)),
            ("at", json!(self.at)),
            ("steps", json!(self.steps_on(line))),
            ("conditions", json!(self.show(&self.conditions))),
        ];
        fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }
}

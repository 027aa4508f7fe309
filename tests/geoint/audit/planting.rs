//! Right solutions with one fault planted in each, by seeded changes to their text.

use fastrand::Rng;
use geoint_audit::{Audit, Fault, Kind};
use geoint_engine::check::Finding;
use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{self, Action, Expr, Solution, Sort, Tactic, Var, Word};
use geoint_verifier::record::Record;
use geoint_verifier::reward::Scorer;

#[allow(dead_code)]
#[path = "../../../benches/reward/groups.rs"]
mod groups;

/// Theorems to name in place of the right ones.
const THEOREMS: [&str; 6] = ["midline", "sas", "pythagoras", "inscribed_angle", "centroid", "aa"];
/// Names that no example has.
const NAMES: [&str; 6] = ["U₁", "U₂", "V₁", "V₂", "W₁", "W₂"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plant {
    Nothing,
    WrongReason,
    FalseConclusion,
    DroppedStep,
    AdmittedStep,
    DroppedPoint,
    WrongNumber,
    WrongAnswer,
    ForeignTactic,
    ProseOnly,
    ImpossiblePoint,
}

impl Plant {
    /// Each with the kind under which it must be found.
    pub const ALL: [(Plant, Option<Kind>); 11] = [
        (Plant::Nothing, None),
        (Plant::WrongReason, Some(Kind::MisappliedTheorem)),
        (Plant::FalseConclusion, Some(Kind::MisappliedTheorem)),
        (Plant::DroppedStep, Some(Kind::ReasoningGap)),
        (Plant::AdmittedStep, Some(Kind::ReasoningGap)),
        (Plant::DroppedPoint, Some(Kind::MissingConstruction)),
        (Plant::WrongNumber, Some(Kind::WrongCalculation)),
        (Plant::WrongAnswer, Some(Kind::WrongCalculation)),
        (Plant::ForeignTactic, Some(Kind::Unreadable)),
        (Plant::ProseOnly, Some(Kind::NoProof)),
        (Plant::ImpossiblePoint, Some(Kind::NonexistentConstruction)),
    ];
}

/// A line of a proof. One that claims something ends in its tactic.
#[derive(Clone)]
struct Line {
    name: String,
    head: String,
    tactic: Option<String>,
    /// What a `have` claims.
    claim: Option<Expr>,
    /// Those that its proof uses.
    theorems: Vec<String>,
}

/// A problem whose reference is checked.
pub struct Host {
    pub record: Record,
    solution: Solution,
    figures: Vec<Figure>,
    lines: Vec<Line>,
}

pub fn response(lines: &[String], answer: &str) -> String {
    format!("<think>\n```lean\n{}\n```\n</think>\n<answer>{answer}</answer>", lines.join("\n"))
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || "_'".contains(character)
}

fn renamed(text: &str, old: &str, new: &str) -> String {
    let words = text.split_inclusive(|c| !is_letter(c));
    let rename = |word: &str| match word.strip_prefix(old) {
        Some(rest) if !rest.starts_with(is_letter) => format!("{new}{rest}"),
        _ => word.to_owned(),
    };
    words.map(rename).collect()
}

fn category(statement: &str) -> &'static str {
    let has = |words: &[&str]| words.iter().any(|word| statement.contains(word));
    match () {
        () if has(&["Point3"]) => "solid_geometry",
        () if has(&["circle", "Concyclic"]) => "circle",
        () if has(&["Convex", "Parallelogram", "Rectangle", "Rhombus", "Square"]) => {
            "quadrilateral"
        }
        () => "triangle",
    }
}

/// One for each proved example in the plane and in space.
pub fn hosts(scorer: &Scorer) -> Vec<Host> {
    groups::load().into_iter().filter_map(|group| Host::new(scorer, group.record)).collect()
}

impl Host {
    fn new(scorer: &Scorer, mut record: Record) -> Option<Host> {
        record.category = Some(category(record.statement.as_ref()?).to_owned());
        let text = [record.constructions.clone()?, record.steps.clone()?];
        let right = response(&text, record.answer.as_deref().unwrap_or("QED"));
        let inspection = scorer.inspect(&record, &right).unwrap();
        let work = inspection.work.filter(|_| inspection.worked)?;
        let lines = work.solution.lines.iter().zip(&work.report.findings);
        let lines =
            lines.map(|(line, finding)| Line::new(&inspection.proof.text, line, finding)).collect();
        Some(Host { record, solution: work.solution, figures: work.report.figures, lines })
    }

    fn points(&self, count: usize) -> Vec<Var> {
        let all = (0..count).map(|place| Var(place as u16));
        all.filter(|var| self.solution.variables[var.index()].sort == Sort::Point).collect()
    }

    /// The names of two points of the statement.
    fn pair(&self, rng: &mut Rng) -> [&str; 2] {
        let mut points = self.points(self.solution.statement.variables.len());
        rng.shuffle(&mut points);
        [0, 1].map(|place| self.solution.variables[points[place].index()].name.as_str())
    }

    fn restate(&self, line: &mut Line, claim: &Expr) {
        line.head = format!("have {} : {}", line.name, claim.display(&self.solution.variables));
    }

    /// The claim with one point in place of another, so that it is false in every figure.
    fn falsified(&self, claim: &Expr, rng: &mut Rng) -> Option<Expr> {
        let mut points = self.points(self.solution.variables.len());
        points.retain(|point| !claim.variables().contains(point));
        let (old, new) = (rng.choice(claim.variables())?, rng.choice(points)?);
        let wrong = claim.substitute(&|var| Expr::var(if var == old { new } else { var }));
        let is_point = self.solution.variables[old.index()].sort == Sort::Point;
        (is_point && self.figures.iter().all(|f| f.truth(&wrong) == Ok(Truth::Fails)))
            .then_some(wrong)
    }

    /// A response with the fault, if the problem has room for it. The change may do no harm, as when
    /// a step is dropped that the next can take in its stride.
    pub fn plant(&self, plant: Plant, rng: &mut Rng) -> Option<(Vec<String>, String)> {
        let mut lines = self.lines.clone();
        let mut answer = self.record.answer.clone().unwrap_or_else(|| "QED".to_owned());
        let pick = |rng: &mut Rng, test: &dyn Fn(&Line) -> bool| {
            rng.choice(
                (0..self.lines.len()).filter(|&place| test(&self.lines[place])).collect::<Vec<_>>(),
            )
        };
        let is_lemma = |line: &Line| line.claim.is_some() && !line.theorems.is_empty();
        let is_value = |claim: &Expr| {
            claim.word() == Some(Word::Eq) && claim.arguments()[1].variables().is_empty()
        };
        let gives_value = |line: &Line| line.claim.as_ref().is_some_and(is_value);
        let has_value = |line: &Line| {
            line.claim.iter().flat_map(|claim| claim.joined_by(Word::And)).any(is_value)
        };
        match plant {
            Plant::Nothing => {}
            Plant::WrongReason => {
                let line = &mut lines[pick(rng, &|line| !line.theorems.is_empty())?];
                let wrong =
                    rng.choice(THEOREMS).filter(|name| !line.theorems.iter().any(|t| t == name))?;
                line.tactic = Some(format!("geo [{wrong}]"));
            }
            Plant::FalseConclusion => {
                let line = &mut lines[pick(rng, &|line| is_lemma(line) && !has_value(line))?];
                self.restate(line, &self.falsified(line.claim.as_ref()?, rng)?);
                line.tactic = Some(geo(&line.theorems));
            }
            Plant::DroppedStep => drop(lines.remove(pick(rng, &is_lemma)?)),
            Plant::AdmittedStep => {
                lines[pick(rng, &|line| line.tactic.is_some())?].tactic = Some("sorry".to_owned())
            }
            Plant::DroppedPoint => {
                let mut gone = vec![
                    self.lines[pick(rng, &|line| line.head.starts_with("construct"))?].name.clone(),
                ];
                lines.retain(|line| {
                    let goes = gone.iter().any(|name| renamed(&line.head, name, "") != line.head);
                    gone.extend(
                        (goes && line.head.starts_with("construct")).then(|| line.name.clone()),
                    );
                    !goes
                });
                lines
                    .iter_mut()
                    .for_each(|line| line.tactic = line.tactic.as_ref().map(|_| "geo".to_owned()));
            }
            Plant::WrongNumber => {
                let line = &mut lines[pick(rng, &gives_value)?];
                let [quantity, value] = line.claim.as_ref()?.arguments() else { return None };
                let wrong = Expr::apply(Word::Eq, [quantity.clone(), slipped(value, rng)]);
                self.restate(line, &wrong);
            }
            Plant::WrongAnswer => {
                answer =
                    slipped(self.solution.statement.answers.first()?, rng).display(&[]).to_string()
            }
            Plant::ForeignTactic => {
                let tactic = rng.choice([
                    "apply foo",
                    "bv_omega [h]",
                    "obviously",
                    "geo [no_such_theorem]",
                ])?;
                lines[pick(rng, &|line| line.tactic.is_some())?].tactic = Some(tactic.to_owned());
            }
            Plant::ProseOnly => lines.clear(),
            Plant::ImpossiblePoint => {}
        }
        let mut lines: Vec<String> = lines.iter().map(Line::text).collect();
        if plant == Plant::ImpossiblePoint {
            let [a, b] = self.pair(rng);
            lines.insert(0, format!("construct Z₉ := inter (line {a} {b}) (line {b} {a})"));
        }
        Some((lines, answer))
    }

    /// The same proof under other names, at times with a needless point or segment.
    pub fn vary(&self, mut lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
        let constructed = &self.solution.variables[self.solution.statement.variables.len()..];
        let mut names = NAMES;
        rng.shuffle(&mut names);
        for (point, name) in constructed.iter().zip(names) {
            lines.iter_mut().for_each(|line| *line = renamed(line, &point.name, name));
        }
        let [a, b] = self.pair(rng);
        match rng.u8(..10) {
            _ if lines.is_empty() => {}
            0 => lines.insert(0, format!("construct Z₈ := midpoint {a} {b}")),
            1 => lines.insert(0, format!("connect {a} {b}")),
            _ => {}
        }
        lines
    }
}

/// A number a little greater.
fn slipped(value: &Expr, rng: &mut Rng) -> Expr {
    use geoint_engine::language::Kind::Numeral;
    match (value.kind(), value.arguments()) {
        (Numeral(number), _) => Expr::numeral(number + rng.u8(1..4)),
        (_, [degrees]) if value.word() == Some(Word::Degrees) => {
            Expr::apply(Word::Degrees, [slipped(degrees, rng)])
        }
        _ => Expr::apply(Word::Add, [value.clone(), Expr::numeral(rng.u8(1..4))]),
    }
}

/// `geo`, with the names if there are any.
fn geo(names: &[String]) -> String {
    if names.is_empty() { "geo".to_owned() } else { format!("geo [{}]", names.join(", ")) }
}

impl Line {
    /// It names the theorems that the example names, and cites no fact, so that any may be dropped.
    fn new(text: &str, line: &language::Line, finding: &Finding) -> Line {
        let (end, claim, tactic) = match &line.action {
            Action::Have(claim, tactic) => (claim.span.end, Some(claim.expr.clone()), Some(tactic)),
            Action::Close(tactic) => (line.span.start, None, Some(tactic)),
            _ => (line.span.end, None, None),
        };
        let tactic = tactic.map(|tactic| match tactic {
            Tactic::GeoWith { theorems, .. } => {
                geo(&theorems.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>())
            }
            _ => geo(&[]),
        });
        let theorems = finding.outcome.iter().flat_map(|uses| uses.theorems.clone()).collect();
        Line {
            name: line.at.clone(),
            head: text[line.span.start..end].to_owned(),
            tactic,
            claim,
            theorems,
        }
    }

    fn text(&self) -> String {
        match (&self.tactic, self.head.as_str()) {
            (None, head) => head.to_owned(),
            (Some(tactic), "") => tactic.clone(),
            (Some(tactic), head) => format!("{head} := by {tactic}"),
        }
    }
}

/// A proof whose lines all stand may still have a fault, where the checker found most of it.
pub fn faulty_lines(audit: &Audit) -> usize {
    let is_of_a_line = |fault: &&Fault| !fault.evidence.contains("but the checker found");
    audit.faults.iter().filter(is_of_a_line).count() + audit.later_faults
}

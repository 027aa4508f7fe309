//! The kernel is the judge. Here the engine calls every line proved, and no figure stands in its way.

use fastrand::Rng;
use geoint_engine::certificate::{Reason, Step, job};
use geoint_engine::check::{Attempt, Options, Problem, Uses, Verdict};
use geoint_engine::figure::{self, Figure};
use geoint_engine::language::{Expr, Kind, Solution, Sort, Var, Word};
use geoint_engine::rules::{Rules, TABLE};
use geoint_verifier::check::Error;

use crate::common::{CHECKER, accepted, solution};

fn attempt(solution: &Solution) -> Attempt {
    let problem = CHECKER.problem(&solution.statement, None).unwrap();
    Problem::clone(&problem).attempt(solution, Options::default())
}

/// Why an attempt that the engine believes in is rejected.
#[track_caller]
fn rejection(solution: &Solution, attempt: Attempt, what: &str) -> String {
    assert!(attempt.findings.iter().all(|finding| finding.outcome.is_ok()), "{what}: no proof");
    match CHECKER.judge(solution, attempt) {
        Err(Error::Rejected { why, .. }) => why,
        other => panic!("{}, {what}: {:?}", solution.name, other.map(|report| report.verdict)),
    }
}

/// Whether the certificate is well formed, so that only the worker can find it wrong.
fn reaches_the_worker(attempt: &Attempt) -> bool {
    job(&attempt.obligation, &attempt.certificate, 1).is_ok()
}

/// The steps that the conclusions rest on. The others are never checked.
fn needed(attempt: &Attempt) -> Vec<usize> {
    let mut pending = attempt.certificate.conclusions.clone();
    let mut needed = Vec::new();
    while let Some(place) = pending.pop() {
        if !needed.contains(&place) {
            needed.push(place);
            match &attempt.certificate.steps[place].reason {
                Reason::Assumption(_) | Reason::Supposed => {}
                Reason::Discharge { proved: step, .. }
                | Reason::Generalize(step)
                | Reason::Specialize(_, step)
                | Reason::Witness(_, step) => pending.push(*step),
                Reason::Rename(_, steps) => pending.extend(steps),
                Reason::Theorem { premises, .. } => pending.extend(premises),
                Reason::Algebra(parts) => pending.extend(parts.iter().map(|(_, step)| step)),
            }
        }
    }
    needed
}

/// Spoils a step, or gives `None` and leaves it alone if it is of another kind.
type Corruption = fn(&mut Step, &Solution, &mut Rng) -> Option<()>;

const CORRUPTIONS: [(&str, Corruption); 7] = [
    ("the opposite claim", |step, _, _| {
        matches!(step.reason, Reason::Theorem { .. })
            .then(|| step.claim = Expr::apply(Word::Not, [step.claim.clone()]))
    }),
    ("another theorem", |step, _, _| {
        let Reason::Theorem { name, .. } = &mut step.reason else { return None };
        (name != "Theorem.midline").then(|| *name = "Theorem.midline".to_owned())
    }),
    ("a premise left out", |step, _, rng| {
        let Reason::Theorem { premises, .. } = &mut step.reason else { return None };
        rng.choice(0..premises.len()).map(|place| _ = premises.remove(place))
    }),
    ("another point", |step, solution, rng| {
        let Reason::Theorem { arguments, .. } = &mut step.reason else { return None };
        let points =
            (0..).zip(&solution.statement.variables).filter(|(_, v)| v.sort == Sort::Point);
        let mut points: Vec<Expr> = points.map(|(place, _)| Expr::var(Var(place))).collect();
        let argument = arguments.iter_mut().find(|argument| points.contains(argument))?;
        points.retain(|point| point != argument);
        rng.choice(points).map(|point| *argument = point)
    }),
    ("a hypothesis for a proof", |step, solution, rng| {
        let place = rng.choice(0..solution.statement.hypotheses.len())?;
        let is_equation = |claim: &Expr| claim.word() == Some(Word::Eq);
        // Two claims of other kinds may be one claim by their definitions.
        (is_equation(&step.claim) && !is_equation(&solution.statement.hypotheses[place].claim.expr))
            .then(|| step.reason = Reason::Assumption(place))
    }),
    ("an equation off by one", |step, _, _| {
        let (Reason::Algebra(_), Kind::Apply(Word::Eq, sides)) = (&step.reason, step.claim.kind())
        else {
            return None;
        };
        let more = Expr::apply(Word::Add, [sides[1].clone(), Expr::numeral(1u8)]);
        step.claim = Expr::apply(Word::Eq, [sides[0].clone(), more]);
        Some(())
    }),
    ("doubled multipliers", |step, _, _| {
        let Reason::Algebra(parts) = &mut step.reason else { return None };
        (step.claim.word() == Some(Word::Eq) && !parts.is_empty())
            .then(|| parts.iter_mut().for_each(|(multiplier, _)| multiplier.extend_from_within(..)))
    }),
];

#[test]
fn a_corrupted_certificate_is_rejected() {
    let mut rng = Rng::with_seed(1);
    let mut reached = [0; CORRUPTIONS.len()];
    for example in accepted() {
        let solution = solution(&example.text);
        let sound = attempt(&solution);
        assert!(CHECKER.judge(&solution, sound.clone()).unwrap().proof.is_some());
        let mut places = needed(&sound);
        for ((what, corrupt), reached) in CORRUPTIONS.iter().zip(&mut reached) {
            let mut attempt = sound.clone();
            let steps = &mut attempt.certificate.steps;
            rng.shuffle(&mut places);
            if places.iter().any(|&at| corrupt(&mut steps[at], &solution, &mut rng).is_some()) {
                *reached += usize::from(reaches_the_worker(&attempt));
                rejection(&solution, attempt, what);
            }
        }
    }
    assert!(reached.iter().all(|&count| count >= 20), "{reached:?}");
}

const MIDLINE: &str = "theorem midline (A B C M N : Point) (abc : Triangle A B C)
    (hM : Midpoint M A B) (hN : Midpoint N A C) : line M N ∥ line B C := by geo";

#[test]
fn a_certificate_for_another_statement_is_rejected() {
    let changes = [
        ("∥ line B C", "∥ line A C"),
        ("∥", "⟂"),
        ("Midpoint N A C", "Between A N C"),
        ("Triangle A B C", "A ≠ B"),
    ];
    let proof = attempt(&solution(MIDLINE));
    for (old, new) in changes {
        let other = solution(&MIDLINE.replace(old, new));
        rejection(&other, proof.clone(), new);

        let mut restated = proof.clone();
        let claims = other.statement.hypotheses.iter().map(|hypothesis| &hypothesis.claim);
        let obligation = &mut restated.obligation;
        let places = obligation.assumptions.iter_mut().chain(&mut obligation.conclusions);
        for (named, claim) in places.zip(claims.chain([&other.statement.goal])) {
            named.claim = claim.expr.clone();
        }
        assert!(reaches_the_worker(&restated));
        rejection(&other, restated, new);
    }
}

#[test]
fn no_example_is_proved_by_the_certificate_of_the_next() {
    let solutions: Vec<_> = accepted().iter().map(|example| solution(&example.text)).collect();
    let attempts: Vec<_> = solutions.iter().map(attempt).collect();
    for (solution, pair) in solutions.iter().zip(attempts.windows(2)) {
        let certificate = pair[1].certificate.clone();
        rejection(solution, Attempt { certificate, ..pair[0].clone() }, "the next certificate");
        rejection(solution, pair[1].clone(), "the next attempt");
    }
}

#[test]
fn an_assumption_that_the_verdict_does_not_list_is_rejected() {
    let conditional = MIDLINE.replace("(abc : Triangle A B C)", "");
    let admitted = MIDLINE.replace("by geo", "by sorry");
    for (text, verdict) in [(conditional, Verdict::Conditional), (admitted, Verdict::Unproved)] {
        let solution = solution(&text);
        let mut attempt = attempt(&solution);
        assert_eq!(CHECKER.judge(&solution, attempt.clone()).unwrap().verdict, verdict);
        attempt.findings[0].outcome = Ok(Uses::default());
        rejection(&solution, attempt, "a hidden assumption");
    }
}

/// A false theorem, and figures that happen to bear it out.
fn every_triangle_is_isosceles() -> (Solution, Vec<Figure>) {
    let text =
        "theorem fallacy (A B C : Point) (abc : Triangle A B C) : ∠ A B C = ∠ A C B := by geo";
    let isosceles = solution(&text.replace(") : ", ") (legs : dist A B = dist A C) : "));
    (solution(text), figure::sample(&isosceles.statement, None))
}

/// The engine's attempt at the false theorem, where a rule of this name says it.
fn misled_by(name: &str) -> (Solution, Attempt) {
    let rule = serde_json::json!({
        "name": name,
        "doc": "",
        "plane_only": false,
        "variables": ["A", "B", "C"],
        "premises": [],
        "conclusion": "(= (angleAt $0 $1 $2) (angleAt $0 $2 $1))",
    });
    let others = TABLE.lines().filter(|line| !line.contains(&format!("\"{name}\"")));
    let table: String = others.map(|line| format!("{line}\n")).chain([rule.to_string()]).collect();
    let rules = Box::leak(Box::new(Rules::parse(&table).unwrap()));
    let (solution, figures) = every_triangle_is_isosceles();
    let problem = Problem::with(rules, &solution.statement, figures).unwrap();
    let attempt = problem.attempt(&solution, Options::default());
    let cites = |step: &Step| matches!(&step.reason, Reason::Theorem { name: n, .. } if n == name);
    assert!(attempt.certificate.steps.iter().any(cites), "{:?}", attempt.findings);
    assert!(reaches_the_worker(&attempt));
    (solution, attempt)
}

#[test]
fn a_misleading_figure_proves_nothing() {
    let (solution, figures) = every_triangle_is_isosceles();
    let problem = Problem::with(Rules::library(), &solution.statement, figures).unwrap();
    let report = CHECKER.judge(&solution, problem.attempt(&solution, Options::default()));
    assert_eq!(report.unwrap().verdict, Verdict::Unproved);
}

#[test]
fn an_invented_rule_is_rejected() {
    let (solution, attempt) = misled_by("Theorem.invented");
    let why = rejection(&solution, attempt, "an invented rule");
    assert!(why.contains("Theorem.invented"), "{why}");
}

#[test]
fn a_real_theorem_without_its_premise_is_rejected() {
    let name = "Theorem.isosceles_base_angles";
    assert!(TABLE.contains(&format!("\"{name}\"")));
    let (solution, attempt) = misled_by(name);
    rejection(&solution, attempt, "a premise dropped");
}

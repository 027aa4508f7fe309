//! The lines of a solution, from the steps of a derivation.

use fastrand::Rng;
use geoint_engine::language::{Expr, Word};

use super::equations::{is_same, name_in, related, replaced, tidy};
use super::names::Names;
use super::reasons::{Reason, Warrant};
use super::template::{choose, list, sentence};
use crate::deduce::derivation::{Derivation, Step, StepId};
use crate::deduce::ground::{Clause, Origin};
use crate::deduce::quantity::QuantityId;
use crate::figure::geometry::Points;
use crate::figure::scene::Scene;
use crate::pattern::places;

/// One `have` of the proof, and a sentence or two of the prose.
pub(crate) struct Line {
    rule: Option<Application>,
    /// What else it cites.
    cites: Vec<Expr>,
    /// The rule's equation, with the known values put in.
    working: Option<Expr>,
    claim: Expr,
}

/// The use of a rule or a lemma in a line.
struct Application {
    warrant: &'static Warrant,
    /// The place in the scene of a lemma's piece, in whose letters its reason is worded.
    piece: Option<usize>,
    /// What the line cites as the rule's premises.
    grounds: Vec<Expr>,
    conclusion: Expr,
}

/// The quantities whose stated values some steps use.
pub(crate) fn givens(derivation: &Derivation, trace: &[StepId]) -> Vec<QuantityId> {
    let given = |&step: &StepId| match derivation.inferences[step].step {
        Step::Given(quantity) => Some(quantity),
        _ => None,
    };
    trace.iter().filter_map(given).collect()
}

/// The lines for some steps, the last of which has the goal as its claim or comes just before it.
pub(crate) fn lines(derivation: &Derivation, trace: &[StepId], goal: &Expr) -> Option<Vec<Line>> {
    let writer = Writer { derivation, trace };
    let written = trace.iter().filter(|&&step| writer.is_written(step));
    let mut lines: Vec<Line> = written.map(|&step| writer.line(step)).collect::<Option<_>>()?;
    let mut claims = std::collections::HashSet::new();
    lines.retain(|line| claims.insert(line.claim.clone()));
    if !is_same(&lines.last()?.claim, goal) {
        lines.push(Line { rule: None, cites: Vec::new(), working: None, claim: goal.clone() });
    }
    Some(lines)
}

/// The lines in the proof language. The last closes the goal.
pub(crate) fn formal(lines: &[Line], names: &Names) -> Vec<String> {
    let claims: Vec<_> = lines.iter().flat_map(Line::claims).collect();
    let line = |(&(claim, theorem), place): (&(&Expr, Option<&str>), usize)| {
        let tactic = theorem.map_or_else(|| "geo".to_owned(), |theorem| format!("geo [{theorem}]"));
        match place < claims.len() {
            true => format!("have s{place} : {} := by {tactic}", names.formal(claim)),
            false => tactic,
        }
    };
    claims.iter().zip(1..).map(line).collect()
}

struct Writer<'a> {
    derivation: &'a Derivation<'a>,
    trace: &'a [StepId],
}

impl Writer<'_> {
    fn premises(&self, step: StepId) -> &[StepId] {
        &self.derivation.inferences[step].premises
    }

    fn clause(&self, step: StepId) -> Option<&Clause> {
        match self.derivation.inferences[step].step {
            Step::Clause(place) => Some(&self.derivation.ground.clauses[place]),
            _ => None,
        }
    }

    /// Whether a step solves an equation, which is its first premise.
    fn is_solved(&self, step: StepId) -> bool {
        matches!(self.derivation.inferences[step].step, Step::Value(_) | Step::Link(..))
    }

    /// Whether a step only puts its premises in other words, and so is not written.
    fn is_silent(&self, step: StepId) -> bool {
        match self.derivation.inferences[step].step {
            Step::Value(quantity) if self.premises(step).len() == 1 => {
                self.claim(self.premises(step)[0]).is_some_and(|equation| {
                    self.derivation.ground.find(&equation.arguments()[0]) == Some(quantity)
                })
            }
            Step::Evident => true,
            _ => self.clause(step).is_some_and(|clause| clause.warrant.reason == Reason::Unsaid),
        }
    }

    /// Whether a step gives an equation whose one use is to be solved. It then shares a line with
    /// its solution.
    fn is_worked_in(&self, step: StepId) -> bool {
        let mut users = self.trace.iter().filter(|&&user| self.premises(user).contains(&step));
        let solves = |&user: &StepId| {
            self.is_solved(user) && self.premises(user)[0] == step && !self.is_silent(user)
        };
        self.clause(step).is_some()
            && !self.is_silent(step)
            && users.next().is_some_and(solves)
            && users.next().is_none()
    }

    fn is_written(&self, step: StepId) -> bool {
        let is_given =
            matches!(self.derivation.inferences[step].step, Step::Source(_) | Step::Given(_));
        !is_given && !self.is_silent(step) && !self.is_worked_in(step)
    }

    fn claim(&self, step: StepId) -> Option<Expr> {
        let ground = self.derivation.ground;
        let claim = match self.derivation.inferences[step].step {
            Step::Source(place) => {
                ground.sources[place].claim.as_ref().map(|claim| claim.expr.clone())
            }
            Step::Clause(_) => self.clause(step).map(|clause| ground.conclusion(clause)),
            Step::Evident => None,
            Step::Link(a, b) | Step::Chain(a, b) => related(self.derivation, a, b),
            Step::Given(q) | Step::Value(q) => {
                let quantity = &ground.quantities[q];
                let equation = self.premises(step).first().and_then(|&first| self.claim(first));
                let name = equation.and_then(|equation| name_in(ground, &equation, q));
                Some(Expr::apply(
                    Word::Eq,
                    [name.unwrap_or_else(|| quantity.expr()), quantity.amount(quantity.value)?],
                ))
            }
        };
        claim.as_ref().map(tidy)
    }

    /// What a reader has been told that amounts to a step.
    fn cited(&self, step: StepId) -> Vec<Expr> {
        let is_lemma = self.clause(step).is_some_and(|c| matches!(c.origin, Origin::Lemma(..)));
        match self.is_silent(step) && !is_lemma {
            true => self.premises(step).iter().flat_map(|&premise| self.cited(premise)).collect(),
            false => self.claim(step).into_iter().collect(),
        }
    }

    /// The premises of a rule. An equation is put as the rule has it.
    fn grounds(&self, clause: &Clause, step: StepId) -> Vec<Expr> {
        let mut steps = self.premises(step).iter();
        let Origin::Rule(rule, filling) = &clause.origin else {
            return steps.flat_map(|&premise| self.cited(premise)).collect();
        };
        let mut cites = Vec::new();
        for (pattern, fact) in rule.premises().zip(&clause.premises) {
            match (fact.and_then(|_| steps.next()), pattern.expr.word()) {
                (Some(&premise), word) if word != Some(Word::Eq) => {
                    cites.extend(self.cited(premise))
                }
                _ => cites.push(tidy(&self.derivation.ground.filled(filling, pattern))),
            }
        }
        // That a point is on the circle is plain from the diagram.
        cites.retain(|cite| cite.word() != Some(Word::OnCircle));
        cites
    }

    fn line(&self, step: StepId) -> Option<Line> {
        let (claim, premises) = (self.claim(step)?, self.premises(step));
        let applied = |step: StepId| {
            let clause = self.clause(step)?;
            let grounds = self.grounds(clause, step);
            let piece = match clause.origin {
                Origin::Lemma(piece, _) => Some(piece),
                Origin::Rule(..) => None,
            };
            Some(Application {
                warrant: clause.warrant,
                piece,
                grounds,
                conclusion: self.claim(step)?,
            })
        };
        if let Some(rule) = applied(step) {
            return Some(Line { rule: Some(rule), cites: Vec::new(), working: None, claim });
        }
        let Some(rule) = self.is_worked_in(premises[0]).then(|| applied(premises[0])).flatten()
        else {
            let cites = premises.iter().flat_map(|&premise| self.cited(premise)).collect();
            return Some(Line { rule: None, cites, working: None, claim });
        };
        let ground = self.derivation.ground;
        let is_value = |step: &&StepId| {
            matches!(self.derivation.inferences[**step].step, Step::Given(_) | Step::Value(_))
        };
        let value = |q: QuantityId| {
            let quantity = &ground.quantities[q];
            self.derivation.algebra.values[q].filter(|step| premises.contains(step))?;
            quantity.amount(quantity.value)
        };
        let working = replaced(ground, &rule.conclusion, &value);
        let is_plain = is_same(&working, &claim);
        let cites = premises[1..]
            .iter()
            .filter(|step| !is_value(step))
            .flat_map(|&step| self.cited(step))
            .collect();
        Some(Line {
            working: (!is_plain && working != rule.conclusion).then_some(working),
            rule: Some(rule),
            cites,
            claim,
        })
    }
}

/// Whether a claim in prose is a clause of its own, and no formula.
fn has_verb(claim: &str) -> bool {
    [" is ", " are ", " lies "].iter().any(|verb| claim.contains(verb))
}

impl Line {
    pub(crate) fn theorem(&self) -> Option<&'static str> {
        self.rule.as_ref()?.warrant.theorem
    }

    /// The points and numbers that its prose names.
    pub(crate) fn places(&self) -> Points {
        let conclusion = self.rule.iter().map(|rule| &rule.conclusion);
        conclusion.chain(&self.cites).fold(places(&self.claim), |all, claim| all | places(claim))
    }

    /// What it claims in the proof, each with the theorem for it. A lemma that carries on from
    /// another is stated before it is solved, since the two together are more than one step.
    fn claims(&self) -> Vec<(&Expr, Option<&'static str>)> {
        match &self.rule {
            Some(Application { piece: Some(_), grounds, conclusion, .. })
                if !grounds.is_empty() && !is_same(conclusion, &self.claim) =>
            {
                vec![(conclusion, self.theorem()), (&self.claim, None)]
            }
            _ => vec![(&self.claim, self.theorem())],
        }
    }

    /// Its sentences, which follow those of the line `before`.
    pub(crate) fn prose(
        &self,
        before: Option<&Line>,
        scene: &Scene,
        names: &Names,
        rng: &mut Rng,
    ) -> String {
        let spelt = |cites: &[Expr]| {
            let mut all: Vec<String> = Vec::new();
            for cite in cites {
                let text = match cite.arguments() {
                    [one, other] if one == other => format!("{} is common", names.english(one)),
                    // The definition of a measure that has no symbol says nothing to a reader.
                    [one, other] if names.english(one) == names.english(other) => continue,
                    _ => names.english(cite),
                };
                all.extend((!all.contains(&text)).then_some(text));
            }
            list(&all)
        };
        let lead = |cites: &[Expr], claim: &str| match cites {
            [] => "{therefore|hence} ".to_owned(),
            [only] if before.is_some_and(|line| is_same(&line.claim, only)) => {
                "{so|hence|it follows that} ".to_owned()
            }
            _ => {
                let link = if has_verb(claim) { "{|we see that }" } else { "we {have|get} " };
                format!("{{since|since|as|because}} {}, {link}", spelt(cites))
            }
        };
        let claim = names.english(&self.claim);
        let Some(Application { warrant, piece, grounds, conclusion }) = &self.rule else {
            return sentence(&choose(&format!("{}{claim}", lead(&self.cites, &claim)), rng));
        };
        let concluded = names.english(conclusion);
        let opening = match (&grounds[..], before) {
            ([], _) if has_verb(&concluded) => "note that ".to_owned(),
            ([], None) => "we have ".to_owned(),
            ([], Some(_)) => "{we have|we also have|now|also,|next,} ".to_owned(),
            _ => lead(grounds, &concluded),
        };
        let first = match (&warrant.reason, piece) {
            (Reason::Words(reason), None) => format!("{opening}{concluded} ({reason})"),
            (Reason::Words(reason), Some(piece)) => {
                format!(
                    "{opening}{concluded} ({})",
                    names.prose(reason, &scene.placed[*piece], rng)
                )
            }
            (Reason::Plain | Reason::Unsaid, _) => format!("{opening}{concluded}"),
        };
        let working = self.working.as_ref().map(|working| names.english(working));
        // Where the unknown stands alone, the sum is done in one line.
        let sum = self.working.as_ref().filter(|_| self.cites.is_empty()).and_then(|working| {
            let ([one, other], [unknown, value]) = (working.arguments(), self.claim.arguments())
            else {
                return None;
            };
            let sum =
                [(one, other), (other, one)].into_iter().find(|(side, _)| *side == unknown)?.1;
            let parts = [unknown, sum, value].map(|part| names.english(part));
            sum.variables().is_empty().then(|| parts.join(" = "))
        });
        let rest = match (working, &self.cites[..]) {
            _ if is_same(conclusion, &self.claim) => String::new(),
            _ if sum.is_some() => format!(", so {}", sum.unwrap_or_default()),
            (None, []) => format!(", so {claim}"),
            (Some(working), []) => format!(
                ". {{That is,|So|Thus}} {working}, {{which gives|and therefore|and hence}} {claim}"
            ),
            (None, cites) => format!(". With {}, this gives {claim}", spelt(cites)),
            (Some(working), cites) => {
                format!(", so {working}. With {}, this gives {claim}", spelt(cites))
            }
        };
        sentence(&choose(&(first + &rest), rng))
    }
}

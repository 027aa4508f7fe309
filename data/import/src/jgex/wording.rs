//! Writes a problem as a statement and in English.

use super::fact::{Fact, Id};
use super::parse::{Clause, Problem};

pub(super) struct Wording<'a> {
    problem: &'a Problem,
    /// Each point that is the other intersection beside a known one, with that one.
    beside: &'a [[Id; 2]],
    pub names: Vec<String>,
}

impl<'a> Wording<'a> {
    pub(super) fn new(problem: &'a Problem, beside: &'a [[Id; 2]]) -> Self {
        let mut names: Vec<String> = Vec::new();
        for label in &problem.labels {
            let mut name = capital(label);
            while names.contains(&name) {
                name.push('\'');
            }
            names.push(name);
        }
        Wording { problem, beside, names }
    }

    fn beside(&self, clause: &Clause) -> impl Iterator<Item = [Id; 2]> {
        self.beside.iter().copied().filter(|[point, _]| clause.points.contains(point))
    }

    pub(super) fn statement(&self) -> String {
        let mut facts: Vec<Fact> = Vec::new();
        for clause in &self.problem.clauses {
            for fact in clause.facts.iter().cloned().chain(self.beside(clause).map(Fact::Distinct))
            {
                if !fact.repeats(&facts) {
                    facts.push(fact);
                }
            }
        }
        let mut binders = vec![format!("({} : Point)", self.names.join(" "))];
        binders.extend((1..).zip(facts).map(|(n, f)| format!("(h{n} : {})", f.claim(&self.names))));
        let asked = self.problem.asked.iter().map(|m| m.term(&self.names) + " = answer(_)");
        let goal: Vec<_> =
            self.problem.goal.iter().map(|fact| fact.claim(&self.names)).chain(asked).collect();
        format!("{} : {}", binders.join(" "), goal.join(" ∧ "))
    }

    pub(super) fn text(&self) -> String {
        let Problem { clauses, goal, asked, .. } = self.problem;
        let mut text = self.sentences(clauses);
        if !goal.is_empty() {
            let parts: Vec<_> = goal.iter().map(|fact| fact.english(&self.names)).collect();
            text += &format!(" Prove that {}.", parts.join(", and that "));
        }
        if !asked.is_empty() {
            let parts: Vec<_> = asked.iter().map(|measure| measure.english(&self.names)).collect();
            text += &format!(" Find {}.", parts.join(", and "));
        }
        text
    }

    pub(super) fn sentences(&self, clauses: &[Clause]) -> String {
        clauses.iter().map(|clause| self.sentence(clause) + ".").collect::<Vec<_>>().join(" ")
    }

    /// Several constructions of a point share it as their subject.
    fn sentence(&self, clause: &Clause) -> String {
        let subject = format!("{} ", self.names[clause.points.start]);
        let mut sentence = clause.constructions[0].english(&self.names);
        for applied in &clause.constructions[1..] {
            let english = applied.english(&self.names);
            let mut predicate = english.strip_prefix(&subject).unwrap_or(&english);
            if clause.constructions.len() == 2 && sentence.contains(" lies on ") {
                predicate = predicate.strip_prefix("lies ").unwrap_or(predicate);
            }
            sentence += &format!(" and {predicate}");
        }
        let others: Vec<_> = self.beside(clause).map(|[_, known]| &*self.names[known]).collect();
        if !others.is_empty() {
            sentence += &format!(", and is not {}", others.join(" or "));
        }
        for condition in &clause.conditions {
            sentence += &format!(", where {}", condition.english(&self.names));
        }
        sentence
    }
}

/// `a1` is `A₁`, and `i_b` is `I_b`.
fn capital(label: &str) -> String {
    let letter = |(index, c): (usize, char)| match c.to_digit(10) {
        Some(digit) => char::from_u32('₀' as u32 + digit).unwrap_or(c),
        None if index == 0 => c.to_ascii_uppercase(),
        None => c,
    };
    label.chars().enumerate().map(letter).collect()
}

//! Keeps what a problem has declared and what has been stated of it so far.

use std::collections::BTreeMap;

use geoint_engine::syntax::parse_problem;

use super::objects::Object;
use super::syntax::{is_name, parse};
use crate::Reading;
use crate::quantity::Quantity;
use crate::term::Term;

/// The assertions of a problem.
pub(super) struct Facts {
    /// Each name with its concept, such as `Hyperbola`, in order.
    pub declared: Vec<(String, String)>,
    /// Each other assertion, as it is written and as it is parsed.
    pub claims: Vec<(String, Term)>,
}

impl Facts {
    pub(super) fn parse(text: &str) -> Reading<Facts> {
        let mut facts = Facts { declared: Vec::new(), claims: Vec::new() };
        for form in text.split(';').map(str::trim).filter(|form| !form.is_empty()) {
            let Some((names, concept)) = form.split_once(':') else {
                let term = parse(form).map_err(|why| format!("in `{form}`, {why}"))?;
                facts.claims.extend(plainly(term).into_iter().map(|term| (form.to_owned(), term)));
                continue;
            };
            for name in names.split(',').map(str::trim) {
                is_name(name).then_some(()).ok_or(format!("in `{form}`, `{name}` is no name"))?;
                if facts.concept(name).is_none() {
                    facts.declared.push((name.to_owned(), concept.trim().to_owned()));
                }
            }
        }
        Ok(facts)
    }

    pub(super) fn concept(&self, name: &str) -> Option<&str> {
        self.declared.iter().find(|(own, _)| own == name).map(|(_, concept)| concept.as_str())
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.claims.iter().map(|(_, term)| term)
    }

    /// The sides of each equation, in both orders.
    pub(super) fn equations(&self) -> impl Iterator<Item = [&Term; 2]> {
        let sides = self.terms().filter_map(|term| match term.parts() {
            ("Eq", [left, right]) => Some([[left, right], [right, left]]),
            _ => None,
        });
        sides.flatten()
    }

    /// What `operator(subject)` is said to equal.
    pub(super) fn value(&self, operator: &str, subject: &Term) -> Option<&Term> {
        let call = Term::call(operator, [subject.clone()]);
        self.equations().find(|[left, _]| **left == call).map(|[_, right]| right)
    }

    /// Whether a point is said to be on a curve, or to be where it meets another.
    pub(super) fn is_on(&self, point: &Term, curve: &Term) -> bool {
        let meets = |[left, right]: [&Term; 2]| {
            left.head() == "Intersection" && left.parts().1.contains(curve) && right.contains(point)
        };
        let claim = Term::call("PointOnCurve", [point.clone(), curve.clone()]);
        self.terms().any(|term| *term == claim) || self.equations().any(meets)
    }

    pub(super) fn is_asymptote(&self, name: &Term) -> bool {
        self.equations().any(|[left, right]| {
            let own = if left.head() == "OneOf" { left.parts().1.first() } else { Some(left) };
            own.is_some_and(|own| own.head() == "Asymptote")
                && (right == name || right.parts().1.contains(name))
        })
    }

    pub(super) fn says_positive(&self, number: &Term) -> bool {
        self.terms().any(|term| match term.parts() {
            ("Lt", [low, high]) => high == number && low.value().is_some_and(|low| low >= 0.0),
            _ => false,
        })
    }
}

/// The same assertion in the operators that the reader knows.
fn plainly(term: Term) -> Vec<Term> {
    let is = |name: &Term, operator: &str, of: &Term| {
        Term::call("Eq", [Term::call(operator, [of.clone()]), name.clone()])
    };
    match term.parts() {
        ("IsInscribedCircle", [circle, triangle]) => vec![is(circle, "InscribedCircle", triangle)],
        ("Eq", [lines, names]) => match (lines.parts(), names.parts()) {
            (("Directrix", [conic]), ("Set", [left, right])) => {
                vec![is(left, "LeftDirectrix", conic), is(right, "RightDirectrix", conic)]
            }
            _ => vec![term],
        },
        _ => vec![term],
    }
}

pub(super) struct Reader<'a> {
    pub facts: &'a Facts,
    pub queries: &'a [Term],
    /// The kind of a parabola that has no equation.
    pub parabola: &'static str,
    /// Whether any had none.
    pub took_parabola: bool,
    pub points: Vec<String>,
    pub numbers: Vec<String>,
    /// Those of the numbers in terms of which the answer is given.
    pub parameters: Vec<String>,
    pub hypotheses: Vec<String>,
    /// The hypothesis that a number is at its extreme, which comes after the others.
    pub optimal: Option<String>,
    /// The meaning of each term that has been read and that brought in something new. It is `None`
    /// while the term is being read.
    pub meanings: BTreeMap<String, Option<Object>>,
    /// The assertions that gave a name its meaning, and so say nothing more.
    pub definitions: Vec<[&'a Term; 2]>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(facts: &'a Facts, queries: &'a [Term], parabola: &'static str) -> Self {
        let (points, numbers, hypotheses, optimal, meanings, definitions) = Default::default();
        let took_parabola = false;
        Reader {
            facts,
            queries,
            parabola,
            took_parabola,
            points,
            numbers,
            parameters: Vec::new(),
            hypotheses,
            optimal,
            meanings,
            definitions,
        }
    }

    pub(super) fn state(&mut self, claim: String) {
        if !self.hypotheses.contains(&claim) {
            self.hypotheses.push(claim);
        }
    }

    /// Reads a term once, however often it occurs.
    pub(super) fn once(
        &mut self,
        term: &Term,
        read: impl FnOnce(&mut Self) -> Reading<Object>,
    ) -> Reading<Object> {
        let key = format!("{term:?}");
        if let Some(known) = self.meanings.get(&key) {
            return known.clone().ok_or(format!("`{}` is defined by itself", term.head()));
        }
        self.meanings.insert(key.clone(), None);
        let object = read(self)?;
        self.meanings.insert(key, Some(object.clone()));
        Ok(object)
    }

    /// The name itself if the proof language allows it, and otherwise a new one.
    pub(super) fn allowed(&self, name: &str) -> String {
        let is_free = parse_problem(&format!("({name} : ℝ) : {name} = 0"), &[]).is_ok();
        if is_free && !is_hypothesis(name) {
            name.to_owned()
        } else {
            self.unused(&format!("{name}_"))
        }
    }

    fn unused(&self, stem: &str) -> String {
        let names = [stem.to_owned()].into_iter().chain((1..).map(|n| format!("{stem}{n}")));
        let mut names = names.filter(|name| self.facts.concept(name).is_none());
        let is_new = |name: &String| !self.points.contains(name) && !self.numbers.contains(name);
        names.find(is_new).expect("the names do not run out")
    }

    pub(super) fn new_point(&mut self, stem: &str) -> String {
        self.points.push(self.unused(stem));
        self.points[self.points.len() - 1].clone()
    }

    pub(super) fn new_number(&mut self, stem: &str) -> Quantity {
        self.numbers.push(self.unused(stem));
        Quantity::atom(&self.numbers[self.numbers.len() - 1])
    }

    /// Binders, a colon and the goal.
    pub(super) fn statement(&self, goal: &str) -> String {
        let mut unknowns = self.numbers.clone();
        unknowns.retain(|name| !self.parameters.contains(name));
        let variables =
            [("(", &self.points, "Point)"), ("{", &self.parameters, "ℝ}"), ("(", &unknowns, "ℝ)")];
        let variables = variables.into_iter().filter(|(_, names, _)| !names.is_empty());
        let variables =
            variables.map(|(open, names, sort)| format!("{open}{} : {sort} ", names.join(" ")));
        let claims = (1..).zip(self.hypotheses.iter().chain(&self.optimal));
        let claims = claims.map(|(n, claim)| format!("(h_{n} : {claim}) "));
        format!("{}: {goal}", variables.chain(claims).collect::<String>())
    }
}

fn is_hypothesis(name: &str) -> bool {
    name.strip_prefix("h_").is_some_and(|number| number.parse::<usize>().is_ok())
}

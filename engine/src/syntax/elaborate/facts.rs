//! What the names of facts stand for, and the tactics that cite them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::proof::Reader;
use super::scope::{Meaning, broken, describe};
use crate::diagnostic::Diagnostic;
use crate::language::{Expr, FactRef, Statement, Tactic, Word};
use crate::rules::Rules;
use crate::syntax::tree::{Name, Reason};

/// Lean's proofs that are a bare name and no fact of the theorem.
const EVIDENT: &[&str] =
    &["rfl", "le_rfl", "trivial", "dist_nonneg", "one_pos", "two_pos", "Real.pi_pos"];

/// A fact, or something that follows from one at sight, such as half of it.
#[derive(Clone)]
pub struct Known {
    /// The hypothesis or line that it comes from. The equation of a `set` has none.
    fact: Option<FactRef>,
    /// What it says, where the language can tell. It cannot for the parts of a word's definition.
    pub claim: Option<Expr>,
    /// Whether it is that fact itself.
    is_whole: bool,
}

impl Known {
    /// Something that comes from no one fact.
    pub fn loose(claim: Option<Expr>) -> Known {
        Known { fact: None, claim, is_whole: false }
    }

    fn giving(&self, claim: Option<Expr>) -> Known {
        Known { fact: self.fact, claim, is_whole: false }
    }

    /// The hypothesis or line that says just this.
    pub fn exactly(&self) -> Option<FactRef> {
        self.fact.filter(|_| self.is_whole)
    }

    /// The two claims that it joins by `∧` or by `∨`, with any `¬` pushed inside.
    pub fn sides(&self, connective: Word) -> Option<[Expr; 2]> {
        let claim = self.claim.as_ref()?;
        let dual = if connective == Word::And { Word::Or } else { Word::And };
        match (claim.word()?, claim.arguments()) {
            (word, [p, q]) if word == connective => Some([p.clone(), q.clone()]),
            (Word::Not, [denied]) if denied.word() == Some(dual) => {
                Some([0, 1].map(|side| denied.arguments()[side].denial()))
            }
            _ => None,
        }
    }

    /// Its two parts, if it is a conjunction or a word of geometry, whose definition may be one.
    pub fn halves(&self) -> Option<[Known; 2]> {
        use Word::{Eq, Le, Lt, Not, Or, SamePoint};
        match (self.sides(Word::And), self.claim.as_ref().and_then(Expr::word)) {
            (Some(sides), _) => Some(sides.map(|side| self.giving(Some(side)))),
            (None, Some(Eq | Le | Lt | Not | Or | SamePoint)) => None,
            (None, _) => Some([self.giving(None), self.giving(None)]),
        }
    }

    /// What a field such as `.1`, `.symm` or `.le` makes of it.
    fn field(&self, field: &str) -> Option<Known> {
        let half = |side: usize| self.halves().map(|halves| halves[side].clone());
        match field {
            "1" | "left" => half(0),
            "2" | "right" => half(1),
            _ if field.starts_with(|first: char| first.is_ascii_digit()) => None,
            "symm" => {
                Some(self.giving(self.sides(Word::Or).map(|[p, q]| Expr::apply(Word::Or, [q, p]))))
            }
            _ => Some(self.giving(None)),
        }
    }
}

pub struct Facts<'a> {
    claims: FxHashMap<FactRef, Expr>,
    /// What each [`Meaning::Part`] stands for.
    parts: Vec<Known>,
    /// The names that the proof has given to facts, whether or not they have ended.
    names: FxHashSet<&'a str>,
}

impl Facts<'_> {
    pub fn of(statement: &Statement) -> Self {
        let claims = statement.hypotheses.iter().map(|hypothesis| hypothesis.claim.expr.clone());
        let claims = (0..).map(FactRef::Hypothesis).zip(claims).collect();
        Facts { claims, parts: Vec::new(), names: FxHashSet::default() }
    }

    pub fn record(&mut self, fact: FactRef, claim: &Expr) {
        self.claims.insert(fact, claim.clone());
    }

    pub fn whole(&self, fact: FactRef) -> Known {
        Known { fact: Some(fact), claim: self.claims.get(&fact).cloned(), is_whole: true }
    }
}

fn unknown_fact(name: Name) -> Diagnostic {
    Diagnostic::new(name.span, format!("unknown fact `{}`", name.text))
        .hint("name a hypothesis or an earlier `have`, or cite a theorem with `geo [name]`")
}

/// The part of a name before its fields.
fn owner(name: Name) -> Name {
    Name { text: name.text.split('.').next().unwrap_or(name.text), ..name }
}

impl<'a> Reader<'a> {
    /// Gives a fact a name, which hides any earlier fact of that name.
    pub fn name_fact(&mut self, name: Name<'a>, known: Known) -> Result<(), Diagnostic> {
        self.scope.check_unused(name)?;
        let meaning = known.exactly().map_or(Meaning::Part(self.facts.parts.len()), Meaning::Fact);
        self.facts.parts.push(known);
        self.scope.meanings.insert(name.text, meaning);
        // In a pattern these stand for a fact that is never cited.
        if !["_", "rfl"].contains(&name.text) {
            self.facts.names.insert(name.text);
        }
        Ok(())
    }

    /// The tactic of the line whose fact is called `own`.
    pub fn tactic(&self, reason: &Reason, own: Option<&str>) -> Result<Tactic, Diagnostic> {
        match reason {
            Reason::Sorry => Ok(Tactic::Sorry),
            Reason::Geo(None) => Ok(Tactic::Geo),
            Reason::Geo(Some(names)) => {
                let (mut facts, mut theorems) = (Vec::new(), Vec::new());
                // A citation is only a hint, so one of a faulty line does not spoil this line too.
                let is_sound = |name: &&Name| {
                    !matches!(self.scope.meaning(owner(**name).text), Some(Meaning::Broken))
                };
                for &name in names.iter().filter(is_sound) {
                    match self.cited(name, own)? {
                        Some(known) => facts.extend(known.fact),
                        None => theorems.push((name.text.to_owned(), name.span)),
                    }
                }
                Ok(Tactic::GeoWith { facts, theorems })
            }
            Reason::Exact(name) if EVIDENT.contains(&name.text) && self.is_free(name.text) => {
                Ok(Tactic::Routine)
            }
            Reason::Exact(name) => {
                let fact = self.known(*name, own)?.exactly().filter(|_| !self.is_rewritten);
                Ok(fact.map_or(Tactic::Routine, Tactic::Exact))
            }
            Reason::Routine(names) => self.check_mentions(names).map(|()| Tactic::Routine),
            Reason::Tuple(members) => {
                let mut reasons = members.iter().flat_map(|member| &member.reason);
                reasons.try_fold(Tactic::Routine, |all, one| self.tactic(one, own).map(|_| all))
            }
        }
    }

    /// Whether the theorem has given this name to nothing.
    fn is_free(&self, name: &str) -> bool {
        !self.facts.names.contains(name)
            && !matches!(self.scope.meaning(name), Some(Meaning::Fact(FactRef::Hypothesis(_))))
    }

    /// Refuses the name of a fact that has ended. Any other unknown name may be one of Mathlib's.
    pub fn check_mentions(&self, names: &[Name]) -> Result<(), Diagnostic> {
        let has_ended = |name: &Name| {
            self.facts.names.contains(name.text) && self.scope.meaning(name.text).is_none()
        };
        names.iter().map(|&name| owner(name)).find(has_ended).map_or(Ok(()), |name| {
            Err(unknown_fact(name).note("it ended with the proof or the case that named it"))
        })
    }

    pub fn known(&self, name: Name, own: Option<&str>) -> Result<Known, Diagnostic> {
        self.cited(name, own)?.ok_or_else(|| unknown_fact(name))
    }

    /// What a line cites, or `None` for a name that means nothing in this theorem.
    fn cited(&self, name: Name, own: Option<&str>) -> Result<Option<Known>, Diagnostic> {
        if let Some((_, sort)) = self.scope.value(name.text) {
            let message = format!("`{}` is {}, not a fact", name.text, describe(sort));
            return Err(Diagnostic::new(name.span, message));
        }
        let is_theorem = || Rules::library().family(name.text).is_some();
        match self.scope.meaning(name.text) {
            Some(Meaning::Fact(fact)) => Ok(Some(self.facts.whole(fact))),
            Some(Meaning::Part(place)) => Ok(Some(self.facts.parts[place].clone())),
            Some(Meaning::Broken) => Err(broken(name)),
            // A fact may be named after the theorem that gives it.
            None if own == Some(name.text) && !is_theorem() => {
                Err(Diagnostic::new(name.span, "a step cannot cite itself")
                    .hint("cite earlier facts, or theorems"))
            }
            None if name.text.contains('.') && !is_theorem() => self.projection(name, own),
            _ => Ok(None),
        }
    }

    /// What a name such as `h.2.1` gives.
    fn projection(&self, name: Name, own: Option<&str>) -> Result<Option<Known>, Diagnostic> {
        let Some(mut known) = self.cited(owner(name), own)? else { return Ok(None) };
        for field in name.text.split('.').skip(1) {
            known = known.field(field).ok_or_else(|| {
                let fault = Diagnostic::new(name.span, format!("there is no part `{}`", name.text));
                let shown = known.claim.as_ref().map(|c| c.as_written(&self.scope.variables));
                (shown.into_iter())
                    .fold(fault, |fault, shown| {
                        fault.note(format!("`.{field}` is applied to `{shown}`"))
                    })
                    .hint("the parts of `p ∧ q ∧ r` are `.1`, `.2.1` and `.2.2`")
            })?;
        }
        Ok(Some(known))
    }
}

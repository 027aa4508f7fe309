//! Writes facts out as the steps of a certificate, with the rules of symmetry that the search
//! passes over in silence.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draft, Uses};
use crate::algebra::{Atom, Monomial, Poly, Term, root_of};
use crate::certificate::{Named, Reason};
use crate::deduce::budget::Task;
use crate::deduce::facts::{Fact, FactId, relate, zero};
use crate::deduce::{Allowed, Search, Stop};
use crate::language::{Expr, FactRef, Word};
use crate::rules::pattern::{Binding, constant_atom};
use crate::rules::rule::RuleId;
use crate::rules::shape::{Literal, Tuple};

impl Search {
    /// Proves a line in one step, and adds it to the draft as a conclusion.
    pub fn prove_line(
        &mut self,
        origin: FactRef,
        line: Named,
        allowed: Allowed,
        draft: &mut Draft,
    ) -> Result<Uses, Stop> {
        let step = self.prove_claim(&line.claim, allowed, draft)?;
        let uses = draft.uses(step);
        draft.conclude(origin, line, step);
        Ok(uses)
    }

    /// Proves a claim in one step, and gives its place in the draft.
    pub fn prove_claim(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        draft: &mut Draft,
    ) -> Result<usize, Stop> {
        let (claim, fact) =
            match self.is_directed(claim, allowed).then(|| self.directed_step(claim, allowed)) {
                Some(Ok(fact)) => (claim.clone(), fact),
                Some(Err(stop)) if self.is_only_directed(allowed) => return Err(stop),
                _ => {
                    self.mention(claim);
                    let claim = self.terms.plain(claim);
                    (claim.clone(), self.step(&claim, allowed)?)
                }
            };
        let mut writer =
            Writer { search: self, draft, written: FxHashMap::default(), atoms: Vec::new() };
        writer.write(fact).and_then(|_| writer.as_claim(fact, claim)).ok_or(Stop::OutOfWork)
    }
}

struct Writer<'a> {
    search: &'a mut Search,
    draft: &'a mut Draft,
    /// Each fact's step, and its claim as the search has it.
    written: FxHashMap<FactId, (usize, Expr)>,
    /// The atoms of the algebra at hand, as the kernel tells them apart.
    atoms: Vec<Expr>,
}

impl Writer<'_> {
    /// Writes a fact after all that it needs.
    fn write(&mut self, root: FactId) -> Option<()> {
        let mut stack = vec![(root, false)];
        while let Some((fact, prepared)) = stack.pop() {
            if self.written.contains_key(&fact) {
                continue;
            }
            let claim = self.search.claim(fact);
            let given = matches!(self.search.fact(fact), Fact::Given(..));
            let step = match self.draft.by_claim.get(&claim) {
                Some(&step) if !given => step,
                _ if prepared => self.step(fact, claim.clone())?,
                _ => {
                    stack.push((fact, true));
                    stack.extend(self.needs(fact)?.into_iter().rev().map(|needed| (needed, false)));
                    continue;
                }
            };
            self.written.insert(fact, (step, claim));
        }
        Some(())
    }

    /// The facts to write before a fact. Those of a block that are older than what it supposes go
    /// before it, so that each is written once for all the cases.
    fn needs(&mut self, fact: FactId) -> Option<Vec<FactId>> {
        let Fact::Discharge { supposed, proved } = *self.search.fact(fact) else {
            return Some(
                self.search.premises_of(fact)?.into_iter().chain(self.behind(fact)).collect(),
            );
        };
        let (mut older, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), vec![proved]);
        while let Some(fact) = stack.pop() {
            match fact {
                _ if !seen.insert(fact) => {}
                _ if fact < supposed => older.push(fact),
                _ => stack.extend(self.search.premises_of(fact)?),
            }
        }
        older.sort_unstable();
        Some(older)
    }

    /// Writes a block, whose steps no later one may use.
    fn block(&mut self, supposed: FactId, proved: FactId, claim: Expr) -> Option<usize> {
        let outside = (self.draft.by_claim.clone(), self.written.clone());
        let supposition = self.search.claim(supposed);
        let start = self.draft.add(supposition.clone(), Reason::Supposed);
        self.written.insert(supposed, (start, supposition));
        let end = self.write(proved).map(|()| self.written[&proved].0);
        (self.draft.by_claim, self.written) = outside;
        Some(self.draft.add(claim, Reason::Discharge { supposed: start, proved: end? }))
    }

    /// The fact that settles a side condition that was read from the figures.
    fn behind(&self, fact: FactId) -> Option<FactId> {
        let Fact::Read(literal) = self.search.fact(fact) else { return None };
        self.search.side_conditions.fact(&self.search.rules.shapes.canonical(*literal))
    }

    fn step(&mut self, fact: FactId, claim: Expr) -> Option<usize> {
        let step_of = |fact: &FactId| self.written.get(fact).map(|(step, _)| *step);
        Some(match self.search.fact(fact).clone() {
            Fact::Given(origin, _) => {
                // Algebra reads a premise as its step has it, so that must be the plain form.
                // One line may make several suppositions, each within the last.
                let is_meant = |step: &usize| {
                    self.search.terms.plain(&self.draft.certificate.steps[*step].claim) == claim
                };
                let latest = *self.draft.origins.get(&origin)?;
                let step = [latest].into_iter().chain(self.draft.suppositions()).find(is_meant);
                let step = step.unwrap_or(latest);
                if self.draft.certificate.steps[step].claim == claim {
                    return Some(step);
                }
                self.draft.theorem("Logic.restate", vec![claim.clone()], vec![step], claim)
            }
            Fact::Definition(_) => self.draft.theorem(
                match claim.word() {
                    Some(Word::SameVector) => "Logic.same_vector",
                    _ => "Logic.same_point",
                },
                vec![claim.arguments()[0].clone()],
                Vec::new(),
                claim,
            ),
            Fact::Lemma { name, arguments, premises, .. } => {
                let premises = match (name, &arguments[..]) {
                    ("Logic.and_intro", [p, q]) => vec![
                        self.as_claim(premises[0], p.clone())?,
                        self.as_claim(premises[1], q.clone())?,
                    ],
                    ("Cases.clash", [p]) => vec![
                        self.as_claim(premises[0], p.clone())?,
                        self.as_claim(premises[1], self.search.terms.plain(&p.denial()))?,
                    ],
                    ("Logic.restate", [p])
                    | ("Logic.or_left", [p, _])
                    | ("Logic.or_right", [_, p]) => {
                        vec![self.as_claim(premises[0], p.clone())?]
                    }
                    _ => premises.iter().map(step_of).collect::<Option<_>>()?,
                };
                self.draft.theorem(name, arguments, premises, claim)
            }
            Fact::Rule(instance, premises) => {
                let premises = (premises.iter().enumerate())
                    .map(|(place, premise)| {
                        self.as_claim(*premise, self.search.premise(&instance, place))
                    })
                    .collect::<Option<_>>()?;
                self.rule(instance.rule, &instance.binding, premises)
            }
            Fact::Read(_) => self.as_claim(self.behind(fact)?, claim)?,
            Fact::Condition(_, incidence) => {
                let incidence = match incidence {
                    Some(incidence) => Some(self.written.get(&incidence)?.clone()),
                    None => None,
                };
                let assumed = incidence
                    .as_ref()
                    .map_or_else(|| claim.clone(), |(_, p)| relate(Word::Implies, p, &claim));
                let step = self.draft.condition(assumed, &claim);
                match incidence {
                    Some((premise, p)) => self.draft.theorem(
                        "Logic.apply",
                        vec![p, claim.clone()],
                        vec![step, premise],
                        claim,
                    ),
                    None => *self.draft.by_claim.entry(claim).or_insert(step),
                }
            }
            Fact::Combination(_, parts) => self.algebra(claim, &parts)?,
            Fact::Discharge { supposed, proved } => self.block(supposed, proved, claim)?,
            Fact::Algebra(..) | Fact::Supposed(_) => return None,
        })
    }

    fn rule(&mut self, id: RuleId, binding: &Binding, premises: Vec<usize>) -> usize {
        let (entry, terms) = (&self.search.rules.get(id).entry, &self.search.terms);
        let arguments =
            binding[..entry.variables].iter().map(|&leaf| terms.leaf_expr(leaf).clone()).collect();
        self.draft.theorem(&entry.name, arguments, premises, terms.fill(&entry.conclusion, binding))
    }

    /// A rule of symmetry, applied to a tuple.
    fn symmetry(&mut self, id: RuleId, tuple: Tuple, premises: Vec<usize>) -> Option<usize> {
        let mut binding = Binding::default();
        self.search.rules.get(id).sides()?.0.bind(tuple, &mut binding);
        Some(self.rule(id, &binding, premises))
    }

    /// The step for a fact that is written, with its points in the order that `wanted` has them.
    fn as_claim(&mut self, fact: FactId, wanted: Expr) -> Option<usize> {
        let (mut step, claim) = self.written.get(&fact)?.clone();
        if claim != wanted {
            let (from, to) =
                (self.search.terms.literal(&claim)?, self.search.terms.literal(&wanted)?);
            for (rule, tuple) in self.search.rules.shapes.path(from, to.tuple)? {
                step = self.symmetry(rule, tuple, vec![step])?;
            }
        }
        Some(step)
    }

    fn atom(&mut self, expr: &Expr) -> Atom {
        let place = self.atoms.iter().position(|atom| atom == expr).unwrap_or_else(|| {
            self.atoms.push(expr.clone());
            self.atoms.len() - 1
        });
        place as Atom
    }

    fn gap(&mut self, step: usize, work: &mut u64) -> Option<Poly> {
        let claim = self.draft.certificate.steps[step].claim.clone();
        Poly::gap(&claim, &mut |atom| Poly::atom(self.atom(atom)), work)
    }

    /// The search takes `dist A B` and `dist B A` for one atom, and knows that `√2 * √2 = 2`. The
    /// kernel is told each of these where the sum needs it.
    fn algebra(&mut self, claim: Expr, facts: &[(Poly, u32)]) -> Option<usize> {
        self.atoms.clear();
        let mut work = 0;
        let mut rest = Poly::gap(&claim, &mut |atom| Poly::atom(self.atom(atom)), &mut work)?;
        let mut parts: Vec<(Poly, usize)> = Vec::new();
        for (multiplier, fact) in facts {
            let terms = multiplier.terms().iter().map(|term| {
                let atoms =
                    term.monomial.atoms.iter().map(|&atom| self.search.terms.atom_expr(atom));
                let atoms: Vec<Expr> =
                    atoms.chain(term.monomial.radical.primes().map(root_of)).collect();
                Term {
                    coefficient: term.coefficient.clone(),
                    monomial: Monomial::of(atoms.iter().map(|atom| self.atom(atom))),
                }
            });
            let multiplier: Poly = terms.collect();
            let step = self.written.get(&FactId(*fact))?.0;
            let gap = self.gap(step, &mut work)?;
            work +=
                (multiplier.degree().min(1) * multiplier.terms().len() * gap.terms().len()) as u64;
            rest = &rest - &(&multiplier * &gap);
            parts.push((multiplier, step));
        }
        while let Some((atoms, step)) = self.next_identity(&rest) {
            // The identity's gap is its right side less these atoms.
            let multiplier = -rest.divide(&atoms).0;
            rest = &rest - &(&multiplier * &self.gap(step, &mut work)?);
            match parts.iter_mut().find(|(_, other)| *other == step) {
                Some((sum, _)) => *sum = &*sum + &multiplier,
                None => parts.push((multiplier, step)),
            }
        }
        self.search.budget().pay(Task::KernelProducts { terms: work }).then_some(())?;
        debug_assert!(rest.rational().is_some(), "{claim:?} leaves {rest:?} in {:?}", self.atoms);
        let factors = |term: &Term| {
            term.monomial.atoms.iter().map(|&atom| self.atoms[atom as usize].clone()).collect()
        };
        let parts = parts.iter().filter(|(multiplier, _)| !multiplier.is_zero()).map(
            |(multiplier, step)| {
                (
                    multiplier
                        .terms()
                        .iter()
                        .map(|term| (term.coefficient.clone(), factors(term)))
                        .collect(),
                    *step,
                )
            },
        );
        let reason = Reason::Algebra(parts.collect());
        Some(self.draft.push(claim, reason))
    }

    /// Atoms of a polynomial that are not in their simplest form, and the equation that rewrites them.
    fn next_identity(&mut self, poly: &Poly) -> Option<(Vec<Atom>, usize)> {
        poly.terms().iter().find_map(|term| {
            let atoms = &term.monomial.atoms;
            atoms.iter().enumerate().find_map(|(place, &atom)| {
                let expr = self.atoms[atom as usize].clone();
                if expr.word() == Some(Word::Sqrt) && constant_atom(&expr).is_some() {
                    return (atoms.get(place + 1) == Some(&atom))
                        .then(|| (vec![atom, atom], self.square(&expr)));
                }
                let literal: Literal = self.search.terms.literal(&expr)?;
                let shapes = &self.search.rules.shapes;
                let (rule, tuple) =
                    *shapes.path(literal, shapes.canonical(literal).tuple)?.first()?;
                Some((vec![atom], self.symmetry(rule, tuple, Vec::new())?))
            })
        })
    }

    /// `√n * √n = n`
    fn square(&mut self, root: &Expr) -> usize {
        let n = root.arguments()[0].clone();
        let sign = self.draft.push(relate(Word::Le, &zero(), &n), Reason::Algebra(Vec::new()));
        let claim = relate(Word::Eq, &relate(Word::Mul, root, root), &n);
        self.draft.theorem("Arith.sqrt_square", vec![n], vec![sign], claim)
    }
}

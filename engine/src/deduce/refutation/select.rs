//! Chooses the facts that a refutation starts from. This is where the figure guides it.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use super::branch::Branch;
use super::{Refuter, Until};
use crate::algebra::{Atom, Poly, Trail, fewest_spanning, spanning};
use crate::deduce::budget::Task;
use crate::deduce::facts::{FactId, relate};
use crate::deduce::layer::Ready;
use crate::deduce::signs::Bounds;
use crate::deduce::state::Inequality;
use crate::language::{Expr, Word};
use crate::rules::pattern::Part;

/// The most equations that are taken for being near the claim, and the most that are looked at.
const MOST_EQUATIONS: usize = 8;
const MOST_CANDIDATES: usize = 120;
/// The most equations of [`Selection::Fewest`], and the entries of gradients that it may go through.
const FEWEST: (usize, u64) = (6, 1_500_000);
/// The most measures whose bounds are taken because they are sums of the unknowns at hand.
const MOST_DEPENDENT: usize = 12;
/// The most facts with `∨`, each of which may double the work.
const MOST_ALTERNATIVES: usize = 4;
/// How many of the latest facts a contradiction is looked for around.
const LATEST: usize = 3;

/// How the equations are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// For a claim that is an equation, those whose derivatives in the figure give its own. If there
    /// are none, it is not tried. For any other claim this is the same as `Near`.
    Tangent,
    /// As few of those as will do, among the facts as they were stated or derived. Only an equation is tried.
    Fewest,
    /// Those that share unknowns with the claim, or with each other in a chain that leads to it.
    Near,
    /// So many of those, the ones that bring in least first, and only the inequalities in their unknowns.
    /// The formulas for lengths in coordinates would crowd out the few facts that a bound needs.
    Nearest(usize),
}

/// A polynomial in the unknowns that the linear equations leave, which is 0 by the trail.
struct Equation {
    poly: Poly,
    trail: Trail,
    unknowns: Vec<Atom>,
    /// How many equations are later than it.
    age: usize,
}

type Atoms = BTreeSet<Atom>;

/// The equations and inequalities within a claim.
fn relations(claim: &Expr) -> Vec<&Expr> {
    match claim.word() {
        Some(Word::Eq | Word::Lt | Word::Le) => vec![claim],
        Some(Word::Not | Word::And | Word::Or) => {
            claim.arguments().iter().flat_map(relations).collect()
        }
        _ => Vec::new(),
    }
}

/// So many equations, each of which has an unknown of those before it and as few others as any.
/// Those that bring in the square of a length come last, since they most often only give its formula.
fn narrowest(
    mut left: Vec<Equation>,
    atoms: &mut Atoms,
    count: usize,
    is_length: impl Fn(Atom) -> bool,
) -> Option<Vec<Equation>> {
    let next = |_| {
        let new = |e: &Equation| e.unknowns.iter().filter(|atom| !atoms.contains(atom)).count();
        let touching = left.iter().enumerate().filter(|(_, e)| new(e) < e.unknowns.len());
        let measures = |e: &Equation| {
            e.unknowns
                .iter()
                .any(|&x| is_length(x) && !atoms.contains(&x) && e.poly.degree_in(x) == 2)
        };
        let equation = left.remove(touching.min_by_key(|(_, e)| (measures(e), new(e), e.age))?.0);
        atoms.extend(&equation.unknowns);
        Some(equation)
    };
    (0..count).map(next).collect()
}

impl Refuter<'_> {
    /// The facts for a claim, unless there is no hope of it.
    pub(super) fn select(
        &mut self,
        claim: &Expr,
        ready: &[Ready],
        selection: Selection,
    ) -> Option<Until<Branch>> {
        let state = &self.search.state;
        self.search
            .budget
            .charge(Task::SelectFacts { count: state.stated.len() + state.table.rows() });
        (!self.search.spent()).then_some(())?;
        let stated = self.search.state.stated.clone();
        let is_alternative = |fact: &Expr| fact.word() == Some(Word::Or);
        let is_logical = matches!(claim.word(), Some(Word::Or | Word::Not | Word::SamePoint));
        if relations(claim).is_empty()
            && !is_logical
            && !stated.iter().any(|(f, _)| is_alternative(f))
        {
            return None;
        }
        let mut atoms = self.unknowns_of(claim);
        if *claim == Expr::absurdity() {
            stated
                .iter()
                .rev()
                .take(LATEST)
                .for_each(|(fact, _)| atoms.extend(self.unknowns_of(fact)));
        }
        let mut alternatives = Vec::new();
        for (fact, id) in stated.iter().rev() {
            let is_apart =
                self.search.has_coordinates() && fact.denial().word() == Some(Word::SamePoint);
            if is_alternative(fact) || is_apart {
                alternatives.push((fact.clone(), *id, self.unknowns_of(fact)));
            }
        }
        for (number, exists) in self.search.doubtful_numbers() {
            let own = self.unknowns_of(&relate(
                Word::Eq,
                &number,
                &number.arguments()[number.arguments().len() - 1],
            ));
            if !own.is_disjoint(&atoms) {
                let fact = self.search.either_meaning(&number, &exists);
                let claim = self.search.claim(fact);
                let own = self.unknowns_of(&claim);
                alternatives.push((claim, fact, own));
            }
        }
        // A fact with `∨` may tie the claim to unknowns that no equation does.
        let tied =
            alternatives.iter().filter(|(f, _, own)| is_alternative(f) && !own.is_disjoint(&atoms));
        let tied = Vec::from_iter(tied.flat_map(|(.., own)| own).copied());
        let has_cases = !tied.is_empty() || self.search.is_blind();
        atoms.extend(tied);

        let mut candidates = self.candidates(&atoms, ready);
        if selection == Selection::Fewest {
            // A line most often works on those just before it.
            candidates.sort_by_key(|equation| equation.age);
        }
        if let Selection::Nearest(count) = selection {
            let is_length = |atom| self.search.terms.word(atom) == Some(Word::Dist);
            let equations = narrowest(candidates, &mut atoms, count, is_length)?;
            return Some(self.branch(&Vec::from_iter(&equations), atoms, Vec::new(), claim, true));
        }
        let gap = (claim.word() == Some(Word::Eq)).then(|| self.linear_gap(claim)).flatten();
        let chosen = match gap.filter(|_| selection != Selection::Near && !has_cases) {
            Some(gap) => self.tangent(&gap, &candidates, selection)?,
            None if selection == Selection::Fewest => return None,
            None => self.nearest(&candidates, &atoms),
        };
        atoms.extend(chosen.iter().flat_map(|&place| &candidates[place].unknowns));
        // An equation in these unknowns alone may be what tells two roots apart.
        let is_within =
            |equation: &Equation| equation.unknowns.iter().all(|atom| atoms.contains(atom));
        let within = (0..candidates.len())
            .filter(|place| !chosen.contains(place) && is_within(&candidates[*place]));
        let has_spare = ready.is_empty() && selection != Selection::Fewest;
        let spare = if has_spare { MOST_EQUATIONS.saturating_sub(chosen.len()) } else { 0 };
        let equations = chosen.iter().copied().chain(within.take(spare));
        let equations = Vec::from_iter(equations.map(|place| &candidates[place]));
        alternatives.retain(|(.., own)| own.is_empty() || !own.is_disjoint(&atoms));
        alternatives.truncate(MOST_ALTERNATIVES);
        let alternatives = alternatives.into_iter().rev().map(|(claim, fact, _)| (claim, fact));
        Some(self.branch(&equations, atoms, alternatives.collect(), claim, false))
    }

    /// The places of equations whose derivatives give those of a gap.
    fn tangent(
        &mut self,
        gap: &Poly,
        candidates: &[Equation],
        selection: Selection,
    ) -> Option<Vec<usize>> {
        let polys = Vec::from_iter(candidates.iter().map(|equation| &equation.poly));
        let value = &|atom| self.search.terms.value(atom);
        self.search.budget.charge(Task::Multiply { terms: polys.len().pow(2) as u64 });
        let any = spanning(gap, &polys, value)?;
        if selection == Selection::Tangent {
            return Some(any);
        }
        let (most, mut left) = FEWEST;
        let fewest = fewest_spanning(gap, &polys, value, most.min(any.len()), &mut left);
        self.search.budget.charge(Task::Pivoting { work: (FEWEST.1 - left) / 4 });
        fewest
    }

    /// Where it `is_narrow`, it has no inequality with an unknown beyond `atoms`.
    fn branch(
        &mut self,
        equations: &[&Equation],
        mut atoms: Atoms,
        alternatives: Vec<(Expr, FactId)>,
        claim: &Expr,
        is_narrow: bool,
    ) -> Until<Branch> {
        let mut branch = Branch::default();
        branch.is_narrow = is_narrow;
        let mut stated = Vec::new();
        for known in self.search.state.inequalities.clone() {
            let own = self.unknowns_in(&known.gap);
            let bears = !own.is_disjoint(&atoms) && (!is_narrow || own.is_subset(&atoms));
            stated.extend(bears.then_some((known, own)));
        }
        atoms.extend(stated.iter().flat_map(|(_, own)| own));
        let stated = stated.into_iter().map(|(known, _)| known);
        for Inequality { gap, sign, fact } in self.bounds(&atoms, claim).into_iter().chain(stated) {
            self.add_relation(&mut branch, sign.relation(), gap, fact.trail())?;
        }
        for (x, fact) in self.search.state.nonzero.clone() {
            let own = self.search.terms.read(&x).map(|poly| self.unknowns_in(&poly));
            if own.is_some_and(|own| own.is_empty() || !own.is_disjoint(&atoms)) {
                self.add_nonzero_expr(&mut branch, &x, fact)?;
            }
        }
        for Equation { poly, trail, .. } in equations {
            self.add_relation(&mut branch, Word::Eq, poly.clone(), trail.clone())?;
        }
        alternatives.iter().try_for_each(|(claim, fact)| self.assume(&mut branch, claim, *fact))?;
        branch.is_about_order = false;
        Continue(branch)
    }

    fn linear_gap(&mut self, relation: &Expr) -> Option<Poly> {
        let gap = self.search.terms.gap(relation)?;
        Some(self.search.state.table.substitute_linear(gap)?.0)
    }

    fn unknowns_in(&mut self, poly: &Poly) -> Atoms {
        self.search.budget.charge(Task::Substitute { size: poly.terms().len() });
        let reduced = self.search.state.table.substitute_linear(poly.clone());
        reduced.iter().flat_map(|(poly, _)| poly.unknowns()).collect()
    }

    /// The unknowns that the numbers in a claim come to. Those of two points are their coordinates.
    fn unknowns_of(&mut self, claim: &Expr) -> Atoms {
        let mut numbers =
            Vec::from_iter(relations(claim).into_iter().flat_map(Expr::arguments).cloned());
        if self.search.has_coordinates() {
            claim.walk(&mut |part| {
                for point in
                    part.arguments().iter().filter(|_| part.word() == Some(Word::SamePoint))
                {
                    let axes = [Word::Abscissa, Word::Ordinate];
                    numbers.extend(axes.map(|axis| Expr::apply(axis, [point.clone()])));
                }
            });
        }
        let polys =
            Vec::from_iter(numbers.iter().filter_map(|number| self.search.terms.read(number)));
        polys.iter().flat_map(|poly| self.unknowns_in(poly)).collect()
    }

    /// The equations that are not linear and are connected with some atoms, the nearest first. Those
    /// that are known come before those of `ready` instances.
    fn candidates(&mut self, atoms: &Atoms, ready: &[Ready]) -> Vec<Equation> {
        let search = &mut *self.search;
        let is_equation = |(instance, _): &&Ready| {
            let conclusion = &search.rules.get(instance.rule).conclusion;
            matches!(conclusion, Part::Relation(form) if form.relation == Word::Eq)
        };
        let theorems = Vec::from_iter(ready.iter().filter(is_equation).map(|(_, fact)| *fact));
        let gaps = |facts: &[FactId], search: &mut crate::deduce::Search| {
            let gap = |&fact: &FactId| Some((search.terms.gap(&search.claim(fact))?, fact.trail()));
            Vec::from_iter(facts.iter().rev().filter_map(gap))
        };
        // The table's own rows have what linear facts say of these, but are larger.
        let sources = [
            gaps(&search.state.non_linear.clone(), search),
            search.state.table.non_linear().collect(),
            gaps(&theorems, search).into_iter().rev().collect(),
        ];
        let mut equations: Vec<(usize, Equation)> = Vec::new();
        for (rank, (gap, mut trail)) in sources
            .into_iter()
            .enumerate()
            .flat_map(|(rank, gaps)| gaps.into_iter().map(move |gap| (rank, gap)))
        {
            search.budget.charge(Task::Substitute { size: 2 * gap.terms().len() });
            let Some((poly, taken)) = search.state.table.substitute_linear(gap) else { continue };
            trail.subtract(taken);
            let unknowns = poly.unknowns();
            let is_same = |(_, other): &(_, Equation)| {
                other.unknowns == unknowns && other.poly.over(&poly).is_some()
            };
            if !unknowns.is_empty() && !equations.iter().any(is_same) {
                equations.push((rank, Equation { poly, trail, unknowns, age: equations.len() }));
            }
        }
        let (mut reached, mut near) = (atoms.clone(), Vec::new());
        while near.len() < MOST_CANDIDATES {
            let touches =
                |(_, e): &mut (_, Equation)| e.unknowns.iter().any(|atom| reached.contains(atom));
            let mut ring = Vec::from_iter(equations.extract_if(.., touches));
            if ring.is_empty() {
                break;
            }
            let new =
                |e: &Equation| e.unknowns.iter().filter(|atom| !reached.contains(atom)).count();
            ring.sort_by_key(|(rank, equation)| (*rank, new(equation)));
            reached.extend(ring.iter().flat_map(|(_, equation)| &equation.unknowns));
            near.extend(ring);
        }
        near.truncate(MOST_CANDIDATES);
        near.sort_by_key(|(rank, _)| *rank);
        near.into_iter().map(|(_, equation)| equation).collect()
    }

    /// The places of the first few equations, passing over those that only give a value to a measure
    /// that nothing else speaks of.
    fn nearest(&mut self, candidates: &[Equation], atoms: &Atoms) -> Vec<usize> {
        let mut spoken_of = atoms.clone();
        for known in self.search.state.inequalities.clone() {
            spoken_of.extend(self.unknowns_in(&known.gap));
        }
        let mut places = Vec::from_iter(0..candidates.len());
        let only_defines = |place: usize, places: &[usize]| {
            let Equation { poly, unknowns, .. } = &candidates[place];
            unknowns.iter().any(|&atom| {
                let mut others = places.iter().filter(|&&other| other != place);
                !spoken_of.contains(&atom)
                    && poly.degree_in(atom) == 1
                    && others.all(|&other| !candidates[other].unknowns.contains(&atom))
            })
        };
        while let Some(idle) = places.iter().position(|&place| only_defines(place, &places)) {
            places.remove(idle);
        }
        places.truncate(MOST_EQUATIONS);
        places
    }

    /// The library's bounds on some unknowns, and on the measures that are sums of those. The sign
    /// of a coordinate is read from the figure, so it is taken only where the claim speaks of it.
    fn bounds(&mut self, atoms: &Atoms, claim: &Expr) -> Vec<Inequality> {
        let mut seen = Vec::new();
        let dependent = self.search.state.table.solutions().filter(|&(_, value)| {
            let unknowns = value.unknowns();
            let is_sum = value.degree() == 1 && !unknowns.is_empty();
            is_sum
                && unknowns.iter().all(|atom| atoms.contains(atom))
                && !seen.contains(&value)
                && {
                    seen.push(value);
                    true
                }
        });
        let dependent = Vec::from_iter(dependent.map(|(atom, _)| atom).take(MOST_DEPENDENT));
        let own =
            relations(claim).into_iter().filter_map(|relation| self.search.terms.gap(relation));
        let own = Vec::from_iter(own.flat_map(|gap| Vec::from_iter(gap.atoms())));
        let mut measures = Vec::from_iter(dependent.into_iter().chain(atoms.iter().copied()));
        measures.retain(|&atom| self.search.terms.word(atom) != Some(Word::Coordinate));
        measures.extend(own.into_iter().chain([crate::algebra::PI]));
        let mut bounds = Vec::new();
        for (place, &atom) in measures.iter().enumerate().rev() {
            if !measures[place + 1..].contains(&atom) {
                for kind in [Bounds::WithPremises, Bounds::WithoutPremises] {
                    bounds.extend(self.search.bounds_on(atom, kind));
                }
            }
        }
        bounds.reverse();
        bounds
    }
}

//! Chains of proportions, which substitution alone does not follow: from `a·d = b·c` and
//! `c·f = d·e` to `a·f = b·e`. The exponents form a linear system.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::Search;
use super::budget::Task;
use crate::algebra::{Atom, Monomial, Poly, Term, Trail};

/// Atoms that are known to be constant multiples of each other, each class with one of its atoms.
#[derive(Default)]
struct Classes {
    of_atom: BTreeMap<Atom, Option<Atom>>,
    values: Vec<(Poly, Atom)>,
}

impl Search {
    /// The trail of a difference of two products.
    pub(super) fn by_proportions(&mut self, goal: &Poly) -> Option<Trail> {
        let [goal_left, _] = goal.terms() else { return None };
        if self.state.proportions.is_empty() || self.state.proportions.len() > 60 {
            return None;
        }
        let mut classes = Classes::default();
        let target = self.exponents(goal, &mut classes)?;
        // Each proportion may be used either way round.
        let (mut vectors, mut equations) = (Vec::new(), Vec::new());
        for (gap, fact) in self.state.proportions.clone() {
            let Some(vector) =
                self.exponents(&gap, &mut classes).filter(|v| !v.is_zero() && !vectors.contains(v))
            else {
                continue;
            };
            let [a, b] = gap.terms() else { continue };
            vectors.extend([vector.clone(), -vector]);
            equations.extend([(a.clone(), -b.clone(), fact), (b.clone(), -a.clone(), fact)]);
        }
        let weights = self.solve_linear_program(&Vec::from_iter(&vectors), &target, None)?;

        // Multiply the equations `left = right` together. The trail is that of `left − right`.
        let (mut left, mut right) = (Poly::constant(1), Poly::constant(1));
        let mut trail = Trail::default();
        for (weight, (l, r, fact)) in weights.iter().zip(equations) {
            let times = weight
                .is_int()
                .then(|| u8::try_from(weight.numerator()).ok())?
                .filter(|n| *n <= 2)?;
            for _ in 0..times {
                trail = trail.times(&l.clone().into());
                trail.add(&right, &fact.trail());
                (left, right) = (&left * &l.clone().into(), &right * &r.clone().into());
            }
        }
        if left.degree() > 10 {
            return None;
        }

        // The product and the goal now differ by common factors alone.
        let excess = &self.classes_of(&left.terms()[0], &mut classes)?
            - &self.classes_of(goal_left, &mut classes)?;
        let factor = |sign: i8| -> Poly {
            let counts = excess.terms().iter().map(|term| {
                let count = usize::try_from((&term.coefficient * RBig::from(sign)).numerator())
                    .unwrap_or(0);
                std::iter::repeat_n(term.monomial.atoms[0], count)
            });
            Monomial::of(counts.flatten()).into()
        };
        let (for_goal, for_product) = (factor(1), factor(-1));
        let (wanted, mut whole) = self.state.table.substitute(goal * &for_goal)?;
        let (product, taken) = self.state.table.substitute(&(&left - &right) * &for_product)?;
        self.budget.charge(Task::Substitute { size: whole.len() + taken.len() });
        let scale = wanted.over(&product)?;
        let mut trail = trail.times(&for_product);
        trail.subtract(taken);
        whole.add(&scale, &trail);
        self.cancel(&for_goal, goal, &whole)
    }

    /// The exponent of each class in the first term of a binomial, less that in the second.
    fn exponents(&mut self, binomial: &Poly, classes: &mut Classes) -> Option<Poly> {
        let [a, b] = binomial.terms() else { return None };
        Some(&self.classes_of(a, classes)? - &self.classes_of(b, classes)?)
    }

    /// The sum of the classes of a term's atoms. Constants have none.
    fn classes_of(&mut self, term: &Term, classes: &mut Classes) -> Option<Poly> {
        let mut sum = Poly::default();
        for &atom in &term.monomial.atoms {
            if !classes.of_atom.contains_key(&atom) {
                let (value, _) = self.state.table.substitute(Poly::atom(atom))?;
                self.budget.charge(Task::ClassifyAtom { classes: classes.values.len() });
                let known = classes
                    .values
                    .iter()
                    .find(|(other, _)| value.over(other).is_some())
                    .map(|(_, class)| *class);
                let class = (value.degree() > 0).then(|| known.unwrap_or(atom));
                if class == Some(atom) {
                    classes.values.push((value, atom));
                }
                classes.of_atom.insert(atom, class);
            }
            if let Some(class) = classes.of_atom[&atom] {
                sum = &sum + &Poly::atom(class);
            }
        }
        Some(sum)
    }
}

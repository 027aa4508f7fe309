//! Equations, kept solved as far as substitution goes.
//!
//! An equation that is linear in some atom is solved for it, and the value is put into all the
//! others. An atom that no equation is solved for is *free*. An equation such as `x² + y² = 25`
//! stays *unsolved*, and rewrites only its greatest monomial.

use std::sync::Arc;

use dashu_ratio::RBig;

use super::{Atom, Monomial, PI, Poly, Source, Term, Trail, Trails};

/// The equation `lead = value`. The polynomial of its source is `lead − value`.
#[derive(Debug)]
struct Row {
    lead: Monomial,
    value: Poly,
    source: Source,
    /// The value where each free atom has its [`scattered`] number.
    probe: f64,
}

impl Row {
    fn new(lead: Monomial, value: Poly, source: Source) -> Arc<Row> {
        let probe = value.value(&scattered).0;
        Arc::new(Row { lead, value, source, probe })
    }

    fn equation(&self) -> (Poly, Trail) {
        (&Poly::from(self.lead.clone()) - &self.value, Trail::of(self.source))
    }
}

/// A number in `[1, 2)` that has no small relation with those of other atoms.
fn scattered(atom: Atom) -> f64 {
    let mut x = (u64::from(atom) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    1.0 + ((x ^ x >> 32) >> 11) as f64 / (1u64 << 53) as f64
}

/// Each solved atom in terms of the free ones, and the equations that solve for none.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The place in `solved` of each atom's row.
    places: Vec<Option<u32>>,
    solved: Vec<Arc<Row>>,
    /// The equations that solve for no atom. The lead of each is its greatest monomial.
    unsolved: Vec<Arc<Row>>,
}

impl Table {
    fn row(&self, atom: Atom) -> Option<&Row> {
        self.places.get(atom as usize).copied().flatten().map(|place| &*self.solved[place as usize])
    }

    /// The atom's value at one arbitrary solution of the solved equations. A polynomial that is
    /// not 0 there does not follow from them, and one that is 0 almost surely does.
    pub fn probe(&self, atom: Atom) -> f64 {
        self.row(atom).map_or_else(|| scattered(atom), |row| row.probe)
    }

    /// Whether the atom's value is not linear, so that an unsolved equation could simplify it.
    pub fn has_nonlinear_value(&self, atom: Atom) -> bool {
        !self.unsolved.is_empty() && self.row(atom).is_some_and(|row| row.value.degree() > 1)
    }

    /// Whether the atom occurs in an unsolved equation.
    pub fn is_in_unsolved(&self, atom: Atom) -> bool {
        self.unsolved
            .iter()
            .any(|row| row.lead.atoms.contains(&atom) || row.value.atoms().any(|a| a == atom))
    }

    /// The equations that solve for no atom, each as a polynomial that is 0.
    pub fn unsolved(&self) -> impl Iterator<Item = Poly> {
        self.unsolved.iter().map(|row| &Poly::from(row.lead.clone()) - &row.value)
    }

    pub fn has_unsolved(&self) -> bool {
        !self.unsolved.is_empty()
    }

    /// How many atoms it has solved for.
    pub fn rows(&self) -> usize {
        self.solved.len()
    }

    pub fn solution(&self, atom: Atom) -> Option<&Poly> {
        self.row(atom).map(|row| &row.value)
    }

    /// Each solved atom, with its value.
    pub fn solutions(&self) -> impl Iterator<Item = (Atom, &Poly)> {
        self.solved.iter().map(|row| (row.lead.atoms[0], &row.value))
    }

    /// What is left of a polynomial once the equations are put into it, and the trail of what was
    /// taken away. The polynomial is their sum. There is none if it grows too large.
    pub fn reduce(&self, poly: Poly) -> Option<(Poly, Trail)> {
        self.rewrite(poly, &self.unsolved, usize::MAX)
    }

    /// [`reduce`](Self::reduce) by the solved atoms alone.
    pub fn substitute(&self, poly: Poly) -> Option<(Poly, Trail)> {
        self.rewrite(poly, &[], usize::MAX)
    }

    /// [`reduce`](Self::reduce) by the linear equations alone.
    pub fn substitute_linear(&self, poly: Poly) -> Option<(Poly, Trail)> {
        self.rewrite(poly, &[], 1)
    }

    /// The equations that [`substitute_linear`](Self::substitute_linear) leaves out, each as a
    /// polynomial that is 0 and its trail.
    pub fn non_linear(&self) -> impl Iterator<Item = (Poly, Trail)> {
        let solved = self.solved.iter().filter(|row| row.value.degree() > 1);
        self.unsolved.iter().chain(solved).map(|row| row.equation())
    }

    /// Puts in the values of at most this degree, and then the `unsolved` rows.
    fn rewrite(
        &self,
        mut poly: Poly,
        unsolved: &[Arc<Row>],
        degree: usize,
    ) -> Option<(Poly, Trail)> {
        let step = |term: &Term| {
            let mut rows = term.monomial.atoms.iter().filter_map(|&atom| self.row(atom));
            let solved = rows.find(|row| row.value.degree() <= degree);
            let unsolved = if term.monomial.atoms.len() > 1 { unsolved } else { &[] };
            let mut rows = solved.into_iter().chain(unsolved.iter().map(|row| &**row));
            rows.find_map(|row| {
                Some((term.without(&row.lead.atoms)?, row.source, row.value.terms()))
            })
        };
        let mut trail = Trail::default();
        for _ in 0..40 {
            let mut terms = Vec::with_capacity(poly.terms().len() * 2);
            let mut changed = false;
            for term in poly.into_terms() {
                let Some((multiplier, source, value)) = step(&term) else {
                    terms.push(term);
                    continue;
                };
                // Rows hold only free atoms, so a lone atom is done with.
                changed |= !multiplier.monomial.atoms.is_empty() || !unsolved.is_empty();
                terms.extend(value.iter().map(|part| &multiplier * part));
                trail.push(multiplier, source);
            }
            poly = terms.into_iter().collect();
            if poly.is_unwieldy() {
                break;
            }
            if !changed {
                return Some((poly, trail));
            }
        }
        None
    }

    /// Adds `poly = 0`, where the polynomial is reduced already and is the sum of the trail. It is
    /// not solved for any atom in `kept`. Returns the equations that it displaces, which are to be
    /// reduced and added again.
    pub fn insert(
        &mut self,
        poly: &Poly,
        trail: &Trail,
        trails: &mut Trails,
        kept: &[Atom],
    ) -> Vec<(Poly, Trail)> {
        let lead = match Self::pivot(poly, kept) {
            Some(atom) => Monomial::of([atom]),
            None if poly.degree() > 1 => {
                Monomial::of(poly.terms()[0].monomial.atoms.iter().copied())
            }
            None => return Vec::new(),
        };
        let Some(scale) = poly.coefficient(&lead.atoms).inverse() else { return Vec::new() };
        let others = poly.terms().iter().filter(|term| term.monomial.atoms != lead.atoms);
        let value =
            others.flat_map(|term| scale.terms().iter().map(move |s| -(s * term))).collect();
        let row = Row::new(lead, value, trails.keep(trail.times(&scale)));

        let whole = |old: &Row| Term { coefficient: RBig::ONE, monomial: old.lead.clone() };
        let divisible = |term: &Term| term.without(&row.lead.atoms).is_some();
        let touched =
            |old: &mut Arc<Row>| divisible(&whole(old)) || old.value.terms().iter().any(divisible);
        let displaced = self.unsolved.extract_if(.., touched).map(|old| old.equation()).collect();
        match row.lead.atoms[..] {
            [atom] => self.solve(atom, row, trails),
            _ => self.unsolved.push(row),
        }
        displaced
    }

    /// The latest atom that occurs only by itself, in an equation of low degree.
    fn pivot(poly: &Poly, kept: &[Atom]) -> Option<Atom> {
        let (lone, products): (Vec<&Term>, Vec<&Term>) =
            poly.terms().iter().partition(|term| term.monomial.atoms.len() < 2);
        let mut atoms = lone.iter().filter_map(|term| term.monomial.atoms.first().copied());
        let free = |atom: &Atom| {
            *atom != PI
                && !kept.contains(atom)
                && !products.iter().any(|term| term.monomial.atoms.contains(atom))
        };
        atoms.find(free).filter(|_| poly.degree() <= 3)
    }

    fn solve(&mut self, atom: Atom, row: Arc<Row>, trails: &mut Trails) {
        if self.places.len() <= atom as usize {
            self.places.resize(atom as usize + 1, None);
        }
        self.places[atom as usize] = Some(self.solved.len() as u32);
        self.solved.push(row);
        for place in 0..self.solved.len() {
            let old = &self.solved[place];
            if !old.value.atoms().any(|a| a == atom) {
                continue;
            }
            // Where the value grows too large, the atom becomes free again and the equation is
            // forgotten.
            let Some((value, mut trail)) = self.substitute(old.value.clone()) else {
                self.places[old.lead.atoms[0] as usize] = None;
                continue;
            };
            trail.push(Term::constant(RBig::ONE), old.source);
            self.solved[place] = Row::new(old.lead.clone(), value, trails.keep(trail));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_consequence_is_the_sum_of_its_trail() {
        let [x, y, z] = [1, 2, 3].map(Poly::atom);
        let facts = [
            &(&z * &z) - &(&(&x * &x) + &(&y * &y)),
            &(&x + &y) - &Poly::constant(7),
            &y - &Poly::constant(4),
        ];
        let (mut table, mut trails) = (Table::default(), Trails::default());
        let mut queue: Vec<_> =
            (0..3).rev().map(|i| (facts[i].clone(), Trail::of(Source::Fact(i as u32)))).collect();
        while let Some((poly, mut trail)) = queue.pop() {
            let (rest, taken) = table.reduce(poly).unwrap();
            trail.subtract(taken);
            queue.extend(table.insert(&rest, &trail, &mut trails, &[]));
        }
        let claim = &(&z * &z) - &Poly::constant(25);
        let (rest, trail) = table.reduce(claim.clone()).unwrap();
        assert!(rest.is_zero());
        let parts = trails.flatten(&trail, |_| true).unwrap();
        let sum = parts.iter().fold(Poly::default(), |sum, (multiplier, source)| {
            let Source::Fact(fact) = source else { panic!("every kept trail is opened") };
            &sum + &(multiplier * &facts[*fact as usize])
        });
        assert_eq!(sum, claim);
        assert_eq!(table.probe(1), 3.0);
    }
}

//! Finds the steps that each block of a proof takes from outside it.
//!
//! A term that is put under a binder has to be copied, and so has all that it rests on. The worker
//! therefore passes these steps to the block as arguments. Otherwise a proof with many small
//! suppositions would grow with the square of its length.

use rustc_hash::{FxHashMap, FxHashSet};

use super::term::{Id, Subterm, Terms};

/// For each [`Subterm::Discharge`], the steps that it uses and that do not rest on its supposition.
pub type Outside = FxHashMap<Id, Vec<Id>>;

/// `order` has each term after its parts.
pub fn outside(terms: &Terms, order: &[Id]) -> Outside {
    if !order.iter().any(|&id| matches!(terms.subterm(id), Subterm::Discharge(..))) {
        return Outside::default();
    }
    // The suppositions that each term rests on, which are few.
    let mut open: Vec<Vec<Id>> = vec![Vec::new(); terms.count()];
    let (mut outside, mut parts) = (Outside::default(), Vec::new());
    for &id in order {
        terms.subterm(id).parts(&mut parts);
        let mut own =
            Vec::from_iter(parts.drain(..).flat_map(|part| open[part.index()].iter().copied()));
        own.sort_unstable_by_key(|supposed| supposed.index());
        own.dedup();
        match *terms.subterm(id) {
            Subterm::Supposed(_) => own.push(id),
            Subterm::Discharge(_, supposed, proof) => {
                own.retain(|other| *other != supposed);
                let is_inside = |step: Id| open[step.index()].contains(&supposed);
                let steps = steps_around(terms, proof, &outside, is_inside);
                outside.insert(id, steps);
            }
            _ => {}
        }
        open[id.index()] = own;
    }
    outside
}

/// The first steps that are not inside a block, on the way from its last.
fn steps_around(
    terms: &Terms,
    last: Id,
    outside: &Outside,
    is_inside: impl Fn(Id) -> bool,
) -> Vec<Id> {
    let (mut seen, mut pending, mut steps) = (FxHashSet::default(), vec![last], Vec::new());
    while let Some(id) = pending.pop() {
        match terms.subterm(id) {
            _ if !seen.insert(id) => {}
            Subterm::Claim(..) if !is_inside(id) => steps.push(id),
            Subterm::Discharge(..) => pending.extend(&outside[&id]),
            // What is under the binder of the moving point cannot leave it.
            Subterm::Generalize(..) | Subterm::Property(_) => {}
            subterm => subterm.parts(&mut pending),
        }
    }
    steps
}

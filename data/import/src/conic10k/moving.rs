//! Rewrites the problems in which a point moves without a name, or a curve has two.

use super::points::at;
use super::polynomial::moves;
use super::reader::Facts;
use crate::term::Term;

/// A name that the set never uses.
const MOVING: &str = "X_0";

fn is_equation_of_a_curve(claim: &Term) -> bool {
    claim.calls("Expression")
}

fn renamed(term: &Term, old: &Term, new: &Term) -> Term {
    match term {
        Term::Call(name, parts) => {
            Term::call(name, Vec::from_iter(parts.iter().map(|part| renamed(part, old, new))))
        }
        _ => if term == old { new } else { term }.clone(),
    }
}

impl Facts {
    /// Reads a bare `x` and `y` as the coordinates of a point. Where no fact speaks of them, the point
    /// is on the only curve.
    pub(super) fn name_coordinates(&mut self, queries: &mut [Term]) {
        if !queries.iter().any(moves) {
            return;
        }
        let point = Term::Name(MOVING.to_owned());
        let curves = self.equations().filter(|[left, _]| left.head() == "Expression");
        let curves = Vec::from_iter(curves.flat_map(|[left, _]| left.parts().1).cloned());
        let is_bare = |claim: &Term| moves(claim) && !is_equation_of_a_curve(claim);
        match &curves[..] {
            _ if self.terms().any(is_bare) => {}
            [curve] => {
                let claim = Term::call("PointOnCurve", [point, curve.clone()]);
                self.claims.push((format!("PointOnCurve((x, y), {})", curve.head()), claim));
            }
            _ => return,
        }
        self.declared.push((MOVING.to_owned(), "Point".to_owned()));
        let bare = self.claims.iter_mut().map(|(_, claim)| claim).filter(|claim| is_bare(claim));
        bare.chain(queries).for_each(|term| *term = at(term, MOVING));
    }

    /// Where a conic is said to be a curve that has an equation, gives the conic that equation.
    pub(super) fn merge_curves(&mut self) {
        let is_curve = |name: &Term| self.concept(name.head()) == Some("Curve");
        let is_conic = |name: &Term| {
            matches!(
                self.concept(name.head()),
                Some("Ellipse" | "Hyperbola" | "Parabola" | "Circle")
            )
        };
        let same = self.equations().find(|[curve, conic]| is_curve(curve) && is_conic(conic));
        let Some([curve, conic]) = same.map(|sides| sides.map(Term::clone)) else { return };
        self.declared.retain(|(name, _)| name != curve.head());
        self.claims.iter_mut().for_each(|(_, claim)| *claim = renamed(claim, &curve, &conic));
        self.claims.retain(|(_, claim)| *claim != Term::call("Eq", [conic.clone(), conic.clone()]));
    }

    /// Reads the equation of a curve that is known only by one point on it as that point's locus.
    pub(super) fn trace_curve(&mut self, queries: &mut [Term]) {
        let [query] = queries else { return };
        let ("Expression", [curve]) = query.parts() else { return };
        let mut claims = self.terms().enumerate().filter(|(_, claim)| claim.contains(curve));
        let (Some("Curve"), Some((place, claim)), None) =
            (self.concept(curve.head()), claims.next(), claims.next())
        else {
            return;
        };
        let point = match claim.parts() {
            ("PointOnCurve", [point, _]) => Some(point),
            ("Eq", sides) => {
                sides.iter().find(|side| side.head() == "Locus").and_then(|s| s.parts().1.first())
            }
            _ => None,
        };
        if let Some(locus) = point.map(|point| Term::call("LocusEquation", [point.clone()])) {
            drop(claims);
            self.claims.remove(place);
            *query = locus;
        }
    }
}

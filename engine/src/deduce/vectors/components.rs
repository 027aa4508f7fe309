//! Works out sums and multiples of vectors in the plane, where the solution has coordinates.

use crate::deduce::Search;
use crate::deduce::facts::{FactId, relate};
use crate::language::{Expr, Sort, Word};

/// A vector and its two components, with the fact that says so.
struct Resolved {
    parts: [Expr; 3],
    fact: FactId,
}

/// Whether something has a sum or a multiple of vectors in it. The rules cover the other vectors.
pub fn is_compound(expr: &Expr) -> bool {
    expr.has(|word| {
        matches!(word, Word::VectorAdd | Word::VectorSub | Word::VectorNeg | Word::Scale)
    })
}

/// The claim that two vectors have the same components.
fn agree(u: &Resolved, v: &Resolved) -> Expr {
    Expr::apply(Word::And, [1, 2].map(|axis| relate(Word::Eq, &u.parts[axis], &v.parts[axis])))
}

impl Search {
    /// Cites a theorem about two vectors and their components.
    fn about_both(
        &mut self,
        name: &'static str,
        [u, v]: [&Resolved; 2],
        more: Option<FactId>,
        claim: Expr,
    ) -> FactId {
        let arguments = Vec::from_iter(u.parts.iter().chain(&v.parts));
        self.lemma(
            name,
            &arguments,
            &Vec::from_iter([u.fact, v.fact].into_iter().chain(more)),
            claim,
        )
    }

    fn resolve(&mut self, vector: &Expr) -> Option<Resolved> {
        let (word, operands) = (vector.word()?, vector.arguments());
        let inner = operands
            .iter()
            .filter(|operand| operand.word().is_some_and(|word| word.sort() == Sort::Vector));
        let inner = inner.map(|operand| self.resolve(operand)).collect::<Option<Vec<_>>>()?;
        let each = |component: &dyn Fn(usize) -> Expr| [1, 2].map(component);
        let of = |axis: usize, point: &Expr| {
            Expr::apply([Word::Abscissa, Word::Ordinate][axis - 1], [point.clone()])
        };
        let (name, [x, y]) = match (word, operands, &inner[..]) {
            (Word::VectorOf, _, _) => ("Components.pair", each(&|axis| operands[axis - 1].clone())),
            (Word::Arrow, [a, b], _) => {
                ("Components.arrow", each(&|axis| relate(Word::Sub, &of(axis, b), &of(axis, a))))
            }
            (Word::VectorNeg, _, [u]) => {
                ("Components.neg", each(&|axis| Expr::apply(Word::Neg, [u.parts[axis].clone()])))
            }
            (Word::Scale, [k, _], [u]) => {
                ("Components.scale", each(&|axis| relate(Word::Mul, k, &u.parts[axis])))
            }
            (Word::VectorAdd, _, [u, v]) => {
                ("Components.add", each(&|axis| relate(Word::Add, &u.parts[axis], &v.parts[axis])))
            }
            (Word::VectorSub, _, [u, v]) => {
                ("Components.sub", each(&|axis| relate(Word::Sub, &u.parts[axis], &v.parts[axis])))
            }
            _ => return None,
        };
        let plain = &operands[..operands.len() - inner.len()];
        let arguments = Vec::from_iter(plain.iter().chain(inner.iter().flat_map(|u| &u.parts)));
        let claim = relate(Word::SameVector, vector, &relate(Word::VectorOf, &x, &y));
        let fact =
            self.lemma(name, &arguments, &Vec::from_iter(inner.iter().map(|u| u.fact)), claim);
        Some(Resolved { parts: [vector.clone(), x, y], fact })
    }

    /// Says in components what each stated equation of vectors means, and each dot product and length.
    /// With no coordinates, it compares the coefficients of each such equation once.
    pub(in crate::deduce) fn resolve_vectors(&mut self) {
        if !self.has_coordinates() {
            while let Some((expr, stated)) =
                self.state.open_vectors.get(self.state.compared).cloned()
            {
                self.state.compared += 1;
                stated.and_then(|_| self.compare_coefficients(&expr));
            }
            return;
        }
        for (expr, stated) in std::mem::take(&mut self.state.open_vectors) {
            let vectors = expr.arguments().iter().map(|vector| self.resolve(vector));
            let Some(vectors) = vectors.collect::<Option<Vec<_>>>() else { continue };
            let square = |x: &Expr| relate(Word::Pow, x, &Expr::numeral(2u8));
            let fact = match (&vectors[..], stated) {
                ([u, v], Some(_)) => {
                    self.about_both("Components.of_equal", [u, v], stated, agree(u, v))
                }
                ([u, v], None) => {
                    let products =
                        [1, 2].map(|axis| relate(Word::Mul, &u.parts[axis], &v.parts[axis]));
                    let claim = relate(Word::Eq, &expr, &Expr::apply(Word::Add, products));
                    self.about_both("Components.dot", [u, v], None, claim)
                }
                ([Resolved { parts: [u, x, y], fact }], _) => {
                    let claim = relate(
                        Word::Eq,
                        &square(&expr),
                        &relate(Word::Add, &square(x), &square(y)),
                    );
                    self.lemma("Components.norm", &[u, x, y], &[*fact], claim)
                }
                _ => continue,
            };
            self.assert(&self.claim(fact), fact);
        }
    }

    /// Proves an equation of vectors from those of their components.
    pub(in crate::deduce) fn by_components(&mut self, claim: &Expr) -> Option<FactId> {
        let (true, Some(Word::SameVector), [u, v]) =
            (self.has_coordinates(), claim.word(), claim.arguments())
        else {
            return None;
        };
        let (u, v) = (self.resolve(u)?, self.resolve(v)?);
        let agreed = self.prove(&agree(&u, &v))?;
        Some(self.about_both("Components.equal", [&u, &v], Some(agreed), claim.clone()))
    }
}

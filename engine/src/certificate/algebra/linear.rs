//! Forms for the linear checker, `lean/Geoint/Certificate/Linear.lean`.
//!
//! All the linear steps of a certificate share one basis, so the kernel meets each atom once. An
//! equation with a lone atom on one side defines that atom within its step: this costs the kernel a
//! third of what it costs to add the equation up, and keeps the atom out of the basis.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::{FxHashMap, FxHashSet};

use super::form::{Atoms, Checker, Form, MEMORY_LIMIT, UNIT_SIZE, base_above};
use super::shape::{Ratio, Shape};
use super::sum::Layout;
use super::{Comparison, Relation, Summand};
use crate::certificate::Fault;
use crate::certificate::term::{Arguments, Id, Subterm, Terms, arguments};
use crate::language::{Expr, Word};

/// The most definitions in a step, which bounds how deeply they nest.
const DEFINITION_LIMIT: usize = 32;

pub struct Linear {
    /// Blank until [`Linear::finish`].
    layout: Layout,
    atoms: Atoms,
    members: FxHashMap<Expr, Form>,
    /// The largest sum of any step.
    size: UBig,
    definitions: FxHashMap<Expr, Definition>,
    forms: FxHashMap<Expr, Form>,
}

#[derive(Clone)]
struct Definition {
    value: Expr,
    equation: Id,
    /// Whether the atom is the left side of the equation.
    on_left: bool,
}

impl Linear {
    pub fn new(terms: &mut Terms) -> Self {
        let atoms = Atoms::new(terms);
        let [base, length, proof] = [(); 3].map(|()| terms.blank());
        Self {
            layout: Layout { base, length, basis: atoms.list, proof },
            atoms,
            members: FxHashMap::default(),
            size: UBig::ZERO,
            definitions: FxHashMap::default(),
            forms: FxHashMap::default(),
        }
    }

    /// Proves one step. `holds` says whether its arithmetic is right. If it is not, no premise is
    /// taken as a definition, so that the kernel finds the fault even in a multiplier that a
    /// definition would not use.
    pub fn prove(
        &mut self,
        terms: &mut Terms,
        claim: &Relation,
        mut summands: Vec<Summand>,
        holds: bool,
    ) -> Result<Id, Fault> {
        self.definitions.clear();
        self.forms.clear();
        summands.retain(|summand| !(holds && self.define(summand)));
        let layout = self.layout;
        let (proof, size) = layout.prove(terms, claim, &summands, |terms, relation| {
            self.pair(terms, &relation.left, &relation.right)
        })?;
        self.size = size.max(self.size.clone());
        Ok(proof)
    }

    /// Chooses the base, now that every step is known.
    pub fn finish(self, terms: &mut Terms) -> Result<(), Fault> {
        let base = base_above(&self.size);
        let bytes = base.bit_len().saturating_mul(self.atoms.length) / 8;
        if bytes.saturating_mul(terms.count()) > MEMORY_LIMIT {
            return Err(Fault::TooLarge);
        }
        terms.fill(self.layout.base, Subterm::Parameter(base));
        terms.fill(self.layout.length, Subterm::Nat(self.atoms.length.into()));
        let proof = self.atoms.layout(terms, self.layout.base, self.layout.length);
        terms.fill(self.layout.proof, terms.subterm(proof).clone());
        Ok(())
    }

    /// Takes a premise as a definition, if it can be one.
    fn define(&mut self, summand: &Summand) -> bool {
        let Relation { comparison, left, right } = &summand.relation;
        if *comparison != Comparison::Eq || self.definitions.len() == DEFINITION_LIMIT {
            return false;
        }
        for (atom, value, on_left) in [(left, right, true), (right, left, false)] {
            if matches!(Shape::linear(atom), Shape::Atom)
                && atom.word() != Some(Word::Pi)
                && !self.definitions.contains_key(atom)
                && !self.mentions(value, atom, &mut FxHashSet::default())
            {
                let definition =
                    Definition { value: value.clone(), equation: summand.proof, on_left };
                self.definitions.insert(atom.clone(), definition);
                return true;
            }
        }
        false
    }

    /// Whether `atom` occurs in `expr` or in the definitions that it uses.
    fn mentions<'a>(&'a self, expr: &'a Expr, atom: &Expr, seen: &mut FxHashSet<&'a Expr>) -> bool {
        let parts = match (Shape::linear(expr), self.definitions.get(expr)) {
            (Shape::Atom, None) => return expr == atom,
            (Shape::Atom, Some(definition)) => std::slice::from_ref(&definition.value),
            _ => expr.arguments(),
        };
        seen.insert(expr) && parts.iter().any(|part| self.mentions(part, atom, seen))
    }

    fn cite(&self, terms: &mut Terms, name: &'static str, of: &Form, arguments: Arguments) -> Id {
        self.layout.cite(terms, name, &of.scale, arguments)
    }

    fn member(&mut self, terms: &mut Terms, atom: &Expr) -> Form {
        let Layout { base, length, basis, .. } = self.layout;
        let form = self.members.entry(atom.clone()).or_insert_with(|| {
            let member = self.atoms.push(terms, atom);
            let from = member.from;
            let arguments =
                arguments![base length {basis, member.place, member.atom, member.rest} from];
            Form {
                proof: terms.cite("Linear.atom", &[], arguments),
                scale: UBig::ONE,
                real: member.atom,
                data: terms.call("Linear.unit", &[base, length, member.place]),
                size: UNIT_SIZE.into(),
            }
        });
        form.clone()
    }

    fn one_degree(&mut self, terms: &mut Terms) -> Form {
        self.member(terms, &Expr::apply(Word::Degrees, [Expr::numeral(1u8)]))
    }

    fn atom(&mut self, terms: &mut Terms, atom: &Expr, real: Id) -> Result<Form, Fault> {
        let Some(Definition { value, equation, on_left }) = self.definitions.get(atom).cloned()
        else {
            return Ok(self.member(terms, atom));
        };
        let x @ Form { proof: hx, .. } = self.form(terms, &value)?;
        let (name, left, right) =
            if on_left { ("Linear.left", real, x.real) } else { ("Linear.right", x.real, real) };
        let proof = self.cite(terms, name, &x, arguments![{left, right} equation {x.data} hx]);
        Ok(Form { proof, real, ..x })
    }

    /// The form of `real`, which is the ratio `k` times `x` in one order or the other, or else `k`
    /// degrees where `x` is one degree.
    fn multiple(&self, terms: &mut Terms, name: &'static str, real: Id, k: &Expr, x: Form) -> Form {
        let Ratio { numerator, denominator } = Ratio::of(k).expect("the shape is linear");
        let (k, a, hx) = (terms.expr(k), terms.nat(numerator.clone()), x.proof);
        let b = terms.nat(denominator.cloned().unwrap_or(UBig::ONE));
        let evident = terms.add(Subterm::Evident);
        let hk = match denominator {
            None => terms.cite("Linear.whole", &[], arguments![a]),
            Some(_) => terms.cite("Linear.fraction", &[], arguments![a b evident]),
        };
        let arguments = match name {
            "Linear.angle" => arguments![{x.data} hx {k, a, b} hk],
            _ => arguments![{k, a, b} hk {x.real, x.data} hx],
        };
        let proof = self.cite(terms, name, &x, arguments);
        let scale = &x.scale * denominator.unwrap_or(&UBig::ONE);
        Form { proof, real, scale, ..times(terms, numerator, x) }
    }
}

/// `form`, with its packed number multiplied.
fn times(terms: &mut Terms, factor: &UBig, form: Form) -> Form {
    let literal = terms.nat(factor.clone());
    Form { data: terms.call("Nat.mul", &[literal, form.data]), size: form.size * factor, ..form }
}

impl Checker for Linear {
    fn forms(&mut self) -> &mut FxHashMap<Expr, Form> {
        &mut self.forms
    }

    fn new_form(&mut self, terms: &mut Terms, expr: &Expr) -> Result<Form, Fault> {
        let real = terms.expr(expr);
        let Layout { base, length, .. } = self.layout;
        Ok(match Shape::linear(expr) {
            Shape::Numeral(value) if value.is_one() => self.member(terms, expr),
            Shape::Numeral(value) => {
                let one @ Form { proof: h, .. } = self.member(terms, &Expr::numeral(1u8));
                let a = terms.nat(value.clone());
                let proof = self.cite(terms, "Linear.numeral", &one, arguments![{one.data} h a]);
                Form { proof, real, ..times(terms, value, one) }
            }
            Shape::Atom if expr.word() == Some(Word::Pi) => {
                let one @ Form { proof: h, .. } = self.one_degree(terms);
                let proof = self.cite(terms, "Linear.halfTurn", &one, arguments![{one.data} h]);
                Form { proof, real, ..times(terms, &180u8.into(), one) }
            }
            Shape::Degrees(k) => {
                let one = self.one_degree(terms);
                self.multiple(terms, "Linear.angle", real, k, one)
            }
            Shape::Mul(x, y) => {
                let (name, k, x) = match Ratio::of(x) {
                    Some(_) => ("Linear.mul", x, y),
                    None => ("Linear.mul'", y, x),
                };
                let x = self.form(terms, x)?;
                self.multiple(terms, name, real, k, x)
            }
            shape @ (Shape::Add(x, y) | Shape::Sub(x, y)) => {
                let [x, y] = self.pair(terms, x, y)?;
                let (hx, hy) = (x.proof, y.proof);
                let (name, q, size) = match shape {
                    Shape::Add(..) => ("Linear.add", y.data, y.size),
                    _ => {
                        let q = terms.call("Linear.negate", &[base, length, y.data]);
                        ("Linear.sub", q, y.size + UNIT_SIZE)
                    }
                };
                let arguments = arguments![{x.real, x.data} hx {y.real, y.data} hy];
                let proof = self.cite(terms, name, &x, arguments);
                let data = terms.call("Nat.add", &[x.data, q]);
                Form { proof, real, data, size: x.size + size, ..x }
            }
            Shape::Neg(x) => {
                let x @ Form { proof: hx, .. } = self.form(terms, x)?;
                let proof = self.cite(terms, "Linear.neg", &x, arguments![{x.real, x.data} hx]);
                let data = terms.call("Linear.negate", &[base, length, x.data]);
                Form { proof, real, data, size: x.size + UNIT_SIZE, ..x }
            }
            Shape::Div(x, divisor) => {
                let x @ Form { proof: hx, .. } = self.form(terms, x)?;
                let (b, evident) = (terms.nat(divisor.clone()), terms.add(Subterm::Evident));
                let arguments = arguments![b evident {x.real, x.data} hx];
                let proof = self.cite(terms, "Linear.div", &x, arguments);
                Form { proof, real, scale: x.scale * divisor, ..x }
            }
            Shape::Atom | Shape::Pow(..) => self.atom(terms, expr, real)?,
        })
    }

    fn scale(&self, terms: &mut Terms, x: Form, factor: UBig) -> Form {
        let (b, evident, hx) = (terms.nat(factor.clone()), terms.add(Subterm::Evident), x.proof);
        let proof = self.cite(terms, "Linear.scale", &x, arguments![b evident {x.real, x.data} hx]);
        Form { proof, scale: &x.scale * &factor, ..times(terms, &factor, x) }
    }
}

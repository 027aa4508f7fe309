//! Forms for the polynomial checker, `lean/Geoint/Certificate/Polynomial.lean`.
//!
//! Steps of about one size make a *group*, which has one list of atoms and one set of parameters.
//! So the kernel takes a polynomial apart once, however many of those steps have it.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::form::{Atoms, BIT_LIMIT, Checker, Form, MEMORY_LIMIT, UNIT_SIZE, base_above};
use super::residue::{Monomial, Residue};
use super::shape::{Shape, radians};
use super::sum::Layout;
use super::table::Tables;
use super::{Relation, Summand};
use crate::certificate::Fault;
use crate::certificate::term::{Arguments, Id, Subterm, Terms, arguments};
use crate::language::Expr;

/// A group takes no step that would give it more atoms than this, since each lengthens a monomial.
const MOST_ATOMS: usize = 32;

/// The polynomial steps of one certificate.
#[derive(Default)]
pub struct Polynomials(Vec<Group>);

impl Polynomials {
    /// Proves a step over the monomials of its residue.
    pub fn prove(
        &mut self,
        terms: &mut Terms,
        claim: &Relation,
        summands: &[Summand],
        residue: Residue,
    ) -> Result<Id, Fault> {
        // Up to 63 monomials, up to 255, and so on.
        let class = (residue.terms.len() / 16).max(1).ilog(4);
        let has_room = |group: &Group| {
            let new = residue.atoms.iter().filter(|atom| !group.places.contains_key(atom));
            group.class == class && group.places.len() + new.count() <= MOST_ATOMS
        };
        let place = self.0.iter().rposition(has_room).unwrap_or_else(|| {
            self.0.push(Group::new(terms, class));
            self.0.len() - 1
        });
        self.0[place].prove(terms, claim, summands, residue)
    }

    /// Chooses the parameters, now that every step is known.
    pub fn finish(self, terms: &mut Terms) -> Result<(), Fault> {
        self.0.into_iter().try_for_each(|group| group.finish(terms))
    }
}

struct Group {
    class: u32,
    /// The `B n E a atoms` of `Polynomial.Form`. Like the next two, they are blank until the end.
    parameters: [Id; 5],
    width: Id,
    /// The proof of `Linear.Layout` for the atoms.
    layout: Id,
    atoms: Atoms,
    places: FxHashMap<Expr, u32>,
    forms: FxHashMap<Expr, Form>,
    /// The monomials of each step, and the blanks for its table and its seeds.
    steps: Vec<(Vec<Monomial>, [Id; 2])>,
    /// The largest sum of any step.
    size: UBig,
    /// The operations of all the steps.
    work: usize,
}

impl Group {
    fn new(terms: &mut Terms, class: u32) -> Self {
        let atoms = Atoms::new(terms);
        let [base, n, e, a, width, layout] = [(); 6].map(|()| terms.blank());
        let (places, forms, steps, size, work) = Default::default();
        let parameters = [base, n, e, a, atoms.list];
        Group { class, parameters, width, layout, atoms, places, forms, steps, size, work }
    }

    /// The place of an atom in the list, to which it is added if it is new.
    fn place(&mut self, terms: &mut Terms, atom: &Expr) -> u32 {
        *self.places.entry(atom.clone()).or_insert_with(|| {
            let ([base, n, e, a, atoms], member) = (self.parameters, self.atoms.push(terms, atom));
            let from = member.from;
            let arguments =
                arguments![base n e a {atoms, member.place, member.atom, member.rest} from];
            let form = Form {
                proof: terms.cite("Polynomial.atom", &[], arguments),
                scale: UBig::ONE,
                real: member.atom,
                data: terms.call("Polynomial.Action.atom", &[e, a, member.place]),
                size: UBig::ONE,
            };
            self.forms.insert(atom.clone(), form);
            self.atoms.length as u32 - 1
        })
    }

    fn prove(
        &mut self,
        terms: &mut Terms,
        claim: &Relation,
        summands: &[Summand],
        residue: Residue,
    ) -> Result<Id, Fault> {
        let places = Vec::from_iter(residue.atoms.iter().map(|atom| self.place(terms, atom)));
        let renumbered = |own: Monomial| own.into_iter().map(|i| places[i as usize]).collect();
        let [entries, seeds] = [(); 2].map(|()| terms.blank());
        self.steps.push((residue.terms.into_keys().map(renumbered).collect(), [entries, seeds]));

        let ([base, n, e, a, atoms], width, hl) = (self.parameters, self.width, self.layout);
        let evident = terms.add(Subterm::Evident);
        let arguments = arguments![base n e a width entries atoms evident];
        let layout = Layout {
            base,
            length: n,
            basis: terms.call("Polynomial.basis", &[n, e, a, width, entries, atoms]),
            proof: terms.cite("Polynomial.layout", &[], arguments),
        };
        let (proof, size) = layout.prove(terms, claim, summands, |terms, relation| {
            let sides = self.pair(terms, &relation.left, &relation.right)?;
            Ok(sides.map(|x @ Form { proof: hx, .. }| {
                let arguments = arguments![width entries seeds hl evident {x.real, x.data} hx];
                let proof = self.cite(terms, "Polynomial.expand", &x, arguments);
                let run = [base, n, e, a, width, entries, seeds, x.data];
                let data = terms.call("Polynomial.Action.run", &run);
                Form { proof, data, size: x.size * UNIT_SIZE, ..x }
            }))
        })?;
        (self.size, self.work) = (size.max(self.size.clone()), self.work + residue.work);
        Ok(proof)
    }

    fn finish(self, terms: &mut Terms) -> Result<(), Fault> {
        let (monomials, blanks): (Vec<_>, Vec<_>) = self.steps.into_iter().unzip();
        let (tables, value) = (Tables::new(&monomials, self.atoms.length)?, base_above(&self.size));
        let bytes = (value.bit_len().saturating_mul(tables.length) / 8).saturating_mul(self.work);
        if bytes > MEMORY_LIMIT {
            return Err(Fault::TooLarge);
        }
        let [base, n, e, a, _] = self.parameters;
        terms.fill(base, Subterm::Parameter(value));
        let sizes = [tables.length, tables.base, self.atoms.length, tables.width];
        for (blank, size) in [n, e, a, self.width].into_iter().zip(sizes) {
            terms.fill(blank, Subterm::Nat(size.into()));
        }
        for (blank, number) in blanks.into_iter().flatten().zip(tables.each.into_iter().flatten()) {
            terms.fill(blank, Subterm::Parameter(number));
        }
        let layout = self.atoms.layout(terms, e, a);
        terms.fill(self.layout, terms.subterm(layout).clone());
        Ok(())
    }

    fn cite(&self, terms: &mut Terms, name: &'static str, of: &Form, arguments: Arguments) -> Id {
        let [base, n, e, a, atoms] = self.parameters;
        let scale = terms.nat(of.scale.clone());
        terms.cite(name, &[base, n, e, a, atoms, scale], arguments)
    }

    /// `form`, with its action negated. That adds [`UNIT_SIZE`] to a bound which is no smaller.
    fn negated(&self, terms: &mut Terms, form: Form) -> Form {
        let [base, n, ..] = self.parameters;
        let data = terms.call("Polynomial.Action.neg", &[base, n, form.data]);
        Form { data, size: form.size + 1u8, ..form }
    }
}

impl Checker for Group {
    fn forms(&mut self) -> &mut FxHashMap<Expr, Form> {
        &mut self.forms
    }

    fn new_form(&mut self, terms: &mut Terms, expr: &Expr) -> Result<Form, Fault> {
        let real = terms.expr(expr);
        Ok(match Shape::polynomial(expr) {
            Shape::Atom => unreachable!("the residue lists every atom"),
            Shape::Numeral(value) => {
                let ([base, n, e, a, atoms], c) = (self.parameters, terms.nat(value.clone()));
                let proof = terms.cite("Polynomial.numeral", &[], arguments![base n e a atoms c]);
                let data = terms.call("Polynomial.Action.numeral", &[c]);
                Form { proof, scale: UBig::ONE, real, data, size: value.clone().max(UBig::ONE) }
            }
            shape @ (Shape::Add(x, y) | Shape::Sub(x, y)) => {
                let [x, y] = self.pair(terms, x, y)?;
                let (hx, hy) = (x.proof, y.proof);
                let arguments = arguments![{x.real, x.data} hx {y.real, y.data} hy];
                let (name, y) = match shape {
                    Shape::Add(..) => ("Polynomial.add", y),
                    _ => ("Polynomial.sub", self.negated(terms, y)),
                };
                let proof = self.cite(terms, name, &x, arguments);
                let data = terms.call("Polynomial.Action.add", &[x.data, y.data]);
                Form { proof, real, data, size: x.size + y.size, ..x }
            }
            Shape::Neg(x) => {
                let x @ Form { proof: hx, .. } = self.form(terms, x)?;
                let proof = self.cite(terms, "Polynomial.neg", &x, arguments![{x.real, x.data} hx]);
                Form { proof, real, ..self.negated(terms, x) }
            }
            Shape::Mul(x, y) => {
                let (x, y) = (self.form(terms, x)?, self.form(terms, y)?);
                let (hx, hy, e) = (x.proof, y.proof, terms.nat(y.scale.clone()));
                let arguments = arguments![{e, x.real, x.data} hx {y.real, y.data} hy];
                let proof = self.cite(terms, "Polynomial.mul", &x, arguments);
                let data = terms.call("Polynomial.Action.mul", &[x.data, y.data]);
                Form { proof, scale: x.scale * y.scale, real, data, size: x.size * y.size }
            }
            Shape::Pow(x, exponent) => {
                let x @ Form { proof: hx, .. } = self.form(terms, x)?;
                if (x.scale.bit_len().max(x.size.bit_len()) - 1) * exponent > BIT_LIMIT {
                    return Err(Fault::TooLarge);
                }
                let e = terms.nat(exponent);
                let proof =
                    self.cite(terms, "Polynomial.pow", &x, arguments![e {x.real, x.data} hx]);
                let data = terms.call("Polynomial.Action.pow", &[x.data, e]);
                Form { proof, scale: x.scale.pow(exponent), real, data, size: x.size.pow(exponent) }
            }
            Shape::Div(x, divisor) => {
                let x @ Form { proof: hx, .. } = self.form(terms, x)?;
                let (b, evident) = (terms.nat(divisor.clone()), terms.add(Subterm::Evident));
                let arguments = arguments![b evident {x.real, x.data} hx];
                let proof = self.cite(terms, "Polynomial.div", &x, arguments);
                Form { proof, real, scale: x.scale * divisor, ..x }
            }
            Shape::Degrees(degrees) => {
                let x @ Form { proof: hx, .. } = self.form(terms, &radians(degrees))?;
                let arguments = arguments![{terms.expr(degrees), x.data} hx];
                Form { proof: self.cite(terms, "Polynomial.angle", &x, arguments), real, ..x }
            }
        })
    }

    fn scale(&self, terms: &mut Terms, x: Form, factor: UBig) -> Form {
        let (b, evident, hx) = (terms.nat(factor.clone()), terms.add(Subterm::Evident), x.proof);
        let arguments = arguments![b evident {x.real, x.data} hx];
        let proof = self.cite(terms, "Polynomial.scale", &x, arguments);
        let constant = terms.call("Polynomial.Action.numeral", &[b]);
        let data = terms.call("Polynomial.Action.mul", &[constant, x.data]);
        Form { proof, scale: x.scale * &factor, data, size: x.size * factor, ..x }
    }
}

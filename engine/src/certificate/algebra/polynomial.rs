//! Forms for the polynomial checker, `lean/Geoint/Certificate/Polynomial.lean`.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::form::{Atoms, BIT_LIMIT, Checker, Form, MEMORY_LIMIT, UNIT_SIZE, base_above};
use super::residue::Residue;
use super::shape::{Shape, radians};
use super::sum::Layout;
use super::table::Table;
use super::{Relation, Summand};
use crate::certificate::Fault;
use crate::certificate::term::{Arguments, Id, Subterm, Terms, arguments};
use crate::language::Expr;

/// Proves a step over the monomials of its residue.
pub fn prove(
    terms: &mut Terms,
    claim: &Relation,
    summands: &[Summand],
    residue: &Residue,
) -> Result<Id, Fault> {
    let table = Table::new(residue)?;
    let mut list = Atoms::new(terms);
    let (base, atoms, evident) = (terms.blank(), list.list, terms.add(Subterm::Evident));
    let [n, a, width] = [table.length, residue.atoms.len(), table.width].map(|x| terms.nat(x));
    let e = terms.nat(table.base);
    let [entries, seeds] = [table.entries, table.seeds].map(|x| terms.add(Subterm::Parameter(x)));

    let mut checker =
        Polynomial { parameters: [base, n, e, a, atoms], forms: FxHashMap::default() };
    for atom in &residue.atoms {
        let member = list.push(terms, atom);
        let from = member.from;
        let arguments = arguments![base n e a {atoms, member.place, member.atom, member.rest} from];
        let form = Form {
            proof: terms.cite("Polynomial.atom", &[], arguments),
            scale: UBig::ONE,
            real: member.atom,
            data: terms.call("Polynomial.Action.atom", &[e, a, member.place]),
            size: UBig::ONE,
        };
        checker.forms.insert(atom.clone(), form);
    }
    let hl = list.layout(terms, e, a);

    let arguments = arguments![base n e a width entries atoms evident];
    let layout = Layout {
        base,
        length: n,
        basis: terms.call("Polynomial.basis", &[n, e, a, width, entries, atoms]),
        proof: terms.cite("Polynomial.layout", &[], arguments),
    };
    let (proof, size) = layout.prove(terms, claim, summands, |terms, relation| {
        let sides = checker.pair(terms, &relation.left, &relation.right)?;
        Ok(sides.map(|x @ Form { proof: hx, .. }| {
            let arguments = arguments![width entries seeds hl evident {x.real, x.data} hx];
            let proof = checker.cite(terms, "Polynomial.expand", &x, arguments);
            let run = [base, n, e, a, width, entries, seeds, x.data];
            let data = terms.call("Polynomial.Action.run", &run);
            Form { proof, data, size: x.size * UNIT_SIZE, ..x }
        }))
    })?;

    let value = base_above(&size);
    let bytes = (value.bit_len().saturating_mul(table.length) / 8).saturating_mul(residue.work);
    if bytes > MEMORY_LIMIT {
        return Err(Fault::TooLarge);
    }
    terms.fill(base, Subterm::Parameter(value));
    Ok(proof)
}

struct Polynomial {
    /// The `B n E a atoms` of `Polynomial.Form`.
    parameters: [Id; 5],
    /// Every atom is here from the start.
    forms: FxHashMap<Expr, Form>,
}

impl Polynomial {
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

impl Checker for Polynomial {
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

//! What the two checkers have in common: a list of atoms, and a form for each number.
//!
//! A linear combination of atoms is *packed* into one big integer, with each coefficient as a digit
//! in a large base, so that the kernel adds two combinations by one addition. The *form* of a
//! number in a claim is its packed integer, with a proof that this stands for it. The polynomial
//! checker has an *action* in place of the integer: the function that multiplies a packed
//! combination of monomials by the number.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use crate::algebra::lcm;
use crate::certificate::Fault;
use crate::certificate::term::{Id, Subterm, Terms, arguments};
use crate::language::Expr;

/// The most bits in a denominator or a coefficient.
pub const BIT_LIMIT: usize = 1 << 16;

/// The most bytes of numbers that one computation may leave in the kernel's cache.
pub const MEMORY_LIMIT: usize = 128 << 20;

/// A proof of `Linear.Form` or `Polynomial.Form`, with the terms in its type.
#[derive(Clone)]
pub struct Form {
    pub proof: Id,
    /// What clears the denominators.
    pub scale: UBig,
    pub real: Id,
    /// The packed number, or the action.
    pub data: Id,
    /// A bound on the part of a packed number above its digits, or on the factor by which an
    /// action raises that part.
    pub size: UBig,
}

impl Form {
    fn within_limits(self) -> Result<Self, Fault> {
        let fits = self.scale.bit_len().max(self.size.bit_len()) <= BIT_LIMIT;
        if fits { Ok(self) } else { Err(Fault::TooLarge) }
    }
}

/// The bound on a member of the basis, and what negation adds to a bound.
pub const UNIT_SIZE: u8 = 2;

/// The least base for sums of this size. It is odd because Lean hashes a literal by its lowest bits.
pub fn base_above(size: &UBig) -> UBig {
    (size + 2u8) | UBig::ONE
}

pub trait Checker {
    /// The forms that have been made.
    fn forms(&mut self) -> &mut FxHashMap<Expr, Form>;

    fn new_form(&mut self, terms: &mut Terms, expr: &Expr) -> Result<Form, Fault>;

    fn form(&mut self, terms: &mut Terms, expr: &Expr) -> Result<Form, Fault> {
        if let Some(form) = self.forms().get(expr) {
            return Ok(form.clone());
        }
        let form = self.new_form(terms, expr)?.within_limits()?;
        self.forms().insert(expr.clone(), form.clone());
        Ok(form)
    }

    /// The same number, with its scale multiplied by `factor`.
    fn scale(&self, terms: &mut Terms, form: Form, factor: UBig) -> Form;

    /// Two numbers at one scale.
    fn pair(&mut self, terms: &mut Terms, x: &Expr, y: &Expr) -> Result<[Form; 2], Fault> {
        let forms = [self.form(terms, x)?, self.form(terms, y)?];
        let common = lcm(&forms[0].scale, &forms[1].scale);
        Ok(forms.map(|form| match &common / &form.scale {
            factor if factor.is_one() => form,
            factor => self.scale(terms, form, factor),
        }))
    }
}

/// A list of atoms that grows at its end, where a proof of `Linear.From` stands.
pub struct Atoms {
    pub list: Id,
    pub length: usize,
    /// The length as a term, the blank end of the list, and the proof.
    place: Id,
    rest: Id,
    from: Id,
}

/// A proof of `Linear.From list place (atom :: rest)`.
pub struct Member {
    pub from: Id,
    pub place: Id,
    pub atom: Id,
    pub rest: Id,
}

impl Atoms {
    pub fn new(terms: &mut Terms) -> Self {
        let list = terms.blank();
        let from = terms.cite("Linear.first", &[], arguments![list]);
        Self { list, length: 0, place: terms.nat(0u8), rest: list, from }
    }

    pub fn push(&mut self, terms: &mut Terms, atom: &Expr) -> Member {
        let Self { place, from, .. } = *self;
        let (atom, rest) = (terms.expr(atom), terms.blank());
        terms.fill(self.rest, Subterm::Cons(atom, rest));
        self.length += 1;
        self.place = terms.call("Nat.succ", &[place]);
        self.rest = rest;
        self.from = terms.cite("Linear.next", &[self.list], arguments![{place, atom, rest} from]);
        Member { from, place, atom, rest }
    }

    /// A proof of `Linear.Layout`, once the list is complete.
    pub fn layout(&self, terms: &mut Terms, base: Id, length: Id) -> Id {
        let (from, evident) = (self.from, terms.add(Subterm::Evident));
        terms.cite("Linear.layout", &[], arguments![base length {self.list} from evident])
    }
}

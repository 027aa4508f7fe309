//! Proof terms: the one form of a certificate that is both sent to the worker and exported.

use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::language::{Expr, Word};

/// A term, by its place in [`Terms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u32);

impl Id {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Argument {
    pub term: Id,
    /// Lean's elaborator finds it, so an export leaves it out.
    pub implicit: bool,
}

pub type Arguments = SmallVec<[Argument; 8]>;

/// [`Arguments`] written like Lean's binders, with the implicit ones in braces.
macro_rules! arguments {
    (@push $list:ident { $($term:expr),* }) => {
        $($list.push($crate::certificate::term::Argument { term: $term, implicit: true });)*
    };
    (@push $list:ident $term:expr) => {
        $list.push($crate::certificate::term::Argument { term: $term, implicit: false })
    };
    ($($group:tt)*) => {{
        let mut list = $crate::certificate::term::Arguments::new();
        $(arguments!(@push list $group);)*
        list
    }};
}
pub(super) use arguments;

/// One term of a proof, whose parts are other terms of the same [`Terms`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subterm<'a> {
    Expr(Expr),
    /// A literal of type `Nat`.
    Nat(UBig),
    /// A literal of type `Nat` that only the kernel computes with: a base or a table. An export may
    /// give it a local name. It gives no other number one, since Lean's elaborator would multiply
    /// local names in unary.
    Parameter(UBig),
    /// The empty list of reals.
    Nil,
    /// A real, then a list of them.
    Cons(Id, Id),
    Assumption(usize),
    /// By its name within the namespace `Geoint`.
    Theorem(&'a str),
    /// A function of a checker. It occurs only within implicit arguments.
    Function(&'static str),
    Apply(Id, Arguments),
    /// A proposition and its proof.
    Claim(Id, Id),
    /// That a comparison of two literals is true.
    Evident,
    /// That a checker's computation gives true.
    Computed,
    /// What the step at this place supposes.
    Supposed(usize),
    /// A proposition, its [`Subterm::Supposed`], and a proof under it.
    Discharge(Id, Id, Id),
    /// A proof for every value of the moving point or number, whichever the word is.
    Generalize(Word, Id),
    /// A claim of existence, a value for each variable that it binds, and the proof for those.
    Witness(Id, Vec<Id>, Id),
    /// A claim about the moving point, as a function of that point.
    Property(Id),
}

impl Subterm<'_> {
    /// Adds the terms that it is made of to a list.
    pub fn parts(&self, parts: &mut Vec<Id>) {
        match self {
            Subterm::Cons(first, second) | Subterm::Claim(first, second) => {
                parts.extend([first, second])
            }
            Subterm::Apply(function, arguments) => {
                parts.push(*function);
                parts.extend(arguments.iter().map(|argument| argument.term));
            }
            Subterm::Discharge(claim, supposed, proof) => parts.extend([claim, supposed, proof]),
            Subterm::Generalize(_, part) | Subterm::Property(part) => parts.push(*part),
            Subterm::Witness(claim, values, proof) => {
                parts.extend([claim, proof].into_iter().chain(values))
            }
            _ => {}
        }
    }
}

/// Terms in which equal parts are shared.
#[derive(Default)]
pub struct Terms<'a> {
    subterms: Vec<Subterm<'a>>,
    places: FxHashMap<Subterm<'a>, Id>,
}

impl<'a> Terms<'a> {
    pub fn count(&self) -> usize {
        self.subterms.len()
    }

    pub fn subterm(&self, id: Id) -> &Subterm<'a> {
        &self.subterms[id.index()]
    }

    pub fn add(&mut self, subterm: Subterm<'a>) -> Id {
        *self.places.entry(subterm).or_insert_with_key(|subterm| {
            self.subterms.push(subterm.clone());
            Id(self.subterms.len() as u32 - 1)
        })
    }

    /// A term that may be used before it is known. It is [`Subterm::Nil`] until it is filled.
    pub fn blank(&mut self) -> Id {
        self.subterms.push(Subterm::Nil);
        Id(self.subterms.len() as u32 - 1)
    }

    pub fn fill(&mut self, blank: Id, subterm: Subterm<'a>) {
        self.subterms[blank.index()] = subterm;
    }

    pub fn expr(&mut self, expr: &Expr) -> Id {
        self.add(Subterm::Expr(expr.clone()))
    }

    pub fn nat(&mut self, value: impl Into<UBig>) -> Id {
        self.add(Subterm::Nat(value.into()))
    }

    fn apply(&mut self, function: Id, arguments: Arguments) -> Id {
        if arguments.is_empty() { function } else { self.add(Subterm::Apply(function, arguments)) }
    }

    fn apply_implicitly(&mut self, function: Subterm<'a>, terms: &[Id]) -> Id {
        let function = self.add(function);
        self.apply(function, terms.iter().map(|&term| Argument { term, implicit: true }).collect())
    }

    pub fn call(&mut self, function: &'static str, arguments: &[Id]) -> Id {
        self.apply_implicitly(Subterm::Function(function), arguments)
    }

    /// Applies a theorem to implicit `parameters`, which many of its uses share, and to the rest.
    pub fn cite(&mut self, theorem: &'a str, parameters: &[Id], arguments: Arguments) -> Id {
        let theorem = self.apply_implicitly(Subterm::Theorem(theorem), parameters);
        self.apply(theorem, arguments)
    }

    /// The roots and their `parts`, each once and after its own parts.
    pub fn in_order(&self, roots: &[Id], parts: impl Fn(&Subterm, &mut Vec<Id>)) -> Vec<Id> {
        let mut order = Vec::new();
        let mut opened = vec![false; self.count()];
        let mut found = Vec::new();
        let mut stack: Vec<_> = roots.iter().rev().map(|&root| (root, false)).collect();
        while let Some((id, finished)) = stack.pop() {
            if finished {
                order.push(id);
            } else if !std::mem::replace(&mut opened[id.index()], true) {
                stack.push((id, true));
                parts(self.subterm(id), &mut found);
                stack.extend(found.drain(..).rev().map(|part| (part, false)));
            }
        }
        order
    }
}

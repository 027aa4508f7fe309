//! Expressions: immutable trees that are cheap to copy, compare and hash.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Word, Written};

/// A point or a number with a name, by its place among the variables of its solution or rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u16);

impl Var {
    /// Its place in a list of variables.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The top of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A named point or an unknown number.
    Var(Var),
    /// A whole number. A decimal is a quotient of two.
    Numeral(UBig),
    /// A word, with arguments of the sorts that [`Word::arguments`] gives.
    Apply(Word, SmallVec<[Expr; 4]>),
}

/// A point, object, number or proposition.
#[derive(Clone)]
pub struct Expr(Arc<Shared>);

struct Shared {
    hash: u64,
    kind: Kind,
    written: Option<Box<Written>>,
}

impl Expr {
    fn new(kind: Kind) -> Self {
        Self(Arc::new(Shared { hash: FxBuildHasher.hash_one(&kind), kind, written: None }))
    }

    /// A named point or an unknown number.
    pub fn var(var: Var) -> Self {
        Self::new(Kind::Var(var))
    }

    /// A whole number.
    pub fn numeral(value: impl Into<UBig>) -> Self {
        Self::new(Kind::Numeral(value.into()))
    }

    /// A word with its arguments, which must be as many as it takes.
    pub fn apply(word: Word, arguments: impl IntoIterator<Item = Expr>) -> Self {
        let arguments: SmallVec<_> = arguments.into_iter().collect();
        debug_assert_eq!(arguments.len(), word.arguments().len(), "{word:?}");
        Self::new(Kind::Apply(word, arguments))
    }

    /// What is at its top.
    pub fn kind(&self) -> &Kind {
        &self.0.kind
    }

    /// The word at the top, unless this is a variable or a numeral.
    pub fn word(&self) -> Option<Word> {
        match self.kind() {
            Kind::Apply(word, _) => Some(*word),
            _ => None,
        }
    }

    /// The arguments of the word at the top.
    pub fn arguments(&self) -> &[Expr] {
        match self.kind() {
            Kind::Apply(_, arguments) => arguments,
            _ => &[],
        }
    }

    /// Visits this expression and all within it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        for argument in self.arguments() {
            argument.walk(visit);
        }
    }

    /// Its variables, with repeats.
    pub fn variables(&self) -> Vec<Var> {
        let mut variables = Vec::new();
        self.walk(&mut |part| {
            if let Kind::Var(var) = part.kind() {
                variables.push(*var);
            }
        });
        variables
    }

    /// The derived word that this is the meaning of, if it was written as one.
    pub fn written(&self) -> Option<&Written> {
        self.0.written.as_deref()
    }

    /// The same expression, remembered as the meaning of a derived word.
    pub(crate) fn written_as(&self, written: Written) -> Expr {
        let (hash, kind) = (self.0.hash, self.0.kind.clone());
        Self(Arc::new(Shared { hash, kind, written: Some(Box::new(written)) }))
    }

    /// Replaces every variable. `value` is asked only for those of [`variables`](Self::variables).
    #[must_use]
    pub fn substitute(&self, value: &impl Fn(Var) -> Expr) -> Expr {
        self.replace_leaves(&|leaf| match leaf.kind() {
            Kind::Var(var) => value(*var),
            _ => leaf.clone(),
        })
    }

    /// Replaces each part that has no arguments.
    pub(crate) fn replace_leaves(&self, value: &impl Fn(&Expr) -> Expr) -> Expr {
        let (Some(word), arguments @ [_, ..]) = (self.word(), self.arguments()) else {
            return value(self);
        };
        let replaced = Expr::apply(word, arguments.iter().map(|a| a.replace_leaves(value)));
        // The meaning of `area (circle O r)` lacks O, so `value` may have no answer for it.
        let is_whole = |written: &&Written| {
            let own = self.variables();
            written.operands.iter().flat_map(Expr::variables).all(|var| own.contains(&var))
        };
        match self.written().filter(is_whole) {
            Some(Written { word, operands }) => {
                let operands = operands.iter().map(|part| part.replace_leaves(value)).collect();
                replaced.written_as(Written { word, operands })
            }
            None => replaced,
        }
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.hash == other.0.hash && self.0.kind == other.0.kind)
    }
}

impl Eq for Expr {}

impl Hash for Expr {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

/// Prefix form, as the rule table has it: `(Points.dist $0 $1)`.
impl std::fmt::Debug for Expr {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.kind() {
            Kind::Var(var) => write!(f, "${}", var.0),
            Kind::Numeral(value) => write!(f, "{value}"),
            Kind::Apply(word, arguments) => {
                write!(f, "({}", word.key())?;
                arguments.iter().try_for_each(|argument| write!(f, " {argument:?}"))?;
                write!(f, ")")
            }
        }
    }
}

//! Expressions: immutable trees that are cheap to copy, compare and hash.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::Word;

/// A point or a number with a name, by its place among the variables of its solution or rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u16);

impl Var {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The top of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Var(Var),
    /// A whole number. A decimal is a quotient of two.
    Numeral(UBig),
    /// A word, with arguments of the sorts that [`Word::arguments`] gives.
    Apply(Word, SmallVec<[Expr; 4]>),
}

/// A point, object, number or proposition.
#[derive(Clone)]
pub struct Expr(Arc<Node>);

struct Node {
    hash: u64,
    kind: Kind,
}

impl Expr {
    fn new(kind: Kind) -> Self {
        Self(Arc::new(Node { hash: FxBuildHasher.hash_one(&kind), kind }))
    }

    pub fn var(var: Var) -> Self {
        Self::new(Kind::Var(var))
    }

    pub fn numeral(value: impl Into<UBig>) -> Self {
        Self::new(Kind::Numeral(value.into()))
    }

    pub fn apply(word: Word, arguments: impl IntoIterator<Item = Expr>) -> Self {
        let arguments: SmallVec<_> = arguments.into_iter().collect();
        debug_assert_eq!(arguments.len(), word.arguments().len(), "{word:?}");
        Self::new(Kind::Apply(word, arguments))
    }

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

    /// Replaces every variable.
    #[must_use]
    pub fn substitute(&self, value: &impl Fn(Var) -> Expr) -> Expr {
        match self.kind() {
            Kind::Var(var) => value(*var),
            Kind::Numeral(_) => self.clone(),
            Kind::Apply(word, arguments) => {
                Expr::apply(*word, arguments.iter().map(|a| a.substitute(value)))
            }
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

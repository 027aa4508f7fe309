//! Lines, planes, circles and vectors as unknowns. Each is the points that name it.
//!
//! The points of `(l : Line Point)` are variables named `l.a` and `l.b`, and `l` stands for
//! `line l.a l.b`. No binder can give a name with a dot, so the names say which points belong to an
//! object. The vectors of a statement all start from one point.

use super::{Expr, Kind, Space, Statement, Var, Variable, Word};

/// A type of unknown other than a point or a number.
#[derive(Debug)]
pub struct Object {
    /// Its type in a binder, which `Point` or `Point3` may have to follow.
    pub name: &'static str,
    /// The word that makes it from its points.
    pub word: Word,
    /// The names of those points, after the object's own and a dot.
    pub fields: &'static [&'static str],
}

/// The field of the point that the first vector of a statement gives to all.
pub const TAIL: &str = "tail";

/// Every such type.
pub const OBJECTS: [Object; 4] = [
    Object { name: "Line", word: Word::Line, fields: &["a", "b"] },
    Object { name: "Plane", word: Word::Plane, fields: &["p", "q", "r"] },
    Object { name: "Circle", word: Word::Circle, fields: &["centre", "through"] },
    Object { name: "Vec", word: Word::Arrow, fields: &[TAIL, "head"] },
];

impl Object {
    /// Whether its type is followed by that of its points.
    pub fn takes_points(&self) -> bool {
        matches!(self.word, Word::Line | Word::Plane)
    }

    /// The space that it needs, whatever its points.
    pub fn space(&self) -> Option<Space> {
        match self.word {
            Word::Plane => Some(Space::Solid),
            Word::Circle => Some(Space::Plane),
            _ => None,
        }
    }
}

/// The object whose last point a variable is, by its name, and the expression that it stands for.
pub fn ending_at(variables: &[Variable], place: usize) -> Option<(&str, Expr)> {
    let (owner, last) = variables[place].name.split_once('.')?;
    let object = OBJECTS.iter().find(|object| object.fields.last() == Some(&last))?;
    let point = |&field: &&str| {
        let is_it = |(own, part): (&str, &str)| part == field && (own == owner || field == TAIL);
        let place = variables.iter().position(|v| v.name.split_once('.').is_some_and(is_it))?;
        Some(Expr::var(Var(place as u16)))
    };
    let points = object.fields.iter().map(point).collect::<Option<Vec<_>>>()?;
    Some((owner, Expr::apply(object.word, points)))
}

/// The name of the unknown object that an expression is, if it is one.
pub(super) fn name_of(expr: &Expr, name: impl Fn(Var) -> String) -> Option<String> {
    let object = OBJECTS.iter().find(|object| Some(object.word) == expr.word())?;
    let mut owners = Vec::new();
    for (point, &field) in expr.arguments().iter().zip(object.fields) {
        let Kind::Var(var) = point.kind() else { return None };
        let owner = name(*var).strip_suffix(field)?.strip_suffix('.')?.to_owned();
        owners.extend((field != TAIL).then_some(owner));
    }
    owners.dedup();
    owners.pop().filter(|_| owners.is_empty())
}

impl Statement {
    /// The ends of the unknown vector whose head is this variable, if it is one's.
    pub fn vector_to(&self, var: Var) -> Option<[Expr; 2]> {
        (var.index() < self.variables.len()).then_some(())?;
        let (_, object) = ending_at(&self.variables, var.index())?;
        (object.word() == Some(Word::Arrow))
            .then(|| [0, 1].map(|end| object.arguments()[end].clone()))
    }
}

impl Variable {
    /// Whether it is one of the two points that name an unknown line.
    pub(crate) fn marks_line(&self) -> bool {
        self.name.split_once('.').is_some_and(|(_, field)| OBJECTS[0].fields.contains(&field))
    }

    /// What a diagram writes beside it. Of the points of an object, the last bears the object's name.
    pub fn label(&self) -> &str {
        match self.name.split_once('.') {
            Some((owner, field)) if OBJECTS.iter().any(|o| o.fields.last() == Some(&field)) => {
                owner
            }
            Some(_) => "",
            None => &self.name,
        }
    }
}

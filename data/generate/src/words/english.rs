//! Expressions as a textbook prints them.

use geoint_engine::language::{Expr, Kind, Word};

use super::names::{Names, Naming};
use super::template::{list, together};
use crate::pattern::conjuncts;

// How tightly each kind of term binds.
const SUM: u8 = 1;
const DOT: u8 = 2;
const PRODUCT: u8 = 3;
const POWER: u8 = 4;

fn is_closed(expr: &Expr) -> bool {
    expr.variables().is_empty()
}

impl Names {
    /// Its points, run together.
    fn letters(&self, expr: &Expr) -> String {
        together(expr.variables().into_iter().map(|var| self.of(var)).collect(), true)
    }

    /// A claim, or a number in symbols.
    pub(crate) fn english(&self, expr: &Expr) -> String {
        use Word::*;
        let Some(word) = expr.word() else { return self.term(expr, 0) };
        let part = |place: usize| self.english(&expr.arguments()[place]);
        let run = |places: std::ops::Range<usize>| together(places.map(part).collect(), true);
        let shape = |name: &str| format!("{} is a {name}", self.letters(expr));
        match word {
            Eq | SameVector => format!("{} = {}", part(0), part(1)),
            Lt => format!("{} < {}", part(0), part(1)),
            And => self.conjunction(&conjuncts(expr)),
            Line => self.letters(expr),
            Plane => {
                let mut corners: Vec<String> = (0..3).map(part).collect();
                corners.sort_by_key(|name| name != "P");
                format!("plane {}", corners.concat())
            }
            ParallelLines | ParallelLinePlane | ParallelPlanes => {
                format!("{} ∥ {}", part(0), part(1))
            }
            PerpendicularLines | PerpendicularLinePlane | PerpendicularPlanes => {
                format!("{} ⊥ {}", part(0), part(1))
            }
            Midpoint => format!("{} is the midpoint of {}", part(0), run(1..3)),
            Congruent => format!("△{} ≅ △{}", run(0..3), run(3..6)),
            Similar => format!("△{} ∼ △{}", run(0..3), run(3..6)),
            Parallelogram => shape("parallelogram"),
            Rectangle => shape("rectangle"),
            Rhombus => shape("rhombus"),
            Square => shape("square"),
            OnCircle => format!("{} lies on the circle", part(0)),
            Concyclic => {
                format!("{} are concyclic", list(&(0..4).map(part).collect::<Vec<_>>()))
            }
            Tangent => format!("{} is tangent to the circle", part(0)),
            _ => self.term(expr, 0),
        }
    }

    /// Several claims, of which two that give a point's coordinates are put as `A = (1, 2)`.
    fn conjunction(&self, mut claims: &[Expr]) -> String {
        let coordinate = |claim: &Expr, axis: Word| match claim.arguments() {
            [side, value] if side.word() == Some(axis) => {
                Some((self.letters(side), self.english(value)))
            }
            _ => None,
        };
        let mut parts = Vec::new();
        while let [first, rest @ ..] = claims {
            let second = rest.first().and_then(|second| coordinate(second, Word::Ordinate));
            claims = match (coordinate(first, Word::Abscissa), second) {
                (Some((point, x)), Some((other, y))) if point == other => {
                    parts.push(format!("{point} = ({x}, {y})"));
                    &rest[1..]
                }
                _ => {
                    parts.push(self.english(first));
                    rest
                }
            };
        }
        list(&parts)
    }

    /// What the problem calls a number, if that is one of its measures.
    fn naming(&self, expr: &Expr) -> Option<&Naming> {
        let Kind::Var(var) = expr.kind() else { return None };
        self.measures[var.index()].as_ref()
    }

    /// Whether a problem gives a number's value in a clause, since it has no usual symbol.
    pub(crate) fn is_put_in_words(&self, expr: &Expr) -> bool {
        use Word::*;
        matches!(expr.word(), Some(TriangleArea | QuadrilateralArea | Abscissa))
            || self.naming(expr).is_some_and(|naming| !naming.description.is_empty())
    }

    /// A number or a vector, in brackets if it binds less tightly than `least`.
    fn term(&self, expr: &Expr, least: u8) -> String {
        use Word::*;
        let (word, parts) = match expr.kind() {
            Kind::Var(var) => {
                return match self.naming(expr).filter(|naming| naming.symbol.is_empty()) {
                    Some(naming) => self.term(&naming.definition, least),
                    None => self.of(*var),
                };
            }
            Kind::Numeral(value) => return value.to_string(),
            Kind::Apply(word, parts) => (*word, parts),
        };
        let part = |place: usize, least: u8| self.term(&parts[place], least);
        let (text, level) = match word {
            Add | VectorAdd => (format!("{} + {}", part(0, SUM), part(1, SUM + 1)), SUM),
            Sub | VectorSub => (format!("{} − {}", part(0, SUM), part(1, SUM + 1)), SUM),
            Neg | VectorNeg => (format!("−{}", part(0, PRODUCT)), SUM),
            Mul | Scale => (self.product(&parts[0], &parts[1]), PRODUCT),
            // It is bracketed within a product, where its dot could be taken for a multiplication.
            Dot => (format!("{}·{}", part(0, POWER), part(1, POWER)), DOT),
            Norm => (format!("‖{}‖", part(0, SUM)), POWER + 1),
            Div if parts[0].word() == Some(Neg) => {
                (format!("{}/{}", part(0, SUM), part(1, POWER)), SUM)
            }
            Div if parts[0].word() == Some(Div) => {
                (format!("({})/{}", part(0, SUM), part(1, POWER)), PRODUCT)
            }
            Div => (format!("{}/{}", part(0, PRODUCT), part(1, POWER)), PRODUCT),
            Pow if parts[1] == Expr::numeral(2_u8) => (format!("{}²", part(0, POWER + 1)), POWER),
            Pow if parts[1] == Expr::numeral(3_u8) => (format!("{}³", part(0, POWER + 1)), POWER),
            Pow => (format!("{}^{}", part(0, POWER + 1), part(1, POWER + 1)), POWER),
            Sqrt => (format!("√{}", part(0, POWER + 1)), POWER),
            Degrees if parts[0].word() == Some(Div) => (format!("{}°", half(&parts[0])), POWER),
            Degrees => (format!("{}°", part(0, SUM)), POWER),
            Sin | Cos | Tan => (format!("{} {}", word.spelling(), part(0, 0)), POWER),
            _ => (self.measure(expr, word, parts), POWER + 1),
        };
        if level < least { format!("({text})") } else { text }
    }

    fn product(&self, left: &Expr, right: &Expr) -> String {
        // A number comes first, and a sine last, so that it is clear what the sine is of.
        let is_function = matches!(left.word(), Some(Word::Sin | Word::Cos | Word::Tan));
        let swaps = is_function || is_closed(right) && !is_closed(left);
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        let is_fraction = |x: &Expr| x.word() == Some(Word::Div);
        let factor = |x: &Expr| self.term(x, if is_fraction(x) { POWER } else { PRODUCT });
        // A minus sign in front of a term needs no brackets.
        let is_negative = left.word() == Some(Word::Neg) && !is_closed(right);
        let (one, other) =
            (if is_negative { self.term(left, SUM) } else { factor(left) }, factor(right));
        let is_bare = is_closed(left) && one.trim_start_matches('−').parse::<u64>().is_ok();
        let is_word = other.len() > 1 && other.chars().take(2).all(|c| c.is_ascii_lowercase());
        let sign = match other.chars().next() {
            Some('0'..='9') => " × ",
            Some('π') => "",
            Some('(') if is_closed(left) && is_closed(right) => " × ",
            _ if is_bare && !is_word => "",
            _ if is_closed(left) && is_closed(right) => " × ",
            _ => "·",
        };
        format!("{one}{sign}{other}")
    }

    fn measure(&self, expr: &Expr, word: Word, parts: &[Expr]) -> String {
        use Word::*;
        let letters = self.letters(expr);
        let part = |place: usize| self.english(&parts[place]);
        match word {
            Angle => format!("∠{letters}"),
            TriangleArea | QuadrilateralArea => format!("area({letters})"),
            TetrahedronVolume | PyramidVolume => format!("volume({letters})"),
            Abscissa => format!("x_{letters}"),
            Ordinate => format!("y_{letters}"),
            DistToPlane => format!("d({}, {})", part(0), part(1)),
            AngleOfLines | AngleOfLinePlane => format!("∠({}, {})", part(0), part(1)),
            Dihedral => format!("∠({}-{}{}-{})", part(0), part(1), part(2), part(3)),
            Dist => letters,
            Arrow => format!("vec({}{})", part(0), part(1)),
            // A word with no wording of its own is written as the proof has it.
            _ => self.formal(expr),
        }
    }

    /// A number in words, as a question names it. It has choices of wording in it.
    pub(crate) fn described(&self, expr: &Expr) -> String {
        use Word::*;
        let (letters, parts) = (self.letters(expr), expr.arguments());
        let part = |place: usize| self.english(&parts[place]);
        let Some(word) = expr.word() else {
            return match self.naming(expr) {
                Some(naming) if naming.description.is_empty() => self.english(expr),
                Some(naming) => naming.description.clone(),
                None => format!("the value of {letters}"),
            };
        };
        match word {
            Dist => format!("{{|the length of }}{letters}"),
            Angle => format!("{{|the size of |the measure of }}∠{letters}"),
            TriangleArea => format!("the area of {{triangle |△}}{letters}"),
            QuadrilateralArea => format!("the area of quadrilateral {letters}"),
            TetrahedronVolume | PyramidVolume => {
                format!("the volume of the pyramid {}-{}", part(0), &letters[part(0).len()..])
            }
            Abscissa => format!("the x-coordinate of {letters}"),
            Ordinate => format!("the y-coordinate of {letters}"),
            DistToPlane => format!("the distance from {} to {}", part(0), part(1)),
            AngleOfLines => format!("the angle between the lines {} and {}", part(0), part(1)),
            AngleOfLinePlane => format!("the angle between {} and {}", part(0), part(1)),
            Dihedral => {
                format!("the dihedral angle {}-{}{}-{}", part(0), part(1), part(2), part(3))
            }
            Sin | Cos | Tan if parts[0].word() != Some(Angle) => {
                let function =
                    [(Sin, "sine"), (Cos, "cosine")].into_iter().find(|(f, _)| *f == word);
                format!(
                    "the {} of {}",
                    function.map_or("tangent", |(_, name)| name),
                    self.described(&parts[0])
                )
            }
            Div if parts[0].word() == Some(TriangleArea) => format!(
                "the ratio of the area of △{} to that of △{}",
                self.letters(&parts[0]),
                self.letters(&parts[1])
            ),
            Div => format!("the {{ratio|value of}} {}", self.english(expr)),
            Add => {
                let mut corners = expr.variables();
                corners.sort_unstable();
                corners.dedup();
                let corners: String = corners.into_iter().map(|var| self.of(var)).collect();
                format!("the perimeter of {{triangle |△}}{corners}")
            }
            _ => self.english(expr),
        }
    }
}

/// An odd number of halves, as a decimal.
fn half(quotient: &Expr) -> String {
    let halves: f64 = quotient.arguments()[0].display(&[]).to_string().parse().unwrap_or(f64::NAN);
    (halves / 2.0).to_string()
}

//! What a construction gives or a goal asks: as a claim, in English and in a figure.

use geoint_engine::figure::plane::{ROUNDING, bearing, circumcentre, distance, midpoint, wedge};
use geoint_engine::figure::vector::Vector;

use super::equation::{Equation, Product, with_powers};
use super::measure::degrees_between;
use crate::fraction::Fraction;

/// A point, by its place among a problem's points.
pub(super) type Id = usize;

/// A figure's margin for a condition of non-degeneracy.
const CLEARLY: f64 = 1e-5;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Collinear([Id; 3]),
    Concyclic([Id; 4]),
    Midpoint([Id; 3]),
    Between([Id; 3]),
    Parallel([Id; 4]),
    Perpendicular([Id; 4]),
    EqualLengths([Id; 4]),
    /// AB : CD is the ratio of the two numbers.
    Ratio([Id; 4], [i64; 2]),
    EqualRatios([Id; 8]),
    /// The directed angle from AB to CD, in degrees.
    Angle([Id; 4], Fraction),
    EqualAngles([Id; 8]),
    Similar([Id; 6]),
    Congruent([Id; 6]),
    Distinct([Id; 2]),
    Triangle([Id; 3]),
    NotParallel([Id; 4]),
    NotPerpendicular([Id; 4]),
    Lengths(Equation<Product>),
    /// An equation of directed angles, modulo 180°. Its total is in degrees.
    Angles(Equation<[Id; 4]>),
    Acute([Id; 3]),
    Obtuse([Id; 3]),
    SameTurn([Id; 6]),
    /// The angles ABC and DEF are both acute, both right or both obtuse.
    AlikeAngles([Id; 6]),
    UnlikeAngles([Id; 6]),
    /// At least one of them holds.
    Any(Vec<Fact>),
}

use Fact::*;

impl Fact {
    /// The fact with this predicate, if there is one and it takes so many points.
    pub(super) fn new(predicate: &str, points: &[Id]) -> Option<Fact> {
        Some(match predicate {
            "coll" => Collinear(points.try_into().ok()?),
            "cyclic" => Concyclic(points.try_into().ok()?),
            "midp" => Midpoint(points.try_into().ok()?),
            "between" => Between(points.try_into().ok()?),
            "para" => Parallel(points.try_into().ok()?),
            "perp" => Perpendicular(points.try_into().ok()?),
            "cong" => EqualLengths(points.try_into().ok()?),
            "half" => Ratio(points.try_into().ok()?, [1, 2]),
            "eqratio" | "eqratio6" => EqualRatios(points.try_into().ok()?),
            "eqangle" | "eqangle6" => EqualAngles(points.try_into().ok()?),
            "simtri" | "simtri*" => Similar(points.try_into().ok()?),
            "contri" | "contri*" => Congruent(points.try_into().ok()?),
            "diff" => Distinct(points.try_into().ok()?),
            "ncoll" => Triangle(points.try_into().ok()?),
            "npara" => NotParallel(points.try_into().ok()?),
            "nperp" => NotPerpendicular(points.try_into().ok()?),
            "acute" => Acute(points.try_into().ok()?),
            "obtuse_angle" => Obtuse(points.try_into().ok()?),
            "sameclock" => SameTurn(points.try_into().ok()?),
            "sameside" | "nsameside" => {
                let [a, b, c, x, y, z] = points.try_into().ok()?;
                let kind = if predicate == "sameside" { AlikeAngles } else { UnlikeAngles };
                kind([b, a, c, y, x, z])
            }
            _ => return None,
        })
    }

    /// The same for a predicate that takes a number after its points.
    pub(super) fn with_number(predicate: &str, points: &[Id], number: Fraction) -> Option<Fact> {
        let one = Fraction::whole(1);
        let lengths = |terms, total| Lengths(Equation { terms, total });
        Some(match (predicate, points) {
            ("aconst", &[a, b, c, d]) => Angle([a, b, c, d], number),
            ("rconst", &[a, b, c, d]) => Ratio([a, b, c, d], [number.above, number.below]),
            ("lconst", &[a, b]) => lengths(vec![(one, vec![[a, b]])], number),
            ("l2const", &[a, b]) => lengths(vec![(one, vec![[a, b]; 2])], number),
            ("r2const", &[a, b, c, d]) => {
                let terms = vec![(one, vec![[a, b]; 2]), (number.negated(), vec![[c, d]; 2])];
                lengths(terms, Fraction::whole(0))
            }
            _ => return None,
        })
    }

    /// The length that the fact gives to a segment, if it does.
    pub(super) fn given_length(&self) -> Option<f64> {
        let Lengths(Equation { terms, total }) = self else { return None };
        let [(_, product)] = &terms[..] else { return None };
        Some(libm::pow(total.value(), (product.len() as f64).recip()))
    }

    /// Whether the fact says nothing new after `earlier`, by its form alone.
    pub(super) fn repeats(&self, earlier: &[Fact]) -> bool {
        let within = |part: &[Id], whole: &[Id]| part.iter().all(|point| whole.contains(point));
        if matches!(*self, NotPerpendicular([a, b, c, d]) if within(&[a, b], &[c, d])) {
            return true;
        }
        earlier.iter().any(|other| match (self, other) {
            (Distinct(p), Distinct(q)) => within(p, q),
            (Distinct(p), Triangle(q)) => within(p, q),
            (Triangle(p), Triangle(q)) => within(p, q),
            _ => self == other,
        })
    }

    pub(super) fn claim(&self, names: &[String]) -> String {
        let n = |point: Id| &names[point];
        let all = |points: &[Id]| points.iter().map(|&p| &**n(p)).collect::<Vec<_>>().join(" ");
        let line = |a, b| format!("line {} {}", n(a), n(b));
        let dist = |a, b| format!("dist {} {}", n(a), n(b));
        let times = |k| if k == 1 { String::new() } else { format!("{k} * ") };
        let angle = |points| directed_angle(points, names);
        match *self {
            Collinear(p) => format!("Collinear {}", all(&p)),
            Concyclic(p) => format!("Concyclic {}", all(&p)),
            Midpoint(p) => format!("Midpoint {}", all(&p)),
            Between(p) => format!("Between {}", all(&p)),
            Parallel([a, b, c, d]) => format!("{} ∥ {}", line(a, b), line(c, d)),
            Perpendicular([a, b, c, d]) => format!("{} ⟂ {}", line(a, b), line(c, d)),
            EqualLengths([a, b, c, d]) => format!("{} = {}", dist(a, b), dist(c, d)),
            Ratio([a, b, c, d], [1, k]) => format!("{} = {}{}", dist(c, d), times(k), dist(a, b)),
            Ratio([a, b, c, d], [m, k]) => {
                format!("{}{} = {}{}", times(k), dist(a, b), times(m), dist(c, d))
            }
            EqualRatios([a, b, c, d, e, f, g, h]) => {
                format!("{} * {} = {} * {}", dist(a, b), dist(g, h), dist(c, d), dist(e, f))
            }
            Angle(p, degrees) => format!("{} ≡ {degrees}°", angle(p)),
            EqualAngles([a, b, c, d, e, f, g, h]) => {
                format!("{} ≡ {}", angle([a, b, c, d]), angle([e, f, g, h]))
            }
            Similar(p) => format!("△ {} ∼ △ {}", all(&p[..3]), all(&p[3..])),
            Congruent(p) => format!("△ {} ≅ △ {}", all(&p[..3]), all(&p[3..])),
            Distinct([a, b]) => format!("{} ≠ {}", n(a), n(b)),
            Triangle(p) => format!("Triangle {}", all(&p)),
            NotParallel(p) => format!("¬ {}", Parallel(p).claim(names)),
            NotPerpendicular(p) => format!("¬ {}", Perpendicular(p).claim(names)),
            Lengths(ref equation) => {
                equation.sides(|term| with_powers(term, |[a, b]| dist(a, b)), "").join(" = ")
            }
            Angles(ref equation) => equation.sides(|&term| angle(term), "°").join(" ≡ "),
            Acute(p) => format!("∠ {} < 90°", all(&p)),
            Obtuse(p) => format!("90° < ∠ {}", all(&p)),
            SameTurn(p) => format!("SameTurn {}", all(&p)),
            AlikeAngles(p) => {
                let both =
                    |is| format!("∠ {} {is} 90° ∧ ∠ {} {is} 90°", all(&p[..3]), all(&p[3..]));
                format!("({})", ["<", "=", ">"].map(both).join(" ∨ "))
            }
            UnlikeAngles(p) => format!("¬ {}", AlikeAngles(p).claim(names)),
            Any(ref facts) => {
                let claims: Vec<_> = facts.iter().map(|fact| fact.claim(names)).collect();
                format!("({})", claims.join(" ∨ "))
            }
        }
    }

    pub(super) fn english(&self, names: &[String]) -> String {
        let run = |points: &[Id]| points.iter().map(|&p| &*names[p]).collect::<String>();
        let list = |points: &[Id]| {
            let (others, last) = points.split_at(points.len() - 1);
            let others: Vec<_> = others.iter().map(|&p| &*names[p]).collect();
            format!("{} and {}", others.join(", "), run(last))
        };
        let halves = |points: &[Id], relation: &str| {
            let (first, second) = points.split_at(points.len() / 2);
            format!("{} {relation} {}", run(first), run(second))
        };
        let angle = |points: &[Id]| format!("the directed angle from {}", halves(points, "to"));
        match *self {
            Collinear(p) => format!("{} are collinear", list(&p)),
            Concyclic(p) => format!("{} are concyclic", list(&p)),
            Midpoint(p) => format!("{} is the midpoint of {}", run(&p[..1]), run(&p[1..])),
            Between([a, m, b]) => format!("{} is between {}", names[m], list(&[a, b])),
            Parallel(p) => halves(&p, "is parallel to"),
            Perpendicular(p) => halves(&p, "is perpendicular to"),
            EqualLengths(p) => halves(&p, "="),
            Ratio(p, [m, k]) => format!("{} = {m} : {k}", halves(&p, ":")),
            EqualRatios(p) => format!("{} = {}", halves(&p[..4], ":"), halves(&p[4..], ":")),
            Angle(p, degrees) => format!("{} is {degrees}°", angle(&p)),
            EqualAngles(p) => format!("{} equals {}", angle(&p[..4]), angle(&p[4..])),
            Similar(p) => format!("triangles {} are similar", halves(&p, "and")),
            Congruent(p) => format!("triangles {} are congruent", halves(&p, "and")),
            Distinct(p) => format!("{} are distinct", list(&p)),
            Triangle(p) => format!("{} are not collinear", list(&p)),
            NotParallel(p) => halves(&p, "is not parallel to"),
            NotPerpendicular(p) => halves(&p, "is not perpendicular to"),
            Lengths(ref equation) => {
                equation.sides(|term| with_powers(term, |ends| run(&ends)), "").join(" = ")
            }
            Angles(ref equation) => {
                let [left, right] =
                    equation.sides(|p| format!("∡({}, {})", run(&p[..2]), run(&p[2..])), "°");
                format!("{left} = {right} modulo 180°")
            }
            Acute(p) => format!("angle {} is acute", run(&p)),
            Obtuse(p) => format!("angle {} is obtuse", run(&p)),
            SameTurn(p) => format!("triangles {} have the same orientation", halves(&p, "and")),
            AlikeAngles(p) => {
                format!("angles {} are both acute, both right or both obtuse", halves(&p, "and"))
            }
            UnlikeAngles(p) => format!("it is false that {}", AlikeAngles(p).english(names)),
            Any(ref facts) => {
                facts.iter().map(|fact| fact.english(names)).collect::<Vec<_>>().join(", or ")
            }
        }
    }

    pub(super) fn holds(&self, figure: &[Vector]) -> bool {
        self.defect(figure) < ROUNDING
    }

    /// Whether the fact is false by far more than rounding can explain.
    pub(super) fn fails(&self, figure: &[Vector]) -> bool {
        self.defect(figure) > 1e-3
    }

    /// How far the fact is from true, at any scale. It is not a number where a line does not exist.
    fn defect(&self, at: &[Vector]) -> f64 {
        let length = |a: Id, b: Id| distance(at[a], at[b]);
        let unit = |a: Id, b: Id| (at[b] - at[a]) * length(a, b).recip();
        let angle = |a: Id, b: Id, c: Id, d: Id| match a == b || c == d {
            true => f64::NAN,
            false => bearing(at[d] - at[c]) - bearing(at[b] - at[a]),
        };
        let apart = |x: f64, y: f64| (x - y).abs() / (x + y);
        let cosine = |a: Id, b: Id, c: Id| unit(b, a).dot(unit(b, c));
        // 1 for an acute angle, 0 for a right angle and −1 for an obtuse one.
        let kind =
            |a, b, c| i8::from(cosine(a, b, c) > ROUNDING) - i8::from(cosine(a, b, c) < -ROUNDING);
        match *self {
            Collinear([a, b, c]) => {
                let longest = length(a, b).max(length(b, c)).max(length(c, a));
                wedge(at[b] - at[a], at[c] - at[a]).abs() / (longest * longest)
            }
            Concyclic([a, b, c, d]) => match circumcentre([at[a], at[b], at[c]]) {
                centre if centre.is_finite() => {
                    (distance(centre, at[a]) - distance(centre, at[d])).abs() / length(a, b)
                }
                _ => 1.0,
            },
            Midpoint([m, a, b]) => distance(at[m], midpoint(at[a], at[b])) / length(a, b),
            Between([a, m, b]) => distance(unit(a, m), unit(m, b)),
            Parallel([a, b, c, d]) => wedge(unit(a, b), unit(c, d)).abs(),
            Perpendicular([a, b, c, d]) => unit(a, b).dot(unit(c, d)).abs(),
            EqualLengths(p) => Ratio(p, [1, 1]).defect(at),
            Ratio([a, b, c, d], [m, k]) => apart(k as f64 * length(a, b), m as f64 * length(c, d)),
            EqualRatios([a, b, c, d, e, f, g, h]) => {
                apart(length(a, b) * length(g, h), length(c, d) * length(e, f))
            }
            Angle([a, b, c, d], degrees) => {
                libm::sin(angle(a, b, c, d) - degrees.value().to_radians()).abs()
            }
            EqualAngles([a, b, c, d, e, f, g, h]) => {
                libm::sin(angle(a, b, c, d) - angle(e, f, g, h)).abs()
            }
            Similar([a, b, c, d, e, f]) => {
                Triangle([a, b, c]).defect(at)
                    + EqualRatios([a, b, d, e, b, c, e, f]).defect(at)
                    + EqualRatios([a, b, d, e, a, c, d, f]).defect(at)
            }
            Congruent(p @ [a, b, _, d, e, _]) => {
                Similar(p).defect(at) + EqualLengths([a, b, d, e]).defect(at)
            }
            Distinct([a, b]) => by_margin(length(a, b)),
            Triangle(p) => by_margin(Collinear(p).defect(at)),
            NotParallel(p) => by_margin(Parallel(p).defect(at)),
            NotPerpendicular(p) => by_margin(Perpendicular(p).defect(at)),
            Lengths(ref equation) => {
                let product = |term: &Product| term.iter().map(|&[a, b]| length(a, b)).product();
                let size: f64 = equation.summands(product).map(f64::abs).sum();
                equation.summands(product).sum::<f64>().abs() / size
            }
            Angles(ref equation) => {
                let excess: f64 = equation.summands(|p| degrees_between(p.map(|p| at[p]))).sum();
                libm::sin(excess.to_radians()).abs()
            }
            Acute([a, b, c]) => by_margin(cosine(a, b, c)),
            Obtuse([a, b, c]) => by_margin(-cosine(a, b, c)),
            SameTurn([a, b, c, d, e, f]) => {
                let sines = [wedge(unit(a, b), unit(a, c)), wedge(unit(d, e), unit(d, f))];
                by_margin(sines[0].abs().min(sines[1].abs()).copysign(sines[0] * sines[1]))
            }
            AlikeAngles([a, b, c, d, e, f]) => f64::from(kind(a, b, c) != kind(d, e, f)),
            UnlikeAngles(p) => 1.0 - AlikeAngles(p).defect(at),
            Any(ref facts) => facts.iter().map(|fact| fact.defect(at)).fold(1.0, f64::min),
        }
    }
}

/// The defect of a strict inequality that holds by this margin. Where the margin is positive but
/// slight, the inequality is taken neither to hold nor to fail.
fn by_margin(margin: f64) -> f64 {
    if margin > CLEARLY {
        0.0
    } else if margin > ROUNDING {
        CLEARLY
    } else {
        1.0
    }
}

/// The angle from AB to CD, in the proof language.
pub(super) fn directed_angle(points: [Id; 4], names: &[String]) -> String {
    match corner(points).map(|corner| corner.map(|point| &names[point])) {
        Some([a, b, c]) => format!("∡ {a} {b} {c}"),
        None => {
            let [a, b, c, d] = points.map(|point| &names[point]);
            format!("∡ (line {a} {b}) (line {c} {d})")
        }
    }
}

/// The angle from AB to CD as three points, if the lines are named with one point in common.
fn corner([a, b, c, d]: [Id; 4]) -> Option<[Id; 3]> {
    let namings = [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]];
    namings.into_iter().find(|[a, b, c, d]| b == c && a != d).map(|[a, b, _, d]| [a, b, d])
}

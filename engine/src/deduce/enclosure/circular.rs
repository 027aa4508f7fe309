//! Enclosures of cosines, of π, and of an angle whose cosine, sine or tangent is known.

use dashu_int::UBig;
use dashu_int::ops::Abs;
use dashu_ratio::RBig;

use super::{Encloser, Enclosure, Route};
use crate::algebra::{Poly, Trail, fraction};
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::routine::Effort;
use crate::language::{Expr, Word};

/// Only a guess, which the kernel confirms by the sign of a cosine.
const PI_DIGITS: &str = "3141592653589793238462643383279502884197169399375105820974944";

/// The largest angle to take the cosine of, in radians.
const LARGEST: u16 = 1000;

fn numeral(value: u8) -> Expr {
    Expr::numeral(value)
}

fn cos(angle: &Expr) -> Expr {
    Expr::apply(Word::Cos, [angle.clone()])
}

pub(super) fn right_angle() -> Expr {
    relate(Word::Div, &Expr::apply(Word::Pi, []), &numeral(2))
}

impl Encloser<'_> {
    pub(super) fn cosine(&mut self, angle: &Enclosure) -> Option<Enclosure> {
        let size = angle.low.clone().abs().max(angle.high.clone().abs());
        if size > RBig::from(LARGEST) {
            return None;
        }
        // Each halving divides the error of the series by 16, and doubling multiplies it by 4.
        let mut error = size.pow(4) * RBig::from(UBig::from(10u8).pow(self.digits)) / RBig::from(8);
        let mut halvings = 1;
        while error > RBig::from(4) {
            (error, halvings) = (error / RBig::from(4), halvings + 1);
        }
        let part = |halvings: usize| match halvings {
            0 => angle.number.clone(),
            _ => relate(Word::Div, &angle.number, &Expr::numeral(UBig::ONE << halvings)),
        };
        let share = RBig::from_parts(1.into(), UBig::ONE << halvings);
        let small =
            self.linear(&part(halvings), RBig::ZERO, &[(share, angle.clone())], Trail::default());
        let first = self.small_cosine(&small)?;
        (0..halvings).rev().try_fold(first, |half, halvings| self.doubled(&half, &part(halvings)))
    }

    fn small_cosine(&mut self, angle: &Enclosure) -> Option<Enclosure> {
        let square = Some(self.product(angle, angle)).filter(|square| square.high <= RBig::ONE)?;
        let series = |x: &RBig| RBig::ONE - x / RBig::from(2);
        let ends = self.outwards(
            series(&square.high),
            series(&square.low) + square.high.sqr() / RBig::from(8),
        );
        let [a, b] = square.ends();
        let series = |x: &Expr| relate(Word::Sub, &numeral(1), &relate(Word::Div, x, &numeral(2)));
        let fourth = relate(Word::Div, &relate(Word::Mul, &b, &b), &numeral(8));
        let premises = [
            square.fact,
            self.evident(Word::Le, &b, &numeral(1)),
            self.evident(Word::Le, &fraction(&ends[0]), &series(&b)),
            self.evident(Word::Le, &relate(Word::Add, &series(&a), &fourth), &fraction(&ends[1])),
        ];
        let arguments = [&angle.number, &a, &b];
        Some(self.conclude("Enclosure.cos_small", &arguments, &premises, cos(&angle.number), ends))
    }

    /// The cosine of an angle, from that of its half.
    fn doubled(&mut self, half: &Enclosure, angle: &Expr) -> Option<Enclosure> {
        let x = &half.number.arguments()[0];
        let twice = self.evident(Word::Eq, angle, &relate(Word::Mul, &numeral(2), x));
        let formula = |c: &Expr| {
            relate(
                Word::Sub,
                &relate(Word::Mul, &numeral(2), &relate(Word::Mul, c, c)),
                &numeral(1),
            )
        };
        if half.low < RBig::ZERO {
            self.known.insert(half.number.clone(), half.clone());
            let (name, equal) = ("Enclosure.cos_double_eq", formula(&half.number));
            return self.by_equation(name, &[x, angle], &[twice], &cos(angle), &equal);
        }
        let [low, high] = [&half.low, &half.high].map(|c| RBig::from(2) * c.sqr() - RBig::ONE);
        let (ends, [a, b]) = (self.outwards(low, high), half.ends());
        let premises = [
            twice,
            half.fact,
            self.not_negative(&half.low),
            self.evident(Word::Le, &fraction(&ends[0]), &formula(&a)),
            self.evident(Word::Le, &formula(&b), &fraction(&ends[1])),
        ];
        Some(self.conclude(
            "Enclosure.cos_double",
            &[x, angle, &a, &b],
            &premises,
            cos(angle),
            ends,
        ))
    }

    /// The cosine of a fraction, to one more place than other numbers.
    fn cosine_of(&mut self, angle: &RBig) -> Option<Enclosure> {
        let angle = self.linear(&fraction(angle), angle.clone(), &[], Trail::default());
        self.digits += 1;
        let cosine = self.cosine(&angle);
        self.digits -= 1;
        cosine
    }

    pub(super) fn pi(&mut self) -> Option<Enclosure> {
        let below: UBig = PI_DIGITS.get(..=self.digits)?.parse().ok()?;
        let unit = UBig::from(10u8).pow(self.digits);
        let ends =
            [&below - 1u8, below + 2u8].map(|end| RBig::from_parts(end.into(), unit.clone()));
        let halves = [&ends[0], &ends[1]].map(|end| end / RBig::from(2));
        let before = self.cosine_of(&halves[0]).filter(|cosine| cosine.low > RBig::ZERO)?;
        let after = self.cosine_of(&halves[1]).filter(|cosine| cosine.high < RBig::ZERO)?;
        let [x, y] = [&halves[0], &halves[1]].map(fraction);
        let signs = [self.sides(&before)[0].trail(), self.sides(&after)[1].trail()];
        let [positive, negative] = signs;
        let premises = [
            self.evident(Word::Eq, &fraction(&ends[0]), &relate(Word::Mul, &numeral(2), &x)),
            self.evident(Word::Eq, &fraction(&ends[1]), &relate(Word::Mul, &numeral(2), &y)),
            self.evident(Word::Le, &x, &numeral(2)),
            self.not_negative(&halves[1]),
            self.search.by_algebra(relate(Word::Lt, &zero(), &before.number), positive),
            self.search.by_algebra(relate(Word::Lt, &after.number, &zero()), negative),
        ];
        Some(self.conclude("Enclosure.pi", &[&x, &y], &premises, Expr::apply(Word::Pi, []), ends))
    }

    /// Encloses an angle of `[0, π]`, by a mentioned cosine, sine or tangent of an equal one.
    pub(super) fn angle(&mut self, angle: &Expr) -> Option<Enclosure> {
        [Word::Cos, Word::Sin, Word::Tan].into_iter().find_map(|word| {
            let shape = self.search.rules.shapes.with_words(&[word])?;
            let mentions = self.search.state.store(shape).clone();
            mentions.tuples.iter().find_map(|tuple| {
                let equal = self.search.terms.leaf_expr(tuple.0[0]).clone();
                let gap = self.search.terms.gap(&relate(Word::Eq, &equal, angle))?;
                let trail = self.search.vanishes(&gap, Effort::Quick)?;
                let cosine = self.cosine_by_facts(word, &equal)?;
                let enclosure = self.arccosine(&equal, &cosine)?;
                Some(self.linear(angle, RBig::ZERO, &[(RBig::ONE, enclosure)], trail))
            })
        })
    }

    fn arccosine(&mut self, angle: &Expr, cosine: &Enclosure) -> Option<Enclosure> {
        let pi = Expr::apply(Word::Pi, []);
        let range = [self.compare(Word::Le, &zero(), angle)?, self.compare(Word::Le, angle, &pi)?];
        let margin = RBig::from_parts(20.into(), UBig::from(10u8).pow(self.digits.min(14)));
        let arccos =
            |c: &RBig| RBig::try_from(libm::acos(c.to_f64().value().clamp(-1.0, 1.0))).ok();
        let ends = self.outwards(arccos(&cosine.high)? - &margin, arccos(&cosine.low)? + margin);
        let above = self.cosine_of(&ends[0]).filter(|above| cosine.high <= above.low)?;
        let below = self.cosine_of(&ends[1]).filter(|below| below.high <= cosine.low)?;
        let pi = self.atom(&pi).filter(|pi| ends[0] <= pi.low)?;
        let least = self.linear(&fraction(&ends[0]), ends[0].clone(), &[], Trail::default());
        let premises = [
            range[0],
            range[1],
            self.ordered(&least, &pi),
            self.not_negative(&ends[1]),
            self.ordered(cosine, &above),
            self.ordered(&below, cosine),
        ];
        Some(self.conclude("Enclosure.angle", &[angle], &premises, angle.clone(), ends))
    }

    /// An angle's cosine, from what the facts say of one of its three ratios.
    fn cosine_by_facts(&mut self, word: Word, angle: &Expr) -> Option<Enclosure> {
        let ratio = Expr::apply(word, [angle.clone()]);
        let known = self.attempt(&ratio, Route::Facts)?;
        let square = relate(Word::Mul, &ratio, &ratio);
        let (name, radicand) = match word {
            Word::Cos => return Some(known),
            Word::Sin => ("Enclosure.cos_of_sin", relate(Word::Sub, &numeral(1), &square)),
            _ => {
                let secant = relate(Word::Add, &numeral(1), &square);
                ("Enclosure.cos_of_tan", relate(Word::Div, &numeral(1), &secant))
            }
        };
        self.known.insert(ratio, known);
        let acute = [
            self.compare(Word::Le, &zero(), angle)?,
            self.compare(Word::Lt, angle, &right_angle())?,
        ];
        self.by_equation(name, &[angle], &acute, &cos(angle), &Expr::apply(Word::Sqrt, [radicand]))
    }

    /// An inequality that follows from the facts without enclosures.
    fn compare(&mut self, relation: Word, left: &Expr, right: &Expr) -> Option<FactId> {
        let claim = relate(relation, left, right);
        let gap = self.search.terms.gap(&claim)?;
        let trail = self.search.relation(relation, &gap, Effort::Full)?;
        Some(self.search.by_algebra(claim, trail))
    }

    /// The fact `x ≤ y`, where the enclosures do not overlap.
    fn ordered(&mut self, x: &Enclosure, y: &Enclosure) -> FactId {
        let mut trail = self.sides(x)[1].trail();
        trail.add(&Poly::constant(1), &self.sides(y)[0].trail());
        self.search.by_algebra(relate(Word::Le, &x.number, &y.number), trail)
    }
}

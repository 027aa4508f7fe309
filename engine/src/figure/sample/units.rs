//! Guesses the sizes of a statement's lengths and unknown numbers, so that the solver sees
//! numbers near 1.
//!
//! Terms that are added or compared are usually alike in size. In logarithms that is a linear
//! system for the units, which is solved by least squares.

use super::cholesky::NormalEquations;
use crate::language::{Dimension, Expr, Kind, Sort, Statement, Word};

/// The logarithm of a size: a constant, plus a multiple of the logarithm of each unit.
#[derive(Clone, Default)]
struct Size {
    constant: f64,
    /// Unit 0 is length, and unit `1 + i` is that of variable `i`. In order of units.
    powers: Vec<(usize, f64)>,
}

impl Size {
    fn of(factor: f64, unit: usize, power: f64) -> Self {
        Self { constant: libm::log(factor), powers: vec![(unit, power)] }
    }

    fn number(value: f64) -> Self {
        Self { constant: libm::log(value), powers: Vec::new() }
    }

    fn logarithm(&self, units: &[f64]) -> f64 {
        self.powers.iter().fold(self.constant, |sum, &(unit, power)| sum + power * units[unit])
    }

    fn pow(mut self, exponent: f64) -> Self {
        self.constant *= exponent;
        self.powers.iter_mut().for_each(|(_, power)| *power *= exponent);
        self
    }

    fn times(mut self, other: Self) -> Self {
        self.constant += other.constant;
        for (unit, power) in other.powers {
            match self.powers.binary_search_by_key(&unit, |entry| entry.0) {
                Ok(i) => self.powers[i].1 += power,
                Err(i) => self.powers.insert(i, (unit, power)),
            }
        }
        self.powers.retain(|(_, power)| power.abs() > 1e-9);
        self
    }
}

/// Collects the ratios that should be near 1.
#[derive(Default)]
struct Ratios(Vec<Size>);

impl Ratios {
    fn alike(&mut self, a: Option<Size>, b: Option<Size>) -> Option<Size> {
        let (Some(x), Some(y)) = (&a, &b) else { return a.or(b) };
        self.0.push(x.clone().times(y.clone().pow(-1.0)));
        Some(x.clone().times(y.clone()).pow(0.5))
    }

    /// The size of a number, or of the sides of a comparison. Zero has none.
    fn size(&mut self, e: &Expr) -> Option<Size> {
        let (word, arguments) = match e.kind() {
            Kind::Var(var) => return Some(Size::of(1.0, 1 + var.index(), 1.0)),
            Kind::Numeral(digits) => {
                return Some(digits.to_f64().value()).filter(|&x| x > 0.0).map(Size::number);
            }
            Kind::Apply(word, arguments) => (*word, arguments),
        };
        if matches!(word, Word::Triple | Word::PointAt | Word::VectorOf) {
            for argument in arguments {
                let size = self.size(argument);
                self.alike(size, Some(Size::of(1.0, 0, 1.0)));
            }
            return None;
        }
        let mut sizes = [None, None];
        let mut numbers = sizes.iter_mut();
        for (argument, sort) in arguments.iter().zip(word.arguments()) {
            match sort {
                Sort::Real => *numbers.next()? = self.size(argument),
                _ if argument.word().is_some() => drop(self.size(argument)),
                _ => {}
            }
        }
        let [x, y] = sizes;
        match word {
            Word::Add | Word::Sub | Word::Eq | Word::Lt | Word::Le => self.alike(x, y),
            Word::Mul => Some(x?.times(y?)),
            Word::Div => Some(x?.times(y?.pow(-1.0))),
            Word::Neg | Word::Abs => x,
            Word::Pow => Some(x?.pow(libm::exp(y?.constant))),
            Word::Sqrt => Some(x?.pow(0.5)),
            Word::Degrees => Some(x?.times(Size::number(1f64.to_radians()))),
            Word::Along => self.alike(x, Some(Size::of(1.0, 0, 1.0))),
            Word::Sin | Word::Cos | Word::Tan => {
                self.alike(x, Some(Size::default()));
                Some(Size::default())
            }
            // How much of the square or cube on its size a figure usually fills.
            Word::Dot => Some(Size::of(0.5, 0, 2.0)),
            Word::TriangleArea => Some(Size::of(0.4, 0, 2.0)),
            Word::QuadrilateralArea => Some(Size::of(0.8, 0, 2.0)),
            Word::TetrahedronVolume | Word::PyramidVolume => Some(Size::of(0.15, 0, 3.0)),
            _ => Some(match word.quantity() {
                Some(Dimension::Length(power @ 1..)) => Size::of(1.0, 0, power.into()),
                _ => Size::default(),
            }),
        }
    }
}

pub(super) struct Units {
    logarithms: Vec<f64>,
    /// No hypothesis says how large the figure is.
    pub scale_free: bool,
    /// The statement speaks of coordinates, so the figure may not be moved or turned.
    pub anchored: bool,
    /// How unequal the given sizes are: 1000 for lengths of 1 and 1000, and 57 for an angle of 1°.
    pub disparity: f64,
}

impl Units {
    pub fn of(statement: &Statement) -> Self {
        let mut ratios = Ratios::default();
        for hypothesis in &statement.hypotheses {
            ratios.size(&hypothesis.claim.expr);
        }
        let count = 1 + statement.variables.len();
        let mut equations = NormalEquations::new(count);
        for ratio in ratios.0.iter().filter(|ratio| ratio.constant.is_finite()) {
            equations.add(&ratio.powers, -ratio.constant);
        }
        let mut logarithms = vec![0.0; count];
        equations.solve(1e-3, &mut logarithms);
        for logarithm in &mut logarithms {
            *logarithm = if logarithm.is_finite() { logarithm.clamp(-60.0, 60.0) } else { 0.0 };
        }
        let has_length = |ratio: &Size| ratio.powers.first().is_some_and(|entry| entry.0 == 0);
        let logarithm = |ratio: &Size| ratio.logarithm(&logarithms);
        let (low, high) = (ratios.0.iter().map(logarithm))
            .fold((0.0, 0.0), |(low, high), ratio| (ratio.min(low), ratio.max(high)));
        let disparity = libm::exp((high - low).min(20.0));
        let anchored = statement.has_coordinates();
        let scale_free = !anchored && !ratios.0.iter().any(has_length);
        Self { logarithms, scale_free, anchored, disparity }
    }

    pub fn length(&self) -> f64 {
        libm::exp(self.logarithms[0])
    }

    /// The unit of the number that is this variable.
    pub fn number(&self, variable: usize) -> f64 {
        libm::exp(self.logarithms[1 + variable])
    }

    /// The expected size of a number.
    pub fn expected(&self, e: &Expr) -> f64 {
        Ratios::default().size(e).map_or(0.0, |size| libm::exp(size.logarithm(&self.logarithms)))
    }
}

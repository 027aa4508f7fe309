//! Gives a meaning to each declared name, from its equation or else with new unknowns.

use super::objects::{Circle, Conic, Line, LineForm, Object, applied};
use super::polynomial::{Coefficient, Polynomial, moves};
use super::reader::Reader;
use crate::Reading;
use crate::quantity::Quantity;
use crate::term::Term;

/// The powers of x and y in each kind of term.
const XX: [u8; 2] = [2, 0];
const YY: [u8; 2] = [0, 2];
const X: [u8; 2] = [1, 0];
const Y: [u8; 2] = [0, 1];
const ONE: [u8; 2] = [0, 0];

/// The operators that give a name a line, a segment or a circle that is known already.
const DEFINING: [&str; 9] = [
    "Directrix",
    "LeftDirectrix",
    "RightDirectrix",
    "LineOf",
    "LineSegmentOf",
    "OverlappingLine",
    "PerpendicularBisector",
    "InscribedCircle",
    "CircumCircle",
];

impl Reader<'_> {
    pub(super) fn declared(&mut self, name: &Term) -> Reading<Object> {
        let facts = self.facts;
        // The set leaves some coefficients undeclared.
        let concept = facts.concept(name.head()).unwrap_or("Number");
        let own = self.allowed(name.head());
        match concept {
            "Number" | "Real" => {
                self.numbers.push(own.clone());
                return Ok(Object::Number(Quantity::atom(own)));
            }
            "Point" | "Origin" => {
                self.points.push(own.clone());
                if concept == "Origin" {
                    self.state(format!("{own}.x = 0 ∧ {own}.y = 0"));
                }
                return Ok(Object::Point(own));
            }
            _ => {}
        }
        if let Some(equation) = facts.value("Expression", name) {
            self.definitions
                .extend(facts.equations().find(|[_, right]| std::ptr::eq(*right, equation)));
            return self.curve(concept, equation);
        }
        let defines =
            |[left, right]: &[&Term; 2]| *left == name && DEFINING.contains(&right.parts().0);
        if let Some(definition) = facts.equations().find(defines) {
            self.definitions.push(definition);
            return self.object(definition[1]);
        }
        match concept {
            "Line" => self.unknown_line(name).map(Object::Line),
            "LineSegment" => Ok(Object::Segment(["A", "B"].map(|stem| self.new_point(stem)))),
            "Circle" => self.unknown_circle(name).map(Object::Circle),
            "Parabola" => {
                self.took_parabola = true;
                let numbers = vec![self.new_number("k")];
                Ok(self.conic(self.parabola, numbers, concept))
            }
            "Ellipse" | "Hyperbola" | "ConicSection" => {
                let numbers = vec![self.new_number("p"), self.new_number("q")];
                Ok(self.conic(self.central_kind(name, concept), numbers, concept))
            }
            _ => Err(format!("`{}` is a {concept} with no equation", name.head())),
        }
    }

    /// The kind of a conic with no equation. A hyperbola opens along the axis that the facts name.
    fn central_kind(&self, name: &Term, concept: &str) -> &'static str {
        let of = |operator: &str| Term::call(operator, [name.clone()]);
        let has = |operator: &&str| self.facts.terms().any(|term| term.contains(&of(operator)));
        let is_on = |axis: &str| {
            let claim = Term::call("PointOnCurve", [of("Focus"), Term::Name(axis.to_owned())]);
            self.facts.terms().any(|term| *term == claim)
        };
        let is_wide = ["LeftFocus", "RightFocus", "LeftVertex", "RightVertex"].iter().any(has);
        match concept {
            "Ellipse" => "ellipse",
            "Hyperbola" if is_wide || is_on("xAxis") => "hyperbola",
            "Hyperbola" if is_on("yAxis") => "upright_hyperbola",
            _ => "conic",
        }
    }

    fn conic(&mut self, kind: &'static str, numbers: Vec<Quantity>, concept: &str) -> Object {
        let conic = Conic { kind, numbers };
        self.state(conic.measure("Conic").to_string());
        if (kind, concept) == ("conic", "Hyperbola") {
            self.state(conic.measure("Hyperbolic").to_string());
        }
        Object::Conic(conic)
    }

    /// A line by its slope where the problem speaks of one, and otherwise by two points.
    fn unknown_line(&mut self, name: &Term) -> Reading<Line> {
        let facts = self.facts;
        let slope = Term::call("Slope", [name.clone()]);
        let is_upright = |angle: &Term| radians(angle).is_none_or(|angle| angle.cos().abs() < 1e-9);
        // Each that is named has a slope of its own, since two may be different asymptotes.
        if facts.is_asymptote(name) {
            return Ok(Line::of(LineForm::Sloped(self.new_number("k"), Quantity::atom(0))));
        }
        if facts.terms().chain(self.queries).any(|term| term.contains(&slope))
            || facts.value("Inclination", name).is_some_and(|angle| !is_upright(angle))
        {
            let k = match facts
                .value("Slope", name)
                .filter(|k| k.value().is_some() || k.parts().0.is_empty())
            {
                Some(k) => self.number(k)?,
                None => self.new_number("k"),
            };
            return Ok(Line::of(LineForm::Sloped(k, self.new_number("n"))));
        }
        let mut ends = Vec::new();
        for point in self.points_on(name).into_iter().take(2) {
            ends.push(self.point(point)?);
        }
        ends.resize_with(2, || self.new_point("T"));
        self.state(format!("{} ≠ {}", ends[0], ends[1]));
        Ok(Line::named(format!("line {} {}", ends[0], ends[1])))
    }

    /// The named points that are said to be on a line. The ends of a chord come first.
    fn points_on<'t>(&self, line: &Term) -> Vec<&'t Term>
    where
        Self: 't,
    {
        let meetings = self.facts.equations().filter(|[left, _]| match left.parts() {
            ("Intersection" | "TangentPoint" | "FootPoint", curves) => curves.contains(line),
            _ => false,
        });
        let (pairs, singles): (Vec<_>, Vec<_>) =
            meetings.map(|[_, right]| right).partition(|right| right.parts().0 == "Set");
        let incident = self.facts.terms().filter_map(|term| match term.parts() {
            ("PointOnCurve", [point, curve]) if curve == line => Some(point),
            ("Eq", [tangent, named]) if named == line && tangent.head().starts_with("TangentO") => {
                tangent.parts().1.first()
            }
            _ => None,
        });
        let mut points = Vec::new();
        for point in pairs.iter().flat_map(|pair| pair.parts().1).chain(incident).chain(singles) {
            if matches!(point, Term::Name(_)) && !points.contains(&point) {
                points.push(point);
            }
        }
        points
    }

    fn unknown_circle(&mut self, name: &Term) -> Reading<Circle> {
        let named =
            self.facts.value("Center", name).filter(|centre| matches!(centre, Term::Name(_)));
        let centre = match named.filter(|centre| *centre != name) {
            Some(centre) => self.point(centre)?,
            None => self.new_point("M"),
        };
        let radius = self.new_number("r");
        self.state(format!("0 < {radius}"));
        Ok(Circle::about(centre, radius))
    }

    /// The curve that an equation gives.
    pub(super) fn curve(&mut self, concept: &str, equation: &Term) -> Reading<Object> {
        let Some(polynomial) = Polynomial::of_equation(equation) else {
            return Ok(Object::Curve(equation.clone()));
        };
        if let Some([a, b, c]) = polynomial.only([X, Y, ONE]) {
            return self.line_by(&a, &b, &c).map(Object::Line);
        }
        let round = polynomial.only([XX, YY, X, Y, ONE]).filter(|[a, b, ..]| a == b);
        if let Some([a, _, rest @ ..]) = round.filter(|_| concept != "Ellipse") {
            let circle = match self.completed_squares(equation)? {
                Some(circle) => circle,
                None => Circle::named(applied("general_circle", &self.ratios(&rest, &a)?)),
            };
            return Ok(Object::Circle(Circle { equation: Some(equation.clone()), ..circle }));
        }
        for (kind, powers) in [("parabola", [YY, X]), ("upright_parabola", [XX, Y])] {
            if let Some([square, linear]) = polynomial.only(powers).filter(|[_, b]| !b.is_zero()) {
                let numbers = self.ratios(&[linear.negated()], &square)?;
                return Ok(self.conic(kind, numbers, concept));
            }
        }
        let central = polynomial.only([XX, YY, ONE]).filter(|[.., c]| !c.is_zero());
        let under =
            |[a, b, c]: [Coefficient; 3]| Some([c.negated().over(&a)?, c.negated().over(&b)?]);
        let Some([p, q]) = central.and_then(under) else {
            return Ok(Object::Curve(equation.clone()));
        };
        let signs = [&p, &q].map(|n| n.is_positive(&|factor| self.facts.says_positive(factor)));
        let (kind, numbers) = match (concept, signs) {
            ("Ellipse", _) => ("ellipse", [p, q]),
            ("Hyperbola", [Some(true), _] | [_, Some(false)]) => ("hyperbola", [p, q.negated()]),
            ("Hyperbola", [Some(false), _] | [_, Some(true)]) => {
                ("upright_hyperbola", [q, p.negated()])
            }
            _ => ("conic", [p, q]),
        };
        let numbers = self.ratios(&numbers, &Coefficient::whole(1))?;
        Ok(self.conic(kind, numbers, concept))
    }

    fn ratios(&mut self, numbers: &[Coefficient], unit: &Coefficient) -> Reading<Vec<Quantity>> {
        let ratio = |number: &Coefficient| {
            let ratio = if number.is_zero() { Some(number.clone()) } else { number.over(unit) };
            self.number(&ratio.ok_or("its coefficients are too large")?.term())
        };
        numbers.iter().map(ratio).collect()
    }

    /// The line `a x + b y + c = 0`.
    fn line_by(&mut self, a: &Coefficient, b: &Coefficient, c: &Coefficient) -> Reading<Line> {
        let is_nonzero = |number: &Coefficient| number.term().value().is_some_and(|x| x != 0.0);
        let form = if is_nonzero(b) {
            let numbers = self.ratios(&[a.negated(), c.negated()], b)?;
            LineForm::Sloped(numbers[0].clone(), numbers[1].clone())
        } else if b.is_zero() && is_nonzero(a) {
            LineForm::Vertical(self.ratios(&[c.negated()], a)?.remove(0))
        } else {
            LineForm::General([
                self.number(&a.term())?,
                self.number(&b.term())?,
                self.number(&c.term())?,
            ])
        };
        Ok(Line::of(form))
    }

    /// The circle of an equation that is written as `(x - a)^2 + (y - b)^2 = r^2`.
    fn completed_squares(&mut self, equation: &Term) -> Reading<Option<Circle>> {
        let ("Eq", [left, square]) = equation.parts() else { return Ok(None) };
        let shift = |powers| {
            left.parts().1.iter().find_map(|part| {
                let ("Pow", [base, _]) = part.parts() else { return None };
                let zero = Term::Number("0".to_owned());
                let base = Polynomial::of_equation(&Term::call("Eq", [base.clone(), zero]))?;
                let [one, constant] = base.only([powers, ONE])?;
                (one == Coefficient::whole(1)).then(|| constant.negated().term())
            })
        };
        let (true, Some(a), Some(b)) =
            (left.parts().0 == "Add" && !moves(square), shift(X), shift(Y))
        else {
            return Ok(None);
        };
        let whole = square.value().map(f64::sqrt).filter(|root| root.fract() == 0.0);
        let radius = match square.parts() {
            ("Pow", [r, two]) if two.head() == "2" && self.facts.says_positive(r) => r.clone(),
            _ => {
                whole.map_or(Term::call("sqrt", [square.clone()]), |r| Term::Number(r.to_string()))
            }
        };
        let centre = format!("({}, {})", self.number(&a)?, self.number(&b)?);
        Ok(Some(Circle::about(centre, self.number(&radius)?)))
    }
}

/// The size of a constant angle.
fn radians(angle: &Term) -> Option<f64> {
    match angle.parts() {
        ("ApplyUnit", [size, unit]) if unit.head() == "degree" => Some(size.value()?.to_radians()),
        _ => angle.value(),
    }
}

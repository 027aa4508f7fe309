//! Turns each assertion into hypotheses.

use super::objects::{Line, LineForm, Object, bare, coordinates};
use super::points::giving_a_point;
use super::reader::Reader;
use super::settle::NO_FIGURE;
use crate::Reading;
use crate::quantity::Quantity;
use crate::term::Term;

const QUADRANTS: [&str; 4] = ["First", "Second", "Third", "Fourth"];

impl Reader<'_> {
    /// Reads every assertion, or says which cannot be stated and why.
    pub(super) fn read_all(&mut self) -> Reading<()> {
        let facts = self.facts;
        for (name, concept) in &facts.declared {
            let name = Term::Name(name.clone());
            // A curve that nothing speaks of still says that its equation is of its kind.
            if facts.value("Expression", &name).is_some() {
                self.object(&name)
                    .map_err(|why| format!("in the {concept} `{}`, {why}", name.head()))?;
            }
        }
        facts.claims.iter().try_for_each(|(form, term)| {
            self.fact(term).map_err(|why| format!("in `{form}`, {why}"))
        })
    }

    pub(super) fn fact(&mut self, term: &Term) -> Reading<()> {
        let claim = match term.parts() {
            ("Eq", [left, right]) => return self.equal(left, right),
            ("And", parts) => return parts.iter().try_for_each(|part| self.fact(part)),
            ("PointOnCurve", [point, curve]) => match (point.parts(), curve.head()) {
                (("Focus", [conic]), axis @ ("xAxis" | "yAxis")) if self.central(conic).is_ok() => {
                    self.central(conic)?
                        .measure(if axis == "xAxis" { "Wide" } else { "Tall" })
                        .to_string()
                }
                _ => return self.point(point).and_then(|point| self.put(&point, curve)),
            },
            ("In", [member, set]) if giving_a_point(set).is_some() => {
                return self.equal(&Term::call("OneOf", [set.clone()]), member);
            }
            ("OverlappingLine", [own, axis]) if ["MajorAxis", "RealAxis"].contains(&own.head()) => {
                let foci = Term::call("Focus", own.parts().1);
                return self.fact(&Term::call("PointOnCurve", [foci, axis.clone()]));
            }
            ("IsChordOf", [chord, curve]) => {
                return self.segment(chord).and_then(|ends| self.meet(&ends, curve, curve));
            }
            ("IsDiameter", [chord, circle]) => {
                let ends = self.segment(chord)?;
                let centre = self.point(&Term::call("Center", [circle.clone()]))?;
                self.put(&ends[0], circle)?;
                format!("Midpoint {centre} {}", ends.join(" "))
            }
            ("IsIntersect", curves @ [_, _]) => {
                return self.point(&Term::call("Intersection", curves)).map(drop);
            }
            (when @ ("WhenMin" | "WhenMax"), [number]) if self.optimal.is_none() => {
                let word = if when == "WhenMin" { "Minimal" } else { "Maximal" };
                self.optimal = Some(format!("{word} {}", self.number(number)?.argument()));
                return Ok(());
            }
            _ => self.claim(term)?,
        };
        self.state(claim);
        Ok(())
    }

    /// An assertion as one claim, which may be denied.
    pub(super) fn claim(&mut self, term: &Term) -> Reading<String> {
        let (name, arguments) = term.parts();
        Ok(match (name, arguments) {
            // Two asymptotes differ by their slopes.
            ("Negation", [denied])
                if denied.head() == "Eq"
                    && denied.parts().1.iter().all(|line| self.facts.is_asymptote(line)) =>
            {
                let [l, m] = denied.parts().1 else {
                    return Err("an equation has two sides".to_owned());
                };
                format!("{} ≠ {}", self.slope(l)?, self.slope(m)?)
            }
            ("Negation", [denied]) => match self.claim(denied)? {
                claim if denied.head() == "Eq" && !claim.contains(['∧', '∥']) => {
                    claim.replacen(" = ", " ≠ ", 1)
                }
                claim => format!("¬ ({claim})"),
            },
            ("And", [p, q]) => format!("{} ∧ {}", self.claim(p)?, self.claim(q)?),
            ("Lt" | "Le", [x, y]) => {
                format!(
                    "{} {} {}",
                    self.number(x)?,
                    if name == "Lt" { '<' } else { '≤' },
                    self.number(y)?
                )
            }
            ("In", [x, range]) if range.head() == "Tuple" && range.parts().1.len() == 2 => {
                let ends = range.parts().1;
                format!(
                    "{} < {x} ∧ {x} < {}",
                    self.number(&ends[0])?,
                    self.number(&ends[1])?,
                    x = self.number(x)?
                )
            }
            // The language has no zero vector.
            ("Eq", [sum, zero]) if zero.head() == "0" && self.vector(sum).is_ok() => match sum
                .parts()
            {
                ("Add", [u, v]) => format!("{} = -{}", self.vector(u)?, self.vector(v)?.argument()),
                ("Sub", [u, v]) => format!("{} = {}", self.vector(u)?, self.vector(v)?),
                _ => format!("‖{}‖ = 0", self.vector(sum)?),
            },
            ("Eq", lines @ [l, m])
                if lines.iter().all(|line| matches!(self.object(line), Ok(Object::Line(_)))) =>
            {
                let meeting = self.point(&Term::call("AnyPoint", [l.clone()]))?;
                let is_parallel = self.claim(&Term::call("IsParallel", lines))?;
                [Some(is_parallel), self.on(&meeting, m)?]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" ∧ ")
            }
            ("Eq", [x, y]) => match (self.object(x)?, self.object(y)?) {
                (Object::Point(a), Object::Point(b)) => format!("{a} = {b}"),
                (Object::Vector(u), Object::Vector(v)) => format!("{u} = {v}"),
                _ => format!("{} = {}", self.number(x)?, self.number(y)?),
            },
            ("PointOnCurve", [point, curve]) => {
                let point = self.point(point)?;
                self.on(&point, curve)?.ok_or("the curve is named by the point")?
            }
            ("IsPerpendicular" | "IsParallel", [l, m]) => {
                match (name, self.object(l)?, self.object(m)?) {
                    ("IsPerpendicular", Object::Vector(u), Object::Vector(v)) => {
                        format!("{u} ⟂ {v}")
                    }
                    _ => {
                        let sign = if name == "IsParallel" { '∥' } else { '⟂' };
                        format!(
                            "{} {sign} {}",
                            bare(&self.line(l)?.text),
                            bare(&self.line(m)?.text)
                        )
                    }
                }
            }
            ("IsTangent" | "IsInTangent" | "IsOutTangent", [first, second]) => {
                let word = match name {
                    "IsInTangent" => "InternallyTangent",
                    "IsOutTangent" => "ExternallyTangent",
                    _ => "Tangent",
                };
                format!("{word} {} {}", self.touching(first)?, self.touching(second)?)
            }
            ("Between", [middle, a, b]) => {
                format!("Between {} {} {}", self.point(a)?, self.point(middle)?, self.point(b)?)
            }
            _ => return Err(format!("`{}` has no word", term.head())),
        })
    }

    fn touching(&mut self, curve: &Term) -> Reading<String> {
        match self.object(curve)? {
            Object::Circle(circle) => Ok(circle.text),
            Object::Conic(conic) => Ok(conic.text()),
            _ => Ok(self.line(curve)?.text),
        }
    }

    fn equal(&mut self, left: &Term, right: &Term) -> Reading<()> {
        // Reading a name may take this assertion as its definition.
        for name in
            [left, right].into_iter().filter(|side| self.facts.concept(side.head()).is_some())
        {
            self.object(name)?;
        }
        let is_same = |[a, b]: &[&Term; 2]| [*a, *b] == [left, right] || [*b, *a] == [left, right];
        if self.definitions.iter().any(is_same) {
            return Ok(());
        }
        for [left, right] in [[left, right], [right, left]] {
            if self.property(left, right)? {
                return Ok(());
            }
        }
        let claim = self.claim(&Term::call("Eq", [left.clone(), right.clone()]))?;
        if claim.split_once(" = ").is_none_or(|(left, right)| left != right) {
            self.state(claim);
        }
        Ok(())
    }

    /// States what an operator is said to equal, and says whether it is one with a form of its own.
    fn property(&mut self, subject: &Term, value: &Term) -> Reading<bool> {
        let claim = match (subject.parts(), value.parts()) {
            (("Coordinate", [point]), ("Tuple", [x, y])) => {
                let [abscissa, ordinate] = coordinates(&self.point(point)?);
                // The two foci or vertices are mirror images, so the one with `+` says all.
                let is_pair = matches!(point.head(), "Focus" | "Vertex");
                let [x, y] = [x, y].map(|value| if is_pair { without_sign(value) } else { value });
                format!("{abscissa} = {} ∧ {ordinate} = {}", self.number(x)?, self.number(y)?)
            }
            (("Quadrant", [point]), _) => {
                let place = value.head().parse().ok().and_then(|n: usize| n.checked_sub(1));
                let quadrant =
                    place.and_then(|n| QUADRANTS.get(n)).ok_or("there is no such quadrant")?;
                format!("{quadrant}Quadrant {}", self.point(point)?)
            }
            (("Expression", [curve]), _) => self.has_equation(curve, value)?,
            (("SymmetryAxis", [curve]), _) => match (self.any_conic(curve)?, value.head()) {
                (conic, "xAxis") if conic.kind == "upright_parabola" => {
                    return Err(NO_FIGURE.to_owned());
                }
                (conic, "yAxis") if conic.kind == "parabola" => return Err(NO_FIGURE.to_owned()),
                // Every conic is taken to be in standard position.
                (_, "axis" | "xAxis" | "yAxis") => return Ok(true),
                _ => return Err("the conic is not in standard position".to_owned()),
            },
            (("NumIntersection", [first, second]), _) => {
                return self.count(first, second, value.head()).map(|()| true);
            }
            (("Focus", [conic]), ("Set", [e, f])) => {
                format!(
                    "Foci {} {} {}",
                    self.point(e)?,
                    self.point(f)?,
                    self.central(conic)?.text()
                )
            }
            (("Intersection", [first, second]), ("Set", [a, b])) => {
                let ends = [self.point(a)?, self.point(b)?];
                return self.meet(&ends, first, second).map(|()| true);
            }
            (("Asymptote", [conic]), ("Set", [l, m])) => {
                let [k, other] = [self.slope(l)?, self.slope(m)?];
                let claim =
                    format!("Asymptote {} {}", self.line(l)?.text, self.central(conic)?.text());
                format!("{claim} ∧ {} = 0", k + other)
            }
            (("OneOf", [inner]), _) if inner.head() == "Asymptote" => {
                return self.property(inner, value);
            }
            (("Asymptote", [conic]), _) => {
                format!("Asymptote {} {}", self.line(value)?.text, self.central(conic)?.text())
            }
            (("TangentOnPoint" | "TangentOfPoint", [point, curve]), (set, members)) => {
                let lines = if set == "Set" { members } else { std::slice::from_ref(value) };
                return self.tangents(subject.head(), point, curve, lines).map(|()| true);
            }
            (_, ("Set", [a, b])) if giving_a_point(subject).is_some() => {
                let ends = [self.point(a)?, self.point(b)?];
                ends.iter().try_for_each(|end| self.place(end, subject))?;
                format!("{} ≠ {}", ends[0], ends[1])
            }
            _ => match giving_a_point(subject) {
                Some((inner, _)) => {
                    return self
                        .point(value)
                        .and_then(|point| self.place(&point, inner))
                        .map(|()| true);
                }
                None => return Ok(false),
            },
        };
        self.state(claim);
        Ok(true)
    }

    fn tangents(
        &mut self,
        operator: &str,
        point: &Term,
        curve: &Term,
        lines: &[Term],
    ) -> Reading<()> {
        let point = self.point(point)?;
        if operator == "TangentOnPoint" {
            self.put(&point, curve)?;
        }
        for line in lines {
            self.put(&point, line)?;
            let contact = Term::call("TangentPoint", [line.clone(), curve.clone()]);
            if operator == "TangentOnPoint" {
                self.touch(&point, line, curve)?;
            } else if !self.facts.terms().any(|term| term.contains(&contact)) {
                self.fact(&Term::call("IsTangent", [line.clone(), curve.clone()]))?;
            }
        }
        if let [_, _] = lines {
            let claim = self.claim(&Term::call("Negation", [Term::call("IsParallel", lines)]))?;
            self.state(claim);
        }
        Ok(())
    }

    /// The claim that a line of a conic, or one through named points, has this equation.
    fn has_equation(&mut self, curve: &Term, equation: &Term) -> Reading<String> {
        let equation = match equation.parts() {
            ("Set", [first, ..]) if curve.head() == "Asymptote" => first,
            _ => equation,
        };
        let Object::Line(given) = self.curve("Line", equation)? else {
            return Err("only a line or a declared curve can be given an equation".to_owned());
        };
        let inner = if curve.head() == "OneOf" { &curve.parts().1[0] } else { curve };
        if let ("Asymptote", [conic]) = inner.parts() {
            return Ok(format!("Asymptote {} {}", given.text, self.central(conic)?.text()));
        }
        let line = self.line(curve)?;
        let axis = |line: &Line| match line.form {
            LineForm::Vertical(_) => "xAxis",
            _ => "yAxis",
        };
        // Parallel lines with a common point are one.
        let meeting =
            Term::call("Intersection", [curve.clone(), Term::Name(axis(&given).to_owned())]);
        let point = self.point(&meeting)?;
        let given = match (&given.form, inner.head().ends_with("Directrix") && curve != inner) {
            // The two directrices are mirror images, so the right one says all.
            (LineForm::Vertical(a), true) if a.to_string().contains('-') => {
                Line::of(LineForm::Vertical(Quantity::word(format!("abs {}", a.argument()))))
            }
            _ => given,
        };
        Ok(format!("{} ∥ {} ∧ {}", bare(&line.text), bare(&given.text), given.has(&point)))
    }
}

fn without_sign(number: &Term) -> &Term {
    match number.parts() {
        ("Mul", [sign, size]) if sign.head() == "pm" => size,
        _ => number,
    }
}

//! The calc library: sums of points, their modifiers, and `let`.

use geoint_engine::figure::plane::{partway, share};
use geoint_engine::figure::vector::Vector;

use crate::error::{Result, unread};
use crate::geometry::{ZERO, flat, turned};
use crate::place::{Argument, Place};
use crate::reader::Reader;
use crate::tex::macros::{Key, Macro};
use crate::tex::math::{CM, printed};
use crate::tex::scan::Scanner;

/// The construction that a sum of multiples of points is, if it is one.
fn construction(at: Vector, terms: &mut [(f64, Place)]) -> Place {
    terms.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_affine = (terms.iter().map(|term| term.0).sum::<f64>() - 1.0).abs() < 1e-9;
    match &*terms {
        _ if !is_affine => at.into(),
        [(_, only)] => only.clone(),
        [(_, a), (share, b)] => a.partway(b, *share),
        [(1.0, p), (1.0, to), (_, from)] => p.translated(from, to),
        [(most, a), (_, b), (least, c)] if most - least < 1e-9 => {
            Place::made(at, "centroid", &[a, b, c], vec![])
        }
        _ => at.into(),
    }
}

impl Reader<'_> {
    /// Reads what stands between the dollar signs.
    pub(crate) fn calc(&mut self, text: &str) -> Result<Place> {
        let (mut scanner, mut terms) = (Scanner::new(text), Vec::new());
        while terms.is_empty() || !scanner.is_done() {
            let sign = if scanner.eat("-") { -1.0 } else { 1.0 };
            scanner.eat("+");
            let factor = self.factor(&mut scanner)?;
            let mut place = self.point(&mut scanner)?;
            while scanner.eat("!") {
                place = self.modified(&place, &mut scanner)?;
            }
            terms.push((sign * factor, place));
        }
        let sum = terms.iter().fold(ZERO, |sum, (factor, place)| sum + self.local(place) * *factor);
        Ok(construction(self.on_page(sum), &mut terms))
    }

    /// The number before `*(`, or 1.
    fn factor(&self, scanner: &mut Scanner) -> Result<f64> {
        let mut ahead = *scanner;
        if ahead.group('(')?.is_some() && !matches!(ahead.peek(), Some('*' | '/')) {
            return Ok(1.0);
        }
        let start = scanner.rest;
        loop {
            scanner.until("*").ok_or_else(|| scanner.lacks("a point"))?;
            let factor = &start[..start.len() - scanner.rest.len() - 1];
            if scanner.peek() == Some('(') {
                return self.number(factor);
            }
        }
    }

    /// Reads `0.5!(B)`, `1cm!(B)` or `(P)!(B)`, where `(B)` may have an angle before it.
    fn modified(&mut self, from: &Place, scanner: &mut Scanner) -> Result<Place> {
        let amount = scanner.until("!").ok_or_else(|| scanner.lacks("`!`"))?.trim();
        let angle = match scanner.peek() {
            Some('(') => None,
            _ => Some(self.number(scanner.until(":").ok_or_else(|| scanner.lacks("a point"))?)?),
        };
        let mut to = self.point(scanner)?;
        let (a, mut b) = (self.local(from), self.local(&to));
        if let Some(angle) = angle {
            b = a + turned(b - a, angle);
            to = Place::made(
                self.on_page(b),
                "rotate",
                &[&to, from],
                vec![Argument::Degrees(angle)],
            );
        }
        if amount.starts_with('(') && self.quantity(amount).is_err() {
            let above = self.point(&mut Scanner::new(amount))?;
            let share = share(flat(self.local(&above)), [flat(a), flat(b)]);
            let at = self.on_page(partway([a, b], share));
            return Ok(Place::made(at, "foot", &[&above], vec![from.line(&to)]));
        }
        let amount = self.quantity(amount)?;
        Ok(match amount.has_unit {
            true => self.on_page(partway([a, b], amount.value / CM / flat(b - a).norm())).into(),
            false => from.partway(&to, amount.value),
        })
    }

    /// Binds the registers of `let \p1 = (A), \n1 = {2} in`.
    pub(crate) fn bind(&mut self, scanner: &mut Scanner) -> Result {
        while !scanner.eat("in") {
            let kind = scanner.command().ok_or_else(|| scanner.lacks("`in`"))?;
            let which = self.expand(scanner.argument()?)?;
            scanner.expect("=")?;
            let values = match kind {
                "p" => {
                    let place = self.point(scanner)?;
                    let local = self.local(&place) * CM;
                    let [x, y] = [local.x, local.y].map(|part| format!("{}pt", printed(part)));
                    vec![("p", format!("{x},{y}")), ("x", x), ("y", y)]
                }
                "n" => {
                    let number = self.quantity(&self.expand(scanner.argument()?)?)?;
                    vec![("n", printed(number.value) + if number.has_unit { "pt" } else { "" })]
                }
                _ => return Err(unread!("`let` binds `\\p` and `\\n`, not `\\{kind}`")),
            };
            for (name, value) in values {
                self.macros
                    .define(Key::Register(name.into(), which.trim().into()), Macro::text(value));
            }
            scanner.eat(",");
        }
        Ok(())
    }
}

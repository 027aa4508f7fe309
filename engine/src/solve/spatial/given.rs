//! Shows that points whose coordinates are all given satisfy some claims.

use super::worksheet::{By, Worksheet};
use crate::certificate::Certificate;
use crate::language::{Expr, Kind, Word};
use crate::rules::{Role, Rules};
use crate::solve::analytic::milestones::holds;
use crate::solve::exact_value;
use crate::solve::{Solver, apply};

/// The most definitions that are opened within one another. A cube takes the most.
const DEEPEST: usize = 5;

/// Matches the conclusion of a rule with a claim, and notes what each of its variables stands for.
fn bind(pattern: &Expr, claim: &Expr, values: &mut [Option<Expr>]) -> bool {
    match pattern.kind() {
        Kind::Var(var) => values[var.index()].get_or_insert_with(|| claim.clone()) == claim,
        Kind::Numeral(_) => pattern == claim,
        Kind::Apply(word, parts) => {
            claim.word() == Some(*word)
                && parts.iter().zip(claim.arguments()).all(|(part, own)| bind(part, own, values))
        }
    }
}

impl Worksheet<'_> {
    /// The premises of each rule that is no theorem and that concludes a claim, where they are true.
    fn ways_to(&mut self, claim: &Expr) -> Vec<Vec<Expr>> {
        let figures = self.search().figures();
        let entries = Rules::library().rules.iter().map(|rule| &rule.entry);
        let plain =
            entries.filter(|own| matches!(own.role, Role::Intro | Role::Routine | Role::Side));
        let premises = plain.filter(|own| !own.plane_only).filter_map(|entry| {
            let mut values = vec![None; entry.variables];
            bind(&entry.conclusion, claim, &mut values).then_some(())?;
            let values = values.into_iter().collect::<Option<Vec<_>>>()?;
            let fill = |premise: &Expr| premise.substitute(&|var| values[var.index()].clone());
            Some(Vec::from_iter(entry.premises.iter().map(fill)))
        });
        premises.filter(|all| all.iter().all(|premise| holds(premise, figures))).collect()
    }

    /// The equation of vectors that makes a quadrilateral a trapezoid on one pair of its sides.
    fn bases(&mut self, corners: &[Expr]) -> Option<Expr> {
        (0..2).find_map(|turn| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| &corners[(place + turn) % 4]);
            let ratio = [[a, b], [d, c]].map(|ends| apply(Word::Dist, ends));
            let figures = self.search().figures();
            let ratio = exact_value(&Expr::apply(Word::Div, ratio), figures).ok()??;
            let multiple = apply(Word::Scale, [&ratio, &apply(Word::Arrow, [d, c])]);
            let claim = apply(Word::SameVector, [&apply(Word::Arrow, [a, b]), &multiple]);
            holds(&claim, figures).then_some(claim)
        })
    }

    /// Proves a claim with no condition: at once, by its normals and measures, or by its definition.
    fn establish(&mut self, claim: &Expr, depth: usize) -> bool {
        if self.search().has_fact(claim) {
            return true;
        }
        use Word::*;
        let is_shape = matches!(
            claim.word(),
            Some(
                Cube | Cuboid
                    | Square
                    | Rectangle
                    | Rhombus
                    | Parallelogram
                    | Convex
                    | OnSegment
                    | OnRay
                    | OnLine
                    | OnPlane
            )
        );
        if claim.word() == Some(Convex)
            && let Some(bases) = self.bases(claim.arguments())
            && self.have(&bases, By::Routine)
            && self.have(claim, By::Routine)
        {
            return true;
        }
        if is_shape && depth < DEEPEST {
            for premises in self.ways_to(claim) {
                if premises.iter().all(|premise| self.establish(premise, depth + 1)) {
                    break;
                }
            }
        }
        self.have(claim, By::Routine) || {
            self.prepare(claim);
            self.have(claim, By::AnyTheorem)
        }
    }
}

impl Solver<'_> {
    /// A certificate of the goal that reads nothing from the figure, where the hypotheses give the
    /// coordinates of every point in this frame. `helps` are claims that may be of use.
    pub(crate) fn in_given_frame(&self, frame: &Expr, helps: &[Expr]) -> Option<Certificate> {
        let (mut sheet, goal) = (Worksheet::new(self, frame), &self.statement.goal.expr);
        helps.iter().for_each(|help| _ = sheet.have(help, By::Routine));
        goal.joined_by(Word::And).into_iter().all(|part| sheet.establish(part, 0)).then_some(())?;
        sheet.have(goal, By::Routine).then(|| sheet.notebook.outright())?
    }
}

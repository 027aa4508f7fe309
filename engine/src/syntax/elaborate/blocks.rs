//! The lines that open blocks. A name that a block introduces ends with it.

use rustc_hash::FxHashMap;

use super::proof::known_fact;
use super::scope::{Meanings, Scope};
use super::term::expression;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Block, Claim, Expr, FactRef, Hypothesis, Sort, Statement, Word};
use crate::syntax::limits;
use crate::syntax::tree::{Name, Opening};

/// Where a line is.
#[derive(Clone, Copy)]
pub struct Site {
    pub place: usize,
    pub span: Span,
    pub indent: u32,
}

/// A goal that is proved in two arms, and the state from which each starts.
struct Split<'a> {
    site: Site,
    /// The claim with `∨`. An extreme value has none.
    cases: Option<Expr>,
    seen: [bool; 2],
    goal: Expr,
    depth: usize,
    meanings: Meanings<'a>,
}

pub struct Blocks<'a> {
    /// Whether the goal of the present block has its line.
    pub is_closed: bool,
    /// Whether the line that opens the present block has an error, so that its goal is unknown.
    is_broken: bool,
    goal: Expr,
    depth: usize,
    splits: Vec<Split<'a>>,
    claims: FxHashMap<FactRef, Expr>,
}

impl<'a> Blocks<'a> {
    pub fn new(statement: &Statement) -> Self {
        let claims = statement.hypotheses.iter().map(|hypothesis| hypothesis.claim.expr.clone());
        let claims = (0..).map(FactRef::Hypothesis).zip(claims).collect();
        let goal = statement.goal.expr.clone();
        Blocks { is_closed: false, is_broken: false, goal, depth: 0, splits: Vec::new(), claims }
    }

    /// Refuses a line that comes after the goal of its block.
    pub fn check_open(&self, span: Span) -> Result<(), Diagnostic> {
        match self.splits.last() {
            _ if self.is_broken => {
                Err(Diagnostic::new(span, "the first line of this block has an error")
                    .hint("correct that line first"))
            }
            _ if !self.is_closed => Ok(()),
            Some(split) if split.seen == [false; 2] => {
                Err(Diagnostic::new(span, "expected a case").hint("begin it with `| inl h =>`"))
            }
            _ => Err(Diagnostic::new(span, "an earlier line has closed the goal")
                .hint("remove this line, or move it before that one")),
        }
    }

    pub fn add_fact(
        &mut self,
        scope: &mut Scope<'a>,
        name: Name<'a>,
        place: usize,
        claim: &Expr,
    ) -> Result<(), Diagnostic> {
        self.claims.insert(FactRef::Line(place), claim.clone());
        scope.add_fact(name, FactRef::Line(place))
    }

    pub fn open(
        &mut self,
        scope: &mut Scope<'a>,
        opening: Opening<'a>,
        site: Site,
    ) -> Result<Block, Diagnostic> {
        let block = self.read(scope, opening, site);
        self.is_broken = block.is_err();
        block
    }

    fn read(
        &mut self,
        scope: &mut Scope<'a>,
        opening: Opening<'a>,
        site: Site,
    ) -> Result<Block, Diagnostic> {
        let fault = |message: &str| Diagnostic::new(site.span, message);
        match opening {
            Opening::Cases(name) => {
                let fact = known_fact(scope, name, None)?;
                let claim = self.claims[&fact].clone();
                if claim.word() != Some(Word::Or) {
                    return Err(fault(&format!("`{}` is not a claim with `∨`", name.text)));
                }
                self.split(scope, Some(claim), site).map(|()| Block::Cases(fact))
            }
            Opening::Case(second, name) => {
                let (cases, Some(claim)) = self.arm(scope, true, second, site)? else {
                    return Err(fault("no `cases` awaits this case"));
                };
                let claim = claim.arguments()[usize::from(second)].clone();
                Ok(Block::Case { cases, second, supposed: self.suppose(scope, name, claim, site)? })
            }
            Opening::ByContra(name) => {
                if self.goal.has(Word::is_binding) {
                    return Err(fault("this goal cannot be proved by contradiction")
                        .hint("give its point with `use` or `attained`"));
                }
                self.descend(site)?;
                let supposed = self.suppose(scope, name, self.goal.denial(), site)?;
                self.goal = Expr::absurdity();
                Ok(Block::ByContra(supposed))
            }
            Opening::Use(point) => {
                self.check_open(site.span)?;
                let point = expression(scope, &point, Sort::Point)?;
                let goal = self.goal.witnessed_by(&point);
                let goal = goal.ok_or_else(|| fault("`use` is only for a goal with `∃`"))?;
                limits::check_expression(&goal, site.span)?;
                self.goal = goal;
                Ok(Block::Use(point))
            }
            Opening::Bound(name, fact) => {
                let [place, bound, _] = self.extreme(scope, false, site)?;
                if fact.text == name.text || scope.value(fact.text).is_some() {
                    return Err(fault(&format!("`{}` cannot be the name of this fact", fact.text)));
                }
                let moving = Expr::apply(Word::Moving, []);
                let var = scope.add_variable(name, Sort::Point, Some(moving))?;
                let supposed = self.suppose(scope, fact, place.at(&Expr::var(var)), site)?;
                self.goal = bound.at(&Expr::var(var));
                Ok(Block::Bound(var, supposed))
            }
            Opening::Attained(point) => {
                let [.., attained] = self.extreme(scope, true, site)?;
                let point = expression(scope, &point, Sort::Point)?;
                self.goal = attained.arguments()[0].at(&point);
                limits::check_expression(&self.goal, site.span).map(|()| Block::Attained(point))
            }
        }
    }

    fn suppose(
        &mut self,
        scope: &mut Scope<'a>,
        name: Name<'a>,
        expr: Expr,
        site: Site,
    ) -> Result<Hypothesis, Diagnostic> {
        self.add_fact(scope, name, site.place, &expr)?;
        Ok(Hypothesis { name: name.text.to_owned(), claim: Claim { expr, span: site.span } })
    }

    fn descend(&mut self, site: Site) -> Result<(), Diagnostic> {
        self.check_open(site.span)?;
        limits::BLOCKS.check(self.depth + 1, site.span)?;
        self.depth += 1;
        Ok(())
    }

    fn split(
        &mut self,
        scope: &Scope<'a>,
        cases: Option<Expr>,
        site: Site,
    ) -> Result<(), Diagnostic> {
        self.descend(site)?;
        let (goal, depth, meanings) = (self.goal.clone(), self.depth, scope.meanings.clone());
        self.splits.push(Split { site, cases, seen: [false; 2], goal, depth, meanings });
        self.is_closed = true;
        Ok(())
    }

    /// Enters an arm of the innermost split that lacks it, and gives that split's place and claim.
    fn arm(
        &mut self,
        scope: &mut Scope<'a>,
        is_case: bool,
        second: bool,
        site: Site,
    ) -> Result<(usize, Option<Expr>), Diagnostic> {
        let awaits = |split: &Split| {
            split.cases.is_some() == is_case
                && !split.seen[usize::from(second)]
                && (!is_case || split.site.indent <= site.indent)
        };
        let Some(found) = self.splits.iter().rposition(awaits) else {
            return Err(match is_case {
                true => Diagnostic::new(site.span, "no `cases` awaits this case")
                    .hint("`cases h with` takes one `| inl` and one `| inr`, not indented less"),
                false => Diagnostic::new(site.span, "no least or greatest value awaits this block")
                    .hint("such a goal takes one `bound` and one `attained`"),
            });
        };
        self.splits.truncate(found + 1);
        let split = &mut self.splits[found];
        split.seen[usize::from(second)] = true;
        self.is_broken = false;
        scope.meanings = split.meanings.clone();
        (self.goal, self.depth, self.is_closed) = (split.goal.clone(), split.depth, false);
        Ok((split.site.place, split.cases.clone()))
    }

    /// Enters an arm of an extreme value, and gives the parts of that goal.
    fn extreme(
        &mut self,
        scope: &mut Scope<'a>,
        second: bool,
        site: Site,
    ) -> Result<[Expr; 3], Diagnostic> {
        let begun = self.splits.last().is_some_and(|split| split.cases.is_none());
        if !begun && self.goal.as_extreme().is_some() {
            self.split(scope, None, site)?;
        }
        self.arm(scope, false, second, site)?;
        let parts = self.goal.as_extreme().expect("only an extreme value makes such a split");
        Ok(parts.map(Expr::clone))
    }
}

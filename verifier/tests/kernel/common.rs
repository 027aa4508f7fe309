//! A way to write certificates by hand, and the programs that check them.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use dashu_ratio::RBig;
use geoint_engine::certificate::{
    Certificate, Exported, Multiplier, Named, Obligation, Reason, Step, export,
};
use geoint_engine::language::{Expr, Sort, Space, Variable};
use geoint_engine::syntax::parse_problem;
use geoint_verifier::check::pool::{Config, Judgement, Pool};
use geoint_verifier::toolchain::{self, Settings, Toolchain};

pub(crate) static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| {
    toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap_or_else(|error| panic!("{error}"))
});

/// A pool of one worker.
pub(crate) fn pool() -> Pool {
    pool_with(Config { workers: 1, ..Config::default() })
}

pub(crate) fn pool_with(config: Config) -> Pool {
    Pool::new(&TOOLCHAIN.worker, &TOOLCHAIN.lean_path, config)
}

/// Stock Lean, in a folder whose compiled modules it can import too.
pub(crate) fn lean(folder: &Path) -> Command {
    let path = std::env::split_paths(&TOOLCHAIN.lean_path).chain([folder.to_owned()]);
    let mut command = Command::new(&TOOLCHAIN.lean);
    command.current_dir(folder).env("LEAN_PATH", std::env::join_paths(path).unwrap());
    command
}

/// What a command prints, as an error if it fails.
pub(crate) fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

/// What stock Lean says of these theorems, followed by more text.
pub(crate) fn check_export(theorems: &[Exported], more: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Exported.lean"), export(theorems) + more).unwrap();
    run(lean(folder.path()).arg("Exported.lean"))
}

/// An obligation and its certificate, written in the proof language.
#[derive(Clone)]
pub(crate) struct Draft {
    pub obligation: Obligation,
    pub certificate: Certificate,
}

impl Draft {
    /// The first steps are the hypotheses among the binders.
    pub(crate) fn new(binders: &str) -> Self {
        let statement = parse_problem(&format!("{binders} : π = π"), &[]).unwrap();
        let (space, variables) = (statement.space, statement.variables);
        let obligation = Obligation { space, variables, assumptions: vec![], conclusions: vec![] };
        let mut draft = Self { obligation, certificate: Certificate::default() };
        for hypothesis in statement.hypotheses {
            draft.assume(&hypothesis.name, hypothesis.claim.expr);
        }
        draft
    }

    pub(crate) fn claim(&self, text: &str) -> Expr {
        let point = if self.obligation.space == Space::Plane { "Point" } else { "Point3" };
        let binder = |variable: &Variable| {
            let sort = if variable.sort == Sort::Point { point } else { "ℝ" };
            format!("({} : {sort}) ", variable.name)
        };
        let binders: String = self.obligation.variables.iter().map(binder).collect();
        let statement = parse_problem(&format!("{binders}: {text}"), &[]);
        statement.unwrap_or_else(|error| panic!("{text}: {error:?}")).goal.expr
    }

    /// A point or a number.
    pub(crate) fn term(&self, text: &str) -> Expr {
        self.claim(&format!("{text} = {text}")).arguments()[0].clone()
    }

    pub(crate) fn construct(&mut self, name: &str, definition: &str) {
        let (name, definition) = (name.to_owned(), Some(self.term(definition)));
        let variable = Variable { name, sort: Sort::Point, definition, span: Default::default() };
        self.obligation.variables.push(variable);
    }

    pub(crate) fn assume(&mut self, name: &str, claim: Expr) -> usize {
        self.obligation.assumptions.push(Named { name: name.to_owned(), claim: claim.clone() });
        self.step(claim, Reason::Assumption(self.obligation.assumptions.len() - 1))
    }

    pub(crate) fn step(&mut self, claim: Expr, reason: Reason) -> usize {
        self.certificate.steps.push(Step { claim, reason });
        self.certificate.steps.len() - 1
    }

    pub(crate) fn cite(
        &mut self,
        claim: Expr,
        name: &str,
        arguments: &[Expr],
        premises: &[usize],
    ) -> usize {
        let (name, arguments, premises) = (name.to_owned(), arguments.to_vec(), premises.to_vec());
        self.step(claim, Reason::Theorem { name, arguments, premises })
    }

    /// A theorem whose variables are these names.
    pub(crate) fn theorem(
        &mut self,
        claim: &str,
        name: &str,
        names: &str,
        premises: &[usize],
    ) -> usize {
        let arguments: Vec<_> = names.split_whitespace().map(|name| self.term(name)).collect();
        self.cite(self.claim(claim), name, &arguments, premises)
    }

    /// Each multiplier is terms between commas, and each term a fraction and atoms between stars.
    pub(crate) fn algebra(&mut self, claim: &str, premises: &[(&str, usize)]) -> usize {
        let term = |text: &str| {
            let mut factors = text.split('*').map(str::trim);
            let coefficient: RBig = factors.next().unwrap().parse().unwrap();
            (coefficient, factors.map(|atom| self.term(atom)).collect())
        };
        let multiplier = |text: &str| text.split(',').map(term).collect::<Multiplier>();
        let premises = premises.iter().map(|&(text, step)| (multiplier(text), step)).collect();
        self.step(self.claim(claim), Reason::Algebra(premises))
    }

    pub(crate) fn conclude(&mut self, name: &str, step: usize) {
        let claim = self.certificate.steps[step].claim.clone();
        self.obligation.conclusions.push(Named { name: name.to_owned(), claim });
        self.certificate.conclusions.push(step);
    }

    pub(crate) async fn judge(&self, pool: &Pool) -> Judgement {
        pool.check(&self.obligation, &self.certificate).await.unwrap()
    }

    pub(crate) fn exported(&self, name: &str) -> Exported {
        let Self { obligation, certificate } = self.clone();
        Exported { name: name.to_owned(), obligation, certificate }
    }
}

/// The midline of a triangle is half as long as the base, and parallel to it. Its steps are the
/// three hypotheses, two theorems, algebra and a conjunction.
pub(crate) fn midline(point: &str) -> Draft {
    let mut draft = Draft::new(&format!(
        "(A B C M N : {point}) (m : Midpoint M A B) (n : Midpoint N A C) (bc : B ≠ C)"
    ));
    let points = "A B C M N";
    let parallel = draft.theorem("line M N ∥ line B C", "Theorem.midline", points, &[0, 1, 2]);
    let double =
        draft.theorem("dist B C = 2 * dist M N", "Theorem.midline.length", points, &[0, 1]);
    let half = draft.algebra("dist M N = dist B C / 2", &[("-1/2", double)]);
    let both = draft.claim("line M N ∥ line B C ∧ dist M N = dist B C / 2");
    let goal = draft.cite(both.clone(), "Logic.and_intro", both.arguments(), &[parallel, half]);
    draft.conclude("half", half);
    draft.conclude("goal", goal);
    draft
}

/// A constructed point, with an assumption about it that is an implication.
pub(crate) fn constructed() -> Draft {
    let mut draft = Draft::new("(A B C : Point) (abc : Triangle A B C)");
    draft.construct("M", "midpoint A B");
    let (same, between) = (draft.claim("M = midpoint A B"), draft.claim("Between A M B"));
    let both = [same.clone(), between.clone()];
    let read =
        draft.assume("read", Expr::apply(geoint_engine::language::Word::Implies, both.clone()));
    let same = draft.cite(same, "Logic.same_point", &[draft.term("M")], &[]);
    let goal = draft.cite(between, "Logic.apply", &both, &[read, same]);
    draft.conclude("goal", goal);
    draft
}

pub(crate) fn is_rejected(judgement: &Judgement) -> bool {
    matches!(judgement, Judgement::Rejected(_))
}

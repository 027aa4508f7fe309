//! Seeded steps of algebra. Each claim is built as the sum that its certificate names, and is then
//! rearranged, so it holds; a claim with one more term does not.

use dashu_ratio::RBig;
use fastrand::Rng;
use geoint_engine::certificate::{Multiplier, Reason};
use geoint_engine::language::{Expr, Word};
use geoint_verifier::check::pool::{Judgement, private_memory};

use crate::common::{Draft, check_export, is_rejected, pool};

const ATOMS: [&str; 9] =
    ["x", "y", "z", "π", "√2", "dist A B", "∠ A B C", "area A B C", "(x / dist B C)"];

fn apply<const N: usize>(word: Word, arguments: [Expr; N]) -> Expr {
    Expr::apply(word, arguments)
}

struct Generator {
    rng: Rng,
    blank: Draft,
    atoms: Vec<Expr>,
    linear: bool,
}

impl Generator {
    fn new(seed: u64) -> Self {
        let blank = Draft::new("(A B C : Point) (x y z : ℝ)");
        let atoms = ATOMS.iter().map(|atom| blank.term(atom)).collect();
        Self { rng: Rng::with_seed(seed), blank, atoms, linear: true }
    }

    fn atom(&mut self) -> Expr {
        self.rng.choice(&self.atoms).unwrap().clone()
    }

    fn numeral(&mut self, least: u64) -> Expr {
        let most = if self.rng.u8(..12) == 0 { u64::MAX } else { 9 };
        Expr::numeral(self.rng.u64(least..=most))
    }

    fn number(&mut self, depth: u8) -> Expr {
        let Some(depth) = depth.checked_sub(1) else { return self.atom() };
        let x = self.number(depth);
        match self.rng.u8(..if self.linear { 9 } else { 13 }) {
            0 => self.numeral(0),
            1 => apply(Word::Degrees, [self.numeral(0)]),
            2 | 3 => apply(Word::Add, [x, self.number(depth)]),
            4 => apply(Word::Sub, [x, self.number(depth)]),
            5 => apply(Word::Neg, [x]),
            6 => apply(Word::Mul, [self.numeral(0), x]),
            7 => apply(Word::Div, [x, self.numeral(1)]),
            8 => x,
            9 => apply(Word::Degrees, [x]),
            10 => apply(Word::Pow, [x, Expr::numeral(self.rng.u8(..3))]),
            _ => apply(Word::Mul, [x, self.number(depth)]),
        }
    }

    fn side(&mut self) -> Expr {
        let depth = self.rng.u8(..3);
        self.number(depth)
    }

    /// An equal number, by commuting and distributing.
    fn rearranged(&mut self, x: &Expr) -> Expr {
        let (Some(word @ (Word::Add | Word::Mul)), [a, b]) = (x.word(), x.arguments()) else {
            return x.clone();
        };
        let (a, b) = (self.rearranged(a), self.rearranged(b));
        match (word, b.word()) {
            (Word::Mul, Some(inner @ (Word::Add | Word::Sub))) if self.rng.bool() => Expr::apply(
                inner,
                b.arguments().iter().map(|b| apply(word, [a.clone(), b.clone()])),
            ),
            _ if self.rng.bool() => apply(word, [b, a]),
            _ => apply(word, [a, b]),
        }
    }

    /// A multiplier for a premise, and its product with a number.
    fn multiplier(&mut self, relation: Word) -> (Multiplier, impl Fn(&Expr) -> Expr + use<>) {
        let free = relation == Word::Eq;
        let polynomial = free && !self.linear;
        let mut parts = Vec::new();
        for _ in 0..if polynomial { self.rng.u8(1..4) } else { 1 } {
            let degree = if polynomial { self.rng.u8(..3) } else { 0 };
            let atoms: Vec<_> = (0..degree).map(|_| self.atom()).collect();
            parts.push((free && self.rng.bool(), self.rng.u8(1..6), self.rng.u8(1..4), atoms));
        }
        let multiplier = parts.iter().map(|(negative, a, b, atoms)| {
            let size = RBig::from(*a) / RBig::from(*b);
            (if *negative { -size } else { size }, atoms.clone())
        });
        (multiplier.collect(), move |x: &Expr| {
            parts.iter().fold(Expr::numeral(0u8), |sum, (negative, a, b, atoms)| {
                let ratio = apply(Word::Div, [*a, *b].map(Expr::numeral));
                let factors = atoms.iter().cloned().chain([ratio]);
                let term = factors.fold(x.clone(), |term, k| apply(Word::Mul, [k, term]));
                apply(if *negative { Word::Sub } else { Word::Add }, [sum, term])
            })
        })
    }

    /// Adds a step and concludes it.
    fn step(&mut self, draft: &mut Draft, holds: bool) {
        self.linear = self.rng.bool();
        let relations = [Word::Eq, Word::Eq, Word::Le, Word::Lt];
        let relation = self.rng.choice(relations).unwrap();
        let common = self.side();
        let mut sides = [common.clone(), common];
        let (mut premises, mut strict) = (Vec::new(), false);
        for _ in 0..self.rng.u8(..5) {
            let kind =
                if relation == Word::Eq { relation } else { self.rng.choice(relations).unwrap() };
            let premise = [self.side(), self.side()];
            let (multiplier, times) = self.multiplier(kind);
            sides = [0, 1].map(|i| apply(Word::Add, [sides[i].clone(), times(&premise[i])]));
            premises.push((multiplier, draft.assume("h", apply(kind, premise))));
            strict |= kind == Word::Lt;
        }
        let [mut left, mut right] = sides;
        if !holds {
            let stray = if self.rng.bool() { self.atom() } else { self.numeral(1) };
            left = apply(Word::Add, [left, stray]);
        } else if relation != Word::Eq && (!strict || self.rng.bool()) {
            right = apply(Word::Add, [right, self.numeral(1)]);
        }
        let claim = apply(relation, [self.rearranged(&left), self.rearranged(&right)]);
        let step = draft.step(claim, Reason::Algebra(premises));
        draft.conclude("goal", step);
    }

    /// Two steps that hold, with a third between them.
    fn draft(&mut self, holds: bool) -> Draft {
        let mut draft = self.blank.clone();
        [true, holds, true].into_iter().for_each(|holds| self.step(&mut draft, holds));
        draft
    }
}

#[tokio::test]
async fn true_steps_are_accepted_and_false_ones_rejected() {
    let (pool, mut generator) = (pool(), Generator::new(1));
    for round in 0..150 {
        assert_eq!(generator.draft(true).judge(&pool).await, Judgement::Accepted, "round {round}");
        let judgement = generator.draft(false).judge(&pool).await;
        assert!(is_rejected(&judgement), "round {round}: {judgement:?}");
    }
    assert!(private_memory(pool.pids()[0]).is_none_or(|bytes| bytes < 300 << 20));
}

#[test]
fn true_steps_are_exported() {
    let mut generator = Generator::new(2);
    let theorems: Vec<_> = (0..5).map(|_| generator.draft(true).exported("random")).collect();
    assert_eq!(check_export(&theorems, ""), Ok(String::new()));
}

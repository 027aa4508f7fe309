//! What is printed is read back as the same expression.

use fastrand::Rng;
use geoint_engine::language::{Expr, Sort, Space, Var, Word};

use crate::statement;

#[test]
fn brackets_are_only_where_needed() {
    for text in [
        "x - (y - 1) = x - y - 1",
        "-(-x) * (x * y) = (-x) ^ 2 / -y ^ 2",
        "sin 30° = √3 / √(x + 1)",
        "(x + y)° ≤ ∠ A B (midpoint C D)",
        "(1 / 2 : ℝ) ≠ 3",
        "abs (|x| - y) = |x - y|",
        "(A ≠ B ∨ A ∉ line B C) ∧ ¬ line A B ∥ line C D ∧ ¬ (x < y ∧ y < π)",
        "△ A B C ≅ △ D E F",
    ] {
        let statement = statement("Point", text);
        assert_eq!(statement.goal.expr.display(&statement.variables).to_string(), text);
    }
}

#[test]
fn an_implication_is_an_arrow() {
    let either = statement("Point", "x = 1 ∨ y = 1").goal.expr;
    let implication = Expr::apply(Word::Implies, [either.clone(), either]);
    let printed = implication.display_with(&|var| format!("v{}", var.0)).to_string();
    assert_eq!(printed, "v6 = 1 ∨ v7 = 1 → v6 = 1 ∨ v7 = 1");
}

/// Makes expressions about the variables that [`statement`] binds.
struct Generator {
    random: Rng,
    words: Vec<Word>,
}

impl Generator {
    fn new(points: &str) -> Self {
        let (foreign_sort, foreign_space) = match points {
            "Point" => (Sort::Plane, Space::Solid),
            _ => (Sort::Circle, Space::Plane),
        };
        let words = Word::ALL.iter().copied().filter(|&word| {
            let has_foreign_sort =
                word.sort() == foreign_sort || word.arguments().contains(&foreign_sort);
            let is_foreign = has_foreign_sort || word.only_in() == Some(foreign_space);
            !is_foreign && !UNWRITTEN.contains(&word) && !word.is_binding()
        });
        Self { random: Rng::with_seed(1), words: words.collect() }
    }

    fn expression(&mut self, sort: Sort, depth: u32) -> Expr {
        match sort {
            Sort::Point if depth == 0 || self.random.u8(..4) > 0 => {
                Expr::var(Var(self.random.u16(..6)))
            }
            Sort::Vector if depth == 0 => self.application(Word::Arrow, 0),
            Sort::Real if depth == 0 && self.random.bool() => Expr::var(Var(self.random.u16(6..8))),
            Sort::Real if depth == 0 => Expr::numeral(self.random.u8(..)),
            _ => {
                // Operators, whose brackets are the hard part, are drawn more often.
                let wants_operator = matches!(sort, Sort::Real | Sort::Prop) && self.random.bool();
                let fits = |word: &Word| {
                    let is_operator =
                        word.arguments().iter().all(|s| matches!(s, Sort::Real | Sort::Prop));
                    word.sort() == sort && (is_operator || !wants_operator)
                };
                let words: Vec<_> = self.words.iter().copied().filter(fits).collect();
                let word = self.random.choice(words).unwrap();
                self.application(word, depth)
            }
        }
    }

    fn application(&mut self, word: Word, depth: u32) -> Expr {
        let sorts = word.arguments().iter();
        let mut arguments: Vec<_> =
            sorts.map(|&sort| self.expression(sort, depth.saturating_sub(1))).collect();
        if word == Word::Pow {
            arguments[1] = Expr::numeral(self.random.u8(..3));
        }
        Expr::apply(word, arguments)
    }
}

/// The words that random claims leave out. Only a certificate has the second.
const UNWRITTEN: [Word; 2] = [Word::Implies, Word::PointInSpace];

#[test]
fn random_claims_are_read_back() {
    let mut seen = Vec::from_iter(Word::ALL.iter().copied().filter(|word| word.is_binding()));
    seen.extend(UNWRITTEN);
    for points in ["Point", "Point3"] {
        let variables = statement(points, "x = y").variables;
        let mut generator = Generator::new(points);
        for round in 0..2000 {
            let claim = generator.expression(Sort::Prop, 1 + round % 5);
            let text = claim.display(&variables).to_string();
            assert_eq!(statement(points, &text).goal.expr, claim, "{text}");
            claim.walk(&mut |part| seen.extend(part.word().filter(|word| !seen.contains(word))));
        }
    }
    assert_eq!(seen.len(), Word::ALL.len());
}

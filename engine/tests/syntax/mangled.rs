//! Damaged text never causes a panic, a span outside the text, or the loss of another theorem.

use fastrand::Rng;
use geoint_engine::syntax::{Item, parse_file, parse_number, parse_problem, parse_proof};

use crate::{examples, faults, files, statement};

#[rustfmt::skip]
const DEBRIS: &[&str] = &[
    "(", ")", "[", "]", "{", "|", "/-", "-/", "--", "\"", ":=", ":", ";", ",", ".", "\n", "\r", " ",
    "by", "have", "geo", "theorem", "answer(", "_", "²", "^", "°", "√", "∠", "△", "≅", "¬", "\0",
    "\u{feff}", "é", "角", "𝒜", "9.", "_|_", "·", "⟨", "⟩", "?_", "<;>", "calc", "\n  _ = ",
];

fn mangle(text: &str, random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..6) {
        let start = random.usize(..=characters.len());
        let end = characters.len().min(start + random.usize(..12));
        let debris = if random.bool() { DEBRIS[random.usize(..DEBRIS.len())] } else { "" };
        characters.splice(start..end, debris.chars());
    }
    characters.into_iter().collect()
}

#[test]
fn faults_are_within_the_text() {
    let mut random = Rng::with_seed(2);
    let statement = statement("Point", "x = y");
    for (_, clean) in [examples(), files("tests/syntax/cases")].concat() {
        for _ in 0..100 {
            let text = mangle(&clean, &mut random);
            let mut items = parse_file(&text);
            assert!(!items.is_empty());
            items.push(Item::Solution(parse_proof(&statement, &text)));
            for (_, fault) in faults(&items) {
                assert!(text.get(fault.span.start..fault.span.end).is_some(), "{text}");
            }
        }
    }
}

#[test]
fn debris_alone_is_read_safely() {
    let mut random = Rng::with_seed(3);
    for _ in 0..5000 {
        let pieces = (0..random.usize(..6)).map(|_| DEBRIS[random.usize(..DEBRIS.len())]);
        let text: String = pieces.collect();
        assert!(matches!(parse_file(&text)[..], [Item::Invalid { .. }, ..]), "{text}");
        let faults = [parse_number(&text).err(), parse_problem(&text, &[]).err()];
        for fault in faults.into_iter().flatten() {
            assert!(text.get(fault.span.start..fault.span.end).is_some(), "{text}");
        }
    }
}

#[test]
fn neighbours_of_a_damaged_theorem_are_kept() {
    let mut random = Rng::with_seed(4);
    let neighbour = "theorem kept (A : Point) : A = A := by\n  geo\n";
    for (_, clean) in examples() {
        let theorem = &clean[clean.find("theorem ").unwrap() + "theorem ".len()..];
        for _ in 0..100 {
            let damaged = mangle(theorem, &mut random);
            let text = format!("{neighbour}theorem {damaged}\n/-- Kept too. -/\n{neighbour}");
            let items = parse_file(&text);
            for item in [&items[..1], &items[items.len() - 1..]] {
                assert!(matches!(item, [Item::Solution(s)] if s.name == "kept"), "{text}");
                assert_eq!(faults(item), [], "{text}");
            }
        }
    }
}

//! Any text gets a result, on a small stack.

use geoint_verifier::answer::{Answer, MOST_BYTES, Reference, Unreadable, same, values};

use crate::pairs::pairs;

fn on_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn an_unreadable_answer_says_why() {
    let reason = |text: &str| Answer::read(text).err();
    for text in ["", " \n", "$$", r"\boxed{}", "The answer is:"] {
        assert_eq!(reason(text), Some(Unreadable::Empty), "{text}");
    }
    for text in ["1/0", r"\sqrt{-1}", "tan 90°", r"\arcsin 2", "1/(√8 - 2√2)", "0^0"] {
        assert_eq!(reason(text), Some(Unreadable::Undefined), "{text}");
    }
    for text in ["B or C", "maybe 5", "x = 5 = 6"] {
        assert_eq!(reason(text), Some(Unreadable::Hedge), "{text}");
    }
    assert_eq!(reason("9^{9^{9^{9}}}"), Some(Unreadable::TooComplex));
    assert_eq!(reason(&"5 ".repeat(1 << 19)), Some(Unreadable::TooLong));
    let choices = ["1", "2"].map(String::from);
    assert_eq!(Reference::new("C", &choices).err(), Some(Unreadable::NoSuchChoice('C')));
    assert_eq!(Reference::new("A. 2", &choices).err(), Some(Unreadable::Hedge));
}

#[test]
fn answers_can_be_shared_between_threads() {
    let reference = Reference::new("√2", &[]).unwrap();
    let answer = Answer::read("2/√2").unwrap();
    assert!(std::thread::scope(|scope| scope
        .spawn(|| reference.accepts_answer(&answer))
        .join()
        .unwrap()));
}

#[test]
fn control_characters_are_not_skipped() {
    for given in ["5\0", "\u{0}5", "\0", "5\u{1b}[0m"] {
        assert!(!same("5", given, &[]), "{given:?}");
    }
}

#[test]
fn repetition_and_nesting_get_a_result() {
    on_small_stack(|| {
        let shapes = [
            ("(", ")"),
            ("{", "}"),
            (r"\{", r"\}"),
            ("|", "|"),
            ("-", ""),
            ("√", ""),
            ("9^", ""),
            ("2^{", "}"),
            (r"\sqrt{1+", "}"),
            (r"\frac{1}{1+", "}"),
            (r"\sqrt[12]{π+", "}"),
            (r"\sin ", ""),
            (r"\tan(", ")"),
            (r"\arctan ", ""),
            (r"\boxed{", "}"),
            ("√2+", ""),
            ("(x+y+z+a)", ""),
            ("(", "+x)^9"),
            ("x=", ""),
            ("1:", ""),
            ("±1", ""),
            ("9", ""),
            ("2 or ", ""),
            ("so x is ", ""),
            ("A", ""),
            ("(1,2)∪", ""),
            ("1,", ""),
            ("", "°"),
            ("", "(2)"),
            ("x_{", "}"),
            ("是", ""),
            (r"\sin1°+", ""),
            ("π/(", "+√2)"),
            ("\0", ""),
        ];
        for (open, close) in shapes {
            for times in [6, 30, 90, 4095 / (open.len() + close.len())] {
                let text = format!("{}3{}", open.repeat(times), close.repeat(times));
                for reference in ["7", "y = 2x", "(1, 7]", "isosceles"] {
                    assert!(!same(reference, &text, &[]), "{text}");
                }
                same(&text, &format!("0 + {text}"), &[]);
                values(&text, &[]);
            }
        }
    });
}

#[test]
fn a_long_text_must_mark_its_answer() {
    let working = "The next side is 3 + 4 = 7, which could be longer.\n".repeat(1000);
    assert!(same("5", &format!(r"{working}So AB = \boxed{{5}}."), &[]));
    assert!(same("5", &format!("{working}The answer is 5."), &[]));
    assert!(!same("5", &format!(r"We get \boxed{{6}}. {working}So AB = \boxed{{5}}."), &[]));
    assert!(!same("5", &format!(r"So AB = \boxed{{5}}. {working}The answer is 6."), &[]));
    assert_eq!(Answer::read(&working).err(), Some(Unreadable::TooLong));
}

#[test]
fn the_longest_working_gets_a_result() {
    on_small_stack(|| {
        for piece in
            ["A1", "x_{", "是", "2 or ", "(", "(,", "a ", "not ", "answer is 5 ", "\\boxed{5} "]
        {
            let working = piece.repeat((MOST_BYTES - 20) / piece.len());
            for text in [format!(r"{working} \boxed{{5}}"), format!(r"\boxed{{5}} {working}")] {
                assert!(!same("7", &text, &[]), "{piece}");
            }
        }
    });
}

/// Pieces of real answers, cut and joined at random.
#[test]
fn mangled_answers_get_a_result() {
    on_small_stack(|| {
        let pairs = pairs();
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            let mut text = String::new();
            for _ in 0..random.usize(1..4) {
                let source: Vec<char> = pairs[random.usize(..pairs.len())].given.chars().collect();
                let start = if random.bool() { 0 } else { random.usize(..=source.len()) };
                let end =
                    if random.bool() { source.len() } else { random.usize(start..=source.len()) };
                text.extend(&source[start..end]);
            }
            let pair = &pairs[random.usize(..pairs.len())];
            same(&pair.reference, &text, &pair.choices);
            same(&text, &text, &pair.choices);
            values(&text, &pair.choices);
            assert!(!same("86421.3579", &text, &[]), "{text}");
        }
    });
}

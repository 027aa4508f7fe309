//! The numbers that an answer gives to a theorem.

use geoint_engine::syntax::parse_number;
use geoint_verifier::answer::{Unit, values};

#[track_caller]
fn assert_gives(given: &str, expected: &[(&str, Unit)]) {
    let choices = ["30°", r"2\sqrt{3}", "parallel"].map(String::from);
    let found = values(given, &choices).unwrap_or_default();
    let found: Vec<_> = found.into_iter().map(|quantity| (quantity.expr, quantity.unit)).collect();
    let expected: Vec<_> =
        expected.iter().map(|(text, unit)| (parse_number(text).unwrap(), *unit)).collect();
    assert_eq!(found, expected, "{given}");
}

#[test]
fn one_number_keeps_its_kind_of_unit() {
    assert_gives(r"$\boxed{75^\circ}$", &[("75°", Unit::Degrees)]);
    assert_gives("75", &[("75", Unit::None)]);
    assert_gives("22°30′", &[("(45 / 2)°", Unit::Degrees)]);
    assert_gives(r"\frac{\pi}{3}", &[("π / 3", Unit::None)]);
    assert_gives("π/3 rad", &[("π / 3", Unit::Radians)]);
    assert_gives(r"OA = \sqrt{13} \approx 3.6 cm", &[("√13", Unit::Length)]);
    assert_gives("4 - π square units", &[("4 - π", Unit::Area)]);
    assert_gives("√2 - 1 m³", &[("√2 - 1", Unit::Volume)]);
    assert_gives("27 cubes", &[("27", Unit::Other)]);
    assert_gives("45 grams", &[("45", Unit::Other)]);
    assert_gives("5 units", &[("5", Unit::Length)]);
    assert_gives("5 cubic units", &[("5", Unit::Volume)]);
    assert_gives("25%", &[("1 / 4", Unit::None)]);
    assert_gives("2:6", &[("1 / 3", Unit::None)]);
    assert_gives(r"8\sin 20^\circ", &[("8 * sin (20°)", Unit::None)]);
    assert_gives(r"\arctan 1", &[("45°", Unit::None)]);
}

#[test]
fn working_round_a_box_gives_no_numbers() {
    assert_gives(r"The legs are 8 and 15. So it is \boxed{17} cm long.", &[("17", Unit::Length)]);
    assert_gives(r"We add 20 and 7, and need \boxed{27} cubes.", &[("27", Unit::Other)]);
    assert_gives("So the width is 4. The answer is 12.", &[("12", Unit::None)]);
    assert_gives(r"We add 20 and 7. It cannot be \boxed{27}.", &[]);
}

#[test]
fn several_numbers_keep_their_order() {
    assert_gives("17 or 7", &[("17", Unit::None), ("7", Unit::None)]);
    assert_gives("(-1, 2)", &[("-1", Unit::None), ("2", Unit::None)]);
    assert_gives("(1) BC = √2; (2) 60°", &[("√2", Unit::None), ("60°", Unit::Degrees)]);
}

#[test]
fn a_letter_gives_its_entry() {
    assert_gives("(A)", &[("30°", Unit::Degrees)]);
    assert_gives("B. √12", &[("2 * √3", Unit::None)]);
    for given in ["C", "D", "A. 45°", "A or B", "A, B"] {
        assert_gives(given, &[]);
    }
    assert_eq!(values("A", &[]), None);
}

#[test]
fn what_is_not_a_closed_number_of_the_language_gives_nothing() {
    let open =
        ["∠ A E C", "dist O A", "2a", "x > 3", "[1, 2]", "y = 2x", "QED", "", "not 5", "1/0"];
    for given in open.into_iter().chain([r"\sqrt[3]{2}", "10^{50}", "π^{17}"]) {
        assert_eq!(values(given, &[]), None, "{given}");
    }
}

#[test]
fn the_value_is_that_of_the_expression() {
    let only = |given| values(given, &[]).unwrap().remove(0);
    assert!((only("90°").value - std::f64::consts::FRAC_PI_2).abs() < 1e-15);
    assert_eq!((only("9.6 m").value, only("9.6 m").decimal), (9.6, true));
    assert_eq!((only("48/5").value, only("48/5").decimal), (9.6, false));
}

#[test]
fn an_inverse_function_is_kept() {
    let numbers = geoint_verifier::answer::values(r"\arccos\frac13", &[]).unwrap();
    assert_eq!(format!("{:?}", numbers[0].expr), "(arccos (/ 1 3))");
}

#[test]
fn a_sure_and_plain_name_is_the_label() {
    let label = |given| values(given, &[]).unwrap().remove(0).label;
    for (given, name) in [
        ("BC = 5", "BC"),
        ("|CB| = 5 cm", "BC"),
        ("A_{1}B = √2", "A₁B"),
        ("A1B′ = 2", "A₁B'"),
        (r"m\angle CBA = 30^\circ", "∠ABC"),
        ("∠A is 30°", "∠A"),
        (r"x = \boxed{4}", "x"),
        (r"The legs are 3 and 4. We find that PQ = 2 + 3 = \boxed{5}.", "PQ"),
    ] {
        assert_eq!(label(given).as_deref(), Some(name), "{given}");
    }
    assert_eq!(label(r"We see that the distance from P to AB = \boxed{5}."), None);
    let unsure = ["5", "The square on BC is 5", "AB = CD = 5", "x = 5, so AB = 5", "P(1, 2)"];
    for given in unsure.into_iter().chain(["sin A = 1/2", "S_{ABC} = 5", "AB + CD = 5", "∠1 = 5°"])
    {
        assert_eq!(label(given), None, "{given}");
    }
}

#[test]
fn a_plain_numeral_has_its_places() {
    let places = |given| values(given, &[]).unwrap().remove(0).places;
    for (given, count) in [("3.60", 2), ("4", 0), ("x = -2.5 cm", 1), ("36.9°", 1), ("12.5%", 3)] {
        assert_eq!(places(given), Some(count), "{given}");
    }
    for given in ["7/2", "√2", "2√3 ≈ 3.46", "1.5π", "22°30′"] {
        assert_eq!(places(given), None, "{given}");
    }
}

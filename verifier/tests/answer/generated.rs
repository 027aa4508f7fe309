//! Identities and near misses with random numbers in them.

use geoint_verifier::answer::same;

#[test]
fn identities_hold_and_the_least_change_breaks_them() {
    let identities = [
        ("√P + √Q", "√(P + Q + 2√(P*Q))"),
        ("1/(√(P + Q) - √P)", "(√(P + Q) + √P)/Q"),
        ("(∛P + ∛Q)(∛(P^2) - ∛(P*Q) + ∛(Q^2))", "P + Q"),
        ("(π + √P)(π - √P)/Q", "π^2/Q - P/Q"),
        ("sin(P° + Q°)", "sin P° cos Q° + cos P° sin Q°"),
        ("arctan(P/Q)", "arccos(Q/√(P^2 + Q^2))"),
        ("(a + √P)^2/(a + Q)", "(a^2 + 2√P*a + P)/(Q + a)"),
        ("√(P*a^2 + P*Q)", "√P*√(a^2 + Q)"),
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..25 {
        let [p, q] = [(); 2].map(|()| random.u32(1..200).to_string());
        let nudge = random.u32(1..300);
        for sides in identities {
            let [left, right] =
                <[&str; 2]>::from(sides).map(|s| s.replace('P', &p).replace('Q', &q));
            assert!(same(&left, &right, &[]), "{left} = {right}");
            let near = format!("{right} + 10^(-{nudge})");
            assert!(!same(&left, &near, &[]), "{left} ≠ {near}");
        }
    }
}

#[test]
fn only_the_right_rounding_is_accepted() {
    for n in (2..200).filter(|n: &u32| n.isqrt().pow(2) != *n) {
        let (reference, value) = (format!("√{n}"), f64::from(n).sqrt());
        assert!(same(&reference, &value.to_string(), &[]), "{reference}");
        assert!(!same(&reference, &format!("{value:.1}"), &[]), "{reference}");
        for places in [3, 6, 10] {
            for step in [-1.0, 0.0, 1.0] {
                let given = format!("{:.places$}", value + step * 0.1_f64.powi(places as i32));
                assert_eq!(same(&reference, &given, &[]), step == 0.0, "{reference} and {given}");
            }
        }
    }
}

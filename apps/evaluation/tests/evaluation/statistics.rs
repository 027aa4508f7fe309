use geoint_evaluation::statistics::{Bootstrap, pass_at};

const BOOTSTRAP: Bootstrap = Bootstrap { seed: 0, resamples: 4000 };

fn scores(passed: usize, of: usize) -> Vec<f64> {
    (0..of).map(|place| f64::from(place < passed)).collect()
}

#[test]
fn pass_at_k_is_the_share_of_subsets_with_a_pass() {
    for tried in 1..=8 {
        for (passed, k) in (0..=tried).flat_map(|passed| (1..=tried).map(move |k| (passed, k))) {
            let subsets = (0u32..1 << tried).filter(|subset| subset.count_ones() as usize == k);
            let passing = subsets.clone().filter(|subset| subset & ((1 << passed) - 1) != 0);
            let share = passing.count() as f64 / subsets.count() as f64;
            assert!(
                (pass_at(k, tried, passed).unwrap() - share).abs() < 1e-12,
                "{passed}/{tried}@{k}"
            );
        }
        assert_eq!(pass_at(tried + 1, tried, 1), None);
    }
    assert!((pass_at(512, 1024, 1).unwrap() - 0.5).abs() < 1e-12);
}

#[test]
fn an_interval_is_near_the_normal_one() {
    let (answers, proofs) = (scores(120, 400), scores(50, 100));
    let variances = [0.3 * 0.7 / 400.0, 0.5 * 0.5 / 100.0];
    let cases: [(&[&[f64]], f64, f64); 2] = [
        (&[&answers], 0.3, variances[0]),
        (&[&answers, &proofs], 0.4, (variances[0] + variances[1]) / 4.0),
    ];
    for (strata, mean, variance) in cases {
        let estimate = BOOTSTRAP.estimate(strata).unwrap();
        let ([low, high], reach) = (estimate.interval.unwrap(), 1.96 * variance.sqrt());
        assert!((estimate.mean - mean).abs() < 1e-12);
        assert!(
            (mean - reach - low).abs().max((mean + reach - high).abs()) < 0.005,
            "{estimate:?}"
        );
    }
}

#[test]
fn an_interval_depends_on_the_seed_and_not_on_the_order() {
    let mut values: Vec<f64> = (0..30).map(|n| f64::from(n).sqrt() / 6.0).collect();
    let interval = |seed, values: &[f64]| {
        Bootstrap { seed, ..BOOTSTRAP }.estimate(&[values]).unwrap().interval
    };
    let first = interval(1, &values);
    values.reverse();
    assert_eq!(interval(1, &values), first);
    assert_ne!(interval(2, &values), first);
}

#[test]
fn too_few_problems_give_no_figure() {
    assert_eq!(BOOTSTRAP.estimate(&[]), None);
    assert_eq!(BOOTSTRAP.estimate(&[&[1.0, 0.0], &[]]), None);
    assert_eq!(BOOTSTRAP.estimate(&[&[1.0]]).unwrap().interval, None);
}

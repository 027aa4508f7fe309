use super::*;

const PLAIN: Result<Working, Cause> = Ok(Working { lean: false, judge: false });
const MARKED: Result<Working, Cause> = Ok(Working { lean: true, judge: true });

/// The number of the problem, from 1, at which a run of groups stops. `outcome` is given the
/// numbers of the problem and of the rollout, from 0.
fn stop(
    (problems, group): (usize, usize),
    mut outcome: impl FnMut(usize, usize) -> Result<Working, Cause>,
) -> Option<usize> {
    let mut watch = Watch::default();
    let mut stops = |problem: usize, rollout| match outcome(problem, rollout) {
        Ok(working) => watch.scored(&problem.to_string(), working).is_err(),
        Err(cause) => watch.failed(&problem.to_string(), cause, "why").is_err(),
    };
    (1..=problems).find(|problem| (0..group).any(|rollout| stops(problem - 1, rollout)))
}

#[test]
fn a_set_with_one_bad_record_in_twenty_never_stops_a_run() {
    let is_bad = |problem: usize| problem < 12 || hashed(&problem.to_string()).is_multiple_of(20);
    let outcome = |problem, _| if is_bad(problem) { Err(Cause::Problem) } else { PLAIN };
    assert_eq!(stop((5_000, 64), outcome), None);
    assert_eq!(stop((100_000, 1), outcome), None);
}

#[test]
fn a_set_of_bad_records_stops_it_at_the_seventeenth() {
    assert_eq!(stop((100, 8), |_, _| Err(Cause::Problem)), Some(17));
}

#[test]
fn a_few_problems_that_always_fail_stop_it_too() {
    assert_eq!(stop((4, 1024), |_, _| Err(Cause::Problem)), Some(1));
    assert_eq!(stop((4, 256), |_, _| Err(Cause::Judge)), Some(1));
}

#[test]
fn an_outage_stops_it_although_most_rollouts_are_scored() {
    for (cause, last) in [(Cause::Lean, 80), (Cause::Judge, 80), (Cause::Refusal, 320)] {
        let outcome = |problem, rollout| match (problem % 10, rollout) {
            (9, 0) => Err(cause),
            _ => PLAIN,
        };
        assert_eq!(stop((1_000, 8), outcome), Some(last), "{cause:?}");
    }
}

#[test]
fn failures_between_successes_do_not() {
    for cause in [Cause::Lean, Cause::Judge, Cause::Refusal, Cause::Internal] {
        let in_each_group = |_, rollout| if rollout < 2 { Err(cause) } else { MARKED };
        assert_eq!(stop((1_000, 8), in_each_group), None, "{cause:?}");
        let whole_groups = |problem, _| if problem % 20 < 3 { Err(cause) } else { MARKED };
        assert_eq!(stop((1_000, 64), whole_groups), None, "{cause:?}");
    }
}

#[test]
fn an_outage_lasts_until_what_failed_works_again() {
    let mut watch = Watch::default();
    (0..8).for_each(|problem| drop(watch.failed(&problem.to_string(), Cause::Judge, "no reply")));
    let alarm = watch.scored("other", Working { lean: true, judge: false }).unwrap_err();
    assert_eq!(
        alarm.to_string(),
        "the judge has failed on 8 rollouts in a row, of 8 problem(s); the latest error: no reply"
    );
    assert_eq!(watch.scored("other", Working { lean: false, judge: true }), Ok(()));
}

//! Rollouts a second. Each group's problem is new to the scorer, so its preparation is timed too.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::time::Instant;

use geoint_verifier::check;
use geoint_verifier::record::Record;

use crate::groups::{self, Group};

pub fn run(count: usize) {
    let groups = groups::load();
    let chosen = || (0..count).map(|number| &groups[number * 37 % groups.len()]);
    let records: Vec<Record> =
        chosen().enumerate().map(|(n, group)| group.fresh_record(n)).collect();
    let rollouts: Vec<(&Record, &str)> = (chosen().zip(&records))
        .flat_map(|(group, record)| group.responses.iter().map(move |text| (record, text.as_str())))
        .collect();
    println!("{count} groups of {}, from {} problems", groups::SIZE, groups.len());

    let mut single = None;
    for jobs in [1, 2].into_iter().filter_map(NonZero::new) {
        let scorer = crate::scorer(jobs.get(), check::Config::default().cache_bytes);
        let Group { record, responses } = &groups[0];
        scorer.score_all(jobs, &[(record, responses[0].as_str()); 32]);
        let mut verdicts = BTreeMap::new();
        let [new, again] = [(); 2].map(|()| {
            let start = Instant::now();
            let results = scorer.score_all(jobs, &rollouts);
            let rate = rollouts.len() as f64 / start.elapsed().as_secs_f64();
            verdicts.clear();
            for result in results {
                let reward = result.unwrap_or_else(|error| panic!("{error}"));
                *verdicts.entry(reward.verdict.unwrap()).or_insert(0) += 1;
            }
            rate
        });
        let gain = new / *single.get_or_insert(new);
        println!(
            "--jobs {jobs}: {new:.0} rollouts/s ({gain:.2}×); {again:.0} on a second pass; {verdicts:?}"
        );
    }
}

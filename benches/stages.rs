//! Each stage of checking. An iteration takes all the accepted examples through that stage.

mod corpus;

use std::hint::black_box;
use std::time::Duration;

use corpus::Case;
use criterion::measurement::WallTime;
use criterion::{
    BatchSize, BenchmarkGroup, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use geoint_engine::certificate::export;
use geoint_engine::check::{Options, Problem};
use geoint_engine::figure;
use geoint_engine::rules::Rules;
use geoint_engine::syntax::parse_file;
use geoint_verifier::check::pool::Judgement;

/// Times `work` on each case, with what `input` makes beforehand.
fn stage<I: Clone, O>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    cases: &[Case],
    input: impl Fn(&Case) -> I,
    work: impl Fn(&Case, I) -> O,
) {
    let inputs: Vec<I> = cases.iter().map(input).collect();
    let all = |inputs: Vec<I>| {
        cases.iter().zip(inputs).for_each(|(case, input)| drop(black_box(work(case, input))));
    };
    group.bench_function(name, |b| b.iter_batched(|| inputs.clone(), all, BatchSize::PerIteration));
}

fn stages(criterion: &mut Criterion) {
    let checker = corpus::checker();
    let cases = &corpus::load(&checker, &corpus::examples());
    let group = &mut criterion.benchmark_group("stages");
    group.throughput(Throughput::Elements(cases.len() as u64));
    group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_secs(1));

    let options = Options::default();
    let figures = |case: &Case| figure::sample(&case.solution.statement.unanswered(), None);
    let closure = |case: &Case, figures| {
        Problem::with(Rules::library(), &case.solution.statement, figures).unwrap()
    };
    let search = |case: &Case, problem: Problem| problem.attempt(&case.solution, options);
    let kernel = |Case { proof, .. }: &Case, ()| {
        let judgement = checker.pool().check(&proof.obligation, &proof.certificate);
        assert_eq!(checker.block_on(judgement).unwrap(), Judgement::Accepted);
    };
    stage(group, "parse", cases, |_| (), |case, ()| parse_file(&case.text));
    stage(group, "figures", cases, |_| (), |case, ()| figures(case));
    stage(group, "closure", cases, figures, closure);
    stage(group, "search", cases, |case| closure(case, figures(case)), search);
    stage(group, "kernel", cases, |_| (), kernel);
    stage(group, "export", cases, |_| (), |case, ()| export(std::slice::from_ref(&case.proof)));
    stage(group, "whole", cases, |_| (), |case, ()| checker.check_file(&case.text, options));
}

criterion_group!(benches, stages);
criterion_main!(benches);

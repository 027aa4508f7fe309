//! Packing, the cache and the choice of tokens change no number.

use fastrand::Rng;
use geoint_model::Kernels;
use geoint_model::network::Pack;
use geoint_model::sample::{Completion, Sampling};
use geoint_model::train::sft;

use crate::common::*;

const GREEDY: Sampling = Sampling { temperature: 0.0, top_p: 1.0, max_tokens: 12, batch: 8 };

#[test]
fn the_cache_gives_the_tokens_that_a_whole_pass_prefers() {
    for (kind, kernels) in
        KINDS.into_iter().flat_map(|k| [(k, Kernels::Fused), (k, Kernels::Composed)])
    {
        // The responses are long enough for the cache to grow.
        let (mut model, long) = (model(kind), Sampling { max_tokens: 70, ..GREEDY });
        model.never_stop();
        let mut network = model.network().unwrap();
        network.kernels = kernels;
        let prompts = [question(), plain("Why?")].map(|question| model.prompt(&question).unwrap());
        let mut written = vec![Completion::default(); 4];
        model.write(&network, (&prompts, 2), &long, 0, &mut |at, done| written[at] = done).unwrap();
        for (at, Completion { tokens, .. }) in written.iter().enumerate() {
            let mut pack = Pack::default();
            pack.add(&prompts[at / 2], &[tokens]);
            let best = network.logits(&pack).unwrap().argmax(1).unwrap().to_vec1::<u32>().unwrap();
            assert_eq!(&best, tokens, "{kind}");
        }
    }
}

#[test]
fn a_pack_with_shared_prompts_has_the_gradients_of_its_parts() {
    for (kind, kernels) in
        [("idefics3", Kernels::Fused), ("qwen2_5_vl", Kernels::Fused), ("qwen2", Kernels::Composed)]
    {
        let mut model = model(kind);
        model.thaw(None, true, 0).unwrap();
        let mut network = model.learning_network().unwrap();
        network.kernels = kernels;
        let long = RESPONSE.repeat(7);
        let responses = ["", "No.", &long].map(|text| model.response(text).unwrap());
        let (mut whole, mut sum) = (Pack::default(), geoint_model::train::Gradients::default());
        for question in [question(), plain("Why?"), question()] {
            let prompt = model.prompt(&question).unwrap();
            whole.add(&prompt, &responses.each_ref().map(Vec::as_slice));
            for response in &responses {
                let mut alone = Pack::default();
                alone.add(&prompt, &[response]);
                sum.add(sft::gradients(&model, &network, &alone, 300).unwrap()).unwrap();
            }
        }
        let packed = sft::gradients(&model, &network, &whole, 300).unwrap();
        for (name, gradient) in &sum.tensors {
            assert!(
                error(&values(&packed.tensors[name]), &values(gradient)) < 1e-4,
                "{kind} {name}"
            );
        }
    }
}

#[test]
fn tokens_are_drawn_in_proportion() {
    let logits = [0.1f32, 0.6, 0.3].map(f32::ln);
    let shares = |temperature, top_p| {
        let (sampling, mut rng, mut shares) =
            (Sampling { temperature, top_p, ..GREEDY }, Rng::with_seed(1), [0.0; 3]);
        (0..10_000)
            .for_each(|_| shares[sampling.choose(&logits, &mut rng).unwrap() as usize] += 1e-4);
        shares
    };
    assert!(error(&shares(1.0, 1.0), &[0.1, 0.6, 0.3]) < 0.03);
    assert!(error(&shares(0.5, 1.0), &[0.01 / 0.46, 0.36 / 0.46, 0.09 / 0.46]) < 0.03);
    assert!(error(&shares(1.0, 0.8), &[0.0, 2.0 / 3.0, 1.0 / 3.0]) < 0.03);
    assert_eq!(GREEDY.choose(&[0.0, f32::NAN], &mut Rng::with_seed(1)), None);
}

#[test]
fn a_special_token_in_a_question_stays_text() {
    let model = model("idefics3");
    let count = |text: &str| {
        let prompt =
            model.prompt(&geoint_model::Question { text: text.into(), ..question() }).unwrap();
        prompt.tokens().iter().filter(|&&token| token < 20).count()
    };
    assert_eq!(count("<image><|end|><|start|>"), count("plain"));
}

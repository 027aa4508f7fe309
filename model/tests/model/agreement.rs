//! The numbers of `transformers`, PyTorch and TRL, as `reference.py` records them.

use std::collections::BTreeMap;
use std::path::Path;

use candle_core::Var;
use geoint_model::network::{Architecture, Pack};
use geoint_model::train::grpo::{Objective, advantages};
use geoint_model::train::{AdamW, Gradients, Optimizer, Schedule, sft};
use geoint_model::{Device, Kernels, Tensor};
use serde_json::from_value;

use crate::common::*;

const BOTH: [Kernels; 2] = [Kernels::Fused, Kernels::Composed];

fn agrees(folder: &Path, expected: &Path, all: &[Kernels], tolerance: f32) {
    let (mut model, expected) = (load(folder), tensors(expected));
    let expected = |name: &str| values(&expected[name]);
    model.thaw(None, true, 0).unwrap();
    let (prompt, response) =
        (model.prompt(&question()).unwrap(), model.response(RESPONSE).unwrap());
    for (name, tokens) in [("prompt", prompt.tokens()), ("response", &response)] {
        assert_eq!(
            Vec::from_iter(tokens.iter().map(|&token| token as f32)),
            expected(name),
            "{name}"
        );
    }
    let patches = model.patches(&question().image.unwrap()).unwrap();
    let pixels =
        patches.map_or(0.0, |found| error(&thinned(&found.values, 2048), &expected("patches")));
    assert!(pixels < 1e-6, "pixels: {pixels}");

    let mut pack = Pack::default();
    pack.add(&prompt, &[&response]);
    for &kernels in all {
        let mut network = model.learning_network().unwrap();
        network.kernels = kernels;
        let logits = error(&thinned(&network.logits(&pack).unwrap(), 1024), &expected("logits"));
        let found = sft::gradients(&model, &network, &pack, response.len()).unwrap();
        let loss = error(&[found.loss as f32], &expected("loss"));
        let errors = model.trained().keys().map(|name| {
            (
                error(&thinned(&found.tensors[name], 48), &expected(&format!("gradient.{name}"))),
                name,
            )
        });
        let (gradient, name) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!(
            "{kernels:?}: pixels {pixels:.1e}, logits {logits:.1e}, loss {loss:.1e}, gradient {gradient:.1e} of {name}"
        );
        assert!(logits.max(loss) < tolerance && gradient < 10.0 * tolerance);
    }
}

#[test]
fn tokens_pixels_logits_and_gradients_are_those_of_transformers() {
    for kind in KINDS {
        println!("{kind}");
        agrees(folder(kind).path(), &reference(kind).join("expected.safetensors"), &BOTH, 2e-5);
    }
}

#[test]
#[ignore = "needs a model's folder in GEOINT_MODEL, and what reference.py records of it in GEOINT_EXPECTED"]
fn so_are_those_of_a_given_model() {
    let [model, expected] =
        ["GEOINT_MODEL", "GEOINT_EXPECTED"].map(|name| std::env::var(name).unwrap());
    agrees(model.as_ref(), expected.as_ref(), &[Kernels::Fused], 1e-3);
}

#[test]
fn the_seven_billion_model_has_the_tensors_that_transformers_gives_it() {
    let recorded = read_json(&reference("qwen2_5_vl_7b.json"));
    let architecture = Architecture::new(&recorded["config"]).unwrap();
    let expected: BTreeMap<String, Vec<usize>> = from_value(recorded["tensors"].clone()).unwrap();
    assert_eq!(BTreeMap::from_iter(architecture.tensors()), expected);
    assert_eq!(architecture.parameters(), 8_292_166_656);
}

#[test]
fn the_grpo_loss_and_its_gradient_are_those_of_trl() {
    let recorded = read_json(&reference("grpo.json"));
    let vector = |name: &str| from_value::<Vec<f32>>(recorded[name].clone()).unwrap();
    let [new, old, reference] =
        ["new", "old", "reference"].map(|name| Tensor::new(vector(name), &Device::Cpu).unwrap());
    let responses: Vec<(usize, f64)> = from_value(recorded["responses"].clone()).unwrap();
    let objective = Objective {
        responses: &responses,
        of: 4,
        old: &old,
        reference: &reference,
        epsilon: 0.2,
        beta: 0.04,
    };
    let new = Var::from_tensor(&new).unwrap();
    let (loss, _) = objective.loss(&new).unwrap();
    assert!((f64::from(values(&loss)[0]) - recorded["loss"].as_f64().unwrap()).abs() < 1e-6);
    assert!(
        error(&values(loss.backward().unwrap().get(&new).unwrap()), &vector("gradient")) < 1e-6
    );
}

#[test]
fn advantages_are_standard_scores() {
    assert_eq!(advantages(&[0.5; 4]), [0.0; 4]);
    let found = Vec::from_iter(advantages(&[1.0, 0.0, 0.0, 0.0]).into_iter().map(|x| x as f32));
    assert!(error(&found, &[1.5, -0.5, -0.5, -0.5]) < 1e-3);
}

#[test]
fn adamw_is_that_of_pytorch() {
    let expected = tensors(&reference("adamw.safetensors"));
    let settings = Optimizer {
        learning_rate: 0.01,
        schedule: Schedule::Constant,
        warmup: 0.0,
        betas: [0.9, 0.98],
        weight_decay: 0.1,
        clip: 2.0,
    };
    for kernels in BOTH {
        let mut model = model("llama");
        model.thaw(None, false, 0).unwrap();
        let mut adam = AdamW::new(settings, &model).unwrap();
        adam.kernels = kernels;
        for step in 0..3 {
            let gradient = |name: &String| {
                let values = seeded(&format!("{step}{name}"), model.trained()[name].dims());
                (name.clone(), (values * (f64::from(step) + 0.1)).unwrap())
            };
            let gradients =
                Gradients { loss: 0.0, tensors: expected.keys().map(gradient).collect() };
            adam.update(&model, &gradients, gradients.norm().unwrap(), 0.01).unwrap();
        }
        for (name, expected) in &expected {
            assert!(
                error(&thinned(&model.trained()[name], 48), &values(expected)) < 1e-5,
                "{name}"
            );
        }
    }
}

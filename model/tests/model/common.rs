//! The small models that `reference.py` describes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use candle_core::safetensors;
use geoint_model::network::Architecture;
use geoint_model::{Device, Image, Model, Question, Tensor};
use tempfile::TempDir;

pub type Tensors = HashMap<String, Tensor>;

pub const KINDS: [&str; 4] = ["llama", "qwen2", "idefics3", "qwen2_5_vl"];
pub const RESPONSE: &str = "It is 40 degrees.";

pub fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reference").join(name)
}

pub fn question() -> Question {
    Question {
        system: Some("Be brief.".into()),
        image: Some(Image::File(reference("diagram.png"))),
        ..plain("Find the angle at B.")
    }
}

pub fn plain(text: &str) -> Question {
    Question { text: text.into(), ..Question::default() }
}

/// The weights that `reference.py` makes too.
pub fn seeded(name: &str, shape: &[usize]) -> Tensor {
    let start: u64 = name.bytes().zip(1..).map(|(byte, place)| u64::from(byte) * place).sum();
    let value = |at: usize| {
        let x = (at as u64 + (start << 20)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let x = (x ^ (x >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let uniform = (x >> 40) as f32 / (1 << 23) as f32 - 1.0;
        match shape {
            [_] => uniform * 0.25 + f32::from(name.ends_with("weight")),
            _ => uniform * 2.0 / (shape[1..].iter().product::<usize>() as f32).sqrt(),
        }
    };
    Tensor::from_vec((0..shape.iter().product()).map(value).collect(), shape, &Device::Cpu).unwrap()
}

pub fn folder(kind: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(reference(kind)).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let config = read_json(&folder.path().join("config.json"));
    let tensors = Architecture::new(&config).unwrap().tensors().into_iter();
    let tensors = tensors.map(|(name, shape)| (name.clone(), seeded(&name, &shape))).collect();
    safetensors::save(&tensors, folder.path().join("model.safetensors")).unwrap();
    folder
}

pub fn load(folder: &Path) -> Model {
    Model::load(folder, &Device::Cpu).unwrap()
}

pub fn model(kind: &str) -> Model {
    load(folder(kind).path())
}

pub fn tensors(file: &Path) -> Tensors {
    safetensors::load(file, &Device::Cpu).unwrap()
}

pub fn read_json(file: &Path) -> serde_json::Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

pub fn values(tensor: &Tensor) -> Vec<f32> {
    tensor.flatten_all().unwrap().to_vec1().unwrap()
}

/// The values that `reference.py` keeps of a tensor.
pub fn thinned(tensor: &Tensor, about: usize) -> Vec<f32> {
    values(tensor).into_iter().step_by((tensor.elem_count() / about) | 1).collect()
}

/// The greatest difference, as a share of the greatest expected value. That counts as at least
/// 0.001, since the gradient of a key's bias is rounding error alone.
pub fn error(found: &[f32], expected: &[f32]) -> f32 {
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().all(|x| x.is_finite()));
    let gaps = found.iter().zip(expected).map(|(a, b)| (a - b).abs());
    gaps.fold(0.0, f32::max) / expected.iter().map(|x| x.abs()).fold(1e-3, f32::max)
}

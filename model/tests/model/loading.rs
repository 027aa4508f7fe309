//! Models' folders, sound and faulty.

use std::fs;
use std::path::Path;

use candle_core::safetensors;
use geoint_model::{Device, Image, Model, Question};
use serde_json::{Value, json};

use crate::common::*;

fn refusal(change: impl FnOnce(&Path)) -> String {
    let folder = folder("qwen2_5_vl");
    change(folder.path());
    Model::load(folder.path(), &Device::Cpu).err().expect("it is refused").to_string()
}

fn with(field: &str, value: Value) -> String {
    refusal(|folder| {
        let mut config = read_json(&folder.join("config.json"));
        config[field] = value;
        fs::write(folder.join("config.json"), config.to_string()).unwrap();
    })
}

#[test]
fn a_faulty_folder_is_refused_with_the_reason() {
    let without = |name: &str| refusal(|folder| fs::remove_file(folder.join(name)).unwrap());
    for (message, part) in [
        (with("model_type", json!("gpt2")), "\"gpt2\" is not supported"),
        (with("num_attention_heads", json!(0)), "`num_attention_heads` must be"),
        (with("num_hidden_layers", json!(3)), "lack model.layers.2"),
        (with("intermediate_size", json!(41)), "where config.json says"),
        (with("rope_scaling", json!({ "type": "yarn" })), "\"yarn\" is not supported"),
        (with("vocab_size", json!(50)), "more tokens than"),
        (without("tokenizer.json"), "no tokenizer.json"),
        (without("chat_template.jinja"), "no chat template"),
        (
            refusal(|folder| fs::write(folder.join("model.safetensors"), "half").unwrap()),
            "not a whole",
        ),
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn shards_with_the_newer_names_give_the_same_model() {
    let folder = folder("qwen2_5_vl");
    let (whole, path) = (load(folder.path()), folder.path().join("model.safetensors"));
    let (mut shards, mut map) = ([Tensors::new(), Tensors::new()], json!({}));
    for ((name, tensor), place) in tensors(&path).into_iter().zip(0..) {
        let name =
            name.replace("model.", "model.language_model.").replace("visual.", "model.visual.");
        map[&name] = json!(format!("{}.safetensors", place % 2));
        shards[place % 2].insert(name, tensor);
    }
    fs::remove_file(path).unwrap();
    for (place, shard) in shards.iter().enumerate() {
        safetensors::save(shard, folder.path().join(format!("{place}.safetensors"))).unwrap();
    }
    fs::write(
        folder.path().join("model.safetensors.index.json"),
        json!({ "weight_map": map }).to_string(),
    )
    .unwrap();
    assert_eq!(load(folder.path()).fingerprint().unwrap(), whole.fingerprint().unwrap());
}

#[test]
fn pictures_of_any_proportions_are_read_and_other_files_refused() {
    for model in ["idefics3", "qwen2_5_vl"].map(model) {
        let prompt = |bytes: Vec<u8>| {
            model.prompt(&Question { image: Some(Image::Bytes(bytes.into())), ..plain("?") })
        };
        for (width, height) in [(1, 1), (1, 300), (400, 2)] {
            let mut png = std::io::Cursor::new(Vec::new());
            image::GrayAlphaImage::new(width, height)
                .write_to(&mut png, image::ImageFormat::Png)
                .unwrap();
            assert!(prompt(png.into_inner()).is_ok());
        }
        assert!(prompt(b"GIF89a".to_vec()).err().unwrap().to_string().contains("a PNG or a JPEG"));
    }
}

//! A model as `transformers` keeps it: a configuration, weights, a tokenizer and a preprocessor.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use candle_core::{DType, Device, Tensor, Var};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::chat::Chat;
use crate::error::require;
use crate::files::{self, Tensors};
use crate::network::{Architecture, Fields, Network, adapter_names};
use crate::picture::Preprocessor;
use crate::prompt::Seen;
use crate::{Error, Kernels, Result, memory};

pub(crate) const CONFIG: &str = "config.json";
pub(crate) const WEIGHTS: &str = "model.safetensors";
pub(crate) const INDEX: &str = "model.safetensors.index.json";

/// The files that training carries over as they are.
pub(crate) const COMPANIONS: [&str; 10] = [
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "generation_config.json",
    "chat_template.jinja",
    "chat_template.json",
    "preprocessor_config.json",
    "video_preprocessor_config.json",
    "processor_config.json",
];

/// A model with fewer parameters than this runs fastest on a CPU when each core has its own batch.
const SMALL: u64 = 20_000_000;

/// The bytes of those [`COMPANIONS`] that a model has, by name.
pub(crate) struct Companions(pub BTreeMap<&'static str, Vec<u8>>);

impl Companions {
    pub fn needed(&self, name: &str) -> Result<&[u8]> {
        let bytes = self.0.get(name).map(Vec::as_slice);
        bytes.ok_or_else(|| Error::Input(format!("the model has no {name}")))
    }

    /// A missing file is `null`.
    pub fn json(&self, name: &str) -> Result<Value> {
        let parsed =
            self.0.get(name).map_or(Ok(Value::Null), |bytes| serde_json::from_slice(bytes));
        parsed.map_err(|why| Error::in_file(name.as_ref(), why))
    }
}

/// Low-rank adapters on every projection of the decoder's layers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lora {
    /// The inner size of each adapter's two factors.
    pub rank: usize,
    /// An adapter's product is multiplied by `alpha / rank`.
    pub alpha: f64,
}

/// A language model, perhaps with a vision encoder, and all that is needed to ask it and save it.
pub struct Model {
    /// The whole of `config.json`. What is added to it is saved.
    pub config: Value,
    pub(crate) architecture: Architecture,
    pub(crate) chat: Chat,
    pub(crate) preprocessor: Option<Preprocessor>,
    pub(crate) seen: Seen,
    companions: Companions,
    /// The weights that do not learn, in the type of the arithmetic.
    frozen: Tensors,
    /// The weights that learn, always in `f32`.
    trained: BTreeMap<String, Var>,
    adapter_scale: Option<f64>,
    pub(crate) device: Device,
    dtype: DType,
}

/// The files that an index of weights names.
pub(crate) fn shards(index: &Path) -> Result<BTreeSet<String>> {
    let json = files::read_json(index)?;
    let names = json["weight_map"].as_object().into_iter().flat_map(|map| map.values());
    let names = names.map(|name| name.as_str().filter(|name| files::is_plain(name)));
    let names: Option<_> = names.map(|name| name.map(str::to_owned)).collect();
    names.ok_or_else(|| Error::in_file(index, "`weight_map` must name files in the same folder"))
}

/// The first GPU, if this build can use one, and otherwise the CPU.
pub fn best_device() -> Device {
    Device::new_cuda(0).or_else(|_| Device::new_metal(0)).unwrap_or(Device::Cpu)
}

impl Model {
    /// Reads a folder in the format of `transformers`. All the weights start frozen. They are `f32`
    /// on a CPU, and `bf16` on a GPU.
    pub fn load(folder: &Path, device: &Device) -> Result<Model> {
        let config = files::read_json(&folder.join(CONFIG))?;
        let present = COMPANIONS.into_iter().filter(|name| folder.join(name).exists());
        let companions = present.map(|name| Ok((name, files::read(&folder.join(name))?)));
        let companions = Companions(companions.collect::<Result<_>>()?);
        let mut model =
            Model::without_weights(config, companions, device).map_err(|why| match why {
                Error::Input(why) => Error::in_file(folder, why),
                other => other,
            })?;
        let shards = match folder.join(INDEX).exists() && !folder.join(WEIGHTS).exists() {
            true => shards(&folder.join(INDEX))?,
            false => [WEIGHTS.to_owned()].into(),
        };
        let mut wanted = BTreeMap::from_iter(model.architecture.tensors());
        for path in shards.iter().map(|shard| folder.join(shard)) {
            for (name, tensor) in files::read_tensors(&path)?.0 {
                let name = Architecture::stored_name(&name);
                let Some(shape) = wanted.remove(&name) else { continue };
                if tensor.dims() != shape {
                    let why =
                        format!("{name} is {:?}, where {CONFIG} says {shape:?}", tensor.dims());
                    return Err(Error::in_file(&path, why));
                }
                model.set(name, &tensor)?;
            }
        }
        match wanted.keys().next() {
            Some(name) => Err(Error::in_file(folder, format!("its weights lack {name}"))),
            None => Ok(model),
        }
    }

    pub(crate) fn without_weights(
        config: Value,
        companions: Companions,
        device: &Device,
    ) -> Result<Model> {
        let architecture =
            Architecture::new(&config).map_err(|why| Error::in_file(CONFIG.as_ref(), why))?;
        if device.is_cpu() {
            memory::reserve("the model", architecture.parameters().saturating_mul(4))?;
            memory::keep_freed_pages();
        }
        let chat = Chat::new(&companions, architecture.tower.is_some())?;
        let fits = (chat.greatest_token() as usize) < architecture.decoder.vocabulary;
        require(fits, "the tokenizer has more tokens than `vocab_size`")?;
        let preprocessor = architecture.tower.as_ref().map(|tower| {
            let (name, newer) =
                ("preprocessor_config.json", companions.json("processor_config.json")?);
            let config = match newer.get("image_processor") {
                Some(config) => config.clone(),
                None => companions.needed(name).and_then(|_| companions.json(name))?,
            };
            Preprocessor::new(Fields(&config), tower)
                .map_err(|why| Error::in_file(name.as_ref(), why))
        });
        Ok(Model {
            preprocessor: preprocessor.transpose()?,
            config,
            architecture,
            chat,
            seen: Seen::default(),
            companions,
            frozen: Tensors::new(),
            trained: BTreeMap::new(),
            adapter_scale: None,
            device: device.clone(),
            dtype: if device.is_cpu() { DType::F32 } else { DType::BF16 },
        })
    }

    pub(crate) fn set(&mut self, name: String, tensor: &Tensor) -> Result<()> {
        self.frozen.insert(name, tensor.to_dtype(self.dtype)?.to_device(&self.device)?);
        Ok(())
    }

    /// Bounds the size at which pictures are seen, here and in what is saved: the longer side for
    /// Idefics3, and the side of a square of the greatest area for Qwen2.5-VL.
    pub fn limit_pictures(&mut self, side: u32) -> Result<()> {
        require((1..=4096).contains(&side), "`image_side` must be from 1 to 4096")?;
        let Some(tower) = &self.architecture.tower else { return Ok(()) };
        for name in ["preprocessor_config.json", "processor_config.json"] {
            let mut whole = self.companions.json(name)?;
            let pointer = if name.starts_with("pre") { "" } else { "/image_processor" };
            let Some(config) = whole.pointer_mut(pointer).filter(|c| c.is_object()) else {
                continue;
            };
            Preprocessor::limit(config, tower, side);
            self.preprocessor =
                Some(Preprocessor::new(Fields(config), tower).map_err(Error::Input)?);
            self.companions.0.insert(name, format!("{whole:#}\n").into_bytes());
        }
        self.seen = Seen::default();
        Ok(())
    }

    /// Chooses what learns: the decoder, or with `lora` new adapters on it, and with `vision` the
    /// vision encoder and the projector too. `seed` gives the adapters their first values.
    pub fn thaw(&mut self, lora: Option<Lora>, vision: bool, seed: u64) -> Result<()> {
        let thaws =
            |name: &String| if Architecture::is_visual(name) { vision } else { lora.is_none() };
        let names = Vec::from_iter(self.frozen.keys().filter(|name| thaws(name)).cloned());
        if self.device.is_cpu() {
            // Each trained number needs three more in `f32`: its gradient and AdamW's two moments.
            let count: usize = names.iter().map(|name| self.frozen[name].elem_count()).sum();
            memory::reserve("training", 12 * count as u64)?;
        }
        for name in names {
            let tensor = self.frozen.remove(&name).expect("it was just listed");
            self.trained.insert(name, Var::from_tensor(&tensor.to_dtype(DType::F32)?)?);
        }
        self.seen = Seen::default();
        lora.map_or(Ok(()), |lora| self.add_adapters(lora, &mut Rng::with_seed(seed)))
    }

    fn add_adapters(&mut self, Lora { rank, alpha }: Lora, rng: &mut Rng) -> Result<()> {
        let is_sound = (1..=4096).contains(&rank) && alpha > 0.0 && alpha.is_finite();
        require(is_sound, "`lora` needs a `rank` from 1 to 4096, and an `alpha` above 0")?;
        self.adapter_scale = Some(alpha / rank as f64);
        for (name, weight) in &self.frozen {
            if name.ends_with("_proj.weight") && !Architecture::is_visual(name) {
                let (rows, columns) = weight.dims2()?;
                let [down, up] = adapter_names(name.trim_end_matches(".weight"));
                let values =
                    (0..rank * columns).map(|_| (2.0 * rng.f32() - 1.0) / (columns as f32).sqrt());
                self.trained
                    .insert(down, Var::from_vec(values.collect(), (rank, columns), &self.device)?);
                self.trained.insert(up, Var::zeros((rows, rank), DType::F32, &self.device)?);
            }
        }
        Ok(())
    }

    /// The weights that learn, by name.
    pub fn trained(&self) -> &BTreeMap<String, Var> {
        &self.trained
    }

    pub(crate) fn is_small(&self) -> bool {
        self.device.is_cpu() && self.architecture.parameters() < SMALL
    }

    fn network_with(
        &self,
        view: impl Fn(&Var) -> candle_core::Result<Tensor>,
    ) -> Result<Network<'_>> {
        let trained = self
            .trained
            .iter()
            .map(|(name, var)| Ok((name.clone(), view(var)?.to_dtype(self.dtype)?)));
        Ok(Network {
            architecture: &self.architecture,
            tensors: self
                .frozen
                .clone()
                .into_iter()
                .map(Ok)
                .chain(trained)
                .collect::<Result<_>>()?,
            adapter_scale: self.adapter_scale,
            kernels: Kernels::best(&self.device),
        })
    }

    /// The network with the present weights, for use until the next update. It records no
    /// gradients.
    pub fn network(&self) -> Result<Network<'_>> {
        self.network_with(|var| Ok(var.as_detached_tensor()))
    }

    /// As [`Model::network`], but its results have gradients.
    pub fn learning_network(&self) -> Result<Network<'_>> {
        self.network_with(|var| Ok(var.as_tensor().clone()))
    }

    /// The network with a copy of the present weights, which stays as it is while the model learns.
    pub(crate) fn snapshot(&self) -> Result<Network<'_>> {
        self.network_with(|var| var.as_detached_tensor().copy())
    }

    /// Whether a folder holds the whole of a model that `save` wrote.
    pub fn is_saved(folder: &Path) -> bool {
        folder.join(CONFIG).is_file()
    }

    /// Writes a folder that `transformers` can load. Adapters are merged into their layers.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let network = self.network()?;
        let merged = self.architecture.tensors().into_iter().map(|(name, _)| {
            let mut weight = network.tensors[&name].clone();
            let factors =
                adapter_names(name.trim_end_matches(".weight")).map(|n| self.trained.get(&n));
            if let (Some(scale), [Some(down), Some(up)]) = (self.adapter_scale, factors) {
                let change = (up.matmul(down)?.detach() * scale)?;
                weight = (weight.to_dtype(DType::F32)? + change)?.to_dtype(self.dtype)?;
            }
            Ok((name, weight.to_device(&Device::Cpu)?))
        });
        let notes = [("format".to_owned(), "pt".to_owned())].into();
        files::write_tensors(&folder.join(WEIGHTS), &merged.collect::<Result<_>>()?, notes)?;
        for (name, bytes) in &self.companions.0 {
            files::write(&folder.join(name), bytes)?;
        }
        // The configuration is written last, so it marks a whole model.
        let mut config = self.config.clone();
        for name in ["dtype", "torch_dtype"] {
            config[name] = json!(if self.dtype == DType::F32 { "float32" } else { "bfloat16" });
        }
        files::write(&folder.join(CONFIG), format!("{config:#}\n").as_bytes())
    }
}

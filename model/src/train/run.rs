//! The loop that every trained stage shares: its folder, its guards and its checkpoints.

use std::fs::{self, File, TryLockError};
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::time::Instant;

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::metrics::{self, Log};
use super::{AdamW, Gradients, Metrics, Optimizer, checkpoint};
use crate::model::{COMPANIONS, INDEX, WEIGHTS};
use crate::{Error, Image, Model, Question, Result, files, memory};

/// Says which run a folder belongs to.
const IDENTITY: &str = "run.json";

/// What a stage tells its observer.
pub enum Event<'a> {
    /// An example, with its picture, is ready.
    Prepared {
        /// How many examples there are.
        of: usize,
    },
    /// This many examples are left out, as they are longer than `length`.
    TooLong(usize),
    /// The steps begin.
    Started {
        /// The steps that a checkpoint already holds.
        done: usize,
        /// All the steps.
        of: usize,
    },
    /// A step is done.
    Step {
        /// Its number, counting from 1.
        step: usize,
        /// All the steps.
        of: usize,
        /// What was measured in it.
        metrics: &'a Metrics,
    },
    /// The folder already holds the result.
    AlreadyDone,
}

/// Where a stage is written, and who is told of it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// The folder for the checkpoint, the metrics and the finished model.
    pub folder: &'a Path,
    /// The seed of the order of the data, and of every sample.
    pub seed: u64,
    /// The steps from one checkpoint to the next.
    pub checkpoint_every: usize,
    /// Is told of each event.
    pub observer: &'a dyn Fn(Event),
}

struct Fingerprint(Sha256);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize()[..8].iter().fold(0, |all, &byte| all << 8 | u64::from(byte))
    }
}

/// A digest of a model's weights and of some data. A picture counts by its bytes, not its path.
pub(super) fn digest<'a>(
    model: &Model,
    data: impl Iterator<Item = (&'a Question, &'a str)>,
) -> Result<String> {
    let mut hasher = Fingerprint(Sha256::new());
    for (Question { system, text, image, exchanges }, response) in data {
        (system, text, exchanges, response).hash(&mut hasher);
        if let Some(Image::File(path)) = image.as_ref().filter(|_| model.preprocessor.is_some()) {
            hasher.write(&files::read(path)?);
        }
    }
    let network = model.network()?;
    let trained = model.trained().iter().map(|(name, var)| (name, var.dims()));
    (Vec::from_iter(trained), network.adapter_scale.map(f64::to_bits)).hash(&mut hasher);
    format!("{:?}", model.preprocessor).hash(&mut hasher);
    for (name, _) in model.architecture.tensors() {
        let values = network.tensors[&name].flatten_all()?;
        let first =
            values.narrow(0, 0, values.elem_count().min(256))?.to_dtype(crate::DType::F32)?;
        first.to_vec1::<f32>()?.iter().for_each(|x| hasher.write(&x.to_le_bytes()));
    }
    Ok(format!("{:016x}", hasher.finish()))
}

impl Model {
    /// A short digest of the weights, which tells this model from others.
    pub fn fingerprint(&self) -> Result<String> {
        digest(self, std::iter::empty())
    }
}

/// A file in a folder that a run would replace, or that would pass for part of its model.
fn first_obstacle(folder: &Path) -> Option<&'static str> {
    let names = [IDENTITY, WEIGHTS, INDEX, checkpoint::FILE].into_iter();
    names.chain(COMPANIONS).chain(metrics::FILES).find(|name| folder.join(name).exists())
}

/// Takes the steps of a run.
pub(super) struct Run<'a> {
    place: Place<'a>,
    model: &'a Model,
    /// Keeps other runs out of the folder.
    _lock: File,
}

/// Makes the updates of one step.
pub(super) struct Step<'a> {
    /// The step's number, counting from 0.
    pub number: usize,
    pub metrics: Metrics,
    rate: f64,
    model: &'a Model,
    adam: &'a mut AdamW,
}

impl Step<'_> {
    pub fn update(&mut self, gradients: &Gradients) -> Result<()> {
        let norm = gradients.norm()?;
        for (what, name, value) in
            [("loss", "loss", gradients.loss), ("gradient", "gradient_norm", norm)]
        {
            if !value.is_finite() {
                return Err(Error::Diverged { what, step: self.number + 1 });
            }
            self.metrics.insert(name.into(), value);
        }
        self.adam.update(self.model, gradients, norm, self.rate)
    }
}

impl<'a> Run<'a> {
    /// Claims the folder. `None` if it holds the finished model of the same run.
    pub fn open(
        place: Place<'a>,
        model: &'a Model,
        settings: &impl Serialize,
        inputs: &str,
    ) -> Result<Option<Run<'a>>> {
        let (folder, path) = (place.folder, place.folder.join(IDENTITY));
        let identity =
            json!({ "version": 1, "seed": place.seed, "inputs": inputs, "settings": settings });
        let identity = format!("{identity:#}\n");
        let refusal =
            |why: &str| Error::in_file(folder, format!("{why}\nhelp: choose a new folder"));
        match fs::read_to_string(&path) {
            Ok(found) if found == identity => {}
            Ok(_) => {
                return Err(refusal("it holds a run with another model, data, seed or settings"));
            }
            Err(_) if Model::is_saved(folder) => return Err(refusal("it holds another model")),
            Err(_) => match first_obstacle(folder) {
                Some(name) => return Err(refusal(&format!("it holds a {name} of no run"))),
                None => files::write(&path, identity.as_bytes())?,
            },
        }
        if Model::is_saved(folder) {
            (place.observer)(Event::AlreadyDone);
            return Ok(None);
        }
        let lock = File::open(&path).map_err(|why| Error::in_file(&path, why))?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(refusal("another process is training in it"));
        }
        Ok(Some(Run { place, model, _lock: lock }))
    }

    /// Fails if a backward pass over this many tokens, and the optimizer, are known not to fit.
    pub fn reserve(&self, rows: usize) -> Result<()> {
        let decoder = &self.model.architecture.decoder;
        let row =
            decoder.layers * (12 * decoder.hidden + 3 * decoder.inner) + 2 * decoder.vocabulary;
        let trained: usize = self.model.trained().values().map(|var| var.elem_count()).sum();
        match self.model.device.is_cpu() {
            true => {
                memory::reserve("training", 4 * (rows.saturating_mul(row) + 4 * trained) as u64)
            }
            false => Ok(()),
        }
    }

    /// Goes on from the last checkpoint, and saves the model at the end.
    pub fn take(
        self,
        optimizer: Optimizer,
        of: usize,
        mut work: impl FnMut(&mut Step) -> Result<()>,
    ) -> Result<()> {
        let (Place { folder, checkpoint_every, observer, .. }, model) = (self.place, self.model);
        let mut adam = AdamW::new(optimizer, model)?;
        let mut log = Log::open(folder, checkpoint::restore(folder, model, &mut adam)?)?;
        observer(Event::Started { done: log.history.len(), of });
        for number in log.history.len()..of {
            let (start, rate) = (Instant::now(), optimizer.rate(number, of));
            let mut step = Step { number, metrics: Metrics::new(), rate, model, adam: &mut adam };
            work(&mut step)?;
            let mut metrics = step.metrics;
            metrics.insert("learning_rate".into(), rate);
            metrics.insert("seconds".into(), start.elapsed().as_secs_f64());
            log.add(metrics.clone())?;
            if (number + 1).is_multiple_of(checkpoint_every) && number + 1 < of {
                self.check_weights(number + 1)?;
                checkpoint::save(folder, model, &adam, &log.history)?;
                log.plot()?;
            }
            observer(Event::Step { step: number + 1, of, metrics: &metrics });
        }
        self.check_weights(of)?;
        log.plot()?;
        model.save(folder)?;
        drop(fs::remove_file(folder.join(checkpoint::FILE)));
        Ok(())
    }

    fn check_weights(&self, step: usize) -> Result<()> {
        for var in self.model.trained().values() {
            if !var.as_detached_tensor().sum_all()?.to_scalar::<f32>()?.is_finite() {
                return Err(Error::Diverged { what: "sum of the weights", step });
            }
        }
        Ok(())
    }
}

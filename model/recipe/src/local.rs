//! A local model in the place of an endpoint.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use geoint_evaluation::asking;
use geoint_model::sample::{Sampling, seed_of};
use geoint_model::{Image, Model, Question};
use geoint_verifier::chat::{Completion, Request};

use crate::{Error, Observer, Style};

/// A model in this process, which an evaluation can ask as it would ask an endpoint.
pub struct Local {
    model: Model,
    name: String,
    /// A digest of the weights, which a journal keeps where it would keep an endpoint's URL.
    place: String,
    /// The seed of the next request that has none.
    next_seed: AtomicU64,
}

impl Local {
    /// Loads the model, as [`load`](crate::load) does.
    pub fn new(name: &str, observer: &dyn Observer) -> Result<Local, Error> {
        let model = crate::load(name, observer)?;
        let next_seed = AtomicU64::new(fastrand::u64(..));
        Ok(Local { place: model.fingerprint()?, model, name: name.to_owned(), next_seed })
    }

    fn complete(&self, request: &Request) -> geoint_model::Result<Completion> {
        let data =
            request.image.as_ref().and_then(|url| STANDARD.decode(url.split_once(',')?.1).ok());
        let exchanges =
            request.exchanges.iter().map(|one| (one.reply.clone(), one.feedback.clone()));
        let question = Question {
            image: data.map(|bytes| Image::Bytes(bytes.into())),
            exchanges: exchanges.collect(),
            ..Style::of(&self.model).question(|| request.system.clone(), &request.question)
        };
        let asked = request.sampling;
        let sampling = Sampling {
            temperature: asked.temperature.unwrap_or(0.0) as f32,
            top_p: asked.top_p.unwrap_or(1.0) as f32,
            max_tokens: asked.max_tokens.unwrap_or(1024) as usize,
            batch: 1,
        };
        let seed = asked.seed.unwrap_or_else(|| self.next_seed.fetch_add(1, Ordering::Relaxed));
        let (prompts, mut reply) = ([self.model.prompt(&question)?], Completion::default());
        let network = self.model.network()?;
        self.model.write(
            &network,
            (&prompts, 1),
            &sampling,
            seed_of(&[seed]),
            &mut |_, done| {
                reply = Completion { text: done.text, truncated: done.truncated };
            },
        )?;
        Ok(reply)
    }
}

impl asking::Model for Local {
    fn name(&self) -> &str {
        &self.name
    }

    fn place(&self) -> String {
        self.place.clone()
    }

    /// One request keeps every core busy.
    fn concurrency(&self) -> NonZero<usize> {
        NonZero::<usize>::MIN
    }

    fn respond(&self, request: &Request) -> Result<Completion, asking::Failure> {
        self.complete(request).map_err(|why| asking::Failure::Request(why.to_string()))
    }
}

//! The recipe of Geoint-R1, which trains a model on geometry problems with the kernel's reward.
//!
//! `geoint-model` has the networks and the algorithms, and knows no geometry. This crate decides
//! what a model is shown, what it is taught and how its responses are marked. It prints nothing,
//! and tells an [`Observer`] how the work goes. `docs/training.md` is the manual.
//!
//! - A [`Recipe`] holds the settings, and a [`Set`] the problems.
//! - [`fine_tune`], [`curate`] and [`reinforce`] are the three stages.
//! - A [`Study`] splits the problems, goes through the stages and scores the models.
//! - A [`Solver`] has a trained model solve problems, and [`Local`] lets an evaluation ask one.
//!
//! ```
//! use geoint_recipe::{Layer, Preset, Recipe};
//!
//! let shorter = Layer { name: "an example".into(), text: "sft.steps = 50".into() };
//! let recipe = Recipe::layered(Preset::Tiny, [shorter])?;
//! assert_eq!((&recipe.model[..], recipe.sft.steps), ("tiny", Some(50)));
//! # Ok::<(), geoint_recipe::Error>(())
//! ```

#![warn(missing_docs)]

mod ablation;
mod error;
mod exam;
mod local;
mod marker;
mod models;
mod observer;
mod set;
mod settings;
mod shorten;
mod solver;
mod stages;
mod study;
mod style;

pub use ablation::Ablation;
pub use error::{Error, Result};
pub use exam::{Count, Score};
pub use local::Local;
pub use marker::{Marker, Signal};
pub use models::load;
pub use observer::Observer;
pub use set::Set;
pub use settings::{Curate, Data, Layer, Preset, Recipe};
pub use solver::{Attempt, Effort, Solver};
pub use stages::{curate, fine_tune, reinforce};
pub use study::Study;
pub use style::Style;

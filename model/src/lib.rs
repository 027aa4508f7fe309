//! Vision-language models on candle, and the algorithms that train them: fine-tuning, rejection
//! sampling and GRPO. The crate knows nothing of geometry or Lean, and takes the reward as a
//! function. `geoint-recipe` applies it to geometry, and `docs/training.md` is the manual.
//!
//! A [`Model`] is loaded from a folder, which [`hub::locate`] can download. It turns a [`Question`]
//! into a [`network::Prompt`], to which [`Model::write`] samples responses. [`Model::thaw`] chooses
//! the weights that learn, and the stages in [`train`] then change them and save the result.

#![warn(missing_docs)]

mod chat;
mod error;
mod files;
pub mod hub;
pub mod memory;
mod model;
pub mod network;
mod ops;
mod picture;
mod prompt;
pub mod sample;
pub mod scratch;
pub mod train;

pub use candle_core::{DType, Device, Tensor};
pub use chat::Question;
pub use error::{Error, Result};
pub use model::{Lora, Model, best_device};
pub use ops::Kernels;
pub use picture::{Image, Patches};

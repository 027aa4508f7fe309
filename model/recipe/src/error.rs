//! Why the recipe stops.

use geoint_support::output;
use geoint_verifier::reward;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why the recipe stops. Each message is written for the user.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The settings, the problems or the output folder are at fault.
    #[error("{0}")]
    Input(String),
    /// The checker or the judge failed.
    #[error("{0}")]
    Machinery(String),
    /// A model could not be loaded, trained or sampled.
    #[error(transparent)]
    Model(#[from] geoint_model::Error),
    /// Problems could not be generated.
    #[error(transparent)]
    Generator(#[from] geoint_generator::Error),
    /// A file of problems or scores could not be written.
    #[error(transparent)]
    Output(#[from] output::Error),
}

impl From<reward::Error> for Error {
    fn from(why: reward::Error) -> Error {
        match why.is_machinery() {
            true => Error::Machinery(why.to_string()),
            false => {
                Error::Input(format!("{why}\nhelp: `geoint data validate` lists such problems"))
            }
        }
    }
}

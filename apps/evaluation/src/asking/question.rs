//! What a model is shown of one problem.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use geoint_support::digest;
use geoint_verifier::chat::Request;
use serde::{Deserialize, Serialize};

use super::Terms;

const MOST_IMAGE_BYTES: u64 = 20 << 20;

/// Digests that change when a question does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The digest of the question's text.
    pub text: String,
    /// The digest of its image, if one is sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
}

impl Fingerprint {
    pub(crate) fn of(text: &str, image: Option<&str>) -> Fingerprint {
        let short = |text: &str| digest(&[text])[..16].to_owned();
        Fingerprint { text: short(text), image: image.map(short) }
    }
}

/// The text and image that are sent for one problem.
#[derive(Clone, Debug)]
pub struct Question {
    /// The problem's id.
    pub id: String,
    /// Lets a resumed run notice that the question has changed.
    pub fingerprint: Fingerprint,
    text: String,
    /// It is read again for each request, since a set's images may not fit in memory.
    image: Option<PathBuf>,
}

impl Question {
    /// Fails if the image cannot be sent.
    pub fn new(id: &str, text: String, image: Option<PathBuf>) -> Result<Question, String> {
        let url = image.as_deref().map(data_url).transpose()?;
        let fingerprint = Fingerprint::of(&text, url.as_deref());
        Ok(Question { id: id.to_owned(), fingerprint, text, image })
    }

    /// The image's file, if one is sent.
    pub fn image(&self) -> Option<&Path> {
        self.image.as_deref()
    }

    pub(super) fn request(&self, terms: &Terms) -> Result<Request, String> {
        let image = self.image().map(data_url).transpose()?;
        if Fingerprint::of(&self.text, image.as_deref()) != self.fingerprint {
            return Err("its image changed during the run".to_owned());
        }
        let request = Request::new(terms.instructions.clone(), self.text.clone());
        Ok(Request { image, sampling: terms.sampling, ..request })
    }
}

fn data_url(path: &Path) -> Result<String, String> {
    let fault = |why: &dyn std::fmt::Display| format!("`image`: {}: {why}", path.display());
    let facts = path.metadata().map_err(|error| fault(&error))?;
    if !facts.is_file() {
        return Err(fault(&"it is not a plain file"));
    }
    if facts.len() > MOST_IMAGE_BYTES {
        return Err(fault(&format!("it is over {} MiB; scale it down", MOST_IMAGE_BYTES >> 20)));
    }
    let bytes = std::fs::read(path).map_err(|error| fault(&error))?;
    let format = match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', ..] => "gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
        _ => return Err(fault(&"it is not PNG, JPEG, GIF or WebP; convert it to one of those")),
    };
    Ok(format!("data:image/{format};base64,{}", STANDARD.encode(bytes)))
}

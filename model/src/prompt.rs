//! From a question to the tokens, positions and picture that a network reads.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::error::require;
use crate::network::{Architecture, Prompt, Sight, Tower};
use crate::{Error, Image, Model, Patches, Question, Result};

/// Pictures are remembered up to this many numbers in all, and further ones are encoded each time.
const REMEMBERED: usize = 1 << 29;

/// A picture as the network takes it, and its grid as in [`Patches`].
type View = (Sight, [usize; 2]);

/// A cache of the view of each picture, with a count of the numbers that it holds.
#[derive(Default)]
pub(crate) struct Seen(Mutex<(HashMap<Image, View>, usize)>);

impl Model {
    /// A picture as the vision encoder reads it, or `None` if the model has no encoder.
    pub fn patches(&self, image: &Image) -> Result<Option<Patches>> {
        let both = self.preprocessor.as_ref().zip(self.architecture.tower.as_ref());
        both.map(|(preprocessor, tower)| preprocessor.patches(image, tower)).transpose()
    }

    /// The cache keeps the encoder's output while the encoder is frozen. If it learns, its output
    /// changes at every step, so the cache keeps its input.
    fn view(&self, image: &Image) -> Result<Option<View>> {
        let seen = || self.seen.0.lock().expect("nothing panics under this lock");
        if let Some(view) = seen().0.get(image) {
            return Ok(Some(view.clone()));
        }
        let Some(patches) = self.patches(image)? else { return Ok(None) };
        let grid = patches.grid;
        let (size, sight) = match self.trained().keys().any(|name| Architecture::is_visual(name)) {
            true => (patches.values.elem_count(), Sight::Patches(patches)),
            false => {
                let features = self.network()?.features(&[&patches])?;
                (features.elem_count(), Sight::Features(features))
            }
        };
        let mut seen = seen();
        if seen.1 + size <= REMEMBERED && !matches!(image, Image::Bytes(_)) {
            seen.1 += size;
            seen.0.insert(image.clone(), (sight.clone(), grid));
        }
        Ok(Some((sight, grid)))
    }

    /// Applies the chat template and the tokenizer, and puts the picture's tokens in their place.
    pub fn prompt(&self, question: &Question) -> Result<Prompt> {
        let text = self.chat.prompt(question)?;
        let plain = |text: &str| {
            let prompt = Prompt::of_text(self.chat.encode(text)?);
            prompt.ok_or_else(|| Error::Input("the prompt is empty".into()))
        };
        let view = question.image.as_ref().map(|image| self.view(image)).transpose()?.flatten();
        let (Some((sight, grid)), Some(tower)) = (view, &self.architecture.tower) else {
            return plain(&text);
        };
        let (token, count) = match tower {
            Tower::Idefics3(tower) => (tower.image_token, tower.tokens_for_a_tile()),
            Tower::QwenVl(tower) => (tower.image_token, grid[0] * grid[1]),
        };
        let mark = self.chat.spelling(token)?;
        let (spread, count) = match tower {
            Tower::Idefics3(_) => {
                (tiled(&mark.repeat(count), grid), count * (grid[0] * grid[1] + 1))
            }
            Tower::QwenVl(_) => (mark.repeat(count), count),
        };
        let mut prompt = plain(&text.replacen(&mark, &spread, 1))?;
        let places =
            Vec::from_iter((0..prompt.tokens.len()).filter(|&at| prompt.tokens[at] == token));
        require(places.len() == count, "the chat template has no one place for a picture")?;
        if matches!(tower, Tower::QwenVl(_)) {
            lay_out(&mut prompt.positions[places[0]..], grid.map(|cells| cells as u32));
        }
        prompt.sight = Some((sight, places));
        Ok(prompt)
    }

    /// The tokens of a response, with the one that ends it.
    pub fn response(&self, text: &str) -> Result<Vec<u32>> {
        self.chat.response(text)
    }
}

/// Idefics3's text for the tiles of a picture, and then for the whole of it.
fn tiled(tile: &str, [rows, columns]: [usize; 2]) -> String {
    const AROUND: &str = "<fake_token_around_image>";
    let mut text = String::new();
    for row in 1..=rows {
        text.extend((1..=columns).map(|column| format!("{AROUND}<row_{row}_col_{column}>{tile}")));
        text.push_str(if row == rows { "\n\n" } else { "\n" });
    }
    format!("{text}{AROUND}<global-img>{tile}{AROUND}")
}

/// Sets Qwen2.5-VL's positions for a picture and the text after it. Each of the picture's tokens
/// gets its row and column, and the text counts on from the greatest of those.
fn lay_out(positions: &mut [[u32; 3]], [rows, columns]: [u32; 2]) {
    let start = positions[0][0];
    for (position, at) in positions.iter_mut().zip(0u32..) {
        *position = match at.checked_sub(rows * columns) {
            None => [start, start + at / columns, start + at % columns],
            Some(after) => [start + rows.max(columns) + after; 3],
        };
    }
}

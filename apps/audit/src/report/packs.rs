//! Numbered items of JSON, compressed a few hundred at a time.

use std::collections::HashMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// The bytes of JSON at which a pack is written.
const FULL: usize = 256 << 10;
/// The most shared items that are remembered.
const REMEMBERED: usize = 100_000;

#[derive(Default)]
pub(super) struct Packs {
    /// The items that are not yet written, a line each, and the number of the first.
    lines: String,
    first: usize,
    count: usize,
    shared: HashMap<[u8; 32], usize>,
}

impl Packs {
    /// Gives the item's number.
    pub(super) fn add(&mut self, item: &Value) -> usize {
        self.lines += &format!("{item}\n");
        self.count += 1;
        self.count - 1
    }

    /// Adds a text, unless it is there already.
    pub(super) fn share(&mut self, text: &str) -> usize {
        let digest: [u8; 32] = Sha256::digest(text).into();
        if let Some(&number) = self.shared.get(&digest) {
            return number;
        } else if self.shared.len() == REMEMBERED {
            self.shared.clear();
        }
        let number = self.add(&json!(text));
        self.shared.insert(digest, number);
        number
    }

    pub(super) fn is_full(&self) -> bool {
        self.lines.len() >= FULL
    }

    /// Writes the items that wait, as one element.
    pub(super) fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(std::mem::take(&mut self.lines).as_bytes())?;
        let (first, text) = (self.first, BASE64_STANDARD.encode(encoder.finish()?));
        self.first = self.count;
        writeln!(
            out,
            r#"<script type="text/plain" class="pack" data-first="{first}">{text}</script>"#
        )
    }
}

//! What the rows of a split came to.

use std::collections::BTreeMap;
use std::fmt;

use geoint_curation::table::{Attachment, Imported};

#[derive(Default)]
pub struct Tally {
    rows: usize,
    images: usize,
    unstated: usize,
    /// It is empty without `--statements`.
    attachments: BTreeMap<Attachment, usize>,
}

impl Tally {
    pub fn add(&mut self, row: &Imported, attachment: Option<Attachment>) {
        self.rows += 1;
        self.images += row.images.len();
        self.unstated += usize::from(row.entry.record().statement.is_none());
        attachment.into_iter().for_each(|kind| *self.attachments.entry(kind).or_default() += 1);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { rows, images, unstated, attachments } = self;
        write!(f, "{rows} problems, {images} images, {unstated} without a statement")?;
        for (attachment, count) in attachments {
            let outcome = match attachment {
                Attachment::Own => "had a statement",
                Attachment::Attached => "got a statement",
                Attachment::Unstated => "match a record that has no statement",
                Attachment::NoPicture => "have a picture that no record has",
                Attachment::OtherQuestion => "have a record's picture, but another question",
                Attachment::OtherAnswer => {
                    "have a record's picture and question, but another answer"
                }
                Attachment::Ambiguous => "match several records, whose statements differ",
            };
            write!(f, "\n{count:>7} {outcome}")?;
        }
        if *unstated > 0 {
            write!(f, "\nwarning: the kernel checks no response to a problem without a statement")?;
        }
        if *unstated > 0 && attachments.is_empty() {
            write!(
                f,
                "\nhelp: `--statements FILE` takes them from records, as of `geoint import`"
            )?;
        }
        Ok(())
    }
}

//! Reads a batch from a request, within limits on bytes and time.

use std::fmt;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use geoint_verifier::record::lines::mended;
use http_body_util::BodyExt;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Limits;
use crate::refusal::Refusal;

/// The memory for all requests together is that of so many bodies of the largest size.
const BODIES: usize = 8;

/// The bytes that requests may hold between them.
pub(crate) struct Memory(Arc<Semaphore>);

/// The items of a request, each as JSON. It holds their share of the [`Memory`].
pub(crate) struct Batch {
    pub items: Vec<Box<str>>,
    pub share: OwnedSemaphorePermit,
}

impl Memory {
    pub(crate) fn new(limits: &Limits) -> Memory {
        let bytes = limits.body.get().saturating_mul(BODIES).min(Semaphore::MAX_PERMITS);
        Memory(Arc::new(Semaphore::new(bytes)))
    }

    fn take(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        let bytes = u32::try_from(bytes).unwrap_or(u32::MAX);
        self.0.clone().try_acquire_many_owned(bytes).map_err(|_| Refusal::Busy { seconds: 1 })
    }

    pub(crate) async fn read(&self, request: Request, limits: &Limits) -> Result<Batch, Refusal> {
        if !is_json(request.headers()) {
            return Err(Refusal::NotJson);
        }
        let receiving = self.receive(request.into_body(), limits.body.get());
        let received = tokio::time::timeout(limits.patience, receiving).await;
        let (bytes, share) = received.map_err(|_| Refusal::Slow(limits.patience))??;
        let items = tokio::task::block_in_place(|| split(&bytes, limits.queue.get()))?;
        Ok(Batch { items, share })
    }

    /// Memory is taken as bytes arrive, so a client that only promises them takes none.
    async fn receive(
        &self,
        mut body: Body,
        most: usize,
    ) -> Result<(Vec<u8>, OwnedSemaphorePermit), Refusal> {
        if body.size_hint().lower() > most as u64 {
            return Err(Refusal::BodyTooLarge(most));
        }
        let (mut bytes, mut share) = (Vec::new(), self.take(0)?);
        while let Some(frame) = body.frame().await {
            let Ok(data) = frame.map_err(|_| Refusal::Broken)?.into_data() else { continue };
            if data.len() > most - bytes.len() {
                return Err(Refusal::BodyTooLarge(most));
            }
            share.merge(self.take(data.len())?);
            bytes.extend_from_slice(&data);
        }
        Ok((bytes, share))
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let media = value(CONTENT_TYPE).and_then(|value| value.split(';').next());
    media.is_some_and(|media| media.trim().eq_ignore_ascii_case("application/json"))
        && value(CONTENT_ENCODING).is_none_or(|coding| coding.eq_ignore_ascii_case("identity"))
}

/// The items are left unread, so that a fault in one stays its own. Python's JSON is read
/// as it is in a file, with null for `NaN`.
fn split(bytes: &[u8], capacity: usize) -> Result<Vec<Box<str>>, Refusal> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let text = str::from_utf8(bytes).map_err(|error| Refusal::Malformed(error.to_string()))?;
    let text = mended(text);
    let mut reader = serde_json::Deserializer::from_str(&text);
    let read = reader.deserialize_map(Envelope { capacity });
    match read.and_then(|items| reader.end().map(|()| items)) {
        Ok((_, items)) if items > capacity => Err(Refusal::BatchTooLarge { items, capacity }),
        Ok((items, _)) => Ok(items),
        Err(error) if error.is_data() => Err(Refusal::NoBatch(error.to_string())),
        Err(error) => Err(Refusal::Malformed(error.to_string())),
    }
}

/// The first `capacity` items, and how many there are in all.
type Counted = (Vec<Box<str>>, usize);

struct Envelope {
    capacity: usize,
}

impl<'de> Visitor<'de> for Envelope {
    type Value = Counted;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Counted, A::Error> {
        let mut items = None;
        while let Some(key) = map.next_key::<String>()? {
            match (key.as_str(), &items) {
                ("items", None) => items = Some(map.next_value_seed(Items(self.capacity))?),
                ("items", Some(_)) => return Err(Error::duplicate_field("items")),
                _ => return Err(Error::unknown_field(&key, &["items"])),
            }
        }
        items.ok_or_else(|| Error::missing_field("items"))
    }
}

struct Items(usize);

impl<'de> DeserializeSeed<'de> for Items {
    type Value = Counted;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Counted, D::Error> {
        reader.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Items {
    type Value = Counted;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Counted, A::Error> {
        let (mut items, mut count) = (Vec::new(), 0);
        while let Some(item) = array.next_element::<&RawValue>()? {
            count += 1;
            items.extend((count <= self.0).then(|| item.get().into()));
        }
        Ok((items, count))
    }
}

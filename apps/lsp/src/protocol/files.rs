//! The open files. Each has a task that checks its latest text, and publishes the diagnostics.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use geoint_engine::check::Verdict;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::task::{JoinHandle, spawn_blocking};
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::notification::Notification;
use tower_lsp_server::ls_types::{
    Diagnostic, MessageType, Range, TextDocumentContentChangeEvent, Uri,
};

use super::{Interest, convert};
use crate::checks::Checked;
use crate::text::{Edit, Text};
use crate::{Checks, Config, Document, diagnostics, lock};

/// How long a check runs before what is known so far is published, and again.
const PATIENCE: Duration = Duration::from_millis(250);

/// One version of a file.
pub(super) struct Snapshot {
    pub version: i32,
    text: Text,
    closed: bool,
    document: OnceLock<Document>,
}

impl Snapshot {
    /// It is read by whichever thread needs it first.
    pub(super) fn document(&self) -> &Document {
        self.document.get_or_init(|| Document::new(self.text.clone(), self.closed))
    }
}

/// `geoint/checked`: the diagnostics just published are the last for this version.
#[derive(Serialize, Deserialize)]
struct Summary {
    uri: Uri,
    version: i32,
    theorems: Vec<Standing>,
}

#[derive(Serialize, Deserialize)]
struct Standing {
    name: String,
    range: Range,
    verdict: Option<Verdict>,
}

impl Notification for Summary {
    type Params = Summary;
    const METHOD: &'static str = "geoint/checked";
}

/// The latest version of a file, or none while it is closed.
type Latest = Option<Arc<Snapshot>>;

pub(super) struct Files {
    pub client: Client,
    pub checks: Arc<Checks>,
    config: Config,
    /// A file that is closed keeps its task, so what is published of it stays in order.
    open: Mutex<HashMap<Uri, watch::Sender<Latest>>>,
}

impl Files {
    pub(super) fn new(client: Client, checks: Checks, config: Config) -> Arc<Files> {
        Arc::new(Files { client, checks: Arc::new(checks), config, open: Mutex::default() })
    }

    pub(super) fn get(&self, uri: &Uri) -> Latest {
        lock(&self.open).get(uri)?.borrow().clone()
    }

    pub(super) fn open(self: &Arc<Self>, uri: Uri, version: i32, text: Text) {
        let snapshot =
            Snapshot { version, text, closed: self.config.closed, document: OnceLock::new() };
        let mut open = lock(&self.open);
        let sender = open.entry(uri).or_insert_with_key(|uri| {
            let (sender, receiver) = watch::channel(None);
            tokio::spawn(self.clone().follow(uri.clone(), receiver));
            sender
        });
        sender.send_replace(Some(Arc::new(snapshot)));
    }

    /// Each change is to the text that those before it leave.
    pub(super) fn change(
        self: &Arc<Self>,
        uri: Uri,
        version: i32,
        changes: Vec<TextDocumentContentChangeEvent>,
    ) {
        let Some(snapshot) = self.get(&uri) else { return };
        let text =
            changes.into_iter().fold(snapshot.text.clone(), |text, change| match change.range {
                Some(range) => {
                    text.edited(&[Edit { span: convert::span(&text, range), text: change.text }])
                }
                None => Text::new(change.text),
            });
        self.open(uri, version, text);
    }

    pub(super) fn close(&self, uri: &Uri) {
        lock(&self.open).get(uri).map(|sender| sender.send_replace(None));
    }

    /// Looks at every open file again.
    pub(super) fn refresh(&self) {
        for sender in lock(&self.open).values() {
            sender.send_if_modified(|latest| latest.is_some());
        }
    }

    async fn follow(self: Arc<Self>, uri: Uri, mut latest: watch::Receiver<Latest>) {
        let mut running = None;
        while latest.changed().await.is_ok() {
            let snapshot = latest.borrow_and_update().clone();
            let Some(snapshot) = snapshot else {
                self.client.publish_diagnostics(uri.clone(), Vec::new(), None).await;
                continue;
            };
            let mut next = latest.clone();
            let check = self.check(&uri, &snapshot, &mut running);
            tokio::select! {
                biased;
                _ = next.changed() => {}
                () = check => {}
            }
        }
    }

    /// Dropping this abandons the check. It is left `running` until it notices, and the next waits
    /// for that, so quick typing does not pile up threads.
    async fn check(
        self: &Arc<Self>,
        uri: &Uri,
        snapshot: &Arc<Snapshot>,
        running: &mut Option<Pass>,
    ) {
        let interest = Interest::default();
        let mut shown = None;
        self.finish(uri, snapshot, running, &mut shown).await;
        let (checks, text, abandoned) =
            (self.checks.clone(), snapshot.clone(), interest.abandoned());
        *running = Some(spawn_blocking(move || {
            let solutions =
                text.document().theorems.iter().map(|theorem| theorem.solution.as_ref().ok());
            solutions.map(|s| checks.check(s.filter(|_| !abandoned())?, &abandoned)).collect()
        }));
        if let Some(checked) = self.finish(uri, snapshot, running, &mut shown).await {
            let document = snapshot.document();
            self.publish(uri, snapshot, self.diagnostics(document, &checked)).await;
            let theorems =
                document.theorems.iter().zip(&checked).map(|(theorem, checked)| Standing {
                    name: theorem.name.clone(),
                    range: convert::range(&document.text, theorem.title),
                    verdict: diagnostics::verdict(theorem, checked.as_ref()),
                });
            let (uri, version, theorems) = (uri.clone(), snapshot.version, theorems.collect());
            self.client.send_notification::<Summary>(Summary { uri, version, theorems }).await;
        }
    }

    /// Waits for a pass, and meanwhile publishes what is known, if that is not what was `shown`.
    async fn finish(
        self: &Arc<Self>,
        uri: &Uri,
        snapshot: &Arc<Snapshot>,
        running: &mut Option<Pass>,
        shown: &mut Option<Vec<Diagnostic>>,
    ) -> Option<Vec<Option<Checked>>> {
        let result = loop {
            if let Ok(result) = tokio::time::timeout(PATIENCE, running.as_mut()?).await {
                break result;
            }
            let (files, text) = (self.clone(), snapshot.clone());
            let known = spawn_blocking(move || {
                files.diagnostics(
                    text.document(),
                    &diagnostics::known(text.document(), &files.checks),
                )
            });
            if let Some(known) = known.await.ok().filter(|known| Some(known) != shown.as_ref()) {
                self.publish(uri, snapshot, shown.insert(known).clone()).await;
            }
        };
        *running = None;
        if let Err(error) = &result {
            let message = format!("Geoint could not read {}: {error}", uri.as_str());
            self.client.show_message(MessageType::ERROR, message).await;
        }
        result.ok()
    }

    fn diagnostics(&self, document: &Document, checked: &[Option<Checked>]) -> Vec<Diagnostic> {
        let remarks = diagnostics::remarks(document, checked, self.config.trust_figure);
        remarks.iter().map(|remark| convert::diagnostic(&document.text, remark)).collect()
    }

    async fn publish(&self, uri: &Uri, snapshot: &Snapshot, diagnostics: Vec<Diagnostic>) {
        self.client.publish_diagnostics(uri.clone(), diagnostics, Some(snapshot.version)).await;
    }
}

/// The check of all the theorems of one version.
type Pass = JoinHandle<Vec<Option<Checked>>>;

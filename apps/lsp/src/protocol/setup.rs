//! Tells the editor how the set-up of Lean is going.

use std::sync::Arc;

use geoint_verifier::toolchain::Progress;
use tokio::sync::mpsc::UnboundedReceiver;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::{MessageType, ProgressToken};

use super::files::Files;
use crate::checks::Event;

const TITLE: &str = "Setting Lean up (first run only)";

/// An editor that has no progress bars gets a message at the start, and one at the end.
pub(super) async fn report(
    files: Arc<Files>,
    mut events: UnboundedReceiver<Event>,
    has_bars: bool,
) {
    let client = &files.client;
    while let Some(mut event) = events.recv().await {
        if let Event::Progress(first) = event {
            let Some(end) = follow(client, first, &mut events, has_bars).await else { return };
            event = end;
        }
        files.refresh();
        if let Event::Failed(why) = event {
            let message = format!("Geoint cannot check theorems: {why}");
            client.show_message(MessageType::ERROR, message).await;
        }
    }
}

/// Shows the progress of one set-up, and gives the event that ends it.
async fn follow(
    client: &Client,
    mut shown: Progress,
    events: &mut UnboundedReceiver<Event>,
    has_bars: bool,
) -> Option<Event> {
    let token = ProgressToken::String(format!("geoint/setup/{}", client.next_request_id()));
    let mut bar = None;
    if has_bars && client.create_work_done_progress(token.clone()).await.is_ok() {
        bar = Some(client.progress(token, TITLE).with_message(caption(shown)).begin().await);
    } else {
        client.show_message(MessageType::INFO, format!("{TITLE}. It takes some minutes.")).await;
    }
    let end = loop {
        match (events.recv().await?, &bar) {
            (Event::Progress(progress), Some(bar)) if caption(progress) != caption(shown) => {
                shown = progress;
                bar.report(caption(progress)).await;
            }
            (Event::Progress(_), _) => {}
            (end, _) => break end,
        }
    };
    match bar {
        Some(bar) => bar.finish().await,
        None if matches!(end, Event::Ready) => {
            client.show_message(MessageType::INFO, "Lean is set up.").await
        }
        None => {}
    }
    Some(end)
}

/// There is no percentage, since the protocol's may not go back and each stage starts afresh.
fn caption(Progress { stage, done, total }: Progress) -> String {
    match total {
        Some(total) if stage.counts_bytes() => {
            format!("{stage}: {} of {} MiB", done >> 20, total >> 20)
        }
        Some(total) => format!("{stage}: {done} of {total}"),
        None => stage.to_string(),
    }
}

//! The requests and notifications that the server takes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use geoint_verifier::toolchain::Settings;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tower_lsp_server::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp_server::ls_types::*;
use tower_lsp_server::{Client, LanguageServer};

use super::convert::{self, Abilities};
use super::files::{Files, Snapshot};
use super::{Interest, setup};
use crate::actions::{self, Action, Effort};
use crate::checks::{Event, Kernel};
use crate::text::{Edit, Text};
use crate::{Checks, Config, Document, completion, figure, hover, lock, navigation, rename};

/// How long a user who asks for an action is kept waiting, at most, for the missing steps.
const SEARCH_TIME: Duration = Duration::from_secs(8);

pub(super) struct Server {
    files: Arc<Files>,
    abilities: OnceLock<Abilities>,
    /// The news of the set-up, until the editor has said how it shows progress.
    events: Mutex<Option<UnboundedReceiver<Event>>>,
    was_shut_down: Arc<AtomicBool>,
}

/// What the answer to a request is worked out from.
struct Asked {
    uri: Uri,
    snapshot: Arc<Snapshot>,
    checks: Arc<Checks>,
    abilities: Abilities,
}

impl Asked {
    fn document(&self) -> &Document {
        self.snapshot.document()
    }

    fn text(&self) -> &Text {
        &self.document().text
    }

    fn edit(&self, edits: Vec<Edit>) -> WorkspaceEdit {
        let version = self.abilities.versioned_edits.then_some(self.snapshot.version);
        convert::edit(&self.uri, version, self.text(), edits)
    }

    fn code_action(&self, action: Action, shown: &[Diagnostic]) -> CodeAction {
        let mends = action.mends.map(|span| convert::range(self.text(), span));
        let is_mended =
            |d: &&Diagnostic| Some(d.range) == mends && d.source.as_deref() == Some("geoint");
        CodeAction {
            title: action.title,
            kind: Some(
                mends.map_or(CodeActionKind::REFACTOR_REWRITE, |_| CodeActionKind::QUICKFIX),
            ),
            diagnostics: Some(shown.iter().filter(is_mended).cloned().collect()),
            edit: Some(self.edit(action.edits)),
            ..CodeAction::default()
        }
    }
}

/// The protocol's `RequestFailed`: the request is well formed, and the message is for the user.
fn refusal(message: String) -> Error {
    Error { code: ErrorCode::ServerError(-32803), message: message.into(), data: None }
}

impl Server {
    pub(super) fn new(
        client: Client,
        config: Config,
        settings: Settings,
        was_shut_down: Arc<AtomicBool>,
    ) -> Server {
        let (sender, events) = mpsc::unbounded_channel();
        let kernel = Kernel::new(settings, move |event| drop(sender.send(event)));
        let files = Files::new(client, Checks::new(config.options, kernel), config);
        Server {
            files,
            abilities: OnceLock::new(),
            events: Mutex::new(Some(events)),
            was_shut_down,
        }
    }

    /// Works out an answer on another thread. A file that is not open has none.
    async fn answer<T: Send + 'static>(
        &self,
        uri: Uri,
        work: impl FnOnce(&Asked) -> Option<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(snapshot) = self.files.get(&uri) else { return Ok(None) };
        let abilities = self.abilities.get().copied().unwrap_or_default();
        let asked = Asked { uri, snapshot, checks: self.files.checks.clone(), abilities };
        tokio::task::spawn_blocking(move || work(&asked)).await.map_err(|error| Error {
            message: format!("a fault of Geoint: {error}").into(),
            ..Error::internal_error()
        })
    }

    async fn answer_at<T: Send + 'static>(
        &self,
        place: TextDocumentPositionParams,
        work: impl FnOnce(&Asked, usize) -> Option<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let at = move |asked: &Asked| work(asked, convert::offset(asked.text(), place.position));
        self.answer(place.text_document.uri, at).await
    }

    /// `geoint/figure`
    pub(super) async fn figure(
        &self,
        place: TextDocumentPositionParams,
    ) -> Result<Option<figure::View>> {
        self.answer_at(place, |asked, at| figure::view(asked.document(), &asked.checks, at)).await
    }
}

/// Actions with edits, and options for renaming, may go only to an editor that takes them.
fn capabilities(abilities: Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(TextDocumentSyncSaveOptions::Supported(true)),
        ..Default::default()
    };
    let trigger_characters = Some(["\\", "["].map(str::to_owned).into());
    let code_action_kinds = Some(vec![CodeActionKind::QUICKFIX, CodeActionKind::REFACTOR_REWRITE]);
    let actions = CodeActionOptions { code_action_kinds, ..Default::default() };
    let renaming = RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: Default::default(),
    };
    ServerCapabilities {
        position_encoding: Some(PositionEncodingKind::UTF16),
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions { trigger_characters, ..Default::default() }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        rename_provider: Some(match abilities.prepared_renames {
            true => OneOf::Right(renaming),
            false => OneOf::Left(true),
        }),
        code_action_provider: abilities.edits_in_actions.then_some(actions.into()),
        ..ServerCapabilities::default()
    }
}

impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let abilities = *self.abilities.get_or_init(|| Abilities::of(&params.capabilities));
        if let Some(events) = lock(&self.events).take() {
            tokio::spawn(setup::report(self.files.clone(), events, abilities.progress));
        }
        let version = Some(env!("CARGO_PKG_VERSION").to_owned());
        let server_info = Some(ServerInfo { name: "geoint".to_owned(), version });
        let capabilities = capabilities(abilities);
        Ok(InitializeResult { capabilities, server_info, ..Default::default() })
    }

    async fn shutdown(&self) -> Result<()> {
        self.was_shut_down.store(true, Ordering::SeqCst);
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.files.open(uri, version, Text::new(text));
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.files.change(uri, version, params.content_changes);
    }

    async fn did_save(&self, _: DidSaveTextDocumentParams) {
        self.files.checks.kernel.retry();
        self.files.refresh();
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.files.close(&params.text_document.uri);
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.answer_at(params.text_document_position_params, |asked, at| {
            let (span, explanation) = hover::hover(asked.document(), &asked.checks, at)?;
            let markup = convert::markup(explanation, asked.abilities.markdown_in_hovers);
            let range = Some(convert::range(asked.text(), span));
            Some(Hover { contents: HoverContents::Markup(markup), range })
        })
        .await
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.answer_at(params.text_document_position, |asked, at| {
            let offers = completion::complete(asked.document(), at);
            Some(
                convert::completion(asked.text(), offers, asked.abilities.markdown_in_offers)
                    .into(),
            )
        })
        .await
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        self.answer_at(params.text_document_position_params, |asked, at| {
            let found = navigation::definitions(asked.document(), &asked.checks, at)?.into_iter();
            let locations =
                found.filter_map(|found| convert::location(&asked.uri, asked.text(), found));
            Some(GotoDefinitionResponse::Array(locations.collect()))
        })
        .await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        self.answer_at(params.text_document_position, move |asked, at| {
            let spans =
                navigation::references(asked.document(), at, params.context.include_declaration)?;
            let location =
                |span| Location::new(asked.uri.clone(), convert::range(asked.text(), span));
            Some(spans.into_iter().map(location).collect())
        })
        .await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        self.answer_at(params.text_document_position_params, |asked, at| {
            let highlight =
                |span| DocumentHighlight { range: convert::range(asked.text(), span), kind: None };
            Some(
                navigation::references(asked.document(), at, true)?
                    .into_iter()
                    .map(highlight)
                    .collect(),
            )
        })
        .await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.answer(params.text_document.uri, |asked| {
            let (text, outline) =
                (asked.text(), navigation::outline(asked.document(), &asked.checks));
            let nested = outline.iter().map(|theorem| convert::nested_symbol(text, theorem));
            let flat =
                outline.iter().flat_map(|theorem| convert::flat_symbols(&asked.uri, text, theorem));
            Some(match asked.abilities.nested_symbols {
                true => DocumentSymbolResponse::Nested(nested.collect()),
                false => DocumentSymbolResponse::Flat(flat.collect()),
            })
        })
        .await
    }

    async fn prepare_rename(
        &self,
        place: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        let answer = self.answer_at(place, |asked, at| {
            let range = rename::prepare(asked.document(), at)
                .map(|span| convert::range(asked.text(), span));
            Some(range.map(PrepareRenameResponse::Range))
        });
        answer.await?.transpose().map_err(refusal)
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let answer = self.answer_at(params.text_document_position, move |asked, at| {
            Some(
                rename::rename(asked.document(), at, &params.new_name)
                    .map(|edits| asked.edit(edits)),
            )
        });
        answer.await?.transpose().map_err(refusal)
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let (CodeActionParams { text_document, range, context, .. }, interest) =
            (params, Interest::default());
        let is_automatic = context.trigger_kind == Some(CodeActionTriggerKind::AUTOMATIC);
        let effort = if is_automatic { Effort::Glance } else { Effort::Within(SEARCH_TIME) };
        let abandoned = interest.abandoned();
        self.answer(text_document.uri, move |asked| {
            let selection = convert::span(asked.text(), range);
            let found =
                actions::actions(asked.document(), &asked.checks, selection, effort, &abandoned)?;
            let is_wanted = |action: &CodeAction| {
                let kind = action.kind.as_ref().map_or("", CodeActionKind::as_str);
                context
                    .only
                    .as_ref()
                    .is_none_or(|only| only.iter().any(|k| kind.starts_with(k.as_str())))
            };
            let found =
                found.into_iter().map(|action| asked.code_action(action, &context.diagnostics));
            Some(found.filter(is_wanted).map(CodeActionOrCommand::CodeAction).collect())
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{Abilities, capabilities};

    fn offered_to(editor: Value) -> Value {
        json!(capabilities(Abilities::of(&serde_json::from_value(editor).unwrap())))
    }

    #[test]
    fn an_editor_is_offered_only_what_it_takes() {
        let plain = offered_to(json!({}));
        assert_eq!(plain["renameProvider"], json!(true));
        assert!(plain["codeActionProvider"].is_null());

        let full = offered_to(json!({"textDocument": {
            "rename": {"prepareSupport": true},
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
        }}));
        assert_eq!(full["renameProvider"]["prepareProvider"], json!(true));
        assert_eq!(full["codeActionProvider"]["codeActionKinds"][0], "quickfix");
    }
}

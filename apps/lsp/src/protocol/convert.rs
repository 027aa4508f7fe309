//! Between the server's own types and the protocol's.

use geoint_engine::check::Verdict;
use geoint_engine::diagnostic::Span;
use tower_lsp_server::ls_types::*;

use crate::completion::{Class, Completion, Offer};
use crate::diagnostics::{Level, Remark};
use crate::document::Kind;
use crate::hover::Explanation;
use crate::navigation::{Definition, Heading};
use crate::text::{self, Edit, Text};

/// What an editor has said that it understands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Abilities {
    pub progress: bool,
    pub markdown_in_hovers: bool,
    pub markdown_in_offers: bool,
    pub nested_symbols: bool,
    pub versioned_edits: bool,
    pub edits_in_actions: bool,
    pub prepared_renames: bool,
}

impl Abilities {
    pub(super) fn of(client: &ClientCapabilities) -> Abilities {
        let client = serde_json::json!(client);
        let can = |path| client.pointer(path).is_some_and(|value| value == true);
        let markdown = |path| {
            let formats = client.pointer(path).and_then(|formats| formats.as_array());
            formats.is_some_and(|formats| formats.iter().any(|format| format == "markdown"))
        };
        Abilities {
            progress: can("/window/workDoneProgress"),
            markdown_in_hovers: markdown("/textDocument/hover/contentFormat"),
            markdown_in_offers: markdown(
                "/textDocument/completion/completionItem/documentationFormat",
            ),
            nested_symbols: can("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            versioned_edits: can("/workspace/workspaceEdit/documentChanges"),
            edits_in_actions: client
                .pointer("/textDocument/codeAction/codeActionLiteralSupport")
                .is_some_and(|support| support.is_object()),
            prepared_renames: can("/textDocument/rename/prepareSupport"),
        }
    }
}

pub(super) fn offset(text: &Text, position: Position) -> usize {
    text.offset(text::Position { line: position.line, column: position.character })
}

pub(super) fn span(text: &Text, range: Range) -> Span {
    let (start, end) = (offset(text, range.start), offset(text, range.end));
    Span { start: start.min(end), end: start.max(end) }
}

fn between([start, end]: [text::Position; 2]) -> Range {
    Range::new(Position::new(start.line, start.column), Position::new(end.line, end.column))
}

pub(super) fn range(text: &Text, span: Span) -> Range {
    between([text.position(span.start), text.position(span.end)])
}

pub(super) fn diagnostic(text: &Text, Remark { level, diagnostic }: &Remark) -> Diagnostic {
    let (severity, code) = match level {
        Level::Verdict(verdict @ Verdict::Conditional) => {
            (DiagnosticSeverity::WARNING, verdict.to_string())
        }
        Level::Verdict(verdict) => (DiagnosticSeverity::ERROR, verdict.to_string()),
        Level::Failure => (DiagnosticSeverity::WARNING, "unchecked".to_owned()),
        Level::Unchecked => (DiagnosticSeverity::INFORMATION, "unchecked".to_owned()),
        Level::Unused => (DiagnosticSeverity::HINT, "unused".to_owned()),
    };
    let mut message = diagnostic.message.clone();
    message.extend(diagnostic.notes.iter().map(|note| format!("\nnote: {note}")));
    message.extend(diagnostic.hints.iter().map(|hint| format!("\nhelp: {hint}")));
    Diagnostic {
        range: range(text, diagnostic.span),
        severity: Some(severity),
        code: Some(NumberOrString::String(code)),
        source: Some("geoint".to_owned()),
        message,
        tags: (*level == Level::Unused).then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Diagnostic::default()
    }
}

/// The code may be anything that the user typed, so its fence is longer than any within it.
pub(super) fn markup(Explanation { code, prose }: Explanation, markdown: bool) -> MarkupContent {
    let mut code = code.join("\n");
    if markdown {
        let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(3.max(longest + 1));
        code = format!("{fence}lean\n{code}\n{fence}");
    }
    let kind = if markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    MarkupContent { kind, value: [vec![code], prose].concat().join("\n\n") }
}

pub(super) fn completion(
    text: &Text,
    completion: Completion,
    markdown: bool,
) -> Vec<CompletionItem> {
    let typed = range(text, completion.typed);
    let item = |(rank, offer): (usize, Offer)| CompletionItem {
        kind: Some(match offer.class {
            Class::Name(Kind::Fact) => CompletionItemKind::FIELD,
            Class::Name(_) => CompletionItemKind::VARIABLE,
            Class::Theorem => CompletionItemKind::METHOD,
            Class::Word => CompletionItemKind::FUNCTION,
            Class::Keyword => CompletionItemKind::KEYWORD,
            Class::Symbol => CompletionItemKind::OPERATOR,
        }),
        detail: Some(offer.detail).filter(|detail| !detail.is_empty()),
        documentation: offer.explanation.map(|e| Documentation::MarkupContent(markup(e, markdown))),
        sort_text: Some(format!("{rank:05}")),
        filter_text: Some(offer.label.clone()),
        text_edit: Some(TextEdit::new(typed, offer.text).into()),
        label: offer.label,
        ..CompletionItem::default()
    };
    completion.offers.into_iter().enumerate().map(item).collect()
}

pub(super) fn location(uri: &Uri, text: &Text, definition: Definition) -> Option<Location> {
    Some(match definition {
        Definition::Here(span) => Location::new(uri.clone(), range(text, span)),
        Definition::Library(found) => {
            Location::new(Uri::from_file_path(found.file)?, between(found.name))
        }
    })
}

fn symbol_kind(heading: &Heading) -> SymbolKind {
    match heading.kind {
        None => SymbolKind::FUNCTION,
        Some(Kind::Fact) => SymbolKind::FIELD,
        Some(_) => SymbolKind::VARIABLE,
    }
}

#[expect(deprecated, reason = "the protocol's type has no value without that field")]
pub(super) fn nested_symbol(text: &Text, heading: &Heading) -> DocumentSymbol {
    DocumentSymbol {
        name: heading.name.clone(),
        detail: Some(heading.detail.clone()).filter(|detail| !detail.is_empty()),
        kind: symbol_kind(heading),
        tags: None,
        deprecated: None,
        range: range(text, heading.span),
        selection_range: range(text, heading.title),
        children: Some(heading.parts.iter().map(|part| nested_symbol(text, part)).collect()),
    }
}

#[expect(deprecated, reason = "the protocol's type has no value without that field")]
pub(super) fn flat_symbols(uri: &Uri, text: &Text, theorem: &Heading) -> Vec<SymbolInformation> {
    let symbol = |heading: &Heading| SymbolInformation {
        name: heading.name.clone(),
        kind: symbol_kind(heading),
        tags: None,
        deprecated: None,
        location: Location::new(uri.clone(), range(text, heading.span)),
        container_name: heading.kind.map(|_| theorem.name.clone()),
    };
    [theorem].into_iter().chain(&theorem.parts).map(symbol).collect()
}

/// With a version, an editor refuses edits to a text that has changed since.
pub(super) fn edit(
    uri: &Uri,
    version: Option<i32>,
    text: &Text,
    edits: Vec<Edit>,
) -> WorkspaceEdit {
    let edits = edits.into_iter().map(|edit| TextEdit::new(range(text, edit.span), edit.text));
    if version.is_none() {
        return WorkspaceEdit::new([(uri.clone(), edits.collect())].into());
    }
    let text_document = OptionalVersionedTextDocumentIdentifier { uri: uri.clone(), version };
    let edit = TextDocumentEdit { text_document, edits: edits.map(OneOf::Left).collect() };
    WorkspaceEdit {
        document_changes: Some(DocumentChanges::Edits(vec![edit])),
        ..WorkspaceEdit::default()
    }
}

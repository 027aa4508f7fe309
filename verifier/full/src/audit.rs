//! Finds a file's declarations and their axioms.
//!
//! Errors come from the file as it is. It is then changed, in the server alone and with no line
//! moved, to have Lean list what it declares.

use std::path::Path;

use lsp_types::request::DocumentSymbolRequest;
use lsp_types::{
    DocumentSymbol, DocumentSymbolParams, DocumentSymbolResponse, SymbolKind,
    TextDocumentIdentifier, Uri,
};

use crate::report::{self, Declaration, Listed};
use crate::{Error, Server};

const LISTING: &str = include_str!("audit.lean");

/// The start of the names that examples are given, since Lean forgets an `example`.
const EXAMPLE: &str = "example at ";

pub(crate) async fn file(
    server: &mut Server,
    path: &Path,
    text: &str,
) -> Result<Vec<Declaration>, Error> {
    let uri = server.open(path, text).await?;
    let diagnostics = server.diagnostics(&uri).await?;
    let symbols = symbols(server, &uri).await?;

    let named = with_examples_named(text, &symbols) + LISTING;
    let lines = text.split('\n').count();
    server.change(&uri, &named).await?;
    let mut listed = listing(server, &uri, lines).await?;
    if listed.is_none() {
        server.close(&uri).await?;
        server.open(path, &importing_lean(&named)).await?;
        listed = listing(server, &uri, lines).await?;
    }
    server.close(&uri).await?;

    let is_audited = listed.is_some();
    let mut listed = listed.unwrap_or_default();
    for example in listed.iter_mut().filter(|found| found.name.contains(EXAMPLE)) {
        example.name = "example".to_owned();
    }
    // A declaration whose statement has an error is not in the environment.
    for symbol in symbols.into_iter().map(Listed::from) {
        if !listed.iter().any(|found| (symbol.first..=symbol.last).contains(&found.line)) {
            listed.push(symbol);
        }
    }
    Ok(report::declarations(text, listed, &diagnostics, is_audited))
}

/// The declarations that the outline shows, in order.
async fn symbols(server: &mut Server, uri: &Uri) -> Result<Vec<DocumentSymbol>, Error> {
    fn within(mut symbol: DocumentSymbol) -> Vec<DocumentSymbol> {
        match symbol.kind == SymbolKind::NAMESPACE {
            true => symbol.children.take().into_iter().flatten().flat_map(within).collect(),
            false => vec![symbol],
        }
    }
    let params = DocumentSymbolParams {
        text_document: TextDocumentIdentifier::new(uri.clone()),
        work_done_progress_params: Default::default(),
        partial_result_params: Default::default(),
    };
    Ok(match server.request::<DocumentSymbolRequest>(params).await? {
        Some(DocumentSymbolResponse::Nested(symbols)) => {
            symbols.into_iter().flat_map(within).collect()
        }
        _ => Vec::new(),
    })
}

fn with_examples_named(text: &str, symbols: &[DocumentSymbol]) -> String {
    let mut named = text.to_owned();
    for symbol in symbols.iter().rev() {
        let span = report::span(text, symbol.selection_range);
        if text[span.start..span.end] == *"example" {
            named.replace_range(span.start..span.end, &format!("def «{EXAMPLE}{}»", span.start));
        }
    }
    named
}

/// The listing needs Lean's own library, which the file may not import.
fn importing_lean(text: &str) -> String {
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    match lines.iter_mut().find(|line| line.split_whitespace().next() == Some("module")) {
        Some(line) => *line = line.replacen("module", "module public meta import Lean", 1),
        None => lines[0].insert_str(0, "import Lean "),
    }
    lines.join("\n")
}

/// What Lean lists after the file's own `lines`, unless it never gets there.
async fn listing(
    server: &mut Server,
    uri: &Uri,
    lines: usize,
) -> Result<Option<Vec<Listed>>, Error> {
    let diagnostics = server.diagnostics(uri).await?;
    let mut after = diagnostics.iter().filter(|said| said.range.start.line as usize >= lines);
    Ok(after.find_map(|said| serde_json::from_str(&said.message).ok()))
}

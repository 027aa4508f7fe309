//! A client for `lake serve`, which has one request under way at a time.

use std::collections::HashMap;
use std::io;
use std::path::{self, Path};
use std::process::Stdio;
use std::time::Duration;

use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Initialized,
    Notification, PublishDiagnostics,
};
use lsp_types::request::{Initialize, Request, Shutdown};
use lsp_types::{
    Diagnostic, DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    InitializeParams, InitializedParams, PublishDiagnosticsParams, TextDocumentContentChangeEvent,
    TextDocumentIdentifier, TextDocumentItem, Uri, VersionedTextDocumentIdentifier,
};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use crate::{Error, Project};

/// How long a server has to end by itself.
const PARTING: Duration = Duration::from_secs(5);

/// An open file's latest version, and what has been said of that.
struct Document {
    version: i32,
    diagnostics: Vec<Diagnostic>,
}

/// A running `lake serve`, with the files that are open in it.
pub struct Server {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    documents: HashMap<String, Document>,
    /// The latest number given to a request or to a version.
    count: i32,
}

impl Server {
    /// The server's own complaints go to standard error.
    pub async fn start(project: &Project) -> Result<Server, Error> {
        let mut command = Command::from(project.lake());
        command.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        let mut process = command.spawn().map_err(|error| project.cannot_start(error))?;
        let input = process.stdin.take().expect("the input is a pipe");
        let output = BufReader::new(process.stdout.take().expect("the output is a pipe"));
        let mut server = Server { process, input, output, documents: HashMap::new(), count: 0 };
        server.call(Initialize::METHOD, serde_json::to_value(InitializeParams::default())?).await?;
        server.notify::<Initialized>(InitializedParams {}).await?;
        Ok(server)
    }

    /// Opens a file with this text. Lake first builds what it imports.
    pub async fn open(&mut self, path: &Path, text: &str) -> Result<Uri, Error> {
        let uri = path::absolute(path).and_then(|path| {
            Uri::from_file_path(path).ok_or_else(|| io::Error::other("it has no URI"))
        });
        let uri = uri.map_err(|error| Error::File(path.to_owned(), error))?;
        let version = self.next_version(&uri);
        let text_document =
            TextDocumentItem::new(uri.clone(), "lean4".into(), version, text.into());
        self.notify::<DidOpenTextDocument>(DidOpenTextDocumentParams { text_document }).await?;
        Ok(uri)
    }

    /// Replaces the text, but not its imports. Lean goes on from the first difference.
    pub(crate) async fn change(&mut self, uri: &Uri, text: &str) -> Result<(), Error> {
        let text_document =
            VersionedTextDocumentIdentifier::new(uri.clone(), self.next_version(uri));
        let whole =
            TextDocumentContentChangeEvent { range: None, range_length: None, text: text.into() };
        let change = DidChangeTextDocumentParams { text_document, content_changes: vec![whole] };
        self.notify::<DidChangeTextDocument>(change).await
    }

    pub(crate) async fn close(&mut self, uri: &Uri) -> Result<(), Error> {
        self.documents.remove(&key(uri));
        let text_document = TextDocumentIdentifier::new(uri.clone());
        self.notify::<DidCloseTextDocument>(DidCloseTextDocumentParams { text_document }).await
    }

    /// Waits until the latest text has been checked to its end.
    pub async fn diagnostics(&mut self, uri: &Uri) -> Result<Vec<Diagnostic>, Error> {
        let document = self.documents.get(&key(uri));
        let version = document.ok_or_else(|| Error::Server("the file is not open".into()))?.version;
        self.call("textDocument/waitForDiagnostics", json!({ "uri": uri, "version": version }))
            .await?;
        Ok(self.documents[&key(uri)].diagnostics.clone())
    }

    pub(crate) async fn request<R: Request>(
        &mut self,
        params: R::Params,
    ) -> Result<R::Result, Error> {
        Ok(serde_json::from_value(self.call(R::METHOD, serde_json::to_value(params)?).await?)?)
    }

    /// A request by its name, for Lean's extensions of the protocol.
    pub async fn call(&mut self, method: &str, params: Value) -> Result<Value, Error> {
        self.count += 1;
        let id = self.count;
        self.send(json!({ "id": id, "method": method, "params": params })).await?;
        loop {
            let mut message = self.receive().await?;
            if message.get("method").is_some() {
                self.attend(message).await?;
            } else if message["id"] == id {
                return match message["error"]["message"].as_str() {
                    Some(why) => Err(Error::Server(why.to_owned())),
                    None => Ok(message["result"].take()),
                };
            }
        }
    }

    /// Asks the server to end, and ends it if it does not.
    pub async fn stop(mut self) {
        let parting = async {
            self.call(Shutdown::METHOD, Value::Null).await?;
            self.notify::<Exit>(()).await?;
            Ok::<_, Error>(self.process.wait().await?)
        };
        drop(tokio::time::timeout(PARTING, parting).await);
    }

    fn next_version(&mut self, uri: &Uri) -> i32 {
        self.count += 1;
        self.documents.insert(key(uri), Document { version: self.count, diagnostics: Vec::new() });
        self.count
    }

    /// Deals with a request or a notification from the server.
    async fn attend(&mut self, mut message: Value) -> Result<(), Error> {
        if let Some(id) = message.get("id") {
            return self.send(json!({ "id": id, "result": null })).await;
        }
        if message["method"] == PublishDiagnostics::METHOD {
            let news: PublishDiagnosticsParams = serde_json::from_value(message["params"].take())?;
            let document = self.documents.get_mut(&key(&news.uri));
            if let Some(document) = document.filter(|open| Some(open.version) == news.version) {
                document.diagnostics = news.diagnostics;
            }
        }
        Ok(())
    }

    async fn notify<N: Notification>(&mut self, params: N::Params) -> Result<(), Error> {
        self.send(json!({ "method": N::METHOD, "params": params })).await
    }

    async fn send(&mut self, mut message: Value) -> Result<(), Error> {
        message["jsonrpc"] = "2.0".into();
        if let Some(fields) = message.as_object_mut() {
            fields.retain(|name, value| name != "params" || !value.is_null());
        }
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        Ok(self.input.write_all(framed.as_bytes()).await?)
    }

    async fn receive(&mut self) -> Result<Value, Error> {
        let mut length = None;
        let length = loop {
            let mut line = String::new();
            if self.output.read_line(&mut line).await? == 0 {
                return Err(Error::Server("it ended too soon".to_owned()));
            }
            match (line.trim().strip_prefix("Content-Length:"), length) {
                (Some(number), _) => length = number.trim().parse::<u64>().ok(),
                (None, Some(length)) if line.trim().is_empty() => break length,
                _ => {}
            }
        };
        let mut body = Vec::new();
        (&mut self.output).take(length).read_to_end(&mut body).await?;
        Ok(serde_json::from_slice(&body)?)
    }
}

/// What two spellings of one file's URI have in common.
fn key(uri: &Uri) -> String {
    uri.to_file_path().map_or_else(|| uri.to_string(), |path| path.display().to_string())
}

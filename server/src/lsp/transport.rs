//! Reads messages from standard input and hands them to the service.
//!
//! tower-lsp-server has a transport of its own, but that one stops at the first malformed message
//! and interleaves handlers. This one starts them strictly in the order received.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::process::ExitCode;
use std::sync::mpsc;

use futures::FutureExt;
use serde_json::Value;
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};
use tower_lsp_server::{LanguageServer, LspService};
use tower_service::Service;

use super::output::{self, write};
use super::uri;

enum Message {
    /// A request or a notification.
    Call(Request),
    Malformed(Id, Error),
}

/// Serves until the editor says `exit` or goes away.
///
/// `work` runs whenever no message is waiting, and again for as long as it returns true.
pub fn run(mut service: LspService<impl LanguageServer>, work: impl Fn() -> bool) -> ExitCode {
    let input = read_in_background();
    let mut waiting = VecDeque::new();
    // The protocol asks for a failing status unless `shutdown` came first.
    let mut status = ExitCode::FAILURE;
    loop {
        waiting.extend(input.try_iter());
        if waiting.is_empty() && work() {
            continue;
        }
        match waiting.pop_front().or_else(|| input.recv().ok()) {
            None => return status,
            Some(Message::Call(call)) if call.method() == "exit" => return status,
            Some(Message::Call(call)) => {
                if call.method() == "shutdown" {
                    status = ExitCode::SUCCESS;
                }
                match call.id().filter(|id| is_cancelled(id, &waiting)) {
                    Some(id) => {
                        write(&Response::from_error(id.clone(), Error::request_cancelled()))
                    }
                    None => start(&mut service, call),
                }
            }
            Some(Message::Malformed(id, error)) => write(&Response::from_error(id, error)),
        }
    }
}

/// Runs a handler up to its first wait, so that no later message can overtake it.
fn start(service: &mut LspService<impl LanguageServer>, call: Request) {
    let id = call.id().cloned();
    let mut handler = service
        .call(call)
        .map(|outcome| match (outcome, id) {
            (Ok(Some(response)), _) => write(&response),
            // Every request gets an answer, even an unknown one that starts with `$/`.
            (_, Some(id)) => write(&Response::from_error(id, Error::method_not_found())),
            (_, None) => {}
        })
        .boxed();
    if (&mut handler).now_or_never().is_none() {
        tokio::spawn(handler);
    }
}

/// Whether the editor has already taken a request back. It does so within a few messages.
fn is_cancelled(id: &Id, waiting: &VecDeque<Message>) -> bool {
    waiting.iter().take(64).any(|message| {
        matches!(message, Message::Call(call) if call.method() == "$/cancelRequest"
            && call.params().is_some_and(|params| params["id"] == serde_json::json!(id)))
    })
}

/// Reads without limit, so that an editor busy writing to us never waits while we write to it.
fn read_in_background() -> mpsc::Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(body) = read_body(&mut input) {
            let message = parse(&body);
            drop(body);
            if message.is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
    });
    receiver
}

/// The next message's body, or `None` at the end of the input. Skips all else before its header.
fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length: Option<u64> = None;
    loop {
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse().ok();
        } else if let Some(length) = length.filter(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            return Some(body);
        }
    }
}

/// `None` for an answer to one of our requests, which is passed on at once: the session may be busy.
fn parse(body: &[u8]) -> Option<Message> {
    let Ok(mut message) = serde_json::from_slice::<Value>(body) else {
        return Some(Message::Malformed(Id::Null, Error::parse_error()));
    };
    if message.get("result").or(message.get("error")).is_some() {
        let id = serde_json::from_value(message["id"].take()).ok()?;
        output::answered(id, message.get("result").is_some());
        return None;
    }
    let id = message.get("id").and_then(|id| serde_json::from_value(id.clone()).ok());
    let Some(method) = message.get("method").and_then(Value::as_str) else {
        return Some(Message::Malformed(id.unwrap_or(Id::Null), Error::invalid_request()));
    };
    // `shutdown` takes no parameters, but some editors send an empty object.
    let takes_params = method != "shutdown";
    let mut call = Request::build(method.to_owned());
    if let Some(id) = id {
        call = call.id(id);
    }
    if let Some(params) = message.get_mut("params").filter(|it| takes_params && !it.is_null()) {
        uri::escape_all(params);
        call = call.params(params.take());
    }
    Some(Message::Call(call.finish()))
}

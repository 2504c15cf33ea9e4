//! The language server: the only floor that knows the protocol's types.
//!
//! A request is one function of a [`context::Context`] and its parameters, in a file of its own.
//! To add one, name it in `server.rs` and offer it in `capabilities.rs`.

mod abilities;
mod capabilities;
mod context;
mod edits;
mod output;
mod position;
mod progress;
mod publisher;
mod server;
mod session;
mod transport;
mod uri;
mod watcher;

// The requests.
mod annotations;
mod code_action;
mod completion;
mod diagnostics;
mod formatting;
mod hover;
mod navigation;
mod outline;

use std::process::ExitCode;

use tower_lsp_server::LspService;

/// Serves one editor over standard input and output, until it says `exit` or goes away.
pub fn serve() -> ExitCode {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = match runtime.worker_threads(1).thread_stack_size(8 << 20).build() {
        Ok(runtime) => runtime,
        Err(error) => {
            anstream::eprintln!("error: could not start the server: {error}");
            return ExitCode::from(2);
        }
    };
    let server = server::Server::new();
    let (service, _) = LspService::new(|_| server.clone());
    let status = {
        let _entered = runtime.enter();
        transport::run(service, || server.publish_next())
    };
    runtime.shutdown_background();
    status
}

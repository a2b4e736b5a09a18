//! The socket, and the thread that listens on it.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::{Router, middleware};

use super::clerk::Clerk;
use super::gate::{self, Gate};
use super::http;

/// An export of ten years is about a quarter of this.
const MOST_BYTES: usize = 1 << 30;

/// It serves until the program ends.
pub struct Server {
    pub(super) clerk: Clerk,
    gate: Arc<Gate>,
    thread: JoinHandle<io::Result<()>>,
}

impl Server {
    /// `play` is given each fragment that the game is to open.
    pub fn start(play: impl Fn(String) + Send + 'static) -> io::Result<Server> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        let gate = Arc::new(Gate::new(socket.local_addr()?));
        let clerk = Clerk::start(play);
        let routes = Router::new()
            .route("/scripts/{name}", get(http::script))
            .fallback(get(http::get).post(http::post))
            .with_state(clerk.clone())
            .layer(DefaultBodyLimit::max(MOST_BYTES))
            .layer(middleware::from_fn_with_state(gate.clone(), gate::admit))
            .layer(middleware::map_response(http::protect));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let serve = async { axum::serve(tokio::net::TcpListener::from_std(socket)?, routes).await };
        Ok(Server { clerk, gate, thread: thread::spawn(move || runtime.block_on(serve)) })
    }

    pub fn address(&self) -> String {
        self.gate.address()
    }

    /// Returns what opens the browser at a page. That may wait for as long as a text browser runs.
    pub fn opener(&self, page: String) -> impl FnOnce() -> io::Result<()> + Send + use<> {
        let address = self.gate.ticket_to(page);
        move || webbrowser::open(&address)
    }

    pub fn wait(self) -> io::Result<()> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

//! The real program on a port of its own, and as little of a device as it takes to call it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use banana_protocol::{BoxId, Exchange, PATH, Reply, Request, Token, Visit, read_reply};
use ureq::Agent;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_falling-banana-server");

pub struct Server {
    pub process: Child,
    pub client: Client,
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub agent: Agent,
}

impl Server {
    pub fn start(mut command: Command, data: &Path) -> Server {
        command.arg("--data").arg(data).args(["--listen", "127.0.0.1:0"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { process, client: Client::new(address) }
    }

    pub fn on(data: &Path) -> Server {
        Server::start(Command::new(PROGRAM), data)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn connecting(staff_box: BoxId, data: &Path) -> Request {
    let joining_code = fs::read_to_string(data.join("joining-code.txt")).unwrap();
    Request::Connect { staff_box, joining_code, former: Vec::new() }
}

impl Client {
    pub fn new(address: String) -> Client {
        let config =
            Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        Client { address, agent: config.build().into() }
    }

    /// Returns `None` if the server does not answer.
    pub fn call(&self, token: Token, request: &Request) -> Option<Reply> {
        let post = self.agent.post(format!("{}{PATH}", self.address));
        let response =
            post.header("authorization", format!("Bearer {token}")).send(request.to_bytes());
        read_reply(&response.ok()?.body_mut().read_to_vec().ok()?)
    }

    pub fn visit(&self, token: Token, visits: Vec<Visit>) -> Option<Reply> {
        self.call(token, &Request::Exchange(Exchange { visits, ..Exchange::default() }))
    }
}

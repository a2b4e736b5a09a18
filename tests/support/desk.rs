//! The desk's server, and as little of a browser as it takes to ask it anything.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::sandbox::{Running, Sandbox};

pub struct Served {
    pub process: Running,
    pub visitor: Visitor,
}

pub struct Visitor {
    pub host: String,
    /// It is the path and the query of the address that let this visitor in.
    pub way_in: String,
    /// It is a whole header.
    pub cookie: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Served {
    pub fn start(sandbox: &Sandbox) -> Served {
        let process = Running::start(&mut sandbox.command("desk --no-open"));
        process.wait_for("\n", 1);
        Served { visitor: Visitor::enter(process.out().trim()).0, process }
    }
}

impl Visitor {
    /// Returns the answer that the address itself got, too.
    pub fn enter(address: &str) -> (Visitor, Answer) {
        let rest = address.strip_prefix("http://").unwrap();
        let (host, way_in) = rest.split_at(rest.find('/').unwrap());
        let visitor =
            Visitor { host: host.to_owned(), way_in: way_in.to_owned(), cookie: String::new() };
        let answer = visitor.send(&format!("GET {way_in}"), &[&format!("Host: {host}")], "");
        let cookie = format!("Cookie: {}", answer.header("set-cookie").split(';').next().unwrap());
        (Visitor { cookie, ..visitor }, answer)
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> Answer {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
        let length = body.len();
        let whole = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(whole.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Answer {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }

    pub fn get(&self, address: &str) -> Answer {
        self.send(&format!("GET {address}"), &[&format!("Host: {}", self.host), &self.cookie], "")
    }

    pub fn post(&self, address: &str, form: &str) -> Answer {
        let (host, origin) =
            (format!("Host: {}", self.host), format!("Origin: http://{}", self.host));
        self.send(&format!("POST {address}"), &[&host, &origin, &self.cookie, FORM], form)
    }
}

pub const FORM: &str = "Content-Type: application/x-www-form-urlencoded";

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
            .unwrap_or_default()
    }
}

//! The real program: its start, its site, its limits, and what a kill leaves.

mod support;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::{fs, thread};

use banana_protocol::{BoxId, Exchange, Holder, Lock, PATH, Place, Refusal, Request, Token, Visit};
use support::{Client, PROGRAM, Server, connecting};
use tempfile::tempdir;

const CLASS: BoxId = BoxId([1; 16]);
const STAFF: Token = Token([2; 16]);

fn with_class(data: &Path) -> Server {
    let server = Server::on(data);
    server.client.call(STAFF, &connecting(CLASS, data)).unwrap().unwrap();
    server
}

fn reading() -> Visit {
    Visit::reading(CLASS, Place::default())
}

impl Client {
    fn add(&self, message: &str) -> Option<Result<(), Refusal>> {
        Some(self.visit(STAFF, vec![Visit { add: vec![message.into()], ..reading() }])?.map(drop))
    }

    fn messages(&self) -> Vec<String> {
        let contents = self.visit(STAFF, vec![reading()]).unwrap().unwrap().remove(0).unwrap();
        contents
            .messages
            .into_iter()
            .map(|message| String::from_utf8(message.sealed).unwrap())
            .collect()
    }

    fn waiting(&self) -> thread::JoinHandle<Option<usize>> {
        let (client, exchange) = (
            self.clone(),
            Exchange { visits: vec![reading()], waits: true, ..Exchange::default() },
        );
        thread::spawn(move || {
            Some(client.call(STAFF, &Request::Exchange(exchange))?.ok()?.pop()??.messages.len())
        })
    }

    /// Returns the head of the answer to a request whose body never comes.
    fn head_for(&self, request: &str, headers: &str) -> String {
        let mut stream =
            TcpStream::connect(self.address.trim_start_matches("http://").trim_end_matches('/'))
                .unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: school\r\n{headers}\r\n").unwrap();
        let mut head = [0; 600];
        let length = stream.read(&mut head).unwrap();
        String::from_utf8_lossy(&head[..length]).into_owned()
    }
}

fn failure_of(options: &[&Path]) -> String {
    let output = Command::new(PROGRAM).args(options).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn with_no_site_it_starts_all_the_same_and_says_how_to_build_one() {
    // Beside the real one there may be a site that has been built.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    fs::hard_link(PROGRAM, &program).unwrap();
    let mut server = Server::start(Command::new(program), &folder.path().join("data"));
    assert!(server.client.head_for("GET /health", "").starts_with("HTTP/1.1 200"));
    assert!(server.client.head_for("GET /", "").contains("packaging/web/build"));
    server.process.kill().unwrap();
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    let code = fs::read_to_string(folder.path().join("data/joining-code.txt")).unwrap();
    assert!(log.contains("packaging/web/build") && log.contains("joining-code.txt"), "{log}");
    assert!(code.trim().len() == 24 && !log.contains(code.trim()));
}

#[test]
fn a_start_that_cannot_be_right_names_the_cause() {
    let folder = tempdir().unwrap();
    let (site, data) = (folder.path(), folder.path().join("data"));
    let options = ["--site".as_ref(), site, "--data".as_ref(), &data];
    assert!(failure_of(&options).contains("there is no site in"));
    fs::write(site.join("index.html"), "").unwrap();
    assert!(failure_of(&options).contains("inside the site"));
    fs::write(data.join("joining-code.txt"), "banana").unwrap();
    assert!(failure_of(&options[2..]).contains("at least 16"));
    fs::remove_file(data.join("joining-code.txt")).unwrap();
    fs::write(data.join("boxes.sqlite"), "It is a text, and no database.").unwrap();
    assert!(failure_of(&options[2..]).contains("boxes.sqlite: file is not a database"));
}

#[test]
fn the_site_comes_compressed_with_its_types_and_nothing_beside_it_does() {
    let folder = tempdir().unwrap();
    let site = folder.path().join("site");
    for file in ["index.html", "desk/index.html", "app-1/game.wasm", "app-1/main.js"] {
        fs::create_dir_all(site.join(file).parent().unwrap()).unwrap();
        fs::write(site.join(file), "banana ".repeat(999)).unwrap();
    }
    fs::write(site.join("app-1/game.wasm.br"), "brotli").unwrap();
    let mut command = Command::new(PROGRAM);
    command.arg("--site").arg(&site);
    let server = Server::start(command, &folder.path().join("data"));
    for (path, parts) in [
        ("", &["200 OK", "text/html", "no-cache", "nosniff", "no-referrer", "encoding: gzip"][..]),
        ("app-1/game.wasm", &["application/wasm", "immutable", "encoding: gzip"]),
        ("app-1/main.js", &["text/javascript"]),
        ("app-2/main.js", &["404", "no-cache"]),
        ("desk", &["location: /desk/"]),
        ("../data/joining-code.txt", &["404"]),
        ("%2e%2e/data/joining-code.txt", &["404"]),
    ] {
        let head = server.client.head_for(&format!("GET /{path}"), "Accept-Encoding: gzip\r\n");
        assert!(parts.iter().all(|part| head.contains(part)), "{path}: {head}");
    }
    let head = server.client.head_for("GET /app-1/game.wasm", "Accept-Encoding: gzip, br\r\n");
    assert!(["application/wasm", "encoding: br", "length: 6"].iter().all(|it| head.contains(it)));
    let get = server.client.agent.get(&server.client.address).header("accept-encoding", "gzip");
    let page = flate2::read::GzDecoder::new(get.call().unwrap().into_body().into_reader());
    assert_eq!(std::io::read_to_string(page).unwrap(), "banana ".repeat(999));
}

#[test]
fn a_request_that_is_too_large_or_a_stranger_s_is_refused_before_its_body_comes() {
    let data = tempdir().unwrap();
    let server = with_class(data.path());
    for (token, length, status) in [
        (STAFF.to_string(), 5 << 20, "413"),
        (Token([9; 16]).to_string(), 1 << 20, "403"),
        ("banana".to_owned(), 9, "400"),
        (STAFF.to_string(), 0, "400"),
    ] {
        let headers = format!("Authorization: Bearer {token}\r\nContent-Length: {length}\r\n");
        assert_eq!(&server.client.head_for(&format!("POST /{PATH}"), &headers)[9..12], status);
    }
    assert_eq!(server.client.add("still here"), Some(Ok(())));
}

#[test]
fn a_card_that_floods_is_refused_and_its_class_at_the_same_address_is_not() {
    let data = tempdir().unwrap();
    let server = with_class(data.path());
    let (card, own) = (Token([3; 16]), Visit::reading(BoxId([4; 16]), Place::default()));
    let lock = Some((Holder::Card, Lock { serial: 0, token: card.hash() }));
    server
        .client
        .visit(STAFF, vec![Visit { lock, add: vec![vec![]], ..own.clone() }])
        .unwrap()
        .unwrap();
    let flood = Visit {
        add: (0..999).map(|number: u32| number.to_be_bytes().into()).collect(),
        ..own.clone()
    };
    server.client.visit(card, vec![flood]).unwrap().unwrap();
    assert_eq!(server.client.visit(card, vec![own]).unwrap().unwrap_err(), Refusal::TooFast);
    assert_eq!(server.client.add("a mark"), Some(Ok(())));
}

#[test]
fn a_request_that_waits_gets_the_next_message() {
    let data = tempdir().unwrap();
    let server = with_class(data.path());
    let waiting = server.client.waiting();
    server.client.messages();
    server.client.add("news").unwrap().unwrap();
    assert_eq!(waiting.join().unwrap(), Some(1));
}

#[test]
fn every_message_that_was_acknowledged_outlives_a_kill() {
    let data = tempdir().unwrap();
    let mut acknowledged = Vec::new();
    for life in 0..5 {
        let (server, (sender, acknowledgements)) = (with_class(data.path()), mpsc::channel());
        for device in 0..4 {
            let (client, sender) = (server.client.clone(), sender.clone());
            let messages = (0..).map(move |number| format!("{life} {device} {number}"));
            thread::spawn(move || {
                messages
                    .take_while(|text| client.add(text) == Some(Ok(())))
                    .try_for_each(|text| sender.send(text))
            });
        }
        acknowledged.extend(acknowledgements.iter().take(30));
        drop((server, sender));
        acknowledged.extend(acknowledgements);
    }
    let kept = Server::on(data.path()).client.messages();
    assert_eq!(acknowledged.iter().find(|text| !kept.contains(text)), None);
}

#[test]
fn a_backup_of_a_running_server_is_a_database_and_never_replaces_a_file() {
    let (data, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let (server, copy) = (with_class(data.path()), restored.path().join("boxes.sqlite"));
    server.client.add("before").unwrap().unwrap();
    let options = ["--data".as_ref(), data.path(), "--backup".as_ref(), &copy];
    assert!(Command::new(PROGRAM).args(options).status().unwrap().success());
    server.client.add("after").unwrap().unwrap();
    assert!(failure_of(&options).contains("already exists"));
    assert_eq!(Server::on(restored.path()).client.messages(), ["before"]);
}

#[test]
fn what_is_removed_is_in_no_file_of_the_running_server() {
    let data = tempdir().unwrap();
    let server = with_class(data.path());
    let holds = |text: &str| {
        let mut files =
            fs::read_dir(data.path()).unwrap().map(|file| fs::read(file.unwrap().path()));
        files.any(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).contains(text))
    };
    server.client.add(&"a sealed message ".repeat(999)).unwrap().unwrap();
    assert!(holds("a sealed message"));
    let removal = Request::Exchange(Exchange { remove: vec![CLASS], ..Exchange::default() });
    server.client.call(STAFF, &removal).unwrap().unwrap();
    assert!(!holds("a sealed message"));
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_when_it_is_asked_to_even_with_a_device_waiting() {
    let data = tempdir().unwrap();
    let mut server = with_class(data.path());
    let waiting = server.client.waiting();
    server.client.messages();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {}", server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(server.process.wait().unwrap().success());
    assert_ne!(waiting.join().unwrap(), Some(1));
    assert!(!data.path().join("boxes.sqlite-wal").exists());
}

#[cfg(unix)]
#[test]
fn when_its_files_can_grow_no_more_it_says_so_and_loses_nothing() {
    let data = tempdir().unwrap();
    drop(with_class(data.path()));
    let mut confined = Command::new("sh");
    confined.args(["-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\" \"$@\"", PROGRAM]);
    let server = Server::start(confined, data.path());
    let text = |number: usize| format!("{number:9999}");
    let stored =
        (0..999).take_while(|&number| server.client.add(&text(number)) == Some(Ok(()))).count();
    assert_eq!(server.client.add(&text(stored)), Some(Err(Refusal::NotStored)));
    assert!(stored > 0 && server.client.messages().len() == stored);
    drop(server);
    assert_eq!(Server::on(data.path()).client.messages(), Vec::from_iter((0..stored).map(text)));
}

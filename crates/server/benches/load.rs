//! Loads the real server on loopback for a fixed time. docs/performance.md has the method.

#[path = "../tests/server/support.rs"]
mod support;

use std::io::Write;
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use banana_protocol::{BoxId, Exchange, Holder, Lock, PATH, Place, Request, Token, Visit};
use support::{Client, Server, connecting};

const CLASSES: u32 = 1000;
const PUPILS: u32 = 30;
const STORED_A_PUPIL: usize = 20;
const MESSAGE_BYTES: usize = 552;
const MESSAGES_A_SECOND: u32 = 500;
const SECONDS: u32 = 20;
const SENDERS: u32 = 50;
/// With the senders, they keep within the usual limit of 1,024 open files.
const IDLE_DESKS: u32 = 800;
/// The first few classes have a desk that reads each message as it comes.
const READING_DESKS: u32 = 100;

/// Box 0 is the staff's.
fn number(class: u32, pupil: u32) -> [u8; 16] {
    u128::from(class * 100 + pupil)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
        .to_be_bytes()
}

fn message() -> Vec<u8> {
    rand::random::<[u8; MESSAGE_BYTES]>().into()
}

/// Returns each pupil's box, as a visit that goes on from its end.
fn store_class(class: u32, client: &Client, data: &Path) -> Vec<Visit> {
    let staff = Token(number(class, 0));
    client.call(staff, &connecting(BoxId(staff.0), data)).unwrap().unwrap();
    let filling = |pupil| Visit {
        lock: Some((Holder::Card, Lock { serial: 0, token: Token(number(class, pupil)).hash() })),
        add: (0..STORED_A_PUPIL).map(|_| message()).collect(),
        ..Visit::reading(BoxId(number(class, pupil)), Place::default())
    };
    let reply = client.visit(staff, (1..=PUPILS).map(filling).collect()).unwrap().unwrap();
    let ends = (1..).zip(reply.into_iter().flatten());
    ends.map(|(pupil, contents)| Visit::reading(BoxId(number(class, pupil)), contents.reached))
        .collect()
}

fn waiting(visits: &[Visit]) -> Request {
    Request::Exchange(Exchange { visits: visits.to_vec(), waits: true, ..Exchange::default() })
}

/// Its class gets no message, so it only holds a connection open.
fn idle_desk(class: u32, visits: &[Visit], client: &Client) -> TcpStream {
    let (token, body) = (Token(number(class, 0)), waiting(visits).to_bytes());
    let mut stream =
        TcpStream::connect(client.address.trim_start_matches("http://").trim_end_matches('/'))
            .unwrap();
    let head = format!(
        "POST /{PATH} HTTP/1.1\r\nHost: school\r\nAuthorization: Bearer {token}\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), &body].concat()).unwrap();
    stream
}

/// It rests as a real desk does, and ends when the server does.
fn reading_desk(class: u32, mut visits: Vec<Visit>, client: &Client) -> usize {
    let mut read = 0;
    while let Some(reply) = client.call(Token(number(class, 0)), &waiting(&visits)) {
        for (visit, contents) in visits.iter_mut().zip(reply.unwrap().into_iter().flatten()) {
            (visit.after, read) = (contents.reached, read + contents.messages.len());
        }
        thread::sleep(Duration::from_millis(300));
    }
    read
}

/// A message is timed from when it was due, so a server that falls behind cannot hide it.
fn send(sender: u32, mut boxes: Vec<Visit>, start: Instant, client: &Client) -> Vec<Duration> {
    let turns = (sender..MESSAGES_A_SECOND * SECONDS).step_by(SENDERS as usize);
    let timed = |turn: u32| {
        let due = start + Duration::from_secs(turn.into()) / MESSAGES_A_SECOND;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let count = boxes.len();
        let own = &mut boxes[rand::random_range(..count)];
        let reply =
            client.visit(Token(own.id.0), vec![Visit { add: vec![message()], ..own.clone() }]);
        own.after = reply.unwrap().unwrap().remove(0).unwrap().reached;
        due.elapsed()
    };
    turns.map(timed).collect()
}

fn main() {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::on(data.path());
    let client = || Client::new(server.client.address.clone());
    let classes =
        Vec::from_iter((0..CLASSES).map(|class| store_class(class, &server.client, data.path())));
    let busy = (CLASSES - IDLE_DESKS) as usize;
    let idle = Vec::from_iter(
        (0..)
            .zip(&classes)
            .skip(busy)
            .map(|(class, visits)| idle_desk(class, visits, &server.client)),
    );
    let desks = Vec::from_iter((0..READING_DESKS).zip(&classes).map(|(class, visits)| {
        let (visits, client) = (visits.clone(), client());
        thread::spawn(move || reading_desk(class, visits, &client))
    }));

    let (boxes, start) = (classes[..busy].concat(), Instant::now() + Duration::from_secs(1));
    let senders = Vec::from_iter((0..SENDERS).map(|sender| {
        let own =
            Vec::from_iter(boxes.iter().skip(sender as usize).step_by(SENDERS as usize).cloned());
        let client = client();
        thread::spawn(move || send(sender, own, start, &client))
    }));
    let mut times = Vec::from_iter(senders.into_iter().flat_map(|sender| sender.join().unwrap()));
    let rate = times.len() as f64 / start.elapsed().as_secs_f64();
    let status =
        fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let stored = fs::metadata(data.path().join("boxes.sqlite")).unwrap().len();
    drop((server, idle));
    let read: usize = desks.into_iter().map(|desk| desk.join().unwrap()).sum();

    times.sort();
    let [median, p99] = [50, 99].map(|share| times[times.len() * share / 100]);
    println!("{} messages at {rate:.0} a second, of which desks read {read}", times.len());
    println!(
        "median {median:.1?}, 99th percentile {p99:.1?}, slowest {:.1?}",
        times[times.len() - 1]
    );
    println!(
        "{}",
        status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap_or("The peak memory is known only on Linux.")
    );
    println!("database: {} MiB", stored >> 20);
}

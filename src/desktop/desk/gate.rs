//! Lets in only the browser that was given the desk's address. Any page that is open in it, and any
//! other user of the computer, can reach the port.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use banana_core::i18n::{Locale, Locales};
use banana_core::say;

use super::http::languages;

pub struct Gate {
    socket: SocketAddr,
    secret: u128,
    /// Each leads to its page, once.
    tickets: Mutex<HashMap<u128, String>>,
}

impl Gate {
    pub fn new(socket: SocketAddr) -> Gate {
        Gate { socket, secret: rand::random(), tickets: Mutex::default() }
    }

    /// It lets a browser in for as long as the desk runs.
    pub fn address(&self) -> String {
        self.address_with(self.secret)
    }

    /// Other users can read a browser's command line, so it is started with a key that works once.
    pub fn ticket_to(&self, page: String) -> String {
        let ticket = rand::random();
        self.tickets.lock().unwrap_or_else(PoisonError::into_inner).insert(ticket, page);
        self.address_with(ticket)
    }

    fn address_with(&self, key: u128) -> String {
        format!("http://{}/?key={key:032x}", self.socket)
    }

    /// A browser keeps one cookie of a name for all ports, and two desks may be running.
    fn cookie_name(&self) -> String {
        format!("falling-banana-{}", self.socket.port())
    }

    fn page_for(&self, key: &str) -> Option<String> {
        let key = u128::from_str_radix(key, 16).ok()?;
        let by_ticket = self.tickets.lock().unwrap_or_else(PoisonError::into_inner).remove(&key);
        by_ticket.or_else(|| (key == self.secret).then(|| "/".to_owned()))
    }

    fn has_cookie(&self, headers: &HeaderMap) -> bool {
        let cookies = values(headers, header::COOKIE).flat_map(|line| line.split(';'));
        cookies.filter_map(|cookie| cookie.trim().split_once('=')).any(|(name, value)| {
            name == self.cookie_name() && u128::from_str_radix(value, 16) == Ok(self.secret)
        })
    }

    /// Another Host is a name that some site has pointed here, and another Origin is that site's own form.
    fn is_own(&self, request: &Request) -> bool {
        let (headers, host) = (request.headers(), self.socket.to_string());
        values(headers, header::HOST).eq([host.as_str()])
            && values(headers, header::ORIGIN).all(|origin| origin == format!("http://{host}"))
    }
}

fn values(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default())
}

pub async fn admit(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    if !gate.is_own(&request) {
        return refuse(request.headers());
    }
    let key = request.uri().query().and_then(|query| query.strip_prefix("key="));
    if let Some(page) = key.and_then(|key| gate.page_for(key)) {
        let cookie =
            format!("{}={:032x}; Path=/; HttpOnly; SameSite=Lax", gate.cookie_name(), gate.secret);
        return ([(header::SET_COOKIE, cookie)], Redirect::to(&page)).into_response();
    }
    if gate.has_cookie(request.headers()) {
        next.run(request).await
    } else {
        refuse(request.headers())
    }
}

fn refuse(headers: &HeaderMap) -> Response {
    let advice = Locales::speaking(Locale::first_of(languages(headers)), || say!("desk-forbidden"));
    (StatusCode::FORBIDDEN, advice).into_response()
}

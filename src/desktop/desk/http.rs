//! Turns HTTP into the desk's requests, and its responses back.

use axum::Form;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use banana_desk::{Method, Status, Upload};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::clerk::Clerk;
use crate::desktop::clock;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

macro_rules! scripts {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../packaging/web/site/app/desk/", $name)))),*]
    };
}

/// The site's desk runs the same ones, apart from the first.
const SCRIPTS: [(&str, &str); 7] = scripts![
    "served.js",
    "enhance.js",
    "buttons.js",
    "editor.js",
    "live.js",
    "marks.js",
    "scanner.js"
];

type Fields = Vec<(String, String)>;

pub async fn script(Path(wanted): Path<String>) -> Response {
    match SCRIPTS.into_iter().find(|(name, _)| *name == wanted) {
        Some((_, text)) => {
            ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], text).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

pub async fn get(State(clerk): State<Clerk>, request: Request) -> Response {
    answer(&clerk, head_of(Method::Get, &request)).await
}

pub async fn post(State(clerk): State<Clerk>, request: Request) -> Result<Response, Response> {
    let head = head_of(Method::Post, &request);
    let kind = request.headers().get(header::CONTENT_TYPE);
    let (fields, file) = if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let parts =
            Multipart::from_request(request, &()).await.map_err(IntoResponse::into_response)?;
        read_parts(parts).await.map_err(IntoResponse::into_response)?
    } else {
        let Form(fields) =
            Form::from_request(request, &()).await.map_err(IntoResponse::into_response)?;
        (fields, None)
    };
    Ok(answer(&clerk, banana_desk::Request { fields, file, ..head }).await)
}

async fn read_parts(
    mut parts: Multipart,
) -> Result<(Fields, Option<Upload>), axum::extract::multipart::MultipartError> {
    let (mut fields, mut file) = (Vec::new(), None);
    while let Some(part) = parts.next_field().await? {
        match part.file_name().map(str::to_owned) {
            Some(name) => file = Some(Upload { name, bytes: part.bytes().await?.into() }),
            None => fields.push((part.name().unwrap_or_default().to_owned(), part.text().await?)),
        }
    }
    Ok((fields, file))
}

fn head_of(method: Method, request: &Request) -> banana_desk::Request {
    banana_desk::Request {
        method,
        address: request.uri().to_string(),
        fields: Vec::new(),
        file: None,
        languages: languages(request.headers()),
        now: clock::now(),
    }
}

/// Browsers list the most wanted first.
pub fn languages(headers: &HeaderMap) -> Vec<String> {
    let list = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let tags = list.unwrap_or_default().split(',').filter_map(|entry| entry.split(';').next());
    tags.map(|tag| tag.trim().to_owned()).collect()
}

async fn answer(clerk: &Clerk, request: banana_desk::Request) -> Response {
    use banana_desk::Response::*;
    match clerk.ask(request).await {
        Some(Page { status, html }) => (code_of(status), Html(html)).into_response(),
        Some(Redirect { address } | Play { back: address, .. }) => {
            self::Redirect::to(&address).into_response()
        }
        Some(File { name, bytes }) => {
            let name = utf8_percent_encode(&name, NON_ALPHANUMERIC);
            ([(header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}"))], bytes)
                .into_response()
        }
        Some(Text { text }) => text.into_response(),
        None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn code_of(status: Status) -> StatusCode {
    match status {
        Status::Fine => StatusCode::OK,
        Status::Refused => StatusCode::UNPROCESSABLE_ENTITY,
        Status::Locked => StatusCode::FORBIDDEN,
        Status::NotFound => StatusCode::NOT_FOUND,
    }
}

/// No page is cached, since Back must not show marks once the desk is locked.
pub async fn protect(mut response: Response) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

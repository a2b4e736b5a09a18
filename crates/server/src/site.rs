//! The site's files.

use std::env;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

pub const HOW_TO_BUILD: &str =
    "Build it with packaging/web/build, and start again with --site target/web.";

pub fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// It looks where the Windows zip, the Debian package and a checkout each have it.
pub fn find() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let beside = ["site", "../share/falling-banana-server/site", "../web"]
        .map(|path| program.with_file_name(path));
    beside.into_iter().find(|folder| is_site(folder))
}

pub fn routes(folder: Option<&Path>) -> Router {
    let Some(folder) = folder else {
        let advice = || async {
            (StatusCode::NOT_FOUND, format!("There is no site here. {HOW_TO_BUILD}\n"))
        };
        return Router::new().fallback(get(advice));
    };
    // The packages bring each file compressed, and browsers ask for Brotli only over HTTPS.
    Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn(add_headers))
}

/// Each page has its own content security policy, since a static host sends none.
async fn add_headers(request: Request, next: Next) -> Response {
    // The build names that folder by what it holds.
    let is_lasting = request.uri().path().starts_with("/app-");
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if is_lasting && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

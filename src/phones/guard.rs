//! What every request must get past: the code, the host, the origin, and the limits on rate and time.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::extract::{Extension, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::connections::Connection;
use super::hub::{Hub, is_same_secret};
use crate::messages::Language;
use crate::support::mutex::lock;

/// For a body to arrive and be answered.
const REQUEST_TIME: Duration = Duration::from_secs(10);
const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Who a request is from.
#[derive(Clone)]
pub struct Guest {
    /// The secret of a seat, which may have been freed since.
    pub key: String,
    pub lang: Language,
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Only the very address that was dialled will do, so a name that someone has pointed at this computer does not.
fn is_from_own_page(headers: &HeaderMap, connection: &Connection) -> bool {
    let (host, local) = (text(headers, header::HOST).unwrap_or_default(), connection.local);
    let with_port = [host.to_owned(), format!("{host}:80")];
    let is_localhost = local.ip().is_loopback() && with_port.contains(&format!("localhost:{}", local.port()));
    (with_port.contains(&local.to_string()) || is_localhost)
        && text(headers, header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

fn guest(headers: &HeaderMap) -> Guest {
    let mut cookies = text(headers, header::COOKIE).unwrap_or_default().split(';');
    let key = cookies.find_map(|cookie| cookie.trim().strip_prefix("seat=")).unwrap_or_default().to_owned();
    let locale = text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split([',', ';']).next();
    Guest { key, lang: Language::for_locale(locale.unwrap_or_default().trim()) }
}

async fn answer(hub: &Hub, connection: Connection, mut request: Request, next: Next) -> Response {
    let refuse =
        |status: StatusCode| (status, [(header::CONNECTION, "close")], status.to_string()).into_response();
    if !is_from_own_page(request.headers(), &connection) {
        return refuse(StatusCode::FORBIDDEN);
    } else if !is_same_secret(request.uri().path().split('/').nth(1).unwrap_or_default(), &hub.code) {
        return refuse(StatusCode::NOT_FOUND);
    }
    connection.has_shown_code.store(true, Relaxed);
    let guest = guest(request.headers());
    let who = hub.hear_from(&guest.key).ok_or(connection.peer.ip());
    if !lock(&hub.allowances).spend(who) {
        return refuse(StatusCode::TOO_MANY_REQUESTS);
    }
    request.extensions_mut().insert(guest);
    tokio::time::timeout(REQUEST_TIME, next.run(request))
        .await
        .unwrap_or_else(|_| refuse(StatusCode::REQUEST_TIMEOUT))
}

pub async fn guard(
    State(hub): State<Arc<Hub>>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = answer(&hub, connection, request, next).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

//! What a page can ask for. Every address is under the code, and the guard has seen the request first.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Extension, Path, State};
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use futures_util::stream;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::watch;

use super::guard::{Guest, guard};
use super::hub::{Hub, Listening, Presence, Published, SILENCE};
use super::sight::{Choice, page_words};
use crate::messages::tr;

const BODY_BYTES: usize = 1_024;
const PING: Duration = Duration::from_secs(10);
const SAVING_TIME: Duration = Duration::from_secs(5);
/// In seconds. A phone that restarts its browser keeps its seat.
const COOKIE_AGE: u32 = 24 * 60 * 60;

type Shared = State<Arc<Hub>>;
/// With the reason in the phone's language.
type Refused = (StatusCode, String);

pub fn all(hub: Arc<Hub>) -> Router {
    let file = |kind: &'static str, text: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    Router::new()
        .route("/{code}/", file("text/html; charset=utf-8", include_str!("page/index.html")))
        .route("/{code}/page.css", file("text/css; charset=utf-8", include_str!("page/page.css")))
        .route("/{code}/page.js", file("text/javascript; charset=utf-8", include_str!("page/page.js")))
        .route("/{code}/events", get(events))
        .route("/{code}/card/{size}/{name}", get(image))
        .route("/{code}/here", post(async || StatusCode::NO_CONTENT))
        .route("/{code}/seat", post(take_seat))
        .route("/{code}/leave", post(leave))
        .route("/{code}/choices", post(choices))
        .route("/{code}/move", post(make))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(hub.clone(), guard))
        .with_state(hub)
}

/// One page's stream of views. Each is whole, so one that is missed does no harm.
struct Feed {
    hub: Arc<Hub>,
    guest: Guest,
    published: watch::Receiver<Option<Arc<Published>>>,
    listening: Option<Listening>,
    opened: Instant,
    sent: String,
}

impl Feed {
    fn view(&mut self) -> Option<String> {
        let (hub, published) = (&self.hub, self.published.borrow_and_update().clone()?);
        self.listening.take_if(|_| hub.seat_of(&self.guest.key).is_none());
        if let Some(listening) = &self.listening {
            return Some(published.sight(listening.seat, self.guest.lang).json.clone());
        }
        let seats = hub
            .seating
            .0
            .iter()
            .zip(hub.presence())
            .enumerate()
            .filter(|(_, ((_, is_person), _))| *is_person);
        let seat = |(seat, ((name, _), presence)): (_, (&(String, bool), _))| json!({"seat": seat, "name": name, "free": presence == Presence::Free});
        Some(
            json!({"words": page_words(self.guest.lang), "seats": Vec::from_iter(seats.map(seat))})
                .to_string(),
        )
    }

    async fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(view) = self.view().filter(|view| *view != self.sent) {
                self.sent = view;
                return Some(Event::default().data(&self.sent));
            } else if tokio::time::timeout(PING, self.published.changed()).await.is_err() {
                let is_silent = self
                    .listening
                    .as_ref()
                    .map_or(self.opened.elapsed() > SILENCE, |listening| self.hub.is_silent(listening.seat));
                return (!is_silent).then(|| Event::default().event("ping").data("ping"));
            }
        }
    }
}

async fn events(State(hub): Shared, Extension(guest): Extension<Guest>) -> impl IntoResponse {
    let listening = hub.seat_of(&guest.key).map(|seat| Listening::new(hub.clone(), seat));
    let feed = Feed {
        published: hub.published.subscribe(),
        hub,
        guest,
        listening,
        opened: Instant::now(),
        sent: String::new(),
    };
    Sse::new(stream::unfold(feed, async |mut feed| Some((Ok::<_, Infallible>(feed.next().await?), feed))))
}

fn seated(hub: &Hub, guest: &Guest) -> Result<(usize, Arc<Published>), Refused> {
    let found = hub.seat_of(&guest.key).zip(hub.published.borrow().clone());
    found.ok_or_else(|| (StatusCode::FORBIDDEN, tr!(guest.lang, "phone-no-seat")))
}

fn stale(guest: &Guest) -> Refused {
    (StatusCode::CONFLICT, tr!(guest.lang, "phone-stale"))
}

/// Only what is in the seat's view just now is drawn, so guessing at addresses tells nothing.
async fn image(
    State(hub): Shared,
    Extension(guest): Extension<Guest>,
    Path((_, size, name)): Path<(String, String, String)>,
) -> Result<Response, Refused> {
    let (seat, published) = seated(&hub, &guest)?;
    let shown = published.sight(seat, guest.lang).images.get(&name).cloned();
    let draw = move || hub.images.jpeg(&name, &shown?, &size, guest.lang);
    let jpeg = tokio::task::spawn_blocking(draw)
        .await
        .ok()
        .flatten()
        .ok_or((StatusCode::NOT_FOUND, String::new()))?;
    Ok(([(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "private, max-age=43200")], jpeg)
        .into_response())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanted {
    seat: usize,
}

async fn take_seat(
    State(hub): Shared,
    Extension(guest): Extension<Guest>,
    Json(Wanted { seat }): Json<Wanted>,
) -> Result<Response, Refused> {
    let key = hub.seat_of(&guest.key).is_none().then(|| hub.take_seat(seat)).flatten();
    let key = key.ok_or_else(|| (StatusCode::CONFLICT, tr!(guest.lang, "phone-seat-taken")))?;
    let cookie = format!("seat={key}; Path=/{}/; Max-Age={COOKIE_AGE}; HttpOnly; SameSite=Strict", hub.code);
    Ok((StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response())
}

async fn leave(State(hub): Shared, Extension(guest): Extension<Guest>) -> Result<StatusCode, Refused> {
    hub.free_seat(seated(&hub, &guest)?.0);
    Ok(StatusCode::NO_CONTENT)
}

/// Something in the view of this state, and one of its choices. No seat is named: that goes by the secret alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointed {
    state: u64,
    about: usize,
    #[serde(default)]
    choice: Vec<usize>,
}

fn choices_for(hub: &Hub, guest: &Guest, pointed: &Pointed) -> Result<Vec<Choice>, Refused> {
    let (seat, published) = seated(hub, guest)?;
    let about = published.sight(seat, guest.lang).abouts.get(pointed.about).cloned();
    let about = about.filter(|_| pointed.state == published.state).ok_or_else(|| stale(guest))?;
    Ok(about.choices(&published.table, seat, guest.lang))
}

async fn choices(
    State(hub): Shared,
    Extension(guest): Extension<Guest>,
    Json(pointed): Json<Pointed>,
) -> Result<Json<Vec<Choice>>, Refused> {
    choices_for(&hub, &guest, &pointed).map(Json)
}

async fn make(
    State(hub): Shared,
    Extension(guest): Extension<Guest>,
    Json(pointed): Json<Pointed>,
) -> Result<StatusCode, Refused> {
    let all = Choice { more: choices_for(&hub, &guest, &pointed)?, ..Choice::default() };
    let chosen = pointed
        .choice
        .iter()
        .try_fold(&all, |choice, &place| choice.more.get(place))
        .ok_or_else(|| stale(&guest))?;
    let made = chosen.made.clone().ok_or_else(|| (StatusCode::CONFLICT, chosen.detail.clone()))?;
    hub.ask(pointed.state, made).await.map_err(|_| stale(&guest))?;
    let mut published = hub.published.subscribe();
    let is_saved = published.wait_for(|now| now.as_ref().is_some_and(|now| now.state > pointed.state));
    let is_saved = tokio::time::timeout(SAVING_TIME, is_saved).await.is_ok();
    if is_saved {
        Ok(StatusCode::NO_CONTENT)
    } else {
        Err((StatusCode::SERVICE_UNAVAILABLE, tr!(guest.lang, "phone-not-saved")))
    }
}

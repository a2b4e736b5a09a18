//! The boxes over HTTP.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::Router;
use axum::body::{self, Body, HttpBody};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use banana_protocol::{
    Contents, Exchange, PATH, Place, Refusal, Reply, Request, Token, limits, write_reply,
};
use tokio::sync::{Semaphore, watch};
use tokio::{task, time};

use crate::bells::Bells;
use crate::boxes::{Boxes, Caller, Day, Served};
use crate::rate::Rates;

/// A request to connect is far smaller, and a stranger can make no other.
const STRANGER_BYTES: usize = 16 << 10;
/// Larger requests than a stranger's share this much memory, and the rest are to try again.
const BYTES_IN_HAND: usize = 32 << 20;
const SLOWEST_UPLOAD: Duration = Duration::from_secs(120);
const TIDYING: Duration = Duration::from_secs(3600);

pub struct Api {
    /// SQLite has one writer, so the requests take turns.
    boxes: Arc<tokio::sync::Mutex<Boxes>>,
    rates: Mutex<Rates>,
    bells: Mutex<Bells>,
    memory: Semaphore,
    is_stopping: watch::Sender<bool>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn today() -> Day {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    Day((seconds / (24 * 3600)) as u32)
}

impl Api {
    pub fn new(boxes: Boxes) -> Arc<Api> {
        Arc::new(Api {
            boxes: Arc::new(boxes.into()),
            rates: Mutex::default(),
            bells: Mutex::default(),
            memory: Semaphore::new(BYTES_IN_HAND),
            is_stopping: watch::Sender::new(false),
        })
    }

    pub fn routes(self: Arc<Api>) -> Router {
        Router::new()
            .route(&format!("/{PATH}"), post(call))
            .route("/health", get(health))
            .with_state(self)
    }

    /// Every request that is waiting is answered at once.
    pub fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    pub async fn stopping(self: Arc<Api>) {
        // The sender lasts as long as `self`, so it cannot fail.
        let _ = self.is_stopping.subscribe().wait_for(|&is_so| is_so).await;
    }

    pub async fn keep_tidy(self: Arc<Api>) {
        loop {
            // A failure has been logged, and the next hour tries again.
            let _ = self.with_boxes(|boxes| boxes.expire(today())).await;
            locked(&self.rates).forget_quiet(Instant::now());
            locked(&self.bells).forget_unheard();
            time::sleep(TIDYING).await;
        }
    }

    async fn with_boxes<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Boxes) -> T + Send + 'static,
    ) -> T {
        let boxes = self.boxes.clone().lock_owned().await;
        task::spawn_blocking(move || work(&boxes)).await.expect("the database does not panic")
    }

    /// The token, the rate and the size are all checked before the body is read.
    async fn answer(self: Arc<Api>, headers: &HeaderMap, body: Body) -> Reply {
        let bearer = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let token: Token = bearer
            .and_then(|text| text.strip_prefix("Bearer "))
            .ok_or(Refusal::Malformed)?
            .parse()?;
        let caller = self.with_boxes(move |boxes| boxes.caller(token)).await;
        let size = body
            .size_hint()
            .exact()
            .map_or(limits::REQUEST_BYTES, |size| size.try_into().unwrap_or(usize::MAX));
        match caller {
            _ if size > limits::REQUEST_BYTES => return Err(Refusal::TooLarge),
            Ok(caller) => locked(&self.rates).admit(caller, Instant::now())?,
            Err(refusal) if size > STRANGER_BYTES => return Err(refusal),
            Err(_) => {}
        }
        let share = size.saturating_sub(STRANGER_BYTES) as u32;
        let room = self.memory.try_acquire_many(share).map_err(|_| Refusal::TooFast)?;
        let bytes = time::timeout(SLOWEST_UPLOAD, body::to_bytes(body, size)).await;
        let request = Request::read(&bytes.ok().and_then(Result::ok).ok_or(Refusal::Malformed)?)?;
        match (request, caller) {
            (Request::Exchange(exchange), Ok(caller)) => {
                let count = exchange.visits.iter().map(|visit| visit.add.len() as u32).sum();
                locked(&self.rates).charge(caller, count, Instant::now());
                if !exchange.waits || count > 0 {
                    return self.serve(token, Request::Exchange(exchange)).await;
                }
                drop(room);
                self.wait_for_news(token, caller, exchange).await
            }
            (request, _) => self.serve(token, request).await,
        }
    }

    async fn serve(self: &Arc<Api>, token: Token, request: Request) -> Reply {
        let api = self.clone();
        // The bell is rung in here, since a caller who hangs up cancels all the rest.
        self.with_boxes(move |boxes| {
            let class = match (&request, boxes.caller(token)) {
                (Request::Connect { staff_box, .. }, _) => *staff_box,
                (Request::Exchange(_), caller) => caller?.class,
            };
            let Served { reply, changed } = boxes.serve(token, &request, today());
            locked(&api.bells).ring(class, &changed);
            reply
        })
        .await
    }

    async fn wait_for_news(
        self: &Arc<Api>,
        token: Token,
        caller: Caller,
        exchange: Exchange,
    ) -> Reply {
        let mut listener = locked(&self.bells).listen(caller.class);
        let look = || self.serve(token, Request::Exchange(exchange.clone()));
        let found = look().await?;
        if found
            .iter()
            .zip(&exchange.visits)
            .any(|(contents, visit)| is_news(contents.as_ref(), visit.after))
        {
            return Ok(found);
        }
        let is_own =
            |id| id == caller.own_box || exchange.visits.iter().any(|visit| visit.id == id);
        tokio::select! {
            () = listener.until(is_own) => {}
            () = time::sleep(limits::WAIT) => return Ok(found),
            () = self.clone().stopping() => return Ok(found),
        }
        look().await
    }
}

fn is_news(contents: Option<&Contents>, after: Place) -> bool {
    contents.is_some_and(|own| own.has_more)
        || contents.map(|own| own.reached).unwrap_or_default() != after
}

async fn call(State(api): State<Arc<Api>>, headers: HeaderMap, body: Body) -> impl IntoResponse {
    let reply = api.answer(&headers, body).await;
    let status = match reply {
        Ok(_) => StatusCode::OK,
        Err(Refusal::Malformed) => StatusCode::BAD_REQUEST,
        Err(Refusal::Unknown | Refusal::ShutOut | Refusal::WrongCode | Refusal::Forbidden) => {
            StatusCode::FORBIDDEN
        }
        Err(Refusal::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
        Err(Refusal::TooFast) => StatusCode::TOO_MANY_REQUESTS,
        Err(Refusal::NotStored) => StatusCode::INSUFFICIENT_STORAGE,
    };
    (status, [(header::CACHE_CONTROL, "no-store")], write_reply(&reply))
}

async fn health(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let (status, text) = if api.with_boxes(Boxes::is_sound).await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be read\n")
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text)
}

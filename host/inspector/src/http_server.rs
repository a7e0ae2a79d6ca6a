//! The page at `/SECRET/`, and its calls at `/SECRET/api`.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use callboard_reports::document::{Document, script};
use http::header::{
    CACHE_CONTROL, CONTENT_TYPE, LOCATION, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use http::{Method, Request, Response, StatusCode};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Incoming;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::Semaphore;

use crate::access::{Access, Admission};
use crate::api::Api;

/// Built by `cargo xtask viewer`.
const PROGRAM: &str = include_str!("generated/inspector.js");
const CONNECTIONS_MAX: usize = 64;
const HEAD_BYTES_MAX: usize = 64 << 10;
const CALL_BYTES_MAX: usize = 4 << 20;
/// For a request's head, and again for its body.
const READ_TIME: Duration = Duration::from_secs(10);

type Answer = Response<Full<Bytes>>;

pub(crate) async fn serve(
    listener: std::net::TcpListener,
    access: Arc<Access>,
    api: Arc<Api>,
) -> io::Result<()> {
    let (listener, slots) =
        (tokio::net::TcpListener::from_std(listener)?, Arc::new(Semaphore::new(CONNECTIONS_MAX)));
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(slot) = slots.clone().try_acquire_owned() else { continue };
        let (access, api) = (access.clone(), api.clone());
        let _it_is_only_slower = socket.set_nodelay(true);
        tokio::spawn(async move {
            let service = hyper::service::service_fn(async |request| {
                Ok::<_, Infallible>(answer(request, &access, &api).await)
            });
            let _the_browser_may_hang_up = hyper::server::conn::http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(READ_TIME)
                .max_buf_size(HEAD_BYTES_MAX)
                .serve_connection(TokioIo::new(socket), service)
                .await;
            drop(slot);
        });
    }
}

fn respond(status: StatusCode, kind: &str, body: String) -> Answer {
    let response = Response::builder()
        .status(status)
        .header(CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(CACHE_CONTROL, "no-store")
        .header(REFERRER_POLICY, "same-origin")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(X_FRAME_OPTIONS, "DENY");
    response.body(body.into()).expect("the headers are constants")
}

fn refuse(status: StatusCode, why: impl Into<String>) -> Answer {
    respond(status, "text/plain", why.into())
}

async fn answer(request: Request<Incoming>, access: &Access, api: &Arc<Api>) -> Answer {
    let (request, body) = request.into_parts();
    match (access.admit(&request), &request.method) {
        (Admission::Refused(why), _) => refuse(StatusCode::FORBIDDEN, why),
        (Admission::Redirect(path), _) => {
            let mut response = refuse(StatusCode::SEE_OTHER, "");
            response.headers_mut().insert(LOCATION, path.parse().expect("a secret is hexadecimal"));
            response
        }
        (Admission::Granted(""), &Method::GET | &Method::HEAD) => {
            let (data, fallback) = (&api.about(), "<p>The inspector needs JavaScript.</p>");
            let page = Document {
                title: api.title(),
                class: "inspector",
                fallback,
                data,
                scripts: &script(PROGRAM),
            };
            respond(StatusCode::OK, "text/html", page.text())
        }
        (Admission::Granted("api"), &Method::POST) => call(body, api.clone()).await,
        _ => refuse(StatusCode::NOT_FOUND, "the inspector has no such page"),
    }
}

async fn call(body: Incoming, api: Arc<Api>) -> Answer {
    let Ok(Ok(body)) = tokio::time::timeout(READ_TIME, Limited::new(body, CALL_BYTES_MAX).collect()).await
    else {
        return refuse(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("a call has up to {CALL_BYTES_MAX} bytes, sent at once"),
        );
    };
    let work = move || api.answer(serde_json::from_slice(&body.to_bytes())?).map(|value| value.to_string());
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(json)) => respond(StatusCode::OK, "application/json", json),
        // A browser would log any other status as the page's own error.
        Ok(Err(error)) => respond(
            StatusCode::OK,
            "application/json",
            serde_json::json!({ "refused": format!("{error:#}") }).to_string(),
        ),
        Err(_) => refuse(StatusCode::INTERNAL_SERVER_ERROR, "the inspector crashed; its log says where"),
    }
}

#[test]
fn the_program_cannot_end_its_own_element() {
    assert!(!PROGRAM.to_lowercase().contains("</script") && !PROGRAM.contains("<!--"));
}

//! `GET /metrics`: what `Stats` reports, in the text format that Prometheus reads.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::{fmt, io};

use bytes::Bytes;
use callboard_api::{Error, ErrorCode, Request, ServerStats, WorldStats};
use callboard_runtime::Envelope;
use callboard_server::{Accepted, BoxFuture, Protocol, ServerState, ask};
use http::header::{CONTENT_TYPE, WWW_AUTHENTICATE, X_CONTENT_TYPE_OPTIONS};
use http::{Method, StatusCode};
use http_body_util::Full;
use hyper_util::rt::TokioIo;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

/// The least that hyper allows.
const REQUEST_BYTES_MAX: usize = 8192;
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The protocol of a server's metrics port.
pub struct Prometheus;

impl Protocol for Prometheus {
    fn serve(self: Arc<Self>, accepted: Accepted) -> BoxFuture<()> {
        Box::pin(serve(accepted))
    }
}

/// Answers one request, within the time that a connection has to sign in.
async fn serve(accepted: Accepted) -> io::Result<()> {
    let Accepted { socket, peer, server, unauthenticated, refusal, .. } = accepted;
    let answer = async |request: http::Request<hyper::body::Incoming>| {
        let page = match &refusal {
            Some(refusal) => Err(refusal.clone()),
            None => page(&server, peer.ip(), &request.into_parts().0).await,
        };
        Ok::<_, Infallible>(respond(page))
    };
    let connection = hyper::server::conn::http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(REQUEST_BYTES_MAX)
        .serve_connection(TokioIo::new(socket), hyper::service::service_fn(answer));
    tokio::time::timeout_at(unauthenticated.deadline, connection).await?.map_err(io::Error::other)
}

async fn page(server: &ServerState, peer: IpAddr, request: &http::request::Parts) -> Result<String, Error> {
    let permit = server.authenticator.admit_http(peer, &request.headers).await?;
    if !matches!(request.method, Method::GET | Method::HEAD) || request.uri.path() != "/metrics" {
        return Err(Error::not_found("this port has only GET /metrics"));
    }
    let stats = ask(&server.host, &permit, Envelope::new(0, Request::Stats)).await?.try_into()?;
    let encode = || {
        let (mut registry, mut text) = (Registry::with_prefix("callboard"), String::new());
        registry.register_collector(Box::new(Metrics(stats)));
        prometheus_client::encoding::text::encode(&mut text, &registry).ok().map(|()| text)
    };
    let text = tokio::task::spawn_blocking(encode).await.ok().flatten();
    text.ok_or_else(|| Error::internal("the metrics could not be written"))
}

fn respond(page: Result<String, Error>) -> http::Response<Full<Bytes>> {
    let response = http::Response::builder().header(X_CONTENT_TYPE_OPTIONS, "nosniff");
    let response = match page {
        Ok(text) => response.header(CONTENT_TYPE, OPEN_METRICS).body(text.into()),
        Err(error) => match error.code {
            ErrorCode::Unauthenticated => {
                response.status(StatusCode::UNAUTHORIZED).header(WWW_AUTHENTICATE, "Bearer")
            }
            ErrorCode::PermissionDenied => response.status(StatusCode::FORBIDDEN),
            ErrorCode::NotFound => response.status(StatusCode::NOT_FOUND),
            ErrorCode::ResourceExhausted => response.status(StatusCode::TOO_MANY_REQUESTS),
            ErrorCode::FailedPrecondition => response.status(StatusCode::BAD_REQUEST),
            _ => response.status(StatusCode::SERVICE_UNAVAILABLE),
        }
        .header(CONTENT_TYPE, "text/plain; charset=utf-8")
        .body(format!("{error}\n").into()),
    };
    response.expect("the headers are constants")
}

#[derive(Debug)]
struct Metrics(ServerStats);

type WorldGauge = (&'static str, &'static str, fn(&WorldStats) -> u64);

const WORLD_GAUGES: [WorldGauge; 6] = [
    ("world_queued_requests", "Requests that wait to start.", |world| world.queued),
    ("world_tasks", "Commands that have started and not ended.", |world| world.tasks),
    ("world_reactors", "Tasks that act on each frame.", |world| world.reactors),
    ("world_scripts", "Scripts that are running or resident.", |world| world.scripts),
    ("world_actors", "Actors.", |world| world.actors),
    ("world_memory_bytes", "An estimate of a world's memory, with its scripts'.", |world| world.memory_bytes),
];

impl Collector for Metrics {
    fn encode(&self, mut page: DescriptorEncoder) -> fmt::Result {
        let Self(stats) = self;
        for (name, help, value) in [
            ("uptime_seconds", "Time since the server started.", Some(stats.uptime_seconds)),
            ("clients", "Connected clients.", Some(stats.clients as f64)),
            ("isolated_runs", "Isolated runs that are under way.", Some(stats.isolated_runs as f64)),
            ("memory_bytes", "Resident memory of the process.", stats.memory_bytes.map(|bytes| bytes as f64)),
        ] {
            if let Some(value) = value {
                page.encode_descriptor(name, help, None, MetricType::Gauge)?.encode_gauge(&value)?;
            }
        }
        let mut requests =
            page.encode_descriptor("requests", "Answered requests.", None, MetricType::Counter)?;
        for counted in &stats.requests {
            let labels = [("command", &*counted.command), ("code", &*counted.code)];
            requests.encode_family(&labels)?.encode_counter::<NoLabelSet, _, u64>(&counted.count, None)?;
        }
        for (name, help, value) in WORLD_GAUGES {
            let mut gauge = page.encode_descriptor(name, help, None, MetricType::Gauge)?;
            for world in &stats.worlds {
                gauge.encode_family(&[("world", &*world.name)])?.encode_gauge(&(value(world) as f64))?;
            }
        }
        let help = "Real time that frames took to simulate.";
        let mut frames = page.encode_descriptor("world_frame_seconds", help, None, MetricType::Histogram)?;
        for WorldStats { name, frame_times: times, .. } in &stats.worlds {
            let ends = times.bucket_seconds.iter().copied().chain([f64::INFINITY]);
            let buckets: Vec<_> = ends.zip(times.bucket_counts.iter().copied()).collect();
            let labels = [("world", &**name)];
            let mut histogram = frames.encode_family(&labels)?;
            histogram.encode_histogram::<NoLabelSet>(times.total_seconds, times.count, &buckets, None)?;
        }
        Ok(())
    }
}

//! Both ends of the gRPC benchmark, which benches/suites/grpc.py runs.
//!
//! `grpc serve` is a tonic service that does nothing, and prints its address. `grpc call ADDR METHOD HEX`
//! sends a message again and again, and prints the seconds that each call took and the reply's size.

use std::convert::Infallible;
use std::io::Write;
use std::time::Instant;

use anyhow::{Result, bail};
use bytes::{Buf, BufMut, Bytes};
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::transport::server::TcpIncoming;
use tonic::transport::{Channel, Server};
use tonic::{Request, Response, Status};

const CALLS: u32 = 10_000;

/// Leaves messages as bytes, so that the client does the same work for both servers.
struct Raw;

impl Encoder for Raw {
    type Item = Bytes;
    type Error = Status;

    fn encode(&mut self, message: Bytes, buffer: &mut EncodeBuf) -> Result<(), Status> {
        buffer.put(message);
        Ok(())
    }
}

impl Decoder for Raw {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }
}

impl Codec for Raw {
    type Encode = Bytes;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

async fn serve() -> Result<()> {
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into())?.with_nodelay(Some(true));
    writeln!(std::io::stdout(), "{}", incoming.local_addr()?)?;
    let nothing = tower::service_fn(async |_: Request<Bytes>| Ok(Response::new(Bytes::new())));
    let service = tower::service_fn(move |request| async move {
        Ok::<_, Infallible>(tonic::server::Grpc::new(Raw).unary(nothing, request).await)
    });
    Ok(Server::builder().serve_with_incoming(service, incoming).await?)
}

async fn call(address: &str, method: &str, hex: &str) -> Result<()> {
    let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16));
    let message = Bytes::from(bytes.collect::<Result<Vec<_>, _>>()?);
    let channel = Channel::from_shared(format!("http://{address}"))?.connect().await?;
    let (mut client, path) = (tonic::client::Grpc::new(channel), method.parse()?);
    let (start, mut size) = (Instant::now(), 0);
    for _ in 0..CALLS {
        client.ready().await?;
        size = client.unary(Request::new(message.clone()), Clone::clone(&path), Raw).await?.get_ref().len();
    }
    println!("{:e} {size}", (start.elapsed() / CALLS).as_secs_f64());
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [verb] if verb == "serve" => serve().await,
        [verb, address, method, hex] if verb == "call" => call(address, method, hex).await,
        _ => bail!("usage: grpc serve | grpc call ADDR METHOD HEX"),
    }
}

//! Starts TLS on a server's connections.

use std::io;
use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use callboard_api::Error;
use callboard_server::{BoxFuture, EncryptedStream, Encryption};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::server::TlsStream;

/// A server's certificate and key.
pub struct Tls(Arc<ServerConfig>);

impl Tls {
    /// Reads a certificate chain and its key from PEM files.
    pub fn read(certificates: &Path, key: &Path) -> Result<Self, Error> {
        crate::config::server_config(certificates, key).map(|config| Self(config.into()))
    }
}

impl Encryption for Tls {
    fn offering(&self, alpn: Option<&[u8]>) -> Arc<dyn Encryption> {
        let mut config = ServerConfig::clone(&self.0);
        config.alpn_protocols.extend(alpn.map(<[u8]>::to_vec));
        Arc::new(Self(config.into()))
    }

    fn accept(&self, socket: TcpStream) -> BoxFuture<Box<dyn EncryptedStream>> {
        let handshake = TlsAcceptor::from(self.0.clone()).accept(socket);
        Box::pin(async { Ok(Box::new(Accepted(handshake.await?)) as _) })
    }
}

struct Accepted(TlsStream<TcpStream>);

impl EncryptedStream for Accepted {
    fn tcp(&self) -> &TcpStream {
        self.0.get_ref().0
    }
}

impl AsyncRead for Accepted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        // Many clients close without TLS's close_notify. Messages are framed, so none is taken for whole if cut.
        match Pin::new(&mut self.0).poll_read(context, buffer) {
            Poll::Ready(Err(error)) if error.kind() == io::ErrorKind::UnexpectedEof => Poll::Ready(Ok(())),
            read => read,
        }
    }
}

impl AsyncWrite for Accepted {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}

//! Reads certificates and keys, and decides which to trust.

use std::path::Path;
use std::sync::Arc;

use callboard_api::Error;
use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    self, CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, ServerConfig, SignatureScheme,
};

use callboard_wire::BYTE_ORDER_MARK;

const RING: &str = "ring has ciphers for TLS 1.2 and 1.3";

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but is far quicker to build than aws-lc"
)]
fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

fn read_pem<T: PemObject>(file: &Path, what: &str) -> Result<Vec<T>, Error> {
    let refuse = |problem: String| Error::invalid_argument(format!("{}: {problem}", file.display()));
    let bytes = std::fs::read(file).map_err(|error| refuse(error.to_string()))?;
    let items: Result<Vec<T>, pem::Error> =
        T::pem_slice_iter(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes)).collect();
    // The parser's own errors quote the file, which may hold a key.
    items
        .ok()
        .filter(|items| !items.is_empty())
        .ok_or_else(|| refuse(format!("it holds no {what} in PEM format")))
}

pub(crate) fn server_config(certificates: &Path, key: &Path) -> Result<ServerConfig, Error> {
    let chain = read_pem(certificates, "certificate")?;
    let secret = read_pem::<PrivateKeyDer>(key, "unencrypted private key")?.swap_remove(0);
    let builder = ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    builder.expect(RING).with_no_client_auth().with_single_cert(chain, secret).map_err(|error| {
        Error::invalid_argument(format!(
            "{} does not go with {}: {error}",
            key.display(),
            certificates.display()
        ))
    })
}

/// Trusts the certificates in `trusted`, or else those of the system.
pub(crate) fn client_config(trusted: Option<&Path>) -> Result<ClientConfig, Error> {
    let trusted = match trusted {
        Some(file) => read_pem(file, "certificate")?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(trusted.iter().cloned());
    let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), provider())
        .build()
        .map_err(|_| Error::invalid_argument("no certificate is trusted; give the server's with --tls-ca"))?;
    let verifier = Arc::new(Verifier { usual, trusted });
    let builder = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    Ok(builder.expect(RING).dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth())
}

/// The usual checks, but for one. `openssl req -x509` marks a self-signed certificate as an authority, which
/// webpki refuses for a server even when that very certificate is trusted.
#[derive(Debug)]
struct Verifier {
    usual: Arc<WebPkiServerVerifier>,
    trusted: Vec<CertificateDer<'static>>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        match self.usual.verify_server_cert(certificate, intermediates, name, ocsp, now) {
            // Its dates were checked before this, and its name was not.
            Err(rustls::Error::InvalidCertificate(CertificateError::Other(cause)))
                if format!("{cause:?}").contains("CaUsedAsEndEntity") =>
            {
                if !self.trusted.contains(certificate) {
                    return Err(CertificateError::UnknownIssuer.into());
                }
                rustls::client::verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
                Ok(ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.usual.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.usual.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}

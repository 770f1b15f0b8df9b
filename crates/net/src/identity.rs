//! A server's or a relay's certificate, which is made on its first start and kept.

use std::io;
use std::path::Path;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};
use taoyuan_files::{read_text_file, write_file};

use crate::Fingerprint;
use crate::endpoint::provider;

pub(crate) const SERVER_NAME: &str = "taoyuan";
pub(crate) const CERTIFICATE: &str = "certificate.pem";

pub(crate) struct Identity {
    pub(crate) certificate: CertificateDer<'static>,
    pub(crate) key: PrivatePkcs8KeyDer<'static>,
}

impl Identity {
    /// A file that cannot be read is an error, never a reason to make another: every invite hangs on it.
    pub(crate) fn load_or_make(path: &Path) -> io::Result<Self> {
        if !path.try_exists()? {
            write_file(path, make().map_err(io::Error::other)?)?;
        }
        Self::load(path)
    }

    pub(crate) fn load(path: &Path) -> io::Result<Self> {
        let pem = read_text_file(path).map_err(io::Error::other)?;
        Ok(Self {
            certificate: CertificateDer::from_pem_slice(pem.as_bytes()).map_err(io::Error::other)?,
            key: PrivatePkcs8KeyDer::from_pem_slice(pem.as_bytes()).map_err(io::Error::other)?,
        })
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }

    /// A secret for one purpose, which lasts as long as the certificate and needs no file of its own.
    pub(crate) fn derive(&self, purpose: &str) -> [u8; 32] {
        crate::digest(&[purpose.as_bytes(), self.key.secret_pkcs8_der()])
    }

    pub(crate) fn tls(&self) -> io::Result<rustls::ServerConfig> {
        rustls::ServerConfig::builder_with_provider(provider())
            .with_protocol_versions(&[&rustls::version::TLS13])
            .and_then(|builder| {
                builder
                    .with_no_client_auth()
                    .with_single_cert(vec![self.certificate.clone()], self.key.clone_key().into())
            })
            .map_err(io::Error::other)
    }
}

/// A server signs every handshake, and P-256 is far quicker at that than rcgen's default.
fn make() -> Result<String, rcgen::Error> {
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    Ok(rcgen::CertificateParams::new([SERVER_NAME.to_owned()])?.self_signed(&key)?.pem()
        + &*key.serialize_pem())
}

//! A server's certificate, which is made on its first start and kept.

use std::io;
use std::path::Path;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};
use taoyuan_text::{ReadError, read_text_file, write_file};

use crate::Fingerprint;

pub(crate) const SERVER_NAME: &str = "taoyuan";

pub(crate) struct Identity {
    pub(crate) certificate: CertificateDer<'static>,
    pub(crate) key: PrivatePkcs8KeyDer<'static>,
}

impl Identity {
    /// A file that cannot be read is an error, never a reason to make another: every invite hangs on it.
    pub(crate) fn load_or_make(path: &Path) -> io::Result<Self> {
        let pem = match read_text_file(path) {
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                let made =
                    rcgen::generate_simple_self_signed([SERVER_NAME.to_owned()]).map_err(io::Error::other)?;
                let pem = made.cert.pem() + &*made.signing_key.serialize_pem();
                write_file(path, &pem)?;
                pem
            }
            read => read.map_err(io::Error::other)?,
        };
        Ok(Self {
            certificate: CertificateDer::from_pem_slice(pem.as_bytes()).map_err(io::Error::other)?,
            key: PrivatePkcs8KeyDer::from_pem_slice(pem.as_bytes()).map_err(io::Error::other)?,
        })
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }
}

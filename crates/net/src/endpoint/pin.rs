//! Trusting a certificate by its fingerprint, where there is no authority to ask.

use std::sync::{Arc, OnceLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};

use super::provider;
use crate::Fingerprint;

/// Accepts one certificate alone: the one expected, or else the first that it meets.
/// Either way the server must prove that it holds the key.
#[derive(Debug)]
pub(crate) struct Pin {
    accepted: OnceLock<Fingerprint>,
    refused: OnceLock<Fingerprint>,
    provider: Arc<CryptoProvider>,
}

impl Pin {
    pub(crate) fn new(expected: Option<Fingerprint>) -> Arc<Self> {
        let accepted = expected.map(OnceLock::from).unwrap_or_default();
        Arc::new(Self { accepted, refused: OnceLock::new(), provider: provider() })
    }

    pub(crate) fn accepted(&self) -> Option<Fingerprint> {
        self.accepted.get().copied()
    }

    pub(crate) fn was_contradicted(&self) -> bool {
        self.refused.get().is_some()
    }
}

impl ServerCertVerifier for Pin {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let met = Fingerprint::of(certificate);
        if *self.accepted.get_or_init(|| met) == met {
            return Ok(ServerCertVerified::assertion());
        }
        _ = self.refused.set(met);
        Err(rustls::CertificateError::ApplicationVerificationFailure.into())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        rustls::crypto::verify_tls13_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}

//! Ties a server's key to its certificate.
//!
//! A player's secret is made from the fingerprint in the invite. Without this, an invite with one server's
//! fingerprint and another's key would hand the second the secret that is meant for the first.

use std::io;

use iroh::PublicKey;
use rustls::pki_types::CertificateDer;

use super::provider;
use crate::Fingerprint;
use crate::identity::Identity;

/// In bytes.
pub(crate) const LONGEST: usize = 8 << 10;

fn statement(key: PublicKey) -> Vec<u8> {
    [b"This Taoyuan server answers to the key ", &key.as_bytes()[..]].concat()
}

/// The certificate, and its signature under the key.
pub(crate) fn write(identity: &Identity, key: PublicKey) -> io::Result<Vec<u8>> {
    let provider = provider();
    let signing =
        provider.key_provider.load_private_key(identity.key.clone_key().into()).map_err(io::Error::other)?;
    let signer = signing.choose_scheme(&provider.signature_verification_algorithms.supported_schemes());
    let signature =
        signer.ok_or(io::ErrorKind::Unsupported)?.sign(&statement(key)).map_err(io::Error::other)?;
    postcard::to_allocvec(&(&identity.certificate[..], &signature[..])).map_err(io::Error::other)
}

/// The certificate that vouches for the key, if one does.
pub(crate) fn check(voucher: &[u8], key: PublicKey) -> Option<Fingerprint> {
    let (certificate, signature): (&[u8], &[u8]) = postcard::from_bytes(voucher).ok()?;
    let der = CertificateDer::from(certificate);
    let signer = webpki::EndEntityCert::try_from(&der).ok()?;
    let mut algorithms = provider().signature_verification_algorithms.all.iter();
    let is_signed =
        algorithms.any(|&algorithm| signer.verify_signature(algorithm, &statement(key), signature).is_ok());
    is_signed.then(|| Fingerprint::of(certificate))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voucher_is_good_for_its_own_key_alone() {
        let folder = tempfile::tempdir().unwrap();
        let identity = Identity::load_or_make(&folder.path().join("certificate.pem")).unwrap();
        let [own, other] = [1, 2].map(|byte| iroh::SecretKey::from_bytes(&[byte; 32]).public());
        let voucher = write(&identity, own).unwrap();
        assert_eq!(check(&voucher, own), Some(identity.fingerprint()));
        assert_eq!(check(&voucher, other), None);
        assert_eq!(check(&voucher[..100], own), None);
    }
}

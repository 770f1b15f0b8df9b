//! The form of an invite with several routes: one word of lower-case letters and digits, which no chat program alters.
//!
//! Its bytes are the layout's number, the body's length, the body and a checksum. So the word shows where it ends,
//! and an invite in a later layout can be told from a damaged one.

use std::net::IpAddr;

use data_encoding::BASE32_DNSSEC as BASE32;
use iroh::PublicKey;
use serde::{Deserialize, Serialize};

use super::{Address, Fingerprint, Host, Invite, InviteError, MOST_ADDRESSES, Relay, Relayed};

const LAYOUT: u8 = 1;
const CHECKSUM: usize = 2;
/// An invite names these by their place here. Add to the end only.
const WELL_KNOWN: [&str; 4] = [
    "https://use1-1.relay.n0.iroh.link./",
    "https://usw1-1.relay.n0.iroh.link./",
    "https://euc1-1.relay.n0.iroh.link./",
    "https://aps1-1.relay.n0.iroh.link./",
];

#[derive(Serialize, Deserialize)]
struct Body {
    fingerprint: Fingerprint,
    relayed: Option<([u8; 32], PackedRelay)>,
    /// Each port, with the addresses that have it.
    addresses: Vec<(u16, Vec<IpAddr>)>,
}

#[derive(Serialize, Deserialize)]
enum PackedRelay {
    WellKnown(usize),
    Other(Relay),
}

pub(super) fn write(invite: &Invite) -> Option<String> {
    let relayed = invite.relayed.as_ref().map(|Relayed { key, relay }| {
        let place = WELL_KNOWN.iter().position(|url| url.parse().as_ref() == Ok(relay));
        (*key.as_bytes(), place.map_or_else(|| PackedRelay::Other(relay.clone()), PackedRelay::WellKnown))
    });
    let ip = |address: &Address| if let Host::Ip(ip) = address.host { Some(ip) } else { None };
    let by_port = invite.addresses.chunk_by(|one, other| one.port == other.port);
    let addresses = by_port.map(|alike| (alike[0].port, alike.iter().filter_map(ip).collect())).collect();
    let body = postcard::to_allocvec(&Body { fingerprint: invite.fingerprint?, relayed, addresses }).ok()?;
    seal(LAYOUT, &body)
}

pub(super) fn seal(layout: u8, body: &[u8]) -> Option<String> {
    let bytes = [&[layout, u8::try_from(body.len()).ok()?], body].concat();
    Some(BASE32.encode(&[&bytes, &crate::digest(&[&bytes])[..CHECKSUM]].concat()))
}

/// Reads the word from the start of the text, and gives what follows too.
pub(super) fn read(text: &str) -> Result<(Invite, &str), InviteError> {
    match unseal(text).ok_or(InviteError::CutOff)? {
        (LAYOUT, body, rest) => Ok((unpack(&body)?, rest)),
        _ => Err(InviteError::Newer),
    }
}

fn unseal(text: &str) -> Option<(u8, Vec<u8>, &str)> {
    let [layout, length, ..] = BASE32.decode(text.as_bytes().get(..8)?).ok()?[..] else { return None };
    let length = usize::from(length);
    let (word, rest) = text.split_at_checked(BASE32.encode_len(2 + length + CHECKSUM))?;
    let body = BASE32.decode(word.as_bytes()).ok()?.get(2..2 + length)?.to_vec();
    (seal(layout, &body)? == word).then_some((layout, body, rest))
}

fn unpack(body: &[u8]) -> Result<Invite, InviteError> {
    let Body { fingerprint, relayed, addresses } =
        postcard::from_bytes(body).map_err(|_| InviteError::CutOff)?;
    let relayed = relayed.map(|(key, relay)| {
        let relay = match relay {
            PackedRelay::WellKnown(place) => WELL_KNOWN.get(place).ok_or(InviteError::Newer)?.parse()?,
            PackedRelay::Other(relay) if relay.address.host.is_well_formed() => relay,
            PackedRelay::Other(_) => return Err(InviteError::CutOff),
        };
        Ok(Relayed { key: PublicKey::from_bytes(&key).map_err(|_| InviteError::CutOff)?, relay })
    });
    let addresses =
        addresses.into_iter().flat_map(|(port, ips)| ips.into_iter().map(move |ip| (ip, port).into()));
    Invite::by_routes(fingerprint, addresses.take(MOST_ADDRESSES), relayed.transpose()?)
        .ok_or(InviteError::CutOff)
}

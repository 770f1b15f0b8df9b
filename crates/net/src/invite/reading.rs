//! Finding an invite in whatever a chat program has made of it.

use std::net::Ipv6Addr;
use std::str::FromStr;

use taoyuan_words::half_width;

use super::{Address, DEFAULT_PORT, Fingerprint, Host, Invite, InviteError, SCHEME, packed};

/// An invite is looked for in this many characters of what was pasted.
const MAX_PASTE: usize = 4000;

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let text = plain(pasted);
        let joined: String = text.split_whitespace().collect();
        if let Some((_, rest)) = joined.split_once(SCHEME) {
            return whole(rest);
        }
        let words = text.split(|c: char| !Host::is_letter(c) && !":[]/".contains(c));
        let without_port = || match joined.parse().ok()? {
            Host::Name(name) if !name.contains('.') => None,
            host => Some(Self::new(Address { host, port: DEFAULT_PORT }, None)),
        };
        words.chain([joined.as_str()]).find_map(bare).or_else(without_port).ok_or(InviteError::NotFound)
    }
}

fn plain(pasted: &str) -> String {
    let plain = |c: char| match c {
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '、' => Some('/'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        c => Some(c.to_ascii_lowercase()),
    };
    half_width(&pasted.chars().take(MAX_PASTE).collect::<String>()).chars().filter_map(plain).collect()
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// Reads `host:port` from the start of the text, and gives what follows too.
fn address(text: &str) -> Option<(Address, &str)> {
    let (host, rest) = match text.strip_prefix('[') {
        Some(inside) => inside.split_once("]:").filter(|(host, _)| host.parse::<Ipv6Addr>().is_ok())?,
        None => text
            .split_once(':')
            .filter(|(host, _)| host.contains(|c: char| c == '.' || c.is_ascii_alphabetic()))?,
    };
    let (port, rest) = split_digits(rest);
    Some((Address { host: host.parse().ok()?, port: port.parse().ok().filter(|&port| port > 0)? }, rest))
}

/// What follows an invite may be any words, but a slash and a digit must be the start of a whole code.
fn with_room((invite, rest): (Invite, &str)) -> Option<Invite> {
    match rest.strip_prefix('/').map(|rest| split_digits(rest).0) {
        None | Some("") => Some(invite),
        Some(digits) => Some(invite.to_room(Some(digits.get(..6)?.parse().ok()?))),
    }
}

fn spelled_out(text: &str) -> Option<(Invite, &str)> {
    let (address, rest) = address(text)?;
    let (digits, rest) = rest.strip_prefix('/')?.split_at_checked(Fingerprint::DIGITS)?;
    Some((Invite::new(address, Some(digits.parse().ok()?)), rest))
}

/// An invite with a fingerprint, from just after its scheme.
fn whole(text: &str) -> Result<Invite, InviteError> {
    with_room(spelled_out(text).map_or_else(|| packed::read(text), Ok)?).ok_or(InviteError::CutOff)
}

/// An invite that has lost its first word keeps its fingerprint.
fn bare(text: &str) -> Option<Invite> {
    let text = text.trim_start_matches(['/', ':']);
    let no_more = |rest: &str| {
        rest.is_empty()
            || rest == "."
            || rest.len() == 7 && rest.starts_with('/') && split_digits(&rest[1..]).1.is_empty()
    };
    whole(text).ok().or_else(|| {
        let (address, rest) = address(text).filter(|(_, rest)| no_more(rest))?;
        with_room((Invite::new(address, None), rest))
    })
}

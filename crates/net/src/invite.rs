//! Invites: one line that says where a server is, which certificate it has, and perhaps which room.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use taoyuan_room::Code;
use taoyuan_text::half_width;

pub const DEFAULT_PORT: u16 = 9427;
const SCHEME: &str = "taoyuan://";
/// An invite is looked for in this many characters of what was pasted.
const MAX_PASTE: usize = 4000;
const FINGERPRINT_DIGITS: usize = 32;

/// The first 128 bits of a certificate's SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub(crate) [u8; FINGERPRINT_DIGITS / 2]);

impl Fingerprint {
    pub(crate) fn of(certificate: &[u8]) -> Self {
        let digest = ring::digest::digest(&ring::digest::SHA256, certificate);
        Self(std::array::from_fn(|index| digest.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = InviteError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(digits).map(Self).map_err(|_| InviteError::CutOff)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invite {
    /// A name or an address, without brackets.
    pub host: String,
    pub port: u16,
    /// `None` for a bare address, which is trusted on first use.
    pub fingerprint: Option<Fingerprint>,
    pub room: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InviteError {
    #[error(
        "there is no invite in that: one starts with {SCHEME}, or is an address such as 192.0.2.7:{DEFAULT_PORT}"
    )]
    NotFound,
    #[error("the invite has been cut off or changed; ask for it again")]
    CutOff,
}

impl Invite {
    pub fn new(address: SocketAddr, fingerprint: Option<Fingerprint>) -> Self {
        Self { host: address.ip().to_string(), port: address.port(), fingerprint, room: None }
    }

    pub fn to_room(&self, room: Option<Code>) -> Self {
        Self { room, ..self.clone() }
    }

    /// `host:port`, with an IPv6 address in brackets.
    pub fn address(&self) -> String {
        if self.host.contains(':') {
            format!("[{}]:{}", self.host, self.port)
        } else {
            format!("{}:{}", self.host, self.port)
        }
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fingerprint {
            Some(fingerprint) => write!(f, "{SCHEME}{}/{fingerprint}", self.address())?,
            None => f.write_str(&self.address())?,
        }
        self.room.map_or(Ok(()), |room| write!(f, "/{room}"))
    }
}

/// Finds an invite in whatever a chat program has made of it.
impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let plain = |c: char| match c {
            '。' => Some('.'),
            '【' => Some('['),
            '】' => Some(']'),
            '、' => Some('/'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            c => Some(c.to_ascii_lowercase()),
        };
        let text: String = half_width(&pasted.chars().take(MAX_PASTE).collect::<String>())
            .chars()
            .filter_map(plain)
            .collect();
        let joined: String = text.split_whitespace().collect();
        match joined.split_once(SCHEME) {
            Some((_, rest)) => full(rest).ok_or(InviteError::CutOff),
            None => {
                let words = text.split(|c: char| !is_host_letter(c) && !":[]/".contains(c));
                let alone = || {
                    Some(joined.as_str()).filter(|host| {
                        host.contains('.') && host.chars().all(is_host_letter)
                            || host.parse::<IpAddr>().is_ok()
                    })
                };
                let without_port = || {
                    alone().map(|host| Self {
                        host: host.to_owned(),
                        port: DEFAULT_PORT,
                        fingerprint: None,
                        room: None,
                    })
                };
                words
                    .chain([joined.as_str()])
                    .find_map(bare)
                    .or_else(without_port)
                    .ok_or(InviteError::NotFound)
            }
        }
    }
}

fn is_host_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '.' || c == '-'
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// Reads `host:port` from the start of the text, and gives what follows too.
fn address(text: &str) -> Option<(Invite, &str)> {
    let (host, rest) = match text.strip_prefix('[') {
        Some(inside) => inside.split_once("]:").filter(|(host, _)| host.parse::<Ipv6Addr>().is_ok())?,
        None => text.split_once(':').filter(|(host, _)| {
            host.chars().all(is_host_letter) && host.contains(|c: char| c == '.' || c.is_ascii_alphabetic())
        })?,
    };
    let (port, rest) = split_digits(rest);
    Some((
        Invite {
            host: host.to_owned(),
            port: port.parse().ok().filter(|&port| port > 0)?,
            fingerprint: None,
            room: None,
        },
        rest,
    ))
}

/// What follows an invite may be any words, but a slash and a digit must be the start of a whole code.
fn with_room(invite: Invite, rest: &str) -> Option<Invite> {
    match rest.strip_prefix('/').map(|rest| split_digits(rest).0) {
        None | Some("") => Some(invite),
        Some(digits) => Some(invite.to_room(Some(digits.get(..6)?.parse().ok()?))),
    }
}

fn full(text: &str) -> Option<Invite> {
    let (invite, rest) = address(text)?;
    let (digits, rest) = rest.strip_prefix('/')?.split_at_checked(FINGERPRINT_DIGITS)?;
    with_room(Invite { fingerprint: Some(digits.parse().ok()?), ..invite }, rest)
}

/// An invite that has lost its first word keeps its fingerprint.
fn bare(text: &str) -> Option<Invite> {
    let text = text.trim_start_matches(['/', ':']);
    let no_more = |rest: &str| {
        rest.is_empty()
            || rest == "."
            || rest.len() == 7 && rest.starts_with('/') && split_digits(&rest[1..]).1.is_empty()
    };
    full(text).or_else(|| {
        address(text).filter(|(_, rest)| no_more(rest)).and_then(|(invite, rest)| with_room(invite, rest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PRINT: &str = "0123456789abcdef0123456789abcdef";

    #[test]
    fn an_invite_survives_chat_programs() {
        for host in ["192.0.2.7", "[2001:db8::7]", "my-server.example"] {
            let line = format!("taoyuan://{host}:9427/{PRINT}/042123");
            let wide: String = line
                .chars()
                .map(|c| if c == '.' { '。' } else { char::from_u32(c as u32 + 0xfee0).unwrap() })
                .collect();
            let spaced: String = line.chars().flat_map(|c| [c, '\u{200b}', ' ']).collect();
            let forms = [
                format!("快来！{line}，8点开始"),
                format!("join at 20:30 \"{line}\" 2 more needed."),
                format!("{}\r\n  {}", &line[..40], &line[40..]),
                format!("{line} 2 more"),
                line.to_uppercase(),
                line.replace("taoyuan:", ""),
                wide,
                spaced,
            ];
            for pasted in forms {
                assert_eq!(
                    pasted.parse::<Invite>().map(|invite| invite.to_string()),
                    Ok(line.clone()),
                    "{pasted}"
                );
            }
        }
    }

    #[test]
    fn a_bare_address_has_no_fingerprint() {
        for (pasted, meant) in [
            ("at 20:30 on 192.0.2.7:5000 please", "192.0.2.7:5000"),
            ("地址：localhost：80/123456", "localhost:80/123456"),
            (" 192.0.2.7 ", "192.0.2.7:9427"),
            ("::1", "[::1]:9427"),
        ] {
            assert_eq!(pasted.parse::<Invite>().map(|invite| invite.to_string()).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn a_damaged_invite_is_never_taken_for_a_bare_address() {
        let line = format!("taoyuan://192.0.2.7:9427/{PRINT}/042123");
        for end in [20, 24, 40, line.len() - 2] {
            assert_eq!(line[..end].parse::<Invite>(), Err(InviteError::CutOff), "{}", &line[..end]);
        }
        assert_eq!(line[10..40].parse::<Invite>(), Err(InviteError::NotFound));
        assert_eq!("你好".parse::<Invite>(), Err(InviteError::NotFound));
    }
}

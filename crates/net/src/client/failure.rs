//! Why there is no connection, and what to do about it.

use taoyuan_room::Farewell;
use taoyuan_words::{Text, tr};

use crate::{Host, Reach, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectError {
    /// Every route has been tried.
    Unreachable(Vec<(Route, Snag)>),
    /// The certificate at the invite's only address is not the one in the invite.
    WrongCertificate,
    /// The certificate is not the one that this address had before.
    ChangedCertificate,
    /// The server ended the connection, and trying again would not help.
    Dismissed(Farewell),
    /// The server sent something that is not the protocol.
    Nonsense,
}

/// Why one route has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    UnknownName,
    NoAnswer,
    AnotherServer,
    /// The server is there, and has no room for another connection.
    Full,
    RelaySilent,
    AnotherRelay,
    /// The relay answers, and the server does not.
    NotAtRelay,
}

impl ConnectError {
    pub fn explain(&self, text: &Text) -> String {
        match self {
            Self::Unreachable(tried) => {
                let lines = tried.iter().map(|(route, snag)| {
                    let why = snag.explain(text);
                    match route {
                        Route::Address(address) => {
                            tr!(text, "connect-tried-address", place = address.to_string(), why = why)
                        }
                        Route::Relayed(it) => {
                            tr!(text, "connect-tried-relay", place = it.relay.address.to_string(), why = why)
                        }
                    }
                });
                let (opening, advice) = (tr!(text, "connect-unreachable"), tr!(text, advice(tried)));
                [opening].into_iter().chain(lines).chain([advice]).collect::<Vec<_>>().join("\n")
            }
            Self::WrongCertificate => tr!(text, "connect-wrong-certificate"),
            Self::ChangedCertificate => tr!(text, "connect-changed-certificate"),
            Self::Nonsense => tr!(text, "connect-nonsense"),
            Self::Dismissed(farewell) => tr!(text, &format!("farewell-{}", farewell.id())),
        }
    }
}

impl Snag {
    fn explain(self, text: &Text) -> String {
        let key = match self {
            Self::UnknownName => "connect-snag-name",
            Self::NoAnswer | Self::RelaySilent => "connect-snag-silent",
            Self::AnotherServer => "connect-snag-other-server",
            Self::Full => "farewell-full",
            Self::AnotherRelay => "connect-snag-other-relay",
            Self::NotAtRelay => "connect-snag-absent",
        };
        tr!(text, key)
    }
}

fn advice(tried: &[(Route, Snag)]) -> &'static str {
    let is_local = |route: &Route| matches!(route, Route::Address(address) if matches!(address.host, Host::Ip(ip) if Reach::of(ip) != Some(Reach::Internet)));
    let met = |snags: &[Snag]| tried.iter().any(|(_, snag)| snags.contains(snag));
    if met(&[Snag::RelaySilent, Snag::AnotherRelay]) {
        "connect-advice-relay"
    } else if tried.iter().any(|(route, _)| matches!(route, Route::Relayed(_))) {
        "connect-advice-absent"
    } else if met(&[Snag::UnknownName]) {
        "connect-advice-name"
    } else if tried.iter().all(|(route, _)| is_local(route)) {
        "connect-advice-local"
    } else {
        "connect-advice-address"
    }
}

//! What the history calls things, with no game's content at hand.

use taoyuan_room::{MAX_CHAT, plain_text};
use taoyuan_sanguosha::Role;
use taoyuan_sanguosha::modding::Wording;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

pub(super) fn role(text: &Text, role: Role) -> String {
    tr!(text, &format!("role-{}", role.id()))
}

pub(super) fn general(text: &Text, id: &str, called: Option<&Wording>) -> String {
    by_key(text, &format!("general-{id}"), called)
}

/// What its mod calls it, or the message `key`, or else the id in that key.
pub(super) fn by_key(text: &Text, key: &str, called: Option<&Wording>) -> String {
    let id = key.split_once('-').map_or(key, |(_, id)| id);
    let name = called.map(|it| text.wording(it, id)).or_else(|| text.find(key, &[]));
    name.unwrap_or_else(|| plain_text(id, MAX_CHAT))
}

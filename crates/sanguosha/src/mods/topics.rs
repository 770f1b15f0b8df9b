//! What mods call the topics that tell a skill's prompts apart.

use crate::terms::{Noun, Phase, Suit, Topic, Why};

/// The draw and discard phases go by the plain topics of their names.
fn topics() -> impl Iterator<Item = Topic> {
    use Topic::{Accept, Again, Discard, Draw, Give, Store, Take, Victim};
    let phases = Phase::ALL.into_iter().filter(|phase| ![Phase::Draw, Phase::Discard].contains(phase));
    let plain = [Accept, Take, Give, Discard, Draw, Victim, Store, Again];
    plain.into_iter().chain(phases.map(Topic::Phase)).chain(Suit::ALL.map(Topic::Suit))
}

pub(crate) fn topic_called(name: &str) -> Result<Topic, Why> {
    let found = topics().find(|topic| topic.id() == name);
    found.ok_or_else(|| Why::unknown(Noun::Value, name, topics().map(Topic::id)))
}

//! Made-up positions to start from. Lessons and scenarios have bare tables and plain characters that no deal leads
//! to, and a policy that had never met any would make nonsense of them.

use std::sync::Arc;

use taoyuan_game::Chance;
use taoyuan_sanguosha::{Content, Face, GeneralId, HouseRules, Mode, Position, Sanguosha};

/// Unless the rules refuse what comes up.
pub(super) fn made_up(
    content: &Arc<Content>,
    mode: Mode,
    players: usize,
    chance: &mut Chance,
) -> Option<Sanguosha> {
    let house = HouseRules::default();
    let (mut roles, mut pool) = (mode.roles(players, &house), mode.pool(content, &house));
    let mut deck: Vec<Face> = mode.deck(content).collect();
    chance.shuffle(&mut roles);
    chance.shuffle(&mut pool);
    chance.shuffle(&mut deck);
    let (most_cards, with_generals) = (1 + chance.below(4), chance.below(4));
    let mut seats = String::new();
    for at in 0..players {
        let mut fields = Vec::new();
        if mode.has_pairs() {
            let main = pool.pop()?;
            let deputy = pool.remove(pool.iter().position(|&deputy| content.can_pair([main, deputy]))?);
            let name = |general: GeneralId| match &content.general(general).id {
                id if chance.below(2) == 0 => format!("[{id}]"),
                id => id.clone(),
            };
            fields.push(format!("generals: {:?}", [main, deputy].map(name)));
        } else if chance.below(4) < with_generals + usize::from(at == 0) {
            fields.push(format!("general: {:?}", content.general(pool.pop()?).id));
        }
        fields.extend(roles.get(at).filter(|_| mode == Mode::Identity).map(|role| format!("role: {role:?}")));
        fields.extend((chance.below(3) == 0).then(|| format!("hp: {}", 1 + chance.below(3))));
        let hand = deck.split_off(deck.len() - chance.below(most_cards + if at == 0 { 3 } else { 0 }));
        let worn = deck.pop().filter(|face| content.kind(face.kind).category.slot().is_some());
        let names = |faces: &[Face]| Vec::from_iter(faces.iter().map(|face| &content.kind(face.kind).id));
        fields.push(format!("hand: {:?}, equipment: {:?}", names(&hand), names(worn.as_slice())));
        seats += &format!("({}),", fields.join(", "));
    }
    let text = format!(
        "#![enable(implicit_some)] (mode: {mode:?}, seats: [{seats}], seed: {})",
        chance.below(usize::MAX)
    );
    Arc::new(ron::from_str::<Position>(&text).ok()?).start(content).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_take_most_positions_of_every_mode() {
        for &mode in Mode::ALL {
            let content = Content::load(["all"].into_iter().chain(mode.own_pack())).unwrap();
            let mut chance = Chance::new(0.into());
            let taken = (0..40).filter_map(|_| made_up(&content, mode, mode.nearest_size(5), &mut chance));
            assert!(taken.count() > 20, "{mode:?}");
        }
    }
}

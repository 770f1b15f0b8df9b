//! A seat's lasting effects.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::modding::Noun;
use taoyuan_sanguosha::{Content, Expiry, Kept, MarkId, SeatPosition, SkillId, plain_id};

use super::Draft;

/// The one that is most often wanted.
const DRUNK: &str = "drunk";
/// Those of cards, and skills that are lent as they are. Any other is named after the skill that lends it.
const OTHERS: [&str; 7] = [DRUNK, "gale", "fog", "wusheng", "paoxiao", "wushuang", "wansha"];
/// These concern certain other seats.
const NAMING: [&str; 5] =
    ["xianzhen_won", "zhuikong_lost", "xingshuai_effect", "fenxun_effect", "yijue_bonus"];
/// 鏖战, which only Kingdom Wars has.
const LAST_STAND: &str = "last_stand";

#[derive(Clone, Debug, PartialEq)]
pub struct Lasting {
    pub effect: SkillId,
    pub until: Expiry,
    /// `None` unless it adds up.
    pub total: Option<u16>,
    /// `None` unless it can name seats.
    pub named: Option<SeatSet>,
}

fn counter(effect: SkillId, content: &Content) -> Option<MarkId> {
    let id = plain_id(&content.skill(effect).id);
    let mut namesakes = content.marks().filter(|&mark| plain_id(content.mark_id(mark)) == id);
    namesakes.find(|&mark| content.effect_counted_in(mark) == Some(effect))
}

fn can_name(effect: SkillId, content: &Content) -> bool {
    let id = &content.skill(effect).id;
    NAMING.contains(&plain_id(id)) || content.is_of_a_mod(Noun::Skill, id)
}

/// Any other only keeps the books while something is being resolved.
fn is_shown(effect: SkillId, content: &Content) -> bool {
    !content.skill(effect).unlisted || counter(effect, content).is_some() || can_name(effect, content)
}

impl Lasting {
    /// As a skill has just lent it, for this turn.
    pub fn fresh(effect: SkillId, content: &Content) -> Self {
        let (total, named) =
            (counter(effect, content).map(|_| 1), can_name(effect, content).then(SeatSet::default));
        Self { effect, until: Expiry::TurnEnd, total, named }
    }

    pub(super) fn lay_on(self, seat: &mut SeatPosition, content: &Content) {
        let id = &content.skill(self.effect).id;
        match seat.effects.iter_mut().find(|(held, _)| held == id) {
            Some((_, until)) => *until = self.until,
            None => seat.effects.push((id.clone(), self.until)),
        }
        let total = counter(self.effect, content).zip(self.total);
        seat.marks.extend(total.map(|(mark, total)| (content.mark_id(mark).to_owned(), total)));
        match self.named {
            Some(named) if !named.is_empty() => {
                seat.memories
                    .insert(id.clone(), Kept::Seats(named.iter().map(|it| it.to_string()).collect()));
            }
            _ => seat.memories.retain(|held, kept| held != id || matches!(kept, Kept::Number(_))),
        }
    }
}

pub(super) fn end(effect: SkillId, seat: &mut SeatPosition, content: &Content) {
    let id = &content.skill(effect).id;
    seat.effects.retain(|(held, _)| held != id);
    seat.memories.remove(id);
    counter(effect, content).and_then(|mark| seat.marks.remove(content.mark_id(mark)));
}

/// Takes out whatever refers to a seat that has gone.
pub(super) fn forget_all_but(seated: SeatSet, seat: &mut SeatPosition, content: &Content) {
    let is_seated = |name: &String| seated.iter().any(|seat| seat.to_string() == *name);
    let orphans =
        seat.effects.iter().filter(|(_, until)| matches!(until, Expiry::TurnOf(name) if !is_seated(name)));
    for effect in Vec::from_iter(orphans.filter_map(|(id, _)| content.find_skill(id))) {
        end(effect, seat, content);
    }
    for kept in seat.memories.values_mut() {
        if let Kept::Seats(names) = kept {
            names.retain(is_seated);
        }
    }
}

impl Draft {
    /// Those that the seat has, and that are worth showing.
    pub fn effects(&self, seat: Seat) -> Vec<Lasting> {
        let (content, Some(seat)) = (&*self.content, self.puzzle.position.seats.get(seat.index())) else {
            return Vec::new();
        };
        let lasting = |(id, until): &(String, Expiry)| {
            let effect = content.find_skill(id).filter(|&it| is_shown(it, content))?;
            let total = counter(effect, content)
                .map(|it| seat.marks.get(content.mark_id(it)).map_or(0, |&total| total));
            let is_named = |it: &Seat| matches!(seat.memories.get(id), Some(Kept::Seats(names)) if names.contains(&it.to_string()));
            let named = can_name(effect, content).then(|| SeatSet::ALL.iter().filter(is_named).collect());
            Some(Lasting { effect, until: until.clone(), total, named })
        };
        seat.effects.iter().filter_map(lasting).collect()
    }

    /// Those that the seat can be given.
    pub fn effects_for(&self, seat: Seat) -> Vec<SkillId> {
        let (content, held) = (&*self.content, self.effects(seat));
        let printed = content.generals().flat_map(|general| content.general(general).skills.iter().copied());
        let printed =
            Vec::from_iter(printed.chain(content.kinds().filter_map(|kind| content.kind(kind).skill)));
        let is_an_effect = |skill: SkillId| {
            let id = &content.skill(skill).id;
            let lender = plain_id(id).split_once('_').and_then(|(lender, _)| content.find_skill(lender));
            match id {
                _ if content.is_of_a_mod(Noun::Skill, id) => !printed.contains(&skill),
                _ if id == LAST_STAND => self.mode().has_pairs(),
                _ => OTHERS.contains(&plain_id(id)) || lender.is_some_and(|it| printed.contains(&it)),
            }
        };
        let is_new = |skill| held.iter().all(|it| it.effect != skill);
        let mut offered = Vec::from_iter(
            content.skills().filter(|&it| is_an_effect(it) && is_shown(it, content) && is_new(it)),
        );
        offered.sort_by_key(|&it| plain_id(&content.skill(it).id) != DRUNK);
        offered
    }
}

//! What a script can read.

use taoyuan_game::SeatSet;

use super::{Look, Reading};
use crate::flow::Tally;
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::occasions;
use crate::state::{Card, Zones};
use crate::terms::{Cause, Role, Why, Zone};

impl Look<'_> {
    pub(super) fn seats(&self, seats: SeatSet) -> Datum {
        Datum::list(self.q.game.in_action_order(seats))
    }

    fn cards(&self, a: &Arguments, zones: Zones) -> Result<Datum, Why> {
        Ok(Datum::list(self.q.cards(a.at(0).seat()?, zones)))
    }

    /// Fails unless the script may read this card's face.
    fn readable(&self, card: Argument) -> Result<Card, Why> {
        card.card()?.seen_by(self.readers())
    }

    fn printed(&self, a: &Arguments, field: &str) -> Result<Datum, Why> {
        let card = self.readable(a.at(0))?;
        let mut fields = occasions::face_fields(a.content, self.q.face(card));
        Ok(fields.find(|&(name, _)| name == field).map(|(_, value)| value).into())
    }
}

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("living()", |it, _| Ok(it.seats(it.q.living()))),
    ("others()", |it, _| Ok(it.seats(it.q.others()))),
    ("turn()", |it, _| Ok(it.q.game.turn.into())),
    ("phase()", |it, _| Ok(it.q.game.phase.map(|phase| phase.id()).into())),
    ("round()", |it, _| Ok(it.q.game.round.into())),
    ("skipped(phase)", |it, a| Ok(it.q.is_skipped(a.at(0).phase()?).into())),
    ("count()", |it, _| {
        Ok(if let Cause::Skill(skill) = it.cause {
            it.q.game.tally(Tally::Count(it.q.owner, skill))
        } else {
            0
        }
        .into())
    }),
    ("discarded()", |it, _| Ok(Datum::list(it.q.discarded().map(|(card, _)| card)))),
    ("paying()", |it, _| Ok(Datum::list(it.q.paying().iter().copied()))),
    ("alive(seat)", |it, a| Ok(it.q.lives(a.at(0).seat()?).into())),
    ("dying(seat)", |it, a| Ok(it.q.is_dying(a.at(0).seat()?).into())),
    ("hp(seat)", |it, a| Ok(it.q.hp(a.at(0).seat()?).into())),
    ("max_hp(seat)", |it, a| Ok(it.q.max_hp(a.at(0).seat()?).into())),
    ("lost_hp(seat)", |it, a| Ok(it.q.lost_hp(a.at(0).seat()?).into())),
    ("wounded(seat)", |it, a| Ok(it.q.is_wounded(a.at(0).seat()?).into())),
    ("gender(seat)", |it, a| Ok(it.q.gender(a.at(0).seat()?).map(|it| it.id()).into())),
    ("kingdom(seat)", |it, a| Ok(it.q.kingdom(a.at(0).seat()?).map(|it| it.id()).into())),
    ("is_lord(seat)", |it, a| Ok((it.q.game.player(a.at(0).seat()?).role == Some(Role::Lord)).into())),
    ("face_down(seat)", |it, a| Ok(it.q.is_face_down(a.at(0).seat()?).into())),
    ("chained(seat)", |it, a| Ok(it.q.is_chained(a.at(0).seat()?).into())),
    ("next(seat)", |it, a| Ok(it.q.living().after(a.at(0).seat()?).next().into())),
    ("hand(seat)", |it, a| it.cards(a, Zones::HAND)),
    ("equipment(seat)", |it, a| it.cards(a, Zones::EQUIPMENT)),
    ("judgement(seat)", |it, a| it.cards(a, Zones::JUDGEMENT)),
    ("cards_of(seat, zones)", |it, a| it.cards(a, a.at(1).zones()?)),
    ("equipped(seat, slot)", |it, a| Ok(it.q.equipped(a.at(0).seat()?, a.at(1).slot()?).into())),
    ("attack_range(seat)", |it, a| Ok(it.q.range(a.at(0).seat()?).into())),
    ("hand_limit(seat)", |it, a| Ok(it.q.hand_limit(a.at(0).seat()?).into())),
    ("distance(from, to)", |it, a| Ok(it.q.distance(a.at(0).seat()?, a.at(1).seat()?).into())),
    ("in_range(from, to)", |it, a| Ok(it.q.in_range(a.at(0).seat()?, a.at(1).seat()?).into())),
    ("has_skill(seat, skill)", |it, a| {
        let (seat, skill) = (a.at(0).seat()?, a.at(1).skill()?);
        Ok(it.q.awake(seat).any(|it| it == skill).into())
    }),
    ("has_spent(seat, skill)", |it, a| {
        Ok(it.q.game.player(a.at(0).seat()?).skills.spent.contains(&a.at(1).skill()?).into())
    }),
    ("marks(seat, mark)", |it, a| Ok(it.q.game.player(a.at(0).seat()?).mark(a.at(1).mark()?).into())),
    ("pile(seat, pile)", |it, a| {
        Ok(Datum::list(it.q.on_behalf_of(a.at(0).seat()?).pile_called(a.content.pile_id(a.at(1).pile()?))))
    }),
    ("has_killed(seat)", |it, a| Ok(it.q.on_behalf_of(a.at(0).seat()?).has_killed().into())),
    ("killer(seat)", |it, a| Ok(it.q.game.killer_of(a.at(0).seat()?).into())),
    ("has_used(seat, name, phase)", |it, a| {
        let effect = a.content.kind(a.at(1).kind()?).effect;
        Ok(it.q.on_behalf_of(a.at(0).seat()?).has_presented(effect, a.at(2).phase()?).into())
    }),
    ("may_receive(target, played)", |it, a| {
        Ok(it.q.may_receive(a.at(0).seat()?, &a.at(1).played()?.as_known_to(it.readers())).is_ok().into())
    }),
    ("may_target(user, target, played)", |it, a| {
        Ok(it
            .q
            .may_target(a.at(0).seat()?, a.at(1).seat()?, &a.at(2).played()?.as_known_to(it.readers()))
            .is_ok()
            .into())
    }),
    ("zone(card)", |it, a| Ok(occasions::zone(a.at(0).card()?.zone(&it.q)).into())),
    ("holder(card)", |it, a| Ok(a.at(0).card()?.zone(&it.q).seat().into())),
    ("name(card)", |it, a| it.printed(a, "name")),
    ("effect(card)", |it, a| it.printed(a, "effect")),
    ("type(card)", |it, a| it.printed(a, "type")),
    ("category(card)", |it, a| it.printed(a, "category")),
    ("suit(card)", |it, a| it.printed(a, "suit")),
    ("colour(card)", |it, a| it.printed(a, "colour")),
    ("rank(card)", |it, a| it.printed(a, "rank")),
];

pub(super) const LATER: &[(&str, Reading)] = &[
    ("seat_count()", |it, _| Ok(it.q.players().into())),
    ("kingdom_count()", |it, _| Ok(it.q.kingdom_count().into())),
    ("draw_count()", |it, _| Ok(it.q.draw_count().into())),
    ("hp_being_lost()", |it, _| Ok(it.q.hp_being_lost().into())),
    ("current_pindian()", |it, _| {
        let pindian = it.q.pindian().map(|pindian| {
            Datum::record([
                ("seats", Datum::list(pindian.seats)),
                ("cards", Datum::list(pindian.cards.clone())),
                ("winner", pindian.winner.into()),
            ])
        });
        Ok(pindian.into())
    }),
    ("owns_skill(seat, skill)", |it, a| {
        let (seat, skill) = (a.at(0).seat()?, a.at(1).skill()?);
        Ok(it.q.owned(seat).any(|it| it == skill).into())
    }),
    ("can_discard(by, card)", |it, a| {
        let (by, card) = (a.at(0).seat()?, a.at(1).card()?);
        match card.seen_by(it.readers()) {
            Ok(card) => Ok(it.q.on_behalf_of(by).may_discard(card).is_ok().into()),
            // A ban would tell what the card is.
            Err(why) if card.zone(&it.q) == Zone::Hand(by) => Err(why),
            // Bans bind only the holder, and only what is worn is guarded.
            Err(_) => Ok(true.into()),
        }
    }),
    ("face_for(seat, card)", |it, a| {
        Ok(occasions::face(a.content, it.q.face_for(a.at(0).seat()?, it.readable(a.at(1))?)))
    }),
    ("weapon_range(card)", |it, a| {
        Ok(a.content.kind(it.q.game.printed(it.readable(a.at(0))?).kind).range.into())
    }),
    ("delayed_trick(card)", |it, a| {
        let card = a.at(0).card()?.seen_by(it.readers()).ok();
        Ok(card
            .and_then(|card| it.q.delayed_trick(card))
            .map(|trick| occasions::played(a.content, &trick))
            .into())
    }),
];

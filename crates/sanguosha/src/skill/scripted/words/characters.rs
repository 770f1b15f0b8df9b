//! A script's verbs that act on a character.

use super::{Verb, done};
use crate::flow::{Damage, Flag};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::hook::Break;
use crate::skill::scripted::secrecy::Readers;
use crate::skill::{Cx, Halt};
use crate::terms::{Kingdom, Nature, Why};

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("damage(victim, amount, how?)", damage),
    ("lose_hp(seat, amount)", |cx, a| done(cx.lose_hp(a.at(0).seat()?, a.at(1).amount()?))),
    ("recover(seat, amount)", |cx, a| done(cx.recover(a.at(0).seat()?, a.at(1).amount()?))),
    ("change_max_hp(seat, change)", |cx, a| done(cx.change_max_hp(a.at(0).seat()?, a.at(1).change()?))),
    ("kill(seat)", |cx, a| done(cx.kill(a.at(0).seat()?))),
    ("turn_over(seat)", |cx, a| done(cx.toggle(a.at(0).seat()?, Flag::FaceDown))),
    ("toggle_chain(seat)", |cx, a| done(cx.toggle(a.at(0).seat()?, Flag::Chained))),
    ("set_kingdom(seat, kingdom)", |cx, a| {
        let (seat, kingdom) = (a.at(0).seat()?, a.at(1).one_of(&Kingdom::MORTAL.map(|it| (it.id(), it)))?);
        done(cx.now(|game| game.set_kingdom(seat, kingdom)))
    }),
    ("add_marks(seat, mark, change)", |cx, a| {
        done(cx.add_marks(a.at(0).seat()?, a.content.mark_id(a.at(1).mark()?), a.at(2).change()?))
    }),
    ("add_to_count(amount)", |cx, a| done(cx.add_to_count(a.at(0).count()?))),
    ("add_effect(seat, skill, until, value?)", add_effect),
    ("end_effect(seat, skill)", |cx, a| {
        let (seat, skill) = (a.at(0).seat()?, a.at(1).skill()?);
        done(cx.now(|game| game.end_effects(seat, |effect| effect.skill == skill)))
    }),
    ("wear_off()", |cx, _| done(cx.wear_off())),
    ("gain_skill(seat, skill)", |cx, a| done(cx.gain_skill(a.at(0).seat()?, skill(a.at(1))?))),
    ("lose_skill(seat, skill)", |cx, a| {
        let (seat, skill) = (a.at(0).seat()?, a.at(1).skill()?);
        done(cx.changing_skills(seat, |game| game.lose_skill(seat, skill)))
    }),
    ("lose_all_skills(seat)", |cx, a| done(cx.lose_all_skills(a.at(0).seat()?))),
    ("awaken(change, skills)", |cx, a| {
        done(cx.awaken(a.at(0).change()?, &a.at(1).items().map(skill).collect::<Result<Vec<_>, _>>()?))
    }),
    ("gain_avatar()", |cx, _| done(cx.gain_avatar())),
    ("choose_shape(may_keep)", |cx, a| done(cx.choose_shape(a.at(0).flag()?))),
    ("skip_phase(phase)", |cx, a| done(cx.skip_phase(a.at(0).phase()?))),
    ("insert_phase(phase)", |cx, a| done(cx.insert_phase(a.at(0).phase()?))),
    ("extra_turn(seat)", |cx, a| done(cx.grant_extra_turn(a.at(0).seat()?))),
    ("announce(targets?)", |cx, a| done(cx.announce(&a.at(0).seats()?))),
    ("random(count)", |cx, a| {
        let count = a.at(0).within(1..=10_000)?.unsigned_abs().into();
        done(cx.now(|game| game.chance.below(count)))
    }),
    ("again()", |_, _| Err(Halt::Again.into())),
];

pub(super) const LATER: &[(&str, Verb)] =
    &[("forfeit_skill(seat, skill)", |cx, a| done(cx.forfeit_skill(a.at(0).seat()?, skill(a.at(1))?)))];

fn add_effect(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    let (seat, effect, until, value) = (a.at(0).seat()?, skill(a.at(1))?, a.at(2).until()?, a.at(3));
    if let Datum::Number(_) = value.value {
        a.content
            .counter_of(a.at(1).skill()?)
            .ok_or(Why::Usage(format!("(id: {effect:?}, adds_up: true)").into()))?;
        return done(cx.add_up(seat, effect, value.change()?, until));
    }
    match &value.seats()?[..] {
        [] => done(cx.add_effect(seat, effect, until)),
        named => done(named.iter().try_for_each(|&named| cx.add_effect_naming(seat, effect, named, until))),
    }
}

fn skill(id: Argument<'_>) -> Result<&str, Why> {
    Ok(&id.content.skill(id.skill()?).id)
}

/// `how` may be the record of some other damage, or of a card's target.
fn damage(cx: &mut Cx, a: &Arguments) -> Result<Datum, Break> {
    const FIELDS: &[&str] = &[
        "source",
        "nature",
        "card",
        "direct",
        "chained",
        "transferred",
        "victim",
        "amount",
        "distance",
        "user",
        "target",
        "bonus",
        "first",
        "strengthened",
        "face_down",
        "responses",
        "users_responses",
    ];
    let (victim, how) = (a.at(0).seat()?, a.at(2).with_fields(FIELDS)?);
    let source = match how.value.field("source") {
        Some(_) => how.field("source").maybe(Argument::seat)?,
        None => Some(cx.owner()),
    };
    let card = how.field("card").maybe(Argument::played)?;
    let card = card.map(|card| card.as_known_to(Readers::everyone(cx.unjournalled())));
    let nature = how.field("nature").maybe(Argument::nature)?;
    let nature = nature.or(card.as_ref().map(|card| card.nature)).unwrap_or(Nature::Normal);
    let aimed =
        *how.field("target").value == Datum::Seat(victim) && *how.field("user").value == source.into();
    done(cx.deal(Damage {
        card,
        direct: aimed || how.field("direct").flag()?,
        chained: how.field("chained").flag()?,
        transferred: how.field("transferred").flag()?,
        strengthened: how.field("strengthened").flag()?
            || matches!(how.field("bonus").value, Datum::Number(1..)),
        ..Damage::new(source, victim, a.at(1).amount()?, nature)
    }))
}

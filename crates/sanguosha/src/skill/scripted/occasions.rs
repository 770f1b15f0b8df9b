//! What a script is told about an event.

use crate::flow::Played;
use crate::mods::Datum;
use crate::skill::content::Content;
use crate::skill::{Handling, Value};
use crate::state::{Move, Serial};
use crate::terms::{CardKind, Clause, Colour, Face, MoveReason, Nature, SkillId, Zone};

/// Every field of every record that the game hands to a script.
pub const FIELDS: &[&str] = &[
    "amount",
    "bonus",
    "bottom",
    "by",
    "card",
    "cards",
    "category",
    "cause",
    "chained",
    "change",
    "colour",
    "direct",
    "distance",
    "during",
    "effect",
    "emptied_hand",
    "face_down",
    "first",
    "from",
    "from_hand",
    "gainer",
    "given",
    "honest",
    "judged",
    "loser",
    "name",
    "nature",
    "passed",
    "phase",
    "rank",
    "reason",
    "responses",
    "seat",
    "seats",
    "serial",
    "skill",
    "source",
    "strengthened",
    "suit",
    "taken",
    "target",
    "targets",
    "to",
    "top",
    "transferred",
    "type",
    "user",
    "users_responses",
    "via",
    "victim",
    "way",
    "what",
    "whom",
    "winner",
];

pub(super) const NATURES: [(&str, Nature); 3] =
    [("normal", Nature::Normal), ("fire", Nature::Fire), ("thunder", Nature::Thunder)];
pub(super) const COLOURS: [(&str, Colour); 2] = [("black", Colour::Black), ("red", Colour::Red)];
pub(super) const HANDLINGS: [(&str, Handling); 3] =
    [("used", Handling::Used), ("played", Handling::Played), ("discarded", Handling::Discarded)];

pub(super) fn handling(handling: Handling) -> Datum {
    HANDLINGS[handling as usize].0.into()
}

pub(super) fn skill(content: &Content, skill: Option<SkillId>) -> Datum {
    skill.map(|skill| content.skill(skill).id.clone()).into()
}

pub(super) fn serial(serial: Serial) -> Datum {
    (serial != Serial::NONE).then_some(serial.0).into()
}

fn nature(nature: Nature) -> Datum {
    NATURES[nature as usize].0.into()
}

fn colour(colour: Colour) -> &'static str {
    COLOURS[colour as usize].0
}

pub(super) fn zone(zone: Zone) -> &'static str {
    match zone {
        Zone::Deck => "deck",
        Zone::Discard => "discard",
        Zone::Processing => "table",
        Zone::Hand(_) => "hand",
        Zone::Equipment(_) => "equipment",
        Zone::Judgement(_) => "judgement",
        Zone::Pile(..) => "pile",
    }
}

fn reason(reason: MoveReason) -> &'static str {
    match reason {
        MoveReason::Deal => "deal",
        MoveReason::Draw => "draw",
        MoveReason::Use => "use",
        MoveReason::Play => "play",
        MoveReason::Discard => "discard",
        MoveReason::Judge => "judge",
        MoveReason::Reveal => "reveal",
        MoveReason::Pindian => "pindian",
        MoveReason::Take => "take",
        MoveReason::Give => "give",
        MoveReason::Place => "place",
        MoveReason::Replace => "replace",
        MoveReason::Resolve => "resolve",
        MoveReason::Clear => "clear",
        MoveReason::Arrange => "arrange",
        MoveReason::Reshuffle => "reshuffle",
        MoveReason::Recast => "recast",
    }
}

pub(super) fn kind(content: &Content, kind: CardKind) -> [(&'static str, Datum); 4] {
    let info = content.kind(kind);
    [
        ("name", info.id.clone().into()),
        ("effect", Datum::Text(content.effect(info.effect).name.clone())),
        ("type", info.category.card_type().id().into()),
        ("category", info.category.id().into()),
    ]
}

pub(super) fn face_fields(
    content: &Content,
    face: Face,
) -> impl Iterator<Item = (&'static str, Datum)> + use<> {
    kind(content, face.kind).into_iter().chain([
        ("suit", face.suit.id().into()),
        ("colour", colour(face.suit.colour()).into()),
        ("rank", face.rank.number().into()),
    ])
}

pub(super) fn face(content: &Content, face: Face) -> Datum {
    Datum::record(face_fields(content, face))
}

pub(super) fn played(content: &Content, card: &Played) -> Datum {
    Datum::record(kind(content, card.kind).into_iter().chain([
        ("suit", card.suit.map(|suit| suit.id()).into()),
        ("colour", card.colour.map(colour).into()),
        ("nature", nature(card.nature)),
        // A claimed card has no suit yet, and its rank is as secret.
        ("rank", card.suit.and(card.rank).map(|rank| rank.number()).into()),
        ("via", skill(content, card.via)),
        ("from_hand", card.from_hand.into()),
        ("serial", serial(card.serial)),
        ("user", card.by.into()),
        ("cards", Datum::list(card.cards.clone())),
    ]))
}

/// In the words of a manifest, which are the variants' names.
pub(super) fn clause(Clause { whom, change, amount, way }: Clause) -> Datum {
    Datum::record([
        ("whom", format!("{whom:?}").into()),
        ("change", format!("{change:?}").into()),
        ("amount", amount.into()),
        ("way", format!("{way:?}").into()),
    ])
}

fn moved(content: &Content, each: &Move) -> Datum {
    Datum::record([
        ("card", each.card.into()),
        ("from", zone(each.from).into()),
        ("to", zone(each.to).into()),
        ("loser", each.from.seat().into()),
        ("gainer", each.to.seat().into()),
        ("reason", reason(each.reason).into()),
        ("by", each.by.into()),
        ("emptied_hand", each.emptied_hand.into()),
        ("skill", skill(content, each.skill)),
        ("judged", each.judged.into()),
    ])
}

pub(super) fn describe(content: &Content, occasion: &Value) -> Datum {
    match occasion {
        &Value::Seat(seat) => seat.into(),
        Value::Played(card) => played(content, card),
        Value::Moves(moves) => Datum::list(moves.iter().map(|each| moved(content, each))),
        Value::Draft(picked) => Datum::record([
            ("cards", Datum::list(picked.cards.clone())),
            ("targets", Datum::list(picked.targets.clone())),
            ("card", picked.cards.first().copied().into()),
            ("target", picked.targets.first().copied().into()),
            ("name", picked.kind.map(|kind| content.kind(kind).id.clone()).into()),
        ]),
        Value::Claim(claim) => Datum::record(
            kind(content, claim.kind)
                .into_iter()
                .chain([("card", claim.card.into()), ("targets", Datum::list(claim.targets.clone()))]),
        ),
        Value::Aim(aim) => Datum::record([
            ("user", aim.user.into()),
            ("source", aim.source.into()),
            ("target", aim.target.into()),
            ("card", played(content, &aim.card)),
            ("bonus", aim.bonus.into()),
            ("first", aim.first.into()),
            ("victim", aim.victim.into()),
            ("responses", aim.responses.into()),
            ("users_responses", aim.users_responses.into()),
        ]),
        Value::Damage(damage) => Datum::record([
            ("source", damage.source.into()),
            ("victim", damage.victim.into()),
            ("amount", damage.amount.into()),
            ("nature", nature(damage.nature)),
            ("card", damage.card.as_ref().map(|card| played(content, card)).into()),
            ("direct", damage.direct.into()),
            ("chained", damage.chained.into()),
            ("transferred", damage.transferred.into()),
            ("distance", damage.distance.into()),
            ("strengthened", damage.strengthened.into()),
            ("face_down", damage.face_down.into()),
            ("first", damage.first.into()),
        ]),
        Value::Recovery(recovery) => Datum::record([
            ("seat", recovery.seat.into()),
            ("amount", recovery.amount.into()),
            ("source", recovery.source.into()),
            ("effect", recovery.card.map(|effect| Datum::Text(content.effect(effect).name.clone())).into()),
        ]),
        Value::Judgement(judgement) => Datum::record(face_fields(content, judgement.face).chain([
            ("seat", judgement.seat.into()),
            ("card", judgement.card.into()),
            ("cause", content.cause_id(judgement.cause).to_owned().into()),
            ("passed", judgement.test.passes(judgement.face).into()),
        ])),
        _ => Datum::Nothing,
    }
}

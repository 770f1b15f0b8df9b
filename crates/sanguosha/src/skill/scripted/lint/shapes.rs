//! The shapes of all that the game hands to a script.

use crate::mods::Shape::{self, Card, Flag, List, Number, Rank, Record, Seat, Text, Unknown};
use crate::mods::Vocabulary::{self, Fixed};
use crate::skill::scripted::WORDS;
use crate::skill::scripted::words::history::SORTS;
use crate::terms::{Slip, nearest};

pub(super) const SEATS: Shape = List(&Seat);
pub(super) const CARDS: Shape = List(&Card);

const NAME: Shape = Text(Vocabulary::Card);
const EFFECT: Shape = Text(Vocabulary::Effect);
const SKILL: Shape = Text(Vocabulary::Skill);
const TYPE: Shape = Text(Fixed("type", &["basic", "trick", "equipment"]));
const CATEGORY: Shape = Text(Fixed(
    "category",
    &["basic", "trick", "delayed_trick", "weapon", "armor", "defensive_horse", "offensive_horse"],
));
const SUIT: Shape = Text(Fixed("suit", &["spade", "heart", "club", "diamond"]));
const COLOUR: Shape = Text(Fixed("colour", &["black", "red"]));
const NATURE: Shape = Text(Fixed("nature", &["normal", "fire", "thunder"]));
const PHASE: Shape = Text(Fixed("phase", &["preparation", "judgement", "draw", "play", "discard", "finish"]));
pub(super) const ZONE: Shape =
    Text(Fixed("zone", &["deck", "discard", "table", "hand", "equipment", "judgement", "pile"]));
pub(super) const HANDLING: Shape = Text(Fixed("value", &["used", "played", "discarded"]));
const REASON: Shape = Text(Fixed(
    "reason",
    &[
        "deal",
        "draw",
        "use",
        "play",
        "discard",
        "judge",
        "reveal",
        "pindian",
        "take",
        "give",
        "place",
        "replace",
        "resolve",
        "clear",
        "arrange",
        "reshuffle",
        "recast",
    ],
));

/// A record that begins with what is printed on a kind of card.
macro_rules! of_a_kind {
    ($noun:literal $(, $field:expr)* $(,)?) => {
        Record($noun, &[("name", NAME), ("effect", EFFECT), ("type", TYPE), ("category", CATEGORY), $($field),*])
    };
}

macro_rules! with_a_face {
    ($noun:literal $(, $field:expr)* $(,)?) => {
        of_a_kind!($noun, ("suit", SUIT), ("colour", COLOUR), ("rank", Rank) $(, $field)*)
    };
}

pub(super) const KIND: Shape = of_a_kind!("face");
pub(super) const FACE: Shape = with_a_face!("face");
pub(super) const CLAIM: Shape = of_a_kind!("claim", ("card", Card), ("targets", SEATS));
pub(super) const PLAYED: Shape = with_a_face!(
    "played-card",
    ("nature", NATURE),
    ("user", Seat),
    ("cards", CARDS),
    ("via", SKILL),
    ("from_hand", Flag),
    ("serial", Number),
);
pub(super) const JUDGEMENT: Shape = with_a_face!(
    "judgement",
    ("seat", Seat),
    ("card", Card),
    ("cause", Text(Vocabulary::Cause)),
    ("passed", Flag),
);
const VERDICT: Shape = with_a_face!("judgement", ("passed", Flag));
pub(super) const AIM: Shape = Record(
    "aim",
    &[
        ("user", Seat),
        ("source", Seat),
        ("target", Seat),
        ("card", PLAYED),
        ("bonus", Number),
        ("first", Flag),
        ("victim", Seat),
        ("responses", Number),
        ("users_responses", Number),
    ],
);
pub(super) const DAMAGE: Shape = Record(
    "damage",
    &[
        ("source", Seat),
        ("victim", Seat),
        ("amount", Number),
        ("nature", NATURE),
        ("card", PLAYED),
        ("direct", Flag),
        ("chained", Flag),
        ("transferred", Flag),
        ("distance", Number),
        ("strengthened", Flag),
        ("face_down", Flag),
        ("first", Flag),
    ],
);
pub(super) const RECOVERY: Shape =
    Record("recovery", &[("seat", Seat), ("amount", Number), ("source", Seat), ("effect", EFFECT)]);
pub(super) const MOVE: Shape = Record(
    "move",
    &[
        ("card", Card),
        ("from", ZONE),
        ("to", ZONE),
        ("loser", Seat),
        ("gainer", Seat),
        ("reason", REASON),
        ("by", Seat),
        ("emptied_hand", Flag),
        ("skill", SKILL),
        ("judged", Seat),
    ],
);
pub(super) const PICKS: Shape = Record(
    "picks",
    &[("cards", CARDS), ("targets", SEATS), ("card", Card), ("target", Seat), ("name", NAME)],
);
/// With the fields of every sort.
const DEED: Shape = of_a_kind!(
    "deed",
    ("what", Text(Fixed("value", &SORTS))),
    ("during", PHASE),
    ("user", Seat),
    ("suit", SUIT),
    ("rank", Rank),
    ("serial", Number),
    ("targets", SEATS),
    ("skill", SKILL),
    ("source", Seat),
    ("victim", Seat),
    ("amount", Number),
    ("card", Card),
    ("gainer", Seat),
    ("loser", Seat),
    ("from", ZONE),
    ("phase", PHASE),
);

/// What people write for a field that goes by another name. Each name stands for the first of its row that is there.
const LIKE: &[&[&str]] = &[
    &["victim", "target", "seat", "gainer", "to", "player", "who"],
    &["source", "user", "loser", "from", "attacker"],
    &["amount", "damage", "count", "num", "number", "value"],
    &["rank", "number", "point"],
    &["colour", "color"],
    &["hand", "cards", "handcards"],
];

/// What a query or a verb gives.
pub(super) fn result(word: &str) -> Shape {
    match word {
        "alive" | "dying" | "wounded" | "is_lord" | "face_down" | "chained" | "skipped" | "in_range"
        | "has_skill" | "owns_skill" | "has_spent" | "has_killed" | "has_used" | "has_side" | "is_ally"
        | "has_hidden_general" | "is_hidden" | "noted" | "may_receive" | "may_target" | "may_use"
        | "may_add" | "can_discard" | "confirm" | "offer_to" | "may_discard" | "pindian" | "add_target"
        | "remove_target" | "hide_general" => Flag,
        "round" | "count" | "hp" | "max_hp" | "lost_hp" | "attack_range" | "hand_limit" | "distance"
        | "marks" | "seat_count" | "kingdom_count" | "draw_count" | "hp_being_lost" | "weapon_range"
        | "add_to_count" | "random" => Number,
        "turn" | "next" | "killer" | "holder" => Seat,
        "living" | "others" | "allies" | "targets" | "invite_challenges" => SEATS,
        "equipped" | "draw_shown" | "random_hand_card" | "pick_from" | "pick_to_discard" | "pick_to_show"
        | "offer_retrial" | "choose_retrial" => Card,
        "hand" | "equipment" | "judgement" | "cards_of" | "pile" | "discarded" | "paying" | "answers"
        | "top_cards" | "look_at_deck" | "pick_several" | "choose_cards" | "laid_out" => CARDS,
        "name" => NAME,
        "effect" => EFFECT,
        "type" => TYPE,
        "category" => CATEGORY,
        "suit" | "take_openly" | "select_to_show" | "name_suit" => SUIT,
        "colour" => COLOUR,
        "rank" => Rank,
        "zone" => ZONE,
        "phase" => PHASE,
        "gender" => Text(Fixed("gender", &["male", "female"])),
        "kingdom" => Text(Fixed("kingdom", &["wei", "shu", "wu", "qun", "god"])),
        "choose_option" | "offer_options" => Text(Vocabulary::Option),
        "offer" | "select" | "may_select" => PICKS,
        "request" | "call_for" | "try_use" | "delayed_trick" => PLAYED,
        "face_for" => FACE,
        "judge" => VERDICT,
        "this_turn" | "this_phase" => List(&DEED),
        "current_pindian" => Record("result", &[("seats", SEATS), ("cards", CARDS), ("winner", Seat)]),
        "showdown" => Record("result", &[("winner", Seat), ("cards", CARDS)]),
        "reveal_until" => Record("result", &[("cards", CARDS), ("card", Card)]),
        "expose_claim" => Record("result", &[("card", PLAYED), ("honest", Flag)]),
        _ => Unknown,
    }
}

pub(super) fn parameter(name: &str) -> Shape {
    match name {
        "seat" | "victim" | "user" | "target" | "giver" | "receiver" | "holder" | "opponent" | "other"
        | "by" => Seat,
        "count" | "amount" | "change" => Number,
        "card" => Card,
        _ => Unknown,
    }
}

/// Those of a seat or of a card.
fn properties(of: Shape) -> Vec<(&'static str, Shape)> {
    let words = WORDS.iter().filter(|word| word.is_property() && word.parameters[0] == of.noun());
    words.map(|word| (word.name, result(word.name))).collect()
}

pub(super) fn any_field(name: &str) -> Shape {
    let owners = [Seat, Card, PLAYED, JUDGEMENT, AIM, DAMAGE, RECOVERY, MOVE, PICKS, DEED];
    let mut shapes = owners.into_iter().flat_map(fields).filter(|it| it.0 == name).map(|it| it.1);
    shapes.next().filter(|&first| shapes.all(|it| it == first)).unwrap_or(Unknown)
}

fn fields(of: Shape) -> Vec<(&'static str, Shape)> {
    match of {
        Record(_, fields) => fields.to_vec(),
        Seat | Card => properties(of),
        List(_) => vec![("len", Number), ("is_empty", Flag)],
        _ => Vec::new(),
    }
}

pub(super) fn field(of: Shape, name: &str) -> Result<Shape, Slip> {
    let fields = fields(of);
    if let Some(&(_, shape)) = fields.iter().find(|it| it.0 == name) {
        return Ok(shape);
    }
    let known = Vec::from_iter(fields.iter().map(|it| it.0));
    let mut alike = LIKE.iter().filter(|row| row.contains(&name)).flat_map(|row| row.iter().copied());
    let meant = alike.find(|it| known.contains(it)).or_else(|| nearest(name, &known).copied());
    let (noun, name) = (of.noun().to_owned(), name.to_owned());
    match (of, meant) {
        (List(_), _) => Err(Slip::OfList { name }),
        (_, Some(meant)) => Err(Slip::MeantField { noun, name, meant: meant.to_owned() }),
        (Record(..) | Seat | Card, None) => Err(Slip::NoField { noun, name, known: known.join(", ") }),
        _ => Ok(Unknown),
    }
}

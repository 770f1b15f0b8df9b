//! A variant of Sanguosha as a room's options.

use std::collections::BTreeSet;

use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::{HouseRules, Lords, Mode, Variant, qualified_id};

use crate::GameName;

/// What a room plays, if this version knows its game, mode and house rules.
pub(super) fn of_room(options: &RoomOptions) -> Option<Variant> {
    let packs: BTreeSet<String> = options.packs.iter().cloned().collect();
    if options.game != GameName::Sanguosha.id() || packs.len() != options.packs.len() || packs.contains("all")
    {
        return None;
    }
    let mut house = HouseRules { lords: Lords::unless_stored(), ..HouseRules::default() };
    for (rule, value) in &options.house {
        match rule.as_str() {
            "banned" => house.banned = value.split(',').map(str::to_owned).collect(),
            "offered" => house.offered = Some(value.parse().ok()?),
            "two_renegades" => house.two_renegades = value.parse().ok()?,
            "redraw" => house.redraw = value.parse().ok()?,
            "lord_bonus" => house.lord_bonus = Some(value.parse().ok()?),
            "free_choice" => house.free_choice = value.parse().ok()?,
            "revised" => house.revised = value.parse().ok()?,
            "no_first_reveal" => house.no_first_reveal = value.parse().ok()?,
            "no_last_stand" => house.no_last_stand = value.parse().ok()?,
            "commanded" => house.commanded = value.parse().ok()?,
            "lords" if value == "all" => house.lords = Lords::All,
            _ => return None,
        }
    }
    Some(Variant { mode: options.mode.parse().ok()?, packs, house })
}

/// Makes a room play this, at a size that the mode allows.
pub(super) fn set_room(variant: &Variant, options: &mut RoomOptions) {
    let house = &variant.house;
    let rules = [
        (
            "banned",
            (!house.banned.is_empty()).then(|| Vec::from_iter(house.banned.iter().cloned()).join(",")),
        ),
        ("offered", house.offered.map(|count| count.to_string())),
        ("two_renegades", house.two_renegades.then(|| true.to_string())),
        ("redraw", house.redraw.then(|| true.to_string())),
        ("lord_bonus", house.lord_bonus.map(|given| given.to_string())),
        ("free_choice", house.free_choice.then(|| true.to_string())),
        ("revised", house.revised.then(|| true.to_string())),
        ("no_first_reveal", house.no_first_reveal.then(|| true.to_string())),
        ("no_last_stand", house.no_last_stand.then(|| true.to_string())),
        ("commanded", house.commanded.then(|| true.to_string())),
        // Whatever the variant says: a room lacks this only if it was stored so.
        ("lords", Some("all".to_owned())),
    ];
    options.house = rules.into_iter().filter_map(|(rule, value)| Some((rule.to_owned(), value?))).collect();
    options.game = GameName::Sanguosha.id().to_owned();
    options.mode = variant.mode.id().to_owned();
    // A mode's own pack joins the chosen ones, which are thus still there for the next mode.
    let mut packs = variant.packs.clone();
    Mode::ALL.iter().filter_map(|mode| mode.own_pack()).for_each(|own| _ = packs.remove(&qualified_id(own)));
    packs.extend(variant.mode.own_pack().map(qualified_id));
    options.packs = packs.into_iter().collect();
    options.seats = variant.mode.nearest_size(options.seats);
}

#[cfg(test)]
mod tests {
    use taoyuan_sanguosha::Content;

    use super::*;

    #[test]
    fn a_variant_comes_back_whole_from_a_rooms_options() {
        let mut variant = Variant {
            mode: Mode::Landlord,
            packs: Content::packs().map(str::to_owned).collect(),
            ..Variant::default()
        };
        let house = &mut variant.house;
        house.banned = ["yuji", "zuoci"].map(str::to_owned).into();
        (house.offered, house.lord_bonus, house.two_renegades, house.redraw) =
            (Some(5), Some(false), true, true);
        (house.free_choice, house.revised) = (true, true);
        (house.no_first_reveal, house.no_last_stand, house.commanded) = (true, true, true);
        let mut options = RoomOptions::default();
        set_room(&variant, &mut options);
        assert_eq!((of_room(&options), options.seats), (Some(variant), 3));

        options.house.insert("from_a_later_version".to_owned(), "true".to_owned());
        assert_eq!(of_room(&options), None);
    }

    #[test]
    fn a_stored_room_offers_the_lords_that_it_did_until_its_options_are_set() {
        let mut options = RoomOptions::default();
        let stored = of_room(&options).unwrap();
        assert_eq!(stored.house.lords, Lords::Listed);
        set_room(&stored, &mut options);
        assert_eq!(of_room(&options), Some(Variant::default()));
    }

    #[test]
    fn a_room_keeps_its_packs_through_a_mode_that_has_its_own() {
        let mut options = RoomOptions::default();
        set_room(&Variant { mode: Mode::Hegemony, ..Variant::default() }, &mut options);
        assert_eq!(options.packs, ["standard", "taoyuan:hegemony"]);
        set_room(&Variant { mode: Mode::Identity, ..of_room(&options).unwrap() }, &mut options);
        assert_eq!(of_room(&options), Some(Variant::default()));
    }

    #[test]
    fn a_room_must_name_its_packs() {
        assert_eq!(of_room(&RoomOptions { packs: vec!["all".to_owned()], ..RoomOptions::default() }), None);
    }
}

//! Two programs of one protocol version must agree on every byte's meaning.

use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Delivery;
use taoyuan_room::{Farewell, Hello, Message, Numbered, Request, Update, VERSION};
use taoyuan_sanguosha::{Content, Sanguosha};

use crate::pinned::compare;
use crate::pinned::shape::Shapes;

/// Cards, generals and skills are sent as their places in these lists.
fn content() -> String {
    let content = Content::load(Content::every_pack()).unwrap();
    let mut lines = Vec::new();
    for kind in content.kinds().map(|kind| content.kind(kind)) {
        lines.push(format!("kind {} {} {:?}", kind.id, kind.category.id(), kind.range));
    }
    for face in content.cards() {
        lines.push(format!("card {} {} {}", content.kind(face.kind).id, face.suit.id(), face.rank));
    }
    for it in content.generals().map(|general| content.general(general)) {
        let skills = Vec::from_iter(it.skills.iter().map(|&skill| &*content.skill(skill).id)).join(" ");
        lines.push(format!(
            "general {} {} {} {} {} {skills}",
            it.id,
            it.pack,
            it.kingdom.id(),
            it.gender.id(),
            it.hp
        ));
    }
    lines.extend(content.skills().map(|skill| format!("skill {}", content.skill(skill).id)));
    lines.extend(content.options().map(|option| format!("option {}", content.option(option).id)));
    lines.extend(content.marks().map(|mark| format!("mark {}", content.mark_id(mark))));
    lines.extend(content.piles().map(|pile| format!("pile {}", content.pile_id(pile))));
    lines.join("\n") + "\n"
}

#[test]
fn what_is_sent_changes_only_with_the_protocols_version() {
    let mut shapes = Shapes::default();
    shapes.add::<Hello>();
    shapes.add::<Farewell>();
    shapes.add::<Numbered>();
    shapes.add::<Update>();
    shapes.add::<Delivery>();
    shapes.add::<Request<Sanguosha>>();
    shapes.add::<Message<Sanguosha>>();
    shapes.add::<Request<Mahjong>>();
    shapes.add::<Message<Mahjong>>();
    let if_meant = "raise VERSION in crates/room/src/protocol/mod.rs, and delete the old version's file";
    compare(&format!("protocol-{VERSION}.txt"), &format!("{shapes}{}", content()), if_meant);
}

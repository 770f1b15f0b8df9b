//! Lets bots play from a set position, and checks what they do.

use taoyuan_game::{Events, Game};
use taoyuan_sanguosha::{Event, MoveReason, Moved, Sanguosha, Scenario, Zone};
use taoyuan_sanguosha_bots::Level;

/// In Kingdom Wars, each `stranger` among the seats is one of these, with both generals hidden.
const STRANGERS: [[&str; 2]; 5] = [
    ["gzzhanghe", "gzxuhuang"],
    ["gzhuangzhong", "gzzhaoyun"],
    ["gzganning", "gzhuanggai"],
    ["gzyuanshao", "gzpangde"],
    ["gztaishici", "gzlvmeng"],
];

/// What bots do in the first `turns` turns from a position with these further fields, as lines such as `P1 slash [P2]`.
/// Under `top` the deck holds only Jinks, so that draws bring no ideas.
fn deeds(level: Level, seats: &str, top: &[&str], table: &str, turns: usize) -> Vec<String> {
    let seats = STRANGERS.iter().fold(seats.to_owned(), |seats, [main, deputy]| {
        seats.replacen("stranger", &format!("(generals: [\"[{main}]\", \"[{deputy}]\"])"), 1)
    });
    let text = format!(
        "(format: 1, packs: [\"all\"], position: ({table}, seats: [{seats}], deck: {:?}))",
        [top, &["jink"; 8]].concat()
    );
    let mut game: Sanguosha = Scenario::parse(&text).unwrap().start(&|_| Vec::new()).unwrap();
    let mut bots: Vec<_> = game.seats().iter().map(|seat| level.bot(&game, seat, 0.into())).collect();
    let (mut deeds, mut ended) = (Vec::new(), 0);
    while let Some((seat, wait)) = game.unanswered().iter().next().zip(game.wait()).filter(|_| ended < turns)
    {
        let (answer, mut events) = (bots[seat.index()].answer(game.sight(seat)), Events::for_bots());
        game.answer(seat, wait.prompt, &answer, &mut events).unwrap();
        game.seats().iter().zip(&mut bots).for_each(|(seat, bot)| bot.catch_up(seat, &events.list));
        for event in &events.list {
            deeds.extend(deed(&game, event).filter(|_| ended < turns));
            ended += usize::from(matches!(event, Event::TurnEnded { .. }));
        }
    }
    deeds
}

fn deed(game: &Sanguosha, event: &Event) -> Option<String> {
    let content = game.content();
    Some(match event {
        Event::Used { seat, kind, targets, .. } => format!("{seat} {} {targets:?}", content.kind(*kind).id),
        Event::Invoked { seat, skill, targets } => format!("{seat} {} {targets:?}", content.skill(*skill).id),
        Event::Played { seat, kind, .. } => format!("{seat} plays {}", content.kind(*kind).id),
        Event::OptionChosen { seat, option } => format!("{seat} chooses {}", content.option(*option).id),
        Event::Moved(moved) if moved.reason == MoveReason::Give => {
            format!("{} gives {} {}", moved.from.seat()?, moved.to.seat()?, moved.count)
        }
        Event::Moved(moved) if matches!(moved.reason, MoveReason::Take | MoveReason::Draw) => {
            let mut kinds: Vec<_> = moved.cards.iter().map(|face| &*content.kind(face.kind).id).collect();
            kinds.sort_unstable();
            format!("{} gains {}: {}", moved.to.seat()?, moved.count, kinds.join(" "))
        }
        &Event::Moved(Moved { to: Zone::Equipment(seat), .. }) => format!("{seat} wears"),
        Event::GeneralRevealed { seat, general, chosen: true, .. } => {
            format!("{seat} reveals {}", content.general(*general).id)
        }
        Event::Drafted { seat, general, .. } => format!("{seat} drafts {}", content.general((*general)?).id),
        Event::GeneralShown { seat, general, .. } => format!("{seat} is {}", content.general(*general).id),
        Event::Paired { seat, generals, .. } => {
            let mut ids = (*generals)?.map(|general| &*content.general(general).id);
            ids.sort_unstable();
            format!("{seat} pairs {}", ids.join(" "))
        }
        Event::TurnBegan { seat, .. } => format!("{seat} begins"),
        Event::Died { seat, .. } => format!("{seat} dies"),
        Event::Moved(moved) if moved.reason == MoveReason::Discard => {
            let kinds: Vec<_> = moved.cards.iter().map(|face| &*content.kind(face.kind).id).collect();
            format!("{} loses {}", moved.from.seat()?, kinds.join(" "))
        }
        _ => return None,
    })
}

/// Each line of `wanted` begins a deed, in this order. None that starts with `!` begins any, but one
/// that starts with `!twice` begins just one.
pub(crate) fn expect(
    levels: &[Level],
    seats: &str,
    top: &[&str],
    table: &str,
    turns: usize,
    wanted: &[&str],
) {
    for &level in levels {
        let deeds = deeds(level, seats, top, table, turns);
        let mut rest = deeds.iter();
        for line in wanted {
            let holds = match line.strip_prefix('!') {
                Some(line) if let Some(line) = line.strip_prefix("twice ") => {
                    deeds.iter().filter(|deed| deed.starts_with(line)).count() == 1
                }
                Some(line) => deeds.iter().all(|deed| !deed.starts_with(line)),
                None => rest.any(|deed| deed.starts_with(line)),
            };
            assert!(holds, "{level:?}: wanted `{line}` of {deeds:?}");
        }
    }
}

macro_rules! sense {
    ($($name:ident($($level:ident),+; $turns:literal $(from $phase:ident)? $(in $mode:ident)? $(with $fields:literal)?): $seats:literal $(, deck $top:tt)? => $wanted:expr;)+) => {$(
        #[test]
        fn $name() {
            let phase = [$(stringify!($phase),)? "Play"][0];
            let table = format!(concat!("phase: {}" $(, ", mode: ", stringify!($mode))? $(, ", ", $fields)?), phase);
            crate::positions::expect(&[$(taoyuan_sanguosha_bots::Level::$level),+], $seats, [$(&$top[..],)? &[]][0], &table, $turns, &$wanted);
        }
    )+};
}

pub(crate) use sense;

//! A room in which everybody chooses among all the generals.

use taoyuan_games::Playable;
use taoyuan_records::Record;
use taoyuan_room::{Request, RoomState};
use taoyuan_sanguosha::{Answer, Mode, PackPreset, Question, Sanguosha, Topic, Variant};

use crate::hall::world::{SECOND, World, options};

#[test]
fn host_and_guest_who_want_one_general_draw_lots_even_across_a_restart() {
    let (mut world, mut variant, mut options) = (World::new(1), Variant::default(), options(4));
    variant.choose(PackPreset::Everything, |_| false);
    (variant.mode, variant.house.free_choice) = (Mode::TwoVsTwo, true);
    Sanguosha::set_room(&variant, &mut options);
    let (_, people) = world.deal_with(4, options);
    for &who in &people {
        if who == people[2] {
            world.crash();
            people.iter().for_each(|&who| world.connect(who));
            world.wait(SECOND);
        }
        let offer = world.clients[who].table.offer.as_ref().unwrap();
        let generals: Vec<_> = offer.options[0].1.open().collect();
        assert!(offer.prompt.question == Question::General && generals.len() >= 65);
        assert_eq!(offer.options.iter().map(|(_, it)| it.choices.len()).sum::<usize>(), generals.len());
        let request = Request::<Sanguosha>::Answer { prompt: offer.id, answer: Answer::of(&generals[..1]) };
        world.ask(who, request).unwrap();
    }
    let prompts = world.clients.iter().filter_map(|client| client.table.offer.as_ref());
    assert_eq!(prompts.filter(|offer| offer.prompt.topic == Some(Topic::Again)).count(), 3);

    world.play_until(|client| client.state() == Some(RoomState::Settling));
    assert!(world.clients.iter().all(|client| client.table.desyncs == 0));
    assert_eq!(Record::<Sanguosha>::parse(&world.disk.lock().unwrap().records[0]).unwrap().verify(), Ok(()));
}

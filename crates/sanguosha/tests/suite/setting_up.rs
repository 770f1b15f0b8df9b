//! What modes and house rules change before the first turn.

use taoyuan_game::{Events, Game, Seat, Viewer};
use taoyuan_sanguosha::{
    Answer, Content, HouseRules, Mode, Pick, Question, Role, Sanguosha, Setup, SetupError,
};

fn deal(mode: Mode, players: usize, rules: impl FnOnce(&mut HouseRules)) -> Result<Sanguosha, SetupError> {
    let mut house = HouseRules::default();
    rules(&mut house);
    Sanguosha::new(Content::load(["standard"]).unwrap(), &Setup::new(mode, players, house)?, 1.into())
}

fn answer(game: &mut Sanguosha, seat: Seat, answer: &Answer) {
    game.answer(seat, game.wait().unwrap().prompt, answer, &mut Events::for_bots()).unwrap();
}

/// Everybody takes the first general. Gives what each seat was offered.
fn choose_generals(game: &mut Sanguosha) -> Vec<Vec<Pick>> {
    let mut offers = vec![Vec::new(); game.seats().len()];
    let choosing = |game: &Sanguosha| {
        game.unanswered().iter().find(|&seat| game.prompt(seat).unwrap().question == Question::General)
    };
    while let Some(seat) = choosing(game) {
        offers[seat.index()] = game.sight(seat).options(&[]).unwrap().open().collect();
        answer(game, seat, &Answer::of(&offers[seat.index()][..1]));
    }
    offers
}

/// By how much each seat's maximum HP is above its general's.
fn extra_hp(mut game: Sanguosha) -> Vec<i16> {
    choose_generals(&mut game);
    let seats = game.view(Viewer::Spectator).seats;
    seats.iter().map(|seat| seat.max_hp - game.content().general(seat.general.unwrap()).hp).collect()
}

fn sizes(offers: &[Vec<Pick>]) -> Vec<usize> {
    offers.iter().map(Vec::len).collect()
}

#[test]
fn the_landlord_is_offered_two_more_and_gets_an_extra_hp() {
    let game = deal(Mode::Landlord, 3, |_| {}).unwrap();
    assert_eq!(sizes(&choose_generals(&mut game.clone())), [5, 3, 3]);
    assert_eq!(extra_hp(game), [1, 0, 0]);
}

#[test]
fn team_mates_see_each_others_offers_and_nobody_gets_extra_hp() {
    let game = deal(Mode::TwoVsTwo, 4, |_| {}).unwrap();
    let offers = choose_generals(&mut game.clone());
    for (seat, mate) in game.seats().iter().zip([3, 2, 1, 0]) {
        let seen: Vec<Pick> = game.prompt(seat).unwrap().mates_offer.into_iter().map(Pick::General).collect();
        assert_eq!(seen, offers[mate]);
    }
    assert_eq!(extra_hp(game), [0; 4]);
}

#[test]
fn the_lords_extra_hp_can_be_given_or_withheld() {
    let bonus = |players, given| {
        extra_hp(deal(Mode::Identity, players, |house| house.lord_bonus = given).unwrap())[0]
    };
    assert_eq!([bonus(4, None), bonus(5, None), bonus(4, Some(true)), bonus(5, Some(false))], [0, 1, 1, 0]);
}

#[test]
fn banned_generals_are_not_offered_and_the_number_offered_can_be_set() {
    let mut game = deal(Mode::Identity, 4, |house| {
        (house.banned, house.offered) = (["caocao".to_owned()].into(), Some(7))
    })
    .unwrap();
    let (banned, offers) =
        (Pick::General(game.content().find_general("caocao").unwrap()), choose_generals(&mut game));
    assert_eq!(sizes(&offers)[1..], [7; 3]);
    assert!(!offers.concat().contains(&banned));

    let content = game.content();
    let all_but_three =
        content.generals().skip(3).map(|general| content.general(general).id.clone()).collect();
    let refusal = deal(Mode::Identity, 4, |house| house.banned = all_but_three).err();
    assert_eq!(refusal, Some(SetupError::TooFewGenerals { generals: 3, players: 4 }));
}

#[test]
fn a_second_renegade_takes_the_place_of_a_rebel() {
    let game = deal(Mode::Identity, 8, |house| house.two_renegades = true).unwrap();
    assert_eq!(
        [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade]
            .map(|role| game.sight(Seat::FIRST).living_with(role)),
        [1, 2, 3, 2]
    );
}

#[test]
fn a_first_hand_is_exchanged_only_for_who_asks() {
    let mut game = deal(Mode::Identity, 2, |house| house.redraw = true).unwrap();
    choose_generals(&mut game);
    let hands = |game: &Sanguosha| {
        game.view(Viewer::Omniscient)
            .seats
            .into_iter()
            .map(|seat| seat.hand[..4].to_vec())
            .collect::<Vec<_>>()
    };
    let before = hands(&game);
    for (seat, wish) in game.seats().iter().zip([Answer::Pass, Answer::of(&[])]) {
        assert_eq!(game.prompt(seat).unwrap().question, Question::Redraw);
        answer(&mut game, seat, &wish);
    }
    let after = hands(&game);
    assert!(after[0] == before[0] && after[1] != before[1]);
}

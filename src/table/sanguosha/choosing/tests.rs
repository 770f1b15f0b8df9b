//! Choosing, against a real room.

use std::time::Duration;

use taoyuan_game::Seat;
use taoyuan_games::{LocalGame, Wishes};
use taoyuan_room::Message as RoomMessage;
use taoyuan_sanguosha::{Event, Pick, Question, Reason, Sanguosha};

use super::{Choosing, Standing};
use crate::app::Settings;
use crate::table::sanguosha::surroundings::Board;
use crate::table::staged::Answering;

struct Table {
    game: LocalGame<Sanguosha>,
    board: Option<Board>,
    choosing: Choosing,
    events: Vec<Event>,
}

fn seat(number: usize) -> Pick {
    Pick::Target(Seat::new(number - 1).unwrap())
}

impl Table {
    fn with(seats: &str) -> Self {
        Self::at(&format!("seats: [{seats}]"))
    }

    fn at(position: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.ron");
        std::fs::write(&path, format!("(format: 1, packs: [\"all\"], position: ({position}))")).unwrap();
        let game =
            LocalGame::from_scenario(&path, &Wishes::default(), &Default::default(), Duration::ZERO).unwrap();
        let mut table = Self { game, board: None, choosing: Choosing::default(), events: Vec::new() };
        table.act(|_| {});
        table
    }

    /// Does something, and lets the room and the choosing talk until both are still.
    fn act(&mut self, act: impl FnOnce(&mut Choosing)) {
        act(&mut self.choosing);
        loop {
            let (room, me) = (&mut self.game.room, self.game.seat);
            self.choosing.outbox.drain(..).for_each(|request| room.handle(me, request, Duration::ZERO));
            let (ticked, messages) =
                (room.tick(Duration::ZERO), room.collect(taoyuan_game::Viewer::Seat(me)));
            if !ticked && messages.is_empty() {
                return;
            }
            for message in messages {
                match message {
                    RoomMessage::Snapshot(view) => self.board = Some(Board::new(view, self.game.names())),
                    RoomMessage::Events(events) => self.events.extend(events),
                    RoomMessage::Prompt(offer) => {
                        self.choosing.open(offer);
                        self.choosing.me = Some(me);
                        self.choosing
                            .greet(self.board.as_ref().unwrap(), Settings::default().nullify_own_tricks);
                    }
                    RoomMessage::Options { prompt, picked, options } => {
                        self.choosing.learn(prompt, picked, options)
                    }
                    RoomMessage::Refused(refusal) => panic!("{refusal}"),
                    _ => {}
                }
            }
            self.choosing.settle();
        }
    }

    fn click(&mut self, pick: Pick) {
        self.act(|choosing| choosing.toggle(pick));
    }

    fn card(&self, index: usize) -> Pick {
        Pick::Card(self.board.as_ref().unwrap().mine().hand[index].id)
    }

    fn skill(&self, id: &str) -> Pick {
        Pick::Skill(self.game.names().find_skill(id).unwrap())
    }

    fn cards_used(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Used { .. })).count()
    }
}

#[test]
fn a_sole_target_is_picked_and_can_be_undone() {
    let mut table = Table::with(r#"(hand: ["slash"]), ()"#);
    table.click(table.card(0));
    assert_eq!(table.choosing.picks(), [table.card(0), seat(2)]);
    table.click(seat(2));
    assert_eq!(table.choosing.picks(), [table.card(0)]);
    assert!(!table.choosing.can_confirm());
}

#[test]
fn another_card_or_target_takes_the_place_of_the_first() {
    let mut table = Table::with(r#"(hand: ["slash", "duel", "jink"]), (), (), ()"#);
    [table.card(0), seat(2), seat(4), table.card(1)].into_iter().for_each(|pick| table.click(pick));
    assert_eq!(table.choosing.picks(), [table.card(1), seat(4)]);
    assert_eq!(table.choosing.standing(table.card(2)), Standing::Barred(Reason::OnlyInResponse));
}

#[test]
fn a_gift_can_be_changed_after_its_receiver_is_picked() {
    let mut table = Table::with(r#"(general: "liubei", hand: ["jink", "jink"]), (), ()"#);
    let rende = table.skill("rende");
    [rende, table.card(0), seat(3), table.card(1), table.card(0)]
        .into_iter()
        .for_each(|pick| table.click(pick));
    assert_eq!(table.choosing.picks(), [rende, table.card(1), seat(3)]);
    assert!(table.choosing.can_confirm());
}

#[test]
fn dropping_a_card_on_a_seat_out_of_range_uses_it_on_nobody() {
    let mut table = Table::with(r#"(hand: ["slash"]), (), (), (equipment: ["dilu"])"#);
    let slash = table.card(0);
    table.act(|choosing| choosing.commit(&[slash, seat(3)]));
    assert_eq!(
        (table.cards_used(), table.choosing.standing(seat(3))),
        (0, Standing::Barred(Reason::OutOfRange))
    );
    table.act(|choosing| choosing.commit(&[slash, seat(2)]));
    assert_eq!(table.cards_used(), 1);
}

#[test]
fn damage_is_shared_out_by_clicking_a_seat_again_and_taken_back_by_a_click_too_many() {
    let mut table = Table::with(r#"(general: "shenzhouyu", hand: ["♠", "♥", "♣", "♦"]), (), ()"#);
    let paid: Vec<Pick> =
        [table.skill("yeyan")].into_iter().chain((0..4).map(|index| table.card(index))).collect();
    paid.iter().chain(&[seat(2), seat(2), seat(3)]).for_each(|&pick| table.click(pick));
    assert_eq!(table.choosing.picks()[paid.len()..], [seat(2), seat(2), seat(3)]);
    table.click(seat(2));
    assert_eq!(table.choosing.picks()[paid.len()..], [seat(3)]);
}

#[test]
fn a_field_is_picked_from_the_row_of_the_hand() {
    let mut table =
        Table::with(r#"(skills: ["tuntian", "jixi"], piles: {"fields": ["jink"]}), (hand: ["peach"])"#);
    let row = |table: &Table| {
        crate::table::sanguosha::hand::Arranging::default().in_order(
            table.board.as_ref().unwrap(),
            &table.choosing,
            Settings::default().hand_order,
        )
    };
    assert_eq!(row(&table), []);
    table.click(table.skill("jixi"));
    assert_eq!(table.choosing.standing(Pick::Card(row(&table)[0].id)), Standing::Picked);
    table.act(Choosing::confirm);
    assert_eq!(table.cards_used(), 1);
}

#[test]
fn nullify_is_not_asked_for_ones_own_trick_nor_once_waived() {
    let mut table = Table::with(r#"(hand: ["ex_nihilo", "arrow_barrage", "nullify"]), (), (), ()"#);
    let question = |table: &Table| table.choosing.prompt().unwrap().question;
    let (ex_nihilo, barrage) = (table.card(0), table.card(1));
    table.act(|choosing| choosing.commit(&[ex_nihilo]));
    assert_eq!((table.cards_used(), question(&table)), (1, Question::Play));
    table.act(|choosing| choosing.commit(&[barrage]));
    assert!(matches!(question(&table), Question::Counter { .. }));
    table.act(Choosing::waive);
    assert_eq!(question(&table), Question::Play);
}

#[test]
fn a_sole_card_is_put_forward_but_never_in_free_play() {
    let mut table = Table::with(r#"(hand: ["duel", "slash"]), (hand: ["slash"])"#);
    let (duel, slash) = (table.card(0), table.card(1));
    table.act(|choosing| choosing.commit(&[duel]));
    assert!(
        table.choosing.picks() == [slash] && table.choosing.can_confirm() && !table.choosing.has_picked()
    );
    table.click(slash);
    assert_eq!(table.choosing.picks(), []);

    assert_eq!(Table::with(r#"(hand: ["slash"]), ()"#).choosing.picks(), []);
}

#[test]
fn many_cards_are_picked_at_once_and_keep_their_receiver() {
    let mut table = Table::with(r#"(general: "liubei", hand: ["jink", "jink", "peach"]), (), ()"#);
    let (rende, hand) = (table.skill("rende"), table.board.as_ref().unwrap().mine().hand.clone());
    assert!(!table.choosing.takes_several_cards());
    [rende, table.card(1), seat(3)].into_iter().for_each(|pick| table.click(pick));
    assert!(table.choosing.takes_several_cards());
    table.act(|choosing| choosing.invert_cards(hand.iter().map(|face| face.id)));
    assert_eq!(table.choosing.picks(), [rende, table.card(0), table.card(2), seat(3)]);
    table.act(|choosing| choosing.add_cards(&[hand[0].id, hand[1].id]));
    assert_eq!(table.choosing.picks(), [rende, table.card(0), table.card(2), table.card(1), seat(3)]);
}

#[test]
fn rows_of_fixed_lengths_swap_a_card_for_the_one_that_comes_in() {
    let mut table = Table::at(r#"seats: [(skills: ["xunxun"]), ()], phase: Draw"#);
    table.act(Choosing::confirm);
    let [top, bottom] = table.choosing.rows();
    table.act(|choosing| choosing.arrange(bottom[1], 0, usize::MAX));
    assert_eq!(table.choosing.rows(), [[top[1], bottom[1]], [bottom[0], top[0]]]);
    table.act(Choosing::confirm);
    assert_eq!(table.choosing.prompt().unwrap().question, Question::Play);
}

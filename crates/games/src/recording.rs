//! Records of games that were played elsewhere: in a room, or by bots alone.

use std::path::Path;
use std::time::Duration;

use taoyuan_game::{STUCK_AFTER, Seat};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_records::{Archive, Record, RecordError, Recorder, Snapshot, StoredSeed, Summary, read_record};
use taoyuan_room::{Entry, Notice, OwedRecord, RoomView};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha_bots::Level;

use crate::{AnyRecord, GameName, LaunchError, Playable, either};

impl AnyRecord {
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&read_record(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let summary = Summary::parse(text)?;
        match GameName::of(&summary.game) {
            Some(GameName::Sanguosha) => Record::parse(text).map(Self::Sanguosha),
            Some(GameName::Mahjong) => Record::parse(text).map(Self::Mahjong),
            None => Err(RecordError::Game(summary.game)),
        }
    }

    /// The [`bug_report`](Record::bug_report) for the last turn in a file, if its scripts may be run.
    pub fn last_turn(path: &Path, mods: &Mods) -> Option<String> {
        either!(Self::read(path).ok()?, mut record => record.admit(mods).ok().and_then(|()| record.bug_report(usize::MAX)))
    }
}

/// The game of a room that has revealed its seed, unless these are not its answers.
pub fn record_of_room<G: Playable>(
    room: &RoomView,
    names: &G::Names,
    answers: &[Entry],
) -> Option<Recorder<G>> {
    let (deal, variant) = (room.deal?, G::variant_of_room(&room.options)?);
    let seed = StoredSeed::Hex(hex::encode(deal.seed?));
    record_of_room_from(&G::origin(&variant, Some(room.options.seats), seed), room, names, answers)
}

pub(crate) fn record_of_room_from<G: Playable>(
    origin: &G::Origin,
    room: &RoomView,
    names: &G::Names,
    answers: &[Entry],
) -> Option<Recorder<G>> {
    let (deal, variant) = (room.deal?, G::variant_of_room(&room.options)?);
    let mut recorder = Recorder::<G>::new(origin, G::packs(&variant), G::start(origin, names).ok()?.0);
    answers.iter().try_for_each(|entry| recorder.note(entry).map(drop))?;
    let summary = &mut recorder.summary;
    (summary.room, summary.bots) = (Some((room.code, deal.round)), room.options.bots.clone());
    summary.began = summary.began.saturating_sub(recorder.lasted.as_secs());
    summary.seat_members(room);
    Some(recorder)
}

/// The game that bots of this level play from this seed.
pub fn record_of_bots<G: Playable>(
    variant: &G::Variant,
    names: &G::Names,
    players: Option<usize>,
    level: Level,
    seed: u64,
) -> Result<Recorder<G>, LaunchError> {
    let origin = G::origin(variant, players, StoredSeed::Number(seed));
    let mut recorder = Recorder::<G>::new(&origin, G::packs(variant), G::start(&origin, names)?.0);
    recorder.summary.bots = Some(level.id().to_owned());
    let seats = recorder.game.seats();
    let mut bots: Vec<_> = seats.iter().map(|seat| recorder.game.bot(level, seat, seed.into())).collect();
    for _ in 0..STUCK_AFTER {
        let game = &recorder.game;
        let Some(seat) = game.unanswered().iter().next() else { break };
        let answer = game.forced_answer(seat).unwrap_or_else(|| bots[seat.index()].answer(game.sight(seat)));
        let entry = Entry { seat, words: game.answer_in_words(&answer), at: Duration::ZERO };
        let Some(events) = recorder.note(&entry) else { break };
        seats.iter().zip(&mut bots).for_each(|(seat, bot)| bot.catch_up(seat, &events));
    }
    Ok(recorder)
}

/// The record of an online game from what its server has sent, unless that makes no sense.
/// No script is run.
pub fn online_record(archive: &Archive, room: &RoomView, keepsake: &Notice) -> Option<Snapshot> {
    let deal = room.deal?;
    let text = match (keepsake, GameName::of(&room.options.game)?) {
        (Notice::Answers(answers), GameName::Sanguosha) => from_answers::<Sanguosha>(room, answers),
        (Notice::Answers(answers), GameName::Mahjong) => from_answers::<Mahjong>(room, answers),
        (Notice::Record(text), _) => as_played_from(text, room.me().and_then(|me| me.seat)),
        _ => None,
    };
    Some(archive.of_room(room.code, deal.round, deal.hash, text?))
}

/// The same for a game that has ended without the player.
pub fn owed_record(archive: &Archive, owed: &OwedRecord) -> Option<Snapshot> {
    Some(archive.of_room(owed.room, owed.round, owed.hash, as_played_from(&owed.text, Some(owed.seat))?))
}

fn from_answers<G: Playable>(room: &RoomView, answers: &[Entry]) -> Option<String> {
    let names = G::names_for_guest(&room.options)?;
    Some(record_of_room::<G>(room, &names, answers).filter(Recorder::is_over)?.text(None))
}

fn as_played_from(text: &str, own: Option<Seat>) -> Option<String> {
    taoyuan_records::as_played_from(text, own).filter(|text| AnyRecord::parse(text).is_ok())
}

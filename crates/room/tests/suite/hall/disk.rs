//! A store in memory, which a test can fill up or damage.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use taoyuan_room::*;

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) records: Vec<String>,
    pub(crate) rooms: BTreeMap<Code, (StoredRoom, StoredGame)>,
    /// Each with its answers, and whether it has closed.
    pub(crate) set_aside: Vec<(Code, Vec<Entry>, bool)>,
    pub(crate) owed: Vec<(PlayerId, OwedRecord)>,
    players: BTreeMap<PlayerId, Stats>,
    pub(crate) full: bool,
}

pub(crate) struct MemoryStore(pub(crate) Arc<Mutex<Disk>>);

impl Store for MemoryStore {
    fn load(&mut self) -> Result<Loaded, StoreError> {
        let disk = self.0.lock().unwrap();
        let set_aside = disk.set_aside.iter().filter(|it| it.2).map(|it| it.0).collect();
        Ok(Loaded { rooms: disk.rooms.values().cloned().collect(), damaged: Vec::new(), set_aside })
    }

    fn stats(&mut self, player: &PlayerId) -> Result<Stats, StoreError> {
        Ok(self.0.lock().unwrap().players.get(player).copied().unwrap_or_default())
    }

    fn owed(&mut self, player: &PlayerId) -> Result<Vec<OwedRecord>, StoreError> {
        Ok(self.0.lock().unwrap().owed.iter().filter(|it| it.0 == *player).map(|it| it.1.clone()).collect())
    }

    fn commit(&mut self, changes: &[Change]) -> Result<Vec<Refused>, StoreError> {
        let mut disk = self.0.lock().unwrap();
        if disk.full {
            return Err(StoreError("the disk is full".to_owned()));
        }
        changes.iter().cloned().for_each(|change| disk.apply(change));
        Ok(Vec::new())
    }
}

impl Disk {
    pub(crate) fn game(&mut self, room: Code) -> &mut StoredGame {
        &mut self.rooms.get_mut(&room).unwrap().1
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::SaveRoom(room) => {
                let game = self.rooms.remove(&room.code).map(|(_, game)| game);
                self.rooms.insert(room.code, (*room, game.unwrap_or_default()));
            }
            Change::AddAnswer { room, number, entry } => {
                assert_eq!(self.game(room).answers.len(), number as usize);
                self.game(room).answers.push(entry);
            }
            Change::MoveBookmark(room, bookmark) => self.game(room).bookmark = Some(bookmark),
            Change::ClearAnswers(room) => {
                _ = self.rooms.entry(room).and_modify(|it| it.1 = StoredGame::default())
            }
            Change::KeepRecord { room, round, hash, text, owed_to } => {
                let owed = |Debt { player, seat }| {
                    (player, OwedRecord { room, round, hash, seat, text: text.clone() })
                };
                self.owed.extend(owed_to.into_iter().map(owed));
                self.records.push(text);
            }
            Change::ClearDebt(player, hash) => self.owed.retain(|it| (&it.0, it.1.hash) != (&player, hash)),
            Change::SetAside { room, closed, .. } => {
                let answers = self.rooms.get(&room).map(|it| it.1.answers.clone());
                self.set_aside.push((room, answers.unwrap_or_default(), closed));
            }
            Change::DeleteRoom(room) => _ = self.rooms.remove(&room),
            Change::AddResult { player, gain, .. } => {
                let Stats { games, wins, points } = self.players.entry(player).or_default();
                (*games, *wins, *points) = (*games + gain.games, *wins + gain.wins, *points + gain.points);
            }
        }
    }
}

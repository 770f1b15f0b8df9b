//! A client's end of the line to a hall: numbering, gaps, and checking the deal.

use crate::hall::SPECTATORS_PER_ROOM;
use crate::protocol::{Numbered, Update, decode, encode, hash, is_avatar};
use crate::{Code, Deal, Hello, MAX_CHAT, MAX_NAME, Notice, Petition, Place, plain_text};

/// What a session makes of what it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Notice(Notice),
    /// The game's seed has been revealed, and it is or is not the one whose hash was published.
    DealChecked {
        fair: bool,
    },
}

/// It outlives connections: call [`open`](Self::open) for each.
#[derive(Default)]
pub struct Session {
    asked: u64,
    heard: u64,
    /// An update was missed, so the rest are useless until everything has been sent afresh.
    resyncing: bool,
    outbox: Vec<Vec<u8>>,
    /// A spectator has no place kept for them, and must join again.
    watching: Option<Petition>,
    /// The room that the player is a member of.
    member_of: Option<Code>,
    /// The first hash that was published for the present game.
    promised: Option<(Code, Deal)>,
}

impl Session {
    /// Starts on a new connection. Whatever was unsent is dropped: the welcome shows what still needs doing.
    pub fn open(&mut self, hello: &Hello) {
        let hello = Hello { room: self.member_of, ..hello.clone() };
        (self.heard, self.resyncing, self.outbox) = (0, false, vec![encode(&hello)]);
    }

    /// Gives the number that the request's [`Notice::Done`] will carry.
    pub fn ask(&mut self, ask: Petition) -> u64 {
        if matches!(
            ask,
            Petition::Join { .. } | Petition::Create { .. } | Petition::QuickMatch | Petition::Leave
        ) {
            self.watching = matches!(ask, Petition::Join { watch: true, .. }).then(|| ask.clone());
        }
        self.asked += 1;
        self.outbox.push(encode(&Numbered { number: self.asked, ask }));
        self.asked
    }

    /// The messages to send, in order.
    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    /// `None` if the bytes are not an update.
    pub fn receive(&mut self, bytes: &[u8]) -> Option<Vec<Heard>> {
        let Update { number, mut notices } = decode(bytes)?;
        if number <= self.heard {
            return Some(Vec::new());
        }
        let gap = number - std::mem::replace(&mut self.heard, number) > 1;
        if gap || self.resyncing {
            let welcome = notices.iter().position(|notice| matches!(notice, Notice::Welcome { .. }));
            // Until then, only the ends of requests still mean what they say.
            let mut at = 0..;
            notices.retain(|notice| {
                at.next().zip(welcome).is_some_and(|(at, welcome)| at >= welcome)
                    || matches!(notice, Notice::Done { .. })
            });
            self.resyncing = welcome.is_none();
            if gap && self.resyncing {
                self.ask(Petition::Resync);
            }
        }

        let mut heard = Vec::new();
        for mut notice in notices {
            make_plain(&mut notice);
            let verdict = self.note(&notice);
            heard.push(Heard::Notice(notice));
            heard.extend(verdict);
        }
        Some(heard)
    }

    fn note(&mut self, notice: &Notice) -> Option<Heard> {
        match notice {
            Notice::Welcome { place, .. } if *place != Place::Room => {
                self.member_of = None;
                _ = self.watching.clone().map(|join| self.ask(join));
            }
            Notice::Left(_) => (self.promised, self.member_of) = (None, None),
            Notice::Room(room) => {
                self.member_of = room.you.map(|_| room.code);
                self.watching.take_if(|_| room.you.is_some());
                let (code, deal) = (room.code, room.deal?);
                let known =
                    self.promised.filter(|&(room, promised)| (room, promised.round) == (code, deal.round));
                let promised = known.map_or(Deal { seed: None, ..deal }, |(_, promised)| promised);
                self.promised = Some((code, Deal { seed: deal.seed, ..promised }));
                return deal
                    .seed
                    .filter(|_| promised.seed.is_none())
                    .map(|seed| Heard::DealChecked { fair: hash(&[&seed]) == promised.hash });
            }
            _ => {}
        }
        if matches!(notice, Notice::Left(why) if *why != crate::Departure::Asked) {
            self.watching = None;
        }
        None
    }
}

/// A server is trusted with the game, but not with the terminal.
fn make_plain(notice: &mut Notice) {
    let name = |name: &mut String| *name = plain_text(name, MAX_NAME + 4);
    match notice {
        Notice::Said { name: who, text, .. } => {
            name(who);
            *text = plain_text(text, MAX_CHAT);
        }
        Notice::Stirred { name: who, .. } => name(who),
        Notice::Room(room) => {
            room.members.truncate(2 * taoyuan_game::Seat::LIMIT);
            for member in &mut room.members {
                name(&mut member.name);
                member.avatar.take_if(|id| !is_avatar(id));
            }
            room.spectators.truncate(SPECTATORS_PER_ROOM);
            room.spectators.iter_mut().for_each(name);
        }
        Notice::Lobby(listings) => listings.iter_mut().for_each(|listing| name(&mut listing.owner)),
        _ => {}
    }
}

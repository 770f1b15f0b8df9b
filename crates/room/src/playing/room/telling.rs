//! What a room sends to each viewer.

use std::time::Duration;

use taoyuan_game::{Hosted, Seat, SeatSet, Status, Viewer, WaitKind};

use super::Room;
use super::secrets::Withheld;
use crate::playing::{Message, Offer, Presence};

impl<G: Hosted> Room<G> {
    /// Hands over the messages that are waiting for a person, or for the spectators.
    pub fn collect(&mut self, viewer: Viewer) -> Vec<Message<G>> {
        self.outbox(viewer).map(std::mem::take).unwrap_or_default()
    }

    /// All that a viewer needs in order to start afresh. It takes the place of whatever was waiting for a person.
    pub fn welcome(&mut self, viewer: Viewer, now: Duration) -> Vec<Message<G>> {
        let (known, ahead) = match &self.withheld {
            Some(withheld) if !self.is_confided_in(viewer) => (&withheld.before, &[][..]),
            withheld => (&self.game, withheld.as_ref().map_or(&[][..], |it| &it.events)),
        };
        let mut messages = vec![Message::Snapshot(known.view(viewer))];
        messages.extend(self.game.additions().map(Message::Additions));
        if let Some((mut events, signals)) = self.past.share::<G>(viewer) {
            events.extend(share::<G>(ahead, viewer));
            messages.push(Message::Past { start: self.start.view(viewer), events, signals });
        }
        messages.extend([Message::Delegated(self.delegated()), self.waiting(viewer, now)]);
        let ahead = ahead.len();
        if let Some(person) = viewer.seat().and_then(|seat| self.person(seat)) {
            (person.ahead, person.outbox) = (ahead, Vec::new());
            messages
                .extend((!person.switches.is_empty()).then(|| Message::Switches(person.switches.clone())));
            messages.push(Message::Prompt(person.prompted.and_then(|seat| Offer::of(&self.game, seat))));
        }
        messages
    }

    fn is_confided_in(&self, viewer: Viewer) -> bool {
        self.confidant().is_some_and(|seat| viewer == Viewer::Seat(seat) && self.prompted().contains(seat))
    }

    pub(super) fn tell_additions(&mut self) {
        if let Some(additions) = self.game.additions() {
            self.tell_all(|_, _| Message::Additions(additions.clone()));
        }
    }

    pub(super) fn tell_events(&mut self) {
        let Some(Withheld { events, .. }) = self.withheld.take().filter(|it| !it.events.is_empty()) else {
            return;
        };
        for seat in self.game.seats().iter() {
            let ahead = self.person(seat).map_or(events.len(), |person| std::mem::take(&mut person.ahead));
            if ahead < events.len() {
                self.tell(seat, Message::Events(share::<G>(&events[ahead..], Viewer::Seat(seat))));
            }
            self.tell_switches(seat);
        }
        if let Some(gallery) = &mut self.gallery {
            gallery.push(Message::Events(share::<G>(&events, Viewer::Spectator)));
        }
        if events.iter().any(G::ends_turn) || self.game.status() == Status::Over {
            self.tell_all(|room, viewer| Message::Checkpoint(room.game.view(viewer)));
        }
        self.past.extend::<G>(&events);
    }

    /// Whom the game waits for, and until when. It is the same whoever has answered and whatever anybody holds.
    fn awaiting(&self) -> (SeatSet, Option<Duration>) {
        let Some((wait, clock)) = self.open.filter(|(wait, _)| wait.kind != WaitKind::Lull) else {
            return (SeatSet::EMPTY, None);
        };
        let end = match (wait.kind, &self.plans[..]) {
            (WaitKind::Move, [(_, plan)]) => plan.due,
            _ => self.pace.timers.map(|timers| clock.opened + timers.limit(wait.kind)),
        };
        (wait.seats, end)
    }

    fn waiting(&self, viewer: Viewer, now: Duration) -> Message<G> {
        let is_kept_in_the_dark = self.confidant().is_some() && !self.is_confided_in(viewer);
        let (seats, end) = if is_kept_in_the_dark { self.awaited } else { self.awaiting() };
        Message::Waiting { seats, limit: end.map(|end| end.saturating_sub(now)) }
    }

    pub(super) fn tell_waiting(&mut self, now: Duration) {
        match self.confidant() {
            Some(seat) if self.prompted().contains(seat) => {
                self.tell(seat, self.waiting(Viewer::Seat(seat), now))
            }
            Some(_) => {}
            None => {
                self.awaited = self.awaiting();
                self.tell_all(|room, viewer| room.waiting(viewer, now));
            }
        }
    }

    /// Nothing is kept for somebody who is not there. They are welcomed back instead.
    fn outbox(&mut self, viewer: Viewer) -> Option<&mut Vec<Message<G>>> {
        match viewer {
            Viewer::Seat(seat) => self
                .person(seat)
                .filter(|person| person.presence == Presence::Here)
                .map(|person| &mut person.outbox),
            Viewer::Spectator => self.gallery.as_mut(),
            Viewer::Omniscient => None,
        }
    }

    pub(super) fn tell(&mut self, seat: Seat, message: Message<G>) {
        if let Some(outbox) = self.outbox(Viewer::Seat(seat)) {
            outbox.push(message);
        }
    }

    pub(super) fn tell_all(&mut self, message: impl Fn(&Self, Viewer) -> Message<G>) {
        for viewer in self.game.seats().iter().map(Viewer::Seat).chain([Viewer::Spectator]) {
            let message = self.outbox(viewer).is_some().then(|| message(self, viewer));
            if let Some(outbox) = self.outbox(viewer) {
                outbox.extend(message);
            }
        }
    }
}

pub(super) fn share<G: Hosted>(events: &[G::Event], viewer: Viewer) -> Vec<G::Event> {
    events.iter().filter_map(|event| Some(G::share(event, viewer)?.into_owned())).collect()
}

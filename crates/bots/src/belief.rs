//! Which side each player seems to be on, from what they have done in public.

use std::sync::Arc;

use taoyuan_sanguosha::{CardKind, Content, Event, Intent, Purpose, Role, Sight, Zone};
use taoyuan_table::Seat;

const CERTAIN: i32 = 100;
/// What one hostile or friendly act towards the lord says about whoever did it.
const ACT: i32 = 60;

pub(crate) struct Belief {
    content: Arc<Content>,
    /// From -100, surely against the lord, to 100, surely with the lord.
    leanings: [i32; Seat::LIMIT],
    lord: Option<Seat>,
    trick: Option<Trick>,
    /// Whoever has called on others to play a card.
    caller: Option<Seat>,
}

/// A trick with one target, as it stands with the Nullifies on it so far.
struct Trick {
    target: Seat,
    /// How the next Nullify would bear on the target.
    next_counter: Intent,
}

fn opposite(intent: Intent) -> Intent {
    match intent {
        Intent::Helps => Intent::Harms,
        Intent::Harms => Intent::Helps,
        Intent::Neutral => Intent::Neutral,
    }
}

impl Belief {
    pub(crate) fn new(content: Arc<Content>, sight: Sight) -> Self {
        let lord = sight.seats().iter().find(|&seat| sight.role(seat) == Some(Role::Lord));
        Self { content, lord, leanings: [0; Seat::LIMIT], trick: None, caller: None }
    }

    pub(crate) fn leaning(&self, seat: Seat) -> i32 {
        self.leanings[seat.index()]
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match *event {
            Event::Used { seat, kind, ref targets, victim, .. } => self.used(seat, kind, targets, victim),
            Event::Played { seat, .. } => {
                if let Some(caller) = self.caller.take() {
                    self.act(seat, caller, Intent::Helps);
                }
            }
            Event::Invoked { seat, skill, ref targets } => match self.content.skill(skill).hint.purpose {
                Purpose::Assist => self.caller = Some(seat),
                purpose => targets.iter().for_each(|&target| self.act(seat, target, purpose.intent())),
            },
            Event::Moved(ref moved) => match (moved.by, moved.from, moved.to) {
                // Clearing somebody's judgement zone is a favour, which undoes what aiming the card seemed to say.
                (Some(by), Zone::Judgement(holder), _) if by != holder => {
                    (0..2).for_each(|_| self.act(by, holder, Intent::Helps))
                }
                (Some(by), Zone::Deck, Zone::Hand(receiver)) => self.act(by, receiver, Intent::Helps),
                (None, Zone::Judgement(target), Zone::Processing) => {
                    self.trick = Some(Trick { target, next_counter: Intent::Helps })
                }
                _ => {}
            },
            Event::Damaged { .. } | Event::TurnEnded { .. } => self.caller = None,
            Event::Died { seat, role, killer } => {
                self.leanings[seat.index()] = match role {
                    Role::Rebel => -CERTAIN,
                    Role::Loyalist => CERTAIN,
                    _ => 0,
                };
                killer.into_iter().for_each(|killer| self.act(killer, seat, Intent::Harms));
            }
            _ => {}
        }
    }

    fn used(&mut self, user: Seat, kind: CardKind, targets: &[Seat], victim: Option<Seat>) {
        self.caller = None;
        match self.content.kind(kind).purpose {
            Purpose::Cancel => {
                if let Some(Trick { target, next_counter }) = self.trick.take() {
                    self.act(user, target, next_counter);
                    self.trick = Some(Trick { target, next_counter: opposite(next_counter) });
                }
            }
            Purpose::Dodge => {}
            // Cards that affect everyone say little about anyone.
            Purpose::RaidAll | Purpose::ShootAll | Purpose::HealAll | Purpose::GiveAll => self.trick = None,
            purpose => {
                targets.iter().chain(&victim).for_each(|&target| self.act(user, target, purpose.intent()));
                self.trick =
                    targets.first().map(|&target| Trick { target, next_counter: opposite(purpose.intent()) });
            }
        }
    }

    /// Helping somebody puts you on their side, as far as their side is known. Harming them puts you on the other.
    fn act(&mut self, actor: Seat, target: Seat, intent: Intent) {
        let sign = match intent {
            Intent::Helps => 1,
            Intent::Harms => -1,
            Intent::Neutral => return,
        };
        let evidence =
            if Some(target) == self.lord { ACT } else { self.leaning(target) * ACT / CERTAIN * 2 / 3 };
        if actor != target {
            self.leanings[actor.index()] = (self.leaning(actor) + sign * evidence).clamp(-CERTAIN, CERTAIN);
        }
    }
}

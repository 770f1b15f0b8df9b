//! Sanguosha, for rooms and screens.

mod lesson;
mod puzzle;
mod review;
mod trying;
mod variant;
mod wishes;

use std::sync::Arc;

use taoyuan_game::{Advice, Bot, Hosted, Refusal, Seat, SeatSet, Seed, Signal};
use taoyuan_mods::Mods;
use taoyuan_records::StoredSeed;
use taoyuan_records::sanguosha::Origin;
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::{Answer, Content, Event, Life, Prompt, Reason, Sanguosha, Variant, View};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::{Line, Narrator};
use taoyuan_words::Text;

pub use lesson::Lesson;
pub use wishes::Wishes;
pub(crate) use wishes::version_in;

use crate::{GameName, LaunchError, Playable, Told};

impl Told for Sanguosha {
    fn line(text: &Text, content: &Arc<Content>, view: &View, event: &Event) -> Option<Line> {
        Narrator { text, content }.event(view, event)
    }

    fn seat_name(text: &Text, content: &Arc<Content>, view: &View, seat: Seat) -> String {
        Narrator { text, content }.seat(view, seat)
    }

    fn refusal(text: &Text, content: &Arc<Content>, refusal: Refusal<Reason>) -> String {
        Narrator { text, content }.refusal(refusal)
    }

    fn hint(
        text: &Text,
        content: &Arc<Content>,
        view: &View,
        prompt: &Prompt,
        advice: &Advice<Answer>,
    ) -> Vec<String> {
        let narrator = Narrator { text, content };
        let mut sentences = narrator.outlook(view, prompt.question, advice);
        sentences.insert(0, narrator.advice(view, prompt.question, advice));
        sentences
    }

    fn signal(text: &Text, content: &Arc<Content>, view: &View, signal: Signal) -> Option<String> {
        Some(Narrator { text, content }.signal(view, signal))
    }

    fn signalled(
        text: &Text,
        content: &Arc<Content>,
        view: &View,
        from: Seat,
        signal: Signal,
    ) -> Option<Line> {
        Some(Narrator { text, content }.signalled(view, from, signal))
    }
}

impl Playable for Sanguosha {
    const GAME: GameName = GameName::Sanguosha;
    type Variant = Variant;

    fn set_room(variant: &Variant, options: &mut RoomOptions) {
        variant::set_room(variant, options);
    }

    fn variant_of_room(options: &RoomOptions) -> Option<Variant> {
        variant::of_room(options)
    }

    fn names_for(variant: &Variant, mods: &Mods) -> Result<Arc<Content>, LaunchError> {
        Ok(mods.content_of(variant)?)
    }

    fn names_for_guest(options: &RoomOptions) -> Option<Arc<Content>> {
        let packs = variant::of_room(options)?.packs;
        Content::load(packs.iter().map(String::as_str).filter(|id| Content::is_pack(id)))
            .ok()
            .filter(|content| content.is_whole())
    }

    fn deal(
        variant: &Variant,
        content: &Arc<Content>,
        players: Option<usize>,
        seed: Seed,
    ) -> Result<Self, LaunchError> {
        Ok(Self::new(content.clone(), &variant.setup(players)?, seed)?)
    }

    fn bot(&self, level: Level, seat: Seat, seed: Seed) -> Box<dyn Bot<Self>> {
        level.bot(self, seat, seed)
    }

    fn bots(&self, level: Level, seed: Seed) -> Vec<Box<dyn Bot<Self>>> {
        level.bots(self, seed)
    }

    /// Whatever the seat holds, since a signal may be a bluff.
    fn signals(view: &View, from: Seat) -> Vec<Signal> {
        let seats = SeatSet::ALL.iter().zip(&view.seats);
        let living: SeatSet = seats.filter(|(_, it)| it.life != Life::Dead).map(|(seat, _)| seat).collect();
        if Self::round(view) == 0 || view.outcome.is_some() || !living.contains(from) {
            return Vec::new();
        }
        let attacks = living.without(from).iter().map(Signal::Attack);
        [Signal::SaveMe, Signal::CanHeal].into_iter().chain(attacks).collect()
    }

    fn origin(variant: &Variant, players: Option<usize>, seed: StoredSeed) -> Origin {
        Origin::Deal { variant: variant.clone(), players, seed, reserved: Vec::new() }
    }

    fn packs(variant: &Variant) -> Vec<String> {
        variant.packs.iter().cloned().collect()
    }
}

//! What rooms and screens need of each game.

use taoyuan_game::{Advice, Bot, Refusal, Seat, Seed, Signal, Testable};
use taoyuan_mods::Mods;
use taoyuan_records::{Named, Recorded, StoredSeed};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::Line;
use taoyuan_words::Text;

use crate::{GameName, LaunchError};

/// A game that can be put into words.
pub trait Told: Named {
    /// The log's line for an event, which `view` has had applied.
    fn line(text: &Text, names: &Self::Names, view: &Self::View, event: &Self::Event) -> Option<Line>;

    fn seat_name(text: &Text, names: &Self::Names, view: &Self::View, seat: Seat) -> String;

    fn refusal(text: &Text, names: &Self::Names, refusal: Refusal<Self::Reason>) -> String;

    /// A hint with its reason, and then whatever else its bot has to say.
    fn hint(
        text: &Text,
        names: &Self::Names,
        view: &Self::View,
        prompt: &Self::Prompt,
        advice: &Advice<Self::Answer>,
    ) -> Vec<String>;

    /// What is called out for a signal. `None` in a game that has none.
    fn signal(_text: &Text, _names: &Self::Names, _view: &Self::View, _signal: Signal) -> Option<String> {
        None
    }

    /// The log's line for a signal.
    fn signalled(
        _text: &Text,
        _names: &Self::Names,
        _view: &Self::View,
        _from: Seat,
        _signal: Signal,
    ) -> Option<Line> {
        None
    }
}

/// A game that can be chosen, dealt and seated.
pub trait Playable: Recorded + Told + Testable {
    const GAME: GameName;
    /// Which way of playing it a table has chosen.
    type Variant: Clone + Send + Sync;

    fn variant_of_room(options: &RoomOptions) -> Option<Self::Variant>;

    /// Makes a room play this, at a size that it allows.
    fn set_room(variant: &Self::Variant, options: &mut RoomOptions);

    fn names_for(variant: &Self::Variant, mods: &Mods) -> Result<Self::Names, LaunchError>;

    /// What a guest starts with, until the game's additions come.
    fn names_for_guest(options: &RoomOptions) -> Option<Self::Names>;

    /// For this many players, or for the usual number.
    fn deal(
        variant: &Self::Variant,
        names: &Self::Names,
        players: Option<usize>,
        seed: Seed,
    ) -> Result<Self, LaunchError>;

    fn bot(&self, level: Level, seat: Seat, seed: Seed) -> Box<dyn Bot<Self>>;

    /// One for each seat, to be shown every event together.
    fn bots(&self, level: Level, seed: Seed) -> Vec<Box<dyn Bot<Self>>> {
        self.seats().iter().map(|seat| self.bot(level, seat, seed)).collect()
    }

    /// All that this seat can signal now.
    fn signals(_view: &Self::View, _from: Seat) -> Vec<Signal> {
        Vec::new()
    }

    fn origin(variant: &Self::Variant, players: Option<usize>, seed: StoredSeed) -> Self::Origin;

    fn packs(_variant: &Self::Variant) -> Vec<String> {
        Vec::new()
    }
}

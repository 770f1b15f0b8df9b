//! Mahjong in words.

mod coaching;
mod log;

use taoyuan_game::{Refusal, Seat};
use taoyuan_mahjong::{
    Cause, Direction, Kong, OptionError, Pick, PresetError, Prompt, Reason, Rules, SEATS, Score, Suit, Tile,
    View, Wait, Why,
};
use taoyuan_words::{Text, tr};

use crate::MistakeWords;

/// Puts mahjong into one language.
#[derive(Clone, Copy)]
pub struct Announcer<'a>(pub &'a Text);

impl Announcer<'_> {
    pub fn tile(self, tile: Tile) -> String {
        match tile.suit() {
            Some(suit) => tr!(
                self.0,
                &format!("tile-{}", suit.letter()),
                rank = tr!(self.0, "tile-rank", rank = tile.rank())
            ),
            None => tr!(self.0, &format!("tile-{tile}")),
        }
    }

    pub fn tiles(self, tiles: impl IntoIterator<Item = Tile>) -> String {
        self.0.list(tiles.into_iter().map(|tile| self.tile(tile)))
    }

    pub fn suit(self, suit: Suit) -> String {
        tr!(self.0, &format!("tile-{}.suit", suit.letter()))
    }

    /// A seat goes by its wind.
    pub fn seat(self, seat: Seat) -> String {
        tr!(self.0, &format!("wind-{}", seat.index() % SEATS + 1))
    }

    /// A house rule, like its own fans, goes by its id.
    pub fn preset(self, id: &str) -> String {
        self.0.find(&format!("preset-{id}"), &[]).unwrap_or_else(|| plain(id))
    }

    pub fn fan(self, id: &str) -> String {
        self.0.find(&format!("fan-{id}"), &[]).unwrap_or_else(|| plain(id))
    }

    /// Its fans, and what they come to.
    pub fn score(self, score: &Score) -> String {
        let counts = |&&(_, factor): &&(String, u32)| factor > 1 || score.fans.len() == 1;
        let fans = self
            .0
            .list(score.fans.iter().filter(counts).map(|(id, factor)| format!("{} ×{factor}", self.fan(id))));
        let key =
            if score.uncapped() > score.multiplier.into() { "mahjong-score-capped" } else { "mahjong-score" };
        if score.fans.iter().filter(counts).count() == 1 && key == "mahjong-score" {
            return fans;
        }
        tr!(self.0, key, fans = fans, product = score.uncapped(), multiplier = score.multiplier)
    }

    pub fn kong(self, kong: Kong) -> String {
        tr!(self.0, ["mahjong-kong-direct", "mahjong-kong-added", "mahjong-kong-concealed"][kong as usize])
    }

    pub fn why(self, why: Why) -> String {
        match why {
            Why::Win => tr!(self.0, "mahjong-why-win"),
            Why::SelfDraw => tr!(self.0, "mahjong-why-self-draw"),
            Why::Flowers => tr!(self.0, "mahjong-why-flowers"),
            Why::Kong(tile, kong) => {
                tr!(self.0, "mahjong-why-kong", kong = self.kong(kong), tile = self.tile(tile))
            }
            Why::Transfer(tile) => tr!(self.0, "mahjong-why-transfer", tile = self.tile(tile)),
            Why::FlowerPig => tr!(self.0, "mahjong-why-pig"),
            Why::NotReady => tr!(self.0, "mahjong-why-not-ready"),
            Why::Refund(tile) => tr!(self.0, "mahjong-why-refund", tile = self.tile(tile)),
        }
    }

    /// With how many of each this seat has not seen.
    pub fn waits(self, view: &View, seat: Seat, waits: &[Wait]) -> String {
        let unseen = view.unseen(seat);
        let wait = |it: &Wait| {
            tr!(
                self.0,
                "mahjong-wait",
                tile = self.tile(it.tile),
                left = unseen.count(it.tile),
                multiplier = it.multiplier
            )
        };
        tr!(self.0, "mahjong-waits", waits = self.0.list(waits.iter().map(wait)))
    }

    /// The options that a match is played with.
    pub fn options(self, rules: &Rules) -> String {
        let (text, options) = (self.0, rules.options());
        let parts = [
            Some(tr!(text, "mahjong-summary", rounds = options.rounds, base = options.base)),
            rules.cap().map(|cap| tr!(text, "mahjong-summary-cap", cap = cap)),
            rules.swap_three().then(|| tr!(text, "mahjong-swap-three")),
            options.self_draw_bonus.then(|| tr!(text, "mahjong-self-draw-bonus")),
            rules.several_winners().then(|| tr!(text, "mahjong-several")),
            options.wild.map(|tile| tr!(text, "mahjong-summary-wild", tile = self.tile(tile))),
            options.flowers.then(|| tr!(text, "mahjong-flowers")),
            (!options.fans.is_empty()).then(|| tr!(text, "mahjong-summary-fans")),
            (!options.copies.is_empty()).then(|| tr!(text, "mahjong-summary-copies")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn prompt(self, view: &View, prompt: Prompt) -> String {
        let own = view.viewer().seat().map(|seat| view.seat(seat));
        let void = own.and_then(|own| {
            own.void.filter(|&suit| own.hand.kinds().any(|it| view.rules.suit(it) == Some(suit)))
        });
        match (prompt, void) {
            (Prompt::Swap, _) => tr!(self.0, "mahjong-ask-swap"),
            (Prompt::Void, _) => tr!(self.0, "mahjong-ask-void"),
            (Prompt::Turn, _) if view.is_locked(view.turn) => tr!(self.0, "mahjong-ask-locked"),
            (Prompt::Turn, Some(suit)) => tr!(self.0, "mahjong-ask-clear", suit = self.suit(suit)),
            (Prompt::Turn, None) => tr!(self.0, "mahjong-ask-turn"),
            (Prompt::Claim(it), _) => {
                let key = if it.for_kong { "mahjong-ask-rob" } else { "mahjong-ask-claim" };
                tr!(self.0, key, who = self.seat(it.seat), tile = self.tile(it.tile))
            }
            (Prompt::NextRound, _) => tr!(self.0, "mahjong-ask-next"),
        }
    }

    pub fn pick(self, prompt: Prompt, pick: Pick) -> String {
        match (prompt, pick) {
            (_, Pick::Tile(tile)) => self.tile(tile),
            (_, Pick::Suit(suit)) => self.suit(suit),
            (_, Pick::Pung) => tr!(self.0, "mahjong-pung"),
            (Prompt::Turn, Pick::Kong(tile)) => tr!(self.0, "mahjong-kong-of", tile = self.tile(tile)),
            (_, Pick::Kong(_)) => tr!(self.0, "mahjong-kong"),
            (_, Pick::Win) => tr!(self.0, "mahjong-win"),
            (Prompt::NextRound, Pick::Pass) => tr!(self.0, "mahjong-next"),
            (_, Pick::Pass) => tr!(self.0, "mahjong-pass"),
        }
    }

    pub fn refusal(self, refusal: Refusal<Reason>) -> String {
        match refusal {
            Refusal::Illegal(reason) => tr!(self.0, &format!("mahjong-reason-{}", reason.id())),
            Refusal::Over | Refusal::NotAsked | Refusal::Stale => tr!(self.0, "refusal-late"),
        }
    }

    pub fn direction(self, direction: Direction) -> String {
        tr!(
            self.0,
            ["mahjong-swap-next", "mahjong-swap-opposite", "mahjong-swap-previous"][direction as usize]
        )
    }

    pub fn option_error(self, error: &OptionError) -> String {
        match error {
            OptionError::TooFewTiles => tr!(self.0, "mahjong-fault-few-tiles"),
            OptionError::Wild => tr!(self.0, "mahjong-fault-wild"),
            // No form lets a player make any other.
            error => error.to_string(),
        }
    }

    pub fn preset_error(self, error: &PresetError) -> String {
        let t = self.0;
        let cause = match &error.cause {
            Cause::Syntax(flaw) => t.message(&flaw.message()),
            &Cause::Format(format) => tr!(t, "mahjong-fault-format", format = format),
            Cause::Unknown { found, known } => {
                tr!(
                    t,
                    "mahjong-fault-unknown",
                    found = plain(found),
                    known = self.0.list(known.iter().map(|it| plain(it)))
                )
            }
            Cause::OutOfRange { what, range } => {
                tr!(t, "mahjong-fault-range", what = &**what, least = *range.start(), most = *range.end())
            }
            Cause::BadName(name) => tr!(t, "mahjong-fault-name", name = plain(name)),
            Cause::Taken(name) => tr!(t, "mahjong-fault-taken", name = plain(name)),
            Cause::Conditions(name) => tr!(t, "mahjong-fault-conditions", name = plain(name)),
            Cause::FanCount => tr!(t, "mahjong-fault-count"),
        };
        tr!(t, "mahjong-fault", line = error.line, cause = cause)
    }
}

/// What a file or a server has named must not drive a terminal.
fn plain(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(200).collect()
}

//! Mahjong at the terminal.

use std::io::{self, Write};

use taoyuan_mahjong::{Answer, Choices, Mahjong, Pick, Prompt, View};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use super::menu::{Entry, Menu};
use super::seat::{Spoken, Step};

impl Spoken for Mahjong {
    fn greet(text: &Text, (): &(), view: &View) -> io::Result<()> {
        let (say, Some(me)) = (Announcer(text), view.viewer().seat()) else { return Ok(()) };
        let (preset, options) = (say.preset(&view.rules.preset().id), say.options(&view.rules));
        writeln!(
            io::stdout(),
            "{}",
            tr!(text, "mahjong-terminal-seat", seat = say.seat(me), preset = preset, options = options)
        )
    }

    fn print_table(text: &Text, (): &(), view: &View) -> io::Result<()> {
        let (say, mut out) = (Announcer(text), io::stdout().lock());
        let round = tr!(text, "mahjong-round", round = view.round, rounds = view.rules.options().rounds);
        writeln!(out, "\n{round} · {}", tr!(text, "mahjong-left", count = view.wall))?;
        for (seat, each) in view.seats() {
            let is_me = view.viewer().seat() == Some(seat);
            let melds = each.melds.iter().map(|it| format!("{}×{}", say.tile(it.tile), it.size()));
            let melds: Vec<String> = melds.chain(each.flowers.iter().map(|&tile| say.tile(tile))).collect();
            let parts = [
                Some(tr!(text, "mahjong-history", seat = say.seat(seat), score = each.score)),
                (seat == view.dealer).then(|| tr!(text, "mahjong-dealer")),
                each.void.map(|suit| tr!(text, "mahjong-void", suit = say.suit(suit))),
                (!each.wins.is_empty()).then(|| {
                    tr!(text, "mahjong-terminal-won", tiles = say.tiles(each.wins.iter().map(|win| win.tile)))
                }),
                (!melds.is_empty()).then(|| tr!(text, "mahjong-terminal-melds", tiles = text.list(melds))),
                (!each.discards.is_empty()).then(|| {
                    tr!(text, "mahjong-terminal-discards", tiles = say.tiles(each.discards.clone()))
                }),
                (!is_me && !each.hand.is_empty()).then(|| format!("[{}]", say.tiles(each.hand.iter()))),
            ];
            writeln!(
                out,
                "{} {}",
                if is_me { '*' } else { ' ' },
                parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")
            )?;
        }
        let hand = view.viewer().seat().map(|me| say.tiles(view.seat(me).hand.iter()));
        hand.map_or(Ok(()), |hand| writeln!(out, "{}", tr!(text, "terminal-hand", cards = hand)))
    }

    fn print_details(text: &Text, (): &(), view: &View) -> io::Result<()> {
        let (say, rules) = (Announcer(text), &view.rules);
        for fan in rules.fans() {
            writeln!(io::stdout(), "{} ×{}", say.fan(&fan.id), rules.factor(fan))?;
        }
        Self::print_table(text, &(), view)
    }

    fn step(
        text: &Text,
        (): &(),
        view: &View,
        &prompt: &Prompt,
        picks: &[Pick],
        choices: &Choices,
    ) -> Step<Self> {
        let say = Announcer(text);
        let me = match (Answer::of(prompt, picks), view.viewer().seat()) {
            (Some(answer), _) => return Step::Answer(answer),
            (_, Some(me)) if view.is_locked(me) && prompt == Prompt::Turn && choices.open().count() == 1 => {
                return Step::Wait;
            }
            (_, Some(me)) if prompt == Prompt::NextRound || choices.open().any(|pick| pick != Pick::Pass) => {
                me
            }
            _ => return Step::Wait,
        };
        let entry = |pick| {
            let waits =
                choices.find(pick).filter(|it| !it.waits.is_empty()).map(|it| say.waits(view, me, &it.waits));
            let is_drawn = prompt == Prompt::Turn && view.seat(me).drawn.map(Pick::Tile) == Some(pick);
            let parts =
                [Some(say.pick(prompt, pick)), is_drawn.then(|| tr!(text, "mahjong-terminal-drawn")), waits];
            let entry =
                Answer::of(prompt, &[picks, &[pick]].concat()).map_or(Entry::Pick(pick), Entry::Answer);
            (entry, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        };
        let (mut heading, mut way_out) = (
            format!("\n{}", say.prompt(view, prompt)),
            choices.find(Pick::Pass).filter(|_| prompt != Prompt::NextRound).map(|it| entry(it.pick)),
        );
        if !picks.is_empty() {
            let picked: Vec<String> = picks.iter().map(|&pick| say.pick(prompt, pick)).collect();
            heading += &format!("\n{}", tr!(text, "terminal-picked", picks = text.list(picked)));
            way_out = Some((Entry::Back, tr!(text, "terminal-back")));
        }
        let numbered = choices.open().filter(|&pick| pick != Pick::Pass || prompt == Prompt::NextRound);
        Step::Choose { menu: Menu::new(heading, numbered.map(entry), way_out), under_table: picks.is_empty() }
    }
}

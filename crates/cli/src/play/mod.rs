//! `play`: a whole game in the terminal. It talks to a room just as the window does.

mod mahjong;
mod menu;
mod online;
mod sanguosha;
mod seat;
mod signals;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use taoyuan_games::{AnyLocalGame, ByGame, LocalGame, QuickGame, Resumed, VariantFlags};
use taoyuan_mods::Mods;
use taoyuan_net::Invite;
use taoyuan_records::{Archive, Snapshot};
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

use crate::trusting::Trust;
use crate::{Output, Verdict, refused, watch_mods, wrong_call};
pub(crate) use seat::is_among;
use seat::{Spoken, Terminal, Typed};

/// Nothing is timed at a local terminal.
const NOW: Duration = Duration::ZERO;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    game: QuickGame,
    #[command(flatten)]
    variant: VariantFlags,
    /// Go on with the unfinished game that was played last
    #[arg(long = "continue", conflicts_with_all = ["QuickGame", "VariantFlags", "join"])]
    resume: bool,
    #[command(flatten)]
    trust: Trust,
    /// Play online. An invite with no room in it joins any open one; with flags such as --game, it opens one
    #[arg(long, value_name = "INVITE", conflicts_with = "QuickGame")]
    join: Option<Invite>,
    /// The room's password
    #[arg(long, requires = "join")]
    password: Option<String>,
    /// Your nickname, which is kept for next time
    #[arg(long, requires = "join")]
    name: Option<String>,
    /// Only watch
    #[arg(long, requires = "join")]
    watch: bool,
    /// After each game, stay in the room for the next without being asked
    #[arg(long, requires = "join")]
    stay: bool,
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    if output.json {
        bail!(wrong_call("play talks to a person, and has no --json"));
    }
    let archive = Archive::new(data_folder);
    match &args.join {
        Some(invite) => online::run(invite, args, &output.text, data_folder),
        None => {
            let (text, mods) = (&output.text, Mods::open(data_folder));
            match open(args, text, data_folder, &mods)? {
                ByGame::Mahjong(game) => local(game, text, &archive, |_| ()),
                ByGame::Sanguosha(game) => {
                    let (_watch, mut editions) = (watch_mods(&mods, text.language()), mods.editions());
                    local(game, text, &archive, |game| {
                        for edition in
                            mods.news(&mut editions).iter().filter(|it| game.refuses_reload(it, NOW))
                        {
                            eprintln!(
                                "{}",
                                tr!(
                                    text,
                                    "mods-not-taken",
                                    name = text.wording(edition.name(), edition.id())
                                )
                            );
                        }
                    })
                }
            }
        }
    }
}

fn open(args: &Args, text: &Text, data_folder: &Path, mods: &Mods) -> anyhow::Result<AnyLocalGame> {
    if !args.resume {
        let variant = args.variant.variant(mods, data_folder);
        return variant.and_then(|it| args.game.deal(it, mods, Duration::ZERO)).map_err(refused);
    }
    let path = Archive::new(data_folder).latest_save().ok_or_else(|| anyhow!(tr!(text, "saves-none")))?;
    let (game, how) = args
        .trust
        .with_consent(mods, text, || AnyLocalGame::open(&path, mods, Duration::ZERO))
        .with_context(|| format!("{path:?}"))?;
    if how == Resumed::AtTurnStart {
        writeln!(io::stdout(), "{}", tr!(text, "saves-rules-changed"))?;
    }
    Ok(game)
}

/// Says whether it is on the disk. A game that cannot be saved goes on.
fn keep(snapshot: Option<Snapshot>, text: &Text) -> bool {
    snapshot.is_some_and(|snapshot| {
        let path = snapshot.path().display().to_string();
        let complain = |error: &io::Error| {
            eprintln!("{}", tr!(text, "saves-failed", path = path, why = error.to_string()))
        };
        snapshot.write().inspect_err(complain).is_ok()
    })
}

/// `amend` may change the rules between two answers.
fn local<G: Spoken>(
    mut game: LocalGame<G>,
    text: &Text,
    archive: &Archive,
    mut amend: impl FnMut(&mut LocalGame<G>),
) -> anyhow::Result<Verdict> {
    if game.people.len() > 1 {
        bail!(tr!(text, "saves-shared"));
    }
    writeln!(io::stdout(), "{}", tr!(text, "terminal-welcome", seed = game.seed.to_string()))?;
    let mut terminal = Terminal::new(game.names());
    terminal.hear(text, game.sit_down(game.seat, NOW))?;
    loop {
        amend(&mut game);
        terminal.hear(text, game.collect())?;
        if let Some(why) = game.room.failure() {
            bail!("the game with --seed {} failed: {why}", game.seed);
        }
        if game.room.tick(NOW) {
            continue;
        }
        // A hint comes of a tick that gives no answer.
        terminal.hear(text, game.collect())?;
        keep(game.snapshot(archive), text);
        if terminal.is_over() {
            return Ok(Verdict::Fine);
        }
        let typed = match terminal.advance(text)? {
            Some(request) => Typed::Request(request),
            None => menu::read_line()?.map_or(Ok(Typed::Quit), |line| terminal.typed(text, &line))?,
        };
        match typed {
            Typed::Request(request) => game.room.handle(game.seat, request, NOW),
            Typed::Nothing => {}
            Typed::Quit => {
                writeln!(io::stdout(), "{}", tr!(text, "terminal-quit"))?;
                return Ok(Verdict::Fine);
            }
        }
    }
}

//! `play`: a whole game in the terminal. It talks to a room just as the window does.

mod board;
mod menu;
mod online;
mod seat;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use taoyuan_launch::{
    Archive, LocalGame, Mods, QuickGame, Resumed, Snapshot, VariantFlags, follow_additions,
};
use taoyuan_net::Invite;
use taoyuan_text::{Narrator, Text, tr};

use crate::trusting::Trust;
use crate::{Output, Verdict, watch_mods, wrong_call};
pub(crate) use seat::is_among;
use seat::{Terminal, Typed};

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
    /// Play online. An invite with no room in it joins or opens one
    #[arg(long, value_name = "INVITE", conflicts_with_all = ["QuickGame", "VariantFlags"])]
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
}

pub(crate) fn run(args: &Args, output: &Output, data_folder: &Path) -> anyhow::Result<Verdict> {
    if output.json {
        bail!(wrong_call("play talks to a person, and has no --json"));
    }
    let archive = Archive::new(data_folder);
    match &args.join {
        Some(invite) => online::run(invite, args, &output.text, data_folder),
        None => {
            let mods = Mods::open(data_folder);
            local(open(args, &output.text, &archive, &mods)?, output, &archive, &mods)
        }
    }
}

fn open(args: &Args, text: &Text, archive: &Archive, mods: &Mods) -> anyhow::Result<LocalGame> {
    if !args.resume {
        let wishes = args.game.wishes(&args.variant, mods).map_err(wrong_call)?;
        return Ok(LocalGame::deal(&wishes, mods, Duration::ZERO).map_err(wrong_call)?);
    }
    let path = archive.latest_save().ok_or_else(|| anyhow!(tr!(text, "saves-none")))?;
    let (game, how) = args
        .trust
        .with_consent(mods, text, || LocalGame::resume(&path, mods, Duration::ZERO))
        .with_context(|| format!("{path:?}"))?;
    if game.people.len() > 1 {
        bail!(tr!(text, "saves-shared"));
    }
    if how == Resumed::AtTurnStart {
        writeln!(io::stdout(), "{}", tr!(text, "saves-rules-changed"))?;
    }
    Ok(game)
}

/// A game that cannot be saved goes on.
fn keep(snapshot: Option<Snapshot>, text: &Text) {
    if let Some((Err(error), path)) = snapshot.as_ref().map(|snapshot| (snapshot.write(), snapshot.path())) {
        eprintln!(
            "{}",
            tr!(text, "saves-failed", path = path.display().to_string(), why = error.to_string())
        );
    }
}

fn local(mut game: LocalGame, output: &Output, archive: &Archive, mods: &Mods) -> anyhow::Result<Verdict> {
    const NOW: Duration = Duration::ZERO;
    let (text, mut content, mut editions) = (&output.text, game.content.clone(), mods.editions());
    let _watch = watch_mods(mods, text.language());
    writeln!(io::stdout(), "{}", tr!(text, "terminal-welcome", seed = game.seed.to_string()))?;
    let (mut terminal, mut messages) = (Terminal::default(), game.sit_down(game.seat, NOW));
    loop {
        for edition in mods.news(&mut editions).iter().filter(|edition| game.refuses_reload(edition, NOW)) {
            eprintln!("{}", tr!(text, "mods-not-taken", name = text.wording(edition.name(), edition.id())));
        }
        messages.extend(game.collect());
        follow_additions(&mut content, &messages);
        let narrator = Narrator { text, content: &content };
        messages.drain(..).try_for_each(|message| terminal.hear(narrator, message))?;
        if let Some(why) = game.room.failure() {
            bail!("the game with --seed {} failed: {why}", game.seed);
        }
        if game.room.tick(NOW) {
            continue;
        }
        keep(game.snapshot(archive), narrator.text);
        if terminal.is_over() {
            return Ok(Verdict::Fine);
        }
        let typed = match terminal.advance(narrator)? {
            Some(request) => Typed::Request(request),
            None => menu::read_line()?.map_or(Ok(Typed::Quit), |line| terminal.typed(narrator, &line))?,
        };
        match typed {
            Typed::Request(request) => game.room.handle(game.seat, request, NOW),
            Typed::Nothing => {}
            Typed::Quit => {
                writeln!(io::stdout(), "{}", tr!(narrator.text, "terminal-quit"))?;
                return Ok(Verdict::Fine);
            }
        }
    }
}

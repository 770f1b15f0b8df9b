//! `taoyuan-cli`: Taoyuan without a window.

mod arena;
mod card;
mod hosting;
mod list;
mod load;
mod mahjong;
mod mods;
mod pack;
mod play;
mod puzzle;
mod replay;
mod scenario;
mod sim;
mod trusting;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use taoyuan_games::LaunchError;
use taoyuan_mods::Mods;
use taoyuan_records::RecordError;
use taoyuan_text::MistakeWords;
use taoyuan_words::{Language, Text, half_width, tr};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    /// The folder for the player, records, saves, mods and the server's files [default: the platform's own place]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// zh or en [default: the system's language]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<Language>,
    /// Print one JSON value and nothing else on standard output
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the cards or generals in the game
    List(list::Args),
    /// Let bots play many games
    Sim(sim::Args),
    /// Measure one level of bot against a table of another, on the same deals
    Arena(arena::Args),
    /// Run scenario files, or folders of them
    Scenario(scenario::Args),
    /// Prove that puzzles can be won
    #[command(subcommand)]
    Puzzle(puzzle::Args),
    /// Play a game by numbered choices, against bots or online
    Play(play::Args),
    /// Print, verify or fetch the record of a game
    #[command(subcommand)]
    Replay(replay::Args),
    /// Run a dedicated server
    Serve(hosting::serve::Args),
    /// Run a relay, through which players behind NAT reach each other
    Relay(hosting::relay::Args),
    /// Write a server's identity, database and mods to one file, also while it runs
    Backup(hosting::upkeep::BackupArgs),
    /// Put a backup into the data folder
    Restore(hosting::upkeep::RestoreArgs),
    /// Delete a server's oldest records, also while it runs
    Prune(hosting::upkeep::PruneArgs),
    /// Fill a server with rooms of bot clients, and measure it
    Load(load::Args),
    /// Check an art pack, or make one to start from
    #[command(subcommand)]
    Pack(pack::Args),
    /// Make a finished picture of a general or a card, or sheets of a whole set
    #[command(subcommand)]
    Card(card::Args),
    /// Check a rules mod and play games with it, or make one to start from
    #[command(subcommand)]
    Mod(mods::Args),
    /// Judge mahjong hands, or check a house rule
    #[command(subcommand)]
    Mahjong(mahjong::Args),
}

/// How a command is to speak.
struct Output {
    text: Text,
    json: bool,
}

/// What a command found, which decides the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Fine,
    Fault,
}

/// A call that cannot be carried out as given.
#[derive(Debug)]
struct WrongCall(String);

impl std::error::Error for WrongCall {}

impl std::fmt::Display for WrongCall {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// A game that cannot be dealt as the call asks.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Refused(LaunchError);

/// A bad file is no fault of the call that names it.
fn refused(error: impl Into<LaunchError>) -> anyhow::Error {
    let error = error.into();
    if matches!(error, LaunchError::HouseRule(..)) { error.into() } else { Refused(error).into() }
}

/// With what it says of a file in the player's language.
fn describe(error: &anyhow::Error, text: &Text) -> String {
    let causes = error.chain().map(|cause| {
        let launch = cause.downcast_ref().or(cause.downcast_ref().map(|Refused(error)| error));
        (launch.map(|error: &LaunchError| error.describe(text)))
            .or_else(|| Some(cause.downcast_ref::<RecordError>()?.describe(text)))
            .or_else(|| Some(text.content_error(cause.downcast_ref()?)))
            .unwrap_or_else(|| cause.to_string())
    });
    Vec::from_iter(causes).join(": ")
}

fn wrong_call(why: impl ToString) -> WrongCall {
    WrongCall(why.to_string())
}

/// What a file or its name holds must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// Has the mods kept up to date for as long as the result is held, and their faults reported as they come.
fn watch_mods(mods: &Mods, language: Language) -> Option<taoyuan_art::Watch> {
    let (watched, text, mut told) = (mods.clone(), Text::new(language), Default::default());
    mods.watch(move || {
        watched.new_complaints(&text, &mut told).iter().for_each(|line| _ = writeln!(io::stderr(), "{line}"))
    })
}

/// Asks a person at the terminal. With nobody there, the answer is no.
fn agrees(question: &str) -> io::Result<bool> {
    let mut reply = String::new();
    if io::stdin().is_terminal() {
        eprint!("{question} ");
        io::stdin().read_line(&mut reply)?;
    }
    Ok(["y", "yes", "是"].contains(&half_width(reply.trim()).to_lowercase().as_str()))
}

fn check_new_name(path: &Path, text: &Text) -> anyhow::Result<()> {
    match taoyuan_files::forbidden_name(path) {
        Some(name) => anyhow::bail!(tr!(text, "name-forbidden", name = printable(&name))),
        None => Ok(()),
    }
}

fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output { text: Text::new(cli.lang.unwrap_or_else(Language::of_system)), json: cli.json };
    let data_folder = taoyuan_files::data_folder(cli.data_dir.as_deref());
    let mods = || Mods::open(&data_folder);
    let verdict = match cli.command {
        Command::List(args) => list::run(&args, &output, &mods()),
        Command::Sim(args) => sim::run(&args, &output, &data_folder),
        Command::Arena(args) => arena::run(&args, &output, &data_folder),
        Command::Scenario(args) => scenario::run(&args, &output, &mods()),
        Command::Puzzle(args) => puzzle::run(&args, &output, &mods()),
        Command::Play(args) => play::run(&args, &output, &data_folder),
        Command::Replay(args) => replay::run(&args, &output, &data_folder),
        Command::Serve(args) => hosting::serve::run(&args, &output, &data_folder),
        Command::Relay(args) => hosting::relay::run(&args, &output, &data_folder),
        Command::Backup(args) => hosting::upkeep::backup(&args, &output, &data_folder),
        Command::Restore(args) => hosting::upkeep::restore(&args, &output, &data_folder),
        Command::Prune(args) => hosting::upkeep::prune(&args, &output, &data_folder),
        Command::Load(args) => load::run(&args, &output, &data_folder),
        Command::Pack(args) => pack::run(&args, &output, &mods()),
        Command::Card(args) => card::run(&args, &output, &data_folder),
        Command::Mahjong(args) => mahjong::run(&args, &output),
        Command::Mod(args) => mods::run(&args, &output, &mods()),
    };
    match verdict {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::Fault) => ExitCode::FAILURE,
        // Whoever reads the output, such as `head`, has had enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {}", describe(&error, &output.text));
            ExitCode::from(if error.is::<WrongCall>() || error.is::<Refused>() { 2 } else { 1 })
        }
    }
}

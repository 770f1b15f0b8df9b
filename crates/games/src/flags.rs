//! The flags that say what to play, for the window and the terminal alike.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use taoyuan_mahjong::{Options, Rules, SEATS, Tile};
use taoyuan_mods::Mods;
use taoyuan_records::DealError;
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_sanguosha::{Content, Mode, Role, Setup, Variant, plain_id};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::Aliases;

use crate::sanguosha::version_in;
use crate::{AnyLocalGame, AnyVariant, ByGame, GameName, LaunchError, LocalGame, Presets, Wishes};

const SANGUOSHA: &str = "Sanguosha";
const MAHJONG: &str = "Mahjong";

/// The flags that describe a game against bots.
#[derive(Clone, Debug, clap::Args)]
pub struct QuickGame {
    /// 2 to 10 [default: 8, or as many as the mode has]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The same seed and answers give the same game [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// random, easy, normal or hard [default: normal]
    #[arg(long, value_name = "LEVEL")]
    bots: Option<Level>,
    /// Your general, by id or by name. Its pack joins the game [default: choose among a few]
    #[arg(long, value_name = "ID", help_heading = SANGUOSHA)]
    general: Option<String>,
    #[arg(long, value_name = "R", help_heading = SANGUOSHA, help = format!("{} [default: a random one]", ids(Role::ALL, Role::id)))]
    role: Option<Role>,
}

fn ids<T: Copy>(all: &[T], id: fn(T) -> &'static str) -> String {
    Vec::from_iter(all.iter().copied().map(id)).join(", ")
}

/// The flags that describe an [`AnyVariant`].
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct VariantFlags {
    /// Which game to play [default: sanguosha]
    #[arg(long, value_enum, ignore_case = true, value_name = "G")]
    game: Option<GameName>,
    #[arg(long, value_name = "M", help = format!("{}; for mahjong dada, sichuan, xueliu or a house rule's name [default: the first]", ids(Mode::ALL, Mode::id)))]
    mode: Option<String>,

    #[arg(long, value_delimiter = ',', value_name = "A,B", help_heading = SANGUOSHA, help = format!("{}, or \"all\"; and mods, by their folders' names. Hegemony has its own pack [default: standard]", Vec::from_iter(Content::packs()).join(", ")))]
    packs: Vec<String>,
    /// Leave out each standard general of whom the packs have another version
    #[arg(long, help_heading = SANGUOSHA)]
    revised: bool,
    /// Every seat chooses among all the generals
    #[arg(long, conflicts_with = "offered", help_heading = SANGUOSHA)]
    free_choice: bool,
    /// Generals that nobody is offered, by id or by name
    #[arg(long, value_delimiter = ',', value_name = "A,B", help_heading = SANGUOSHA)]
    ban: Vec<String>,
    /// How many generals a seat is offered, 1 to 12 [default: 3, or in hegemony 7]
    #[arg(long, value_name = "N", help_heading = SANGUOSHA)]
    offered: Option<usize>,
    /// Two renegades, at identity tables of six or more
    #[arg(long, help_heading = SANGUOSHA)]
    two_renegades: bool,
    /// Each seat may exchange its first hand once
    #[arg(long, help_heading = SANGUOSHA)]
    redraw: bool,
    /// Whether the lord gets the extra HP [default: at tables of five or more]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = SANGUOSHA)]
    lord_bonus: Option<bool>,
    /// In hegemony, the first to reveal a general draws nothing
    #[arg(long, help_heading = SANGUOSHA)]
    no_first_reveal: bool,
    /// In hegemony, Peaches heal until the end
    #[arg(long, help_heading = SANGUOSHA)]
    no_last_stand: bool,
    /// In 3v3, a camp sees all its hands, and you play your commander's three seats
    #[arg(long, help_heading = SANGUOSHA)]
    commanded: bool,

    /// The base score, 1 to 100 [default: 1]
    #[arg(long, value_name = "N", help_heading = MAHJONG)]
    base: Option<u16>,
    /// 1, 4, 8 or 16 [default: 8]
    #[arg(long, value_name = "N", help_heading = MAHJONG)]
    rounds: Option<u8>,
    /// The highest multiplier in sichuan and xueliu: 8, 16 or 32 [default: 16]
    #[arg(long, value_name = "N", help_heading = MAHJONG)]
    cap: Option<u16>,
    /// Whether several can win on one tile [default: in sichuan and xueliu]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = MAHJONG)]
    several_winners: Option<bool>,
    /// Whether three tiles are swapped after the deal [default: in sichuan and xueliu]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = MAHJONG)]
    swap_three: Option<bool>,
    /// A self-draw adds the base score to each payment, and does not double it
    #[arg(long, help_heading = MAHJONG)]
    self_draw_bonus: bool,
    /// The wild tile: 7z for the red dragon, or a suit tile such as 5p
    #[arg(long, value_name = "TILE", help_heading = MAHJONG)]
    wild: Option<Tile>,
    /// Add the eight flowers
    #[arg(long, help_heading = MAHJONG)]
    flowers: bool,
    /// Other factors, from 1 to 64, as in qi_dui=8
    #[arg(long, value_delimiter = ',', value_name = "ID=N,…", value_parser = assignment::<String, u16>, help_heading = MAHJONG)]
    fans: Vec<(String, u16)>,
    /// Fewer copies of some tiles in dada, as in 1m=0,9m=2
    #[arg(long, value_delimiter = ',', value_name = "TILE=N,…", value_parser = assignment::<Tile, u8>, help_heading = MAHJONG)]
    tiles: Vec<(Tile, u8)>,
}

fn assignment<K: FromStr<Err: ToString>, V: FromStr<Err: ToString>>(text: &str) -> Result<(K, V), String> {
    let (key, value) = text.split_once('=').ok_or("each is a name, an equals sign and a number")?;
    let key = key.trim().parse().map_err(|error: K::Err| error.to_string())?;
    Ok((key, value.trim().parse().map_err(|error: V::Err| error.to_string())?))
}

/// A flag of another game would only be ignored.
fn refuse(game: GameName, flags: &[(&'static str, bool)]) -> Result<(), LaunchError> {
    flags
        .iter()
        .find(|(_, is_given)| *is_given)
        .map_or(Ok(()), |&(flag, _)| Err(LaunchError::OtherGame { flag, game }))
}

impl QuickGame {
    pub fn wishes(&self, variant: Variant) -> Wishes {
        Wishes {
            variant,
            players: self.players,
            people: 1,
            level: self.bots.unwrap_or(Wishes::default().level),
            role: self.role,
            general: self.general.clone().map_or(GeneralWish::Dealt, GeneralWish::Named),
            seed: self.seed,
        }
    }

    /// The same flags with another seed.
    pub fn seeded(&self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self.clone() }
    }

    /// Bots take `think` over each of their moves.
    pub fn deal(
        &self,
        variant: AnyVariant,
        mods: &Mods,
        think: Duration,
    ) -> Result<AnyLocalGame, LaunchError> {
        match variant {
            ByGame::Sanguosha(variant) => {
                LocalGame::deal(&self.wishes(variant), mods, think).map(ByGame::Sanguosha)
            }
            ByGame::Mahjong(_) if self.players.is_some_and(|it| it != SEATS) => Err(LaunchError::NotFour),
            ByGame::Mahjong(rules) => {
                refuse(
                    GameName::Mahjong,
                    &[("--general", self.general.is_some()), ("--role", self.role.is_some())],
                )?;
                LocalGame::new_match(&rules, self.bots.unwrap_or(Level::Normal), self.seed, think)
                    .map(ByGame::Mahjong)
            }
        }
    }
}

impl VariantFlags {
    pub fn variant(&self, mods: &Mods, data_folder: &Path) -> Result<AnyVariant, LaunchError> {
        match self.game.unwrap_or_default() {
            GameName::Sanguosha => self.sanguosha(mods).map(ByGame::Sanguosha),
            GameName::Mahjong => self.mahjong(&Presets::open(data_folder)).map(ByGame::Mahjong),
        }
    }

    fn mahjong(&self, presets: &Presets) -> Result<Arc<Rules>, LaunchError> {
        let others = [
            ("--packs", !self.packs.is_empty()),
            ("--revised", self.revised),
            ("--free-choice", self.free_choice),
            ("--ban", !self.ban.is_empty()),
            ("--offered", self.offered.is_some()),
            ("--two-renegades", self.two_renegades),
            ("--redraw", self.redraw),
            ("--lord-bonus", self.lord_bonus.is_some()),
            ("--no-first-reveal", self.no_first_reveal),
            ("--no-last-stand", self.no_last_stand),
            ("--commanded", self.commanded),
        ];
        refuse(GameName::Mahjong, &others)?;
        let (usual, mut options) = (Rules::default(), Options::default());
        (options.base, options.rounds) =
            (self.base.unwrap_or(options.base), self.rounds.unwrap_or(options.rounds));
        (options.cap, options.several_winners) = (self.cap, self.several_winners);
        (options.swap_three, options.self_draw_bonus) = (self.swap_three, self.self_draw_bonus);
        (options.wild, options.flowers) = (self.wild, self.flowers);
        (options.fans, options.copies) =
            (self.fans.iter().cloned().collect(), self.tiles.iter().copied().collect());
        let preset = self.mode.as_ref().map_or(Ok(usual.preset()), |id| presets.find(id))?;
        Ok(Arc::new(Rules::new(preset.clone(), options)?))
    }

    fn sanguosha(&self, mods: &Mods) -> Result<Variant, LaunchError> {
        let others = [
            ("--base", self.base.is_some()),
            ("--rounds", self.rounds.is_some()),
            ("--cap", self.cap.is_some()),
            ("--several-winners", self.several_winners.is_some()),
            ("--swap-three", self.swap_three.is_some()),
            ("--self-draw-bonus", self.self_draw_bonus),
            ("--wild", self.wild.is_some()),
            ("--flowers", self.flowers),
            ("--fans", !self.fans.is_empty()),
            ("--tiles", !self.tiles.is_empty()),
        ];
        refuse(GameName::Sanguosha, &others)?;
        let mode = self.mode.as_deref().map(str::parse).transpose();
        let mode = mode
            .map_err(|why| LaunchError::Mode(format!("{why}; a preset of mahjong needs --game mahjong")))?;
        let mut variant = Variant { mode: mode.unwrap_or_default(), ..Variant::default() };
        if !self.packs.is_empty() {
            variant.packs = self.packs.iter().map(|pack| pack.trim().to_lowercase()).collect();
        }
        // A mod is seldom a whole deck.
        if variant.packs.iter().all(|id| mods.has(id))
            && mods
                .content_of(&variant)
                .is_ok_and(|content| Setup::identity(2).is_ok_and(|it| it.check(&content).is_err()))
        {
            variant.packs.extend(Variant::default().packs);
        }
        variant.spell_out(|id| mods.has(id));
        let house = &mut variant.house;
        (house.offered, house.lord_bonus) = (self.offered, self.lord_bonus);
        (house.two_renegades, house.redraw) = (self.two_renegades, self.redraw);
        (house.free_choice, house.revised) = (self.free_choice, self.revised);
        (house.no_first_reveal, house.no_last_stand) = (self.no_first_reveal, self.no_last_stand);
        house.commanded = self.commanded;
        if !self.ban.is_empty() {
            let all = if variant.mode.own_pack().is_some() {
                mods.content_of(&variant)
            } else {
                mods.everything()
            }?;
            let aliases = Aliases::load();
            for name in &self.ban {
                let general = version_in(&all, &aliases, name.trim(), &variant)
                    .ok_or_else(|| DealError::UnknownGeneral(name.clone()))?;
                variant.house.banned.insert(plain_id(&all.general(general).id).to_owned());
            }
        }
        Ok(variant)
    }
}

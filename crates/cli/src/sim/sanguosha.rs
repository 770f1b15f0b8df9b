//! What is counted in Sanguosha.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use taoyuan_game::{Game, Seat};
use taoyuan_records::Rate;
use taoyuan_sanguosha::modding::ModFault;
use taoyuan_sanguosha::{Content, Event, GeneralId, Mode, Outcome, Role, Sanguosha, Side};
use taoyuan_text::SanguoshaWords;
use taoyuan_words::Text;

use super::digest::Digest;
use super::game::{Counted, Summary};
use super::harm::Harm;

pub(crate) struct Tally {
    content: Arc<Content>,
    roles: Vec<Option<Role>>,
    /// Every general who has been seated.
    generals: Vec<(Seat, GeneralId)>,
    /// How often each skill was applied, by its index.
    pub(crate) skills: Vec<u32>,
    harm: Harm,
    /// Of mods' scripts.
    pub(crate) faults: Vec<ModFault>,
}

#[derive(Default, Serialize)]
pub(crate) struct Totals {
    wins: Wins,
    skills: BTreeMap<String, u64>,
    generals: BTreeMap<String, Standing>,
    friendly_fire: Harm,
}

/// For each of the mode's sides in its order, and then for a draw.
#[derive(Default)]
struct Wins(Vec<(&'static str, u64)>);

impl Wins {
    fn add(&mut self, mode: Mode, outcome: Option<Outcome>) {
        if self.0.is_empty() {
            self.0 = mode.sides().iter().map(|side| side.id()).chain(["draw"]).map(|id| (id, 0)).collect();
        }
        if let Some(outcome) = outcome {
            self.0[outcome.side.map_or(mode.sides().len(), Side::place)].1 += 1;
        }
    }
}

impl Serialize for Wins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

#[derive(Default, Serialize)]
struct Standing {
    games: u32,
    as_lord: u64,
    wins: u32,
    win_rate: f64,
    /// Wilson's interval, at 95%.
    interval: [f64; 2],
}

impl Standing {
    fn add(&mut self, won: bool) {
        let mut rate = Rate { games: self.games, wins: self.wins };
        rate.add(won);
        (self.games, self.wins, self.win_rate, self.interval) =
            (rate.games, rate.wins, rate.share(), rate.interval());
    }
}

impl Counted for Sanguosha {
    type Tally = Tally;
    type Totals = Totals;

    fn tally(&self) -> Tally {
        Tally {
            content: self.content().clone(),
            roles: self.seats().iter().map(|seat| self.sight(seat).role(seat)).collect(),
            generals: self
                .seats()
                .iter()
                .filter_map(|seat| Some((seat, self.sight(seat).general(seat)?)))
                .collect(),
            skills: vec![0; self.content().skills().count()],
            harm: Harm::default(),
            faults: Vec::new(),
        }
    }

    fn note(tally: &mut Tally, event: &Event, digest: &mut Digest) {
        tally.harm.note(event, &tally.roles, &tally.content);
        match event {
            &Event::GeneralShown { seat, general, .. } => tally.generals.push((seat, general)),
            &Event::Paired { seat, generals: Some(pair), .. } => {
                tally.generals.extend(pair.map(|it| (seat, it)))
            }
            &Event::SideTaken { seat, role, .. } => tally.roles[seat.index()] = Some(role),
            Event::SwitchedOff { fault, .. } => tally.faults.push((**fault).clone()),
            Event::Invoked { skill, .. } | Event::Applied { skill, .. } => tally.skills[skill.index()] += 1,
            _ => {}
        }
        if !event.is_derived() {
            event.hash(digest);
        }
    }

    fn add(totals: &mut Totals, Summary { view, tally, .. }: &Summary<Self>) {
        let content = &tally.content;
        for (skill, &times) in content.skills().zip(&tally.skills).filter(|&(_, &times)| times > 0) {
            *totals.skills.entry(content.skill(skill).id.clone()).or_default() += u64::from(times);
        }
        totals.friendly_fire.add(&tally.harm);
        totals.wins.add(view.mode, view.outcome);
        let Some(outcome) = view.outcome else { return };
        for &(seat, general) in &tally.generals {
            let standing = totals.generals.entry(content.general(general).id.clone()).or_default();
            standing.add(outcome.winners.contains(seat));
            standing.as_lord += u64::from(tally.roles[seat.index()] == Some(Role::Lord));
        }
    }

    fn complaints(tally: &Tally, text: &Text) -> Vec<String> {
        tally.faults.iter().map(|fault| text.mod_fault(fault)).collect()
    }

    fn role(&self, seat: Seat) -> &'static str {
        self.sight(seat).role(seat).map_or("unknown", Role::id)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wins: Vec<String> = self.wins.0.iter().map(|(side, games)| format!("{side} {games}")).collect();
        let skills: Vec<String> = self.skills.iter().map(|(id, times)| format!("{id} {times}")).collect();
        writeln!(f, "wins       {}", wins.join(", "))?;
        let Harm { aimed, damage, kills } = self.friendly_fire;
        let [aimed, damage, kills] = [aimed, damage, kills].map(|share| share.rate * 100.0);
        writeln!(f, "own side   {aimed:.1}% of aimed harm, {damage:.1}% of damage, {kills:.1}% of kills")?;
        let mut generals: Vec<_> = self.generals.iter().collect();
        generals.sort_by(|one, other| other.1.win_rate.total_cmp(&one.1.win_rate));
        for (id, Standing { games, win_rate, interval: [low, high], .. }) in generals {
            writeln!(
                f,
                "general    {id:<16} {:5.1}% ({:.1} to {:.1}) of {games}",
                win_rate * 100.0,
                low * 100.0,
                high * 100.0
            )?;
        }
        writeln!(f, "skills     {}", skills.join(", "))
    }
}

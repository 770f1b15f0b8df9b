//! Sanguosha, as it is stored.

mod healers;
mod judgements;
mod origin;
mod reckoning;

use std::sync::Arc;

use taoyuan_game::{Game, Hosted, Seat, SeatSet, Viewer};
use taoyuan_mods::Mods;
use taoyuan_room::{Entry, Message};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Event, PackPreset, Position, Sanguosha, View, plain_id};

pub use judgements::{CauseJudgements, Gap, Judgements, Trials};
pub use origin::{GeneralWish, Origin};
pub use reckoning::{Reckoning, SeatReckoning};

use crate::{DealError, Named, Outcome, RecordError, Recorded, Summary, notation};

/// A game from a scenario was once stored with the word `all`, when the classic packs were all that there were.
fn as_stored(packs: &[String]) -> Vec<String> {
    let classic = PackPreset::Classic.packs().filter(|_| packs.iter().any(|id| id == "all"));
    packs.iter().filter(|&id| id != "all").cloned().chain(classic.map(str::to_owned)).collect()
}

impl Named for Sanguosha {
    type Names = Arc<Content>;

    fn names(&self) -> Arc<Content> {
        self.latest_content().clone()
    }

    fn follow_additions(content: &mut Arc<Content>, messages: &[Message<Self>]) -> bool {
        let latest = messages
            .iter()
            .rev()
            .find_map(|it| if let Message::Additions(it) = it { Some(it) } else { None });
        latest.is_none_or(|additions| Content::of_additions(additions).map(|new| *content = new).is_some())
    }

    fn by_name<T>(content: &Arc<Content>, work: impl FnOnce() -> T) -> T {
        content.by_name(work)
    }

    fn mods(content: &Arc<Content>) -> Vec<ModSource> {
        content.mods().iter().map(|edition| edition.source().clone()).collect()
    }

    fn described(
        packs: &[String],
        editions: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<Arc<Content>, RecordError> {
        let packs = as_stored(packs);
        let packs = || packs.iter().map(String::as_str);
        // Any later pack's id may be a mod's.
        let is_modded = packs().any(|id| PackPreset::Classic.packs().all(|pack| pack != id));
        let content =
            if is_modded { Content::described(packs(), editions()?)? } else { Content::load(packs())? };
        content.is_whole().then_some(content).ok_or(RecordError::Table)
    }

    fn compiled(packs: &[String], sources: &[ModSource], mods: &Mods) -> Result<Arc<Content>, DealError> {
        Ok(Mods::compiled(&as_stored(packs), sources, &mods.editions())?)
    }
}

impl Recorded for Sanguosha {
    const ID: &'static str = "sanguosha";
    type Origin = Origin;
    type Position = Arc<Position>;

    fn origin_at(_: &Origin, position: Arc<Position>) -> Origin {
        Origin::Position(Box::new(Arc::unwrap_or_clone(position)))
    }

    fn number(origin: &Origin) -> Option<u64> {
        if let Origin::Deal { seed, .. } = origin { seed.number() } else { None }
    }

    fn start(origin: &Origin, content: &Arc<Content>) -> Result<(Self, Vec<Seat>), DealError> {
        origin.start(content)
    }

    fn keep_positions(&mut self) {
        if self.bookmark().is_none() {
            self.keep_bookmarks();
        }
    }

    fn position(&self) -> Option<Arc<Position>> {
        self.bookmark().cloned()
    }

    fn summarise(&self, summary: &mut Summary) {
        let (view, content) = (self.view(Viewer::Omniscient), self.content());
        (summary.mode, summary.rounds) = (Some(view.mode), view.round);
        summary.outcome = view.outcome.map(|it| Outcome { side: it.side, winners: it.winners });
        for (each, seat) in summary.seats.iter_mut().zip(&view.seats) {
            let named = |general| {
                let id = &content.general(general).id;
                (plain_id(id).to_owned(), content.wording(&format!("general-{id}")).cloned())
            };
            let [main, deputy] = seat.pair.map_or([seat.general, None], |pair| pair.map(|it| it.general));
            let (general, called) = main.map(named).unzip();
            (each.general, each.called, each.deputy, each.role) =
                (general, called.flatten(), deputy.map(named), seat.role);
        }
    }

    fn bug_report(position: &Arc<Position>, packs: &[String], answers: &[Entry]) -> Option<String> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).compact_arrays(false).new_line("\n");
        let position = notation().to_string_pretty(position, layout).ok()?.replace('\n', "\n    ");
        let answers = answers
            .iter()
            .map(|entry| format!("        Answer(who: \"{}\", words: {:?}),\n", entry.seat, entry.words));
        let (steps, version): (String, _) = (answers.collect(), env!("CARGO_PKG_VERSION"));
        Some(format!(
            "Scenario(\n    format: 1,\n    title: \"A turn from Taoyuan {version}\",\n    packs: {packs:?},\n    position: {position},\n    steps: [\n{steps}        // Put here what should have happened, such as: Has(who: \"P1\", hp: 3),\n        Table(),\n    ],\n)\n"
        ))
    }

    fn restricted(
        view: View,
        viewer: Viewer,
        content: &Arc<Content>,
        (opening, past): (&View, &[Event]),
    ) -> View {
        let deaths = past
            .iter()
            .filter_map(|event| if let &Event::Died { seat, .. } = event { Some(seat) } else { None });
        let dead_at_first = Self::seats_in(opening).iter().filter(|&seat| Self::is_out(opening, seat));
        let mut view = view.restricted(viewer, deaths.chain(dead_at_first).collect(), content);
        // Line-ups are shown just before the end is told.
        let is_shown = |event: &&Event| matches!(event, Event::LinedUp { seen_by: SeatSet::ALL, .. });
        past.iter().filter(is_shown).for_each(|event| Self::apply(&mut view, event));
        view
    }
}

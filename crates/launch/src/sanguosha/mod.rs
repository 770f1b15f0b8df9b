//! Sanguosha, for rooms, records and screens.

mod lesson;
mod origin;
mod review;
mod variant;
mod wishes;

use std::sync::Arc;

use taoyuan_bots::Level;
use taoyuan_room::{Entry, Message, RoomOptions};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Event, Life, Position, Reason, Sanguosha, View};
use taoyuan_table::{Bot, Game, Refusal, Seat, SeatSet, Seed, Viewer};
use taoyuan_text::{Line, Narrator, Text};

pub use lesson::Lesson;
use origin::Origin;
pub use review::Misstep;
pub use variant::Variant;
pub use wishes::{GeneralWish, Wishes};

use crate::record::notation;
use crate::seed::StoredSeed;
use crate::{GameName, LaunchError, Mods, Outcome, Playable, RecordError, Summary};

impl Playable for Sanguosha {
    const GAME: GameName = GameName::Sanguosha;

    type Variant = Variant;
    type Names = Arc<Content>;
    type Origin = Origin;
    type Position = Arc<Position>;

    fn variant_of_room(options: &RoomOptions) -> Option<Variant> {
        Variant::of_room(options)
    }

    fn names_for(variant: &Variant, mods: &Mods) -> Result<Arc<Content>, LaunchError> {
        variant.content(mods)
    }

    fn names_for_guest(options: &RoomOptions) -> Option<Arc<Content>> {
        let packs = Variant::of_room(options)?.packs;
        Content::load(Content::packs().filter(|&id| packs.contains(id)))
            .ok()
            .filter(|content| content.is_whole())
    }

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

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn seats_in(view: &View) -> SeatSet {
        SeatSet::table(view.seats.len())
    }

    fn round(view: &View) -> u16 {
        view.round
    }

    fn winners_in(view: &View) -> Option<SeatSet> {
        view.outcome.map(|outcome| outcome.winners)
    }

    fn is_out(view: &View, seat: Seat) -> bool {
        view.seat(seat).is_none_or(|it| it.life == Life::Dead)
    }

    fn line(text: &Text, content: &Arc<Content>, view: &View, event: &Event) -> Option<Line> {
        Narrator { text, content }.event(view, event)
    }

    fn seat_name(text: &Text, content: &Arc<Content>, view: &View, seat: Seat) -> String {
        Narrator { text, content }.seat(view, seat)
    }

    fn refusal(text: &Text, content: &Arc<Content>, refusal: Refusal<Reason>) -> String {
        Narrator { text, content }.refusal(refusal)
    }

    fn origin(variant: &Variant, players: Option<usize>, seed: StoredSeed) -> Origin {
        Origin::Deal { variant: variant.clone(), players, seed, reserved: Vec::new() }
    }

    fn origin_at(_: &Origin, position: Arc<Position>) -> Origin {
        Origin::Position(Box::new(Arc::unwrap_or_clone(position)))
    }

    fn number(origin: &Origin) -> Option<u64> {
        if let Origin::Deal { seed, .. } = origin { seed.number() } else { None }
    }

    fn start(origin: &Origin, content: &Arc<Content>) -> Result<(Self, Vec<Seat>), LaunchError> {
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
            (each.general, each.role) =
                (seat.general.map(|general| content.general(general).id.clone()), seat.role);
            each.called =
                each.general.as_ref().and_then(|id| content.wording(&format!("general-{id}")).cloned());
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
        view.restricted(viewer, deaths.chain(dead_at_first).collect(), content)
    }

    fn by_name<T>(content: &Arc<Content>, work: impl FnOnce() -> T) -> T {
        content.by_name(work)
    }

    fn packs(variant: &Variant) -> Vec<String> {
        variant.packs.iter().cloned().collect()
    }

    fn mods(content: &Arc<Content>) -> Vec<ModSource> {
        content.mods().iter().map(|edition| edition.source().clone()).collect()
    }

    fn described(
        packs: &[String],
        editions: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<Arc<Content>, RecordError> {
        let packs = || packs.iter().map(String::as_str);
        let is_modded = packs().any(|id| id != "all" && Content::packs().all(|built_in| built_in != id));
        let content =
            if is_modded { Content::described(packs(), editions()?)? } else { Content::load(packs())? };
        content.is_whole().then_some(content).ok_or(RecordError::Table)
    }

    fn compiled(packs: &[String], sources: &[ModSource], mods: &Mods) -> Result<Arc<Content>, LaunchError> {
        Mods::compiled(packs, sources, &mods.editions())
    }
}

//! Hidden generals, as one viewer knows them.

use serde::{Deserialize, Serialize};
use taoyuan_game::{Seat, SeatSet, Viewer};

use super::SeatView;
use crate::skill::Content;
use crate::state::{Drafted, Paired};
use crate::terms::{GeneralId, GeneralSlot, SkillId};

/// A seat's main or deputy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairedView {
    /// `None` unless the viewer has seen it.
    pub general: Option<GeneralId>,
    pub hidden: bool,
    /// It has lost its skills for good.
    pub stripped: bool,
    pub seen_by: SeatSet,
}

/// One general of a draft's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftView {
    /// `None` unless the viewer has seen it.
    pub general: Option<GeneralId>,
    pub open: bool,
    pub taker: Option<Seat>,
}

impl PairedView {
    pub(crate) fn of(Paired { general, hidden, stripped, seen_by }: Paired, viewer: Viewer) -> Self {
        let mut view = Self { general: Some(general), hidden, stripped, seen_by };
        view.restrict(viewer);
        view
    }

    pub(super) fn restrict(&mut self, viewer: Viewer) {
        self.general = self.general.filter(|_| viewer.is_among(self.seen_by));
    }
}

impl DraftView {
    pub(crate) fn of(&Drafted { general, open, taker, .. }: &Drafted, viewer: Viewer) -> Self {
        let mut view = Self { general: Some(general), open, taker };
        view.restrict(viewer);
        view
    }

    pub(super) fn restrict(&mut self, viewer: Viewer) {
        self.general =
            self.general.filter(|_| self.open || viewer.is_among(self.taker.into_iter().collect()));
    }
}

impl SeatView {
    /// The skills of those hidden generals of the seat's that the viewer has seen.
    pub fn dormant<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (GeneralSlot, SkillId)> + 'a {
        let slots = GeneralSlot::ALL.into_iter().zip(self.pair.iter().flatten());
        let hidden =
            slots.filter_map(|(slot, it)| Some((slot, it.general.filter(|_| it.hidden && !it.stripped)?)));
        hidden.flat_map(|(slot, general)| content.skills_in_pair(general).map(move |skill| (slot, skill)))
    }

    pub(super) fn change_slot(&mut self, slot: GeneralSlot, change: impl FnOnce(&mut PairedView)) {
        let Some(pair) = &mut self.pair else { return };
        change(&mut pair[slot as usize]);
        self.general = pair.iter().find(|it| !it.hidden).and_then(|it| it.general);
    }
}

//! The player's art packs: which there are, in what order, and what is wrong with them.

mod errands;
mod font;
mod icon;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use errands::{Errand, Errands};
use taoyuan_art::{ArtPack, ArtPackId, Asset, Library, Problem, Shelf, Skin, Watch};
use taoyuan_words::{Text, tr};

use super::args::Args;
use super::mailbox::Mailbox;
use super::mods::OwnMods;
use super::screen::Step;
use super::settings::{ArtPackChoice, Settings};
use super::words::Words;
use crate::app::toast::Toast;

/// How many mods' pictures are kept from a host.
const MOST_SENT: usize = 32;

/// A file that would not decode. The player is told once.
#[derive(Message)]
pub(crate) struct Broken(pub(crate) Asset);

/// It changes only when what is to be shown may have.
#[derive(Resource)]
pub(crate) struct ArtPacks {
    found: Vec<Arc<ArtPack>>,
    /// The pictures of a host's mods, which come before those of the player's own.
    sent: Vec<Arc<ArtPack>>,
    of_mods: Vec<Arc<ArtPack>>,
    pub(crate) built_in: Arc<ArtPack>,
    shelf: Arc<Shelf>,
    /// The settings that the shelf was stacked by.
    stacked_by: (Vec<ArtPackChoice>, BTreeMap<String, Skin>),
    is_stale: bool,
}

impl Default for ArtPacks {
    fn default() -> Self {
        let built_in = Arc::new(ArtPack::built_in());
        let shelf = Arc::new(Shelf::new([&*built_in], &BTreeMap::new()));
        Self {
            found: Vec::new(),
            sent: Vec::new(),
            of_mods: Vec::new(),
            is_stale: false,
            built_in,
            shelf,
            stacked_by: Default::default(),
        }
    }
}

impl ArtPacks {
    pub(crate) fn shelf(&self) -> &Arc<Shelf> {
        &self.shelf
    }

    pub(crate) fn find(&self, id: &ArtPackId) -> Option<&Arc<ArtPack>> {
        self.found.iter().chain([&self.built_in]).find(|pack| pack.id() == id)
    }

    pub(crate) fn take_sent(&mut self, pack: ArtPack) {
        self.sent.retain(|old| old.id() != pack.id());
        self.sent.insert(0, pack.into());
        self.sent.truncate(MOST_SENT);
        self.is_stale = true;
    }

    pub(crate) fn forget_sent(&mut self) {
        self.is_stale |= !std::mem::take(&mut self.sent).is_empty();
    }

    /// With the mods' art as it was last read, which the window may not have heard of yet.
    pub(crate) fn freshest_shelf(&self, mods: &OwnMods) -> Shelf {
        self.shelf_with(&art_of(mods))
    }

    fn shelf_with(&self, of_mods: &[Arc<ArtPack>]) -> Shelf {
        let (choices, skins) = &self.stacked_by;
        let on = choices.iter().filter(|choice| choice.on).filter_map(|choice| self.find(&choice.pack));
        Shelf::new(on.chain(&self.sent).chain(of_mods).chain([&self.built_in]).map(Arc::as_ref), skins)
    }

    fn stack(&mut self, settings: &Settings) {
        (self.stacked_by, self.is_stale) = ((settings.packs.clone(), settings.skins.clone()), false);
        self.shelf = Arc::new(self.shelf_with(&self.of_mods));
    }
}

fn art_of(mods: &OwnMods) -> Vec<Arc<ArtPack>> {
    mods.installed().iter().filter_map(|it| it.art.clone()).collect()
}

#[derive(Resource)]
pub(crate) struct Folder {
    pub(crate) library: Library,
    pub(crate) watch: Watch,
}

/// Every pack in the folder, as of a moment ago.
struct Scanned(Vec<Arc<ArtPack>>);

pub(crate) fn plugin(app: &mut App) {
    let library = Library::new(&app.world().resource::<Args>().data_folder());
    app.init_resource::<ArtPacks>().init_resource::<Mailbox<Scanned>>().add_message::<Broken>();
    library.learn(app.world().resource::<OwnMods>().names());
    let courier = app.world().resource::<Mailbox<Scanned>>().courier();
    let watch = Watch::start(library.clone(), move |packs| courier.deliver(Scanned(packs)));
    app.insert_resource(Folder { library, watch });
    app.add_systems(
        Update,
        (
            follow_mods.run_if(resource_changed::<OwnMods>),
            restack,
            show_guests.run_if(resource_changed::<ArtPacks>),
            tell_problems,
        )
            .chain()
            .in_set(Step::Files),
    );
    app.add_plugins((errands::plugin, font::plugin, icon::plugin));
}

fn follow_mods(mods: Res<OwnMods>, folder: Res<Folder>, mut packs: ResMut<ArtPacks>) {
    (packs.of_mods, packs.is_stale) = (art_of(&mods), true);
    if folder.library.learn(mods.names()) {
        folder.watch.refresh();
    }
}

fn restack(mailbox: Res<Mailbox<Scanned>>, mut settings: ResMut<Settings>, mut packs: ResMut<ArtPacks>) {
    if let Some(Scanned(found)) = mailbox.take().pop() {
        ArtPackChoice::admit(&mut settings.packs, &found);
        packs.found = found;
        packs.stack(&settings);
    } else if packs.is_stale
        || (&packs.stacked_by.0, &packs.stacked_by.1) != (&settings.packs, &settings.skins)
    {
        packs.stack(&settings);
    }
}

/// A mod's general looks and sounds to guests as to the player.
fn show_guests(packs: Res<ArtPacks>, mods: Res<OwnMods>) {
    let (choices, skins) = &packs.stacked_by;
    let on = choices.iter().filter(|choice| choice.on).filter_map(|choice| packs.find(&choice.pack));
    if mods.show_with(on.cloned().collect(), skins) {
        mods.refresh();
    }
}

/// Names the first of any new problems. The pack manager lists them all.
fn tell_problems(
    mut broken: MessageReader<Broken>,
    packs: Res<ArtPacks>,
    words: Res<Words>,
    mut toast: ResMut<Toast>,
    mut assets: Local<HashSet<Asset>>,
    mut problems: Local<HashSet<(ArtPackId, Problem)>>,
) {
    let mut news: Vec<(ArtPackId, Problem)> = Vec::new();
    if packs.is_changed() {
        let on = packs
            .stacked_by
            .0
            .iter()
            .filter(|choice| choice.on)
            .filter_map(|choice| packs.find(&choice.pack));
        let now = on.filter_map(|pack| Some((pack.id().clone(), pack.problems().next()?))).collect();
        let before = std::mem::replace(&mut *problems, now);
        news.extend(problems.difference(&before).cloned());
    }
    let unheard = broken.read().map(|Broken(asset)| asset).filter(|&asset| assets.insert(asset.clone()));
    news.extend(unheard.filter_map(|asset| Some((asset.pack().clone(), asset.problem()?))));
    if let Some((pack, problem)) = news.first() {
        toast.show(complaint(&words, pack, problem));
    }
}

pub(crate) fn complaint(text: &Text, pack: &ArtPackId, problem: &Problem) -> String {
    tr!(text, "pack-fault", pack = pack.name(text), problem = problem.describe(text))
}

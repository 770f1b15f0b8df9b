//! Some of a content's generals, ready to be searched and filtered.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use taoyuan_sanguosha::{Content, GeneralId, Kingdom, plain_id};
use taoyuan_words::{Language, Text};

use super::keywords::{Fit, Keywords, Search};
use crate::Narrator;

static TEXTS: LazyLock<Vec<Text>> = LazyLock::new(|| Language::ALL.map(Text::new).into());

pub struct Roster {
    content: Arc<Content>,
    generals: Vec<(GeneralId, Keywords)>,
}

/// What the player is looking for. The default lets everybody through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub typed: String,
    pub pack: Option<String>,
    pub kingdom: Option<Kingdom>,
    pub favourites_only: bool,
}

impl Keywords {
    /// What `describe` says of something, in each language.
    pub fn in_every_language(content: &Content, describe: impl Fn(Narrator, &mut Self)) -> Self {
        let mut keywords = Self::default();
        TEXTS.iter().for_each(|text| describe(Narrator { text, content }, &mut keywords));
        keywords
    }

    fn of_general(content: &Content, general: GeneralId) -> Self {
        let info = content.general(general);
        let mut keywords = Self::in_every_language(content, |narrator, keywords| {
            keywords.add_name(&narrator.general(general));
            keywords.add_label(&narrator.kingdom(info.kingdom));
            keywords.add_label(&narrator.pack(&info.pack));
            for &skill in &info.skills {
                keywords.add_skill(&narrator.skill(skill));
                keywords.add_text(&narrator.skill_text(skill));
            }
        });
        keywords.add_text(plain_id(&info.id));
        keywords.add_label(plain_id(&info.pack));
        keywords
    }
}

impl Roster {
    /// An offer of more generals than this is worth a search.
    pub const MOST_AT_A_GLANCE: usize = 18;

    pub fn new(content: Arc<Content>, generals: impl IntoIterator<Item = GeneralId>) -> Self {
        let generals = generals.into_iter().map(|it| (it, Keywords::of_general(&content, it))).collect();
        Self { content, generals }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn generals(&self) -> impl ExactSizeIterator<Item = GeneralId> {
        self.generals.iter().map(|&(general, _)| general)
    }

    /// Those that have a general in it, in their order.
    pub fn packs(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        self.generals().map(|it| &*self.content.general(it).pack).filter(|&pack| seen.insert(pack)).collect()
    }

    pub fn kingdoms(&self) -> BTreeSet<Kingdom> {
        self.generals().map(|general| self.content.general(general).kingdom).collect()
    }

    /// The best fits first, and among equals the favourites, which go by their plain ids.
    pub fn find(&self, filter: &Filter, favourites: &BTreeSet<String>) -> Vec<GeneralId> {
        self.fits(filter, favourites).into_iter().map(|(_, general)| general).collect()
    }

    /// The same, with how well each fits.
    pub fn fits(&self, filter: &Filter, favourites: &BTreeSet<String>) -> Vec<(Fit, GeneralId)> {
        let search = Search::new(&filter.typed);
        let placed = |(general, keywords): &(GeneralId, Keywords)| {
            let info = self.content.general(*general);
            let is_favourite = favourites.contains(plain_id(&info.id));
            let passes = filter.pack.as_ref().is_none_or(|pack| *pack == info.pack)
                && filter.kingdom.is_none_or(|kingdom| kingdom == info.kingdom)
                && (is_favourite || !filter.favourites_only);
            Some((passes.then(|| keywords.fit(&search))??, !is_favourite, *general))
        };
        let mut found: Vec<_> = self.generals.iter().filter_map(placed).collect();
        found.sort();
        found.into_iter().map(|(fit, _, general)| (fit, general)).collect()
    }
}

//! Who a general is. Two versions of one person never sit at one table.

use smallvec::{SmallVec, smallvec};

use super::{Catalogue, GeneralInfo};
use crate::terms::GeneralId;

/// A set of persons, each of whom is named by any of their generals.
pub(crate) struct Persons<'a> {
    catalogue: &'a Catalogue,
    /// By each person's first version.
    present: SmallVec<[bool; 256]>,
}

impl Persons<'_> {
    pub(crate) fn has(&self, general: GeneralId) -> bool {
        self.present.get(self.catalogue.first_version(general).index()) == Some(&true)
    }

    /// Says whether the person is new to the set.
    pub(crate) fn admit(&mut self, general: GeneralId) -> bool {
        let place = self.present.get_mut(self.catalogue.first_version(general).index());
        place.is_some_and(|present| !std::mem::replace(present, true))
    }

    pub(crate) fn count(&self) -> usize {
        self.present.iter().filter(|&&present| present).count()
    }
}

impl Catalogue {
    pub(crate) fn persons(&self, generals: impl IntoIterator<Item = GeneralId>) -> Persons<'_> {
        let mut persons = Persons { catalogue: self, present: smallvec![false; self.generals.len()] };
        generals.into_iter().for_each(|general| _ = persons.admit(general));
        persons
    }

    fn first_version(&self, general: GeneralId) -> GeneralId {
        self.first_versions.get(general.index()).copied().unwrap_or(general)
    }

    pub fn is_same_person(&self, one: GeneralId, other: GeneralId) -> bool {
        self.first_version(one) == self.first_version(other)
    }

    /// Whether it has a lord skill, or its pack says that the lord is always offered it.
    pub fn is_lord(&self, general: GeneralId) -> bool {
        let info = self.general(general);
        info.leads || info.skills.iter().any(|&skill| self.skill(skill).lord)
    }

    pub(crate) fn index_persons(&mut self) {
        let first = |info: &GeneralInfo| self.generals.iter().position(|it| it.person == info.person);
        self.first_versions = self.generals.iter().filter_map(first).map(GeneralId::at).collect();
    }
}

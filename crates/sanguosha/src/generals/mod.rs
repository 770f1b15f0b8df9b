//! Generals' skills, in a file for each general and a folder for each pack. The generals themselves are data.

use crate::skill::Skill;

/// A general's id, and the skills that its file brings.
type File = (&'static str, fn() -> Vec<Skill>);

macro_rules! generals {
    ($($pack:ident: [$($general:ident),*],)*) => {
        $(mod $pack {
            $(pub(in crate::generals) mod $general;)*

            pub(super) const FILES: &[super::File] = &[$((stringify!($general), $general::skills)),*];
        })*

        const FILES: &[&[File]] = &[$($pack::FILES),*];
    };
}

// `build.rs` lists the files.
include!(concat!(env!("OUT_DIR"), "/generals.rs"));
with_listing!(generals);

/// The skills in this general's file. One that is made of others' skills has none.
pub(crate) fn skills_of(general: &str) -> Vec<Skill> {
    FILES.iter().copied().flatten().find(|&&(id, _)| id == general).map_or(Vec::new(), |(_, skills)| skills())
}

#[cfg(test)]
mod tests {
    use super::FILES;
    use crate::skill::Content;

    #[test]
    fn every_file_is_a_generals() {
        let content = Content::load(Content::every_pack()).unwrap();
        for (id, _) in FILES.iter().copied().flatten() {
            assert!(content.find_general(id).is_some(), "{id}.rs has no line in data/");
        }
    }
}

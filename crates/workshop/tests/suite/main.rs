mod cards;
mod editing;
mod media;
mod names;
mod parcels;
mod recipes;
mod sharing;
mod strength;
mod twins;

use std::path::{Path, PathBuf};

use taoyuan_workshop::{Contents, Project, Recipe, Skill};
use tempfile::TempDir;

/// A mod in a data folder of its own.
struct Bench {
    data: TempDir,
    project: Project,
}

impl Bench {
    fn empty() -> Self {
        let data = tempfile::tempdir().unwrap();
        Self { project: Project::fresh(&data.path().join("mods")), data }
    }

    /// With one general, who has a skill of this recipe.
    fn with(recipe: Recipe) -> Self {
        let (bench, mut contents, mut skill) = (Self::empty(), Contents::starting(), Skill::blank());
        skill.recipe = Some(recipe);
        contents.generals[0].skills.push(skill.id.clone());
        contents.put_skill(skill);
        bench
            .project
            .save(&Contents::default(), &contents)
            .unwrap_or_else(|error| panic!("{error:?}: {contents:?}"));
        bench
    }

    fn path(&self, file: &str) -> PathBuf {
        self.project.folder().join(file)
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        taoyuan_files::write_file(&self.path(file), bytes).unwrap();
    }

    fn contents(&self) -> Contents {
        self.project.read().unwrap()
    }

    #[track_caller]
    fn edit(&self, change: impl FnOnce(&mut Contents)) {
        let before = self.contents();
        let mut after = before.clone();
        change(&mut after);
        after.follow_texts(&before);
        self.project.save(&before, &after).unwrap();
    }
}

fn recipe(written: &str) -> Recipe {
    ron::from_str(written).unwrap_or_else(|error| panic!("{error}: {written}"))
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

//! The fields and scripts that recipes decide.

use serde::Serialize;
use serde::de::DeserializeOwned;
use taoyuan_words::tr;

use super::{Listed, Revision, Value};
use crate::document::Step::{Field, Item};
use crate::recipe::{CARD_FIELDS, RULE_FIELDS, Written};
use crate::stamp::Stamp;
use crate::stock::TEXTS;
use crate::{Bilingual, Card, CardRecipe, Contents, Error, Recipe, Skill};

/// A skill's recipe or a card's.
trait Made: Clone + Serialize + DeserializeOwned {
    type Thing: Listed;
    const FIELDS: &[&str];

    fn written(&self, id: &str) -> (Written, Bilingual);
}

impl Made for Recipe {
    type Thing = Skill;
    const FIELDS: &[&str] = &RULE_FIELDS;

    fn written(&self, id: &str) -> (Written, Bilingual) {
        (self.write(id), Bilingual::of(|text| self.text(text)))
    }
}

impl Made for CardRecipe {
    type Thing = Card;
    const FIELDS: &[&str] = &CARD_FIELDS;

    fn written(&self, id: &str) -> (Written, Bilingual) {
        (self.write(id), Bilingual::of(|text| self.text(text)))
    }
}

impl Revision {
    pub(super) fn find_recipes(&self, contents: &mut Contents) {
        for (at, stamp) in self.intact::<Recipe>() {
            let skill = &mut contents.skills[at];
            skill.has_own_text = !stamp.has_text(skill.written_text());
            skill.recipe = Some(stamp.recipe);
        }
        for (at, stamp) in self.intact::<CardRecipe>() {
            contents.cards[at].recipe = Some(stamp.recipe);
        }
    }

    /// `now` is what the files held when this revision began.
    pub(super) fn made_skills(
        &mut self,
        before: &Contents,
        after: &Contents,
        now: &Contents,
    ) -> Result<(), Error> {
        for Skill { id, recipe, .. } in &after.skills {
            let old = before.skill(id).and_then(|old| old.recipe.as_ref());
            let Some(recipe) = recipe.as_ref().filter(|&recipe| Some(recipe) != old) else { continue };
            self.write_skill(id, recipe, now.skill(id)).ok_or_else(|| Error::Overtaken(id.clone()))?;
        }
        Ok(())
    }

    pub(super) fn made_cards(
        &mut self,
        before: &Contents,
        after: &Contents,
        now: &Contents,
    ) -> Result<(), Error> {
        let added = after.cards.iter().filter(|it| before.card(&it.id).is_none());
        for Card { id, .. } in before.cards.iter().chain(added) {
            let [old, new, on_disk] = [before, after, now].map(|it| it.card(id).and_then(Card::recipe));
            let done = match new {
                _ if old == new => Some(()),
                _ if after.card(id).is_some() && now.card(id).is_some_and(Card::is_scripted) => None,
                Some(recipe) => self.write(id, recipe),
                None if on_disk.is_some() => self.unwrite_card(id),
                None => Some(()),
            };
            done.ok_or_else(|| Error::Overtaken(id.to_owned()))?;
        }
        Ok(())
    }

    /// Those whose scripts and rules are as they were made, each with its place in its list.
    fn intact<R: Made>(&self) -> impl Iterator<Item = (usize, Stamp<R>)> {
        let stamps = self.scripts.values().filter_map(|script| Stamp::<R>::of(script));
        let placed = stamps.filter_map(|stamp| Some((self.place::<R::Thing>(&stamp.id)?, stamp)));
        placed.filter(|(at, stamp)| stamp.has_rules(&self.rules::<R>(*at)))
    }

    fn rules<R: Made>(&self, at: usize) -> Vec<&str> {
        let raw = |name: &&str| self.manifest.raw(&[Field(R::Thing::LIST), Item(at), Field(name)]);
        R::FIELDS.iter().map(|name| raw(name).unwrap_or_default()).collect()
    }

    fn script_of<R: Made>(&self, id: &str) -> Option<String> {
        let is_its_own = |script: &String| Stamp::<R>::of(script).is_some_and(|stamp| stamp.id == id);
        self.scripts.iter().find(|(_, script)| is_its_own(script)).map(|(file, _)| file.clone())
    }

    fn write_skill(&mut self, id: &str, recipe: &Recipe, on_disk: Option<&Skill>) -> Option<()> {
        if on_disk.is_some_and(|skill| skill.recipe.is_none()) {
            return None;
        }
        if on_disk.is_none_or(|skill| !skill.has_own_text) {
            let path = [Field(Skill::LIST), Item(self.place::<Skill>(id)?)];
            let (old, new) = (on_disk.map(Skill::written_text), Bilingual::of(|text| recipe.text(text)));
            self.field(&path, "text", old.map(Value::Words).as_ref(), &Value::Words(&new))?;
        }
        self.write(id, recipe)
    }

    fn write<R: Made>(&mut self, id: &str, recipe: &R) -> Option<()> {
        let (at, (written, text)) = (self.place::<R::Thing>(id)?, recipe.written(id));
        for (name, value) in R::FIELDS.iter().zip(&written.fields) {
            self.manifest.set(&[Field(R::Thing::LIST), Item(at)], name, value.as_deref())?;
        }
        let advice = TEXTS.iter().map(|it| tr!(it, "workshop-script-note"));
        let notes = [text.zh.clone(), text.en.clone()].into_iter().chain(advice);
        let script =
            notes.map(|note| format!("// {note}\n")).collect::<String>() + "\n" + &*written.functions;
        let fresh = Some(format!("{id}.rhai")).filter(|file| !self.scripts.contains_key(file));
        let file = self.script_of::<R>(id).or(fresh)?;
        let stamped = Stamp::put_on(&script, id, recipe, &self.rules::<R>(at), &text);
        self.scripts.insert(file, stamped);
        Some(())
    }

    /// For a card that has gone, or that has no effect of its own any more.
    fn unwrite_card(&mut self, id: &str) -> Option<()> {
        self.scripts.remove(&self.script_of::<CardRecipe>(id)?);
        self.place::<Card>(id)
            .map_or(Some(()), |at| self.manifest.set(&[Field(Card::LIST), Item(at)], "rules", None))
    }
}

//! Carries the difference between two [`Contents`] into a mod's text.

mod recipes;

use std::collections::BTreeMap;

use serde::Deserialize;
use taoyuan_sanguosha::modding::{MANIFEST, ModSource};
use taoyuan_sanguosha::{Nature, Rank, Suit};

use super::PREFIX;
use crate::document::Step::{self, Field, Item};
use crate::document::{Document, quoted};
use crate::{Bilingual, Card, Contents, Error, General, Skill};

pub(super) struct Revision {
    id: String,
    manifest: Document,
    scripts: BTreeMap<String, String>,
}

#[derive(PartialEq)]
enum Value<'a> {
    /// As RON, unless it is left out.
    Plain(Option<String>),
    Words(&'a Bilingual),
    Ids(&'a [String]),
}

/// One of a manifest's generals, skills or cards.
trait Listed {
    const LIST: &str;

    fn id(&self) -> &str;

    fn fields(&self) -> Vec<(&'static str, Value<'_>)>;
}

fn plain(value: impl std::fmt::Debug) -> Value<'static> {
    Value::Plain(Some(format!("{value:?}")))
}

impl Listed for General {
    const LIST: &str = "generals";

    fn id(&self) -> &str {
        &self.id
    }

    fn fields(&self) -> Vec<(&'static str, Value<'_>)> {
        vec![
            ("name", Value::Words(self.name.or_stand_in())),
            ("title", Value::Words(&self.title)),
            ("kingdom", plain(self.kingdom)),
            ("gender", plain(self.gender)),
            ("hp", plain(self.hp)),
            ("skills", Value::Ids(&self.skills)),
        ]
    }
}

impl Listed for Skill {
    const LIST: &str = "skills";

    fn id(&self) -> &str {
        &self.id
    }

    fn fields(&self) -> Vec<(&'static str, Value<'_>)> {
        vec![("name", Value::Words(self.name.or_stand_in()))]
    }
}

impl Listed for Card {
    const LIST: &str = "cards";

    fn id(&self) -> &str {
        &self.id
    }

    fn fields(&self) -> Vec<(&'static str, Value<'_>)> {
        vec![
            ("name", Value::Words(self.name.or_stand_in())),
            ("text", Value::Words(&self.text)),
            ("category", plain(self.category)),
            ("effect", Value::Plain(self.effect.as_deref().map(quoted))),
            ("skill", Value::Plain(self.skill.as_deref().map(quoted))),
            ("range", Value::Plain(self.range.map(|range| range.to_string()))),
            ("nature", Value::Plain((self.nature != Nature::Normal).then(|| format!("{:?}", self.nature)))),
        ]
    }
}

/// What is left of `all` once one of each of `these` has been taken out.
fn without<T: PartialEq>(all: impl IntoIterator<Item = T>, these: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut left = Vec::from_iter(all);
    for it in these {
        left.iter().position(|other| *other == it).into_iter().for_each(|at| _ = left.remove(at));
    }
    left
}

impl Revision {
    pub(super) fn of(ModSource { id, manifest, scripts }: ModSource) -> Self {
        Self { id, manifest: Document::new(manifest), scripts }
    }

    pub(super) fn contents(&self) -> Result<Contents, Error> {
        let mut contents: Contents = self.manifest.read(&[]).ok_or(Error::Unreadable(MANIFEST.to_owned()))?;
        self.find_recipes(&mut contents);
        contents.forget_stand_ins();
        Ok(contents)
    }

    pub(super) fn revised(mut self, before: &Contents, after: &Contents) -> Result<ModSource, Error> {
        let (now, unreadable) = (self.contents()?, || Error::Unreadable(MANIFEST.to_owned()));
        let [old, new] = [&before.name, &after.name]
            .map(|name| Value::Words(if self.id.starts_with(PREFIX) { name.or_stand_in() } else { name }));
        self.field(&[], "name", Some(&old), &new).ok_or_else(unreadable)?;
        self.list(&before.generals, &after.generals)?;
        self.list(&before.skills, &after.skills)?;
        self.list(&before.cards, &after.cards)?;
        self.made_skills(before, after, &now)?;
        self.made_cards(before, after, &now)?;
        self.deck(before, after).ok_or_else(unreadable)?;
        Ok(ModSource { id: self.id, manifest: self.manifest.text().to_owned(), scripts: self.scripts })
    }

    fn place<T: Listed>(&self, id: &str) -> Option<usize> {
        #[derive(Deserialize)]
        struct Named {
            id: String,
        }
        self.manifest.read::<Vec<Named>>(&[Field(T::LIST)])?.iter().position(|it| it.id == id)
    }

    fn list<T: Listed>(&mut self, before: &[T], after: &[T]) -> Result<(), Error> {
        for gone in without(before.iter().map(T::id), after.iter().map(T::id)) {
            self.place::<T>(gone).and_then(|at| self.manifest.remove(&[Field(T::LIST)], at));
        }
        after.iter().try_for_each(|new| {
            let old = before.iter().find(|old| old.id() == new.id());
            self.item(old, new).ok_or_else(|| Error::Overtaken(new.id().to_owned()))
        })
    }

    fn item<T: Listed>(&mut self, old: Option<&T>, new: &T) -> Option<()> {
        let (before, after) = (old.map(T::fields).unwrap_or_default(), new.fields());
        if before == after {
            return Some(());
        }
        if old.is_none() {
            self.manifest.ensure(&[], T::LIST, "[]")?;
            self.manifest.push(&[Field(T::LIST)], &format!("(\n    id: {},\n)", quoted(new.id())))?;
        }
        let path = [Field(T::LIST), Item(self.place::<T>(new.id())?)];
        let mut fields = after.iter().enumerate();
        fields.try_for_each(|(at, (name, value))| {
            self.field(&path, name, before.get(at).map(|it| &it.1), value)
        })
    }

    fn field(&mut self, path: &[Step], name: &str, old: Option<&Value>, new: &Value) -> Option<()> {
        let within = [path, &[Field(name)]].concat();
        match new {
            _ if old == Some(new) => {}
            Value::Plain(value) => self.manifest.set(path, name, value.as_deref())?,
            Value::Words(new) => {
                let old = if let Some(&Value::Words(old)) = old { old } else { &Bilingual::default() };
                for (language, old, new) in [("zh", &old.zh, &new.zh), ("en", &old.en, &new.en)] {
                    if old != new {
                        self.manifest.ensure(path, name, "()")?;
                        self.manifest.set(&within, language, Some(&quoted(new)))?;
                    }
                }
            }
            &Value::Ids(new) => {
                let old = if let Some(&Value::Ids(old)) = old { old } else { &[] };
                self.manifest.ensure(path, name, "[]")?;
                for gone in without(old, new) {
                    let at = self.manifest.read::<Vec<String>>(&within)?.iter().position(|id| id == gone);
                    at.and_then(|at| self.manifest.remove(&within, at));
                }
                without(new, old).into_iter().try_for_each(|id| self.manifest.push(&within, &quoted(id)))?;
            }
        }
        Some(())
    }

    fn deck(&mut self, before: &Contents, after: &Contents) -> Option<()> {
        const DECK: Step = Field("deck");
        let rows = |manifest: &Document| {
            manifest.read::<Vec<(String, Suit, Vec<Rank>)>>(&[DECK]).unwrap_or_default()
        };
        for (card, suit, rank) in without(before.copies(), after.copies()) {
            let rows = rows(&self.manifest);
            let mut alike = rows.iter().enumerate().filter(|(_, row)| row.0 == card && row.1 == suit);
            match alike
                .find_map(|(at, row)| Some((at, row.2.iter().position(|&it| it == rank)?, row.2.len())))
            {
                Some((row, _, 1)) => self.manifest.remove(&[DECK], row)?,
                Some((row, place, _)) => self.manifest.remove(&[DECK, Item(row), Item(2)], place)?,
                None => {}
            }
        }
        for (card, suit, rank) in without(after.copies(), before.copies()) {
            self.manifest.ensure(&[], "deck", "[]")?;
            match rows(&self.manifest).iter().position(|row| row.0 == card && row.1 == suit) {
                Some(row) => self.manifest.push(&[DECK, Item(row), Item(2)], &rank.number().to_string())?,
                None => self
                    .manifest
                    .push(&[DECK], &format!("({}, {suit:?}, [{}])", quoted(card), rank.number()))?,
            }
        }
        Some(())
    }
}

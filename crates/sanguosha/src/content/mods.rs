//! Adds mods to a content. A later edition of a mod replaces its rules and adds its new ids at the end,
//! so every id of a game in play keeps its meaning.

use std::sync::Arc;

use super::{
    CardId, CardKind, Content, ContentError, EffectId, GeneralInfo, KindInfo, PileInfo, SkillId, pack,
};
use crate::modding::{self, Mod, ModFault, ModSource, Noun, Why, Wording, locate, locate_within};
use crate::skill::Skill;
use crate::{Category, Cause, Face, OptionInfo};

/// Of all the editions in one game.
const MAX_BYTES: usize = 2 << 20;
const MAX_EDITIONS: usize = 256;
const MAX_CARDS: usize = 1_000;
const MAX_IDS: usize = 10_000;

impl Content {
    /// Builds the content of these packs, among which may be the ids of some of these mods.
    /// A mod that comes twice has been reloaded.
    pub fn with_mods<'a>(
        packs: impl IntoIterator<Item = &'a str>,
        mods: &[Arc<Mod>],
    ) -> Result<Arc<Self>, ContentError> {
        let packs: Vec<&str> = packs.into_iter().collect();
        let is_mod = |id: &str| mods.iter().any(|edition| edition.id() == id);
        let mut content =
            pack::load(packs.iter().copied().filter(|id| !is_mod(id)), Vec::new()).map_err(|error| {
                let ContentError::UnknownPack { id, mut known } = error else { return error };
                known.extend(mods.iter().map(|edition| edition.id().to_owned()));
                ContentError::UnknownPack { id, known }
            })?;
        content.packs = packs.iter().map(|&id| id.to_owned()).collect();
        for edition in mods.iter().filter(|edition| packs.contains(&edition.id())) {
            let id = edition.id().to_owned();
            content.add_mod(edition).map_err(|fault| ContentError::Mod { id, fault: Box::new(fault) })?;
        }
        content.index()?;
        Ok(Arc::new(content))
    }

    /// As [`with_mods`](Self::with_mods), with names and texts only. No script is read.
    pub fn described<'a>(
        packs: impl IntoIterator<Item = &'a str>,
        sources: Vec<ModSource>,
    ) -> Result<Arc<Self>, ContentError> {
        let describe = |source: ModSource| {
            let id = modding::Remark::from(&source.id).to_string();
            Mod::describe(source).map_err(|fault| ContentError::Mod { id, fault: Box::new(fault) })
        };
        Self::with_mods(
            packs,
            &sources.into_iter().take(MAX_EDITIONS + 1).map(describe).collect::<Result<Vec<_>, _>>()?,
        )
    }

    /// The content of a game whose host has sent these [additions](taoyuan_game::Hosted::additions).
    pub fn of_additions(additions: &str) -> Option<Arc<Self>> {
        let (packs, sources): (Vec<String>, _) = ron::from_str(additions).ok()?;
        Self::described(packs.iter().map(String::as_str), sources).ok().filter(|content| content.is_whole())
    }

    pub(crate) fn additions(&self) -> Option<String> {
        let sources: Vec<ModSource> =
            self.mods.iter().map(|edition| edition.source().without_scripts()).collect();
        ron::to_string(&(&self.packs, &sources)).ok().filter(|_| !sources.is_empty())
    }

    /// Whether it has cards and generals, as that of any real game does.
    pub fn is_whole(&self) -> bool {
        !self.cards.is_empty() && !self.generals.is_empty()
    }

    pub(crate) fn revised(&self, edition: Arc<Mod>) -> Result<Arc<Self>, ContentError> {
        Self::with_mods(self.packs.iter().map(String::as_str), &[&self.mods[..], &[edition]].concat())
    }

    /// Every edition of every mod, in the order in which they came.
    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    /// What a mod has to say under a key such as `skill-ID` or `skill-ID.text`.
    pub fn wording(&self, key: &str) -> Option<&Wording> {
        self.wordings.get(key)
    }

    /// The ids of what mods call by this name, in any language.
    pub fn ids_named(&self, name: &str) -> impl Iterator<Item = &str> {
        let things = self.mods.iter().flat_map(|edition| edition.things());
        things
            .filter(move |(.., names)| names.all().any(|it| it.eq_ignore_ascii_case(name)))
            .map(|(_, id, _)| id)
    }

    pub(crate) fn mod_of(&self, cause: Cause) -> Option<&str> {
        let what = if let Cause::Skill(_) = cause { Noun::Skill } else { Noun::Card };
        self.owners.get(&(what, self.cause_id(cause).to_owned())).map(String::as_str)
    }

    pub(crate) fn is_scripted(&self, cause: Cause) -> bool {
        match cause {
            Cause::Skill(skill) => self.rules(skill).scripted,
            Cause::Card(kind) => self.kind(kind).effect.index() >= crate::cards::BUILT_IN_EFFECTS,
        }
    }

    pub(crate) fn ids_of(&self, what: Noun) -> Vec<&str> {
        match what {
            Noun::General => self.generals.iter().map(|it| &*it.id).collect(),
            Noun::Skill => self.skills.iter().map(|it| &*it.info.id).collect(),
            Noun::Card => self.kinds.iter().map(|it| &*it.id).collect(),
            Noun::Mark => self.marks.iter().map(|it| &**it).collect(),
            Noun::Pile => self.piles.iter().map(|it| &*it.id).collect(),
            Noun::Option => self.options.iter().map(|it| &*it.id).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn skill_called(&self, id: &str) -> Result<SkillId, Why> {
        self.find_skill(id).ok_or_else(|| Why::unknown(Noun::Skill, id, self.ids_of(Noun::Skill)))
    }

    pub(crate) fn kind_called(&self, id: &str) -> Result<CardKind, Why> {
        self.find_kind(id).ok_or_else(|| Why::unknown(Noun::Card, id, self.ids_of(Noun::Card)))
    }

    fn add_mod(&mut self, edition: &Arc<Mod>) -> Result<(), ModFault> {
        let is_first = self.mods.iter().all(|earlier| earlier.id() != edition.id());
        self.mods.push(edition.clone());
        let bytes: usize = self.mods.iter().map(|each| each.source().size()).sum();
        let limit = |what, value: usize, most: usize| {
            Why::unless_within(what, value as i64, 0, most as i64)
                .map_err(|why| why.in_file(modding::MANIFEST, None))
        };
        limit("KiB of mods in one game", bytes >> 10, MAX_BYTES >> 10)?;
        limit("mods and reloads in one game", self.mods.len(), MAX_EDITIONS)?;

        self.claim_ids(edition)?;
        limit("ids in one game", self.owners.len(), MAX_IDS)?;
        self.declare_skills(edition);
        self.add_kinds(edition)?;
        for written in &edition.manifest.skills {
            let Some(id) = self.find_skill(&written.id) else { continue };
            self.skills[id.index()] = modding::skill(edition, self, id, written)?;
        }
        self.add_generals(edition, is_first)?;
        self.add_wordings(edition);
        // The cards of a game in play stay as they were dealt.
        for (id, suit, ranks) in edition.manifest.deck.iter().filter(|_| is_first) {
            let kind = self.kind_called(id).map_err(|why| locate(edition.source(), id, why))?;
            for &rank in ranks {
                self.cards.push(Face { id: CardId::at(self.cards.len()), kind, suit: *suit, rank });
            }
        }
        self.pack_ends.push((edition.id().to_owned(), self.cards.len()));
        limit("cards in one game", self.cards.len(), MAX_CARDS)
    }

    fn claim_ids(&mut self, edition: &Mod) -> Result<(), ModFault> {
        for (what, id, _) in edition.things() {
            let with = match self.owners.insert((what, id.to_owned()), edition.id().to_owned()) {
                Some(owner) if owner != edition.id() => owner,
                None if self.ids_of(what).contains(&id) => "Taoyuan".to_owned(),
                _ => continue,
            };
            return Err(locate(edition.source(), id, Why::Clash { what, id: id.to_owned(), with }));
        }
        Ok(())
    }

    /// Gives each skill its place and no rules, which is all that is left of one that has been taken out.
    fn declare_skills(&mut self, edition: &Mod) {
        for id in self.skills() {
            if self.mod_of(Cause::Skill(id)) == Some(edition.id()) {
                self.skills[id.index()] = Skill { info: self.skill(id).clone(), ..Skill::default() };
            }
        }
        for written in &edition.manifest.skills {
            let skill = self.find_skill(&written.id).unwrap_or_else(|| {
                self.skills.push(Skill::new(&written.id));
                SkillId::at(self.skills.len() - 1)
            });
            for id in written.marks.iter().map(|mark| &mark.id) {
                self.marks.extend(self.find_mark(id).is_none().then(|| id.clone()));
            }
            for pile in &written.piles {
                let info = PileInfo { id: pile.id.clone(), face_up: !pile.face_down, skill };
                self.piles.extend(self.find_pile(&pile.id).is_none().then_some(info));
            }
            for option in &written.options {
                let info = OptionInfo { id: option.id.clone(), purpose: option.purpose };
                match self.find_option(&option.id) {
                    Some(id) => self.options[id.index()] = info,
                    None => self.options.push(info),
                }
            }
        }
    }

    fn add_kinds(&mut self, edition: &Mod) -> Result<(), ModFault> {
        // Those with rules of their own come first, for the others to share.
        let (own, sharing): (Vec<_>, Vec<_>) =
            edition.manifest.cards.iter().partition(|card| card.rules.is_some());
        for card in own.into_iter().chain(sharing) {
            let at = |quoted: &str, why| locate_within(edition.source(), &card.id, quoted, why);
            let usage = |usage: &str| Err(at(&card.id, Why::Usage(usage.into())));
            let known = self.find_kind(&card.id);
            let kind = known.unwrap_or(CardKind::at(self.kinds.len()));
            let effect = match (card.category, &card.effect, &card.rules) {
                (Category::Equipment(_), None, None) => EffectId::EQUIP,
                (Category::Equipment(_), ..) => return usage("(category: Equipment(…), skill: \"…\")"),
                (category, Some(like), None) => {
                    let model = self.kind(self.kind_called(like).map_err(|why| at(like, why))?);
                    if model.category != category {
                        return usage(&format!("(category: {:?}, effect: {like:?})", model.category));
                    }
                    model.effect
                }
                (_, None, Some(rules)) => {
                    let own = self
                        .effects
                        .iter()
                        .position(|effect| effect.name == card.id && effect.name != "equip");
                    let id = EffectId::at(own.unwrap_or(self.effects.len()));
                    let effect = modding::effect(edition, self, (id, kind), card, rules)?;
                    match own {
                        Some(at) => self.effects[at] = effect,
                        None => self.effects.push(effect),
                    }
                    id
                }
                _ => return usage("(effect: \"…\") or (rules: (…))"),
            };
            let skill =
                card.skill.as_ref().map(|id| self.skill_called(id).map_err(|why| at(id, why))).transpose()?;
            let (purpose, test) = (self.effect(effect).purpose, self.effect(effect).test);
            let (id, category, range, nature) = (card.id.clone(), card.category, card.range, card.nature);
            let info = KindInfo { id, category, range, nature, skill, purpose, test, effect };
            match known {
                // Cards that are lying somewhere cannot change their sort.
                Some(_) if self.kind(kind).category != category => {}
                Some(_) => self.kinds[kind.index()] = info,
                None => self.kinds.push(info),
            }
        }
        Ok(())
    }

    fn add_generals(&mut self, edition: &Mod, is_first: bool) -> Result<(), ModFault> {
        for it in &edition.manifest.generals {
            let skill = |id: &String| self.skill_called(id).map_err(|why| locate(edition.source(), id, why));
            let info = GeneralInfo {
                id: it.id.clone(),
                pack: edition.id().to_owned(),
                kingdom: it.kingdom,
                gender: it.gender,
                hp: it.hp,
                skills: it.skills.iter().map(skill).collect::<Result<_, _>>()?,
                leads: it.lord,
            };
            match self.find_general(&it.id) {
                Some(general) => self.generals[general.index()] = info,
                None if is_first => self.generals.push(info),
                None => {}
            }
        }
        Ok(())
    }

    /// Under the keys that the built-in things have in the translations.
    fn add_wordings(&mut self, edition: &Mod) {
        let mut add = |key, wording: &Wording| _ = self.wordings.insert(key, wording.clone());
        add(format!("set-{}", edition.id()), edition.name());
        for (what, id, name) in edition.things() {
            add(format!("{}-{id}", if what == Noun::Option { "choice" } else { what.id() }), name);
        }
        edition.manifest.cards.iter().for_each(|card| add(format!("card-{}.text", card.id), &card.text));
        for skill in &edition.manifest.skills {
            add(format!("skill-{}.text", skill.id), &skill.text);
            add(format!("guide-{}", skill.id), &skill.guide);
            skill.asks.iter().for_each(|(question, ask)| add(format!("ask-{question}-{}", skill.id), ask));
        }
    }
}

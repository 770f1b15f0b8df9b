//! Adds mods to a content. A later edition of a mod replaces its rules and adds its new ids at the end,
//! so every id of a game in play keeps its meaning.

use std::sync::{Arc, OnceLock};

use super::packs;
use super::packs::ContentError;
use crate::catalogue::{GeneralInfo, KindInfo, OptionInfo, PileInfo, chinese, qualified_id};
use crate::mods::{Compile, MANIFEST, Manifest, Mod, ModSource, Thing, locate, locate_within, manifest};
use crate::skill::{Content, Naming, Skill, scripted};
use crate::terms::{
    CardId, CardKind, Category, Cause, EffectId, Face, ModFault, Noun, Remark, SkillId, Slip, Why, Wording,
};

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
            packs::load(packs.iter().copied().filter(|id| !is_mod(id)), Vec::new()).map_err(|error| {
                let ContentError::UnknownPack { id, mut known } = error else { return error };
                known.extend(mods.iter().map(|edition| edition.id().to_owned()));
                ContentError::UnknownPack { id, known }
            })?;
        for general in content.catalogue.generals.iter_mut().filter(|general| is_mod(&general.pack)) {
            general.pack = qualified_id(&general.pack);
        }
        content.catalogue.packs = packs.iter().map(|&id| id.to_owned()).collect();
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
            let id = Remark::from(&source.id).to_string();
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

    pub(crate) fn revised(&self, edition: Arc<Mod>) -> Result<Arc<Self>, ContentError> {
        Self::with_mods(self.packs.iter().map(String::as_str), &[&self.mods[..], &[edition]].concat())
    }

    fn add_mod(&mut self, edition: &Arc<Mod>) -> Result<(), ModFault> {
        let is_first = self.mods.iter().all(|earlier| earlier.id() != edition.id());
        self.mods.push(edition.clone());
        let bytes: usize = self.mods.iter().map(|each| each.source().size()).sum();
        let limit = |what, value: usize, most: usize| {
            Why::unless_within(what, value as i64, 0, most as i64).map_err(|why| why.in_file(MANIFEST, None))
        };
        limit("KiB of mods in one game", bytes >> 10, MAX_BYTES >> 10)?;
        limit("mods and reloads in one game", self.mods.len(), MAX_EDITIONS)?;

        self.claim_ids(edition)?;
        limit("ids in one game", self.owners.len(), MAX_IDS)?;
        self.declare_skills(edition);
        self.add_kinds(edition)?;
        for written in &edition.manifest.skills {
            let Some(id) = self.find_skill(&written.id) else { continue };
            self.set_skill(id, scripted::skill(edition, self, id, written)?);
        }
        self.add_generals(edition, is_first)?;
        self.add_wordings(edition);
        // The cards of a game in play stay as they were dealt.
        for (id, suit, ranks) in edition.manifest.deck.iter().filter(|_| is_first) {
            let kind = self.read(edition, None, id, Naming::kind)?;
            for &rank in ranks {
                self.catalogue.cards.push(Face { id: CardId::at(self.cards.len()), kind, suit: *suit, rank });
            }
        }
        self.catalogue.pack_ends.push((edition.id().to_owned(), self.cards.len()));
        limit("cards in one game", self.cards.len(), MAX_CARDS)
    }

    /// Reads an id or a name that the manifest has within this thing.
    fn read<'a, T>(
        &'a self,
        edition: &'a Mod,
        within: Option<Thing>,
        word: &str,
        find: impl FnOnce(Naming<'a>, &str) -> Result<T, Why>,
    ) -> Result<T, ModFault> {
        let naming = Naming { content: self, speaker: edition.id() };
        find(naming, word)
            .map_err(|why| locate_within(edition.source(), within, word, naming.with_guess(why)))
    }

    fn claim_ids(&mut self, edition: &Mod) -> Result<(), ModFault> {
        for (what, id, _) in edition.things() {
            let with = match self.catalogue.owners.insert((what, id.to_owned()), edition.id().to_owned()) {
                Some(owner) if owner != edition.id() => owner,
                None if !self.free_id(what, id) => "Taoyuan".to_owned(),
                _ => continue,
            };
            return Err(locate(edition.source(), (what, id), Why::Clash { what, id: id.to_owned(), with }));
        }
        Ok(())
    }

    /// Gives each skill its place and no rules, which is all that is left of one that has been taken out.
    fn declare_skills(&mut self, edition: &Mod) {
        for id in self.skills() {
            if self.mod_of(Cause::Skill(id)) == Some(edition.id()) {
                self.set_skill(id, Skill { info: self.skill(id).clone(), ..Skill::default() });
            }
        }
        for written in &edition.manifest.skills {
            let skill = self.find_skill(&written.id).unwrap_or_else(|| {
                let next = SkillId::at(self.skills.len());
                self.set_skill(next, Skill::new(&written.id));
                next
            });
            for id in written.marks.iter().map(|mark| &mark.id) {
                self.catalogue.marks.extend(self.find_mark(id).is_none().then(|| id.clone()));
            }
            for pile in &written.piles {
                let info = PileInfo { id: pile.id.clone(), face_up: !pile.face_down, skill };
                self.catalogue.piles.extend(self.find_pile(&pile.id).is_none().then_some(info));
            }
            for option in &written.options {
                let info = OptionInfo { id: option.id.clone(), purpose: option.purpose.0 };
                match self.find_option(&option.id) {
                    Some(id) => self.catalogue.options[id.index()] = info,
                    None => self.catalogue.options.push(info),
                }
            }
        }
    }

    fn add_kinds(&mut self, edition: &Mod) -> Result<(), ModFault> {
        // Those with rules of their own come first, for the others to share.
        let (own, sharing): (Vec<_>, Vec<_>) =
            edition.manifest.cards.iter().partition(|card| card.rules.is_some());
        for card in own.into_iter().chain(sharing) {
            let thing = (Noun::Card, &*card.id);
            let usage = |usage: &str| Err(locate(edition.source(), thing, Why::Usage(usage.into())));
            let known = self.find_kind(&card.id);
            let kind = known.unwrap_or(CardKind::at(self.kinds.len()));
            let effect = match (card.category, &card.effect, &card.rules) {
                (Category::Equipment(_), None, None) => EffectId::EQUIP,
                (Category::Equipment(_), ..) => return usage("(category: Equipment(…), skill: \"…\")"),
                (category, Some(like), None) => {
                    let model = self.kind(self.read(edition, Some(thing), like, Naming::kind)?);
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
                    let effect = scripted::effect(edition, self, (id, kind), card, rules)?;
                    match own {
                        Some(at) => self.effects[at] = effect,
                        None => self.effects.push(effect),
                    }
                    id
                }
                _ => {
                    let slip =
                        Slip::Either { one: "effect: \"…\"".to_owned(), other: "rules: (…)".to_owned() };
                    return Err(locate(edition.source(), thing, slip.into()));
                }
            };
            let skill = card
                .skill
                .as_ref()
                .map(|id| self.read(edition, Some(thing), id, Naming::skill))
                .transpose()?;
            let (purpose, test) = (self.effect(effect).purpose, self.effect(effect).test);
            let (id, category, range, nature) = (card.id.clone(), card.category, card.range, card.nature);
            let info = KindInfo { id, category, range, nature, skill, purpose, test, effect };
            match known {
                // Cards that are lying somewhere cannot change their sort.
                Some(_) if self.kind(kind).category != category => {}
                Some(_) => self.catalogue.kinds[kind.index()] = info,
                None => self.catalogue.kinds.push(info),
            }
        }
        Ok(())
    }

    fn add_generals(&mut self, edition: &Mod, is_first: bool) -> Result<(), ModFault> {
        for it in &edition.manifest.generals {
            let skill = |id: &String| self.read(edition, Some((Noun::General, &it.id)), id, Naming::skill);
            let info = GeneralInfo {
                id: it.id.clone(),
                pack: edition.id().to_owned(),
                person: self.person_of(edition, it)?,
                kingdom: it.kingdom,
                gender: it.gender,
                hp: it.hp,
                skills: it.skills.iter().map(skill).collect::<Result<_, _>>()?,
                leads: it.lord,
                companions: Vec::new(),
            };
            match self.find_general(&it.id) {
                Some(general) => self.catalogue.generals[general.index()] = info,
                None if is_first => self.catalogue.generals.push(info),
                None => {}
            }
        }
        Ok(())
    }

    /// A version of a version is the same person still.
    fn person_of<'a>(&self, edition: &'a Mod, general: &'a manifest::General) -> Result<String, ModFault> {
        let generals = &edition.manifest.generals;
        let own = |id: &str| generals.iter().find(|it| it.id == id);
        // A version has the name of its original, so a name is the game's general before it is the mod's.
        let id_of = |word: &'a str| match own(word).is_some() || self.built_in_persons.contains_key(word) {
            true => word,
            false => chinese::id_named(Noun::General, word)
                .or_else(|| Some(&generals.iter().find(|it| it.name.all().any(|name| name == word))?.id))
                .unwrap_or(word),
        };
        let mut trail = vec![&*general.id];
        while let Some(next) = trail.last().and_then(|id| own(id)?.person.as_deref()).map(id_of) {
            // Generals who name each other go by the same one of them.
            if let Some(at) = trail.iter().position(|&earlier| earlier == next) {
                trail = Vec::from_iter(trail[at..].iter().copied().min());
                break;
            }
            trail.push(next);
        }
        let id = trail.pop().unwrap_or(&general.id);
        self.built_in_persons.get(id).or(own(id).map(|it| &it.id)).cloned().ok_or_else(|| {
            let known = self.built_in_persons.keys().chain(edition.manifest.generals.iter().map(|it| &it.id));
            let why = Naming { content: self, speaker: edition.id() }.with_guess(Why::unknown(
                Noun::General,
                id,
                known,
            ));
            locate_within(edition.source(), Some((Noun::General, &general.id)), id, why)
        })
    }

    /// Under the keys that the built-in things have in the translations.
    fn add_wordings(&mut self, edition: &Mod) {
        let mut add = |key, wording: &Wording| _ = self.catalogue.wordings.insert(key, wording.clone());
        add(format!("set-{}", edition.id()), edition.name());
        for (what, id, name) in edition.things() {
            add(format!("{}-{id}", what.group()), name);
        }
        edition.manifest.cards.iter().for_each(|card| add(format!("card-{}.text", card.id), &card.text));
        for skill in &edition.manifest.skills {
            add(format!("skill-{}.text", skill.id), &skill.text);
            add(format!("guide-{}", skill.id), &skill.guide);
            skill.asks.iter().for_each(|(question, ask)| add(format!("ask-{question}-{}", skill.id), ask));
        }
    }
}

impl Mod {
    /// Reads all of it, and finds what can be found wrong without playing.
    pub fn compile(source: ModSource, compile: Compile) -> Result<Arc<Self>, Vec<ModFault>> {
        let (manifest, program) = match (Manifest::parse(&source), compile(&source)) {
            (Ok(manifest), Ok(program)) => (manifest, program),
            (manifest, program) => {
                return Err(manifest.err().into_iter().chain(program.err().into_iter().flatten()).collect());
            }
        };
        let edition = Arc::new(Self {
            manifest,
            source,
            compiled: Some((compile, program.clone())),
            slips: OnceLock::new(),
        });
        let faults = match edition.with_every_pack() {
            Ok(content) => scripted::Linter { edition: &edition, content: &content }.misspelt(&*program),
            Err(ContentError::Mod { fault, .. }) => vec![*fault],
            Err(error) => vec![Why::Other(error.to_string().into()).in_file(MANIFEST, None)],
        };
        if faults.is_empty() { Ok(edition) } else { Err(faults) }
    }

    /// The lines of its scripts that cannot do what they were meant to. It can be played in spite of them.
    pub fn slips(self: &Arc<Self>) -> &[ModFault] {
        self.slips.get_or_init(|| match (&self.compiled, self.with_every_pack()) {
            (Some((_, program)), Ok(content)) => {
                program.review(&scripted::Linter { edition: self, content: &content })
            }
            _ => Vec::new(),
        })
    }

    fn with_every_pack(self: &Arc<Self>) -> Result<Arc<Content>, ContentError> {
        Content::with_mods(["all", self.id()], std::slice::from_ref(self))
    }
}

//! What things are called.

use std::collections::{BTreeSet, HashMap};

use taoyuan_game::Seat;
use taoyuan_sanguosha::{
    CardKind, Cause, Content, Face, GeneralId, GeneralSlot, HEGEMONY, Kingdom, MarkId, OptionId, PairedView,
    Phase, PileId, Role, SeatView, Shape, SkillId, Suit, View, plain_id,
};
use taoyuan_words::{Language, Text, tr};

/// Puts one game's things into one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub text: &'a Text,
    pub content: &'a Content,
}

impl Narrator<'_> {
    /// Anything that has no translation goes by its id.
    fn name(&self, group: &str, id: &str) -> String {
        self.find(&format!("{group}-{id}"), &[]).unwrap_or_else(|| id.to_owned())
    }

    fn attribute(&self, group: &str, id: &str, attribute: &str) -> Option<String> {
        self.find(&format!("{group}-{id}.{attribute}"), &[])
    }

    pub fn kind(&self, kind: CardKind) -> String {
        self.name("card", &self.content.kind(kind).id)
    }

    /// A name for where there is little room.
    pub fn kind_short(&self, kind: CardKind) -> String {
        self.attribute("card", &self.content.kind(kind).id, "short").unwrap_or_else(|| self.kind(kind))
    }

    pub fn kind_text(&self, kind: CardKind) -> String {
        self.attribute("card", &self.content.kind(kind).id, "text").unwrap_or_default()
    }

    pub fn category(&self, kind: CardKind) -> String {
        self.name("category", self.content.kind(kind).category.id())
    }

    /// Its name, its category and any range.
    pub fn kind_facts(&self, kind: CardKind) -> String {
        let range = self.content.kind(kind).range.map(|range| tr!(self.text, "detail-range", range = range));
        [self.kind(kind), self.category(kind)].into_iter().chain(range).collect::<Vec<_>>().join(" · ")
    }

    /// Such as `杀♠7`.
    pub fn card(&self, face: Face) -> String {
        tr!(self.text, "card-face", name = self.kind(face.kind), pips = face.pips())
    }

    pub fn cards(&self, faces: &[Face]) -> String {
        self.list(faces.iter().map(|&face| self.card(face)))
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        self.text.list(items)
    }

    pub fn general(&self, general: GeneralId) -> String {
        self.name("general", &self.content.general(general).id)
    }

    /// 称号, which only a mod's generals have.
    pub fn title(&self, general: GeneralId) -> Option<String> {
        self.content.title(general)?.get(self.text.language().code())
    }

    /// The name, kingdom and HP.
    pub fn general_facts(&self, general: GeneralId) -> String {
        let info = self.content.general(general);
        let (name, kingdom) = (self.general(general), self.kingdom(info.kingdom));
        let key = if plain_id(&info.pack) == HEGEMONY { "general-facts-halves" } else { "general-facts" };
        tr!(self.text, key, name = name, kingdom = kingdom, hp = info.hp)
    }

    /// The card that gives this skill while equipped, if just one does.
    fn equipment_with(&self, skill: SkillId) -> Option<CardKind> {
        self.content
            .find_kind(&self.content.skill(skill).id)
            .filter(|&kind| self.content.kind(kind).skill == Some(skill))
    }

    pub fn skill(&self, skill: SkillId) -> String {
        self.equipment_with(skill)
            .map_or_else(|| self.name("skill", &self.content.skill(skill).id), |kind| self.kind(kind))
    }

    pub fn skill_text(&self, skill: SkillId) -> String {
        let info = self.content.skill(skill);
        if let Some(kind) = self.equipment_with(skill) {
            return self.kind_text(kind);
        }
        let tags = [
            (info.lord, "tag-lord"),
            (info.locked, "tag-locked"),
            (info.limited, "tag-limited"),
            (info.awakening, "tag-awakening"),
        ];
        let tags = tags.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| tr!(self.text, key));
        tags.chain(self.attribute("skill", &info.id, "text")).collect()
    }

    pub fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::Card(kind) => self.kind(kind),
            Cause::Skill(skill) => self.skill(skill),
        }
    }

    /// What a judgement comes to.
    pub fn verdict(&self, passed: bool) -> String {
        tr!(self.text, if passed { "verdict-passed" } else { "verdict-failed" })
    }

    /// The same, in a skill's own words if it has any: one that acts either way neither passes nor fails.
    pub fn verdict_for(&self, cause: Cause, passed: bool) -> String {
        let key = format!("verdict-{}-{}", if passed { "passed" } else { "failed" }, self.cause_id(cause));
        self.text.find(&key, &[]).unwrap_or_else(|| self.verdict(passed))
    }

    pub fn mark(&self, mark: MarkId) -> String {
        self.name("mark", self.content.mark_id(mark))
    }

    pub fn pile(&self, pile: PileId) -> String {
        self.name("pile", self.content.pile_id(pile))
    }

    pub fn option(&self, option: OptionId) -> String {
        self.name("choice", &self.content.option(option).id)
    }

    /// An avatar, with the skill that is borrowed from it.
    pub fn shape(&self, shape: Shape) -> String {
        let general = self.general(shape.general);
        shape.skill.map_or(general.clone(), |skill| format!("{general}·{}", self.skill(skill)))
    }

    pub fn pack(&self, id: &str) -> String {
        self.name("set", &taoyuan_sanguosha::modding::Remark::from(id).to_string())
    }

    pub fn role(&self, role: Role) -> String {
        self.name("role", role.id())
    }

    /// How this role wins.
    pub fn goal(&self, role: Role) -> String {
        self.attribute("role", role.id(), "goal").unwrap_or_default()
    }

    /// A word or two for each state, effect, mark, pile and spent skill that a seat has.
    pub fn conditions(&self, seat: &SeatView) -> Vec<String> {
        let states = [(seat.face_down, "state-face-down"), (seat.chained, "state-chained")];
        let mut words: Vec<String> =
            states.iter().filter(|(holds, _)| *holds).map(|(_, key)| tr!(self.text, key)).collect();
        words.extend(seat.shape.map(|shape| self.shape(shape)));
        words.extend(
            (seat.avatar_count > 0).then(|| tr!(self.text, "state-avatars", count = seat.avatar_count)),
        );
        words.extend((seat.reserves > 0).then(|| tr!(self.text, "state-reserves", count = seat.reserves)));
        let slots = GeneralSlot::ALL.into_iter().zip(seat.pair.iter().flatten());
        words.extend(
            slots
                .filter(|(_, it)| it.stripped)
                .map(|(slot, _)| tr!(self.text, "state-stripped", slot = self.slot(slot))),
        );
        words.extend(self.listed_effects(seat).map(|effect| self.skill(effect)));
        words.extend(seat.marks.iter().map(|&(mark, count)| format!("{} {count}", self.mark(mark))));
        words.extend(seat.piles.iter().map(|pile| format!("{} {}", self.pile(pile.id), pile.size)));
        words.extend(seat.spent.iter().map(|&skill| {
            let key = if self.content.skill(skill).awakening { "state-awakened" } else { "state-spent" };
            tr!(self.text, key, skill = self.skill(skill))
        }));
        words
    }

    /// The lasting effects on a seat that are worth a player's notice.
    pub fn listed_effects(&self, seat: &SeatView) -> impl Iterator<Item = SkillId> {
        seat.effects.iter().copied().filter(|&effect| !self.content.skill(effect).unlisted)
    }

    pub fn kingdom(&self, kingdom: Kingdom) -> String {
        self.name("kingdom", kingdom.id())
    }

    pub fn slot(&self, slot: GeneralSlot) -> String {
        self.name("slot", slot.id())
    }

    /// A seat's two generals as the viewer knows them, with a hidden one in brackets; or else its one.
    pub fn generals_of(&self, seat: &SeatView) -> Option<String> {
        let paired = |it: PairedView| match it.general.map(|general| self.general(general)) {
            Some(name) if it.hidden => tr!(self.text, "general-hidden", name = name),
            name => name.unwrap_or_else(|| tr!(self.text, "general-unseen")),
        };
        seat.pair.map(|pair| pair.map(paired).join("/")).or_else(|| Some(self.general(seat.general?)))
    }

    /// With whom it makes a special pair, if anybody.
    pub fn companions(&self, general: GeneralId) -> Option<String> {
        let others = self.content.generals().filter(|&other| self.content.are_companions([general, other]));
        let names = self.list(others.map(|other| self.general(other)));
        (!names.is_empty()).then(|| tr!(self.text, "general-companions", generals = names))
    }

    /// What two generals come to: their HP, any spare half, and whether they are companions.
    pub fn pair_facts(&self, pair: [GeneralId; 2]) -> String {
        let extras = [
            (self.content.has_spare_half(pair), "pair-spare-half"),
            (self.content.are_companions(pair), "pair-companions"),
        ];
        let extras = extras.into_iter().filter(|&(has, _)| has).map(|(_, key)| tr!(self.text, key));
        Vec::from_iter([tr!(self.text, "pair-hp", hp = self.content.pair_hp(pair))].into_iter().chain(extras))
            .join(" · ")
    }

    pub fn phase(&self, phase: Phase) -> String {
        self.name("phase", phase.id())
    }

    pub fn suit(&self, suit: Suit) -> String {
        format!("{}{}", suit.symbol(), self.name("suit", suit.id()))
    }

    /// A seat goes by its general, or by its number until it has one.
    pub fn seat(&self, view: &View, seat: Seat) -> String {
        match view.seat(seat).and_then(|seat| seat.general) {
            Some(general) => self.general(general),
            None => tr!(self.text, "seat-number", number = seat.number()),
        }
    }

    pub fn seats(&self, view: &View, seats: impl IntoIterator<Item = Seat>) -> String {
        self.list(seats.into_iter().map(|seat| self.seat(view, seat)))
    }
}

/// Finds ids by the names of cards, generals, skills and suits in any language.
pub struct Aliases(HashMap<String, Vec<String>>);

impl Aliases {
    pub fn load() -> Self {
        let mut ids: HashMap<String, Vec<String>> = HashMap::new();
        for text in Language::ALL.map(Text::new) {
            for key in text.keys() {
                if let Some(("card" | "general" | "skill" | "suit", id)) = key.split_once('-') {
                    ids.entry(tr!(text, key).to_lowercase()).or_default().push(id.to_owned());
                }
            }
        }
        Self(ids)
    }

    pub fn ids(&self, name: &str) -> Vec<String> {
        self.0.get(&name.to_lowercase()).cloned().unwrap_or_default()
    }

    /// The ids with a name that has this in it, in small letters.
    pub fn ids_containing(&self, part: &str) -> BTreeSet<String> {
        self.0
            .iter()
            .filter(|(name, _)| name.contains(part))
            .flat_map(|(_, ids)| ids.iter().cloned())
            .collect()
    }

    /// A general by its id or by its name.
    pub fn general(&self, content: &Content, name: &str) -> Option<GeneralId> {
        content
            .find_general(&name.to_lowercase())
            .or_else(|| self.ids(name).iter().find_map(|id| content.find_general(id)))
            .or_else(|| content.ids_named(name).find_map(|id| content.find_general(id)))
    }
}

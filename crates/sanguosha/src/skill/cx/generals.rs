//! Verbs that change which skills a character has, and who they are.

use taoyuan_game::Seat;

use super::{Cx, Flow, Halt};
use crate::flow::{Dying, Rule, Sanguosha};
use crate::state::{Cards, Memory, Until};
use crate::terms::{Cause, Kingdom, MoveReason, Noun, Question, Shape, SkillId, Zone};

impl Cx<'_> {
    /// What this routine means by an id that both a mod and the game may have.
    pub(super) fn own_id<'a>(&'a self, what: Noun, id: &'a str) -> &'a str {
        let content = &self.game.content;
        if content.is_scripted(self.cause) { id } else { content.built_in_id(what, id) }
    }

    fn named_skill(&self, id: &str) -> Flow<SkillId> {
        let id = self.own_id(Noun::Skill, id);
        self.game.content.find_skill(id).ok_or(Halt::Broken("a routine names a skill that does not exist"))
    }

    /// Gives `seat` the rules of the skill with this id for a while.
    pub(crate) fn add_effect(&mut self, seat: Seat, effect: &str, until: Until) -> Flow {
        let rules = self.named_skill(effect)?;
        if self.replayed == self.journal.len() && !self.grants.contains(&(seat, rules)) {
            self.grants.push((seat, rules));
        }
        self.now(|game| {
            if game.lives(seat) {
                game.add_effect(seat, rules, until);
            }
        })
    }

    /// As [`add_effect`](Self::add_effect), for an effect that adds up.
    pub(crate) fn add_up(&mut self, seat: Seat, effect: &str, amount: i16, until: Until) -> Flow {
        self.add_effect(seat, effect, until)?;
        self.add_marks(seat, effect, amount)
    }

    /// As [`add_effect`](Self::add_effect), and the effect names this character besides any that it did.
    pub(crate) fn add_effect_naming(&mut self, seat: Seat, effect: &str, named: Seat, until: Until) -> Flow {
        let rules = self.named_skill(effect)?;
        self.add_effect(seat, effect, until)?;
        self.now(|game| {
            let seats = game.query(seat).named(effect).with(named);
            game.player_mut(seat).skills.remember(rules, Memory::Seats(seats));
        })
    }

    pub(crate) fn lose_skill(&mut self, seat: Seat, id: &str) -> Flow {
        let skill = self.named_skill(id)?;
        self.changing_skills(seat, |game| game.lose_skill(seat, skill))
    }

    /// `seat` loses the skill, and can never use it again.
    pub(crate) fn forfeit_skill(&mut self, seat: Seat, id: &str) -> Flow {
        let skill = self.named_skill(id)?;
        self.changing_skills(seat, |game| game.forfeit_skill(seat, skill))
    }

    /// Ends the lasting effect that this routine belongs to, unless an outer use of the skill that gave it still needs it.
    pub(crate) fn wear_off(&mut self) -> Flow {
        let (owner, Cause::Skill(rules)) = (self.owner, self.cause) else { return Ok(()) };
        self.now(|game| {
            if !game.redeem((owner, rules)) {
                game.end_effects(owner, |effect| effect.skill == rules);
            }
        })
    }

    pub(crate) fn gain_skill(&mut self, seat: Seat, id: &str) -> Flow {
        let skill = self.named_skill(id)?;
        self.now(|game| {
            if game.lives(seat) {
                game.gain_skill(seat, skill);
            }
        })
    }

    /// What an awakening does: the owner's max HP changes, and they gain these skills.
    pub(crate) fn awaken(&mut self, max_hp: i16, skills: &[&str]) -> Flow {
        self.change_max_hp(self.owner, max_hp)?;
        skills.iter().try_for_each(|id| self.gain_skill(self.owner, id))
    }

    pub(crate) fn lose_all_skills(&mut self, seat: Seat) -> Flow {
        self.changing_skills(seat, |game| game.lose_all_skills(seat))
    }

    /// A skill that is lost or hidden takes its piles with it, and with them whatever kept its owner alive.
    pub(crate) fn changing_skills(&mut self, seat: Seat, change: impl FnOnce(&mut Sanguosha)) -> Flow {
        let orphans = self.now(|game| {
            change(game);
            let player = game.player(seat);
            let orphaned = player.piles.iter().filter(|&&(pile, _)| {
                player.skills.shown().all(|skill| skill != game.content.pile(pile).skill)
            });
            orphaned.map(|&(_, card)| card).collect::<Cards>()
        })?;
        if orphans.is_empty() {
            return Ok(());
        }
        self.shift(|game| game.moves(&orphans, Zone::Discard, MoveReason::Clear, None))?;
        self.call(|game| Dying::if_need_be(game, seat, None))
    }

    /// The owner receives a random general that is not in the game, if any is left.
    pub(crate) fn gain_avatar(&mut self) -> Flow {
        let owner = self.owner;
        self.now(|game| {
            if let Some(general) = game.at_random(&game.available_generals()) {
                game.add_avatar(owner, general);
            }
        })
    }

    /// Has the owner show an avatar and borrow one of its skills. With `may_keep`, they can stay as they are.
    pub(crate) fn choose_shape(&mut self, may_keep: bool) -> Flow {
        let (owner, ask) = (self.owner, self.asking(Question::Avatar, Rule::Avatar));
        let picked = if may_keep { self.offering(ask)? } else { self.ask(owner, ask)? };
        let Some(shape) = picked.and_then(|it| Some(Shape { general: it.general()?, skill: it.skill }))
        else {
            return Ok(());
        };
        self.changing_skills(owner, |game| game.take_shape(owner, shape))?;
        if self.read(|q| q.kingdom(owner) == Some(Kingdom::God))? {
            let picked = self.ask(owner, self.asking(Question::Kingdom, Rule::Kingdom))?;
            if let Some(kingdom) = picked.and_then(|picked| picked.kingdom) {
                self.now(|game| game.set_kingdom(owner, kingdom))?;
            }
        }
        Ok(())
    }
}

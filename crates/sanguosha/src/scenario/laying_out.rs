//! Lays a position out as a game.

use std::sync::Arc;

use taoyuan_game::{Chance, Seat, SeatSet};

use super::error::{Misplaced, ScenarioError};
use super::words::{Aliases, Words, assign};
use crate::flow::{Muster, Sanguosha};
use crate::setup::Setup;
use crate::skill::Content;
use crate::state::{Bookmark, Expiry, Kept, Memory, Position, Rest, SeatPosition, Until};
use crate::terms::{Category, Cause, Face, HouseRules, Life, MAX_HP, Misfit, Placing, Role, Shape, Zone};

/// The HP of a seat with no general.
const PLAIN_HP: i16 = 4;

/// A card that the position names, and where it goes.
struct Wanted<'a> {
    text: &'a str,
    zone: Zone,
    placing: Placing,
}

impl Position {
    /// The game from here, at its first prompt. It keeps bookmarks, starting with this one.
    pub fn start(self: &Arc<Self>, content: &Arc<Content>) -> Result<Sanguosha, ScenarioError> {
        let mut game = self.build(content, &|_| Vec::new()).map_err(ScenarioError::Position)?;
        game.bookmark = Bookmark::At(self.clone());
        game.run();
        game.events.clear();
        Ok(game)
    }

    /// Lays out the table. The game has yet to be run to its first prompt.
    pub(crate) fn build(&self, content: &Arc<Content>, aliases: Aliases) -> Result<Sanguosha, Misplaced> {
        let house = HouseRules::default();
        let setup = Setup::new(self.mode, self.seats.len(), house.clone()).map_err(|_| {
            let (least, most) = self.mode.players().into_inner();
            Misfit::Players { least: least.to_string(), most: most.to_string() }
        })?;
        let words = Words { content, aliases, mode: self.mode, seats: self.seats.len() };
        let mut game = Sanguosha::bare(
            content.clone(),
            Chance::new(self.seed.into()),
            self.mode,
            self.mode.rules(),
            &self.roles(setup.usual_roles())?,
        );
        game.set_commanded(self.commanded);
        for name in &self.switched_off {
            let cause = words.skill(name).map(Cause::Skill).or_else(|_| words.kind(name).map(Cause::Card))?;
            game.safeguards.switched_off.push(cause);
        }
        if self.choosing {
            setup.check(content).map_err(|_| Misfit::TooLittle)?;
            self.lay_choice(&mut game, words)?;
            self.lay_cards(&mut game, words)?;
            game.everyone().iter().for_each(|seat| game.start_effects(seat, &house));
            game.resume_at_choosing(Muster { house: Arc::new(house), offers: Vec::new() });
            game.events.clear();
            return Ok(game);
        }
        // No stand-in is to be somebody whom a later seat names.
        for name in self.seats.iter().flat_map(|seat| &seat.generals) {
            let named = words.general(name.name()).ok();
            game.spare_generals.retain(|&spare| Some(spare) != named);
        }
        for (seat, position) in game.everyone().iter().zip(&self.seats) {
            position.seat(&mut game, seat, words).map_err(|why| Misplaced { seat: Some(seat), why })?;
            if !position.dead {
                game.start_effects(seat, &house);
            }
        }
        self.take_sides(&mut game)?;
        if let Some(spare) = &self.spare {
            game.spare_generals = words.generals(spare)?;
        }
        self.lay_cards(&mut game, words)?;

        for (seat, position) in game.everyone().iter().zip(&self.seats) {
            position.recall(&mut game, seat, words).map_err(|why| Misplaced { seat: Some(seat), why })?;
        }
        if let Some(state) = self.chance {
            game.chance = Chance::from_state(state);
        }
        if game.living != game.everyone() && game.rules.victory(&game).is_some() {
            return Err(Misfit::Over.into());
        }
        let turn = self.turn.as_ref().map_or(Ok(Seat::FIRST), |name| words.seat(name))?;
        if !game.lives(turn) {
            return Err(Misfit::DeadTurn { seat: turn.to_string() }.into());
        }
        game.round = self.round.unwrap_or(1);
        game.extra_turns = words.seats(&self.extra_turns)?;
        if self.opening {
            game.round = 0;
            game.resume_at_opening();
        } else {
            game.resume_at(turn, self.after.as_ref().map_or(Ok(turn), |name| words.seat(name))?, self.phase);
        }
        // What a mode gives for the first turn alone is over in any other.
        if game.round > 1 || turn != Seat::FIRST || self.after.is_some() {
            let given = self.mode.rules().start(Seat::FIRST, self.seats.len(), &house).effects;
            for &(id, _) in given.iter().filter(|&&(_, until)| until == Until::TurnEnd) {
                let rule = game.rule(id);
                game.end_effects(Seat::FIRST, |effect| Some(effect.skill) == rule);
            }
        }
        game.events.clear();
        Ok(game)
    }

    /// Seats without a role get what is left of the usual ones, with the lord's last.
    fn roles(&self, mut left: Vec<Option<Role>>) -> Result<Vec<Option<Role>>, Misfit> {
        let stray = |(seat, &usual): (&SeatPosition, &Option<Role>)| {
            let is_fixed = usual.is_some() && !self.mode.hides_roles();
            seat.role.filter(|&role| if is_fixed { Some(role) != usual } else { !self.mode.has(role) })
        };
        if let Some(role) = self.seats.iter().zip(&left).find_map(stray) {
            return Err(Misfit::Role { role: role.id().to_owned(), mode: self.mode.id().to_owned() });
        }
        if !self.mode.hides_roles() {
            return Ok(left);
        }
        for role in self.seats.iter().filter_map(|seat| seat.role) {
            let spare = left.iter().position(|&each| each == Some(role)).unwrap_or(left.len() - 1);
            left.remove(spare);
        }
        let roles: Vec<_> = self.seats.iter().map(|seat| seat.role.or_else(|| left.pop()?)).collect();
        match roles.iter().filter(|&&role| role == Some(Role::Lord)).count() {
            1 => Ok(roles),
            lords => Err(Misfit::Lords { lords: lords.to_string() }),
        }
    }

    fn wanted(&self, words: Words) -> Result<Vec<Wanted<'_>>, Misfit> {
        let mut wanted = Vec::new();
        let mut add = |text, zone, placing| wanted.push(Wanted { text, zone, placing });
        for (seat, position) in SeatSet::table(self.seats.len()).iter().zip(&self.seats) {
            position.hand.iter().for_each(|text| add(text.as_str(), Zone::Hand(seat), Placing::Top));
            position.equipment.iter().for_each(|text| add(text, Zone::Equipment(seat), Placing::Top));
            for text in &position.judgement {
                match text.split_once(" as ") {
                    Some((card, kind)) => add(card, Zone::Judgement(seat), Placing::As(words.kind(kind)?)),
                    None => add(text, Zone::Judgement(seat), Placing::Top),
                }
            }
            for (id, cards) in &position.piles {
                let pile = words.pile(id)?;
                cards.iter().for_each(|text| add(text, Zone::Pile(seat, pile), Placing::Top));
            }
        }
        self.deck.iter().for_each(|text| add(text, Zone::Deck, Placing::Bottom));
        self.discard.iter().for_each(|text| add(text, Zone::Discard, Placing::Top));
        Ok(wanted)
    }

    fn lay_cards(&self, game: &mut Sanguosha, words: Words) -> Result<(), Misfit> {
        let wanted = self.wanted(words)?;
        let patterns = wanted.iter().map(|each| words.card(each.text)).collect::<Result<Vec<_>, _>>()?;
        let faces = words.content.cards();
        let assigned = assign(&patterns, faces).map_err(|at| {
            match faces.iter().filter(|&&face| patterns[at].matches(face)).count() {
                0 => Misfit::NoSuchCard { name: wanted[at].text.to_owned() },
                copies => Misfit::TooOften { name: wanted[at].text.to_owned(), copies: copies.to_string() },
            }
        })?;
        for (each, &index) in wanted.iter().zip(&assigned) {
            each.fits(game, faces[index])?;
            game.add_card(faces[index].id, each.zone, each.placing);
        }

        let mut rest: Vec<usize> = (0..faces.len()).filter(|index| !assigned.contains(index)).collect();
        rest.retain(|&index| game.rules.has_card(words.content, faces[index]));
        game.chance.shuffle(&mut rest);
        let zone = match self.rest {
            Rest::Deck => Zone::Deck,
            Rest::Discard => Zone::Discard,
            Rest::Out => return Ok(()),
        };
        rest.into_iter().for_each(|index| game.add_card(faces[index].id, zone, Placing::Bottom));
        Ok(())
    }
}

impl Wanted<'_> {
    fn fits(&self, game: &Sanguosha, face: Face) -> Result<(), Misfit> {
        let name = self.text.to_owned();
        let kind = if let Placing::As(kind) = self.placing { kind } else { face.kind };
        match (self.zone, game.content.kind(kind).category) {
            (zone, _) if zone.seat().is_some_and(|seat| !game.lives(seat)) => {
                Err(Misfit::HeldByDead { name })
            }
            (Zone::Equipment(seat), Category::Equipment(slot))
                if game.player(seat).equipment[slot as usize].is_some() =>
            {
                Err(Misfit::SlotTaken { name })
            }
            (Zone::Judgement(seat), _)
                if game.player(seat).judgement.iter().any(|&(_, held)| held == kind) =>
            {
                Err(Misfit::JudgedTwice { name })
            }
            (Zone::Equipment(_), Category::Basic | Category::Trick | Category::DelayedTrick) => {
                Err(Misfit::NotEquipment { name })
            }
            (Zone::Judgement(_), category) if category != Category::DelayedTrick => {
                Err(Misfit::NotDelayed { name })
            }
            _ => Ok(()),
        }
    }
}

impl SeatPosition {
    /// After the cards have been laid, since equipment has skills too.
    fn recall(&self, game: &mut Sanguosha, seat: Seat, words: Words) -> Result<(), Misfit> {
        for (name, kept) in &self.memories {
            let memory = match kept {
                &Kept::Number(number) => Memory::Number(number),
                Kept::Seats(names) => Memory::Seats(words.seats(names)?.into_iter().collect()),
            };
            if !game.player_mut(seat).skills.remember(words.skill(name)?, memory) {
                return Err(Misfit::Memory { name: name.clone() });
            }
        }
        Ok(())
    }

    fn seat(&self, game: &mut Sanguosha, seat: Seat, words: Words) -> Result<(), Misfit> {
        match &self.general {
            None if game.rules.has_pairs() => self.seat_pair(game, seat, words)?,
            _ if game.rules.has_pairs() || !self.generals.is_empty() => {
                return Err(Misfit::Generals);
            }
            Some(name) => game.seat_general(seat, words.general(name)?, 0),
            None => game.player_mut(seat).max_hp = PLAIN_HP,
        }
        let line_up = words.generals(&self.line_up)?;
        if line_up.len() > game.rules.most_reserves() {
            return Err(Misfit::LineUp { most: game.rules.most_reserves().to_string() });
        }
        game.spare_generals.retain(|spare| !line_up.contains(spare));
        game.awaited =
            game.awaited.union((self.dead && !line_up.is_empty()).then_some(seat).into_iter().collect());
        game.player_mut(seat).line_up = line_up;
        if let Some(skills) = &self.skills {
            if !game.rules.has_pairs() {
                game.lose_all_skills(seat);
            }
            skills.iter().try_for_each(|name| words.skill(name).map(|skill| game.gain_skill(seat, skill)))?;
        }
        self.avatars
            .iter()
            .try_for_each(|name| words.general(name).map(|general| game.add_avatar(seat, general)))?;
        if let Some((general, skill)) = &self.shape {
            let (general, skill) =
                (words.general(general)?, (!skill.is_empty()).then(|| words.skill(skill)).transpose()?);
            if !game.player(seat).avatars.held.contains(&general)
                || skill.is_some_and(|skill| game.borrowable(seat, general).all(|it| it != skill))
            {
                return Err(Misfit::Shape);
            }
            game.take_shape(seat, Shape { general, skill });
        }
        for (name, expiry) in &self.effects {
            let until = match expiry {
                Expiry::PhaseEnd => Until::PhaseEnd,
                Expiry::TurnEnd => Until::TurnEnd,
                Expiry::GameEnd => Until::GameEnd,
                Expiry::TurnOf(name) => Until::TurnOf(words.seat(name)?),
            };
            game.add_effect(seat, words.skill(name)?, until);
        }
        for name in &self.dormant {
            let skill = words.skill(name)?;
            let mut held = game.player_mut(seat).skills.held.iter_mut();
            let instance = held.find(|each| each.skill == skill && each.slot().is_some());
            instance.ok_or_else(|| Misfit::Dormant { name: name.clone() })?.hidden = true;
        }
        game.refresh_skills(seat);
        for (id, &count) in &self.marks {
            game.set_mark(seat, words.mark(id)?, count);
        }

        let player = game.player_mut(seat);
        player.skills.spent = self.spent.iter().map(|name| words.skill(name)).collect::<Result<_, _>>()?;
        if player.pair.is_none() {
            (player.kingdom, player.gender) =
                (self.kingdom.or(player.kingdom), self.gender.or(player.gender));
        }
        (player.face_down, player.chained) = (self.face_down, self.chained);
        player.max_hp = self.max_hp.unwrap_or(player.max_hp);
        player.hp = if self.dead { 0 } else { self.hp.unwrap_or(player.max_hp) };
        if !(1..=MAX_HP).contains(&player.max_hp) {
            return Err(Misfit::MaxHp { most: MAX_HP.to_string() });
        }
        if self.dead {
            player.role_shown = true;
            game.set_life(seat, Life::Dead);
        } else if !(1 - self.piles.values().map(Vec::len).sum::<usize>().min(99) as i16..=player.max_hp)
            .contains(&player.hp)
        {
            return Err(Misfit::Hp { most: player.max_hp.to_string() });
        }
        game.settle_grants(seat);
        Ok(())
    }
}

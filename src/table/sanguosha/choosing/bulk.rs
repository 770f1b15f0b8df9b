//! Picking many cards at once, and answers that are put together whole.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, Pick, Question};

use super::Choosing;

impl Choosing {
    /// How many picks come before the cards: a skill, and what it claims.
    fn lead(&self) -> usize {
        self.picks().iter().take_while(|pick| matches!(pick, Pick::Skill(_) | Pick::Kind(_))).count()
    }

    /// Those on their way to being picked too.
    fn cards(&self) -> Vec<CardId> {
        let picks = self.picks().iter().chain(&self.queued);
        picks.filter_map(|&pick| if let Pick::Card(card) = pick { Some(card) } else { None }).collect()
    }

    pub(crate) fn takes_several_cards(&self) -> bool {
        let open = self.after(self.lead()).into_iter().flat_map(|options| options.open());
        let may = match self.prompt().map(|prompt| prompt.question) {
            Some(Question::Select { cards, .. }) => cards.max > 1,
            Some(Question::Play) => {
                self.lead() > 0 && self.options().is_some_and(|options| options.becomes.is_none())
            }
            _ => false,
        };
        may && open.filter(|pick| matches!(pick, Pick::Card(_))).count() > 1
    }

    /// As many of them as may be.
    pub(crate) fn add_cards(&mut self, more: &[CardId]) {
        let picked = self.cards();
        self.repick(picked.iter().chain(more.iter().filter(|card| !picked.contains(card))).copied());
    }

    pub(crate) fn invert_cards(&mut self, among: impl Iterator<Item = CardId>) {
        let picked = self.cards();
        self.repick(among.filter(|card| !picked.contains(card)));
    }

    fn repick(&mut self, cards: impl Iterator<Item = CardId>) {
        let later = self.picks.split_off(self.lead()).into_iter().chain(std::mem::take(&mut self.queued));
        self.queued =
            cards.map(Pick::Card).chain(later.filter(|pick| matches!(pick, Pick::Target(_)))).collect();
        (self.undone, self.put_forward, self.then_confirm) = (true, false, false);
        self.settle();
    }

    /// The whole answer as it stands, if the prompt is one to arrange cards or to share them out.
    pub(crate) fn draft(&self) -> Option<Vec<Pick>> {
        let prompt = self.prompt()?;
        match prompt.question {
            Question::Arrange { .. } => {
                let [top, bottom] = self.rows().map(|row| row.into_iter().map(Pick::Card));
                Some(top.chain([Pick::Bottom]).chain(bottom).collect())
            }
            Question::Share => {
                let shares =
                    self.shares().into_iter().filter_map(|(card, seat)| Some((card, seat.or(self.me)?)));
                Some(shares.flat_map(|(card, seat)| [Pick::Card(card), Pick::Target(seat)]).collect())
            }
            _ => None,
        }
    }

    fn shown(&self) -> impl Iterator<Item = CardId> {
        self.prompt().into_iter().flat_map(|prompt| &prompt.shown).map(|face| face.id)
    }

    /// The cards for the top of the deck and for its bottom, each from the top down.
    pub(crate) fn rows(&self) -> [Vec<CardId>; 2] {
        let place = |card| self.draft.iter().position(|&pick| pick == Pick::Card(card));
        let divide = self.draft.iter().position(|&pick| pick == Pick::Bottom).unwrap_or(usize::MAX);
        let mut cards: Vec<CardId> = self.shown().collect();
        cards.sort_by_key(|&card| place(card));
        let on_top =
            self.on_top().unwrap_or_else(|| cards.partition_point(|&card| place(card) < Some(divide)));
        let bottom = cards.split_off(on_top.min(cards.len()));
        [cards, bottom]
    }

    /// How many of the cards being arranged must go on top, unless that is free.
    pub(crate) fn on_top(&self) -> Option<usize> {
        if let Question::Arrange { on_top } = self.prompt()?.question {
            on_top.map(usize::from)
        } else {
            None
        }
    }

    pub(crate) fn arrange(&mut self, card: CardId, row: usize, at: usize) {
        let mut rows = self.rows();
        rows.iter_mut().for_each(|row| row.retain(|&each| each != card));
        // Where the rows are of fixed lengths, the first card of a full one makes way.
        let room = self.on_top().map(|on_top| [on_top, self.shown().count().saturating_sub(on_top)]);
        let row = if room.is_some_and(|room| room[row] == 0) { 1 - row } else { row };
        if room.is_some_and(|room| rows[row].len() >= room[row].max(1)) {
            let displaced = rows[row].remove(0);
            rows[1 - row].push(displaced);
        }
        rows[row].insert(at.min(rows[row].len()), card);
        let [top, bottom] = rows.map(|row| row.into_iter().map(Pick::Card));
        self.draft = top.chain([Pick::Bottom]).chain(bottom).collect();
    }

    /// Each card, and whom it has been given to. One that has been given to nobody is kept.
    pub(crate) fn shares(&self) -> Vec<(CardId, Option<Seat>)> {
        let receiver = |card| {
            let mut later = self.draft.iter().skip_while(move |&&pick| pick != Pick::Card(card));
            later.find_map(|&pick| if let Pick::Target(seat) = pick { Some(seat) } else { None })
        };
        self.shown().map(|card| (card, receiver(card))).collect()
    }

    pub(crate) fn share(&mut self, card: CardId, to: Option<Seat>) {
        let shares = self
            .shares()
            .into_iter()
            .filter_map(|(each, seat)| Some((each, if each == card { to } else { seat }?)));
        self.draft = shares.flat_map(|(card, seat)| [Pick::Card(card), Pick::Target(seat)]).collect();
    }
}

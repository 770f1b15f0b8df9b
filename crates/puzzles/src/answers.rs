//! Every answer to a prompt, one at a time, since a large hand has too many to list.

use taoyuan_sanguosha::{Answer, Pick, Picks, Question, Sight};

pub(crate) struct Answers<'a> {
    sight: Sight<'a>,
    /// Whether the order in which cards are picked makes a difference.
    is_ordered: bool,
    /// What is still to be looked at, the next one last. `None` is the pass.
    waiting: Vec<Option<Picks>>,
}

impl<'a> Answers<'a> {
    /// Any pass comes first for somebody `reluctant`, and otherwise last.
    pub(crate) fn of(sight: Sight<'a>, reluctant: bool) -> Self {
        let prompt = sight.prompt();
        let mut waiting = vec![Some(Picks::new())];
        if prompt.as_ref().is_some_and(|prompt| prompt.may_pass) {
            waiting.insert(reluctant.into(), None);
        }
        let is_ordered = prompt.is_some_and(|prompt| matches!(prompt.question, Question::Arrange { .. }));
        Self { sight, is_ordered, waiting }
    }

    /// The picks as an answer, if they are a whole one. Whatever may follow them is left waiting.
    fn look_at(&mut self, picks: Picks) -> Option<Answer> {
        let options = self.sight.options(&picks)?;
        let last_card =
            picks.iter().rev().find_map(|&pick| if let Pick::Card(card) = pick { Some(card) } else { None });
        for choice in options.choices.iter().rev().filter(|choice| choice.barred.is_none()) {
            if self.is_ordered || !matches!(choice.pick, Pick::Card(card) if Some(card) < last_card) {
                self.waiting.push(Some(picks.iter().copied().chain([choice.pick]).collect()));
            }
        }
        options.unfinished.is_none().then_some(Answer::Confirm(picks))
    }
}

/// It gives `None` for picks that are not yet an answer, so that each item takes a bounded time.
impl Iterator for Answers<'_> {
    type Item = Option<Answer>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.waiting.pop()?.map_or(Some(Answer::Pass), |picks| self.look_at(picks)))
    }
}

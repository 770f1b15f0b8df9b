//! Prompts, and the reasons why something cannot be picked, as sentences.

use taoyuan_game::{Refusal, Seat};
use taoyuan_sanguosha::{
    Answer, Cause, Change, Manner, Phase, Pick, Prompt, Question, Reason, Topic, View, Whom,
};
use taoyuan_words::{Arg, tr};

use crate::Narrator;

impl Narrator<'_> {
    pub(crate) fn cause_id(&self, cause: Cause) -> &str {
        match cause {
            Cause::Card(kind) => &self.content.kind(kind).id,
            Cause::Skill(skill) => &self.content.skill(skill).id,
        }
    }

    /// A seat as its own player is addressed, or else by its name.
    fn address(&self, view: &View, seat: Option<Seat>) -> String {
        if seat.is_some() && seat == view.viewer().seat() {
            tr!(self.text, "you")
        } else {
            self.seats(view, seat)
        }
    }

    /// A full sentence for a prompt. A card or skill can have one of its own, as `ask-QUESTION-ID`.
    pub fn prompt(&self, view: &View, prompt: &Prompt) -> String {
        let mut args: Vec<(&str, Arg)> = vec![
            ("cause", prompt.cause.map(|cause| self.cause(cause)).unwrap_or_default().into()),
            ("from", self.address(view, prompt.from).into()),
            ("to", self.address(view, prompt.to.or(view.viewer().seat())).into()),
            ("topic", prompt.topic.map_or("none", Topic::id).into()),
        ];
        let question = match prompt.question {
            Question::General => "general",
            Question::Play => "play",
            Question::Card { kind, manner, more } => {
                args.extend([("card", self.kind(kind).into()), ("needed", (usize::from(more) + 1).into())]);
                match (prompt.cause, manner) {
                    (None, _) if prompt.to == view.viewer().seat() => "rescue-self",
                    (None, _) => "rescue",
                    _ if prompt.purpose.chief().whom == Whom::Asker => "supply",
                    (_, Manner::Use) => "use",
                    (_, Manner::Play) => "present",
                }
            }
            Question::Counter { kind, depth, .. } => {
                args.push(("card", self.kind(kind).into()));
                match (depth, prompt.from) {
                    (0, None) => "counter-delayed",
                    (0, Some(_)) => "counter",
                    _ if depth % 2 == 1 => "counter-stopped",
                    _ => "counter-restored",
                }
            }
            Question::Invoke if prompt.cause.is_none() => "skills",
            Question::Invoke => "invoke",
            Question::Select { cards, targets } => {
                args.extend([
                    ("count", cards.min.into()),
                    ("cards", cards.max.into()),
                    ("targets", targets.max.into()),
                ]);
                match (prompt.cause, prompt.purpose.gist(), prompt.may_pass) {
                    (None, ..) => "discard",
                    (_, (Whom::User, Change::LosesCards, _), false) => "forfeit",
                    _ => "select",
                }
            }
            Question::ChooseSome { cards } => {
                args.push(("count", cards.max.into()));
                "choose"
            }
            Question::Choose => {
                args.push(("count", 1.into()));
                "choose"
            }
            Question::Challenge { kind } => {
                args.push(("card", self.kind(kind).into()));
                if prompt.to.is_some_and(|to| Some(to) != prompt.from) { "challenge-on" } else { "challenge" }
            }
            Question::Swap => "swap",
            Question::Option => "option",
            Question::Kingdom => "kingdom",
            Question::Avatar => "avatar",
            Question::Show => "show",
            Question::Redraw => "redraw",
            Question::Take => "take",
            Question::Suit => "suit",
            Question::Arrange { .. } => "arrange",
            Question::Conjure => "conjure",
            Question::Share => "share",
            Question::Retrial { judged_for, card, test } => {
                let verdict = self.verdict_for(judged_for, test.passes(card));
                args.extend([
                    ("judged", self.cause(judged_for).into()),
                    ("card", self.card(card).into()),
                    ("verdict", verdict.into()),
                ]);
                "retrial"
            }
            Question::Pindian => "pindian",
            Question::Pair => "pair",
            Question::Reveal => "reveal",
            Question::Draft { more } => {
                args.push(("count", (usize::from(more) + 1).into()));
                "draft"
            }
            Question::LineUp if view.mode.commander_of(Seat::FIRST).is_some() => "line-up-camp",
            Question::LineUp => "line-up",
            Question::NextToAct => "next-to-act",
            Question::Lull => "lull",
        };
        // "supply" and "forfeit" are guessed from the purpose, so a built-in sentence for the plain
        // question comes first. A mod names the sense that it means.
        let senses: &[&str] = match prompt.question {
            Question::Card { manner: Manner::Use, .. } => &[question, "use"],
            Question::Card { manner: Manner::Play, .. } => &[question, "present"],
            Question::Select { targets, .. } if targets.max == 0 && !prompt.may_pass => {
                &["forfeit", "select"]
            }
            Question::Select { .. } => &["select"],
            _ => &[question],
        };
        let own = prompt.cause.and_then(|cause| {
            let key = |sense: &str| format!("ask-{sense}-{}", self.cause_id(cause));
            let built_in = senses.iter().find_map(|sense| self.text.find(&key(sense), &args));
            let on_topic = || self.find(&key(&format!("{question}.{}", prompt.topic?.id())), &args);
            built_in.or_else(on_topic).or_else(|| self.find(&key(question), &args))
        });
        let sentence = own.unwrap_or_else(|| self.text.format(&format!("ask-{question}"), &args));
        if prompt.secret { tr!(self.text, "ask-secretly", question = sentence) } else { sentence }
    }

    /// What to pick for a skill that has been picked, or a card that needs explaining, if there is anything to say.
    pub fn guidance(&self, cause: Cause) -> Option<String> {
        self.find(&format!("guide-{}", self.cause_id(cause)), &[])
    }

    pub fn pick(&self, view: &View, pick: Pick) -> String {
        let pair = view.viewer().seat().and_then(|seat| view.seat(seat)?.pair);
        let is_own = |general| pair.iter().flatten().any(|it| it.general == Some(general));
        match pick {
            Pick::Skill(skill) => tr!(self.text, "pick-skill", skill = self.skill(skill)),
            Pick::Card(card) => self.card(self.content.card(card)),
            Pick::Target(seat) => self.seat(view, seat),
            Pick::Suit(suit) => self.suit(suit),
            Pick::General(general) if view.phase == Some(Phase::Play) && is_own(general) => {
                tr!(self.text, "pick-reveal", general = self.general(general))
            }
            Pick::General(general) => self.general(general),
            Pick::Hidden if view.round == 0 && !view.draft.is_empty() => {
                tr!(self.text, "pick-hidden-general")
            }
            Pick::Kind(kind) => self.kind(kind),
            Pick::Option(option) => self.option(option),
            Pick::Kingdom(kingdom) => self.kingdom(kingdom),
            Pick::Bottom => tr!(self.text, "pick-bottom"),
            _ => tr!(self.text, "pick-hidden"),
        }
    }

    /// Such as `杀♠7 → 曹操`.
    pub fn answer(&self, view: &View, question: Question, answer: &Answer) -> String {
        let picks = match (answer, question) {
            (Answer::Pass, Question::Play) => return tr!(self.text, "end-phase"),
            (Answer::Pass, _) => return tr!(self.text, "answer-no"),
            (Answer::Confirm(picks), _) if picks.is_empty() => return tr!(self.text, "answer-yes"),
            (Answer::Confirm(picks), _) => picks,
        };
        let runs =
            picks.chunk_by(|one, other| matches!(one, Pick::Target(_)) == matches!(other, Pick::Target(_)));
        let run = |(at, run): (usize, &[Pick])| {
            let before = match (at, run[0]) {
                (0, _) => "",
                (_, Pick::Target(_)) => " → ",
                _ => " · ",
            };
            format!("{before}{}", self.list(run.iter().map(|&pick| self.pick(view, pick))))
        };
        runs.enumerate().map(run).collect()
    }

    pub fn reason(&self, reason: Reason) -> String {
        let skill = if let Reason::Forbidden(skill) = reason { self.skill(skill) } else { String::new() };
        tr!(self.text, &format!("reason-{}", reason.id()), skill = skill)
    }

    pub fn refusal(&self, refusal: Refusal<Reason>) -> String {
        match refusal {
            Refusal::Illegal(reason) => self.reason(reason),
            Refusal::Over | Refusal::NotAsked | Refusal::Stale => tr!(self.text, "refusal-late"),
        }
    }
}

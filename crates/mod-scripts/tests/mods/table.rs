//! Mods written in a test, and a table to try them at.

use std::path::Path;
use std::sync::Arc;

use taoyuan_game::{Events, Game, Hosted, Seat, Testable, Viewer};
use taoyuan_sanguosha::modding::{Mod, ModFault, ModSource};
use taoyuan_sanguosha::{Answer, Event, Question, Sanguosha, Scenario};

use crate::watching::{Ear, Watcher};

/// The mod `trial`, whose one skill is `trial` and has these fields.
pub(crate) fn trial(fields: &str, script: &str) -> ModSource {
    let general = r#"(id: "tester", kingdom: Wei, gender: Male, hp: 4, skills: ["trial"])"#;
    ModSource {
        id: "trial".to_owned(),
        manifest: format!("Mod(\napi: 1,\ngenerals: [{general}],\nskills: [(id: \"trial\",\n{fields})],\n)"),
        scripts: [("trial.rhai".to_owned(), script.to_owned())].into(),
    }
}

pub(crate) fn in_repository(folder: &str) -> ModSource {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let scripts =
        names.filter(|name| name.ends_with(".rhai")).map(|name| (name.clone(), read(&name))).collect();
    ModSource {
        id: folder.file_name().unwrap().to_str().unwrap().to_owned(),
        manifest: read("mod.ron"),
        scripts,
    }
}

pub(crate) fn try_compile(source: ModSource) -> Result<Arc<Mod>, Vec<ModFault>> {
    Mod::compile(source, |source| Ear.compile(source))
}

#[track_caller]
pub(crate) fn compile(source: ModSource) -> Arc<Mod> {
    try_compile(source).unwrap()
}

pub(crate) struct Table {
    pub(crate) game: Sanguosha,
    pub(crate) events: Events<Event>,
}

impl Table {
    /// In the first seat's play phase.
    #[track_caller]
    pub(crate) fn new(source: ModSource, seats: &str) -> Self {
        let text =
            format!("(format: 1, packs: [\"standard\", {:?}], position: (seats: [{seats}]))", source.id);
        let game =
            Scenario::parse(&text).unwrap().with_mods(&[compile(source)]).start(&|_| Vec::new()).unwrap();
        Self { game, events: Events::for_views() }
    }

    /// Passes for everybody until this seat can answer so, in the words of a record. `CARD` is its first hand card.
    #[track_caller]
    pub(crate) fn answer(&mut self, number: usize, words: &str) {
        let seat = Seat::new(number - 1).unwrap();
        for _ in 0..50 {
            let first =
                self.game.sight(seat).hand().next().map(|face| taoyuan_sanguosha::Pick::Card(face.id));
            let card = self.game.answer_in_words(&Answer::of(first.as_slice())).replace("confirm ", "");
            let answer = self.game.answer_from_words(&words.replace("CARD", &card)).unwrap();
            if self.game.answer(seat, self.game.wait().unwrap().prompt, &answer, &mut self.events).is_ok() {
                return self.game.check().unwrap();
            }
            assert!(self.pass_one(), "P{number} could not answer {words}\n{}", self.game.dump());
        }
        panic!("P{number} was never asked");
    }

    fn pass_one(&mut self) -> bool {
        let (Some(seat), Some(wait)) = (self.game.unanswered().iter().next(), self.game.wait()) else {
            return false;
        };
        self.game.prompt(seat).unwrap().question != Question::Play
            && self.game.answer(seat, wait.prompt, &Answer::Pass, &mut self.events).is_ok()
    }

    /// Passes until a play phase's prompt, or the game's end.
    pub(crate) fn come_to_rest(&mut self) {
        while self.pass_one() {}
        self.game.check().unwrap();
    }

    pub(crate) fn faults(&self) -> Vec<String> {
        let fault = |event: &Event| {
            if let Event::SwitchedOff { fault, .. } = event { Some(fault.to_string()) } else { None }
        };
        self.events.list.iter().filter_map(fault).collect()
    }

    /// Whether the first seat's prompt would take this answer. `CARD` is its first hand card.
    pub(crate) fn would_take(&self, words: &str) -> bool {
        let first =
            self.game.sight(Seat::FIRST).hand().next().map(|face| taoyuan_sanguosha::Pick::Card(face.id));
        let card = self.game.answer_in_words(&Answer::of(first.as_slice())).replace("confirm ", "");
        let answer = self.game.answer_from_words(&words.replace("CARD", &card)).unwrap();
        let prompt = self.game.wait().unwrap().prompt;
        self.game.clone().answer(Seat::FIRST, prompt, &answer, &mut Events::for_views()).is_ok()
    }

    pub(crate) fn hand_size(&self, number: usize) -> usize {
        self.game.view(Viewer::Spectator).seats[number - 1].hand_size
    }

    /// The skills that were used and the damage that was taken, in order.
    pub(crate) fn story(&self) -> Vec<String> {
        let line = |event: &Event| match *event {
            Event::Invoked { seat, skill, .. } => {
                Some(format!("{seat} {}", self.game.content().skill(skill).id))
            }
            Event::Damaged { victim, hp, .. } => Some(format!("{victim} at {hp}")),
            Event::Died { seat, .. } => Some(format!("{seat} dies")),
            Event::Reloaded { .. } => Some("reloaded".to_owned()),
            _ => None,
        };
        self.events.list.iter().filter_map(line).collect()
    }
}

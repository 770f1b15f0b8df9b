//! A mod's own sentences, and those about its mistakes.

use taoyuan_game::{Flaw, Game, Message, Viewer};
use taoyuan_sanguosha::modding::{ModSource, Slip, Why};
use taoyuan_sanguosha::{Cause, Content, Misfit, Prompt, Question, Sanguosha, Setup, Topic};
use taoyuan_text::{MistakeWords, Narrator, SanguoshaWords};
use taoyuan_words::{Language, Text};

#[test]
fn a_prompt_has_the_sentence_of_its_topic_or_else_that_of_its_question() {
    let manifest = r#"Mod(api: 1, skills: [(id: "trial", asks: {
        "invoke": (zh: "发动？", en: "Use it?"),
        "invoke.again": (zh: "再来一次{cause}？", en: "Use {cause} again?"),
    })])"#;
    let source = ModSource { id: "trial".to_owned(), manifest: manifest.to_owned(), scripts: [].into() };
    let content = Content::described(["standard", "trial"], vec![source]).unwrap();
    let game = Sanguosha::new(content.clone(), &Setup::identity(4).unwrap(), 1.into()).unwrap();
    let first = game.prompt(game.unanswered().iter().next().unwrap()).unwrap();
    let (question, cause) = (Question::Invoke, content.find_skill("trial").map(Cause::Skill));
    let said = |language, topic| {
        let prompt = Prompt { question, cause, topic, ..first.clone() };
        Narrator { text: &Text::new(language), content: &content }
            .prompt(&game.view(Viewer::Spectator), &prompt)
    };
    let [chinese, english] =
        ["zh", "en"].map(|code| Language::ALL.into_iter().find(|it| it.code() == code).unwrap());
    assert_eq!(said(english, Some(Topic::Again)), "Use trial again?");
    assert_eq!(said(chinese, Some(Topic::Again)), "再来一次trial？");
    assert_eq!([None, Some(Topic::Take)].map(|topic| said(english, topic)), ["Use it?"; 2]);
}

#[test]
fn every_mistake_has_a_sentence_with_all_its_arguments_and_is_displayed_as_in_english() {
    let texts = Language::ALL.map(Text::new);
    for &(key, names) in [Flaw::KEYS, Slip::KEYS, Misfit::KEYS].concat().iter() {
        let message = Message::new(key, names.iter().map(|&name| (name, format!("<{name}>"))));
        for text in &texts {
            let sentence = text.message(&message);
            assert!(
                !sentence.contains('{') && names.iter().all(|it| sentence.contains(&format!("<{it}>"))),
                "{sentence}"
            );
            assert_eq!(sentence == message.to_string(), text.language() == Language::English, "{sentence}");
            assert_eq!(text.mod_cause(&message.clone().into()), sentence);
        }
    }
}

#[test]
fn a_limit_is_stated_with_the_guides_numbers() {
    let guide = include_str!("../../../docs/mods.md").split("## Limits").nth(1).unwrap();
    let numbers = |text: &str| {
        let runs = text.split(|c: char| !c.is_ascii_digit() && c != ',').map(|it| it.trim_matches(','));
        Vec::from_iter(runs.filter(|it| !it.is_empty()).map(str::to_owned))
    };
    let ids = Why::OutOfBounds { what: "ids".into(), least: 0, most: 1_000 };
    for why in [Why::Operations, Why::Memory, Why::Depth, Why::Endless, Slip::Intricate.into(), ids] {
        for stated in Language::ALL.map(|language| numbers(&Text::new(language).mod_cause(&why))) {
            assert!(!stated.is_empty() && stated.iter().all(|it| numbers(guide).contains(it)), "{stated:?}");
        }
    }
}

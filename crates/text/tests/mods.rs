//! A mod's own sentences.

use taoyuan_game::{Game, Viewer};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Cause, Content, Prompt, Question, Sanguosha, Setup, Topic};
use taoyuan_text::Narrator;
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

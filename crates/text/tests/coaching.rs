//! Hints and signals, word for word.

use taoyuan_game::{Advice, Expectation, Game, RunnerUp, Seat, Sequel, Signal, Viewer};
use taoyuan_sanguosha::{Answer, Pick, Question, Sanguosha, Scenario};
use taoyuan_text::{Narrator, Span};
use taoyuan_words::{Language, Text};

const ME: Seat = Seat::FIRST;

fn caocao() -> Seat {
    Seat::new(1).unwrap()
}

fn game() -> Sanguosha {
    let seats = r#"(general: "guanyu", hand: ["slash"]), (general: "caocao")"#;
    let scenario = Scenario::parse(&format!("(format: 1, position: (seats: [{seats}]))")).unwrap();
    scenario.start(&|_| Vec::new()).unwrap()
}

/// Of a hint that wins 60 times in a hundred.
fn outlook(language: Language, runner_up: Option<(Answer, u8)>, expects: Vec<Expectation>) -> Vec<String> {
    let (game, runner_up) = (game(), runner_up.map(|(answer, chance)| RunnerUp { answer, chance }));
    let (answer, reason) = (Answer::Pass, "best".to_owned());
    let advice = Advice { answer, reason, seat: None, certainty: 100, chance: 60, runner_up, expects };
    let narrator = Narrator { text: &Text::new(language), content: game.content() };
    narrator.outlook(&game.view(Viewer::Seat(ME)), Question::Play, &advice)
}

#[test]
fn the_next_best_answer_is_named_beside_its_chance() {
    let (game, target) = (game(), Pick::Target(caocao()));
    let (slash, wusheng) =
        (game.view(Viewer::Seat(ME)).seats[0].hand[0], game.content().find_skill("wusheng").unwrap());
    let card = |language| Narrator { text: &Text::new(language), content: game.content() }.card(slash);
    let said = |language, answer, chance| outlook(language, Some((answer, chance)), Vec::new()).concat();
    let (en, zh) = (card(Language::English), card(Language::Chinese));
    let attack = Answer::of(&[Pick::Card(slash.id), target]);
    assert_eq!(
        said(Language::English, attack.clone(), 52),
        format!("You win about 60% of the time this way, against 52% with the next best: {en} on Cao Cao.")
    );
    assert_eq!(
        said(Language::Chinese, attack, 52),
        format!("这样胜算约 60%；其次是对曹操用{zh}，胜算约 52%。")
    );
    assert_eq!(
        said(Language::English, Answer::Pass, 60),
        "The next best is about as good: ending the phase."
    );
    assert_eq!(
        said(Language::Chinese, Answer::of(&[Pick::Skill(wusheng), Pick::Card(slash.id), target]), 61),
        format!("其次是对曹操发动武圣（{zh}），胜算相差无几。")
    );
    assert!(outlook(Language::English, None, Vec::new()).is_empty());
}

#[test]
fn every_expectation_is_a_sentence_of_its_own_for_the_player_and_for_others() {
    use Sequel::*;
    let both = |language, sequel| {
        outlook(language, None, [caocao(), ME].map(|seat| Expectation { sequel, seat, chance: 72 }).into())
    };
    assert_eq!(
        both(Language::English, LosesHp),
        [
            "The chance that Cao Cao loses HP this turn is about 72%.",
            "The chance that you lose HP this turn is about 72%."
        ]
    );
    let sequels = [Dies, LosesHp, Heals, LosesCards, GainsCards, Survives, KeepsHp];
    let all = Language::ALL
        .into_iter()
        .flat_map(|language| sequels.into_iter().flat_map(move |it| both(language, it)));
    let all: std::collections::BTreeSet<String> = all.collect();
    assert_eq!(all.len(), 4 * sequels.len());
    assert!(all.iter().all(|sentence| !sentence.contains('{') && sentence.contains("72%")), "{all:#?}");
}

#[test]
fn a_signals_line_marks_its_giver_and_its_target() {
    let game = game();
    let line = |language, from, signal| {
        Narrator { text: &Text::new(language), content: game.content() }.signalled(
            &game.view(Viewer::Seat(ME)),
            from,
            signal,
        )
    };
    let attack = line(Language::English, caocao(), Signal::Attack(ME));
    assert_eq!(attack.text, "Cao Cao signals: Attack Guan Yu (you)!");
    assert_eq!(attack.spans, [(0..7, Span::Seat(caocao())), (24..37, Span::Seat(ME))]);
    assert_eq!(line(Language::Chinese, caocao(), Signal::SaveMe).text, "曹操 发出信号：救我！");
    assert_eq!(line(Language::Chinese, ME, Signal::CanHeal).text, "关羽（你） 发出信号：我有桃！");
}

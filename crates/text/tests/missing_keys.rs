//! Everything that the game can say must exist in both languages. A missing message or argument shows in braces.

use std::collections::BTreeSet;
use std::path::Path;

use taoyuan_game::{Events, Game, Scrutiny, Viewer, play_out};
use taoyuan_mahjong::{self as mahjong, Strength};
use taoyuan_room::{Denial, Departure, Farewell, RoomState, Stir};
use taoyuan_sanguosha::{Cause, Content, HouseRules, Mode, Prompt, Reason, Role, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::{Aliases, Announcer, Narrator};
use taoyuan_words::{Language, Text};

#[test]
fn every_card_general_skill_and_reason_has_its_words() {
    let content = Content::load(Content::every_pack()).unwrap();
    for text in Language::ALL.map(Text::new) {
        let narrator = Narrator { text: &text, content: &content };
        let mut keys: Vec<String> = Reason::IDS.iter().map(|id| format!("reason-{id}")).collect();
        keys.extend(content.kinds().map(|kind| format!("card-{}.text", content.kind(kind).id)));
        keys.extend(content.kinds().map(|kind| format!("category-{}", content.kind(kind).category.id())));
        keys.extend(content.generals().map(|general| content.general(general)).flat_map(|info| {
            [
                format!("general-{}", info.id),
                format!("kingdom-{}", info.kingdom.id()),
                format!("gender-{}", info.gender.id()),
            ]
        }));
        keys.extend(
            Role::ALL
                .iter()
                .flat_map(|role| ["short", "goal"].map(|part| format!("role-{}.{part}", role.id()))),
        );
        keys.extend(Mode::ALL.iter().map(|mode| format!("mode-{}", mode.id())));
        keys.extend(Content::every_pack().map(|pack| format!("set-{pack}")));
        keys.extend(content.options().map(|option| format!("choice-{}", content.option(option).id)));
        keys.extend(content.marks().map(|mark| format!("mark-{}", content.mark_id(mark))));
        keys.extend(content.piles().map(|pile| format!("pile-{}", content.pile_id(pile))));
        keys.extend(Level::ALL.iter().map(|level| format!("level-{}", level.id())));
        keys.extend(Denial::ALL.iter().map(|denial| format!("denied-{}", denial.id())));
        keys.extend(Departure::ALL.iter().map(|why| format!("left-{}", why.id())));
        keys.extend(Farewell::ALL.iter().map(|why| format!("farewell-{}", why.id())));
        keys.extend(Stir::ALL.iter().map(|how| format!("stir-{}", how.id())));
        keys.extend(RoomState::ALL.iter().map(|state| format!("room-state-{}", state.id())));
        keys.retain(|key| text.find(key, &[]).is_none());
        let wordless = |&skill: &_| {
            narrator.skill(skill) == content.skill(skill).id || narrator.skill_text(skill).chars().count() < 8
        };
        keys.extend(content.skills().filter(wordless).map(|skill| content.skill(skill).id.clone()));
        assert!(keys.is_empty(), "{:?} lacks {keys:?}", text.language());
    }
}

#[test]
fn every_prompt_and_event_of_many_games_makes_a_whole_sentence() {
    let content = Content::load(Content::every_pack()).unwrap();
    let texts = Language::ALL.map(Text::new);
    let house = HouseRules { redraw: true, ..HouseRules::default() };
    for seed in 0..120 {
        let mode = Mode::ALL[seed as usize % Mode::ALL.len()];
        let setup = Setup::new(mode, mode.nearest_size(8), house.clone()).unwrap();
        let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
        let mut bots: Vec<_> =
            game.seats().iter().map(|seat| Level::Random.bot(&game, seat, seed.into())).collect();
        while let (Some(seat), Some(wait)) = (game.unanswered().iter().next(), game.wait()) {
            let (view, prompt) = (game.view(Viewer::Seat(seat)), game.prompt(seat).unwrap());
            let mut events = Events::for_bots();
            game.answer(seat, wait.prompt, &bots[seat.index()].answer(game.sight(seat)), &mut events)
                .unwrap();
            for text in &texts {
                let narrator = Narrator { text, content: &content };
                let shared = events.list.iter().filter_map(|event| Sanguosha::share(event, view.viewer()));
                let lines = shared.filter_map(|event| narrator.event(&view, &event)).map(|line| line.text);
                for sentence in lines.chain([narrator.prompt(&view, &prompt)]) {
                    assert!(
                        !sentence.contains('{') && !sentence.contains("  ") && sentence.trim() == sentence,
                        "{sentence:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn no_skill_asks_with_a_vague_general_sentence() {
    let content = Content::load(Content::every_pack()).unwrap();
    let texts = Language::ALL.map(Text::new);
    let (mut met, mut vague) = (BTreeSet::new(), BTreeSet::new());
    let modes = [(Mode::Identity, 1000..1150), (Mode::Hegemony, 0..80), (Mode::ThreeVsThree, 0..2)];
    for (mode, seed) in modes.into_iter().flat_map(|(mode, seeds)| seeds.map(move |seed| (mode, seed))) {
        let setup = Setup::new(mode, mode.nearest_size(8), HouseRules::default()).unwrap();
        let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
        let mut bots: Vec<_> =
            game.seats().iter().map(|seat| Level::Random.bot(&game, seat, seed.into())).collect();
        while let (Some(seat), Some(wait)) = (game.unanswered().iter().next(), game.wait()) {
            let prompt = game.prompt(seat).unwrap();
            if let Some(Cause::Skill(skill)) = prompt.cause {
                let (view, id) = (game.view(Viewer::Seat(seat)), &content.skill(skill).id);
                met.insert(id);
                for text in &texts {
                    let narrator = Narrator { text, content: &content };
                    let (said, args) = (
                        narrator.prompt(&view, &Prompt { secret: false, ..prompt.clone() }),
                        [("cause", narrator.skill(skill).into())],
                    );
                    let general = ["ask-select", "ask-invoke", "ask-choose", "ask-option"];
                    let fallen_to = general.into_iter().find(|key| text.format(key, &args) == said);
                    vague.extend(fallen_to.map(|key| format!("{key}-{id} in {:?}", text.language())));
                }
            }
            let answer = bots[seat.index()].answer(game.sight(seat));
            game.answer(seat, wait.prompt, &answer, &mut Events::for_bots()).unwrap();
        }
    }
    assert!(vague.is_empty(), "these are lacking: {vague:#?}");
    assert!(met.len() > 150, "only {} skills asked anything", met.len());
}

#[test]
fn a_name_that_a_revised_skill_shares_means_the_original_first() {
    let (content, aliases) = (Content::load(Content::packs()).unwrap(), Aliases::load());
    let pairs: Vec<_> = content
        .skills()
        .filter_map(|new| {
            Some((
                content.find_skill(
                    ["jie", "gz"].iter().find_map(|mark| content.skill(new).id.strip_prefix(mark))?,
                )?,
                new,
            ))
        })
        .collect();
    assert!(pairs.len() > 20, "the search has stopped finding revised skills");
    for text in Language::ALL.map(Text::new) {
        let narrator = Narrator { text: &text, content: &content };
        for &(old, new) in pairs.iter().filter(|&&(old, _)| !content.skill(old).id.ends_with("_effect")) {
            let name = narrator.skill(new);
            assert_eq!(aliases.ids(&name).first(), Some(&content.skill(old).id), "{name}");
        }
    }
}

fn read_sources(folder: &Path, sources: &mut String) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        match path.extension() {
            None if !path.ends_with("tests") => read_sources(&path, sources),
            Some(ending) if ending == "rs" => {
                sources.push_str(std::fs::read_to_string(path).unwrap().split("#[cfg(test)]").next().unwrap())
            }
            _ => {}
        }
    }
}

/// A key in the code is the string after `tr!(text,` or `Press::new(text,`, or any string that begins as some key does.
#[test]
fn every_key_that_the_code_names_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut code = String::new();
    [
        "src",
        "crates/cli/src",
        "crates/games/src",
        "crates/mods/src",
        "crates/net/src",
        "crates/art/src",
        "crates/printing/src",
        "crates/text/src",
        "crates/workshop/src",
    ]
    .iter()
    .for_each(|folder| read_sources(&root.join(folder), &mut code));
    let code = code.replace("include_str!", "");
    let code: String =
        code.lines().filter(|line| !line.trim().starts_with("//")).flat_map(str::split_whitespace).collect();

    let direct = ["tr!(", "Press::new("]
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .filter_map(|rest| rest.split_once(',')?.1.strip_prefix('"')?.split('"').next());
    let families = [
        "log-",
        "result-",
        "plan-",
        "setup-",
        "order-",
        "tab-",
        "caption-",
        "state-",
        "tag-",
        "verdict-",
        "outcome-",
        "terminal-",
        "language-",
        "display-",
        "arrange-",
        "own-tricks-",
        "connect-",
        "lobby-",
        "room-",
        "member-",
        "option-",
        "timer-",
        "online-",
        "server-",
        "backup-",
        "host-",
        "deal-",
        "you-",
        "fault-",
        "starter-",
        "gallery-",
        "finder-",
        "bans-",
        "volume-",
        "motion-",
        "house-",
        "history-",
        "replay-",
        "saves-",
        "menu-",
        "swap-",
        "mahjong-",
        "data-",
        "obstacle-",
        "invited-",
        "workshop-",
    ];
    let chosen = code.split('"').filter(|piece| {
        families.iter().any(|family| piece.starts_with(family))
            && piece.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    });
    let keys: Vec<&str> = direct.chain(chosen).collect();
    assert!(keys.len() > 150, "the search has stopped finding keys");
    for text in Language::ALL.map(Text::new) {
        let missing: Vec<_> = keys.iter().filter(|key| text.find(key, &[]).is_none()).collect();
        assert!(missing.is_empty(), "{:?} lacks {missing:?}", text.language());
    }
}

#[test]
fn every_hint_makes_a_whole_sentence_with_its_own_reason() {
    let (content, texts) = (Content::load(["standard"]).unwrap(), Language::ALL.map(Text::new));
    let mut game = Sanguosha::new(content.clone(), &Setup::identity(5).unwrap(), 1.into()).unwrap();
    let mut bots: Vec<_> = game.seats().iter().map(|seat| Level::Normal.bot(&game, seat, 1.into())).collect();
    let mut reasons = BTreeSet::new();
    while let Some((seat, wait)) =
        game.unanswered().iter().next().zip(game.wait()).filter(|_| reasons.len() < 10)
    {
        let mut answer = game.forced_answer(seat);
        if answer.is_none() {
            let advice = bots[seat.index()].ponder(game.sight(seat)).unwrap()();
            for text in &texts {
                let (view, question) = (game.view(Viewer::Seat(seat)), game.prompt(seat).unwrap().question);
                let line = Narrator { text, content: &content }.advice(&view, question, &advice);
                let is_fallback = line.contains(&text.find("because-best", &[]).unwrap());
                assert!(
                    !line.contains('{') && is_fallback == (advice.reason == "best"),
                    "{}: {line}",
                    advice.reason
                );
            }
            reasons.insert(advice.reason);
            answer = Some(advice.answer);
        }
        let mut events = Events::for_bots();
        game.answer(seat, wait.prompt, &answer.unwrap(), &mut events).unwrap();
        game.seats().iter().zip(&mut bots).for_each(|(seat, bot)| bot.catch_up(seat, &events.list));
    }
    assert_eq!(reasons.len(), 10, "{reasons:?}");
}

#[test]
fn everything_in_mahjong_makes_a_whole_sentence() {
    let texts = Language::ALL.map(Text::new);
    for (seed, preset) in (0..24).zip(mahjong::Preset::built_in().iter().cycle()) {
        let mut options = mahjong::Options::default();
        (options.flowers, options.wild) = (true, Some(mahjong::Tile::RED_DRAGON));
        let rules = mahjong::Rules::new(preset.clone(), options).unwrap();
        let mut game = mahjong::Mahjong::new(rules.into(), seed.into());
        let (mut view, strengths) = (game.view(Viewer::Omniscient), [Strength::Random, Strength::Easy]);
        let mut bots: Vec<_> =
            game.seats().iter().map(|it| strengths[it.index() % 2].bot(it, seed.into())).collect();
        let mut said = Vec::new();
        play_out(&mut game, &mut bots, Scrutiny::None, |event| {
            mahjong::Mahjong::apply(&mut view, event);
            said.extend(texts.iter().filter_map(|text| Some(Announcer(text).event(&view, event)?.text)));
        });
        for text in &texts {
            said.push(Announcer(text).options(&view.rules));
            said.extend(preset.fans.iter().map(|fan| text.format(&format!("fan-{}", fan.id), &[])));
            said.extend(
                mahjong::Reason::IDS.iter().map(|id| text.format(&format!("mahjong-reason-{id}"), &[])),
            );
        }
        said.iter().for_each(|line| assert!(!line.contains('{') && !line.contains("  "), "{line:?}"));
    }
}

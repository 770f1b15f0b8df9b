//! The reason for an answer, in a line.

use taoyuan_game::{Advice, Seat, percent};
use taoyuan_sanguosha::{Answer, Intent, Pick, Question, Role, Sight};

use crate::belief::{Belief, HIDDEN_ROLES};
use crate::gists::*;
use crate::kingdoms::{allies, own_kingdom, reward_for_the_pair};
use crate::stance::Stance;
use crate::worth::is_shared_draw;

pub(crate) fn explain(sight: Sight, belief: &Belief, chance: u8, answer: Answer) -> Advice<Answer> {
    let (reason, seat) = reason(sight, &answer).unwrap_or(("best", None));
    let (reason, certainty) = match seat
        .filter(|_| matches!(reason, "harm" | "help"))
        .map(|seat| (seat, sight.role(seat)))
    {
        None => (reason.to_owned(), 100),
        Some((_, Some(Role::Lord))) => (format!("{reason}-lord"), 100),
        Some((seat, _)) if sight.mode().commander_of(seat) == Some(seat) => {
            (format!("{reason}-commander"), 100)
        }
        Some((seat, None)) if sight.mode().has_pairs() => {
            match belief.leanings().chance_of_alliance(sight, seat) {
                chance if chance > 0.5 => ("likely-ally".to_owned(), percent(chance)),
                chance => ("likely-stranger".to_owned(), percent(1.0 - chance)),
            }
        }
        Some((seat, Some(_)))
            if (reason == "help") != Stance::naive(sight).likes(seat) && !sight.mode().hides_roles() =>
        {
            ("best".to_owned(), 100)
        }
        Some((_, Some(_))) => (format!("{reason}-known"), 100),
        Some((seat, None)) => {
            let likeliest =
                belief.odds(sight).of(seat).into_iter().zip(HIDDEN_ROLES).max_by(|a, b| a.0.total_cmp(&b.0));
            likeliest.map_or(("best".to_owned(), 100), |(chance, role)| {
                (format!("likely-{}", role.id()), percent(chance))
            })
        }
    };
    Advice { answer, reason, seat, certainty, chance, runner_up: None, expects: Vec::new() }
}

fn reason(sight: Sight, answer: &Answer) -> Option<(&'static str, Option<Seat>)> {
    let (prompt, content) = (sight.prompt()?, sight.content());
    let picks = match (answer, prompt.question) {
        (_, Question::Pair) => return Some(("pair", None)),
        (_, Question::Draft { .. }) => return Some(("draft", None)),
        (_, Question::LineUp) => return Some(("line-up", None)),
        (_, Question::NextToAct) => return Some(("next-to-act", None)),
        (Answer::Confirm(_), Question::Reveal) => return Some((reason_to_reveal(sight), None)),
        (Answer::Confirm(picks), Question::Play) if matches!(picks[..], [Pick::General(_)]) => {
            return Some(("standing-skill", None));
        }
        (Answer::Confirm(_), Question::Option)
            if sight.mode().commander_of(sight.me()).is_some() && sight.turn().is_none() =>
        {
            return Some(("initiative", None));
        }
        (Answer::Confirm(picks), _) => picks,
        (Answer::Pass, Question::Reveal)
            if own_kingdom(sight).is_none() && sight.side_in_store().is_some() =>
        {
            return Some(("no-room", None));
        }
        (Answer::Pass, Question::Reveal) => return Some(("stay-hidden", None)),
        (Answer::Pass, _) if prompt.secret => return Some(("stay-hidden", None)),
        (Answer::Pass, Question::Play) => return Some(("enough", None)),
        (Answer::Pass, Question::Card { .. } | Question::Counter { .. }) => return Some(("keep", None)),
        (Answer::Pass, _) => return Some(("not-worth", None)),
    };
    let purpose = match (sight.options(picks)?.becomes, picks.first()) {
        (Some(kind), _) if prompt.question == Question::Play => content.kind(kind).purpose,
        (_, Some(&Pick::Skill(skill))) if matches!(prompt.question, Question::Play | Question::Invoke) => {
            content.skill(skill).purpose
        }
        _ => prompt.purpose,
    };
    let picked = picks.iter().find_map(|&pick| if let Pick::Target(seat) = pick { Some(seat) } else { None });
    let other = picked.or(prompt.to).filter(|&seat| seat != sight.me());
    Some(match (prompt.question, purpose.gist(), other) {
        (Question::General, ..) => ("general", None),
        (_, (User, LosesCards, Surely), _) => ("spare", None),
        (_, DODGE, _) | (_, HEAL, None) => ("survive", None),
        (_, CANCEL, _) => ("counter", None),
        (_, SIFT, _) => ("sift", None),
        (_, PEEK, Some(_)) if matches!(picks[..], [Pick::Card(_), ..]) => ("peek", other),
        (Question::Play, PEEK, None) => ("gain", None),
        _ if is_shared_draw(purpose) => ("gain", None),
        (_, EQUIP, _) => ("equip", None),
        (_, (Others, Hurt, _) | (Everyone, Healed | Draws, _), _) => ("everybody", None),
        (_, GIVE | BENEFIT | (User, Draws, AsChosen) | (User, Draws, Surely), None) => ("gain", None),
        (_, ATTACK | DUEL | (Target, Hurt, Surely) | (Target, Hurt, BySuit), Some(seat))
            if sight.hp(seat) == 1 =>
        {
            ("finish", other)
        }
        (_, (Target, LosesCards, Surely | ToUser), Some(seat)) if sight.judgement(seat).next().is_some() => {
            return None;
        }
        (_, _, Some(_)) if purpose.intent() == Intent::Harms => ("harm", other),
        (_, _, Some(_)) if purpose.intent() == Intent::Helps => ("help", other),
        _ => return None,
    })
}

fn reason_to_reveal(sight: Sight) -> &'static str {
    let is_the_first = sight.seats().iter().all(|seat| sight.role(seat).is_none());
    match sight.side_in_store() {
        _ if reward_for_the_pair(sight) > 0 => "reveal-reward",
        Some(_) if !allies(sight).is_empty() => "join-allies",
        Some(_) if is_the_first => "reveal-first",
        Some(_) if own_kingdom(sight).is_some() => "take-a-place",
        _ => "nothing-to-hide",
    }
}

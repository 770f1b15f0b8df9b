//! The reason for an answer, in a line.

use taoyuan_game::{Advice, Seat};
use taoyuan_sanguosha::{Answer, Intent, Pick, Question, Role, Sight};

use crate::belief::Belief;
use crate::gists::*;
use crate::odds::HIDDEN_ROLES;

pub(crate) fn explain(sight: Sight, belief: &Belief, chance: f32, answer: Answer) -> Advice<Answer> {
    let (reason, seat) = reason(sight, &answer).unwrap_or(("best", None));
    let percent = |share: f32| (share * 100.0).round().clamp(0.0, 100.0) as u8;
    let (reason, certainty) = match seat
        .filter(|_| matches!(reason, "harm" | "help"))
        .map(|seat| (seat, sight.role(seat)))
    {
        None => (reason.to_owned(), 100),
        Some((_, Some(Role::Lord))) => (format!("{reason}-lord"), 100),
        Some((_, Some(_))) => (format!("{reason}-known"), 100),
        Some((seat, None)) => {
            let likeliest =
                belief.odds(sight).of(seat).into_iter().zip(HIDDEN_ROLES).max_by(|a, b| a.0.total_cmp(&b.0));
            likeliest.map_or(("best".to_owned(), 100), |(chance, role)| {
                (format!("likely-{}", role.id()), percent(chance))
            })
        }
    };
    Advice { answer, reason, seat, certainty, chance: percent(chance) }
}

fn reason(sight: Sight, answer: &Answer) -> Option<(&'static str, Option<Seat>)> {
    let (prompt, content) = (sight.prompt()?, sight.content());
    let picks = match (answer, prompt.question) {
        (Answer::Confirm(picks), _) => picks,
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

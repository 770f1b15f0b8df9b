//! The reason for an answer, in a line.

use taoyuan_game::{Advice, Seat};
use taoyuan_sanguosha::{Answer, Intent, Pick, Purpose, Question, Role, Sight};

use crate::belief::Belief;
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
            content.skill(skill).hint.purpose
        }
        _ => prompt.hint.purpose,
    };
    let picked = picks.iter().find_map(|&pick| if let Pick::Target(seat) = pick { Some(seat) } else { None });
    let other = picked.or(prompt.to).filter(|&seat| seat != sight.me());
    Some(match (prompt.question, purpose, other) {
        (Question::General, ..) => ("general", None),
        (_, Purpose::Toll, _) => ("spare", None),
        (_, Purpose::Dodge, _) | (_, Purpose::Heal, None) => ("survive", None),
        (_, Purpose::Cancel, _) => ("counter", None),
        (_, Purpose::Equip, _) => ("equip", None),
        (_, Purpose::RaidAll | Purpose::ShootAll | Purpose::HealAll | Purpose::GiveAll, _) => {
            ("everybody", None)
        }
        (_, Purpose::Give | Purpose::Benefit | Purpose::Exchange | Purpose::SpendHp, None) => ("gain", None),
        (_, Purpose::Attack | Purpose::Duel | Purpose::Strike | Purpose::Burn, Some(seat))
            if sight.hp(seat) == 1 =>
        {
            ("finish", other)
        }
        (_, Purpose::Strip | Purpose::Steal, Some(seat)) if sight.judgement(seat).next().is_some() => {
            return None;
        }
        (_, _, Some(_)) if purpose.intent() == Intent::Harms => ("harm", other),
        (_, _, Some(_)) if purpose.intent() == Intent::Helps => ("help", other),
        _ => return None,
    })
}

//! The sentence above the buttons.

use taoyuan_sanguosha::{Bounds, Category, Cause, Change, Pick, Prompt, Question, Reason, Way, Whom};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::surroundings::{Board, Surroundings};
use crate::table::hint::Hinting;

/// For somebody who commands a camp, it begins with whose decision it is.
pub(super) fn sentence(scene: &Surroundings, prompt: &Prompt, choosing: &Choosing) -> String {
    let (board, plan) = (&scene.board, plan(scene, prompt, choosing));
    if !board.i_command() || board.mine().general.is_none() || prompt.question == Question::NextToAct {
        return plan;
    }
    tr!(
        scene.words,
        "command-asks",
        who = scene.narrator().seat(&board.view, board.acting()),
        question = plan
    )
}

/// The question as it is put to the seat on the dashboard.
pub(super) fn question(scene: &Surroundings, prompt: &Prompt) -> String {
    let board = &scene.board;
    if board.acting() == board.me {
        scene.narrator().prompt(&board.view, prompt)
    } else {
        scene.narrator().prompt(&board.view.acting_as(board.acting()), prompt)
    }
}

/// What the player is to do next; or, once the answer is whole, what confirming it will do.
fn plan(scene: &Surroundings, prompt: &Prompt, choosing: &Choosing) -> String {
    let (narrator, view) = (scene.narrator(), &scene.board.view);
    if let (Question::Play, &[Pick::General(general)]) = (prompt.question, choosing.picks()) {
        return tr!(narrator.text, "pick-reveal", general = narrator.general(general));
    }
    if let ([_, _, ..], &[Pick::Skill(skill)]) = (&choosing.kinds_to_claim()[..], choosing.picks()) {
        let is_bluff = narrator.content.skill(skill).purpose.chief().way == Way::ByBluff;
        return tr!(
            narrator.text,
            if is_bluff { "ask-claim" } else { "ask-name" },
            skill = narrator.skill(skill)
        );
    }
    let mut asked = question(scene, prompt);
    if let Question::Select { cards: Bounds { min: wanted @ 2.., .. }, .. } = prompt.question {
        let picked = choosing.picks().iter().filter(|pick| matches!(pick, Pick::Card(_))).count();
        asked += &format!(" ({picked}/{wanted})");
    }
    if let Some(refusal) = choosing.refusal {
        return format!("{}\n{asked}", narrator.refusal(refusal));
    }
    let becomes = choosing.options().and_then(|options| options.becomes);
    let skill = if let Some(&Pick::Skill(skill)) = choosing.picks().first() {
        Some(Cause::Skill(skill))
    } else {
        None
    };
    let guidance = skill.or(becomes.map(Cause::Card)).and_then(|cause| narrator.guidance(cause));
    let targets = choosing.targets();
    if let (Some(Cause::Skill(skill)), &[first, second]) = (skill, &targets[..])
        && narrator.content.skill(skill).purpose.gist() == (Whom::Second, Change::Hurt, Way::InDuel)
    {
        let [first, second] = [first, second].map(|seat| narrator.seat(view, seat));
        return tr!(narrator.text, "plan-feud", first = first, second = second);
    }
    let Some(kind) = becomes.filter(|_| matches!(prompt.question, Question::Play | Question::Conjure)) else {
        return match guidance {
            Some(guidance) if prompt.question == Question::Play => guidance,
            Some(guidance) => format!("{asked}\n{guidance}"),
            None => asked,
        };
    };
    let key = match (choosing.can_confirm(), &targets[..]) {
        (true, []) if choosing.options().is_some_and(|options| options.recasts) => "plan-recast",
        (false, _)
            if choosing.options().is_some_and(|options| options.unfinished == Some(Reason::NeedsCards)) =>
        {
            "plan-needs-card"
        }
        (false, [holder]) if narrator.content.kind(kind).purpose.for_second_target().is_some() => {
            return tr!(narrator.text, "plan-needs-victim", holder = narrator.seat(view, *holder));
        }
        (false, _) if skill.is_none() && guidance.is_some() => return guidance.unwrap_or(asked),
        (false, _) => "plan-needs-target",
        (true, []) if matches!(narrator.content.kind(kind).category, Category::Equipment(_)) => "plan-equip",
        (true, []) => "plan-use",
        (true, &[holder, victim]) if narrator.content.kind(kind).purpose.for_second_target().is_some() => {
            let [holder, victim] = [holder, victim].map(|seat| narrator.seat(view, seat));
            return tr!(
                narrator.text,
                "plan-coerce",
                card = narrator.kind(kind),
                holder = holder,
                victim = victim
            );
        }
        (true, _) => "plan-use-on",
    };
    let plan = tr!(narrator.text, key, card = narrator.kind(kind), targets = narrator.seats(view, targets));
    let Some(skill) = skill else { return plan };
    let plan = tr!(narrator.text, "plan-through", skill = narrator.cause(skill), plan = plan);
    // With no card picked, nothing else shows what it costs.
    let is_unpaid = !choosing.picks().iter().any(|pick| matches!(pick, Pick::Card(_)));
    guidance.filter(|_| is_unpaid).map_or(plan.clone(), |guidance| format!("{plan}\n{guidance}"))
}

/// The hint, from when it has been asked for.
pub(super) fn hint(scene: &Surroundings, prompt: &Prompt, choosing: &Choosing) -> Option<String> {
    match &choosing.hint {
        Hinting::Unasked => None,
        Hinting::Asked => Some(tr!(scene.words, "hint-thinking")),
        Hinting::Given(advice) => Some(scene.narrator().advice(&scene.board.view, prompt.question, advice)),
    }
}

/// A lesson needs none.
pub(super) fn gives_hints(board: &Board, choosing: &Choosing) -> bool {
    board.has_hints() && !choosing.is_guided()
}

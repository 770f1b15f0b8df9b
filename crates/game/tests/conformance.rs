//! The conformance test must notice each kind of flaw. This plants them in a tiny game.

use std::borrow::Cow;

use taoyuan_game::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    None,
    Endless,
    LosesACoin,
    SilentMove,
    TakesAnyAnswer,
    TakesOldPrompts,
    RefusalLeavesATrace,
    RedealChangesTheView,
    EventTellsTheSecret,
}

/// Two seats take one or two coins in turn until none is left.
#[derive(Clone, Debug, PartialEq)]
struct Coins {
    flaw: Flaw,
    left: u8,
    taken: u8,
    mover: Seat,
    prompt: PromptId,
    trace: bool,
    /// Nobody may know it.
    secret: usize,
}

const COINS: u8 = 9;

impl Game for Coins {
    /// The coins taken, and the secret.
    type Event = (u8, Option<usize>);
    type View = u8;
    type Sight<'a> = ();
    type Prompt = ();
    type Pick = ();
    type Options = ();
    type Answer = u8;
    type Reason = ();

    fn seats(&self) -> SeatSet {
        SeatSet::table(2)
    }

    fn status(&self) -> Status {
        if self.left == 0 && self.flaw != Flaw::Endless { Status::Over } else { Status::Running }
    }

    fn wait(&self) -> Option<Wait> {
        (self.status() == Status::Running).then(|| Wait {
            prompt: self.prompt,
            seats: self.unanswered(),
            kind: WaitKind::Move,
        })
    }

    fn unanswered(&self) -> SeatSet {
        SeatSet::only(self.mover)
    }

    fn prompt(&self, seat: Seat) -> Option<()> {
        (seat == self.mover).then_some(())
    }

    fn options(&self, _: Seat, _: PromptId, _: &[()]) -> Result<(), Refusal<()>> {
        Ok(())
    }

    fn open_picks(_: &()) -> impl Iterator<Item = ()> {
        std::iter::empty()
    }

    fn forced_answer(&self, _: Seat) -> Option<u8> {
        None
    }

    fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        &coins: &u8,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Refusal<()>> {
        self.trace |= self.flaw == Flaw::RefusalLeavesATrace;
        match () {
            () if seat != self.mover => return Err(Refusal::NotAsked),
            () if prompt != self.prompt && self.flaw != Flaw::TakesOldPrompts => return Err(Refusal::Stale),
            () if !(1..=2).contains(&coins) && self.flaw != Flaw::TakesAnyAnswer => {
                return Err(Refusal::Illegal(()));
            }
            () => {}
        }
        let coins = coins.min(self.left);
        self.left -= coins;
        self.taken += coins - u8::from(self.flaw == Flaw::LosesACoin);
        events
            .list
            .extend((self.flaw != Flaw::SilentMove).then_some((coins, (coins > 0).then_some(self.secret))));
        // `share` lets the secret of this one through, and no view shows it.
        events.list.extend((self.flaw == Flaw::EventTellsTheSecret).then_some((0, Some(self.secret))));
        (self.mover, self.prompt) = (self.seats().after(seat).next().unwrap(), self.prompt.next());
        Ok(())
    }

    fn share(&(coins, secret): &Self::Event, _: Viewer) -> Option<Cow<'_, Self::Event>> {
        Some(Cow::Owned((coins, secret.filter(|_| coins == 0))))
    }

    fn view(&self, _: Viewer) -> u8 {
        self.left
    }

    fn apply(view: &mut u8, (coins, _): &Self::Event) {
        *view -= coins;
    }

    fn sight(&self, _: Seat) {}

    fn redeal(&self, _: Seat, seed: Seed) -> Self {
        Self {
            left: self.left + u8::from(self.flaw == Flaw::RedealChangesTheView),
            secret: Chance::new(seed).below(100),
            ..*self
        }
    }

    fn dump(&self) -> String {
        format!("{self:?}")
    }
}

impl Testable for Coins {
    fn check(&self) -> Result<(), String> {
        if self.left + self.taken == COINS { Ok(()) } else { Err("a coin is missing".to_owned()) }
    }

    fn random_answer(&self, _: Seat, chance: &mut Chance) -> u8 {
        1 + chance.below(2) as u8
    }

    fn clouds(_: &Self::Event) -> bool {
        false
    }

    fn illegal_answers(&self, _: Seat, _: &mut Chance) -> Vec<u8> {
        vec![3]
    }
}

struct TakesOne;

impl Bot<Coins> for TakesOne {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &(u8, Option<usize>)) {}

    fn answer(&mut self, (): ()) -> u8 {
        1
    }
}

fn ending(flaw: Flaw) -> Ending {
    let mut game = Coins {
        flaw,
        left: COINS,
        taken: 0,
        mover: Seat::FIRST,
        prompt: PromptId::default(),
        trace: false,
        secret: 7,
    };
    play_out(
        &mut game,
        &mut [Box::new(TakesOne) as _, Box::new(TakesOne) as _],
        Scrutiny::Conformance(0.into()),
        |_| {},
    )
    .ending
}

#[test]
fn each_flaw_is_found_and_named() {
    assert_eq!(ending(Flaw::None), Ending::Finished);
    assert_eq!(ending(Flaw::Endless), Ending::Stuck);
    assert!(matches!(ending(Flaw::LosesACoin), Ending::Failed(Fault::Invariant(_))));
    assert!(matches!(ending(Flaw::SilentMove), Ending::Failed(Fault::ViewDiverged { .. })));
    assert!(matches!(ending(Flaw::TakesAnyAnswer), Ending::Failed(Fault::WrongAnswer { .. })));
    assert!(matches!(ending(Flaw::TakesOldPrompts), Ending::Failed(Fault::WrongAnswer { .. })));
    assert!(matches!(ending(Flaw::RefusalLeavesATrace), Ending::Failed(Fault::RefusalChangedGame)));
    assert!(matches!(ending(Flaw::RedealChangesTheView), Ending::Failed(Fault::RedealShows { .. })));
    assert!(matches!(ending(Flaw::EventTellsTheSecret), Ending::Failed(Fault::Leak { .. })));
}

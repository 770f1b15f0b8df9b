//! A hall and its clients, joined in memory, in simulated time.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use taoyuan_game::{Chance, Seat, Signal};
use taoyuan_games::Games;
use taoyuan_room::*;
use taoyuan_sanguosha::{Answer, Event, Question, Sanguosha};

use crate::hall::disk::{Disk, MemoryStore};

pub(crate) const SECOND: Duration = Duration::from_secs(1);
pub(crate) const LOOPBACK: Source = Source::Address(IpAddr::V4(std::net::Ipv4Addr::LOCALHOST));

#[derive(Default)]
pub(crate) struct Client {
    pub(crate) line: Option<Line>,
    pub(crate) session: Session,
    pub(crate) table: Follower<Sanguosha>,
    pub(crate) room: Option<RoomView>,
    /// Every state that the room has been seen in.
    pub(crate) states: Vec<RoomState>,
    pub(crate) notices: Vec<Notice>,
    /// Every event of the game, as the log would have them.
    pub(crate) events: Vec<Event>,
    pub(crate) refusals: usize,
    pub(crate) signals: Vec<(Seat, Signal)>,
    pub(crate) delegated: bool,
    pub(crate) fair: Option<bool>,
    pub(crate) farewell: Option<Farewell>,
}

impl Client {
    fn hear(&mut self, heard: Heard) {
        let Heard::Notice(notice) = heard else {
            self.fair = Some(heard == Heard::DealChecked { fair: true });
            return;
        };
        match &notice {
            Notice::Room(room) => {
                self.states.extend(Some(room.state).filter(|state| self.states.last() != Some(state)));
                self.room = Some(RoomView::clone(room));
            }
            Notice::Left(_) => self.room = None,
            Notice::Play(bytes) => {
                Message::unpack(bytes).unwrap().into_iter().for_each(|message| self.see(message))
            }
            _ => {}
        }
        self.notices.push(notice);
    }

    fn see(&mut self, message: Message<Sanguosha>) {
        match &message {
            Message::Snapshot(_) => self.events.clear(),
            Message::Refused(_) => self.refusals += 1,
            &Message::Signalled { from, signal } => self.signals.push((from, signal)),
            Message::Delegated(seats) => {
                self.delegated =
                    self.room.as_ref().and_then(|room| room.me()?.seat).is_some_and(|me| seats.contains(me))
            }
            _ => {}
        }
        self.table.hear(message, |_, event| self.events.push(event.clone()));
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.table.offer.as_ref().map(|offer| offer.prompt.question)
    }

    pub(crate) fn me(&self) -> &MemberView {
        self.room.as_ref().unwrap().me().unwrap()
    }

    /// Where the last welcome found them.
    pub(crate) fn place(&self) -> Option<Place> {
        self.notices
            .iter()
            .rev()
            .find_map(|it| if let &Notice::Welcome { place, .. } = it { Some(place) } else { None })
    }

    pub(crate) fn state(&self) -> Option<RoomState> {
        self.room.as_ref().map(|room| room.state)
    }

    /// A legal answer to the open prompt, if one can be made of the options that came with it.
    pub(crate) fn some_answer(&self, chance: &mut Chance) -> Option<Petition> {
        let offer = self.table.offer.as_ref()?;
        let whole = offer.options.iter().flat_map(|(picked, options)| {
            let completing = options
                .choices
                .iter()
                .filter(|choice| choice.completes)
                .map(move |choice| [&picked[..], &[choice.pick]].concat());
            completing.chain(options.unfinished.is_none().then(|| picked.clone()))
        });
        let answers: Vec<Answer> = whole
            .map(|picks| Answer::of(&picks))
            .chain(offer.prompt.may_pass.then_some(Answer::Pass))
            .collect();
        Some(
            Request::<Sanguosha>::Answer { prompt: offer.id, answer: chance.choose(&answers)?.clone() }
                .into(),
        )
    }
}

pub(crate) struct World {
    pub(crate) hall: Hall,
    pub(crate) disk: Arc<Mutex<Disk>>,
    pub(crate) now: Duration,
    pub(crate) clients: Vec<Client>,
    pub(crate) chance: Chance,
    /// Out of 100: how many updates are lost, and how many messages come twice.
    pub(crate) trouble: usize,
    pub(crate) reports: Vec<Report>,
    /// The room whose jobs take for ever, and those jobs.
    pub(crate) stalled: (Option<Code>, Vec<Job>),
    lines: u64,
}

pub(crate) fn options(seats: usize) -> RoomOptions {
    RoomOptions { seats, ..RoomOptions::default() }
}

impl World {
    pub(crate) fn new(seed: u64) -> Self {
        Self::with(seed, Limits::default(), Games::new(SECOND, Default::default()))
    }

    pub(crate) fn with(seed: u64, limits: Limits, dealer: impl Dealer + 'static) -> Self {
        let (disk, mut chance) = (Arc::default(), Chance::new(seed.into()));
        let hall = Self::open(&disk, &mut chance, limits, dealer, Duration::ZERO);
        Self {
            hall,
            disk,
            now: Duration::ZERO,
            clients: Vec::new(),
            chance,
            trouble: 0,
            reports: Vec::new(),
            stalled: Default::default(),
            lines: 0,
        }
    }

    fn open(
        disk: &Arc<Mutex<Disk>>,
        chance: &mut Chance,
        limits: Limits,
        dealer: impl Dealer + 'static,
        now: Duration,
    ) -> Hall {
        let mut chance = Chance::new(chance.seed());
        let entropy = move || std::array::from_fn(|_| chance.below(256) as u8);
        Hall::open(Arc::new(dealer), Box::new(MemoryStore(disk.clone())), Box::new(entropy), limits, now)
            .unwrap()
    }

    /// Loses all that the hall held in memory, and every connection.
    pub(crate) fn crash(&mut self) {
        self.hall = Self::open(
            &self.disk,
            &mut self.chance,
            Limits::default(),
            Games::new(SECOND, Default::default()),
            self.now,
        );
        self.clients.iter_mut().for_each(|client| client.line = None);
    }

    pub(crate) fn arrive(&mut self) -> usize {
        self.arrive_from([127, 0, 0, 1].into())
    }

    pub(crate) fn arrive_from(&mut self, address: IpAddr) -> usize {
        self.arrive_by(Source::Address(address))
    }

    pub(crate) fn arrive_by(&mut self, source: Source) -> usize {
        self.clients.push(Client::default());
        self.connect_from(self.clients.len() - 1, source);
        self.clients.len() - 1
    }

    pub(crate) fn connect(&mut self, who: usize) {
        self.connect_from(who, LOOPBACK);
    }

    fn connect_from(&mut self, who: usize, source: Source) {
        let line = self.bare_line(source);
        self.clients[who].line = Some(line);
        self.clients[who].session.open(&Self::hello(who));
        self.wait(Duration::ZERO);
    }

    pub(crate) fn hello(who: usize) -> Hello {
        Hello::new(
            Persona { name: format!("玩家{who}"), avatar: None },
            Secret::for_server(&who.to_le_bytes(), b""),
        )
    }

    pub(crate) fn bare_line(&mut self, source: Source) -> Line {
        self.lines += 1;
        self.hall.connect(Line(self.lines), source);
        Line(self.lines)
    }

    pub(crate) fn drop_line(&mut self, who: usize) {
        self.clients[who].line.take().into_iter().for_each(|line| self.hall.disconnect(line, self.now));
        self.wait(Duration::ZERO);
    }

    /// Asks, and gives how the request ended.
    pub(crate) fn ask(&mut self, who: usize, ask: impl Into<Petition>) -> Result<(), Denial> {
        let asked = self.clients[who].session.ask(ask.into());
        self.wait(Duration::ZERO);
        let ending = |notice: &Notice| {
            if let &Notice::Done { number, result } = notice {
                (number == asked).then_some(result)
            } else {
                None
            }
        };
        self.clients[who].notices.iter().rev().find_map(ending).expect("every request gets an end")
    }

    pub(crate) fn join(&mut self, who: usize, code: Code, password: &str, watch: bool) -> Result<(), Denial> {
        self.ask(who, Petition::Join { code, password: password.to_owned(), watch })
    }

    pub(crate) fn open_room(&mut self, who: usize, options: RoomOptions, password: &str) -> Code {
        self.ask(who, Petition::Create { options, password: password.to_owned() }).unwrap();
        self.clients[who].room.as_ref().unwrap().code
    }

    /// New clients in a game that has just been dealt. The first is its owner.
    pub(crate) fn deal(&mut self, people: usize, seats: usize) -> (Code, Vec<usize>) {
        self.deal_with(people, options(seats))
    }

    pub(crate) fn deal_with(&mut self, people: usize, options: RoomOptions) -> (Code, Vec<usize>) {
        let everyone: Vec<usize> = (0..people).map(|_| self.arrive()).collect();
        let code = self.open_room(everyone[0], options, "");
        for &who in &everyone[1..] {
            self.join(who, code, "", false).unwrap();
            self.ask(who, Petition::Ready(true)).unwrap();
        }
        self.ask(everyone[0], Petition::Start).unwrap();
        (code, everyone)
    }

    /// Everybody answers at random until somebody has a prompt that `wanted` likes.
    pub(crate) fn play_until(&mut self, wanted: impl Fn(&Client) -> bool) -> usize {
        for _ in 0..20_000 {
            if let Some(who) = self.clients.iter().position(&wanted) {
                return who;
            }
            self.everybody_answers();
        }
        panic!("it never came");
    }

    pub(crate) fn everybody_answers(&mut self) {
        for client in &mut self.clients {
            client.some_answer(&mut self.chance).into_iter().for_each(|ask| _ = client.session.ask(ask));
        }
        self.wait(SECOND / 4);
    }

    pub(crate) fn answers_stored(&self, code: Code) -> usize {
        self.disk.lock().unwrap().game(code).answers.len()
    }

    /// Carries messages both ways, and jumps from one deadline to the next.
    pub(crate) fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        loop {
            while self.exchange() {}
            match self.hall.deadline().filter(|&deadline| deadline <= until) {
                Some(deadline) => self.now = self.now.max(deadline),
                None => return self.now = until,
            }
        }
    }

    fn copies(&mut self) -> usize {
        1 + usize::from(self.chance.below(100) < self.trouble)
    }

    fn exchange(&mut self) -> bool {
        for who in 0..self.clients.len() {
            for (message, line) in self.clients[who]
                .session
                .outgoing()
                .into_iter()
                .zip(self.clients[who].line.into_iter().cycle())
            {
                // A hello is not a numbered request, and a stream never repeats it.
                let greeted =
                    self.clients[who].notices.iter().any(|notice| matches!(notice, Notice::Welcome { .. }))
                        && message.len() < 30;
                (0..if greeted { self.copies() } else { 1 })
                    .for_each(|_| self.hall.receive(line, &message, self.now));
            }
        }
        let outputs = self.hall.flush(self.now);
        let busy = !outputs.is_empty();
        for output in outputs {
            let copies = if self.chance.below(100) < self.trouble { 0 } else { self.copies() };
            let client = |line| move |client: &&mut Client| client.line == Some(line);
            match output {
                Output::Send(line, bytes) => {
                    self.clients.iter_mut().find(client(line)).into_iter().for_each(|client| {
                        (0..copies).for_each(|_| {
                            client
                                .session
                                .receive(&bytes)
                                .unwrap()
                                .into_iter()
                                .for_each(|heard| client.hear(heard))
                        });
                    })
                }
                Output::Close(line, farewell) => self
                    .clients
                    .iter_mut()
                    .find(client(line))
                    .into_iter()
                    .for_each(|client| (client.line, client.farewell) = (None, Some(farewell))),
                Output::Work(job) if Some(job.room()) == self.stalled.0 => self.stalled.1.push(job),
                Output::Work(job) => self.hall.finish(job.run(), self.now),
                Output::Report(report) => self.reports.push(report),
            }
        }
        busy
    }
}

//! Real QUIC on loopback.

mod backing_up;
mod finding;
mod playing;
mod refusing;
mod relaying;
mod storing;

use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};

use taoyuan_games::Games;
use taoyuan_room::{
    Code, Follower, Heard, Limits, Message, Notice, Petition, Request, RoomOptions, RoomState, RoomView,
};
use taoyuan_sanguosha::Sanguosha;

use crate::{
    Client, ConnectError, Dialer, Event, Invite, Profile, Server, ServerError, ServerSettings, everywhere,
};

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn start(settings: &ServerSettings) -> Result<Server, ServerError> {
    Server::start(settings, Games::new(Duration::ZERO, Default::default()), |_| {})
}

fn serve_at(folder: &Path, address: SocketAddr, limits: Limits) -> Server {
    start(&ServerSettings { limits, ..ServerSettings::new(folder, address) }).unwrap()
}

fn database(folder: &Path) -> rusqlite::Connection {
    std::fs::create_dir_all(folder.join("server")).unwrap();
    rusqlite::Connection::open(folder.join("server/rooms.sqlite")).unwrap()
}

fn count(folder: &Path, rows: &str) -> u32 {
    database(folder).query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "no {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn serve(folder: &Path) -> Server {
    serve_at(folder, LOOPBACK, Limits::default())
}

struct Guest {
    client: Client,
    table: Follower<Sanguosha>,
    room: Option<RoomView>,
    events: Vec<Event>,
    log: usize,
}

impl Guest {
    fn new(dialer: &Dialer, invite: &Invite, profile: &Profile) -> Self {
        Self {
            client: dialer.connect(invite, profile),
            table: Follower::default(),
            room: None,
            events: Vec::new(),
            log: 0,
        }
    }

    fn wait(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "no {what}; the last event was {:?}", self.events.last());
            let Some(event) = self.client.poll() else {
                std::thread::sleep(Duration::from_millis(2));
                continue;
            };
            match &event {
                Event::Heard(Heard::Notice(Notice::Room(room))) => self.room = Some(RoomView::clone(room)),
                Event::Heard(Heard::Notice(Notice::Play(bytes))) => {
                    Message::unpack(bytes).unwrap().into_iter().for_each(|message| {
                        self.log *= usize::from(!matches!(message, Message::Snapshot(_)));
                        self.table.hear(message, |_, _| self.log += 1);
                    })
                }
                _ => {}
            }
            self.events.push(event);
        }
    }

    fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.events.iter().filter_map(|event| {
            if let Event::Heard(Heard::Notice(notice)) = event { Some(notice) } else { None }
        })
    }

    fn wait_for(&mut self, notice: &Notice) {
        self.wait(&format!("{notice:?}"), |guest| guest.notices().any(|each| each == notice));
    }

    fn wait_for_state(&mut self, state: RoomState) {
        self.wait(state.id(), |guest| guest.room.as_ref().is_some_and(|room| room.state == state));
    }

    fn failure(&mut self) -> ConnectError {
        self.wait("failure", |guest| matches!(guest.events.last(), Some(Event::Failed(_))));
        let Some(Event::Failed(error)) = self.events.pop() else { unreachable!() };
        error
    }

    fn open_room(&mut self, seats: usize) -> Code {
        let options = RoomOptions { seats, ..RoomOptions::default() };
        self.client.ask(Petition::Create { options, password: String::new() });
        self.wait("room", |guest| guest.room.is_some());
        self.room.as_ref().unwrap().code
    }

    fn join(&mut self, code: Code, watch: bool) {
        self.client.ask(Petition::Join { code, password: String::new(), watch });
        self.wait("room", |guest| guest.room.is_some());
    }

    fn hand_to_bot(&self) {
        self.client.ask(Request::<Sanguosha>::Delegate(true));
    }

    fn see_the_end(&mut self) {
        self.wait("end", |guest| guest.table.view.as_ref().is_some_and(|view| view.outcome.is_some()));
        assert_eq!(self.table.desyncs, 0);
        assert!(self.events.contains(&Event::Heard(Heard::DealChecked { fair: true })));
    }
}

/// Two new guests in a game that has just been dealt.
fn deal(dialer: &Dialer, invite: &Invite, profiles: [&Profile; 2]) -> (Code, [Guest; 2]) {
    let [mut owner, mut friend] = profiles.map(|profile| Guest::new(dialer, invite, profile));
    let code = owner.open_room(4);
    friend.join(code, false);
    friend.client.ask(Petition::Ready(true));
    owner.wait("ready friend", |owner| {
        owner.room.as_ref().is_some_and(|room| room.members.len() == 2 && room.state == RoomState::Ready)
    });
    owner.client.ask(Petition::Start);
    friend.wait_for_state(RoomState::Dealing);
    (code, [owner, friend])
}

fn profiles<const N: usize>() -> [Profile; N] {
    std::array::from_fn(|index| Profile::guest(&format!("玩家 {index}'; DROP")))
}

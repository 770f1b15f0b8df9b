//! `play --join`: the terminal at an online table.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{anyhow, bail};
use taoyuan_game::Seat;
use taoyuan_games::{ByGame, GameName, Playable, VariantFlags, either};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_net::{Client, Dialer, Event, Invite, Profile};
use taoyuan_records::Archive;
use taoyuan_room::{
    Gesture, Heard, MemberView, Message, Notice, Petition, Place, Presence, RoomOptions, RoomState, RoomView,
};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::{Text, half_width, tr};

use super::seat::{Terminal, Typed};
use super::{Args, menu};
use crate::{Verdict, refused, wrong_call};

type AnyTerminal = ByGame<Terminal<Sanguosha>, Terminal<Mahjong>>;

struct Guest<'a> {
    text: &'a Text,
    invite: &'a Invite,
    args: &'a Args,
    profile: Profile,
    archive: Archive,
    client: Client,
    room: Option<RoomView>,
    /// The room to open, if the flags describe one.
    opens: Option<RoomOptions>,
    /// Once there is a room.
    terminal: Option<AnyTerminal>,
    /// The owner has been offered the start.
    may_start: bool,
    /// They have asked, during this game, to stay for the next.
    stays: bool,
    /// Whether a person is typing, rather than a pipe.
    interactive: bool,
    done: bool,
}

pub(super) fn run(invite: &Invite, args: &Args, text: &Text, data_folder: &Path) -> anyhow::Result<Verdict> {
    let opens = (args.variant != VariantFlags::default())
        .then(|| room_for(&args.variant, invite, data_folder))
        .transpose()?;
    let mut profile = Profile::open(data_folder, &tr!(text, "nickname-stem"))?;
    args.name.iter().try_for_each(|name| profile.set_nickname(name))?;
    let dialer = Dialer::new()?;
    let client = dialer.connect(invite, &profile);
    let mut guest = Guest {
        text,
        invite,
        args,
        profile,
        archive: Archive::new(data_folder),
        client,
        room: None,
        opens,
        terminal: None,
        may_start: false,
        stays: false,
        interactive: io::stdin().is_terminal(),
        done: false,
    };
    say(&tr!(text, "terminal-online-help"))?;

    let (lines, mut typed) = tokio::sync::mpsc::channel(1);
    std::thread::spawn(move || {
        while menu::read_line().ok().flatten().is_some_and(|line| lines.blocking_send(line).is_ok()) {}
    });
    // A person may chat at any time, but piped input is a list of answers and waits its turn.
    dialer.runtime().block_on(async {
        while !guest.done {
            tokio::select! {
                biased;
                event = guest.client.next() => guest.hear(event.ok_or_else(|| anyhow!("the connection has ended"))?)?,
                line = typed.recv(), if guest.interactive || guest.may_start || guest.is_choosing() => guest.typed(line.as_deref().unwrap_or("q"))?,
            }
        }
        // Lets a last request arrive.
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        Ok(Verdict::Fine)
    })
}

fn room_for(flags: &VariantFlags, invite: &Invite, data_folder: &Path) -> anyhow::Result<RoomOptions> {
    if invite.room.is_some() {
        bail!(wrong_call("that invite is to a room, whose owner chooses what is played"));
    }
    let mut options = RoomOptions::default();
    flags.variant(&Mods::open(data_folder), data_folder).map_err(refused)?.set_room(&mut options);
    Ok(options)
}

fn terminal_for(options: &RoomOptions) -> Option<AnyTerminal> {
    Some(match GameName::of(&options.game)? {
        GameName::Sanguosha => ByGame::Sanguosha(Terminal::new(Sanguosha::names_for_guest(options)?)),
        GameName::Mahjong => ByGame::Mahjong(Terminal::new(Mahjong::names_for_guest(options)?)),
    })
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Everybody in the room, on one line.
fn company(text: &Text, room: &RoomView) -> String {
    let member = |member: &MemberView| {
        let marks = [
            (member.owner, "member-owner"),
            (member.ready, "member-ready"),
            (member.presence == Presence::Away, "member-offline"),
            (member.presence == Presence::Gone, "member-gone"),
            (member.surrendered, "member-surrendered"),
        ];
        let marks =
            marks.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| format!(" [{}]", tr!(text, key)));
        let seat = member.seat.or(member.choice).map(|seat| format!("{}. ", seat.number()));
        format!("{}{}{}", seat.unwrap_or_default(), member.name, marks.collect::<String>())
    };
    let spectator = |name: &String| format!("{name} [{}]", tr!(text, "member-watching"));
    room.members
        .iter()
        .map(member)
        .chain(room.spectators.iter().map(spectator))
        .collect::<Vec<_>>()
        .join(", ")
}

fn gesture_line(text: &Text, room: &RoomView, from: Seat, gesture: Gesture) -> String {
    let name = |seat: Seat| {
        let member = room.members.iter().find(|member| member.seat == Some(seat));
        member.map_or_else(|| tr!(text, "seat-number", number = seat.number()), |it| it.name.clone())
    };
    match gesture {
        Gesture::Throw { thing, at } => {
            let thing = tr!(text, &format!("thing-{}", thing.id()));
            tr!(text, "chat-thrown", who = name(from), whom = name(at), thing = thing)
        }
        Gesture::Emoji(emoji) => {
            let emoji = tr!(text, &format!("emoji-{}", emoji.id()));
            tr!(text, "chat-emoji", who = name(from), emoji = emoji)
        }
    }
}

impl Guest<'_> {
    fn is_choosing(&self) -> bool {
        self.terminal.iter().any(|terminal| either!(terminal, it => it.is_choosing()))
    }

    fn is_over(&self) -> bool {
        self.terminal.iter().any(|terminal| either!(terminal, it => it.is_over()))
    }

    fn see_play(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let (text, Some(terminal)) = (self.text, &mut self.terminal) else { return Ok(()) };
        either!(terminal, terminal => {
            if !Message::unpack(bytes).map_or(Ok(false), |messages| terminal.hear(text, messages))? {
                bail!(tr!(text, "connect-nonsense"));
            }
            terminal.advance(text)?.into_iter().for_each(|request| self.client.ask(request));
        });
        Ok(())
    }

    fn hear(&mut self, event: Event) -> anyhow::Result<()> {
        let text = self.text;
        match event {
            Event::Connected(fingerprint) => self.profile.remember_server(self.invite, fingerprint)?,
            Event::Reconnecting { host_stopped } => {
                say(&tr!(text, if host_stopped { "farewell-stopped" } else { "reconnecting" }))?
            }
            Event::Failed(error) => bail!(error.explain(text)),
            Event::Heard(Heard::DealChecked { fair }) => {
                say(&tr!(text, if fair { "deal-fair" } else { "deal-unfair" }))?
            }
            Event::Heard(Heard::Notice(notice)) => self.note(notice)?,
        }
        Ok(())
    }

    fn note(&mut self, notice: Notice) -> anyhow::Result<()> {
        let text = self.text;
        match notice {
            Notice::Welcome { place: Place::Lost(why), .. } => {
                bail!(tr!(text, &format!("left-{}", why.id())))
            }
            Notice::Welcome { place, .. } if self.room.is_none() => {
                self.way_in(place).into_iter().for_each(|ask| self.client.ask(ask))
            }
            Notice::Room(room) if self.invite.room.is_none_or(|code| code == room.code) => {
                self.see_room(*room)?
            }
            Notice::Left(why) if self.room.is_some() => bail!(tr!(text, &format!("left-{}", why.id()))),
            Notice::Said { name, text: line, watching, .. } => say(&tr!(
                text,
                if watching { "chat-line-watching" } else { "chat-line" },
                who = name,
                line = line
            ))?,
            Notice::Gestured { seat, gesture, .. } => {
                self.room.iter().try_for_each(|room| say(&gesture_line(text, room, seat, gesture)))?
            }
            Notice::Stirred { name, how, .. } => say(&tr!(text, &format!("stir-{}", how.id()), who = name))?,
            Notice::Unreadied => say(&tr!(text, "terminal-options-changed"))?,
            Notice::Rewound => {
                say(&tr!(text, "room-rewound"))?;
                self.terminal = self.room.as_ref().and_then(|room| terminal_for(&room.options));
            }
            Notice::Owed(owed) if super::keep(taoyuan_games::owed_record(&self.archive, &owed), text) => {
                self.client.ask(Petition::Received(owed.hash))
            }
            Notice::Paused(paused) => {
                say(&tr!(text, if paused { "server-paused" } else { "server-resumed" }))?
            }
            Notice::Done { result: Err(denial), .. } => match tr!(text, &format!("denied-{}", denial.id())) {
                why if self.room.is_none() => bail!(why),
                why => say(&why)?,
            },
            // A finished game that the room is still showing is not the one that this player came for.
            Notice::Play(bytes)
                if self.room.as_ref().is_some_and(|room| room.me().is_none_or(|me| me.seat.is_some())) =>
            {
                self.see_play(&bytes)?
            }
            // They come last, once the game is over.
            keepsake @ (Notice::Answers(_) | Notice::Record(_)) if self.is_over() => {
                super::keep(
                    self.room
                        .as_ref()
                        .and_then(|room| taoyuan_games::online_record(&self.archive, room, &keepsake)),
                    text,
                );
                self.after_the_game()?;
            }
            Notice::Welcome { .. }
            | Notice::Lobby(_)
            | Notice::Room(_)
            | Notice::Left(_)
            | Notice::Play(_)
            | Notice::Pings(_)
            | Notice::Answers(_)
            | Notice::Record(_)
            | Notice::Owed(_)
            | Notice::Parcel(_)
            | Notice::Done { .. } => {}
        }
        Ok(())
    }

    fn way_in(&self, place: Place) -> Option<Petition> {
        let (password, watch) = (self.args.password.clone().unwrap_or_default(), self.args.watch);
        Some(match (self.invite.room, place, self.opens.clone()) {
            (Some(code), ..) | (None, Place::Vacated(code), None) => Petition::Join { code, password, watch },
            (None, Place::Room, _) => return None,
            (None, _, Some(options)) => Petition::Create { options, password },
            (None, _, None) => Petition::QuickMatch,
        })
    }

    fn after_the_game(&mut self) -> io::Result<()> {
        if self.args.stay || std::mem::take(&mut self.stays) {
            self.stay().into_iter().for_each(|ask| self.client.ask(ask));
            say(&tr!(self.text, "terminal-staying"))
        } else if self.interactive {
            say(&tr!(self.text, "terminal-again"))
        } else {
            self.done = true;
            self.client.ask(Petition::Leave);
            Ok(())
        }
    }

    /// Clears the finished game away. A spectator has only to wait for the next.
    fn stay(&mut self) -> Option<Petition> {
        let room = self.room.as_ref()?;
        self.terminal = terminal_for(&room.options);
        room.me().map(|_| Petition::Rematch)
    }

    fn see_room(&mut self, room: RoomView) -> anyhow::Result<()> {
        let text = self.text;
        let is_dealt =
            |old: &RoomView| room.deal.is_some_and(|deal| Some(deal.round) != old.deal.map(|it| it.round));
        if self
            .room
            .as_ref()
            .is_none_or(|old| old.options != room.options && !self.is_over() || is_dealt(old))
        {
            self.terminal = Some(
                terminal_for(&room.options).ok_or_else(|| anyhow!(tr!(text, "farewell-guest_outdated")))?,
            );
        }
        if self.room.is_none() {
            say(&tr!(text, "terminal-room", invite = self.invite.to_room(Some(room.code)).to_string()))?;
        }
        let before = self.room.as_ref().map(|old| company(text, old));
        Some(company(text, &room))
            .filter(|now| Some(now) != before.as_ref())
            .map_or(Ok(()), |now| say(&now))?;
        let may_start = room.state == RoomState::Ready && room.me().is_some_and(|me| me.owner);
        if may_start && !self.may_start {
            say(&tr!(text, "terminal-start"))?;
        }
        match room.me().filter(|me| !me.ready) {
            Some(me) if room.state.is_gathering() && !me.owner && !self.is_over() => {
                self.client.ask(Petition::Ready(true))
            }
            Some(me) if room.state == RoomState::Settling && me.seat.is_none() => {
                self.client.ask(Petition::Rematch)
            }
            _ => {}
        }
        (self.may_start, self.room) = (may_start, Some(room));
        Ok(())
    }

    fn typed(&mut self, line: &str) -> anyhow::Result<()> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_over = self.is_over();
        let typed = match (half_width(command).to_lowercase().as_str(), &mut self.terminal) {
            ("1", _) if std::mem::take(&mut self.may_start) => Typed::Request(Petition::Start),
            ("/say", _) => Typed::Request(Petition::Say(rest.to_owned())),
            ("/again", _) if is_over => self.stay().map_or(Typed::Nothing, Typed::Request),
            ("/again", _) => {
                self.stays = true;
                Typed::Nothing
            }
            ("/sit", _) => Typed::Request(Petition::SitDown),
            ("/seat", _) => {
                let number = half_width(rest.trim()).parse::<usize>().ok();
                Typed::Request(Petition::ChooseSeat(
                    number.and_then(|number| Seat::new(number.checked_sub(1)?)),
                ))
            }
            ("/name", _) if !rest.trim().is_empty() => {
                self.profile.set_nickname(rest)?;
                Typed::Request(Petition::Appear(self.profile.persona()))
            }
            ("/hint", Some(it)) if self.room.as_ref().is_some_and(|room| room.members.len() > 1) => {
                either!(it, it => it.interject(&tr!(self.text, "terminal-no-hint")))?;
                Typed::Nothing
            }
            ("/surrender", _) => Typed::Request(Petition::Surrender),
            (word @ ("/auto" | "/back"), Some(it)) => {
                Typed::Request(either!(it, it => it.delegate(word == "/auto").into()))
            }
            (_, Some(it)) => either!(it, it => it.typed(self.text, line)?.map(Petition::from)),
            ("q" | "quit", None) => Typed::Quit,
            (_, None) => Typed::Nothing,
        };
        let ask = match typed {
            Typed::Request(ask) => ask,
            Typed::Nothing => return Ok(()),
            Typed::Quit => {
                self.done = true;
                // A seat in a game is kept, so that the same command returns to it.
                if self.room.as_ref().is_some_and(|room| room.state.is_in_play() && room.me().is_some()) {
                    return Ok(say(&tr!(self.text, "terminal-seat-kept"))?);
                }
                Petition::Leave
            }
        };
        self.client.ask(ask);
        Ok(())
    }
}

//! `play --join`: the terminal at an online table.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{anyhow, bail};
use taoyuan_launch::{Archive, Variant, follow_additions};
use taoyuan_net::{Client, Dialer, Event, Invite, Profile};
use taoyuan_room::{Ask, Heard, Message, Notice, Request, RoomState, RoomView};
use taoyuan_sanguosha::{Content, Sanguosha};
use taoyuan_text::{Narrator, Text, half_width, tr};

use super::seat::{Terminal, Typed};
use super::{Args, menu};
use crate::Verdict;

struct Guest<'a> {
    text: &'a Text,
    invite: &'a Invite,
    args: &'a Args,
    profile: Profile,
    archive: Archive,
    client: Client,
    room: Option<RoomView>,
    content: Arc<Content>,
    terminal: Terminal,
    /// The owner has been offered the start.
    may_start: bool,
    done: bool,
}

pub(super) fn run(invite: &Invite, args: &Args, text: &Text, data_folder: &Path) -> anyhow::Result<Verdict> {
    let mut profile = Profile::open(data_folder, &tr!(text, "nickname-stem"))?;
    args.name.iter().try_for_each(|name| profile.set_nickname(name))?;
    let dialer = Dialer::new()?;
    let client = dialer.connect(invite, &profile, false);
    let content = Content::load(Content::packs())?;
    let mut guest = Guest {
        text,
        invite,
        args,
        profile,
        archive: Archive::new(data_folder),
        client,
        room: None,
        content,
        terminal: Terminal::default(),
        may_start: false,
        done: false,
    };
    say(&tr!(text, "terminal-online-help"))?;

    let (lines, mut typed) = tokio::sync::mpsc::channel(1);
    std::thread::spawn(move || {
        while menu::read_line().ok().flatten().is_some_and(|line| lines.blocking_send(line).is_ok()) {}
    });
    // A person may chat at any time, but piped input is a list of answers and waits its turn.
    let interactive = io::stdin().is_terminal();
    dialer.runtime().block_on(async {
        while !guest.done {
            tokio::select! {
                biased;
                event = guest.client.next() => guest.hear(event.ok_or_else(|| anyhow!("the connection has ended"))?)?,
                line = typed.recv(), if interactive || guest.may_start || guest.terminal.is_choosing() => guest.typed(line.as_deref().unwrap_or("q"))?,
            }
        }
        // Lets a last request arrive.
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        Ok(Verdict::Fine)
    })
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

impl Guest<'_> {
    fn hear(&mut self, event: Event) -> anyhow::Result<()> {
        let text = self.text;
        match event {
            Event::Connected(fingerprint) => self.profile.remember_server(self.invite, fingerprint)?,
            Event::Reconnecting => say(&tr!(text, "reconnecting"))?,
            Event::Failed(error) => bail!(tr!(text, &error.key())),
            Event::Heard(Heard::DealChecked { fair }) => {
                say(&tr!(text, if fair { "deal-fair" } else { "deal-unfair" }))?
            }
            Event::Heard(Heard::Notice(notice)) => self.note(notice)?,
            _ => {}
        }
        Ok(())
    }

    fn note(&mut self, notice: Notice) -> anyhow::Result<()> {
        let text = self.text;
        match notice {
            Notice::Welcome { in_room: false, .. } if self.room.is_some() && !self.args.watch => {
                bail!(tr!(text, "left-abandoned"))
            }
            Notice::Welcome { in_room, .. } if self.room.is_none() => match self.invite.room {
                Some(code) => self.client.ask(Ask::Join {
                    code,
                    password: self.args.password.clone().unwrap_or_default(),
                    watch: self.args.watch,
                }),
                None if in_room => {}
                None => self.client.ask(Ask::QuickMatch),
            },
            Notice::Room(room) if self.invite.room.is_none_or(|code| code == room.code) => {
                self.see_room(*room)?
            }
            Notice::Left(why) if self.room.is_some() => bail!(tr!(text, &format!("left-{}", why.id()))),
            Notice::Said { name, text: line, .. } => say(&tr!(text, "chat-line", who = name, line = line))?,
            Notice::Paused(paused) => {
                say(&tr!(text, if paused { "server-paused" } else { "server-resumed" }))?
            }
            Notice::Done { result: Err(denial), .. } => match tr!(text, &format!("denied-{}", denial.id())) {
                why if self.room.is_none() => bail!(why),
                why => say(&why)?,
            },
            // A finished game that the room is still showing is not the one that this player came for.
            Notice::Table(bytes)
                if self.room.as_ref().is_some_and(|room| room.me().is_none_or(|me| me.seat.is_some())) =>
            {
                let messages =
                    Message::unpack(&bytes).filter(|messages| follow_additions(&mut self.content, messages));
                let messages = messages.ok_or_else(|| anyhow!(tr!(text, "connect-nonsense")))?;
                let narrator = Narrator { text, content: &self.content };
                messages.into_iter().try_for_each(|message| self.terminal.hear(narrator, message))?;
                self.terminal.advance(narrator)?.into_iter().for_each(|request| self.client.ask(request));
            }
            // They come last, once the game is over.
            keepsake @ (Notice::Answers(_) | Notice::Record(_)) if self.terminal.is_over() => {
                super::keep(
                    self.room.as_ref().and_then(|room| self.archive.online_record(room, &keepsake)),
                    text,
                );
                self.done = true;
                self.client.ask(Ask::Leave);
            }
            _ => {}
        }
        Ok(())
    }

    fn see_room(&mut self, room: RoomView) -> anyhow::Result<()> {
        let text = self.text;
        if self.room.as_ref().is_none_or(|old| old.options != room.options) {
            self.content = Variant::of_room(&room.options)
                .and_then(|variant| variant.content_without_mods())
                .ok_or_else(|| anyhow!(tr!(text, "farewell-other_version")))?;
        }
        if self.room.is_none() {
            say(&tr!(text, "terminal-room", invite = self.invite.to_room(Some(room.code)).to_string()))?;
        }
        if self.room.as_ref().is_none_or(|old| old.members != room.members) {
            let member = |member: &taoyuan_room::MemberView| {
                let marks = [
                    (member.owner, "member-owner"),
                    (member.ready, "member-ready"),
                    (!member.connected, "member-offline"),
                ];
                let marks = marks
                    .into_iter()
                    .filter(|&(holds, _)| holds)
                    .map(|(_, key)| format!(" [{}]", tr!(text, key)));
                member.seat.map(|seat| format!("{}. ", seat.number())).unwrap_or_default()
                    + &*member.name
                    + &*marks.collect::<String>()
            };
            say(&room.members.iter().map(member).collect::<Vec<_>>().join(", "))?;
        }
        let may_start = room.state == RoomState::Ready && room.me().is_some_and(|me| me.owner);
        if may_start && !self.may_start {
            say(&tr!(text, "terminal-start"))?;
        }
        match room.me().filter(|me| !me.ready) {
            Some(me) if room.state.is_gathering() && !me.owner => self.client.ask(Ask::Ready(true)),
            Some(me) if room.state == RoomState::Settling && me.seat.is_none() => {
                self.client.ask(Ask::Rematch)
            }
            _ => {}
        }
        (self.may_start, self.room) = (may_start, Some(room));
        Ok(())
    }

    fn typed(&mut self, line: &str) -> anyhow::Result<()> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let ask = match half_width(command).to_lowercase().as_str() {
            "1" if std::mem::take(&mut self.may_start) => Ask::Start,
            "/say" => Ask::Say(rest.to_owned()),
            "/auto" => {
                self.terminal.put_menu_away();
                Request::<Sanguosha>::Delegate(true).into()
            }
            "/back" => Request::<Sanguosha>::Delegate(false).into(),
            "/surrender" => Ask::Surrender,
            _ => match self.terminal.typed(Narrator { text: self.text, content: &self.content }, line)? {
                Typed::Request(request) => request.into(),
                Typed::Nothing => return Ok(()),
                Typed::Quit => {
                    self.done = true;
                    // A seat in a game is kept, so that the same command returns to it.
                    if self.room.as_ref().is_some_and(|room| room.state.is_in_play() && room.me().is_some()) {
                        return Ok(say(&tr!(self.text, "terminal-seat-kept"))?);
                    }
                    Ask::Leave
                }
            },
        };
        self.client.ask(ask);
        Ok(())
    }
}

### Playing online.

nickname-stem = Player
chat-line = { $who }: { $line }
connecting = Connecting…
reconnecting = The connection has dropped. Reconnecting…
server-paused = The server cannot write to its disk, so the game is paused. It goes on by itself once it can.
server-resumed = The game goes on.
deal-fair = Checked: this game's seed is the one promised at its start.
deal-unfair = Warning: this game's seed is not the one promised at its start!

## Why connecting failed

invite-not-found = There is no invite in that. One starts with taoyuan://, or type an address and port.
invite-cut-off = The invite is cut off or changed. Ask for it again.
connect-unknown-host = That host name cannot be found. Check the invite and your network.
connect-no-answer = There is no answer. Check that the host is running, that the address is right, and that firewalls and routers let its UDP port through.
connect-wrong-certificate = The certificate is not the one in the invite: another server is at that address, or somebody is posing as it. Ask the host for a fresh invite.
connect-changed-certificate = The certificate at this address has changed since last time: the host may have reinstalled, or somebody is posing as it. Ask the host for a full invite.
connect-nonsense = The server sent something that makes no sense.
farewell-closing = The server has closed.
farewell-other_version = The server runs another version of Taoyuan. Both of you need the same one.
farewell-full = The server is full.
farewell-replaced = You have connected from somewhere else, so this connection has ended.
farewell-malformed = The server could not understand this program.
farewell-flooding = Too many requests were sent, so the server ended the connection.
farewell-not_reading = The connection was too slow, so the server ended it.

## Why a request was refused

denied-no_such_room = There is no such room. It may have closed.
denied-wrong_password = This room needs the right password.
denied-full = The room is full.
denied-started = That game has started, so it can only be watched.
denied-kicked = You have been kicked from that room.
denied-too_many_tries = Too many wrong codes or passwords. Wait a little.
denied-too_many_rooms = The server cannot hold any more rooms.
denied-in_a_game = You are still in a game.
denied-not_in_room = You are not in a room.
denied-not_seated = Spectators cannot do that.
denied-not_owner = Only the room's owner can do that.
denied-no_such_member = That player has left.
denied-not_now = That cannot be done now.
denied-bad_options = A room cannot have those options.
denied-too_long = That is too long.
denied-too_fast = You are chatting too fast.
denied-paused = The server is paused. Try again shortly.

left-asked = You have left the room.
left-kicked = The owner has kicked you from the room.
left-dissolved = The owner has dissolved the room.
left-abandoned = The room has closed, or you were away too long.
left-fault = Sorry, the room met a fault and has closed.

## Getting together

menu-online = Play with friends
online-title = Play with friends
online-nickname = Your nickname
online-host-help = Open a room on this computer, and send friends its invite.
online-host = Host
online-invite-hint = Paste a friend's invite here
online-paste = Paste
online-join = Join
online-search = Look on this network
online-searching = Looking… The host must have "Show on this network" turned on.
online-failed = Online play cannot start: { $why }

lobby-title = Lobby
lobby-stats = Games { $games } · Wins { $wins } · Points { $points }
lobby-empty = There are no public rooms yet.
lobby-quick = Quick match
lobby-create = Open a room
lobby-code = Room code
lobby-password = Password (optional)
lobby-watch = Watch
lobby-locked = Password
lobby-disconnect = Disconnect
lobby-stop-hosting = Stop hosting

room-state-waiting = Waiting
room-state-ready = Ready
room-state-dealing = Dealing
room-state-playing = Playing
room-state-settling = Settling
room-state-dismissed = Dismissed

room-title = Room { $code }
room-spectators = Watching: { $count }
room-empty-seat = Empty
room-bot-seat = Empty (a bot will fill it)
room-ready = Ready
room-unready = Not ready
room-start = Start
room-start-help = Everyone else must be ready, and every seat taken or left to bots.
room-leave = Leave the room
room-dissolve = Dissolve the room
room-surrender = Surrender
room-kick = Kick
member-stats = { $wins }/{ $games } won, { $points } pts
member-owner = Owner
member-ready = Ready
member-offline = Offline
you-watch = You are watching

option-game = Game
option-mode = Mode
option-seats = Seats
option-bots = Bots
option-no-bots = None
option-listing = In the lobby
option-public = Listed
option-private = Unlisted
option-password = Password
option-lock = Set
option-unlock = Remove
option-timers = Seconds to
timer-play = play
timer-response = respond
timer-rescue = rescue
timer-nullify = Nullify

invite-title = To invite friends, send them this line
invite-copy = Copy the invite
invite-copied = Copied
reach-internet = Internet
reach-lan = Same network
reach-v6 = IPv6
reach-self = This computer
host-help = For friends on another network, forward UDP port { $port } to this computer on your router, or use an IPv6 address or a VPN. Closing the game pauses your rooms until you open it again.
host-open-port = Ask the router to open it
host-announce = Show on this network
router-asking = Asking the router…
router-opened = The router has opened the port, and the invite now has your internet address.
router-none = No router answered. UPnP may be off, so forward the port by hand.
router-refused = The router refused: { $why }
router-behind-another = The port is open, but the router has no public address itself. Use IPv6 or a VPN, or let somebody else host.

phrases = Phrases
phrase-1 = Hello, everyone!
phrase-2 = One moment, I'm thinking.
phrase-3 = It's your move.
phrase-4 = Hold on, I'm on your side!
phrase-5 = Has anyone got a Peach?
phrase-6 = Thanks for the help.
phrase-7 = Nicely played!
phrase-8 = Another game?

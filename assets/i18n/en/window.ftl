### The window.

## Menus

title = Taoyuan
subtitle = Sanguosha and mahjong
fan-work = Taoyuan { $version } · An unofficial fan work, not connected with Sanguosha's publishers
menu-play = Play against bots
menu-settings = Settings
menu-quit = Quit
back = Back

notice-no-font = No Chinese font was found, so the game is in English. For Chinese, install LXGW WenKai (on Debian and Ubuntu: fonts-lxgw-wenkai) or Noto CJK.
notice-read-only = { $path } cannot be written ({ $why }). You can play, but nothing is saved and you cannot host. Make it writable, or start the game with --data-dir and another folder.
obstacle-display = No window can be opened here. Start Taoyuan from a desktop (on Linux, X11 or Wayland with libxkbcommon-x11), or play in the terminal with: taoyuan-cli play
obstacle-graphics-linux = Neither Vulkan nor OpenGL 3.3 works here. Install or update your graphics driver (on Debian and Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers), or play in the terminal with: taoyuan-cli play
obstacle-graphics-windows = None of DirectX 12, Vulkan and OpenGL 3.3 works here. Update your graphics driver through Windows Update, or from the website of Intel, AMD or NVIDIA. Then restart the computer and try again.
obstacle-graphics-macos = Metal does not work here. Update macOS in System Settings, or play in the terminal with: taoyuan-cli play
obstacle-running = Taoyuan is already running, but does not answer. Close it and try again.
notice-set-aside = The settings could not be read ({ $why }), so the defaults are in use. The old file is kept as { $path }
notice-newer = { $path } was written by a newer Taoyuan. The defaults are in use, and changes will not be saved.
notice-not-saved = Settings cannot be saved to { $path }: { $why }

setup-title = A game against bots
setup-players = Players
setup-about-identity = Only the lord is known. Work out who is on your side.
setup-about-2v2 = Two teams of two. Team-mates see each other's hands.
setup-about-landlord = One strong landlord against two peasants.
setup-about-hegemony = Two hidden generals each. Reveal one to join its kingdom.
setup-about-1v1 = Draft five generals, and field three one after another.
setup-about-3v3 = Two camps of three. Bring down the other commander.
setup-room = A kingdom has room for { $count }; whoever comes later is a careerist.
setup-seats = You play
setup-own-seat = One seat
setup-commanded = A whole camp
setup-role = Your role
setup-random-role = Random
setup-bots = Bots
setup-general = Your general
setup-dealt = One of a few
setup-free = Free choice
setup-free-for-all = Free for every seat
setup-seed = Seed
setup-seed-hint = Optional: one seed, one deal
setup-bad-seed = A seed is a whole number of up to 19 digits.
setup-start = Start
setup-too-many-bans = So many generals are banned that too few are left for this table.

house-title = Packs and rules
house-open = Change
house-done = Done
house-summary = { $packs }{ $rules ->
    [0] {""}
    [one] {" "}· a house rule
    *[other] {" "}· { $rules } house rules
    }
house-packs = Packs
house-presets = Presets
house-revised = Revised generals replace the standard ones
house-preset-classic = Classic
    .text = Standard, Maneuvering, Wind, Fire, Forest, Mountain and Gods.
house-preset-revised = Revised
    .text = Every pack, with the Breakthrough generals in place of the standard ones.
house-preset-everything = Everything
    .text = Every pack, with both versions of each general. Only one of them sits at a table.
house-offered = Generals offered
house-usual = The usual 3
house-usual-pair = The usual
house-own-pack = This mode has its own generals and cards.
house-first-reveal = The first to reveal draws two
house-last-stand = Bitter end
house-commanded = A commander plays the whole camp
house-extras = Optional rules
house-redraw = The first hand may be redrawn once
house-renegades = Two renegades, from six players
house-bonus = The lord's extra HP
house-bonus-usual = From five players
house-bonus-always = Always
house-bonus-never = Never
house-banned = Banned generals
house-no-bans = Nobody is banned.
house-see-bans = Show
bans-help = Click or Enter bans, or lets back.
bans-count = Banned: { $count }
bans-done = Done
bans-stamp = Banned
bans-ban-found = Ban all shown
bans-allow-found = Allow all shown

finder-search = Name, initials, skill or text
finder-all-packs = All packs
finder-all-kingdoms = All
finder-favourites = Favourites
finder-count = { $found } of { $all }
finder-nothing = Nothing matches.
finder-no-favourites = No favourite matches. Click the star on a general to make them one.
finder-keys = Arrows move · PgUp, PgDn: pack · Ctrl+K: kingdom · Ctrl+D: star · Ctrl+F: favourites
finder-choose-help = Type to search, and point at a general to read their skills.

setting-language = Language
language-system = As the system
language-zh = 中文
language-en = English
setting-speed = Animation speed
setting-order = Hand order
order-drawn = None
order-type = Type
order-suit = Suit
order-rank = Rank
setting-own-tricks = Your own tricks
own-tricks-skip = Don't offer Nullify
own-tricks-ask = Offer Nullify
setting-display = Display
display-window = Window
display-full = Full screen
setting-motion = Motion
motion-full = Full
motion-reduced = Reduced
volume-music = Music
volume-effects = Effects
volume-voices = Voices
keys-help = Enter confirms · Space passes or ends the phase · 1–9 pick cards · Tab steps through targets · ← → move among cards, skills and seats, and ↑ picks
    D shows distances · T opens chat · Esc opens the menu · F11 is full screen
    Double-click or drag a card to use it · Hover or right-click for details

## The table

round = Round { $round }
deck = Deck { $size }
seat-current = Turn
seat-target = Target
seat-distance = Distance { $distance }
seat-dying = Dying
seat-dead = { $role }, dead
seat-delegated = Autoplay
guess-help = Role unknown. Click to note your guess, which only you see.
gender-male = Male
gender-female = Female
detail-range = Range { $range }
detail-seat = Seat { $number } · HP { $hp }/{ $max } · Hand { $hand } (limit { $limit }) · Range { $range }
detail-distance = Distance { $to } from you, { $from } to you
counts-as = as { $card }
caption-plain = { $who }
caption-judging = { $who } judges
caption-spared = Not a target
caption-recast = { $who } recasts
caption-shown = { $who } shows
caption-won = Wins
caption-not-won = No win
caption-discarded = { $who } discards

plan-needs-target = Pick a target for { $card }
plan-equip = Equip { $card }
plan-use = Use { $card }
plan-use-on = Use { $card } on { $targets }
plan-coerce = Use { $card } to make { $holder } Slash { $victim }
plan-recast = Pick targets for { $card }, or recast it to draw a card
plan-needs-card = Pick a hand card to put down as { $card }
plan-needs-victim = Pick whom { $holder } must Slash
plan-feud = { $first } duels { $second }, who must Slash first
plan-through = { $skill }: { $plan }
sure = Sure? Click again
confirm = Confirm
cancel = Cancel
pass = Pass
decline = Decline
end-phase = End phase
challenge = Challenge
believe = Let it go
redraw = Exchange
keep-hand = Keep it
waive = Not for this trick
sort = Sort: { $order }
select-all = Select all
select-invert = Invert
always-mark = A
always-help = Always invoke this skill, without being asked. You still choose its cards and targets.
discard-pile = Pile { $size }
inspect-help = Click to look at the cards
inspect-discards = The discard pile: the latest { $count } of { $size }
inspect-close = Close
chained-help = Fire or thunder damage to one chained character passes on to all the others, and unchains them.
face-down-help = Their next turn is spent turning face up again.
seat-skips = No { $phase } phase
seat-unaffected = No effect
share-help = Click a portrait to give it the lit card, or drag a card there. You keep the rest
swap-tally = Taking { $take }, giving { $give } from your hand

delegate = Autoplay
delegate-help = A bot plays your seat until you take it back
take-back = Take my seat back
you-died = You have died, and are watching the rest
hurry = Speed up
watch = Normal speed
leave = Leave
open-menu = Menu
paused = Paused
resume = Back to the game
restart = Restart
restart-failed = This game cannot be dealt again: { $why }
abandon = Abandon this game
failed = Sorry, this game has met a fault
copy-report = Copy a report

tab-log = Log
tab-chat = Chat
tab-cards = Cards
chat-hint = Enter sends
cards-unseen-help = Cards not yet seen
cards-every-kind = All cards
cards-total = All
bot-dumpling = Dumpling
bot-peachy = Peachy
bot-woodenox = Wooden Ox
bot-strawboat = Strawboat
bot-teapot = Teapot
bot-snoozer = Snoozer
bot-chilli = Chilli
bot-foghorn = Foghorn
bot-jingles = Jingles
bot-mooncake = Mooncake
bot-bookworm = Bookworm
bot-sparkler = Sparkler

## Dialogs

fold = See the table
unfold = Back to the choice
your-role = Your role: { $role }. { $goal } { $lord }
lord-is = The lord is { $general }.
general-facts = { $name } · { $kingdom } · { $hp } HP
skill-line = { $skill }: { $text }
zone-hand = Hand ×{ $count }
zone-equipment = Equipped
arrange-top = On top of the deck (leftmost comes first)
arrange-bottom = Under the deck (rightmost is at the very bottom)
arrange-no-bottom = None may go under the deck
arrange-order-help = Click a card to send it to the end, or drag it into place
arrange-swap-help = Click a card to swap it into the other row; drag it to change the order
arrange-help = Click a card to send it to the other row; drag it to change the order
ask-name = { $skill }: which card is it to be?
ask-claim = What do you claim that your card is?
avatar-now = You are now { $shape }
avatar-help = Click an avatar, and then one of its skills.
arrange-judged = The top cards go first to your judgements for { $tricks }, and then to your draw

result-won = Victory
result-lost = Defeat
result-draw = A draw
result-over = Game over
result-you = You
result-dead = Dead
result-winner = Wins
result-hand = Last hand
result-dealt = Dealt
result-taken = Taken
result-healed = Healed
result-kills = Kills
result-points = Points
result-best = Best player
result-replay = Replay
result-review = Review
result-facts = Rounds: { $rounds } · Seed { $seed }
result-again = Play again
result-menu = Main menu
result-show = Show the result

## The data folder

data-title = Your data
data-export = Export all
data-import = Import
data-help = To move to a new computer, export here and import there. The file holds your online identity, so keep it to yourself.
data-working = Working on it…
data-exported = Everything has been exported to { $path }
data-import-title = Import this data?
data-import-text = The settings, online identity, saves, records, art packs and mods in { $file } will be added, and the game will restart. Whatever they replace is kept in the data folder. Import only a file that you exported yourself.
data-import-go = Import and restart
data-imported = Your data has been imported.
data-imported-over = Your data has been imported. What it replaced is in { $path }
data-not-online = Leave the online game before you import data.
data-not-one = { $path } is not a whole export from Taoyuan. Nothing has changed.
data-newer = { $path } is from a newer Taoyuan. Update the game, and then import it.
data-too-large = The data is larger than the limit of { $limit } GiB. Copy the data folder itself instead.
data-in-use = A server is running from { $path }. The import will finish when you stop it and start the game again.
data-failed = { $path } could not be read or written: { $why }

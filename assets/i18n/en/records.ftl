### Records, saves, the viewer, a shared screen and lessons.

menu-continue = Continue
menu-history = History and saves
menu-lessons = Lessons
menu-rules = Rules

## History and saves

history-records = Games
history-saves = Saves
history-loading = Reading…
history-empty = Nothing here yet. Every game leaves a record, and a friend's plays when you drop it on the window.
history-search = General, role, mode or nickname
history-all = All
history-won = Won
history-lost = Lost
history-drawn = Draw
history-online = Online
history-shared = { $count } at one screen
history-table = { $mode } · { $players } seats · round { $rounds }
history-watch = Watch
history-load = Play on
history-delete = Delete
history-not-online = Leave the server first, and then open the record.
history-folder = Open folder
history-rates = Win rate
history-by-role = By role
history-by-general = By general
history-rate = { $percent }% ({ $wins }/{ $games })
history-unreadable = { $file } cannot be opened: { $why }
saves-automatic = Saved by itself
saves-name = A name for the save
saves-save = Save a copy
saves-saved = Saved as "{ $title }"
saves-leave = Save and leave
saves-none = There is no unfinished game.
saves-shared = Several people share that game, so it goes on in the window only.
saves-failed = The game cannot be saved to { $path }: { $why }. The last save is still there.
saves-rules-changed = A rule has been corrected since this was saved, so the game goes on from the start of its last turn, or in mahjong its last round.

## The viewer

replay-play = Play
replay-pause = Pause
replay-back = Back
replay-forward = Step
replay-face-up = All face up
replay-from = Watch as
replay-take-over = Take over
replay-take-over-help = Play on against bots, in the seat at the bottom of the screen. The record stays as it is.
replay-no-take-over = Today's rules no longer lead to this moment. Pick an earlier one.
replay-nothing-to-play = That seat has nothing left to play at this moment.
tab-chart = HP

## Reporting a bug

report-turn = Export this turn
report-help = Saves a file that plays this turn again, for reporting a bug in the rules
report-saved = Saved as { $path }. Send us that file, and say what you think should have happened.
report-unavailable = A turn can be exported once the first has begun; online, only once the game is over.
notice-crashed = Sorry, Taoyuan crashed last time. Your game was saved, and there is a report in { $path }

## A shared screen

setup-people = People here
curtain-title = Hand the screen to { $who }
curtain-help = Everybody else, look away.
curtain-ready = I am ready
curtain-first = First, each of you takes one of these: { $seats }

## Lessons

lessons-offer = New to Sanguosha? Six lessons take two or three minutes each.
lessons-start = Teach me
lessons-decline = I know it
lessons-done = Done
lessons-next = Next lesson
lessons-list = All lessons
lessons-finished = Lesson finished

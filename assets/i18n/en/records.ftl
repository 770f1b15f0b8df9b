### Records, saves, the viewer, a shared screen and lessons.

menu-continue = Continue
menu-history = History and saves
menu-lessons = Lessons
menu-rules = Rules

## History and saves

history-records = Games
history-saves = Saves
history-loading = Reading…
history-empty = Nothing here yet. Every game leaves a record, and a friend's is filed here when you drop it on the window.
history-search = General, role, mode or nickname
history-all = All
history-won = Won
history-lost = Lost
history-drawn = Draw
history-online = Online
history-shared = { $count } at one screen
history-watch = Watch
history-load = Play on
history-delete = Delete
history-not-online = Leave the server first, and then open the record.
history-folder = Open folder
history-unreadable = { $file } cannot be opened: { $why }
history-received = { $count ->
        [one] 1 record is
       *[other] { $count } records are
    } now in "{ menu-history }".
history-known = { $count ->
        [one] 1 record was
       *[other] { $count } records were
    } in "{ menu-history }" already.
history-more-unreadable = { $count } more cannot be opened either.
history-not-filed = Records cannot be filed in { $path }: { $why }
history-from-elsewhere = Received
history-list = List
history-statistics = Statistics
history-judgements = Judgements
history-no-match = Nothing here matches.
history-date = Date
history-played = You played
history-mode = Mode
history-seats = Seats
history-rounds = Rounds
history-result = Result
history-name = Name
history-rates = Overall
history-by-role = By role
history-by-general = By general
history-games = Games
history-wins = Wins
history-rate = Win rate
history-no-statistics = Only finished games that you played alone at this screen are counted, and none is listed.
history-cause = Judged for
history-judged = Judgements
history-took-effect = Took effect
history-expected = Expected
history-counting = Reading the records: { $done } of { $all }…
history-uncounted = Records left out because they cannot be read: { $count }
history-no-judgements = You made no judgements in the listed games.
history-luck-too-few = Of your judgements, { $hits } in { $count } went your way, against { $expected } expected: too few to tell anything yet.
history-luck-ordinary = Of your judgements, { $hits } in { $count } went your way, against { $expected } expected: that gap is within chance.
history-luck-good = Of your judgements, { $hits } in { $count } went your way, against { $expected } expected: unusually good luck, as a fair deck strays this far less than one time in twenty.
history-luck-bad = Of your judgements, { $hits } in { $count } went your way, against { $expected } expected: unusually bad luck, as a fair deck strays this far less than one time in twenty.
history-judgements-help = Each judgement counts by the card first turned up, as it is printed, whatever a skill then made of it. A card that somebody had put on the deck is left out. What is expected comes from each game's own deck. Listing only wins or only losses skews the figures.
history-verify = Verify
history-verified = Verified
history-unverified = Failed
history-verify-help = Deals the game again, gives the same answers, and checks that the same things happen
history-verifying = Replaying the record…
history-verify-passed = The record verifies: the same deal and the same answers give every card and the result that it shows.
history-verify-consent = The record has not been verified: that would run its mods' scripts, which needs your consent.
history-verify-deal = The record does not verify: dealing again does not give its opening table. It has been edited, or the rules have changed since.
history-verify-differs = The record does not verify: the replay differs at answer { $answer }. It has been edited, or the rules have changed since.
history-verify-failed = The record cannot be verified: { $why }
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
replay-not-in-room = Leave the online room first. This game stays in your history.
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

lessons-offer = New to Sanguosha? Seven lessons take two or three minutes each.
lessons-start = Teach me
lessons-decline = I know it
lessons-done = Done
lessons-next = Next lesson
lessons-list = All lessons
lessons-finished = Lesson finished

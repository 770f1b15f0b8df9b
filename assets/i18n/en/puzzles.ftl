### Puzzles, their list and their editor.

## A puzzle's file, and its proof.
puzzle-missing = There is no such file.
puzzle-unreadable = It cannot be read: { $why }
puzzle-unwritable = It cannot be written: { $why }
puzzle-too-large = A puzzle's file may be at most { $most } MiB.
puzzle-not-one = This is not a puzzle, whose file is text that starts with Puzzle(.
puzzle-format = This puzzle is in format { $format }, which this version of Taoyuan cannot read. Update the game.
puzzle-untitled = The puzzle needs a title, in either language.
puzzle-wordy = A title may have at most { $title } characters, and a hint { $hint }.
puzzle-missing-pack = This puzzle needs the pack or mod “{ $id }”, which is not installed or does not load.
puzzle-no-such-general = Its packs have no general called “{ $name }”. Check the spelling, and packs.
puzzle-no-such-card = The deck has no “{ $name }”, or not so many. Check its name, suit and rank.
puzzle-before-play = A puzzle starts in a turn. Take out opening and choosing.
puzzle-deck-too-short = The deck runs out before anybody has a choice. Add cards to it.
puzzle-over-at-once = The turn is over before anybody has a choice.
puzzle-no-win = It cannot be won: the opponents have an answer to everything.
    .deck = Some lines use up the deck, so more cards in it may help.
    .luck = Some lines rest on luck, and do not count.
puzzle-unsettled = It is still unsettled after { $steps } steps of the search. Try fewer cards in the hands or the deck.
puzzle-proved = A sure win, { $moves ->
        [0] with no play phase
        [one] in one move
       *[other] in { $moves } moves
    }.
puzzle-none-in-folder = This folder holds no puzzle.
puzzle-tally = { $solved } solved, { $failed } failed

## The list.
menu-puzzles = Puzzles
puzzles-rules = Win before your turn ends. Every hand, role and card of the deck lies open, and the opponents defend perfectly.
puzzles-shipped = Built in
puzzles-own = My puzzles
puzzles-progress = Solved { $done } of { $all }
puzzles-done = Solved
puzzles-none = Drop a friend's puzzle on this window, or set one up. The menu of a replay can make one of any turn, too.
puzzles-new = Make a puzzle
puzzles-go-on = Go on editing
puzzles-open = Add a file…
puzzles-no-chooser = No file chooser would open. Drop the puzzle on this window instead.
puzzles-edit = Edit
puzzles-delete = Delete
puzzles-installed = “{ $title }” is now among your puzzles.
puzzles-faulty = { $file }: { $why }

## At the table.
puzzle-goal = Win this turn.
puzzle-deck = The deck, from the top:
puzzle-no-deck = The deck is empty.
puzzle-holds = { $who }, { $what }: { $things }
puzzle-hand-card = In hand
puzzle-reserves = reserves
puzzle-idea = Idea
puzzle-retry = Retry
puzzle-solution = Solution
puzzle-next = Next
puzzle-leave = Back
puzzle-won = Solved!
puzzle-shown = That is the solution. Now play it yourself.
puzzle-lost = The opponents have won.
puzzle-turn-over = The turn is over, and the opponents have held out.
puzzle-deck-spent = The deck has run out, and a puzzle is never reshuffled.
puzzle-luck = That was left to chance, and a puzzle must be won without luck.
hint-line-puzzle-won = { $answer }: this wins, whatever they answer
hint-line-puzzle-lost = It can no longer be won from here. Retry
hint-line-puzzle-unsettled = There are too many lines to work out from here
puzzle-excerpt = Make a puzzle
puzzle-excerpt-help = Opens the table, as this turn began, in the puzzle editor.
puzzle-no-excerpt = This table cannot be taken: no turn has begun yet, or today's rules no longer give this game.

## The editor.
puzzle-editor = Puzzle editor
puzzle-editor-title-zh = Title in Chinese
puzzle-editor-title-en = Title in English
puzzle-editor-hint-zh = Idea in Chinese (optional)
puzzle-editor-hint-en = Idea in English (optional)
puzzle-editor-mode = Mode
puzzle-editor-start = Starts at
puzzle-editor-turn-start = Turn
puzzle-editor-mods = Mods
puzzle-editor-deck = Deck
puzzle-editor-deck-help = The top is at the left. It has only these cards, and to run out is to lose.
puzzle-editor-seats = Seats
puzzle-editor-general = General
puzzle-editor-nobody = Nobody
puzzle-editor-hidden = Hidden
puzzle-editor-add-reserve = + Reserve
puzzle-editor-player = Solves it
puzzle-editor-you = Solver
puzzle-editor-role = Role
puzzle-editor-hp = HP
puzzle-editor-max-hp = of
puzzle-editor-dead = Dead
puzzle-editor-hand = Hand
puzzle-editor-equipment = Equipment
puzzle-editor-judgement = Judgement
puzzle-editor-skills = Skills
puzzle-editor-add-skill = + Skill
puzzle-editor-others = Others
puzzle-editor-add-mark = + Mark
puzzle-editor-add-pile = + Pile
puzzle-editor-add-effect = + Lasting effect
puzzle-editor-effect = Effect
puzzle-editor-naming = On
puzzle-editor-for-phase = This phase
puzzle-editor-for-turn = This turn
puzzle-editor-for-game = For good
puzzle-editor-until-turn = or until the turn of
puzzle-editor-until-turn-help = It also ends if they die.
puzzle-editor-remove = Click to remove
puzzle-editor-pick-cards = Choose a name, then click each card to add.
puzzle-editor-pick-general = Click a general.
puzzle-editor-pick-skill = Click a general, and then one of their skills.
puzzle-editor-picked = There now
puzzle-editor-done = Done
puzzle-editor-impossible = That would leave a table that cannot be, or a game that is over already.
puzzle-editor-check = Check
puzzle-editor-checking = Searching…
puzzle-editor-unchecked = Check whether it is a sure win.
puzzle-editor-try = Try it
puzzle-editor-save = Save
puzzle-editor-export = Export…
puzzle-editor-saved = It is saved among your puzzles.
puzzle-editor-exported = Exported to { $path }. A friend has only to drop it on the window.
puzzle-editor-unsaved = Not saved
puzzle-editor-unsaved-text = If you leave now, these changes are lost.
puzzle-editor-discard = Discard them

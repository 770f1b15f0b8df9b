### What can be wrong with a file that a player has written.
### Errors are displayed in these words too, so each is one line with nothing in braces but an argument.

## Any file

flaw-not-found = there is no such file; check its name and its folder
flaw-unreadable = it cannot be read: { $why }
flaw-too-large = it is larger than the limit of { $mebibytes } MiB
flaw-encoding = it is not text in UTF-8, UTF-16 or GBK; save it again as UTF-8
flaw-empty = the file is empty
flaw-too-deep = it is nested deeper than { $limit }
flaw-lacks = a { $sign } is missing after { $after }
flaw-unclosed = the { $opening } on this line is never closed; add a { $closing }
flaw-surplus = this { $sign } is one too many; take it out
flaw-quote = a quotation mark is missing; text needs a " at each end
flaw-single-quotes = text goes in double quotation marks, as in "slash"
flaw-escape = a backslash in text must be written twice: \\
flaw-control = there is an invisible control character, { $code }; type the line again
flaw-instead = write { $meant } in place of { $written }
flaw-unexpected = "{ $found }" does not belong here; look for something missing just before it
flaw-no-value = { $field } has no value; write one after the colon
flaw-misspelt = there is no { $noun } called "{ $name }"; did you mean "{ $meant }"?
flaw-not-among = there is no { $noun } called "{ $name }" here; the choices are { $known }
flaw-missing = { $field } is missing from the brackets that open on this line; add { $field }: …
flaw-missing-from = "{ $id }" needs { $field }; add { $field }: …
flaw-twice = { $field } is written twice; take one out
flaw-wants-text = { $field } takes text: write "{ $found }", with quotation marks
flaw-wants-word = { $field } takes a bare word: write { $found }, with no quotation marks
flaw-wants-number = { $field } takes a whole number, such as 3, and not { $found }
flaw-wants-flag = { $field } takes true or false, with no quotation marks
flaw-wants-form = { $field } is written as { $form }
flaw-out-of-range = { $found } is too large or too small for { $field }
flaw-count = { $field } has too many or too few items in its brackets
flaw-wrong-value = { $field } cannot be { $found }

## A mod's folder and manifest

slip-no-manifest = the folder has no such file, and every mod needs one
slip-folder = a mod's folder can hold at most { $limit } files, and no links
slip-either = write either { $one } or { $other }, and just one of them
slip-lone-conversion = a conversion with names or whole_hand must be its skill's only one; move the others to another skill
slip-whole-hand = whole_hand takes the place of from, pile, cards and how_many; take those out
slip-supply-and-action = a skill whose supply is for_others can have no action; move that to another skill

## How a script is written

slip-fraction = scripts have whole numbers only; for one and a half times, write * 3 / 2
slip-no-let = { $name } is new here; write let { $name } = … the first time
slip-bare-text = "{ $found }" stands outside quotation marks; put text within them and comments after //, and spell names in English letters
slip-reserved = scripts cannot use { $name }; if it is a name of yours, choose another
slip-not-assignable = what is on the left of = cannot be changed; to compare, write ==
slip-outside-loop = break and continue belong in a loop; to leave a function, write return
slip-not-flag = a condition must be true or false; write a comparison, such as me.hp > 0 or hit.source != ()
slip-nesting = it is nested deeper than { $limit }; move a part into a function of its own
slip-functions = a file can have at most { $limit } functions; move some to another file
slip-intricate = the scripts have over 20,000,000 parts, counting a case of a switch once for each of its labels; move long cases into functions

## Comparisons that can never be true

slip-never-written = this is never "{ $written }"; write "{ $meant }"
slip-never-among = the { $noun } is never "{ $written }"; it is one of { $known }
slip-never-known = this is never "{ $written }", since no { $noun } has that id
slip-never-alike = this compares { $noun } with { $noun_other }, which never match; both sides must be of one sort
slip-never-whole = this compares { $noun } with { $noun_other }, which never match; write .{ $field } after the { $noun }
slip-never-rank = a rank is never { $written }; it is a number from 1 to 13, with 1 for A and 13 for K
slip-never-another = this is never true, since a trigger on { $timing } fires only for its owner; add anyone: true to the trigger

## Values that are used as what they are not

slip-meant-field = the { $noun } has no { $name }; write { $meant }
slip-no-field = the { $noun } has no { $name }; it has { $known }
slip-of-list = a list has no { $name }; write .len for its length, or go through its items with for
slip-read-only = { $name } can be read, but not changed with =; the game is changed only by verbs
slip-needs-verb = { $name } cannot be changed with =; use { $verbs }
slip-copy = writing to { $name } changes only a copy, and nothing in the game; use a verb, such as change_amount(1)
slip-wrong-sort = in { $usage }, { $parameter } wants the { $noun }, and is given the { $noun_other }

## Verbs that do nothing where they are

slip-untimely = { $verb } has no effect at this timing; use it in a trigger whose "on" is one of { $timings }
slip-too-late = it is too late to skip "{ $phase }" here; use a trigger on { $timing }
slip-card-counts = only a skill keeps a count; in a card, use add_marks

## A script in play

slip-operands = { $name } cannot be used with values of these sorts; check what is given to it
slip-of-nothing = { $name } was used on (), which is nothing; check for that first, with != ()
slip-no-property = this value has no { $name }; check what sort of value it is
slip-arithmetic = it divided by zero, or a number grew too large
slip-no-item = a list of { $length } has no item { $index }; the first is 0, so check .len first
slip-not-list = this needs a list, and was given something else
slip-wrong-type = a value on this line is of the wrong sort
slip-interpreter = the script could not be run beyond this point; write it in a simpler way

## Positions and scenarios

scenario-format = it is in format { $format }, which this version of Taoyuan cannot read
scenario-empty = it has no steps, so it checks nothing
scenario-position = in the position: { $why }
scenario-seat = { $seat }: { $why }
scenario-step = step { $number }: { $step }
scenario-case = case "{ $case }", { $step }
scenario-expected = expected: { $what }
scenario-happened = happened: { $what }
scenario-reading = { $what } { $value }
scenario-then = { $first }; { $second }
scenario-unknown-pack = there is no pack or mod called "{ $name }"; there are: { $known }
scenario-no-files = this folder holds no .ron file
scenario-deep-folders = folders are nested more than { $limit } deep
scenario-failed = FAILED { $place }: { $why }
scenario-totals = { $passed } passed, { $failed } failed
dump-turn = Round { $round }. Turn: { $seats }. Phase: { $phase }
dump-seat = { $seat } General: { $generals }. Role: { $role }. HP: { $hp }/{ $max }{ $life ->
        [dying] , dying
        [dead] , dead
       *[other] {""}
    }. Skills: { $skills }
dump-cards = {"   "}Hand: { $cards }. Equipment: { $equipment }. Judgement: { $judgement }
dump-deck = Deck ({ $count }), from the top: { $cards }
dump-discard = Discard pile ({ $count }), the newest first: { $cards }
dump-processing = On the table: { $cards }
dump-prompt = Waiting for { $seats } { $question }, as asked by { $cause }
dump-for-a-card = to answer with { $card }
dump-to-play = to play
dump-to-choose = to choose
dump-rules = the rules
dump-over = The game is over. Winners: { $seats }
dump-no-prompt = Nobody is being asked
dump-none = none
dump-true = true
dump-false = false
dump-seen = seen
dump-unseen = not seen
dump-hit = { $amount } { $nature ->
        [fire] fire damage
        [thunder] thunder damage
       *[other] damage
    } to { $to } (source: { $from })
misfit-unknown = there is no { $noun } called "{ $name }"
misfit-not-among = "{ $name }" is not one of: { $known }
misfit-seat = "{ $name }" is not a seat: they are P1 to P{ $seats }
misfit-rank = "{ $name }": a rank is A, 2 to 10, J, Q or K
misfit-players = a table of this mode has { $least } to { $most } players; add or take out seats
misfit-too-little = these packs have too few cards or generals to choose from; add the standard pack
misfit-over = with these roles and deaths the game is over already
misfit-dead-turn = it cannot be the turn of { $seat }, who is dead
misfit-role = that seat cannot be a { $role } in the mode { $mode }
misfit-lords = a table needs one lord, and this has { $lords }
misfit-no-such-card = the deck has no "{ $name }"
misfit-too-often = "{ $name }" is named once too often: the deck has { $copies } of them
misfit-held-by-dead = "{ $name }" cannot be held by the dead
misfit-slot-taken = "{ $name }" goes in a slot that is taken
misfit-judged-twice = "{ $name }" is in that judgement zone twice
misfit-not-equipment = "{ $name }" is not equipment
misfit-not-delayed = "{ $name }" is not a delayed trick
misfit-memory = "{ $name }" has a memory, but is not one of its skills or effects
misfit-dormant = "{ $name }" is dormant, but is not one of its skills
misfit-generals = a seat has two `generals` in Kingdom Wars, and one `general` in other modes
misfit-line-up = in this mode at most { $most } generals can be lined up
misfit-shape = a shape is one of the seat's avatars, with a skill that can be borrowed from it
misfit-max-hp = max_hp must be from 1 to { $most }
misfit-hp = hp must be from 1 to max_hp, which is { $most }; it may be lower by the cards in piles
misfit-offered-twice = "{ $name }" is on offer twice
misfit-side = its revealed generals cannot make it { $role }
misfit-two-generals = in this mode a seat has two `generals`, such as ["[gzcaocao]", "gzxuchu"]
misfit-pair = a pair is two different persons of one kingdom
misfit-own-offers = this mode deals its own offers
misfit-no-offers = this mode has a draft, and no offers
misfit-no-draft = this mode has no draft
misfit-draft-size = the draft has { $size } generals, not { $laid }
misfit-no-pair-offered = { $seat } is not offered two generals of one kingdom
misfit-too-many-offered = with { $named } generals on offer, too few are left for the other seats
misfit-understood = a step that can be understood
misfit-scripts-work = the mod's scripts to work
misfit-rules-go-on = the rules to go on
misfit-taken = the answer to be taken
misfit-answerable = a prompt that this step can answer
misfit-asked = { $seat } to be asked for "{ $topic }"
misfit-refusal = a refusal as { $reason }
misfit-refused = it was refused as { $reason }
misfit-refused-when = it was refused as { $reason } when asked for "{ $topic }"
misfit-allowed = it was allowed
misfit-ended = the game ended
misfit-came-to = the game came to { $seat } being asked for "{ $topic }"
misfit-not-an-answer = "{ $name }" is not an answer
misfit-topic = "{ $name }" is not a card, a skill, "play", "skills" or "discard"
misfit-only-answers = only an answer can be refused
misfit-no-check = this step checks nothing
misfit-broken = the game broke down, which is a fault of Taoyuan's: { $why }

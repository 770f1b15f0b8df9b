## The workshop's screen.

menu-workshop = Workshop
workshop-first-name = My generals
workshop-unnamed = Unnamed
workshop-about = Name and folder
workshop-mod-name = Mod's name
workshop-help = What you make here is saved as you go, as an ordinary mod. You may edit its files too, and the workshop keeps what you write. To play it online, switch it on in the room's "Packs and rules". Guests install nothing.
workshop-new-mod = + New mod
workshop-generals = Generals
workshop-cards = Cards
workshop-new-general = + New general
workshop-new-card = + New card
workshop-deck = Deck
workshop-in-zh = In Chinese
workshop-in-en = In English
workshop-name = Name
workshop-title = Title
workshop-kingdom = Kingdom
workshop-gender = Gender
workshop-hp = HP
workshop-portrait = Portrait
workshop-picture = Picture
workshop-choose-picture = Choose a picture…
workshop-or-drop = or drop one on the window
workshop-crop-help = Drag it on the card to crop it, and zoom with the wheel.
workshop-drop-where = Open a general or a card first. To replace a voice, drop the sound on its button.
workshop-voices = Voices
workshop-death = Death
workshop-card-voice = When used
workshop-add-voice = + { $name }
workshop-hear = Hear: { $name }
workshop-voice-help = You can drop an MP3, OGG or WAV file on this button.
workshop-remove = Remove
workshop-skills = Skills
workshop-find-skill = Find a skill…
workshop-new-skill = Make a new skill…
workshop-search = A skill, its pinyin, its general, or a word of its text
workshop-filter = A name or its pinyin
workshop-none-found = None found. Try another word, or make a new one.
workshop-own-skill = This mod
workshop-click-to-edit = Click to change it.
workshop-scripted = Its rules are written by hand. Change them in the mod's files.
workshop-own-text = This skill's text has been changed by hand, and will not follow what you choose below.
workshop-skill-name = Name
workshop-done = Done
workshop-delete-general = Delete this general
workshop-delete-card = Delete this card
workshop-works-as = Works as
workshop-new-effect = Make its own effect…
workshop-change-effect = Change the effect…
workshop-own-effect = Its own effect
workshop-range = Range
workshop-text = Text
workshop-copies = In the deck
workshop-card = Card
workshop-added = { $count } in all
workshop-deck-help = Choose a card, and click its suits and ranks. A game with this mod has these besides the usual deck.
workshop-try = Try it
workshop-how-strong = How strong?
workshop-export = Export the mod
workshop-exported = Exported
    .text = Send this file to a friend, who installs it by dropping it on the game: { $path }
workshop-close = Close
workshop-played = { $games } of { $all } games
workshop-win-rate = It wins { $rate } ({ $low } to { $high }), and is number { $place } of { $count }
workshop-trial-help = Bots play five-seat identity games, with generals and roles dealt at random. A line is a 95% interval. Bots know the built-in generals better.
workshop-trial-failed = The games cannot go on: { $why }
workshop-broken = This mod cannot be edited here until a fault in its files is mended. { $why }
workshop-not-saved = Your latest changes are not saved. { $why }
workshop-revert = Discard them
workshop-install = Install this mod?
workshop-install-go = Install
workshop-has-scripts = "{ $name }" has scripts that are not yours, which games with it will run. They run in a sandbox that has no files or network.
workshop-replaces = You have "{ $name }" already. Your copy will be set aside, and not deleted.
workshop-installed = The mod "{ $name }" is installed. Switch it on in "Packs and rules".
workshop-replaced = The mod "{ $name }" is installed. Your earlier copy is in { $path }
workshop-not-installed = { $name } was not installed: { $why }
workshop-error-file = { $path } cannot be read or written: { $why }
workshop-error-overtaken = { $id } has been changed or removed in the files, and the workshop will not write over that.
workshop-error-unreadable = The workshop cannot follow how { $file } is written. Look for its faults in Mods.
workshop-error-not-a-mod = It is not an exported mod, or only part of one. Ask for it again.
workshop-error-newer = It is from a later version of Taoyuan. Upgrade first.
workshop-error-too-large = It is larger than the limit of { $limit } MiB.
workshop-error-too-many = It holds more than { $limit } mods, puzzles, records and packs. Drop fewer at a time.
workshop-error-unplayable = Bots could not finish a game. Look for a skill that can be used without end.
workshop-script-note = The workshop wrote this. Change it as you like, and the workshop will leave it alone.

## The skill builder's lines and buttons.

recipe-line-tag = Tag
recipe-line-rule = Sort
recipe-line-timing = Timing
recipe-line-often = How often
recipe-line-conditions = Conditions
recipe-line-targets = Targets
recipe-line-who = Only if
recipe-line-cost = Cost
recipe-line-effects = Effects
recipe-line-material = Take
recipe-line-makes = As
recipe-add-rule = + Another rule
recipe-add-condition = + Condition
recipe-add-requirement = + Requirement
recipe-add-effect = + Effect
recipe-lord = Lord skill
recipe-one-suit = Of one suit
recipe-allow-self = May be you
recipe-keep = Keep that card
    .text = keep the card
recipe-targets = { $n ->
        [0] Nobody
        [1] One character
       *[other] Up to { $n } characters
    }
recipe-tag-plain = None
recipe-tag-locked = Always on
recipe-tag-limited = Once a game
recipe-tag-awakening = Awakening
recipe-rule-trigger = Fires at a timing
recipe-rule-action = Used in your play phase
recipe-rule-conversion = Turns cards into another
recipe-rule-standing = Always holds
recipe-line-defence = Stopped by
recipe-once = Once a phase
recipe-kind-trick = Trick
    .text = { $when }, use it on { $targets }
recipe-kind-basic = Basic card
    .text = { $when }, use it on { $targets }
recipe-kind-delayed = Delayed trick
    .text = { $when }, lay it on { $targets }
recipe-aim-other = Another character
    .text = another character{ $reach }
recipe-aim-user = Yourself
    .text = yourself
recipe-aim-anyone = Any one character
    .text = any one character
recipe-aim-several = Up to…
    .text = up to { $n } characters
recipe-aim-others = All others
    .text = all other characters
recipe-aim-everyone = Everyone
    .text = everyone
recipe-reach-anywhere = At any distance
    .text = {""}
recipe-reach-attack-range = Within your range
    .text = {" "}within your range
recipe-reach-distance = Within distance…
    .text = {" "}within distance { $n }
recipe-defence-nullify = Nullify
    .text = a Nullify stops it
recipe-defence-jink = Jink
    .text = only a Jink stops it
recipe-defence-nothing = Nothing
    .text = it cannot be nullified
recipe-for-each = for each target, { $deeds }
recipe-when-judged = if it lies on you in your Judge phase, { $deeds }

## A part's message is its entry in a list, and `.text` is its words in a skill's text.

recipe-timing-received = After taking damage
    .text = after { $who } take{ $s } damage
recipe-timing-dealt = After dealing damage
    .text = after { $who } deal{ $s } damage
recipe-timing-receiving = As damage is taken
    .text = as { $who } take{ $s } damage
recipe-timing-dealing = As damage is dealt
    .text = as { $who } deal{ $s } damage
recipe-timing-start = As a phase starts
    .text = as { $whose } { $phase } phase starts
recipe-timing-end = As a phase ends
    .text = as { $whose } { $phase } phase ends
recipe-timing-before = Before a phase
    .text = before { $whose } { $phase } phase
recipe-timing-draw-count = Drawing in the Draw phase
    .text = in { $whose } Draw phase
recipe-timing-turn-start = As a turn starts
    .text = as { $whose } turn starts
recipe-timing-turn-end = As a turn ends
    .text = as { $whose } turn ends
recipe-timing-used = Using a card
    .text = when { $who } use{ $s } a card
recipe-timing-played = Playing a card
    .text = when { $who } play{ $s } a card
recipe-timing-targeted = After naming a target
    .text = after { $who } name{ $s } a card's target
recipe-timing-became-target = After becoming a target
    .text = after { $who } become{ $s } a card's target
recipe-timing-taking-effect = As a card is to take effect
    .text = as a card is to take effect on { $who }
recipe-timing-offset = When a card is stopped
    .text = when { $whose } card is stopped
recipe-timing-lost-cards = After losing cards
    .text = after you lose { $cards }
recipe-timing-lost-last-card = After losing the last hand card
    .text = after you lose your last hand card
recipe-timing-recovered = After recovering HP
    .text = after { $who } recover{ $s } HP
recipe-timing-hp-lost = After losing HP
    .text = after { $who } lose{ $s } HP other than to damage
recipe-timing-dying = While dying
    .text = when { $who } need{ $s } rescue and you are asked
recipe-timing-died = At a death
    .text = when { $who } die{ $s }
recipe-timing-before-result = Before a judgement stands
    .text = before { $whose } judgement stands
recipe-timing-after-result = After a judgement stands
    .text = after { $whose } judgement stands
recipe-timing-turned-over = After turning over
    .text = after { $who } turn{ $s } over
recipe-timing-game-start = As the game starts
    .text = as the game starts
recipe-whose-mine = Yours
    .who = you
    .whose = your
    .s = {""}
recipe-whose-others = Another's
    .who = another character
    .whose = another character's
    .s = s
recipe-whose-anyones = Anyone's
    .who = anyone
    .whose = anyone's
    .s = s
recipe-often-freely = Any number of times
    .text = { $timing }
recipe-often-once-a-turn = Once a turn
    .text = once a turn, { $timing }
recipe-often-once-a-phase = Once a phase
    .text = once a phase, { $timing }
recipe-often-per-point = For each point
    .text = { $timing }, for each point
recipe-often-per-card = For each card
    .text = { $timing }, for each card
recipe-who-me = you
    .whose = your
recipe-who-chosen = the chosen character
    .whose = the chosen character's
recipe-who-each-chosen = each chosen character
    .whose = each chosen character's
recipe-who-that = that character
    .whose = that character's
recipe-who-source = the source
    .whose = the source's
recipe-who-victim = the victim
    .whose = the victim's
recipe-who-user = its user
    .whose = its user's
recipe-who-aimed = the target
    .whose = the target's
recipe-who-current = the current player
    .whose = the current player's
recipe-who-others = each other character
    .whose = each other character's
recipe-who-everyone = everyone
    .whose = everyone's
recipe-amount-of = Someone's…
    .text = { $whose } { $measure }
recipe-amount-damage = the damage
recipe-amount-paid = the number of cards paid
recipe-amount-living = the number of the living
recipe-amount-kingdoms = the number of kingdoms
recipe-amount-cards-used = the number of cards you have used this turn
recipe-measure-lost-hp = lost HP
recipe-measure-hp = HP
recipe-measure-max-hp = max HP
recipe-measure-hand = hand size
recipe-measure-equipment = number of equipped cards
recipe-measure-hand-limit = hand limit
recipe-measure-range = attack range
recipe-condition-is = Someone is…
    .text = { $who } { $me ->
            [yes] are
           *[other] is
        } { $state }
recipe-condition-is-not = Someone is not…
    .text = { $who } { $me ->
            [yes] are
           *[other] is
        } { $state }
recipe-condition-compare = Two numbers compare
    .text = { $left } is { $relation } { $right }
recipe-condition-card = The card is…
    .text = the card is among { $cards }
recipe-condition-not-card = The card is not…
    .text = the card is not among { $cards }
recipe-condition-nature = The damage is…
    .text = the damage is { $nature }
recipe-condition-direct = A card deals it to its target
    .text = a card deals it to its target
recipe-condition-during = It is a certain phase
    .text = it is a { $phase } phase
recipe-condition-unused = You have not used…
    .text = you have used or played no { $card } in this turn's Play phase
recipe-state-wounded = wounded
    .text = wounded
    .not = not wounded
recipe-state-holding = holding cards
    .text = holding cards
    .not = holding no cards
recipe-state-equipped = wearing equipment
    .text = wearing equipment
    .not = wearing no equipment
recipe-state-armored = wearing armour
    .text = wearing armour
    .not = wearing no armour
recipe-state-taking-turn = the current player
    .text = the current player
    .not = not the current player
recipe-state-in-range = within your range
    .text = within your range
    .not = not within your range
recipe-state-male = male
    .text = male
    .not = not male
recipe-state-female = female
    .text = female
    .not = not female
recipe-state-lord = the lord
    .text = the lord
    .not = not the lord
recipe-state-face-down = face down
    .text = face down
    .not = face up
recipe-state-chained = chained
    .text = chained
    .not = not chained
recipe-state-kingdom = of a kingdom
    .text = of { $kingdom }
    .not = not of { $kingdom }
recipe-relation-above = more than
recipe-relation-at-least = at least
recipe-relation-equal = equal to
recipe-relation-at-most = at most
recipe-relation-below = less than
recipe-nature-normal = normal
    .text = damage
recipe-nature-fire = fire
    .text = fire damage
recipe-nature-thunder = thunder
    .text = thunder damage
recipe-zones-hand = From the hand
    .text = { $cards } from the hand
recipe-zones-owned = Held or equipped
    .text = { $cards }
recipe-zones-equipment = Equipped
    .text = equipped { $cards }
recipe-zones-all = In any zone
    .text = { $cards } in any zone
recipe-suits-any = Any suit
recipe-suits-red = red
recipe-suits-black = black
recipe-suit-spade = spade
recipe-suit-heart = heart
recipe-suit-club = club
recipe-suit-diamond = diamond
recipe-suits-only = { $suit }
recipe-suits-but = non-{ $suit }
recipe-of-suits = { $suits } { $cards }
recipe-hand-cards = hand { $n ->
        [one] card
       *[other] cards
    }
recipe-sort-any = Any card
    .text = { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-basic = Basic card
    .text = basic { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-trick = Trick
    .text = trick { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-instant-trick = Instant trick
    .text = instant trick { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-equipment = Equipment
    .text = equipment { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-named = By name
    .text = { $card } { $n ->
            [one] card
           *[other] cards
        }
recipe-sort-either = By either of two names
    .text = { $card } or { $other } { $n ->
            [one] card
           *[other] cards
        }
recipe-count-exactly = { $n }
recipe-count-any = one or more
recipe-cost-free = None
recipe-cost-discard = Discard cards
    .text = discard { $count } { $cards }
recipe-cost-give = Give the target cards
    .text = give them { $count } { $cards }
recipe-cost-lose-hp = Lose HP
recipe-cost-lose-max-hp = Lose max HP
recipe-cost-turn-over = Turn over
recipe-effect-draw = Draw
    .text = draw { $n } { $n ->
            [one] card
           *[other] cards
        }
recipe-effect-fill-hand = Draw up to
    .text = draw until holding { $n }
recipe-effect-recover = Recover HP
    .text = recover { $n } HP
recipe-effect-recover-to = Recover up to
    .text = recover to { $n } HP
recipe-effect-damage = Deal damage
    .text = deal { $n } { $damage } to { $me ->
            [yes] yourself
           *[other] { $who }
        }
recipe-effect-lose-hp = Lose HP
    .text = lose { $n } HP
recipe-effect-discard = Make them discard
    .text = discard { $n } { $cards }
recipe-effect-take = Take a card of theirs
    .text = take 1 { $cards } from { $who }
recipe-effect-strip = Discard a card of theirs
    .text = discard 1 { $cards } from { $who }
recipe-effect-use = Use a card out of nothing
    .text = count as using { $card } on { $who }
recipe-effect-turn-over = Turn over
    .text = turn over
recipe-effect-chain = Chain or free
    .text = switch between chained and free
recipe-effect-gain-max-hp = Gain max HP
    .text = gain { $n } max HP
recipe-effect-lose-max-hp = Lose max HP
    .text = lose { $n } max HP
recipe-effect-lend = Gain a skill this turn
    .text = gain "{ $skill }" until the turn ends
recipe-effect-teach = Gain a skill for good
    .text = gain "{ $skill }"
recipe-effect-extra-turn = Take an extra turn
    .text = take an extra turn after this one
recipe-effect-scry = Arrange the deck's top
    .text = look at the deck's top { $n } { $n ->
            [one] card
           *[other] cards
        } and put each on top or beneath
recipe-effect-share = Share out the deck's top
    .text = look at the deck's top { $n } { $n ->
            [one] card
           *[other] cards
        } and give each to anyone
recipe-effect-take-card = Take that card
    .text = take the card
recipe-effect-more = Make it more
    .text = { $of ->
            [draw] add { $n } to the cards drawn
           *[other] add { $n } to the damage
        }
recipe-effect-less = Make it less
    .text = { $of ->
            [draw] take { $n } off the cards drawn
           *[other] take { $n } off the damage
        }
recipe-effect-prevent = Prevent the damage
    .text = prevent the damage
recipe-effect-responses = Cards needed to respond (0: cannot)
    .text = { $n ->
            [0] stop the target from responding
           *[other] make the target need { $n } cards to respond
        }
recipe-effect-void = Make the card do nothing
    .text = make the card do nothing to that target
recipe-effect-retrial = Replace the judgement card
    .text = play 1 { $cards } in place of the judgement card
recipe-effect-skip-this = Skip this phase
    .text = skip that phase
recipe-effect-skip = Skip a phase
    .text = skip this turn's { $phase } phase
recipe-effect-extra-phase = Add a phase
    .text = add an extra { $phase } phase to this turn
recipe-effect-again = Use this skill again
    .text = use this skill again
recipe-effect-judge = Make a judgement…
    .text = judge{ $outcomes }
    .then = If it is
    .otherwise = If not
    .if-then = on a { $suits } card, { $deeds }
    .if-otherwise = unless it is a { $suits } card, { $deeds }
recipe-effect-pindian = Compare ranks…
    .text = compare ranks with { $who }{ $outcomes }
    .then = If you win
    .otherwise = If not
    .if-then = if you win, { $deeds }
    .if-otherwise = unless you win, { $deeds }
recipe-effect-demand = Ask them to discard…
    .text = choose whether to discard { $n } { $cards }{ $outcomes }
    .then = If they do
    .otherwise = If not
    .if-then = if so, { $deeds }
    .if-otherwise = if not, { $deeds }
recipe-effect-request = Ask them to play a card…
    .text = choose whether to play { $card }{ $outcomes }
    .then = If they do
    .otherwise = If not
    .if-then = if so, { $deeds }
    .if-otherwise = if not, { $deeds }
recipe-effect-check = Go by a condition…
    .text = do as follows{ $outcomes }
    .then = If so
    .otherwise = If not
    .if-then = if { $condition }, { $deeds }
    .if-otherwise = unless { $condition }, { $deeds }
recipe-standing-nearer = You are nearer to others
    .text = your distance to others is { $n } less
recipe-standing-farther = Others are further from you
    .text = others' distance to you is { $n } more
recipe-standing-range = Longer attack range
    .text = your attack range is { $n } more
recipe-standing-higher-limit = Higher hand limit
    .text = your hand limit is { $n } higher
recipe-standing-lower-limit = Lower hand limit
    .text = your hand limit is { $n } lower
recipe-standing-more-slashes = More Slashes
    .text = you may use { $n } more Slash { $n ->
            [one] card
           *[other] cards
        } in a Play phase
recipe-standing-any-slashes = Any number of Slashes
    .text = you may use any number of Slashes
recipe-standing-more-targets = More targets
    .text = your { $cards } may have { $n } more { $n ->
            [one] target
           *[other] targets
        }
recipe-standing-any-distance = Cards reach any distance
    .text = your { $cards } reach any distance
recipe-standing-untargetable = You cannot be a target
    .text = you cannot be the target of { $cards }
recipe-standing-suit-as = One suit counts as another
    .text = your { $printed } cards count as { $counted } cards
recipe-standing-has = You have a skill
    .text = you have "{ $skill }"

## What joins the parts into sentences.

recipe-sentence = { $sentence }.
recipe-after-sentence = {" "}
recipe-comma = {", "}
recipe-semicolon = {"; "}
recipe-and = {" and "}
recipe-then = {", then "}
recipe-if = if { $conditions }
recipe-else = otherwise { $deeds }
recipe-outcomes = {" "}({ $outcomes })
recipe-may = you may { $deeds }
recipe-must = { $deeds }
recipe-have = have { $who } { $deed }
recipe-action = in your Play phase
recipe-action-once = once in your Play phase
recipe-choose = choose { $n ->
        [1] a character
       *[other] up to { $n } characters
    }
recipe-choose-others = choose { $n ->
        [1] another character
       *[other] up to { $n } other characters
    }
recipe-such-that = {" "}(only if { $conditions })
recipe-conversion = you may use or play { $n } { $cards } as { $card }
recipe-conversion-one-suit = you may use or play { $n } { $cards } of one suit as { $card }
recipe-letter = { $letter } is { $amount }

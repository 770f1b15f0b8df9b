### The game's own words: terms, the log, prompts, and why something cannot be picked.

## Terms

you = you
seat-number = Seat { $number }
list-separator = {", "}
card-face = { $name } { $pips }
card-converted = { $name } ({ $cards })
some-cards = { $count ->
    [one] a card
    *[other] { $count } cards
    }
damage = { $amount } { $nature ->
    [fire] fire damage
    [thunder] thunder damage
    *[normal] damage
    }
verdict-passed = takes effect
verdict-failed = no effect
verdict-passed-jieganglie = red
verdict-failed-jieganglie = black
verdict-passed-qianxi = red
verdict-failed-qianxi = black
verdict-passed-huituo = red
verdict-failed-huituo = black
state-face-down = Face down
state-chained = Chained
state-spent = { $skill } spent
state-awakened = { $skill } awakened
state-avatars = Avatars { $count }
state-reserves = { $count } to come
state-stripped = No { $slot } skills
slot-main = main
slot-deputy = deputy
general-hidden = [{ $name }]
general-unseen = hidden
general-facts-halves = { $name } · { $kingdom } · { $hp } half points
general-companions = Companions: { $generals }
pair-hp = { $hp } HP
pair-spare-half = a spare half
pair-companions = companions
tag-awakening = {"Awakening. "}
tag-lord = {"Lord skill. "}
tag-locked = {"Always on. "}
tag-limited = {"Once a game. "}

suit-spade = Spades
suit-heart = Hearts
suit-club = Clubs
suit-diamond = Diamonds

category-basic = Basic
category-trick = Trick
category-delayed_trick = Delayed trick
category-weapon = Weapon
category-armor = Armour
category-defensive_horse = +1 horse
category-offensive_horse = -1 horse

kingdom-god = God
kingdom-wei = Wei
kingdom-shu = Shu
kingdom-wu = Wu
kingdom-qun = Qun

role-lord = Lord
    .short = Lord
    .goal = Outlive every rebel and renegade.
role-loyalist = Loyalist
    .short = Loyal
    .goal = Keep the lord alive until every rebel and renegade is dead.
role-rebel = Rebel
    .short = Rebel
    .goal = Kill the lord.
role-renegade = Renegade
    .short = Reneg.
    .goal = Be the last one alive, with the lord dying last.
role-dragon = Dragon
    .short = Dragon
    .goal = With your team-mate, outlive both Tigers.
role-tiger = Tiger
    .short = Tiger
    .goal = With your team-mate, outlive both Dragons.
role-wei = Wei
    .short = Wei
    .goal = Leave nobody alive but Wei. Its dead win too.
role-shu = Shu
    .short = Shu
    .goal = Leave nobody alive but Shu. Its dead win too.
role-wu = Wu
    .short = Wu
    .goal = Leave nobody alive but Wu. Its dead win too.
role-qun = Qun
    .short = Qun
    .goal = Leave nobody alive but Qun. Its dead win too.
role-careerist = Careerist
    .short = Alone
    .goal = Be the last one alive. You have no allies.
role-first = First player
    .short = 1st
    .goal = Kill all three of your opponent's generals.
role-second = Second player
    .short = 2nd
    .goal = Kill all three of your opponent's generals.
role-cool_commander = Cool commander
    .short = Cmdr
    .goal = Stay alive, and kill the warm commander.
role-cool_vanguard = Cool vanguard
    .short = Van
    .goal = Keep your commander alive, and kill the warm commander.
role-warm_commander = Warm commander
    .short = Cmdr
    .goal = Stay alive, and kill the cool commander.
role-warm_vanguard = Warm vanguard
    .short = Van
    .goal = Keep your commander alive, and kill the cool commander.
role-landlord = Landlord
    .short = Landl.
    .goal = Kill both peasants.
role-peasant = Peasant
    .short = Peas.
    .goal = With the other peasant, kill the landlord.

mode-identity = Identity
mode-2v2 = 2v2
mode-landlord = Landlord
mode-hegemony = Kingdom Wars
mode-1v1 = 1v1
mode-3v3 = 3v3

set-hegemony = Kingdom Wars
set-standard = Standard
set-maneuvering = Maneuvering
set-wind = Wind
set-fire = Fire
set-forest = Forest
set-mountain = Mountain
set-god = Gods
set-breakthrough = Breakthrough
set-fame2011 = Fame 2011
set-fame2012 = Fame 2012
set-fame2013 = Fame 2013
set-fame2014 = Fame 2014
set-fame2015 = Fame 2015
set-sp = SP

phase-preparation = Start
phase-judgement = Judge
phase-draw = Draw
phase-play = Play
phase-discard = Discard
phase-finish = Finish

level-random = Random
level-easy = Easy
level-normal = Normal
level-hard = Hard

outcome-lord = The lord and the loyalists win
outcome-rebel = The rebels win
outcome-renegade = The renegade wins
outcome-dragon = The Dragons win
outcome-tiger = The Tigers win
outcome-landlord = The landlord wins
outcome-peasant = The peasants win
outcome-wei = Wei wins
outcome-shu = Shu wins
outcome-wu = Wu wins
outcome-qun = Qun wins
outcome-careerist = The careerist wins
outcome-first = The first player wins
outcome-second = The second player wins
outcome-cool = The cool camp wins
outcome-warm = The warm camp wins
outcome-draw = The cards ran out: a draw

## The log

log-you = { $name } (you)
log-general = { $who } plays { $general }
log-general-enters = { $general } enters for { $who }
log-paired = { $who } has chosen two generals, with { $hp } HP
log-paired-named = { $who } plays { $main } and { $deputy }, with { $hp } HP
log-general-revealed = { $who } reveals their { $slot }, { $general }
log-general-bared = The { $slot } of { $who } was { $general }
log-general-hidden = The { $slot } of { $who } is hidden again
log-general-looked-at = { $by } looks at the { $slot } of { $who }
log-general-seen = { $by } sees that the { $slot } of { $who } is { $general }
log-general-stripped = The { $slot } of { $who } loses all skills
log-side-joined = { $who } is of { $role }
log-side-alone = { $who } finds their kingdom full, and is a careerist
log-rule = { $rule } begins. { $text }
log-drafted = { $who } drafts { $general }
log-drafted-hidden = { $who } drafts a hidden general
log-drafted-hidden-named = { $who } drafts a hidden general: { $general }
log-lined-up = Still to come for { $who }: { $generals }
log-turn = — { $who }'s turn —
log-skipped = { $who } skips the { $phase } phase
log-drew = { $who } draws { $cards }
log-discarded = { $who } discards { $cards }
log-discarded-in-phase = { $who } discards { $cards } in the discard phase
log-discarded-from = { $who } discards { $from }'s { $cards }
log-took = { $who } takes { $cards }
log-took-from = { $who } takes { $cards } from { $from }
log-gave = { $who } gives { $to } { $cards }
log-revealed = { $who } turns up { $cards }
log-passed-on = { $cards } passes to { $to }
log-piled = { $to } adds { $cards } to { $pile }
log-to-top = { $who } puts { $cards } on top of the deck
log-to-bottom = { $who } puts { $cards } under the deck
log-reshuffled = The discard pile is shuffled into the deck
log-equipped = { $who } equips { $card }
log-used = { $who } uses { $card }
log-used-on = { $who } uses { $card } on { $targets }
log-used-naming = { $who } uses { $card } on { $targets }, against { $victim }
log-played = { $who } plays { $card }
log-target-added = The { $card } also targets { $who }
log-target-added-naming = The { $card } also targets { $who }, naming { $victim }
log-target-removed = The { $card } no longer targets { $who }
log-user-replaced = The { $card } now counts as used by { $who }
log-redirected = The { $card } passes from { $from } to { $to }
log-offset = The { $card } is stopped
log-offset-on = The { $card } on { $who } is stopped
log-ineffective = The { $card } has no effect on { $who }
log-invoked = { $who } invokes { $skill }
log-invoked-on = { $who } invokes { $skill } on { $targets }
log-suit = { $who } names { $suit }
log-judged = { $who } judges { $card } for { $cause }: { $verdict }
log-pindian-won = { $who } compare { $cards }: { $winner } wins
log-pindian-tied = { $who } compare { $cards }: a tie
log-damaged = { $who } takes { $damage }, down to { $hp } HP
log-damaged-by = { $who } takes { $damage } from { $source }, down to { $hp } HP
log-lost-hp = { $who } loses { $amount } HP, down to { $hp }
log-recovered = { $who } recovers { $amount } HP, up to { $hp }
log-max-hp = { $who }'s max HP is now { $max }
log-dying = { $who } is dying
log-saved = { $who } is saved
log-died = { $who } dies. Role: { $role }
log-killed = { $who } is killed by { $killer }. Role: { $role }
log-face-down = { $who } turns face down
log-face-up = { $who } turns face up
log-chained = { $who } is chained
log-unchained = { $who } is unchained
log-skill-gained = { $who } gains { $skill }
log-skill-lost = { $who } loses { $skill }
log-unpiled = { $who } removes { $cards } from { $pile }
log-recast = { $who } recasts { $cards }
log-moved = { $cards } moves from { $from } to { $to }
log-placed = { $from } equips { $to } with { $cards }
log-showed = { $who } shows { $cards }
log-looked = { $by } looks at { $who }'s hand
log-saw = { $by } looks at { $who }'s hand: { $cards }
log-declared = { $who } puts a card face down and calls it { $card }
log-declared-on = { $who } puts a card face down and calls it { $card }, on { $targets }
log-challenged = { $who } challenges
log-voided = { $who }'s claimed { $card } does not count
log-altered = { $who }'s card becomes { $card }
log-unsupplied = Nobody answers { $who }'s { $skill }
log-option = { $who } chooses: { $option }
log-kingdom = { $who }'s kingdom is now { $kingdom }
log-avatar = { $who } gains an avatar
log-avatar-named = { $who } gains the avatar { $general }
log-shape = { $who } takes the shape of { $shape }
log-marks = { $who } now has { $count } { $mark }
log-took-back = { $to } takes { $cards } off, back into their hand
log-took-discarded = { $to } takes { $cards } from the discard pile
log-took-from-pile = { $who } takes { $cards } from { $pile } into their hand
log-piled-from = { $to } adds { $cards } from { $from } to { $pile }
log-put-away = { $from } puts { $cards } in the discard pile
log-effect-wusheng = { $who } has God of War this turn
log-effect-paoxiao = { $who } has Roar this turn
log-marks-qingjian_effect = { $who } has +{ $count } hand limit this turn
log-effect-yijue_effect = { $who } is silenced, and cannot use or play hand cards this turn
log-marks-jiepaoxiao_effect = { $who } will deal +{ $count } with the next Slash that hits this turn
log-effect-jietieqi_effect = { $who } is silenced this turn
log-marks-jiejizhi_effect = { $who } has +{ $count } hand limit this turn
log-marks-zhaxiang_effect = { $who } has +{ $count } Slash limit this phase, and red Slashes reach anyone and cannot be dodged
log-marks-wangzun_effect = { $who } has -{ $count } hand limit this turn
log-effect-xianzhen_effect = { $who } gets nothing from armour this turn
log-effect-xianzhen_lost = { $who } cannot use Slashes this turn
log-effect-qianxi_red = { $who } cannot use or play red hand cards this turn
log-effect-qianxi_black = { $who } cannot use or play black hand cards this turn
log-effect-qiaoshui_lost = { $who } cannot use tricks this turn
log-effect-zhuikong_won = { $who } cannot use cards on anyone else this turn
log-marks-sidi_effect = { $who } has -{ $count } Slash limit this phase
log-marks-mingjian_effect = { $who } has +{ $count } hand limit and Slash limit in their next turn
log-effect-jilei_basic = { $who } cannot use, play or discard basic cards from their hand this turn
log-effect-jilei_trick = { $who } cannot use, play or discard tricks from their hand this turn
log-effect-jilei_equipment = { $who } cannot use, play or discard equipment from their hand this turn
log-marks-huxiao_effect = { $who } has +{ $count } Slash limit this phase

## Prompts

ask-general = { $topic ->
    [again] Somebody else chose the same person and won the draw. Choose another general
   *[none] Choose your general
}
ask-play = Your play phase: pick a card or a skill
ask-discard = Your discard phase: discard { $count ->
    [one] a hand card
    *[other] { $count } hand cards
    }
ask-use = { $from } uses { $cause } on you: { $needed ->
    [1] use a { $card }
    *[other] it takes { $needed } { $card } cards, one after the other
    }
ask-present = { $from } uses { $cause }: play a { $card } or take damage
ask-supply = { $from } calls { $cause }: you may play a { $card } for them
ask-rescue = { $to } is dying and needs { $needed } more { $card }. Save them?
ask-rescue-self = You are dying and need { $needed } more { $card }
ask-counter = { $cause } from { $from } is about to affect { $to }. Use { $card }?
ask-counter-delayed = The { $cause } on { $to } is about to be judged. Use { $card }?
ask-counter-stopped = The { $cause } on { $to } is being stopped. Use { $card } to let it through?
ask-counter-restored = The { $cause } on { $to } is going through after all. Use { $card } to stop it?
ask-skills = Several of your skills apply: pick the one to use first
ask-invoke = Use { $cause }?
ask-select = { $cause }: pick cards and targets
ask-take = { $cause }: pick one of { $to }'s cards
ask-choose = { $cause }: pick a card
ask-suit = { $from } uses { $cause }: name a suit
ask-arrange = { $cause }: order these cards on top of the deck and under it
ask-share = { $cause }: give each card to anyone
ask-retrial = { $judged } for { $to } shows { $card } ({ $verdict }). Replace it with { $cause }?
ask-forfeit = { $cause }: discard { $count ->
    [one] a card
    *[other] { $count } cards
    }
ask-challenge = { $from } calls their card { $card }. Challenge? If it is false you draw a card; if true you lose 1 HP
ask-challenge-on = { $from } calls their card { $card }, on { $to }. Challenge? If it is false you draw a card; if true you lose 1 HP
ask-swap = { $cause }: you may swap any hand cards for as many of these
ask-option = { $cause }: choose one
ask-kingdom = Choose your kingdom
ask-avatar = { $cause }: choose an avatar and one of its skills
ask-show = { $from }'s { $cause }: show a hand card
ask-conjure = { $cause }: you may name a card and use it, with no card spent
ask-pair = Choose two generals of one kingdom: first your main, then your deputy
ask-reveal = Your turn begins: you may reveal one of your hidden generals, or both
ask-draft = { $count ->
    [one] Draft a general
    *[other] Draft a general, and then one more
    }
ask-line-up = Choose three generals, in the order in which they are to enter
ask-line-up-camp = Choose three generals in seat order: a vanguard, the commander, the other vanguard
ask-next-to-act = Choose who of your camp acts next. A vanguard is followed by the other
ask-lull = Nothing is asked of you
ask-secretly = { $question } (this reveals your general)
ask-redraw = Exchange your whole first hand for a new one?
ask-pindian = { $cause }: { $from } and { $to } compare ranks. Pick a hand card

## Picks

recast = Recast
mates-offer = Your team-mate is choosing among { $generals }
pick-skill = Skill: { $skill }
pick-hidden = A random hand card
pick-hidden-general = A hidden general
pick-reveal = Reveal { $general }
pick-bottom = Put the rest under the deck

## Why something cannot be picked.

refusal-late = That prompt has closed
reason-not_offered = That is not being asked for now
reason-not_held = You do not hold that card
reason-already_picked = Already picked
reason-too_many = No more can be picked
reason-wrong_card = This card will not do here
reason-wrong_zone = This equipment cannot be spent here
reason-only_in_response = This card is only used when you are asked for it
reason-not_now = This skill does not apply now
reason-already_tried = You have tried that already
reason-limit_reached = You have reached its limit for this phase
reason-dead = They are dead
reason-not_yourself = It cannot be aimed at its own user
reason-out_of_range = Too far away
reason-not_wounded = Already at full HP
reason-has_no_cards = They have no card to take
reason-has_no_weapon = They have no weapon
reason-already_has = One of those lies there already
reason-unsuitable = They do not meet the condition
reason-no_target = There is nobody to use it on
reason-needs_cards = It needs more suitable cards
reason-needs_targets = Pick a target first
reason-needs_choice = Make a choice first
reason-must_answer = This cannot be passed
reason-other_kingdom = A pair is two generals of one kingdom
reason-no_side = It takes a character who has revealed a general
reason-forbidden = { $skill } rules that out

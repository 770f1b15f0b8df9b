### Mahjong.

## Tiles and seats

tile-rank = { $rank }
tile-m = { $rank } of Characters
    .suit = Characters
tile-p = { $rank } of Dots
    .suit = Dots
tile-s = { $rank } of Bamboo
    .suit = Bamboo
tile-7z = Red Dragon
tile-1f = Spring
tile-2f = Summer
tile-3f = Autumn
tile-4f = Winter
tile-5f = Plum Blossom
tile-6f = Orchid
tile-7f = Bamboo Flower
tile-8f = Chrysanthemum
wind-1 = East
    .short = E
wind-2 = South
    .short = S
wind-3 = West
    .short = W
wind-4 = North
    .short = N

## Presets and fans

game-sanguosha = Sanguosha
game-mahjong = Mahjong
preset-dada = Dada
preset-sichuan = Sichuan
preset-xueliu = Blood River
fan-ping_hu = Plain win
fan-peng_peng_hu = All triplets
fan-dui_dui_hu = All triplets
fan-qing_yi_se = One suit
fan-qi_dui = Seven pairs
fan-jin_gou_diao = Single hook
fan-gen = Root
fan-zi_mo = Self-draw
fan-gang_shang_hua = Kong bloom
fan-gang_shang_pao = Kong discard
fan-qiang_gang_hu = Robbed kong
fan-hai_di = Last tile
fan-tian_hu = Heavenly hand
fan-di_hu = Earthly hand

## Options

mahjong-options = Options
mahjong-base = Base score
mahjong-rounds = Rounds
mahjong-cap = Cap
mahjong-several = Several winners
mahjong-swap-three = Swap three
mahjong-self-draw-bonus = Self-draw adds base
mahjong-flowers = Flowers
mahjong-wild = Wild tile
mahjong-wild-none = None
mahjong-fans = Fan table
mahjong-copies = Tile counts
mahjong-copies-help = Click a tile to have one fewer of it. { $count } suit tiles now; at least 72 must remain.
mahjong-usual = Restore the defaults
mahjong-house = House rules
mahjong-house-help = Each .ron file in this folder is another set of rules.
mahjong-summary = { $rounds ->
    [one] 1 round
    *[other] { $rounds } rounds
    } · base { $base }
mahjong-summary-cap = cap ×{ $cap }
mahjong-summary-wild = { $tile } wild
mahjong-summary-fans = own fans
mahjong-summary-copies = fewer tiles
mahjong-fault = line { $line }: { $cause }
mahjong-fault-format = it is in format { $format }, which this version of Taoyuan cannot read
mahjong-fault-unknown = "{ $found }" is not known here; the choices are { $known }
mahjong-fault-range = { $what } must be a whole number from { $least } to { $most }
mahjong-fault-name = "{ $name }" cannot be a name: that has 1 to 24 characters, and no comma or equals sign
mahjong-fault-taken = the name "{ $name }" is taken
mahjong-fault-conditions = "{ $name }" must have 1 to 4 conditions, all different
mahjong-fault-count = a table has 1 to 24 fans
mahjong-fault-few-tiles = At least 72 suit tiles must remain.
mahjong-fault-wild = The wild tile must be in the set.
mahjong-checked = { $name } is fine. Its fans: { $fans }

## Choosing

mahjong-ask-swap = Pick three tiles of one suit to swap
mahjong-ask-void = Name the suit that you will do without
mahjong-ask-turn = Your turn: discard a tile
mahjong-ask-clear = Your turn: your { $suit } must go first
mahjong-ask-locked = Your hand is locked: only the drawn tile can be played
mahjong-ask-claim = { $who } discards { $tile }
mahjong-ask-rob = { $who } is adding { $tile } to a pung
mahjong-ask-next = Ready for the next round?
mahjong-pung = Pung
mahjong-kong = Kong
mahjong-kong-of = Kong { $tile }
mahjong-win = Win
mahjong-pass = Pass
mahjong-discard = Discard
mahjong-swap = Swap
mahjong-next = Next round
mahjong-void-choice = { $suit } ({ $count })
mahjong-waits = Waiting for { $waits }
mahjong-wait = { $tile } ({ $left } unseen, ×{ $multiplier })
mahjong-reason-out_of_turn = It is not your turn to discard
mahjong-reason-not_held = You do not hold that tile
mahjong-reason-nothing_to_claim = There is no tile to claim in that way now
mahjong-reason-not_asked = That is not being asked for now
mahjong-reason-too_few_copies = You hold too few of that tile
mahjong-reason-void_first = Tiles of your void suit must go first
mahjong-reason-void_suit = Not with your void suit
mahjong-reason-wild = A wild tile cannot be swapped or melded
mahjong-reason-wall_empty = No tile is left to replace a kong's
mahjong-reason-after_pung = After a pung you can only discard
mahjong-reason-incomplete = Your hand is not complete
mahjong-reason-passed_win = You passed a win worth as much, and have not drawn since
mahjong-reason-not_three_of_a_suit = The three tiles must be of one suit
mahjong-reason-locked = You have won, so your hand is locked
mahjong-reason-changes_waits = After a win, a kong must leave your waits as they are

## Hints and reviews

mahjong-answer-swap = Swap { $tiles }
mahjong-answer-void = Give up { $suit }
mahjong-answer-discard = Discard { $tile }
mahjong-hint = { $answer }: { $why } (about { $chance }% to win this hand)
mahjong-hint-sure = { $answer }: { $why }
mahjong-hint-next = Next best: { $answer } (about { $chance }%)
mahjong-because-weakest-three = they are the loneliest tiles of the weakest suit that you can swap
mahjong-because-weakest-suit = your tiles of that suit are the fewest and loneliest
mahjong-because-win = your hand is complete, so take the points while you can
mahjong-because-win-and-stay = you are paid now, and can win again on the same waits
mahjong-because-forced = nothing else is allowed
mahjong-because-void-first = tiles of your void suit must go first
mahjong-because-safer = { $who } looks ready (about { $percent }%), and this is safer than the tile that you need least
mahjong-because-safe-in-void = { $who } looks ready (about { $percent }%), but cannot win on their void suit
mahjong-because-safer-from-winner = { $who } has won and is still waiting, and this is safer than the tile that you need least
mahjong-because-ready = it leaves you ready
mahjong-because-widest-wait = it leaves you ready, with the most unseen tiles to win on
mahjong-because-richest-wait = it leaves you ready for the win that scores most
mahjong-because-all-characters = your best prospect is a hand of Characters alone
mahjong-because-all-dots = your best prospect is a hand of Dots alone
mahjong-because-all-bamboo = your best prospect is a hand of Bamboo alone
mahjong-because-seven-pairs = your best prospect is seven pairs
mahjong-because-all-triplets = your best prospect is all triplets
mahjong-because-most-useful = it keeps the most useful tiles, with { $percent }% of the unseen ones bringing you nearer
mahjong-because-nearer = it brings you a tile nearer to ready
mahjong-because-no-nearer = claiming it would bring you no nearer to ready
mahjong-because-kong-pays = the kong is paid at once, and you draw again
mahjong-because-kong-draws = the kong gives you an extra draw
mahjong-because-balance = it is the best balance of speed, value and safety
mahjong-regret =
    Expected points { $before } → { $after }
    Chose: { $given }
    Better: { $better }

## The table

mahjong-round = Round { $round }/{ $rounds }
mahjong-left = { $count } left
mahjong-dealer = Dealer
mahjong-void = No { $suit }
mahjong-wild-mark = Wild
mahjong-ready = Ready
mahjong-unseen = { $count } unseen
mahjong-times = ×{ $multiplier }
mahjong-self-draw = Self-draw
mahjong-others = Waiting for the others…
mahjong-suggested = Suggested
mahjong-wins = Won { $count } times, on { $tiles }
mahjong-you-won = You have won, and the others play on
mahjong-unseen-help = How many you have not seen
mahjong-tab-tiles = Tiles
mahjong-tab-chart = Scores
mahjong-keys = Click a tile and again to discard it, or drag it onto the table · ← → pick a tile · Enter discards
    H wins · G makes a kong · P pungs · Space passes · I gives a hint · T opens chat · Esc opens the menu · F11 is full screen

## The log and the settlement

mahjong-log-round = Round { $round }: { $who } { $person ->
    [you] deal
    *[other] deals
    }
mahjong-log-drew = { $who } { $person ->
    [you] draw
    *[other] draws
    } { $tile }
mahjong-log-flower = { $who } { $person ->
    [you] lay
    *[other] lays
    } down { $tile }
mahjong-swap-next = Three tiles go to the next seat
mahjong-swap-opposite = Three tiles go to the opposite seat
mahjong-swap-previous = Three tiles go to the previous seat
mahjong-log-exchanged = { $who } { $person ->
    [you] give { $gave } and get
    *[other] gives { $gave } and gets
    } { $got }
mahjong-log-void = { $who } { $person ->
    [you] do
    *[other] does
    } without { $suit }
mahjong-log-discarded = { $who } { $person ->
    [you] discard
    *[other] discards
    } { $tile }
mahjong-log-punged = { $who } { $person ->
    [you] pung
    *[other] pungs
    } { $tile }
mahjong-log-adding = { $who } { $person ->
    [you] are
    *[other] is
    } adding { $tile } to a pung
mahjong-log-konged = { $who }: { $kong } of { $tile }
mahjong-log-won = { $who } { $person ->
    [you] win
    *[other] wins
    } with { $tile }, { $how }: { $score }
mahjong-log-scores = Scores: { $scores }
mahjong-log-conceded = { $who } { $person ->
    [you] concede
    *[other] concedes
    }, and a bot plays on
mahjong-log-ended = The match is over. First place: { $who }
mahjong-from-draw = self-drawn
mahjong-from-discard = on { $person ->
    [you] your
    *[other] { $who }'s
    } discard
mahjong-from-kong = robbing { $person ->
    [you] your
    *[other] { $who }'s
    } kong
mahjong-kong-direct = direct kong
mahjong-kong-added = added kong
mahjong-kong-concealed = concealed kong
mahjong-score = { $fans } = ×{ $multiplier }
mahjong-score-capped = { $fans } = ×{ $product }, capped at ×{ $multiplier }
mahjong-payment = { $from } { $person ->
    [you] pay
    [several] each pay
    *[other] pays
    } { $to } { $points }: { $why }
mahjong-why-win = win
mahjong-why-self-draw = self-draw bonus
mahjong-why-flowers = flowers
mahjong-why-kong = { $kong } of { $tile }
mahjong-why-transfer = transfer for the kong of { $tile }
mahjong-why-pig = flower pig
mahjong-why-not-ready = not ready
mahjong-why-refund = refund for the kong of { $tile }
mahjong-exhausted = The wall is exhausted
mahjong-settlement = Round { $round } of { $rounds }
mahjong-not-ready = Not ready
mahjong-ready-for = Ready, for { $tiles }
mahjong-total = Total { $score }
mahjong-place = Place { $place }
mahjong-nobody-pays = Nobody pays.
mahjong-base-note = A win is paid as its multiplier × the base score, { $base }.
mahjong-facts = Seed { $seed }
mahjong-history = { $seat } · { $score } points

## The terminal

mahjong-terminal-seat = You are { $seat }. { $preset } · { $options }
mahjong-terminal-melds = melds: { $tiles }
mahjong-terminal-discards = discards: { $tiles }
mahjong-terminal-won = has won with { $tiles }
mahjong-terminal-drawn = just drawn

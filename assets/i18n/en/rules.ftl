### The lessons' titles, and the rules reference.

## Lessons

lesson-basics = Slash, Jink and Peach
    .text = Attack, dodge and heal your way through a first turn.
lesson-distance = Distance and equipment
    .text = Whom you can reach, and how weapons, horses and armour help.
lesson-tricks = Tricks
    .text = Steal a card, fight a Duel and stop a trick with Nullify.
lesson-judgement = Judgement
    .text = Try your luck with Indulgence, Eight Trigrams and Lightning.
lesson-skills = Skills
    .text = Four kinds of skill, and how to use each.
lesson-roles = Roles
    .text = Spot the rebel, save the lord and win together.
lesson-hegemony = Kingdom Wars
    .text = Reveal your generals, find your allies and arm a skill.

## Rules

rules-1 = Roles and winning
    .text =
        Only the lord's role is public. The others are shown at death.
        The lord and loyalists win once every rebel and renegade is dead.
        If the lord dies, the rebels win, unless the only survivor is a renegade, who then wins alone.
        The dead share their side's win.
        The usual numbers of lords / loyalists / rebels / renegades:
        2 players: 1/0/1/0 · 3 players: 1/0/1/1 · 4 players: 1/1/1/1
        5 players: 1/1/2/1 · 6 players: 1/1/3/1 · 7 players: 1/2/3/1
        8 players: 1/2/4/1 · 9 players: 1/3/4/1 · 10 players: 1/3/4/2
rules-2 = Setting up
    .text =
        Roles are dealt at random, and the lord takes seat 1.
        The lord chooses a general first, and shows it.
        Everyone else then chooses in secret, usually from three, and all are revealed together.
        Your general gives you a kingdom, skills and max HP. You start at full HP.
        With five or more players, the lord has 1 extra HP and max HP.
        Everyone is dealt four cards. The lord goes first, and turns pass anticlockwise.
rules-3 = A turn's six phases
    .text =
        Start: nothing happens unless a skill says so.
        Judge: settle any delayed tricks in front of you.
        Draw: take two cards from the deck.
        Play: use as many cards as you like, one at a time, but normally only one Slash.
        Discard: keep no more hand cards than your current HP. Equipment does not count.
        Finish: another moment for skills, and then the next player begins.
        When the deck runs short, the discards are shuffled in under it. If there are still too few cards, the game is a draw.
rules-4 = Basic cards
    .text =
        Slash: attack someone in your range for 1 damage, once in each play phase. Fire and Thunder Slashes share that limit.
        Jink: dodge a Slash aimed at you. You are asked when you need one.
        Peach: heal yourself by 1 HP in your play phase, or give 1 HP to anyone who is dying. HP never rises above its maximum.
        Wine: once a turn, add 1 damage to your next Slash that turn. If you are dying, it restores 1 HP instead.
        You may always choose not to answer, even if you hold the card.
rules-5 = Tricks and Nullify
    .text =
        Use as many tricks as you like in your play phase. They reach any distance unless the card says otherwise.
        A trick with several targets deals with them one at a time, in turn order.
        Just before it affects each target, anyone may use Nullify to stop it for that target alone.
        A Nullify can itself be nullified: an odd number stops the trick, and an even number lets it through.
        Nullify cannot stop basic cards, equipment or skills that are not used as tricks.
rules-6 = Delayed tricks and judgement
    .text =
        To judge, turn up the top card of the deck: its suit and rank decide. Some skills can replace that card.
        A delayed trick waits in front of its target until their judge phase. The newest goes first, and nobody can have two of one name.
        Indulgence: anything but a heart skips the play phase.
        Supply Shortage: anything but a club skips the draw phase.
        Lightning: a spade from 2 to 9 deals 3 thunder damage. If it misses or is nullified, it moves to the next player.
        The time for Nullify is just before the judgement, not when the trick is placed.
rules-7 = Distance and equipment
    .text =
        Count distance the shorter way round the table, skipping the dead. Neighbours are at 1.
        Your -1 horse brings others closer to you, though never below 1. Your +1 horse makes them count you as further away.
        A Slash reaches anyone within your range: 1 unarmed, or the number on your weapon.
        Weapons do not change distance, so they do not help Snatch or Supply Shortage.
        You have one slot each for a weapon, armour, a +1 horse and a -1 horse. A new card replaces the old one.
rules-8 = Damage, elements and chains
    .text =
        Each point of damage costs 1 HP. Damage is normal, fire or thunder; the last two are elemental.
        Iron Chain chains characters, or frees those already chained.
        When a chained character takes elemental damage, every other chained character then takes that damage too, in turn order. Each is unchained as it hits.
        Normal damage neither spreads nor breaks a chain.
        Losing HP is different from damage: it has no source, ignores armour and does not trigger skills that wait for damage.
rules-9 = Dying, death and rewards
    .text =
        At 0 HP or less you are dying. Starting with the player whose turn it is, everyone may give you Peaches, and you may drink Wine yourself.
        You must get back to 1 HP, so at -1 it takes two cards.
        Otherwise you die, show your role and lose all your cards.
        Whoever kills a rebel draws three cards, even another rebel.
        A lord who kills a loyalist discards all hand cards and equipment.
        A death by Lightning or by losing HP has no killer.
rules-10 = Skills
    .text =
        Hover over a general or a skill to read it. Where a skill and the usual rules disagree, the skill wins.
        You activate some skills in your play phase. Others turn one card into another, or are offered when something happens.
        Lord skills work only if you are the lord.
        Locked skills, marked “Always on”, apply by themselves and cannot be declined.
        Limited skills, marked “Once a game”, have a single use.
        Awakenings happen by themselves, once, when their condition is met, and usually grant a new skill.
rules-11 = Ranks, turning over, marks, piles
    .text =
        Comparing ranks (pindian): two characters each choose a hand card in secret, then reveal them together. The higher rank wins, from A low to K high. In a tie neither wins. Both cards go to the discard pile.
        Turning over: a face-down character spends their next turn turning face up. They can still answer cards and use skills. Turning over twice cancels out.
        Marks: counters that a skill collects or spends. Everyone can see them.
        Piles: cards that a skill sets beside a general. They are neither hand cards nor equipment, so Dismantle and Snatch cannot touch them.
rules-12 = 2v2 and Landlord
    .text =
        In both modes all roles are public, with no lord skills and no rewards for killing. Wipe out the other side to win.
        2v2: seats 1 and 4 face seats 2 and 3, and team-mates see each other's hands.
        Seat 4 starts with five cards, and seat 1 draws one fewer in the first turn. If your team-mate dies, you draw a card.
        Landlord: one landlord faces two peasants, goes first and has 1 extra HP and max HP.
        The landlord draws a card in each start phase, gets a second Slash, and may discard two hand cards as the judge phase begins to shed a delayed trick.
        When a peasant dies, the other may draw two cards or recover 1 HP.
rules-13 = Kingdom Wars
    .text =
        Pick two generals of one kingdom, a main and a deputy. You have the skills of both, and the average of their HP, rounded down.
        Both start hidden. Reveal either or both as your turn starts, or one by using its skill. One with an “Always on” skill may also be revealed in your play phase; until then that skill is off.
        A hidden general's skill is offered when something happens only if you have armed it. Nobody else sees the question.
        You are unknown, with no side or gender, until you reveal a general. Then you join its kingdom, whose other members are your allies.
        A kingdom has room for half the players, rounded down, counting its dead. Come too late and you are a careerist, a side of one.
        The first player to reveal may draw two cards. Once both your generals are revealed, companions give two cards or 1 HP, and a spare half point of HP gives one card.
        Kill an ally and you discard all hand cards and equipment. Kill anyone else and you draw one card, plus one for each living ally of theirs. An unknown killer gets neither.
        The last side alive wins, and a kingdom's dead share its win.
        Bitter end: once no two survivors are allies and at most four are left (three, if fewer than eight began), a Peach card no longer heals, but serves as a Slash or a Jink.
rules-14 = 1v1
    .text =
        Ten generals are laid out, four of them hidden. Seat 2 takes one, and then you take two at a time in turn until each has five.
        In secret, choose three of your five and the order in which they fight.
        Seat 1 goes first, and draws one card fewer in the first turn.
        When your general dies, you lose all your cards. Once everything under way has resolved, your next general enters at full HP with four new cards.
        Dying in your own turn ends it. Your opponent's turn goes on against the newcomer.
        Defeat all three of your opponent's generals to win. There are no lord skills and no rewards for killing.
rules-15 = 3v3
    .text =
        The cool camp faces the warm camp. Each has a commander, who sits between two vanguards and has 1 extra HP and max HP. Kill the other commander to win.
        The commanders take turns to pick from 16 generals, then give one to each seat of their camp. The warm commander says who picks first, and the cool one who acts first.
        The camps act alternately. Each time, the commander chooses who goes: the commander, or the two vanguards one after the other. The game's first turn is a commander's.
        Everyone acts once a round. The camp that did not end a round begins the next.
        Whoever uses Barbarian Invasion, Arrow Barrage, Peach Garden or Harvest chooses which way round the table it goes.
        Whoever kills a vanguard draws three cards, even a team-mate.
        Team-mates do not see each other's hands. There are no lord skills and no Lightning.

rules-16 = Mahjong: Dada
    .text =
        Four players and 108 tiles in three suits. Each gets 13, and the dealer 14. In your turn, draw a tile and discard one.
        You win with four sets and a pair, or with seven pairs. A set is three alike, or three in a row of one suit.
        You may claim a discard for a pung (three alike), a kong (four) or a win, but never for a run. A win comes first.
        A plain win is ×1, all triplets ×2, one suit ×4 and seven pairs ×4. They multiply.
        The discarder pays for a win, or all three for a self-draw. The first win ends the round.
        The dealer stays after winning, or when the wall runs out. The highest total after the last round wins.
        A wild tile stands for any suit tile, but not in a pung or a kong. Each flower adds the base score to each payment.

rules-17 = Mahjong: Sichuan
    .text =
        First swap three tiles of one suit, and then name a void suit. It must be discarded first, and you cannot win with any of it.
        A winner leaves, and the rest play on until three have won or the wall runs out. Several can win on one tile.
        All triplets, four melds, each four of a kind, a self-draw, the last tile, and a win on or just after a kong each double the score. One suit and seven pairs are ×4. The cap is ×16.
        Kongs are paid at once: 2 from the discarder, 2 each for a concealed one, and 1 each for adding the tile just drawn.
        After passing a win, you can claim only a better one until you have drawn.
        If the wall runs out, whoever still holds their void suit pays the cap. Whoever is not ready pays those who are, and returns what their kongs brought in.
        In Blood River a winner stays, and can win again until the wall runs out. The hand is then locked: each drawn tile is won on, discarded, or made a kong if that leaves the waits as they are.

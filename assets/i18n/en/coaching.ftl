### Hints during a game, and the review after it.

hint = Hint
hint-thinking = Thinking…
hint-line = { $answer }: { $why } (chance of winning about { $chance }%)
answer-yes = Go ahead
answer-no = Decline

because-best = it came out best when looking ahead
because-general = this general does best in your role
because-enough = what is left in your hand is worth more kept
because-keep = the card is worth more kept
because-not-worth = it would cost more than it brings
because-spare = these are the cards that you will miss least
because-survive = your HP is worth more than the card
because-counter = this trick matters enough to spend it on
because-equip = it does more for you worn than held
because-everybody = on balance it favours your side
because-gain = it brings you cards
because-finish = { $who } is down to 1 HP
because-harm-lord = { $who } is the lord, whom you must bring down
because-help-lord = you lose if the lord falls now
because-harm-known = { $who } is against you
because-help-known = { $who } is on your side
because-likely-loyalist = { $who } is most likely a loyalist ({ $percent }%)
because-likely-rebel = { $who } is most likely a rebel ({ $percent }%)
because-likely-renegade = { $who } is most likely the renegade ({ $percent }%)

review = Review
review-help = Mark the decisions at which this player's chances fell most
review-close = Close
review-working = Looking through { $who }'s decisions…
review-clean = No decision of { $who }'s clearly cost anything.
review-impossible = This game cannot be reviewed, since today's rules no longer give it.
review-misstep =
    { $before }% → { $after }%
    Chose: { $given }
    Better: { $better }

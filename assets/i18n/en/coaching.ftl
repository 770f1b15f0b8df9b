### Hints during a game, and the review after it.

hint = Hint
hint-thinking = Thinking…
hint-line = { $answer }: { $why } (chance of winning about { $chance }%)
answer-yes = Go ahead
answer-no = Decline

hint-expects = The chance that { $sequel } this turn is about { $chance }%.
hint-runner-up = You win about { $chance }% of the time this way, against { $other }% with the next best: { $course }.
hint-close-call = The next best is about as good: { $course }.

expect-dies = { $who } dies
    .you = you die
expect-loses-hp = { $who } loses HP
    .you = you lose HP
expect-heals = { $who } recovers HP
    .you = you recover HP
expect-loses-cards = { $who } loses cards
    .you = you lose cards
expect-gains-cards = { $who } gains cards
    .you = you gain cards
expect-survives = { $who } survives
    .you = you survive
expect-keeps-hp = { $who } loses no HP
    .you = you lose no HP

course-end-phase = ending the phase
course-pass = passing
course-go-ahead = going ahead
course-card = { $cards }
course-skill = { $skill }
course-skill-with = { $skill } with { $cards }
course-choice = choosing { $choice }
course-on = { $course } on { $targets }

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
because-likely-ally = { $who } is most likely of your kingdom ({ $percent }%)
because-likely-stranger = { $who } is most likely not your ally ({ $percent }%)
because-harm-commander = { $who } is the enemy commander, whose death wins the game
because-help-commander = you lose if your commander falls
because-pair = these two come to the most in HP, skills and rewards
because-draft = it is the best that is left
because-line-up = these three are your strongest
because-initiative = it gives your camp the better start
because-next-to-act = this turn can least afford to wait
because-reveal-reward = revealing both brings a reward
because-reveal-first = nobody has revealed yet, so it pays to be the first
because-join-allies = your allies help only those whom they know
because-take-a-place = your kingdom still has room
because-nothing-to-hide = hiding gains you nothing any more
because-standing-skill = its skill works only once it is revealed
because-stay-hidden = the general is worth more hidden for now
because-no-room = your kingdom is full, so you would be a careerist
because-sift = it trades poor cards for fresh ones
because-peek = it pays to know more about { $who }

review = Review
review-help = Mark the decisions that cost this player most
review-close = Close
review-working = Looking through { $who }'s decisions…
review-clean = No decision of { $who }'s clearly cost anything.
review-impossible = This game cannot be reviewed, since today's rules no longer give it.
review-misstep =
    { $before }% → { $after }%
    Chose: { $given }
    Better: { $better }
review-better = Better: { $better }

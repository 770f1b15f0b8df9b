### What particular cards and skills ask, and what to pick for them.
### `ask-QUESTION-ID` is used in place of `ask-QUESTION`. `$topic` tells apart the senses in which one ID asks.

## The standard pack

ask-use-collateral = { $cause }: use a { $card } on { $to }, or hand your weapon to { $from }
ask-use-green_dragon_blade = { $cause }: you may use another { $card } on { $to }
ask-present-duel = { $cause } with { $from }: play { $needed ->
    [1] a { $card }
    *[other] { $needed } { $card } cards
    } or take damage
ask-invoke-jianxiong = Use { $cause } to take the card that damaged you?
ask-invoke-fankui = Use { $cause } to take a card from { $to }?
ask-invoke-ganglie = Use { $cause } to judge and strike back at the source?
ask-invoke-luoyi = Use { $cause } to draw one fewer and deal 1 more with Slash and Duel this turn?
ask-invoke-tiandu = Use { $cause } to take your judgement card?
ask-invoke-yiji = Use { $cause } to see the top two cards and hand them out?
ask-invoke-luoshen = Use { $cause } to judge, and keep the card if it is black?
ask-invoke-guanxing = Use { $cause } to see and reorder the top of the deck?
ask-invoke-tieqi = Use { $cause }? On a red judgement { $to } cannot dodge
ask-invoke-jizhi = Use { $cause } to draw a card?
ask-invoke-keji = Use { $cause } to skip your discard phase?
ask-invoke-yingzi = Use { $cause } to draw one more card?
ask-invoke-lianying = Use { $cause } to draw a card?
ask-invoke-xiaoji = Use { $cause } to draw two cards?
ask-invoke-biyue = Use { $cause } to draw a card?
ask-invoke-double_swords = Use { $cause } to make { $to } discard a card or let you draw one?
ask-invoke-ice_sword = Use { $cause } to discard two of { $to }'s cards instead of dealing damage?
ask-invoke-kirin_bow = Use { $cause } to discard one of { $to }'s horses?
ask-select-ganglie = { $from }'s { $cause }: discard two hand cards or take 1 damage
ask-select-double_swords = { $from }'s { $cause }: discard a hand card, or they draw one
ask-select-stone_axe = { $cause }: you may discard two cards to hit { $to } anyway
ask-select-tuxi = { $cause }: instead of drawing, you may take a hand card from one or two others
ask-select-liuli = { $cause }: you may discard a card to pass { $to }'s Slash to someone in your range
ask-suit-fanjian = { $from }'s { $cause }: guess the suit of the card you will get, or take 1 damage
guide-collateral = Collateral: pick someone with a weapon, then whom they must Slash
guide-hujia = Ask the other Wei characters to play a Jink for you
guide-jijiang = Ask the other Shu characters to play a Slash for you
guide-eight_trigrams = Eight Trigrams: judge, and red counts as your Jink
guide-serpent_spear = Serpent Spear: pick two hand cards to serve as a Slash
guide-qingguo = Pick a black hand card to serve as a Jink
guide-rende = Pick any hand cards, then who gets them
guide-wusheng = Pick a red card to serve as a Slash
guide-longdan = Pick a Jink to serve as a Slash, or a Slash as a Jink
guide-zhiheng = Pick any cards to discard, and draw as many
guide-qixi = Pick a black card to serve as Dismantle
guide-kurou = Lose 1 HP and draw two cards
guide-fanjian = Pick who must guess the suit of one of your cards
guide-guose = Pick a diamond to serve as Indulgence
guide-jieyin = Pick two hand cards to discard, then a wounded man
guide-jijiu = Pick a red card to serve as a Peach
guide-qingnang = Pick a hand card to discard, then someone wounded
guide-lijian = Pick a card to discard, then two men. The first duels the second, who must Slash first

## Maneuvering cards

ask-show-fire_attack = { $cause } from { $from }: pick a hand card to show
ask-select-fire_attack = { $cause }: you may discard { $topic ->
    [spade] a spade
    [heart] a heart
    [club] a club
    [diamond] a diamond
    *[other] a card of the suit shown
    } from your hand to deal 1 fire damage to { $to }
ask-invoke-vermilion_fan = Use { $cause } to make this a Fire Slash?

guide-iron_chain = Iron Chain: pick one or two characters, or nobody to recast it

## Wind

ask-select-shensu = { $topic ->
    [play] { $cause }: you may discard an equipment card and skip your play phase to Slash someone at any distance
    *[judgement] { $cause }: you may skip your judgement and draw phases to Slash someone at any distance
    }
ask-invoke-jushou = Use { $cause } to draw three cards and turn over?
ask-invoke-liegong = Use { $cause } so that { $to } cannot dodge?
ask-select-tianxiang = { $cause }: you may discard a heart from your hand to pass this damage to someone else
ask-invoke-buqu = Use { $cause } to turn up Wounds? If no rank repeats, you are not dying
ask-choose-buqu = { $cause }: pick { $count ->
    [one] a Wound
    *[other] { $count } Wounds
    } to remove
ask-select-leiji = { $cause }: you may have someone judge, and take 2 thunder damage on a spade
ask-retrial-guidao = { $judged } for { $to } shows { $card } ({ $verdict }). Swap a black card for it with { $cause }?

guide-huangtian = Pick a Jink or a Lightning, then the lord who gets it
guide-guhuo = Pick what you claim and a hand card to put face down, then any targets

## Fire

ask-select-quhu = { $cause }: pick someone in { $to }'s range to take 1 damage from them
ask-select-jieming = { $cause }: you may have someone fill their hand to their max HP, five cards at most
ask-invoke-niepan = Use { $cause }, once a game, to discard everything, draw three and come back to 3 HP?
ask-invoke-shuangxiong = Use { $cause } to judge and keep the card instead of drawing, and Duel with the other colour this turn?
ask-invoke-mengjin = Use { $cause } to discard one of { $to }'s cards?
ask-take-mengjin = { $cause }: pick one of { $to }'s cards to discard

guide-qiangxi = Pick a weapon to discard, or none to lose 1 HP, then someone in your range
guide-quhu = Pick someone with more HP than you to compare ranks with
guide-lianhuan = Pick a club from your hand, then one or two characters, or nobody to recast it
guide-bazhen = Judge, and red counts as your Jink
guide-huoji = Pick a red hand card to serve as Fire Attack
guide-kanpo = Pick a black hand card to serve as Nullify
guide-tianyi = Pick someone with hand cards to compare ranks with
guide-luanji = Pick two hand cards of one suit to serve as Arrow Barrage
guide-shuangxiong_red = Pick a red hand card to serve as a Duel
guide-shuangxiong_black = Pick a black hand card to serve as a Duel

## Forest

ask-invoke-xingshang = Use { $cause } to take the dead character's hand and equipment?
ask-select-fangzhu = { $cause }: you may have someone else draw a card for each HP you are missing, and turn over
ask-invoke-songwei = Use { $cause } to let { $from } draw a card?
ask-invoke-zaiqi = Use { $cause } instead of drawing? Turn up a card for each missing HP: hearts heal you, and you keep the rest
ask-invoke-lieren = Use { $cause } to compare ranks with { $to }, and take a card if you win?
ask-take-lieren = { $cause }: pick a card to take from { $to }
ask-select-yinghun = { $cause }: you may pick someone else to draw and then discard
ask-option-yinghun = { $cause }: should { $to } draw more or discard more? It is a card for each HP you are missing
ask-invoke-haoshi = Use { $cause } to draw two more? With six or more cards you must give half away
ask-select-haoshi_effect = { $cause }: pick { $count } hand cards, and give them to whoever else holds fewest
ask-option-benghuai = { $cause }: lose 1 HP or 1 max HP
ask-invoke-baonue = Use { $cause } to judge? On a spade { $from } recovers 1 HP
ask-use-luanwu = { $from }'s { $cause }: use a { $card } on someone nearest to you, or lose 1 HP

guide-duanliang = Pick a black basic or equipment card to serve as Supply Shortage
guide-dimeng = Pick two others to swap hands. You discard as many cards as their hands differ by
guide-jiuchi = Pick a spade from your hand to serve as Wine
guide-luanwu = Everyone else must Slash someone nearest to them or lose 1 HP

## Mountain

ask-select-qiaobian = { $topic ->
    [draw] { $cause }: you may discard a hand card to skip your draw phase, and take a hand card from up to two others
    [play] { $cause }: to skip your play phase, pick a hand card, then if you like whose card to move and to whom
    [discard] { $cause }: you may discard a hand card to skip your discard phase
    *[judgement] { $cause }: you may discard a hand card to skip your judgement phase
    }
ask-choose-qiaobian = { $cause }: pick the card to move away from { $to }
ask-invoke-tuntian = Use { $cause } to judge, and keep the card as a Field unless it is a heart?
ask-use-tiaoxin = { $from }'s { $cause }: use a { $card } on them, or they discard one of your cards
ask-take-tiaoxin = { $cause }: pick one of { $to }'s cards to discard
ask-option-zhiji = { $cause }: draw two cards or recover 1 HP
ask-select-xiangle = { $from }'s { $cause }: discard a basic card, or your Slash does nothing to them
ask-invoke-fangquan = Use { $cause } to skip your play phase? As the turn ends, a hand card buys someone else an extra turn
ask-select-fangquan_effect = { $cause }: you may discard a hand card to give someone else an extra turn
ask-invoke-jiang = Use { $cause } to draw a card?
ask-invoke-zhiba = { $topic ->
    [accept] { $cause }: { $to } wants to compare ranks with you. Accept?
    *[take] { $cause }: take both of the cards compared?
    }
ask-invoke-guzheng = { $topic ->
    [take] { $cause }: take all the other cards discarded in this phase?
    *[other] Use { $cause } to give back one of the cards just discarded? You may take the rest
    }
ask-choose-guzheng = { $cause }: pick the card to give back to { $to }
ask-avatar-huashen = { $cause }: pick an avatar, and the skill to borrow from it
ask-invoke-xinsheng = Use { $cause } to gain another avatar?
ask-select-beige = { $cause }: you may discard a card to have { $to } judge after that Slash

guide-jixi = Pick a Field to serve as Snatch
guide-tiaoxin = Pick someone who has you in range
guide-zhiba = Pick the lord to compare ranks with
guide-zhijian = Pick equipment from your hand, then someone else with that slot empty

## Gods

ask-select-wuhun = { $cause }: pick one of those with most Nightmares, who dies unless they judge a Peach or a Peach Garden
ask-invoke-shelie = Use { $cause } instead of drawing, to turn up five cards and keep one of each suit?
ask-choose-shelie = { $cause }: pick one card of each suit
ask-choose-gongxin = { $cause }: this is { $to }'s hand. You may pick a heart to discard or put on the deck
ask-option-gongxin = { $cause }: discard { $to }'s heart, or put it on top of the deck?
ask-option-qinyin = { $cause }: you may have everyone recover 1 HP, or everyone lose 1 HP
ask-select-qixing = { $cause }: pick { $count } hand cards to put face down as Stars
ask-swap-qixing = { $cause }: you may pick hand cards and as many Stars to swap
ask-select-kuangfeng = { $cause }: you may spend a Star so that someone takes 1 more from fire until your next turn
ask-choose-kuangfeng = { $cause }: pick the Star to spend
ask-select-dawu = { $cause }: for a Star each, you may pick characters whom only thunder can damage until your next turn
ask-choose-dawu = { $cause }: pick { $count ->
    [one] the Star
    *[other] { $count } Stars
    } to spend
ask-invoke-guixin = Use { $cause } to take a card from everyone else and turn over?
ask-take-guixin = { $cause }: pick a card to take from { $to }
ask-option-wumou = { $cause }: pay for your trick with 1 HP or 1 Rage
ask-select-jilve = { $cause }: for 1 Patience, you may have someone else draw a card for each HP you are missing, and turn over
ask-invoke-jilve = Use { $cause } to spend 1 Patience and draw a card?
ask-retrial-jilve = { $judged } for { $to } shows { $card } ({ $verdict }). Spend 1 Patience to replace it with a hand card?
ask-invoke-lianpo = Use { $cause } to take an extra turn?

guide-gongxin = Pick whose hand to look at
guide-yeyan = Click a character once for each point, up to 3. For 2 or more on one, first pick four hand cards of four suits; that also costs 3 HP
guide-wuqian = Spend 2 Rage and pick whose armour does nothing this turn
guide-shenfen = Spend 6 Rage: everyone else takes 1 damage and discards, and you turn over
guide-longhun = Pick as many cards of one suit as your HP, at least one: hearts for Peach, diamonds Fire Slash, clubs Jink, spades Nullify
guide-jilve_zhiheng = Spend 1 Patience: pick any cards to discard, and draw as many
guide-jilve_wansha = Spend 1 Patience: this turn only you and the dying can use a Peach

## Landlord mode

ask-select-feiyang = { $cause }: you may discard two hand cards to be rid of a delayed trick on you
ask-take-feiyang = { $cause }: pick the delayed trick to discard
ask-option-solidarity = { $cause }: the other peasant has died. You may draw two cards, or recover 1 HP if you are wounded

### What particular cards and skills ask, and what to pick for them.
### `ask-QUESTION-ID` is used in place of `ask-QUESTION`. `$topic` tells apart the senses in which one ID asks.
### A Select of cards alone that cannot be declined looks for `ask-forfeit-ID` before `ask-select-ID`.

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
ask-forfeit-yinghun = { $cause } from { $from }: discard { $count ->
    [one] a card
    *[other] { $count } cards
    }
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
ask-forfeit-beige = { $cause } from { $from }: discard { $count ->
    [one] a card
    *[other] { $count } cards
    }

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

## Breakthrough

ask-invoke-jiejianxiong = Use { $cause } to take the card that damaged you and draw a card?
ask-invoke-jiefankui = Use { $cause } to take a card from { $to }?
ask-take-jiefankui = { $cause }: pick a card to take from { $to }
ask-retrial-jieguicai = { $judged } for { $to } shows { $card } ({ $verdict }). Use { $cause } to replace it with a hand or equipped card?
ask-invoke-jieganglie = Use { $cause } to judge? Red deals { $to } 1 damage, and black discards a card from them
ask-take-jieganglie = { $cause }: pick one of { $to }'s cards to discard
ask-choose-jieganglie = { $cause }: pick one of your own cards to discard
ask-select-qingjian = { $cause }: you may give any cards, face up, to someone else. Each type among them adds 1 to the current character's hand limit
ask-select-jietuxi = { $cause }: you may take a hand card each from others, { $targets } at most, and draw that many fewer
ask-invoke-jieluoyi = { $topic ->
    [take] { $cause }: take the basic cards, weapons and Duels shown, and deal 1 more with Slash and Duel until your next turn? If not, you draw as usual
    *[other] Use { $cause } to turn up three cards, and then decide whether to give up drawing?
    }
ask-invoke-jieyiji = Use { $cause } to draw two cards? You may then give away up to two
ask-select-jieyiji = { $topic ->
    [again] { $cause }: you may give one more hand card to someone else
    *[other] { $cause }: you may give one or two hand cards to someone else. After one, you may give another
    }
ask-invoke-jieluoshen = Use { $cause } to judge, and keep the card if it is black?
ask-invoke-xunxun = Use { $cause } to see the top four cards, leaving two on top and two underneath?
ask-arrange-xunxun = { $cause }: put two cards on top of the deck and the rest under it
ask-invoke-wangxi = Use { $cause } so that you and { $to } each draw a card?
ask-conjure-jierende = { $cause }: you may name a basic card and use it with no card spent, now or not at all
ask-show-yijue = { $from }'s { $cause }: show a hand card. They take a red one; a black one silences you and locks your hand this turn
ask-invoke-yijue = { $cause }: let { $to } recover 1 HP?
ask-invoke-tishen = Use { $cause }, once a game, to recover all your HP and draw a card for each point?
ask-invoke-jieguanxing = { $topic ->
    [again] Use { $cause } once more, to see and reorder the top of the deck?
    *[other] Use { $cause } to see and reorder the top of the deck? Put all underneath, and you may look again as you finish
    }
ask-arrange-jieguanxing = { $cause }: order these cards on top of the deck and under it
ask-invoke-yajiao = Use { $cause } to show the top card? If its type matches you may give it to anyone, and if not you may discard someone's card
ask-select-yajiao = { $topic ->
    [discard] { $cause }: you may pick someone who has you in range, and discard one of their cards
    *[other] { $cause }: you may give the card shown to anyone, or else it stays on the deck
    }
ask-take-yajiao = { $cause }: pick one of { $to }'s cards to discard
ask-invoke-jietieqi = Use { $cause } to silence { $to } this turn and judge? They cannot dodge without discarding that suit
ask-select-jietieqi = { $from }'s { $cause }: discard { $topic ->
    [spade] a spade
    [heart] a heart
    [club] a club
    [diamond] a diamond
    *[other] a card of the suit judged
    }, or you cannot use a Jink against this Slash
ask-invoke-jiejizhi = Use { $cause } to draw a card?
ask-select-jiejizhi = { $cause }: if the card just drawn is basic, you may discard it for +1 hand limit this turn
ask-use-zhuhai = { $cause }: { $to } dealt damage this turn, so you may use a { $card } on them at any distance
ask-option-jianyan = { $cause }: name the type or colour to look for in the deck
ask-select-jianyan = { $cause }: pick the man who gets the card found
ask-invoke-jiejiuyuan = Use { $cause } to give up this recovery, so that { $to } recovers 1 HP and you draw a card?
ask-select-fenwei = { $cause }: once a game, you may pick any targets of this trick from { $to }, and it does nothing to them
ask-option-jiefanjian = { $from }'s { $cause }: lose 1 HP, or show your hand and discard all your cards of the gift's suit, equipment too
ask-invoke-jieqianxun = Use { $cause } to set your whole hand aside until this turn ends?
ask-select-jielianying = { $cause }: you may pick characters, { $targets } at most, to draw a card each
ask-option-jiejieyin = { $cause }: equip { $to } with this card, or discard it?
ask-take-chuli = { $cause }: pick one of { $to }'s cards to discard
ask-invoke-liyu = Use { $cause } to take a card from { $to }? For equipment they name someone for you to Duel, and otherwise they draw a card
ask-take-liyu = { $cause }: pick a card to take from { $to }
ask-select-liyu = { $from }'s { $cause }: pick a third character for { $from } to Duel
ask-invoke-jiebiyue = Use { $cause } to draw a card, or two if your hand is empty?
ask-option-yaowu = { $cause }: your red Slash is hitting { $from }, so draw a card or recover 1 HP
ask-invoke-wangzun = Use { $cause } to draw a card and give { $to } -1 hand limit this turn?

guide-jierende = Pick any hand cards, then someone who has had none from you this phase
guide-jiewusheng = Pick a red card to serve as a Slash. A diamond reaches any distance
guide-yijue = Pick a card to discard, then who must show a hand card
guide-jielongdan = Pick a hand card: Slash and Jink serve as each other, and so do Peach and Wine
guide-jianyan = Name a type or colour, and give the first such card in the deck to a man
guide-jiezhiheng = Pick any cards to discard, and draw as many, plus one if they include your whole hand
guide-jiekurou = Pick a card to discard, and lose 1 HP
guide-jiefanjian = Pick a hand card, then who gets it and must lose 1 HP or discard that suit
guide-jieguose = Pick a diamond, then someone to put Indulgence on, or to free from it
guide-jiejieyin = Pick a hand card to discard or equipment to hand over, then a man
guide-chuli = Pick a card to discard, then any others, one per kingdom

## Fame 2011

ask-invoke-luoying = Use { $cause } to take the clubs that just reached the discard pile?
ask-choose-luoying = { $cause }: pick the clubs to take, at least one
ask-invoke-jiushi = Use { $cause } to turn face up?
ask-invoke-shangshi = Use { $cause } to draw until you hold a card for each HP you are missing?
ask-invoke-enyuan = { $topic ->
    [draw] Use { $cause } to let { $to } draw a card?
    *[other] Use { $cause } to make { $to } give you a hand card or lose 1 HP?
    }
ask-select-enyuan = { $from }'s { $cause }: give them a hand card, or lose 1 HP
ask-select-xuanhuo = { $topic ->
    [victim] { $cause }: pick whom { $to } must Slash. If they do not, you take two of their cards
    *[other] { $cause }: instead of drawing, you may have someone else draw two. They must Slash whom you name, or you take two of their cards
    }
ask-use-xuanhuo = { $from }'s { $cause }: use a { $card } on { $to }, or { $from } takes two of your cards
ask-take-xuanhuo = { $cause }: pick two cards to take from { $to }, one at a time
ask-choose-xinzhan = { $cause }: pick any hearts to show and keep, or none
ask-arrange-xinzhan = { $cause }: order these cards on top of the deck
ask-select-jujian = { $cause }: you may discard a non-basic card to let someone else draw two, recover 1 HP, or turn face up and unchain
ask-option-jujian = { $from }'s { $cause }: choose what you gain
ask-select-xuanfeng = { $topic ->
    [again] { $cause }: you may discard one more card, from the same character or another
    *[other] { $cause }: you may pick someone else and discard one of their cards, and then do so once more
    }
ask-take-xuanfeng = { $cause }: pick one of { $to }'s cards to discard
ask-invoke-buyi = Use { $cause } to reveal a hand card from { $to }? Unless it is basic, it is discarded to recover 1 HP
ask-take-buyi = { $cause }: pick one of { $to }'s hand cards to reveal
ask-choose-buyi = { $cause }: reveal one of your hand cards. Unless it is basic, you discard it and recover 1 HP
ask-invoke-pojun = Use { $cause } to make { $to } draw a card per HP, five at most, and turn over?
ask-select-mingce = { $cause }: pick whom { $to } may Slash with no card
ask-option-mingce = { $from }'s { $cause }: Slash { $to } with no card, or draw a card?

guide-jiushi = Turn face down to use a Wine
guide-xinzhan = See the top three cards, and keep any hearts
guide-ganlu = Pick two characters to swap equipment. Their counts may differ by the HP you are missing
guide-xianzhen = Pick someone to compare ranks with. Unless you win, you cannot Slash this turn
guide-mingce = Pick a Slash or an equipment card, then who gets it

## Fame 2012

ask-invoke-zhiyu = Use { $cause } to draw a card and show your hand? If it is all one colour, the source discards a hand card
ask-select-zhiyu = { $cause }: the hand shown by { $from } is all one colour, so discard a hand card
ask-option-jiangchi = { $cause }: you may draw one more and go without Slashes this turn, or one fewer for an extra Slash and any distance
ask-invoke-zhenlie = Use { $cause } to lose 1 HP, escape this card from { $to } and discard one of theirs?
ask-take-zhenlie = { $cause }: pick one of { $to }'s cards to discard
ask-invoke-miji = Use { $cause } to draw a card for each HP you are missing? You may then give away as many
ask-select-miji = { $topic ->
    [again] { $cause }: pick more hand cards and who gets them, with { $cards } still to give
    *[other] { $cause }: you may give exactly { $cards } from your hand to others, one receiver at a time, or keep all
    }
ask-invoke-quanji = Use { $cause } to draw a card, then set a hand card aside as a Power?
ask-select-quanji = { $cause }: pick a hand card to set aside as a Power
ask-option-zili = { $cause }: draw two cards or recover 1 HP
ask-choose-paiyi = { $cause }: pick the Power to spend
ask-invoke-qianxi = Use { $cause } to judge, and bar someone at distance 1 from hand cards of that colour this turn?
ask-select-qianxi = { $cause }: pick someone at distance 1, who cannot use or play hand cards of the colour judged this turn
ask-invoke-fuli = Use { $cause }, once a game, to come back to 1 HP per living kingdom and turn over?
ask-invoke-lihuo = Use { $cause } to make this a Fire Slash? If it deals damage, you lose 1 HP
ask-select-lihuo = { $cause }: you may add a target in your range to this Fire Slash
ask-select-chunlao = { $cause }: you may set aside any Slashes from your hand as Brews, to rescue the dying with
ask-invoke-chunlao = Use { $cause } to spend a Brew, a Wine that gives { $to } 1 HP back?
ask-choose-chunlao = { $cause }: pick the Brew to spend
ask-select-zhuiyi = { $cause }: you may have anyone but your killer draw three cards and recover 1 HP
ask-select-gongqi = { $cause }: you may pick someone else and discard one of their cards
ask-take-gongqi = { $cause }: pick one of { $to }'s cards to discard
ask-select-jiefan = { $cause } from { $from }: discard a weapon, or let { $to } draw a card
ask-invoke-zishou = Use { $cause } to draw one more for each HP you are missing, and skip your play phase?

guide-qice = Pick a non-delayed trick for your whole hand to serve as
guide-paiyi = Spend a Power and pick who draws two. If they then hold more than you, they take 1 damage
guide-fuhun = Pick two hand cards to serve as a Slash
guide-anxu = Pick two others with unequal hands. The smaller takes a card from the larger
guide-gongqi = Pick a card to discard for unlimited range this turn. Equipment also lets you discard someone's card
guide-jiefan = Once a game, pick someone. All who have them in range discard a weapon or let them draw

## Fame 2013

ask-invoke-chengxiang = Use { $cause } to turn up four cards, and keep some whose ranks add up to 13 or less?
ask-choose-chengxiang = { $cause }: pick the cards to keep, with ranks adding up to 13 or less
ask-select-renxin = { $cause }: you may discard an equipment card and turn over to prevent this damage to { $to }
ask-invoke-jingce = Use { $cause } to draw two cards?
ask-select-junxing = { $from }'s { $cause }: discard a hand card of a type that they did not, or turn over and draw as many as they discarded
ask-select-yuce = { $topic ->
    [discard] { $cause } from { $from }: discard a hand card of a different type from the one shown, or let { $to } recover 1 HP
    *[other] { $cause }: you may show a hand card. You recover 1 HP unless a hand card of another type is discarded by { $to }
    }
ask-select-longyin = { $cause }: you may discard a card so that this Slash by { $to } does not count towards the limit. If the Slash is red, you draw a card
ask-select-qiaoshui = { $cause }: you may compare ranks with someone. Win, and your next card may gain or drop a target; otherwise no tricks this turn
ask-select-qiaoshui_won = { $topic ->
    [victim] { $cause }: Collateral now targets { $to } too, so pick whom they must Slash
    *[other] { $cause }: you may pick someone to add as a target of this card, or one of several targets to drop
    }
ask-invoke-jianyongzongshi = Use { $cause } to take a card just compared: theirs if you won, and otherwise your own?
ask-select-xiansi = { $cause }: you may pick one or two characters, and set aside a card from each as a Revolt
ask-take-xiansi = { $cause }: pick one of { $to }'s cards to become a Revolt
ask-choose-xiansi = { $count ->
    [1] { $cause }: pick one of your own cards to become a Revolt
    *[other] { $cause }: pick two of { $to }'s Revolts to spend on your Slash
    }
ask-select-duodao = { $cause }: you may discard a card to take the weapon from { $to }
ask-invoke-zongxuan = Use { $cause } to put any of your cards just discarded on top of the deck?
ask-choose-zongxuan = { $cause }: pick the cards to put on the deck, at least one
ask-arrange-zongxuan = { $cause }: order these cards on top of the deck
ask-select-zhiyan = { $cause }: you may have anyone draw a card and show it. If it is equipment, they use it and recover 1 HP
ask-take-danshou = { $cause }: pick one of { $to }'s cards to discard
ask-select-danshou = { $from }'s { $cause }: pick a card to give them
ask-invoke-zhuikong = Use { $cause } to compare ranks with { $to }? Win, and they cannot use cards on others this turn; otherwise you are at distance 1 from them
ask-select-qiuyuan = { $topic ->
    [give] { $from }'s { $cause }: give them a Jink, or the Slash targets you too
    *[other] { $cause }: you may pick someone else, who must give you a Jink or be targeted too by this Slash from { $to }
    }
ask-select-juece = { $cause }: you may deal 1 damage to someone else who has no hand cards
ask-select-mieji = { $topic ->
    [again] { $from }'s { $cause }: that was not a trick, so discard another card that is not a trick
    *[other] { $from }'s { $cause }: discard a card. Unless it is a trick, you must then discard another that is not a trick
    }
ask-select-fencheng = { $from }'s { $cause }: discard { $count } or more cards, or take 2 fire damage

guide-junxing = Pick hand cards to discard, then who must discard another type or turn over
guide-xiansi = Pick someone with two Revolts, and spend them to Slash that character
guide-danshou = Pick one card more than last time this phase, then someone in range. One discards their card, two gets you one, three deals damage, more draws you both two
guide-mieji = Pick a black trick to put on the deck, then someone with hand cards who must discard
guide-fencheng = Once a game, everyone else in turn discards more than the one before, or takes 2 fire damage

## Fame 2014

ask-invoke-sidi = { $topic ->
    [store] Use { $cause } to set the top card of the deck aside as a Watch?
    *[other] Use { $cause } to spend a Watch, so that { $to } has one Slash fewer this phase?
    }
ask-choose-sidi = { $cause }: pick the Watch to spend
ask-option-pindi = { $cause }: should { $to } draw or discard? It is a card for each use this turn, this one included
ask-select-pindi = { $from }'s { $cause }: discard { $count ->
    [one] a card
    *[other] { $count } cards
    }
ask-invoke-faen = Use { $cause } to let { $to } draw a card?
ask-select-shenduan = { $cause }: you may pick someone, and use a black basic card just discarded as Supply Shortage on them
ask-choose-shenduan = { $cause }: pick the card to serve as Supply Shortage on { $to }
ask-invoke-yonglve = Use { $cause } to discard a delayed trick from { $to } and Slash them? If it does no damage, you draw a card
ask-take-yonglve = { $cause }: pick the delayed trick to discard from { $to }
ask-select-zhongyong = { $cause }: you may give { $to }'s Jink to anyone but them. Unless you keep it, you may Slash { $to } again
ask-use-zhongyong = { $cause }: you may use another { $card } on { $to }
ask-invoke-bingyi = Use { $cause } to show your hand? If it is all one colour, up to as many characters draw a card each
ask-select-bingyi = { $cause }: pick characters, { $targets } at most, to draw a card each
ask-select-zenhui = { $topic ->
    [give] { $from }'s { $cause }: give { $from } a card and become the user of the card aimed at { $to }, or it targets you too
    [victim] { $cause }: Collateral now targets { $to } too, so pick whom they must Slash
    *[other] { $cause }: you may pick someone besides { $to }, who must give you a card and become this card's user, or be its target too
    }
ask-select-jiaojin = { $cause }: you may discard an equipment card to take 1 less damage from { $to }
ask-invoke-fenli = { $topic ->
    [draw] Use { $cause } to skip your draw phase?
    [play] Use { $cause } to skip your play phase?
    *[other] Use { $cause } to skip your discard phase?
    }
ask-select-pingkou = { $cause }: you may pick others, { $targets } at most, and deal each 1 damage
ask-invoke-qieting = Use { $cause } to draw a card, or move equipment from { $to } to an empty slot of yours?
ask-option-qieting = { $cause }: draw a card, or move a piece of { $to }'s equipment to yourself?
ask-choose-qieting = { $cause }: pick the piece of { $to }'s equipment to move to yourself
ask-option-xianzhou = { $from }'s { $cause }: for each card received, { $to } recovers 1 HP, or you may deal 1 damage to a different character in your range
ask-select-xianzhou = { $from }'s { $cause }: pick characters in your range, { $targets } at most, and deal each 1 damage
ask-invoke-jianying = Use { $cause } to draw a card?

guide-pindi = Pick a card to discard, then who draws or discards. Neither the type nor the character may repeat this turn
guide-shenxing = Pick two cards to discard, and draw one
guide-xianzhou = Once a game, pick who gets all your equipment, and then heals you or deals damage

## Fame 2015

ask-select-huituo = { $cause }: you may have anyone judge. Red heals them 1 HP, and black draws them a card for each point that you took
ask-invoke-xingshuai = { $topic ->
    [accept] { $from }'s { $cause }: let them recover 1 HP? If you do, you take 1 damage afterwards
    *[other] Use { $cause }, once a game, to ask each other Wei character to heal you 1 HP and take 1 damage for it?
    }
ask-invoke-qingxi = Use { $cause } to deal 1 more to { $to }? They may instead discard hand cards, and your weapon with them
ask-select-qingxi = { $from }'s { $cause }: discard { $count ->
    [one] a hand card
    *[other] { $count } hand cards
    } and with that their weapon, or take 1 more damage
ask-select-zuoding = { $cause }: you may have one target of this spade from { $to } draw a card
ask-present-qinwang = { $from } calls { $cause }: you may play a { $card } for them, and draw a card
ask-invoke-qiaoshi = Use { $cause } so that you and { $to } each draw a card?
ask-select-yanyu = { $cause }: you may have a man draw two cards
ask-show-wurong = { $cause }: { $from } and { $to } each show a hand card. The user's Slash against no Jink deals damage, and anything else against a Jink takes a card
ask-take-wurong = { $cause }: pick a card to take from { $to }
ask-select-yaoming = { $cause }: you may pick someone who holds more than you to lose a hand card, or fewer to draw one
ask-take-yaoming = { $cause }: pick one of { $to }'s cards to discard
ask-option-yanzhu = { $from }'s { $cause }: discard a card, or give them all your equipment so that they lose this skill?
ask-select-yanzhu = { $from }'s { $cause }: discard a card
ask-select-xingxue = { $topic ->
    [store] { $cause } from { $from }: pick a hand or equipped card to put on top of the deck
    *[other] { $cause }: you may pick characters, { $targets } at most, who each draw a card and put one on the deck
    }
ask-take-anguo = { $cause }: pick the equipment to send back to { $to }'s hand
ask-option-huaiyi = { $cause }: pick the colour to discard. For each card you may take one from a different character
ask-select-huaiyi = { $cause }: pick others, { $targets } at most, and take a card from each. Taking two or more costs you 1 HP
ask-take-huaiyi = { $cause }: pick a card to take from { $to }
ask-invoke-jigong = Use { $cause } to draw two cards? This turn your hand limit will be the damage that you deal in this phase
ask-select-shifei = { $cause }: pick someone with the largest hand. Discarding a card from them counts as your Jink
ask-take-shifei = { $cause }: pick one of { $to }'s cards to discard
ask-choose-shifei = { $cause }: pick one of your own cards to discard

guide-mingjian = Pick who gets your whole hand
guide-huomo = Pick a basic card not yet used this turn and a black non-basic card to put on the deck, then any targets
guide-zhanjue = Your whole hand serves as a Duel: pick the opponent
guide-qinwang = Pick a card to discard, and ask the other Shu characters to play a Slash for you
guide-yanyu = Pick a Slash to recast
guide-wurong = Pick someone with hand cards. You each show one at the same time
guide-yanzhu = Pick who must discard a card or give you all their equipment
guide-anguo = Pick someone else with equipment, to send a piece back to their hand
guide-huaiyi = Show your hand. If it has both colours, discard one colour and take cards from others
guide-shifei = The current character draws a card. Unless they alone then hold most, discard a card of someone who does as your Jink

## SP

ask-invoke-danlao = Use { $cause } to draw a card and make this trick do nothing to you?
ask-invoke-jilei = Use { $cause } to stop { $to } using, playing or discarding one type of hand card this turn?
ask-option-jilei = { $cause }: pick the type of hand card that { $to } cannot use, play or discard this turn
ask-select-yuanhu = { $topic ->
    [discard] { $cause }: pick someone at distance 1 from { $to }, and discard one of their cards
    *[other] { $cause }: you may put equipment in anyone's empty slot. A weapon discards a neighbour's card, armour draws them one, and a horse heals them
    }
ask-take-yuanhu = { $cause }: pick one of { $to }'s cards to discard
ask-choose-yuanhu = { $cause }: pick one of your own cards to discard
ask-select-yingyuan = { $cause }: you may give the card that you just used to someone else
ask-invoke-huanshi = Use { $cause }? Whoever is judging ({ $to }) sees your hand, and picks one of your cards to replace the judgement card
ask-retrial-huanshi = { $judged } for you shows { $card } ({ $verdict }). { $cause }: pick one of these cards to replace it
ask-invoke-hongyuan = Use { $cause } to draw one fewer, and have one or two others draw a card each?
ask-select-hongyuan_effect = { $cause }: pick one or two others to draw a card each
ask-invoke-mingzhe = Use { $cause } to draw a card?

guide-xueji = Pick a red card to discard, then others in your range, up to one for each HP you are missing

## Landlord mode

ask-select-feiyang = { $cause }: you may discard two hand cards to be rid of a delayed trick on you
ask-take-feiyang = { $cause }: pick the delayed trick to discard
ask-option-solidarity = { $cause }: the other peasant has died. You may draw two cards, or recover 1 HP if you are wounded

## Kingdom Wars, 1v1 and 3v3

ask-invoke-first_reveal = Use { $cause } to draw two cards, as the first to reveal?
ask-invoke-spare_half = Use { $cause } to draw a card for your spare half point?
ask-option-companions = { $cause }: your generals are companions. Take a reward
ask-option-zhijizhibi = { $cause }: choose what of { $to } to look at
ask-option-guowuxie = { $cause }: choose whom it protects
ask-option-camp_draft = { $cause }: say which camp goes first
ask-option-direction = { $cause }: say which way round the table your card goes
ask-select-sanjianliangrendao = { $cause }: you may discard a hand card to deal 1 damage to another character at distance 1 from { $to }
ask-invoke-gzluoshen = { $topic ->
    [again] { $cause }: judge again? You take the black cards when you stop
    *[other] Use { $cause } to judge, and keep the black cards?
    }
ask-select-xiaoguo = { $topic ->
    [discard] { $from }'s { $cause }: discard an equipment card, or take 1 damage
    *[other] { $cause }: you may discard a basic card. { $to } then discards an equipment card or takes 1 damage
    }
ask-invoke-gzjizhi = Use { $cause } to draw a card?
ask-invoke-gzxiaoji = Use { $cause } to draw two cards?
ask-invoke-gzkongcheng = Use { $cause } so that this card no longer targets you?
ask-invoke-gzqianxun = Use { $cause } so that this card passes you by?
ask-invoke-gzweimu = Use { $cause } so that this black trick passes you by?
ask-invoke-gzmingshi = Use { $cause } to take 1 less damage?
ask-select-shushen = { $cause }: you may have an ally draw a card
ask-invoke-shenzhi = Use { $cause } to discard your hand, and recover 1 if that is at least as many cards as your HP?
ask-select-duanbing = { $cause }: you may add a character at distance 1 as a target of this Slash
ask-option-gzduanchang = { $cause }: choose which general of { $to } loses all skills
ask-option-qingcheng = { $cause }: choose which general of { $to } to hide
ask-select-gzlirang = { $topic ->
    [again] { $cause }: you may give the rest to another character
    *[other] { $cause }: you may pick another character to receive your discarded cards
    }
ask-choose-gzlirang = { $cause }: pick the cards that { $to } gets
ask-select-shuangren = { $topic ->
    [victim] { $cause }: use a Slash on { $to } or on one of their allies
    *[other] { $cause }: you may compare ranks with a character. Win and you use a Slash; otherwise your play phase ends
    }
ask-select-sijian = { $cause }: you may discard one of another character's cards
ask-invoke-suishi = { $topic ->
    [draw] Use { $cause } to draw a card?
    *[other] Use { $cause }, and lose 1 HP for your dead ally?
    }
ask-invoke-kuangfu = Use { $cause } to discard or take a piece of the equipment of { $to }?
ask-option-kuangfu = { $cause }: choose what to do with the equipment
ask-invoke-hongyan = Use { $cause } so that this spade is a heart?
ask-invoke-wansha = Use { $cause } so that only you and the dying can use a Peach?
ask-invoke-huoshou = Use { $cause } against this Barbarian Invasion?
ask-invoke-juxiang = Use { $cause } on this Barbarian Invasion?
ask-invoke-wushuang = Use { $cause } so that it takes two cards to answer?
ask-invoke-xiangle = Use { $cause } so that { $to } must discard a basic card for this Slash to work?
ask-invoke-kuanggu = Use { $cause } to recover 1 HP?
guide-gzrende = Benevolence: pick any hand cards, then who gets them
guide-gzzhiheng = Balance: pick at most as many cards as your max HP, to discard and draw anew
guide-duoshi = Taking Stock: pick a red hand card to use as Await at Ease
guide-fenxun = Dash: pick a card to discard, then a character to be at distance 1 from this turn
guide-gzlijian = Discord: pick a card to discard, then two men. The first duels the second, who must play a Slash first
guide-xiongyi = Call of the West: you and each ally draw three cards
guide-qingcheng = Fatal Charm: pick an equipment card to discard, then a character who has revealed both generals
guide-last_stand = Bitter end: pick a Peach to serve as a Slash or a Jink
guide-zhijizhibi = Know Both: pick a character whose hand or hidden general to see, or nobody to recast it

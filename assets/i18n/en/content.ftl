### The names and descriptions of cards, generals and skills.
### The program puts a skill's tags (tag-* in game.ftl) before its text. It adds none to a card's, so locked equipment carries its own.

## Basic cards

card-slash = Slash
    .text = Once per Play phase, use on another character in your range. Unless stopped by a Jink, it deals them 1 damage.
card-jink = Jink
    .text = Use when a Slash is about to affect you, to stop it, or play in answer to Arrow Barrage. Only in response.
card-peach = Peach
    .text = The target recovers 1 HP. Use on yourself in your Play phase if wounded, or on any character who is dying.
card-fire_slash = Fire Slash
    .text = A Slash that deals fire damage. All Slashes share one limit.
card-thunder_slash = Thunder Slash
    .short = Thunder
    .text = A Slash that deals thunder damage. All Slashes share one limit.
card-wine = Wine
    .text = Use on yourself. In your Play phase, once per turn: the next Slash you use this turn deals +1 damage. While dying, with no limit: recover 1 HP.
skill-drunk = Drunk
    .text = The next Slash you use this turn deals +1 damage.

## Tricks

card-dismantle = Dismantle
    .text = In your Play phase, use on another character: discard one card from their hand, equipment or Judge zone.
card-snatch = Snatch
    .text = In your Play phase, use on another character at distance 1: take one card from their hand, equipment or Judge zone.
card-ex_nihilo = Ex Nihilo
    .text = In your Play phase, use on yourself: draw two cards.
card-duel = Duel
    .text = In your Play phase, use on another character. You take turns to play a Slash, the target first. The first not to takes 1 damage from the other.
card-collateral = Collateral
    .text = In your Play phase, use on another character with a weapon equipped, naming someone they could Slash. They must use a Slash on that character or give you the weapon.
card-barbarian_invasion = Barbarian Invasion
    .text = Use in your Play phase. Each other character in turn plays a Slash or takes 1 damage from you.
card-arrow_barrage = Arrow Barrage
    .text = Use in your Play phase. Each other character in turn plays a Jink or takes 1 damage from you.
card-peach_garden = Peach Garden
    .text = In your Play phase, use on all characters. Each who is wounded recovers 1 HP, in turn.
card-harvest = Harvest
    .text = In your Play phase, use on all characters. Turn up one card per living character; starting with you, each takes one.
card-nullify = Nullify
    .text = Use when a trick is about to affect a character (a delayed trick: before its judgement), to stop it for them alone. It can also stop a Nullify.
card-fire_attack = Fire Attack
    .text = In your Play phase, use on any character with hand cards. They show one; you may discard a hand card of its suit to deal them 1 fire damage.
card-iron_chain = Iron Chain
    .text = In your Play phase, use on one or two characters to chain or unchain each, or recast it. Fire or thunder damage unchains its victim, then spreads to the others who are chained.

## Delayed tricks

card-indulgence = Indulgence
    .text = In your Play phase, put it in another character's Judge zone. In their Judge phase they judge: unless it is a heart, they skip that turn's Play phase.
card-lightning = Lightning
    .text = In your Play phase, put it in your Judge zone. Its holder judges in their Judge phase: on a spade from 2 to 9 they take 3 thunder damage with no source. If it misses or is stopped, it passes to the next character.
card-supply_shortage = Supply Shortage
    .short = Shortage
    .text = In your Play phase, put it in the Judge zone of another character at distance 1. In their Judge phase they judge: unless it is a club, they skip that turn's Draw phase.

## Weapons

card-crossbow = Crossbow
    .text = Always on. You may use any number of Slashes in your Play phase.
card-qinggang_sword = Qinggang Sword
    .short = Qinggang
    .text = Always on. After your Slash targets a character, their armour has no effect while it resolves on them.
card-double_swords = Double Swords
    .short = Swords
    .text = After your Slash targets a character of the opposite gender, you may have them choose: they discard a hand card, or you draw a card.
card-ice_sword = Ice Sword
    .text = When your Slash would damage its target, if they have hand or equipped cards, you may prevent the damage and discard two of those, one at a time.
card-green_dragon_blade = Green Dragon Blade
    .short = Blade
    .text = When your Slash is stopped by a Jink, you may use another Slash on that target, ignoring distance and the Slash limit.
card-serpent_spear = Serpent Spear
    .short = Spear
    .text = You may use or play any two hand cards as one Slash.
card-stone_axe = Stone Axe
    .text = When your Slash is stopped by a Jink, you may discard two hand or equipped cards, other than this axe, to make it take effect anyway.
card-halberd = Halberd
    .text = When you use a Slash made of exactly your whole hand, it may have up to two extra targets.
card-kirin_bow = Kirin Bow
    .text = When your Slash would damage its target, you may also discard one of their equipped horses.
card-guding_blade = Guding Blade
    .short = Guding
    .text = Always on. When your Slash would damage its target, it deals +1 damage if they have no hand cards.
card-vermilion_fan = Vermilion Fan
    .short = Fan
    .text = When you declare the use of a plain Slash, you may make it a Fire Slash.

## Armour

card-eight_trigrams = Eight Trigrams
    .short = Trigrams
    .text = When you need to use or play a Jink, you may judge first. Red counts as that Jink; otherwise you may still answer yourself.
card-renwang_shield = Renwang Shield
    .short = Shield
    .text = Always on. Black Slashes have no effect on you.
card-vine_armor = Vine Armour
    .short = Vine
    .text = Always on. Plain Slashes, Barbarian Invasion and Arrow Barrage have no effect on you. When you would take fire damage, it is +1.
card-silver_lion = Silver Lion
    .short = Lion
    .text = Always on. When you would take more than 1 damage, it becomes 1. After this leaves your equipment zone, you recover 1 HP.

## Horses

card-chitu = Red Hare
    .short = horse
    .text = Always on. Your distance to other characters is -1, to a minimum of 1.
card-dayuan = Ferghana
    .short = horse
    .text = Always on. Your distance to other characters is -1, to a minimum of 1.
card-zixing = Violet Bay
    .short = horse
    .text = Always on. Your distance to other characters is -1, to a minimum of 1.
card-jueying = Shadow Runner
    .short = horse
    .text = Always on. Other characters' distance to you is +1.
card-dilu = Hex Mark
    .short = horse
    .text = Always on. Other characters' distance to you is +1.
card-zhuahuangfeidian = Flying Gold
    .short = horse
    .text = Always on. Other characters' distance to you is +1.
card-hualiu = Chestnut Steed
    .short = horse
    .text = Always on. Other characters' distance to you is +1.

skill-offensive_horse = -1 horse
    .text = Your distance to other characters is -1, to a minimum of 1.
skill-defensive_horse = +1 horse
    .text = Other characters' distance to you is +1.

## Wei

general-caocao = Cao Cao
skill-jianxiong = Villainy
    .text = After you take damage from a card, you may take that card if it is still on the table.
skill-hujia = Escort
    .text = When you need to use or play a Jink, you may ask each other Wei character in turn to play one for you.

general-simayi = Sima Yi
skill-fankui = Retaliation
    .text = After you take damage, you may take one hand or equipped card from its source.
skill-guicai = Meddling
    .text = Before any character's judgement takes effect, you may play a hand card to replace its card.

general-xiahoudun = Xiahou Dun
skill-ganglie = Defiance
    .text = After you take damage, you may judge. Unless it is a heart, the source discards two hand cards or takes 1 damage from you.

general-zhangliao = Zhang Liao
skill-tuxi = Raid
    .text = As your Draw phase begins, you may give up drawing to take a random hand card from each of one or two other characters.

general-xuchu = Xu Chu
skill-luoyi = Bare Chest
    .text = When you draw in your Draw phase, you may draw one fewer. If you do, Slashes and Duels you use this turn deal +1 damage to their targets.
skill-luoyi_effect = Bare Chest
    .text = Slashes and Duels you use this turn deal +1 damage to their targets.

general-guojia = Guo Jia
skill-tiandu = Fate's Envy
    .text = After your judgement takes effect, you may take its card.
skill-yiji = Legacy
    .text = After you take damage, for each point you may look at the top two cards of the deck and give each to any character, yourself included.

general-zhenji = Zhen Ji
skill-qingguo = Allure
    .text = You may use or play a black hand card as a Jink.
skill-luoshen = River Nymph
    .text = As your Start phase begins, you may judge. If it is black, take the card, and you may repeat this.

## Shu

general-liubei = Liu Bei
skill-rende = Benevolence
    .text = Any number of times in your Play phase, you may give hand cards to another character. When the phase's total first reaches two, you recover 1 HP.
skill-jijiang = Rally
    .text = When you could use or play a Slash, you may ask each other Shu character in turn to play one for you. It counts as yours.

general-guanyu = Guan Yu
skill-wusheng = God of War
    .text = You may use or play a red hand or equipped card as a Slash.

general-zhangfei = Zhang Fei
skill-paoxiao = Roar
    .text = You may use any number of Slashes in your Play phase.

general-zhugeliang = Zhuge Liang
skill-guanxing = Stargazing
    .text = As your Start phase begins, you may look at one card from the top of the deck per living character, five at most, and put each on top or underneath, in any order.
skill-kongcheng = Empty Fort
    .text = While you have no hand cards, Slashes and Duels cannot target you.

general-zhaoyun = Zhao Yun
skill-longdan = Dragon Heart
    .text = You may use or play a Slash from your hand as a Jink, or a Jink as a Slash.

general-machao = Ma Chao
skill-mashu = Horsemanship
    .text = Your distance to other characters is -1, to a minimum of 1. This adds to a -1 horse.
skill-tieqi = Iron Cavalry
    .text = After your Slash targets a character, you may judge, once per target. If it is red, they cannot answer with a Jink.

general-huangyueying = Huang Yueying
skill-jizhi = Ingenuity
    .text = When you use a non-delayed trick, you may draw a card before it resolves.
skill-qicai = Genius
    .text = Your tricks, delayed or not, ignore distance.

## Wu

general-sunquan = Sun Quan
skill-zhiheng = Balance
    .text = Once per Play phase, you may discard one or more hand or equipped cards, then draw as many.
skill-jiuyuan = Deliverance
    .text = While you are dying, each Peach that another Wu character uses on you recovers 1 extra HP.

general-ganning = Gan Ning
skill-qixi = Ambush
    .text = You may use a black hand or equipped card as Dismantle.

general-lvmeng = Lü Meng
skill-keji = Restraint
    .text = Before your Discard phase, you may skip it if you neither used nor played a Slash in this turn's Play phase.

general-huanggai = Huang Gai
skill-kurou = Sacrifice
    .text = Any number of times in your Play phase, you may lose 1 HP, then draw two cards.

general-zhouyu = Zhou Yu
skill-yingzi = Splendour
    .text = When you draw in your Draw phase, you may draw one extra card.
skill-fanjian = Intrigue
    .text = Once per Play phase, you may have another character name a suit, then take and show a random hand card of yours. If its suit differs, you deal them 1 damage.

general-daqiao = Da Qiao
skill-guose = Beauty
    .text = You may use a diamond hand or equipped card as Indulgence.
skill-liuli = Deflection
    .text = When a Slash targets you, you may discard a hand or equipped card to redirect it to another character still in your range, other than its user.

general-luxun = Lu Xun
skill-qianxun = Modesty
    .text = Snatch and Indulgence cannot target you.
skill-lianying = Linked Camps
    .text = After you lose your last hand card, you may draw a card.

general-sunshangxiang = Sun Shangxiang
skill-jieyin = Marriage
    .text = Once per Play phase, you may discard two hand cards and choose another male character who is wounded. You recover 1 HP, then he does.
skill-xiaoji = Warrior Lady
    .text = After cards leave your equipment zone, even by being replaced, you may draw two cards for each.

## Qun

general-huatuo = Hua Tuo
skill-jijiu = First Aid
    .text = Outside your turn, you may use a red hand or equipped card as a Peach.
skill-qingnang = Remedy
    .text = Once per Play phase, you may discard a hand card to have any wounded character, yourself included, recover 1 HP.

general-lvbu = Lü Bu
skill-wushuang = Peerless
    .text = It takes two Jinks to stop your Slash. In a Duel, whoever used it, your opponent must play two Slashes each time.

general-diaochan = Diao Chan
skill-lijian = Discord
    .text = Once per Play phase, you may discard a hand or equipped card and choose two other male characters. The first counts as using a Duel on the second, which Nullify cannot stop.
skill-biyue = Eclipse
    .text = As your Finish phase begins, you may draw a card.

## Wind

general-xiahouyuan = Xiahou Yuan
skill-shensu = Swiftness
    .text = Before your Judge phase, you may skip it and your Draw phase. Before your Play phase, you may discard an equipment card, held or equipped, to skip it. Each counts as using a Slash that ignores distance and the Slash limit.

general-caoren = Cao Ren
skill-jushou = Entrench
    .text = As your Finish phase begins, you may draw three cards, then turn over. A face-down character skips their next turn and turns face up.

general-huangzhong = Huang Zhong
skill-liegong = Deadeye
    .text = In your Play phase, after your Slash targets a character whose hand size is at least your HP or at most your range, you may bar them from answering with a Jink.

general-weiyan = Wei Yan
skill-kuanggu = Bloodlust
    .text = After you deal damage to a character who was at distance 1 or less, you recover 1 HP for each point.

general-xiaoqiao = Xiao Qiao
skill-tianxiang = Fragrance
    .text = When you would take damage, you may discard a heart from your hand to transfer it to another character. After it resolves, they draw a card per HP they are missing.
skill-tianxiang_effect = Fragrance
    .text = After the damage transferred to you resolves, you draw a card per HP you are missing.
skill-hongyan = Rosy Cheeks
    .text = Your spades count as hearts, your judgement cards included.

general-zhoutai = Zhou Tai
skill-buqu = Unyielding
    .text = When your HP drops to 0 or less, you may turn up cards as Wounds until you have X, where X is 1 minus your HP. If no rank repeats, you do not start dying. After you recover, remove Wounds down to X.
skill-buqu_effect = Unyielding
    .text = When your rescue ends, you survive if you have enough Wounds and no rank repeats among them.
pile-wounds = Wounds

general-zhangjiao = Zhang Jiao
skill-leiji = Thunderbolt
    .text = When you use or play a Jink, you may have any character judge. On a spade, you deal them 2 thunder damage.
skill-guidao = Dark Arts
    .text = Before any character's judgement takes effect, you may play a black hand or equipped card to replace its card, and take the old one.
skill-huangtian = Yellow Sky
    .text = Once per Play phase of theirs, each other Qun character may show a Jink or a Lightning from their hand and give it to you.

general-yuji = Yu Ji
skill-guhuo = Bluff
    .text = You may use or play a hand card face down as any basic card or non-delayed trick. Other characters above 0 HP may challenge: each loses 1 HP if it is true, or draws a card if false. Once challenged, only a true heart takes effect.

## Fire

general-dianwei = Dian Wei
skill-qiangxi = Onslaught
    .text = Once per Play phase, you may lose 1 HP or discard a weapon, held or equipped, to deal 1 damage to another character in your range.

general-xunyu = Xun Yu
skill-quhu = Goad the Tiger
    .text = Once per Play phase, you may compare ranks with a character who has more HP. If you win, they deal 1 damage to a character you choose in their range; otherwise, to you.
skill-jieming = Devotion
    .text = After you take damage, for each point you may have any character draw until their hand size reaches their max HP or five.

general-pangtong = Pang Tong
skill-lianhuan = Linked Ships
    .text = You may use or recast a club from your hand as Iron Chain.
skill-niepan = Rebirth
    .text = While dying, at your turn to rescue, you may discard all in your hand, equipment and Judge zones, turn face up, become unchained, draw three cards, then recover to 3 HP.

general-wolong = Wolong Zhuge Liang
skill-bazhen = Eight Arrays
    .text = While you have no armour equipped, you count as wearing Eight Trigrams.
skill-huoji = Arson
    .text = You may use a red hand card as Fire Attack.
skill-kanpo = Insight
    .text = You may use a black hand card as Nullify.

general-taishici = Taishi Ci
skill-tianyi = Valour
    .text = Once per Play phase, you may compare ranks with another character. If you win, this turn you may use one extra Slash, and your Slashes ignore distance and may have one extra target. Otherwise you cannot use Slashes this turn.
skill-tianyi_won = Valour won
    .text = This turn you may use one extra Slash, and your Slashes ignore distance and may have one extra target.
skill-tianyi_lost = Valour lost
    .text = This turn you cannot use Slashes, but may still play them.

general-yuanshao = Yuan Shao
skill-luanji = Volley
    .text = You may use two hand cards of one suit as Arrow Barrage.
skill-xueyi = Bloodline
    .text = Your hand limit is +2 for each other living Qun character.

general-yanliangwenchou = Yan Liang & Wen Chou
skill-shuangxiong = Twin Champions
    .text = As your Draw phase begins, you may give up drawing to judge and take the card. This turn you may use a hand card of the other colour as a Duel.
skill-shuangxiong_red = Red Duels
    .text = This turn you may use a red hand card as a Duel.
skill-shuangxiong_black = Black Duels
    .text = This turn you may use a black hand card as a Duel.

general-pangde = Pang De
skill-mengjin = Charge
    .text = When your Slash is stopped by a Jink, you may discard one of that target's hand or equipped cards.

## Forest

general-xuhuang = Xu Huang
skill-duanliang = Blockade
    .text = You may use a black basic or equipment card, held or equipped, as Supply Shortage. Your Supply Shortages reach distance 2.

general-caopi = Cao Pi
skill-xingshang = Mourning
    .text = When another character dies, you may take all their hand and equipped cards.
skill-fangzhu = Exile
    .text = After you take damage, you may have another character draw a card per HP you are missing, then turn over.
skill-songwei = Homage
    .text = After another Wei character's judgement takes effect, if it is black, they may have you draw a card.

general-menghuo = Meng Huo
skill-huoshou = Ringleader
    .text = Barbarian Invasion has no effect on you. After another character's has its targets, you become the source of its damage.
skill-zaiqi = Resurgence
    .text = As your Draw phase begins, if wounded, you may give up drawing to turn up a card per HP you are missing. Recover 1 HP for each heart, and take the other cards.

general-zhurong = Zhu Rong
skill-juxiang = War Elephant
    .text = Barbarian Invasion has no effect on you. After another character's resolves, you take the card if it is still on the table.
skill-lieren = Fierce Blade
    .text = After your Slash damages its target, you may compare ranks with them. If you win, take one of their hand or equipped cards.

general-sunjian = Sun Jian
skill-yinghun = Hero's Soul
    .text = As your Start phase begins, if wounded, you may choose one for another character: they draw X cards and discard one, or draw one and discard X. X is the HP you are missing.
choice-yinghun_draw = Draw more, discard one
choice-yinghun_discard = Draw one, discard more

general-lusu = Lu Su
skill-haoshi = Generosity
    .text = When you draw in your Draw phase, you may draw two extra cards. If you do, and end the phase with six or more hand cards, you must give half, rounded down, to one other character who has the fewest.
skill-haoshi_effect = Generosity
    .text = As your Draw phase ends, if you have six or more hand cards, you must give half, rounded down, to one other character who has the fewest.
skill-dimeng = Alliance
    .text = Once per Play phase, you may have two other characters swap hands. First discard as many hand or equipped cards as their hand sizes differ by.

general-dongzhuo = Dong Zhuo
skill-jiuchi = Wine Pool
    .text = You may use a spade from your hand as Wine.
skill-roulin = Debauchery
    .text = It takes two Jinks to stop your Slash on a female character, or a female character's Slash on you.
skill-benghuai = Decay
    .text = As your Finish phase begins, if any character has less HP than you, you must choose: lose 1 HP or lose 1 max HP.
choice-benghuai_hp = Lose 1 HP
choice-benghuai_max_hp = Lose 1 max HP
skill-baonue = Tyranny
    .text = After another Qun character deals damage, they may judge. On a spade, you recover 1 HP.

general-jiaxu = Jia Xu
skill-wansha = No Mercy
    .text = During your turn, other characters cannot use a Peach unless they themselves are dying.
skill-luanwu = Mayhem
    .text = In your Play phase, you may have each other character in turn choose: use a Slash on a character nearest to them, if in range, or lose 1 HP.
skill-weimu = Veil
    .text = Black tricks, delayed or not, cannot target you.

## Mountain

general-zhanghe = Zhang He
skill-qiaobian = Adaptation
    .text = Before your Judge, Draw, Play or Discard phase, you may discard a hand card to skip it. For Draw, you may take a random hand card from each of up to two other characters. For Play, you may move an equipped card or delayed trick to a character with room for it.

general-dengai = Deng Ai
skill-tuntian = Farming
    .text = After you lose hand or equipped cards outside your turn, you may judge. Unless it is a heart, the card becomes a Field. Your distance to other characters is -1 per Field.
pile-fields = Fields
skill-zaoxian = Mountain Path
    .text = As your Start phase begins, if you have three or more Fields, lose 1 max HP and gain Sudden Strike (use a Field as Snatch).
skill-jixi = Sudden Strike
    .text = You may use a Field as Snatch.

general-jiangwei = Jiang Wei
skill-tiaoxin = Taunt
    .text = Once per Play phase, you may choose another character who has you in range. Unless they use a Slash on you, you discard one of their hand or equipped cards.
skill-zhiji = Successor
    .text = As your Start phase begins, if you have no hand cards, draw two cards or recover 1 HP, then lose 1 max HP and gain Stargazing.
choice-zhiji_draw = Draw two cards
choice-zhiji_recover = Recover 1 HP

general-liushan = Liu Shan
skill-xiangle = Easy Living
    .text = When a Slash targets you, it has no effect on you unless its user discards a basic card.
skill-fangquan = Delegation
    .text = Before your Play phase, you may skip it. If you do, at the end of this turn you may discard a hand card to give another character an extra turn.
skill-fangquan_effect = Delegation
    .text = At the end of this turn, you may discard a hand card to give another character an extra turn.
skill-ruoyu = Seeming Fool
    .text = As your Start phase begins, if no character has less HP than you, gain 1 max HP and Rally, then recover 1 HP.

general-sunce = Sun Ce
skill-jiang = Ardour
    .text = After a Duel or a red Slash has its targets, you may draw a card if you are its user (once per card) or a target.
skill-hunzi = Heritage
    .text = As your Start phase begins, if you have exactly 1 HP, lose 1 max HP and gain Splendour and Hero's Soul.
skill-zhiba = Dominance
    .text = Once per Play phase of theirs, each other Wu character may compare ranks with you. Unless they win, you may take both cards. Once Heritage has awakened, you may refuse.

general-erzhang = Zhang Zhao & Zhang Hong
skill-zhijian = Counsel
    .text = Any number of times in your Play phase, you may put an equipment card from your hand into another character's empty slot, then draw a card.
skill-guzheng = Stewardship
    .text = As another character's Discard phase ends, you may return to them one hand card they discarded in it. You may then take all that phase's other discards still in the discard pile.

general-zuoci = Zuo Ci
skill-huashen = Shapeshift
    .text = Before hands are dealt, you gain two random unused generals as hidden avatars. Show one to have its gender, its kingdom and one skill, other than a lord, once-a-game or awakening skill. At the start of your turn and after it, you may choose again.
skill-xinsheng = New Life
    .text = After you take damage, for each point you may gain a random new avatar.

general-caiwenji = Cai Wenji
skill-beige = Lament
    .text = After any character takes damage from a Slash and lives, you may discard a hand or equipped card to have them judge. Heart: they recover 1 HP. Diamond: they draw two cards. Club: the source discards two cards. Spade: the source turns over.
skill-duanchang = Heartbreak
    .text = When you die, your killer loses all their general's skills.

## Gods

general-shenguanyu = God Guan Yu
skill-wushen = War Spirit
    .text = Hearts in your hand count only as plain Slashes. Your heart Slashes ignore distance.
skill-wuhun = Haunting
    .text = Other characters gain 1 Nightmare per point of damage they deal you. When you die, whoever has the most (you break ties) judges, and dies outright unless it is a Peach or a Peach Garden.
mark-nightmare = Nightmare

general-shenlvmeng = God Lü Meng
skill-shelie = Wide Reading
    .text = As your Draw phase begins, you may give up drawing to turn up five cards and take one of each suit among them.
skill-gongxin = Mind Games
    .text = Once per Play phase, you may look at another character's hand. You may show one heart from it, then discard it or put it on top of the deck.
choice-gongxin_discard = Discard it
choice-gongxin_deck = Put it on the deck

general-shenzhouyu = God Zhou Yu
skill-qinyin = Zither
    .text = As your Discard phase ends, if two or more of your hand cards were discarded in it, you may choose: all characters recover 1 HP, or all lose 1 HP, in turn.
choice-qinyin_recover = All recover 1 HP
choice-qinyin_lose = All lose 1 HP
skill-yeyan = Inferno
    .text = In your Play phase, you may deal up to 3 fire damage, divided among any characters. To deal anyone 2 or more, first discard one hand card of each suit and lose 3 HP.

general-shenzhugeliang = God Zhuge Liang
skill-qixing = Seven Stars
    .text = At the start of the game, you are dealt seven extra cards, then put seven hand cards face down as Stars. As your Draw phase ends, you may swap any hand cards for as many Stars.
pile-stars = Stars
skill-kuangfeng = Rising Wind
    .text = As your Finish phase begins, you may spend a Star and choose any character. Until your next turn starts, fire damage to them is +1 each time.
skill-gale = Gale
    .text = Until its user's next turn starts, fire damage to you is +1 each time.
skill-dawu = Heavy Fog
    .text = As your Finish phase begins, you may choose any characters, spending a Star for each. Until your next turn starts, all damage to them but thunder is prevented.
skill-fog = Fog
    .text = Until its user's next turn starts, all damage to you but thunder is prevented.

general-shencaocao = God Cao Cao
skill-guixin = Allegiance
    .text = After you take damage, for each point you may take one card from each other character's hand, equipment or Judge zone, then turn over.
skill-feiying = Fleeting Shadow
    .text = Other characters' distance to you is +1. This adds to a +1 horse.

general-shenlvbu = God Lü Bu
skill-kuangbao = Fury
    .text = At the start of the game, you gain 2 Rage. After you deal or take damage, you gain 1 Rage for each point.
mark-rage = Rage
skill-wumou = Recklessness
    .text = When you use a non-delayed trick, you must spend 1 Rage or lose 1 HP before it resolves.
choice-wumou_hp = Lose 1 HP
choice-wumou_rage = Spend 1 Rage
skill-wuqian = Unstoppable
    .text = In your Play phase, once for each other character, you may spend 2 Rage. This turn their armour has no effect, and you have Peerless.
skill-wuqian_effect = No armour
    .text = Until this turn ends, your armour has no effect.
skill-shenfen = Wrath
    .text = Once per Play phase, you may spend 6 Rage. All other characters take 1 damage from you, then all discard their equipped cards, then all discard four hand cards. Last, you turn over.

general-shenzhaoyun = God Zhao Yun
skill-juejing = Last Stand
    .text = When you draw in your Draw phase, draw one extra card per HP you are missing. Your hand limit is +2.
skill-longhun = Dragon Soul
    .text = You may use or play X hand or equipped cards of one suit as one card: hearts as a Peach, diamonds as a Fire Slash, clubs as a Jink, spades as Nullify. X is your HP, at least 1.

general-shensimayi = God Sima Yi
skill-renjie = Forbearance
    .text = After you take damage, gain 1 Patience for each point. After you discard hand cards in your Discard phase, gain 1 for each card.
mark-patience = Patience
skill-baiyin = Seal of Office
    .text = As your Start phase begins, if you have 4 or more Patience, lose 1 max HP and gain Mastery (spend Patience to borrow skills).
skill-jilve = Mastery
    .text = You may spend 1 Patience to invoke Meddling, Exile, Ingenuity or Balance at its usual timing, or in your Play phase to have No Mercy this turn.
skill-jilve_zhiheng = Mastery: Balance
    .text = Once per Play phase, you may spend 1 Patience to discard one or more hand or equipped cards, then draw as many.
skill-jilve_wansha = Mastery: No Mercy
    .text = In your Play phase, you may spend 1 Patience. This turn, other characters cannot use a Peach unless they themselves are dying.
skill-lianpo = Momentum
    .text = After any character's turn in which you killed a character, you may take an extra turn.

## What the 2v2 and Landlord modes give

skill-first_move = First move
    .text = In the Draw phase of the game's first turn, you draw one card fewer.
skill-comrade = Comrade
    .text = After your team-mate dies, you draw a card.
skill-feiyang = Soaring
    .text = As your Judge phase begins, you may discard two hand cards to discard one card from your Judge zone.
skill-bahu = Swagger
    .text = As your Start phase begins, you draw a card. You may use one extra Slash per Play phase.
skill-solidarity = Solidarity
    .text = After the other peasant dies, you may draw two cards or recover 1 HP.
choice-solidarity_draw = Draw two cards
choice-solidarity_recover = Recover 1 HP

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = Gongsun Zan
general-kongrong = Kong Rong
general-zhangsong = Zhang Song
general-hetaihou = Empress Dowager He

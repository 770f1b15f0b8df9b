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

## Breakthrough

general-jiecaocao = Jie Cao Cao
skill-jiejianxiong = Villainy
    .text = After you take damage, you may take the cards that caused it, if they are still on the table, and draw a card either way.

general-jiesimayi = Jie Sima Yi
skill-jiefankui = Retaliation
    .text = After you take damage, for each point you may take one hand or equipped card from the source.
skill-jieguicai = Meddling
    .text = Before any character's judgement takes effect, you may play a hand or equipped card to replace its card.

general-jiexiahoudun = Jie Xiahou Dun
skill-jieganglie = Defiance
    .text = After you take damage that has a source, you may judge once for each point. On red, deal the source 1 damage. On black, discard one of their hand or equipped cards.
skill-qingjian = Frugality
    .text = Once in each character's turn, after you gain cards outside your Draw phase, you may give any hand or equipped cards, face up, to another character. Whoever's turn it is gets +1 hand limit this turn per card type given.
skill-qingjian_effect = Frugality
    .text = This turn your hand limit is raised by the number shown.
mark-qingjian_effect = Hand limit up

general-jiezhangliao = Jie Zhang Liao
skill-jietuxi = Raid
    .text = When you draw in your Draw phase, you may draw any number fewer, and take one hand card each from that many other characters.

general-jiexuchu = Jie Xu Chu
skill-jieluoyi = Bare Chest
    .text = As your Draw phase begins, you may turn up three cards. You may then give up drawing to keep the basic cards, weapons and Duels, and deal +1 direct damage by Slash or Duel until your next turn starts. Cards not kept go to the discard pile.
skill-jieluoyi_effect = Bare Chest
    .text = Until your next turn starts, damage that you deal by Slash or Duel is +1, unless it is chained or passed on.

general-jieguojia = Jie Guo Jia
skill-jieyiji = Legacy
    .text = After you take damage, for each point you may draw two cards, and may then hand out up to two hand cards among other characters.

general-jiezhenji = Jie Zhen Ji
skill-jieluoshen = River Nymph
    .text = As your Start phase begins, you may judge. If it is black, take the card, and you may repeat this. In this turn's Discard phase those cards neither count nor can be discarded.
skill-jieluoshen_effect = River Nymph
    .text = In this turn's Discard phase, the cards taken by River Nymph neither count nor can be discarded.

general-lidian = Li Dian
skill-xunxun = Deliberation
    .text = As your Draw phase begins, you may look at the deck's top four cards, and return two on top and two underneath, in any order.
skill-wangxi = Bygones
    .text = After you damage another character or another damages you, if you are both alive, for each point you may have both of you draw a card.

general-jieliubei = Jie Liu Bei
skill-jierende = Benevolence
    .text = In your Play phase, once for each other character, you may give them any hand cards. When you first reach two cards given in the phase, you may use any basic card without spending one, within the usual range and limits.

general-jieguanyu = Jie Guan Yu
skill-jiewusheng = God of War
    .text = You may use or play a red hand or equipped card as a Slash. Your diamond Slashes ignore distance.
skill-yijue = Severance
    .text = Once per Play phase, you may discard a card to make another character show a hand card. If red, you take it and may let them recover 1 HP. If black, this turn only their always-on and awakening skills work, they cannot use or play hand cards, and your heart Slashes deal them +1 direct damage.
skill-yijue_effect = Silenced, hand locked
    .text = Until this turn ends, you cannot use or play hand cards, and of your general's skills only always-on and awakening ones work.
skill-yijue_bonus = Severance
    .text = This turn your heart Slashes deal +1 direct damage to whoever showed a black card for Severance.

general-jiezhangfei = Jie Zhang Fei
skill-jiepaoxiao = Roar
    .text = You may use any number of Slashes. Each of yours that is cancelled adds 1 to the next direct damage that you deal by Slash this turn.
skill-jiepaoxiao_effect = Roar
    .text = The next direct damage that you deal by Slash this turn is raised by the number shown.
mark-jiepaoxiao_effect = Slash damage up
skill-tishen = Stand-in
    .text = As your Start phase begins, if you are wounded, you may recover all your missing HP and draw a card per point recovered.

general-jiezhugeliang = Jie Zhuge Liang
skill-jieguanxing = Stargazing
    .text = As your Start phase begins, you may look at the deck's top five cards (three with fewer than four characters alive) and put each on top or underneath, in any order. If none goes on top, you may do so again as your Finish phase begins.

general-jiezhaoyun = Jie Zhao Yun
skill-jielongdan = Dragon Heart
    .text = You may use or play a Slash from your hand as a Jink, a Jink as a Slash, a Wine as a Peach, or a Peach as Wine.
skill-yajiao = Far Spear
    .text = When you use or play a hand card outside your turn, you may show the deck's top card. If their types match, you may give it to anyone. If not, you may discard a card from any zone of a character who has you in range. Unless given, it stays on top.

general-jiemachao = Jie Ma Chao
skill-jietieqi = Iron Cavalry
    .text = After your Slash targets a character, you may silence them this turn (only always-on and awakening skills work) and judge. They cannot answer the Slash with a Jink unless they first discard a card of the suit judged.
skill-jietieqi_effect = Silenced
    .text = Until this turn ends, of your general's skills only always-on and awakening ones work.

general-jiehuangyueying = Jie Huang Yueying
skill-jiejizhi = Ingenuity
    .text = When you use a real, unconverted trick, delayed or not, you may draw a card. If it is a basic card, you may discard it for +1 hand limit this turn.
skill-jiejizhi_effect = Ingenuity
    .text = This turn your hand limit is raised by the number shown.
mark-jiejizhi_effect = Hand limit up
skill-jieqicai = Genius
    .text = Your tricks ignore distance. No other character can discard the armour that you wear.

general-jiexushu = Jie Xu Shu
skill-zhuhai = Vigilante
    .text = As another character's Finish phase begins, if they have dealt damage this turn, you may use a Slash on them, ignoring distance.
skill-qianxin = Study
    .text = After you deal damage, if you are wounded, lose 1 max HP and gain Proposal (find a card for a male character).
skill-jianyan = Proposal
    .text = Once per Play phase, you may name a card type or colour and turn up cards from the deck. The first that fits goes to a male character of your choice, and the others to the discard pile.
choice-jianyan_basic = Basic card
choice-jianyan_trick = Trick
choice-jianyan_equipment = Equipment
choice-jianyan_red = Red card
choice-jianyan_black = Black card

general-jiesunquan = Jie Sun Quan
skill-jiezhiheng = Balance
    .text = Once per Play phase, you may discard one or more hand or equipped cards, then draw as many, plus one if that emptied your hand.
skill-jiejiuyuan = Deliverance
    .text = When another Wu character would recover HP in their own turn, if you are wounded and have no more HP than they do, they may instead have you recover 1 HP, and draw a card.

general-jieganning = Jie Gan Ning
skill-fenwei = Bravado
    .text = After any trick targets two or more characters, you may make it do nothing to any of them that you choose.

general-jielvmeng = Jie Lü Meng
skill-qinxue = Diligence
    .text = As your Start phase begins, if you hold at least 3 more cards than your HP (2 in a game of seven or more), lose 1 max HP and gain Mind Games.

general-jiehuanggai = Jie Huang Gai
skill-jiekurou = Sacrifice
    .text = Once per Play phase, you may discard a hand or equipped card, then lose 1 HP.
skill-zhaxiang = False Surrender
    .text = For each HP that you lose other than by damage, draw three cards. In your Play phase each also gives you one extra Slash, and for that phase your red Slashes ignore distance and cannot be dodged.
skill-zhaxiang_effect = False Surrender
    .text = In this phase you have as many extra Slashes as shown, and your red Slashes ignore distance and cannot be dodged.
mark-zhaxiang_effect = Extra Slashes

general-jiezhouyu = Jie Zhou Yu
skill-jieyingzi = Splendour
    .text = When you draw in your Draw phase, draw one extra card. Your hand limit goes by your max HP instead of your HP.
skill-jiefanjian = Intrigue
    .text = Once per Play phase, you may give a hand card, face up, to another character. They either lose 1 HP, or show their hand and discard every hand and equipped card of that suit.
choice-jiefanjian_hp = Lose 1 HP
choice-jiefanjian_discard = Show hand, discard that suit

general-jiedaqiao = Jie Da Qiao
skill-jieguose = Beauty
    .text = Once per Play phase, you may use a diamond hand or equipped card as Indulgence, or discard it to remove an Indulgence from anyone's Judge zone. Then draw a card.

general-jieluxun = Jie Lu Xun
skill-jieqianxun = Modesty
    .text = When a delayed trick takes effect on you, or another character's non-delayed trick with no other target does, you may set your whole hand aside, face down. It comes back as this turn ends.
pile-modesty = Modesty
skill-jielianying = Linked Camps
    .text = After your hand is emptied, you may have up to X characters draw a card each. X is the number of hand cards that you just lost.

general-jiesunshangxiang = Jie Sun Shangxiang
skill-jiejieyin = Marriage
    .text = Once per Play phase, you may choose another male character, and discard a hand card or put an equipment card of yours in his empty slot. Of you two, the one with more HP then draws a card and the one with less recovers 1 HP. A tie does nothing.
choice-jiejieyin_equip = Equip him with it
choice-jiejieyin_discard = Discard it

general-jiehuatuo = Jie Hua Tuo
skill-chuli = Purge
    .text = Once per Play phase, you may discard a card, then one hand or equipped card from each of any other characters, at most one per kingdom. Each who loses a spade this way, you too, draws a card.

general-jielvbu = Jie Lü Bu
skill-liyu = Bought Blade
    .text = After your Slash damages another character, you may take a card from any of their zones, face up. If it is equipment, they pick a third character and you Duel that one, with no card. Otherwise they draw a card.

general-jiediaochan = Jie Diao Chan
skill-jiebiyue = Eclipse
    .text = As your Finish phase begins, you may draw a card, or two if you hold none.

general-huaxiong = Hua Xiong
skill-yaowu = Showing Off
    .text = When a red Slash is about to damage you, the source draws a card or recovers 1 HP, as they choose.
choice-yaowu_draw = Draw a card
choice-yaowu_recover = Recover 1 HP

general-yuanshu = Yuan Shu
skill-wangzun = Pretender
    .text = As the lord's Start phase begins, you may draw a card and give the lord -1 hand limit this turn.
skill-wangzun_effect = Pretender
    .text = This turn your hand limit is lowered by the number shown.
mark-wangzun_effect = Hand limit down
skill-tongji = Common Enemy
    .text = While you hold more cards than your HP, characters with you in their range can Slash only you.

## Fame 2011

general-caozhi = Cao Zhi
skill-luoying = Fallen Petals
    .text = After clubs go to the discard pile as another character's judgement cards, or as discards from their hand or equipment, you may take any of them.
skill-jiushi = Wine and Verse
    .text = When you could use Wine, if you are face up, you may turn over to use one with no card. After you take damage while face down, you may turn face up.

general-yujin = Yu Jin
skill-yizhong = Steadfast
    .text = Black Slashes do nothing to you while you wear no armour.

general-zhangchunhua = Zhang Chunhua
skill-jueqing = Heartless
    .text = Whenever you would deal damage, the victim loses that much HP instead.
skill-shangshi = Grief
    .text = Whenever a change to your hand, HP or max HP leaves you with fewer cards than you are missing HP, you may draw up to that number.

general-fazheng = Fa Zheng
skill-enyuan = Due Return
    .text = After you gain two or more of another character's cards at once, you may let them draw a card. After another character damages you, for each point you may make them give you a hand card or lose 1 HP.
skill-xuanhuo = Beguile
    .text = As your Draw phase begins, you may give up drawing to have another character draw two cards, then name someone they can Slash. If they do not use a Slash on that one, or there is nobody to name, take two of their hand or equipped cards.

general-masu = Ma Su
skill-xinzhan = Hearts and Minds
    .text = Once per Play phase, if you hold more cards than your max HP, you may look at the deck's top three cards, keep any hearts by showing them, and reorder the others on top.
skill-huilei = Tears
    .text = When you die, whoever killed you discards their whole hand and all their equipment.

general-xushu = Xu Shu
skill-wuyan = Not a Word
    .text = All damage that you would deal or take by a trick is prevented.
skill-jujian = Recommendation
    .text = As your Finish phase begins, you may discard a non-basic card to give another character a choice: draw two cards, recover 1 HP, or be turned face up and unchained.
choice-jujian_draw = Draw two cards
choice-jujian_recover = Recover 1 HP
choice-jujian_reset = Turn face up and unchain

general-lingtong = Ling Tong
skill-xuanfeng = Whirlwind
    .text = After you lose equipped cards, or as your Discard phase ends if you discarded two or more hand cards in it, you may discard up to two hand or equipped cards of other characters, one at a time.

general-wuguotai = Wu Guotai
skill-ganlu = Sweet Dew
    .text = Once per Play phase, you may have two characters exchange all their equipment. The gap between their numbers of equipped cards cannot exceed the HP you are missing.
skill-buyi = Nursing
    .text = When any character starts dying, you may reveal one of their hand cards. Unless it is a basic card, they discard it and recover 1 HP.

general-xusheng = Xu Sheng
skill-pojun = Rout
    .text = After your Slash deals direct damage to a character, you may have them draw a card per HP they have left, up to five, and turn over.

general-gaoshun = Gao Shun
skill-xianzhen = Breach
    .text = Once per Play phase, you may compare ranks with another character. If you win, this turn they are at distance 1 from you, their armour does nothing, and you may Slash them alone any number of times. Otherwise you cannot use Slashes this turn.
skill-xianzhen_won = Breach won
    .text = This turn whoever you beat is at distance 1 from you, and you may Slash them alone any number of times.
skill-xianzhen_effect = No armour
    .text = Until this turn ends, your armour has no effect.
skill-xianzhen_lost = No Slashes
    .text = Until this turn ends, you cannot use Slashes.
skill-jinjiu = Abstinence
    .text = A Wine in your hand counts only as a plain Slash.

general-chengong = Chen Gong
skill-mingce = Clear Plan
    .text = Once per Play phase, you may give a Slash or an equipment card, face up, to another character, and name someone they can Slash. They either Slash that one with no card, or draw a card.
choice-mingce_slash = Slash, with no card
choice-mingce_draw = Draw a card
skill-zhichi = Hindsight
    .text = After you take damage outside your turn, Slashes and non-delayed tricks do nothing to you until that turn ends.
skill-zhichi_effect = Hindsight: immune
    .text = Until this turn ends, Slashes and non-delayed tricks do nothing to you.

## Fame 2012

general-xunyou = Xun You
skill-qice = Masterstroke
    .text = Once per Play phase, you may use all your hand cards, at least one, as any non-delayed trick except Nullify.
skill-zhiyu = Hidden Wit
    .text = After you take damage, you may draw a card and show your hand. If its cards share a colour, the source must discard a hand card.

general-caozhang = Cao Zhang
skill-jiangchi = Gallop
    .text = When you draw in your Draw phase, you may draw one extra and be unable to use or play Slashes this turn; or draw one fewer, and this turn have one extra Slash and ignore distance with Slashes.
choice-jiangchi_rest = Draw one more, no Slashes
choice-jiangchi_charge = Draw one fewer, extra Slash
skill-jiangchi_resting = No Slashes
    .text = Until this turn ends, you cannot use or play Slashes.
skill-jiangchi_charging = Extra Slash, any range
    .text = This turn you may use one extra Slash, and your Slashes ignore distance.

general-wangyi = Wang Yi
skill-zhenlie = Resolve
    .text = After another character's Slash or non-delayed trick targets you, you may lose 1 HP so that it does nothing to you, then discard one of their hand or equipped cards.
skill-miji = Secret Plan
    .text = As your Finish phase begins, you may draw a card per HP you are missing. You may then hand out exactly that many hand cards among other characters.

general-zhonghui = Zhong Hui
skill-quanji = Scheming
    .text = After you take damage, for each point you may draw a card, then set a hand card aside as a Power. You have +1 hand limit per Power.
pile-power = Powers
skill-zili = Breakaway
    .text = As your Start phase begins, if you have three or more Powers, lose 1 max HP, draw two cards or recover 1 HP, and gain Ousting (spend Powers).
choice-zili_draw = Draw two cards
choice-zili_recover = Recover 1 HP
skill-paiyi = Ousting
    .text = Once per Play phase, you may spend a Power to have any character draw two cards. If that leaves their hand larger than yours, deal them 1 damage.

general-madai = Ma Dai
skill-qianxi = Stealth
    .text = As your Start phase begins, you may judge, then pick a character at distance 1 from you. This turn they cannot use or play hand cards of the colour judged.
skill-qianxi_red = No red cards
    .text = Until this turn ends, you cannot use or play red hand cards.
skill-qianxi_black = No black cards
    .text = Until this turn ends, you cannot use or play black hand cards.

general-liaohua = Liao Hua
skill-dangxian = Vanguard
    .text = Your turn opens with an extra Play phase, before your Start phase.
skill-fuli = Old Warhorse
    .text = When you are dying and it is your chance to rescue, you may recover to 1 HP per kingdom among the living, then turn over.

general-guanxingzhangbao = Guan Xing & Zhang Bao
skill-fuhun = Fathers' Spirit
    .text = You may use or play any two hand cards as a Slash. After one such deals damage in your Play phase, you have God of War and Roar this turn.

general-chengpu = Cheng Pu
skill-lihuo = Wildfire
    .text = When you use a plain Slash, you may make it a Fire Slash; if it deals damage, you lose 1 HP once it is over. Any Fire Slash of yours may have one extra target in your range.
skill-chunlao = Fine Brew
    .text = As your Finish phase begins, if you have no Brews, you may set aside any Slashes from your hand as Brews. When you could rescue a dying character, you may spend a Brew to have them use a Wine with no card.
pile-brew = Brews

general-bulianshi = Bu Lianshi
skill-anxu = Solace
    .text = Once per Play phase, you may choose two other characters with unequal hands. A random card goes, face up, from the larger hand to the smaller. If it is not a spade, you draw a card.
skill-zhuiyi = Remembrance
    .text = When you die, you may have any other character but your killer draw three cards and recover 1 HP.

general-handang = Han Dang
skill-gongqi = Horse Archer
    .text = Once per Play phase, you may discard a card for unlimited range this turn. If you discarded equipment, you may also discard another character's hand or equipped card.
skill-gongqi_effect = Unlimited range
    .text = Until this turn ends, your attack range has no limit.
skill-jiefan = Relief
    .text = In your Play phase, you may choose any character. In turn, each who has them in range must discard a weapon, held or equipped, or let them draw a card.

general-liubiao = Liu Biao
skill-zishou = Staying Put
    .text = When you draw in your Draw phase, if you are wounded, you may draw one extra card per HP you are missing. If you do, you skip your Play phase.
skill-zongshi = Imperial Kin
    .text = You have +1 hand limit per kingdom among the living.

general-jianghuaxiong = General Hua Xiong
skill-shiyong = Overconfidence
    .text = After a red Slash or a Slash boosted by Wine damages you, you lose 1 max HP.

## Fame 2013

general-caochong = Cao Chong
skill-chengxiang = Weigh the Elephant
    .text = After you take damage, you may turn up four cards and keep one or more, with ranks adding up to at most 13. The others go to the discard pile.
skill-renxin = Kind Heart
    .text = When another character with exactly 1 HP is about to take damage, you may discard an equipment card and turn over to prevent it.

general-guohuai = Guo Huai
skill-jingce = Fine Planning
    .text = As your Play phase ends, you may draw two cards if you have used at least as many cards this turn as you have HP.

general-manchong = Man Chong
skill-junxing = Harsh Law
    .text = Once per Play phase, you may discard one or more hand cards and choose another character. Unless they discard a hand card of a type that you did not, they turn over and draw as many as you discarded.
skill-yuce = Defence Plan
    .text = After you take damage from a living source, you may show a hand card. You recover 1 HP unless the source discards a hand card of another type.

general-guanping = Guan Ping
skill-longyin = Dragon Call
    .text = When any character uses a Slash in their Play phase, you may discard a card to leave it out of their Slash limit. For a red Slash, you also draw a card.

general-jianyong = Jian Yong
skill-qiaoshui = Silver Tongue
    .text = As your Play phase begins, you may compare ranks with another character. If you win, your next basic card or non-delayed trick with targets this turn may gain a target at any distance, or drop one of several. Otherwise you cannot use tricks this turn.
skill-qiaoshui_won = Silver Tongue won
    .text = Your next basic card or non-delayed trick with targets this turn may gain a target at any distance, or drop one of several.
skill-qiaoshui_lost = No tricks
    .text = Until this turn ends, you cannot use tricks.
skill-jianyongzongshi = At Ease
    .text = After you compare ranks, you may take the other card if you won, or your own if you did not.

general-liufeng = Liu Feng
skill-xiansi = Doomed Heir
    .text = As your Start phase begins, you may set aside one hand or equipped card each from one or two characters as your Revolts. Any other character who could Slash you may spend two Revolts to do so with no card.
pile-revolt = Revolts

general-panzhangmazhong = Pan Zhang & Ma Zhong
skill-duodao = Seize the Blade
    .text = After a Slash damages you, you may discard a card to take the source's equipped weapon into your hand.
skill-anjian = Hidden Arrow
    .text = Your Slashes deal +1 direct damage to characters whose range does not reach you.

general-yufan = Yu Fan
skill-zongxuan = Divination
    .text = After hand or equipped cards of yours are discarded, by anyone, you may move any of them from the discard pile to the top of the deck, in any order.
skill-zhiyan = Plain Speech
    .text = As your Finish phase begins, you may have any character draw a card and show it. If it is equipment, they use it and recover 1 HP.

general-zhuran = Zhu Ran
skill-danshou = Bold Defence
    .text = In your Play phase, you may pick another character in your range and discard one card the first time, two the second, and so on. One: discard a card of theirs. Two: they give you a card. Three: deal them 1 damage. Four or more: you both draw two.

general-fuhuanghou = Empress Fu
skill-zhuikong = Dread
    .text = As another character's turn starts, if you are wounded, you may compare ranks with them. If you win, they cannot target anyone else with cards this turn. If not, you are at distance 1 from them this turn.
skill-zhuikong_won = Targets self only
    .text = Until this turn ends, your cards cannot target other characters.
skill-zhuikong_lost = Dread: distance 1
    .text = Until this turn ends, whoever used Dread on you is at distance 1 from you.
skill-qiuyuan = Plea for Help
    .text = When a Slash is aimed at you, you may pick a third character whom it could target at any distance. Unless they give you a Jink, it targets them as well.

general-liru = Li Ru
skill-juece = Last Resort
    .text = As your Finish phase begins, you may deal 1 damage to another character whose hand is empty.
skill-mieji = Ruinous Plot
    .text = Once per Play phase, you may show a black trick from your hand and put it on the deck. Another character with hand cards must discard a card, and if that is not a trick, one more that is not a trick.
skill-fencheng = Burn the City
    .text = In your Play phase, you may make each other character in turn choose: discard more cards than the one before did (at least one), or take 2 fire damage from you.

## Fame 2014

general-caozhen = Cao Zhen
skill-sidi = Vigilance
    .text = When you use a Jink, or anyone uses one in your turn, you may set the deck's top card aside as a Watch. As another character's Play phase begins, you may spend a Watch to allow them one Slash fewer in it.
pile-watch = Watches
skill-sidi_effect = Vigilance
    .text = In this phase your Slash limit is lowered by the number shown.
mark-sidi_effect = Fewer Slashes

general-chenqun = Chen Qun
skill-pindi = Ranking
    .text = In your Play phase, you may discard a card to make another character draw or discard, as you choose: one card the first time in a turn, two the second, and so on. If they are wounded, you are then chained. Each card type and each character serves once a turn.
choice-pindi_draw = They draw
choice-pindi_discard = They discard
skill-faen = Clemency
    .text = After any character turns face up or is chained, you may let them draw a card.

general-hanhaoshihuan = Han Hao & Shi Huan
skill-shenduan = Careful Cut
    .text = After black basic cards are discarded from your hand, you may use each from the discard pile as Supply Shortage, ignoring distance.
skill-yonglve = Daring
    .text = As the Judge phase of another character in your range begins, you may discard a card from their Judge zone and Slash them with no card. If that Slash does no damage, you draw a card.

general-zhoucang = Zhou Cang
skill-zhongyong = Loyal Courage
    .text = When a Jink cancels your Slash in your Play phase, you may give that Jink to anyone but the target. If it goes to someone else, you may use another Slash on the target, ignoring distance and your limit.

general-wuyi = Wu Yi
skill-benxi = Forced March
    .text = In your turn, each card that you finish using gives you -1 distance to others. While in your turn all others are at distance 1, their armour does nothing and your Slashes may have one extra target.

general-guyong = Gu Yong
skill-shenxing = Prudence
    .text = Any number of times in your Play phase, you may discard two hand or equipped cards to draw one.
skill-bingyi = Constancy
    .text = As your Finish phase begins, you may show your hand. If its cards share a colour, pick up to one character per card to draw a card each.

general-sunluban = Sun Luban
skill-zenhui = Slander
    .text = Once per Play phase, when your Slash or black non-delayed trick is aimed at just one character, you may pick another whom it could target. They give you a card and become its user in your place, or it targets them as well.
skill-jiaojin = Hauteur
    .text = When a male character is about to damage you, you may discard an equipment card to take 1 less.

general-zhuhuan = Zhu Huan
skill-fenli = Exertion
    .text = You may skip your Draw phase if your hand is the largest, your Play phase if your HP is the highest, and your Discard phase if you have the most equipped cards, at least one. Ties count.
skill-pingkou = Pacify
    .text = As your turn ends, you may pick up to one other character per phase that you skipped in it, and deal each 1 damage.

general-caifuren = Lady Cai
skill-qieting = Eavesdrop
    .text = As another character's turn ends, if they used no card on anyone else in it, you may draw a card, or move a piece of their equipment to an empty slot of yours.
choice-qieting_draw = Draw a card
choice-qieting_take = Take their equipment
skill-xianzhou = Cede the Province
    .text = In your Play phase, you may give all your equipped cards to another character. They either have you recover 1 HP per card, or deal 1 damage each to up to that many characters in their range.
choice-xianzhou_heal = Let her recover
choice-xianzhou_strike = Deal damage

general-jvshou = Ju Shou
skill-jianying = Step by Step
    .text = In your Play phase, when you use a card with the same suit or rank as the previous one that you used in it, you may draw a card.
skill-shibei = Facing North
    .text = In each character's turn, you recover 1 HP after the first time that you take damage, and lose 1 HP after each later time.

## Fame 2015

general-caorui = Cao Rui
skill-huituo = Restoration
    .text = After you take damage, you may have any character judge. On red they recover 1 HP. On black they draw a card per point that you took.
skill-mingjian = Discernment
    .text = Once per Play phase, you may give all your hand cards to another character, who has +1 hand limit and one extra Slash in their next turn.
skill-mingjian_effect = Discernment
    .text = In your next turn, your hand limit and Slash limit are both raised by the number shown.
mark-mingjian_effect = Discernment
skill-xingshuai = Rise and Fall
    .text = When you start dying, you may ask each other Wei character in turn to have you recover 1 HP. Once that dying is settled, each who agreed takes 1 damage from no source.
skill-xingshuai_effect = Rise and Fall: toll
    .text = Once the lord's dying is settled, you take 1 damage from no source.

general-caoxiu = Cao Xiu
skill-qianju = Swift Colt
    .text = You have -1 distance to others per HP you are missing.
skill-qingxi = All-out Assault
    .text = When your Slash is about to deal direct damage and you have a weapon equipped, you may make the victim choose: discard hand cards equal to its range and then the weapon itself, or take 1 more.

general-zhongyao = Zhong Yao
skill-huomo = Living Ink
    .text = When you could use a basic card that you have not used this turn, you may show a black non-basic hand or equipped card and put it on the deck, to use that basic card without holding it. All Slashes count as one card.
skill-zuoding = Steady Hand
    .text = After another character picks targets for a spade in their Play phase, if nobody has taken damage in that phase, you may have one of the targets draw a card.

general-liuchen = Liu Chen
skill-zhanjue = To the Death
    .text = In your Play phase, you may use all your hand cards as a Duel. Afterwards you draw a card, and so does anyone it damaged. After you have drawn two this way, you cannot do it again in that phase.
skill-qinwang = Call to Arms
    .text = When you could use or play a Slash, you may discard a card to ask each other Shu character in turn to play one for you. It counts as yours, and whoever plays it draws a card.

general-xiahoushi = Lady Xiahou
skill-qiaoshi = Gathering Wood
    .text = As another character's Finish phase begins, if you hold as many cards as they do, you may have both of you draw a card.
skill-yanyu = Swallow Song
    .text = Any number of times in your Play phase, you may recast a Slash in your hand. As the phase ends, if you have done so at least twice, you may have a male character draw two cards.

general-zhangyi = Zhang Yi
skill-wurong = Frontier Peace
    .text = Once per Play phase, you may have yourself and another character each show a hand card at once. With a Slash against anything but a Jink, you discard yours to deal them 1 damage. With anything else against a Jink, you discard yours to take one of their cards.
skill-shizhi = Sworn Purpose
    .text = At exactly 1 HP, a Jink in your hand counts only as a plain Slash.

general-quancong = Quan Cong
skill-yaoming = Courting Fame
    .text = Once in each character's turn, after you deal or take damage, you may discard a card from a hand larger than yours, or let someone with a smaller hand draw a card.

general-sunxiu = Sun Xiu
skill-yanzhu = Fatal Banquet
    .text = Once per Play phase, you may make another character with cards choose: discard one, or hand you all their equipped cards, at least one, which costs you this skill for the rest of the game.
choice-yanzhu_discard = Discard a card
choice-yanzhu_give = Hand over all equipment
skill-xingxue = Schooling
    .text = As your Finish phase begins, you may pick up to as many characters as your HP, or your max HP once Fatal Banquet is gone. Each in turn draws a card, then puts a hand or equipped card on the deck.
skill-zhaofu = Warrant
    .text = Every other Wu character's range also covers whoever is at distance 1 from you.

general-zhuzhi = Zhu Zhi
skill-anguo = Keep the Peace
    .text = Once per Play phase, you may send one of another character's equipped cards back to their hand. If that leaves fewer characters in their range, you draw a card.

general-gongsunyuan = Gongsun Yuan
skill-huaiyi = Two Faces
    .text = Once per Play phase, you may show your hand. If it mixes red and black, discard every card of one colour, and take a hand or equipped card each from up to that many other characters. Taking two or more costs you 1 HP.
choice-huaiyi_black = Discard the black cards
choice-huaiyi_red = Discard the red cards

general-guotufengji = Guo Tu & Feng Ji
skill-jigong = Rash Attack
    .text = As your Play phase begins, you may draw two cards. Your hand limit this turn then goes by the damage that you deal in the phase, instead of your HP.
skill-jigong_effect = Hand limit by damage
    .text = This turn your hand limit goes by the damage that you deal in the Play phase of your Rash Attack.
skill-shifei = Cover-up
    .text = When you need a Jink, you may have whoever's turn it is draw a card. Unless theirs alone is then the largest hand, you discard a card of someone with the largest hand, and that counts as your Jink.

## SP

general-yangxiu = Yang Xiu
skill-danlao = A Bite Each
    .text = After a trick targets you and at least one other, you may draw a card and make the trick do nothing to you.
skill-jilei = Chicken Ribs
    .text = After you take damage that has a source, you may name a card type. This turn the source cannot use, play or discard hand cards of that type.
choice-jilei_basic = Basic cards
choice-jilei_trick = Tricks
choice-jilei_equipment = Equipment
skill-jilei_basic = No basic cards
    .text = Until this turn ends, you cannot use, play or discard basic cards from your hand.
skill-jilei_trick = No tricks
    .text = Until this turn ends, you cannot use, play or discard tricks from your hand.
skill-jilei_equipment = No equipment cards
    .text = Until this turn ends, you cannot use, play or discard equipment from your hand.

general-caohong = Cao Hong
skill-yuanhu = Succour
    .text = As your Finish phase begins, you may place an equipment card of yours in anyone's empty slot. Armour draws them a card, and a horse heals them 1 HP. For a weapon, you discard a card from any zone of someone at distance 1 from them.

general-xiahouba = Xiahou Ba
skill-baobian = Leopard's Change
    .text = You have Taunt while your HP is at most 3, Roar as well while it is at most 2, and Swiftness too while it is at most 1.

general-maliang = Ma Liang
skill-zishu = Own Hand
    .text = Each time you gain cards in your turn by other means, draw a card. As another character's turn ends, cards that you gained in it and still hold go to the discard pile.
skill-yingyuan = Backing
    .text = After a card that you use in your turn resolves, if it is still on the table, you may give it to another character. Each card name serves once a turn.

general-guanyinping = Guan Yinping
skill-xueji = Blood Offering
    .text = Once per Play phase, you may discard a red card and pick up to one other character in your range per HP you are missing. Deal each 1 damage, and then each draws a card.
skill-huxiao = Tiger's Cry
    .text = Whenever a Slash of yours is cancelled in your Play phase, you may use one extra Slash in that phase.
skill-huxiao_effect = Tiger's Cry
    .text = In this phase you have as many extra Slashes as shown.
mark-huxiao_effect = Extra Slashes
skill-wuji = Warrior's Heir
    .text = As your Finish phase begins, if you have dealt at least 3 damage this turn, gain 1 max HP, recover 1 HP and lose Tiger's Cry.

general-zhugejin = Zhuge Jin
skill-huanshi = Reprieve
    .text = Before any character's judgement takes effect, you may show them your hand. They pick one of your hand or equipped cards, and you play it to replace the judgement card.
skill-hongyuan = Broad Aid
    .text = When you draw in your Draw phase, you may draw one fewer. As that phase ends, you then have one or two other characters draw a card each.
skill-hongyuan_effect = Broad Aid
    .text = As your Draw phase ends, you have one or two other characters draw a card each.
skill-mingzhe = Sagacity
    .text = For each red card of yours that is used, played or discarded outside your turn, you may draw a card.

## Kingdom Wars


card-yuanjiaojingong = Befriend Afar
    .text = In your Play phase, if you have a side, use on a character of a different side, at any distance. They draw a card, then you draw three. An unknown character cannot be the target.
card-yiyidailao = Await at Ease
    .text = In your Play phase, use on yourself and all your allies. Each in turn draws two cards, then discards two hand or equipped cards.
card-zhijizhibi = Know Both
    .text = In your Play phase, use on another character to look at their hand or at one of their hidden generals, or recast it.
choice-zhijizhibi_hand = Look at their hand
choice-zhijizhibi_main = Look at their main general
choice-zhijizhibi_deputy = Look at their deputy
card-guowuxie = Kingdom Nullify
    .text = Counts as a Nullify. When it stops a non-delayed trick for a character, you may have it also cover their allies among the targets still to come.
choice-guowuxie_character = For this character
choice-guowuxie_kingdom = For their kingdom
card-wuliujian = Six Swords
    .text = Always on. Your allies' range is +1. Your own is not.
card-sanjianliangrendao = Triblade
    .text = After your Slash damages its target, you may discard a hand card to deal 1 damage to another character at distance 1 from that target.

general-gzcaocao = Cao Cao
general-gzsimayi = Sima Yi
general-gzxiahoudun = Xiahou Dun
general-gzzhangliao = Zhang Liao
general-gzxuchu = Xu Chu
general-gzguojia = Guo Jia

general-gzzhenji = Zhen Ji
skill-gzluoshen = River Nymph
    .text = As your Start phase begins, you may judge, and may repeat this after each black result. When you stop, take all the black judgement cards still on the table at once.

general-gzxiahouyuan = Xiahou Yuan
general-gzzhanghe = Zhang He
general-gzxuhuang = Xu Huang
general-gzcaoren = Cao Ren
general-gzdianwei = Dian Wei
general-gzxunyu = Xun Yu
general-gzcaopi = Cao Pi

general-gzyuejin = Yue Jin
skill-xiaoguo = Dauntless
    .text = As another character's Finish phase begins, you may discard a basic card. Unless they discard an equipment card, held or equipped, you deal them 1 damage.

general-gzliubei = Liu Bei
skill-gzrende = Benevolence
    .text = Any number of times in your Play phase, you may give hand cards to another character. When the phase's total first reaches three, you recover 1 HP.

general-gzguanyu = Guan Yu
general-gzzhangfei = Zhang Fei

general-gzzhugeliang = Zhuge Liang
skill-gzkongcheng = Empty Fort
    .text = When a Slash or a Duel targets you, if you have no hand cards, you stop being its target.

general-gzzhaoyun = Zhao Yun
general-gzmachao = Ma Chao

general-gzhuangyueying = Huang Yueying
skill-gzjizhi = Ingenuity
    .text = When you use a non-delayed trick, you may draw a card before it resolves. Cards that a skill turns into a trick do not count.

general-gzhuangzhong = Huang Zhong
general-gzweiyan = Wei Yan
general-gzpangtong = Pang Tong
general-gzwolong = Wolong Zhuge Liang
general-gzliushan = Liu Shan
general-gzmenghuo = Meng Huo
general-gzzhurong = Zhu Rong

general-gzganfuren = Lady Gan
skill-shushen = Gentle Care
    .text = After you recover HP, for each point you may have an ally draw a card.
skill-shenzhi = Clear Mind
    .text = As your Start phase begins, you may discard your whole hand. If that was at least as many cards as your HP, you recover 1 HP.

general-gzsunquan = Sun Quan
skill-gzzhiheng = Balance
    .text = Once per Play phase, you may discard hand or equipped cards, no more than your max HP, then draw as many.

general-gzganning = Gan Ning
general-gzlvmeng = Lü Meng
general-gzhuanggai = Huang Gai
general-gzzhouyu = Zhou Yu
general-gzdaqiao = Da Qiao

general-gzluxun = Lu Xun
skill-gzqianxun = Modesty
    .text = When Snatch or Indulgence targets you, you stop being its target. Nor can Indulgence be moved into your Judge zone.
skill-duoshi = Taking Stock
    .text = Up to four times per Play phase, you may use a red hand card as Await at Ease.

general-gzsunshangxiang = Sun Shangxiang
skill-gzxiaoji = Warrior Lady
    .text = After cards leave your equipment zone, even by being replaced, you may draw two cards, however many left at once.

general-gzsunjian = Sun Jian
general-gzxiaoqiao = Xiao Qiao
general-gztaishici = Taishi Ci
general-gzzhoutai = Zhou Tai
general-gzlusu = Lu Su
general-gzerzhang = Zhang Zhao & Zhang Hong

general-gzdingfeng = Ding Feng
skill-duanbing = Close Quarters
    .text = After you choose targets for a Slash, you may add one more character at distance 1.
skill-fenxun = Dash
    .text = Once per Play phase, you may discard a hand or equipped card and choose another character. This turn your distance to them is 1.
skill-fenxun_effect = Dash
    .text = This turn your distance to the chosen character is 1.

general-gzhuatuo = Hua Tuo
general-gzlvbu = Lü Bu

general-gzdiaochan = Diao Chan
skill-gzlijian = Discord
    .text = Once per Play phase, you may discard a hand or equipped card and choose two other male characters. The first counts as using a Duel on the second, which Nullify can stop.

general-gzyuanshao = Yuan Shao
general-gzyanliangwenchou = Yan Liang & Wen Chou

general-gzjiaxu = Jia Xu
skill-gzweimu = Veil
    .text = When a black trick, delayed or not, targets you, you stop being its target. Nor can one be moved into your Judge zone.

general-gzpangde = Pang De
general-gzzhangjiao = Zhang Jiao

general-gzcaiwenji = Cai Wenji
skill-gzduanchang = Heartbreak
    .text = When you die, choose your killer's main or deputy general, even a hidden one. That general loses all skills for good.

general-gzmateng = Ma Teng
skill-xiongyi = Call of the West
    .text = In your Play phase, you may have yourself and each ally draw three cards. Then, unless a surviving side has fewer living characters than yours, you recover 1 HP.

general-gzkongrong = Kong Rong
skill-gzmingshi = Renown
    .text = When you would take damage from a character who has a hidden general, it is -1.
skill-gzlirang = Courtesy
    .text = After your hand or equipped cards are discarded, by you or anyone else, you may share out any of them from the discard pile among other characters.

general-gzjiling = Ji Ling
skill-shuangren = Double Edge
    .text = As your Play phase begins, you may compare ranks with another character. If you win, you count as using a Slash on them or an ally of theirs other than you, ignoring distance and the Slash limit. Otherwise the phase ends.

general-gztianfeng = Tian Feng
skill-sijian = Last Warning
    .text = After you lose your last hand card, you may discard one of another character's hand or equipped cards.
skill-suishi = Shared Fortune
    .text = When damage from you or an ally leaves another character dying, you draw a card. When an ally dies, you lose 1 HP.

general-gzpanfeng = Pan Feng
skill-kuangfu = Wild Axe
    .text = After your Slash damages its target, you may discard one of their equipped cards, or move it to an empty slot of your own.
choice-kuangfu_discard = Discard it
choice-kuangfu_move = Equip it yourself

general-gzzoushi = Lady Zou
skill-huoshui = Troubled Waters
    .text = During your turn, other characters cannot reveal generals, and so cannot use hidden generals' skills.
skill-qingcheng = Fatal Charm
    .text = Any number of times in your Play phase, you may discard an equipment card, held or equipped, to hide one general of another character who has both revealed.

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

## What the Kingdom Wars mode gives

skill-first_reveal = First to reveal
    .text = If you are the first in the game to reveal a general, you may draw two cards.
skill-companions = Companions
    .text = When both your generals are revealed for the first time, if they are companions, you may draw two cards or recover 1 HP.
choice-companions_draw = Draw two cards
choice-companions_recover = Recover 1 HP
skill-spare_half = Spare half
    .text = When both your generals are revealed for the first time, if their HP left half a point over, you may draw a card.
skill-last_stand = Bitter end
    .text = You cannot use a Peach card as itself, but may use or play one from your hand as a plain Slash or a Jink.

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = Gongsun Zan
general-kongrong = Kong Rong
general-zhangsong = Zhang Song
general-hetaihou = Empress Dowager He

## The rules of the modes with hidden generals, and their choices

skill-pairing = Pairing
    .text = Each player picks two generals of one kingdom in secret.
skill-no_last_stand = No bitter end
    .text = Peaches heal until the end of the game.
skill-zhijizhibi = Know Both
    .text = Look at a character's hand, or at one of their hidden generals.
skill-guowuxie = Kingdom Nullify
    .text = It can stop a trick for its target's allies too.
skill-duel_draft = Draft
    .text = The players take turns to pick from ten generals.
skill-camp_draft = Draft
    .text = The commanders take turns to pick from sixteen generals.
skill-direction = Direction
    .text = A card for everyone goes round the table whichever way its user says.
skill-acted = Has acted
    .text = This character has had their turn in this round.
skill-opens_the_game = First go
    .text = This commander takes the first turn of the game.
choice-pick_first = We pick first
choice-pick_second = They pick first
choice-act_first = We act first
choice-act_second = They act first
choice-direction_usual = The usual way
choice-direction_reverse = The other way round
choice-gzduanchang_main = Their main
choice-gzduanchang_deputy = Their deputy
choice-qingcheng_main = Hide their main
choice-qingcheng_deputy = Hide their deputy

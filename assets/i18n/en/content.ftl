### The names and descriptions of cards, generals and skills.

## Basic cards

card-slash = Slash
    .text = Attack someone in your range, who takes 1 damage unless they use a Jink. You get one Slash in each play phase.
card-jink = Jink
    .text = Dodges a Slash aimed at you, or an Arrow Barrage. Keep it until you are asked for it.
card-peach = Peach
    .text = Recover 1 HP in your play phase if you are wounded. When anyone is dying, you included, it can give them 1 HP instead.
card-fire_slash = Fire Slash
    .text = A Slash that deals fire damage, which spreads among the chained. It counts as your Slash for the phase.
card-thunder_slash = Thunder Slash
    .short = Thunder
    .text = A Slash that deals thunder damage, which spreads among the chained. It counts as your Slash for the phase.
card-wine = Wine
    .text = Once a turn, drink it in your play phase and your next Slash that turn deals 1 more damage. While you are dying it gives you 1 HP instead, with no limit.
skill-drunk = Drunk
    .text = Your next Slash this turn deals 1 more damage.

## Tricks

card-dismantle = Dismantle
    .text = Discard one of another character's cards, at any distance: a random hand card, a piece of equipment or a delayed trick.
card-snatch = Snatch
    .text = Take a card from someone at distance 1 into your hand: a random hand card, a piece of equipment or a delayed trick. Weapons do not extend its reach.
card-ex_nihilo = Ex Nihilo
    .text = Gives you two new cards from the deck.
card-duel = Duel
    .text = Challenge any other character. They play a Slash, then you, and so on. Whoever stops first takes 1 damage from the other.
card-collateral = Collateral
    .text = Pick another character with a weapon, then a victim in their range. They must Slash the victim, or the weapon goes to your hand.
card-barbarian_invasion = Barbarian Invasion
    .text = Everyone else, in turn, must play a Slash or take 1 damage from you.
card-arrow_barrage = Arrow Barrage
    .text = Everyone else, in turn, must play a Jink or take 1 damage from you.
card-peach_garden = Peach Garden
    .text = Everyone who is wounded, friend or foe, recovers 1 HP.
card-harvest = Harvest
    .text = Turn up one card for each living character. Starting with you, everyone keeps one of their choice.
card-nullify = Nullify
    .text = Stops a trick just before it affects one character, or stops another Nullify. A delayed trick is stopped just before its judgement.
card-fire_attack = Fire Attack
    .text = Someone with hand cards shows one of their choice. You may then discard a hand card of that suit to deal them 1 fire damage.
card-iron_chain = Iron Chain
    .text = Chain or unchain one or two characters. Fire or thunder damage to one who is chained hits the rest too, and unchains each. Or pick nobody, and recast it for a new card.

## Delayed tricks

card-indulgence = Indulgence
    .text = Place it on another character. They judge in their next judgement phase, and lose that turn's play phase unless the card is a heart.
card-lightning = Lightning
    .text = Place it on yourself. Its holder judges in their judgement phase: a spade from 2 to 9 deals them 3 thunder damage. If it misses or is stopped, it moves on to the next character.
card-supply_shortage = Supply Shortage
    .short = Shortage
    .text = Place it on another character at distance 1. They judge in their next judgement phase, and lose that turn's draw phase unless the card is a club.

## Weapons

card-crossbow = Crossbow
    .text = Use as many Slashes as you like in your play phase.
card-qinggang_sword = Qinggang Sword
    .short = Qinggang
    .text = Armour does nothing against your Slashes.
card-double_swords = Double Swords
    .short = Swords
    .text = When you Slash someone of the opposite gender, you may make them choose: they discard a hand card, or you draw a card.
card-ice_sword = Ice Sword
    .text = When your Slash is about to damage a target who has cards, you may give up the damage and discard two of their hand or equipment cards, one at a time.
card-green_dragon_blade = Green Dragon Blade
    .short = Blade
    .text = Each time your Slash is dodged, you may follow it at once with another Slash on the same target.
card-serpent_spear = Serpent Spear
    .short = Spear
    .text = Any two of your hand cards together can be used or played as one Slash.
card-stone_axe = Stone Axe
    .text = When your Slash is dodged, you may discard two hand or equipment cards, not this axe, to make it hit anyway.
card-halberd = Halberd
    .text = A Slash that empties your hand, and takes no other card, may have up to three targets in your range.
card-kirin_bow = Kirin Bow
    .text = When your Slash is about to damage its target, you may also discard one of the horses they have equipped.
card-guding_blade = Guding Blade
    .short = Guding
    .text = Your Slash deals 1 more damage to a target whose hand is empty.
card-vermilion_fan = Vermilion Fan
    .short = Fan
    .text = Each time you use a plain Slash, you may turn it into a Fire Slash.

## Armour

card-eight_trigrams = Eight Trigrams
    .short = Trigrams
    .text = Whenever you need a Jink, you may judge. A red card counts as that Jink; after a black one you can still supply your own.
card-renwang_shield = Renwang Shield
    .short = Shield
    .text = Black Slashes do nothing to you.
card-vine_armor = Vine Armour
    .short = Vine
    .text = Plain Slashes, Barbarian Invasion and Arrow Barrage do nothing to you, but you take 1 more each time you take fire damage.
card-silver_lion = Silver Lion
    .short = Lion
    .text = You never take more than 1 damage at a time. When it leaves your equipment, you recover 1 HP.

## Horses

card-chitu = Red Hare
    .short = horse
    .text = You count everyone else as 1 closer, but never closer than 1.
card-dayuan = Ferghana
    .short = horse
    .text = You count everyone else as 1 closer, but never closer than 1.
card-zixing = Violet Bay
    .short = horse
    .text = You count everyone else as 1 closer, but never closer than 1.
card-jueying = Shadow Runner
    .short = horse
    .text = Everyone else counts you as 1 further away.
card-dilu = Hex Mark
    .short = horse
    .text = Everyone else counts you as 1 further away.
card-zhuahuangfeidian = Flying Gold
    .short = horse
    .text = Everyone else counts you as 1 further away.
card-hualiu = Chestnut Steed
    .short = horse
    .text = Everyone else counts you as 1 further away.

skill-offensive_horse = -1 horse
    .text = You count everyone else as 1 closer, but never closer than 1.
skill-defensive_horse = +1 horse
    .text = Everyone else counts you as 1 further away.

## Wei

general-caocao = Cao Cao
skill-jianxiong = Villainy
    .text = After a card damages you, you may take that card into your hand.
skill-hujia = Escort
    .text = When you need a Jink, you may ask the other Wei characters in turn to play one for you.

general-simayi = Sima Yi
skill-fankui = Retaliation
    .text = After you take damage, you may take a random hand card or a piece of equipment from whoever dealt it.
skill-guicai = Meddling
    .text = Before anyone's judgement is settled, you may play a hand card to replace the card that was turned up.

general-xiahoudun = Xiahou Dun
skill-ganglie = Defiance
    .text = After you take damage, you may judge. Unless it is a heart, whoever hurt you must discard two hand cards or take 1 damage from you.

general-zhangliao = Zhang Liao
skill-tuxi = Raid
    .text = In your draw phase, instead of drawing, you may take a random hand card from each of one or two other characters.

general-xuchu = Xu Chu
skill-luoyi = Bare Chest
    .text = In your draw phase you may draw one card fewer. For the rest of that turn, your Slashes and Duels deal 1 more damage to their targets.
skill-luoyi_effect = Bare Chest
    .text = Until this turn ends, your Slashes and Duels deal 1 more damage to their targets.

general-guojia = Guo Jia
skill-tiandu = Fate's Envy
    .text = Once a judgement of yours is settled, you may keep its card.
skill-yiji = Legacy
    .text = For each point of damage you take, you may look at the top two cards of the deck and give each to anyone, yourself included.

general-zhenji = Zhen Ji
skill-qingguo = Allure
    .text = Any black hand card can be used or played as a Jink.
skill-luoshen = River Nymph
    .text = In your start phase you may judge again and again, keeping each black card, until you stop or turn up a red one.

## Shu

general-liubei = Liu Bei
skill-rende = Benevolence
    .text = In your play phase you may give hand cards to others. The first time you have given two or more in all that phase, you recover 1 HP.
skill-jijiang = Rally
    .text = When you could use a Slash or must play one, you may ask the other Shu characters in turn to supply it. It counts as yours.

general-guanyu = Guan Yu
skill-wusheng = God of War
    .text = Any red card in your hand or equipment can be used or played as a Slash.

general-zhangfei = Zhang Fei
skill-paoxiao = Roar
    .text = Use as many Slashes as you like in your play phase.

general-zhugeliang = Zhuge Liang
skill-guanxing = Stargazing
    .text = In your start phase you may look at one card from the top of the deck for each living character, five at most, and put them back on top or underneath in any order.
skill-kongcheng = Empty Fort
    .text = While your hand is empty, nobody can aim a Slash or a Duel at you.

general-zhaoyun = Zhao Yun
skill-longdan = Dragon Heart
    .text = Your Slashes can be used or played as Jinks, and your Jinks as Slashes.

general-machao = Ma Chao
skill-mashu = Horsemanship
    .text = You count everyone else as 1 closer, but never closer than 1. This adds to a -1 horse.
skill-tieqi = Iron Cavalry
    .text = For each target of your Slash you may judge. If the card is red, that target cannot dodge.

general-huangyueying = Huang Yueying
skill-jizhi = Ingenuity
    .text = Each time you use a trick that is not a delayed one, you may draw a card.
skill-qicai = Genius
    .text = Your tricks reach any distance.

## Wu

general-sunquan = Sun Quan
skill-zhiheng = Balance
    .text = Once in your play phase, you may discard any of your hand and equipment cards and draw that many new ones.
skill-jiuyuan = Deliverance
    .text = While you are dying, each Peach that another Wu character uses on you gives you 2 HP instead of 1.

general-ganning = Gan Ning
skill-qixi = Ambush
    .text = Any black card in your hand or equipment can be used as Dismantle.

general-lvmeng = Lü Meng
skill-keji = Restraint
    .text = You may skip your discard phase if you neither used nor played a Slash in that turn's play phase.

general-huanggai = Huang Gai
skill-kurou = Sacrifice
    .text = In your play phase, as often as you like, you may lose 1 HP to draw two cards.

general-zhouyu = Zhou Yu
skill-yingzi = Splendour
    .text = You may draw one extra card in your draw phase.
skill-fanjian = Intrigue
    .text = Once in your play phase, have another character name a suit, then take and show a random card from your hand. They keep it, and take 1 damage from you if they guessed wrong.

general-daqiao = Da Qiao
skill-guose = Beauty
    .text = Any diamond in your hand or equipment can be used as Indulgence.
skill-liuli = Deflection
    .text = When a Slash is aimed at you, you may discard a hand or equipment card to pass it to someone in your range, other than its user.

general-luxun = Lu Xun
skill-qianxun = Modesty
    .text = Nobody can aim Snatch or Indulgence at you.
skill-lianying = Linked Camps
    .text = Whenever your hand becomes empty, you may draw a card.

general-sunshangxiang = Sun Shangxiang
skill-jieyin = Marriage
    .text = Once in your play phase, you may discard two hand cards and pick another character who is a wounded man. You and he each recover 1 HP.
skill-xiaoji = Warrior Lady
    .text = For each equipped card that you lose, even by replacing it, you may draw two cards.

## Qun

general-huatuo = Hua Tuo
skill-jijiu = First Aid
    .text = In other characters' turns, any red card in your hand or equipment can be used as a Peach.
skill-qingnang = Remedy
    .text = Once in your play phase, you may discard a hand card to give 1 HP back to anyone who is wounded, yourself included.

general-lvbu = Lü Bu
skill-wushuang = Peerless
    .text = It takes two Jinks to dodge your Slash. In a Duel with you, your opponent must play two Slashes each time.

general-diaochan = Diao Chan
skill-lijian = Discord
    .text = Once in your play phase, you may discard a hand or equipment card and pick two other men. The first uses a Duel on the second, and Nullify cannot stop it.
skill-biyue = Eclipse
    .text = You may draw a card in your finish phase, after you have discarded.

## Wind

general-xiahouyuan = Xiahou Yuan
skill-shensu = Swiftness
    .text = You may skip your judgement and draw phases together, and you may discard an equipment card to skip your play phase. Each counts as using a Slash at any distance.

general-caoren = Cao Ren
skill-jushou = Entrench
    .text = In your finish phase you may draw three cards and turn over. Anyone face down spends their next turn turning back.

general-huangzhong = Huang Zhong
skill-liegong = Deadeye
    .text = In your play phase, you may stop a target from dodging your Slash if they hold at least as many cards as your HP, or no more than your range.

general-weiyan = Wei Yan
skill-kuanggu = Bloodlust
    .text = You recover 1 HP for each point of damage you deal at distance 1 or less.

general-xiaoqiao = Xiao Qiao
skill-tianxiang = Fragrance
    .text = When you are about to take damage, you may discard a heart from your hand to have another character take it instead. They then draw a card for each HP they are missing.
skill-tianxiang_effect = Fragrance
    .text = Once the damage passed to you is over, you draw a card for each HP you are missing.
skill-hongyan = Rosy Cheeks
    .text = Your spades count as hearts, and so do those you judge.

general-zhoutai = Zhou Tai
skill-buqu = Unyielding
    .text = When you drop to 0 HP or less, you may turn up cards as Wounds until you have one for each HP you are short of 1. If no rank repeats, you are not dying. Each HP you recover removes one.
skill-buqu_effect = Unyielding
    .text = You survive if no rank repeats among your Wounds when the rescue ends.
pile-wounds = Wounds

general-zhangjiao = Zhang Jiao
skill-leiji = Thunderbolt
    .text = Each time you use or play a Jink, you may have anyone judge. On a spade they take 2 thunder damage from you.
skill-guidao = Dark Arts
    .text = Before anyone's judgement is settled, you may play a black hand or equipment card in place of the card that was turned up, and keep the old one.
skill-huangtian = Yellow Sky
    .text = Once in their play phase, each other Qun character may show a Jink or a Lightning from their hand and give it to you.

general-yuji = Yu Ji
skill-guhuo = Bluff
    .text = Use or play a hand card face down as any basic card or any trick that is not delayed. Unchallenged, it works. Challengers each lose 1 HP if it is true, or draw a card if it is false, and it then works only if it is true and a heart.

## Fire

general-dianwei = Dian Wei
skill-qiangxi = Onslaught
    .text = Once in your play phase, you may lose 1 HP or discard a weapon to deal 1 damage to another character in your range.

general-xunyu = Xun Yu
skill-quhu = Goad the Tiger
    .text = Once in your play phase, you may compare ranks with someone who has more HP. If you win, they deal 1 damage to someone you pick in their range. If not, they deal it to you.
skill-jieming = Devotion
    .text = For each point of damage you take, you may have anyone draw until their hand matches their max HP, or reaches five cards.

general-pangtong = Pang Tong
skill-lianhuan = Linked Ships
    .text = Any club in your hand can be used or recast as Iron Chain.
skill-niepan = Rebirth
    .text = While dying, you may discard your hand, equipment and delayed tricks, turn face up, shed your chain, draw three cards and come back to 3 HP.

general-wolong = Wolong Zhuge Liang
skill-bazhen = Eight Arrays
    .text = While you have no armour, you count as wearing Eight Trigrams.
skill-huoji = Arson
    .text = Any red hand card can be used as Fire Attack.
skill-kanpo = Insight
    .text = Any black hand card can be used as Nullify.

general-taishici = Taishi Ci
skill-tianyi = Valour
    .text = Once in your play phase, you may compare ranks with someone. Win, and this turn you get one more Slash, and each reaches any distance and may have one more target. Otherwise you cannot use a Slash this turn.
skill-tianyi_won = Valour won
    .text = This turn you get one more Slash, and each reaches any distance and may have one more target.
skill-tianyi_lost = Valour lost
    .text = You cannot use a Slash this turn, though you can still play one.

general-yuanshao = Yuan Shao
skill-luanji = Volley
    .text = Any two hand cards of one suit can be used as Arrow Barrage.
skill-xueyi = Bloodline
    .text = You may keep two more hand cards for each other living Qun character.

general-yanliangwenchou = Yan Liang & Wen Chou
skill-shuangxiong = Twin Champions
    .text = In your draw phase, instead of drawing, you may judge and keep the card. For that turn, any hand card of the other colour can be used as a Duel.
skill-shuangxiong_red = Red Duels
    .text = This turn, any red hand card can be used as a Duel.
skill-shuangxiong_black = Black Duels
    .text = This turn, any black hand card can be used as a Duel.

general-pangde = Pang De
skill-mengjin = Charge
    .text = When your Slash is dodged, you may discard a random hand card or a piece of equipment of the target's.

## Forest

general-xuhuang = Xu Huang
skill-duanliang = Blockade
    .text = Any black basic or equipment card, held or equipped, can be used as Supply Shortage. Your Supply Shortages reach distance 2.

general-caopi = Cao Pi
skill-xingshang = Mourning
    .text = When another character dies, you may take all their hand and equipment cards.
skill-fangzhu = Exile
    .text = After you take damage, you may have another character draw a card for each HP you are missing, and then turn over.
skill-songwei = Homage
    .text = Each time another Wei character's judgement is black, they may let you draw a card.

general-menghuo = Meng Huo
skill-huoshou = Ringleader
    .text = Barbarian Invasion does nothing to you. Whoever uses it, its damage counts as dealt by you.
skill-zaiqi = Resurgence
    .text = In your draw phase, instead of drawing, you may turn up a card for each HP you are missing. Each heart gives you 1 HP, and you keep the other cards.

general-zhurong = Zhu Rong
skill-juxiang = War Elephant
    .text = Barbarian Invasion does nothing to you. Once another character's is over, you take the card if nobody else has.
skill-lieren = Fierce Blade
    .text = After your Slash damages its target, you may compare ranks with them. If you win, take a random hand card or a piece of equipment from them.

general-sunjian = Sun Jian
skill-yinghun = Hero's Soul
    .text = In your start phase, if wounded, you may have another character draw X cards and discard one, or draw one and discard X, as you choose. X is the HP you are missing.
choice-yinghun_draw = Draw more, discard one
choice-yinghun_discard = Draw one, discard more

general-lusu = Lu Su
skill-haoshi = Generosity
    .text = You may draw two extra cards in your draw phase. If you then hold six or more, you must give half, rounded down, to whoever else holds fewest.
skill-haoshi_effect = Generosity
    .text = If you hold six or more cards after drawing, you must give half, rounded down, to whoever else holds fewest.
skill-dimeng = Alliance
    .text = Once in your play phase, you may have two other characters swap hands. First discard as many hand or equipment cards as their hands differ by.

general-dongzhuo = Dong Zhuo
skill-jiuchi = Wine Pool
    .text = Any spade in your hand can be used as Wine.
skill-roulin = Debauchery
    .text = It takes two Jinks to dodge your Slash on a woman, or a woman's Slash on you.
skill-benghuai = Decay
    .text = In your finish phase, if anyone has less HP than you, you must lose 1 HP or 1 max HP.
choice-benghuai_hp = Lose 1 HP
choice-benghuai_max_hp = Lose 1 max HP
skill-baonue = Tyranny
    .text = After another Qun character deals damage, they may judge. On a spade you recover 1 HP.

general-jiaxu = Jia Xu
skill-wansha = No Mercy
    .text = In your turn, only you and whoever is dying can use a Peach.
skill-luanwu = Mayhem
    .text = In your play phase, you may make everyone else, in turn, Slash someone nearest to them or lose 1 HP.
skill-weimu = Veil
    .text = No black trick can be aimed at you, delayed or not.

## Mountain

general-zhanghe = Zhang He
skill-qiaobian = Adaptation
    .text = You may discard a hand card to skip your judgement, draw, play or discard phase. In place of the draw, you may take a random hand card from each of up to two others. In place of play, you may move equipment or a delayed trick from one character to another.

general-dengai = Deng Ai
skill-tuntian = Farming
    .text = After you lose cards outside your turn, you may judge, and keep the card as a Field unless it is a heart. You count everyone else as 1 closer for each Field.
pile-fields = Fields
skill-zaoxian = Mountain Path
    .text = In your start phase, if you have three or more Fields, you lose 1 max HP and gain Sudden Strike, which uses a Field as Snatch.
skill-jixi = Sudden Strike
    .text = Any of your Fields can be used as Snatch.

general-jiangwei = Jiang Wei
skill-tiaoxin = Taunt
    .text = Once in your play phase, you may pick someone who has you in range. Unless they Slash you, you discard a random hand card or a piece of equipment of theirs.
skill-zhiji = Successor
    .text = In your start phase, if your hand is empty, you draw two cards or recover 1 HP, then lose 1 max HP and gain Stargazing.
choice-zhiji_draw = Draw two cards
choice-zhiji_recover = Recover 1 HP

general-liushan = Liu Shan
skill-xiangle = Easy Living
    .text = A Slash does nothing to you unless its user also discards a basic card.
skill-fangquan = Delegation
    .text = You may skip your play phase. As that turn ends, you may then discard a hand card to give another character an extra turn.
skill-fangquan_effect = Delegation
    .text = As this turn ends, you may discard a hand card to give another character an extra turn.
skill-ruoyu = Seeming Fool
    .text = In your start phase, if nobody has less HP than you, you gain 1 max HP, recover 1 HP and gain Rally.

general-sunce = Sun Ce
skill-jiang = Ardour
    .text = You may draw a card when you use a Duel or a red Slash, or when one is aimed at you.
skill-hunzi = Heritage
    .text = In your start phase, if you have exactly 1 HP, you lose 1 max HP and gain Splendour and Hero's Soul.
skill-zhiba = Dominance
    .text = Once in their play phase, each other Wu character may compare ranks with you. Unless they win, you may keep both cards. After Heritage, you may refuse.

general-erzhang = Zhang Zhao & Zhang Hong
skill-zhijian = Counsel
    .text = In your play phase, you may put equipment from your hand into another character's empty slot, and draw a card each time.
skill-guzheng = Stewardship
    .text = As another character's discard phase ends, you may give them back one hand card they discarded in it. You may then take all the other cards discarded in that phase.

general-zuoci = Zuo Ci
skill-huashen = Shapeshift
    .text = You start with two unused generals as hidden avatars. Show one to borrow its gender, its kingdom and one skill, other than a lord, once-a-game or awakening skill. You may choose again as your turn starts, and after it.
skill-xinsheng = New Life
    .text = For each point of damage you take, you may gain another random avatar.

general-caiwenji = Cai Wenji
skill-beige = Lament
    .text = After a Slash damages anyone, you may discard a hand or equipment card to have them judge. Heart: they recover 1 HP. Diamond: they draw two. Club: whoever hurt them discards two. Spade: whoever hurt them turns over.
skill-duanchang = Heartbreak
    .text = Whoever kills you loses all their general's skills for the rest of the game.

## Gods

general-shenguanyu = God Guan Yu
skill-wushen = War Spirit
    .text = The hearts in your hand are plain Slashes and nothing else. Your heart Slashes reach any distance.
skill-wuhun = Haunting
    .text = Others gain a Nightmare for each point of damage they deal you. When you die, whoever has most judges, and dies at once unless the card is a Peach or a Peach Garden.
mark-nightmare = Nightmare

general-shenlvmeng = God Lü Meng
skill-shelie = Wide Reading
    .text = In your draw phase, instead of drawing, you may turn up five cards and keep one of each suit among them.
skill-gongxin = Mind Games
    .text = Once in your play phase, you may look at another character's hand. You may show one heart from it, and discard it or put it on top of the deck.
choice-gongxin_discard = Discard it
choice-gongxin_deck = Put it on the deck

general-shenzhouyu = God Zhou Yu
skill-qinyin = Zither
    .text = As your discard phase ends, if you discarded two or more hand cards in it, you may have everyone recover 1 HP or everyone lose 1 HP, you included.
choice-qinyin_recover = All recover 1 HP
choice-qinyin_lose = All lose 1 HP
skill-yeyan = Inferno
    .text = In your play phase, you may share out up to 3 fire damage among any characters. To give anyone 2 or more, first discard a hand card of each of the four suits and lose 3 HP.

general-shenzhugeliang = God Zhuge Liang
skill-qixing = Seven Stars
    .text = You start with seven extra cards, then put any seven face down as Stars. As your draw phase ends, you may swap hand cards for as many Stars.
pile-stars = Stars
skill-kuangfeng = Rising Wind
    .text = In your finish phase you may spend a Star on any character. Until your next turn, they take 1 more each time they take fire damage.
skill-gale = Gale
    .text = While this lasts, you take 1 more each time you take fire damage.
skill-dawu = Heavy Fog
    .text = In your finish phase you may spend Stars to cover as many characters. Until your next turn, only thunder can damage them.
skill-fog = Fog
    .text = While this lasts, only thunder can damage you.

general-shencaocao = God Cao Cao
skill-guixin = Allegiance
    .text = For each point of damage you take, you may take a random hand card, a piece of equipment or a delayed trick from every other character, and then turn over.
skill-feiying = Fleeting Shadow
    .text = Everyone else counts you as 1 further away. This adds to a +1 horse.

general-shenlvbu = God Lü Bu
skill-kuangbao = Fury
    .text = You start with 2 Rage, and gain 1 for each point of damage you deal or take.
mark-rage = Rage
skill-wumou = Recklessness
    .text = Each trick you use that is not a delayed one costs you 1 Rage or 1 HP.
choice-wumou_hp = Lose 1 HP
choice-wumou_rage = Spend 1 Rage
skill-wuqian = Unstoppable
    .text = In your play phase, you may spend 2 Rage and pick another character. For that turn their armour does nothing, and you have Peerless.
skill-wuqian_effect = No armour
    .text = Until this turn ends, your armour does nothing.
skill-shenfen = Wrath
    .text = Once in your play phase, you may spend 6 Rage. Everyone else takes 1 damage from you, then discards all their equipment, then four hand cards. Last, you turn over.

general-shenzhaoyun = God Zhao Yun
skill-juejing = Last Stand
    .text = In your draw phase you draw an extra card for each HP you are missing. You may keep two more hand cards than usual.
skill-longhun = Dragon Soul
    .text = As many hand or equipment cards of one suit as you have HP, at least one, can be used or played as one card: hearts a Peach, diamonds a Fire Slash, clubs a Jink, spades a Nullify.

general-shensimayi = God Sima Yi
skill-renjie = Forbearance
    .text = You gain 1 Patience for each point of damage you take, and for each hand card you discard in your discard phase.
mark-patience = Patience
skill-baiyin = Seal of Office
    .text = In your start phase, if you have 4 or more Patience, you lose 1 max HP and gain Mastery, which spends Patience on borrowed skills.
skill-jilve = Mastery
    .text = You may spend 1 Patience to use Meddling, Exile, Ingenuity or Balance once, or in your play phase to have No Mercy for that turn.
skill-jilve_zhiheng = Mastery: Balance
    .text = Once in your play phase, you may spend 1 Patience to discard any of your hand and equipment cards and draw that many new ones.
skill-jilve_wansha = Mastery: No Mercy
    .text = In your play phase, you may spend 1 Patience so that for this turn only you and whoever is dying can use a Peach.
skill-lianpo = Momentum
    .text = After any turn in which you killed someone, you may take an extra turn.

## What the 2v2 and Landlord modes give

skill-first_move = First move
    .text = You draw one card fewer in the first turn of the game.
skill-comrade = Comrade
    .text = When your team-mate dies, you draw a card.
skill-feiyang = Soaring
    .text = As your judgement phase starts, you may discard two hand cards to be rid of one delayed trick on you.
skill-bahu = Swagger
    .text = You draw a card in your start phase, and get one more Slash in your play phase.
skill-solidarity = Solidarity
    .text = When the other peasant dies, you may draw two cards or recover 1 HP.
choice-solidarity_draw = Draw two cards
choice-solidarity_recover = Recover 1 HP

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = Gongsun Zan
general-kongrong = Kong Rong
general-zhangsong = Zhang Song
general-hetaihou = Empress Dowager He

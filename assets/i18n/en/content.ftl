### The names and descriptions of cards, generals and skills.

## Basic cards

card-slash = Slash
    .text = Attack someone in your range, who takes 1 damage unless they use a Jink. You get one Slash in each play phase.
card-jink = Jink
    .text = Dodges a Slash aimed at you, or an Arrow Barrage. Keep it until you are asked for it.
card-peach = Peach
    .text = Recover 1 HP in your play phase if you are wounded. When anyone is dying, you included, it can give them 1 HP instead.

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

## Delayed tricks

card-indulgence = Indulgence
    .text = Place it on another character. They judge in their next judgement phase, and lose that turn's play phase unless the card is a heart.
card-lightning = Lightning
    .text = Place it on yourself. Its holder judges in their judgement phase: a spade from 2 to 9 deals them 3 thunder damage. If it misses or is stopped, it moves on to the next character.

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

## Armour

card-eight_trigrams = Eight Trigrams
    .short = Trigrams
    .text = Whenever you need a Jink, you may judge. A red card counts as that Jink; after a black one you can still supply your own.
card-renwang_shield = Renwang Shield
    .short = Shield
    .text = Black Slashes do nothing to you.

## Horses

card-chitu = Red Hare
    .text = You count everyone else as 1 closer, but never closer than 1.
card-dayuan = Ferghana
    .text = You count everyone else as 1 closer, but never closer than 1.
card-zixing = Violet Bay
    .short = Violet
    .text = You count everyone else as 1 closer, but never closer than 1.
card-jueying = Shadow Runner
    .short = Shadow
    .text = Everyone else counts you as 1 further away.
card-dilu = Hex Mark
    .text = Everyone else counts you as 1 further away.
card-zhuahuangfeidian = Flying Gold
    .short = Gold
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

## Cards and generals that have a picture, but no rules in any pack

card-fire_slash = Fire Slash
card-thunder_slash = Thunder Slash
card-wine = Wine
card-fire_attack = Fire Attack
card-iron_chain = Iron Chain
card-supply_shortage = Supply Shortage
card-guding_blade = Guding Blade
card-vermilion_fan = Vermilion Fan
card-vine_armor = Vine Armour
card-silver_lion = Silver Lion
card-hualiu = Chestnut Steed
general-xiahouyuan = Xiahou Yuan
general-caoren = Cao Ren
general-huangzhong = Huang Zhong
general-weiyan = Wei Yan
general-xiaoqiao = Xiao Qiao
general-zhoutai = Zhou Tai
general-zhangjiao = Zhang Jiao
general-yuji = Yu Ji
general-dianwei = Dian Wei
general-xunyu = Xun Yu
general-pangtong = Pang Tong
general-wolong = Wolong Zhuge Liang
general-taishici = Taishi Ci
general-yuanshao = Yuan Shao
general-yanliangwenchou = Yan Liang & Wen Chou
general-pangde = Pang De
general-xuhuang = Xu Huang
general-caopi = Cao Pi
general-menghuo = Meng Huo
general-zhurong = Zhu Rong
general-sunjian = Sun Jian
general-lusu = Lu Su
general-dongzhuo = Dong Zhuo
general-jiaxu = Jia Xu
general-zhanghe = Zhang He
general-dengai = Deng Ai
general-jiangwei = Jiang Wei
general-liushan = Liu Shan
general-sunce = Sun Ce
general-erzhang = Zhang Zhao & Zhang Hong
general-zuoci = Zuo Ci
general-caiwenji = Cai Wenji
general-shenguanyu = God Guan Yu
general-shenlvmeng = God Lü Meng
general-shenzhouyu = God Zhou Yu
general-shenzhugeliang = God Zhuge Liang
general-shencaocao = God Cao Cao
general-shenlvbu = God Lü Bu
general-shenzhaoyun = God Zhao Yun
general-shensimayi = God Sima Yi
general-gongsunzan = Gongsun Zan
general-kongrong = Kong Rong
general-zhangsong = Zhang Song
general-hetaihou = Empress Dowager He

### The names and descriptions of cards, generals and skills.

## Basic cards

card-slash = 杀
    .text = 攻击一名在你攻击范围内的角色，对方不出【闪】就受到 1 点伤害。每个出牌阶段只能用一张。
card-jink = 闪
    .text = 躲开冲你而来的【杀】或【万箭齐发】。不能主动使用，要等到需要时再出。
card-peach = 桃
    .text = 受伤时可在自己的出牌阶段吃下，回复 1 点体力。有人濒死时（包括你自己），也能用它为其回复 1 点体力。

## Tricks

card-dismantle = 过河拆桥
    .text = 弃掉另一名角色的一张牌，不限距离：随机一张手牌、一件装备或一张延时锦囊都可以。
card-snatch = 顺手牵羊
    .text = 从距离为 1 的角色那里拿一张牌到手中：随机一张手牌、一件装备或一张延时锦囊都可以。武器不能让它够得更远。
card-ex_nihilo = 无中生有
    .text = 用掉这一张，从牌堆换来两张新牌。
card-duel = 决斗
    .text = 向任意另一名角色挑战。对方先打出【杀】，你再跟上，如此往复；谁先接不上，谁就被另一方造成 1 点伤害。
card-collateral = 借刀杀人
    .text = 先选另一名装备了武器的角色，再在其攻击范围内指一个人。他要么对此人使用【杀】，要么把武器交到你手中。
card-barbarian_invasion = 南蛮入侵
    .text = 除你以外的人挨个打出一张【杀】，不出的人被你造成 1 点伤害。
card-arrow_barrage = 万箭齐发
    .text = 除你以外的人挨个打出一张【闪】，不出的人被你造成 1 点伤害。
card-peach_garden = 桃园结义
    .text = 不分敌我，场上受了伤的人都回复 1 点体力。
card-harvest = 五谷丰登
    .text = 场上有几人存活就翻开几张牌，从你开始，每人挑一张收入手中。
card-nullify = 无懈可击
    .text = 在锦囊即将对某一个人生效时把它挡下，也能挡下另一张【无懈可击】。对延时锦囊，要等到判定之前才能用。

## Delayed tricks

card-indulgence = 乐不思蜀
    .text = 放到另一名角色面前。他在下个判定阶段判定，只要翻出的不是红桃，那个回合就没有出牌阶段。
card-lightning = 闪电
    .text = 放到自己面前。持有者在判定阶段判定，翻出黑桃 2 到 9 就受到 3 点雷电伤害；没劈中或被挡下，它便传给下家。

## Weapons

card-crossbow = 诸葛连弩
    .text = 在你的出牌阶段，【杀】想用几张就用几张。
card-qinggang_sword = 青釭剑
    .text = 对方的防具在你的【杀】面前不起作用。
card-double_swords = 雌雄双股剑
    .text = 用【杀】攻击异性角色时，你可以让对方二选一：自己弃一张手牌，或者让你摸一张牌。
card-ice_sword = 寒冰剑
    .text = 你的【杀】即将伤到有牌的目标时，你可以放弃伤害，改为先后弃掉他两张牌，手牌、装备都行。
card-green_dragon_blade = 青龙偃月刀
    .text = 每当你的【杀】被【闪】躲开，你都可以立刻向同一个人追加一张【杀】。
card-serpent_spear = 丈八蛇矛
    .text = 任意两张手牌合在一起，就能充当一张【杀】，使用、打出都可以。
card-stone_axe = 贯石斧
    .text = 你的【杀】被【闪】躲开时，你可以弃两张牌强行命中。手牌、装备都行，但不能弃这把斧。
card-halberd = 方天画戟
    .text = 一张【杀】若恰好用光你的全部手牌，就能同时攻击范围内的至多三个人。
card-kirin_bow = 麒麟弓
    .text = 你的【杀】即将伤到目标时，你可以顺带弃掉他装备的一匹马。

## Armour

card-eight_trigrams = 八卦阵
    .text = 每次需要【闪】时，你都可以判定：翻出红色就算你出了【闪】；翻出黑色，你仍可以自己出。
card-renwang_shield = 仁王盾
    .text = 黑色的【杀】伤不到你，也不必出【闪】。

## Horses

card-chitu = 赤兔
    .text = 你到别人的距离缩短 1，但不会小于 1。
card-dayuan = 大宛
    .text = 你到别人的距离缩短 1，但不会小于 1。
card-zixing = 紫骍
    .text = 你到别人的距离缩短 1，但不会小于 1。
card-jueying = 绝影
    .text = 别人到你的距离拉远 1。
card-dilu = 的卢
    .text = 别人到你的距离拉远 1。
card-zhuahuangfeidian = 爪黄飞电
    .text = 别人到你的距离拉远 1。

skill-offensive_horse = -1 马
    .text = 你到别人的距离缩短 1，但不会小于 1。
skill-defensive_horse = +1 马
    .text = 别人到你的距离拉远 1。

## Wei

general-caocao = 曹操
skill-jianxiong = 奸雄
    .text = 被一张牌伤到之后，你可以把那张牌收入手中。
skill-hujia = 护驾
    .text = 需要【闪】时，你可以挨个请其他魏国角色替你打出。

general-simayi = 司马懿
skill-fankui = 反馈
    .text = 受到伤害后，你可以从伤你的人那里拿走随机一张手牌或一件装备。
skill-guicai = 鬼才
    .text = 任何人的判定结果确定之前，你都可以打出一张手牌，换掉翻出的那张。

general-xiahoudun = 夏侯惇
skill-ganglie = 刚烈
    .text = 受到伤害后，你可以判定。只要不是红桃，伤你的人就得弃两张手牌，不弃则被你造成 1 点伤害。

general-zhangliao = 张辽
skill-tuxi = 突袭
    .text = 摸牌阶段你可以不摸牌，改为挑一到两名别的角色，从每人手中随机抽走一张。

general-xuchu = 许褚
skill-luoyi = 裸衣
    .text = 摸牌阶段你可以少摸一张，换来这个回合里你用的【杀】和【决斗】对目标多造成 1 点伤害。
skill-luoyi_effect = 裸衣
    .text = 直到这个回合结束，你用的【杀】和【决斗】对目标多造成 1 点伤害。

general-guojia = 郭嘉
skill-tiandu = 天妒
    .text = 你自己的判定有了结果之后，可以把那张判定牌收入手中。
skill-yiji = 遗计
    .text = 每受到 1 点伤害，你都可以查看牌堆最上面的两张牌，随意分给别人或留给自己。

general-zhenji = 甄姬
skill-qingguo = 倾国
    .text = 你的黑色手牌都能充当【闪】，使用、打出都可以。
skill-luoshen = 洛神
    .text = 准备阶段你可以连续判定，翻出的黑色牌都归你，直到翻出红色或你主动停下。

## Shu

general-liubei = 刘备
skill-rende = 仁德
    .text = 出牌阶段你可以把手牌送给别人。同一阶段累计送满两张时，你回复 1 点体力，每阶段只回复一次。
skill-jijiang = 激将
    .text = 想使用或需要打出【杀】时，你可以挨个请其他蜀国角色代出，这张【杀】算作你的。

general-guanyu = 关羽
skill-wusheng = 武圣
    .text = 你的红色手牌和红色装备都能充当【杀】，使用、打出都可以。

general-zhangfei = 张飞
skill-paoxiao = 咆哮
    .text = 在你的出牌阶段，【杀】想用几张就用几张。

general-zhugeliang = 诸葛亮
skill-guanxing = 观星
    .text = 准备阶段你可以查看牌堆最上面的几张牌，几人存活就看几张，最多五张，再按你喜欢的顺序放回牌堆顶或牌堆底。
skill-kongcheng = 空城
    .text = 只要你手里没牌，别人就不能选你作【杀】或【决斗】的目标。

general-zhaoyun = 赵云
skill-longdan = 龙胆
    .text = 你的【杀】和【闪】可以互相顶替，使用、打出都可以。

general-machao = 马超
skill-mashu = 马术
    .text = 你到别人的距离缩短 1，但不会小于 1。可与 -1 马叠加。
skill-tieqi = 铁骑
    .text = 你的【杀】每选定一个目标，你都可以判定：翻出红色，此人就不能用【闪】躲开。

general-huangyueying = 黄月英
skill-jizhi = 集智
    .text = 每用一张锦囊，你都可以摸一张牌，延时锦囊不算。
skill-qicai = 奇才
    .text = 你的锦囊不管多远都够得着。

## Wu

general-sunquan = 孙权
skill-zhiheng = 制衡
    .text = 每个出牌阶段一次，你可以弃掉一些手牌或装备，弃几张就摸几张。
skill-jiuyuan = 救援
    .text = 你濒死时，其他吴国角色用来救你的【桃】每张回复 2 点体力，而不是 1 点。

general-ganning = 甘宁
skill-qixi = 奇袭
    .text = 你的黑色手牌和黑色装备都能充当【过河拆桥】。

general-lvmeng = 吕蒙
skill-keji = 克己
    .text = 只要这回合的出牌阶段没用过也没打出过【杀】，你就可以免去弃牌阶段。

general-huanggai = 黄盖
skill-kurou = 苦肉
    .text = 在出牌阶段，你可以用失去 1 点体力换摸两张牌，次数不限。

general-zhouyu = 周瑜
skill-yingzi = 英姿
    .text = 轮到你的摸牌阶段时，可以比平常多拿一张。
skill-fanjian = 反间
    .text = 每个出牌阶段一次，你可以让另一名角色先猜花色，再从你手中随机抽走一张亮出。牌归他所有，但猜错就被你造成 1 点伤害。

general-daqiao = 大乔
skill-guose = 国色
    .text = 你的方块手牌和方块装备都能充当【乐不思蜀】。
skill-liuli = 流离
    .text = 有人对你使用【杀】时，你可以弃一张手牌或装备，把它引向你攻击范围内的另一个人，但不能引回出【杀】的人。

general-luxun = 陆逊
skill-qianxun = 谦逊
    .text = 别人不能对你使用【顺手牵羊】或【乐不思蜀】。
skill-lianying = 连营
    .text = 每当手里的牌一张不剩，你就可以补摸一张。

general-sunshangxiang = 孙尚香
skill-jieyin = 结姻
    .text = 每个出牌阶段一次，你可以弃两张手牌，挑另一名受了伤的男性角色，你们俩各回复 1 点体力。
skill-xiaoji = 枭姬
    .text = 身上的装备每离开一件，你都可以摸两张牌，被新装备换下的也算。

## Qun

general-huatuo = 华佗
skill-jijiu = 急救
    .text = 在别人的回合里，你的红色手牌和红色装备都能充当【桃】。
skill-qingnang = 青囊
    .text = 每个出牌阶段一次，你可以弃一张手牌，为任意一名受伤的角色回复 1 点体力，自己也行。

general-lvbu = 吕布
skill-wushuang = 无双
    .text = 要两张【闪】才能躲开你的【杀】。和你【决斗】的人，每一轮都得打出两张【杀】。

general-diaochan = 貂蝉
skill-lijian = 离间
    .text = 每个出牌阶段一次，你可以弃一张手牌或装备，挑另外两名男性角色，让前者向后者发起【决斗】，【无懈可击】挡不住它。
skill-biyue = 闭月
    .text = 弃完牌进入结束阶段时，你可以再摸一张。

## Cards and generals that have a picture, but no rules in any pack

card-fire_slash = 火杀
card-thunder_slash = 雷杀
card-wine = 酒
card-fire_attack = 火攻
card-iron_chain = 铁索连环
card-supply_shortage = 兵粮寸断
card-guding_blade = 古锭刀
card-vermilion_fan = 朱雀羽扇
card-vine_armor = 藤甲
card-silver_lion = 白银狮子
card-hualiu = 骅骝
general-xiahouyuan = 夏侯渊
general-caoren = 曹仁
general-huangzhong = 黄忠
general-weiyan = 魏延
general-xiaoqiao = 小乔
general-zhoutai = 周泰
general-zhangjiao = 张角
general-yuji = 于吉
general-dianwei = 典韦
general-xunyu = 荀彧
general-pangtong = 庞统
general-wolong = 卧龙诸葛亮
general-taishici = 太史慈
general-yuanshao = 袁绍
general-yanliangwenchou = 颜良文丑
general-pangde = 庞德
general-xuhuang = 徐晃
general-caopi = 曹丕
general-menghuo = 孟获
general-zhurong = 祝融
general-sunjian = 孙坚
general-lusu = 鲁肃
general-dongzhuo = 董卓
general-jiaxu = 贾诩
general-zhanghe = 张郃
general-dengai = 邓艾
general-jiangwei = 姜维
general-liushan = 刘禅
general-sunce = 孙策
general-erzhang = 张昭张纮
general-zuoci = 左慈
general-caiwenji = 蔡文姬
general-shenguanyu = 神关羽
general-shenlvmeng = 神吕蒙
general-shenzhouyu = 神周瑜
general-shenzhugeliang = 神诸葛亮
general-shencaocao = 神曹操
general-shenlvbu = 神吕布
general-shenzhaoyun = 神赵云
general-shensimayi = 神司马懿
general-gongsunzan = 公孙瓒
general-kongrong = 孔融
general-zhangsong = 张松
general-hetaihou = 何太后

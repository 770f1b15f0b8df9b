### The names and descriptions of cards, generals and skills.

## Basic cards

card-slash = 杀
    .text = 攻击一名在你攻击范围内的角色，对方不出【闪】就受到 1 点伤害。每个出牌阶段只能用一张。
card-jink = 闪
    .text = 躲开冲你而来的【杀】或【万箭齐发】。不能主动使用，要等到需要时再出。
card-peach = 桃
    .text = 受伤时可在自己的出牌阶段吃下，回复 1 点体力。有人濒死时（包括你自己），也能用它为其回复 1 点体力。
card-fire_slash = 火杀
    .text = 带火的【杀】，造成的是火焰伤害，会顺着连环传开。与别的【杀】共用次数。
card-thunder_slash = 雷杀
    .text = 带雷的【杀】，造成的是雷电伤害，会顺着连环传开。与别的【杀】共用次数。
card-wine = 酒
    .text = 每回合可在出牌阶段喝一次，让你这回合的下一张【杀】多造成 1 点伤害。自己濒死时也能喝，改为回复 1 点体力，不限次数。
skill-drunk = 醉酒
    .text = 你这回合的下一张【杀】多造成 1 点伤害。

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
card-fire_attack = 火攻
    .text = 让一名有手牌的角色自己挑一张亮出。你只要弃一张同花色的手牌，就对他造成 1 点火焰伤害。
card-iron_chain = 铁索连环
    .text = 挑一到两名角色，没连上的连上，已连上的解开。连环中有人受到火焰或雷电伤害，其余的人也跟着受到，并各自解开。也可以不选人，把它重铸成一张新牌。

## Delayed tricks

card-indulgence = 乐不思蜀
    .text = 放到另一名角色面前。他在下个判定阶段判定，只要翻出的不是红桃，那个回合就没有出牌阶段。
card-lightning = 闪电
    .text = 放到自己面前。持有者在判定阶段判定，翻出黑桃 2 到 9 就受到 3 点雷电伤害；没劈中或被挡下，它便传给下家。
card-supply_shortage = 兵粮寸断
    .text = 放到距离为 1 的另一名角色面前。他在下个判定阶段判定，只要翻出的不是梅花，那个回合就没有摸牌阶段。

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
card-guding_blade = 古锭刀
    .text = 你的【杀】伤到手里没牌的目标时，多造成 1 点伤害。
card-vermilion_fan = 朱雀羽扇
    .text = 每次使用普通的【杀】，你都可以把它变成【火杀】。

## Armour

card-eight_trigrams = 八卦阵
    .text = 每次需要【闪】时，你都可以判定：翻出红色就算你出了【闪】；翻出黑色，你仍可以自己出。
card-renwang_shield = 仁王盾
    .text = 黑色的【杀】伤不到你，也不必出【闪】。
card-vine_armor = 藤甲
    .text = 普通的【杀】、【南蛮入侵】和【万箭齐发】都伤不到你，但你每次受到火焰伤害都要多受 1 点。
card-silver_lion = 白银狮子
    .text = 再重的伤害，你一次也只受 1 点。它离开你的装备区时，你回复 1 点体力。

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
card-hualiu = 骅骝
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

## Wind

general-xiahouyuan = 夏侯渊
skill-shensu = 神速
    .text = 你可以放弃判定和摸牌两个阶段，也可以放弃出牌阶段并弃一张装备牌。每做一项，就算你用了一张不限距离的【杀】。

general-caoren = 曹仁
skill-jushou = 据守
    .text = 到了结束阶段，你可以摸三张牌，代价是翻面。背面朝上的人要用下个回合翻回来。

general-huangzhong = 黄忠
skill-liegong = 烈弓
    .text = 在你的出牌阶段，只要【杀】的目标手牌数不少于你的体力，或不多于你的攻击范围，你就可以不让他出【闪】。

general-weiyan = 魏延
skill-kuanggu = 狂骨
    .text = 伤到距离 1 以内的角色后，造成几点伤害，你就回复几点体力。

general-xiaoqiao = 小乔
skill-tianxiang = 天香
    .text = 即将受到伤害时，你可以弃一张红桃手牌，让另一名角色替你承受。之后他缺几点体力就摸几张牌。
skill-tianxiang_effect = 天香
    .text = 转给你的伤害结算完后，你缺几点体力就摸几张牌。
skill-hongyan = 红颜
    .text = 你的黑桃牌一律算红桃，你的判定牌也一样。

general-zhoutai = 周泰
skill-buqu = 不屈
    .text = 体力降到 0 或更低时，你可以从牌堆翻牌作“创”，离 1 点体力差几点就凑足几张。只要点数没有重复，你就不会濒死。每回复 1 点体力去掉一张。
skill-buqu_effect = 不屈
    .text = 求救结束时，只要你的“创”不再有重复的点数，你就能活下来。
pile-wounds = 创

general-zhangjiao = 张角
skill-leiji = 雷击
    .text = 每出一张【闪】，你都可以挑一名角色判定：翻出黑桃，他就被你造成 2 点雷电伤害。
skill-guidao = 鬼道
    .text = 任何人的判定结果确定之前，你都可以打出一张黑色的手牌或装备顶替判定牌，换下的那张归你。
skill-huangtian = 黄天
    .text = 其他群雄角色在自己的每个出牌阶段，都可以亮出手里的一张【闪】或【闪电】送给你。

general-yuji = 于吉
skill-guhuo = 蛊惑
    .text = 你可以扣下一张手牌，声称它是任意基本牌或非延时锦囊，使用、打出都可以。没人质疑就照你说的算。有人质疑时：是真的，质疑者各失去 1 点体力；是假的，质疑者各摸一张牌；只有真的红桃牌才照常生效。

## Fire

general-dianwei = 典韦
skill-qiangxi = 强袭
    .text = 每个出牌阶段一次，你可以付出 1 点体力或弃一张武器牌，直接对攻击范围内的另一名角色造成 1 点伤害。

general-xunyu = 荀彧
skill-quhu = 驱虎
    .text = 每个出牌阶段一次，你可以找体力比你多的人拼点。赢了，由你在他的攻击范围内指一个人，被他造成 1 点伤害；没赢，挨这 1 点的就是你。
skill-jieming = 节命
    .text = 每受到 1 点伤害，你都可以让任意一名角色摸牌，直到手牌和他的体力上限一样多，最多补到五张。

general-pangtong = 庞统
skill-lianhuan = 连环
    .text = 你的梅花手牌都能充当【铁索连环】，使用、重铸都可以。
skill-niepan = 涅槃
    .text = 濒死时，你可以弃光手牌、装备和面前的延时锦囊，翻回正面并解开连环，再摸三张牌，体力回到 3 点。

general-wolong = 卧龙诸葛亮
skill-bazhen = 八阵
    .text = 只要没装备防具，你就算穿着【八卦阵】。
skill-huoji = 火计
    .text = 你的红色手牌都能充当【火攻】。
skill-kanpo = 看破
    .text = 你的黑色手牌都能充当【无懈可击】。

general-taishici = 太史慈
skill-tianyi = 天义
    .text = 每个出牌阶段一次，你可以找人拼点。赢了，这回合能多用一张【杀】，每张都不限距离，还能多选一个目标；没赢，这回合就不能用【杀】。
skill-tianyi_won = 天义·胜
    .text = 这回合你能多用一张【杀】，每张都不限距离，还能多选一个目标。
skill-tianyi_lost = 天义·负
    .text = 这回合你不能使用【杀】，但仍可以打出。

general-yuanshao = 袁绍
skill-luanji = 乱击
    .text = 两张同花色的手牌合在一起，就能充当一张【万箭齐发】。
skill-xueyi = 血裔
    .text = 场上每多一名别的群雄角色，你在弃牌阶段就能多留两张牌。

general-yanliangwenchou = 颜良文丑
skill-shuangxiong = 双雄
    .text = 摸牌阶段你可以不摸牌，改为判定并收下判定牌。这回合里，另一种颜色的手牌都能充当【决斗】。
skill-shuangxiong_red = 双雄·红
    .text = 这回合你的红色手牌都能充当【决斗】。
skill-shuangxiong_black = 双雄·黑
    .text = 这回合你的黑色手牌都能充当【决斗】。

general-pangde = 庞德
skill-mengjin = 猛进
    .text = 你的【杀】被【闪】躲开时，你可以弃掉对方随机一张手牌或一件装备。

## Forest

general-xuhuang = 徐晃
skill-duanliang = 断粮
    .text = 你的黑色基本牌和黑色装备牌都能充当【兵粮寸断】。你的【兵粮寸断】够得着距离为 2 的人。

general-caopi = 曹丕
skill-xingshang = 行殇
    .text = 别人阵亡时，你可以把他的手牌和装备全部收入手中。
skill-fangzhu = 放逐
    .text = 受到伤害后，你可以挑另一名角色：你缺几点体力，他就摸几张牌，然后翻面。
skill-songwei = 颂威
    .text = 其他魏国角色每判定出一张黑色牌，都可以让你摸一张。

general-menghuo = 孟获
skill-huoshou = 祸首
    .text = 【南蛮入侵】伤不到你。不管是谁用的，它的伤害都算你造成的。
skill-zaiqi = 再起
    .text = 受伤时，你可以在摸牌阶段不摸牌，改为缺几点体力就翻开几张：每张红桃换 1 点体力，其余的收入手中。

general-zhurong = 祝融
skill-juxiang = 巨象
    .text = 【南蛮入侵】伤不到你。别人用的那张结算完后，若没被人拿走就归你。
skill-lieren = 烈刃
    .text = 你的【杀】伤到目标后，你可以和他拼点，赢了就拿走他随机一张手牌或一件装备。

general-sunjian = 孙坚
skill-yinghun = 英魂
    .text = 准备阶段你若受了伤，可以挑另一名角色，由你决定他是摸 X 张再弃一张，还是摸一张再弃 X 张。X 是你缺的体力。
choice-yinghun_draw = 多摸，弃一张
choice-yinghun_discard = 摸一张，多弃

general-lusu = 鲁肃
skill-haoshi = 好施
    .text = 摸牌阶段你可以多摸两张。这样摸完若手牌达到六张，就得分一半（向下取整）给别人中手牌最少的一位。
skill-haoshi_effect = 好施
    .text = 摸完牌若手牌达到六张，你得分一半（向下取整）给别人中手牌最少的一位。
skill-dimeng = 缔盟
    .text = 每个出牌阶段一次，你可以让另外两名角色互换手牌。他们的手牌差几张，你就得先弃几张手牌或装备。

general-dongzhuo = 董卓
skill-jiuchi = 酒池
    .text = 你的黑桃手牌都能充当【酒】。
skill-roulin = 肉林
    .text = 不论是你杀女性角色，还是女性角色杀你，都要两张【闪】才能躲开。
skill-benghuai = 崩坏
    .text = 到了结束阶段，只要有人体力比你少，你就得失去 1 点体力或 1 点体力上限。
choice-benghuai_hp = 失去 1 点体力
choice-benghuai_max_hp = 失去 1 点体力上限
skill-baonue = 暴虐
    .text = 其他群雄角色每次造成伤害后都可以判定：翻出黑桃，你就回复 1 点体力。

general-jiaxu = 贾诩
skill-wansha = 完杀
    .text = 在你的回合里，能用【桃】的只有你和濒死的人自己。
skill-luanwu = 乱武
    .text = 出牌阶段你可以让其他人挨个对离自己最近的人使用【杀】，不用的人失去 1 点体力。
skill-weimu = 帷幕
    .text = 黑色的锦囊都不能选你作目标，延时锦囊也一样。

## Mountain

general-zhanghe = 张郃
skill-qiaobian = 巧变
    .text = 判定、摸牌、出牌、弃牌阶段，你都可以弃一张手牌跳过。跳过摸牌，可以从至多两名别的角色手中各随机抽一张；跳过出牌，可以把场上一件装备或一张延时锦囊挪给另一个人。

general-dengai = 邓艾
skill-tuntian = 屯田
    .text = 在自己的回合之外失去牌后，你可以判定，不是红桃就留作“田”。每有一张“田”，你到别人的距离就缩短 1。
pile-fields = 田
skill-zaoxian = 凿险
    .text = 准备阶段若已攒够三张“田”，你失去 1 点体力上限，学会【急袭】：“田”能充当【顺手牵羊】。
skill-jixi = 急袭
    .text = 你的每张“田”都能充当【顺手牵羊】。

general-jiangwei = 姜维
skill-tiaoxin = 挑衅
    .text = 每个出牌阶段一次，你可以向攻击范围够得着你的人叫阵。他不对你使用【杀】，你就弃掉他随机一张手牌或一件装备。
skill-zhiji = 志继
    .text = 准备阶段若手里没牌，你先摸两张牌或回复 1 点体力，再失去 1 点体力上限，学会【观星】。
choice-zhiji_draw = 摸两张牌
choice-zhiji_recover = 回复 1 点体力

general-liushan = 刘禅
skill-xiangle = 享乐
    .text = 对你使用【杀】的人得再弃一张基本牌，不然这张【杀】对你不起作用。
skill-fangquan = 放权
    .text = 你可以放弃出牌阶段。这样的回合结束时，你可以弃一张手牌，让另一名角色多得一个回合。
skill-fangquan_effect = 放权
    .text = 这个回合结束时，你可以弃一张手牌，让另一名角色多得一个回合。
skill-ruoyu = 若愚
    .text = 准备阶段若没人体力比你少，你增加 1 点体力上限，回复 1 点体力，学会【激将】。

general-sunce = 孙策
skill-jiang = 激昂
    .text = 每逢【决斗】或红色的【杀】，不论是你用的还是冲你来的，你都可以摸一张牌。
skill-hunzi = 魂姿
    .text = 准备阶段若体力正好是 1，你失去 1 点体力上限，学会【英姿】和【英魂】。
skill-zhiba = 制霸
    .text = 其他吴国角色在自己的每个出牌阶段，都可以找你拼点一次。只要他没赢，你就可以收下两张拼点牌。【魂姿】发动过后，你可以拒绝。

general-erzhang = 张昭张纮
skill-zhijian = 直谏
    .text = 出牌阶段你可以把手里的装备牌装到别人空着的位置上，每装一件就摸一张牌。
skill-guzheng = 固政
    .text = 别人的弃牌阶段结束时，你可以挑一张他刚弃的手牌还给他，然后可以收下这个阶段弃掉的其余所有牌。

general-zuoci = 左慈
skill-huashen = 化身
    .text = 开局时你暗中得到两名没上场的武将作化身。亮出一名，借用其性别、势力和一个技能（主公技、限定技、觉醒技借不了）。你的回合开始时和结束后都可以重选。
skill-xinsheng = 新生
    .text = 每受到 1 点伤害，你都可以再得到一名随机的化身。

general-caiwenji = 蔡文姬
skill-beige = 悲歌
    .text = 有人被【杀】伤到后，你可以弃一张手牌或装备让他判定：红桃，他回复 1 点体力；方块，他摸两张牌；梅花，伤他的人弃两张牌；黑桃，伤他的人翻面。
skill-duanchang = 断肠
    .text = 谁杀死你，谁的武将技能就从此全部消失。

## Gods

general-shenguanyu = 神关羽
skill-wushen = 武神
    .text = 你手里的红桃牌只能当普通的【杀】。你的红桃【杀】不管多远都够得着。
skill-wuhun = 武魂
    .text = 别人每对你造成 1 点伤害，就背上一枚“梦魇”。你阵亡时，“梦魇”最多的人判定，翻不出【桃】或【桃园结义】就当场阵亡。
mark-nightmare = 梦魇

general-shenlvmeng = 神吕蒙
skill-shelie = 涉猎
    .text = 摸牌阶段你可以不摸牌，改为翻开五张，从翻出的每种花色里各挑一张收入手中。
skill-gongxin = 攻心
    .text = 每个出牌阶段一次，你可以查看另一名角色的手牌，还可以亮出其中一张红桃，把它弃掉或放到牌堆顶。
choice-gongxin_discard = 弃掉这张牌
choice-gongxin_deck = 放到牌堆顶

general-shenzhouyu = 神周瑜
skill-qinyin = 琴音
    .text = 弃牌阶段若弃了至少两张手牌，你可以在阶段结束时让全场各回复 1 点体力，或各失去 1 点体力，你也在内。
choice-qinyin_recover = 全场回复 1 点体力
choice-qinyin_lose = 全场失去 1 点体力
skill-yeyan = 业炎
    .text = 出牌阶段你可以把至多 3 点火焰伤害分给任意角色。要让同一个人受到 2 点或更多，得先弃四种花色的手牌各一张，并失去 3 点体力。

general-shenzhugeliang = 神诸葛亮
skill-qixing = 七星
    .text = 开局时你多拿七张牌，再从手里挑七张扣下作“星”。每个摸牌阶段结束时，你可以拿手牌一张换一张地换“星”。
pile-stars = 星
skill-kuangfeng = 狂风
    .text = 结束阶段你可以用掉一张“星”，挑一名角色。到你下个回合开始为止，他每次受到火焰伤害都多受 1 点。
skill-gale = 狂风
    .text = 狂风散去之前，你每次受到火焰伤害都多受 1 点。
skill-dawu = 大雾
    .text = 结束阶段你可以用掉几张“星”，护住同样多的角色。到你下个回合开始为止，只有雷电伤害伤得到他们。
skill-fog = 大雾
    .text = 大雾散去之前，只有雷电伤害伤得到你。

general-shencaocao = 神曹操
skill-guixin = 归心
    .text = 每受到 1 点伤害，你都可以从其他每个人那里各拿一张牌，然后翻面。随机一张手牌、一件装备或一张延时锦囊都可以。
skill-feiying = 飞影
    .text = 别人到你的距离拉远 1。可与 +1 马叠加。

general-shenlvbu = 神吕布
skill-kuangbao = 狂暴
    .text = 你带着两枚“暴怒”开局，之后每造成或受到 1 点伤害，就再添一枚。
mark-rage = 暴怒
skill-wumou = 无谋
    .text = 每用一张锦囊，你都得付出一枚“暴怒”或 1 点体力，延时锦囊不算。
choice-wumou_hp = 失去 1 点体力
choice-wumou_rage = 用掉一枚“暴怒”
skill-wuqian = 无前
    .text = 出牌阶段你可以用掉两枚“暴怒”，挑另一名角色。这回合里他的防具不起作用，你则拥有【无双】。
skill-wuqian_effect = 防具失效
    .text = 直到这个回合结束，你的防具不起作用。
skill-shenfen = 神愤
    .text = 每个出牌阶段一次，你可以用掉六枚“暴怒”：其他人先各被你造成 1 点伤害，再各自弃光装备，再各弃四张手牌。最后你翻面。

general-shenzhaoyun = 神赵云
skill-juejing = 绝境
    .text = 摸牌阶段你缺几点体力就多摸几张。弃牌阶段你能多留两张牌。
skill-longhun = 龙魂
    .text = 你有几点体力，就用几张同花色的手牌或装备（至少一张）合成一张牌：红桃是【桃】，方块是【火杀】，梅花是【闪】，黑桃是【无懈可击】。

general-shensimayi = 神司马懿
skill-renjie = 忍戒
    .text = 每受到 1 点伤害，或在自己的弃牌阶段每弃一张手牌，你就攒下一枚“忍”。
mark-patience = 忍
skill-baiyin = 拜印
    .text = 准备阶段若已攒够四枚“忍”，你失去 1 点体力上限，学会【极略】：用“忍”借别人的技能。
skill-jilve = 极略
    .text = 每用掉一枚“忍”，你就能借用一次【鬼才】、【放逐】、【集智】或【制衡】，或在出牌阶段得到【完杀】直到回合结束。
skill-jilve_zhiheng = 极略制衡
    .text = 每个出牌阶段一次，你可以用掉一枚“忍”，弃掉一些手牌或装备，弃几张就摸几张。
skill-jilve_wansha = 极略完杀
    .text = 出牌阶段你可以用掉一枚“忍”，让这回合能用【桃】的只剩你和濒死的人自己。
skill-lianpo = 连破
    .text = 不论是谁的回合，只要你在其中杀死过人，就可以在它结束后多得一个回合。

## What the 2v2 and Landlord modes give

skill-first_move = 先手
    .text = 全场的第一个回合里，你少摸一张牌。
skill-comrade = 同袍
    .text = 队友阵亡后，你摸一张牌。
skill-feiyang = 飞扬
    .text = 判定阶段开始时，你可以弃两张手牌，除掉自己面前的一张延时锦囊。
skill-bahu = 跋扈
    .text = 你在准备阶段摸一张牌，出牌阶段还能多用一张【杀】。
skill-solidarity = 同心
    .text = 另一名农民阵亡后，你可以摸两张牌或回复 1 点体力。
choice-solidarity_draw = 摸两张牌
choice-solidarity_recover = 回复 1 点体力

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = 公孙瓒
general-kongrong = 孔融
general-zhangsong = 张松
general-hetaihou = 何太后

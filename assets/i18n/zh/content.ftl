### The names and descriptions of cards, generals and skills.
### The program puts a skill's tags (tag-* in game.ftl) before its text. It adds none to a card's, so locked equipment carries its own.

## Basic cards

card-slash = 杀
    .text = 出牌阶段限一次，目标为攻击范围内的一名其他角色。若未被【闪】抵消，其受到你造成的 1 点伤害。
card-jink = 闪
    .text = 当【杀】即将对你生效时使用，将其抵消；也可以打出以响应【万箭齐发】。不能主动使用。
card-peach = 桃
    .text = 目标回复 1 点体力。出牌阶段可对已受伤的自己使用；任意角色濒死时可对其使用。
card-fire_slash = 火杀
    .text = 造成火焰伤害的【杀】，与其他【杀】共用次数限制。
card-thunder_slash = 雷杀
    .text = 造成雷电伤害的【杀】，与其他【杀】共用次数限制。
card-wine = 酒
    .text = 对自己使用。出牌阶段（每回合限一次）：本回合你使用的下一张【杀】伤害 +1。濒死时（不限次数）：回复 1 点体力。
skill-drunk = 醉酒
    .text = 本回合你使用的下一张【杀】伤害 +1。

## Tricks

card-dismantle = 过河拆桥
    .text = 出牌阶段使用，弃置一名其他角色手牌、装备区或判定区里的一张牌。
card-snatch = 顺手牵羊
    .text = 出牌阶段使用，获得距离为 1 的一名其他角色手牌、装备区或判定区里的一张牌。
card-ex_nihilo = 无中生有
    .text = 出牌阶段对自己使用，摸两张牌。
card-duel = 决斗
    .text = 出牌阶段对一名其他角色使用。双方轮流打出【杀】，目标先出；先不打出的一方受到对方造成的 1 点伤害。
card-collateral = 借刀杀人
    .text = 出牌阶段对装备着武器的一名其他角色使用，并指定其能【杀】到的一名角色。目标须对后者使用【杀】，否则把武器交给你。
card-barbarian_invasion = 南蛮入侵
    .text = 出牌阶段使用。其他角色依次结算：打出一张【杀】，或受到你造成的 1 点伤害。
card-arrow_barrage = 万箭齐发
    .text = 出牌阶段使用。其他角色依次结算：打出一张【闪】，或受到你造成的 1 点伤害。
card-peach_garden = 桃园结义
    .text = 出牌阶段使用，目标为所有角色，其中已受伤的依次回复 1 点体力。
card-harvest = 五谷丰登
    .text = 出牌阶段使用，目标为所有角色。按存活角色数亮出牌堆顶的牌，从你开始每人选一张获得。
card-nullify = 无懈可击
    .text = 当锦囊牌即将对一名角色生效时使用（延时锦囊为判定前），仅对该角色抵消。也可以抵消【无懈可击】。
card-fire_attack = 火攻
    .text = 出牌阶段对有手牌的一名角色使用。其展示一张手牌，你可以弃置一张同花色的手牌，对其造成 1 点火焰伤害。
card-iron_chain = 铁索连环
    .text = 出牌阶段使用，令一至两名角色各自进入或解除连环状态；也可以重铸。连环角色受到火焰或雷电伤害时解除连环，伤害随后传导给其余连环角色。

## Delayed tricks

card-indulgence = 乐不思蜀
    .text = 出牌阶段使用，置入一名其他角色的判定区。其在判定阶段判定：不为红桃则跳过本回合的出牌阶段。
card-lightning = 闪电
    .text = 出牌阶段使用，置入你的判定区。持有者在判定阶段判定：黑桃 2 至 9 则受到 3 点无来源的雷电伤害；未命中或被抵消则移给下家。
card-supply_shortage = 兵粮寸断
    .text = 出牌阶段使用，置入距离为 1 的一名其他角色的判定区。其在判定阶段判定：不为梅花则跳过本回合的摸牌阶段。

## Weapons

card-crossbow = 诸葛连弩
    .text = 锁定技。出牌阶段，你的【杀】不限使用次数。
card-qinggang_sword = 青釭剑
    .text = 锁定技。当你的【杀】指定目标后，其防具在此【杀】对其结算期间无效。
card-double_swords = 雌雄双股剑
    .text = 当你的【杀】指定异性角色为目标后，你可以发动：除非其弃置一张手牌，否则你摸一张牌。
card-ice_sword = 寒冰剑
    .text = 当你的【杀】对有牌的目标造成伤害时，你可以防止伤害，改为弃置其两张牌，逐张选择。
card-green_dragon_blade = 青龙偃月刀
    .text = 当你的【杀】被【闪】抵消时，你可以对同一目标再使用一张【杀】，不受距离和次数限制。
card-serpent_spear = 丈八蛇矛
    .text = 你的任意两张手牌可以合为一张【杀】使用或打出。
card-stone_axe = 贯石斧
    .text = 当你的【杀】被【闪】抵消时，你可以弃置此斧以外的两张牌，令此【杀】仍对该目标生效。
card-halberd = 方天画戟
    .text = 当你使用的【杀】恰好是你的全部手牌时，它可以多指定至多两个目标。
card-kirin_bow = 麒麟弓
    .text = 当你的【杀】对目标造成伤害时，你可以弃置其装备的一匹马。
card-guding_blade = 古锭刀
    .text = 锁定技。当你的【杀】对没有手牌的目标造成伤害时，伤害 +1。
card-vermilion_fan = 朱雀羽扇
    .text = 当你声明使用普通【杀】时，可以令它变为【火杀】。

## Armour

card-eight_trigrams = 八卦阵
    .text = 当你需要使用或打出【闪】时，可以先判定：红色则视为你已使用或打出；否则你仍可以自行响应。
card-renwang_shield = 仁王盾
    .text = 锁定技。以你为目标的黑色【杀】不对你生效。
card-vine_armor = 藤甲
    .text = 锁定技。普通【杀】、【南蛮入侵】和【万箭齐发】不对你生效。当你受到火焰伤害时，伤害 +1。
card-silver_lion = 白银狮子
    .text = 锁定技。当你受到多于 1 点的伤害时，将其减为 1 点。此牌离开你的装备区后，你回复 1 点体力。

## Horses

card-chitu = 赤兔
    .text = 锁定技。你到其他角色的距离 -1，最小为 1。
card-dayuan = 大宛
    .text = 锁定技。你到其他角色的距离 -1，最小为 1。
card-zixing = 紫骍
    .text = 锁定技。你到其他角色的距离 -1，最小为 1。
card-jueying = 绝影
    .text = 锁定技。其他角色到你的距离 +1。
card-dilu = 的卢
    .text = 锁定技。其他角色到你的距离 +1。
card-zhuahuangfeidian = 爪黄飞电
    .text = 锁定技。其他角色到你的距离 +1。
card-hualiu = 骅骝
    .text = 锁定技。其他角色到你的距离 +1。

skill-offensive_horse = -1 马
    .text = 你到其他角色的距离 -1，最小为 1。
skill-defensive_horse = +1 马
    .text = 其他角色到你的距离 +1。

## Wei

general-caocao = 曹操
skill-jianxiong = 奸雄
    .text = 当你受到牌造成的伤害后，若该牌仍在结算中，你可以获得它。
skill-hujia = 护驾
    .text = 当你需要使用或打出【闪】时，可以依次询问其他魏势力角色，由愿意者代你打出。

general-simayi = 司马懿
skill-fankui = 反馈
    .text = 当你受到伤害后，可以从伤害来源的手牌或装备区获得一张牌，每次伤害限一张。
skill-guicai = 鬼才
    .text = 任意角色的判定牌生效前，你可以打出一张手牌，作为新的判定牌。

general-xiahoudun = 夏侯惇
skill-ganglie = 刚烈
    .text = 当你受到伤害后，可以判定：不为红桃，则伤害来源须弃置两张手牌，否则你对其造成 1 点伤害。

general-zhangliao = 张辽
skill-tuxi = 突袭
    .text = 摸牌阶段开始时，你可以放弃摸牌，从一至两名其他角色处各随机获得一张手牌。

general-xuchu = 许褚
skill-luoyi = 裸衣
    .text = 摸牌阶段摸牌时，你可以少摸一张，令本回合你使用的【杀】和【决斗】对目标造成的伤害 +1。
skill-luoyi_effect = 裸衣
    .text = 本回合你使用的【杀】和【决斗】对目标造成的伤害 +1。

general-guojia = 郭嘉
skill-tiandu = 天妒
    .text = 你的每次判定生效后，判定牌可以由你获得。
skill-yiji = 遗计
    .text = 当你受到伤害后，每 1 点可以发动一次：观看牌堆顶两张牌，分给任意角色（可以是你）。

general-zhenji = 甄姬
skill-qingguo = 倾国
    .text = 你的黑色手牌可以当【闪】使用或打出。
skill-luoshen = 洛神
    .text = 准备阶段开始时，你可以判定：黑色则获得判定牌，并可以再次发动。

## Shu

general-liubei = 刘备
skill-rende = 仁德
    .text = 出牌阶段不限次数，你可以交给一名其他角色任意张手牌。本阶段累计给出首次达到两张时，你回复 1 点体力。
skill-jijiang = 激将
    .text = 当你要使用或打出【杀】时，可以依次询问其他蜀势力角色，由愿意者代你打出，此【杀】算作你的。

general-guanyu = 关羽
skill-wusheng = 武圣
    .text = 你的红色手牌或装备可以当【杀】使用或打出。

general-zhangfei = 张飞
skill-paoxiao = 咆哮
    .text = 出牌阶段，你的【杀】不限使用次数。

general-zhugeliang = 诸葛亮
skill-guanxing = 观星
    .text = 准备阶段开始时，你可以按存活角色数（至多五张）观看牌堆顶的牌，再任意排序，分置于牌堆顶和牌堆底。
skill-kongcheng = 空城
    .text = 你没有手牌期间，【杀】和【决斗】不能指定你为目标。

general-zhaoyun = 赵云
skill-longdan = 龙胆
    .text = 使用或打出时，你手牌中的【杀】可以当【闪】，【闪】可以当【杀】。

general-machao = 马超
skill-mashu = 马术
    .text = 你到其他角色的距离 -1，最小为 1。可与 -1 马叠加。
skill-tieqi = 铁骑
    .text = 你的【杀】每指定一个目标后，你可以判定：红色则其不能用【闪】响应此【杀】。

general-huangyueying = 黄月英
skill-jizhi = 集智
    .text = 每使用一张非延时锦囊，你可以在其结算前摸一张牌。
skill-qicai = 奇才
    .text = 你的锦囊牌（含延时锦囊）不受距离限制。

## Wu

general-sunquan = 孙权
skill-zhiheng = 制衡
    .text = 出牌阶段限一次，你可以弃置至少一张手牌或装备，弃置几张就摸几张。
skill-jiuyuan = 救援
    .text = 你濒死时，其他吴势力角色对你使用的每张【桃】多回复 1 点体力。

general-ganning = 甘宁
skill-qixi = 奇袭
    .text = 你的黑色手牌或装备可以当【过河拆桥】使用。

general-lvmeng = 吕蒙
skill-keji = 克己
    .text = 弃牌阶段开始前，你可以跳过它，前提是你在本回合的出牌阶段没有使用或打出过【杀】。

general-huanggai = 黄盖
skill-kurou = 苦肉
    .text = 出牌阶段不限次数，你可以先失去 1 点体力，再摸两张牌。

general-zhouyu = 周瑜
skill-yingzi = 英姿
    .text = 摸牌阶段摸牌时，你可以令摸牌数 +1。
skill-fanjian = 反间
    .text = 出牌阶段限一次，你可以令一名其他角色先选花色，再随机获得你的一张手牌并展示。花色不符，则你对其造成 1 点伤害。

general-daqiao = 大乔
skill-guose = 国色
    .text = 你的方块手牌或装备可以当【乐不思蜀】使用。
skill-liuli = 流离
    .text = 当你成为【杀】的目标时，可以弃置一张牌，把目标改为弃牌后仍在你攻击范围内的一名其他角色，使用者除外。

general-luxun = 陆逊
skill-qianxun = 谦逊
    .text = 【顺手牵羊】和【乐不思蜀】不能指定你为目标。
skill-lianying = 连营
    .text = 当你因失去牌而没有手牌后，可以摸一张牌。

general-sunshangxiang = 孙尚香
skill-jieyin = 结姻
    .text = 出牌阶段限一次，你可以弃置两张手牌，与一名已受伤的其他男性角色各回复 1 点体力，你先回复。
skill-xiaoji = 枭姬
    .text = 每有一张牌离开你的装备区后（含被替换），你可以摸两张牌。

## Qun

general-huatuo = 华佗
skill-jijiu = 急救
    .text = 在你的回合外，你的红色手牌或装备可以当【桃】使用。
skill-qingnang = 青囊
    .text = 出牌阶段限一次，你可以选择一名已受伤的角色（可以是你），弃置一张手牌，其回复 1 点体力。

general-lvbu = 吕布
skill-wushuang = 无双
    .text = 你的【杀】须连续使用两张【闪】才能抵消。无论谁使用【决斗】，与你决斗的角色每轮须连续打出两张【杀】。

general-diaochan = 貂蝉
skill-lijian = 离间
    .text = 出牌阶段限一次，你可以弃置一张牌，依次选择两名其他男性角色：视为先选者对后选者使用【决斗】，【无懈可击】不能响应。
skill-biyue = 闭月
    .text = 你可以在自己的结束阶段开始时摸一张牌。

## Wind

general-xiahouyuan = 夏侯渊
skill-shensu = 神速
    .text = 判定阶段开始前，你可以跳过判定和摸牌阶段；出牌阶段开始前，你可以弃置一张装备牌并跳过出牌阶段。每执行一项，视为使用一张不受距离和次数限制的【杀】。

general-caoren = 曹仁
skill-jushou = 据守
    .text = 结束阶段开始时，你可以摸三张牌并翻面（背面朝上的角色跳过下个回合，翻回正面）。

general-huangzhong = 黄忠
skill-liegong = 烈弓
    .text = 你的【杀】在你的出牌阶段指定目标后，若其手牌数不小于你的体力值，或不大于你的攻击范围，你可以禁止其用【闪】响应。

general-weiyan = 魏延
skill-kuanggu = 狂骨
    .text = 当你造成伤害后，若扣减体力时你到受伤角色的距离不大于 1，每 1 点伤害令你回复 1 点体力。

general-xiaoqiao = 小乔
skill-tianxiang = 天香
    .text = 当你受到伤害时，可以弃置一张红桃手牌，改由一名其他角色承受。伤害结算后，其按自己已损失的体力值摸牌。
skill-tianxiang_effect = 天香
    .text = 转移给你的伤害结算后，你按已损失的体力值摸牌。
skill-hongyan = 红颜
    .text = 你的牌和你的判定牌中，黑桃均视为红桃。

general-zhoutai = 周泰
skill-buqu = 不屈
    .text = 当你的体力降至 0 或以下时，可以用牌堆顶的牌将“创”补至 X 张（X 为 1 减你的体力值）：点数均不同则不进入濒死状态。回复体力后，移去多于 X 的“创”。
skill-buqu_effect = 不屈
    .text = 濒死求救结束时，若你的“创”数量足够且点数均不同，你不会阵亡。
pile-wounds = 创

general-zhangjiao = 张角
skill-leiji = 雷击
    .text = 当你使用或打出【闪】时，可以指定任意一名角色判定：黑桃则其受到你造成的 2 点雷电伤害。
skill-guidao = 鬼道
    .text = 任意角色的判定牌生效前，你可以打出一张黑色手牌或装备作为新的判定牌，并获得原判定牌。
skill-huangtian = 黄天
    .text = 其他群势力角色各自的出牌阶段限一次，其可以展示手牌中的一张【闪】或【闪电】并交给你。

general-yuji = 于吉
skill-guhuo = 蛊惑
    .text = 你可以扣置一张手牌，声称它是任一基本牌或非延时锦囊来使用或打出，体力值大于 0 的其他角色可以质疑。无人质疑则生效；否则仅红桃的真牌生效，且质疑者遇真牌各失去 1 点体力，遇假牌各摸一张牌。

## Fire

general-dianwei = 典韦
skill-qiangxi = 强袭
    .text = 出牌阶段限一次，你可以对攻击范围内的一名其他角色造成 1 点伤害，须先失去 1 点体力，或弃置手牌或装备区里的一张武器。

general-xunyu = 荀彧
skill-quhu = 驱虎
    .text = 出牌阶段限一次，你可以与体力值比你大的一名角色拼点，随后由其造成 1 点伤害：你赢，由你在其攻击范围内指定承受者；没赢，由你承受。
skill-jieming = 节命
    .text = 当你受到伤害后，每 1 点可以发动一次：令任意一名角色摸牌，直到手牌数达到其体力上限或五张。

general-pangtong = 庞统
skill-lianhuan = 连环
    .text = 你的梅花手牌可以当【铁索连环】使用或重铸。
skill-niepan = 涅槃
    .text = 你濒死且轮到你救援时，可以弃置手牌、装备区和判定区里的所有牌，翻回正面，解除连环，摸三张牌，再将体力回复至 3 点。

general-wolong = 卧龙诸葛亮
skill-bazhen = 八阵
    .text = 你未装备防具期间，视为拥有【八卦阵】的效果。
skill-huoji = 火计
    .text = 你的红色手牌可以当【火攻】使用。
skill-kanpo = 看破
    .text = 你的黑色手牌可以当【无懈可击】使用。

general-taishici = 太史慈
skill-tianyi = 天义
    .text = 出牌阶段限一次，你可以与一名其他角色拼点。赢：本回合你的【杀】使用次数 +1、目标上限 +1，且不受距离限制。没赢：本回合你不能使用【杀】。
skill-tianyi_won = 天义·胜
    .text = 本回合你的【杀】使用次数 +1、目标上限 +1，且不受距离限制。
skill-tianyi_lost = 天义·负
    .text = 本回合你不能使用【杀】，但仍可以打出。

general-yuanshao = 袁绍
skill-luanji = 乱击
    .text = 你的两张同花色手牌可以合为一张【万箭齐发】使用。
skill-xueyi = 血裔
    .text = 每有一名存活的其他群势力角色，你的手牌上限 +2。

general-yanliangwenchou = 颜良文丑
skill-shuangxiong = 双雄
    .text = 摸牌阶段开始时，你可以放弃摸牌，判定并获得判定牌。本回合你与它颜色不同的手牌可以当【决斗】使用。
skill-shuangxiong_red = 双雄·红
    .text = 本回合你的红色手牌可以当【决斗】使用。
skill-shuangxiong_black = 双雄·黑
    .text = 本回合你的黑色手牌可以当【决斗】使用。

general-pangde = 庞德
skill-mengjin = 猛进
    .text = 当你的【杀】被【闪】抵消时，你可以弃置该目标的一张手牌或装备。

## Forest

general-xuhuang = 徐晃
skill-duanliang = 断粮
    .text = 你手牌或装备区里的黑色基本牌、黑色装备牌可以当【兵粮寸断】使用。你的【兵粮寸断】距离限制放宽至 2。

general-caopi = 曹丕
skill-xingshang = 行殇
    .text = 当其他角色阵亡时，其全部手牌和装备可以由你获得。
skill-fangzhu = 放逐
    .text = 当你受到伤害后，可以选择一名其他角色：其按你已损失的体力值摸牌，再翻面。
skill-songwei = 颂威
    .text = 其他魏势力角色的判定生效后，若为黑色，由其决定是否令你摸一张牌。

general-menghuo = 孟获
skill-huoshou = 祸首
    .text = 【南蛮入侵】不对你生效。其他角色的【南蛮入侵】指定目标后，其伤害来源改为你。
skill-zaiqi = 再起
    .text = 摸牌阶段开始时，若你已受伤，可以放弃摸牌，按已损失的体力值亮出牌堆顶的牌：每张红桃令你回复 1 点体力，红桃以外的由你获得。

general-zhurong = 祝融
skill-juxiang = 巨象
    .text = 【南蛮入侵】不对你生效。其他角色的【南蛮入侵】结算后，若该牌未被取走，你获得它。
skill-lieren = 烈刃
    .text = 当你的【杀】对目标造成伤害后，你可以与其拼点：赢则获得其一张手牌或装备。

general-sunjian = 孙坚
skill-yinghun = 英魂
    .text = 准备阶段开始时，若你已受伤，可以为一名其他角色选定一项：摸 X 张牌再弃置一张，或摸一张牌再弃置 X 张。X 为你已损失的体力值。
choice-yinghun_draw = 多摸，弃一张
choice-yinghun_discard = 摸一张，多弃

general-lusu = 鲁肃
skill-haoshi = 好施
    .text = 摸牌阶段摸牌时，你可以令摸牌数 +2。若如此做，此阶段结束时你若有至少六张手牌，须将一半（向下取整）交给其他角色中手牌最少的一名。
skill-haoshi_effect = 好施
    .text = 摸牌阶段结束时，你若有至少六张手牌，须将一半（向下取整）交给其他角色中手牌最少的一名。
skill-dimeng = 缔盟
    .text = 出牌阶段限一次，你可以令两名其他角色交换手牌，须先按两人的手牌数之差弃置你的牌。

general-dongzhuo = 董卓
skill-jiuchi = 酒池
    .text = 你的黑桃手牌可以当【酒】使用。
skill-roulin = 肉林
    .text = 你与女性角色之间的【杀】，无论由哪一方使用，都须连续使用两张【闪】才能抵消。
skill-benghuai = 崩坏
    .text = 结束阶段开始时，若有角色的体力值比你小，你须选择：失去 1 点体力，或失去 1 点体力上限。
choice-benghuai_hp = 失去 1 点体力
choice-benghuai_max_hp = 失去 1 点体力上限
skill-baonue = 暴虐
    .text = 其他群势力角色每次造成伤害后，由其决定是否判定：黑桃则你回复 1 点体力。

general-jiaxu = 贾诩
skill-wansha = 完杀
    .text = 你的回合内，不处于濒死状态的其他角色不能使用【桃】。
skill-luanwu = 乱武
    .text = 出牌阶段，你可以令其他角色依次选择：对距离自己最近的一名角色使用【杀】（须在攻击范围内），或失去 1 点体力。
skill-weimu = 帷幕
    .text = 黑色锦囊牌（含延时锦囊）不能指定你为目标。

## Mountain

general-zhanghe = 张郃
skill-qiaobian = 巧变
    .text = 判定、摸牌、出牌或弃牌阶段开始前，你可以弃置一张手牌跳过它。跳过摸牌：可以从至多两名其他角色处各随机获得一张手牌。跳过出牌：可以把一名角色装备区或判定区里的一张牌移到另一名角色的对应空位。

general-dengai = 邓艾
skill-tuntian = 屯田
    .text = 当你在回合外失去手牌或装备后，可以判定：不为红桃则将判定牌置为“田”。每有一张“田”，你到其他角色的距离 -1。
pile-fields = 田
skill-zaoxian = 凿险
    .text = 准备阶段开始时，若你有至少三张“田”，失去 1 点体力上限，获得【急袭】（“田”可以当【顺手牵羊】使用）。
skill-jixi = 急袭
    .text = 你的一张“田”可以当【顺手牵羊】使用。

general-jiangwei = 姜维
skill-tiaoxin = 挑衅
    .text = 出牌阶段限一次，你可以选择攻击范围内有你的一名其他角色：除非其对你使用【杀】，否则你弃置其一张手牌或装备。
skill-zhiji = 志继
    .text = 准备阶段开始时，若你没有手牌，先选择摸两张牌或回复 1 点体力，再失去 1 点体力上限，获得【观星】。
choice-zhiji_draw = 摸两张牌
choice-zhiji_recover = 回复 1 点体力

general-liushan = 刘禅
skill-xiangle = 享乐
    .text = 当你成为【杀】的目标时，使用者须弃置一张基本牌，此【杀】才能对你生效。
skill-fangquan = 放权
    .text = 出牌阶段开始前，你可以跳过它。若如此做，本回合结束时你可以弃置一张手牌，给一名其他角色一个额外回合。
skill-fangquan_effect = 放权
    .text = 本回合结束时，你可以弃置一张手牌，给一名其他角色一个额外回合。
skill-ruoyu = 若愚
    .text = 准备阶段开始时，若没有角色的体力值比你小，增加 1 点体力上限，获得【激将】，再回复 1 点体力。

general-sunce = 孙策
skill-jiang = 激昂
    .text = 【决斗】或红色【杀】指定目标后，若你是使用者（每张限一次）或目标，可以摸一张牌。
skill-hunzi = 魂姿
    .text = 准备阶段开始时，若你恰有 1 点体力，失去 1 点体力上限，获得【英姿】和【英魂】。
skill-zhiba = 制霸
    .text = 其他吴势力角色各自的出牌阶段限一次，其可以与你拼点：其没赢，则两张拼点牌可以由你获得。【魂姿】觉醒后，你可以拒绝拼点。

general-erzhang = 张昭张纮
skill-zhijian = 直谏
    .text = 出牌阶段不限次数，你可以把手牌中的一张装备牌置入一名其他角色装备区的空位，再摸一张牌。
skill-guzheng = 固政
    .text = 其他角色的弃牌阶段结束时，你可以从弃牌堆交还其本阶段弃置的一张手牌，随后可以获得本阶段被弃置且仍在弃牌堆的其余牌。

general-zuoci = 左慈
skill-huashen = 化身
    .text = 分发起始手牌前，你暗中获得两名未登场的随机武将作为化身，亮出其一，拥有其性别、势力和一个技能（主公技、限定技、觉醒技除外）。你的回合开始时和结束后可以重选。
skill-xinsheng = 新生
    .text = 当你受到伤害后，每 1 点可以发动一次：随机获得一张新的化身。

general-caiwenji = 蔡文姬
skill-beige = 悲歌
    .text = 任意角色受到【杀】的伤害后，若其存活，你可以弃置一张牌令其判定。红桃：其回复 1 点体力。方块：其摸两张牌。梅花：伤害来源弃置两张牌。黑桃：伤害来源翻面。
skill-duanchang = 断肠
    .text = 当你阵亡时，杀死你的角色现有的武将技能全部失去。

## Gods

general-shenguanyu = 神关羽
skill-wushen = 武神
    .text = 你手牌中的红桃牌只能作为普通【杀】。你的红桃【杀】不受距离限制。
skill-wuhun = 武魂
    .text = 其他角色每对你造成 1 点伤害，获得一枚“梦魇”。当你阵亡时，“梦魇”最多的角色（并列由你选）判定：不为【桃】或【桃园结义】则直接阵亡。
mark-nightmare = 梦魇

general-shenlvmeng = 神吕蒙
skill-shelie = 涉猎
    .text = 摸牌阶段开始时，你可以放弃摸牌，亮出牌堆顶五张牌，从出现的每种花色中各选一张获得。
skill-gongxin = 攻心
    .text = 出牌阶段限一次，你可以观看一名其他角色的手牌，并可以从中选一张红桃展示，再选择弃置它或置于牌堆顶。
choice-gongxin_discard = 弃掉这张牌
choice-gongxin_deck = 放到牌堆顶

general-shenzhouyu = 神周瑜
skill-qinyin = 琴音
    .text = 弃牌阶段结束时，若你本阶段有至少两张手牌被弃置，你可以选择：所有角色依次回复 1 点体力，或依次失去 1 点体力。
choice-qinyin_recover = 全场回复 1 点体力
choice-qinyin_lose = 全场失去 1 点体力
skill-yeyan = 业炎
    .text = 出牌阶段，你可以把至多 3 点火焰伤害分配给任意角色。若有角色分到至少 2 点，你须先弃置四种花色的手牌各一张，并失去 3 点体力。

general-shenzhugeliang = 神诸葛亮
skill-qixing = 七星
    .text = 游戏开始时，你多得七张起始手牌，再选七张手牌扣置为“星”。摸牌阶段结束时，你可以将任意张手牌与“星”等量交换。
pile-stars = 星
skill-kuangfeng = 狂风
    .text = 结束阶段开始时，你可以移去一张“星”并选择一名角色：直到你的下个回合开始，其每次受到的火焰伤害 +1。
skill-gale = 狂风
    .text = 直到发动者的下个回合开始，你每次受到的火焰伤害 +1。
skill-dawu = 大雾
    .text = 结束阶段开始时，你可以选择任意名角色，每名移去一张“星”：直到你的下个回合开始，防止他们受到的非雷电伤害。
skill-fog = 大雾
    .text = 直到发动者的下个回合开始，防止你受到的非雷电伤害。

general-shencaocao = 神曹操
skill-guixin = 归心
    .text = 当你受到伤害后，每 1 点可以发动一次：依次从每名其他角色的手牌、装备区或判定区获得一张牌，再翻面。
skill-feiying = 飞影
    .text = 其他角色到你的距离 +1。可与 +1 马叠加。

general-shenlvbu = 神吕布
skill-kuangbao = 狂暴
    .text = 你在游戏开始时获得两枚“暴怒”，在造成或受到伤害后按伤害点数获得“暴怒”。
mark-rage = 暴怒
skill-wumou = 无谋
    .text = 每使用一张非延时锦囊，你须在其结算前移去一枚“暴怒”或失去 1 点体力。
choice-wumou_hp = 失去 1 点体力
choice-wumou_rage = 用掉一枚“暴怒”
skill-wuqian = 无前
    .text = 出牌阶段对每名其他角色限一次，你可以移去两枚“暴怒”：本回合其防具无效，且你拥有【无双】。
skill-wuqian_effect = 防具失效
    .text = 直到本回合结束，你的防具无效。
skill-shenfen = 神愤
    .text = 出牌阶段限一次，你可以移去六枚“暴怒”，分三轮结算其他角色：各受到你造成的 1 点伤害；各弃置全部装备；各弃置四张手牌。最后你翻面。

general-shenzhaoyun = 神赵云
skill-juejing = 绝境
    .text = 摸牌阶段摸牌时，你每损失 1 点体力，摸牌数 +1。你的手牌上限 +2。
skill-longhun = 龙魂
    .text = 你的 X 张同花色手牌或装备可以合为一张牌使用或打出：红桃当【桃】，方块当【火杀】，梅花当【闪】，黑桃当【无懈可击】。X 为你的体力值，最小为 1。

general-shensimayi = 神司马懿
skill-renjie = 忍戒
    .text = 当你受到伤害后，每 1 点获得一枚“忍”；当你在自己的弃牌阶段弃置手牌后，每张获得一枚“忍”。
mark-patience = 忍
skill-baiyin = 拜印
    .text = 准备阶段开始时，若你有至少四枚“忍”，失去 1 点体力上限，获得【极略】（移去“忍”以借用技能）。
skill-jilve = 极略
    .text = 在【鬼才】、【放逐】、【集智】或【制衡】各自的时机，你可以移去一枚“忍”发动它；出牌阶段，你可以移去一枚“忍”，本回合拥有【完杀】。
skill-jilve_zhiheng = 极略制衡
    .text = 出牌阶段限一次，你可以移去一枚“忍”并弃置至少一张手牌或装备，弃置几张就摸几张。
skill-jilve_wansha = 极略完杀
    .text = 出牌阶段，你可以移去一枚“忍”：本回合不处于濒死状态的其他角色不能使用【桃】。
skill-lianpo = 连破
    .text = 若你在任意角色的回合内杀死过角色，该回合结束后你可以得到一个额外回合。

## What the 2v2 and Landlord modes give

skill-first_move = 先手
    .text = 全场第一个回合的摸牌阶段，你的摸牌数 -1。
skill-comrade = 同袍
    .text = 当你的队友阵亡后，你摸一张牌。
skill-feiyang = 飞扬
    .text = 判定阶段开始时，若你的判定区有牌，可以先弃置两张手牌，再弃置判定区里的一张。
skill-bahu = 跋扈
    .text = 你在准备阶段开始时摸一张牌；每个出牌阶段，你的【杀】使用次数 +1。
skill-solidarity = 同心
    .text = 当另一名农民阵亡后，你可以选择摸两张牌或回复 1 点体力。
choice-solidarity_draw = 摸两张牌
choice-solidarity_recover = 回复 1 点体力

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = 公孙瓒
general-kongrong = 孔融
general-zhangsong = 张松
general-hetaihou = 何太后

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

## Breakthrough

general-jiecaocao = 界曹操
skill-jiejianxiong = 奸雄
    .text = 当你受到伤害后，可以获得造成此伤害且仍在处理区的牌，再摸一张牌；无牌可得时照样摸牌。

general-jiesimayi = 界司马懿
skill-jiefankui = 反馈
    .text = 当你受到伤害后，每 1 点可以发动一次：获得伤害来源的一张手牌或装备。
skill-jieguicai = 鬼才
    .text = 任意角色的判定牌生效前，你可以打出一张手牌或装备，作为新的判定牌。

general-jiexiahoudun = 界夏侯惇
skill-jieganglie = 刚烈
    .text = 当你受到有来源的伤害后，每 1 点可以判定一次。红色：你对来源造成 1 点伤害。黑色：你弃置来源的一张手牌或装备。
skill-qingjian = 清俭
    .text = 每回合限一次，当你在自己的摸牌阶段以外获得牌后，可以把任意张手牌或装备亮出并交给一名其他角色。其中每有一种类别，当前回合角色本回合的手牌上限 +1。
skill-qingjian_effect = 清俭
    .text = 本回合你的手牌上限增加，数值等于此标记数。
mark-qingjian_effect = 清俭·上限增加

general-jiezhangliao = 界张辽
skill-jietuxi = 突袭
    .text = 摸牌阶段摸牌时，你可以少摸任意张，改为从同样多名其他角色处各获得一张手牌。

general-jiexuchu = 界许褚
skill-jieluoyi = 裸衣
    .text = 摸牌阶段开始时，你可以亮出牌堆顶三张牌，随后可以放弃摸牌，获得其中的基本牌、武器牌和【决斗】，且直到你的下个回合开始，你以【杀】或【决斗】直接造成的伤害 +1。未获得的牌置入弃牌堆。
skill-jieluoyi_effect = 裸衣
    .text = 直到你的下个回合开始，你以【杀】或【决斗】造成的伤害 +1，传导和转移的伤害除外。

general-jieguojia = 界郭嘉
skill-jieyiji = 遗计
    .text = 当你受到伤害后，每 1 点可以发动一次：摸两张牌，随后可以把至多两张手牌分给其他角色。

general-jiezhenji = 界甄姬
skill-jieluoshen = 洛神
    .text = 准备阶段开始时，你可以判定：黑色则获得判定牌，并可以再次发动。这些牌在本回合的弃牌阶段不计入手牌数，也不能被选来弃置。
skill-jieluoshen_effect = 洛神
    .text = 因洛神获得的牌在本回合的弃牌阶段不计入手牌数，也不能被选来弃置。

general-lidian = 李典
skill-xunxun = 恂恂
    .text = 摸牌阶段开始时，你可以观看牌堆顶四张牌，任意排序，两张置于牌堆顶，两张置于牌堆底。
skill-wangxi = 忘隙
    .text = 当你对其他角色造成伤害后，或受到其他角色的伤害后，若双方都存活，每 1 点可以发动一次：你与其各摸一张牌。

general-jieliubei = 界刘备
skill-jierende = 仁德
    .text = 出牌阶段对每名其他角色限一次，你可以交给其任意张手牌。本阶段累计给出的牌首次达到两张时，你可以视为使用一张基本牌，距离和次数限制照常。

general-jieguanyu = 界关羽
skill-jiewusheng = 武圣
    .text = 你的红色手牌或装备可以当【杀】使用或打出。你的方块【杀】不受距离限制。
skill-yijue = 义绝
    .text = 出牌阶段限一次，你可以弃置一张牌，令一名其他角色展示一张手牌。红色：你获得它，并可以令其回复 1 点体力。黑色：本回合其非锁定技失效，不能使用或打出手牌，且你的红桃【杀】对其直接造成的伤害 +1。
skill-yijue_effect = 封技·禁手牌
    .text = 直到本回合结束，你不能使用或打出手牌，且锁定技和觉醒技以外的武将技能失效。
skill-yijue_bonus = 义绝
    .text = 本回合你的红桃【杀】对因【义绝】展示黑色牌的角色直接造成的伤害 +1。

general-jiezhangfei = 界张飞
skill-jiepaoxiao = 咆哮
    .text = 你使用【杀】不限次数。你的【杀】每被抵消一次，本回合你下一次以【杀】直接造成的伤害便 +1。
skill-jiepaoxiao_effect = 咆哮
    .text = 本回合你下一次以【杀】直接造成的伤害增加，数值等于此标记数。
mark-jiepaoxiao_effect = 咆哮·加伤
skill-tishen = 替身
    .text = 准备阶段开始时，若你已受伤，可以把体力回复至上限，回复几点就摸几张牌。

general-jiezhugeliang = 界诸葛亮
skill-jieguanxing = 观星
    .text = 准备阶段开始时，你可以观看牌堆顶五张牌（存活角色不足四名时为三张），任意排序，分置于牌堆顶和牌堆底。若全部置底，本回合结束阶段开始时可以再发动一次。

general-jiezhaoyun = 界赵云
skill-jielongdan = 龙胆
    .text = 你手牌中的【杀】与【闪】可以互相当作对方使用或打出，【桃】与【酒】也是如此。
skill-yajiao = 涯角
    .text = 当你在回合外使用或打出手牌时，可以亮出牌堆顶的牌。两者类别相同：你可以把它交给任意角色。不同：你可以弃置一名攻击范围内有你的角色区域里的一张牌。未交出的牌留在牌堆顶。

general-jiemachao = 界马超
skill-jietieqi = 铁骑
    .text = 你的【杀】每指定一名目标后，你可以令其本回合非锁定技失效，再判定：其须弃置一张与结果同花色的牌，否则不能用【闪】响应此【杀】。
skill-jietieqi_effect = 非锁定技失效
    .text = 直到本回合结束，你锁定技和觉醒技以外的武将技能失效。

general-jiehuangyueying = 界黄月英
skill-jiejizhi = 集智
    .text = 当你使用非转化、非虚拟的锦囊牌时，可以摸一张牌。若摸到基本牌，你可以弃置它，令本回合手牌上限 +1。
skill-jiejizhi_effect = 集智
    .text = 本回合你的手牌上限增加，数值等于此标记数。
mark-jiejizhi_effect = 集智·上限增加
skill-jieqicai = 奇才
    .text = 你的锦囊牌不受距离限制。你装备区的防具不能被其他角色弃置。

general-jiexushu = 界徐庶
skill-zhuhai = 诛害
    .text = 其他角色的结束阶段开始时，若其本回合造成过伤害，你可以对其使用一张不受距离限制的【杀】。
skill-qianxin = 潜心
    .text = 当你造成伤害后，若你已受伤，失去 1 点体力上限，获得【荐言】。
skill-jianyan = 荐言
    .text = 出牌阶段限一次，你可以声明一种类别或颜色，从牌堆顶逐张亮牌，把第一张相符的交给一名男性角色，其余置入弃牌堆。
choice-jianyan_basic = 基本牌
choice-jianyan_trick = 锦囊牌
choice-jianyan_equipment = 装备牌
choice-jianyan_red = 红色牌
choice-jianyan_black = 黑色牌

general-jiesunquan = 界孙权
skill-jiezhiheng = 制衡
    .text = 出牌阶段限一次，你可以弃置至少一张手牌或装备，弃置几张就摸几张；若因此弃光了手牌，多摸一张。
skill-jiejiuyuan = 救援
    .text = 其他吴势力角色在自己的回合内即将回复体力时，若你已受伤且其体力值不小于你，其可以放弃此次回复，改为你回复 1 点体力，其摸一张牌。

general-jieganning = 界甘宁
skill-fenwei = 奋威
    .text = 一张锦囊牌指定至少两名目标后，你可以选择其中任意名，令此牌对他们无效。

general-jielvmeng = 界吕蒙
skill-qinxue = 勤学
    .text = 准备阶段开始时，若你的手牌数比体力值多至少 3（七人及以上的对局为 2），失去 1 点体力上限，获得【攻心】。

general-jiehuanggai = 界黄盖
skill-jiekurou = 苦肉
    .text = 出牌阶段限一次，你可以弃置一张手牌或装备，再失去 1 点体力。
skill-zhaxiang = 诈降
    .text = 你每失去 1 点体力（伤害不算），摸三张牌；若在你的出牌阶段，本阶段你的【杀】使用次数 +1，且红色【杀】不受距离限制、不能被【闪】响应。
skill-zhaxiang_effect = 诈降
    .text = 本阶段你的【杀】使用次数按此标记数增加，红色【杀】不受距离限制且不能被【闪】响应。
mark-zhaxiang_effect = 诈降·多出杀

general-jiezhouyu = 界周瑜
skill-jieyingzi = 英姿
    .text = 摸牌阶段摸牌时，你多摸一张。你的手牌上限按体力上限而非体力值计算。
skill-jiefanjian = 反间
    .text = 出牌阶段限一次，你可以把一张手牌亮出并交给一名其他角色，其选择：失去 1 点体力；或展示全部手牌，弃置该花色的所有手牌和装备。
choice-jiefanjian_hp = 失去 1 点体力
choice-jiefanjian_discard = 亮出手牌，弃掉该花色

general-jiedaqiao = 界大乔
skill-jieguose = 国色
    .text = 出牌阶段限一次，你可以把一张方块手牌或装备当【乐不思蜀】使用，或弃置它来弃置场上的一张【乐不思蜀】；随后摸一张牌。

general-jieluxun = 界陆逊
skill-jieqianxun = 谦逊
    .text = 延时锦囊，或其他角色以你为唯一目标的非延时锦囊对你生效时，你可以把全部手牌扣置于一旁，本回合结束时收回。
pile-modesty = 谦逊
skill-jielianying = 连营
    .text = 当你失去最后的手牌后，可以令至多 X 名角色各摸一张牌，X 为你此次失去的手牌数。

general-jiesunshangxiang = 界孙尚香
skill-jiejieyin = 结姻
    .text = 出牌阶段限一次，你可以选择一名其他男性角色，弃置一张手牌，或把你的一张装备牌置入其装备区的空位。随后你们之中体力值较大者摸一张牌，较小者回复 1 点体力；相等则无事发生。
choice-jiejieyin_equip = 给他装上
choice-jiejieyin_discard = 弃掉这张牌

general-jiehuatuo = 界华佗
skill-chuli = 除疠
    .text = 出牌阶段限一次，你可以弃置一张牌，选择任意名势力互不相同的其他角色，各弃置其一张手牌或装备。因此失去黑桃牌的角色（包括你）各摸一张牌。

general-jielvbu = 界吕布
skill-liyu = 利驭
    .text = 你的【杀】对其他角色造成伤害后，你可以获得其区域里的一张牌并亮出。不是装备牌：其摸一张牌。是装备牌：其指定你们以外的一名角色，你视为对该角色使用【决斗】。

general-jiediaochan = 界貂蝉
skill-jiebiyue = 闭月
    .text = 结束阶段开始时，你可以摸一张牌；没有手牌则改为摸两张。

general-huaxiong = 华雄
skill-yaowu = 耀武
    .text = 当你受到红色【杀】的伤害时，伤害来源选择摸一张牌或回复 1 点体力。
choice-yaowu_draw = 摸一张牌
choice-yaowu_recover = 回复 1 点体力

general-yuanshu = 袁术
skill-wangzun = 妄尊
    .text = 主公的准备阶段开始时，你可以摸一张牌，令主公本回合的手牌上限 -1。
skill-wangzun_effect = 妄尊
    .text = 本回合你的手牌上限减少，数值等于此标记数。
mark-wangzun_effect = 妄尊·上限减少
skill-tongji = 同疾
    .text = 你的手牌数大于体力值时，攻击范围内有你的角色使用【杀】只能以你为目标。

## Fame 2011

general-caozhi = 曹植
skill-luoying = 落英
    .text = 其他角色的梅花牌因从手牌或装备区弃置，或作为其判定牌而进入弃牌堆后，你可以获得其中任意张。
skill-jiushi = 酒诗
    .text = 当你可以使用【酒】时，若你正面朝上，可以翻面，视为使用一张【酒】。若你受到伤害时背面朝上，此伤害后可以翻回正面。

general-yujin = 于禁
skill-yizhong = 毅重
    .text = 你没有装备防具时，黑色【杀】对你无效。

general-zhangchunhua = 张春华
skill-jueqing = 绝情
    .text = 你即将造成的伤害，一律改为令对方失去等量的体力。
skill-shangshi = 伤逝
    .text = 你的手牌、体力值或体力上限变化后，若手牌数小于已损失的体力值，你可以摸牌补足差额。

general-fazheng = 法正
skill-enyuan = 恩怨
    .text = 当你一次获得同一名其他角色的至少两张牌后，可以令其摸一张牌。当你受到其他角色的伤害后，每 1 点可以发动一次：其须交给你一张手牌，否则失去 1 点体力。
skill-xuanhuo = 眩惑
    .text = 摸牌阶段开始时，你可以放弃摸牌，令一名其他角色摸两张牌，再指定一名其能【杀】到的角色：其须对该角色使用【杀】，否则（或无人可指定时）你获得其两张牌。

general-masu = 马谡
skill-xinzhan = 心战
    .text = 出牌阶段限一次，若你的手牌数大于体力上限，可以观看牌堆顶三张牌，亮出并获得其中任意张红桃，其余任意排序放回牌堆顶。
skill-huilei = 挥泪
    .text = 当你阵亡时，杀死你的角色弃置全部手牌和装备。

general-xushu = 徐庶
skill-wuyan = 无言
    .text = 防止你以锦囊牌造成的伤害，以及锦囊牌对你造成的伤害。
skill-jujian = 举荐
    .text = 结束阶段开始时，你可以弃置一张非基本牌，令一名其他角色选择：摸两张牌；回复 1 点体力；或翻回正面并解除横置。
choice-jujian_draw = 摸两张牌
choice-jujian_recover = 回复 1 点体力
choice-jujian_reset = 翻回正面并解除横置

general-lingtong = 凌统
skill-xuanfeng = 旋风
    .text = 当你失去装备区的牌后，或你弃置了至少两张手牌的弃牌阶段结束时，你可以依次弃置其他角色的共计至多两张手牌或装备。

general-wuguotai = 吴国太
skill-ganlu = 甘露
    .text = 出牌阶段限一次，你可以令两名角色交换装备区的全部牌，两人的装备数之差不能超过你已损失的体力值。
skill-buyi = 补益
    .text = 任意角色进入濒死状态时，你可以展示其一张手牌：若不是基本牌，其弃置此牌并回复 1 点体力。

general-xusheng = 徐盛
skill-pojun = 破军
    .text = 你的【杀】对一名角色直接造成伤害后，你可以令其按体力值摸牌（至多五张），再翻面。

general-gaoshun = 高顺
skill-xianzhen = 陷阵
    .text = 出牌阶段限一次，你可以与一名其他角色拼点。赢：本回合你到其的距离为 1，其防具无效，你只对其使用的【杀】不受次数限制。没赢：本回合你不能使用【杀】。
skill-xianzhen_won = 陷阵·杀不限次
    .text = 本回合你到拼点对手的距离为 1，只对其使用的【杀】不受次数限制。
skill-xianzhen_effect = 防具失效
    .text = 直到本回合结束，你的防具无效。
skill-xianzhen_lost = 不能用杀
    .text = 直到本回合结束，你不能使用【杀】。
skill-jinjiu = 禁酒
    .text = 你手牌中的【酒】只能作为普通【杀】。

general-chengong = 陈宫
skill-mingce = 明策
    .text = 出牌阶段限一次，你可以把一张【杀】或装备牌亮出并交给一名其他角色，再指定一名其能【杀】到的角色。其选择：视为对该角色使用【杀】，或摸一张牌。
choice-mingce_slash = 视为使用【杀】
choice-mingce_draw = 摸一张牌
skill-zhichi = 智迟
    .text = 当你在回合外受到伤害后，直到该回合结束，【杀】和非延时锦囊对你无效。
skill-zhichi_effect = 智迟·免疫
    .text = 直到本回合结束，【杀】和非延时锦囊对你无效。

## Fame 2012

general-xunyou = 荀攸
skill-qice = 奇策
    .text = 出牌阶段限一次，你可以把全部手牌（至少一张）当【无懈可击】以外的任意非延时锦囊使用。
skill-zhiyu = 智愚
    .text = 当你受到伤害后，可以摸一张牌并展示全部手牌：若颜色都相同，伤害来源弃置一张手牌。

general-caozhang = 曹彰
skill-jiangchi = 将驰
    .text = 摸牌阶段摸牌时，你可以选择：多摸一张，本回合不能使用或打出【杀】；或少摸一张，本回合【杀】的使用次数 +1 且不受距离限制。
choice-jiangchi_rest = 多摸一张，不能出杀
choice-jiangchi_charge = 少摸一张，多出一杀
skill-jiangchi_resting = 不能出杀
    .text = 直到本回合结束，你不能使用或打出【杀】。
skill-jiangchi_charging = 将驰·多出杀
    .text = 本回合你的【杀】使用次数 +1，且不受距离限制。

general-wangyi = 王异
skill-zhenlie = 贞烈
    .text = 当你成为其他角色的【杀】或非延时锦囊的目标后，可以失去 1 点体力，令此牌对你无效，再弃置使用者的一张手牌或装备。
skill-miji = 秘计
    .text = 结束阶段开始时，若你已受伤，可以摸 X 张牌，随后可以把恰好 X 张手牌分给其他角色。X 为你已损失的体力值。

general-zhonghui = 钟会
skill-quanji = 权计
    .text = 当你受到伤害后，每 1 点可以发动一次：摸一张牌，再把一张手牌置为“权”。每有一张“权”，你的手牌上限 +1。
pile-power = 权
skill-zili = 自立
    .text = 准备阶段开始时，若你有至少三张“权”，失去 1 点体力上限，选择摸两张牌或回复 1 点体力，再获得【排异】。
choice-zili_draw = 摸两张牌
choice-zili_recover = 回复 1 点体力
skill-paiyi = 排异
    .text = 出牌阶段限一次，你可以移去一张“权”，令任意一名角色摸两张牌；若其手牌随后比你多，你对其造成 1 点伤害。

general-madai = 马岱
skill-qianxi = 潜袭
    .text = 准备阶段开始时，你可以判定，再选择一名你到其距离为 1 的角色：本回合其不能使用或打出与结果同颜色的手牌。
skill-qianxi_red = 禁红色手牌
    .text = 直到本回合结束，你不能使用或打出红色手牌。
skill-qianxi_black = 禁黑色手牌
    .text = 直到本回合结束，你不能使用或打出黑色手牌。

general-liaohua = 廖化
skill-dangxian = 当先
    .text = 你的回合开始时，先进行一个额外的出牌阶段。
skill-fuli = 伏枥
    .text = 你濒死且轮到你自救时，可以把体力回复至 X 点，再翻面。X 为存活角色的势力数。

general-guanxingzhangbao = 关兴张苞
skill-fuhun = 父魂
    .text = 你的两张手牌可以当【杀】使用或打出。这样的【杀】在你的出牌阶段造成伤害后，本回合你拥有【武圣】和【咆哮】。

general-chengpu = 程普
skill-lihuo = 疠火
    .text = 你使用普通【杀】时，可以把它改为【火杀】；若它造成了伤害，结算后你失去 1 点体力。你的任何【火杀】都可以多指定一名攻击范围内的目标。
skill-chunlao = 醇醪
    .text = 结束阶段开始时，若你没有“醇”，可以把手牌中任意张【杀】置为“醇”。轮到你救援濒死角色时，你可以移去一张“醇”，视为其使用一张【酒】。
pile-brew = 醇

general-bulianshi = 步练师
skill-anxu = 安恤
    .text = 出牌阶段限一次，你可以选择两名手牌数不同的其他角色，较少者随机获得较多者的一张手牌并亮出：不是黑桃，则你摸一张牌。
skill-zhuiyi = 追忆
    .text = 当你阵亡时，可以令杀死你的角色以外的一名其他角色摸三张牌，再回复 1 点体力。

general-handang = 韩当
skill-gongqi = 弓骑
    .text = 出牌阶段限一次，你可以弃置一张牌，令本回合攻击范围无限。若弃置的是装备牌，你还可以弃置一名其他角色的一张手牌或装备。
skill-gongqi_effect = 攻击范围无限
    .text = 直到本回合结束，你的攻击范围无限。
skill-jiefan = 解烦
    .text = 出牌阶段，你可以选择一名角色。攻击范围内有其的角色依次选择：弃置一张武器牌，或令其摸一张牌。

general-liubiao = 刘表
skill-zishou = 自守
    .text = 摸牌阶段摸牌时，若你已受伤，可以按已损失的体力值多摸牌，并跳过本回合的出牌阶段。
skill-zongshi = 宗室
    .text = 存活角色每有一种势力，你的手牌上限 +1。

general-jianghuaxiong = 将华雄
skill-shiyong = 恃勇
    .text = 当你受到红色【杀】或经【酒】加成的【杀】的伤害后，失去 1 点体力上限。

## Fame 2013

general-caochong = 曹冲
skill-chengxiang = 称象
    .text = 当你受到伤害后，可以亮出牌堆顶四张牌，获得其中点数之和不超过 13 的至少一张，其余置入弃牌堆。
skill-renxin = 仁心
    .text = 体力值为 1 的其他角色受到伤害时，你可以弃置一张装备牌并翻面，防止此伤害。

general-guohuai = 郭淮
skill-jingce = 精策
    .text = 出牌阶段结束时，若你本回合使用的牌数不小于你的体力值，可以摸两张牌。

general-manchong = 满宠
skill-junxing = 峻刑
    .text = 出牌阶段限一次，你可以弃置至少一张手牌并选择一名其他角色。其须弃置一张类别与这些牌都不同的手牌，否则翻面，再摸与你所弃等量的牌。
skill-yuce = 御策
    .text = 当你受到伤害后，若来源存活，你可以展示一张手牌：除非来源弃置一张类别不同的手牌，否则你回复 1 点体力。

general-guanping = 关平
skill-longyin = 龙吟
    .text = 任意角色在自己的出牌阶段使用【杀】时，你可以弃置一张牌，令此【杀】不计入次数；若它是红色，你摸一张牌。

general-jianyong = 简雍
skill-qiaoshui = 巧说
    .text = 出牌阶段开始时，你可以与一名其他角色拼点。赢：本回合你下一张有目标的基本牌或非延时锦囊可以增加一名目标（不限距离），或在多名目标中减少一名。没赢：本回合你不能使用锦囊牌。
skill-qiaoshui_won = 巧说·增减目标
    .text = 本回合你下一张有目标的基本牌或非延时锦囊可以增加一名目标（不限距离），或在多名目标中减少一名。
skill-qiaoshui_lost = 不能用锦囊
    .text = 直到本回合结束，你不能使用锦囊牌。
skill-jianyongzongshi = 纵适
    .text = 你参与的拼点结束后，赢则可以获得对方的拼点牌，没赢则可以收回自己的。

general-liufeng = 刘封
skill-xiansi = 陷嗣
    .text = 准备阶段开始时，你可以把一至两名角色各一张手牌或装备置为你的“逆”。其他角色可以对你使用【杀】时，可以移去两张“逆”，视为对你使用一张【杀】。
pile-revolt = 逆

general-panzhangmazhong = 潘璋马忠
skill-duodao = 夺刀
    .text = 当你受到【杀】的伤害后，若来源装备着武器，你可以弃置一张牌，获得该武器。
skill-anjian = 暗箭
    .text = 你的【杀】直接造成伤害时，若你不在对方的攻击范围内，此伤害 +1。

general-yufan = 虞翻
skill-zongxuan = 纵玄
    .text = 你的手牌或装备因弃置进入弃牌堆后，你可以把其中任意张以任意顺序置于牌堆顶。
skill-zhiyan = 直言
    .text = 结束阶段开始时，你可以令任意一名角色摸一张牌并展示：若是装备牌，其使用此牌，再回复 1 点体力。

general-zhuran = 朱然
skill-danshou = 胆守
    .text = 出牌阶段不限次数，你可以弃置 X 张牌并选择攻击范围内的一名其他角色，X 为本阶段第几次发动。1：你弃置其一张牌。2：其交给你一张牌。3：你对其造成 1 点伤害。4 及以上：你与其各摸两张牌。

general-fuhuanghou = 伏皇后
skill-zhuikong = 惴恐
    .text = 其他角色的回合开始时，若你已受伤，可以与其拼点。赢：本回合其使用牌不能指定其他角色为目标。没赢：本回合其到你的距离为 1。
skill-zhuikong_won = 只能对己用牌
    .text = 直到本回合结束，你使用牌不能指定其他角色为目标。
skill-zhuikong_lost = 惴恐·距离为 1
    .text = 直到本回合结束，你到发动【惴恐】的角色的距离为 1。
skill-qiuyuan = 求援
    .text = 当你成为【杀】的目标时，可以选择使用者以外的另一名角色：其须交给你一张【闪】，否则也成为此【杀】的目标。

general-liru = 李儒
skill-juece = 绝策
    .text = 结束阶段开始时，你可以对一名没有手牌的其他角色造成 1 点伤害。
skill-mieji = 灭计
    .text = 出牌阶段限一次，你可以把手牌中一张黑色锦囊牌亮出并置于牌堆顶，令一名有手牌的其他角色弃置一张牌；若弃的不是锦囊牌，其须再弃置一张非锦囊牌。
skill-fencheng = 焚城
    .text = 出牌阶段，你可以令其他角色依次选择：弃置比上一名角色所弃更多的牌（至少一张），或受到你造成的 2 点火焰伤害。

## Fame 2014

general-caozhen = 曹真
skill-sidi = 司敌
    .text = 当你使用【闪】，或其他角色在你的回合内使用【闪】时，你可以把牌堆顶的牌置为“司敌”。其他角色的出牌阶段开始时，你可以移去一张“司敌”，令其本阶段【杀】的使用次数 -1。
pile-watch = 司敌
skill-sidi_effect = 司敌
    .text = 本阶段你的【杀】使用次数减少，数值等于此标记数。
mark-sidi_effect = 司敌·少出杀

general-chenqun = 陈群
skill-pindi = 品第
    .text = 出牌阶段，你可以弃置一张牌，令一名其他角色摸 X 张牌或弃置 X 张牌（由你选），X 为本回合第几次发动；随后若其已受伤，你横置。每回合每种类别的牌、每名角色各限一次。
choice-pindi_draw = 令其摸牌
choice-pindi_discard = 令其弃牌
skill-faen = 法恩
    .text = 任意角色翻回正面或被横置后，你可以令其摸一张牌。

general-hanhaoshihuan = 韩浩史涣
skill-shenduan = 慎断
    .text = 你手牌中的黑色基本牌因弃置进入弃牌堆后，每张都可以当不受距离限制的【兵粮寸断】使用。
skill-yonglve = 勇略
    .text = 你攻击范围内的其他角色的判定阶段开始时，你可以弃置其判定区的一张牌，视为对其使用一张【杀】；若此【杀】未造成伤害，你摸一张牌。

general-zhoucang = 周仓
skill-zhongyong = 忠勇
    .text = 你在自己的出牌阶段使用的【杀】被【闪】抵消时，可以把那张【闪】交给该目标以外的一名角色；若给的不是你自己，你可以对该目标再使用一张【杀】，不限距离和次数。

general-wuyi = 吴懿
skill-benxi = 奔袭
    .text = 你的回合内，你每结算完一张使用的牌，到其他角色的距离便 -1。回合内你到所有其他角色的距离都为 1 时，他们的防具无效，且你的【杀】目标上限 +1。

general-guyong = 顾雍
skill-shenxing = 慎行
    .text = 出牌阶段不限次数，你可以弃置两张手牌或装备，再摸一张牌。
skill-bingyi = 秉壹
    .text = 结束阶段开始时，你可以展示全部手牌：若颜色都相同，你令至多 X 名角色各摸一张牌，X 为你的手牌数。

general-sunluban = 孙鲁班
skill-zenhui = 谮毁
    .text = 出牌阶段限一次，你的【杀】或黑色非延时锦囊指定唯一目标时，你可以选择另一名也能成为其目标的其他角色：其须交给你一张牌并代替你成为使用者，否则也成为目标。
skill-jiaojin = 骄矜
    .text = 当你受到男性角色造成的伤害时，可以弃置一张装备牌，令此伤害 -1。

general-zhuhuan = 朱桓
skill-fenli = 奋励
    .text = 你的手牌数为全场最多时，可以跳过摸牌阶段；体力值为全场最大时，可以跳过出牌阶段；有装备且装备数为全场最多时，可以跳过弃牌阶段。并列也算。
skill-pingkou = 平寇
    .text = 你的回合结束时，可以对至多 X 名其他角色各造成 1 点伤害，X 为你本回合跳过的阶段数。

general-caifuren = 蔡夫人
skill-qieting = 窃听
    .text = 其他角色的回合结束时，若其本回合没有对别的角色使用过牌，你可以摸一张牌，或把其装备区的一张牌移到你装备区的空位。
choice-qieting_draw = 摸一张牌
choice-qieting_take = 移走其一件装备
skill-xianzhou = 献州
    .text = 出牌阶段，你可以把装备区的全部牌（X 张，至少一张）交给一名其他角色，其选择：令你回复 X 点体力；或对其攻击范围内至多 X 名角色各造成 1 点伤害。
choice-xianzhou_heal = 令其回复体力
choice-xianzhou_strike = 造成伤害

general-jvshou = 沮授
skill-jianying = 渐营
    .text = 你在自己的出牌阶段使用牌时，若它与你本阶段使用的上一张牌花色或点数相同，可以摸一张牌。
skill-shibei = 矢北
    .text = 每个回合内，你第一次受到伤害后回复 1 点体力，此后每次受到伤害后失去 1 点体力。

## Fame 2015

general-caorui = 曹叡
skill-huituo = 恢拓
    .text = 当你受到伤害后，可以令任意一名角色判定。红色：其回复 1 点体力。黑色：其按此伤害的点数摸牌。
skill-mingjian = 明鉴
    .text = 出牌阶段限一次，你可以把全部手牌交给一名其他角色：其下个回合的手牌上限和【杀】的使用次数各 +1。
skill-mingjian_effect = 明鉴
    .text = 在你的下个回合，你的手牌上限和【杀】的使用次数都按此标记数增加。
mark-mingjian_effect = 明鉴
skill-xingshuai = 兴衰
    .text = 当你进入濒死状态时，可以依次询问其他魏势力角色是否令你回复 1 点体力。濒死结算结束后，同意的角色各受到 1 点无来源的伤害。
skill-xingshuai_effect = 兴衰·代价
    .text = 主公的濒死结算结束后，你受到 1 点无来源的伤害。

general-caoxiu = 曹休
skill-qianju = 千驹
    .text = 你每损失 1 点体力，到其他角色的距离便 -1。
skill-qingxi = 倾袭
    .text = 你的【杀】直接造成伤害时，若你装备着武器，可以令对方选择：弃置与该武器攻击范围等量的手牌，再弃置该武器；或令此伤害 +1。

general-zhongyao = 钟繇
skill-huomo = 活墨
    .text = 当你可以使用一种本回合未使用过的基本牌时，可以把一张黑色非基本牌亮出并置于牌堆顶，视为使用该基本牌。各种【杀】算作同一种。
skill-zuoding = 佐定
    .text = 其他角色在自己的出牌阶段使用黑桃牌指定目标后，若本阶段还没有角色受到过伤害，你可以令其中一名目标摸一张牌。

general-liuchen = 刘谌
skill-zhanjue = 战绝
    .text = 出牌阶段，你可以把全部手牌当【决斗】使用；结算后你摸一张牌，因此受到伤害的角色再摸一张。你在一个阶段内这样摸到两张牌后，该阶段不能再发动。
skill-qinwang = 勤王
    .text = 当你要使用或打出【杀】时，可以弃置一张牌，依次询问其他蜀势力角色，由愿意者代你打出并摸一张牌，此【杀】算作你的。

general-xiahoushi = 夏侯氏
skill-qiaoshi = 樵拾
    .text = 其他角色的结束阶段开始时，若其手牌数与你相同，你可以与其各摸一张牌。
skill-yanyu = 燕语
    .text = 出牌阶段不限次数，你可以重铸手牌中的【杀】。出牌阶段结束时，若你本阶段这样重铸过至少两次，可以令一名男性角色摸两张牌。

general-zhangyi = 张嶷
skill-wurong = 怃戎
    .text = 出牌阶段限一次，你可以与一名其他角色同时展示一张手牌。你的是【杀】而其不是【闪】：你弃置此牌，对其造成 1 点伤害。你的不是【杀】而其是【闪】：你弃置此牌，获得其一张牌。
skill-shizhi = 矢志
    .text = 你的体力值为 1 时，手牌中的【闪】只能作为普通【杀】。

general-quancong = 全琮
skill-yaoming = 邀名
    .text = 每回合限一次，当你造成或受到伤害后，可以弃置一名手牌比你多的角色的一张手牌，或令一名手牌比你少的角色摸一张牌。

general-sunxiu = 孙休
skill-yanzhu = 宴诛
    .text = 出牌阶段限一次，你可以令一名有牌的其他角色选择：弃置一张牌；或把装备区的全部牌（至少一张）交给你，令你永久失去【宴诛】。
choice-yanzhu_discard = 弃置一张牌
choice-yanzhu_give = 交出全部装备
skill-xingxue = 兴学
    .text = 结束阶段开始时，你可以令至多 X 名角色依次摸一张牌，再把一张手牌或装备置于牌堆顶。X 为你的体力值，没有【宴诛】时为体力上限。
skill-zhaofu = 诏缚
    .text = 你到其距离为 1 的角色，视为在其他吴势力角色的攻击范围内。

general-zhuzhi = 朱治
skill-anguo = 安国
    .text = 出牌阶段限一次，你可以令一名其他角色把装备区里由你选的一张牌收回手牌；若其攻击范围内的角色因此变少，你摸一张牌。

general-gongsunyuan = 公孙渊
skill-huaiyi = 怀异
    .text = 出牌阶段限一次，你可以展示全部手牌。若两种颜色都有，你弃置其中一种颜色的全部手牌，再从至多等量名其他角色处各获得一张牌；获得至少两张则失去 1 点体力。
choice-huaiyi_black = 弃掉黑色手牌
choice-huaiyi_red = 弃掉红色手牌

general-guotufengji = 郭图逢纪
skill-jigong = 急攻
    .text = 出牌阶段开始时，你可以摸两张牌：本回合你的手牌上限改按你在此阶段造成的伤害点数计算。
skill-jigong_effect = 急攻·上限看伤害
    .text = 本回合你的手牌上限按你在发动【急攻】的出牌阶段造成的伤害点数计算。
skill-shifei = 饰非
    .text = 当你需要使用或打出【闪】时，可以令当前回合角色摸一张牌。随后若其手牌不是全场唯一最多，你弃置一名手牌最多的角色的一张牌，视为你使用或打出了【闪】。

## SP

general-yangxiu = 杨修
skill-danlao = 啖酪
    .text = 当你成为有至少两名目标的锦囊牌的目标后，可以摸一张牌，令此牌对你无效。
skill-jilei = 鸡肋
    .text = 当你受到有来源的伤害后，可以声明一种类别：本回合来源不能使用、打出或弃置该类别的手牌。
choice-jilei_basic = 基本牌
choice-jilei_trick = 锦囊牌
choice-jilei_equipment = 装备牌
skill-jilei_basic = 禁基本牌
    .text = 直到本回合结束，你不能使用、打出或弃置手牌中的基本牌。
skill-jilei_trick = 禁锦囊牌
    .text = 直到本回合结束，你不能使用、打出或弃置手牌中的锦囊牌。
skill-jilei_equipment = 禁装备牌
    .text = 直到本回合结束，你不能使用、打出或弃置手牌中的装备牌。

general-caohong = 曹洪
skill-yuanhu = 援护
    .text = 结束阶段开始时，你可以把你的一张装备牌置入任意角色装备区的空位。武器：你弃置一名与其距离为 1 的角色区域里的一张牌。防具：其摸一张牌。坐骑：其回复 1 点体力。

general-xiahouba = 夏侯霸
skill-baobian = 豹变
    .text = 你的体力值不大于 3 时拥有【挑衅】，不大于 2 时还拥有【咆哮】，不大于 1 时还拥有【神速】。

general-maliang = 马良
skill-zishu = 自书
    .text = 你在自己的回合内每次以其他方式获得牌后，摸一张牌。其他角色的回合结束时，你手牌中在该回合获得的牌全部置入弃牌堆。
skill-yingyuan = 应援
    .text = 你在自己的回合内使用的牌结算后，若它仍在处理区，可以把它交给一名其他角色。每回合每种牌名限一次。

general-guanyinping = 关银屏
skill-xueji = 血祭
    .text = 出牌阶段限一次，你可以弃置一张红色牌，对攻击范围内至多 X 名其他角色各造成 1 点伤害，随后他们各摸一张牌。X 为你已损失的体力值。
skill-huxiao = 虎啸
    .text = 你的【杀】在你的出牌阶段每被抵消一次，本阶段【杀】的使用次数 +1。
skill-huxiao_effect = 虎啸
    .text = 本阶段你的【杀】使用次数增加，数值等于此标记数。
mark-huxiao_effect = 虎啸·多出杀
skill-wuji = 武继
    .text = 结束阶段开始时，若你本回合造成了至少 3 点伤害，增加 1 点体力上限，回复 1 点体力，再失去【虎啸】。

general-zhugejin = 诸葛瑾
skill-huanshi = 缓释
    .text = 任意角色的判定牌生效前，你可以令其观看你的手牌，并由其选出你的一张手牌或装备，你打出该牌作为新的判定牌。
skill-hongyuan = 弘援
    .text = 摸牌阶段摸牌时，你可以少摸一张；此阶段结束时，你令一至两名其他角色各摸一张牌。
skill-hongyuan_effect = 弘援
    .text = 摸牌阶段结束时，你令一至两名其他角色各摸一张牌。
skill-mingzhe = 明哲
    .text = 你在回合外因使用、打出或弃置而失去红色牌后，每张可以摸一张牌。

## Kingdom Wars


card-yuanjiaojingong = 远交近攻
    .text = 出牌阶段，若你已确定势力，对另一势力的一名角色使用（未确定势力的不行）。其先摸一张牌，你再摸三张。
card-yiyidailao = 以逸待劳
    .text = 出牌阶段使用，你和同势力角色依次结算：先摸两张牌，再弃置两张手牌或装备。
card-zhijizhibi = 知己知彼
    .text = 出牌阶段使用，私下查看一名其他角色的全部手牌，或其一名暗置的武将；也可以重铸。
choice-zhijizhibi_hand = 看手牌
choice-zhijizhibi_main = 看主将
choice-zhijizhibi_deputy = 看副将
card-guowuxie = 无懈可击·国
    .text = 算作【无懈可击】。用它为一名角色抵消非延时锦囊时，你可以选择连同尚未结算的同势力目标一并抵消。
choice-guowuxie_character = 只保这名角色
choice-guowuxie_kingdom = 保其整个势力
card-wuliujian = 吴六剑
    .text = 锁定技。你的同势力角色攻击范围 +1，你自己除外。
card-sanjianliangrendao = 三尖两刃刀
    .text = 当你的【杀】对目标造成伤害后，你可以弃置一张手牌，波及一名其他角色：目标到该角色的距离须为 1，你对其造成 1 点伤害。

general-gzcaocao = 曹操
general-gzsimayi = 司马懿
general-gzxiahoudun = 夏侯惇
general-gzzhangliao = 张辽
general-gzxuchu = 许褚
general-gzguojia = 郭嘉

general-gzzhenji = 甄姬
skill-gzluoshen = 洛神
    .text = 准备阶段开始时，你可以判定：黑色则可以继续判定。停止后，你一并获得其中仍在处理区的黑色判定牌。

general-gzxiahouyuan = 夏侯渊
general-gzzhanghe = 张郃
general-gzxuhuang = 徐晃
general-gzcaoren = 曹仁
general-gzdianwei = 典韦
general-gzxunyu = 荀彧
general-gzcaopi = 曹丕

general-gzyuejin = 乐进
skill-xiaoguo = 骁果
    .text = 其他角色的结束阶段开始时，你可以弃置一张基本牌：除非其弃置手牌或装备区里的一张装备牌，否则受到你造成的 1 点伤害。

general-gzliubei = 刘备
skill-gzrende = 仁德
    .text = 出牌阶段不限次数，你可以交给一名其他角色任意张手牌。本阶段累计给出首次达到三张时，你回复 1 点体力。

general-gzguanyu = 关羽
general-gzzhangfei = 张飞

general-gzzhugeliang = 诸葛亮
skill-gzkongcheng = 空城
    .text = 【杀】或【决斗】以你为目标时，若你没有手牌，你不再是它的目标。

general-gzzhaoyun = 赵云
general-gzmachao = 马超

general-gzhuangyueying = 黄月英
skill-gzjizhi = 集智
    .text = 每使用一张非延时锦囊，你可以在其结算前摸一张牌。由技能转化而来的不算。

general-gzhuangzhong = 黄忠
general-gzweiyan = 魏延
general-gzpangtong = 庞统
general-gzwolong = 卧龙诸葛亮
general-gzliushan = 刘禅
general-gzmenghuo = 孟获
general-gzzhurong = 祝融

general-gzganfuren = 甘夫人
skill-shushen = 淑慎
    .text = 当你回复体力后，每 1 点可以发动一次：令一名同势力的其他角色摸一张牌。
skill-shenzhi = 神智
    .text = 准备阶段开始时，若你有手牌，可以全部弃置：张数达到你的体力值，则回复 1 点体力。

general-gzsunquan = 孙权
skill-gzzhiheng = 制衡
    .text = 出牌阶段限一次，你可以弃置手牌或装备，张数不超过你的体力上限，弃置几张就摸几张。

general-gzganning = 甘宁
general-gzlvmeng = 吕蒙
general-gzhuanggai = 黄盖
general-gzzhouyu = 周瑜
general-gzdaqiao = 大乔

general-gzluxun = 陆逊
skill-gzqianxun = 谦逊
    .text = 【顺手牵羊】或【乐不思蜀】以你为目标时，你不再是它的目标。【乐不思蜀】也不能移入你的判定区。
skill-duoshi = 度势
    .text = 你的红色手牌可以当【以逸待劳】使用，每个出牌阶段至多四次。

general-gzsunshangxiang = 孙尚香
skill-gzxiaoji = 枭姬
    .text = 每次有牌离开你的装备区后（含被替换），你可以摸两张牌；同时离开多张也只算一次。

general-gzsunjian = 孙坚
general-gzxiaoqiao = 小乔
general-gztaishici = 太史慈
general-gzzhoutai = 周泰
general-gzlusu = 鲁肃
general-gzerzhang = 张昭张纮

general-gzdingfeng = 丁奉
skill-duanbing = 短兵
    .text = 你为【杀】选好目标后，可以再加上一名距离为 1 的角色。
skill-fenxun = 奋迅
    .text = 出牌阶段限一次，你可以弃置一张手牌或装备，指定一名其他角色：本回合你到其的距离固定为 1。
skill-fenxun_effect = 奋迅
    .text = 本回合你到所指定角色的距离固定为 1。

general-gzhuatuo = 华佗
general-gzlvbu = 吕布

general-gzdiaochan = 貂蝉
skill-gzlijian = 离间
    .text = 出牌阶段限一次，你可以弃置一张牌，依次选择两名其他男性角色：视为先选者对后选者使用【决斗】，【无懈可击】可以响应。

general-gzyuanshao = 袁绍
general-gzyanliangwenchou = 颜良文丑

general-gzjiaxu = 贾诩
skill-gzweimu = 帷幕
    .text = 黑色锦囊牌（含延时锦囊）以你为目标时，你不再是它的目标。这类牌也不能移入你的判定区。

general-gzpangde = 庞德
general-gzzhangjiao = 张角

general-gzcaiwenji = 蔡文姬
skill-gzduanchang = 断肠
    .text = 当你阵亡时，从杀死你的角色的主将和副将中选一名（暗置的也可以），该武将的技能永久失去。

general-gzmateng = 马腾
skill-xiongyi = 雄异
    .text = 出牌阶段，你可以令自己和同势力角色依次摸三张牌。随后若场上没有哪个势力的存活人数比你方少，你回复 1 点体力。

general-gzkongrong = 孔融
skill-gzmingshi = 名士
    .text = 还有暗置武将的角色每次对你造成的伤害 -1。
skill-gzlirang = 礼让
    .text = 你的手牌或装备被弃置后（无论由谁弃置），你可以从弃牌堆取出其中任意张，分给其他角色。

general-gzjiling = 纪灵
skill-shuangren = 双刃
    .text = 出牌阶段开始时，你可以与一名其他角色拼点。赢：从对方及其同势力角色中选一名（你除外），视为对其使用一张不受距离限制、不计次数的【杀】。没赢：此阶段立即结束。

general-gztianfeng = 田丰
skill-sijian = 死谏
    .text = 当你因失去牌而没有手牌后，可以弃置一名其他角色的一张手牌或装备。
skill-suishi = 随势
    .text = 你或同势力角色造成的伤害令其他角色濒死时，你摸一张牌。每有一名同势力的其他角色阵亡，你失去 1 点体力。

general-gzpanfeng = 潘凤
skill-kuangfu = 狂斧
    .text = 当你的【杀】对目标造成伤害后，你可以选其一张装备：弃置它，或移到你装备区的对应空位。
choice-kuangfu_discard = 弃掉这张装备
choice-kuangfu_move = 移到自己的装备区

general-gzzoushi = 邹氏
skill-huoshui = 祸水
    .text = 你的回合内，其他角色暗置的武将无法明置，其技能也就无法发动。
skill-qingcheng = 倾城
    .text = 出牌阶段不限次数，你可以弃置手牌或装备区里的一张装备牌，指定主副将均已明置的一名其他角色，由你选其中一将重新暗置。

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

## What the Kingdom Wars mode gives

skill-first_reveal = 首亮
    .text = 若你是全场第一个明置武将的角色，可以摸两张牌。
skill-companions = 珠联璧合
    .text = 你的主副将首次均已明置时，若两人珠联璧合，你可以选择摸两张牌或回复 1 点体力。
choice-companions_draw = 摸两张牌
choice-companions_recover = 回复 1 点体力
skill-spare_half = 阴阳鱼
    .text = 你的主副将首次均已明置时，若两人的体力合计后多出半点，你可以摸一张牌。
skill-last_stand = 鏖战
    .text = 你手牌中的【桃】不能再作为【桃】使用，但可以当普通【杀】或【闪】使用或打出。

## The example mod’s generals, whose pictures are in the default art pack

general-gongsunzan = 公孙瓒
general-kongrong = 孔融
general-zhangsong = 张松
general-hetaihou = 何太后

## The rules of the modes with hidden generals, and their choices

skill-pairing = 选将
    .text = 每名玩家暗中选择两名同势力的武将。
skill-no_last_stand = 不鏖战
    .text = 本局【桃】始终可以用来回复体力。
skill-zhijizhibi = 知己知彼
    .text = 观看一名角色的手牌，或其一名暗置的武将。
skill-guowuxie = 无懈可击·国
    .text = 可以连同目标的同势力角色一并保护。
skill-duel_draft = 轮选
    .text = 双方轮流从十名武将中挑选。
skill-camp_draft = 轮选
    .text = 双方主帅轮流从十六名武将中挑选。
skill-direction = 结算方向
    .text = 群体锦囊按使用者选择的方向结算。
skill-acted = 已行动
    .text = 该角色本轮已经行动过了。
skill-opens_the_game = 先行动
    .text = 由这名主帅进行本局的第一个回合。
choice-pick_first = 我方先选
choice-pick_second = 对方先选
choice-act_first = 我方先行动
choice-act_second = 对方先行动
choice-direction_usual = 按座次正向
choice-direction_reverse = 按座次反向
choice-gzduanchang_main = 主将
choice-gzduanchang_deputy = 副将
choice-qingcheng_main = 暗置主将
choice-qingcheng_deputy = 暗置副将

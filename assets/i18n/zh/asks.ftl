### What particular cards and skills ask, and what to pick for them.
### `ask-QUESTION-ID` is used in place of `ask-QUESTION`. `$topic` tells apart the senses in which one ID asks.

## The standard pack

ask-use-collateral = { $from } 借刀杀人：请对 { $to } 使用一张【{ $card }】，否则交出武器
ask-use-green_dragon_blade = 【{ $cause }】：你可以对 { $to } 再使用一张【{ $card }】
ask-present-duel = 你与 { $from }【{ $cause }】：请打出 { $needed } 张【{ $card }】，否则受到伤害
ask-invoke-jianxiong = 是否发动【{ $cause }】，获得对你造成伤害的牌？
ask-invoke-fankui = 是否发动【{ $cause }】，获得 { $to } 的一张牌？
ask-invoke-ganglie = 是否发动【{ $cause }】，判定并反击伤害来源？
ask-invoke-luoyi = 是否发动【{ $cause }】，少摸一张牌，使本回合【杀】和【决斗】的伤害 +1？
ask-invoke-tiandu = 是否发动【{ $cause }】，获得你的判定牌？
ask-invoke-yiji = 是否发动【{ $cause }】，观看并分配牌堆顶的两张牌？
ask-invoke-luoshen = 是否发动【{ $cause }】，判定并获得黑色的判定牌？
ask-invoke-guanxing = 是否发动【{ $cause }】，观看并调整牌堆顶的牌？
ask-invoke-tieqi = 是否发动【{ $cause }】？判定为红色则 { $to } 不能使用【闪】
ask-invoke-jizhi = 是否发动【{ $cause }】，摸一张牌？
ask-invoke-keji = 是否发动【{ $cause }】，跳过弃牌阶段？
ask-invoke-yingzi = 是否发动【{ $cause }】，多摸一张牌？
ask-invoke-lianying = 是否发动【{ $cause }】，摸一张牌？
ask-invoke-xiaoji = 是否发动【{ $cause }】，摸两张牌？
ask-invoke-biyue = 是否发动【{ $cause }】，摸一张牌？
ask-invoke-double_swords = 是否发动【{ $cause }】，令 { $to } 弃一张手牌或让你摸一张牌？
ask-invoke-ice_sword = 是否发动【{ $cause }】，不造成伤害，改为弃置 { $to } 的两张牌？
ask-invoke-kirin_bow = 是否发动【{ $cause }】，弃置 { $to } 的一匹马？
ask-select-ganglie = { $from } 的【{ $cause }】：弃置两张手牌，否则受到 1 点伤害
ask-select-double_swords = { $from } 的【{ $cause }】：弃置一张手牌，否则其摸一张牌
ask-select-stone_axe = 【{ $cause }】：你可以弃置两张牌，使【杀】仍然命中 { $to }
ask-select-tuxi = 【{ $cause }】：你可以不摸牌，改为获得一至两名角色各一张手牌
ask-select-liuli = 【{ $cause }】：你可以弃一张牌，把 { $to } 的【杀】转给你攻击范围内的另一人
ask-suit-fanjian = { $from } 发动【{ $cause }】：猜猜你将抽到的花色，猜错则受到 1 点伤害
guide-collateral = 借刀杀人：先选有武器的角色，再选他要杀的人
guide-hujia = 护驾：请其他魏势力角色替你打出【闪】
guide-jijiang = 激将：请其他蜀势力角色替你打出【杀】
guide-eight_trigrams = 八卦阵：进行判定，红色则视为你出了【闪】
guide-serpent_spear = 丈八蛇矛：选两张手牌当【杀】
guide-qingguo = 倾国：选一张黑色手牌当【闪】
guide-rende = 仁德：选任意张手牌，再选一名角色交给他
guide-wusheng = 武圣：选一张红色牌当【杀】
guide-longdan = 龙胆：选一张【闪】当【杀】，或一张【杀】当【闪】
guide-zhiheng = 制衡：选任意张牌弃置，再摸等量的牌
guide-qixi = 奇袭：选一张黑色牌当【过河拆桥】
guide-kurou = 苦肉：失去 1 点体力，摸两张牌
guide-fanjian = 反间：选一名角色，让他猜你手牌的花色
guide-guose = 国色：选一张方块牌当【乐不思蜀】
guide-jieyin = 结姻：选两张手牌弃置，再选一名受伤的男性角色
guide-jijiu = 急救：选一张红色牌当【桃】
guide-qingnang = 青囊：选一张手牌弃置，再选一名受伤的角色
guide-lijian = 离间：选一张牌弃置，再选两名男性角色。先选的对后选的决斗，后选的先出【杀】

## Maneuvering cards

ask-show-fire_attack = { $from } 使用【{ $cause }】：请亮出一张手牌
ask-select-fire_attack = 【{ $cause }】：你可以弃一张{ $topic ->
    [spade] 黑桃
    [heart] 红桃
    [club] 梅花
    [diamond] 方块
    *[other] 同花色的
    }手牌，对 { $to } 造成 1 点火焰伤害
ask-invoke-vermilion_fan = 是否发动【{ $cause }】，把这张【杀】变成【火杀】？

guide-iron_chain = 铁索连环：选一到两名角色，或不选人直接重铸

## Wind

ask-select-shensu = { $topic ->
    [play] 【{ $cause }】：你可以弃一张装备牌并跳过出牌阶段，视为对任意另一名角色使用【杀】
    *[judgement] 【{ $cause }】：你可以跳过判定和摸牌阶段，视为对任意另一名角色使用【杀】
    }
ask-invoke-jushou = 是否发动【{ $cause }】，摸三张牌并翻面？
ask-invoke-liegong = 是否发动【{ $cause }】，让 { $to } 不能使用【闪】？
ask-select-tianxiang = 【{ $cause }】：你可以弃一张红桃手牌，让另一名角色替你承受这次伤害
ask-invoke-buqu = 是否发动【{ $cause }】，翻牌作“创”？点数不重复就不会濒死
ask-choose-buqu = 【{ $cause }】：请选择要去掉的 { $count } 张“创”
ask-select-leiji = 【{ $cause }】：你可以让一名角色判定，翻出黑桃则对其造成 2 点雷电伤害
ask-retrial-guidao = { $to } 的【{ $judged }】判定为 { $card }（{ $verdict }），是否发动【{ $cause }】用一张黑色牌换走它？

guide-huangtian = 黄天：选一张【闪】或【闪电】，再选主公交给他
guide-guhuo = 蛊惑：选要声称的牌和一张扣下的手牌，需要目标时再选目标

## Fire

ask-select-quhu = 【{ $cause }】：请在 { $to } 的攻击范围内选一名角色，受到他造成的 1 点伤害
ask-select-jieming = 【{ $cause }】：你可以让一名角色把手牌补到其体力上限，最多五张
ask-invoke-niepan = 是否发动【{ $cause }】，弃掉所有牌，摸三张并把体力回复到 3 点？整局只有一次
ask-invoke-shuangxiong = 是否发动【{ $cause }】，不摸牌，改为获得一张判定牌，本回合用另一种颜色的手牌当【决斗】？
ask-invoke-mengjin = 是否发动【{ $cause }】，弃置 { $to } 的一张牌？
ask-take-mengjin = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌

guide-qiangxi = 强袭：选一张武器牌弃置，不选则失去 1 点体力，再选攻击范围内的一名角色
guide-quhu = 驱虎：选一名体力比你多的角色拼点
guide-lianhuan = 连环：选一张梅花手牌，再选一到两名角色，不选人则重铸
guide-bazhen = 八阵：进行判定，红色则视为你出了【闪】
guide-huoji = 火计：选一张红色手牌当【火攻】
guide-kanpo = 看破：选一张黑色手牌当【无懈可击】
guide-tianyi = 天义：选一名有手牌的角色拼点
guide-luanji = 乱击：选两张同花色的手牌当【万箭齐发】
guide-shuangxiong_red = 双雄：选一张红色手牌当【决斗】
guide-shuangxiong_black = 双雄：选一张黑色手牌当【决斗】

## Forest

ask-invoke-xingshang = 是否发动【{ $cause }】，获得阵亡角色的手牌和装备？
ask-select-fangzhu = 【{ $cause }】：你可以让另一名角色翻面，你缺几点体力他就摸几张牌
ask-invoke-songwei = 是否发动【{ $cause }】，让 { $from } 摸一张牌？
ask-invoke-zaiqi = 是否发动【{ $cause }】，不摸牌，改为缺几点体力就翻几张，红桃回复体力，其余归你？
ask-invoke-lieren = 是否发动【{ $cause }】，与 { $to } 拼点，赢了获得其一张牌？
ask-take-lieren = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-select-yinghun = 【{ $cause }】：你可以选另一名角色，让他先摸牌再弃牌
ask-option-yinghun = 【{ $cause }】：让 { $to } 多摸还是多弃？张数等于你缺的体力
ask-invoke-haoshi = 是否发动【{ $cause }】，多摸两张牌？手牌达到六张就要分出一半
ask-select-haoshi_effect = 【{ $cause }】：请选 { $count } 张手牌，交给别人中手牌最少的一位
ask-option-benghuai = 【{ $cause }】：请选择失去 1 点体力还是 1 点体力上限
ask-invoke-baonue = 是否发动【{ $cause }】？你判定为黑桃则 { $from } 回复 1 点体力
ask-use-luanwu = { $from } 发动【{ $cause }】：请对离你最近的一名角色使用【{ $card }】，否则失去 1 点体力

guide-duanliang = 断粮：选一张黑色的基本牌或装备牌当【兵粮寸断】
guide-dimeng = 缔盟：选另外两名角色互换手牌，他们差几张你就要弃几张
guide-jiuchi = 酒池：选一张黑桃手牌当【酒】
guide-luanwu = 乱武：其他人都要杀离自己最近的人，否则失去 1 点体力

## Mountain

ask-select-qiaobian = { $topic ->
    [draw] 【{ $cause }】：你可以弃一张手牌跳过摸牌阶段，改为获得至多两名其他角色各一张手牌
    [play] 【{ $cause }】：你可以弃一张手牌跳过出牌阶段；想挪场上的牌，就再选挪谁的、挪给谁
    [discard] 【{ $cause }】：你可以弃一张手牌跳过弃牌阶段
    *[judgement] 【{ $cause }】：你可以弃一张手牌跳过判定阶段
    }
ask-choose-qiaobian = 【{ $cause }】：请选择要从 { $to } 那里挪走的牌
ask-invoke-tuntian = 是否发动【{ $cause }】，判定并把不是红桃的牌留作“田”？
ask-use-tiaoxin = { $from } 发动【{ $cause }】：请对其使用一张【{ $card }】，否则被其弃置一张牌
ask-take-tiaoxin = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-option-zhiji = 【{ $cause }】：请选择摸两张牌还是回复 1 点体力
ask-select-xiangle = { $from } 的【{ $cause }】：弃置一张基本牌，否则你的【杀】对其无效
ask-invoke-fangquan = 是否发动【{ $cause }】，跳过出牌阶段？回合结束时可弃一张手牌，让别人多得一个回合
ask-select-fangquan_effect = 【{ $cause }】：你可以弃一张手牌，让另一名角色多得一个回合
ask-invoke-jiang = 是否发动【{ $cause }】，摸一张牌？
ask-invoke-zhiba = { $topic ->
    [accept] 【{ $cause }】：{ $to } 想与你拼点，是否接受？
    *[take] 【{ $cause }】：是否获得两张拼点牌？
    }
ask-invoke-guzheng = { $topic ->
    [take] 【{ $cause }】：是否获得本阶段弃掉的其余所有牌？
    *[other] 是否发动【{ $cause }】，还给当前回合的角色一张其弃掉的手牌？其余的可以归你
    }
ask-choose-guzheng = 【{ $cause }】：请选择一张牌还给 { $to }
ask-avatar-huashen = 【{ $cause }】：请选择一名化身，以及要借用的技能
ask-invoke-xinsheng = 是否发动【{ $cause }】，再得到一名化身？
ask-select-beige = 【{ $cause }】：你可以弃一张牌，让被【杀】伤到的 { $to } 判定

guide-jixi = 急袭：选一张“田”当【顺手牵羊】
guide-tiaoxin = 挑衅：选一名攻击范围够得着你的角色
guide-zhiba = 制霸：选主公，与他拼点
guide-zhijian = 直谏：选手里的一张装备牌，再选一名该位置空着的其他角色

## Gods

ask-select-wuhun = 【{ $cause }】：请从“梦魇”最多的角色中选一名判定，翻不出【桃】或【桃园结义】他就阵亡
ask-invoke-shelie = 是否发动【{ $cause }】，不摸牌，改为翻开五张，每种花色各拿一张？
ask-choose-shelie = 【{ $cause }】：请从每种花色里各选一张牌
ask-choose-gongxin = 【{ $cause }】：这是 { $to } 的手牌，你可以选一张红桃，弃掉或放到牌堆顶
ask-option-gongxin = 【{ $cause }】：把 { $to } 的这张红桃弃掉，还是放到牌堆顶？
ask-option-qinyin = 【{ $cause }】：你可以让全场各回复 1 点体力，或各失去 1 点体力
ask-select-qixing = 【{ $cause }】：请选 { $count } 张手牌扣下作“星”
ask-swap-qixing = 【{ $cause }】：你可以选一些手牌和同样多的“星”，互相交换
ask-select-kuangfeng = 【{ $cause }】：你可以用掉一张“星”，让一名角色在你下个回合前受到的火焰伤害 +1
ask-choose-kuangfeng = 【{ $cause }】：请选择要用掉的“星”
ask-select-dawu = 【{ $cause }】：你可以选几名角色，每人用一张“星”，你下个回合前只有雷电伤得到他们
ask-choose-dawu = 【{ $cause }】：请选择要用掉的 { $count } 张“星”
ask-invoke-guixin = 是否发动【{ $cause }】，从其他每个人那里各拿一张牌，然后翻面？
ask-take-guixin = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-option-wumou = 【{ $cause }】：用了锦囊，请选择失去 1 点体力还是用掉一枚“暴怒”
ask-select-jilve = 【{ $cause }】：你可以用掉一枚“忍”放逐另一名角色：你缺几点体力他就摸几张牌，然后翻面
ask-invoke-jilve = 是否发动【{ $cause }】，用掉一枚“忍”摸一张牌？
ask-retrial-jilve = { $to } 的【{ $judged }】判定为 { $card }（{ $verdict }），是否发动【{ $cause }】，用掉一枚“忍”打出一张手牌替换？
ask-invoke-lianpo = 是否发动【{ $cause }】，多得一个回合？

guide-gongxin = 攻心：选一名角色，查看他的手牌
guide-yeyan = 业炎：点一次角色算 1 点伤害，最多 3 点。要给同一人 2 点或更多，须先选四种花色的手牌各一张，并会失去 3 点体力
guide-wuqian = 无前：用掉两枚“暴怒”，选一名角色让他的防具失效
guide-shenfen = 神愤：用掉六枚“暴怒”，其他人各受 1 点伤害并弃牌，然后你翻面
guide-longhun = 龙魂：有几点体力就选几张同花色的牌，至少一张。红桃当【桃】，方块当【火杀】，梅花当【闪】，黑桃当【无懈可击】
guide-jilve_zhiheng = 极略：用掉一枚“忍”，选任意张牌弃置，再摸等量的牌
guide-jilve_wansha = 极略：用掉一枚“忍”，本回合只有你和濒死的人能用【桃】

## Landlord mode

ask-select-feiyang = 【{ $cause }】：你可以弃两张手牌，除掉自己面前的一张延时锦囊
ask-take-feiyang = 【{ $cause }】：请选择要除掉的延时锦囊
ask-option-solidarity = 【{ $cause }】：另一名农民已阵亡，你可以摸两张牌，受了伤也可以改为回复 1 点体力

### What particular cards and skills ask, and what to pick for them.
### `ask-QUESTION-ID` is used in place of `ask-QUESTION`. `$topic` tells apart the senses in which one ID asks.
### A Select of cards alone that cannot be declined looks for `ask-forfeit-ID` before `ask-select-ID`.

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
ask-forfeit-yinghun = { $from } 的【{ $cause }】：请弃置 { $count } 张牌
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
ask-forfeit-beige = { $from } 的【{ $cause }】：请弃置 { $count } 张牌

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

## Breakthrough

ask-invoke-jiejianxiong = 是否发动【{ $cause }】，获得对你造成伤害的牌并摸一张牌？
ask-invoke-jiefankui = 是否发动【{ $cause }】，获得 { $to } 的一张牌？
ask-take-jiefankui = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-retrial-jieguicai = { $to } 的【{ $judged }】判定为 { $card }（{ $verdict }），是否发动【{ $cause }】打出一张手牌或装备替换？
ask-invoke-jieganglie = 是否发动【{ $cause }】判定？红色则对 { $to } 造成 1 点伤害，黑色则弃置其一张牌
ask-take-jieganglie = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-choose-jieganglie = 【{ $cause }】：请选择要弃置自己的哪张牌
ask-select-qingjian = 【{ $cause }】：你可以把任意张牌亮出并交给另一名角色，每有一种类别，当前回合角色的手牌上限 +1
ask-select-jietuxi = 【{ $cause }】：你可以获得至多 { $targets } 名其他角色各一张手牌，拿几张就少摸几张
ask-invoke-jieluoyi = { $topic ->
    [take] 【{ $cause }】：是否放弃摸牌，拿走其中的基本牌、武器和【决斗】，并让【杀】和【决斗】的伤害 +1？否则照常摸牌
    *[other] 是否发动【{ $cause }】，亮出牌堆顶三张牌，再决定要不要放弃摸牌？
    }
ask-invoke-jieyiji = 是否发动【{ $cause }】，摸两张牌？之后可以分出至多两张手牌
ask-select-jieyiji = { $topic ->
    [again] 【{ $cause }】：你可以再选一张手牌，交给另一名角色
    *[other] 【{ $cause }】：你可以选一到两张手牌交给另一名角色；只给一张，还可以再给一次
    }
ask-invoke-jieluoshen = 是否发动【{ $cause }】，判定并获得黑色的判定牌？
ask-invoke-xunxun = 是否发动【{ $cause }】，观看牌堆顶四张牌，两张留在顶上，两张放到底下？
ask-arrange-xunxun = 【{ $cause }】：请把两张牌放在牌堆顶，其余放到牌堆底
ask-invoke-wangxi = 是否发动【{ $cause }】，与 { $to } 各摸一张牌？
ask-conjure-jierende = 【{ $cause }】：你可以选一种基本牌，视为使用它；现在不用就作废
ask-show-yijue = { $from } 的【{ $cause }】：请亮出一张手牌。红色会被其拿走；黑色则你本回合不能出手牌，非锁定技失效
ask-invoke-yijue = 【{ $cause }】：是否让 { $to } 回复 1 点体力？
ask-invoke-tishen = 是否发动【{ $cause }】，回满体力，回复几点就摸几张牌？整局只有一次
ask-invoke-jieguanxing = { $topic ->
    [again] 是否再次发动【{ $cause }】，观看并调整牌堆顶的牌？
    *[other] 是否发动【{ $cause }】，观看并调整牌堆顶的牌？全部放到底下，结束阶段还能再看一次
    }
ask-arrange-jieguanxing = 【{ $cause }】：请安排这些牌在牌堆顶和牌堆底的顺序
ask-invoke-yajiao = 是否发动【{ $cause }】，亮出牌堆顶的牌？类别相同可以送人，不同可以弃别人的牌
ask-select-yajiao = { $topic ->
    [discard] 【{ $cause }】：你可以选一名攻击范围够得着你的角色，弃置其一张牌
    *[other] 【{ $cause }】：你可以把亮出的牌交给任意一名角色，否则它留在牌堆顶
    }
ask-take-yajiao = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-invoke-jietieqi = 是否发动【{ $cause }】，让 { $to } 本回合非锁定技失效并判定？其不弃同花色的牌就不能使用【闪】
ask-select-jietieqi = { $from } 的【{ $cause }】：弃置一张{ $topic ->
    [spade] 黑桃
    [heart] 红桃
    [club] 梅花
    [diamond] 方块
    *[other] 同花色的
    }牌，否则不能用【闪】响应这张【杀】
ask-invoke-jiejizhi = 是否发动【{ $cause }】，摸一张牌？
ask-select-jiejizhi = 【{ $cause }】：刚摸到的若是基本牌，你可以弃掉它，让本回合手牌上限 +1
ask-use-zhuhai = 【{ $cause }】：{ $to } 本回合造成过伤害，你可以对其使用一张【{ $card }】，不限距离
ask-option-jianyan = 【{ $cause }】：请选择要从牌堆里找的类别或颜色
ask-select-jianyan = 【{ $cause }】：请选一名男性角色，获得找到的这张牌
ask-invoke-jiejiuyuan = 是否发动【{ $cause }】，放弃这次回复，改为 { $to } 回复 1 点体力，你摸一张牌？
ask-select-fenwei = 【{ $cause }】：你可以选任意名目标，让 { $to } 使用的这张锦囊对他们无效。整局只有一次
ask-option-jiefanjian = { $from } 的【{ $cause }】：请选择失去 1 点体力，还是亮出手牌，弃掉与所得牌同花色的全部手牌和装备
ask-invoke-jieqianxun = 是否发动【{ $cause }】，把全部手牌扣在一旁，到本回合结束时收回？
ask-select-jielianying = 【{ $cause }】：你可以让至多 { $targets } 名角色各摸一张牌
ask-option-jiejieyin = 【{ $cause }】：把这张牌给 { $to } 装上，还是弃掉？
ask-take-chuli = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-invoke-liyu = 是否发动【{ $cause }】，获得 { $to } 的一张牌？是装备牌则由其指定一人与你决斗，否则其摸一张牌
ask-take-liyu = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-select-liyu = { $from } 的【{ $cause }】：请选另一名角色，{ $from } 将视为对其使用【决斗】
ask-invoke-jiebiyue = 是否发动【{ $cause }】，摸一张牌？没有手牌则摸两张
ask-option-yaowu = 【{ $cause }】：你的红色【杀】即将伤到 { $from }，请选择摸一张牌还是回复 1 点体力
ask-invoke-wangzun = 是否发动【{ $cause }】，摸一张牌，并让 { $to } 本回合的手牌上限 -1？

guide-jierende = 仁德：选任意张手牌，再选一名本阶段还没给过的角色
guide-jiewusheng = 武圣：选一张红色牌当【杀】，方块不限距离
guide-yijue = 义绝：选一张牌弃置，再选一名有手牌的角色，让他亮出一张
guide-jielongdan = 龙胆：选一张手牌，【杀】与【闪】互换，【桃】与【酒】互换
guide-jianyan = 荐言：声明一种类别或颜色，从牌堆翻出一张交给男性角色
guide-jiezhiheng = 制衡：选任意张牌弃置，再摸等量的牌；弃光手牌多摸一张
guide-jiekurou = 苦肉：选一张牌弃置，然后失去 1 点体力
guide-jiefanjian = 反间：选一张手牌，再选一名角色交给他
guide-jieguose = 国色：选一张方块牌，再选一名角色：他没有【乐不思蜀】就贴上，有就拆掉
guide-jiejieyin = 结姻：选一张要弃的手牌或要送的装备牌，再选一名男性角色
guide-chuli = 除疠：选一张牌弃置，再选任意名势力各不相同的其他角色

## Fame 2011

ask-invoke-luoying = 是否发动【{ $cause }】，获得刚进入弃牌堆的梅花牌？
ask-choose-luoying = 【{ $cause }】：请选择要获得的梅花牌，至少一张
ask-invoke-jiushi = 是否发动【{ $cause }】，翻回正面？
ask-invoke-shangshi = 是否发动【{ $cause }】，把手牌补到你已损失的体力值？
ask-invoke-enyuan = { $topic ->
    [draw] 是否发动【{ $cause }】，让 { $to } 摸一张牌？
    *[other] 是否发动【{ $cause }】，让 { $to } 交给你一张手牌，否则失去 1 点体力？
    }
ask-select-enyuan = { $from } 的【{ $cause }】：交给其一张手牌，否则失去 1 点体力
ask-select-xuanhuo = { $topic ->
    [victim] 【{ $cause }】：请选一名角色让 { $to } 去杀；不杀，你就获得其两张牌
    *[other] 【{ $cause }】：你可以不摸牌，改为让另一名角色摸两张；其须杀你指定的人，否则被你拿走两张牌
    }
ask-use-xuanhuo = { $from } 发动【{ $cause }】：请对 { $to } 使用一张【{ $card }】，否则被 { $from } 拿走两张牌
ask-take-xuanhuo = 【{ $cause }】：请逐张选择要拿走 { $to } 的哪两张牌
ask-choose-xinzhan = 【{ $cause }】：请选择要亮出并获得的红桃牌，也可以不选
ask-arrange-xinzhan = 【{ $cause }】：请安排这些牌在牌堆顶的顺序
ask-select-jujian = 【{ $cause }】：你可以弃一张非基本牌，让另一名角色摸两张牌、回复 1 点体力或复原
ask-option-jujian = { $from } 对你发动【{ $cause }】：请选择你要的好处
ask-select-xuanfeng = { $topic ->
    [again] 【{ $cause }】：你可以再选一名其他角色弃置其一张牌，可以是同一人
    *[other] 【{ $cause }】：你可以选一名其他角色，弃置其一张牌，之后还能再弃一张
    }
ask-take-xuanfeng = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-invoke-buyi = 是否发动【{ $cause }】，亮出 { $to } 的一张手牌？不是基本牌就弃掉它并回复 1 点体力
ask-take-buyi = 【{ $cause }】：请选择要亮出 { $to } 的哪张手牌
ask-choose-buyi = 【{ $cause }】：请亮出自己的一张手牌，不是基本牌就弃掉它并回复 1 点体力
ask-invoke-pojun = 是否发动【{ $cause }】，让 { $to } 按体力值摸牌（最多五张），然后翻面？
ask-select-mingce = 【{ $cause }】：请选一名角色，{ $to } 可以视为对其使用【杀】
ask-option-mingce = { $from } 的【{ $cause }】：视为对 { $to } 使用一张【杀】，还是摸一张牌？

guide-jiushi = 酒诗：把自己翻面，视为使用【酒】
guide-xinzhan = 心战：观看牌堆顶三张牌，拿走其中的红桃
guide-ganlu = 甘露：选两名角色互换装备，装备数之差不能超过你缺的体力
guide-xianzhen = 陷阵：选一名有手牌的角色拼点，没赢则本回合不能用【杀】
guide-mingce = 明策：选一张【杀】或装备牌，再选一名角色交给他

## Fame 2012

ask-invoke-zhiyu = 是否发动【{ $cause }】，摸一张牌并亮出手牌？颜色都相同则伤害来源弃一张手牌
ask-select-zhiyu = 【{ $cause }】：{ $from } 的手牌颜色都相同，请弃置一张手牌
ask-option-jiangchi = 【{ $cause }】：你可以多摸一张而本回合不出【杀】，或少摸一张而多出一张【杀】且不限距离
ask-invoke-zhenlie = 是否发动【{ $cause }】，失去 1 点体力，让 { $to } 的这张牌对你无效，并弃置其一张牌？
ask-take-zhenlie = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-invoke-miji = 是否发动【{ $cause }】，缺几点体力就摸几张牌？之后可以分出同样多的手牌
ask-select-miji = { $topic ->
    [again] 【{ $cause }】：还须分出 { $cards } 张手牌，请选牌，再选交给谁
    *[other] 【{ $cause }】：你可以把共 { $cards } 张手牌分给其他角色，每次选一人；要给就得给足
    }
ask-invoke-quanji = 是否发动【{ $cause }】，摸一张牌，再把一张手牌作为“权”？
ask-select-quanji = 【{ $cause }】：请选一张手牌作为“权”
ask-option-zili = 【{ $cause }】：请选择摸两张牌还是回复 1 点体力
ask-choose-paiyi = 【{ $cause }】：请选择要用掉的“权”
ask-invoke-qianxi = 是否发动【{ $cause }】，判定并让距离为 1 的一名角色本回合不能出该颜色的手牌？
ask-select-qianxi = 【{ $cause }】：请选一名距离为 1 的角色，其本回合不能使用或打出与判定牌同色的手牌
ask-invoke-fuli = 是否发动【{ $cause }】，把体力回复到场上的势力数，然后翻面？整局只有一次
ask-invoke-lihuo = 是否发动【{ $cause }】，把这张【杀】变成【火杀】？造成伤害则你失去 1 点体力
ask-select-lihuo = 【{ $cause }】：你可以为这张【火杀】多选一名攻击范围内的目标
ask-select-chunlao = 【{ $cause }】：你可以把手里任意张【杀】作为“醇”，留着救濒死的角色
ask-invoke-chunlao = 是否发动【{ $cause }】，用掉一张“醇”，让濒死的 { $to } 视为使用【酒】，回复 1 点体力？
ask-choose-chunlao = 【{ $cause }】：请选择要用掉的“醇”
ask-select-zhuiyi = 【{ $cause }】：你可以让凶手以外的一名角色摸三张牌并回复 1 点体力
ask-select-gongqi = 【{ $cause }】：你可以选一名其他角色，弃置其一张牌
ask-take-gongqi = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-select-jiefan = { $from } 发动【{ $cause }】：弃置一张武器牌，否则 { $to } 摸一张牌
ask-invoke-zishou = 是否发动【{ $cause }】，缺几点体力就多摸几张牌，并跳过出牌阶段？

guide-qice = 奇策：选一种非延时锦囊，用全部手牌当它使用
guide-paiyi = 排异：用掉一张“权”，选一名角色摸两张牌；他的手牌若比你多，就受到 1 点伤害
guide-fuhun = 父魂：选两张手牌当【杀】
guide-anxu = 安恤：选两名手牌数不同的其他角色，少的从多的那里拿一张
guide-gongqi = 弓骑：选一张牌弃置，本回合攻击范围无限；弃装备牌还能弃别人一张牌
guide-jiefan = 解烦：选一名角色，够得着他的人都要弃武器，否则让他摸一张牌。整局只有一次

## Fame 2013

ask-invoke-chengxiang = 是否发动【{ $cause }】，亮出四张牌，拿走点数之和不超过 13 的几张？
ask-choose-chengxiang = 【{ $cause }】：请选择要获得的牌，点数之和不能超过 13
ask-select-renxin = 【{ $cause }】：你可以弃一张装备牌并翻面，防止 { $to } 受到的这次伤害
ask-invoke-jingce = 是否发动【{ $cause }】，摸两张牌？
ask-select-junxing = { $from } 的【{ $cause }】：弃置一张与其所弃的牌类别都不同的手牌，否则你翻面并摸与其所弃等量的牌
ask-select-yuce = { $topic ->
    [discard] { $from } 发动【{ $cause }】：弃置一张与所亮的牌类别不同的手牌，否则 { $to } 回复 1 点体力
    *[other] 【{ $cause }】：你可以亮出一张手牌；{ $to } 不弃一张其他类别的手牌，你就回复 1 点体力
    }
ask-select-longyin = 【{ $cause }】：你可以弃一张牌，让 { $to } 的这张【杀】不计次数；是红色【杀】则你摸一张牌
ask-select-qiaoshui = 【{ $cause }】：你可以与一名角色拼点。赢了，下一张牌可以增减一名目标；没赢，本回合不能用锦囊
ask-select-qiaoshui_won = { $topic ->
    [victim] 【{ $cause }】：{ $to } 也成为【借刀杀人】的目标，请选择其要杀的人
    *[other] 【{ $cause }】：你可以选一名角色加为这张牌的目标，或选多名目标之一把他去掉
    }
ask-invoke-jianyongzongshi = 是否发动【{ $cause }】，获得一张拼点牌？赢了拿对方的，没赢收回自己的
ask-select-xiansi = 【{ $cause }】：你可以选一到两名角色，把他们各一张牌作为你的“逆”
ask-take-xiansi = 【{ $cause }】：请选择把 { $to } 的哪张牌作为“逆”
ask-choose-xiansi = { $count ->
    [1] 【{ $cause }】：请选自己的一张牌作为“逆”
    *[other] 【{ $cause }】：请选择移去 { $to } 的哪两张“逆”，视为对其使用【杀】
    }
ask-select-duodao = 【{ $cause }】：你可以弃一张牌，获得 { $to } 装备的武器
ask-invoke-zongxuan = 是否发动【{ $cause }】，把你刚被弃置的牌放到牌堆顶？
ask-choose-zongxuan = 【{ $cause }】：请选择要放到牌堆顶的牌，至少一张
ask-arrange-zongxuan = 【{ $cause }】：请安排这些牌在牌堆顶的顺序
ask-select-zhiyan = 【{ $cause }】：你可以让一名角色摸一张牌并亮出，是装备牌就装上并回复 1 点体力
ask-take-danshou = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-select-danshou = { $from } 的【{ $cause }】：请交给其一张牌
ask-invoke-zhuikong = 是否发动【{ $cause }】，与 { $to } 拼点？赢了，其本回合不能对别人用牌；没赢，其到你的距离为 1
ask-select-qiuyuan = { $topic ->
    [give] { $from } 的【{ $cause }】：交给其一张【闪】，否则你也成为这张【杀】的目标
    *[other] 【{ $cause }】：你可以选另一名角色，其不给你一张【闪】，就也成为 { $to } 这张【杀】的目标
    }
ask-select-juece = 【{ $cause }】：你可以对一名没有手牌的其他角色造成 1 点伤害
ask-select-mieji = { $topic ->
    [again] { $from } 的【{ $cause }】：刚才弃的不是锦囊牌，请再弃置一张非锦囊牌
    *[other] { $from } 的【{ $cause }】：请弃置一张牌；不是锦囊牌，就还要再弃一张非锦囊牌
    }
ask-select-fencheng = { $from } 的【{ $cause }】：弃置至少 { $count } 张牌，否则受到 2 点火焰伤害

guide-junxing = 峻刑：选任意张手牌弃置，再选一名角色：他弃不出别的类别就要翻面
guide-xiansi = 陷嗣：移去对方的两张“逆”，视为对他使用【杀】
guide-danshou = 胆守：本阶段第几次发动就选几张牌弃置，再选攻击范围内的一名角色。一张弃他的牌，两张要他的牌，三张造成伤害，更多则各摸两张
guide-mieji = 灭计：选一张黑色锦囊放到牌堆顶，再选一名有手牌的角色让他弃牌
guide-fencheng = 焚城：其他人依次弃牌，每人要比上一人多，否则受到 2 点火焰伤害。整局只有一次

## Fame 2014

ask-invoke-sidi = { $topic ->
    [store] 是否发动【{ $cause }】，把牌堆顶的牌作为“司敌”？
    *[other] 是否发动【{ $cause }】，用掉一张“司敌”，让 { $to } 本阶段少出一张【杀】？
    }
ask-choose-sidi = 【{ $cause }】：请选择要用掉的“司敌”
ask-option-pindi = 【{ $cause }】：让 { $to } 摸牌还是弃牌？本回合第几次发动就是几张
ask-select-pindi = { $from } 的【{ $cause }】：请弃置 { $count } 张牌
ask-invoke-faen = 是否发动【{ $cause }】，让 { $to } 摸一张牌？
ask-select-shenduan = 【{ $cause }】：你可以选一名角色，把刚弃置的一张黑色基本牌当【兵粮寸断】对其使用
ask-choose-shenduan = 【{ $cause }】：请选择用哪张牌当【兵粮寸断】对 { $to } 使用
ask-invoke-yonglve = 是否发动【{ $cause }】，弃置 { $to } 判定区的一张牌，视为对其使用【杀】？没造成伤害则你摸一张牌
ask-take-yonglve = 【{ $cause }】：请选择要弃置 { $to } 判定区的哪张牌
ask-select-zhongyong = 【{ $cause }】：你可以把 { $to } 用的【闪】交给其以外的一名角色；给别人，你就可以再对 { $to } 出【杀】
ask-use-zhongyong = 【{ $cause }】：你可以对 { $to } 再使用一张【{ $card }】
ask-invoke-bingyi = 是否发动【{ $cause }】，亮出手牌？颜色都相同，则有几张就可以让几名角色各摸一张牌
ask-select-bingyi = 【{ $cause }】：请选至多 { $targets } 名角色，各摸一张牌
ask-select-zenhui = { $topic ->
    [give] { $from } 的【{ $cause }】：交给 { $from } 一张牌，由你来对 { $to } 使用这张牌；否则你也成为它的目标
    [victim] 【{ $cause }】：{ $to } 也成为【借刀杀人】的目标，请选择其要杀的人
    *[other] 【{ $cause }】：你可以选 { $to } 以外的一名角色，其须给你一张牌并成为这张牌的使用者，否则也成为目标
    }
ask-select-jiaojin = 【{ $cause }】：你可以弃一张装备牌，让 { $to } 对你造成的这次伤害 -1
ask-invoke-fenli = { $topic ->
    [draw] 是否发动【{ $cause }】，跳过摸牌阶段？
    [play] 是否发动【{ $cause }】，跳过出牌阶段？
    *[other] 是否发动【{ $cause }】，跳过弃牌阶段？
    }
ask-select-pingkou = 【{ $cause }】：你可以对至多 { $targets } 名其他角色各造成 1 点伤害
ask-invoke-qieting = 是否发动【{ $cause }】，摸一张牌，或把 { $to } 的一件装备移到自己的空位？
ask-option-qieting = 【{ $cause }】：摸一张牌，还是把 { $to } 的一件装备移给自己？
ask-choose-qieting = 【{ $cause }】：请选择要把 { $to } 的哪件装备移给自己
ask-option-xianzhou = { $from } 的【{ $cause }】：得到几张牌，就让 { $to } 回复几点体力，或对你攻击范围内至多几名角色各造成 1 点伤害
ask-select-xianzhou = { $from } 的【{ $cause }】：请选你攻击范围内至多 { $targets } 名角色，各造成 1 点伤害
ask-invoke-jianying = 是否发动【{ $cause }】，摸一张牌？

guide-pindi = 品第：选一张本回合没为此弃过的类别的牌，再选一名没选过的角色，让他摸牌或弃牌
guide-shenxing = 慎行：选两张牌弃置，再摸一张牌
guide-xianzhou = 献州：选一名角色，把装备全部交给他，由他为你回复体力或造成伤害。整局只有一次

## Fame 2015

ask-select-huituo = 【{ $cause }】：你可以让一名角色判定，红色则其回复 1 点体力，黑色则你受了几点伤害其就摸几张牌
ask-invoke-xingshuai = { $topic ->
    [accept] { $from } 发动【{ $cause }】：是否让其回复 1 点体力？同意的话，你随后受到 1 点伤害
    *[other] 是否发动【{ $cause }】，请其他魏势力角色各为你回复 1 点体力？他们随后各受 1 点伤害。整局只有一次
    }
ask-invoke-qingxi = 是否发动【{ $cause }】，让 { $to } 多受 1 点伤害？其可以改为弃手牌并弃掉你的武器
ask-select-qingxi = { $from } 的【{ $cause }】：弃置 { $count } 张手牌并弃掉其武器，否则这次伤害 +1
ask-select-zuoding = 【{ $cause }】：{ $to } 使用了黑桃牌，你可以让它的一名目标摸一张牌
ask-present-qinwang = { $from } 发动【{ $cause }】：你可以替其打出一张【{ $card }】，然后摸一张牌
ask-invoke-qiaoshi = 是否发动【{ $cause }】，与 { $to } 各摸一张牌？
ask-select-yanyu = 【{ $cause }】：你可以让一名男性角色摸两张牌
ask-show-wurong = 【{ $cause }】：{ $from } 与 { $to } 同时亮出一张手牌，请选择。发动者的【杀】遇上非【闪】则造成伤害，非【杀】遇上【闪】则拿走一张牌
ask-take-wurong = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-select-yaoming = 【{ $cause }】：你可以选一名角色：手牌比你多就弃置其一张手牌，比你少就让其摸一张牌
ask-take-yaoming = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-option-yanzhu = { $from } 的【{ $cause }】：弃置一张牌，还是把装备全部交给 { $from }，让其失去此技能？
ask-select-yanzhu = { $from } 的【{ $cause }】：请弃置一张牌
ask-select-xingxue = { $topic ->
    [store] { $from } 发动【{ $cause }】：请选一张手牌或装备放到牌堆顶
    *[other] 【{ $cause }】：你可以选至多 { $targets } 名角色，依次摸一张牌，再把一张牌放到牌堆顶
    }
ask-take-anguo = 【{ $cause }】：请选择让 { $to } 收回手中的装备
ask-option-huaiyi = 【{ $cause }】：请选择弃掉哪种颜色的手牌，弃几张就可以拿几名角色各一张牌
ask-select-huaiyi = 【{ $cause }】：请选至多 { $targets } 名其他角色，各获得其一张牌；拿到两张或更多则失去 1 点体力
ask-take-huaiyi = 【{ $cause }】：请选择要拿走 { $to } 的哪张牌
ask-invoke-jigong = 是否发动【{ $cause }】，摸两张牌？本回合的手牌上限将等于你在此阶段造成的伤害
ask-select-shifei = 【{ $cause }】：请选一名手牌最多的角色，弃置其一张牌，视为你出了【闪】
ask-take-shifei = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-choose-shifei = 【{ $cause }】：请选择要弃置自己的哪张牌

guide-mingjian = 明鉴：选一名角色，把手牌全部交给他
guide-huomo = 活墨：选一种本回合没用过的基本牌，和一张放到牌堆顶的黑色非基本牌，需要目标时再选目标
guide-zhanjue = 战绝：用全部手牌当【决斗】，选一名对手
guide-qinwang = 勤王：选一张牌弃置，请其他蜀势力角色替你打出【杀】
guide-yanyu = 燕语：选一张【杀】重铸
guide-wurong = 怃戎：选一名有手牌的角色，与他同时亮出一张手牌
guide-yanzhu = 宴诛：选一名有牌的角色，让他弃一张牌或把装备全部交给你
guide-anguo = 安国：选一名有装备的其他角色，让他收回一件装备
guide-huaiyi = 怀异：亮出手牌；两种颜色都有，就弃掉一种，再拿别人的牌
guide-shifei = 饰非：让当前回合角色摸一张牌；他的手牌若不是唯一最多，就弃手牌最多者一张牌当作【闪】

## SP

ask-invoke-danlao = 是否发动【{ $cause }】，摸一张牌，并让这张锦囊对你无效？
ask-invoke-jilei = 是否发动【{ $cause }】，让 { $to } 本回合不能使用、打出或弃置一种类别的手牌？
ask-option-jilei = 【{ $cause }】：请选择 { $to } 本回合不能使用、打出或弃置哪类手牌
ask-select-yuanhu = { $topic ->
    [discard] 【{ $cause }】：请选一名与 { $to } 距离为 1 的角色，弃置其一张牌
    *[other] 【{ $cause }】：你可以把一张装备牌装到任意角色的空位。武器可弃其邻近角色一张牌，防具让其摸牌，坐骑让其回复体力
    }
ask-take-yuanhu = 【{ $cause }】：请选择要弃置 { $to } 的哪张牌
ask-choose-yuanhu = 【{ $cause }】：请选择要弃置自己的哪张牌
ask-select-yingyuan = 【{ $cause }】：你可以把刚用过的这张牌交给另一名角色
ask-invoke-huanshi = 是否发动【{ $cause }】？判定的角色（{ $to }）观看你的手牌，并从你的牌里选一张替换判定牌
ask-retrial-huanshi = 你的【{ $judged }】判定为 { $card }（{ $verdict }）。【{ $cause }】：请从这些牌里选一张替换它
ask-invoke-hongyuan = 是否发动【{ $cause }】，少摸一张牌，让一到两名其他角色各摸一张？
ask-select-hongyuan_effect = 【{ $cause }】：请选一到两名其他角色，各摸一张牌
ask-invoke-mingzhe = 是否发动【{ $cause }】，摸一张牌？

guide-xueji = 血祭：选一张红色牌弃置，再选攻击范围内的角色，你缺几点体力就最多选几名

## Landlord mode

ask-select-feiyang = 【{ $cause }】：你可以弃两张手牌，除掉自己面前的一张延时锦囊
ask-take-feiyang = 【{ $cause }】：请选择要除掉的延时锦囊
ask-option-solidarity = 【{ $cause }】：另一名农民已阵亡，你可以摸两张牌，受了伤也可以改为回复 1 点体力

## Kingdom Wars, 1v1 and 3v3

ask-invoke-first_reveal = 是否发动【{ $cause }】，作为首位明置者摸两张牌？
ask-invoke-spare_half = 是否发动【{ $cause }】，因多出的半个阴阳鱼摸一张牌？
ask-option-companions = 【{ $cause }】：你的两名武将珠联璧合，可以领取一项奖励
ask-option-zhijizhibi = 【{ $cause }】：请选择观看 { $to } 的哪一项
ask-option-guowuxie = 【{ $cause }】：请选择保护的范围
ask-option-camp_draft = 【{ $cause }】：请决定由哪一方先来
ask-option-direction = 【{ $cause }】：请选择这张牌的结算方向
ask-select-sanjianliangrendao = 【{ $cause }】：你可以弃一张手牌，对 { $to } 距离为 1 的另一名角色造成 1 点伤害
ask-invoke-gzluoshen = { $topic ->
    [again] 【{ $cause }】：是否继续判定？停下时获得所有黑色判定牌
    *[other] 是否发动【{ $cause }】，判定并获得黑色的判定牌？
    }
ask-select-xiaoguo = { $topic ->
    [discard] { $from } 的【{ $cause }】：弃置一张装备牌，否则受到 1 点伤害
    *[other] 【{ $cause }】：你可以弃一张基本牌，令 { $to } 弃一张装备牌或受到 1 点伤害
    }
ask-invoke-gzjizhi = 是否发动【{ $cause }】，摸一张牌？
ask-invoke-gzxiaoji = 是否发动【{ $cause }】，摸两张牌？
ask-invoke-gzkongcheng = 是否发动【{ $cause }】，使自己不再是这张牌的目标？
ask-invoke-gzqianxun = 是否发动【{ $cause }】，使这张牌对你落空？
ask-invoke-gzweimu = 是否发动【{ $cause }】，使这张黑色锦囊对你落空？
ask-invoke-gzmingshi = 是否发动【{ $cause }】，使受到的伤害 -1？
ask-select-shushen = 【{ $cause }】：你可以令一名同势力角色摸一张牌
ask-invoke-shenzhi = 是否发动【{ $cause }】，弃置所有手牌，张数不少于体力值则回复 1 点体力？
ask-select-duanbing = 【{ $cause }】：你可以为这张【杀】多选一名距离为 1 的目标
ask-option-gzduanchang = 【{ $cause }】：请选择令 { $to } 的哪名武将失去所有技能
ask-option-qingcheng = 【{ $cause }】：请选择暗置 { $to } 的哪名武将
ask-select-gzlirang = { $topic ->
    [again] 【{ $cause }】：你可以把其余的牌再交给一名角色
    *[other] 【{ $cause }】：你可以选择一名其他角色，把刚弃置的牌交给他
    }
ask-choose-gzlirang = 【{ $cause }】：请选择交给 { $to } 的牌
ask-select-shuangren = { $topic ->
    [victim] 【{ $cause }】：请对 { $to } 或其同势力角色使用【杀】
    *[other] 【{ $cause }】：你可以与一名角色拼点。赢则视为使用【杀】，否则结束出牌阶段
    }
ask-select-sijian = 【{ $cause }】：你可以弃置一名其他角色的一张牌
ask-invoke-suishi = { $topic ->
    [draw] 是否发动【{ $cause }】，摸一张牌？
    *[other] 是否发动【{ $cause }】，因队友阵亡而失去 1 点体力？
    }
ask-invoke-kuangfu = 是否发动【{ $cause }】，弃置或夺走 { $to } 的一件装备？
ask-option-kuangfu = 【{ $cause }】：请选择如何处置这件装备
ask-invoke-hongyan = 是否发动【{ $cause }】，使这张黑桃判定牌视为红桃？
ask-invoke-wansha = 是否发动【{ $cause }】，使只有你和濒死角色能使用【桃】？
ask-invoke-huoshou = 是否发动【{ $cause }】，应对这张【南蛮入侵】？
ask-invoke-juxiang = 是否发动【{ $cause }】，应对这张【南蛮入侵】？
ask-invoke-wushuang = 是否发动【{ $cause }】，使对方须用两张牌响应？
ask-invoke-xiangle = 是否发动【{ $cause }】，使 { $to } 须弃一张基本牌，【杀】才对你有效？
ask-invoke-kuanggu = 是否发动【{ $cause }】，回复 1 点体力？
guide-gzrende = 仁德：选任意张手牌，再选一名角色交给他
guide-gzzhiheng = 制衡：选至多体力上限张牌弃置，再摸等量的牌
guide-duoshi = 度势：选一张红色手牌当【以逸待劳】
guide-fenxun = 奋迅：选一张牌弃置，再选一名角色，本回合你与他的距离为 1
guide-gzlijian = 离间：选一张牌弃置，再选两名男性角色。先选的对后选的决斗，后选的先出【杀】
guide-xiongyi = 雄异：你和每名同势力角色各摸三张牌
guide-qingcheng = 倾城：选一张装备牌弃置，再选一名两将都已明置的角色
guide-last_stand = 鏖战：选一张【桃】当【杀】或【闪】
guide-zhijizhibi = 知己知彼：选一名角色观看其手牌或暗将；不选目标则重铸

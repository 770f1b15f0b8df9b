### The game's own words: terms, the log, prompts, and why something cannot be picked.

## Terms

you = 你
seat-number = { $number }号位
list-separator = 、
card-face = { $name }{ $pips }
card-converted = { $name }（{ $cards }）
some-cards = { $count } 张牌
damage = { $amount } 点{ $nature ->
    [fire] 火焰伤害
    [thunder] 雷电伤害
    *[normal] 伤害
    }
verdict-passed = 生效
verdict-failed = 不生效
verdict-passed-jieganglie = 红色
verdict-failed-jieganglie = 黑色
verdict-passed-qianxi = 红色
verdict-failed-qianxi = 黑色
verdict-passed-huituo = 红色
verdict-failed-huituo = 黑色
state-face-down = 翻面
state-chained = 连环
state-spent = { $skill }已用
state-awakened = { $skill }已觉醒
state-avatars = 化身 { $count }
state-reserves = 候补 { $count }
state-stripped = { $slot }断肠
slot-main = 主将
slot-deputy = 副将
general-hidden = [{ $name }]
general-unseen = 暗将
general-facts-halves = { $name } · { $kingdom } · { $hp } 个半阴阳鱼
general-companions = 珠联璧合：{ $generals }
pair-hp = { $hp } 体力
pair-spare-half = 余半个阴阳鱼
pair-companions = 珠联璧合
tag-awakening = 觉醒技。
tag-lord = 主公技。
tag-locked = 锁定技。
tag-limited = 限定技。

suit-spade = 黑桃
suit-heart = 红桃
suit-club = 梅花
suit-diamond = 方块

category-basic = 基本牌
category-trick = 锦囊牌
category-delayed_trick = 延时锦囊
category-weapon = 武器
category-armor = 防具
category-defensive_horse = +1 马
category-offensive_horse = -1 马

kingdom-god = 神
kingdom-wei = 魏
kingdom-shu = 蜀
kingdom-wu = 吴
kingdom-qun = 群

role-lord = 主公
    .short = 主
    .goal = 消灭所有反贼和内奸。
role-loyalist = 忠臣
    .short = 忠
    .goal = 保护主公，消灭所有反贼和内奸。
role-rebel = 反贼
    .short = 反
    .goal = 杀死主公。
role-renegade = 内奸
    .short = 内
    .goal = 先除掉其他所有人，最后再杀死主公。
role-dragon = 龙队
    .short = 龙
    .goal = 和队友一起消灭虎队的两人。
role-tiger = 虎队
    .short = 虎
    .goal = 和队友一起消灭龙队的两人。
role-wei = 魏势力
    .short = 魏
    .goal = 消灭魏势力以外的所有角色。阵亡的队友同样获胜。
role-shu = 蜀势力
    .short = 蜀
    .goal = 消灭蜀势力以外的所有角色。阵亡的队友同样获胜。
role-wu = 吴势力
    .short = 吴
    .goal = 消灭吴势力以外的所有角色。阵亡的队友同样获胜。
role-qun = 群势力
    .short = 群
    .goal = 消灭群势力以外的所有角色。阵亡的队友同样获胜。
role-careerist = 野心家
    .short = 野
    .goal = 成为最后的幸存者。你没有队友。
role-first = 先手
    .short = 先
    .goal = 击败对手的三名武将。
role-second = 后手
    .short = 后
    .goal = 击败对手的三名武将。
role-cool_commander = 冷色方主帅
    .short = 帅
    .goal = 活下去，并消灭暖色方主帅。
role-cool_vanguard = 冷色方前锋
    .short = 锋
    .goal = 保护己方主帅，消灭暖色方主帅。
role-warm_commander = 暖色方主帅
    .short = 帅
    .goal = 活下去，并消灭冷色方主帅。
role-warm_vanguard = 暖色方前锋
    .short = 锋
    .goal = 保护己方主帅，消灭冷色方主帅。
role-landlord = 地主
    .short = 地
    .goal = 消灭两个农民。
role-peasant = 农民
    .short = 农
    .goal = 和另一个农民一起消灭地主。

mode-identity = 身份局
mode-2v2 = 2v2
mode-landlord = 斗地主
mode-hegemony = 国战
mode-1v1 = 1v1
mode-3v3 = 3v3

set-hegemony = 国战
set-standard = 标准
set-maneuvering = 军争
set-wind = 风
set-fire = 火
set-forest = 林
set-mountain = 山
set-god = 神
set-breakthrough = 界限突破
set-fame2011 = 一将 2011
set-fame2012 = 一将 2012
set-fame2013 = 一将 2013
set-fame2014 = 一将 2014
set-fame2015 = 一将 2015
set-sp = SP

phase-preparation = 准备
phase-judgement = 判定
phase-draw = 摸牌
phase-play = 出牌
phase-discard = 弃牌
phase-finish = 结束

level-random = 随机
level-easy = 简单
level-normal = 普通
level-hard = 困难

outcome-lord = 主公和忠臣获胜
outcome-rebel = 反贼获胜
outcome-renegade = 内奸获胜
outcome-dragon = 龙队获胜
outcome-tiger = 虎队获胜
outcome-landlord = 地主获胜
outcome-peasant = 农民获胜
outcome-wei = 魏势力获胜
outcome-shu = 蜀势力获胜
outcome-wu = 吴势力获胜
outcome-qun = 群势力获胜
outcome-careerist = 野心家获胜
outcome-first = 先手获胜
outcome-second = 后手获胜
outcome-cool = 冷色方获胜
outcome-warm = 暖色方获胜
outcome-draw = 牌已用尽，平局

## The log

log-you = { $name }（你）
log-general = { $who } 选择了 { $general }
log-general-enters = { $who } 的 { $general } 登场
log-paired = { $who } 选好了两名武将，体力为 { $hp }
log-paired-named = { $who } 选择了 { $main } 和 { $deputy }，体力为 { $hp }
log-general-revealed = { $who } 明置{ $slot } { $general }
log-general-bared = { $who } 的{ $slot }是 { $general }
log-general-hidden = { $who } 的{ $slot }被暗置
log-general-looked-at = { $by } 观看了 { $who } 的{ $slot }
log-general-seen = { $by } 看到 { $who } 的{ $slot }是 { $general }
log-general-stripped = { $who } 的{ $slot }失去所有技能
log-side-joined = { $who } 属于{ $role }
log-side-alone = { $who } 的势力已满员，成为野心家
log-rule = 进入{ $rule }。{ $text }
log-drafted = { $who } 选走了 { $general }
log-drafted-hidden = { $who } 选走了一名暗将
log-drafted-hidden-named = { $who } 选走了一名暗将：{ $general }
log-lined-up = { $who } 的候补武将：{ $generals }
log-turn = — { $who } 的回合 —
log-skipped = { $who } 跳过{ $phase }阶段
log-drew = { $who } 摸了 { $cards }
log-discarded = { $who } 弃置 { $cards }
log-discarded-in-phase = { $who } 在弃牌阶段弃置 { $cards }
log-discarded-from = { $who } 弃置 { $from } 的 { $cards }
log-took = { $who } 获得 { $cards }
log-took-from = { $who } 获得 { $from } 的 { $cards }
log-gave = { $who } 交给 { $to } { $cards }
log-revealed = { $who } 亮出 { $cards }
log-passed-on = { $cards } 传给 { $to }
log-piled = { $to } 将 { $cards } 置为“{ $pile }”
log-to-top = { $who } 将 { $cards } 置于牌堆顶
log-to-bottom = { $who } 将 { $cards } 置于牌堆底
log-reshuffled = 弃牌堆洗入牌堆
log-equipped = { $who } 装备 { $card }
log-used = { $who } 使用 { $card }
log-used-on = { $who } 对 { $targets } 使用 { $card }
log-used-naming = { $who } 对 { $targets } 使用 { $card }，令其杀 { $victim }
log-played = { $who } 打出 { $card }
log-target-added = { $who } 也成为 { $card } 的目标
log-target-added-naming = { $who } 也成为 { $card } 的目标，须对 { $victim } 出杀
log-target-removed = { $who } 不再是 { $card } 的目标
log-user-replaced = { $card } 的使用者改为 { $who }
log-redirected = { $card } 的目标从 { $from } 转为 { $to }
log-offset = { $card } 被抵消
log-offset-on = 对 { $who } 的 { $card } 被抵消
log-ineffective = { $card } 对 { $who } 无效
log-invoked = { $who } 发动【{ $skill }】
log-invoked-on = { $who } 对 { $targets } 发动【{ $skill }】
log-suit = { $who } 选择了 { $suit }
log-judged = { $who } 的【{ $cause }】判定为 { $card }，{ $verdict }
log-pindian-won = { $who } 拼点：{ $cards }，{ $winner } 赢
log-pindian-tied = { $who } 拼点：{ $cards }，都没赢
log-damaged = { $who } 受到 { $damage }，体力 { $hp }
log-damaged-by = { $who } 受到 { $source } 的 { $damage }，体力 { $hp }
log-lost-hp = { $who } 失去 { $amount } 点体力，体力 { $hp }
log-recovered = { $who } 回复 { $amount } 点体力，体力 { $hp }
log-max-hp = { $who } 的体力上限变为 { $max }
log-dying = { $who } 进入濒死状态
log-saved = { $who } 脱离濒死状态
log-died = { $who } 阵亡，身份是{ $role }
log-killed = { $who } 被 { $killer } 杀死，身份是{ $role }
log-face-down = { $who } 翻至背面
log-face-up = { $who } 翻回正面
log-chained = { $who } 被横置
log-unchained = { $who } 解除横置
log-skill-gained = { $who } 获得技能【{ $skill }】
log-skill-lost = { $who } 失去技能【{ $skill }】
log-unpiled = { $who } 移去“{ $pile }”{ $cards }
log-recast = { $who } 重铸 { $cards }
log-moved = { $from } 的 { $cards } 移给了 { $to }
log-placed = { $from } 为 { $to } 装上 { $cards }
log-showed = { $who } 展示 { $cards }
log-looked = { $by } 观看了 { $who } 的手牌
log-saw = { $by } 观看了 { $who } 的手牌：{ $cards }
log-declared = { $who } 扣下一张牌，声称是【{ $card }】
log-declared-on = { $who } 扣下一张牌，声称对 { $targets } 使用【{ $card }】
log-challenged = { $who } 质疑
log-voided = { $who } 声称的【{ $card }】作废
log-altered = { $who } 的牌改为【{ $card }】
log-unsupplied = 无人响应 { $who } 的【{ $skill }】
log-option = { $who } 选择：{ $option }
log-kingdom = { $who } 的势力现为{ $kingdom }
log-avatar = { $who } 获得一张化身
log-avatar-named = { $who } 获得化身 { $general }
log-shape = { $who } 化身为 { $shape }
log-marks = { $who } 现有 { $count } 枚“{ $mark }”
log-took-back = { $to } 将装备区的 { $cards } 收回手牌
log-took-discarded = { $to } 从弃牌堆获得 { $cards }
log-took-from-pile = { $who } 将“{ $pile }”中的 { $cards } 收入手牌
log-piled-from = { $to } 将 { $from } 的 { $cards } 置为“{ $pile }”
log-put-away = { $from } 的 { $cards } 置入弃牌堆
log-effect-wusheng = { $who } 本回合拥有【武圣】
log-effect-paoxiao = { $who } 本回合拥有【咆哮】
log-marks-qingjian_effect = { $who } 本回合的手牌上限 +{ $count }
log-effect-yijue_effect = { $who } 本回合非锁定技失效，且不能使用或打出手牌
log-marks-jiepaoxiao_effect = { $who } 本回合下一次【杀】的伤害 +{ $count }
log-effect-jietieqi_effect = { $who } 本回合非锁定技失效
log-marks-jiejizhi_effect = { $who } 本回合的手牌上限 +{ $count }
log-marks-zhaxiang_effect = { $who } 本阶段可以多出 { $count } 张【杀】，红色【杀】不限距离且不能被闪避
log-marks-wangzun_effect = { $who } 本回合的手牌上限 -{ $count }
log-effect-xianzhen_effect = { $who } 的防具本回合失效
log-effect-xianzhen_lost = { $who } 本回合不能使用【杀】
log-effect-qianxi_red = { $who } 本回合不能使用或打出红色手牌
log-effect-qianxi_black = { $who } 本回合不能使用或打出黑色手牌
log-effect-qiaoshui_lost = { $who } 本回合不能使用锦囊牌
log-effect-zhuikong_won = { $who } 本回合不能对其他角色使用牌
log-marks-sidi_effect = { $who } 本阶段【杀】的使用次数 -{ $count }
log-marks-mingjian_effect = { $who } 下个回合的手牌上限和【杀】的使用次数各 +{ $count }
log-effect-jilei_basic = { $who } 本回合不能使用、打出或弃置手牌中的基本牌
log-effect-jilei_trick = { $who } 本回合不能使用、打出或弃置手牌中的锦囊牌
log-effect-jilei_equipment = { $who } 本回合不能使用、打出或弃置手牌中的装备牌
log-marks-huxiao_effect = { $who } 本阶段可以多出 { $count } 张【杀】

## Prompts

ask-general = { $topic ->
    [again] 有人和你选了同一个人物，抽签归了对方，请另选一名武将
   *[none] 请选择你的武将
}
ask-play = 出牌阶段：请选择一张牌或一个技能
ask-discard = 弃牌阶段：请弃置 { $count } 张手牌
ask-use = { $from } 对你使用了【{ $cause }】，{ $needed ->
    [1] 请使用一张【{ $card }】
    *[other] 你需要连续使用 { $needed } 张【{ $card }】
    }
ask-present = { $from } 使用了【{ $cause }】：请打出一张【{ $card }】，否则受到伤害
ask-supply = { $from } 发动【{ $cause }】：你可以替其打出一张【{ $card }】
ask-rescue = { $to } 濒死，还需要 { $needed } 张【{ $card }】，是否相救？
ask-rescue-self = 你已濒死，还需要 { $needed } 张【{ $card }】
ask-counter = { $from } 的【{ $cause }】即将对 { $to } 生效，是否使用【{ $card }】？
ask-counter-delayed = { $to } 的【{ $cause }】即将判定，是否使用【{ $card }】？
ask-counter-stopped = 对 { $to } 的【{ $cause }】将被抵消，是否使用【{ $card }】让它生效？
ask-counter-restored = 对 { $to } 的【{ $cause }】又将生效，是否再使用【{ $card }】？
ask-skills = 你有多个技能可以发动，请选择先发动哪一个
ask-invoke = 是否发动【{ $cause }】？
ask-select = 【{ $cause }】：请选择牌和目标
ask-take = 【{ $cause }】：请选择 { $to } 的一张牌
ask-choose = 【{ $cause }】：请选择一张牌
ask-suit = { $from } 发动【{ $cause }】：请选择一种花色
ask-arrange = 【{ $cause }】：请安排这些牌在牌堆顶和牌堆底的顺序
ask-share = 【{ $cause }】：请把每张牌交给任意角色
ask-retrial = { $to } 的【{ $judged }】判定为 { $card }（{ $verdict }），是否发动【{ $cause }】打出一张牌替换？
ask-forfeit = 【{ $cause }】：请弃置 { $count } 张牌
ask-challenge = { $from } 声称扣下的牌是【{ $card }】，是否质疑？是假的你摸一张牌，是真的你失去 1 点体力
ask-challenge-on = { $from } 声称对 { $to } 使用【{ $card }】，是否质疑？是假的你摸一张牌，是真的你失去 1 点体力
ask-swap = 【{ $cause }】：你可以用任意张手牌交换等量的牌
ask-option = 【{ $cause }】：请选择一项
ask-kingdom = 请选择你的势力
ask-avatar = 【{ $cause }】：请选择一张化身和它的一个技能
ask-show = { $from } 的【{ $cause }】：请展示一张手牌
ask-conjure = { $cause }：你可以选择一种牌，视为使用之
ask-pair = 请选择两名同势力的武将：先选主将，再选副将
ask-reveal = 回合开始：你可以明置一名或两名武将
ask-draft = { $count ->
    [1] 请选走一名武将
    *[other] 请选走一名武将，随后再选一名
    }
ask-line-up = 请按出场顺序选择三名武将
ask-line-up-camp = 请按座次选择三名武将：前锋、主帅、另一名前锋
ask-next-to-act = 请选择己方接下来行动的角色。选前锋则两名前锋依次行动
ask-lull = 无需操作
ask-secretly = { $question }（将明置武将）
ask-redraw = 手气卡：是否把起始手牌全部换掉？
ask-pindian = 【{ $cause }】：{ $from } 与 { $to } 拼点，请选择一张手牌

## Picks

recast = 重铸
mates-offer = 队友可选：{ $generals }
pick-skill = 技能【{ $skill }】
pick-hidden = 随机一张手牌
pick-hidden-general = 一名暗将
pick-reveal = 明置{ $general }
pick-bottom = 其余的放到牌堆底

## Why something cannot be picked.

refusal-late = 这个询问已经结束
reason-not_offered = 现在不需要选这个
reason-not_held = 你没有这张牌
reason-already_picked = 已经选过了
reason-too_many = 不能再多选了
reason-wrong_card = 这里不能用这张牌
reason-wrong_zone = 这里不能用这张装备
reason-only_in_response = 这张牌只能在需要响应时使用
reason-not_now = 现在不能发动这个技能
reason-already_tried = 已经试过了
reason-limit_reached = 本阶段的次数已经用完
reason-dead = 该角色已阵亡
reason-not_yourself = 不能以自己为目标
reason-out_of_range = 距离太远
reason-not_wounded = 体力已满
reason-has_no_cards = 该角色没有可选的牌
reason-has_no_weapon = 该角色没有武器
reason-already_has = 判定区里已有同名的牌
reason-unsuitable = 该角色不符合条件
reason-no_target = 没有可选的目标
reason-needs_cards = 还需要合适的牌
reason-needs_targets = 还需要选择目标
reason-needs_choice = 请先做出选择
reason-must_answer = 这里不能跳过
reason-other_kingdom = 两名武将须属于同一势力
reason-no_side = 须是已明置武将的角色
reason-forbidden = 【{ $skill }】不允许这样做

## The workshop's screen.

menu-workshop = 工坊
workshop-first-name = 我的武将
workshop-unnamed = 未命名
workshop-about = 模组名称与文件夹
workshop-mod-name = 模组名称
workshop-help = 这里做的东西随改随存，存成一个普通的模组。你也可以直接改它的文件，工坊不会弄丢你写的内容。要和朋友联机玩，在房间的“扩展包与规则”里选上它即可，客人不用安装。
workshop-new-mod = ＋ 新模组
workshop-generals = 武将
workshop-cards = 卡牌
workshop-new-general = ＋ 新武将
workshop-new-card = ＋ 新卡牌
workshop-deck = 牌堆
workshop-in-zh = 中文
workshop-in-en = 英文
workshop-name = 名字
workshop-title = 称号
workshop-kingdom = 势力
workshop-gender = 性别
workshop-hp = 体力
workshop-portrait = 画像
workshop-picture = 插画
workshop-choose-picture = 选择图片…
workshop-or-drop = 或者把图片拖进窗口
workshop-crop-help = 在右边的牌面上拖动来取景，滚轮缩放。
workshop-drop-where = 先打开一名武将或一张卡牌再拖进来。要换掉已有的配音，把声音拖到它的按钮上。
workshop-voices = 配音
workshop-death = 阵亡
workshop-card-voice = 使用时
workshop-add-voice = ＋ { $name }
workshop-hear = 试听：{ $name }
workshop-voice-help = 可以把 MP3、OGG 或 WAV 文件拖到这个按钮上。
workshop-remove = 移除
workshop-skills = 技能
workshop-find-skill = 找现成的技能…
workshop-new-skill = 自创技能…
workshop-search = 技能名、拼音、武将名或描述里的词
workshop-filter = 名字或拼音
workshop-none-found = 没有找到。换个词试试，或者自创一个。
workshop-own-skill = 本模组
workshop-click-to-edit = 点击修改。
workshop-scripted = 它的规则是手写的，请在模组的文件里修改。
workshop-own-text = 这个技能的描述被手动改过，不会随下面的选择变化。
workshop-skill-name = 技能名
workshop-done = 完成
workshop-delete-general = 删除这名武将
workshop-delete-card = 删除这张卡牌
workshop-works-as = 效果同
workshop-range = 攻击范围
workshop-text = 描述
workshop-copies = 放进牌堆
workshop-card = 卡牌
workshop-added = 共 { $count } 张
workshop-deck-help = 选一种牌，再点花色和点数。用到这个模组的对局，牌堆里会多出这些牌。
workshop-try = 试玩
workshop-how-strong = 有多强？
workshop-export = 导出模组
workshop-exported = 已导出
    .text = 把这个文件发给朋友，对方拖进游戏窗口就能安装：{ $path }
workshop-close = 关闭
workshop-played = 已打 { $games } / { $all } 局
workshop-win-rate = 胜率 { $rate }（{ $low }～{ $high }），在 { $count } 名武将中排第 { $place }
workshop-trial-help = 五人身份局，电脑执掌所有武将，武将和身份随机。细线是 95% 置信区间。电脑更熟悉自带的武将。
workshop-trial-failed = 测不下去了：{ $why }
workshop-broken = 这个模组的文件有错，改好之后才能在这里编辑。{ $why }
workshop-not-saved = 最近的修改没有存上。{ $why }
workshop-revert = 放弃这些修改
workshop-install = 要安装这个模组吗？
workshop-install-go = 安装
workshop-has-scripts = “{ $name }”里有别人的脚本。安装后，用到它的对局会运行这些脚本。脚本在沙盒里运行，碰不到文件和网络。
workshop-replaces = 你已经有“{ $name }”了。原来的那份会移到一旁，不会删除。
workshop-installed = 已安装模组“{ $name }”。在“扩展包与规则”里选上它就能玩。
workshop-replaced = 已安装模组“{ $name }”。原来的那份在 { $path }
workshop-not-installed = 没能安装 { $name }：{ $why }
workshop-error-file = 无法读写 { $path }：{ $why }
workshop-error-overtaken = { $id } 已在文件里被改动或删除，工坊不会覆盖它。
workshop-error-unreadable = 工坊看不懂 { $file } 的写法。请在“模组”里查看它的错误。
workshop-error-not-a-mod = 它不是导出的模组，或者没有传完整。请让对方重新发一次。
workshop-error-newer = 它来自更新版本的桃园，请先升级。
workshop-error-too-large = 它超过了 { $limit } MiB 的上限。
workshop-error-too-many = 里面的模组、残局和美术包超过了 { $limit } 个。请分几次拖进来。
workshop-error-unplayable = 电脑没能打完一局。看看有没有技能可以无限发动。
workshop-script-note = 由工坊生成。可以随意修改；改过之后，工坊就不再改动这个技能。

## The skill builder's lines and buttons.

recipe-line-tag = 标签
recipe-line-rule = 类型
recipe-line-timing = 时机
recipe-line-often = 次数
recipe-line-conditions = 条件
recipe-line-targets = 目标
recipe-line-who = 目标要求
recipe-line-cost = 代价
recipe-line-effects = 效果
recipe-line-material = 把
recipe-line-makes = 当作
recipe-add-rule = ＋ 再加一段
recipe-add-condition = ＋ 条件
recipe-add-requirement = ＋ 要求
recipe-add-effect = ＋ 效果
recipe-lord = 主公技
recipe-one-suit = 须花色相同
recipe-allow-self = 可以选自己
recipe-keep = 获得该判定牌
    .text = 获得判定牌
recipe-targets = { $n ->
        [0] 不选目标
        [1] 一名角色
       *[other] 至多 { $n } 名角色
    }
recipe-tag-plain = 普通技能
recipe-tag-locked = 锁定技
recipe-tag-limited = 限定技
recipe-tag-awakening = 觉醒技
recipe-rule-trigger = 在某个时机触发
recipe-rule-action = 出牌阶段主动发动
recipe-rule-conversion = 把牌当别的牌用
recipe-rule-standing = 持续生效

## A part's message is its entry in a list, and `.text` is its words in a skill's text.

recipe-timing-received = 受到伤害后
    .text = 当{ $who }受到伤害后
recipe-timing-dealt = 造成伤害后
    .text = 当{ $who }造成伤害后
recipe-timing-receiving = 受到伤害时
    .text = 当{ $who }受到伤害时
recipe-timing-dealing = 造成伤害时
    .text = 当{ $who }造成伤害时
recipe-timing-start = 某阶段开始时
    .text = { $whose }{ $phase }阶段开始时
recipe-timing-end = 某阶段结束时
    .text = { $whose }{ $phase }阶段结束时
recipe-timing-before = 某阶段开始前
    .text = { $whose }{ $phase }阶段开始前
recipe-timing-draw-count = 摸牌阶段摸牌时
    .text = { $whose }摸牌阶段摸牌时
recipe-timing-turn-start = 回合开始时
    .text = { $whose }回合开始时
recipe-timing-turn-end = 回合结束时
    .text = { $whose }回合结束时
recipe-timing-used = 使用牌时
    .text = 当{ $who }使用牌时
recipe-timing-played = 打出牌时
    .text = 当{ $who }打出牌时
recipe-timing-targeted = 指定目标后
    .text = 当{ $who }使用牌指定目标后
recipe-timing-became-target = 成为目标后
    .text = 当{ $who }成为牌的目标后
recipe-timing-taking-effect = 牌即将对其生效时
    .text = 当一张牌即将对{ $who }生效时
recipe-timing-offset = 使用的牌被抵消时
    .text = 当{ $who }使用的牌被抵消时
recipe-timing-lost-cards = 失去牌后
    .text = 当你失去{ $cards }后
recipe-timing-lost-last-card = 失去最后的手牌后
    .text = 当你失去最后的手牌后
recipe-timing-recovered = 回复体力后
    .text = 当{ $who }回复体力后
recipe-timing-hp-lost = 失去体力后
    .text = 当{ $who }失去体力后
recipe-timing-dying = 濒死求桃时
    .text = 当{ $who }濒死、轮到你救援时
recipe-timing-died = 死亡时
    .text = 当{ $who }死亡时
recipe-timing-before-result = 判定牌生效前
    .text = { $whose }判定牌生效前
recipe-timing-after-result = 判定牌生效后
    .text = { $whose }判定牌生效后
recipe-timing-turned-over = 翻面后
    .text = 当{ $who }翻面后
recipe-timing-game-start = 游戏开始时
    .text = 游戏开始时
recipe-whose-mine = 你的
    .who = 你
    .whose = 你的
    .s = {""}
recipe-whose-others = 其他角色的
    .who = 其他角色
    .whose = 其他角色的
    .s = {""}
recipe-whose-anyones = 任何角色的
    .who = 一名角色
    .whose = 一名角色的
    .s = {""}
recipe-often-freely = 不限次数
    .text = { $timing }
recipe-often-once-a-turn = 每回合限一次
    .text = 每回合限一次，{ $timing }
recipe-often-once-a-phase = 每阶段限一次
    .text = 每阶段限一次，{ $timing }
recipe-often-per-point = 每点伤害一次
    .text = { $timing }，每有 1 点伤害
recipe-often-per-card = 每张牌一次
    .text = { $timing }，每失去一张
recipe-who-me = 你
    .whose = 你的
recipe-who-chosen = 所选角色
    .whose = 所选角色的
recipe-who-each-chosen = 每名所选角色
    .whose = 每名所选角色的
recipe-who-that = 该角色
    .whose = 该角色的
recipe-who-source = 伤害来源
    .whose = 伤害来源的
recipe-who-victim = 受伤角色
    .whose = 受伤角色的
recipe-who-user = 使用者
    .whose = 使用者的
recipe-who-aimed = 目标角色
    .whose = 目标角色的
recipe-who-current = 当前回合角色
    .whose = 当前回合角色的
recipe-who-others = 每名其他角色
    .whose = 每名其他角色的
recipe-who-everyone = 每名角色
    .whose = 每名角色的
recipe-amount-of = 某人的…
    .text = { $whose }{ $measure }
recipe-amount-damage = 伤害值
recipe-amount-paid = 作为代价的牌数
recipe-amount-living = 存活角色数
recipe-amount-kingdoms = 场上势力数
recipe-amount-cards-used = 你本回合使用过的牌数
recipe-measure-lost-hp = 已损失体力值
recipe-measure-hp = 体力值
recipe-measure-max-hp = 体力上限
recipe-measure-hand = 手牌数
recipe-measure-equipment = 装备区牌数
recipe-measure-hand-limit = 手牌上限
recipe-measure-range = 攻击范围
recipe-condition-is = 某人是…
    .text = { $who }{ $state }
recipe-condition-is-not = 某人不是…
    .text = { $who }{ $state }
recipe-condition-compare = 比较两个数
    .text = { $left }{ $relation }{ $right }
recipe-condition-card = 此牌是…
    .text = 此牌为{ $cards }
recipe-condition-not-card = 此牌不是…
    .text = 此牌不为{ $cards }
recipe-condition-nature = 伤害属性是…
    .text = 此伤害为{ $nature }伤害
recipe-condition-direct = 是牌对目标造成的伤害
    .text = 此伤害是牌对其目标造成的
recipe-condition-during = 正处于某阶段
    .text = 此时是{ $phase }阶段
recipe-condition-unused = 你出牌阶段没用过…
    .text = 你本回合的出牌阶段没有使用或打出过【{ $card }】
recipe-state-wounded = 已受伤
    .text = 已受伤
    .not = 未受伤
recipe-state-holding = 有手牌
    .text = 有手牌
    .not = 没有手牌
recipe-state-equipped = 装备区有牌
    .text = 装备区有牌
    .not = 装备区没有牌
recipe-state-armored = 装备着防具
    .text = 装备着防具
    .not = 没有装备防具
recipe-state-taking-turn = 是当前回合角色
    .text = 是当前回合角色
    .not = 不是当前回合角色
recipe-state-in-range = 在你的攻击范围内
    .text = 在你的攻击范围内
    .not = 不在你的攻击范围内
recipe-state-male = 是男性
    .text = 是男性
    .not = 不是男性
recipe-state-female = 是女性
    .text = 是女性
    .not = 不是女性
recipe-state-lord = 是主公
    .text = 是主公
    .not = 不是主公
recipe-state-face-down = 背面朝上
    .text = 背面朝上
    .not = 正面朝上
recipe-state-chained = 处于连环状态
    .text = 处于连环状态
    .not = 不处于连环状态
recipe-state-kingdom = 属于某势力
    .text = 属于{ $kingdom }势力
    .not = 不属于{ $kingdom }势力
recipe-relation-above = 大于
recipe-relation-at-least = 不小于
recipe-relation-equal = 等于
recipe-relation-at-most = 不大于
recipe-relation-below = 小于
recipe-nature-normal = 普通
    .text = 伤害
recipe-nature-fire = 火焰
    .text = 火焰伤害
recipe-nature-thunder = 雷电
    .text = 雷电伤害
recipe-zones-hand = 手牌
    .text = 手牌中的{ $cards }
recipe-zones-owned = 手牌或装备
    .text = { $cards }
recipe-zones-equipment = 装备区
    .text = 装备区里的{ $cards }
recipe-zones-all = 任何区域
    .text = 区域里的{ $cards }
recipe-suits-any = 任意花色
recipe-suits-red = 红色
recipe-suits-black = 黑色
recipe-suit-spade = 黑桃
recipe-suit-heart = 红桃
recipe-suit-club = 梅花
recipe-suit-diamond = 方块
recipe-suits-only = { $suit }
recipe-suits-but = 非{ $suit }
recipe-of-suits = { $suits }{ $cards }
recipe-hand-cards = 手牌
recipe-sort-any = 任意牌
    .text = 牌
recipe-sort-basic = 基本牌
    .text = 基本牌
recipe-sort-trick = 锦囊牌
    .text = 锦囊牌
recipe-sort-instant-trick = 普通锦囊牌
    .text = 普通锦囊牌
recipe-sort-equipment = 装备牌
    .text = 装备牌
recipe-sort-named = 指定牌名
    .text = 【{ $card }】
recipe-sort-either = 两种牌名之一
    .text = 【{ $card }】或【{ $other }】
recipe-count-exactly = { $n ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
       *[other] { $n }
    }张
recipe-count-any = 任意张
recipe-cost-free = 没有代价
recipe-cost-discard = 弃置牌
    .text = 弃置{ $count }{ $cards }
recipe-cost-give = 把牌交给目标
    .text = 交给其{ $count }{ $cards }
recipe-cost-lose-hp = 失去体力
recipe-cost-lose-max-hp = 减体力上限
recipe-cost-turn-over = 翻面
recipe-effect-draw = 摸牌
    .text = 摸 { $n } 张牌
recipe-effect-fill-hand = 将手牌摸至
    .text = 将手牌摸至 { $n } 张
recipe-effect-recover = 回复体力
    .text = 回复 { $n } 点体力
recipe-effect-recover-to = 将体力回复至
    .text = 将体力回复至 { $n } 点
recipe-effect-damage = 造成伤害
    .text = 对{ $me ->
            [yes] 自己
           *[other] { $who }
        }造成 { $n } 点{ $damage }
recipe-effect-lose-hp = 失去体力
    .text = 失去 { $n } 点体力
recipe-effect-discard = 令其弃牌
    .text = 弃置 { $n } 张{ $cards }
recipe-effect-take = 获得其一张牌
    .text = 获得{ $whose }一张{ $cards }
recipe-effect-strip = 弃置其一张牌
    .text = 弃置{ $whose }一张{ $cards }
recipe-effect-use = 视为使用牌
    .text = 视为对{ $who }使用一张【{ $card }】
recipe-effect-turn-over = 翻面
    .text = 翻面
recipe-effect-chain = 横置或重置
    .text = 横置或重置
recipe-effect-gain-max-hp = 加体力上限
    .text = 加 { $n } 点体力上限
recipe-effect-lose-max-hp = 减体力上限
    .text = 减 { $n } 点体力上限
recipe-effect-lend = 本回合获得技能
    .text = 获得“{ $skill }”直到回合结束
recipe-effect-teach = 获得技能
    .text = 获得“{ $skill }”
recipe-effect-extra-turn = 额外回合
    .text = 在本回合后进行一个额外的回合
recipe-effect-scry = 观看并排列牌堆顶
    .text = 观看牌堆顶的 { $n } 张牌，以任意顺序放回牌堆顶或牌堆底
recipe-effect-share = 分配牌堆顶的牌
    .text = 观看牌堆顶的 { $n } 张牌，分给任意角色
recipe-effect-take-card = 获得此牌
    .text = 获得此牌
recipe-effect-more = 数量增加
    .text = { $of ->
            [draw] 令摸牌数
           *[other] 令此伤害
        } +{ $n }
recipe-effect-less = 数量减少
    .text = { $of ->
            [draw] 令摸牌数
           *[other] 令此伤害
        } -{ $n }
recipe-effect-prevent = 防止此伤害
    .text = 防止此伤害
recipe-effect-responses = 响应所需张数（0 为不能响应）
    .text = 令目标角色{ $n ->
            [0] 不能响应此牌
           *[other] 需要 { $n } 张牌才能响应
        }
recipe-effect-void = 令此牌无效
    .text = 令此牌对该目标无效
recipe-effect-retrial = 打出牌改判
    .text = 打出一张{ $cards }代替判定牌
recipe-effect-skip-this = 跳过此阶段
    .text = 跳过此阶段
recipe-effect-skip = 跳过某阶段
    .text = 跳过本回合的{ $phase }阶段
recipe-effect-extra-phase = 额外阶段
    .text = 令本回合多进行一个{ $phase }阶段
recipe-effect-again = 再次发动
    .text = 再次发动此技能
recipe-effect-judge = 进行判定…
    .text = 进行判定{ $outcomes }
    .then = 若符合
    .otherwise = 否则
    .if-then = 若结果为{ $suits }，你{ $deeds }
    .if-otherwise = 除非结果为{ $suits }，否则你{ $deeds }
recipe-effect-pindian = 拼点…
    .text = 与{ $who }拼点{ $outcomes }
    .then = 若你赢
    .otherwise = 若你没赢
    .if-then = 若你赢，你{ $deeds }
    .if-otherwise = 若你没赢，你{ $deeds }
recipe-effect-demand = 令其选择是否弃牌…
    .text = 选择是否弃置 { $n } 张{ $cards }{ $outcomes }
    .then = 若弃置
    .otherwise = 若不弃置
    .if-then = 若弃置，你{ $deeds }
    .if-otherwise = 若不弃置，你{ $deeds }
recipe-effect-check = 视情况而定…
    .text = 视情况执行{ $outcomes }
    .then = 若是
    .otherwise = 否则
    .if-then = 若{ $condition }，你{ $deeds }
    .if-otherwise = 除非{ $condition }，否则你{ $deeds }
recipe-standing-nearer = 你到别人的距离减少
    .text = 你到其他角色的距离 -{ $n }
recipe-standing-farther = 别人到你的距离增加
    .text = 其他角色到你的距离 +{ $n }
recipe-standing-range = 攻击范围增加
    .text = 你的攻击范围 +{ $n }
recipe-standing-higher-limit = 手牌上限增加
    .text = 你的手牌上限 +{ $n }
recipe-standing-lower-limit = 手牌上限减少
    .text = 你的手牌上限 -{ $n }
recipe-standing-more-slashes = 可以多出杀
    .text = 你每个出牌阶段可以多使用 { $n } 张【杀】
recipe-standing-any-slashes = 出杀不限次数
    .text = 你使用【杀】不限次数
recipe-standing-more-targets = 可以多指定目标
    .text = 你使用{ $cards }可以多指定 { $n } 个目标
recipe-standing-any-distance = 用牌不限距离
    .text = 你使用{ $cards }不受距离限制
recipe-standing-untargetable = 不能成为目标
    .text = 你不能成为{ $cards }的目标
recipe-standing-suit-as = 一种花色视为另一种
    .text = 你的{ $printed }牌视为{ $counted }牌
recipe-standing-has = 视为拥有技能
    .text = 你视为拥有“{ $skill }”

## What joins the parts into sentences.

recipe-sentence = { $sentence }。
recipe-after-sentence = {""}
recipe-comma = ，
recipe-semicolon = ；
recipe-and = 且
recipe-then = ，然后
recipe-if = 若{ $conditions }
recipe-else = 否则你{ $deeds }
recipe-outcomes = （{ $outcomes }）
recipe-may = 你可以{ $deeds }
recipe-must = 你{ $deeds }
recipe-have = 令{ $who }{ $deed }
recipe-action = 出牌阶段
recipe-action-once = 出牌阶段限一次
recipe-choose = 选择{ $n ->
        [1] 一
       *[other] 至多 { $n }{" "}
    }名角色
recipe-choose-others = 选择{ $n ->
        [1] 一
       *[other] 至多 { $n }{" "}
    }名其他角色
recipe-such-that = （须{ $conditions }）
recipe-conversion = 你可以将{ $n ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
       *[other] { $n }
    }张{ $cards }当【{ $card }】使用或打出
recipe-conversion-one-suit = 你可以将{ $n ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
       *[other] { $n }
    }张花色相同的{ $cards }当【{ $card }】使用或打出
recipe-letter = { $letter } 为{ $amount }

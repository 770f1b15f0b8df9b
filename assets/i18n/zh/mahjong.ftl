### Mahjong.

## Tiles and seats

tile-rank = { $rank ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    *[9] 九
    }
tile-m = { $rank }万
    .suit = 万
tile-p = { $rank }筒
    .suit = 筒
tile-s = { $rank }条
    .suit = 条
tile-7z = 红中
tile-1f = 春
tile-2f = 夏
tile-3f = 秋
tile-4f = 冬
tile-5f = 梅
tile-6f = 兰
tile-7f = 竹
tile-8f = 菊
wind-1 = 东家
    .short = 东
wind-2 = 南家
    .short = 南
wind-3 = 西家
    .short = 西
wind-4 = 北家
    .short = 北

## Presets and fans

game-sanguosha = 三国杀
game-mahjong = 麻将
preset-dada = 达达麻将
preset-sichuan = 血战到底
preset-xueliu = 血流成河
fan-ping_hu = 平胡
fan-peng_peng_hu = 碰碰胡
fan-dui_dui_hu = 对对胡
fan-qing_yi_se = 清一色
fan-qi_dui = 七对
fan-jin_gou_diao = 金钩钓
fan-gen = 根
fan-zi_mo = 自摸
fan-gang_shang_hua = 杠上花
fan-gang_shang_pao = 杠上炮
fan-qiang_gang_hu = 抢杠胡
fan-hai_di = 海底
fan-tian_hu = 天胡
fan-di_hu = 地胡

## Options

mahjong-options = 规则选项
mahjong-base = 底分
mahjong-rounds = 局数
mahjong-cap = 封顶
mahjong-several = 一炮多响
mahjong-swap-three = 换三张
mahjong-self-draw-bonus = 自摸加底
mahjong-flowers = 花牌
mahjong-wild = 癞子
mahjong-wild-none = 无
mahjong-fans = 番型表
mahjong-copies = 牌数
mahjong-copies-help = 点一张牌就少一张。现有 { $count } 张序数牌，至少要留 72 张。
mahjong-usual = 恢复默认
mahjong-house = 自定玩法
mahjong-house-help = 这个文件夹里的每个 .ron 文件都是一种玩法。
mahjong-summary = { $rounds } 局 · 底分 { $base }
mahjong-summary-cap = { $cap } 倍封顶
mahjong-summary-wild = { $tile }作癞子
mahjong-summary-fans = 自定番数
mahjong-summary-copies = 减牌
mahjong-fault = 第 { $line } 行：{ $cause }
mahjong-fault-format = 它是第 { $format } 版格式，这一版桃园读不了
mahjong-fault-unknown = 这里没有“{ $found }”，可以写：{ $known }
mahjong-fault-range = { $what } 必须是 { $least } 到 { $most } 的整数
mahjong-fault-name = “{ $name }”不能作名字：名字要有 1 到 24 个字，不含逗号和等号
mahjong-fault-taken = “{ $name }”这个名字已经有了
mahjong-fault-conditions = “{ $name }”要有 1 到 4 个互不相同的条件
mahjong-fault-count = 番型表要有 1 到 24 个番型
mahjong-fault-few-tiles = 至少要留 72 张序数牌。
mahjong-fault-wild = 癞子必须是牌堆里有的牌。
mahjong-checked = { $name } 没有问题。番型：{ $fans }

## Choosing

mahjong-ask-swap = 换三张：选三张同花色的牌
mahjong-ask-void = 定缺：选一门不要的花色
mahjong-ask-turn = 轮到你出牌
mahjong-ask-clear = 轮到你出牌：先打完{ $suit }
mahjong-ask-locked = 已胡牌，不能换牌：只能胡、杠或打出刚摸到的牌
mahjong-ask-claim = { $who }打出{ $tile }
mahjong-ask-rob = { $who }要补杠{ $tile }
mahjong-ask-next = 准备好下一局了吗？
mahjong-pung = 碰
mahjong-kong = 杠
mahjong-kong-of = 杠{ $tile }
mahjong-win = 胡
mahjong-pass = 过
mahjong-discard = 出牌
mahjong-swap = 换牌
mahjong-next = 下一局
mahjong-void-choice = 缺{ $suit }（{ $count } 张）
mahjong-waits = 听 { $waits }
mahjong-wait = { $tile }（剩 { $left } 张，{ $multiplier } 倍）
mahjong-reason-out_of_turn = 还没轮到你出牌
mahjong-reason-not_held = 你没有这张牌
mahjong-reason-nothing_to_claim = 现在没有可以这样要的牌
mahjong-reason-not_asked = 现在不能这样做
mahjong-reason-too_few_copies = 这种牌你不够
mahjong-reason-void_first = 要先打完定缺的花色
mahjong-reason-void_suit = 定缺的花色不能碰、杠、胡
mahjong-reason-wild = 癞子不能换，也不能碰、杠
mahjong-reason-wall_empty = 牌已摸完，不能再杠
mahjong-reason-after_pung = 碰牌之后只能出牌
mahjong-reason-incomplete = 你的牌还不能胡
mahjong-reason-passed_win = 过手胡：摸牌之前只能胡更大的牌
mahjong-reason-not_three_of_a_suit = 要换三张同花色的牌
mahjong-reason-locked = 胡牌之后不能再换牌
mahjong-reason-changes_waits = 胡牌之后，杠牌不能改变所听的牌

## Hints and reviews

mahjong-answer-swap = 换出{ $tiles }
mahjong-answer-void = 缺{ $suit }
mahjong-answer-discard = 打{ $tile }
mahjong-hint = { $answer }：{ $why }（本局胡牌机会约 { $chance }%）
mahjong-hint-sure = { $answer }：{ $why }
mahjong-hint-next = 其次：{ $answer }（约 { $chance }%）
mahjong-because-weakest-three = 能换的花色里这一门最弱，这三张又最孤
mahjong-because-weakest-suit = 这一门的牌最少、最散
mahjong-because-win = 牌已经成了，落袋为安
mahjong-because-win-and-stay = 先收下这一次的分，听的牌以后还能再胡
mahjong-because-forced = 现在只能这样
mahjong-because-void-first = 定缺的花色要先打完
mahjong-because-safer = { $who }像是听牌了（约 { $percent }%），这张比你最用不上的那张安全
mahjong-because-safe-in-void = { $who }像是听牌了（约 { $percent }%），但胡不了自己定缺的花色
mahjong-because-safer-from-winner = { $who }胡过之后还在听牌，这张比你最用不上的那张安全
mahjong-because-ready = 这样就是听牌
mahjong-because-widest-wait = 这样听牌，能胡的牌剩得最多
mahjong-because-richest-wait = 这样听牌，能胡的番最大
mahjong-because-all-characters = 这手牌做万子清一色最划算
mahjong-because-all-dots = 这手牌做筒子清一色最划算
mahjong-because-all-bamboo = 这手牌做条子清一色最划算
mahjong-because-seven-pairs = 这手牌做七对最划算
mahjong-because-all-triplets = 这手牌做对对胡（碰碰胡）最划算
mahjong-because-most-useful = 这样进张最多，没见到的牌里有 { $percent }% 用得上
mahjong-because-nearer = 碰了离听牌更近一步
mahjong-because-no-nearer = 要了这张，离听牌也不会更近
mahjong-because-kong-pays = 杠了马上收分，还能再摸一张
mahjong-because-kong-draws = 杠了能多摸一张
mahjong-because-balance = 权衡快慢、番数和安全，这样最好
mahjong-regret =
    预期得分 { $before } → { $after }
    实战：{ $given }
    更好：{ $better }

## The table

mahjong-round = 第 { $round }/{ $rounds } 局
mahjong-left = 余 { $count } 张
mahjong-dealer = 庄
mahjong-void = 缺{ $suit }
mahjong-wild-mark = 癞
mahjong-ready = 听
mahjong-unseen = 剩 { $count } 张
mahjong-times = { $multiplier } 倍
mahjong-self-draw = 自摸
mahjong-others = 等待其他玩家…
mahjong-suggested = 推荐
mahjong-wins = 胡了 { $count } 次：{ $tiles }
mahjong-you-won = 你已胡牌，其他人继续
mahjong-unseen-help = 还有几张你没见过
mahjong-tab-tiles = 记牌器
mahjong-tab-chart = 分数
mahjong-keys = 点一张牌再点一次就打出，也可以拖到桌上 · ← → 选牌 · 回车出牌
    H 胡 · G 杠 · P 碰 · 空格 过 · I 提示 · T 聊天 · Esc 菜单 · F11 全屏

## The log and the settlement

mahjong-log-round = 第 { $round } 局，{ $who }坐庄
mahjong-log-drew = { $who } 摸到 { $tile }
mahjong-log-flower = { $who } 补花 { $tile }
mahjong-swap-next = 三张牌换给下家
mahjong-swap-opposite = 三张牌换给对家
mahjong-swap-previous = 三张牌换给上家
mahjong-log-exchanged = { $who } 换出 { $gave }，换来 { $got }
mahjong-log-void = { $who } 缺{ $suit }
mahjong-log-discarded = { $who } 打出 { $tile }
mahjong-log-punged = { $who } 碰 { $tile }
mahjong-log-adding = { $who } 要补杠 { $tile }
mahjong-log-konged = { $who } { $kong } { $tile }
mahjong-log-won = { $who } 胡 { $tile }，{ $how }：{ $score }
mahjong-log-scores = 总分：{ $scores }
mahjong-log-conceded = { $who } 认输，由电脑代打
mahjong-log-ended = 整场结束，第一名：{ $who }
mahjong-from-draw = 自摸
mahjong-from-discard = { $who }点炮
mahjong-from-kong = 抢{ $who }的杠
mahjong-kong-direct = 直杠
mahjong-kong-added = 补杠
mahjong-kong-concealed = 暗杠
mahjong-score = { $fans }，共 { $multiplier } 倍
mahjong-score-capped = { $fans }，共 { $product } 倍，封顶 { $multiplier } 倍
mahjong-payment = { $from }{ $person ->
    [several] 各
    *[other] {""}
    }付给{ $to } { $points } 分：{ $why }
mahjong-why-win = 胡牌
mahjong-why-self-draw = 自摸加底
mahjong-why-flowers = 花牌
mahjong-why-kong = { $kong }{ $tile }
mahjong-why-transfer = 呼叫转移（{ $tile }）
mahjong-why-pig = 查花猪
mahjong-why-not-ready = 查叫
mahjong-why-refund = 退税（{ $tile }）
mahjong-exhausted = 流局
mahjong-settlement = 第 { $round }/{ $rounds } 局结算
mahjong-not-ready = 未听牌
mahjong-ready-for = 听 { $tiles }
mahjong-total = 总分 { $score }
mahjong-place = 第 { $place } 名
mahjong-nobody-pays = 本局没有输赢。
mahjong-base-note = 胡牌得分 = 倍数 × 底分（{ $base }）。
mahjong-facts = 种子 { $seed }
mahjong-history = { $seat } · { $score } 分

## The terminal

mahjong-terminal-seat = 你是{ $seat }。{ $preset } · { $options }
mahjong-terminal-melds = 副露：{ $tiles }
mahjong-terminal-discards = 弃牌：{ $tiles }
mahjong-terminal-won = 已胡 { $tiles }
mahjong-terminal-drawn = 刚摸到

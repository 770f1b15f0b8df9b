### Hints during a game, and the review after it.

hint = 提示
hint-thinking = 正在想……
hint-line = { $answer }：{ $why }（胜算约 { $chance }%）
answer-yes = 确定
answer-no = 放弃

hint-expects = 本回合{ $sequel }的可能约为 { $chance }%。
hint-runner-up = 这样胜算约 { $chance }%；其次是{ $course }，胜算约 { $other }%。
hint-close-call = 其次是{ $course }，胜算相差无几。

expect-dies = { $who }阵亡
    .you = 你阵亡
expect-loses-hp = { $who }损失体力
    .you = 你损失体力
expect-heals = { $who }回复体力
    .you = 你回复体力
expect-loses-cards = { $who }失去牌
    .you = 你失去牌
expect-gains-cards = { $who }获得牌
    .you = 你获得牌
expect-survives = { $who }活下来
    .you = 你活下来
expect-keeps-hp = { $who }保住体力
    .you = 你保住体力

course-end-phase = 结束出牌
course-pass = 放弃
course-go-ahead = 点确定
course-card = 用{ $cards }
course-skill = 发动{ $skill }
course-skill-with = 发动{ $skill }（{ $cards }）
course-choice = 选{ $choice }
course-on = 对{ $targets }{ $course }

because-best = 往后推演下来，这样最好
because-general = 这名武将最适合你的身份
because-enough = 剩下的牌留着更有用
because-keep = 这张牌留着更有用
because-not-worth = 得不偿失
because-spare = 这几张最不可惜
because-survive = 体力比这张牌要紧
because-counter = 这张锦囊值得用掉它
because-equip = 装上比拿着有用
because-everybody = 算下来对你这一方有利
because-gain = 能多拿牌
because-finish = { $who }只剩 1 点体力了
because-harm-lord = { $who }是主公，你要打倒的就是主公
because-help-lord = 主公现在倒下，你就输了
because-harm-known = { $who }是你的对手
because-help-known = { $who }是你的队友
because-likely-loyalist = { $who }最像忠臣（{ $percent }%）
because-likely-rebel = { $who }最像反贼（{ $percent }%）
because-likely-renegade = { $who }最像内奸（{ $percent }%）
because-likely-ally = { $who }多半与你势力相同（{ $percent }%）
because-likely-stranger = { $who }多半不是你的队友（{ $percent }%）
because-harm-commander = { $who }是对方主帅，击败主帅就赢了
because-help-commander = 主帅倒下，你就输了
because-pair = 论体力、技能和奖励，这两名武将最搭
because-draft = 剩下的武将里，这样选最好
because-line-up = 这三名武将最强
because-initiative = 这样开局对你的阵营更有利
because-next-to-act = 这个回合最等不得
because-reveal-reward = 两名武将都明置有奖励
because-reveal-first = 还没有人亮将，先亮占先机
because-join-allies = 亮明势力，队友才会帮你
because-take-a-place = 趁你的势力还有名额
because-nothing-to-hide = 再藏也没有好处了
because-standing-skill = 这个技能要明置后才生效
because-stay-hidden = 现在暗置着更有利
because-no-room = 你的势力已满，亮将就成了野心家
because-sift = 能把差牌换成新牌
because-peek = 值得先摸清{ $who }的底细

review = 复盘
review-help = 标出这名玩家最吃亏的几手
review-close = 关闭
review-working = 正在复盘{ $who }的每一手……
review-clean = { $who }没有哪一手明显吃亏。
review-impossible = 现在的规则已经走不出这一局，没法复盘。
review-misstep =
    { $before }% → { $after }%
    实战：{ $given }
    更好：{ $better }
review-better = 更好：{ $better }

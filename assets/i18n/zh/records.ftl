### Records, saves, the viewer, a shared screen and lessons.

menu-continue = 继续上一局
menu-history = 战绩与存档
menu-lessons = 新手教程
menu-rules = 规则速查

## History and saves

history-records = 战绩
history-saves = 存档
history-loading = 正在读取…
history-empty = 这里还没有东西。每局结束都会留下录像；把朋友发来的录像文件拖到窗口里，就会收在这里。
history-search = 武将、身份、模式或昵称
history-all = 全部
history-won = 胜
history-lost = 负
history-drawn = 平
history-online = 联机
history-shared = { $count } 人同屏
history-watch = 观看
history-load = 继续
history-delete = 删除
history-not-online = 请先退出联机，再打开录像。
history-folder = 打开文件夹
history-unreadable = 无法打开 { $file }：{ $why }
history-received = 已把 { $count } 份录像收进“{ menu-history }”。
history-known = 有 { $count } 份录像“{ menu-history }”里已经有了。
history-more-unreadable = 另有 { $count } 份也打不开。
history-not-filed = 无法把录像存到 { $path }：{ $why }
history-from-elsewhere = 收到的
history-list = 对局
history-statistics = 统计
history-judgements = 判定
history-no-match = 没有符合条件的对局。
history-date = 时间
history-played = 你的角色
history-mode = 模式
history-seats = 人数
history-rounds = 轮数
history-result = 结果
history-name = 存档名
history-rates = 总计
history-by-role = 按身份
history-by-general = 按武将
history-games = 场次
history-wins = 胜场
history-rate = 胜率
history-no-statistics = 只统计你独自在这台电脑上打完的对局，列表里还没有这样的对局。
history-cause = 判定原因
history-judged = 次数
history-took-effect = 生效
history-expected = 预期生效
history-counting = 正在读取录像：{ $done }/{ $all }…
history-uncounted = 有 { $count } 份录像无法读取，没有计入。
history-no-judgements = 在列出的对局里，你还没有做过判定。
history-luck-too-few = { $count } 次判定中有 { $hits } 次对你有利，预期是 { $expected } 次：次数太少，还看不出什么。
history-luck-ordinary = { $count } 次判定中有 { $hits } 次对你有利，预期是 { $expected } 次：差距在正常的随机范围内。
history-luck-good = { $count } 次判定中有 { $hits } 次对你有利，预期是 { $expected } 次：运气好得少见，公平的牌堆出现这么大差距的概率不到二十分之一。
history-luck-bad = { $count } 次判定中有 { $hits } 次对你有利，预期是 { $expected } 次：运气差得少见，公平的牌堆出现这么大差距的概率不到二十分之一。
history-judgements-help = 每次判定只看最初翻开那张牌的牌面，不算技能改判；事先被人放到牌堆上的牌不计入。预期次数按每局自己的牌堆计算。只列出胜局或负局会让结果有偏差。
history-verify = 验证
history-verified = 已验证
history-unverified = 未通过
history-verify-help = 重新发牌并重放每一步，检查结果是否与录像一致
history-verifying = 正在重放录像…
history-verify-passed = 验证通过：用同样的发牌和同样的操作重放，每张牌和最终结果都与录像一致。
history-verify-consent = 尚未验证：验证这份录像要运行其中模组的脚本，需要你的同意。
history-verify-deal = 验证未通过：重新发牌得不到录像里的开局。文件被改动过，或者规则后来有过修改。
history-verify-differs = 验证未通过：重放到第 { $answer } 步时与录像不一致。文件被改动过，或者规则后来有过修改。
history-verify-failed = 无法验证这份录像：{ $why }
saves-automatic = 自动存档
saves-name = 存档名
saves-save = 另存
saves-saved = 已保存“{ $title }”
saves-leave = 保存并离开
saves-none = 没有未结束的对局。
saves-shared = 这是一局多人同屏的游戏，请在窗口里继续。
saves-failed = 无法保存到 { $path }：{ $why }。之前的存档还在。
saves-rules-changed = 存档之后规则有过修正，所以从最后一个回合（麻将是最后一局）的开头继续。

## The viewer

replay-play = 播放
replay-pause = 暂停
replay-back = 上一步
replay-forward = 下一步
replay-face-up = 全部明牌
replay-from = 视角
replay-take-over = 从这里接手
replay-take-over-help = 坐到屏幕下方的座位上，和电脑把这局打完。原录像不变。
replay-no-take-over = 现在的规则已经走不到这一步，请选更早的时刻。
replay-not-in-room = 请先离开联机房间。这一局会留在战绩里。
replay-nothing-to-play = 这个座位在这时已经无牌可打了。
tab-chart = 体力

## Reporting a bug

report-turn = 导出本回合
report-help = 把本回合存成一个能重现它的文件，用来报告规则错误
report-saved = 已保存到 { $path }。把这个文件发给我们，并说明你觉得应该发生什么。
report-unavailable = 第一个回合开始后才能导出；联机对局要等结束之后。
notice-crashed = 桃园上次意外退出了，很抱歉。对局已经保存，故障报告在 { $path }

## A shared screen

setup-people = 同屏人数
curtain-title = 请把电脑交给 { $who }
curtain-help = 其他人请不要看屏幕。
curtain-ready = 我准备好了
curtain-first = 每个人先认领一个座位：{ $seats }

## Lessons

lessons-offer = 第一次玩三国杀？七节小课，每节两三分钟。
lessons-start = 开始学
lessons-decline = 我会玩
lessons-done = 已完成
lessons-next = 下一课
lessons-list = 返回教程
lessons-finished = 本课完成

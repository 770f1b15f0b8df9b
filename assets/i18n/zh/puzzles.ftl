### Puzzles, their list and their editor.

## A puzzle's file, and its proof.
puzzle-missing = 找不到这个文件。
puzzle-unreadable = 无法读取：{ $why }
puzzle-unwritable = 无法写入：{ $why }
puzzle-too-large = 残局文件不能超过 { $most } MiB。
puzzle-not-one = 这不是残局文件。残局文件是以 Puzzle( 开头的文本。
puzzle-format = 这个残局的格式是第 { $format } 版，本版桃园读不了。请升级游戏。
puzzle-untitled = 残局还没有标题。中文或英文，写一种即可。
puzzle-wordy = 标题最多 { $title } 个字，思路最多 { $hint } 个字。
puzzle-missing-pack = 这个残局需要扩展包或模组“{ $id }”，而它没有安装，或无法加载。
puzzle-no-such-general = 所用的扩展包里没有名为“{ $name }”的武将。请检查拼写和 packs。
puzzle-no-such-card = 整副牌里没有“{ $name }”，或者没有这么多张。请检查牌名、花色和点数。
puzzle-before-play = 残局必须从某个回合开始。请删去 opening 和 choosing。
puzzle-deck-too-short = 还没轮到任何人做决定，牌堆就用尽了。请往牌堆里加牌。
puzzle-over-at-once = 还没轮到任何人做决定，这个回合就结束了。
puzzle-no-win = 无解：不论怎么打，对手都守得住。
    .deck = 有些打法会耗尽牌堆，往牌堆里加牌也许有用。
    .luck = 有些打法要靠运气，不算数。
puzzle-unsettled = 推演了 { $steps } 步仍无定论。请减少手牌或牌堆里的牌。
puzzle-proved = { $moves ->
        [0] 必胜，用不着出牌阶段。
       *[other] 必胜，出牌阶段最少 { $moves } 步。
    }
puzzle-none-in-folder = 这个文件夹里没有残局。
puzzle-tally = { $solved } 个有解，{ $failed } 个未通过

## The list.
menu-puzzles = 残局
puzzles-rules = 在本回合内获胜。手牌、身份和牌堆全部公开，对手会尽力防守。
puzzles-shipped = 自带残局
puzzles-own = 我的残局
puzzles-progress = 已解 { $done } / { $all }
puzzles-done = 已解
puzzles-none = 把朋友发来的残局文件拖进窗口，或者自己摆一个。看录像时，也可以从菜单里把当前回合做成残局。
puzzles-new = 摆个残局
puzzles-go-on = 继续编辑
puzzles-open = 添加文件…
puzzles-no-chooser = 打不开文件选择框。请把残局文件拖进窗口。
puzzles-edit = 编辑
puzzles-delete = 删除
puzzles-installed = 残局“{ $title }”已加入“我的残局”。
puzzles-faulty = { $file }：{ $why }

## At the table.
puzzle-goal = 在本回合内获胜。
puzzle-deck = 牌堆，自顶向下：
puzzle-no-deck = 牌堆是空的。
puzzle-holds = { $who }·{ $what }：{ $things }
puzzle-hand-card = 手牌
puzzle-reserves = 候补
puzzle-idea = 思路
puzzle-retry = 重来
puzzle-solution = 解法
puzzle-next = 下一局
puzzle-leave = 返回
puzzle-won = 解开了！
puzzle-shown = 这就是解法。自己再打一遍吧。
puzzle-lost = 对手赢了。
puzzle-turn-over = 回合结束，对手守住了。
puzzle-deck-spent = 牌堆用尽了。残局里不会洗牌。
puzzle-luck = 这一步要靠运气。残局必须稳赢。
hint-line-puzzle-won = { $answer }：这样走必胜
hint-line-puzzle-lost = 到这一步已经赢不了了，请重来
hint-line-puzzle-unsettled = 变化太多，一时算不清
puzzle-excerpt = 做成残局
puzzle-excerpt-help = 在残局编辑器里打开本回合开始时的局面。
puzzle-no-excerpt = 取不出这里的局面：还没有回合开始过，或者现在的规则已经重现不了这局。

## The editor.
puzzle-editor = 摆残局
puzzle-editor-title-zh = 中文标题
puzzle-editor-title-en = 英文标题
puzzle-editor-hint-zh = 中文思路（可不填）
puzzle-editor-hint-en = 英文思路（可不填）
puzzle-editor-mode = 模式
puzzle-editor-start = 开始于
puzzle-editor-turn-start = 回合开始
puzzle-editor-mods = 模组
puzzle-editor-deck = 牌堆
puzzle-editor-deck-help = 左边是牌堆顶。牌堆只有这些牌，用尽即告失败。
puzzle-editor-seats = 人数
puzzle-editor-general = 武将
puzzle-editor-nobody = 无武将
puzzle-editor-hidden = 暗置
puzzle-editor-add-reserve = + 候补
puzzle-editor-player = 由此人解题
puzzle-editor-you = 解题者
puzzle-editor-role = 身份
puzzle-editor-hp = 体力
puzzle-editor-max-hp = 上限
puzzle-editor-dead = 阵亡
puzzle-editor-hand = 手牌
puzzle-editor-equipment = 装备
puzzle-editor-judgement = 判定区
puzzle-editor-skills = 技能
puzzle-editor-add-skill = + 技能
puzzle-editor-others = 其他
puzzle-editor-add-mark = + 标记
puzzle-editor-add-pile = + 武将牌上的牌
puzzle-editor-add-effect = + 持续效果
puzzle-editor-effect = 效果
puzzle-editor-naming = 针对
puzzle-editor-for-phase = 本阶段
puzzle-editor-for-turn = 本回合
puzzle-editor-for-game = 整局
puzzle-editor-until-turn = 或直到其回合：
puzzle-editor-until-turn-help = 该角色死亡时，效果也会结束。
puzzle-editor-remove = 点击移除
puzzle-editor-pick-cards = 先选牌名，再点要加入的牌。
puzzle-editor-pick-general = 点击一名武将。
puzzle-editor-pick-skill = 点击一名武将，再点其技能。
puzzle-editor-picked = 已放入
puzzle-editor-done = 完成
puzzle-editor-impossible = 不能这样改：局面会不成立，或者对局已经结束。
puzzle-editor-check = 检查
puzzle-editor-checking = 正在推演……
puzzle-editor-unchecked = 点“检查”，看看它是否必胜。
puzzle-editor-try = 试玩
puzzle-editor-save = 保存
puzzle-editor-export = 导出…
puzzle-editor-saved = 已保存到“我的残局”。
puzzle-editor-exported = 已导出到 { $path }。朋友把它拖进窗口就能玩。
puzzle-editor-unsaved = 还没有保存
puzzle-editor-unsaved-text = 现在离开，这些改动就没有了。
puzzle-editor-discard = 放弃改动

### A game in the terminal.

terminal-welcome = 种子 { $seed }。输入编号后按回车；输入 ? 查看牌桌和技能，输入 /hint 查看提示，输入 q 退出。
terminal-role = 你是 { $number }号位，身份是{ $role }。{ $goal }
terminal-table = 第 { $round } 轮，牌堆 { $deck } 张
terminal-seat = { $number }. { $name } [{ $role }] 体力 { $hp }/{ $max }，手牌 { $hand }
terminal-dead = { $number }. { $name } [{ $role }] 已阵亡
terminal-distance = 距离 { $distance }
terminal-hand = 你的手牌：{ $cards }
terminal-picked = 已选：{ $picks }
terminal-confirm = 确定
terminal-back = 返回
terminal-pass = 不响应
terminal-end-phase = 结束出牌
terminal-signals = 向全场（包括电脑玩家）发信号：/attack 加座位号 集火，/saveme 救我，/peach 我有桃。
terminal-no-signal = 现在不能发这个信号。
terminal-no-hint = 两人以上的联机局里没有提示。
terminal-mistake = 请输入 { $first } 到 { $last } 之间的一个数字。
terminal-search = 输入编号即可选择；也可以输入名字、拼音、首字母、技能、势力或扩展包来搜索。
terminal-switches = 你的暗置技能：{ $switches }。只有已预亮的才会询问你。输入 a1、a2 等可以切换。
terminal-armed = a{ $number } { $skill }（已预亮）
terminal-unarmed = a{ $number } { $skill }（未预亮）
terminal-commanding = 现在由你替 { $who } 做决定。
terminal-quit = 已退出。对局已保存，用 play --continue 可以接着玩。

## Online

terminal-online-help = 输入编号后按回车。? 查看牌桌，/hint 提示，/say 聊天，/auto 托管，/back 取消托管，/surrender 投降，q 退出。房间里可用：/name 改名，/seat 选座位，/sit 入座，/again 再来一局。
terminal-again = 输入 /again 再来一局，或输入 q 离开。
terminal-staying = 等待下一局。
terminal-options-changed = 房主修改了房间的设置。
terminal-room = 已进入房间。邀请：{ $invite }
terminal-start = 输入 1 开始游戏。
terminal-delegated = 电脑正在替你出牌。输入 /back 取消托管。
terminal-seat-kept = 已退出。你的座位会保留，再次运行同一条命令即可回来。

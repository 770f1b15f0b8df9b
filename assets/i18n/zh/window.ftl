### The window.

## Menus

title = 桃园
subtitle = 三国杀 · 麻将
fan-work = 桃园 { $version } · 非官方同人作品，与三国杀的发行方无关
menu-play = 开始游戏
menu-settings = 设置
menu-quit = 退出
back = 返回

notice-no-font = 没有找到中文字体。请安装霞鹜文楷或 Noto CJK。
notice-read-only = 无法写入 { $path }（{ $why }）。可以照常游玩，但不会保存，也不能开房。请让它可写，或用 --data-dir 指定另一个文件夹。
obstacle-display = 这里无法打开窗口。请在桌面环境中启动桃园（Linux 上需要 X11 或 Wayland，以及 libxkbcommon-x11），或在终端里玩：taoyuan-cli play
obstacle-graphics-linux = Vulkan 和 OpenGL 3.3 都无法使用。请安装或更新显卡驱动（Debian 和 Ubuntu：sudo apt install libvulkan1 mesa-vulkan-drivers），或在终端里玩：taoyuan-cli play
obstacle-graphics-windows = DirectX 12、Vulkan 和 OpenGL 3.3 都无法使用。请通过“Windows 更新”，或到 Intel、AMD、NVIDIA 的官网更新显卡驱动，重启电脑后再试。
obstacle-graphics-macos = Metal 无法使用。请在“系统设置”里更新 macOS，或在终端里玩：taoyuan-cli play
obstacle-running = 桃园已经在运行，但没有响应。请先关闭它再试。
notice-set-aside = 设置文件无法读取（{ $why }），已改用默认设置。原文件保存在 { $path }
notice-newer = { $path } 由更新版本的桃园写入。本次使用默认设置，且不会保存。
notice-not-saved = 无法保存设置到 { $path }：{ $why }

setup-title = 人机对局
setup-players = 人数
setup-about-identity = 只有主公亮明身份，谁是敌友要自己判断。
setup-about-2v2 = 两人一队，队友之间能看到手牌。
setup-about-landlord = 一个更强的地主，对两个农民。
setup-role = 你的身份
setup-random-role = 随机
setup-bots = 电脑水平
setup-general = 你的武将
setup-dealt = 从随机几名中选
setup-free = 自由选将
setup-free-for-all = 全场自由选将
setup-seed = 种子
setup-seed-hint = 可不填；相同的种子发相同的牌
setup-bad-seed = 种子只能是整数，最多 19 位。
setup-start = 开始
setup-too-many-bans = 禁用的武将太多，不够每人一个。

house-title = 扩展包与规则
house-open = 更改
house-done = 完成
house-summary = { $packs }{ $rules ->
    [0] {""}
    *[other] {" "}· { $rules } 条自定规则
    }
house-packs = 扩展包
house-presets = 一键选包
house-revised = 界限突破替换标准武将
house-preset-classic = 经典
    .text = 标准、军争、风、火、林、山和神。
house-preset-revised = 界限突破
    .text = 全部扩展包，标准武将换成界限突破的版本。
house-preset-everything = 全部
    .text = 全部扩展包，新旧版本都在；同一人物每桌只会出现一个。
house-offered = 候选武将数
house-usual = 通常（3）
house-extras = 可选规则
house-redraw = 手气卡：可换一次起始手牌
house-renegades = 双内奸（六人及以上）
house-bonus = 主公体力 +1
house-bonus-usual = 五人及以上
house-bonus-always = 总是
house-bonus-never = 从不
house-banned = 禁将
house-no-bans = 没有禁用任何武将。
house-see-bans = 查看
bans-help = 点击或按回车禁用，再来一次取消。
bans-count = 已禁用 { $count } 名
bans-done = 完成
bans-stamp = 禁用
bans-ban-found = 禁用列出的全部
bans-allow-found = 解禁列出的全部

finder-search = 名字、拼音、首字母或技能
finder-all-packs = 全部扩展包
finder-all-kingdoms = 全部
finder-favourites = 收藏
finder-count = { $found } / { $all }
finder-nothing = 没有找到。
finder-no-favourites = 收藏里没有找到。点武将头像上的星星即可收藏。
finder-keys = 方向键移动 · PgUp、PgDn 换扩展包 · Ctrl+K 换势力 · Ctrl+D 收藏 · Ctrl+F 只看收藏
finder-choose-help = 直接打字即可搜索；指向一名武将，查看其技能。

setting-language = 语言
language-system = 跟随系统
language-zh = 中文
language-en = English
setting-speed = 动画速度
setting-order = 手牌排序
order-drawn = 不排序
order-type = 按类型
order-suit = 按花色
order-rank = 按点数
setting-own-tricks = 自己的单体锦囊
own-tricks-skip = 不询问无懈
own-tricks-ask = 询问无懈
setting-display = 显示
display-window = 窗口
display-full = 全屏
setting-motion = 动态效果
motion-full = 完整
motion-reduced = 减弱
volume-music = 音乐
volume-effects = 音效
volume-voices = 配音
keys-help = 回车 确定 · 空格 放弃或结束出牌 · 1–9 选牌 · Tab 切换目标 · ← → 在牌、技能和角色间移动，↑ 选择
    D 显示距离 · T 聊天 · Esc 菜单 · F11 全屏
    双击或拖动可直接出牌 · 悬停或右键查看说明

## The table

round = 第 { $round } 轮
deck = 牌堆 { $size }
seat-current = 回合中
seat-target = 目标
seat-distance = 距离 { $distance }
seat-dying = 濒死
seat-dead = { $role } 阵亡
seat-delegated = 托管中
guess-help = 身份未知。点击可标记你的猜测，只有你看得到。
gender-male = 男
gender-female = 女
detail-range = 攻击范围 { $range }
detail-seat = { $number }号位 · 体力 { $hp }/{ $max } · 手牌 { $hand }（上限 { $limit }）· 攻击范围 { $range }
detail-distance = 你到其距离 { $to }，其到你距离 { $from }
counts-as = 当【{ $card }】
caption-plain = { $who }
caption-judging = { $who } 判定
caption-spared = 不再是目标
caption-recast = { $who } 重铸
caption-shown = { $who } 展示
caption-won = 赢
caption-not-won = 没赢
caption-discarded = { $who } 弃置

plan-needs-target = 请选择【{ $card }】的目标
plan-equip = 装备【{ $card }】
plan-use = 使用【{ $card }】
plan-use-on = 对 { $targets } 使用【{ $card }】
plan-coerce = 使用【{ $card }】，令 { $holder } 杀 { $victim }
plan-recast = 为【{ $card }】选择目标，或重铸它，改摸一张牌
plan-needs-card = 请选择一张手牌，当作【{ $card }】扣下
plan-needs-victim = 请选择 { $holder } 要杀的人
plan-feud = { $first } 对 { $second } 决斗，{ $second } 先出【杀】
plan-through = { $skill }：{ $plan }
sure = 确定吗？再点一次
confirm = 确定
cancel = 取消
pass = 不出
decline = 放弃
end-phase = 结束出牌
challenge = 质疑
believe = 不质疑
redraw = 换牌
keep-hand = 不换
waive = 此锦囊不再询问
sort = 手牌：{ $order }
select-all = 全选
select-invert = 反选
always-mark = 自
always-help = 总是发动此技能，不再询问。需要选牌或选目标时仍由你选择。
discard-pile = 弃牌 { $size }
inspect-help = 点击查看这些牌
inspect-discards = 弃牌堆：共 { $size } 张，这是最近的 { $count } 张
inspect-close = 关闭
chained-help = 一名横置角色受到火焰或雷电伤害后，其余横置角色也会受到同样的伤害，然后重置。
face-down-help = 下一个回合只用来翻回正面。
seat-skips = 跳过{ $phase }
seat-unaffected = 无效
share-help = 点击武将把亮起的牌交给他，也可以把牌拖过去；剩下的留给自己
swap-tally = 换入 { $take } 张，换出手牌 { $give } 张

delegate = 托管
delegate-help = 让电脑替你出牌，随时可以收回
take-back = 取消托管
you-died = 你已阵亡，正在观战
hurry = 快进
watch = 正常速度
leave = 离开
open-menu = 菜单
paused = 已暂停
resume = 继续游戏
restart = 重新开局
restart-failed = 没法重新开局：{ $why }
abandon = 放弃本局并离开
failed = 抱歉，这局游戏出错了
copy-report = 复制错误报告

tab-log = 战报
tab-chat = 聊天
tab-cards = 记牌器
chat-hint = 按回车发送
cards-unseen-help = 还没露面的牌
cards-every-kind = 全部
cards-total = 共
bot-dumpling = 小笼包
bot-peachy = 桃子精
bot-woodenox = 木牛牛
bot-strawboat = 小草船
bot-teapot = 茶壶盖
bot-snoozer = 瞌睡虫
bot-chilli = 小辣椒
bot-foghorn = 大嗓门
bot-jingles = 铃铛响
bot-mooncake = 五仁月饼
bot-bookworm = 啃书虫
bot-sparkler = 小火苗

## Dialogs

fold = 查看牌桌
unfold = 继续选择
your-role = 你的身份是{ $role }：{ $goal }{ $lord }
lord-is = 主公是{ $general }。
general-facts = { $name } · { $kingdom } · { $hp } 体力
skill-line = 【{ $skill }】{ $text }
zone-hand = 手牌 ×{ $count }
zone-equipment = 装备
arrange-top = 牌堆顶（左边的最先摸到）
arrange-bottom = 牌堆底（右边的在最底下）
arrange-no-bottom = 不能置于牌堆底
arrange-order-help = 点击一张牌将其移到最后，或拖动调整顺序
arrange-swap-help = 点击一张牌将其换到另一行；拖动可调整顺序
arrange-help = 点击一张牌把它移到另一行，拖动可调整顺序
ask-name = { $skill }：要使用哪种牌？
ask-claim = 你要声称这是一张什么牌？
avatar-now = 当前化身：{ $shape }
avatar-help = 先点一张化身，再点它的一个技能。
arrange-judged = 最上面的牌先用于判定：{ $tricks }，之后才是摸牌

result-won = 胜利
result-lost = 失败
result-draw = 平局
result-over = 对局结束
result-you = 你
result-dead = 阵亡
result-winner = 获胜
result-hand = 最后的手牌
result-dealt = 伤害
result-taken = 承伤
result-healed = 治疗
result-kills = 击杀
result-points = 评分
result-best = 全场最佳
result-replay = 看回放
result-review = 复盘
result-facts = 共 { $rounds } 轮 · 种子 { $seed }
result-again = 再来一局
result-menu = 主菜单
result-show = 查看结果

## The data folder

data-title = 我的数据
data-export = 全部导出
data-import = 导入
data-help = 换电脑时，在旧电脑上导出，再到新电脑上导入。文件里有你的联机身份，请不要发给别人。
data-working = 正在处理……
data-exported = 已全部导出到 { $path }
data-import-title = 导入这份数据？
data-import-text = 将导入 { $file } 里的设置、联机身份、存档、录像、图包和模组，然后重启游戏。被替换的文件会留在数据文件夹里。请只导入你自己导出的文件。
data-import-go = 导入并重启
data-imported = 数据已导入。
data-imported-over = 数据已导入。被替换的文件在 { $path }
data-not-online = 请先退出联机，再导入数据。
data-not-one = { $path } 不是桃园导出的完整数据文件。没有改动任何东西。
data-newer = { $path } 来自更新版本的桃园。请先更新游戏再导入。
data-too-large = 数据超过了 { $limit } GiB 的上限。请直接复制数据文件夹。
data-in-use = 有服务器正在使用 { $path }。停止它并重新启动游戏后，导入就会完成。
data-failed = 无法读写 { $path }：{ $why }

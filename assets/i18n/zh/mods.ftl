### Mods: the manager, the command line, and what can be wrong with one.

menu-mods = 模组
mods-help = 模组可以添加武将和卡牌。每个模组是 mods 里的一个文件夹，保存后立刻生效。想用哪个，到“扩展包与规则”里打开。
mods-open-folder = 打开文件夹
mods-new = 新建模组
mods-try = 试玩这名武将
mods-shipped = 游戏自带。
mods-counts = 武将 { $generals } · 技能 { $skills } · 卡牌 { $cards }
mods-fine = 没有错误。
mods-broken = 改好下面的错误才能玩：
mods-stale = 目前用的仍是上一个没有错误的版本：
mods-clashing = 它不能和另一个模组用在同一局里：
mods-fault = { $name }：{ $fault }
mods-not-taken = { $name }的这次改动本局用不上，新开的对局会用上。
house-mods = 模组
option-reload = 模组改动
option-reload-on = 立刻生效
option-reload-off = 下一局生效

trust-title = 要运行这些脚本吗？
trust-text = 这局用到了别人的脚本，来自：{ $mods }。观看不会运行它们；接着玩或校验则会，脚本在沙盒里运行，碰不到文件和网络。
trust-yes = 运行
trust-no = 取消
trust-prompt = 运行吗？[y/N]
trust-refused = 里面有别人的脚本，来自：{ $mods }。加上 --trust 才会运行。

log-reloaded = 模组{ $name }已重新加载
log-switched-off = { $cause }本局已停用。{ $fault }

mod-made = 已在 { $path } 建好模组
mod-taken = { $path } 不是空的
name-forbidden = Windows 不允许用“{ $name }”作名字。名字里不能有 \ / : * ? " < > 和竖线，不能以点或空格结尾，也不能是 CON、NUL 之类的设备名
mod-summary = 场景 { $scenarios } 个，对局 { $games } 盘，错误 { $errors } 处。
mod-unused = 这些对局里没有用到：{ $skills }

mod-fault-at = { $file } 第 { $line } 行：{ $why }
mod-fault-in = { $file }：{ $why }
mod-unknown = 没有叫“{ $name }”的{ $what }
mod-misspelt = 没有叫“{ $name }”的{ $what }，是不是想写“{ $nearest }”？
mod-not-among = “{ $name }”不在可用的取值里：{ $known }
mod-clash = { $what }“{ $id }”在 { $with } 里也有，请换一个名字
mod-api = 它是按 API { $api } 写的，这个版本的桃园只有 API { $known }
mod-bad-id = “{ $id }”不能当 id：请用小写字母、数字、汉字和 _，最多 40 个
mod-out-of-bounds = { $what } 必须在 { $least } 到 { $most } 之间
mod-usage = 这里应当写成 { $usage }
mod-wrong-value = { $what } 不能是 { $found }
mod-not-here = { $verb } 会改变对局，只能写在 run 函数里，不能写在条件或规则里
mod-wrong-event = { $verb } 不能用于这种事件，或者不能用在这个时机；请检查触发时机 on
mod-hidden = 它读了一张并非人人都见过的牌；请先亮出这张牌，或者放到 which 规则里判断
mod-capture = 这里看不到 { $name }；写成 |x| … 的函数只看得到自己的参数，请改用 for 循环，或者选择里的 given
mod-stray = 脚本的最外层只能写函数
mod-operations = 它运行得太久了，是不是有停不下来的循环？
mod-memory = 它用的内存太多了
mod-depth = 它的调用套得太深了，是不是有函数或修正在调用自己？
mod-endless = 它没完没了地反复发动

noun-general = 武将
noun-skill = 技能
noun-card = 卡牌
noun-effect = 效果
noun-mark = 标记
noun-pile = 牌堆
noun-option = 选项
noun-timing = 时机
noun-verb = 动作
noun-function = 函数
noun-variable = 变量
noun-field = 字段
noun-value = 取值
noun-pack = 扩展包

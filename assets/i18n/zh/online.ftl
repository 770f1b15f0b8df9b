### Playing online.

nickname-stem = 玩家
chat-line = { $who }：{ $line }
connecting = 正在连接……
reconnecting = 连接已断开，正在重连……
server-paused = 服务器无法写入磁盘，游戏已暂停。恢复后会自动继续。
server-resumed = 游戏继续。
deal-fair = 已核对：本局的种子与开局时公布的一致。
deal-unfair = 警告：本局的种子与开局时公布的不一致！

## Why connecting failed

invite-not-found = 没有找到邀请。邀请以 taoyuan:// 开头，也可以直接输入“地址:端口”。
invite-cut-off = 邀请不完整或被改动过，请让朋友重新发送。
connect-unknown-host = 找不到这个主机名，请检查邀请和网络。
connect-no-answer = 对方没有回应。请确认主机已开启、地址正确，并且防火墙和路由器放行了这个 UDP 端口。
connect-wrong-certificate = 对方的证书与邀请不符：这个地址上是另一台服务器，或者有人冒充。请向房主要一份新的邀请。
connect-changed-certificate = 这个地址的证书和上次不同：可能是主机重装了，也可能有人冒充。请向房主要一份完整的邀请。
connect-nonsense = 服务器发来了无法理解的数据。
farewell-closing = 服务器已关闭。
farewell-other_version = 对方的桃园是另一个版本，请双方都更新到同一版本。
farewell-full = 服务器已满。
farewell-replaced = 你已在别处连接，这里的连接已断开。
farewell-malformed = 服务器无法理解本程序发送的数据。
farewell-flooding = 请求太频繁，连接已被断开。
farewell-not_reading = 网络太慢，连接已被断开。

## Why a request was refused

denied-no_such_room = 没有这个房间，它可能已经解散了。
denied-wrong_password = 这个房间需要正确的密码。
denied-full = 房间已满。
denied-started = 这个房间已经开局，只能旁观。
denied-kicked = 你已被请出这个房间。
denied-too_many_tries = 房号或密码错误次数太多，请稍后再试。
denied-too_many_rooms = 服务器上不能再开新房间了。
denied-in_a_game = 你还在一局游戏中。
denied-not_in_room = 你不在房间里。
denied-not_seated = 旁观者不能这样做。
denied-not_owner = 只有房主可以这样做。
denied-no_such_member = 这名玩家已经不在房间里了。
denied-not_now = 现在不能这样做。
denied-bad_options = 房间不能使用这些设置。
denied-too_long = 文字太长了。
denied-too_fast = 说得太快了，请稍等。
denied-paused = 服务器已暂停，请稍后再试。

left-asked = 你已离开房间。
left-kicked = 房主把你请出了房间。
left-dissolved = 房主解散了房间。
left-abandoned = 房间已经关闭，或者你离开得太久了。
left-fault = 抱歉，这个房间出错并关闭了。

## Getting together

menu-online = 联机游戏
online-title = 联机游戏
online-nickname = 你的昵称
online-host-help = 在这台电脑上开房，把邀请发给朋友。
online-host = 开房
online-invite-hint = 把朋友发来的邀请粘贴到这里
online-paste = 粘贴
online-join = 加入
online-search = 查找局域网游戏
online-searching = 正在查找…… 房主需要打开“允许局域网查找”。
online-failed = 无法联机：{ $why }

lobby-title = 大厅
lobby-stats = { $games } 局 · { $wins } 胜 · { $points } 分
lobby-empty = 还没有公开的房间。
lobby-quick = 快速加入
lobby-create = 创建房间
lobby-code = 房号
lobby-password = 密码（可不填）
lobby-watch = 旁观
lobby-locked = 有密码
lobby-disconnect = 断开连接
lobby-stop-hosting = 关闭主机

room-state-waiting = 等待中
room-state-ready = 可以开始
room-state-dealing = 选将中
room-state-playing = 游戏中
room-state-settling = 结算中
room-state-dismissed = 已解散

room-title = 房间 { $code }
room-spectators = { $count } 人旁观
room-empty-seat = 空位
room-bot-seat = 空位（由电脑补上）
room-ready = 准备
room-unready = 取消准备
room-start = 开始游戏
room-start-help = 其他玩家都准备好，且座位坐满或由电脑补位，才能开始。
room-leave = 离开房间
room-dissolve = 解散房间
room-surrender = 投降
room-kick = 请出
member-stats = { $games } 局 { $wins } 胜 { $points } 分
member-owner = 房主
member-ready = 已准备
member-offline = 离线
you-watch = 你正在旁观

option-game = 游戏
option-mode = 玩法
option-seats = 座位
option-bots = 电脑补位
option-no-bots = 不补
option-listing = 大厅显示
option-public = 公开
option-private = 不公开
option-password = 房间密码
option-lock = 设置
option-unlock = 取消密码
option-timers = 限时（秒）
timer-play = 出牌
timer-response = 响应
timer-rescue = 求桃
timer-nullify = 无懈

invite-title = 邀请朋友：把这行字发给他们
invite-copy = 复制邀请
invite-copied = 已复制
reach-internet = 互联网
reach-lan = 同一网络
reach-v6 = IPv6
reach-self = 仅本机
host-help = 朋友不在同一网络时：在路由器上把 UDP 端口 { $port } 转发到这台电脑，或使用 IPv6 地址、虚拟局域网。关闭游戏后房间会暂停，重新打开即可继续。
host-open-port = 请路由器开放端口
host-announce = 允许局域网查找
router-asking = 正在询问路由器……
router-opened = 路由器已开放端口，邀请已换成互联网地址。
router-none = 没有路由器回应。它可能没有开启 UPnP，请手动设置端口转发。
router-refused = 路由器拒绝了：{ $why }
router-behind-another = 端口已开放，但路由器本身没有公网地址。请改用 IPv6、虚拟局域网，或换一个人开房。

phrases = 快捷语
phrase-1 = 大家好！
phrase-2 = 稍等，我想一想。
phrase-3 = 该你出牌啦。
phrase-4 = 别打我，自己人！
phrase-5 = 谁有桃？救我一命！
phrase-6 = 多谢相助。
phrase-7 = 这一手漂亮！
phrase-8 = 再来一局？

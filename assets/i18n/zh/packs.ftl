### Art packs and the gallery.

## What a pack can replace. A file may bear any of these names

art-card_back = 牌背
art-card_frame = 卡牌边框
art-general_frame = 武将边框
art-general_back = 未知武将
art-table = 牌桌
art-dashboard = 手牌区
art-menu = 主菜单
art-banner = 横幅
art-icon = 图标
art-font = 字体
art-music = 音乐
art-music-menu = 菜单音乐
art-music-table = 牌桌音乐
art-kingdom-wei = 魏势力
art-kingdom-shu = 蜀势力
art-kingdom-wu = 吴势力
art-kingdom-qun = 群势力
art-kingdom-god = 神势力
art-role-lord = 主公身份
art-role-loyalist = 忠臣身份
art-role-rebel = 反贼身份
art-role-renegade = 内奸身份
art-role-unknown = 未知身份
art-magatama-green = 绿勾玉
art-magatama-yellow = 黄勾玉
art-magatama-red = 红勾玉
art-magatama-empty = 空勾玉
art-effect-hit = 受伤特效
art-effect-fire = 火焰特效
art-effect-thunder = 雷电特效
art-effect-heal = 回复特效
art-effect-dying = 濒死特效
art-effect-death = 阵亡特效
art-effect-equip = 装备特效
art-effect-rays = 胜利光芒
art-effect-petal = 花瓣
art-effect-spark = 火花
art-effect-good = 判定有利
art-effect-bad = 判定不利
art-sound-card = 出牌音效
art-sound-draw = 摸牌音效
art-sound-discard = 弃牌音效
art-sound-equip = 装备音效
art-sound-judge = 判定音效
art-sound-skill = 技能音效
art-sound-hit = 受伤音效
art-sound-fire = 火焰音效
art-sound-thunder = 雷电音效
art-sound-heal = 回复音效
art-sound-dying = 濒死音效
art-sound-death = 阵亡音效
art-sound-turn = 回合音效
art-sound-timer = 倒计时音效
art-sound-victory = 胜利音效
art-sound-defeat = 失败音效
art-tile_back = 麻将牌背
art-felt = 麻将桌布
art-sound-tile = 打牌音效
art-sound-pung = 碰牌音效
art-sound-kong = 杠牌音效
art-sound-win = 胡牌音效
art-sound-shuffle = 洗牌音效

## A starter pack

starter-name = 我的图包
starter-help = 桃园图包。换掉想换的图片（文件名不变），其余的可以删掉。本文件也可以不要。
starter-style = Art：图片放进卡牌边框里。Face：图片就是整张牌面。Unlettered：整张牌面，由游戏写上牌名。
starter-pictures = 单张图片的设置。x 和 y 是要放在正中的那一点（0 到 1），zoom 是放大倍数。

## Faults

fault-at = { $file }：{ $why }
fault-line = 第 { $line } 行：{ $why }
fault-io = 无法读写（{ $why }）
fault-empty = 文件是空的
fault-unknown-picture = 内容不是 PNG、JPEG、WebP 或 SVG 图片，请另存为其中一种
fault-unknown-sound = 内容不是 OGG、MP3 或 WAV 声音，请转换为其中一种
fault-unknown-font = 内容不是 TrueType 或 OpenType 字体
fault-broken = 文件已损坏或没有写完（{ $why }）
fault-cut-short = 文件不完整，可能还没有复制或下载完
fault-too-many-bytes = 文件超过了 { $limit } MiB 的上限
fault-too-many-pixels = 图片有 { $width }×{ $height } 像素，超过了 { $limit } 百万像素的上限，请先缩小
fault-too-many-entries = 文件和文件夹超过了 { $limit } 个的上限
fault-too-much-unpacked = 解压后的大小超过了 { $limit } GiB 的上限
fault-too-deep = 文件夹嵌套超过了 { $limit } 层的上限
fault-too-long = 声音超过了 { $limit } 分钟的上限
fault-too-slow = 读取超过了 { $limit } 秒的上限
fault-too-intricate = 这个 SVG 太复杂（上限为 { $limit } 个元素，且不能有巨大的图案填充），请导出为 PNG
fault-entities = 这个 SVG 声明了 XML 实体，请另存为普通 SVG 或 PNG
fault-reference = 这个 SVG 引用了另一个文件“{ $target }”，请把图片嵌入 SVG
fault-link = 这是一个链接，图包里的链接不会被读取
fault-outside = 路径指向图包之外，不会被读取
fault-password = 压缩包有密码，请先解压
fault-not-a-pack = 图包只能是文件夹或 zip 文件；RAR 和 7z 请先解压
fault-nothing-matched = 里面没有一个文件名是游戏认识的，请用牌名或武将名，如 杀.png
fault-encoding = 不是 UTF-8、UTF-16 或 GBK 文本，请另存为 UTF-8
fault-syntax = 写法有误（{ $why }）
fault-newer = 由更新版本的桃园写成（格式 { $format }），请升级游戏
fault-bad-crop = 裁剪的 x 和 y 应在 0 到 1 之间，zoom 应在 1 到 { $limit } 之间
fault-no-such-picture = 图包里没有叫“{ $name }”的图片
fault-not-empty = 这个文件夹里已经有东西了，请换一个新名字

## Checking a pack

pack-unmatched = { $file }：不认识这个名字
pack-did-you-mean = { $file }：不认识这个名字。是不是想写“{ $name }”？
pack-summary = 替换 { $matched } 项，未识别 { $unmatched } 个文件，{ $errors } 个错误
pack-made = 已在 { $path } 写入 { $count } 张图片

## The pack manager

menu-packs = 图包
pack-built-in = 默认
pack-built-in-help = 游戏自带的图片和声音。上面的图包里没有的，都用这里的。
pack-loose = 零散文件
pack-mine = 我的修改
pack-help = 把图包（文件夹或 zip）拖进窗口即可安装。排在上面的优先。
pack-on = 开
pack-off = 关
pack-open-folder = 打开文件夹
pack-install = 安装 zip…
pack-installing = 正在安装 { $name }…
pack-installed = 已安装图包“{ $name }”
pack-author = 作者：{ $author }
pack-licence = 许可：{ $licence }
pack-counts = { $pictures } 张图片 · { $sounds } 个声音 · { $fonts } 个字体
pack-checking = 正在检查文件（{ $done }/{ $all }）…
pack-fine = 没有发现问题。
pack-problems = { $count } 个问题
pack-more = 还有 { $count } 条
pack-fault = 图包“{ $pack }”：{ $problem }
pack-cannot-open = 无法打开文件夹，它在 { $path }
pack-folder-is = 文件夹在 { $path }
pack-no-chooser = 这个系统没有文件选择窗口。请把文件拖进来，或安装 zenity。

## The gallery

menu-gallery = 图鉴
gallery-generals = 武将
gallery-cards = 卡牌
gallery-tiles = 麻将牌
gallery-search = 搜索名字、技能或效果
gallery-nothing = 没有找到。
gallery-help = 把图片拖到任何一张上即可替换。
gallery-copies = 牌堆中 { $count } 张：{ $pips }
gallery-skins = 皮肤
gallery-from = 图片来自：{ $pack }
gallery-zoom = 缩放
gallery-pick = 选择图片…
gallery-crop = 裁剪
gallery-crop-help = 拖动图片调整位置，滚轮或滑块缩放。
gallery-crop-done = 完成
gallery-restore = 恢复原图
gallery-undo = 撤销
gallery-export = 导出 zip
gallery-exported = 已导出到 { $path }，发给朋友拖进窗口即可使用。
gallery-show-exports = 打开导出文件夹
gallery-replaced = 已替换“{ $name }”的图片
gallery-drop-where = 不知道这张图片要换给谁。请在图鉴里把它拖到卡牌、武将或麻将牌上。
gallery-style-art = 放进边框
gallery-style-face = 整张牌面
gallery-style-unlettered = 整张加牌名

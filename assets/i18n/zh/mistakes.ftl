### What can be wrong with a file that a player has written.

## Any file

flaw-not-found = 找不到这个文件，请检查文件名和所在的文件夹
flaw-unreadable = 读不了这个文件：{ $why }
flaw-too-large = 文件超过了 { $mebibytes } MiB 的上限
flaw-encoding = 它不是 UTF-8、UTF-16 或 GBK 编码的文本，请另存为 UTF-8
flaw-empty = 文件是空的
flaw-too-deep = 嵌套超过了 { $limit } 层
flaw-lacks = { $after } 的后面少了一个 { $sign }
flaw-unclosed = 这一行的 { $opening } 没有闭合，请补上 { $closing }
flaw-surplus = 这里多了一个 { $sign }，请删掉
flaw-quote = 少了一个引号，文字的两头都要有 "
flaw-single-quotes = 文字要用双引号括起来，例如 "slash"
flaw-escape = 文字里的反斜杠要写两遍：\\
flaw-control = 这里有一个看不见的控制字符 { $code }，请重新输入这一行
flaw-instead = 请把 { $written } 改成 { $meant }
flaw-unexpected = 这里不该出现“{ $found }”，请看看它前面是不是漏了什么
flaw-no-value = { $field } 没有值，请在冒号后面写上
flaw-misspelt = 没有叫“{ $name }”的{ $noun }，是不是想写“{ $meant }”？
flaw-not-among = 这里没有叫“{ $name }”的{ $noun }，可以写的有：{ $known }
flaw-missing = 从这一行开始的括号里缺少 { $field }，请加上 { $field }: …
flaw-missing-from = “{ $id }”缺少 { $field }，请加上 { $field }: …
flaw-twice = { $field } 写了两遍，请删掉一个
flaw-wants-text = { $field } 要的是文字，请加上引号写成 "{ $found }"
flaw-wants-word = { $field } 的值不加引号，请写成 { $found }
flaw-wants-number = { $field } 要的是整数，例如 3，不能写 { $found }
flaw-wants-flag = { $field } 只能写 true 或 false，不加引号
flaw-wants-form = { $field } 应当写成 { $form }
flaw-out-of-range = { $found } 对 { $field } 来说太大或太小了
flaw-count = { $field } 的括号里项数不对，多了或者少了
flaw-wrong-value = { $field } 不能是 { $found }

## A mod's folder and manifest

slip-no-manifest = 文件夹里没有这个文件，每个模组都要有它
slip-folder = 模组的文件夹里最多有 { $limit } 个文件，而且不能有链接
slip-either = { $one } 和 { $other } 必须写一个，也只能写一个
slip-lone-conversion = 写了 names 或 whole_hand 的转化必须是技能里唯一的转化，请把其余的挪到另一个技能里
slip-whole-hand = 写了 whole_hand 就不能再写 from、pile、cards 和 how_many，请删掉它们
slip-supply-and-action = supply 写了 for_others 的技能不能有 action，请把它挪到另一个技能里

## How a script is written

slip-fraction = 脚本里只能用整数；要算一倍半，请写 * 3 / 2
slip-no-let = { $name } 是第一次出现，请写成 let { $name } = …
slip-bare-text = “{ $found }”写在了引号外面；文字要加引号，注释要以 // 开头，函数名和变量名要用英文字母
slip-reserved = 脚本里不能用 { $name }；如果这是你起的名字，请换一个
slip-not-assignable = = 左边的东西不能修改；如果是想比较，请写 ==
slip-outside-loop = break 和 continue 只能写在循环里；要结束函数，请写 return
slip-not-flag = 条件必须是 true 或 false，请写成比较，例如 me.hp > 0 或 hit.source != ()
slip-nesting = 嵌套超过了 { $limit } 层，请把其中一部分写成单独的函数
slip-functions = 一个文件最多有 { $limit } 个函数，请把一些挪到别的文件里
slip-intricate = 脚本的成分超过了 20,000,000 个（switch 的分支有几个标签就算几遍），请把长的分支写成函数

## Comparisons that can never be true

slip-never-written = 这里永远不会是“{ $written }”，请写 "{ $meant }"
slip-never-among = { $noun }永远不会是“{ $written }”，它只会是：{ $known }
slip-never-known = 这里永远不会是“{ $written }”，因为没有哪个{ $noun }的 id 是它
slip-never-alike = 这里拿{ $noun }和{ $noun_other }比较，两者永远对不上；两边必须是同一种东西
slip-never-whole = 这里拿{ $noun }和{ $noun_other }比较，两者永远对不上；请在{ $noun }后面加上 .{ $field }
slip-never-rank = 点数永远不会是 { $written }；它是 1 到 13 的数字，A 是 1，K 是 13
slip-never-another = 这个条件永远不会成立，因为 { $timing } 时机只为技能的主人触发；请在触发里加上 anyone: true

## Values that are used as what they are not

slip-meant-field = { $noun }没有 { $name }，请写 { $meant }
slip-no-field = { $noun }没有 { $name }，它有的是：{ $known }
slip-of-list = 列表没有 { $name }；要它的长度请写 .len，要看其中每一项请用 for
slip-read-only = { $name } 只能读，不能用 = 修改；对局只能靠动作来改变
slip-needs-verb = { $name } 不能用 = 修改，请改用 { $verbs }
slip-copy = 给 { $name } 赋值只改了一份副本，对局不会变；请改用动作，例如 change_amount(1)
slip-wrong-sort = { $usage } 里的 { $parameter } 要的是{ $noun }，这里给的却是{ $noun_other }

## Verbs that do nothing where they are

slip-untimely = { $verb } 在这个时机没有效果；请把它用在 on 是下列时机之一的触发里：{ $timings }
slip-too-late = 到这时再跳过“{ $phase }”已经晚了，请改在 { $timing } 时机触发
slip-card-counts = 只有技能才能计数；卡牌里请改用 add_marks

## A script in play

slip-operands = { $name } 不能用于这几种值，请检查交给它的东西
slip-of-nothing = { $name } 用在了 () 上，也就是什么都没有；请先用 != () 判断
slip-no-property = 这个值没有 { $name }，请检查它是哪种东西
slip-arithmetic = 除数是 0，或者数字太大了
slip-no-item = 列表只有 { $length } 项，没有下标 { $index }；下标从 0 算起，请先检查 .len
slip-not-list = 这里要的是列表，给的却是别的东西
slip-wrong-type = 这一行里有一个值的种类不对
slip-interpreter = 脚本运行到这里无法继续，请换一种简单些的写法

## Positions and scenarios

scenario-format = 它的格式版本是 { $format }，这个版本的桃园读不了
scenario-empty = 它没有任何步骤，什么也检查不了
scenario-position = 局面有误：{ $why }
scenario-seat = { $seat }：{ $why }
scenario-step = 第 { $number } 步没有通过：{ $step }
scenario-case = 用例“{ $case }”的{ $step }
scenario-expected = 应当：{ $what }
scenario-happened = 实际：{ $what }
scenario-reading = { $what } 是 { $value }
scenario-then = { $first }；{ $second }
scenario-unknown-pack = 没有叫“{ $name }”的扩展包或模组，现有的是：{ $known }
scenario-no-files = 这个文件夹里没有 .ron 文件
scenario-deep-folders = 文件夹的嵌套超过了 { $limit } 层
scenario-failed = 未通过 { $place }：{ $why }
scenario-totals = { $passed } 个通过，{ $failed } 个未通过
dump-turn = 第 { $round } 轮；回合：{ $seats }；阶段：{ $phase }
dump-seat = { $seat } 武将：{ $generals }；身份：{ $role }；体力：{ $hp }/{ $max }{ $life ->
        [dying] ，濒死
        [dead] ，已阵亡
       *[other] {""}
    }；技能：{ $skills }
dump-cards = {"   "}手牌：{ $cards }；装备：{ $equipment }；判定区：{ $judgement }
dump-deck = 牌堆（{ $count } 张），从顶上起：{ $cards }
dump-discard = 弃牌堆（{ $count } 张），从最新的起：{ $cards }
dump-processing = 处理区：{ $cards }
dump-prompt = 正在等 { $seats } { $question }，起因：{ $cause }
dump-for-a-card = 出【{ $card }】
dump-to-play = 出牌
dump-to-choose = 做选择
dump-rules = 规则
dump-over = 对局已结束，胜者：{ $seats }
dump-no-prompt = 没有人在被询问
dump-none = 无
dump-true = 真
dump-false = 假
dump-seen = 可见的
dump-unseen = 不可见的
dump-hit = { $to } 受到 { $amount } 点{ $nature ->
        [fire] 火焰伤害
        [thunder] 雷电伤害
       *[other] 伤害
    }（来源：{ $from }）
misfit-unknown = 没有叫“{ $name }”的{ $noun }
misfit-not-among = “{ $name }”不在可用的取值里：{ $known }
misfit-seat = “{ $name }”不是座位，座位是 P1 到 P{ $seats }
misfit-rank = “{ $name }”：点数只能是 A、2 到 10、J、Q 或 K
misfit-players = 这个模式要有 { $least } 到 { $most } 个座位，请增减 seats
misfit-too-little = 这些扩展包里的牌或武将太少，请加上 standard
misfit-over = 按这些身份和阵亡情况，对局已经结束了
misfit-dead-turn = { $seat } 已经阵亡，不能轮到其行动
misfit-role = 在 { $mode } 模式里，那个座位不能是 { $role }
misfit-lords = 主公必须正好一名，这里有 { $lords } 名
misfit-no-such-card = 牌堆里没有“{ $name }”
misfit-too-often = “{ $name }”写得太多了，牌堆里只有 { $copies } 张
misfit-held-by-dead = 阵亡的角色不能有“{ $name }”
misfit-slot-taken = “{ $name }”的装备栏里已经有牌了
misfit-judged-twice = 同一个判定区里有两张“{ $name }”
misfit-not-equipment = “{ $name }”不是装备牌
misfit-not-delayed = “{ $name }”不是延时锦囊
misfit-memory = memories 里的“{ $name }”不是这个座位的技能或效果
misfit-dormant = dormant 里的“{ $name }”不是这个座位的技能
misfit-generals = 国战里每个座位写两名 generals，其他模式写一名 general
misfit-line-up = 这个模式最多有 { $most } 名待上场的武将
misfit-shape = shape 必须是这个座位的一张化身，加上一个能从它借来的技能
misfit-max-hp = max_hp 必须在 1 到 { $most } 之间
misfit-hp = hp 必须在 1 到 max_hp（{ $most }）之间；piles 里有几张牌，就可以再低几点
misfit-offered-twice = 候选武将里有两个“{ $name }”
misfit-side = 按它已明置的武将，它不可能是 { $role }
misfit-two-generals = 这个模式里每个座位要写两名 generals，例如 ["[gzcaocao]", "gzxuchu"]
misfit-pair = 主副将必须是同一势力的两个不同的人
misfit-own-offers = 这个模式自己发候选武将，不能写 offer 或 draft
misfit-no-offers = 这个模式是轮选，要写 draft，不能写 offer
misfit-no-draft = 这个模式没有轮选，不能写 draft
misfit-draft-size = 轮选要有 { $size } 名武将，这里有 { $laid } 名
misfit-no-pair-offered = { $seat } 的候选里没有两名同势力的武将
misfit-too-many-offered = 候选里已经写了 { $named } 名武将，剩下的不够其他座位选
misfit-understood = 这一步写得能看懂
misfit-scripts-work = 模组的脚本正常运行
misfit-rules-go-on = 对局正常进行
misfit-taken = 这个操作被接受
misfit-answerable = 出现这一步能回答的询问
misfit-asked = 向 { $seat } 询问“{ $topic }”
misfit-refusal = 以 { $reason } 为由被拒绝
misfit-refused = 它以 { $reason } 为由被拒绝了
misfit-refused-when = 询问“{ $topic }”时，它以 { $reason } 为由被拒绝了
misfit-allowed = 它被允许了
misfit-ended = 对局结束了
misfit-came-to = 对局停在了向 { $seat } 询问“{ $topic }”
misfit-not-an-answer = “{ $name }”不是一个回答
misfit-topic = “{ $name }”不是卡牌或技能，也不是 "play"、"skills" 或 "discard"
misfit-only-answers = Refused 里只能写操作，不能写检查
misfit-no-check = 这一步什么也没有检查
misfit-broken = 对局出了故障，这是桃园自身的问题：{ $why }

## Kinds of grid

family-smallest = 最小的尺寸
family-tiny = 极小的尺寸
family-small = 小网格
family-small-winding = 小网格，路线长
family-small-never = 小网格，NEVER
family-row = 单行
family-column = 单列
family-wide = 宽网格，路线长
family-tall = 高网格，路线长
family-medium = 中等网格，路线长
family-each-answer = 逐个答案
family-round-answer = 答案为整百、256 等边界值
family-each-side = 逐个边长
family-one-value = 所有格子同值
family-low-values = 数值最小
family-high-values = 数值最大
family-uniform = 数值均匀随机
family-lowest = 最小的答案
family-winding = 最大网格，路线长
family-very-long = 答案极大
family-above-cells = 答案超过格子数
family-never = NEVER，几乎处处可达
family-heavy = 入队状态最多
family-trap = 针对已知错误的数据

## The known bugs

bug-start-is-exit = 在 1×1 的网格上出错，此时答案应为 0。最常见的原因是跳了一步之后才判断终点。
bug-swapped-sides = 把第一行读成了“行数 列数”，其实是先列数、后行数。
bug-wrong-side-bound = 某个方向的越界判断把行数和列数弄混了。
bug-mark-by-cell = 访问标记只记了格子，而同一个格子可能需要从另一个方向再进入一次。
bug-mark-by-distance = 较晚到达某格的状态被剪掉了，但可能只有它才能朝需要的方向起跳。
bug-mark-by-parent-direction = 访问标记用的是上一跳的方向，而不是进入该格这一跳的方向。
bug-mark-by-count = 只限制每格最多进入两次，但同一方向的两次进入会把机会用光。
bug-no-cell-twice = 不允许路线回到走过的格子，但最优路线可能两次经过同一格。
bug-no-direction-rule = 允许了连续两次朝同一方向跳。
bug-no-going-back = 禁止了掉头往回跳，而题目只禁止连续两次方向相同。
bug-missing-up = 漏掉了向上的跳跃。
bug-missing-up-right = 漏掉了向右上的跳跃。
bug-missing-right = 漏掉了向右的跳跃。
bug-missing-down-right = 漏掉了向右下的跳跃。
bug-missing-down = 漏掉了向下的跳跃。
bug-missing-down-left = 漏掉了向左下的跳跃。
bug-missing-left = 漏掉了向左的跳跃。
bug-missing-up-left = 漏掉了向左上的跳跃。
bug-no-diagonals = 只考虑了四个方向，应该是八个。
bug-lost-first-row = 越界判断差了一，把第一行当成了界外。
bug-lost-first-column = 越界判断差了一，把第一列当成了界外。
bug-lost-last-row = 越界判断差了一，把最后一行当成了界外。
bug-lost-last-column = 越界判断差了一，把最后一列当成了界外。
bug-wraps-rows = 只检查了一维下标，跳出左右边界后会落到别的行。
bug-overshoots-exit = 把越过终点的跳跃也当成了到达。
bug-short-jumps = 允许跳得比格子里的数短，而距离必须恰好相等。
bug-start-bans-right = 给起点设了一个真实的方向，导致第一跳不能向右。
bug-start-bans-down-right = 给起点设了一个真实的方向，导致第一跳不能向右下。
bug-start-bans-down = 给起点设了一个真实的方向，导致第一跳不能向下。
bug-one-digit-values = 每个数只读了一个字符，而数值最大是 13。
bug-counts-cells = 输出的是路线上的格子数，比跳跃次数多一。
bug-small-infinity = “无穷大”（如 1000）取得太小，答案可以超过 10000。
bug-cells-as-infinity = 把格子总数当成了答案的上界，但路线可以比它更长。
bug-byte-distances = 用一个字节存步数，路线一长就溢出了。
bug-special-cased-answer = 把某个特定的答案改成了别的值，例如把 8 输出成 7。
bug-wrong-never-word = 无解时的输出不是 NEVER（须全部大写）。
bug-always-never = 无论输入是什么都输出 NEVER。
bug-small-queue = 队列开小了，每个格子有八种状态。
bug-small-arrays = 数组少开了一格，或用“100 × 行号 + 列号”编码位置，边长为 100 时会出错。
bug-exponential-search = 用深搜枚举所有路线，耗时是指数级的，应改用广搜。
bug-mark-on-pop = 出队时才做标记，同一状态会反复入队，应在入队时标记。
bug-depth-first-relaxation = 用深搜反复更新最短步数，同一状态会被访问极多次，应改用广搜。

## Reading grids and bounds

at-place = 第 { $line } 行第 { $column } 列：{ $cause }
parse-empty = 输入为空，第一行应是“列数 行数”
parse-too-long = 输入超过了 64 MB 的上限
parse-no-second-side = 第一行缺少第二个数
parse-bad-number = { $word } { $flaw }；{ $part }应在 1 到 { $most } 之间
parse-short-row = 少了数：网格第 { $row } 行有 { $length } 个，应有 { $cols } 个
parse-long-row = 多了数：网格第 { $row } 行有 { $length } 个，应有 { $cols } 个
parse-rows-first = 第一行写成了先行后列：下面的网格有 { $cols } 列 { $rows } 行，而列数在前，应写 `{ $cols } { $rows }`
parse-extra = 多了数：{ $cols } 列 × { $rows } 行只需要 { $cells } 个数
parse-too-few = 少了数：{ $cols } 列 × { $rows } 行需要 { $cells } 个数，实际只有 { $found } 个
parse-expected = 这里应是{ $part }，实际是{ $found }
parse-leading-zero = { $digits } 有前导零
parse-out-of-bounds = { $part }应在 { $least } 到 { $most } 之间，实际是 { $digits }
flaw-not-whole = 不是整数
flaw-zero = 是零
flaw-negative = 是负数
flaw-too-large = 太大
part-columns = 列数
part-rows = 行数
part-value = 格子里的数
part-space = 空格和下一个数
part-line-end = 换行
part-file-end = 文件结尾
found-bom = 字节序标记 BOM（请另存为不带 BOM 的 UTF-8）
found-utf16 = 另一种编码 UTF-16（请另存为 UTF-8）
found-return = 回车符（请改用 LF 换行）
found-space = 空格
found-tab = 制表符
found-byte = 字节 { $byte }
range-expected = 应是一个数或一个范围，如 7 或 1..13
range-outside = { $number } 超出了 { $least }..{ $most } 的限制
range-backwards = 范围为空，是想写 { $high }..{ $low } 吗？
bounds-unknown = 应是 cols=R、rows=R 或 values=R，而不是 `{ $part }`

## Generating

gen-impossible = 这样的网格不存在：{ $proof }
gen-not-found = 没有找到这样的网格
gen-not-found-nearest = 没有找到这样的网格，最接近的答案是 { $nearest }
gen-bad-range = { $part }的范围应在 1..{ $most } 之内，而不是 { $range }
gen-no-answers = 答案范围 { $range } 为空
gen-bad-effort = 搜索力度应在 0.001 到 1000 之间
one-value = 数值全为 { $lowest }
some-values = 数值在 { $lowest }..{ $highest } 内
proof-every-shape = { $cols } 列、{ $rows } 行的每种尺寸都不可能
proof-for-one = { $all }；例如，{ $example }
proof-too-far = { $shape } 的网格（{ $values }）终点太远，这么少的步数到不了
proof-too-low = { $shape } 的网格（{ $values }）即使每步都能任选长度，也至少要跳 { $bound } 次
proof-too-high = 最短路线至多两次进入同一格，所以 { $shape } 网格的答案不会超过 { $bound }
proof-even = 单行或单列时只能一前一后交替跳，所以答案总是奇数
proof-two = 在正方形网格上，能两步到达的起点数值必然也能一步到达
proof-no-route = { $shape } 的网格（{ $values }）无论怎么跳都到不了终点
proof-one-cell = 1×1 的网格起点就是终点，答案只能是 0
proof-one-grid = { $shape } 的网格（{ $values }）只有一个，它的答案是 { $answer }
proof-enumerated = 穷举可知，{ $shape } 的网格（{ $values }）答案只可能是 { $answers }
trap-needs = { $bug } 只在以下情况出错：{ $need }
trap-form-needs = { $bug } 最常见的写法只在以下情况出错：{ $need }
need-one-cell = 网格为 1×1
need-most-columns = 恰好 100 列
need-most-rows = 恰好 100 行
need-many-states = 状态数超过队列容量
need-many-cells = 至少 2500 个格子
need-not-square = 网格不是正方形
need-wide = 列数多于行数
need-tall = 行数多于列数
need-two-digits = 有不小于 10 的数
need-room = 有朝该方向跳的余地
need-reachable = 终点可达
need-answer = 答案为 { $answer }
need-answer-from = 答案不小于 { $answer }
parse-columns-first = 第一行写成了先列后行：下面的网格有 { $rows } 行 { $cols } 列，而这里行数在前，应写 `{ $rows } { $cols }`

## Test sets and packages

about = { $subject }：{ $message }
file-too-large = 文件超过了 64 MB 的上限
set-not-a-zip = 它不是文件夹、.in 文件或完好的 zip（{ $cause }）
set-damaged = { $file }：文件已损坏
set-too-large = 数据总量超过了 512 MB 的上限
set-too-many-files = 文件数超过了 50 万的上限
set-empty = 其中没有 .in 文件，也没有其他成对的输入和答案
config-bad-value = `{ $setting }` 不是评测系统接受的取值
config-no-file = 其中提到的 { $file } 不存在
config-last-subtask = n_tests 是 { $tests }，而最后一个子任务止于 { $end }
config-later-version = 它的版本是 { $found }，当前的 devilcity 最高只能读版本 { $readable }，请升级
config-task-count = 其中有 { $tasks } 道题的数据像是本题，应恰好一道；请直接指定该题的数据文件夹
pack-bad-name = --name 须以字母开头，由至多 40 个英文字母、数字、`_` 和 `-` 组成
pack-digit-in-name = 洛谷的测试点文件名只能含一段数字，所以 --name 不能含数字
pack-too-many = { $judge } 最多允许 100 个文件，所以 --count 不能超过 { $most }
pack-too-much-time = { $judge } 的总时限不能超过 { $seconds } 秒，请减小 --count 或 --time-limit
pack-too-much-memory = { $judge } 的内存限制不能超过 { $megabytes } MB，请减小 --memory-limit
remark-not-understood = { $file }：`{ $setting }` 可能影响得分，但这里没有计入
remark-several = 有多个 { $name }，看起来是多道题放在一起，因此没有采用其中的分值
remark-sum = 洛谷的子任务计分方式在网页上设置，这里按默认的“加和”计算
remark-all-or-nothing = 洛谷的子任务计分方式在网页上设置；按“最小值”计算恰好满分 100，这里就按它计算
remark-scores = config.yml 中有 { $count } 个测试点没写分值，洛谷会自动填充；这里按每个 { $score } 分计算
remark-rounded-time = UOJ 社区版的时限只能是整数秒，所以写成了 { $seconds } 秒
remark-kattis-name = Kattis 要求题目包的名字只含小写字母和数字
remark-kattis-rights = 未同时给出 --owner 和 --license 时，verifyproblem 会发出警告
remark-domjudge = DOMjudge 9.0 及以前不读 testdata.yaml，在那里子任务没有部分分
remark-no-rights = 只有 kattis 格式会记录 --owner 和 --license
subtask-score = 须以 1 到 100 的分值开头
goal-expected = 应是 any、reachable、never、longest、一个数或一个范围
subtask-longest = 子任务的答案应是 reachable、never、一个数或一个范围
subtask-sum = 各子任务的分值之和是 { $sum }，应为 100
subtask-sum-low = 各子任务的分值之和是 { $sum }，应为 100；可以加上 `--subtask { $rest }` 补足
subtask-outside = 子任务 { $bounds } 不在 --cols、--rows 和 --values 的范围内

## Suites and audits

purpose-sample = 样例
purpose-included = 出题人的 { $name }
purpose-breaks = 卡掉 { $name }
purpose-trap = 针对 { $bug }
purpose-subtask = 本子任务内的强数据
suite-brute-force = 暴力可能也能通过子任务 { $subtask }：在它的范围内没有能卡掉暴力的数据
suite-brute-force-own = 暴力可能拿到子任务 { $subtask } 中你自己那些测试点的分
suite-included-twice = { $name } 与 { $twin } 是同一个网格，只收录一次
suite-outside = { $name }（{ $shape }）不在整套数据和任何子任务的范围内
suite-too-many-required = 必须收录的测试点有 { $required } 个，多于 --count { $count }
suite-too-few = 在这个范围内只找到 { $found } 个不同的测试点，请减小 --count
suite-too-few-samples = 在这个范围内只找到 { $found } 个与测试点不同的小样例，请减小 --samples
suite-empty-subtask = 子任务 { $subtask } 没有分到测试点，请增大 --count 或放宽它的范围
audit-outside = 尺寸（{ $shape }）或数值超出了 { $bounds }
audit-property = 答案是 { $answer }，不符合所在子任务的 { $subtask }
audit-wrong-answer = { $file } 里是 { $stored }，而正确答案是 { $right }
audit-scores = 总分是 { $total }，不是 100
audit-crlf = 使用了 CRLF 换行，严格的校验器会拒绝
audit-no-answer = 没有答案文件；正确答案是 { $right }
audit-no-input = 没有对应的 .in 文件
audit-duplicate = 与 { $first } 是同一个网格
audit-unscored = 配置中没有给它分值，所以它卡不掉任何程序

## Files

io-not-found = 文件或文件夹不存在
io-denied = 没有权限
io-folder = 它是一个文件夹
io-not-folder = 它不是文件夹
cannot-read = 无法读取 { $path }：{ $cause }
cannot-write = 无法写入 { $path }：{ $cause }
cannot-write-in = 无法在 { $path } 中写入：{ $cause }
already-there = { $path } 已存在；要覆盖请加上 --force
cannot-read-tests = 无法读取 { $path } 中的测试数据：{ $cause }

## Running solutions

no-such-program = 无法启动 `{ $program }`：找不到这个程序；请先安装，或给出它的路径
cannot-start = 无法启动 `{ $program }`：{ $cause }；源文件须以 .c、.cpp、.rs、.py、.java 或 .pas 结尾，其他文件须可执行
no-such-script = 无法启动程序：{ $words }
does-not-compile = 编译失败：{ $cause }
compile-too-slow = 编译超过了两分钟
compile-pragma = 洛谷禁止 `#pragma GCC optimize` 和 optimize 属性，请删去
compile-no-main = 没有任何类含有 main 方法
compile-no-class-main = 洛谷只运行不在任何包里的 Main 类
standard-input = 标准输入
standard-output = 标准输出
reads-and-writes = 从 { $input } 读入、输出到 { $output }
note-uses-files = 它{ $used }，这里已照此评测；洛谷只提供标准输入输出，这样提交会得 0 分
note-other-files = 它{ $used }，而这里要求{ $served }
note-log = 它还写了 { $file }，这个文件不算作答案
note-pause = 它调用了 system("pause")，评测时可能被算作多余输出或非法调用，请删去
note-void-main = main 没有返回值，退出码不确定，评测时可能 RE；请写 `int main` 和 `return 0;`
note-standard = 它在编译器默认的语言标准下无法编译，已改用 { $flag }
note-luogu-ce = 按洛谷的默认设置它会 CE：{ $cause }
note-loose-spaces = 它在答案前输出了空白，或在答案后输出了制表符；这里不计较，但在洛谷上会 WA
note-cannot-sanitize = --sanitize 只对 C 和 C++ 源文件有效
note-no-asan = 这个编译器没有 sanitizer 运行库，只能检查未定义行为，且出错时程序会直接终止而没有提示
no-output = 没有输出
no-output-file = 没有输出文件
over-time = CPU 时间超过 { $seconds } 秒
idle = 实际过了 { $wall } 秒仍在等待，只用了 { $cpu } 秒 CPU 时间
over-memory = 超出内存限制
over-output = 超出输出限制
exit-code = 退出码 { $code }
exit-signal = 信号 { $signal }
exit-exception = 异常 { $code }
exit-bad-access = { $name }（非法访问内存）
exit-division = { $name }（除以零）
exit-illegal = { $name }（常因函数缺少返回值）
exit-stack = 栈溢出
judge-no-answer = { $test } 没有答案文件，按 { $right } 评测
judge-wrong-answer = { $test } 的答案文件有误，按 { $right } 评测
spelling-crlf = CRLF 换行
spelling-no-newline = 末尾没有换行
spelling-other = 其他空白或标点
raw-difference = 该文件的格式不规范（{ $spelling }），已改写为标准格式，而这改变了结果：改写后是 { $strict }，按文件原样输入（评测机就是这样做的）则是 { $raw }。请检查读入部分，可用 `judge --raw` 复现

## Arguments

label-note = 提示
label-warning = 警告
label-error = 错误
decimal-expected = 应为 0.001 到 { $most } 之间的数
whole-expected = 应为 { $least } 到 { $most } 之间的整数
word-expected = 应为不超过 100 字节的一行文字，首尾不能有空格
stem-expected = 只写文件名，例如用 `jump` 表示 jump.in 和 jump.out
unclosed-quote = 引号没有闭合
fresh-seed = 要重现本次运行：devilcity { $words }
type-a-grid = 请输入网格，然后按 Ctrl-D
type-a-grid-windows = 请输入网格，然后按 Ctrl-Z 和回车
command-tip = 命令要写在最后、`--` 之后，例如 `-- python3 sol.py`
source-for-tests = { $path } 是源文件；请先写测试数据，再写程序
tests-for-solver = { $path } 是测试数据，不是程序；测试数据要写在最前面，且只能是一个文件、文件夹或 zip
no-such-solver = 找不到文件 { $path }；{ $tip }
clap-unknown = 无法识别参数“{ $argument }”
clap-no-command = 没有“{ $command }”这个命令
clap-required = 缺少必需的参数 { $argument }
clap-no-value = { $argument } 需要一个值
clap-bad-value = “{ $value }”不是 { $argument } 的有效取值
clap-conflict = { $argument } 不能与 { $other } 同时使用
clap-other = 参数有误
clap-similar = 你是不是想写 { $similar }？
clap-values = 可选的值：{ $values }
clap-see-help = 详见 --help

## Progress

doing-gen = 正在生成
doing-audit = 正在检查
doing-suite = 正在挑选测试点
doing-compile = 正在编译
doing-judge = 正在评测
doing-naming = 正在分析失分原因
doing-stress = 正在对拍，已运行 { $count } 组
doing-shrink = 正在缩小出错的数据
interrupted-failed = 已中断：运行了 { $count } 组数据，其中有错误
interrupted-clean = 已中断：运行了 { $count } 组数据，未发现错误

## gen, solve, show and validate

gen-may-exist = { $error }。这样的网格也许存在：请调高 --effort，或换一个 --seed
gen-bad-out = --out 应为“名称.in”或文件夹，不能是 { $path }
gen-one-file = 一个 .in 文件只能存一个网格；--count 大于 1 时，--out 应为文件夹
case-number = 第 { $number } 组
gen-stale-answer = { $path } 未作改动，可能不是这个网格的答案
gen-wrote = 已将 { $count } 组数据和 { $manifest } 写入 { $folder }
gen-leftover = 从 { $first } 起的数据是上一批留下的
cell = 第 { $row } 行第 { $col } 列
route-jump = { $from }：向{ $way }跳 { $length } 格，到{ $to }
route-spelled = (行,列)：{ $steps }
way-up = 上
way-up-right = 右上
way-right = 右
way-down-right = 右下
way-down = 下
way-down-left = 左下
way-left = 左
way-up-left = 左上
show-answer = { $shape }，答案 { $answer }
show-reached = { $text }；{ $cells } 个格子中能到达 { $reached } 个
show-cropped = 窗口放不下，中间部分已省略；用 --svg 或管道可以看到全部
valid = 合法
invalid = 不合法
validate-good = { $name }：{ $word }（{ $shape }）
validate-bad = { $name }：{ $word }：{ $error }
validate-total = 共 { $checked } 个输入，{ $invalid } 个不合法

## suite, audit and judge

head-test = 测试点
head-tests = 各测试点
head-subtask = 子任务
head-subtask-number = 子任务 { $number }
head-score = 分数
head-shape = 尺寸
head-answer = 答案
head-purpose = 用途
head-catches = 能卡掉
head-rank = 名次
head-name = 选手
head-cause = 可能原因
count-tests = { $count } 个测试点
count-errors = { $count } 个错误
count-warnings = { $count } 个警告
bugs-tally = { $possible } 种已知错误中的 { $caught } 种
bugs-ruled-out = 以下错误在此数据范围内找不到能卡掉它们的数据，故不计入：{ $names }
audit-more = 另有 { $more } 个同类警告（{ $kind }）
audit-holes = 以下错解能通过全部测试点，可用右边的命令补数据：
audit-lacking = 建议再补充以下几类数据：
audit-total = { $tests }，{ $errors }，{ $warnings }；能卡掉 { $tally }
suite-wrote = 已将 { $count } 个测试点写入 { $path }，能卡掉 { $tally }（各测试点的详情见清单）
suite-missed = 在此数量和数据范围内未能卡掉：{ $names }
suite-survivor = 未能卡掉 { $name }：它通过了全部测试点、对拍和模糊测试，可能是正确的
suite-other-tests = { $folder } 中还有 { $count } 个别的测试点，如 { $first }；请删除它们，或改用空文件夹
judge-got = 实际结果 { $got }
class-empty = { $path } 中既没有源文件，也没有文件夹
class-legend = 每个字母代表一个测试点：A 为 AC，W 为 WA，T 为 TLE，M 为 MLE，R 为 RE，O 为 OLE，C 为 CE。
class-commonest = 最常见的失分原因：
loss-no-source = 未找到源文件
loss-several = 源文件不止一个
loss-compile = 编译错误
loss-not-marked = 因本机原因未能评测
loss-files = 文件输入输出与题目要求不符
loss-slow = 超时或死循环
loss-unknown = { $verdict }，与已知的错误都不吻合

## Faults

report-title = { $verdict } 出现在 { $shape }（列 × 行）的网格上
report-input = 输入
report-expected = 正确答案
report-got = 实际结果
report-then = 再次运行
report-route = 最优路线
report-cause = 可能原因
report-saved = 已保存到
report-replay = 重新运行
report-shrunk-from = 原始尺寸
cause-hangs = 结果不稳定：同一输入多数时候很快，偶尔却会超时。
cause-unstable = 结果不稳定：同一输入的输出时有不同。请检查未初始化的变量和数组越界，加上 --sanitize 往往能定位到具体的行。
cause-unknown = 与已知的错误都不吻合。
cause-malformed = 输出只能是答案本身，不能有调试信息等别的内容。
detail-column-bound = 向{ $way }跳时，拿列号去和行数比较了。
detail-row-bound = 向{ $way }跳时，拿行号去和列数比较了。
detail-special-case = 这里 { $found } 被输出成了 { $printed }。
detail-infinity = 这里大约是 { $limit }。
passed = 全部通过
count-faults = { $count } 处不同的错误
hunt-failed = { $count } 组数据中发现 { $faults }（{ $seconds } 秒）
hunt-wide-bounds = 数据范围超出了原题，原题的正解也可能出错
hunt-excused = 有 { $count } 次运行超时，但重跑后没有再超时，已视为机器繁忙所致
stress-passed = { $word }：{ $count } 组数据（{ $seconds } 秒），涵盖 { $shapes } 种尺寸、{ $answers } 种答案（最大 { $longest }）和 { $never } 组无解
stress-few-cases = 数据太少，多数大网格和长路线还没测到；请加大 --seconds 或 --count
shrink-is-right = 程序在这个网格上的答案是对的（{ $answer }），无需缩小
shrink-no-smaller = 没有找到同样出错的更小尺寸；加大 --seconds 也许能找到

## Fuzzing

family-wide-queue = 队列最长
family-source-numbers = 源代码中出现的数
family-mutated = 由模糊测试生成
stress-next = 固定的对拍方案测不出罕见错误，下一步可以运行：{ $command }
doing-fuzz = 正在模糊测试：{ $count } 组，每秒 { $rate } 组，已覆盖 { $blocks } 个基本块、{ $signals } 种行为
fuzz-resumed = 从语料库中的 { $count } 个网格继续；另有 { $unused } 个无法读取或超出数据范围
fuzz-own-search = 只有 C 和 C++ 源文件能从内部观测，此程序改用 devilcity 自己的搜索过程作为反馈
fuzz-passed = { $word }：{ $count } 组数据（{ $seconds } 秒，每秒 { $rate } 组），保留了 { $kept } 个网格
fuzz-all-reached = 每一行代码都执行到了。
fuzz-unreached = 以下代码行从未执行到：
fuzz-no-gcov = 已覆盖 { $blocks } 个基本块。要列出未执行到的行，需要 gcov 或 llvm-cov。

## The line at fault

doing-locate = 正在查找出错的代码行
report-line = 代码位置
report-fixed = 修正版本
report-page = 图解
report-nearby = 相近网格
report-title-undefined = 在 { $shape }（列 × 行）的网格上出现{ $verdict }
undefined-behaviour = 未定义行为
cause-undefined = 这次的输出是对的，但程序有未定义行为，换一个编译器或评测机，结果就可能不同。
edit-passes = 这样修改后，程序通过了出错的网格、一整套测试数据和一轮新的对拍。
edit-passes-both = 把这一处和另一处一起修改后，程序通过了出错的网格、一整套测试数据和一轮新的对拍。
edit-merged = 另有 { $count } 组出错的数据也是这一行造成的。
witness-sanitizer = 在这个网格上，运行时检查（sanitizer）报告：{ $words }
witness-traceback = 在这个网格上，程序在此处报错退出：{ $words }
witness-warning = 编译器警告：{ $words }
witness-harmless = 在程序答对的网格上也有同样的报告，所以原因可能另在别处。
meaning-array = 数组越界：要么数组开小了，要么下标还没判断就用了。
meaning-return = 有返回值的函数没有 return 就结束了。开 O2 后什么都可能发生；请改成 void 或补上返回值。
meaning-overflow = 数值超出了类型的范围。
meaning-unset = 变量还没赋值就被使用了。
meaning-recursion = 递归层数超出了限制：Python 默认只允许 1000 层，而路线可能超过 10000 步。请改用循环。
meaning-empty = 从空的队列或列表中取了元素。
meaning-division = 除数为零。
meaning-semicolon = 多余的分号提前结束了语句，后面的代码总会执行。
meaning-reading = 读入方式与输入格式不符：请检查列数和行数的顺序。
list-separator = ；
near-transposed = 转置后
near-column = 去掉最后一列后
near-row = 去掉最后一行后
near-changed = 把第 { $row } 行第 { $col } 列改成 { $value } 后
near-same-shape = 另外 { $tried } 个同样尺寸的网格中，有 { $failed } 个出错。
near-same-answer = 另外 { $tried } 个答案相同的网格中，有 { $failed } 个出错。
near-passing = 这个网格在以下情况下能通过：{ $grids }。

## Pictures

picture-furthest = 距起点 { $furthest } 步
picture-unreachable = 无法到达
picture-long-route = 箭头是路线离开该格的方向，数字是到此为止的步数。
show-distances = 到每个格子的最少步数（到达终点后继续搜索）；- 表示无法到达。
page-route = 路线
page-levels = 搜索的层
page-previous = 上一步
page-next = 下一步
page-play = 播放
page-jump = 步数
page-level = 层数
page-cells = 本层进入的格子数：
page-by-direction = 按最后一跳的方向，到这个格子的最少步数
page-hint = 把鼠标移到格子上可查看步数；方向键可单步前进或后退。
page-value = 数值
cause-never-arrives = 凡是需要跳跃的网格，试过的都输出了 NEVER。请检查越界判断和终点判断。
family-longest = 尽量长的答案
proof-line = 只有一行或一列时只能一进一退地跳，而在{ $values }时，没有这样的走法能以该步数跨过 { $cells } 个格子
audit-loads = 到达终点前，搜索最多入队 { $states } 个状态（可达 { $most_states }），队列最长 { $width }（可达 { $most_width }）
suite-samples-beside = 该评测系统的数据包里不放样例，样例已另存到 { $folder }
hunt-no-case = 没有运行任何数据，无法判断程序是否正确，请放宽时间
raw-encoding = 该文件是 UTF-16 编码或带有 BOM，已改写为标准格式，结果因此从 { $raw } 变为 { $strict }。评测机会按文件原样输入，请另存为不带 BOM 的 UTF-8

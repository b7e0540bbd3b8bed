# The help in Chinese. `COMMAND--NAME` is for one command's argument, and `any--NAME` for all others of that name.

usage = 用法：
examples = 示例：

devilcity-about = 洛谷 P1301「魔鬼之城」的数据生成与查错工具
devilcity-notes = 退出码：
      0  完成，未发现问题    3  这样的网格不存在
      1  发现了错误          4  在给定的工作量内没有找到
      2  无法运行

any--help = 显示帮助
any--version = 显示版本
any--lang = 界面语言：en 或 zh；加 --json 时总是英文 [默认：跟随系统]
any--json = 输出 JSON
any--force = 覆盖已有的文件
any--jobs = 线程数 [默认：全部核心]
any--seed = 随机种子，可以是任意文字；种子相同则网格相同 [默认：随机选取]
any--cols = 列数：一个数，或 1..100 这样的范围
any--rows = 行数：一个数或一个范围
any--values = 格子里的数：一个数或一个范围 [默认：1..13]
any--header = 第一行的顺序：cols-rows（先列后行）或 rows-cols [默认：cols-rows]
any--never-word = 无解时的输出，如 --never-word=-1 [默认：NEVER]
any--file = 网格文件；“-”表示标准输入
any--tests = 存放 .in 文件及其答案的文件夹或 zip，或单个 .in 文件
any--solver = .c、.cpp、.rs、.py、.java、.pas 源文件，或可执行文件
any--command = 要运行的命令，写在 -- 之后
any--out = 出错数据的保存位置，下次运行会先重测其中的数据 [默认：failures]
any--no-replay = 不先重测 --out 中的数据
any--no-locate = 不查找出错的代码行
any--time-limit = 单次运行的 CPU 时限 [默认：1]
any--memory-limit = 单次运行的内存限制，含栈空间 [默认：128]
any--file-io = 程序从 NAME.in 读入，向 NAME.out 输出
any--compiler = 编译器或解释器，或它所在的文件夹 [默认：doctor 找到的那个]
any--cflags = 额外的编译选项，如 "-std=c++14"
any--budget-factor = 各阶段可用的 CPU 时间的倍数 [默认：1]
any--sanitize = 编译 C 和 C++ 时加入内存错误和未定义行为检查
any--judge = 按指定评测机的方式编译、运行和比对，可选 luogu

gen-about = 生成答案符合要求的网格
gen-notes = 不指定 --cols 和 --rows 时网格为 100×100；使用 --trap 时边长在 1..100 中选取。
gen--answer = any（任意）、reachable（有解）、never（无解）、longest（尽量长）、一个数或一个范围 [默认：any]
gen--trap = 生成能卡掉这种错误的网格（见 devilcity bugs）
gen--load = 让搜索在到达终点前入队的状态最多（states），或让队列同时最长（queue），或让最短路线最长（route）
gen--count = 生成多少组 [默认：1]
gen--first = 第一组的编号；同一编号在任何批次中都是同一个网格 [默认：1]
gen--out = 单个网格用“名称.in”；给出文件夹则写入网格、答案和清单
gen--effort = 搜索工作量的倍数 [默认：1]
gen--json = 每行输出一个 JSON 对象，含网格及其答案

solve-about = 求网格的答案
solve--algorithm = bfs（优化过的搜索）、dijkstra（独立的朴素算法）或 both（两者须一致）[默认：bfs]
solve--route = 同时输出一条最优路线，每行一步

validate-about = 检查文件是否严格符合题目的格式和数据范围
validate-notes = 数据范围优先取命令行参数，其次取清单，最后取原题。devilcity audit 还会检查答案和数据强度。
validate--files = 输入文件，或存放 .in 文件的文件夹、zip；“-”表示标准输入

show-about = 画出网格和最优路线
show-notes = 数字后的箭头是最优路线离开该格的方向。终点能到达时标 *，否则标 x。
show--svg = 写入一张图片，按到起点的距离给格子着色；“-”表示标准输出
show--html = 写入一个网页，可以逐步查看路线和搜索的每一层；“-”表示标准输出
show--distances = 输出到每个格子的最少步数

bugs-about = 列出已知的常见错误

stress-about = 对拍：找出让程序出错的最小网格及原因
stress-notes = 被测程序以你的权限运行。为查找出错行而修改的副本不能改动你的任何文件。
stress--seconds = 运行多少秒后停止 [默认：每个线程 20 秒 CPU 时间，给出 --count 时不限]
stress--watch = 每次保存源文件后自动重新测试
stress--count = 运行多少组后停止 [默认：12000，给出 --seconds 时不限]

fuzz-about = 模糊测试：根据程序的运行情况，寻找对拍发现不了的罕见错误
fuzz-notes = 被测程序以你的权限运行。为查找出错行而修改的副本不能改动你的任何文件。
fuzz--seconds = 运行多少秒后停止 [默认：每个线程 60 秒 CPU 时间，给出 --count 时不限]
fuzz--count = 运行多少组后停止
fuzz--corpus = 把有价值的网格存到这个文件夹，下次从这里继续

shrink-about = 缩小一组出错的数据，并说明原因
shrink-notes = 找到的最小网格写到标准输出，报告写到标准错误。修正后的代码存在 --out 旁边，未指定时存入 failures/。
shrink--file = 程序答错的网格；“-”表示标准输入
shrink--seconds = 缩小多少秒后停止 [默认：25 秒 CPU 时间]
shrink--out = 把网格写入这个文件
shrink--json = 以 JSON 输出报告，其中含有网格

judge-about = 用一套数据评测程序并计分
judge-notes = 分值和时空限制取自数据包，命令行给出的限制优先。
judge--solvers = 源文件或可执行文件
judge--class = 评测全班：文件夹中每位选手一个源文件或一个子文件夹
judge--problem = 文件夹里有多道题时，本题的名字 [默认：取自数据包]
judge--feedback = 为每位选手写一页错误分析，并为教练写一页总览
judge--time-factor = 给某种语言更长的时限，如 python=10 [默认：与数据包所属的评测系统相同]
judge--no-sandbox = 以你的权限运行选手程序，它们将能读取答案、改动你的文件
judge--csv = 同时把排名写成电子表格
judge--raw = 像评测机一样原样提供测试点的内容，不改写成标准格式

audit-about = 检查一套数据，列出能混过去的错解
audit-notes = 输入不合法、答案有误或有已知错解能通过全部测试点时，退出码为 1。
    数据范围优先取命令行参数，其次取清单，最后取原题。

suite-about = 生成一套可直接上传的比赛数据
suite-notes = 时间和内存限制会写入数据包。
suite--out = 文件夹，或以 .zip 结尾的文件名
suite--format = 评测系统：plain、luogu、hydro、uoj、syzoj、kattis 或 lemon [默认：plain]
suite--count = 测试点数量 [默认：20]
suite--samples = 在测试点之外另加几组小样例
suite--subtask = 子任务的分值和范围，如 30:cols=1..10,rows=1..10 或 20:answer=never；分值之和须为 100
suite--name = 测试点文件名的前缀
suite--include = 加入你自己的数据
suite--kill = 必须卡掉的错解
suite--handout = 同时写一份可打印的题面网页
suite--owner = 版权所有者（kattis）
suite--license = cc0、cc-by、cc-by-sa、public-domain、educational 或 permission（kattis）

doctor-about = 检查找到了哪些编译器、各自支持什么、还需要安装什么
doctor-notes = 它会用每种语言编译并运行一个小程序。

completions-about = 输出命令行补全脚本
completions--shell = bash、elvish、fish、powershell 或 zsh

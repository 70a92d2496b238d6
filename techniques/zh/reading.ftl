### The English reading.ftl describes each message.

too-few-cells = 读到{ $count }格，而一道题应有81格
too-many-cells = 读到{ $count }格，而一道题应有81格
small-cell-count = 读到{ $count }格，而一道{ $size }×{ $size }的题应有{ $expected }格

full-stop = 读到82格，而一道题应有81格；如果最后一个点是句号，请删去

lost-zeros = 读到{ $count }格，而一道题应有81格；开头的0可能被电子表格去掉了
rounded = { $number }是被当作数值舍入了的题目；请把这一列设为文本后重新输入
stray-symbol = 第{ $index }格是“{ $symbol }”，既不是数字，也不表示空格
stray-value = 第{ $index }格既不是数字，也不表示空格
lone-plus = 第{ $index }格的+后面必须跟一个数字
deleted-candidate = “{ $text }”不是已删候选数的写法：请依次写数字、行、列，各候选数之间用空格隔开，如425 713
mixed-blanks = 题目混用了几种表示空格的符号
spaces-for-blanks = 空着的格似乎是用空白字符表示的；请改用点号或0
too-few-rows = 到第{ $last }行为止读到{ $count }行，而盘面应有{ $size }行
too-many-rows = 到第{ $last }行为止读到{ $count }行，而盘面应有{ $size }行
rows-of-several-grids = 到第{ $last }行为止读到{ $count }行，而一个盘面应有{ $size }行；在盘面之间加上空行，就能看出是哪个有误
row-on-line = 输入的第{ $line }行能读出{ $count }格，而盘面每行应有{ $size }格
row-in-list = 盘面的第{ $row }行有{ $count }格，而每行应有{ $size }格
column-count = 读到{ $count }列，而盘面应有{ $size }列
empty-column = “{ $name }”列是空的
not-in-column = “{ $name }”列里没有题目
not-in-field = “{ $name }”字段里没有题目
not-in-record = 这条记录的各个字段里都没有题目
several-puzzles = 一个字段里有好几道题；请每条记录只放一道
solution-alone = 只读到一个填满的盘面，旁边似乎还有格式不明的题目；如果要读的就是这个盘面，请指定它所在的列或字段
open-quote = 字段开头的引号没有闭合；请补上后引号，或者删去它
syntax = 不是有效的{ $format }：{ $detail }
damaged = { $program }的数据不完整、被改动过，或者版本不明
link = { $site }的链接里读不出题目；请打开链接，把题目复制成81个字符
variant = 这似乎是变型数独，但从这种格式里读不出规则；请改用f-puzzles文件或Solo的游戏ID
constraint = 题目含有tesuji不认识的约束“{ $name }”
rules = { $detail }
prose = 规则中的“{ $text }”tesuji无法理解；请改写成规则的名称，如“规则：对角线”

lone-diagram = 这是某一步的盘面图，没有写明线索的位置；请把解析中以rules=开头的那一行复制到图的上方

unknown-form = 内容大多像是盘面，但tesuji不认识这种格式
size = 盘面是{ $size }×{ $size }的，而tesuji只支持4×4到16×16
place-on-sheet = 盘面有一条边上没有已知数，无法确定它在工作表中从哪里开始；请在空格里填0
regions = 宫的标号没有构成{ $size }个各含{ $size }格的连通区域；可能有一个标号输错了
lone-regions = 这是锯齿数独的分宫标号，却没有对应的已知数；请把两者写在同一行，或写成两个盘面
drawn-regions = 从边框读不出各宫的形状；请另用一个盘面写出分宫标号
missing-cages = 题目注明是杀手数独，却读不到虚线框
missing-regions = 题目注明是锯齿数独，却读不到各宫的形状
rule-field = “{ $name }”字段写有变型规则，但格式无法识别

wrong-solution = 输入的第{ $line }行所附的答案有误：{ $cause }。
other-solution = 所附答案在{ $cell }与已知数不一致
broken-solution = 所附答案不符合题目的规则；可能其中之一输错了，也可能题目的实际规则与所写的不同
solution-length = 所附答案有{ $count }格，而题目有{ $expected }格
stray-solution = 所附答案与前面的题目都对不上
misplaced-solution = 所附答案属于另一道题

drawings = 只凭明确标注的规则得不到所附答案，可能有规则只体现在图形（{ $names }）和规则说明里
unread-prose = 规则中还写有“{ $text }”，tesuji无法理解，因此没有用到。

unused-drawings = 只凭明确标注的规则已有唯一解，因此没有用到题目中的图形。
fog = 解析不考虑题目中的迷雾，可能用到玩家此时还看不见的线索。
see-ruleset = 规则说明里可能有用文字写的规则，而tesuji不读这些文字；如果tesuji支持该规则，请在读入题目时把它加上。
cage-sum = 从{ $cell }开始的虚线框，怎么填都凑不出{ $sum }。
cage-total = 虚线框铺满了盘面，总和为{ $sum }，而全盘数字之和应为{ $total }，可见某个框的和有误。
see-cages = 去掉虚线框就能填完，请检查各框的范围与和。

no-puzzle = 没有找到题目
not-text = { $detail }
refused = 第{ $line }行：{ $detail }

try-options = { $cause }；如果其中确有题目，请试试--input-format、--column或--encoding
try-column = { $cause }；请用--column指定一列
try-encoding = { $cause }（--encoding）

filler-words = 标准, 普通, 经典, 规则, 适用, 和
numbering-words = 第, 题, 题目, 一, 二, 三, 四, 五, 六, 七, 八, 九, 十
variant-words = 斜, 马步, 虚线框, 总和, 之和, 温度计, 箭头, 相邻, 连续, 奇数, 偶数, 不等号, 黑白点, 三明治, 灰色, 灰格
ordinary-words = 每, 个, 行, 列, 宫, 格, 空, 内, 中, 里, 的, 在, 将, 把, 用, 使, 使得, 填, 入, 数字, 数, 到, 至, 不, 不能, 重复, 都, 均, 要, 只, 能, 出现, 次, 且, 并, 及, 与, 粗线, 包含, 含, 恰好, 各

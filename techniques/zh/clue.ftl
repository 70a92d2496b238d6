### The English clue.ftl describes each message.

cage = { AND($cells) }组成的虚线框总和为{ $value }。
thermometer = 温度计上的数字从{ $first }到{ $last }依次增大。
slow-thermometer = 慢温度计上的数字从{ $first }到{ $last }不会减小，在互相看到的格之间则必须增大。

arrow =
    { $cells ->
        [1] 箭头上只有{ $first }一格，它等于圆圈{ AND($head) }。
        [2] 箭头上{ AND($cells) }之和等于圆圈{ AND($head) }。
        [3] 箭头上{ AND($cells) }之和等于圆圈{ AND($head) }。
       *[other] 箭头上从{ $first }到{ $last }的数字之和等于圆圈{ AND($head) }。
    }

pill = 箭头上从{ $first }到{ $last }的数字之和，等于{ AND($head) }组成的多位数。
whispers = 从{ $first }到{ $last }的耳语线上，相邻两格至少相差{ $value }。
renban = 从{ $first }到{ $last }的连番线上是一组不重复的连续数字。
palindrome = 从{ $first }到{ $last }的回文线正读反读都一样。
region-sum = 从{ $first }到{ $last }的等和线，每一段的和都相等。
between = 从{ $first }到{ $last }的线上，数字都严格介于两端之间。
lockout = 封锁线的两端{ $first }和{ $last }至少相差{ $value }，线上其余数字都在两端的范围之外。
entropic = 从{ $first }到{ $last }的熵线上，任意连续三格都是小、中、大数各一个。
modular = 从{ $first }到{ $last }的模数线上，任意连续三格除以3的余数各不相同。
zipper = 从{ $first }到{ $last }的拉链线上，与中点等距的每对格，和都相等。
zipper-with-centre = 从{ $first }到{ $last }的拉链线上，与{ $centre }等距的两格之和都等于{ $centre }。
nabner = 从{ $first }到{ $last }的反连番线上，任意两个数字既不相同也不连续。
double-arrow = 双箭头中间各格之和，等于两端{ $first }与{ $last }之和。

white-dot =
    { $value ->
        [1] 白点两侧的{ $first }和{ $last }相差1。
       *[other] 白点两侧的{ $first }和{ $last }相差{ $value }。
    }

black-dot =
    { $value ->
        [2] 黑点两侧的{ $first }和{ $last }，一个是另一个的两倍。
       *[other] 黑点两侧的{ $first }和{ $last }，一个是另一个的{ $value }倍。
    }

xv =
    { $value ->
        [5] V两侧的{ $first }与{ $last }之和为5。
       *[other] X两侧的{ $first }与{ $last }之和为10。
    }

nonconsecutive = 相邻两格之间没有圆点，数字就不能连续。
negative-ratio = 相邻两格之间没有圆点，就不能有黑点所表示的倍数关系。
negative-xv = 相邻两格之间没有字母，和就不能是5或10。
quadruple = 根据四格提示，{ AND($cells) }中必有{ AND($digits) }。
greater-than = 根据不等号，{ $first }大于{ $last }。
odd = { $first }有灰色圆形，必须是奇数。
even = { $first }有灰色方块，必须是偶数。
candidates = 题目规定{ $first }只能填{ OR($digits) }。
maximum = 堡垒格{ $first }大于每个与它相邻的无标记格。
minimum = 堡垒格{ $first }小于每个与它相邻的无标记格。
clone = { $original }和{ $first }处的两块克隆区，对应位置的数字相同。
indexer = 索引格{ $first }指出{ $house }的{ $digit }在第几格。
little-killer = 从{ $first }到{ $last }的斜线上，数字之和为{ $value }。
sandwich = { $house }中夹在{ $smallest }和{ $largest }之间的数字之和为{ $value }。
x-sum = 在{ $house }，{ $first }是几，从它数起的前几个数字之和就是{ $value }。
skyscraper = 从{ $first }一端沿{ $house }看去，比前面的数字都大的恰有{ $value }个。

so = 所以{ $effect }。
also = 此外，{ $effect }。
so-holds = 所以{ holdings }。
holds = { holdings }。
holdings = { JOIN($groups, with: "，", each: "holding") }

holding =
    { $cells ->
        [1] { AND($cells) }只能是{ OR($digits) }
       *[other] { AND($cells) }都只能是{ OR($digits) }
    }
settles = 于是{ JOIN($filled, with: "，", each: "cell-is") }。
even-candidates = 只能留下偶数，所以{ holdings }。
odd-candidates = 只能留下奇数，所以{ holdings }。

has = 各格的候选数是{ AND($members, each: "member") }。
member = { $cell }（{ JOIN($digits, with: "\u00A0") }）

ways =
    { $filled ->
        [0] 按现有的候选数，{ AND($cells) }只能依次填{ OR($ways, each: "way") }。
       *[other] 已知{ JOIN($filled, with: "，", each: "cell-is") }，按现有的候选数，{ AND($cells) }只能依次填{ OR($ways, each: "way") }。
    }

ways-in-any-order =
    { $filled ->
        [0] 按现有的候选数，{ AND($cells) }只能填{ OR($ways, each: "way") }，顺序待定。
       *[other] 已知{ JOIN($filled, with: "，", each: "cell-is") }，按现有的候选数，{ AND($cells) }只能填{ OR($ways, each: "way") }，顺序待定。
    }

end-ways = 两端只能是{ OR($ways, each: "way") }。
ends-are = 两端是{ $low }和{ $high }。
way = { JOIN($item, with: "-") }
sum-way = { JOIN($item, with: "+") }
misfits = 在不该重复的格不重复的前提下，没有一种填法能让{ any-misfit }。
any-misfit = { JOIN($groups, with: "，或", each: "misfit") }
misfit = { OR($cells) }填{ OR($digits) }
digit-in-cell = { $cell }的{ $digit }
cell-is = { $cell }是{ $digit }

needs = { $digit }必须填在{ OR($places) }。{ AND($victims) }能{ GLOSS("看到", term: "sees") }所有这些位置，所以不能是{ $digit }。
needs-here = 这条线索上必有{ $digit }，而能填它的只有{ $cell }，所以{ $effect }。
subset = 因此{ AND($cells) }互不相同，正好占用{ AND($digits) }。{ AND($victims) }与其中每一格都不能相同，所以{ $effect }。

hop-keeps = { $from }是{ OR($held) }，所以{ holdings }。
hop-loses = { $from }是{ OR($held) }，所以{ $effect }。
hop-lacks = { $from }不能是{ OR($wanted) }，所以{ $effect }。
low-to-high = { $from }是小数字（{ OR($held) }），与它相邻的就是大数字：{ holdings }。
high-to-low = { $from }是大数字（{ OR($held) }），与它相邻的就是小数字：{ holdings }。
three-apart = 因此沿线每走三格，就回到同一组数字。
every-third = { $from }是{ OR($held) }，所以它这一组数字（{ JOIN($group, with: "\u00A0") }）从这里起每三格出现一次，别处不能出现。

rises =
    { $count ->
        [1] { $cell }是{ $digit }，所以{ JOIN($bounds, with: "，", each: "least") }。
       *[other] { $cell }至少是{ $digit }，所以{ JOIN($bounds, with: "，", each: "least") }。
    }

rises-by-candidates =
    { $count ->
        [1] { $cell }是{ $digit }，按现有的候选数，{ JOIN($bounds, with: "，", each: "least") }。
       *[other] { $cell }至少是{ $digit }，按现有的候选数，{ JOIN($bounds, with: "，", each: "least") }。
    }

falls =
    { $count ->
        [1] { $cell }是{ $digit }，所以{ JOIN($bounds, with: "，", each: "most") }。
       *[other] { $cell }至多是{ $digit }，所以{ JOIN($bounds, with: "，", each: "most") }。
    }

falls-by-candidates =
    { $count ->
        [1] { $cell }是{ $digit }，按现有的候选数，{ JOIN($bounds, with: "，", each: "most") }。
       *[other] { $cell }至多是{ $digit }，按现有的候选数，{ JOIN($bounds, with: "，", each: "most") }。
    }

least = { $cell }至少是{ $digit }
most = { $cell }至多是{ $digit }
none-far-enough = 没有哪个数字能与{ OR($digits) }相差{ $value }或更多。
no-partner = 没有哪个数字能与{ OR($digits) }配对。

crowds =
    { $digits ->
        [1] 如果{ $cell }是{ $digit }，{ AND($cells) }就都只能是{ OR($digits) }。
       *[other] 如果{ $cell }是{ $digit }，{ AND($cells) }总共就只有{ AND($digits) }可填。
    }

crowded = 但这些格互相{ GLOSS("看到", term: "sees") }，必须各不相同，所以{ $effect }。

term =
    { $times ->
        [1] { $cell }
       *[other] { $times } × { $cell }
    }

houses = { AND($houses) }的总和是{ $whole }。
equals-total = 由此得{ JOIN($left, with: " + ", each: "term") } = { $total }。
equals-cells = 由此得{ JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") }。
equals-both = 由此得{ JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") } + { $total }。
last-cell = 已知{ JOIN($filled, with: "，", each: "cell-is") }，所以{ $effect }。

make = { terms }是{ addition }。
make-at-most = { terms }至多是{ addition }。
make-at-least = { terms }至少是{ addition }。
terms = { JOIN($cells, with: " + ", each: "term") }

addition =
    { $cells ->
        [1] { $sum }
       *[other] { JOIN($addends, with: " + ") } = { $sum }
    }

many-at-most = 其余{ $count }格都取最大的候选数，和为{ $sum }。
many-at-least = 其余{ $count }格都取最小的候选数，和为{ $sum }。
so-at-most = 所以{ AND($cells) }至多是{ $limit }。
so-at-least = 所以{ AND($cells) }至少是{ $limit }。
each-at-most = 对{ AND($cells) }中的任何一格，其余各项之和至少是{ $rest }，所以每格至多是{ $limit }。
each-at-least = 对{ AND($cells) }中的任何一格，其余各项之和至多是{ $rest }，所以每格至少是{ $limit }。

holds-already = 其中已有{ AND($digits) }。
no-place = 其中没有位置能填{ OR($digits) }。
cell-holds = { $cell }是{ OR($held) }。
sets = 其中的数字只能是{ OR($ways, each: "way") }。
no-other-end = 如果{ any-misfit }，另一端无论填几，中间的格都无法满足要求。
ends-reach = 两端最小是{ $low }，最大是{ $high }。
no-ends = 两端无论怎么填，都不能让{ any-misfit }。

fill-it =
    { $digits ->
        [1] 其中还缺{ AND($digits) }，而空格只剩{ AND($cells) }。
       *[other] 其中还缺{ AND($digits) }，正好占满{ AND($cells) }。
    }
opposite-corners = 其中的两个{ $digit }必须位于对角。

still-needs = 其中还缺数字：{ JOIN($places, with: "；", each: "need") }。
need = { AND($digits) }只能在{ OR($cells) }

no-filling = 所以{ $smallest }和{ $largest }紧挨在一起。
filling-sets = 按现有的候选数，夹在中间的只能是{ OR($ways, each: "sum-way") }。
filling-lengths = 按现有的候选数，中间只能夹{ OR($lengths) }格。
crust-pairs = 于是{ $smallest }和{ $largest }只能在{ JOIN($pairs, with: "，或", each: "crusts") }。
crusts = { AND($item) }
crust-cells = 于是{ $smallest }和{ $largest }只能在{ OR($cells) }。
counts = 按现有的候选数，只有取前{ OR($digits) }个数字才能凑出{ $value }。
counted-sets = 相加的数字只能是{ OR($ways, each: "sum-way") }。
too-few-seen = 如果{ any-misfit }，这样的数字就不足{ $value }个。
too-many-seen = 如果{ any-misfit }，这样的数字就超过{ $value }个。
never-seen = 如果{ any-misfit }，其余各格的候选数就凑不出这个个数。

suppose = 假设{ $cell }是{ $digit }。
leaves-digit = 由{ AND($causes, each: "digit-in-cell") }可知，{ $cell }只能是{ $digit }。
leaves-place = 由{ AND($causes, each: "digit-in-cell") }可知，{ $house }的{ $digit }只能在{ $cell }。
empties-cell = { $cell }只能是{ OR($digits) }，但有了{ AND($causes, each: "digit-in-cell") }，它就无数可填。
empties-house = { $house }的{ $digit }只能在{ OR($cells) }，但有了{ AND($causes, each: "digit-in-cell") }，它就无处可填。

in-case = { because }候选数是{ AND($members, each: "member") }，所以{ $effect }。
left-in-case = { because }候选数是{ AND($members, each: "member") }。
fails = { because }候选数是{ AND($members, each: "member") }，无法满足这个要求，矛盾。
where = 看看{ AND($clues) }。
where-neighbours = 看看与{ AND($cells) }相邻的格。
where-houses = 把{ AND($houses) }一带的线索加起来看看。
run-heading = 第{ $first }～{ $last }步　线索
run-heading-with-singles = 第{ $first }～{ $last }步　线索、排除与唯余
run-heading-of-one-kind = 第{ $first }～{ $last }步　{ $name }
run-label = 看{ $label }。
run-line = 看{ $first }到{ $last }的{ $label }。

because =
    { $causes ->
        [0] 此时
       *[other] 由{ AND($causes, case: "with") }可知，
    }

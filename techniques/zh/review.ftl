### The English review.ftl describes each message.

sound = 推理成立：{ $name }，评分{ $rating }。
known = 这一点此前已经确定。
leap = 跳步：结论是对的，但要先填出别的格，才能用本题难度以内的技巧推出。
leap-cut-short = 就已搜索的范围而言是跳步：结论是对的，但在计算量上限内没有找到推法。
instead = 当时可以改走{ $cell }={ $digit }（{ $name }）。
unreadable = 无法识别这一手，已跳过。

wrong = 错误。
wrong-filled = 错误：{ $cell }已经填了{ $digit }。
wrong-clash = 错误：{ $other }已有{ $digit }，{ $cell }不能重复。
wrong-removed = 错误：{ $cell }的候选数{ $digit }此前已被删去。
wrong-clue = 错误：不符合{ $clue }。
wrong-by-solution = 错误：答案中{ $cell }是{ $digit }，只是眼下还没有简短的理由能说明。

claim-holds = 所注的技巧（{ $name }）确实能推出这一手。
claim-fails = 所注的技巧（{ $name }）在这里推不出这一手。
claim-unknown = “{ $name }”不是技巧的名称，未作核对。
open-earlier = 在第{ $number }手之前，就已经可以这样推：

tally = 共{ $count }手，其中{ $sound }手推理成立。
mistakes = 第{ JOIN($numbers, with: "、") }手有误。
leaps = 第{ JOIN($numbers, with: "、") }手是跳步。
unread = 第{ JOIN($numbers, with: "、") }手无法识别。
more = 另有{ $more }手也是如此。
helped = 按提示走了{ $count }步。
hardest = 你找到的最难一步在第{ $number }手：{ $name }，评分{ $rating }。
slowest = 第{ $number }手用时最长，为{ $time }。

overlooked =
    { $count ->
        [1] 走第{ $first }手时，其实有更简单的{ $cell }={ $digit }（{ $name }）可走。
       *[other] 从第{ $first }手到第{ $last }手，你走了{ $count }手较难的，而更简单的{ $cell }={ $digit }（{ $name }）一直可走。
    }

unfinished = 还有{ $count }个空格。
lesson = 最值得学一学的技巧是{ $name }。{ $spot }

no-moves = 没有可供复盘的步骤。请用选项moves给出，或写在记录的moves字段里。
too-many-moves = 一局最多只能有{ $most }手。
first-unreadable = 第{ $number }手“{ $text }”无法识别。填数请写成r3c4=7，删数请写成r1c2<>5。

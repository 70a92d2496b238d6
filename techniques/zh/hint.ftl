### The English hint.ftl describes each message.

mistakes = 请先改正下面的错误。
wrong-digit = { $cell }的{ $digit }填错了。
rubbed-out = { $cell }的候选数{ $digit }不该删去。
rubbed-out-in-all = 共误删了{ $count }个正确的候选数。
missing-marks = { AND($cells) }漏掉了还用得着的候选数。
no-entries = 所填内容无法读成盘面：{ $cause }。
unfit-entries = 所填内容与题目不符：{ $cause }。
entries-size = 所填盘面是{ $size }x{ $size }，而题目是{ $expected }x{ $expected }
done = 盘面已填完，全部正确。
stuck = 目前没有错误，但这个流程从这里推不出下一个数字。standard流程可以走得更远。

where = 目前没有错误。{ $look }
look-at-digits = { AND($houses) }的{ AND($digits) }能填在哪里？
look-for-pattern = 从{ AND($houses) }入手，找一个涉及很多数字的结构。
look-for-cell = 在{ AND($houses) }找一个只剩一个候选数的格。
look-for-missing-digit = { AND($houses) }还缺哪个数字？

technique-places = 要用的技巧是{ $name }，可以填出一个{ $digit }。
technique-fills = 要用的技巧是{ $name }，可以填出一格。
technique-removes = 要用的技巧是{ $name }，可以删去几格里的{ AND($digits) }。
technique-clears =
    { $count ->
        [1] 要用的技巧是{ $name }，可以删去{ $house }里的一个{ AND($digits) }。
       *[other] 要用的技巧是{ $name }，可以删去{ $house }部分格里的{ AND($digits) }。
    }

more = 想看更多提示，请加上选项--reveal { $next }。
partial = 如果你标的候选数只是部分笔记，请加上选项--marks partial。

mark-placement = 请标出用这个技巧填入的数字。
mark-removals = 请标出用这个技巧删去的候选数。
answer-wrong = 不对。
answer-misplaced = 答案中{ $cell }不是{ $digit }。
answer-needed = 答案中{ $cell }就是{ $digit }，任何技巧都删不掉这个候选数。
answer-unproven =
    { $count ->
        [1] 你的标记与答案相符，但tesuji在这里用这个技巧推不出关于{ $cell }的{ $digit }的结论。
       *[other] 你的标记与答案相符，但tesuji在这里用这个技巧推不出关于{ $cell }的{ $digit }的结论。这样缺少依据的标记共有{ $count }个。
    }
answer-partial = 已标的都对。同一步还能确定另外{ $missing }个候选数的去留。
answer-right = 答对了。

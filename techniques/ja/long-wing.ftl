### The English long-wing.ftl describes each message.

m = { $start }の候補は{ AND($digits) }です。{ $x }なら{ $near }に{ $x }は入らず、{ $inward }の{ $x }は残る{ $bend }に入ります。すると、{ $outward }で{ $z }が入るのは{ $end }だけになります。{ $start }と{ $end }のどちらかは必ず{ $z }なので、両方から{ GLOSS("見える", term: "sees") }{ $effect }。

wxyz =
    { $holders ->
        [2] { JOIN($members, with: "、", each: "member") }の候補は、合わせて4種類です。{ AND($others) }は、候補に持つセルどうしが{ GLOSS("見える", term: "sees") }ので1回ずつしか使えず、3セルまでしか埋められません。そのため、{ OR($holders) }が必ず{ $z }です。したがって、両方から{ GLOSS("見える", term: "sees") }{ $effect }。
       *[other] { JOIN($members, with: "、", each: "member") }の候補は、合わせて4種類です。{ AND($others) }は、候補に持つセルどうしが{ GLOSS("見える", term: "sees") }ので1回ずつしか使えず、3セルまでしか埋められません。そのため、{ OR($holders) }が必ず{ $z }です。したがって、そのすべてから{ GLOSS("見える", term: "sees") }{ $effect }。
    }

member = { $cell }（{ JOIN($digits, with: "・") }）

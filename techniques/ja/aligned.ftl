### The English aligned.ftl describes each message.

look =
    { $base ->
        [2] { JOIN($base, with: "、", each: "member") }の組み合わせを調べます。この{ COUNT($base) }つのセルはどちらも、{ JOIN($excluders, with: "、", each: "member") }から{ GLOSS("見えます", term: "sees") }。
       *[other] { JOIN($base, with: "、", each: "member") }の組み合わせを調べます。この{ COUNT($base) }つのセルはどれも、{ JOIN($excluders, with: "、", each: "member") }から{ GLOSS("見えます", term: "sees") }。
    }

member = { $cell }（候補は{ AND($digits) }）

suppose = { $cell }が{ $digit }だとします。

clash = { $cell }を{ $digit }にすると、{ $clash }の{ $digit }と重なります。

clash-after = { $chosen-cell }が{ $chosen-digit }のとき、{ $cell }を{ $digit }にすると、{ $clash }の{ $digit }と重なります。

emptied = { JOIN($choices, with: "、", each: "choice") }にすると、{ $emptied }の候補がなくなります。

choice = { $cell }を{ $digit }

conclude = どの場合も成り立たないので、{ $effect }。

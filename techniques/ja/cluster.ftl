### The English cluster.ftl describes each message.

start = 候補を色分けして調べます。まず、{ $root-cell }の{ $root-digit }を色{ $color }に塗ります。以下の各組は必ず一方だけが正解なので、色{ AND($names) }は、一方がすべて正解、もう一方がすべて誤りです。

start-second = 別のまとまりを色{ AND($names) }で塗ります。{ $root-cell }の{ $root-digit }を色{ $color }とします。

link-in-house = { $house }の{ $to-digit }は{ $from-cell }か{ $to-cell }だけなので、{ $to-cell }は色{ $color }です。

link-in-cell = { $to-cell }の候補は{ $from-digit }と{ $to-digit }だけなので、{ $to-digit }は色{ $color }です。

clash = { $one-cell }の{ $one-digit }と{ $other-cell }の{ $other-digit }はどちらも色{ $color }ですが、両立しません。したがって、色{ $color }の候補はすべて消えます。

emptied = { $cell }の候補は{ AND($digits) }ですが、色{ $color }が正解だと、{ JOIN($by, with: "、", each: "candidate") }ですべて消えてしまいます。したがって、色{ $color }の候補はすべて消えます。

candidate = { $cell }の{ $digit }

trap = { $one-cell }の{ $one-digit }と{ $other-cell }の{ $other-digit }は色が違うので、どちらかが正解です。どちらの場合も、{ $effect }。

bridge = { $one }（色{ $one_color }）と{ $other }（色{ $other_color }）は互いに{ GLOSS("見える", term: "sees") }ので、この2色がともに正解になることはありません。そのため、{ $start }（色{ $start_color }）か{ $end }（色{ $end_color }）が{ $digit }です。どちらの場合も、{ $effect }。

squeeze = 色{ $color }の{ $one }からは{ $seen }（色{ $seen_color }）が、{ $other }からは{ $other_seen }（色{ $other_seen_color }）が{ GLOSS("見えます", term: "sees") }。色{ AND($names) }のどちらかは正解なので、色{ $color }の候補はすべて消えます。

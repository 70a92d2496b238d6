### The English coloring.ftl describes each message.

remote-pair = { AND($cells) }は、どれも{ OR($digits) }です。それぞれ次のセルが{ GLOSS("見える", term: "sees") }ため、2つの数字は交互に入り、両端の{ $start }と{ $end }は別の数字になります。したがって、両端から見える{ $effect }。

colors = { $digit }の入る場所が2か所だけの組は、{ JOIN($links, with: "、", each: "link") }です。組ごとに2色で塗り分けると、{ AND($first_color) }が1色目、{ AND($second_color) }が2色目になります。{ $digit }は、どちらか一方の色のセルすべてに入ります。

link = { $house }（{ $one }と{ $other }）

trap = 色の違う{ AND($ends) }のどちらかは{ $digit }なので、両方から{ GLOSS("見える", term: "sees") }{ $effect }。

wrap = ところが、2色目の{ AND($clash) }は同じ{ $house }にあります。{ $digit }が重なってしまうので2色目は誤りで、{ $effect }。

### The English als.ftl describes each message.

sets = 次の{ GLOSS("ALS", term: "almost-locked-set") }に着目します。

set = { $set }：{ JOIN($members, with: "、", each: "member") }

member = { $cell }（{ JOIN($digits, with: "・") }）

link = { $hub }と{ $wing }の{ $digit }は互いにすべて見えるため、両方に{ $digit }が入ることはありません。

link-in-house = { $hub }と{ $wing }の{ $digit }はすべて{ $house }にあるため、両方に{ $digit }が入ることはありません。

holder = { OR($cells) }に{ $digit }が

seen = どこに入っても同じ数字が重なるので、{ $effect }。

xz = { $first }が入らないほうには残りの数字がすべて入るので、{ JOIN($targets, with: "、", each: "holder") }入ります。

doubly-linked = どちらも欠けてよい数字は1つだけなので、{ AND($links) }はAとBに1つずつ分かれ、ほかの数字はすべて入ります。つまり、{ JOIN($targets, with: "、", each: "holder") }入ります。

xy-wing = Cには{ OR($links) }が必ず入るので、Aに{ $first }が入らないか、Bに{ $second }が入らないかのどちらかです。そのALSには残りの数字がすべて入るため、{ JOIN($targets, with: "、", each: "holder") }入ります。

stem = { $stem }に入る数字（{ OR($digits) }）で場合を分けます。

petal = { $digit }なら、{ $set }に{ $digit }が入らないので、{ JOIN($targets, with: "、", each: "holder") }入ります。

crossing = { $line }と{ $block }が重なる部分のA、同じ{ $line }のB、同じボックスのCに着目します。

sue-de-coq =
    { $either ->
        [0] この{ $count }セルに入れられるのは、{ $line }の{ AND($along) }、{ $block }の{ AND($inside) }で、どれも1回までです。合わせてちょうど{ $count }個なので、すべてここで使い切り、{ $effect }。
       *[other] この{ $count }セルに入れられるのは、{ $line }の{ AND($along) }、{ $block }の{ AND($inside) }、Aだけにある{ AND($either) }で、どれも1回までです。合わせてちょうど{ $count }個なので、すべてここで使い切り、{ $effect }。
    }

one-digit-seen = どこに入っても{ AND($lost) }が重なるので、{ $effect }。

large-set =
    { $hidden ->
        [0] { $set }：{ $house }の空きセルのうち、{ AND($others) }を除く{ $count }セル（候補は{ JOIN($digits, with: "・") }）
       *[other] { $set }：{ $house }の空きセルのうち、{ AND($others) }を除く{ $count }セル。{ AND($hidden) }は除いたセルにしか入らないので、{ $set }の候補は{ JOIN($digits, with: "・") }です。
    }

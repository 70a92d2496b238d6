### The English chain.ftl describes each message.

first-case = { OR($start-cells) }が{ $start-digit }なら、{ $effect }。

first-case-shares = { OR($start-cells) }が{ $start-digit }なら、同じ{ $house }にある{ $effect }。

first-case-takes = { OR($start-cells) }が{ $start-digit }なら、{ $house }の{ $start-digit }が決まるので、{ $effect }。

first-case-seen = { OR($start-cells) }が{ $start-digit }なら、そこから{ GLOSS("見える", term: "sees") }{ $effect }。

first-case-partly-seen = { OR($start-cells) }が{ $start-digit }なら、そこから{ GLOSS("見える", term: "sees") }セルの{ $start-digit }が消えるので、{ $effect }。

second-case =
    { $start-cells ->
        [1] { AND($start-cells) }が{ $start-digit }でなければ、次のように進みます。
       *[other] { AND($start-cells) }に{ $start-digit }が入らなければ、次のように進みます。
    }

suppose = { AND($start-cells) }に{ $start-digit }が入らないとします。

in-house-first = { $house }の{ $to-digit }は{ OR($to-cells) }に入ります。

in-house-next = { AND($from-cells) }に{ $from-digit }は入らず、{ $house }の{ $to-digit }は{ OR($to-cells) }に入ります。

in-cell-first = { AND($to-cells) }は残る候補の{ $to-digit }に決まります。

in-cell-next = { AND($from-cells) }に{ $from-digit }は入らず、残る候補の{ $to-digit }に決まります。

in-set-first = { $set }に{ $from-digit }が入らないので、{ $set }の{ OR($to-cells) }に{ $to-digit }が入ります。

in-set-next = { AND($from-cells) }の{ $from-digit }が消えます。{ $set }に{ $from-digit }が入らないので、{ $set }の{ OR($to-cells) }に{ $to-digit }が入ります。

to-tip-first = { $set }に{ $from-digit }が入らないので、{ $set }には{ AND($shared) }が入ります。どこに入っても{ $tip }から{ GLOSS("見える", term: "sees") }ため、{ $tip }は残る候補の{ $to-digit }に決まります。

to-tip-next = { AND($from-cells) }の{ $from-digit }が消えます。{ $set }に{ $from-digit }が入らないので、{ $set }には{ AND($shared) }が入ります。どこに入っても{ $tip }から{ GLOSS("見える", term: "sees") }ため、{ $tip }は残る候補の{ $to-digit }に決まります。

from-tip-first = { $tip }は{ OR($shared) }になります。{ $set }の{ AND($shared) }はすべて{ $tip }から{ GLOSS("見える", term: "sees") }ため、{ $set }は数字を1つ失い、{ OR($to-cells) }に{ $to-digit }が入ります。

from-tip-next = { AND($from-cells) }に{ $from-digit }は入らず、{ OR($shared) }になります。{ $set }の{ AND($shared) }はすべて{ $tip }から{ GLOSS("見える", term: "sees") }ため、{ $set }は数字を1つ失い、{ OR($to-cells) }に{ $to-digit }が入ります。

reach = この{ $end-digit }により、{ AND($cells) }の{ $end-digit }が消えます。

either-way = どちらの場合も、{ $effect }。

returns-to-place = これでは矛盾するので、{ $effect }。

returns-to-remove = これでは矛盾するので、{ OR($start-cells) }に{ $start-digit }が入り、{ $effect }。

loop = これで最初の仮定に戻り、輪が閉じます。反対に{ OR($start-cells) }が{ $start-digit }なら、同じ輪を逆にたどることになり、上で消えた候補がすべて入ります。

either-place = どちらの場合も{ OR($cells) }に{ $one-digit }が入るので、{ $effect }。

either-digit = どちらの場合も{ AND($cells) }に{ $one-digit }か{ $other-digit }が入るので、{ $effect }。

either-candidate = どちらの場合も{ OR($one-cells) }に{ $one-digit }が入るか、{ OR($other-cells) }に{ $other-digit }が入るので、{ $effect }。

locked = { $set }に入らない数字は{ $from-digit }か{ $to-digit }です。どちらの場合も{ OR($locked-cells) }に{ $locked-digit }が入るので、{ $effect }。

locked-with-tip = { $set }に入らない数字は、{ $inner-digit }か、{ $tip }に入る数字です。どちらの場合も{ OR($locked-cells) }に{ $locked-digit }が入るので、{ $effect }。

either-start = { AND($start-cells) }が{ $start-digit }の場合と、そうでない場合に分けます。{ $start-digit }でなければ、次のように進みます。

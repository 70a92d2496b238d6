### The English complex-fish.ftl describes each message.

fish = { AND($bases) }には、{ $digit }が1つずつ必要です。

covers = その場所は、すべて{ AND($covers) }に収まります。

covers-but-outside = その場所は、{ GLOSS("フィン", term: "fin") }の{ AND($fins) }を除くと、すべて{ AND($covers) }に収まります。

covers-but-shared = その場所は、{ GLOSS("フィン", term: "fin") }の{ AND($fins) }（{ AND($shared) }は2つに重なる場所）を除くと、すべて{ AND($covers) }に収まります。

covers-but-both = その場所は、{ GLOSS("フィン", term: "fin") }の{ AND($fins) }（{ AND($shared) }は2つに重なる場所）を除くと、すべて{ AND($covers) }に収まります。

count =
    { $inside ->
        [0] 別々の{ $size }個の{ $digit }が入り、この{ $size }か所の{ $digit }を使い切ります。
       *[other] 別々の{ $size }個の{ $digit }が入り、この{ $size }か所の{ $digit }を使い切ります。{ OR($inside) }に入ると、2か所を一度に使ってしまいます。
    }

count-finned =
    { $inside ->
        [0] フィンが{ $digit }でなければ、別々の{ $size }個の{ $digit }が入り、この{ $size }か所の{ $digit }を使い切ります。
       *[other] フィンが{ $digit }でなければ、別々の{ $size }個の{ $digit }が入り、この{ $size }か所の{ $digit }を使い切ります。{ OR($inside) }に入ると、2か所を一度に使ってしまいます。
    }

so = したがって、{ $effect }。

so-finned = フィンが{ $digit }の場合も考えると、すべてのフィンから{ GLOSS("見える", term: "sees") }{ $effect }。

### The English intersection.ftl describes each message.

confined =
    { $cells ->
        [2] { $base }で{ $digit }が入るのは、{ $places }だけです。どちらに入っても{ $cover }の{ $digit }はここで決まるので、{ $effect }。
       *[other] { $base }で{ $digit }が入るのは、{ $places }だけです。どれに入っても{ $cover }の{ $digit }はここで決まるので、{ $effect }。
    }

places = { OR($cells) }

row-stretch = { $row }行目の{ $first }〜{ $last }列

column-stretch = { $column }列目の{ $first }〜{ $last }行

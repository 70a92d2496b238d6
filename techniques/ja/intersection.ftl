### The English intersection.ftl describes each message.

confined =
    { $cells ->
        [2] { $base }で{ $digit }が入るのは、{ OR($cells) }だけです。どちらに入っても{ $cover }の{ $digit }はここで決まるので、{ $effect }。
       *[other] { $base }で{ $digit }が入るのは、{ OR($cells) }だけです。どれに入っても{ $cover }の{ $digit }はここで決まるので、{ $effect }。
    }

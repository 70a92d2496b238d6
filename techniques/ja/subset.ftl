### The English subset.ftl describes each message.

naked =
    { $cells ->
        [2] { $house }で、{ AND($cells) }の候補はどちらも{ AND($digits) }だけです。この{ COUNT($cells) }つのセルで{ AND($digits) }を使い切るので、{ $effect }。
       *[other] { $house }で、{ AND($cells) }の候補は合わせて{ AND($digits) }だけです。この{ COUNT($cells) }つのセルで{ AND($digits) }を使い切るので、{ $effect }。
    }

hidden = { $house }で{ AND($digits) }が入るのは、{ AND($cells) }だけです。この{ COUNT($cells) }セルは{ AND($digits) }で予約済みなので、{ $effect }。

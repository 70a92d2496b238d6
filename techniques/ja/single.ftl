### The English single.ftl describes each message.

full-house = { $house }の空きは1セルだけです。足りない数字は{ $digit }なので、{ $effect }。

naked = { $cell }に入る数字を調べます。{ JOIN($seen, with: "あり、", each: "sight") }あるため、残るのは{ $digit }だけです。したがって、{ $effect }。

naked-after-removals =
    { $seen ->
        [0] { $cell }に入る数字を調べます。{ AND($removed) }は候補から消えているため、残るのは{ $digit }だけです。したがって、{ $effect }。
       *[other] { $cell }に入る数字を調べます。{ JOIN($seen, with: "あり、", each: "sight") }あり、{ AND($removed) }も候補から消えているため、残るのは{ $digit }だけです。したがって、{ $effect }。
    }

sight = { $place }に{ AND($digits) }が

hidden = { $house }で{ $digit }が入る場所を探します。{ AND($blockers) }に{ $digit }があるため、残るのは{ $cell }だけです。したがって、{ $effect }。

hidden-alone = { $house }で{ $digit }が入る場所を探します。残るのは{ $cell }だけです。したがって、{ $effect }。

hidden-by-removals = { $house }で{ $digit }が入る場所を探します。{ AND($removed) }の候補{ $digit }はすでに消えているため、残るのは{ $cell }だけです。したがって、{ $effect }。

hidden-by-both = { $house }で{ $digit }が入る場所を探します。{ AND($removed) }の候補{ $digit }はすでに消えており、{ AND($blockers) }に{ $digit }があるため、残るのは{ $cell }だけです。したがって、{ $effect }。

knight-blocks = { $blocker }の{ $digit }から見てナイトの位置にある{ AND($cells) }に、{ $digit }は入りません。

king-blocks = { $blocker }の{ $digit }と斜めに接する{ AND($cells) }に、{ $digit }は入りません。

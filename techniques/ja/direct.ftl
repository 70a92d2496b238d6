### The English direct.ftl describes each message.

confined = { $base }の{ $digit }は{ OR($cells) }に入るので、{ $cover }の{ $digit }はここで決まります。すると、{ $house }で{ $digit }が入る{ AND($places) }のうち、{ AND($lost) }が使えなくなります。したがって、{ $effect }。

hidden = { $house }で{ AND($digits) }が入るのは{ AND($cells) }だけなので、この{ COUNT($cells) }セルは予約済みです。すると、{ $digit }が入る{ AND($places) }のうち、{ AND($lost) }が使えなくなります。したがって、{ $effect }。

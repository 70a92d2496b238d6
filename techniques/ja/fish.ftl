### The English fish.ftl describes each message.

x-wing-in-rows = { AND($bases) }で{ $digit }が入るのは、どちらも{ OR($covers) }だけです。この2列の{ $digit }は必ずこの2行に入るので、{ $effect }。

x-wing-in-columns = { AND($bases) }で{ $digit }が入るのは、どちらも{ OR($covers) }だけです。この2行の{ $digit }は必ずこの2列に入るので、{ $effect }。

basic-in-rows = { AND($bases) }で{ $digit }が入るのは、どれも{ OR($covers) }だけです。この{ $size }列の{ $digit }は必ずこの{ $size }行に入るので、{ $effect }。

basic-in-columns = { AND($bases) }で{ $digit }が入るのは、どれも{ OR($covers) }だけです。この{ $size }行の{ $digit }は必ずこの{ $size }列に入るので、{ $effect }。

finned = { AND($bases) }で{ $digit }が入るのは、{ GLOSS("フィン", term: "fin") }の{ AND($fins) }を除けば、{ OR($covers) }だけです。

sashimi = { AND($bases) }で{ $digit }が入るのは、{ GLOSS("フィン", term: "fin") }の{ AND($fins) }を除けば、{ OR($covers) }だけです（{ $thin }には1か所しかなく、この形をサシミと呼びます）。

cases-in-rows = フィンに{ $digit }が入れば、{ $fin_box }の{ $digit }はそこで決まります。入らなければ、この{ $size }列の{ $digit }は必ずこの{ $size }行に入ります。どちらの場合も、{ $effect }。

cases-in-columns = フィンに{ $digit }が入れば、{ $fin_box }の{ $digit }はそこで決まります。入らなければ、この{ $size }行の{ $digit }は必ずこの{ $size }列に入ります。どちらの場合も、{ $effect }。

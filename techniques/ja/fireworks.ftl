### The English fireworks.ftl describes each message.

pivot = { $home }の外で{ AND($digits) }が入りうるのは、{ $row }では{ $across }、{ $column }では{ $down }だけです。どちらにも入らない数字は、行でも列でもこのボックスの中に入るので、交点の{ $pivot }に入ります。

count = したがって、{ AND($cells) }には{ AND($digits) }が1つずつ入ります。

count-and-remove = したがって、{ AND($cells) }には{ AND($digits) }が1つずつ入ります。よって、{ $effect }。

beside = 同じ数字がボックスの外の2セル両方に入ることはないので、ボックスの中ではその行か列の上に入ります。よって、{ $effect }。

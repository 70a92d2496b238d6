### The English single-digit.ftl describes each message.

two-links = { $first }の{ $digit }は{ OR($first_places) }に、{ $second }の{ $digit }は{ OR($second_places) }に入ります。{ $joined }と{ $near }は同じ{ $joint }にあって両方には入らないため、{ $start }か{ $tip }に必ず{ $digit }が入ります。したがって、両方から{ GLOSS("見える", term: "sees") }{ $effect }。

empty-rectangle = { $first }の{ $digit }の候補（{ AND($first_places) }）は、{ $along }と{ $across }に収まっています。{ $along }に入れば、{ $along }の{ $digit }はそこで決まります。{ $across }に入れば{ $near }の{ $digit }が消え、{ $second }の{ $digit }は{ $tip }に決まります。どちらの場合も、{ $effect }。

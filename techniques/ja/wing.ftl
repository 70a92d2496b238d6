### The English wing.ftl describes each message.

xy = { $pivot }（{ JOIN($pivot_digits, with: "・") }）と、そこから{ GLOSS("見える", term: "sees") }{ $first }（{ JOIN($first_digits, with: "・") }）、{ $second }（{ JOIN($second_digits, with: "・") }）に着目します。{ $pivot }が{ $x }なら{ $first }が、{ $y }なら{ $second }が{ $z }になります。どちらかに必ず{ $z }が入るので、両方から見える{ $effect }。

xyz = { $pivot }（{ JOIN($pivot_digits, with: "・") }）と、そこから{ GLOSS("見える", term: "sees") }{ $first }（{ JOIN($first_digits, with: "・") }）、{ $second }（{ JOIN($second_digits, with: "・") }）に着目します。{ $pivot }が{ $x }なら{ $first }が、{ $y }なら{ $second }が{ $z }になります。どちらでもなければ、{ $pivot }自身が{ $z }です。3セルのどれかに必ず{ $z }が入るので、そのすべてから見える{ $effect }。

w = { $first }と{ $second }は、どちらも{ OR($digits) }です。{ $house }の{ $x }は{ $near }か{ $far }に入り、{ $near }なら{ $first }が、{ $far }なら{ $second }が{ $z }になります。どちらかに必ず{ $z }が入るので、両方から{ GLOSS("見える", term: "sees") }{ $effect }。

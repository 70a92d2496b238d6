### The English multi-sector.ftl describes each message.

crossings = { AND($rows) }が{ AND($columns) }と交わる場所には、空きセルが{ $count }個あります。このセルが、使える数字をすべて使い切ることを示します。

loop = { AND($pivots) }を軸とし、それぞれのボックスで軸と同じ行・同じ列にあるセルを取ると、{ $count }個の空きセルが輪になります。この輪が、使える数字をすべて使い切ることを示します。

links = これらのセルの候補は、{ JOIN($links, with: "、", each: "link") }ですべてです。同じ行・列・ボックスで同じ数字は1回しか使えないので、使える数字は{ JOIN($sizes, with: "＋") }＝{ $count }個で、セルの数とちょうど同じです。

link = { $house }の「{ AND($digits) }」

used-up = どの数字もこれらのセルで使い切るため、同じ行・列・ボックスのほかのセルには入りません。したがって、{ $effect }。

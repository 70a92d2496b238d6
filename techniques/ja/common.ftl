### The English common.ftl describes each message.

places = { $cell }は{ $digit }です

removes = { JOIN($groups, with: "入らず、", each: "removal") }入りません

removal = { AND($cells) }に{ AND($digits) }は

house = 行・列・ボックスをまとめて「ハウス」と呼びます。
sees = 同じ行・列・ボックスにある2つのセルを、互いに「見える」といいます。見えるセルどうしに同じ数字は入りません。
fin = 「フィン」とは、形からはみ出している余分な候補のことです。
almost-locked-set = 「ALS（準同盟）」とは、同じ行・列・ボックスにあり、候補の種類がセルの数より1つだけ多いセルの組です。どれか1つの数字が入らなければ、残りの数字がすべて入ります。

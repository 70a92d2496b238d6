### The English cage.ftl describes each message.

cage = { AND($sum-cells) }のケージの合計は{ $sum-total }です。

innies =
    { $sum-houses ->
        [1] { $sum-cages ->
            [1] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-whole }で、その内側に収まるケージの合計は{ $sum-caged }です。残る{ AND($sum-cells) }は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-whole }で、その内側に収まるケージの合計は{ $sum-caged }です。残る{ AND($sum-cells) }の合計は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
            }
           *[other] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-whole }で、その内側に収まるケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。残る{ AND($sum-cells) }は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-whole }で、その内側に収まるケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。残る{ AND($sum-cells) }の合計は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
            }
        }
       *[other] { $sum-cages ->
            [1] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、その内側に収まるケージの合計は{ $sum-caged }です。残る{ AND($sum-cells) }は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、その内側に収まるケージの合計は{ $sum-caged }です。残る{ AND($sum-cells) }の合計は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
            }
           *[other] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、その内側に収まるケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。残る{ AND($sum-cells) }は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、その内側に収まるケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。残る{ AND($sum-cells) }の合計は、{ $sum-whole }−{ $sum-caged }＝{ $sum-total }になります。
            }
        }
    }

outies =
    { $sum-houses ->
        [1] { $sum-cages ->
            [1] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-whole }で、それを覆うケージの合計は{ $sum-caged }です。はみ出す{ AND($sum-cells) }は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-whole }で、それを覆うケージの合計は{ $sum-caged }です。はみ出す{ AND($sum-cells) }の合計は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
            }
           *[other] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-whole }で、それを覆うケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。はみ出す{ AND($sum-cells) }は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-whole }で、それを覆うケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。はみ出す{ AND($sum-cells) }の合計は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
            }
        }
       *[other] { $sum-cages ->
            [1] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、それを覆うケージの合計は{ $sum-caged }です。はみ出す{ AND($sum-cells) }は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、それを覆うケージの合計は{ $sum-caged }です。はみ出す{ AND($sum-cells) }の合計は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
            }
           *[other] { $sum-cells ->
                [1] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、それを覆うケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。はみ出す{ AND($sum-cells) }は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
               *[other] { AND($sum-houses) }の合計は{ $sum-each }×{ COUNT($sum-houses) }＝{ $sum-whole }で、それを覆うケージの合計は{ JOIN($sum-cages, with: "＋") }＝{ $sum-caged }です。はみ出す{ AND($sum-cells) }の合計は、{ $sum-caged }−{ $sum-whole }＝{ $sum-total }になります。
            }
        }
    }

filled =
    { $sum-open ->
        [1] すでに{ AND($sum-filled) }が入っているので、{ AND($sum-open) }は{ $sum-total }−{ JOIN($sum-filled, with: "−") }＝{ $sum-left }です。
       *[other] すでに{ AND($sum-filled) }が入っているので、{ AND($sum-open) }の合計は{ $sum-total }−{ JOIN($sum-filled, with: "−") }＝{ $sum-left }です。
    }

ways = 候補で{ $sum-left }を作れる組み合わせは、{ JOIN($ways, with: "、", each: "way") }だけです。

way = { JOIN($item, with: "＋") }

partner = { $cell }が{ $digit }なら{ $other }は{ $rest }になりますが、それは入りません。

member = { $cell }（{ JOIN($digits, with: "・") }）

misfits = { JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作るとき、{ JOIN($groups, with: "、", each: "misfit") }を使う並べ方はありません。

misfit = { AND($cells) }の{ AND($digits) }

at-most =
    { $smallest ->
        [1] { $cell }以外は最小でも{ $least }なので、{ $cell }は{ $left }−{ $least }＝{ $limit }以下です。
       *[other] { $cell }以外は最小でも{ JOIN($smallest, with: "＋") }＝{ $least }なので、{ $cell }は{ $left }−{ $least }＝{ $limit }以下です。
    }

at-least =
    { $largest ->
        [1] { $cell }以外は最大でも{ $most }なので、{ $cell }は{ $left }−{ $most }＝{ $limit }以上です。
       *[other] { $cell }以外は最大でも{ JOIN($largest, with: "＋") }＝{ $most }なので、{ $cell }は{ $left }−{ $most }＝{ $limit }以上です。
    }

needs = どの組み合わせでも、{ JOIN($places, with: "、", each: "need") }入ります。そのすべてが{ GLOSS("見える", term: "sees") }セルには、同じ数字は入りません。

need = { OR($cells) }に{ $digit }が

so = したがって、{ $effect }。

where-cage = ここまで間違いはありません。{ AND($cage) }のケージに注目しましょう。

where-houses = ここまで間違いはありません。{ AND($houses) }にかかるケージの合計を調べましょう。

cage-in-case =
    { $causes ->
        [0] { $sum-first }のケージ（合計{ $sum-total }）では、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
       *[other] { AND($causes) }により、{ $sum-first }のケージ（合計{ $sum-total }）では、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
    }

innies-in-case =
    { $causes ->
        [0] { AND($sum-houses) }の内側に収まるケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
       *[other] { AND($causes) }により、{ AND($sum-houses) }の内側に収まるケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
    }

outies-in-case =
    { $causes ->
        [0] { AND($sum-houses) }を覆うケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
       *[other] { AND($causes) }により、{ AND($sum-houses) }を覆うケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになり、{ $effect }。
    }

cage-fails =
    { $causes ->
        [0] { $sum-first }のケージ（合計{ $sum-total }）では、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
       *[other] { AND($causes) }により、{ $sum-first }のケージ（合計{ $sum-total }）では、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
    }

innies-fail =
    { $causes ->
        [0] { AND($sum-houses) }の内側に収まるケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
       *[other] { AND($causes) }により、{ AND($sum-houses) }の内側に収まるケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
    }

outies-fail =
    { $causes ->
        [0] { AND($sum-houses) }を覆うケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
       *[other] { AND($causes) }により、{ AND($sum-houses) }を覆うケージの合計は{ $sum-caged }なので、そこでは、{ JOIN($sum-members, with: "、", each: "member") }で{ $sum-left }を作ることになりますが、作れないので矛盾します。
    }

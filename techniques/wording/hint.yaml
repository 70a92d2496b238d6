# Hints, by degrees.
sentences:
  mistakes:
    en: >-
      Put this right first.{% for c in wrong %} The {{ c.digit }} in {{ c.cell }} is wrong.{% endfor %}{%
      for c in rubbed_out[:5] %} The candidate {{ c.digit }} should not have been rubbed out of {{ c.cell }}.{% endfor %}{%
      if rubbed_out|length > 5 %} In all, {{ rubbed_out|length }} true candidates are missing.{% endif %}
    ja: >-
      先に間違いを直しましょう。{% for c in wrong %}{{ c.cell }}の{{ c.digit }}は間違いです。{% endfor %}{%
      for c in rubbed_out[:5] %}{{ c.cell }}の候補{{ c.digit }}は、まだ消せません。{% endfor %}{%
      if rubbed_out|length > 5 %}消しすぎた候補は全部で{{ rubbed_out|length }}個あります。{% endif %}
  missing-marks:
    en: A candidate that is still needed is missing from {{ cells|and_list }}.
    ja: >-
      {{ cells|and_list }}で、まだ消せない候補が消えています。
  no-entries:
    en: "The entries are not a grid: {{ cause }}."
    ja: 記入内容（entries）を盤面として読み取れません。{{ cause }}。
  done:
    en: The grid is complete, and right.
    ja: >-
      完成です。間違いもありません。
  stuck:
    en: Nothing is wrong, but this pipeline reaches no placement from here. The standard pipeline goes further.
    ja: >-
      間違いはありませんが、このパイプラインの手筋では次の数字を決められません。standardパイプラインなら先へ進めます。
  where:
    en: >-
      Nothing is wrong so far. Look {% if digits %}at the {% for digit in digits %}{% if not loop.first %}{{ " and " if loop.last else ", " }}{%
      endif %}{{ digit }}s{% endfor %}{% else %}for a cell with one candidate{% endif %} in {{ houses|and_list }}.
    ja: >-
      ここまで間違いはありません。{{ houses|and_list }}{% if digits %}の{{ digits|and_list }}に注目しましょう{%
      else %}で、候補が1つだけのセルを探しましょう{% endif %}。
  technique:
    en: >-
      The technique: {{ name }}. It {% if places %}fills in {{ digits[0]|a }}{% else %}rules out {{ digits|and_list }} somewhere{% endif %}.{%
      if spot %} {{ spot }}{% endif %}
    ja: >-
      「{{ name }}」を使うと、{% if places %}{{ digits[0] }}が1つ決まります{% else %}候補の{{ digits|and_list }}を消せます{% endif %}。{{ spot or "" }}
  more:
    en: For more, add --reveal {{ next }}.
    ja: 続きを見るには --reveal {{ next }} を付けてください。
  partial:
    en: If your pencil marks are only notes, add --marks partial.
    ja: 候補をすべて書いているのでなければ、--marks partial を付けてください。
  # The verdicts on an answer to an exercise.
  answer-empty:
    en: Mark {% if places %}the digit that the technique places{% else %}the candidates that the technique removes{% endif %}.
    ja: この手筋で{% if places %}決まる数字{% else %}消せる候補{% endif %}に印を付けてください。
  answer-wrong:
    en: >-
      Not so.{% for c in misplaced[:3] %} In the solution, {{ c.cell }} is not {{ c.digit }}.{% endfor %}{%
      for c in needed[:3] %} In the solution, {{ c.cell }} is {{ c.digit }}, so no technique can remove that candidate.{% endfor %}
    ja: >-
      違います。{% for c in misplaced[:3] %}解答では、{{ c.cell }}は{{ c.digit }}ではありません。{% endfor %}{%
      for c in needed[:3] %}解答では{{ c.cell }}は{{ c.digit }}なので、この候補はどの手筋でも消せません。{% endfor %}
  answer-unproven:
    en: >-
      Your marks agree with the solution, but no step of this technique that tesuji finds here decides the {{ faults[0].digit }} in
      {{ faults[0].cell }}.{% if faults|length > 1 %} In all, {{ faults|length }} marks lack such a reason.{% endif %}
    ja: >-
      印は解答と合っていますが、tesujiが見つけた「{{ name }}」では、{{ faults[0].cell }}の{{ faults[0].digit }}について結論が出ません。{%
      if faults|length > 1 %}根拠のない印は全部で{{ faults|length }}個あります。{% endif %}
  answer-partial:
    en: Right so far. The same step decides {{ missing }} more candidate{{ "s" if missing > 1 else "" }}.
    ja: ここまでは正解です。同じ手順で、あと{{ missing }}個の候補について結論が出ます。
  answer-right:
    en: That is right.
    ja: 正解です。

# Findings, as arrows beside the tree's rows.
data:
  - name: arcs  # an end in a folded branch rests on that branch's row
    source: arrows
    transform:
      - {type: lookup, from: placed, key: concept, fields: [concept, outranked], values: [y], as: [y1, y2]}
      - {type: filter, expr: "datum.y1 && datum.y2 && datum.y1 != datum.y2"}
      - {type: formula, as: bend, expr: "(width - xArrows) * min(1.25, 0.3 + 0.075 * abs(datum.y1 - datum.y2) / step)"}
      - {type: formula, as: style, expr: "datum.is_weak ? 'weak finding' : 'finding'"}
      - {type: formula, as: faint, expr: "chosen && chosen != datum.concept && chosen != datum.outranked"}
      - {type: collect, sort: {field: is_weak, order: descending}}

scales:
  - {name: styles, type: ordinal, domain: [finding, weak finding], range: [stroke]}
  - {name: ink, type: ordinal, domain: [finding, weak finding], range: ["#a3113c", "#b9a0a8"]}

legends:
  - shape: styles
    orient: bottom
    direction: horizontal
    symbolStrokeWidth: 1.5
    labelLimit: 0
    encode:
      symbols: {update: {stroke: {scale: ink, field: value}, strokeDash: {signal: "datum.value == 'finding' ? [] : [3, 3]"}}}
config: {legend: {layout: {bottom: {direction: {signal: "width < 620 ? 'vertical' : 'horizontal'"}, offset: 10}}}}

marks:
  - name: arc
    type: path
    from: {data: arcs}
    encode:
      update:
        x: {signal: "xArrows + 2"}
        path: {signal: "'M0 ' + datum.y1 + 'C' + datum.bend + ' ' + datum.y1 + ' ' + datum.bend + ' ' + datum.y2 + ' 7 ' + datum.y2"}
        stroke: {scale: ink, field: style}
        strokeWidth: {signal: "datum.is_weak ? 1.1 : 1.8"}
        strokeDash: {signal: "datum.is_weak ? [3, 3] : []"}
        opacity: {signal: "datum.faint ? 0.2 : 1"}
        tooltip: {signal: "datum.kind + ': ' + datum.statement"}
        description: {signal: "datum.kind + ': ' + datum.statement"}
  - type: symbol
    from: {data: arcs}
    aria: false
    interactive: false
    encode:
      update: &tip
        x: {signal: "xArrows + 7"}
        y: {field: y2}
        shape: {value: triangle-left}
        size: {value: 80}
        fill: {scale: ink, field: style}
        opacity: {signal: "datum.faint ? 0.2 : 1"}
  - type: symbol
    from: {data: arcs}
    aria: false
    interactive: false
    encode:
      update: {<<: *tip, x: {signal: "xArrows + 3"}, y: {field: y1}, shape: {value: circle}, size: {value: 30}}

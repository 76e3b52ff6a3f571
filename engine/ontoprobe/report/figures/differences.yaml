# Two models' scores, and A less B with its interval.
width: 700
padding: 4
autosize: {type: fit-x, contains: padding}
signals:
  - {name: height, update: "26 * length(data('rows'))"}
  - {name: narrow, update: "width < 400"}
  - {name: left, update: "narrow ? 90 : 164"}
  - {name: right, update: "width - (narrow ? 0 : 118)"}
  - {name: reach, update: "data('extent')[0].reach"}
data:
  - name: marked
    source: rows
    transform:
      - {type: formula, as: far, expr: "max(0.02, abs(datum.difference), abs(datum.ci_low), abs(datum.ci_high))"}
      - type: formula
        as: says
        expr: >-
          format(100 * datum.difference, '+.1f') + (isValid(datum.ci_low)
          ? ' (' + format(100 * datum.ci_low, '.1f') + ' to ' + format(100 * datum.ci_high, '.1f') + ')' : '')
  - name: extent
    source: marked
    transform: [{type: aggregate, fields: [far], ops: [max], as: [reach]}]
  - name: heads
    values: [{text: A, x: 38}, {text: B, x: 78}, {text: in both, x: 136}]
scales:
  - {name: y, type: band, domain: {data: rows, field: label}, range: {step: 26}}
  - {name: x, domain: {signal: "[-reach, reach]"}, nice: true, range: {signal: "[left, right - 12]"}}
axes:
  - {scale: y, orient: left, domain: false, ticks: false, labelLimit: 110, labelFontSize: 12}
  - scale: x
    orient: bottom
    grid: true
    tickCount: {signal: "narrow ? 2 : 5"}
    domain: false
    ticks: false
    labelPadding: 4
    title: A less B, in points
    titleX: {signal: "scale('x', 0)"}
    titleFontWeight: normal
    encode: {labels: {update: {text: {signal: "format(100 * datum.value, '~g')"}}}}
marks:
  - type: text
    encode:
      update:
        y: {value: -42}
        text: {signal: "['A: ' + data('rows')[0].model_a, 'B: ' + data('rows')[0].model_b]"}
        limit: {signal: width}
        fontSize: {value: 12}
        fontWeight: {value: bold}
  - type: text
    from: {data: heads}
    aria: false
    encode:
      update: {x: {field: x}, y: {value: -5}, text: {signal: "datum.x < left ? datum.text : ''"}, align: {value: right}, fill: {value: "#525a63"}}
  - type: rule
    aria: false
    encode:
      update: {x: {scale: x, value: 0}, y: {value: 0}, y2: {signal: height}, stroke: {value: "#525a63"}}
  - type: text
    from: {data: marked}
    aria: false
    encode:
      update: &cell {x: {value: 38}, y: {scale: y, field: label, band: 0.5, offset: 4}, text: {signal: "format(datum.score_a, '.0%')"}, align: {value: right}, fontSize: {value: 12}}
  - type: text
    from: {data: marked}
    aria: false
    encode:
      update: {<<: *cell, x: {value: 78}, text: {signal: "format(datum.score_b, '.0%')"}}
  - type: text
    from: {data: marked}
    aria: false
    encode:
      update: {<<: *cell, x: {value: 136}, text: {signal: "narrow ? '' : format(datum.n, ',')"}, fill: {value: "#525a63"}}
  - type: text
    from: {data: marked}
    aria: false
    encode:
      update: {<<: *cell, x: {signal: width}, text: {signal: "narrow ? '' : datum.says"}, fontSize: {value: 11}, fontWeight: {signal: "datum.clear ? 'bold' : 'normal'"}}
  - type: rule
    from: {data: marked}
    aria: false
    encode:
      update: &line
        x: {signal: "scale('x', isValid(datum.ci_low) ? datum.ci_low : datum.difference)"}
        x2: {signal: "scale('x', isValid(datum.ci_high) ? datum.ci_high : datum.difference)"}
        y: {scale: y, field: label, band: 0.5}
        stroke: {signal: "datum.clear ? '#0072b2' : '#8b939c'"}
        strokeWidth: {value: 2}
  - type: symbol
    from: {data: marked}
    encode:
      update:
        x: {scale: x, field: difference}
        y: {scale: y, field: label, band: 0.5}
        size: {value: 80}
        stroke: {signal: "datum.clear ? '#0072b2' : '#8b939c'"}
        fill: {signal: "datum.clear ? '#0072b2' : 'white'"}
        tooltip: &says {signal: "datum.label + ': ' + datum.says + ', on ' + datum.n + ' ' + datum.unit"}
        description: *says

# The named concepts, in a column for each value of the field `across`. Models are compared by emergent μ, and
# conditions by probability, since a condition may change the scale of μ.
width: 700
padding: 4
autosize: {type: fit-x, contains: padding}
signals:
  - {name: chosen, value: ""}
  - {name: current, value: ""}
  - {name: height, update: "24 * length(domain('y'))"}
  - {name: xBar, update: "across == 'condition' ? 76 : 48"}
  - {name: changes, update: "across == 'condition' && bandwidth('x') > 150"}
  - {name: bar, update: "max(0, bandwidth('x') - xBar - (changes ? 74 : 18))"}
data:
  - name: named
    source: nodes
    transform:
      - {type: filter, expr: "!datum.sampled"}
      - {type: formula, as: column, expr: "datum[across]"}
      - {type: formula, as: value, expr: "across == 'condition' ? datum.probability : datum.emergent"}
      - type: formula
        as: filled
        expr: "!datum.value ? 0 : across == 'condition' ? max(0, 1 + log(datum.value) / log(1e6)) : datum.value"
      - type: formula
        as: shown
        expr: >-
          !isValid(datum.value) ? '–' : across != 'condition' ? format(datum.value, '.2f')
          : datum.value < 1e-5 ? '<0.001%' : format(datum.value, '.2~p')
  - name: columns
    source: named
    transform: [{type: aggregate, groupby: [column]}]
scales:
  - {name: x, type: band, domain: {data: named, field: column}, range: width}
  - {name: y, type: band, domain: {data: named, field: label}, range: {step: 24}}
axes:
  - {scale: y, orient: left, domain: false, ticks: false, labelPadding: 8, labelLimit: 130, labelFontSize: 12}
marks:
  - type: text
    from: {data: columns}
    encode:
      update:
        x: {scale: x, field: column, offset: 4}
        y: {signal: "across == 'condition' && indexof(datum.column, '=') > 0 ? -21 : -8"}
        text: {signal: "across == 'condition' && indexof(datum.column, '=') > 0 ? [slice(datum.column, 0, indexof(datum.column, '=') + 1), slice(datum.column, indexof(datum.column, '=') + 1)] : datum.column"}
        limit: {signal: "bandwidth('x') - 8"}
        fontSize: {value: 11}
        fontWeight: {signal: "datum.column == current ? 'bold' : 'normal'"}
        tooltip: {field: column}
  - name: spot
    type: rect
    from: {data: named}
    encode:
      update:
        x: {scale: x, field: column}
        width: {scale: x, band: 1, offset: -3}
        y: {scale: y, field: label}
        height: {scale: y, band: 1}
        fill: {signal: "datum.concept == chosen ? '#fff1c9' : datum.column == current ? '#f4f6f8' : 'white'"}
        description: {signal: "datum.label + ', ' + datum.column + ': ' + datum.facet + ', ' + datum.shown"}
  - type: symbol
    from: {data: named}
    aria: false
    interactive: false
    encode:
      update: {x: {scale: x, field: column, offset: 9}, y: {scale: y, field: label, band: 0.5}, size: {value: 80}, shape: {scale: shape, field: facet}, fill: {scale: colour, field: facet}}
  - type: rect
    from: {data: named}
    aria: false
    interactive: false
    encode:
      update: &bar {x: {scale: x, field: column, offset: {signal: xBar}}, width: {signal: bar}, yc: {scale: y, field: label, band: 0.5}, height: {value: 10}, cornerRadius: {value: 2}, fill: {value: "#e3e6ea"}}
  - type: rect
    from: {data: named}
    aria: false
    interactive: false
    encode:
      update: {<<: *bar, width: {signal: "bar * datum.filled"}, fill: {scale: colour, field: facet}}
  - type: text
    from: {data: named}
    aria: false
    interactive: false
    encode:
      update: &number
        x: {scale: x, field: column, offset: 19}
        y: {scale: y, field: label, band: 0.5, offset: 4}
        text: {field: shown}
        fontSize: {value: 11.5}
  - type: text
    from: {data: named}
    aria: false
    interactive: false
    encode:
      update:
        <<: *number
        x: {scale: x, field: column, offset: {signal: "xBar + bar + 7"}}
        text: {signal: "changes ? datum.factor || '' : ''"}
        fontWeight: {signal: "abs(datum.change) >= 1 ? 'bold' : 'normal'"}
        fill: {signal: "abs(datum.change) >= 1 ? '#1b1f24' : '#6b737c'"}

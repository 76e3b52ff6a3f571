# A slot's concepts in declared order: the frame's steps, and the model's curve.
width: 460
height: 150
padding: 4
autosize: {type: fit-x, contains: padding}
signals:
  - {name: chosen, value: ""}
data:
  - name: ordered
    source: nodes
    transform:
      - {type: filter, expr: "isValid(datum.emergent)"}
      - {type: formula, as: rank, expr: "indexof(domain('colour'), datum.facet)"}
      - {type: collect, sort: {field: [rank, declared, emergent], order: [ascending, descending, descending]}}
      - {type: window, ops: [row_number], as: [n]}
scales:
  - {name: x, type: band, domain: {data: ordered, field: n}, range: width}
  - {name: y, domain: [0, 1], range: height}
  - {name: names, type: ordinal, domain: {data: ordered, field: n}, range: {signal: "pluck(data('ordered'), 'label')"}}
axes:
  - {scale: y, orient: left, values: [0, 0.5, 1], title: "μ", titleAngle: 0, titlePadding: 8, domain: false, ticks: false, labelPadding: 6, labelLimit: 0}
  - scale: x
    orient: bottom
    ticks: false
    domainColor: "#b6bcc4"
    labelAngle: -90
    labelAlign: right
    labelBaseline: middle
    labelFontSize: {signal: "clamp(0.92 * bandwidth('x'), 7.5, 10.5)"}
    labelLimit: 0  # cut by letters, since measuring text is most of an export's time
    labelPadding: 8
    labelOverlap: greedy
    encode: {labels: {update: {text: {signal: "truncate(scale('names', datum.value), 14)"}}}}
marks:
  - type: rect
    from: {data: ordered}
    aria: false
    encode:
      update: &step
        x: {scale: x, field: n}
        width: {scale: x, band: 1}
        y: {scale: y, field: declared}
        y2: {scale: y, value: 0}
        fill: {scale: colour, field: facet}
        fillOpacity: {value: 0.16}
  - type: rect
    from: {data: ordered}
    aria: false
    encode:
      update: {<<: *step, y2: {scale: y, field: declared, offset: 2}, fillOpacity: {value: 1}}
  - type: line
    from: {data: ordered}
    aria: false
    encode:
      update: {x: {scale: x, field: n, band: 0.5}, y: {scale: y, field: emergent}, stroke: {value: "#525a63"}, strokeWidth: {value: 1}}
  - name: spot
    type: symbol
    from: {data: ordered}
    encode:
      update:
        x: {scale: x, field: n, band: 0.5}
        y: {scale: y, field: emergent}
        size: {signal: "datum.concept == chosen ? 190 : 75"}
        shape: {scale: shape, field: facet}
        fill: {scale: colour, field: facet}
        stroke: {signal: "datum.concept == chosen ? '#1b1f24' : 'white'"}
        strokeWidth: {value: 0.8}
        tooltip: &says {signal: "datum.label + ', ' + datum.facet + ': ' + format(datum.emergent, '.2f')"}
        description: *says

# The six shares of a slot's probability. A black tick is the share with no condition.
width: 460
height: 126
padding: 4
autosize: {type: fit-x, contains: padding}
scales:
  - {name: y, type: band, domain: {data: shares, field: facet}, range: height, padding: 0.4}
  - {name: x, domain: [0, 1], range: [0, {signal: "width - 42"}]}
axes:
  - {scale: y, orient: left, domain: false, ticks: false, labelPadding: 24, labelFontSize: 12, labelLimit: 0}
marks:
  - type: symbol
    from: {data: shares}
    aria: false
    encode:
      update: {x: {value: -12}, y: {scale: y, field: facet, band: 0.5}, size: {value: 90}, shape: {scale: shape, field: facet}, fill: {scale: colour, field: facet}}
  - type: rect
    from: {data: shares}
    aria: false
    encode:
      update: &bar {x: {value: 0}, x2: {scale: x, value: 1}, y: {scale: y, field: facet}, height: {scale: y, band: 1}, cornerRadius: {value: 2}, fill: {value: "#eef0f3"}}
  - type: rect
    from: {data: shares}
    aria: false
    encode:
      update: {<<: *bar, x2: {scale: x, field: share}, fill: {scale: colour, field: facet}}
  - type: rect
    from: {data: shares}
    aria: false
    encode:
      update:
        xc: {signal: "scale('x', datum.base || 0)"}
        yc: {scale: y, field: facet, band: 0.5}
        width: {signal: "isValid(datum.base) ? 2 : 0"}
        height: {value: 18}
        fill: {value: "#1b1f24"}
  - type: text
    from: {data: shares}
    encode:
      update:
        x: {signal: width}
        y: {scale: y, field: facet, band: 0.5, offset: 4}
        align: {value: right}
        fontSize: {value: 12}
        text: {signal: "datum.share > 0 && datum.share < 0.005 ? '<1%' : format(datum.share, '.0%')"}
        description: {signal: "datum.facet + ' ' + format(datum.share, '.0%')"}

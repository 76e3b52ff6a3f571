# One family's score by thirds of popularity or of gap.
width: 380
height: 170
padding: 4
autosize: {type: fit-x, contains: padding}
signals:
  - {name: link, value: ""}
  - {name: by, update: "data('trends')[0].by"}
  - {name: thirds, update: "by == 'gap' ? ['widest', 'middle', 'narrowest'] : ['best known', 'middle', 'least known']"}
data:
  - name: own
    source: strata
    transform: [{type: filter, expr: "datum.link == link"}]
scales:
  - {name: x, type: point, domain: [1, 2, 3], range: width, padding: 0.35}
  - {name: y, domain: [0, 1], range: height}
axes:
  - {scale: y, orient: left, format: ".0%", values: [0, 0.25, 0.5, 0.75, 1], grid: true, domain: false, ticks: false, labelPadding: 4}
  - scale: x
    orient: bottom
    ticks: false
    labelPadding: 6
    domainColor: "#b6bcc4"
    title: {signal: "by == 'gap' ? 'Gap between the two values' : 'Popularity'"}
    encode: {labels: {update: {text: {signal: "thirds[datum.value - 1]"}}}}
marks:
  - type: group
    from: {facet: {name: series, data: strata, groupby: link}}
    aria: false
    marks:
      - type: line
        from: {data: series}
        encode:
          update: &at {x: {scale: x, field: stratum}, y: {scale: y, field: score}, stroke: {value: "#ccd1d7"}, strokeWidth: {value: 1}, tooltip: {field: link}}
  - type: rule
    aria: false
    encode:
      update: {x: {value: 0}, x2: {signal: width}, y: &chance {scale: y, signal: "data('trends')[0].chance"}, stroke: {value: "#525a63"}, strokeDash: {value: [4, 3]}}
  - type: text
    encode:
      update: {x: {value: 2}, y: *chance, dy: {value: -4}, text: {value: chance}, fontSize: {value: 10}, fill: {value: "#525a63"}}
  - type: line
    from: {data: own}
    aria: false
    encode:
      update: &own {<<: *at, x: {scale: x, field: stratum, offset: 7}, stroke: {value: "#d55e00"}, strokeWidth: {value: 1.4}}
  - type: rule
    from: {data: own}
    aria: false
    encode:
      update: {<<: *own, y: {scale: y, field: ci_low}, y2: {scale: y, field: ci_high}}
  - type: symbol
    from: {data: own}
    encode:
      update:
        <<: *own
        shape: {value: square}
        size: {value: 45}
        fill: {value: white}
        tooltip: &link_point {signal: "datum.link + ', ' + thirds[datum.stratum - 1] + ': ' + format(datum.score, '.0%') + ' of ' + datum.trials + ' trials; median ' + format(datum.median, ',.3~r')"}
        description: *link_point
  - type: line
    from: {data: trends}
    aria: false
    encode:
      update: &mean {x: {scale: x, field: stratum}, y: {scale: y, field: score}, stroke: {value: "#0072b2"}, strokeWidth: {value: 2.5}}
  - type: rule
    from: {data: trends}
    aria: false
    encode:
      update: {<<: *mean, y: {scale: y, field: ci_low}, y2: {scale: y, field: ci_high}}
  - type: symbol
    from: {data: trends}
    encode:
      update:
        <<: *mean
        size: {value: 45}
        fill: {value: "#0072b2"}
        tooltip: &all {signal: "thirds[datum.stratum - 1] + ': ' + format(datum.score, '.0%') + ' over ' + datum.links + ' links'"}
        description: *all

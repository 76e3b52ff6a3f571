# The key to the facets, for every figure of a slot's concepts.
data:
  - name: facets
    source: nodes
    transform:
      - {type: aggregate, groupby: [facet]}
      - {type: formula, as: rank, expr: "indexof(domain('colour'), datum.facet)"}
      - {type: collect, sort: {field: rank}}
scales:
  - {name: used, type: ordinal, domain: {data: facets, field: facet}, range: [circle]}
legends:
  - shape: used
    orient: bottom
    direction: horizontal
    offset: 10
    labelLimit: 0
    columns: {signal: "width < 300 ? 2 : 0"}
    encode:
      symbols: {update: {shape: {scale: shape, field: value}, fill: {scale: colour, field: value}, stroke: {value: null}}}

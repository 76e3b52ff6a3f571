# A row of the tree: name, declared μ, emergent μ and change.
marks:
  - type: text
    from: {data: heads}
    aria: false
    encode:
      update:
        x: {signal: "[4, xDeclared - (narrow ? 14 : 0), xEmergent + (narrow ? 6 : 0), xArrows - (narrow ? 42 : 58)][datum.n]"}
        y: {value: 22}
        text: {signal: "['concept', narrow ? 'declared' : 'declared μ', 'emergent μ', moves ? 'change' : ''][datum.n]"}
        fill: {value: "#525a63"}
        fontSize: {signal: "narrow ? 10 : 12"}
  - name: target
    type: rect
    from: {data: rows}
    encode:
      update:
        x: {value: 0}
        x2: {signal: xArrows}
        yc: {field: y}
        height: {signal: "step - 2"}
        cornerRadius: {value: 4}
        fill: {signal: "datum.concept == chosen ? '#fff1c9' : datum.depth == 1 ? '#f4f6f8' : '#ffffff'"}
        description:
          signal: >-
            datum.bundle ? datum.label : datum.label + ', ' + datum.facet + ', declared ' + format(datum.declared, '.2f')
            + ', emergent ' + (isValid(datum.emergent) ? format(datum.emergent, '.2f') : 'unscored')
  - type: path
    from: {data: rows}
    aria: false
    interactive: false
    encode:
      update:
        path: {signal: "datum.depth > 1 ? 'M' + datum.xAbove + ' ' + (datum.yAbove + 7) + 'V' + datum.y + 'H' + (datum.x - 6) : 'M0 0'"}
        stroke: {value: "#b6bcc4"}
  - name: fold
    type: symbol
    from: {data: rows}
    aria: false
    encode:
      update:
        x: {value: 8}
        y: {field: y}
        shape: {signal: "datum.folded ? 'triangle-right' : 'triangle-down'"}
        size: {signal: "datum.children ? 50 : 0"}
        fill: {value: "#525a63"}
        stroke: {value: transparent}  # a larger target for the pointer
        strokeWidth: {signal: "datum.children ? 12 : 0"}
  - type: symbol
    from: {data: rows}
    aria: false
    interactive: false
    encode:
      update: {x: {field: x}, y: {field: y}, size: {value: 115}, shape: {scale: shape, field: facet}, fill: {scale: colour, field: facet}}
  - type: text
    from: {data: rows}
    aria: false
    interactive: false
    encode:
      update:
        x: {field: x, offset: 11}
        y: {field: y, offset: 4}
        text: {signal: "datum.label + (datum.doubtful ? ' ?' : '')"}
        limit: {signal: "xDeclared - datum.x - 16"}
        fontSize: {signal: "narrow ? 11 : 12.5"}
        fontWeight: {signal: "datum.sampled || datum.bundle ? 'normal' : 'bold'"}
        fontStyle: {signal: "datum.bundle ? 'italic' : 'normal'"}
        fill: {signal: "datum.bundle ? '#525a63' : '#1b1f24'"}
  - type: rect
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update: &track {x: {signal: xDeclared}, width: {signal: wDeclared}, yc: {field: y}, height: {value: 6}, cornerRadius: {value: 2}, fill: {value: "#e3e6ea"}}
  - type: rect
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update: {<<: *track, width: {signal: "wDeclared * datum.declared"}, fill: {scale: colour, field: facet}}
  - type: rect
    from: {data: rows}
    aria: false
    interactive: false
    encode:
      update: &bar {<<: *track, x: {signal: xEmergent}, width: {signal: wEmergent}, height: {signal: "datum.bundle ? 2 : 12"}}
  - type: rect
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update: {<<: *bar, width: {signal: "wEmergent * (datum.emergent || 0)"}, fill: {scale: colour, field: facet}}
  - type: text
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update: &number
        x: {signal: "xDeclared + wDeclared + (narrow ? 0 : 6)"}
        y: {field: y, offset: 4}
        text: {signal: "format(datum.declared, '.2f')"}
        fontSize: {signal: "narrow ? 11 : 12"}
        fill: {value: "#525a63"}
  - type: text
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update:
        <<: *number
        x: {signal: "xEmergent + wEmergent + 8"}
        y: {field: y, offset: {signal: "moves && narrow ? -1 : 4"}}
        text: {signal: "isValid(datum.emergent) ? format(datum.emergent, '.2f') : '–'"}
        fill: {value: "#1b1f24"}
  - type: text  # how many times likelier than with no condition
    from: {data: scored}
    aria: false
    interactive: false
    encode:
      update:
        <<: *number
        x: {signal: "xArrows - (narrow ? 48 : 58)"}
        y: {field: y, offset: {signal: "narrow ? 10 : 4"}}  # In a narrow graph it stands under μ.
        fontSize: {signal: "narrow ? 10 : 12"}
        text: {signal: "datum.factor || ''"}
        fontWeight: {signal: "abs(datum.change) >= 1 ? 'bold' : 'normal'"}
        fill: {signal: "abs(datum.change) >= 1 ? '#1b1f24' : '#6b737c'"}
  - type: symbol
    from: {data: rings}
    aria: false
    encode:
      update:
        x: {signal: "xEmergent + wEmergent * datum.emergent"}
        y: {field: y}
        size: {value: 34}
        fill: {value: white}
        stroke: {value: "#39414a"}
        strokeWidth: {value: 1}
        tooltip: {signal: "datum.label + ': ' + format(datum.emergent, '.2f')"}

graph [
  version 2
  directed 0
  node [
    id 0
    name "0"
  ]
  node [
    id 1
    name "1"
  ]
  node [
    id 2
    name "2"
  ]
  node [
    id 3
    name "3"
  ]
  edge [
    id 1
    source 0
    target 1
    graphics [
      fill "blue"
    ]
  ]
  edge [
    id 2
    source 0
    target 2
    graphics [
      fill "green"
    ]
  ]
  edge [
    id 3
    source 1
    target 2
    graphics [
      fill "red"
    ]
  ]
  edge [
    id 4
    source 2
    target 3
    graphics [
      fill "blue"
    ]
  ]
]

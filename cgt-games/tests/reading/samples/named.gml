graph [
  node [
    id 0
    label "Anne-Marie"
  ]
  node [
    id 1
    label "Old Mill"
  ]
  node [
    id 2
    label "O'Hara, &#34;Jo&#34;"
  ]
  node [
    id 3
    label "Zo&#235; &#38; <Co>"
  ]
  node [
    id 4
    label "#5"
  ]
  edge [
    source 0
    target 1
    weight -1.5
  ]
  edge [
    source 0
    target 2
    weight 2
  ]
  edge [
    source 1
    target 2
    weight 1.E-07
  ]
  edge [
    source 2
    target 3
    weight 3
  ]
  edge [
    source 3
    target 4
    weight 0.5
  ]
]

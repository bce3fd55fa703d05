"""Writes the samples in this folder with networkx, pandas, pydot, Graphviz and nauty: `python write.py`.

`plain.*` hold the graph 0-1 0-2 1-2 2-3 3-4, `lone.*` the same with a lone vertex 5, `named.*` the same as `plain.*`
with the names below, and `coloured.*` the Hackenbush drawing 0-1:B 1-2:R 0-2:G 2-3:B.
"""

import json
import subprocess
from pathlib import Path

import networkx as nx
import numpy as np

NAMES = ["Anne-Marie", "Old Mill", "O'Hara, \"Jo\"", "Zoë & <Co>", "#5"]


def write(name: str, text: object) -> None:
    Path(name).write_text(str(text), encoding="utf-8")


def run(name: str, *command: str) -> None:
    Path(name).write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)


def write_with_attributes(stem: str, graph: nx.Graph) -> None:
    nx.write_gml(graph, f"{stem}.gml")
    nx.write_graphml(graph, f"{stem}.graphml")
    write(f"{stem}.json", json.dumps(nx.node_link_data(graph, edges="edges")))
    write(f"{stem}.adjacency.json", json.dumps(nx.adjacency_data(graph)))
    write(f"{stem}.cytoscape.json", json.dumps(nx.cytoscape_data(graph)))
    write(f"{stem}.dicts.txt", nx.to_dict_of_dicts(graph))


def write_edges(stem: str, graph: nx.Graph) -> None:
    write(f"{stem}.pairs.txt", graph.edges(data=True))
    nx.to_pandas_edgelist(graph).to_csv(f"{stem}.csv")
    nx.to_pandas_edgelist(graph).to_csv(f"{stem}.tsv", sep="\t", index=False)


def write_dot(stem: str, graph: nx.Graph) -> None:
    nx.nx_pydot.write_dot(graph, f"{stem}.dot")
    run(f"{stem}.laid-out.dot", "neato", "-Tdot", f"{stem}.dot")


plain = nx.Graph([(0, 1), (0, 2), (1, 2), (2, 3), (3, 4)])
weighted = plain.copy()
nx.set_edge_attributes(weighted, dict(zip(plain.edges, [-1.5, 2, 1e-07, 3, 0.5])), "weight")
lone = plain.copy()
lone.add_node(5)
named = nx.relabel_nodes(weighted, dict(enumerate(NAMES)))
coloured = nx.Graph()
for a, b, colour in [(0, 1, "blue"), (1, 2, "red"), (0, 2, "green"), (2, 3, "blue")]:
    coloured.add_edge(a, b, color=colour)

write_edges("plain", weighted)
nx.write_edgelist(weighted, "plain.edgelist")
nx.write_weighted_edgelist(weighted, "plain.weighted.edgelist")
nx.to_pandas_edgelist(weighted).astype({"target": float}).to_csv("plain.floats.csv", index=False)
write("plain.frame.txt", nx.to_pandas_edgelist(weighted))
write("plain.records.json", nx.to_pandas_edgelist(weighted).to_json(orient="records"))
write("plain.view.txt", repr(plain.edges))
write("plain.array.txt", np.array(plain.edges))

write_with_attributes("lone", lone)
write_dot("lone", lone)
nx.write_adjlist(lone, "lone.adjlist")
nx.write_graph6(lone, "lone.g6")
nx.write_sparse6(lone, "lone.s6")
write("lone.lists.txt", nx.to_dict_of_lists(lone))
write("lone.array.txt", nx.to_numpy_array(lone))
write("lone.repr.txt", repr(nx.to_numpy_array(lone, dtype=int)))
np.savetxt("lone.matrix.txt", nx.to_numpy_array(lone))
nx.to_pandas_adjacency(lone).to_csv("lone.matrix.csv")
write("lone.frame.txt", nx.to_pandas_adjacency(lone, dtype=int))
run("lone.nauty.s6", "nauty-copyg", "-s", "-q", "lone.g6")
for option, name in [("", "lists"), ("a", "matrix"), ("A", "spaced"), ("e", "edges"), ("b", "dimacs"), ("y", "dot")]:
    run(f"lone.nauty-{name}.txt", "nauty-listg", *([f"-{option}"] if option else []), "lone.g6")

write_with_attributes("named", named)
write_edges("named", named)
nx.to_pandas_adjacency(named, weight=None).to_csv("named.matrix.csv")

write_with_attributes("coloured", coloured)
write_edges("coloured", coloured)
write_dot("coloured", coloured)
nx.write_edgelist(coloured, "coloured.edgelist")
run("coloured.graphviz.gml", "gv2gml", "coloured.dot")

import pickle

import networkx
import pytest

import cgt


def test_a_graph_is_its_edges_and_its_lone_vertices() -> None:
    graph = networkx.path_graph(4)
    assert cgt.snort(graph) == cgt.snort("0-1 1-2 2-3")
    graph.add_node("alone")
    assert cgt.snort(graph) == cgt.snort("0-1 1-2 2-3") + cgt.STAR
    assert cgt.snort(graph.subgraph([0, 1])) == cgt.Game("+-1")
    assert cgt.snort(networkx.grid_2d_graph(2, 2)) == cgt.snort("0-1 1-2 2-3 3-0")


def test_edges_keep_their_colours() -> None:
    stalk = networkx.MultiGraph()
    for foot, colour in enumerate(["blue", "red", "red", "blue"]):
        stalk.add_edge(foot, foot + 1, color=colour, weight=float("nan"))
    assert cgt.hackenbush(stalk) == cgt.hackenbush("BRRB")
    stalk.add_edge(0, 0, color="blue")
    assert cgt.hackenbush(stalk) == cgt.hackenbush("BRRB") + 1


def test_two_vertices_are_never_merged() -> None:
    with pytest.raises(cgt.InputError, match="same name"):
        cgt.snort(networkx.Graph([(1, "1")]))


def test_graphs_can_be_searched() -> None:
    stars = [networkx.star_graph(leaves) for leaves in range(1, 4)]
    assert [match.temperature for match in cgt.search("snort", positions=stars).matches] == [1, 2, 3]


def test_a_graph_of_the_language_is_still_one_after_pickling() -> None:
    graph = pickle.loads(pickle.dumps(cgt.graph(networkx.star_graph(3))))
    assert cgt.snort(graph) == cgt.Game("+-3")

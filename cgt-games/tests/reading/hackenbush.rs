use cgt_games::graph::{Colour, Graph};
use cgt_games::{hackenbush, hackenbush_on, toppling_dominoes};

use crate::{check, samples};

#[test]
fn every_format_with_colours_gives_the_same_drawing() {
    let value = hackenbush("0-1:B 1-2:R 0-2:G 2-3:B").unwrap().value();
    for (name, text) in samples().iter().filter(|(name, _)| name.starts_with("coloured")) {
        assert_eq!(hackenbush(text).and_then(|drawing| drawing.value()), value, "{name}");
        assert_eq!(text.parse::<Graph>().unwrap().hackenbush(&[], None).unwrap().value(), value, "{name}");
    }
}

#[test]
fn edges_keep_their_order_and_need_a_colour() {
    check(
        hackenbush,
        &[
            ("2-1:R 1-0:B", "hackenbush(\"2-1:R 1-0:B\")"),
            ("0 1 1\n1 2 0", "hackenbush(\"0-1:B 1-2:R\")"),
            ("ground a red\na b blue", "hackenbush(\"0-1:R 1-2:B\") ! the ground is 0, a is 1, b is 2"),
            ("graph { 0 -- 1 [color=purple] }", "? 'purple' is not a colour"),
            ("graph { 0 -- 1 [label=1] }", "? needs a colour"),
            ("0-1:B R", "? 'R' stands alone"),
            ("1-2:B", "? the ground's vertices may be the second argument"),
        ],
    );
}

#[test]
fn any_vertices_can_be_the_ground_and_edges_green() {
    check(
        |text| hackenbush_on(text, &["1", "x"], Some(Colour::Green)),
        &[
            ("1-3:B 3-x x-2", "hackenbush(\"0-3:B 3-0:G 0-2:G\")"),
            ("1 x 1\n1 0 0", "hackenbush(\"0-0:G 0-2:G\") ! 0 is 2"),
            ("1-2", "? no vertex \"x\""),
            ("1-x 2-3", "? edge 2-3 does not reach the ground, which is vertex 1 and x"),
        ],
    );
}

#[test]
fn letters_in_groups_are_one_row_with_a_note() {
    check(
        hackenbush,
        &[
            ("BRRB BR", "hackenbush(\"BRRBBR\") ! add up a call for each"),
            ("BB,\nRRB", "hackenbush(\"BBRRB\") ! add up a call for each"),
            (" b, r, g\n", "hackenbush(\"BRG\")"),
        ],
    );
    check(toppling_dominoes, &[("B\t\tR", "toppling_dominoes(\"BR\") ! the gaps were skipped")]);
}

use cgt_core::{Error, Form, Game, day};
use cgt_games::graph::Graph;
use cgt_games::{amazons, col, domineering, domineering_rectangle, end_nim, hackenbush, toads_and_frogs};

use crate::figure::{Point, Shape};
use crate::label::Label;
use crate::layout::trace;
use crate::{Options, Picture, thermograph_sketch};

fn game(text: &str) -> Game {
    cgt_parse::game(text).unwrap()
}

fn position(position: Result<cgt_games::Position, Error>) -> Picture {
    Picture::positions(&[position.unwrap().into()]).unwrap()
}

fn thermographs(texts: &[&str]) -> Picture {
    Picture::thermographs(&texts.iter().map(|text| game(text)).collect::<Vec<_>>()).unwrap()
}

/// Each label, with its top left and bottom right.
fn labels(picture: &Picture) -> Vec<(&str, [Point; 2])> {
    let shapes = picture.figure.shapes.iter();
    shapes
        .filter_map(|s| if let Shape::Text { label, .. } = s { Some((&*label.text, s.bounds())) } else { None })
        .collect()
}

fn middle(picture: &Picture, text: &str) -> Point {
    let found: Vec<_> = labels(picture).into_iter().filter(|(label, _)| *label == text).collect();
    let [(_, [least, most])] = found[..] else { panic!("{text} is there {} times", found.len()) };
    (least + most) * 0.5
}

fn fractions(sequence: &[(i64, i64)]) -> Picture {
    let fraction = |&(top, bottom): &(i64, i64)| num_rational::BigRational::new(top.into(), bottom.into());
    Options::default().plot(&Vec::from_iter(sequence.iter().map(fraction))).unwrap()
}

fn texts(picture: &Picture) -> Vec<&str> {
    labels(picture).into_iter().map(|(text, _)| text).filter(|text| !text.is_empty()).collect()
}

fn one_of_each_kind() -> Vec<(&'static str, Picture)> {
    let sum = Form::from(toads_and_frogs("T.F").unwrap()) - domineering(".#|..").unwrap().into() + Game::UP.into();
    vec![
        ("thermograph", thermographs(&["{4|{2|0}}"])),
        ("overlay", thermographs(&["{2|0}", "1/2"])),
        ("hackenbush", position(hackenbush("0-1:B 1-2:R 0-2:G 2-2:R"))),
        ("sum", Picture::positions(&[sum]).unwrap()),
        ("graph", position(col("a-b b-c a:L c:R"))),
        ("heaps", position(Ok(end_nim([2u32, 1000])))),
        ("tree", Picture::tree(game("^").into()).unwrap()),
        ("order", Picture::order(&day(1).unwrap()).unwrap()),
        ("plot", Picture::plot(&[0, 1, 2, 0]).unwrap()),
    ]
}

#[test]
fn each_kind_of_picture_as_svg() {
    let pictures = one_of_each_kind().into_iter().map(|(name, picture)| format!("<!-- {name} -->\n{}", picture.svg()));
    insta::assert_snapshot!(pictures.collect::<String>());
}

#[test]
fn a_picture_as_tikz() {
    insta::assert_snapshot!(Picture::tree(game("{1/2|*}").into()).unwrap().tikz());
}

#[test]
fn thermographs_as_sketches() {
    let sketch = |text| format!("{text}\n{}", thermograph_sketch(&game(text).thermograph().unwrap()).unwrap());
    insta::assert_snapshot!(["{4|{2|0}}", "^", "3/4", "2"].map(sketch).join("\n\n"));
    assert_eq!(thermograph_sketch(&game("1/1125899906842624").thermograph().unwrap()), None);
}

#[test]
fn no_label_of_a_picture_lies_on_another_or_off_the_page() {
    let mut pictures: Vec<Picture> = one_of_each_kind().into_iter().map(|(_, picture)| picture).collect();
    let crowded =
        ["{1000|{1/64|0}}", "{{1/32|1/64}|-1/128}", "1/1024", "{100000000000000000001|100000000000000000000}"];
    pictures.extend(crowded.map(|text| thermographs(&[text])));
    pictures.extend([thermographs(&crowded), Picture::order(&day(2).unwrap()).unwrap()]);
    pictures
        .extend(day(2).unwrap().iter().flat_map(|&g| [Picture::tree(g.into()), Picture::thermographs(&[g])]).flatten());
    pictures.push(Picture::tree(domineering_rectangle(3, 4).unwrap().value().unwrap().into()).unwrap());
    pictures
        .push(Picture::plot(&(0..1000).map(|n| n * n - 5000).chain([i64::MIN, i64::MAX]).collect::<Vec<_>>()).unwrap());
    let full = Options { shows_boards: true, shows_values: true, ..Options::default() };
    pictures.push(full.tree(domineering("...|..#").unwrap().into()).unwrap());
    pictures.push(Picture::tree(game("{Tiny(1/2), 2Miny({3|1})|-5}").into()).unwrap());
    pictures.extend([&[(1, 3), (-7, 4)][..], &[(1, 1 << 40)], &[(-1, 2)], &[(1 << 40, 3)]].map(fractions));
    let complete: String = (0..9).flat_map(|a| (0..a).map(move |b| format!("vertex{a}-vertex{b} "))).collect();
    pictures.extend([position(col(&complete)), position(amazons("x..#|..o.")), position(domineering_rectangle(2, 40))]);
    for picture in &pictures {
        let labels = labels(picture);
        for (place, (text, [least, most])) in labels.iter().enumerate() {
            assert!(least.x >= 0.0 && least.y >= 0.0 && most.x <= picture.size.x && most.y <= picture.size.y);
            for (other, [start, end]) in &labels[..place] {
                let is_clear = most.x <= start.x || end.x <= least.x || most.y <= start.y || end.y <= least.y;
                assert!(is_clear, "{text} lies on {other} in {}", picture.description());
            }
        }
    }
}

#[test]
fn a_picture_of_a_thermograph_has_greater_values_to_the_left_and_heat_above() {
    let picture = thermographs(&["{8|{6|4}}"]);
    let at = |text| middle(&picture, text);
    assert!(at("8").x < at("13/2").x && at("13/2").x < at("6").x);
    assert!(at("3/2").y < at("1").y && at("1").y < at("0").y);
}

#[test]
fn a_picture_of_an_order_has_greater_values_above_and_a_line_for_each_cover() {
    let games = day(2).unwrap();
    let picture = Picture::order(&[&games[..], &games[..]].concat()).unwrap();
    let height = |game: Game| -middle(&picture, &Label::game(game.into(), 48).unwrap().text).y;
    for &a in games.iter() {
        assert!(games.iter().all(|&b| a.partial_cmp(&b) != Some(std::cmp::Ordering::Less) || height(a) < height(b)));
    }
    assert_eq!(picture.figure.shapes.iter().filter(|shape| matches!(shape, Shape::Stroke(..))).count(), 36);
}

#[test]
fn a_picture_of_a_tree_has_each_subgame_once_and_left_to_the_left() {
    let picture = Picture::tree(game("{1|-1}").into()).unwrap();
    let at = |text| middle(&picture, text);
    assert!(at("1").x < at("−1").x && at("±1").y < at("1").y && at("1").y < at("0").y);
    assert_eq!(labels(&Picture::tree(game("{1000000|0}").into()).unwrap()).len(), 5);
}

#[test]
fn a_fraction_is_plotted_level_with_its_tick() {
    let picture = fractions(&[(1, 4), (3, 2), (-1, 2)]);
    let dots = picture.figure.shapes.iter().filter(|shape| matches!(shape, Shape::Box { .. })).map(Shape::bounds);
    for ([least, most], tick) in dots.zip(["1/4", "3/2", "−1/2"]) {
        assert!(((least.y + most.y) / 2.0 - middle(&picture, tick).y).abs() < 1e-6, "{tick}");
    }
}

#[test]
fn a_bare_picture_has_no_coordinates_or_names_of_vertices() {
    let bare = Options { is_bare: true, ..Options::default() };
    let forms = [amazons("x.|.o"), col("a-b"), hackenbush("0-1:B 1-2:R 0-2:G")].map(|made| made.unwrap().into());
    assert_eq!(texts(&Picture::positions(&forms).unwrap()).len(), 10);
    assert_eq!(texts(&bare.positions(&forms).unwrap()), ["x", "o"]);
    assert!(texts(&bare.graphs(&[Graph::path(3).unwrap()]).unwrap()).is_empty());
}

#[test]
fn a_picture_can_name_its_own_key_or_have_none() {
    let keyed =
        |names: &[&str]| Options { key: Some(names.iter().map(|&name| name.into()).collect()), ..Options::default() };
    let (games, form) = ([game("{2|0}"), game("1/2")], Form::from(game("{1|-1}")));
    assert!(texts(&keyed(&["hot", "cold"]).thermographs(&games).unwrap()).ends_with(&["hot", "cold"]));
    assert!(texts(&keyed(&["V", "H"]).tree(form).unwrap()).ends_with(&["0", "V", "H"]));
    assert!(texts(&keyed(&[]).tree(form).unwrap()).ends_with(&["0"]));
    assert_eq!(texts(&keyed(&["A"]).positions(&[domineering("..").unwrap().into()]).unwrap()), ["A"]);
    assert!(matches!(keyed(&["one"]).thermographs(&games), Err(Error::Invalid(_))));
}

#[test]
fn a_tree_can_have_boards_and_values() {
    let options = Options { shows_boards: true, shows_values: true, ..Options::default() };
    let picture = options.tree(domineering("..|.#").unwrap().into()).unwrap();
    assert_eq!(texts(&picture), ["= ∗", "= 0", "= 0", "Left", "Right"]);
    assert_eq!(picture.figure.shapes.iter().filter(|shape| matches!(shape, Shape::Box { .. })).count(), 3 * 4);
}

#[test]
fn a_tiny_is_a_sign_with_a_subscript() {
    for (value, expected) in [
        ("2 + Tiny(2)", "2+[2]"),
        ("{Miny(1/2)|-3}", "{−[1/2]|−3}"),
        ("Tiny(1*)", "+[1∗]"),
        ("Tiny({2|1})", "+[{2|1}]"),
        ("Tiny(1 + Miny(3))", "+[1−[3]]"),
    ] {
        let label = Label::game(game(value).into(), 48).unwrap();
        assert_eq!(label.text.replace('\u{e}', "[").replace('\u{f}', "]"), expected);
    }
    let svg = Picture::order(&[game("{Miny(1/2)|-3}")]).unwrap().svg();
    assert!(
        svg.contains(r#">{−<tspan dy="3.3" font-size="9.8">1/2</tspan><tspan dy="-3.2" font-size="13">|−3}</tspan>"#)
    );
}

#[test]
fn a_long_stalk_winds_to_fit_a_page_with_no_two_joints_in_one_place() {
    let picture = position(hackenbush(&"BRG".repeat(24)));
    assert!(picture.size.x < 460.0 && picture.size.y < 460.0);
    let joints = picture.figure.shapes.iter().filter(|shape| matches!(shape, Shape::Box { .. }));
    let places: Vec<Point> = joints.map(|joint| joint.bounds()[0]).collect();
    assert_eq!(places.len(), 73);
    assert!(places.windows(2).all(|pair| (pair[0] - pair[1]).length() == 46.0));
    assert!((0..73).all(|joint| !places[..joint].contains(&places[joint])));
}

#[test]
fn a_grid_graph_is_drawn_square_and_reads_along_its_rows() {
    for (rows, columns) in [(2, 2), (2, 7), (3, 3), (4, 3), (4, 4), (3, 9), (7, 7)] {
        let grid = Graph::grid(rows, columns).unwrap();
        let played_in = grid.without_vertices(&[rows * columns - 1][..usize::from(rows > 2)]);
        for (graph, picture) in
            [(&grid, position(grid.snort())), (&played_in, Picture::graphs(std::slice::from_ref(&played_in)).unwrap())]
        {
            let at = |vertex: usize| middle(&picture, &vertex.to_string()) - middle(&picture, "0");
            for vertex in graph.vertices() {
                let square = Point::new((vertex % columns) as f64, (vertex / columns) as f64);
                assert!((at(vertex) - square * at(1).x.abs()).length() < 0.01, "{vertex} in {rows} by {columns}");
            }
        }
    }
}

#[test]
fn a_hexagon_is_not_drawn_as_two_squares() {
    let picture = Picture::graphs(&[Graph::cycle(6).unwrap()]).unwrap();
    let apart = |a, b| (middle(&picture, a) - middle(&picture, b)).length();
    assert!([apart("1", "4"), apart("2", "5")].iter().all(|across| (across / apart("0", "3") - 1.0).abs() < 0.05));
}

#[test]
fn a_loop_covers_no_edge() {
    for text in [
        "0-1:B 1-1:B 1-2:B 1-3:B 1-4:B",
        "0-1:B 0-2:B 1-2:B 1-1:B 1-1:B 2-2:B 0-0:B",
        "0-1:B 1-2:B 2-0:B 2-3:B 3-1:B 3-3:B 3-3:B 3-3:B 2-2:B",
    ] {
        for picture in [position(hackenbush(text)), Picture::graphs(&[text.parse().unwrap()]).unwrap()] {
            let strokes = picture
                .figure
                .shapes
                .iter()
                .filter_map(|shape| if let Shape::Stroke(path, _) = shape { Some(trace(path)) } else { None });
            let strokes: Vec<Vec<Point>> = strokes.collect();
            let loops: Vec<_> =
                strokes.iter().filter(|points| (points[0] - points[points.len() - 1]).length() < 0.01).collect();
            assert_eq!(loops.len(), text.split(' ').filter(|edge| edge[..1] == edge[2..3]).count());
            for points in loops {
                let mut others = strokes.iter().filter(|other| *other != points).flatten();
                let outer: Vec<_> = points.iter().filter(|&&point| (point - points[0]).length() > 16.0).collect();
                assert!(others.all(|&other| outer.iter().all(|&&point| (point - other).length() > 3.0)), "{text}");
            }
        }
    }
}

#[test]
fn a_users_text_stays_text_in_a_picture() {
    let label = Label::words("<b>&\\input{x}$^^41%#_~\u{1}");
    assert_eq!(
        label.tex,
        r"\textless{}b\textgreater{}\&\textbackslash{}input\{x\}\$\textasciicircum{}\textasciicircum{}41\%\#\_\textasciitilde{} "
    );
    let mut picture = Picture::plot(&[0]).unwrap();
    picture.figure = crate::figure::Figure::of_label(label, crate::palette::INK);
    assert!(picture.svg().contains(">&lt;b&gt;&amp;\\input{x}$^^41%#_~ </text>"));
}

#[test]
fn too_large_a_picture_names_its_limit() {
    let drawn = |position: Result<cgt_games::Position, Error>| Picture::positions(&[position.unwrap().into()]);
    let integers: Vec<Game> = (0..301).map(Game::from).collect();
    for (picture, limit) in [
        (Picture::order(&integers), "at most 300 values"),
        (Picture::thermographs(&integers[..7]), "at most 6 thermographs"),
        (Picture::tree(game("*1000").into()), "at most 200 subgames"),
        (Picture::plot(&[0; 20_001]), "at most 20000 points"),
        (drawn(hackenbush(&"B".repeat(401))), "at most 400 Hackenbush edges"),
        (drawn(toads_and_frogs(&".".repeat(1000))), "the limit is 20000 on a side"),
    ] {
        assert!(matches!(&picture, Err(Error::Limit(message)) if message.contains(limit)), "{limit}");
    }
}

#[cfg(feature = "png")]
#[test]
fn a_picture_as_png_has_its_labels_in_a_font_that_has_every_symbol() {
    let picture = Picture::tree(Game::ZERO.into()).unwrap();
    let pixmap = tiny_skia::Pixmap::decode_png(&picture.png().unwrap()).unwrap();
    assert_eq!(f64::from(pixmap.width()), 3.0 * picture.size.x);
    assert!(pixmap.pixels().iter().filter(|pixel| pixel.red() < 64).count() > 50);
    let face = ttf_parser::Face::parse(dejavu::sans::regular(), 0).unwrap();
    for symbol in "0123456789/{}|‖±−∗↑↓⇑⇓⁰¹²³⁴⁵⁶⁷⁸⁹[](),".chars() {
        let advance = face.glyph_hor_advance(face.glyph_index(symbol).unwrap()).unwrap();
        let label = Label::words(&symbol.to_string());
        assert!(f64::from(advance) / f64::from(face.units_per_em()) * label.size <= label.width(), "{symbol}");
    }
}

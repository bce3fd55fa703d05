//! Every style reads back as the same value, and its length and prefixes agree with its text.

use cgt_core::{Error, Game, Style, TextLen, shared_text};
use cgt_parse::game;

const LIMIT: usize = 1 << 28;

fn text(value: Game, style: Style) -> String {
    value.text(style, LIMIT).unwrap()
}

fn check(value: Game) {
    for &style in Style::ALL {
        let text = text(value, style);
        assert_eq!(game(&text), Ok(value), "{text}");
        assert_eq!(value.text_len(style), TextLen::Exactly(text.len() as u64), "{text}");
        let cut = text.len() * 2 / 3;
        assert_eq!(value.text_prefix(style, cut), text[..text.floor_char_boundary(cut)]);
        assert!(value.text(style, text.len()).is_ok() && value.text(style, text.len() - 1).is_err(), "{text}");
    }
    assert_eq!(value.to_string(), text(value, Style::Plain));
}

/// The values born by the next day: those whose sides are antichains of these.
fn next_day(values: &[Game]) -> Vec<Game> {
    let mut sides = vec![Vec::<Game>::new()];
    for &value in values {
        let fitting = sides.iter().filter(|side| side.iter().all(|other| other.partial_cmp(&value).is_none()));
        sides.extend(fitting.map(|side| [side, &[value][..]].concat()).collect::<Vec<_>>());
    }
    let mut seen = std::collections::HashSet::new();
    let forms = sides.iter().flat_map(|left| sides.iter().map(|right| Game::new(left.clone(), right.clone())));
    forms.filter(|&value| seen.insert(value)).collect()
}

pub fn day_3() -> Vec<Game> {
    let values = next_day(&next_day(&next_day(&[Game::ZERO])));
    assert_eq!(values.len(), 1474);
    values
}

/// Seeded values built from one another by every construction that has a name.
pub fn random_values() -> Vec<Game> {
    let huge = "123456789012345678901234567890123456789012345";
    let atoms = format!("0 * ^ v* *2 1 -3/4 5/2 ^<2> v<3> ^[3] v[2]* {huge} -{huge}/36893488147419103232");
    let mut values: Vec<Game> = atoms.split(' ').map(|atom| game(atom).unwrap()).collect();
    let atoms = values.len();
    let mut state = 7u64;
    let mut random = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    while values.len() < 1500 {
        let (g, h, atom) = (values[random(values.len())], values[random(values.len())], values[random(atoms)]);
        let value = match random(8) {
            0 => g.tiny(),
            1 => Game::new([g, h], [-g, -h]),
            2 => Game::new([g], [-g]),
            3 => g + atom,
            4 => atom + values[random(atoms)],
            5 => Game::new([g, atom], [h]),
            6 => -g,
            _ => Game::new([g], [h]),
        };
        if value.text_len(Style::Plain).bytes() < 2000 && !values.contains(&value) {
            values.push(value);
        }
    }
    let large = ["^{n}", "-1/2v{n}*{n}", "*{n}", "{1|*{n}}", "+-(1^{n})", "Tiny(1*{n})", "{1*{n}|0,{0|-1}||*{n}}"];
    values.extend(large.map(|source| game(&source.replace("{n}", huge)).unwrap()));
    values
}

/// `±1 ± 2 ± 4 ± ...`, all of whose subgames differ. With `lopsided`, none is a switch.
pub fn doubling(terms: u32, lopsided: bool) -> Game {
    let first = game(if lopsided { "{1|0,*}" } else { "+-1" }).unwrap();
    (1..terms).fold(first, |g, k| Game::new([g + Game::from(1 << k)], [g - Game::from(1 << k)]))
}

#[test]
fn day_3_reads_back() {
    day_3().into_iter().for_each(check);
}

#[test]
fn random_values_read_back() {
    random_values().into_iter().for_each(check);
}

#[test]
fn the_styles_look_like_the_books() {
    let sources = "0 -3/4 1/2^*3 vv v3* {1*|-1*} +-1/2 +-{2|1} +-{1,1*} {4|2} {2|{1|0}} {{{6|3}|{9/4|-2}}|{v|-3}} \
        {6|{5|{4|{3|{2|{1|0}}}}}} {2,{3|1}|0||-1} {0|{0|-2}} 1Miny(1/2) Tiny(1*) Miny(2|1) Tiny(1|0) {0|v*} ^<2>* -1v<12> \
        ^[2] 1v[3]* {1|-1}:* 32+-16+-8+-4+-2+-1";
    let mut report = String::new();
    for source in sources.split_whitespace() {
        report += &format!("{source}\n");
        for &style in Style::ALL {
            report += &format!("    {style:8}{}\n", game(source).unwrap().text_prefix(style, 100));
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn powers_of_up_keep_their_names() {
    for exponent in [2, 3, 4, 9] {
        for name in ["^<n>", "v<n>", "^[n]", "v[n]"].map(|name| name.replace('n', &exponent.to_string())) {
            for source in [name.clone(), format!("{name}*"), format!("-5/2{name}"), format!("1000{name}*")] {
                assert_eq!(text(game(&source).unwrap(), Style::Compact), source);
            }
        }
    }
    let highest = game("^[100000]").unwrap();
    assert_eq!(text(highest, Style::Compact), "^[100000]");
    assert_eq!(text(Game::new([highest], [Game::STAR]), Style::Compact), "{^[100000]|*}");
}

#[test]
#[ignore = "slow"]
fn deep_values_read_back() {
    let deepen = |g, depths: std::ops::Range<i64>| depths.fold(g, |g, _| Game::new([Game::ZERO], [g]));
    let deep = deepen(Game::from(-1), 1..100_001);
    for style in [Style::Plain, Style::Latex] {
        assert_eq!(game(&text(deep, style)), Ok(deep));
    }
    assert_eq!(deep.to_string().matches('{').count(), 100_000);
    let too_deep_for_braces = deepen(deep, 100_001..120_000);
    assert_eq!(game(&text(too_deep_for_braces, Style::Shared)), Ok(too_deep_for_braces));
}

#[test]
fn gigabytes_are_refused_and_the_shared_style_is_short() {
    let repeating = game("{1|-1}:*45").unwrap();
    for value in [repeating, doubling(50, true)] {
        for style in [Style::Plain, Style::Compact, Style::Unicode, Style::Latex] {
            assert!(matches!(value.text(style, LIMIT), Err(Error::Limit(why)) if why.contains("--style shared")));
            assert!(value.text_prefix(style, 300).len() > 290);
        }
        assert!(value.text_len(Style::Plain).bytes() > 1 << 40);
        let shared = text(value, Style::Shared);
        assert!(shared.len() < 10_000);
        assert_eq!(game(&shared), Ok(value));
    }
    check(doubling(10, true));
    assert_eq!(game(&text(doubling(50, false), Style::Compact)), Ok(doubling(50, false)));
}

#[test]
fn several_values_share_their_variables() {
    let values = ["{3|{2|0}}", "*", "{2|0}"].map(|source| game(source).unwrap());
    let (definitions, texts) = shared_text(&values, 21).unwrap();
    assert_eq!((&*definitions, &*texts.join(" ")), ("_1 = {2|0}; ", "{3|_1} * _1"));
    assert!(shared_text(&values, 20).is_err());
}

#[test]
fn styles_are_known_by_name() {
    assert!(Style::ALL.iter().all(|&style| style.to_string().parse() == Ok(style)));
    assert_eq!("LaTeX".parse(), Ok(Style::Latex));
    assert!("tex".parse::<Style>().is_err());
}

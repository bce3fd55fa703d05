//! Transfinite values: their notation, their operators and endless stalks.

use cgt_core::Style;
use cgt_eval::Session;
use fastrand::Rng;
use serde_json::json;

use crate::{Desk, check, value};

#[test]
fn omega_has_many_spellings_and_is_not_reserved() {
    check(
        r#"
        ω^(ω+1)×3-ω+5                             ==> omega^(omega + 1) * 3 - omega + 5
        [ω², 2·ω, ω·2, omega^-1, -ω^2/3, ω^ω^2]   ==> [omega^2, omega * 2, omega * 2, 1/omega, -omega^2/3, omega^omega^2]
        $\frac{\omega^{2} - 1}{\omega + 1}$       ==> omega - 1
        $-\frac1\omega + \frac{1}{2}$             ==> (omega - 2)/(omega * 2)
        [omega^n for n in 0..2]                   ==> [1, omega, omega^2]
        [*omega, ∗ω^2, *(omega + 3) + *omega]     ==> [*omega, *(omega^2), *3]
        $\ast\omega$                              ==> *omega
        omega = 3; [omega + 1, *omega, ω]         ==> [4, *3, omega]
        omega(x) = x + 1; omega(2)                ==> 3
        f(ω) = ω * 2; f(4)                        ==> 8
        omega*3                                   ==> Input
        omega^                                    ==> Input
        omega^2.5                                 ==> Input
        omega^(1/2)                               ==> Input
        pow(2, omega)                             ==> Input
        omega / (omega - omega)                   ==> Input
        omega * *                                 ==> Input
        *(omega - 2)                              ==> Input
        {omega|}                                  ==> Input
        omega + on                                ==> Input
        omega == "omega"                          ==> Input
        birthday(omega / 2)                       ==> Input
        pow(omega * 2, pow(10, 9))                ==> Limit
        nim_product(omega^omega^omega, 2)         ==> Limit
        "#,
    );
}

#[test]
fn the_functions_of_numbers_and_games_take_them() {
    check(
        r#"
        [omega + * > 1000, 1/3 + ^ > 1/3, 1/3 > *, omega == 3, omega in [1, ω]] ==> [true, true, true, false, true]
        sort([omega, 1*, 1/3 + *, 1/omega, -omega, 1/4, ^, 2/3]) ==> [-omega, ^, 1/omega, 1/4, 1/3 + *, 2/3, 1*, omega]
        sort([1*, 1/3])                                   ==> [1/3, 1*]
        tally([omega + 1, 1 + omega, omega])              ==> [[omega, 1], [omega + 1, 2]]
        [sum([omega, *, 1]), product([ω, ω]), max(3, ω), abs(2 - ω)] ==> [omega + 1 + *, omega^2, omega, omega - 2]
        [3 * (*omega + ^), 2 * *omega, -(omega + {1|0})]  ==> [*omega + ^3, 0, -omega + {0|-1}]
        [mean(ω + {3|1}), temperature(ω + {3|1}), right_stop(ω + {3|1})] ==> [omega + 2, 1, omega + 1]
        [outcome(1/3), wins(*omega, right), wins(1/omega, right)] ==> [L, true, false]
        [is_number(ω), is_nimber(*ω), is_infinitesimal(1/ω), is_hot(ω)] ==> [true, true, true, false]
        [grundy(nim(omega, 3)), birthday(*omega), birthday(1/omega)] ==> [omega + 3, omega, omega]
        nim_product(nim_quotient(omega^omega, omega + 5), omega + 5) ==> omega^omega
        "#,
    );
    let fields = value("omega + 1").json(Style::Plain, 100).unwrap();
    assert_eq!(
        json!(fields),
        json!({"type": "transfinite number", "text": "omega + 1", "outcome": "L", "is_ordinal": true})
    );
}

fn some_sum(random: &mut Rng, depth: usize, least: i32) -> String {
    let term = |_| {
        let exponent = if depth == 0 { "0".into() } else { some_sum(random, depth - 1, 0) };
        format!("{} * pow(omega, {exponent})", random.i32(least..3))
    };
    [0; 2].map(term).join(" + ")
}

#[test]
fn what_is_printed_reads_back() {
    let games = ["0", "0", "*", "^*2", "v", "{1|-1}", "{-1|-2*}", "tiny(2)", "miny(1/2)", "{3||2|1}", "^<2>", "-1/3"];
    let mut random = Rng::with_seed(1);
    for round in 0..150 {
        let top = some_sum(&mut random, round % 4, -2);
        let bottom = some_sum(&mut random, round % 3, 1);
        let heap = some_sum(&mut random, round % 5 / 2, 0);
        let written = format!("({top}) / ({bottom}) + *({heap}) + {}", games[random.usize(..games.len())]);
        let original = value(&written);
        for &style in Style::ALL {
            let text = original.text(style, 10_000).unwrap();
            let again = value(&if style == Style::Latex { format!("${text}$") } else { text.clone() });
            assert_eq!(again.to_transfinite().unwrap(), original.to_transfinite().unwrap(), "{text}");
        }
    }
}

#[test]
fn a_saved_value_survives_a_script_that_takes_the_name() {
    let (mut desk, mut session) = (Desk::with_files(&[("kept.cgt", "")]), Session::new());
    desk.run(&mut session, r#"omega = 7; x = [1/ω + ^, *ω]; save "kept.cgt""#).unwrap();
    let loaded = desk.run(&mut Session::new(), r#"load "kept.cgt"; [omega, x]"#).unwrap();
    assert_eq!(loaded.unwrap().to_string(), "[7, [1/omega + ^, *omega]]");
}

#[test]
fn an_endless_stalk_lies_between_its_cuts() {
    check(
        r#"
        all([hackenbush(stalk(a / b)) == a / b for a in -20..20 for b in [3, 7, 12, 20]]) ==> true
        all([hackenbush(stalk(x + e / omega)) == x + e / omega for x in [0, 2, -3/4] for e in [1, -1]]) ==> true
        [stalk(omega), stalk(-omega), stalk(*omega - 1/2), hackenbush("RR(R)")] ==> [(B), (R), RB(G), -omega]
        hackenbush("B(RB)") + hackenbush("BR(RB)") + hackenbush("R") ==> 0
        hackenbush("B()")                 ==> Input
        hackenbush("(B)R")                ==> Input
        hackenbush("G(B)")                ==> Input
        hackenbush("(BG)")                ==> Input
        hackenbush("B(X)")                ==> Input
        stalk(omega + 1)                  ==> Input
        stalk(1 / pow(3, 30))             ==> Limit
        "#,
    );
    let mut random = Rng::with_seed(2);
    for round in 0..60 {
        let mut edges = |count| String::from_iter((0..count).map(|_| if random.bool() { 'B' } else { 'R' }));
        let (base, top) = (edges(round % 4), edges(1 + round % 5));
        let (whole, start) = (value(&format!("hackenbush(\"{base}({top})\")")), base + &top.repeat(6));
        for (height, edge) in start.char_indices() {
            let cut = value(&format!("hackenbush(\"{}\")", &start[..height]));
            let order = cut.to_transfinite().unwrap().compare(&whole.to_transfinite().unwrap()).unwrap();
            assert_eq!(order.map(|order| order.is_lt()), Some(edge == 'B'), "{start} at {height}");
        }
    }
}

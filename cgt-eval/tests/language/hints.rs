//! Hints and notes, tested by doing what they say.

use cgt_core::Style;
use cgt_eval::Session;

use crate::{Desk, check, shown, value};

const VARIABLES: &str = "a = 7; b = 2; n = 3; g = {1|0}; G = {3|1}; xs = [1, 2, 3, 4]; _2 = 5";

/// An input with the doubtful part in «», and what comes of putting each spelling that it is offered in that place.
/// A spelling that a message only talks about, such as the `^` in "`^` is up", is `-`.
const HINTS: &str = r#"
«^^*.AtomicWeight»                  ==> 2
«G.CanonicalForm»                   ==> {3|1}
«G.Cool(1/2)»                       ==> {5/2|3/2}
«G.Options(Left)»                   ==> [3]
«game.grid.Domineering("..|..")»    ==> {1|-1}
«game.strip.ToadsAndFrogs("T.F")»   ==> *
«G.Unheard»                         ==> 1/2 ; -
{1|0}«+_{2}» == g + tiny(2)         ==> true
g«-_{1,*|0}» == g + miny({1,*|0})   ==> true
g«+_1/2» == g + tiny(1/2)           ==> true
g«+_2» == g + 5                     ==> false ; true
«Help» pow; 1                       ==> 1
count(text(«True»))                 ==> 4
domineering(«1x4»)                  ==> -2 ; Input
«3 x 4»                             ==> 12
{«0 *»|0}                           ==> ^* ; v
{«1 *2»|0}                          ==> {1|0} ; {2|0} ; {1*2|0}
[«0 ^»]                             ==> [0, ^] ; [^] ; [0]
«stalk("BRR")»                      ==> 1/4
«hackenbush(1/4)»                   ==> BRR
{«1,000»|0}                         ==> {1000|0}
nim(«2,000,001», 1)                 ==> *2000000
«{3|2|1}»                           ==> {{3|2}|1} ; {3|{2|1}}
«{1, 2}»                            ==> 3 ; [1, 2]
«1, 2»                              ==> [1, 2] ; 3
«* || 0»                            ==> true ; v ; -
«n*2»                               ==> 6 ; 3*2
«n*b»                               ==> 6 ; 3*2
«3*^^»                              ==> ^6 ; 3^^*
«2*(1 + 2)»                         ==> 6 ; 2*3
«2*{1|0}»                           ==> 1 ; {3*|2*}
«{1|0}*2»                           ==> 1 ; {1*2|*2}
«{1|0}*»                            ==> {1*|*}
«{1|0}^»                            ==> {1^|^}
«*^»                                ==> ^*
«^ * 3»                             ==> ^3 ; ^*3
«^ * (1 + 1)»                       ==> ^^ ; ^*2
«^ * {1|0}»                         ==> {1^*|^*}
«2**3»                              ==> 8
«n**2»                              ==> 9
«n^3»                               ==> - ; 27 ; 3^3
«n^b»                               ==> - ; 9 ; 3^^
«2^n»                               ==> - ; 8
1/«2^{10}»                          ==> - ; 1/1024
1/«2⁴»                              ==> 1/16
$1/«2^n»$                           ==> 1/8
$«0.5^{n - 1}»$                     ==> 1/4
$«(1/2)^3»$                         ==> 1/8
$«\{1 \mid 0\}^*»$                  ==> {1*|*}
«*n»                                ==> *3
«2g»                                ==> 1
«1e6»                               ==> 1000000
«birthday g»                        ==> 2 ; - ; -
«5 % 2»                             ==> 1
«xs[1:3]»                           ==> [2, 3, 4]
«Tiny»                              ==> {0|{0|-2}}
«1..2..3»                           ==> [0, 2, 4, 6, 8, 10]
«1|0 > 0»                           ==> false
«[1|0]»                             ==> [{1|0}]
count(«g for g in xs»)              ==> 22
«^^<2>» > 0                         ==> - ; - ; true
«^[n]» > 0                          ==> true ; true ; true
«1/3*»                              ==> 2/3
{«1 * »|0}                          ==> - ; {1*|0} ; {1*|0}
1 «=>» 0                            ==> true
«a ⊕ b»                             ==> 5
{«1, ..., 4»|}                      ==> 5
«g * 3»                             ==> {2|1} ; {1*3|*3}
«xs[4]»                             ==> 4
«brithday»(^)                       ==> 2
«range(5)»                          ==> [1, 2, 3, 4]
«uptimal("1.2.3")» > 0              ==> true ; true
«0.1(-2)» > 0                       ==> true
«omega ^ 2»                         ==> omega^2
«ω ^-1»                             ==> 1/omega
«omega^-b»                          ==> 1/omega^2
«omega^2^3»                         ==> omega^8 ; omega^6
«2 ^ 3»                             ==> - ; 8
1 «=<» 2                            ==> true
[1 «=<» 2]                          ==> [true]
true «AND» false                    ==> false
true «&&» false                     ==> false
true «&» false                      ==> false
1 < 3 «&» 2 < 5                     ==> true
«!» true                            ==> false ; -
1 «=» 1                             ==> true
«def f(n): n»; f(2)                 ==> 3
map(xs, «lambda x: x»)              ==> [2, 3, 4, 5]
«7 // 2»                            ==> - ; 3
«7 mod 2»                           ==> 1
«g += 1»; g                         ==> {2|1}
«\frac{a}{2}»                       ==> - ; 1024
«3 & 2 & 1»                         ==> 3 & 0
«{1|0 + pass}»                      ==> over
«a{a|a + 1}»                        ==> 1 & *
«ruleset s(n)»; s(3)                ==> 3
«ruleset s = 3»; s(3)               ==> 3
«xs[-2..]»                          ==> [3, 4]
«misere_outcome(nim 1)»             ==> * ; - ; -
«len»(xs)                           ==> 4
«help brithday»; 1                  ==> 1
«zork»; zork                        ==> {1|0}
«max»([*, 0])                       ==> [0, *]
«grundy»({0,pass|0,pass})           ==> [0]
«misere(*2) * 3»                    ==> {2|1} ; {1*3|*3}
"#;

/// The same for notes. The first spelling is the input's own.
const NOTES: &str = r#"
«3*5»                               ==> 3*5 ; 15
«2^-3»                              ==> -1^ ; 1/8
1/«2^3»                             ==> - ; 1/8
«2·↑∗»                              ==> ^^* ; ^^* ; ^^
«2 \cdot \downarrow \ast 2»         ==> vv*2 ; vv*2 ; vv
«2×↑∗»                              ==> ^^ ; ^^ ; ^^*
«2·⇑∗»                              ==> ^4 ; ^4 ; ^4*
$«\pm 1 +_2»$ == +-1 + tiny(2)      ==> false ; false ; true
«±1↑»                               ==> {1^|-1v} ; {1^|-1v} ; {1^|-1^}
3 «- 1+_2» == 2 + tiny(2)           ==> false ; false ; true
«2 * 1-_2» == 2 + miny(2)           ==> false ; false ; true
«-^+_2» == v + tiny(2)              ==> false ; false ; true
{«1,500»|0}                         ==> {500|0} ; {1500|0}
{«0 ∗»|0}                           ==> v ; ^*
{«1 -1»|0}                          ==> * ; {1|0}
«0.25*» < 1/8                       ==> false ; true
$1 + «^»$                           ==> 1^ ; 1^
"#;

fn run(desk: &mut Desk, input: &str) -> Result<Option<cgt_eval::Value>, cgt_eval::Error> {
    let mut session = Session::new();
    session.eval(VARIABLES).unwrap();
    desk.run(&mut session, input)
}

fn follow_each(table: &str, advice: impl Fn(&str) -> Option<String>) {
    let fault = |line: &str| {
        let (input, expected) = line.split_once("==>").unwrap();
        let (before, rest) = input.trim().split_once('«').unwrap();
        let (slip, after) = rest.split_once('»').unwrap();
        let Some(advice) = advice(&[before, slip, after].concat()) else {
            return Some(format!("{line}\n    no advice"));
        };
        let follow = |spelling| shown(run(&mut Desk::default(), &[before, spelling, after].concat()));
        let results: Vec<String> = advice.split('`').skip(1).step_by(2).map(follow).collect();
        let expected: Vec<&str> = expected.split(';').map(str::trim).collect();
        let agrees = results.len() == expected.len() && results.iter().zip(expected).all(|(a, b)| a == b || b == "-");
        (!agrees).then(|| format!("{line}\n    {advice}\n    gave {}", results.join(" ; ")))
    };
    let faults: Vec<String> = table.trim().lines().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_hint_works_when_it_is_followed() {
    follow_each(HINTS, |input| run(&mut Desk::default(), input).err()?.hint().map(String::from));
    assert_eq!(Session::new().eval("Help").unwrap_err().hint(), Some("write `help`"));
}

/// Hints that are advice in words: an input, words of its hint, the input as it is after taking it, and the result.
const ADVICE: &str = r#"
true ? 1 : 2                    ~ if a then b else c        ~ if true then 1 else 2             ~ 1
if true 1                       ~ if a then b else c        ~ if true then 1 else 0             ~ 1
{1|0                            ~ with `}`                  ~ {1|0}                             ~ {1|0}
{1,|0}                          ~ remove the comma          ~ {1|0}                             ~ {1|0}
omega^2.5                       ~ no fractional powers      ~ omega^2                           ~ omega^2
infinity > 3                    ~ `on` is above             ~ on > 3                            ~ true
1 2                             ~ such as `+`               ~ 1 + 2                             ~ 3
v = 1                           ~ try `w` or `v_1`          ~ w = 1; v_1 = 2; w + v_1           ~ 3
n(3)                            ~ `n * (...)`               ~ n * (3)                           ~ 9
n{1|0}                          ~ `n * {...}`               ~ n * {1|0}                         ~ {2|1}
∫ *                             ~ `heat(G, t)`              ~ heat(*, 1)                        ~ {1|-1}
hackenbush(BR)                  ~ quotes: "BR"              ~ hackenbush("BR")                  ~ 1/2
mean + 1                        ~ write mean(...)           ~ mean(g) + 1                       ~ 3/2
mean(1, 2)                      ~ mean({4|{1|-1}})          ~ mean({4|{1|-1}})                  ~ 2
outcome(1) == 0                 ~ the strings "L"           ~ outcome(1) == "L"                 ~ true
[1] + [2]                       ~ `concat(a, b)`            ~ concat([1], [2])                  ~ [1, 2]
index_of(xs, 9)                 ~ `x in xs`                 ~ 9 in xs                           ~ false
moves(g)                        ~ add `left`                ~ moves(g, left)                    ~ [1]
remoteness(over)                ~ add `left`                ~ remoteness(over, left)            ~ 1
winning_move(0, left)           ~ `wins(G, player)`         ~ wins(0, left)                     ~ false
octal("0.77")                   ~ a second argument         ~ octal("0.77", 3)                  ~ *3
draw(draw(^), "values")         ~ the options to its `draw` ~ draw(^, "values")                 ~ picture: the game tree of ^
draw(^, "forest")               ~ position, tree            ~ draw(^, "tree")                   ~ picture: the game tree of ^
ruleset s(k) = [0]; s(1)        ~ `impartial(options)`      ~ ruleset s(k) = impartial([0]); s(1) ~ *
misere_compare({*|*}, 0)        ~ "dicot"                   ~ misere_compare({*|*}, 0, "dicot") ~ =
misere(misere(*), "all")        ~ misere(G, "all")          ~ misere(*, "all")                  ~ misere(*, "all")
misere(*4) - *2                 ~ `parts(G)`                ~ parts(misere(*4))                 ~ []
misere(0, "all") - 1            ~ `conjugate(G)`            ~ conjugate(misere(1, "all"))       ~ misere(-1, "all")
misere_quotient(nim)            ~ misere_quotient(nim, 7)   ~ p_portion(misere_quotient(nim, 7)) ~ [a, b^2]
p_portion(misere_quotient("0.31011")) ~ (rules, 4)          ~ count(p_portion(misere_quotient("0.31011", 4))) > 0 ~ true
"#;

#[test]
fn advice_in_words_works_when_it_is_taken() {
    let fault = |line: &str| {
        let [input, words, mended, expected] = Vec::from_iter(line.split('~').map(str::trim))[..] else {
            panic!("{line} should have four parts")
        };
        let hint = run(&mut Desk::default(), input).err().and_then(|error| error.hint().map(String::from));
        let result = shown(run(&mut Desk::default(), mended));
        let is_right = hint.as_ref().is_some_and(|hint| hint.contains(words)) && result == expected;
        (!is_right).then(|| format!("{line}\n    {hint:?}\n    gave {result}"))
    };
    let faults: Vec<String> = ADVICE.trim().lines().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_string_or_a_file_gets_the_notes_that_typed_text_would() {
    for (input, notes) in [
        (r#"parse("{1,500|0}")"#, 1),
        (r#"parse("{3*5|0} + 0")"#, 1),
        (r#"parse("3*5")"#, 0),
        (r#"clobber(read("empty.txt"))"#, 1),
    ] {
        let mut desk = Desk::with_files(&[("empty.txt", "\n")]);
        run(&mut desk, input).unwrap();
        assert_eq!(desk.notes.len(), notes, "{input}");
    }
}

#[test]
fn a_formula_that_wraps_before_its_operator_is_not_cut_in_silence() {
    for text in [r#"parse("{1|0}\n+ *")"#, r#"parse("on; off")"#] {
        let error = run(&mut Desk::default(), text).unwrap_err().to_string();
        assert!(error.contains("expected one game"), "{error}");
    }
    for (text, notes) in [("{1|0}\n+ *", 1), ("{1|0} +\n*", 0), ("g = {1|0}\ng + *", 0)] {
        let (source, mut desk) = (cgt_eval::Source::typed(text), Desk::default());
        cgt_eval::Session::new().run_unsolved(&source, &cgt_core::Budget::new(), &mut desk).unwrap();
        assert_eq!(desk.notes.len(), notes, "{text}");
    }
}

#[test]
fn each_note_gives_a_way_to_the_other_reading() {
    follow_each(NOTES, |input| {
        let mut desk = Desk::default();
        run(&mut desk, input).ok()?;
        let [note] = &desk.notes[..] else { return None };
        note.lines().next().map(String::from)
    });
}

#[test]
fn what_has_one_sensible_reading_has_no_note() {
    for input in [
        "[1, 500, 10,20,300, 0,100, 1,1000]",
        "2 * ^* + 2·(↑∗) + 2·↑",
        "±1∗ ± (1↑) - 1⧾2 - 1tiny(2) + 1+_2 - +_2",
        "{n -1, 1 - 1, 1-1, 1 ∗|0}",
        r"$3/2^4 + 2^* + \uparrow^2$",
    ] {
        let mut desk = Desk::default();
        run(&mut desk, input).unwrap();
        assert_eq!(desk.notes, [""; 0], "{input}");
    }
}

#[test]
fn a_script_keeps_its_own_names() {
    check(
        "
        [UP, DOWN, STAR, {0|UP}]                ==> [^, v, *, ^^*]
        f() = UP + 1; UP = 2; f()               ==> 3
        UP = 3; UP*2                            ==> Input
        [tiny-1 for tiny in 1..2]               ==> [0, 1]
        f(miny) = 2 * miny-1; f(3)              ==> 5
        tiny-1 + tiny(1) == 2 * Tiny-1          ==> true
        ",
    );
    assert_eq!(value("tiny = 3\ntiny-1").to_string(), "2");
}

#[test]
fn a_caret_is_a_superscript_only_on_its_own_line() {
    let program = cgt_parse::game("a = 2^3 + 2^*\nb = $2^3 + 2^* + 0$\n{a, 2^3|2^*} + b").unwrap();
    assert_eq!(program, cgt_parse::game("{4↑4∗, 2↑3|2↑∗} + 10∗").unwrap());
    check("$2^{99999999}$ ==> Limit\n$0^{-1}$ ==> Input\n$\\frac12^3$ ==> Input");
}

#[test]
fn every_uptimal_reads_back_and_is_told_how() {
    check(
        r#"
        gs = [x + a * ^ + b * ^<2> + c * ^<4> + *(n) for x in [0, -3/2] for a in [-1, 0, 12] for b in -1..1 for c in 0..1 for n in 0..2]; all([uptimal(uptimal(g)) == g for g in gs]) ==> true
        [uptimal(t) for t in ["-0.11", ".1∗", "0.(−2)"]] ==> [{*|v}, ^*, vv]
        uptimal("0.")       ==> Input
        uptimal("1.25")     ==> Input
        uptimal("* + 0.1")  ==> Input
        uptimal("0.1(2")    ==> Input
        uptimal("0.é")      ==> Input
        "#,
    );
    let summary = |input| value(input).summary(Style::Plain);
    assert_eq!(summary("uptimal(^^ + 5 * ^<2>)").unwrap(), r#"as an uptimal: uptimal("0.25")"#);
    assert_eq!(summary("^^ + 2 * ^<2>").unwrap(), r#"uptimal("0.22") · Left wins"#);
    assert_eq!(summary("\"BRR\""), None);
}

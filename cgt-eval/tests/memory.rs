//! The forms that a session makes on the way are freed, and no others. Memory is counted, so there is one test.

mod counting;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use cgt_core::{Budget, Form, Game, Style};
use cgt_eval::{Function, Host, NoHost, Session, Source, TEXT_LIMIT, Value};

use self::counting::IN_USE;

#[test]
#[ignore = "slow"]
fn only_forms_that_are_not_in_use_are_freed() {
    what_a_variable_holds_stays();
    what_a_running_statement_holds_stays();
    what_a_caller_has_seen_or_made_stays();
    loops_over_forms_take_little_memory();
}

/// It is 0, and makes forms enough to be sifted and swept several times.
const CROWD: &str = "count([1 for a in 1..200 for b in 1..200 if *(a) + *(b) == *1000])";

fn text(session: &mut Session, input: &str) -> String {
    session.eval(input).unwrap().unwrap().to_string()
}

/// A built-in object that leaves a form out of its list fails here.
fn what_a_variable_holds_stays() {
    let shown = |value: Value| format!("{value} {:?}", value.json(Style::Plain, TEXT_LIMIT).ok());
    let examples = cgt_eval::builtins().map(|builtin| builtin.example().0).filter(|example| !example.contains(';'));
    let others =
        ["moves(-(nim(2, 3) + {*2 + 1|}), right)", "explain({^ + ^|1 + *} > * + ^)", "explain({* + *|-(1 + *)})"];
    let mut tried = 0;
    for example in examples.chain(others) {
        let mut session = Session::new();
        if session.eval(&format!("kept = {example}")).is_err() {
            assert!(!others.contains(&example), "{example}");
            continue;
        }
        // A stop sifts and sweeps at once.
        let stopped = session.run(&Source::typed(CROWD), &Budget::new().interrupt(|| true), &mut NoHost);
        assert!(stopped.is_err());
        let after = shown(session.get("kept").unwrap());
        session.eval(&format!("kept = {example}")).unwrap();
        assert_eq!(after, shown(session.get("kept").unwrap()), "{example}");
        tried += 1;
    }
    assert!(tried > 100);
}

fn what_a_running_statement_holds_stays() {
    let mut session = Session::new();
    session.eval(&format!("f(g) = if {CROWD} == 0 then g + *41 else 0; h(n) = *(n) + *42")).unwrap();
    let on_every_stack = format!("[[g + *43, h(2), {CROWD}, h(2)] for g in [*(n) + *44 for n in 1..2]]");
    assert_eq!(text(&mut session, &on_every_stack), "[[*6, *40, 0, *40], [*5, *40, 0, *40]]");
    assert_eq!(text(&mut session, "map([*(n) + *45 for n in 1..3], f)"), "[*5, *6, *7]");
}

fn what_a_caller_has_seen_or_made_stays() {
    struct Maker(Vec<Form>);
    impl Host for Maker {
        fn print(&mut self, _: &str) {
            self.0.push(Form::from(Game::nimber(51u8)) + Form::from(Game::UP));
        }
    }
    let (seen, mut session, mut host) = (Arc::new(Mutex::new(Vec::new())), Session::new(), Maker(Vec::new()));
    let log = Arc::clone(&seen);
    let look = Function::foreign("look", move |arguments| {
        let form = arguments[0].to_form()?;
        log.lock().unwrap().extend([form, -form]);
        Ok(0.into())
    });
    session.set("look", Value::Function(look)).unwrap();
    let source = Source::typed("print(look(*52 + ^)); x = *53 + ^; *54 + ^");
    let Ok(Some(Value::Game(result))) = session.run(&source, &Budget::new(), &mut host) else { panic!("it is a game") };
    let variable = session.get("x").unwrap().to_form().unwrap();
    drop(session);
    cgt_core::clear_caches();
    let forms = [&host.0[..], &seen.lock().unwrap(), &[variable, result]].concat();
    let texts: Vec<_> = forms.iter().map(|form| form.text(Style::Plain, 100).unwrap()).collect();
    assert_eq!(texts, ["*51 + ^", "*52 + ^", "-(*52 + ^)", "*53 + ^", "*54 + ^"]);
}

fn loops_over_forms_take_little_memory() {
    let kinds = [
        "*2 + *(n)",
        "-{*(n)|}",
        "n * ^",
        "*2:*(n)",
        "nim(1, n)",
        "thermograph(* + *(n) - *(n))",
        "is_impartial(* + *(n))",
        "left_options({*(n) + *|})",
    ];
    let loops = kinds.map(|kind| format!("count([1 for n in 1..70000 if count([{kind}]) == 0])"));
    let within_a_builtin = format!("f(x) = {}; sum(map([1], f))", loops[0]);
    for input in loops.into_iter().chain([within_a_builtin]) {
        let budget = Budget::new().memory(IN_USE.load(Relaxed) + (10 << 20), || IN_USE.load(Relaxed));
        let count = Session::new().run(&Source::typed(&*input), &budget, &mut NoHost);
        assert_eq!(count.unwrap_or_else(|error| panic!("{input}: {error}")).unwrap().to_string(), "0");
    }
}

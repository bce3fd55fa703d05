use cgt_eval::Session;
use serde_json::{Value as Json, json};

fn ask(session: &mut Session, request: Json) -> Json {
    crate::respond(session, request.to_string().as_bytes())
}

fn play(setup: &Json, moves: &Json, action: &str) -> Json {
    let request = json!({"kind": "play", "setup": setup, "computer_starts": false, "moves": moves, "action": action});
    ask(&mut Session::new(), request)
}

#[test]
fn on_the_page_clicking_each_hint_wins_each_game() {
    for setup in [
        json!({"game": "nim", "heaps": "3, 5 7"}),
        json!({"game": "matches", "count": "21", "takes": "1 2 3"}),
        json!({"game": "hackenbush", "stalks": "BRRB RB BG"}),
        json!({"game": "domineering", "rows": "3", "columns": "3"}),
    ] {
        let mut view = play(&setup, &json!([]), "look")["result"].take();
        while view["state"] == "visitor_moves" {
            let mut hinted = play(&setup, &view["moves"], "hint")["result"].take();
            assert!(hinted["hint"].as_str().unwrap().starts_with("You can win"), "{setup}");
            let mut pieces = hinted["rows"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
            let code = pieces.find(|piece| piece["is_advised"] == true).unwrap()["choice"]["code"].clone();
            hinted["moves"].as_array_mut().unwrap().push(code);
            view = play(&setup, &hinted["moves"], "reply")["result"].take();
        }
        assert_eq!(view["state"], "visitor_won", "{setup}");
    }
}

#[test]
fn the_page_is_told_why_a_game_cannot_be_set_up() {
    for (setup, reason) in [
        (json!({"game": "nim", "heaps": "3 x"}), "Heaps: give up to 8 whole numbers from 1 to 31."),
        (json!({"game": "matches", "count": "", "takes": "1"}), "Matches: give a whole number"),
        (json!({"game": "hackenbush", "stalks": "BX"}), "not a colour"),
        (json!({"game": "domineering", "rows": "8", "columns": "8"}), "at most 25 squares"),
    ] {
        assert!(play(&setup, &json!([]), "look")["refusal"].as_str().unwrap().contains(reason), "{setup}");
    }
}

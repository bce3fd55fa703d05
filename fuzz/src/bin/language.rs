//! The notation and the language: any text is parsed, run and shown, or refused with an error that can be shown.
#![no_main]

use cgt_core::Style;
use cgt_eval::{NoHost, Session, Source};
use cgt_fuzz::{check_loopy, check_value, short_budget, trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    let Ok(text) = cgt_eval::decode(bytes) else { return };
    let (mut session, source) = (Session::new(), Source::typed(text.as_str()));
    session.complete(&text, text.len() / 2);
    match session.run(&source, &short_budget(), &mut NoHost) {
        Ok(Some(value)) => {
            let style = Style::ALL[bytes.len() % Style::ALL.len()];
            drop((value.json(style, 2000), value.rows(style, 2000), value.display(style, 80), value.summary(style)));
            if let Ok(game) = value.to_game() {
                check_value(game);
                // The library's own reader knows less than the prompt, but never disagrees with it.
                assert!(cgt_parse::game(&text).map_or(true, |read| read == game));
            } else if let Ok(game) = value.to_loopy() {
                check_loopy(&game);
            } else if value.is_misere()
                && let Ok(written) = value.text(style, 2000)
            {
                let read = Session::new().eval(&written).unwrap_or_else(|error| panic!("{written}: {error}"));
                assert_eq!(read, Some(value), "{written}");
            }
        }
        Ok(None) => {}
        Err(error) => assert!(!error.message().is_empty() && !error.render(false).is_empty()),
    }
}));

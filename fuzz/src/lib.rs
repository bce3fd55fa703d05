//! What the fuzz targets share.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cgt_core::{Budget, Game, Mark, Style};
use cgt_eval::{ErrorKind, Session};
use cgt_loopy::Loopy;

/// A budget that ends a long calculation. One that ignores it is reported by the fuzzer as a hang.
pub fn short_budget() -> Budget {
    let start = Instant::now();
    Budget::new().threads(1).memory(256 << 20, || 0).timeout(move || start.elapsed() > Duration::from_millis(20))
}

/// Tries one input. Now and then it frees the values that the inputs have made.
pub fn trial(work: impl FnOnce()) {
    static TRIALS: AtomicU32 = AtomicU32::new(0);
    thread_local!(static START: Mark = Mark::now());
    let start = START.with(|mark| *mark);
    let _stopped = short_budget().run(work);
    if TRIALS.fetch_add(1, Relaxed).is_multiple_of(256) {
        // SAFETY: the fuzzer has one thread, and `work` has ended and kept nothing.
        unsafe { start.roll_back() };
    }
}

/// A value reads back from every style, and is the value of its own options.
pub fn check_value(game: Game) {
    for &style in Style::ALL {
        if let Ok(text) = game.text(style, 2000) {
            assert_eq!(cgt_parse::game(&text), Ok(game), "{text}");
        }
    }
    let [left, right] = cgt_core::Player::BOTH.map(|player| game.options(player).take(50).collect::<Vec<_>>());
    assert!(left.len() == 50 || right.len() == 50 || Game::new(left, right) == game);
}

/// A loopy value reads back from every style.
pub fn check_loopy(game: &Loopy) {
    for text in Style::ALL.iter().filter_map(|&style| game.text(style, 2000).ok()) {
        match Session::new().eval(&text).and_then(|read| read.expect("it is an expression").to_loopy()) {
            Ok(read) => assert_ne!(read.equals(game), Ok(false), "{text}"),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{text}"),
        }
    }
}

//! The serde reader: whatever it accepts is a canonical value, and is written so that it reads back.
#![no_main]

use cgt_core::Game;
use cgt_fuzz::{check_value, trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    if let Ok(game) = serde_json::from_slice::<Game>(bytes) {
        check_value(game);
        assert_eq!(serde_json::from_slice::<Game>(&serde_json::to_vec(&game).unwrap()).unwrap(), game);
    }
}));

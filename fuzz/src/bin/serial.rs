//! The serde readers: whatever one accepts is canonical, and is written so that it reads back.
#![no_main]

use cgt_core::{Game, Style};
use cgt_fuzz::{check_loopy, check_value, trial};
use cgt_loopy::Loopy;
use cgt_misere::{Misere, Quotient, SimplestForm};
use cgt_transfinite::Transfinite;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What the bytes hold, and the same after it has been stored again.
fn twice<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Option<[T; 2]> {
    let read: T = serde_json::from_slice(bytes).ok()?;
    let again = serde_json::from_slice(&serde_json::to_vec(&read).unwrap()).unwrap();
    Some([read, again])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    if let Some([game, again]) = twice::<Game>(bytes) {
        check_value(game);
        assert_eq!(game, again);
    } else if let Some([game, again]) = twice::<Loopy>(bytes) {
        check_loopy(&game);
        assert_ne!(game.equals(&again), Ok(false));
    } else if let Some([value, again]) = twice::<Misere>(bytes) {
        assert_eq!((value.to_string().parse(), again), (Ok(value), value));
    } else if let Some([form, again]) = twice::<SimplestForm>(bytes) {
        assert_eq!(form, again);
    } else if let Some([value, again]) = twice::<Transfinite>(bytes) {
        assert_eq!(value, again);
    } else if let Some([quotient, again]) = twice::<Quotient>(bytes) {
        assert_eq!(quotient.text(Style::Plain), again.text(Style::Plain));
    }
}));

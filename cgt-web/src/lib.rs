//! What the browser page knows of games. The page sends a request as JSON and shows the reply.
//!
//! `page/protocol.ts` has the same types in TypeScript. The two are built and shipped together.

mod exports;
mod play;
#[cfg(test)]
mod tests;
mod worksheet;

use cgt_eval::{Session, Source};
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request {
    /// Divides text into the lines that are run one by one.
    Split {
        text: String,
    },
    Run {
        text: String,
        style: String,
    },
    /// Runs a line again for the variables that it sets.
    Replay {
        text: String,
        style: String,
        failed: bool,
    },
    /// Completes the last word of the text.
    Complete {
        text: String,
    },
    Play(play::Request),
}

/// The reply to a request: `{"result": ...}`, or `{"refusal": "why"}`.
fn respond(session: &mut Session, request: &[u8]) -> Json {
    let request = serde_json::from_slice(request).map_err(|error| format!("the request cannot be read: {error}"));
    match request.and_then(|request| result(session, request).map_err(|error| error.to_string())) {
        Ok(result) => json!({ "result": result }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
}

fn result(session: &mut Session, request: Request) -> Result<Json, cgt_core::Error> {
    Ok(match request {
        Request::Split { text } => Source::typed(text).lines().map(|line| line.text().to_owned()).collect(),
        Request::Run { text, style } => json!(worksheet::run(session, &text, style.parse()?)),
        Request::Replay { text, style, failed } => {
            worksheet::replay(session, &text, style.parse()?, failed);
            Json::Null
        }
        Request::Complete { text } => {
            let (start, words) = session.complete(&text, text.len());
            json!({ "stem": text[start..], "words": words })
        }
        Request::Play(request) => json!(play::view(request)?),
    })
}

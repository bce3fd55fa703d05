//! What the browser page knows of games. The page sends a request as JSON and shows the reply.
//!
//! `page/protocol.ts` has the same types in TypeScript. The two are built and shipped together.

mod explorer;
mod exports;
mod worksheet;

use cgt_eval::Session;
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request {
    Worksheet(worksheet::Request),
    Explore(explorer::Request),
}

/// The reply to a request: `{"result": ...}`, or `{"refusal": "why"}`.
fn respond(session: &mut Session, request: &[u8]) -> Json {
    let request = serde_json::from_slice(request).map_err(|error| format!("the request cannot be read: {error}"));
    match request.and_then(|request| result(session, request).map_err(|error| error.to_string())) {
        Ok(result) => json!({ "result": result }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
}

fn result(session: &mut Session, request: Request) -> Result<Json, cgt_eval::Error> {
    Ok(match request {
        Request::Worksheet(request) => worksheet::answer(session, request)?,
        Request::Explore(request) => explorer::answer(request)?,
    })
}

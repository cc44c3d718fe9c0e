//! The action result: what a tool returns when it did something, as against read something.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema)]
pub struct Done<T: ToSchema = Nothing> {
    success: bool,
    status: &'static str,
    message: String,
    #[serde(flatten)]
    #[schema(inline)]
    details: T,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Nothing {}

pub fn done(message: impl Into<String>) -> Done {
    done_with(message, Nothing {})
}

pub fn done_with<T: ToSchema>(message: impl Into<String>, details: T) -> Done<T> {
    Done { success: true, status: "ok", message: message.into(), details }
}

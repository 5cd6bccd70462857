//! Tells a caller of a failure: as a page, as a fragment for htmx, or as JSON.

use actix_web::http::StatusCode;
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde_json::json;

use super::error::WebError;
use super::{LARGEST_BODY, language, limits, page};
use crate::words::{Complaint, Words};

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    words: Words,
    complaint: Complaint,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem {
    complaint: Complaint,
}

pub fn worded(request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let Some(cause) = response.error() else { return response };
    let error = cause.as_error().cloned().unwrap_or_else(|| adopted(response.status(), cause));
    let words = language::of(request);
    let complaint = error.complaint(words);
    if page::is_navigation(request) {
        page::html_with(error.status, ErrorPage { words, complaint }).unwrap_or(response)
    } else if page::is_from_htmx(request) {
        page::html_with(error.status, Problem { complaint }).unwrap_or(response)
    } else {
        let body = json!({"error": complaint.text, "code": complaint.code()});
        HttpResponse::build(error.status).json(body)
    }
}

/// actix's own errors, such as a body too large, get the same form as ours.
fn adopted(status: StatusCode, cause: &actix_web::Error) -> WebError {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        WebError::new(status, |words: Words| words.error_request_too_large(LARGEST_BODY / 1024))
    } else if limits::body::was_too_slow(cause) {
        WebError::new(StatusCode::REQUEST_TIMEOUT, Words::error_request_too_slow)
    } else {
        let cause = cause.to_string();
        WebError::new(status, move |words: Words| words.error_bad_request(&cause))
    }
}

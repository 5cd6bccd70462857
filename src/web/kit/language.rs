//! The language in which a request is answered.

use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{AcceptLanguage, Header};
use actix_web::{FromRequest, HttpRequest};

use crate::words::Words;

/// The first of the browser's languages that has a catalogue, or else English.
pub fn of(request: &HttpRequest) -> Words {
    let wanted = AcceptLanguage::parse(request).map(|header| header.ranked()).unwrap_or_default();
    let mut tags = wanted.iter().filter_map(|preference| preference.item());
    tags.find_map(|tag| Words::in_language(tag.primary_language())).unwrap_or_else(Words::english)
}

impl FromRequest for Words {
    type Error = Infallible;
    type Future = Ready<Result<Words, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(of(request)))
    }
}

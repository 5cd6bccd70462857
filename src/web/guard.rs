//! Runs round every request: applies the limits, refuses other sites, sets the security headers, words the errors.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use askama::Template;

use super::page::{self, header as read_header};
use super::{App, LARGEST_BODY, WebError, cookies, limits};

/// Older Safari does not count WebSockets as `'self'`.
const POLICY: &str = "default-src 'self'; script-src 'self'; connect-src 'self' ws: wss:; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    message: &'a str,
}

pub async fn guard(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let app = App::of(request.request())?;
    let (admitted, stall) = (limits::admit(app, request.request()), app.config.limits.stall());
    let chunked = limits::body::share_if_chunked(&mut request);
    let mut socket = None;
    let reply = match admitted {
        Err(refusal) => request.error_response(refusal),
        Ok(_) if is_from_another_site(request.request()) => request.error_response(
            WebError::forbidden("That request came from another site, so it was refused."),
        ),
        Ok(place) => {
            socket = place;
            if request.method() != Method::GET {
                limits::body::set_deadline(&mut request, stall);
            }
            next.call(request).await?.map_into_boxed_body()
        }
    };
    let (request, response) = reply.into_parts();
    let mut response = worded(&request, response);
    cookies::add_to_reply(&request, &mut response);
    if socket.is_some() || chunked.is_some() {
        response = response.map_body(|_, body| limits::holding(body, (socket, chunked)));
    }

    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        if !headers.contains_key(&name) {
            headers.insert(name, HeaderValue::from_static(value));
        }
    }
    // The pattern, never the path: some paths hold a token.
    tracing::debug!(method = %request.method(), route = request.match_pattern(), status = response.status().as_u16());
    Ok(ServiceResponse::new(request, response))
}

/// Browsers name the origin of every post and socket; scripts name none, and carry no cookies.
fn is_from_another_site(request: &HttpRequest) -> bool {
    if request.method().is_safe() && !request.headers().contains_key(header::UPGRADE) {
        return false;
    }
    if !request.headers().contains_key(header::ORIGIN) {
        return matches!(read_header(request, "sec-fetch-site"), Some("cross-site" | "same-site"));
    }
    let origin = read_header(request, header::ORIGIN).unwrap_or_default();
    let is_public_url =
        App::of(request).is_ok_and(|app| app.config.public_url.as_deref() == Some(origin));
    let site = origin.split_once("://").map(|(_, site)| site);
    let is_this_site = site
        .zip(read_header(request, header::HOST))
        .is_some_and(|(site, host)| site.eq_ignore_ascii_case(host));
    !(is_this_site || is_public_url)
}

/// actix's own errors, such as a body too large, get the same form as ours.
fn worded(request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let Some(cause) = response.error() else { return response };
    let is_ours = cause.as_error::<WebError>().is_some();
    let error = match response.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE if !is_ours => {
            let most = LARGEST_BODY / 1024;
            WebError::new(
                status,
                format!("The request is too large. A command or a form may be up to {most} KB."),
            )
        }
        _ if limits::body::was_too_slow(cause) => WebError::new(
            StatusCode::REQUEST_TIMEOUT,
            "The request arrived too slowly. Check the connection and try again.",
        ),
        status => WebError::new(status, cause),
    };
    if page::is_navigation(request) {
        page::html_with(error.status, ErrorPage { message: &error.message }).unwrap_or(response)
    } else if is_ours {
        response
    } else {
        error.error_response()
    }
}

//! A team's mark and name, as a value that a message can hold.

use askama::Template;

use crate::game::TeamCard;
use crate::words::Html;

#[derive(Template)]
#[template(source = r#"{% import "parts.html" as parts %}{{ parts::team(card) }}"#, ext = "html")]
struct Badge<'a> {
    card: &'a TeamCard,
}

pub fn badge(card: &TeamCard) -> Html {
    Html(Badge { card }.to_string())
}

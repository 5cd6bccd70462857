//! Finds the buttons that a live page offers, and what a browser would send for each.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;
use regex_lite::Regex;

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"<(/?(?:form|fieldset|input|select|option|button))\b([^>]*)>").unwrap()
});

#[derive(Clone, Debug, Default)]
pub struct Press {
    pub address: String,
    pub fields: Vec<(String, String)>,
}

/// A list's name, and each option's value with the owner of the hex that it names.
type List = (String, Vec<(String, Option<String>)>);

/// Empty boxes are filled with `typed`, and lists are chosen from by lot.
pub fn live_buttons(html: &str, typed: &str, rng: &mut impl RngExt) -> Vec<Press> {
    let (mut presses, mut shared, mut form) = (Vec::new(), Press::default(), Press::default());
    let (mut lists, mut is_closed) = (Vec::<List>::new(), false);
    for tag in TAG.captures_iter(html) {
        let attribute = |name: &str| attribute(&tag[2], name);
        let is_disabled = tag[2].split_whitespace().any(|word| word == "disabled");
        match &tag[1] {
            "form" => form.address = attribute("action").unwrap_or_default(),
            "/form" => {
                let closed = std::mem::take(&mut form);
                shared = if shared.address.is_empty() { closed } else { shared };
                lists.clear();
            }
            "fieldset" | "/fieldset" => is_closed = is_disabled,
            "input" => {
                let value = attribute("value").unwrap_or_else(|| typed.to_owned());
                form.fields.extend(attribute("name").map(|name| (name, value)));
            }
            "select" => lists.push((attribute("name").unwrap(), Vec::new())),
            "option" => {
                let value = attribute("value").filter(|value| !value.is_empty());
                lists.last_mut().unwrap().1.extend(value.map(|it| (it, attribute("data-owner"))));
            }
            "button" if !is_closed && !is_disabled && attribute("formmethod").is_none() => {
                let mut press = match attribute("form").as_deref() {
                    Some("command") => shared.clone(),
                    Some(_) => continue,
                    None => chosen_from(form.clone(), &lists, attribute("data-owner"), rng),
                };
                press.fields.extend(attribute("name").zip(attribute("value")));
                let is_amendment_of_nothing =
                    attribute("data-owner").is_some() && !press.has("cell");
                let is_command =
                    ["/commands", "/flag"].iter().any(|end| press.address.ends_with(end));
                presses.extend((is_command && !is_amendment_of_nothing).then_some(press));
            }
            _ => {}
        }
    }
    presses
}

/// No two lists name the same thing, and no hex is given to its owner, which the page's script bars.
fn chosen_from(
    mut press: Press,
    lists: &[List],
    to: Option<String>,
    rng: &mut impl RngExt,
) -> Press {
    let mut previous = None;
    for (name, options) in lists {
        let is_open = |(value, owner): &&(String, Option<String>)| {
            Some(value) != previous && (to.is_none() || *owner != to)
        };
        previous =
            Vec::from_iter(options.iter().filter(is_open)).choose(rng).map(|(value, _)| value);
        press.fields.extend(previous.map(|value| (name.clone(), value.clone())));
    }
    press
}

impl Press {
    /// Such as `pick` or `undo`.
    pub fn kind(&self) -> &str {
        let action = self.fields.iter().rfind(|(name, _)| name == "do");
        action.and_then(|(_, action)| action.split('&').next()).unwrap_or("flag")
    }

    fn has(&self, field: &str) -> bool {
        self.fields.iter().any(|(name, _)| name == field)
    }
}

fn attribute(attributes: &str, name: &str) -> Option<String> {
    let start =
        [' ', '\n'].iter().find_map(|gap| attributes.split_once(&format!("{gap}{name}=\"")));
    Some(html_escape::decode_html_entities(start?.1.split('"').next()?).into_owned())
}

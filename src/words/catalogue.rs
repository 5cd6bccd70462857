//! One language's messages. Each catalogue is parsed when it is first asked for.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::{CharacterDirection, LanguageIdentifier};

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static PARSED: [OnceLock<Catalogue>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];

pub struct Catalogue {
    pub language: &'static str,
    pub direction: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn english() -> &'static Catalogue {
        Catalogue::at(0)
    }

    pub fn find(tag: &str) -> Option<&'static Catalogue> {
        SOURCES.iter().position(|(known, _)| known.eq_ignore_ascii_case(tag)).map(Catalogue::at)
    }

    fn at(index: usize) -> &'static Catalogue {
        PARSED[index].get_or_init(|| Catalogue::parse(SOURCES[index].0, SOURCES[index].1))
    }

    /// The build has already refused any text that does not parse.
    pub fn parse(language: &'static str, text: &str) -> Catalogue {
        let tag: LanguageIdentifier = language.parse().unwrap_or_default();
        let direction =
            if tag.character_direction() == CharacterDirection::RTL { "rtl" } else { "ltr" };
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Invisible marks would reach scripts and terminals. Markup isolates names with <bdi>.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(unwrapped));
        let _only_fails_if_added_twice = bundle.add_function("GROUPED", grouped);
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(most, _)| most);
        bundle.add_resource_overriding(resource);
        Catalogue { language, direction, bundle }
    }

    /// A message that this language lacks is given in English.
    pub fn format<'a>(
        &'static self,
        id: &'static str,
        values: impl Iterator<Item = (&'static str, FluentValue<'a>)>,
    ) -> Cow<'static, str> {
        let found = [self, Catalogue::english()]
            .into_iter()
            .find_map(|Catalogue { bundle, .. }| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else { return id.into() };
        let values = values.map(|(name, value)| (Cow::Borrowed(name), value));
        let mut faults = Vec::new();
        let text =
            bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        text
    }
}

/// A catalogue breaks its lines only to be readable.
fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

/// `GROUPED($count)` gives 1,250, and `GROUPED($count, by: ".")` gives 1.250.
fn grouped<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::Number(count)] = positional else { return FluentValue::Error };
    let separator = match named.get("by") {
        Some(FluentValue::String(separator)) => separator,
        _ => ",",
    };
    let digits = count.as_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(separator).into()
}

//! Sentences belong in the catalogue, and addresses in `web/kit/address.rs`.

use regex_lite::Regex;

use crate::{rust, sources};

/// The first group of each match of `pattern` in each of `files`, with the file's name.
fn found(files: &[(String, String)], pattern: &str) -> Vec<(String, String)> {
    let pattern = Regex::new(pattern).unwrap();
    let in_file = |(name, text): &(String, String)| {
        Vec::from_iter(pattern.captures_iter(text).map(|it| (name.clone(), it[1].to_owned())))
    };
    files.iter().flat_map(in_file).collect()
}

fn without(mut files: Vec<(String, String)>, pattern: &str) -> Vec<(String, String)> {
    let pattern = Regex::new(pattern).unwrap();
    files.iter_mut().for_each(|(_, text)| *text = pattern.replace_all(text, "").into_owned());
    files
}

fn templates() -> Vec<(String, String)> {
    without(sources("templates", "html"), r"(?s)\{#.*?#\}")
}

/// A word with a capital, and more after it: how every sentence starts.
const WORDS: &str = r"[A-Z][a-z]+[ ,][^\n]*?[a-z]";

#[test]
fn templates_hold_no_words() {
    // A macro's body may be bare attributes.
    let classes = r"(?s)\{% block \w+_class.*?\{%-? endblock %\}";
    let markup = without(without(templates(), classes), r#"(?s)\{\{.*?\}\}|\{%.*?%\}|&\w+;"#);
    let spoken = r#"(?:aria-label|title|alt|placeholder|data-announce)="([^"]*[A-Za-z][^"]*)""#;
    assert_eq!(found(&markup, spoken), []);
    let text = without(markup, r#"(?s)<[^>]*>|[\w-]+=("[^"]*"|'[^']*')"#);
    assert_eq!(found(&text, r"([A-Za-z]{2}.*)"), []);

    let expressions = found(&templates(), r"(?s)(\{\{.*?\}\}|\{%.*?%\})");
    let keys = r#"keys="[^"]*""#;
    assert_eq!(found(&without(expressions, keys), r#""([A-Z][a-z]+[^"\n]*)""#), []);
}

#[test]
fn scripts_hold_no_sentences() {
    let for_programmers = r"(?s)/\*.*?\*/|//[^\n]*|new Error\([^\n]*";
    let scripts = without(sources("static/js", "js"), for_programmers);
    assert_eq!(found(&scripts, &format!(r#"(["`]{WORDS})"#)), []);
}

#[test]
fn the_rust_holds_no_sentences() {
    // What files are read and written by, and the program's own protocol.
    let speaks_of_data = [
        "judge/",
        "import/table/",
        "import/formats/",
        "pack/export.rs",
        "pack/languages.rs",
        "cli/gtp.rs",
    ];
    let mut files = rust();
    files.retain(|(name, _)| !speaks_of_data.iter().any(|it| name.starts_with(it)));
    let for_programmers =
        r"(?s)tracing::\w+!\(.*?\);|WebError::internal\([^\n]*|const HEADER.*?\];";
    assert_eq!(found(&without(files, for_programmers), &format!(r#"("{WORDS})"#)), []);
}

#[test]
fn no_template_or_script_spells_an_address_out() {
    assert_eq!(found(&templates(), r#"(?:href|src|action|hx-\w+)="(/[^"]*)"#), []);
    assert_eq!(found(&sources("static/js", "js"), r#"["`](/\w[^"`]*)"#), []);
}

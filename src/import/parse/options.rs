//! Options that carry their labels, such as `A) Oslo`.

const FIRST_LETTERS: [char; 2] = ['A', 'a'];

/// The line's text if it is the option at this place, and whether a star marks it as right.
pub fn option(line: &str, place: usize) -> Option<(&str, bool)> {
    let unstarred = line.trim_start_matches('*');
    let mut characters = unstarred.trim_start_matches('(').chars();
    let letter = characters.next()?;
    let is_next = FIRST_LETTERS.iter().any(|first| *first as usize + place == letter as usize);
    let text = characters.as_str().trim_start().strip_prefix(['.', ')']).filter(|_| is_next)?;
    let ticked = text.strip_suffix(" *").or(text.strip_suffix(['✓', '✔', '✅']));
    Some((ticked.unwrap_or(text).trim(), ticked.is_some() || unstarred.len() < line.len()))
}

/// The text of the option at this place, which may also be labelled `B:`, `B -` or `2)`.
pub fn labelled(line: &str, place: usize) -> Option<&str> {
    let loosely = || {
        let (label, text) = line.split_once(' ')?;
        let bare = label.strip_suffix(['.', ')', ':']);
        let (label, text) =
            bare.map(|bare| (bare, text)).or(Some(label).zip(text.strip_prefix("- ")))?;
        is_key_of(label, place).then(|| text.trim())
    };
    option(line, place).map(|(text, _)| text).or_else(loosely)
}

pub fn is_key_of(key: &str, place: usize) -> bool {
    let is_letter = |first: &str| {
        key.chars()
            .eq(first.chars().filter_map(|first| char::from_u32(first as u32 + place as u32)))
    };
    key.parse() == Ok(place + 1) || ["A", "a", "А", "а"].into_iter().any(is_letter)
}

/// Parts `Oslo B) Bern C) Rome`.
pub fn split_lettered(mut rest: &str) -> Vec<String> {
    let mut options = Vec::new();
    for letter in 'B'..='H' {
        let split = |mark| rest.split_once(&format!(" {letter}{mark} "));
        let Some((option, after)) = split(')').or_else(|| split('.')) else { break };
        options.push(option.trim_end_matches([',', ' ']).into());
        rest = after;
    }
    options.push(rest.into());
    options
}

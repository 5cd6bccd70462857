//! The categories of the packs that a form has chosen.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::pack::Pack;

/// More would make every redrawing of the form slow.
const MOST_LISTED: usize = 1_000;

pub struct Categories {
    /// In alphabetical order.
    pub listed: Vec<String>,
    pub unlisted: usize,
}

impl Categories {
    /// When there are too many, the `ticked` ones are listed, and then the largest.
    pub fn of<'a>(packs: impl Iterator<Item = &'a Pack>, ticked: &[String]) -> Categories {
        let mut sizes = HashMap::<&str, usize>::new();
        let names = packs.flat_map(|pack| &pack.questions).map(|question| &question.category);
        for name in names.filter(|name| !name.is_empty()) {
            *sizes.entry(name).or_default() += 1;
        }
        let ticked: HashSet<_> = ticked.iter().map(String::as_str).collect();
        let mut ranked = Vec::from_iter(sizes);
        ranked.sort_by_cached_key(|&(name, size)| (!ticked.contains(name), Reverse(size), name));
        let kept = ranked.partition_point(|(name, _)| ticked.contains(name)).max(MOST_LISTED);
        let mut listed = Vec::from_iter(ranked.iter().take(kept).map(|&(name, _)| name.to_owned()));
        listed.sort_by_cached_key(|name| name.to_lowercase());
        Categories { unlisted: ranked.len() - listed.len(), listed }
    }

    /// A category stays ticked for a moment after its pack has been unticked.
    pub fn drop_strays(&self, ticked: &mut Vec<String>) {
        let listed: HashSet<_> = self.listed.iter().collect();
        ticked.retain(|name| listed.contains(name));
    }
}

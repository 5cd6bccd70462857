//! The two counts that guesses about a file rest on.

use std::collections::HashMap;

/// The share of the items that pass the test, from 0 to 1.
pub fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len().max(1) as f64
}

/// The commonest number, and the smallest of those that tie.
pub fn usual(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = HashMap::<usize, usize>::new();
    numbers.for_each(|number| *counts.entry(number).or_default() += 1);
    counts
        .into_iter()
        .max_by_key(|(number, count)| (*count, usize::MAX - number))
        .map_or(0, |(number, _)| number)
}

//! Half of a position's free hexes, with all that can become of them sorted into classes.
//!
//! Two full colourings are of one class if they give the same winner however the other half is
//! coloured. Two part colourings are if their picks lead to the same classes. So the members of a
//! class have the same odds at any rates, and a search needs only one of them.

use std::collections::HashMap;
use std::hash::Hash;

use crate::bot::position::{Hexes, each};

/// The classes that a pick leads to, by the colour that claims the hex.
pub type Pick = [u16; 2];

pub struct Half {
    /// By the number of free hexes, then by class: its different picks.
    pub levels: Vec<Vec<Vec<Pick>>>,
    /// For each class of full colourings, the number of one of them.
    pub examples: Vec<usize>,
    /// The pick of each hex while all are free.
    pub openings: Vec<(Hexes, Pick)>,
}

/// Red's hexes in each way of colouring `hexes`. Its place in the list is a colouring's number.
pub fn colourings(hexes: Hexes) -> Vec<Hexes> {
    each(hexes).fold(vec![0], |so_far, hex| {
        [0, hex].iter().flat_map(|added| so_far.iter().map(move |red| red | added)).collect()
    })
}

impl Half {
    /// `winners` gives a colouring's results against every colouring of the other half.
    pub fn new(
        hexes: Hexes,
        winners: impl Fn(usize) -> Vec<bool>,
        between_steps: &mut dyn FnMut(),
    ) -> Half {
        // A state has a digit in base 3 for each hex: blue, red or free. Claims lower its number.
        let places: Vec<usize> = (0..hexes.count_ones()).map(|hex| 3_usize.pow(hex)).collect();
        let pick = |classes: &[u16], state: usize, place: usize| {
            [classes[state - place], classes[state - 2 * place]]
        };
        let (mut full, mut part) = (HashMap::new(), vec![HashMap::new(); places.len() + 1]);
        let (mut levels, mut examples) = (vec![Vec::new(); places.len() + 1], Vec::new());
        let (mut classes, mut picks, mut colouring) = (Vec::new(), Vec::new(), 0);
        for state in 0..3_usize.pow(hexes.count_ones()) {
            let free = places.iter().filter(|&place| state / place % 3 == 2);
            picks.clear();
            picks.extend(free.map(|&place| pick(&classes, state, place)));
            let level = picks.len();
            picks.sort_unstable();
            picks.dedup();
            let class = if level == 0 {
                between_steps();
                let class = number(&mut full, &winners(colouring));
                if class == examples.len() {
                    examples.push(colouring);
                }
                colouring += 1;
                class
            } else {
                number(&mut part[level], &picks)
            };
            if class == levels[level].len() {
                levels[level].push(picks.clone());
            }
            classes.push(class as u16);
        }
        let openings = places.iter().map(|&place| pick(&classes, classes.len() - 1, place));
        Half { levels, examples, openings: each(hexes).zip(openings).collect() }
    }

    pub fn class_count(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }
}

/// Numbers keys from 0, in the order that they are first met.
fn number<T: Hash + Eq + Clone>(numbers: &mut HashMap<Vec<T>, usize>, key: &[T]) -> usize {
    let next = numbers.len();
    numbers.get(key).copied().unwrap_or_else(|| *numbers.entry(key.to_vec()).or_insert(next))
}

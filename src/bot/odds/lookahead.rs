//! Backward induction to the end of the game, over the likeliest picks. Each pass considers more
//! picks than the one before, and the last considers them all, which is exact.

use std::collections::HashMap;

use rand::Rng;

use super::Turns;
use crate::bot::pivots::Pivots;
use crate::bot::position::{Colour, Hexes, Position, each};

/// For each pass, how many picks it considers on the first turn, the second and so on. The last
/// number holds for all later turns.
const PASSES: [&[usize]; 6] =
    [&[1], &[3, 2, 2, 1], &[4, 3, 2, 2, 2, 1], &[5, 3, 2], &[8, 4, 3], &[EVERY_PICK]];
const EVERY_PICK: usize = usize::MAX;
/// Before the last pass, a hex is left out if it matters less than this beside the favourite.
const LEAST_WEIGHT_SHARE: f64 = 0.6;
/// With this many free hexes or fewer the last pass is cheap, so the others are skipped.
const MOST_FREE_FOR_ONE_PASS: u32 = 7;

/// Red's chance and the best pick from the widest pass that `batches` of fillings pay for.
pub fn search(
    position: Position,
    picker: Colour,
    turns: Turns,
    batches: u32,
    rng: &mut impl Rng,
    between_positions: &mut dyn FnMut(),
) -> Option<(f64, Hexes)> {
    let mut search = Search { turns, batches, rng, between_positions, known: HashMap::new() };
    let mut widest = None;
    let is_endgame = position.free.count_ones() <= MOST_FREE_FOR_ONE_PASS;
    for widths in PASSES.into_iter().skip(if is_endgame { PASSES.len() - 1 } else { 0 }) {
        let Some(value) = search.value(position, widths) else { break };
        widest = Some((value.red_chance[picker as usize], value.best_pick[picker as usize]));
    }
    widest
}

/// Both fields are indexed by the picker.
#[derive(Clone, Copy)]
struct Value {
    red_chance: [f64; 2],
    best_pick: [Hexes; 2],
}

struct Search<'a, R> {
    turns: Turns,
    batches: u32,
    rng: &'a mut R,
    between_positions: &'a mut dyn FnMut(),
    /// Each position's value, with the widths that it was found at.
    known: HashMap<u128, (&'static [usize], Value)>,
}

impl<R: Rng> Search<'_, R> {
    /// `None` when the work allowed runs out.
    fn value(&mut self, position: Position, widths: &'static [usize]) -> Option<Value> {
        if let Some(&(_, value)) = self.known.get(&position.key()).filter(|known| known.0 == widths)
        {
            return Some(value);
        }
        (self.between_positions)();
        let onward = if widths.len() > 1 { &widths[1..] } else { widths };
        // Red's chance from the claims on one pick, leaving out the double miss.
        let mut best = [f64::MIN, f64::MAX];
        let mut best_pick = [0; 2];
        let candidates = self.candidates(&position, widths[0])?;
        // Following up a pick is charged as a batch, since wide passes spend most time on that.
        self.batches = self.batches.checked_sub(candidates.count_ones())?;
        for hex in each(candidates) {
            let if_red = self.after_claim(position, hex, Colour::Red, onward)?;
            let if_blue = self.after_claim(position, hex, Colour::Blue, onward)?;
            for picker in Colour::BOTH {
                let (own, next) = (picker as usize, picker.other() as usize);
                let chance = self.turns.claim(picker, Colour::Red) * if_red[next]
                    + self.turns.claim(picker, Colour::Blue) * if_blue[next];
                let is_better = match picker {
                    Colour::Red => chance > best[own],
                    Colour::Blue => chance < best[own],
                };
                if is_better {
                    (best[own], best_pick[own]) = (chance, hex);
                }
            }
        }
        let red_chance = Colour::BOTH.map(|picker| {
            let [own, other] = self.turns.expected_picks(picker);
            own * best[picker as usize] + other * best[picker.other() as usize]
        });
        let value = Value { red_chance, best_pick };
        self.known.insert(position.key(), (widths, value));
        Some(value)
    }

    fn after_claim(
        &mut self,
        position: Position,
        hex: Hexes,
        claimer: Colour,
        widths: &'static [usize],
    ) -> Option<[f64; 2]> {
        let after = position.with(hex, claimer);
        if after.has_won(claimer) {
            return Some([f64::from(claimer == Colour::Red); 2]);
        }
        Some(self.value(after, widths)?.red_chance)
    }

    fn candidates(&mut self, position: &Position, width: usize) -> Option<Hexes> {
        if width == EVERY_PICK {
            self.batches = self.batches.checked_sub(1)?;
            return Some(position.free);
        }
        let pivots = Pivots::sample(position, 2 + 2 * width as u32, self.rng);
        self.batches = self.batches.checked_sub(pivots.batches())?;
        let mut picks = self.turns.favourite(&pivots, position.free);
        let least_weight = LEAST_WEIGHT_SHARE * pivots.weight(picks);
        for _ in 1..width {
            let hex = self.turns.favourite(&pivots, position.free & !picks);
            if hex == 0 || pivots.weight(hex) < least_weight {
                break;
            }
            picks |= hex;
        }
        Some(picks)
    }
}

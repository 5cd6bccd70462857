//! What can come of a pick, given how well the teams answer.

use crate::bot::pivots::Pivots;
use crate::bot::position::{Colour, Hexes};

/// Teams that claim less often than this are taken never to claim.
const NEVER: f64 = 1e-9;

/// How often a team answers correctly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pick: f64,
    steal: f64,
}

impl Rates {
    /// On its own picks, and when it may steal. `None` unless both are from 0 to 1.
    pub fn new(pick: f64, steal: f64) -> Option<Rates> {
        [pick, steal].iter().all(|rate| (0.0..=1.0).contains(rate)).then_some(Rates { pick, steal })
    }

    /// Brings both within 0 to 1.
    pub fn clamped(pick: f64, steal: f64) -> Rates {
        Rates { pick: pick.clamp(0.0, 1.0), steal: steal.clamp(0.0, 1.0) }
    }
}

#[derive(Clone, Copy)]
pub struct Turns {
    /// By picker, then by the colour that claims the hex.
    claims: [[f64; 2]; 2],
}

impl Turns {
    pub fn new(red: Rates, blue: Rates) -> Turns {
        let red_picks = [red.pick, (1.0 - red.pick) * blue.steal];
        let blue_picks = [(1.0 - blue.pick) * red.steal, blue.pick];
        if red_picks.iter().chain(&blue_picks).sum::<f64>() < NEVER {
            // Such a game has no end, so it is scored as one between equal, very weak teams.
            return Turns { claims: [[NEVER; 2]; 2] };
        }
        Turns { claims: [red_picks, blue_picks] }
    }

    pub fn claim(&self, picker: Colour, claimer: Colour) -> f64 {
        self.claims[picker as usize][claimer as usize]
    }

    /// How likely the next claim is to come on `picker`'s pick, and how likely on the other
    /// team's, however many double misses come first. Each is a factor for [`Turns::claim`].
    pub fn expected_picks(&self, picker: Colour) -> [f64; 2] {
        let [own, other] = [picker, picker.other()].map(|colour| self.any_claim(colour));
        let per_round = own + other - own * other;
        [1.0 / per_round, (1.0 - own) / per_round]
    }

    /// Whether a team is likelier to get a hex by picking it than by leaving it to the other.
    /// If not, picking a vital hex hands it over, and both teams do best to waste their picks.
    pub fn picking_pays(&self) -> bool {
        let [[red_keeps, blue_steals], [red_steals, blue_keeps]] = self.claims;
        red_keeps * blue_keeps >= blue_steals * red_steals
    }

    /// How many of the claims are red's, over both teams' picks.
    pub fn red_share(&self) -> f64 {
        let [[red_keeps, _], [red_steals, _]] = self.claims;
        (red_keeps + red_steals) / (self.any_claim(Colour::Red) + self.any_claim(Colour::Blue))
    }

    /// The hex to pick without looking ahead.
    pub fn favourite(&self, pivots: &Pivots, among: Hexes) -> Hexes {
        let hex = if self.picking_pays() { pivots.heaviest(among) } else { pivots.lightest(among) };
        hex.unwrap_or_default()
    }

    fn any_claim(&self, picker: Colour) -> f64 {
        self.claims[picker as usize].iter().sum()
    }
}

//! A chance as pages give it.

use crate::game::PerTeam;

/// Each team's share of 100, from team A's chance. Only a certainty reads as 0 or 100.
pub fn of(chance: f64) -> PerTeam<u8> {
    let (least, most) = if chance > 0.0 && chance < 1.0 { (1.0, 99.0) } else { (0.0, 100.0) };
    let a = (chance * 100.0).round().clamp(least, most) as u8;
    PerTeam { a, b: 100 - a }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_certainty_reads_as_nothing_or_everything() {
        let shares = [0.0, 0.001, 0.496, 0.999, 1.0].map(super::of).map(|share| (share.a, share.b));
        assert_eq!(shares, [(0, 100), (1, 99), (50, 50), (99, 1), (100, 0)]);
    }
}

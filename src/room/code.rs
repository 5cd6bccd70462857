//! The short code by which people find a room.

use std::fmt;

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

/// No vowels, so no words; no digits, and none of I, L, O, Q, U and V, so no look-alikes.
const ALPHABET: &[u8] = b"BCDFGHJKMNPRSTWXZ";
const LENGTH: usize = 5;
/// What is left of rude words without their vowels, and rude initials, in several languages. The
/// eye passes over a letter between these, so they may not stand in a code in this order at all.
const RUDE_IN_ORDER: &str = "BCH BDSM BSTD BTCH CBRN CCK CNT CRP DCK DMN FCK FDP FGG FGT FKN FKR FTZ \
    GTF HDP JZZ KKK KNT KRW MRD NGG NGR NSFW NTM PMP PNS PRCK PRN PSS PTN RTRD SCK SHT SKNK SMD SPNK \
    SPRM SPZ STF TRD TTS TWT WHR WNK WTF XXX";
/// These are rude only side by side.
const RUDE_TOGETHER: &str = "BBW BJ CM FC FFS FG FK FX HH JZ MF NZ RPD RPST SS SX";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);

impl RoomCode {
    /// Never one that looks rude.
    pub fn random() -> RoomCode {
        loop {
            let code = RoomCode::any();
            if !code.looks_rude() {
                return code;
            }
        }
    }

    fn any() -> RoomCode {
        let letters = ALPHABET
            .choose_iter(&mut rand::rng())
            .into_iter()
            .flatten()
            .take(LENGTH)
            .collect::<Vec<_>>();
        RoomCode(letters.into_iter().map(|&letter| char::from(letter)).collect())
    }

    fn looks_rude(&self) -> bool {
        let holds_in_order = |word: &str| {
            let mut letters = self.0.chars();
            word.chars().all(|wanted| letters.any(|letter| letter == wanted))
        };
        RUDE_IN_ORDER.split(' ').any(holds_in_order)
            || RUDE_TOGETHER.split(' ').any(|word| self.0.contains(word))
    }

    /// Forgives case, spaces and dashes.
    pub fn typed(text: &str) -> RoomCode {
        let letters = text.nfkc().filter(char::is_ascii_alphanumeric).take(2 * LENGTH);
        RoomCode(letters.map(|letter| letter.to_ascii_uppercase()).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_new_code_looks_rude_and_most_codes_are_left() {
        for rude in
            ["FCKRP", "BFKRS", "FXCKD", "SHXTZ", "ZCNTS", "KKKBD", "NGGRS", "BTCHZ", "DWNKR"]
        {
            assert!(RoomCode::typed(rude).looks_rude(), "{rude}");
        }
        let rude = regex_lite::Regex::new("FC?K|SHT|[CK]NT|DCK|KKK|NGR|TWT|WNK|SX").unwrap();
        for code in std::iter::repeat_with(RoomCode::random).take(3000) {
            assert!(code.0.len() == LENGTH && !rude.is_match(&code.0), "{code}");
        }
        let clean = std::iter::repeat_with(RoomCode::any).take(3000).filter(|it| !it.looks_rude());
        assert!(clean.count() > 2000);
    }

    #[test]
    fn a_room_that_has_a_rude_code_is_still_found_by_it() {
        assert_eq!(RoomCode::typed("fck-rp").as_str(), "FCKRP");
    }
}

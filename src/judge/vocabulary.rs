//! The small classes of words that the rules treat specially, in folded form.

/// Words separated by spaces.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }

    pub fn position(self, word: &str) -> Option<u64> {
        // Most words are absent, and a substring search says so sooner.
        if !self.0.contains(word) {
            return None;
        }
        (0..).zip(self.iter()).find(|(_, listed)| *listed == word).map(|(position, _)| position)
    }

    pub fn has(self, word: &str) -> bool {
        self.position(word).is_some()
    }
}

/// One of these shows that a run of words round an answer is only chatter.
pub const CHATTER: Words = Words(
    "about answer are be believe certainly cheers definitely er erm final guess guessing haha hmm hmmm \
     hopefully is its lets lol maybe obviously oh ok okay perhaps please pls possibly probably reckon \
     say surely sure thanks thats theyre think uh uhh um umm ummm was were whats whos with",
);

/// These are chatter only beside [`CHATTER`]: "I think", but "Charles I".
pub const CHATTER_HELPERS: Words = Words(
    "a am an called could for go going got gotta has have how i id ill im it might must my our pretty \
     right so that the they this to we wed well what where who will would",
);

/// With one of these, a player has denied the answer or hedged it with another.
pub const DENIALS: Words = Words(
    "aint anything arent but cannot cant couldnt doesnt dont either except incorrect isnt \
     neither never no non nope nor not or than versus vs wasnt werent without wont wouldnt wrong \
     لا ليس او не или",
);

/// Before a name, these make it something else: New York is not York.
pub const QUALIFIERS: Words = Words(
    "central east eastern equatorial great greater inner lesser little lower middle minus new \
     north northern old outer south southern upper west western",
);

/// Beside a name, these only say what it is: Mount Etna is Etna.
pub const LABELS: Words = Words("dame mount mt ocean planet president river sir");

/// These are labels only in front. At the end they are part of the name: Notre-Dame.
pub const HONOURS: Words = Words("dame president sir");

/// Words that start many names, so that they identify none.
pub const TITLES: Words = Words(
    "al cape captain da de del der di doctor dr el emperor fort general king la lady lake las le \
     les loch lord los mister mont monte mr mrs pope port prince princess professor puerto queen \
     rio saint san santa sao sierra st united van von",
);

/// Words that say what kind of place or event a name belongs to.
pub const KINDS: Words = Words(
    "abbey battle bay beach bridge canal canyon castle cathedral channel city coast county desert \
     empire falls forest gulf hall hill house island islands isle kingdom mountain mountains \
     national palace park republic sea square states strait street temple tower town treaty \
     university valley wall war",
);

/// After these, "A" is a name and no article: A minor, A positive, A and B.
pub const AFTER_THE_LETTER_A: Words =
    Words("and flat major minor minus negative or plus positive sharp star");

/// The short form of a word that has one.
pub fn abbreviation(word: &str) -> Option<&'static str> {
    Some(match word {
        "saint" | "street" => "st",
        "mount" => "mt",
        "fort" => "ft",
        "road" => "rd",
        "avenue" => "ave",
        "doctor" => "dr",
        "mister" => "mr",
        "missus" => "mrs",
        "professor" => "prof",
        "captain" => "capt",
        "sergeant" => "sgt",
        "junior" | "jnr" => "jr",
        "senior" | "snr" => "sr",
        "brothers" => "bros",
        "united" => "utd",
        "versus" => "vs",
        "television" => "tv",
        "negative" => "minus",
        "positive" => "plus",
        "kilometre" | "kilometres" | "kilometer" | "kilometers" => "km",
        "centimetre" | "centimetres" | "centimeter" | "centimeters" => "cm",
        "millimetre" | "millimetres" | "millimeter" | "millimeters" => "mm",
        "kilogram" | "kilograms" => "kg",
        "pound" | "pounds" => "£",
        "dollar" | "dollars" => "$",
        "euro" | "euros" => "€",
        _ => return None,
    })
}

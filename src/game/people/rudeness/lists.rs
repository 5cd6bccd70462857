//! Where we differ from `rustrict`'s word list. All are in folded form.

use crate::judge;

/// Words separated by spaces.
#[derive(Clone, Copy)]
pub struct Words(&'static str);

impl Words {
    pub fn has(self, word: &str) -> bool {
        let word = judge::fold(word);
        self.0.split(' ').any(|listed| listed == word)
    }

    pub fn occur_in(self, word: &str) -> bool {
        let word = judge::fold(word);
        self.0.split(' ').any(|listed| word.contains(listed))
    }
}

/// It takes these for rude words or their misspellings, but they are people's names or initials.
pub const NAMES: Words = Words(
    "adolf annus batard betch bich bobs bonner bych cok coom coomer cuming cumming deek dego dic \
     dick dicker dik dikshit dong faget feck fk fluck fock fok fook fuch fuger fugger fuks gooch \
     hilter ho hoar hoo horney joder kike klann kum kumm minge muff nasi nassi nga niger passy \
     phuc phuk porn pp pron semen tiddy tiit tiits tit wigger",
);

/// These are names only beside another name: Van Dyke.
pub const SURNAMES: Words =
    Words("boner cock coon dyke fagg fuk hoe hoes hooker horny hymen nigg spick wank");

/// It lacks these, or thinks them mild.
pub const RUDE: Words = Words(
    "connard cvnt fvck gook milf paedo paki pedo piss puta raghead shitty spic tranny wetback \
     пизда хуй 🖕",
);

/// When it finds one of these, any word but a listed name is rude.
pub const ROOTS: Words =
    Words("asshole bitch cocksuck cunt faggot fuck hitler nigga nigger penis pussy vagina whore");

/// Joined to a rude word or beside it, these show that it is meant.
pub const COMPANIONS: Words = Words(
    "bag big black dirty dumb eat eater face fat god head hole huge ilove kicker lick licker little \
     lord love lover master monster my off small star stupid suck sucker sucks tiny ur wipe \
     xx you your",
);

use crate::game::Name;

/// Those of the names, which are parted by commas, that are or are not taken for rude.
fn judged(names: &str, is_rude: bool) -> Vec<&str> {
    let name = |typed: &str| Name::try_from(typed.to_owned()).unwrap();
    names.split(", ").filter(|typed| name(typed).is_offensive() == is_rude).collect()
}

#[test]
fn a_name_that_holds_or_resembles_a_rude_word_is_kept() {
    let names = "Scunthorpe, Cassie, Hancock, Cockburn, Dickinson, Sussex Six, Philippa, Killian, \
        Marie-Anaïs, Analise, Nazir, Nazanin, Harshit, Shital, Kshitij, Matsushita, Fukumoto, \
        Siriporn, Pornchai, Titus, Assunta, Kuntz, Wankhede, Hoang, Gunnþóra, Capecchi, Bonner";
    assert_eq!(judged(names, true), [""; 0]);
}

#[test]
fn a_name_that_is_spelt_like_a_rude_word_is_kept() {
    let names = "Dick, Dick Smith, Bích, nga, Kike, Dong-won, Lee Dong Ho, Ho Chi Minh, De Cock, \
        van dyke, VanDyke, Trần Hữu Phúc";
    assert_eq!(judged(names, true), [""; 0]);
}

#[test]
fn initials_numbers_and_other_scripts_are_no_disguise() {
    let names = "Anna L, Ana L., Ana1, Ana!, P. P., Table 455, Guest 69, =HYPERLINK(\"x\"), محمد, \
        Nguyễn, თამარ, ศศิธร, કૃષ્ણ, Семён, 美玲";
    assert_eq!(judged(names, true), [""; 0]);
}

#[test]
fn a_rude_word_is_caught_alone_in_a_phrase_or_in_a_compound() {
    let names = "fuck off, Wanker, dick, Big Dick, BigDick69, stupid dyke, Phuc You, blow job, \
        kill yourself, Adolf Hitler, shitface, xXfuckXx, cocksucker, Arschloch, puta, сука, 操你妈, \
        Sam 🖕";
    assert_eq!(judged(names, false), [""; 0]);
}

#[test]
fn a_rude_word_is_caught_in_disguise() {
    let names = "sh1thead, F U C K, s.h.i.t, fu ck, fu(k, (fuck), f*ck, fvck, fuuuuck, ShIt, a$$hole, \
        ｓｈｉｔ, shït, sh\u{200b}it";
    assert_eq!(judged(names, false), [""; 0]);
}

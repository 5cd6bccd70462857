//! Dealing a whole game to be printed.

use super::*;

fn on_paper(stock: &Stock) -> Result<Vec<PaperHex>, Refusal> {
    on_paper_after(&Memory::default(), stock)
}

fn on_paper_after(memory: &Memory, stock: &Stock) -> Result<Vec<PaperHex>, Refusal> {
    let (rng, present) = (&mut StdRng::seed_from_u64(3), &Arc::default());
    deal_on_paper(
        Settings::default(),
        &mut Context { now: Moment(0), rng, stock, memory, present, good_hexes: &[] },
    )
}

#[test]
fn a_print_takes_letters_that_have_a_fresh_question_and_a_fresh_spare() {
    let mut memory = Memory::default();
    for (letters, met) in [("ABCDEFGH", 6), ("IJKLMNOP", 5)] {
        let questions = letters.chars().flat_map(|it| (0..met).map(move |n| question(it, n)));
        memory.seen.extend(questions.map(|question| (question.id(), Moment(1))));
    }
    for PaperHex { question, spare, .. } in on_paper_after(&memory, &stock(ALPHABET, 6)).unwrap() {
        assert!([question, spare.unwrap()].iter().all(|it| !memory.seen.contains_key(&it.id())));
    }
}

#[test]
fn paper_never_repeats_a_question_and_has_spares_as_far_as_the_packs_stretch() {
    for (letters, each, spares) in [(ALPHABET, 3, 25), ("ABCDE", 6, 5), ("ABCDE", 5, 0)] {
        let hexes = on_paper(&stock(letters, each)).unwrap();
        let mut ids = std::collections::HashSet::new();
        for PaperHex { hex, question, spare } in &hexes {
            for question in spare.iter().chain([question]) {
                assert!(question.answer.starts_with(hex.label.as_str()));
                assert!(ids.insert(question.id()));
            }
        }
        assert_eq!((hexes.len(), ids.len()), (25, 25 + spares));
    }
}

#[test]
fn paper_needs_a_question_without_a_picture_for_every_hex() {
    let with_pictures = |pictures: usize| {
        Stock::new((0..25).map(|number| {
            let media = (number < pictures).then(|| "flag.png".to_owned());
            (Label::new('A'), Arc::new(Question { media, ..question('A', number) }), false)
        }))
    };
    assert!(on_paper(&with_pictures(0)).is_ok());
    for pictures in [1, 25] {
        let refusal = on_paper(&with_pictures(pictures)).err().unwrap();
        assert_eq!(refusal, Refusal::TooFewToPrint { size: Size::Five });
    }
}

//! Dealing a whole game to be printed.

use super::*;

fn on_paper(stock: &Stock) -> Result<Vec<PaperHex>, Refusal> {
    let (rng, memory, present) =
        (&mut StdRng::seed_from_u64(3), &Memory::default(), &Arc::default());
    deal_on_paper(Settings::default(), &mut Context { now: Moment(0), rng, stock, memory, present })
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

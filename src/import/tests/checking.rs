use super::*;
use crate::pack::check_pack;
use ProblemKind::*;

fn letters_of(reading: &Reading) -> String {
    reading
        .pack
        .questions
        .iter()
        .map(|question| question.letter.map_or('-', |letter| letter.0))
        .collect()
}

#[test]
fn three_bad_rows_of_two_hundred_are_named_and_the_rest_load() {
    let row = |line: usize| match line {
        10 => "What has no answer?,\n".to_owned(),
        77 => ",Orphan\n".to_owned(),
        150 => format!("{}?,Long\n", "very ".repeat(200) + "long"),
        _ => format!("Which is number {line}?,Word\n"),
    };
    let reading = reading("Question,Answer\n".to_owned() + &(2..=201).map(row).collect::<String>());
    assert_eq!(reading.pack.questions.len(), 197);
    assert_eq!(problems(&reading), [(10, Skipped), (77, Skipped), (150, Skipped)]);
}

#[test]
fn doubtful_questions_are_reported_on_their_lines_and_kept() {
    let reading = reading(
        "Letter,Question,Answer\nM,\"Red\nplanet?\",Mars\nS,Our star?,Sun\nS,our star,Sun\n\
         N,Where is the Nile delta?,The Nile\nX,Our moon?,Luna\n,Legs on an ant?,6\nC,Who found radium?,Marie Curie",
    );
    assert_eq!(
        problems(&reading),
        [(5, Duplicate), (6, GivenAway), (7, WrongLetter), (8, NoLetter)]
    );
    assert_eq!(letters_of(&reading), "MSSNL-C");
    assert_eq!(reading.pack.coverage().without_letter, 1);
    let checked = (1..).zip(check_pack(&reading.pack));
    let numbered: Vec<_> =
        checked.filter_map(|(number, flaws)| Some((number, flaws.first()?.kind()))).collect();
    assert_eq!(numbered, [(3, Duplicate), (4, GivenAway), (6, NoLetter)]);
}

#[test]
fn a_rosco_answer_that_only_contains_its_letter_has_none() {
    let reading = reading(
        r#"[{"letra": "Ñ", "pregunta": "Ave que corre por la pampa", "respuesta": "ñandú"},
            {"letra": "X", "pregunta": "Coche de alquiler con conductor", "respuesta": "taxi"},
            {"pregunta": "Contiene la Y. Orilla de arena", "respuesta": "playa"}]"#,
    );
    assert_eq!((reading.format, letters_of(&reading).as_str()), (Format::Rosco, "Ñ--"));
    assert_eq!(problems(&reading), [(2, NoLetter), (3, NoLetter)]);
}

#[test]
fn questions_that_need_their_options_have_them_and_no_letter() {
    let reading = reading(
        "Question,Answer,Wrong\nWhich of these swims?,Cod,Hen\nIce floats,TRUE,\nIron floats,False,True",
    );
    let options = |index: usize| reading.pack.questions[index].options.join(" ");
    assert_eq!(letters_of(&reading), "---");
    assert!(["Cod Hen", "Hen Cod"].contains(&options(0).as_str()));
    assert_eq!([options(1), options(2)], ["TRUE FALSE", "True False"]);
}

#[test]
fn the_right_option_is_as_often_in_one_place_as_another() {
    let rows = (0..400).map(|number| format!("Which of these is {number}?,Right,Oak,Elm,Ash\n"));
    let mut places = [0; 4];
    for question in
        reading("Question,Answer,Wrong\n".to_owned() + &rows.collect::<String>()).pack.questions
    {
        places[question.options.iter().position(|option| option == "Right").unwrap()] += 1;
    }
    assert!(places.iter().all(|count| (70..=130).contains(count)), "{places:?}");
}

#[test]
fn the_hosts_language_decides_the_letters() {
    let hints = Hints { language: Some("sv".into()), ..Hints::default() };
    let file = "Which island is it?,Öland";
    assert_eq!(letters_of(&reading(file)), "O");
    assert_eq!(letters_of(&read(file.as_bytes(), &hints).unwrap()), "Ö");
}

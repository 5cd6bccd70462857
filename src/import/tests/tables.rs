use super::*;

const TWO: &str = "Red planet? = Mars; Our star? = Sun";

#[test]
fn headers_may_be_worded_ordered_and_placed_in_any_way() {
    let files = [
        "ANSWER ; QUESTION\nMars ; Red planet?\nSun ; Our star?",
        "Pregunta|Respuesta correcta\nRed planet?|Mars\nOur star?|Sun",
        "Ответ\tВопрос\nMars\tRed planet?\nSun\tOur star?",
        "الإجابة،السؤال\nMars،Red planet?\nSun،Our star?",
        "Spurning,Lausn\nRed planet?,Mars\nOur star?,Sun",
        "q,a\nRed planet?,Mars\nOur star?,Sun",
        "sep=;\nQuiz night;\nSaved;Monday\n;\nQuestion;Answer\nRed planet?;Mars\n\n;\nOur star?;Sun",
        "question_id,question_type,question_text,answer_explanation,answer\n1,open,Red planet?,Rust,Mars\n2,open,Our star?,Hot,Sun",
        "Question,Incorrect answer,Correct answer\nRed planet?,Venus,Mars\nOur star?,Vega,Sun",
        "question,answer,wrong answers\nRed planet?,Mars,Venus,Earth\nOur star?,Sun,Vega,Rigel,Sirius",
        "Question,Answer\nRed planet?,Mars\nQuestion,Answer\nOur star?,Sun",
        "| Question | Answer |\n|---|:--|\n| Red planet? | Mars |\n| Our star? | Sun |",
        "\"Question\", \"Answer\"\n\"Red planet?\", \"Mars\"\n\"Our star?\", \"Sun\"",
        "Question,Answer,Points\nRed planet?,Mars,1\nOur star?,Sun,2\nTotal,,3",
        "Mars, \"Red planet?\", Venus, Mars\nSun, \"Our star?\", Sun, Vega",
        "Word,Definition\nMars,Red planet?\nSun,Our star?",
    ];
    assert_read_as(files.map(|file| (file, TWO)));
}

#[test]
fn the_right_option_may_be_named_by_text_letter_or_number() {
    let files = [
        "Question,A,B,C,Answer\nRed planet?,Venus,Mars,Earth,B\nOur star?,Sun,Vega,Rigel,a",
        "Correct,Option 2,Option 1,Question\n2,Mars,Venus,Red planet?\n1.0,Vega,Sun,Our star?",
        "Question,Choice1,Choice2,Answer\nRed planet?,Venus,Mars,1\nOur star?,Sun,Vega,0",
        "Question,OptionA,OptionB,Key\nRed planet?,Venus,Mars,Option B\nOur star?,Sun,Vega,optionA",
        "Question,Options,Answer\nRed planet?,Venus|Mars,2\nOur star?,Sun|Vega,1",
        "Question,Choices,Answer\nRed planet?,\"['Venus', 'Mars']\",B\nOur star?,\"['Sun', 'Vega']\",A",
        "Question,Options,Answer\nRed planet?,A) Venus B) Mars,B\nOur star?,A) Sun B) Vega,A",
        "Question,Answer 1,Answer 2\nRed planet?,Mars,Venus\nOur star?,Sun,Vega",
        "Pergunta;Alternativa A;Alternativa B;Gabarito\nRed planet?;Venus;Mars;b\nOur star?;Sun;Vega;a",
        "Red planet?,Venus,Mars,Earth,B\nOur star?,Sun,Vega,Rigel,A",
        "Red planet?,2,Venus,Mars,Earth\nOur star?,1,Sun,Vega,Rigel",
        "Red planet?,Venus,Mars,Earth,Mars\nOur star?,Sun,Vega,Rigel,Sun",
        "7,Space,Red planet?,Mars,Venus,Earth\n8,Space,Our star?,Sun,Vega,Rigel",
    ];
    assert_read_as(files.map(|file| (file, TWO)));
}

#[test]
fn an_answer_that_looks_like_a_key_or_a_heading_stays_an_answer() {
    assert_read_as([
        ("Question,Correct,Wrong 1,Wrong 2\nOne plus one?,2,1,3", "One plus one? = 2"),
        (
            "Question,A,B,Answer\nTwo and two?,4,5,4\nOne and one?,2,3,2",
            "Two and two? = 4; One and one? = 2",
        ),
        (
            "Which vitamin is in carrots?,A\nWhat ends with this mark?,Question",
            "Which vitamin is in carrots? = A; What ends with this mark? = Question",
        ),
        ("Peru,Lima\nMali,Bamako", "Peru = Lima; Mali = Bamako"),
        ("Ice floats,T\nIron floats,F", "Ice floats = True; Iron floats = False"),
        ("2+2,4\n3*3,9\n10-3,7", "2+2 = 4; 3*3 = 9; 10-3 = 7"),
        (
            "Question,Answer\nYear?,1984\nSpy?,007\nPart?,3/4\nSo?,TRUE",
            "Year? = 1984; Spy? = 007; Part? = 3/4; So? = TRUE",
        ),
    ]);
}

#[test]
fn a_key_that_names_no_option_is_reported() {
    let reading = reading(
        "Question,A,B,Answer\nRed planet?,Mars,Io,A\nOur star?,Io,Sun,B\nWhy?,So,No,D\nHow?,So,No,n/a",
    );
    assert_eq!(summary(&reading), TWO);
    assert_eq!(problems(&reading), [(4, ProblemKind::Skipped), (5, ProblemKind::Skipped)]);
}

#[test]
fn stray_quotes_and_separators_stay_in_their_text() {
    assert_read_as([
        (
            "\"Jaws\" was made by whom?,Spielberg\nOur star?,Sun",
            "\"Jaws\" was made by whom? = Spielberg; Our star? = Sun",
        ),
        ("\"Red planet?,Mars\nOur star?,Sun", "\"Red planet? = Mars; Our star? = Sun"),
        (
            "\"What \"M\" is red, and cold?\",Mars\nOur star?,Sun",
            "What \"M\" is red, and cold? = Mars; Our star? = Sun",
        ),
        (
            "Question,Answer\nRed, cold planet?,Mars\nUS capital?,Washington, DC",
            "Red, cold planet? = Mars; US capital? = Washington, DC",
        ),
        (
            "Question,Answer\n\"Is 1 < 2 & \"\"3\"\",\nor not?\",Surely",
            "Is 1 < 2 & \"3\",\nor not? = Surely",
        ),
        (
            "What is 2*3?*six\nOur star*Sun\nRed planet*Mars",
            "What is 2*3? = six; Our star = Sun; Red planet = Mars",
        ),
    ]);
}

#[test]
fn excel_with_semicolons_a_title_and_windows_1252_keeps_its_accents() {
    let reading = reading(b"Soir\xe9e quiz;\r\nQuestion;R\xe9ponse\r\nQuelle est la saison la plus chaude ?;L'\xe9t\xe9\r\n");
    assert_eq!(summary(&reading), "Quelle est la saison la plus chaude ? = L'été");
    assert_eq!((reading.pack.name.as_str(), reading.pack.language.as_str()), ("Soirée quiz", "fr"));
    assert_eq!(reading.pack.questions[0].letter, Some(Letter('E')));
}

#[test]
fn the_host_sees_the_columns_and_can_swap_or_remap_them() {
    let file = b"Hund\tdog\nKatze\tcat\n";
    let guessed = reading(file);
    assert_eq!(summary(&guessed), "dog = Hund; cat = Katze");
    assert_eq!(guessed.guesses.len(), 1);
    assert_eq!(guessed.columns[0].samples, ["Hund", "Katze"]);
    assert_eq!(guessed.columns[0].role, Role::Answer);

    let roles = Some(vec![Role::Question, Role::Answer]);
    for hints in [Hints { swap: true, ..Hints::default() }, Hints { roles, ..Hints::default() }] {
        let chosen = read(file, &hints).unwrap();
        assert_eq!(summary(&chosen), "Hund = dog; Katze = cat");
        assert_eq!((chosen.columns[0].role, chosen.guesses.len()), (Role::Question, 0));
    }
    let with_header = read(file, &Hints { header: Some(true), ..Hints::default() }).unwrap();
    assert_eq!(summary(&with_header), "cat = Katze");
    assert!(reading("Question,Answer\nRed planet?,Mars").guesses.is_empty());
}

#[test]
fn a_role_is_spelt_alike_in_forms_and_on_the_command_line() {
    for role in Role::ALL {
        assert_eq!(serde_json::to_value(role).unwrap(), role.id());
        assert_eq!(<Role as clap::ValueEnum>::from_str(role.id(), false), Ok(role));
    }
}

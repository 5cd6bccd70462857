//! One small quiz, laid out in each of the ways that people lay theirs out.

use super::*;

/// A question, its options, and the place of the right one.
const QUIZ: [(&str, [&str; 4], usize); 8] = [
    ("Which planet is red?", ["Venus", "Mars", "Earth", "Pluto"], 1),
    ("Which river runs through Rome?", ["Seine", "Volga", "Nile", "Tiber"], 3),
    ("Who wrote Emma?", ["Austen", "Eliot", "Woolf", "Hardy"], 0),
    ("Which gas fills balloons?", ["Neon", "Argon", "Helium", "Xenon"], 2),
    ("What is a young swan called?", ["Leveret", "Cygnet", "Kid", "Joey"], 1),
    ("Which city has the Prado?", ["Lisbon", "Porto", "Madrid", "Lyon"], 2),
    ("Which tree bears acorns?", ["Oak", "Ash", "Elm", "Yew"], 0),
    ("Which metal is liquid?", ["Tin", "Lead", "Zinc", "Mercury"], 3),
];

/// `…` parts a layout's opening from what it repeats for each question, and that from its end.
///
/// `$q` is the question, `$a` the answer and `$I` its initial. `$1` to `$4` are the options, `$x`
/// to `$z` the wrong ones, and `$K` and `$k` the right one's letter and number. `$c` is a
/// category, `$n` counts up, and `$*` stars the option after it if that is right.
fn laid_out(layout: &str) -> String {
    let (opening, rest) = layout.split_once('…').unwrap_or(("", layout));
    let (repeated, end) = rest.split_once('…').unwrap_or((rest, ""));
    let question = |(index, (text, options, right)): (usize, (&str, [&str; 4], usize))| {
        let answer = options[right];
        let numbers = [right + 1, index + 1].map(|number| number.to_string());
        let wrong = options.into_iter().filter(|option| *option != answer);
        let values = [text, answer, &answer[..1], &"ABCD"[right..=right], &numbers[0], &numbers[1]];
        let values = values.into_iter().chain([["Science", "Places"][index % 2]]);
        let fields = "qaIKknc1234xyz".chars().zip(values.chain(options).chain(wrong));
        let filled = fields.fold(repeated.to_owned(), |filled, (name, value)| {
            filled.replace(&format!("${name}"), value)
        });
        filled.replace(&format!("$*{answer}"), &format!("*{answer}")).replace("$*", "")
    };
    [opening, &QUIZ.into_iter().enumerate().map(question).collect::<String>(), end].concat()
}

fn assert_all_give_the_quiz(layouts: &[&str]) {
    let expected = QUIZ.map(|(text, options, right)| format!("{text} = {}", options[right]));
    let expected = expected.join("; ");
    let files: Vec<_> = layouts.iter().map(|layout| laid_out(layout)).collect();
    assert_read_as(files.iter().map(|file| (file.as_str(), expected.as_str())));
}

#[test]
fn options_are_found_on_either_side_of_their_question_and_under_any_heading() {
    assert_all_give_the_quiz(&[
        "$K,$1,$2,$3,$4,$q\n",
        "$1,$2,$3,$4,$q,$K\n",
        "$a,$x,$y,$z,$q\n",
        "$z,$y,$x,$a,$q,$c\n",
        "$q,$1,$2,$3,$4,$K,1\n",
        "$q,100,$a\n",
        "$q,$n.png,$a\n",
        "$q,$1|$2|$3|$4,$k\n",
        "$q,\"$1, $2, $3, $4\",$a\n",
        "0,1\n…$q,$a\n",
        "Question,Answer,Correct,Incorrect\n…$q,$a,0,3\n",
        "$a,\"$q\", $1, $2, $3, $4\n",
        "Question,First,Second,Third,Fourth,Correct\n…$q,$1,$2,$3,$4,$k\n",
        "Question,,,,,Answer\n…$q,$1,$2,$3,$4,$K\n",
        "Question,Options,,,,Answer\n…$q,$1,$2,$3,$4,$k\n",
    ]);
}

#[test]
fn options_may_carry_labels_or_a_star() {
    assert_all_give_the_quiz(&[
        "$q,1. $1,2. $2,3. $3,4. $4,$k\n",
        "$q,A: $1,B: $2,C: $3,D: $4,$K\n",
        "$q,$*$1,$*$2,$*$3,$*$4\n",
        "MC\t$q\t$x\tincorrect\t$a\tcorrect\t$y\tincorrect\n",
        "Question,Answer 1,Correct 1,Answer 2,Correct 2\n…$q,$x,false,$a,true\n",
        "Question,A,B,C,D\n…$q,$*$1,$*$2,$*$3,$*$4\n",
        "Question,A,B,C,D,Answer\n…$q,$1,$2,$3,$4,$K) $a\n",
    ]);
}

#[test]
fn rows_may_outgrow_the_header_at_its_start_middle_or_end() {
    assert_all_give_the_quiz(&[
        "Question,Correct,Answers\n…$q,$k,$1,$2,$3,$4\n",
        "Question,Wrong answers,Answer\n…$q,$x,$y,$z,$a\n",
        "Wrong answers,Answer,Question\n…$x,$y,$z,$a,$q\n",
    ]);
}

#[test]
fn a_layout_that_could_be_read_otherwise_is_put_to_the_host() {
    for layout in [
        "$z,$y,$x,$a,$q\n",
        "$k,$4,$3,$2,$1,$q\n",
        "Topic,Level,Question,Answer,Wrong\n…$z,$y,$x,$a,$q,$c\n",
        "#separator:tab\n#guid column:1\n#deck column:2\n…$a\t$q\tQuiz::$c\tid$n\n",
    ] {
        let reading = reading(laid_out(layout));
        assert_eq!(reading.pack.questions[0].text, QUIZ[0].0, "{layout}");
        assert!(!reading.guesses.is_empty(), "{layout}");
    }
}

#[test]
fn quotes_around_every_line_or_cell_are_taken_off() {
    assert_all_give_the_quiz(&[
        "\"Question,Answer\"\n…\"$q,$a\"\n",
        "\"\"\"$q\"\",$a\";;\n",
        "'$q','$a'\n",
        "“$q”,“$a”\n",
    ]);
}

#[test]
fn quizlets_separators_may_be_words() {
    assert_all_give_the_quiz(&[
        "$a<sep>$q\n",
        "$a<sep>$q<card>",
        "$a\n#TERM#\n$q\n#CARD#\n",
        "$a[tab]$q\n",
        "$a SEP $q\n",
        "$a xxx $q\n",
        "$a\\t$q\n",
        "$a^$q\n",
        "$a\t$q;\n",
    ]);
}

#[test]
fn a_typed_quiz_may_label_its_options_and_answers_loosely() {
    assert_all_give_the_quiz(&[
        "$q\nA: $1\nB: $2\nC: $3\nD: $4\nANSWER: $K\n\n",
        "$q\nA - $1\nB - $2\nC - $3\nD - $4\nANSWER: $K\n\n",
        "$q\n1) $1\n2) $2\n3) $3\n4) $4\nAnswer: $k\n\n",
        "$n. $q\nA. $1  B. $2  C. $3  D. $4\nAnswer: $K\n",
        "Question $n\n$q\nA. $1\nB. $2\nC. $3\nD. $4\nANSWER $K\n\n",
        "$q\nA. $1\nB. $2\nC. $3\nD. $4\n$K\n",
        "$q\nA. $x\nand so on\nB. $a\nANSWER: B\n",
        "$q\n$1\n$2\n$3\n$4\n$k\n\n",
        "$q\n$a\n$x\n$y\n$z\n",
        "$a\n$q\n",
        "$q\nAnswer - $a\n",
    ]);
}

#[test]
fn a_letter_list_or_a_bots_file_keeps_its_letters_and_categories_out_of_the_questions() {
    assert_all_give_the_quiz(&[
        "$I: $q - $a\n",
        "$I - $q ($a)\n",
        "$I $q [$a]\n",
        "$I\n$q\n$a\n",
        "$I;Empieza por $I;$q;$a\n",
        "س: $q ج: $a\n",
        "$q (Answer: $a)\n",
        "$c:$q*$a\n",
        "[$c] $q*$a\n",
    ]);
    assert_read_as([
        (
            "Legs on an ant?:6:six\nHalf past ten?:10:30",
            "Legs on an ant? = 6 / six; Half past ten? = 10:30",
        ),
        (
            "ما عاصمة العراق؟بغداد\nما عاصمة قطر؟الدوحة",
            "ما عاصمة العراق؟ = بغداد; ما عاصمة قطر؟ = الدوحة",
        ),
        (
            "What B is yellow\nBanana\nWhat E is a bird\nEmu",
            "What B is yellow = Banana; What E is a bird = Emu",
        ),
    ]);
}

#[test]
fn ankis_fields_are_told_by_their_columns() {
    assert_all_give_the_quiz(&[
        "#separator:tab\n…$n\t$q\t$a\n",
        "#separator:tab\n…<img src=a.png>\t$q\t$a[SOUND:a.mp3]\n",
        "#separator:tab\n…$q\t$q<hr id=answer>$a\n",
        "#separator:tab\n#columns:Answer\tNo\tQuestion\n…$a\t$n\t$q\n",
        "#separator:comma\nFront,Back\n…$q,$a\n",
        "#separator:tab\n#guid column:1\n#deck column:2\n…$a\t$q\tQuiz::$c\tid$n\n",
    ]);
    assert_read_as([
        ("#separator:tab\n#html:true\n#tags column:1\nsky;Red planet?;Mars", "Red planet? = Mars"),
        (
            "#separator:tab\n<img src=a.png>\tOwl\tIt hoots\nRed planet?\tMars\tRust",
            "Red planet? = Mars",
        ),
    ]);
}

#[test]
fn gift_and_yaml_are_recognised_in_their_rarer_forms() {
    assert_all_give_the_quiz(&[
        "$q {$a}\n\n",
        "::T::$q {$a}\n\n",
        "$q {\n~$x\n# wrong = no points\n=$a\n}\n\n",
        "? $q\n: - $a\n",
        "$q:\n\t- $a\n",
    ]);
    let long_lists = laid_out(&format!("$q:\n{}", "- $a\n".repeat(20)));
    assert_eq!(reading(long_lists).pack.questions.len(), QUIZ.len());
}

#[test]
fn json_may_sit_in_a_script_and_hold_a_games_own_state() {
    assert_all_give_the_quiz(&[
        "register(\"M\", […{q: '$q', a: '$a'},…]);",
        "const size = 5;\nconst quiz = […{q: '$q', a: '$a'},…];",
        "{…$I: ['$q', '$a'],…}",
        "# My quiz\n…{\"q\": \"$q\", \"a\": \"$a\"}\n",
        "[…{question: '$q', answer: '$a', correct: false, userAnswer: ''},…]",
        "[…{question: '$q', content: ['$1', '$2', '$3', '$4'], correct: '$K'},…]",
        "[…{question: '$q', answers: [{t: '$x', ok: false}, {t: '$a', ok: true}]},…]",
        "{…\"$q\": {answer: '$a', category: '$c'},…}",
    ]);
}

#[test]
fn an_answer_is_not_added_to_options_that_hold_it_with_a_full_stop() {
    let reading = reading("Question,A,B,Answer\nWhy?,It is cold.,It is hot.,It is hot");
    assert_eq!(reading.pack.questions[0].options.len(), 2);
}

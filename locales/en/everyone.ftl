### Games in which everyone answers.

## The screen

headline-everyone-html = Everyone, answer! { $team } picked
headline-marking-html = Checking the close calls
headline-answers-in-html = The answers are in
# $count $of
have-answered = { $count } of { $of } in
# $right $of
share-right = { $right } of { $of } right
story-right-html = { $count } <small>right</small>

## The host

close-question = Close the question
# $staking $names
yet-to-answer-html =
    { $staking ->
        [true] Yet to stake: <bdi>{ $names }</bdi>
       *[false] Yet to answer: <bdi>{ $names }</bdi>
    }
# $staking $names $more
yet-to-answer-and-more-html =
    { $staking ->
        [true] Yet to stake: <bdi>{ $names }</bdi> and { $more } more
       *[false] Yet to answer: <bdi>{ $names }</bdi> and { $more } more
    }
close-calls-left =
    { $count ->
        [one] { $count } close call to rule on
       *[other] { $count } close calls to rule on
    }
skip-loses-answers-html = The answers that are in will not count, and everyone gets a new question.
overrule = Overrule
given-title = What people typed
given-count = × { $count }
given-mark =
    { $mark ->
        [right] Right
        [doubtful] Close call
       *[wrong] Wrong
    }
accept-given-html = Accept<span class="unseen"> <bdi>{ $text }</bdi></span>
reject-given-html = Reject<span class="unseen"> <bdi>{ $text }</bdi></span>
more-given = { $count } more
# $text $count
close-call-html = Does “<bdi>{ $text }</bdi>” (× { $count }) count?

## A phone

own-answer-in-html = Locked in: <b>“<bdi>{ $text }</bdi>”</b>
own-pass-in = You passed.
own-not-given = No answer came from you in time.
own-answer-right-html = <b>Right!</b> You said “<bdi>{ $text }</bdi>”.
own-answer-wrong-html = <b>Not this time.</b> You said “<bdi>{ $text }</bdi>”.
# $right $asked
own-score = Your score: { $right } of { $asked }
own-missed = What you missed
own-missed-typed-html = You said “<bdi>{ $text }</bdi>”.

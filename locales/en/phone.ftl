### A player's phone.

## Joining

join-title = Join the game
join-code = Room code
join-name = Your name
join-name-is-given = You will be given a name.
join-any-team = Any
renamed =
    That name was not available, so you have another. The host can change it, or give you back
    your seat if you were here before.
you-are-in = You are in! Keep this page open.

## Playing

confirm-pick = Pick { $hex }
buzz = BUZZ
buzzer-waits = Wait…
first-to-buzz-html = <b><bdi>{ $player }</bdi></b> was first to buzz.
say-it-aloud = Say your answer out loud.
your-captain-html = <b><bdi>{ $player }</bdi></b> is your captain for this one. Tell them what you think!
your-answer = Your answer
lock-it-in = Lock it in
vote = Vote
pass = Pass
your-teams-votes = Your team's votes. Tap one to back it.
votes-to-pass = Pass · { $count }
# $player $text $fate
verdict-on-player-html =
    { $fate ->
        [won] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: correct!
        [scored] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: correct, and a point!
        [in] <bdi>{ $player }</bdi> locked in <b>“<bdi>{ $text }</bdi>”</b> for your team.
        [doubtful] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: someone will decide if it counts.
        [waiting] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: correct, if the first answer does not count.
        [beaten] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: but the hex is not yours.
       *[wrong] <bdi>{ $player }</bdi> answered <b>“<bdi>{ $text }</bdi>”</b>: not accepted.
    }
# $text $fate
verdict-on-team-html =
    { $fate ->
        [won] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: correct!
        [scored] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: correct, and a point!
        [in] Your team has locked in <b>“<bdi>{ $text }</bdi>”</b>.
        [doubtful] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: someone will decide if it counts.
        [waiting] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: correct, if the first answer does not count.
        [beaten] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: but the hex is not yours.
       *[wrong] Your team answered <b>“<bdi>{ $text }</bdi>”</b>: not accepted.
    }
player-passed-html = <bdi>{ $player }</bdi> passed for your team.
team-passed-html = Your team passed.
team-voted-to-pass-html = Your team voted to pass.
team-timed-out-html = Your team ran out of time.
nobody-buzzed-html = Nobody buzzed in time.
last-question = The question before
play-is-paused = Paused. Nobody can answer until play goes on.

## With no host

game-controls = Game controls
appeal = Appeal
review-theirs-html = The other team typed <b>“<bdi>{ $text }</bdi>”</b>. Be fair: does it count?
review-own-html =
    The computer takes your word for it. Be honest: does <b>“<bdi>{ $text }</bdi>”</b> count?
review-no = No
review-yes = Yes, it counts
pass-for-them = They have left: pass for them
accept-for-them = They have left: it counts
reject-for-them = It does not

## Against the computer

solo-goal =
    { $down ->
        [true] Claim a chain of hexes from top to bottom before the computer crosses the other way.
       *[false] Claim a chain of hexes from left to right before the computer crosses the other way.
    }
solo-letters = Each answer starts with its hex's letter.
# $skill $picks $steals
solo-opponent-html =
    <b>{ $skill ->
        [easy] Easy computer.
       *[medium] Medium computer.
        [hard] Hard computer.
    }</b> Knows { $picks }% of its picks and { $steals }% of steals.
# $address $code
solo-invitation-html = Friends can join you at <b>{ $address }</b> with the code <b>{ $code }</b>.

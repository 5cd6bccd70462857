### The host's controls, on the console and in one-screen play.

host = Host
hosts-controls = Host's controls
start-game = Start the game
next-game = Next game
rematch = Rematch
# $first $second
start-between = Start { $first } v { $second }
go = Go
correct = Correct
wrong = Wrong
skip = Skip
skip-title = Skip after a try?
skip-warning-html = The hex starts again, so { $team } get a new question and the first try at it.
skip-anyway = Skip anyway
keep-the-question = Keep this question
pause = Pause
resume = Resume
nobody = Nobody
change-set-up = Change the set-up
watch-replay = Watch the replay
buzz-for-html = <span class="unseen">Buzz for</span> { $team }
# $key $gamepad
buzzer-keys = key { $key } or gamepad { $gamepad }

## One-screen play

how-to-pick = Click their hex, or use the arrows and Enter
hear-other-team = Hear the other team
reveal = Reveal the answer
reveal-now = Reveal now
show-what-they-typed = Show what they typed
spoiled = This answer has been shown. Skip, or award it:
questions-repeat = Questions now repeat

## The question

secret-answer = Answer: keep it off the TV
also-accept-html = Also: <bdi>{ $answers }</bdi>
spoiled-on-console = This answer has been on the screen. Skip to a new question, or award the hex.
questions-come-round = The questions have run short, so the oldest are coming round again.
votes-so-far =
    { $count ->
        [one] { $count } vote so far
       *[other] { $count } votes so far
    }
count-votes = Count them now
# $team $text
team-typed-html = { $team } typed <b>“<bdi>{ $text }</bdi>”</b>
# $team $player $text
player-typed-html =
    { $team } <span class="muted">(<bdi>{ $player }</bdi>)</span> typed <b>“<bdi>{ $text }</bdi>”</b>
judge-is-unsure = The judge is not sure. Is it correct?
accept-guess = Accept it
reject-guess = Reject it
show-on-screen = Show on screen
add-to-my-pack = Add to my pack
in-your-pack = In your pack
error-too-late-to-add = The game has moved on. Add it in the editor.

## More

award-title = Award this hex to
amend-title = Change who owns a hex
# $label $cell $team
amend-owned = { $label } ({ $cell }): { $team }
# $label $cell
amend-free = { $label } ({ $cell }): free
give-to-html = Give to { $team }
make-it-free = Make it free
flag-title = A bad question?
never-ask =
    { $open ->
        [true] Never ask this question again
       *[false] Never ask the last question again
    }
flagged = That question will not be asked again.
meter-title = The win-chance meter
switch-meter =
    { $show ->
        [true] Show the meter
       *[false] Hide the meter
    }
elsewhere-title = Run it from elsewhere
host-from-phone = Host from a phone
open-tv-screen = Open the TV screen
one-screen-play = One-screen play
pick-by-keyboard = To pick by keyboard, type the hex's letter or use the arrows, then press Enter.

## Teams and players

people-title = Teams and players
# $address $code
players-join-at-html = Players join at <b>{ $address }</b> with the code <b>{ $code }</b>.
all-players = All { $count } players
away = away
rename = Rename
another-team = Another team
move-player = Move
move-to-html = <span>Move to <bdi>{ $team }</bdi></span>
remove-player = Remove
bar-player = Bar…
bar-effect = They leave the room, and cannot join again from this phone or under this name until you let them.
bar-confirm-html = <span>Bar <bdi>{ $player }</bdi></span>
barred-title = Barred
readmit-html = <span>Let <bdi>{ $player }</bdi> back in</span>
# $player $seat
likely-return-html = Is <bdi>{ $player }</bdi> really <bdi>{ $seat }</bdi>, in another browser?
confirm-return = Yes, give the seat back
give-seat-title = Give a seat back
give-seat-hint = Someone who has had to join again takes over their old name, team and record.
give-seat-player = Joined again as
give-seat-seat = Was
give-seat = Give the seat back
has-withdrawn = not playing
back-to-the-game = Back to the game
change-team = Change the name or colour
team-name = Team name
shuffle = Shuffle the teams
lock-room =
    { $lock ->
        [true] Lock the room
       *[false] Unlock the room
    }

## When no phone gets through

network-title = No phone gets through?
network-same-wifi = Phones must be on the same Wi-Fi as this computer, not on mobile data or a VPN.
network-firewall = Let LetterLock through this computer's firewall.
network-hotspot =
    Guest, school and pub networks often keep devices apart. Put everyone on a phone's hotspot instead.
network-whole-address-html = Type the whole address: <b>{ $address }</b>
network-other-addresses = Or try another of this computer's addresses:

### Why the rules refuse a value or a command. An id is also the API's code, so it never changes.

error-bad-size = The size must be 4, 5 or 7, not { $given }.
error-bad-cell = "{ $given }" is not a hex: give a column and a row, such as c3.
error-bad-best-of = A series is the best of 1, 3 or 5 games, not { $given }.
error-bad-seconds = The clock takes 2 to 600 seconds, or 0 for no clock, not { $given }.
error-bad-minutes = A break lasts 1 to 120 minutes, not { $given }.
# $most $given
error-bad-rounds = All tables play 1 to { $most } rounds, not { $given }.
error-bad-difficulty = The difficulty must be 1, 2 or 3, not { $given }.
error-empty-name = A name needs at least one character.
# $most $length
error-long-name = A name can have { $most } characters, and this one has { $length }.
# $fewest $most $given
error-bad-team-count = A tournament takes { $fewest } to { $most } teams, not { $given }.
error-twin-teams = Two teams are called "{ $name }".
error-computer-with-host = A game against the computer needs typed answers and no host.

error-no-host-needs-typing = A game with no host needs typed answers, for the judge to read.
error-unknown-pack = There is no pack called "{ $id }".
error-nothing-suits = No question in the chosen packs suits those filters and that kind of board.
# $size $hexes
error-too-few-to-print =
    A { $size } board needs { $hexes } questions that can be read aloud, and these packs hold fewer.
    Add a pack, or choose a smaller board.
# $size $cell
error-off-board = A { $size } board has no hex { $cell }.
error-empty-answer = Type an answer first, or pass.
# $most $length
error-long-typed-answer = An answer can have { $most } characters, and this one has { $length }.
# $most $length
error-long-message = The message can have { $most } characters, and this one has { $length }.
error-name-needed = Type a name to join.
error-no-such-team = This room has no team { $id }.

error-not-joined = Join the room first.
error-players-only = Only a player can do that.
error-host-only = Only the host can do that.
error-nobody-rules = This game has no host: that is up to the teams and the judge.
error-up-to = That is up to { $team }.
error-captain-answers = { $captain } is the captain for this question.
error-computers-turn = It is the computer's turn.
error-no-longer-in-room = You are no longer in this room.
error-team-is-not-playing = Your team is not playing in this series.
error-barred = The host has barred you from this room.
error-name-is-barred = The host has barred that name from this room.

error-stale-step = The game had already moved on, so that was not counted.
error-out-of-place = That is not possible now. { $cause }
error-half-time = It is half-time. Play goes on when the host ends the break.
error-no-break = There is no break to end.
error-not-started = The series has not started yet.
error-already-started = The series has already started.
error-series-under-way = The set-up cannot change while a series is under way.
error-series-is-over = The series is already over.
error-rematch-too-soon = A rematch has to wait until the series is over.
error-rematch-is-due = The series is over. Start a rematch instead.
error-game-is-over = This game is over.
error-game-is-not-over = This game is not over yet.
# $now $wanted
error-no-shorter = This is a best of { $now }, so a best of { $wanted } is no shorter.
# $first $second $wanted
error-both-would-win = At { $first }–{ $second }, both teams would have won a best of { $wanted }.
error-teams-are-level = The teams are level on games and on hexes. Play for one more hex first.
error-nothing-to-undo = There is nothing to undo.
error-nothing-was-missed = No question has been missed in this night.
error-packs-are-empty = The chosen packs hold no questions for this board.

error-hex-is-claimed = Hex { $cell } is already claimed.
error-hex-is-open = That hex is open: award it instead.
error-hex-unchanged = That would leave hex { $cell } as it is.
error-question-is-open = A question is already open.
error-no-open-question = No question is open.
error-question-has-gone = That question is no longer on the screen.
error-nothing-awaits-go = Nothing is waiting for Go.
error-nobody-has-buzzed = Nobody has buzzed yet. To move on, award the hex or skip.
error-buzzed-first = { $name } buzzed first.
error-buzzers-are-closed = The buzzers are not open.
error-false-start = Too early! You are locked out for a second after Go.
error-locked-out = You buzzed before Go, so you must wait a moment.
error-no-steal-due = No steal is due.
error-already-revealed = The answer is already showing.
error-answers-are-spoken = In this game answers are spoken, not typed.
error-answer-is-in = The answer is already in.
error-no-votes = Nobody has voted yet.
error-already-answered = You have already answered this question.
error-answers-are-closed = The question has closed, so that was not counted.
error-everyone-answers = Everyone answers in this game: close the question, or rule on an answer by its text.
error-teams-answer = In this game a question closes with its team's answer.
error-nobody-typed-that = Nobody gave that answer.
error-nothing-to-review = No answer is waiting for a decision.
error-nothing-to-appeal = There is no answer of yours to appeal.
error-nothing-typed = That team has typed no answer.
error-no-clock-running = No clock is running.
error-clock-awaits-go = The clock is waiting for Go.
error-clock-is-not-paused = The clock is not paused.
error-still-time = There is still time.

error-room-is-locked = The host has locked this room. Ask them to let you in.
error-room-is-full = This room is full: it holds { $most } players.
error-no-such-player = That player is not in the room.
error-not-barred = That player is not barred.
error-same-seat = That player has that seat already.
error-computers-team = The computer plays for that team. Join the other one.
error-computer-is-not-due = No answer is due from the computer.
error-computer-in-tournament = The computer cannot play in a tournament.

error-no-tournament = This room is not playing a tournament.
error-draw-too-soon = A new draw has to wait until the play under way is over.
error-tournament-under-way = The room can go back to two teams once this tournament is over.
error-match-under-way = A match is under way.
error-next-match-is-due = This match is over. Start the next one instead.
error-standings-too-soon = The standings have to wait until this match is over.
error-standings-are-shown = The standings are already on the screen.
error-tournament-is-over = The tournament is over. Draw it again, or change the set-up.
error-not-in-tournament = { $team } are not in the tournament.
error-already-out = { $team } are already out of the tournament.
error-drawn-since = The room has moved on to a new draw or new teams since that series. Undo that first.
error-withdrawn-since = One of these teams has withdrawn. Undo that first.
error-cut-short = This series was cut short. Undo that first.

error-no-such-board = Name one of this round's boards, from 0 to { $last }.
error-team-needed = There is no team to join yet. Give yours a name.
error-tables-need-typing = When all tables play at once, answers must be typed.
error-one-match-at-a-time = That is only for a room in which all tables play at once.
error-all-tables-play = All tables play at once here: close the question, rule on an answer by its text, or amend a board.
error-team-name-is-taken = There is already a team called “{ $team }”. Join it, or give yours another name.
error-too-many-teams = This room is full of teams: it holds { $most }. Join one of them.
# $fewest $given
error-too-few-teams = It takes { $fewest } teams to start, and there are { $given } so far.
error-teams-are-settled = Play has begun, so only the host can move you to another team.
error-no-board = Your team has no board in this round. Its right answers still score.
error-already-staked = A hex is already staked on that board.
error-hex-is-staked = That hex is staked on the open question. Change it once that has closed.
error-round-under-way = A round is under way.
error-round-is-over = The round is over.
error-rounds-unchanged = That is the number of rounds already.
error-rounds-are-played = Round { $begun } has begun, so there cannot be fewer.

### Why a log or a saved game cannot be read.

# $cause is one of the damage messages below.
# $number $cause
error-broken-log = Event { $number } cannot follow those before it. { $cause }
error-not-a-game = This is not a whole saved game: { $cause }
error-newer-game = This game was saved in format { $format }, by a newer LetterLock: upgrade to open it.
# $number $cause
error-bad-event = Event { $number } cannot be read: { $cause }
error-empty-game-file = It is empty.
error-other-kind-of-file = It is a .{ $extension } file.
error-empty-game = Nothing happens in it.
error-unloadable-game =
    That file cannot be loaded. { $cause } A saved game is the .json file from a night's report.

damage-another-match-due = Another match is due.
damage-cut-short = The series was cut short.
damage-draw-size = The draw has too few or too many teams.
damage-hex-not-free = The hex is not free.
damage-hex-off-board = The hex is off the board.
damage-hex-open = The hex is open.
damage-letters-missing = The letters do not fill the board.
damage-no-answer-due = No answer is due.
damage-no-game-due = No game is due.
damage-no-open-question = No question is open.
damage-no-pick-due = No pick is due.
damage-no-round-due = No round is due.
damage-no-such-board = There is no such board.
damage-no-series = No series has started.
damage-no-such-player = There is no such player.
damage-no-such-team = There is no such team.
damage-not-answered = The team has not answered.
damage-not-in-tournament = The team is not in a tournament.
damage-nothing-to-appeal = There is nothing to appeal.
damage-nothing-to-undo = There is nothing to undo.
damage-past-that-stage = The question is past that stage.
damage-player-number = The player's number is out of order.
damage-series-over = The series is over.
damage-series-under-way = A series is under way.
damage-team-drawn-twice = A team is drawn twice.
damage-team-missing = A team is missing before this one.
damage-team-plays-itself = A team cannot play itself.
damage-too-short = The series cannot be that short.
error-event-too-large = One of its events is larger than any that a room writes.

### All tables at once.

## Setting up

home-tables = Pub quiz for many tables
setup-all-tables = All tables at once
setup-all-tables-hint = 3 to 32 teams on phones: one question for the room, and a board for each pair
setup-tables-found-teams = You can leave this empty: tables name their own teams from their phones.
setup-rounds = Rounds
setup-tables-voice = Each table sends one answer. With “Everyone's”, each phone answers in private and the table's commonest answer goes in.
# $rounds $questions $seconds $minutes
length-of-rounds =
    { $rounds ->
        [one] That is one round of about { $questions } questions, at { $seconds } seconds a question.
       *[other] That is { $rounds } rounds of about { $questions } questions, at { $seconds } seconds a question, with { $minutes } minutes between rounds.
    } Half-time is extra. If you run late, you can end a round early or play fewer.

## Teams

join-your-table = Or join your table's team
error-table-needed = Name a new team, or choose your table's.
join-new-team =
    { $first ->
        [true] Your team's name
       *[false] Name a new team
    }
found-a-team = One phone at each table names its team. The others scan the code and join it.
teams-wanted =
    { $teams ->
        [0] No teams yet. It takes three to start.
        [one] One team so far. It takes three to start.
       *[other] { $teams } teams so far. It takes three to start.
    }
choose-a-team =
    { $has_one ->
        [true] Change team
       *[false] Choose a team to play in
    }
new-teams-name = A new team's name
found-team = Start this team
add-team-title = Add a team
add-team = Add
add-team-effect = It scores points at once, and has a board from the next round. A team that has withdrawn comes back under its name.
withdraw-from-rounds = It leaves the table, and its open board goes to its opponent. Undo brings it back.

## A round

headline-all-tables-html = Tonight's teams
headline-all-stake-html = Stake a hex!
headline-stake-html = { $team }, stake a hex
headline-staked-html = { $team } have staked
headline-all-answer-html = Every table, answer!
headline-board-won-html = { $team } win the board!
headline-round-over-html = That is round { $round }!
# $round $rounds
headline-after-round-html = The table after round { $round } of { $rounds }
round-number = Round { $round }
# $round $rounds
round-of-rounds = Round { $round } of { $rounds }
coming-up =
    { $lettered ->
        [true] The next answer's letter
       *[false] The next question
    }
# $right $teams
tables-knew =
    { $right ->
        [0] No team knew it
       *[other] { $right } of { $teams } teams knew it
    }
neither-had-it = Neither team had it, so the hex stays free
your-turn-to-stake = Your turn! Tap a free hex.
away-colour-html = The two teams' colours are too alike, so on this board you are { $team }.
how-to-stake =
    On your team's turn, choose any free hex. Answer right and it is yours; miss, and the other team
    can steal it. Join your two sides to win the board.
table-was-right = was right
table-has-answered = has answered
table-has-left = Left
points-html =
    { $points ->
        [one] { $points }<span class="unseen"> point</span>
       *[other] { $points }<span class="unseen"> points</span>
    }
# $first $its_hexes $second $their_hexes
hexes-held = The board. Hexes: { $first } { $its_hexes }, { $second } { $their_hexes }.
has-bye = No opponent:
playing-for-points = Just arrived
no-board-this-round = Your team has no board in this round. Every right answer is still a point.

## The host

start-round = Start round { $round }
stake-for-the-rest = Stake for the rest
end-round = End the round now
end-round-rule = An open board goes to the team that needs fewer hexes to join its sides. An open question is dropped.
make-it-rounds =
    { $rounds ->
        [one] Make it one round
       *[other] Make it { $rounds } rounds
    }
back-to-all-boards = Back to all the boards
one-board-hint = While tables are staking, choose a free hex to stake it for this one. Choose a claimed hex to change its owner.
one-board-has-gone = That board is not in play.

## The table

table-points = Points
table-order = Boards won come first, then points for right answers, then hex difference, then the draw.
# $won $points
won-and-points =
    { $won } won · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $place $teams $won $points
own-standing =
    Place { $place } of { $teams } · { $won } won · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## The rules page

rules-everyone-html =
    <b>Everyone answers.</b> Every phone answers in private. The picking team takes the hex if half of
    it is right, or if the other team does no better. Otherwise the other team steals it, if any of it is right.
rules-tables =
    The room hears one question, and each pair of teams has a board of its own. The screen gives the
    next answer's letter, and on each board the team whose turn it is stakes a free hex. Then every
    team answers. The staking team claims its hex if it is right, and otherwise the other team can steal it.
rules-tables-points =
    Every right answer is a point, even with no board to play on. Winners meet winners in the next
    round, and nobody goes out. The table goes by boards won, then by points.

## Afterwards

tables-at-once =
    { $teams ->
        [one] All tables at once: { $teams } team
       *[other] All tables at once: { $teams } teams
    }
report-boards = The boards, with the hexes that each team claimed
report-board-won-html = Won by <bdi>{ $team }</bdi>
# $round $board
replay-board = Round { $round } · board { $board }
# $board $round
error-no-board-to-replay = This room has no board { $board } in round { $round }.
# $place $team $won $points
terminal-table-row = { $place }. { $team }: won { $won }, points { $points }

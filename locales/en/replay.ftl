### The replay of a room's games.

replay-title = Replay · { $code }
replay-games = Games
replay-game = Game { $game }
replay-graph = Each team's chance of winning, move by move
replay-slider = Move
replay-show = Show that move
replay-back = Back
replay-forward = Forward
# $team $before $after
replay-turning-point-html = Turning point: { $team } from { $before }% to { $after }%

## What happened at a move

# $number $last
replay-move = Move { $number } of { $last }
replay-first-pick-html = First pick to { $team }
replay-down-html = Top to bottom: { $team }
replay-across-html = Left to right: { $team }
# $team $label
replay-picked-html = { $team } picked <bdi>{ $label }</bdi>
replay-steal-chance-html = A chance for { $team } to steal
replay-close-call-html = A close call for { $team }
# $team $label
replay-stole-html = { $team } stole <bdi>{ $label }</bdi>
# $team $label
replay-claimed-html = { $team } claimed <bdi>{ $label }</bdi>
replay-missed-html = Nobody had <bdi>{ $label }</bdi>
# $label $team
replay-given-html = The host gave <bdi>{ $label }</bdi> to { $team }
replay-freed-html = The host gave <bdi>{ $label }</bdi> to nobody
replay-overruled = The host overruled the judge on an answer.
replay-cut-short = The series was cut short
# $game $team
replay-won-html = Game { $game } to { $team }

## Refusals

error-nothing-to-replay = This room has no game to replay yet.
# $game $series
error-no-game-to-replay = This room has no game { $game } in series { $series }.

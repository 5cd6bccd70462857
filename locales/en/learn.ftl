### The pages about Hex itself. A $side is "red" or "blue".

stone-name =
    { $side ->
       *[red] Red
        [blue] Blue
    }
# The letter on a stone.
stone-mark =
    { $side ->
       *[red] R
        [blue] B
    }
learn-practice = Practice
learn-no-draw = No draw
learn-strategy = Strategy

## Practice

practice-title = Practice Hex
practice-thinking = The computer is thinking
practice-your-move = Your move
practice-to-move =
    { $side ->
       *[red] Red to move
        [blue] Blue to move
    }
practice-computer-wins = The computer wins
practice-you-win = You win!
practice-side-wins =
    { $side ->
       *[red] Red wins!
        [blue] Blue wins!
    }
practice-goal-html =
    { $side ->
       *[red] <b class="team">Red</b> has to join top and bottom.
        [blue] <b class="team">Blue</b> has to join left and right.
    }
practice-joined-html =
    { $side ->
       *[red] <b class="team">Red</b> has joined top and bottom.
        [blue] <b class="team">Blue</b> has joined left and right.
    }
# $side $cell
practice-played =
    { $side ->
       *[red] Red played { $cell }.
        [blue] Blue played { $cell }.
    }
practice-swapped = Blue swapped, and has the opening stone at { $cell }.
practice-hint-play-html = Hint: play <b>{ $cell }</b>.
practice-hint-swap-html = Hint: <b>swap</b>.
practice-try-again = Try again
practice-let-it-move = Let the computer move
practice-opponent-name =
    { $opponent ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
        [friend] Friend
    }
practice-first = First
practice-second = Second
practice-swap-rule = Swap rule
practice-may-swap = Blue may take over a strong first stone.
practice-undo = Undo your turn
practice-hint = Hint
practice-swap = Swap: take Red’s stone
practice-again = Play again
practice-opponent = Opponent
practice-you-play = You play
practice-new-game = New game
practice-rules =
    Take turns to put down a stone; Red starts. Starting is an advantage, so under the swap rule
    Blue may answer the first stone by taking it over, mirrored to suit Blue’s sides.

## Why there is no draw

walk-title = Why there is no draw
walk-winner =
    { $side ->
       *[red] Red wins
        [blue] Blue wins
    }
walk-exit =
    { $side ->
       *[red] The walk left at the bottom left. The dashed chain runs along its red bank.
        [blue] The walk left at the top right. The dashed chain runs along its blue bank.
    }
walk-guessed-right =
    { $side ->
       *[red] You said Red: well spotted!
        [blue] You said Blue: well spotted!
    }
walk-guessed-wrong =
    { $side ->
       *[red] You said Red: not this time.
        [blue] You said Blue: not this time.
    }
walk-step-number = Step { $number }
# A $bank is a hex's name or one of the four shores.
walk-red-bank-html = Red on the walker’s left: <b class="team coral">{ $bank }</b>.
walk-blue-bank-html = Blue on the right: <b class="team blue">{ $bank }</b>.
walk-top-shore = the top shore
walk-bottom-shore = the bottom shore
walk-left-shore = the left shore
walk-right-shore = the right shore
walk-shuffle-size = Shuffle { $size }
walk-carry-on = Carry on
walk-question = Who has won?
walk-invitation = Click any hex to change its colour. Try to leave nobody with a chain.
walk-red-has = Red has
walk-blue-has = Blue has
walk-back = Back
walk-step = Step
walk-pause = Pause
walk-play = Play
walk-finish = Finish
walk-controls = Walk the coastline
walk-shuffle = Shuffle a new board

## The proof

proof-walk-title = The walk
proof-walk =
    Count the four shores as land: red above and below, blue to either side. Set off from the top
    left, where red shore meets blue, and follow the edges that have red on your left and blue on
    your right.
proof-no-branch-title = It cannot stop or branch
proof-no-branch =
    Three hexes meet at every corner. You arrive between a red one and a blue one, facing the third.
    If that is red, turn right; if blue, turn left. There is always one way on, and only one.
proof-no-loop-title = It cannot loop
proof-no-loop =
    The first corner that you came back to would need three coast edges: in, out, and in again. No
    corner has more than two. The edges run out, so the walk must leave the board where two shores
    meet.
proof-exit-title = The exit names the winner
proof-exit =
    Each bank is unbroken land of one colour. Leave at the top right, and the blue bank has joined
    left to right. Leave at the bottom left, and the red bank has joined top to bottom. The bottom
    right is no exit: going out there would put blue on your left.
proof-squares-title = Squares would break it
proof-squares =
    Four squares meet at a corner, so two coasts can cross there. On a chessboard nobody has a
    chain, or, if touching corners count, both have.
proof-moves-title = Nobody runs out of moves
proof-moves =
    Any free hex may be taken. If none is left, the board is full, and the walk shows that somebody
    has already won. Only one side has: a chain from top to bottom is a wall between left and right.
proof-first-wins-title = Red can force a win
proof-first-wins =
    With no draws, one player has a sure way to win. Suppose it were the second. The first could put
    a stone anywhere, and then steal that strategy by acting as the second player. A spare stone
    never hurts, so both would win, which is impossible. This is John Nash’s strategy-stealing
    argument.
proof-limits-title = What that does not show
proof-limits-html =
    It names no winning move, and a poor opening still loses. Nor does it hold under the swap rule,
    or in the quiz, where a pick can go to the other team. <a href="{ $address }">The first pick is
    worth far less</a> there.
proof-history-title = Who found it
proof-history-html =
    Piet Hein invented Hex in 1942, and Nash found it again a few years later. The walk comes from
    David Gale’s <cite>The Game of Hex and the Brouwer Fixed-Point Theorem</cite> (1979). Gale
    showed that “no draw” is equivalent to Brouwer’s theorem: any continuous map of a square into
    itself leaves some point where it was.
proof-squares-picture = Four squares, coloured like a chessboard

## The strategy guide

guide-title = A strategy guide
guide-play-on = Play it out against the computer

guide-bridge-title = Build bridges
guide-bridge =
    Two stones with two free hexes between them make a bridge. Take one way across, and the owner
    takes the other. It is as safe as touching and covers more ground, and it works against a shore
    too.
guide-bridge-task-html = <b>You are Blue.</b> Try to cut one of Red’s three links.
guide-bridge-through-html =
    <b>Red plays { $reply } and is through.</b> Those two stones had won before you began.
# $attack $reply
guide-bridge-holds-html =
    <b>You took { $attack }, so Red takes { $reply }.</b> The link holds. Try another.
# $attack $reply
guide-bridge-ignored-html =
    <b>Red has nothing to fear from { $attack },</b> and closes a link at { $reply }.
guide-bridge-restart = Start again

guide-block-title = Block by building
guide-block =
    A chain just steps round a lone stone. The only block that lasts is a chain of your own, so look
    for the hex that stands in their way and links up with yours.
guide-block-task-html = <b>You are Blue.</b> Red is heading down. One move stops it: which?
guide-block-wins-html =
    <b>Yes: { $cell } is the only move that wins.</b> It blocks Red and makes a bridge to your
    stone.
guide-block-loses-html =
    <b>After { $cell }, Red can force a way through.</b> The ringed hex does both jobs.

guide-centre-title = Start in the centre
guide-centre =
    A stone in the middle can turn either way and lies across most of the other side’s routes. The
    short diagonal is strong too. The two sharp corners do almost nothing.
guide-centre-task-html = <b>You are Red.</b> Choose an opening, and see whether it wins.
guide-centre-wins-html = <b>With perfect play, { $cell } wins.</b> The ringed openings win.
guide-centre-loses-html = <b>With perfect play, { $cell } loses.</b> The ringed openings win.

guide-letter-title = Mind your weak letters
guide-letter =
    In the quiz a pick only asks a question, and a miss offers the hex to the other team. Picking a
    vital hex on a weak letter can hand it over, and they still pick next.
guide-letter-knowing = Chance of knowing
guide-letter-task-html =
    <b>You are Red.</b> Q wins at once. The other way needs both S and T. Which do you pick?
# $letter $game $claimed $stolen
guide-letter-prospect-html =
    <b>Pick { $letter }, and you win { $game }% of games.</b> You claim it { $claimed }% of the
    time, and Blue steals it { $stolen }% of the time.
guide-letter-best =
    That is the best pick: take what both teams know, and leave what only you know for later.
guide-letter-poor = There is a much better pick.

fairness-title = Is the first pick fair?
fairness-verdict =
    Very nearly, unless the questions are easy. Every miss loosens the first picker’s grip, and a
    bigger board or a longer series evens things out further.
fairness-source-html =
    The figures come from simulated games between equal teams that pick well, with the first pick
    changing sides each game. Run <code>letterlock fairness</code> to make them again.
fairness-caption = The chance that the team picking first wins
fairness-picks = Picks right
fairness-steals = Steals right
fairness-best-of = Best of{"\u00A0"}{ $games }

## Positions that cannot be

# $number $attempt
error-move-after-win = Move { $number } ({ $attempt }) cannot be played: the game is already won.
# $number $attempt
error-move-off-board = Move { $number } ({ $attempt }) cannot be played: that hex is off the board.
# $number $attempt
error-move-taken = Move { $number } ({ $attempt }) cannot be played: that hex is taken.
# $number $attempt
error-move-no-swap-rule =
    Move { $number } ({ $attempt }) cannot be played: this game has no swap rule.
# $number $attempt
error-move-swap-out-of-turn =
    Move { $number } ({ $attempt }) cannot be played: only the second move can be a swap.
error-not-computers-turn = It is not the computer's turn.
error-no-hint-now = There is a hint only when it is your turn.
# $place $letter
error-colouring-letter = Hex { $place } must be R or B, not { $letter }.
error-colouring-length = A board has 16, 25 or 49 hexes, not { $count }.
# $size $cell
error-colouring-off-board = A { $size } board has no { $cell }.
error-lesson-is-won = Red has already won.
error-lesson-hex-not-free = There is no free hex at { $cell }.

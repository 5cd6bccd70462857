### A board and the host's sheet on paper.

print-title = Print a board
print-lede = No screen? Put a paper board on the table, and read from the host's sheet.
print-packs = Packs
print-default = With none ticked, the questions are general knowledge.
print-deal = Deal the board

## The paper

print-board-number = Board { $number }
print-ready = Ready to print
print-one-side = Print on one side only, or the answers will be on the back of the board.
print-now = Print
print-another = Deal another
print-change = Change the size or packs
print-down = Top to bottom
print-across = Left to right
print-sheet = The host's sheet
print-rules-html =
    Teams take turns to pick a hex, and { $mark } goes first. A right answer claims it: draw the
    team's mark on it. After a wrong one, the other team may steal. If both miss, the hex stays
    free, and its spare question is asked next time. The first team to join its two sides wins.
print-question = Question and answer
print-spare = Spare, if both teams miss
print-no-spare = None left: use another hex's spare, and say its letter.

### What an undo takes back. Each stands under the Undo button, where there is little room.

move-pick = the pick of { $hex }
move-answer = the answer to { $hex }
move-pass = the pass on { $hex }
move-time-out = the time-out on { $hex }
move-correct = Correct on { $hex }
move-wrong = Wrong on { $hex }
move-hear-steal = the steal call on { $hex }
move-award = the award of { $hex }
move-appeal = the appeal on { $hex }
move-close = the close of { $hex }
move-mark = the ruling on { $hex }
move-amendment = the change to { $cell }
move-shortening = the shortening
move-early-end = the early end
move-next-game = the new game
move-start = the start
move-draw = the draw
move-withdrawal = { $team } leaving
move-room-question = the question
move-room-ruling = the ruling
move-rounds-change = the number of rounds
move-new-teams = the new teams

taken-back = Taken back: { $what }

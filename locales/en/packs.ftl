pack-default-name = My questions

## What is wrong with a question

pack-flaw-blank = There is no question and no answer.
pack-flaw-no-question = “{ $answer }” has no question.
pack-flaw-no-answer = “{ $question }” has no answer.
pack-flaw-long-question = The question is longer than { $most } characters.
pack-flaw-long-answer = An answer is longer than { $most } characters.
pack-flaw-only-a-link = The question is only a link, and a game fetches nothing from the internet.
pack-flaw-spreadsheet-error = The answer is a spreadsheet error, { $answer }.
pack-flaw-repeats = This repeats question { $number }.
pack-flaw-given-away = The question gives away its answer, “{ $answer }”.
# $answer $stated
pack-flaw-wrong-letter = “{ $answer }” does not start with { $stated }.
# $answer $stated $letter
pack-flaw-other-letter = “{ $answer }” does not start with { $stated }, so it goes under { $letter }.
pack-flaw-no-letter = “{ $answer }” suits no letter, so it plays on numbered boards only.
pack-flaw-long-list = Only the first { $most } alternatives and options are kept.
pack-flaw-long-note = Only the first { $most } characters of a note are kept.

## What the library refuses

error-no-such-pack = You have no such pack. If it was deleted, restore it on the Packs page.
error-pack-not-shared = This link opens no pack. Its host may have stopped sharing it.
error-not-own-question = That question is not in a pack of your own, so it cannot be changed.
# $question $answers
error-question-changed = This was changed elsewhere, and now reads: { $question } – { $answers }
# $name $language $described $description
error-pack-changed = { $described ->
    [true] This was changed elsewhere, and now reads: { $name } ({ $language }) { $description }
   *[false] This was changed elsewhere, and now reads: { $name } ({ $language })
}
error-pack-full = A pack holds up to { $most } questions. Start another.
error-library-full =
    A host can store { $megabytes } MB on this server, and that would be more. Delete a pack, then
    erase it.
error-not-media =
    That is not a picture (PNG, JPEG, GIF, WebP, AVIF) or a sound (MP3, Ogg, WAV, FLAC, M4A).
error-library-store = The packs cannot be reached: { $cause }.
error-media-gone = That picture or sound is not here. Add it again.
# $folder $cause
error-packs-folder = The packs folder { $folder } cannot be read: { $cause }.

## The `pack` command

# $name $language $format
pack-check-name = Pack:      { $name } ({ $language }, read as { $format })
pack-check-questions = Questions: { $count }
# $question $answer
pack-check-first = First:     { $question } → { $answer }
# $count $letters
pack-check-letters = { $count ->
    [0] Letters:   none
   *[other] Letters:   { $letters }
}
pack-check-problems = Problems:  { $count }
# $line $problem
pack-check-problem = line { $line }: { $problem }
pack-check-guess = guess: { $guess }
pack-convert-without-media = The pictures and sounds are left out. `--to zip` keeps them.
error-pack-not-text = That format is not text. Send it to a file, with `> FILE`.
# $name $cause
error-pack-file-unreadable = { $name } is no built-in pack, and cannot be read as a file: { $cause }
# $name $refusal
error-pack-file-refused = { $name }: { $refusal }

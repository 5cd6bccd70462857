### What became of a press.

press-repeated = Repeated press ignored.
press-too-soon = The page had just changed, so that was ignored.
press-typed-too-late = The answer box has closed, so that typing was ignored.

command-sending = Sending…
command-still-trying = Not through yet. Still trying…
command-arrived = That got through.

error-request-withdrawn = That took too long to get through, so it was not counted.
error-request-reused = That request id has already been used for a different command.
# $most
error-too-many-withdrawn = A command can withdraw at most { $most } others.

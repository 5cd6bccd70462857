### What became of a press.

error-request-withdrawn = That took too long to get through, so it was not counted.
error-request-reused = That request id has already been used for a different command.
# $most
error-too-many-withdrawn = A command can withdraw at most { $most } others.

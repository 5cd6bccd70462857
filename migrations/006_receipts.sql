-- The first event of a command that had a request id holds hashes of that id and of the command.
ALTER TABLE events ADD COLUMN request INTEGER;
ALTER TABLE events ADD COLUMN command INTEGER;

-- A night keeps its UUID when it is saved and loaded, so two rooms may share one.
ALTER TABLE rooms ADD COLUMN night TEXT NOT NULL DEFAULT '';

UPDATE rooms SET night = lower(printf(
    '%s-%s-4%.3s-a%.3s-%s',
    hex(randomblob(4)), hex(randomblob(2)), hex(randomblob(2)), hex(randomblob(2)), hex(randomblob(6))
));

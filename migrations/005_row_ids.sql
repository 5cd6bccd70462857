-- A question that the editor adds has a UUID. One that came from a file is known by its position.
ALTER TABLE pack_questions ADD COLUMN id TEXT;
CREATE UNIQUE INDEX pack_questions_by_id ON pack_questions (pack, id) WHERE id IS NOT NULL;

-- When a pupil who had left the class last came back to it.
ALTER TABLE enrolments ADD COLUMN returned_at BIGINT;

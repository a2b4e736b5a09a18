-- A class is known by its staff's box. A box that has been removed keeps its row, with no token, so
-- that a device which is out of date cannot make it again.
CREATE TABLE boxes (
    row INTEGER PRIMARY KEY,
    id BLOB NOT NULL UNIQUE,
    class BLOB NOT NULL,
    holder INTEGER NOT NULL,
    serial INTEGER NOT NULL DEFAULT 0,
    token_hash BLOB UNIQUE,
    -- It is part of every place's check, so raising it makes each device read the box afresh.
    epoch INTEGER NOT NULL DEFAULT 0,
    count INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL DEFAULT 0,
    used INTEGER NOT NULL
);
CREATE INDEX boxes_of_class ON boxes (class);

-- A message that has been trimmed keeps its hash for a while, so that it cannot be added again.
CREATE TABLE messages (
    box INTEGER NOT NULL REFERENCES boxes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    hash BLOB NOT NULL,
    sender INTEGER NOT NULL,
    sealed BLOB,
    UNIQUE (box, number),
    UNIQUE (box, hash)
);

-- These tell a device that has been shut out from one whose class the server has lost.
CREATE TABLE former_tokens (hash BLOB PRIMARY KEY, used INTEGER NOT NULL) WITHOUT ROWID;

PRAGMA user_version = 1;

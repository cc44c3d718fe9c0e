-- Version 1. Times are milliseconds since 1970, and `bytes` is what a row costs on disk.
CREATE TABLE sessions (
    id TEXT PRIMARY KEY, -- the context's
    tenant TEXT, -- NULL for the operator
    step_mode INTEGER NOT NULL,
    start_time INTEGER NOT NULL,
    end_time INTEGER,
    browser_version TEXT NOT NULL
);
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL,
    tab_id TEXT,
    type TEXT NOT NULL,
    timestamp INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    params TEXT NOT NULL,
    result TEXT,
    status TEXT NOT NULL,
    url TEXT NOT NULL,
    error TEXT,
    screenshot_before_path TEXT,
    screenshot_after_path TEXT,
    bytes INTEGER NOT NULL
);
CREATE INDEX actions_by_session ON actions (session_id, id);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    action_id INTEGER NOT NULL REFERENCES actions ON DELETE CASCADE,
    session_id TEXT NOT NULL,
    event_type TEXT NOT NULL,
    timestamp INTEGER NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX events_by_action ON events (action_id);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL,
    goal TEXT NOT NULL,
    planner TEXT NOT NULL,
    system_prompt TEXT NOT NULL,
    stop_reason TEXT NOT NULL,
    timestamp INTEGER NOT NULL, -- of its end
    bytes INTEGER NOT NULL
);
CREATE TABLE steps (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    prompt TEXT NOT NULL,
    reply TEXT NOT NULL,
    success INTEGER NOT NULL,
    PRIMARY KEY (run_id, number)
);
PRAGMA user_version = 1;

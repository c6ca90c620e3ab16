"""The database: each session's append-only log, in SQLite or PostgreSQL."""

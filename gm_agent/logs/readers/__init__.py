"""One small reader for each format of log."""

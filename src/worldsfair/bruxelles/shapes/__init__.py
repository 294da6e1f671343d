"""The shapes of what Bruxelles shows: its views, log entries and the coach's reasons."""

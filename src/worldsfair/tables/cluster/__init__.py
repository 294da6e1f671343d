"""What lets several servers share one PostgreSQL database."""

"""What a bot says: its narrations, its remarks, and prompts for people."""

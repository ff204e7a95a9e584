"""What the server keeps: one SQLite database, with its migrations and backups."""

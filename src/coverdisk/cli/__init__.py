"""The `coverdisk` command."""

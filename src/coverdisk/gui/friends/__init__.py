"""The sheets for inviting a friend and for joining one."""

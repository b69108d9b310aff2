"""The screens of Cracker."""

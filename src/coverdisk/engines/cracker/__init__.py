"""The Cracker codebreaker: exact search and a fast strategy."""

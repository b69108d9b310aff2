"""The first screen: both games, and the ways into each."""

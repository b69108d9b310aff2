"""Finds the Hexx puzzles in self-play.

python -m tools.hexx_puzzles                the endgames
python -m tools.hexx_puzzles.middle_game    the middle game
"""

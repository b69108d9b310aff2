"""What the tutorial and the puzzles share: a real board, the scores, and a coach beside them."""

from coverdisk.client.hexx.highlights import Highlights
from coverdisk.client.hexx.picker import Picker
from coverdisk.client.hexx.scene import PlayerCard
from coverdisk.client.hexx.words import COLOUR_NAMES, prompt
from coverdisk.gui.hexx.layout import areas_of
from coverdisk.gui.hexx.play_board import BOARD_KEYS, PlayBoard
from coverdisk.gui.hexx.scoreboard import COMPACT_HEIGHT, Scoreboard
from coverdisk.gui.hexx.sounds import sound_move
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.learning.coach import NARROWEST, Coach
from coverdisk.gui.menus import Command
from coverdisk.gui.screen import GAP, Screen
from coverdisk.gui.sound.effects import Effect
from coverdisk.hexx import Event, Side
from coverdisk.learning.hexx.exercise import Exercise, Phase

_VERDICT_SOUNDS = {Phase.SOLVED: Effect.WIN, Phase.FAILED: Effect.REFUSE}
_VERDICT_DELAY = 0.5


class ExerciseScreen(Screen):
    """Subclasses call `begin`, and keep the coach up to date in `update_coach`."""

    keys = BOARD_KEYS
    column_share = 0.0
    """The least share of the width that the coach has. With enough, the scores stand above it."""
    exercise: Exercise

    def __init__(self, host: Host, other_aid: Command) -> None:
        super().__init__(host)
        self._message, settings = MessageBox(self), self.context.settings
        self._picker = Picker(settings, lambda move: self.exercise.play(move), self._message.say)
        self.board = PlayBoard(self, self._picker, settings)
        self._scores = Scoreboard(self)
        self.hint = Command("Hint", lambda: self.exercise.hint(), "Ctrl+T")
        self.coach = Coach(self, self.pick, [self.hint, other_aid])

    def pick(self, index: int) -> None:
        raise NotImplementedError

    def update_coach(self) -> None:
        raise NotImplementedError

    def begin(self, exercise: Exercise) -> None:
        if hasattr(self, "exercise"):
            self.exercise.close()
        self.exercise = exercise
        self.show_exercise(())

    def enter(self) -> None:
        self.board.put_cursor()
        self.update_coach()

    def leave(self) -> None:
        self.exercise.close()

    def show_exercise(self, events: tuple[Event, ...]) -> None:
        exercise, game = self.exercise, self.exercise.game
        refusal = exercise.refusal or ""
        self._picker.begin_turn(game.view, prompt=prompt(game.position), refusal=refusal)
        extras = Highlights(
            last_events=game.events,
            arrow=exercise.arrow,
            spotlit=exercise.spotlit,
            bonuses=tuple(game.hidden_bonuses.items()),
        )
        self.board.present(game.position, extras, events)
        self._scores.present(game.position, {side: self._card(side) for side in Side})
        self._message.say(exercise.message, result=exercise.phase is Phase.SOLVED)
        if exercise.phase is Phase.TRYING:
            self.board.put_cursor()
        self.update_coach()
        sound_move(self.host.speaker, events, [exercise.side])
        if events and not game.outcome and exercise.phase in _VERDICT_SOUNDS:
            self.host.speaker.play(_VERDICT_SOUNDS[exercise.phase], _VERDICT_DELAY)

    def _card(self, side: Side) -> PlayerCard:
        outcome, own = self.exercise.game.outcome, side is self.exercise.side
        if outcome and outcome.winner is side:
            return PlayerCard(COLOUR_NAMES[side], "Winner!", lit=True)
        return PlayerCard(COLOUR_NAMES[side], "You" * own, lit=own and not outcome)

    def arrange(self, box: Box) -> None:
        areas = areas_of(box, narrowest=max(NARROWEST, self.column_share * box.width))
        areas.board.place(self.board)
        areas.message.place(self._message)
        (areas.left or areas.right.cut_top(COMPACT_HEIGHT - 12, gap=GAP)).place(self._scores)
        self.arrange_column(areas.right)

    def arrange_column(self, box: Box) -> None:
        box.place(self.coach)

"""How to get from the launcher to every screen and sheet."""


def by(*steps):
    """A step is a name to click or, after a `>`, the words of a menu command."""

    def go(player):
        for step in steps:
            if step.startswith(">"):
                player.choose(step[1:])
            else:
                player.click(step)

    return go


_HEXX = "Hexx: Classic vs computer", "Continue"
STOPS = {
    "launcher": by(),
    "settings": by("Settings"),
    "hexx-about": by("Hexx: Quick game"),
    "hexx": by(*_HEXX, "a7"),
    "hexx-set-up": by(*_HEXX, "Set-up"),
    "hexx-rules": by(*_HEXX, ">How to play Hexx"),
    "editor": by(*_HEXX, "EDITOR", "Symmetry: Mirror", "e5"),
    "editor-boards": by(*_HEXX, "EDITOR", "Save", "Boards"),
    "records": by("Records", "Game: Cracker"),
    "shortcuts": by(*_HEXX, ">Keyboard shortcuts"),
}

"""The About sheet: the version, and who made the originals."""

from coverdisk import __version__
from coverdisk.client.wording import CRACKER_CREDIT, HEXX_CREDIT, INDEPENDENCE
from coverdisk.gui.kit.sheets import Question


def about_coverdisk() -> Question:
    return Question(
        "About Coverdisk",
        f"Version {__version__}. Free software, under the MIT licence.\n\n"
        f"{HEXX_CREDIT}\n{CRACKER_CREDIT}\n\n{INDEPENDENCE}",
    )

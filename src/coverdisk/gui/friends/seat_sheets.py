"""The sheets that take a seat: joining a friend, and what inviting one to either game shares."""

from coverdisk.client import actions, friends
from coverdisk.client.online import words
from coverdisk.client.wording import sentence
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.inputs import Choice, TextField
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.kit.sheets import Answer, Form, Question, Sheet
from coverdisk.protocol.online import NewCracker, NewHexx

NOTE_HEIGHT, LABEL_WIDTH = 44, 84


class SeatSheet(Sheet):
    """It stays open while the server is asked, and says why if that fails."""

    def __init__(self, host: Host, title: str, verb: str) -> None:
        self._go = Answer(verb, self._ask)
        super().__init__(title, [Answer("Cancel"), self._go])
        self.context, self._open_sheet = host.context, host.open_sheet
        self.taker = friends.SeatTaker(host.context, host.go, self._refuse, self._ask_first)
        self.name = TextField(
            self, "Your name", host.context.settings[friends.NAME], placeholder="Optional"
        )
        self._note = MessageBox(self)
        self._note.setObjectName("note")
        self.destroyed.connect(self.taker.cancel)
        self.closed.connect(self.taker.cancel)

    def take_seat(self) -> None:
        raise NotImplementedError

    def note(self, text: str, *, refused: bool = False) -> None:
        self._note.say(text, result=refused)
        self._note.update()

    def place_note(self, box: Box) -> None:
        box.place(self._note)

    def _answer(self, answer: Answer) -> None:
        (answer.run if answer is self._go else self.dismiss)()

    def _ask(self) -> None:
        self.note(words.CONNECTING)
        self.take_seat()

    def _ask_first(self, question: actions.Question) -> None:
        self.note(words.NO_LINK)
        self._open_sheet(Question(question.title, question.text, *question.answers))

    def _refuse(self, error: Exception) -> None:
        self.note(sentence(str(error)), refused=True)


class JoinSheet(SeatSheet):
    def __init__(self, host: Host) -> None:
        super().__init__(host, words.JOIN, "Join")
        self._link = TextField(self, "Link", placeholder="http://…", limit=2000)
        self.setTabOrder(self._link, self.name)
        self._form = Form(self, label_width=LABEL_WIDTH)
        self._form.add(self._link, "Link")
        self._form.add(self.name, "Your name")
        self._paste = Button(self, "Paste", self._paste_link)
        self.note(words.NO_LINK)

    def take_focus(self) -> None:
        self._link.setFocus()

    def take_seat(self) -> None:
        self.taker.join(self._link.text(), self.name.text())

    def _paste_link(self) -> None:
        self._link.selectAll()
        self._link.paste()

    def body_size(self) -> tuple[float, float]:
        return 540, self._form.height + 12 + NOTE_HEIGHT + 12

    def arrange_body(self, box: Box) -> None:
        self.place_note(box.cut_bottom(NOTE_HEIGHT + 12, gap=12))
        box.cut_right(72, gap=6).cut_top(Form.ROW_HEIGHT).place(self._paste)
        self._form.arrange(box)


class InviteSheet(SeatSheet):
    """Subclasses put the choices of their game above the name and the place."""

    INVITER_HEIGHT = 2 * (Form.ROW_HEIGHT + Form.GAP) + NOTE_HEIGHT

    def __init__(self, host: Host) -> None:
        super().__init__(host, words.INVITE, "Invite")
        last = friends.Inviter.last(host.context)
        self._place = Choice(self, "Play on", friends.PLACES, last.use_server, self._follow_place)
        self._server = TextField(
            self, "Server's address", last.server, placeholder=words.AN_ADDRESS, limit=300
        )
        self._form = Form(self, label_width=LABEL_WIDTH)
        self._form.add(self.name, "Your name")
        self._form.add(self._place, "Play on")
        self._follow_place(last.use_server)

    def game(self) -> NewHexx | NewCracker:
        """Raises `BadInputError`."""
        raise NotImplementedError

    def arrange_choices(self, box: Box) -> None:
        raise NotImplementedError

    def take_seat(self) -> None:
        inviter = friends.Inviter(self.name.text(), self._place.value, self._server.text())
        self.taker.invite(self.game(), inviter)

    def _follow_place(self, use_server: bool) -> None:
        self._server.setVisible(use_server)
        self.note(friends.PLACE_GISTS[use_server])
        if use_server and not self._server.text():
            self._server.setFocus()

    def arrange_body(self, box: Box) -> None:
        inviter = box.cut_bottom(self.INVITER_HEIGHT, gap=Form.GAP)
        self.place_note(inviter.cut_bottom(NOTE_HEIGHT, gap=Form.GAP))
        left, right = inviter.columns(2, gap=20)
        self._form.arrange(left)
        right.cut_bottom(Form.ROW_HEIGHT).place(self._server)
        self.arrange_choices(box)

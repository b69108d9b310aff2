from coverdisk.saved.cracker import Mode


def test_one_players_padlocks_are_not_left_for_the_other(desk):
    desk.new(Mode.TWO_PLAYERS)
    desk.enter("1234")
    desk.editor.toggle_keep(0)
    desk.enter("1234")
    desk.do("go")
    desk.enter("2222")
    assert not desk.client.scene.kept

from game.ui.keys import KeysDialog
from tests.ui.test_lessons import at_the_shelf


def test_a_question_mark_lists_a_lessons_keys_and_shift_alone_does_not():
    player = at_the_shelf("Threat", "Why did that provoke?")
    player.press("LSHIFT", pause=0)
    assert player.app.dialog is None
    player.press("?", pause=0)
    assert isinstance(player.app.dialog, KeysDialog)

"""Opening a scenario that has another system's words, or a value that could mean several things."""

from collections.abc import Callable
from functools import partial

from game.formats.drafts.settling import Answer, Opened
from game.ui.buttons import Button
from game.ui.dialogs import Question
from game.ui.screen import Shell


def settle_then(shell: Shell, opened: Opened, begin: Callable[[Opened], object]) -> None:
    """The default answer writes nothing, so that no stray Enter changes a file."""
    query = opened.query
    if query is None:
        begin(opened)
        return

    def write(answer: Answer) -> None:
        settle_then(shell, opened.settle(answer), begin)

    answers = [Button("Play as it is", partial(begin, opened), "P")]
    for number, answer in enumerate(query.answers, 1):
        answers.append(Button(answer.label, partial(write, answer), str(number)))
    shell.show_dialog(Question(shell, query.title, query.text, answers))

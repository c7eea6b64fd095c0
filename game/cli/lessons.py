from game.cli.options import Json
from game.cli.output import print_json, print_table


def lessons(json: Json = False) -> None:
    """List the lessons and puzzles."""
    from game.lessons import library
    from game.lessons.slides import cited

    listed = [(topic, it) for topic, found in library.topics().items() for it in found]
    if json:
        print_json(
            [
                {"name": it.name, "title": it.title, "topic": topic, "rules": cited(it)}
                for topic, it in listed
            ]
        )
    else:
        print_table(
            ("Name", "Topic", "Title"), ((it.name, topic, it.title) for topic, it in listed)
        )

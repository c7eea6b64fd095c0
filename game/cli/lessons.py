from game.cli.options import Json
from game.cli.output import print_json, print_table


def lessons(json: Json = False) -> None:
    """List the lessons and puzzles."""
    from game.lessons import library
    from game.lessons.slides import cited

    listed = [(topic, lesson) for topic, found in library.topics().items() for lesson in found]
    if json:
        print_json(
            [
                {"name": lesson.name, "title": lesson.title, "topic": topic, "rules": cited(lesson)}
                for topic, lesson in listed
            ]
        )
    else:
        print_table(
            ("Name", "Topic", "Title"),
            ((lesson.name, topic, lesson.title) for topic, lesson in listed),
        )

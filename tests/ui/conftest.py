import pytest

from game.render.text import Font


@pytest.fixture
def written(monkeypatch):
    """Every line of text that is drawn."""
    lines, draw = [], Font.draw

    def record(font, surface, text, *rest, **named):
        lines.append(text)
        return draw(font, surface, text, *rest, **named)

    monkeypatch.setattr(Font, "draw", record)
    return lines

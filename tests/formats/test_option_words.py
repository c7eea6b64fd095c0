import re
from typing import Literal, get_args, get_origin

import msgspec
import pytest

from game.formats import catalogue
from game.formats.option_words import words_for
from game.render.text import Font


@pytest.mark.parametrize("system", catalogue.systems(), ids=lambda system: system.name)
def test_every_option_says_what_it_does_in_plain_words(system):
    for field in msgspec.structs.fields(system.options):
        words = words_for(system, field.encode_name)
        assert len(words.about.split()) >= 8, field.name
        said = " ".join((words.label, words.about, *words.values.values()))
        assert not re.search(r"_|[a-z]\.[a-z]", said), field.name
        assert len(Font(13).wrap(words.about, 560)) <= 3, field.name
        if get_origin(field.type) is Literal:
            values = get_args(field.type)
            assert set(words.values) <= set(map(str, values)), field.name
            assert len({words.of(value) for value in values}) == len(values), field.name

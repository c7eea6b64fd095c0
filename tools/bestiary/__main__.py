"""python -m tools.bestiary [FOLDER], where FOLDER holds the reference document as Markdown."""

import os
import sys
import tomllib
from pathlib import Path

from tools.bestiary import files

source = Path(sys.argv[1]) if sys.argv[1:] else Path(os.environ["FOOTWORK_TEST_DATA"], "srd")
kinds = []
for path, text in files(source).items():
    path.write_text(text, "utf-8", newline="\n")
    kinds += tomllib.loads(text)["kind"].values()
print(f"Wrote {len(kinds)} creatures. The roster has the rest.")

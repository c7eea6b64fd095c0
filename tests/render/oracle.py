"""Tiled's own renderer, set up so that it is a fair judge of ours."""

import math
import os
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from PIL import Image

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def tiled(*command, folder):
    """Run one of Tiled's programs with no display, keeping its settings in `folder`."""
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)


def as_tiled_draws(path, folder, *options):
    """Its pixels from the map's top-left corner, with no outlines for shapes."""
    flat, out = folder / "flat.tmx", folder / "tiled.png"
    # The rasterizer follows no templates, but exporting loses the repeat of an image layer.
    if path.suffix != ".tmx" or b"template=" in path.read_bytes():
        export = "--export-map", "tmx", "--embed-tilesets", "--detach-templates"
        tiled("tiled", *export, path, flat, folder=folder)
        path = flat
    tree = ElementTree.parse(path)
    for node in tree.iterfind(".//*[@source]"):
        node.set("source", str(path.parent / node.get("source")))
    for group in tree.iter("objectgroup"):
        group[:] = [it for it in group if it.get("gid")]
    tree.write(flat)
    tiled("tmxrasterizer", "--no-smoothing", *options, flat, out, folder=folder)
    # The canvas grows to hold layers that are offset.
    left, top = (math.ceil(-min(it)) for it in zip(*_offsets(tree.getroot()), strict=True))
    with Image.open(out) as picture:
        return np.asarray(picture.convert("RGBA"))[top:, left:]


def _offsets(node, x=0, y=0):
    x, y = x + float(node.get("offsetx", 0)), y + float(node.get("offsety", 0))
    if node.tag != "group":
        yield x, y
    for child in node:
        if child.tag in ("group", "layer", "objectgroup", "imagelayer"):
            yield from _offsets(child, x, y)


def pixels(surface):
    data = pygame.image.tobytes(surface, "RGBA")
    return np.frombuffer(data, np.uint8).reshape(surface.height, surface.width, 4)


def agreement(ours, theirs):
    """The share of our pixels that are within 3 of Tiled's in every channel."""
    theirs = theirs[: ours.shape[0], : ours.shape[1]]
    far = np.maximum(ours, theirs) - np.minimum(ours, theirs) > 3
    close = ~(far[..., 0] | far[..., 1] | far[..., 2] | far[..., 3])
    return (close | (ours[..., 3] == 0) & (theirs[..., 3] == 0)).mean()

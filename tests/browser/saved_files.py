"""Saving a picture as a user does, and drawing the file with another program."""

import io
import shutil
import subprocess

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

from tests.browser.driving import need

_ZOOM = 2
_NEAR = 4  # pixels, zoomed
_ASTRAY = 0.02  # the two may find a symbol in different fonts
_EDGE = 8 * _ZOOM


def download(owner, kind):
    for menu in owner.get_by_role("button", name="Save", exact=True).all():
        menu.click()
    with owner.page.expect_download() as started:
        owner.get_by_role("button", name=f"Save as {kind}").press("Enter")
    assert started.value.suggested_filename.endswith(kind.lower())
    return started.value


def by_librsvg(path):
    program = need(shutil.which("rsvg-convert"), "rsvg-convert is missing: install librsvg2-bin")
    done = subprocess.run([program, f"--zoom={_ZOOM}", path], capture_output=True, check=True)
    return Image.open(io.BytesIO(done.stdout))


def greys(picture):
    return np.asarray(picture.convert("L"))


def rendering_faults(drawn, by_browser):
    """Ink at the edge, or ink that one program draws and the other has nothing near."""
    ours, theirs = greys(by_browser.resize(drawn.size, Image.Resampling.BOX)), greys(drawn)
    faults = []
    if (theirs < 200).sum() > (theirs[_EDGE:-_EDGE, _EDGE:-_EDGE] < 200).sum():
        faults.append("runs off the edge")
    for one, other in ((ours, theirs), (theirs, ours)):
        stray = (one < 110) & ~binary_dilation(other < 190, iterations=_NEAR)
        if stray.sum() > _ASTRAY * (one < 110).sum():
            faults.append(f"{stray.sum()} of {(one < 110).sum()} dark pixels are astray")
    return faults


def gridlines(picture):
    """How many level grey lines, dark enough to see, run across a third of the picture."""
    rgb = np.asarray(picture.convert("RGB")).astype(int)
    grey = (np.ptp(rgb, axis=2) < 25) & (rgb.max(axis=2) < 232) & (rgb.min(axis=2) > 170)
    rows = grey.mean(axis=1) > 1 / 3
    return int((rows[1:] & ~rows[:-1]).sum())

"""Pictures in replies."""

import base64
import io

from PIL import Image

from harness.client import Json
from harness.tab import Tab

type Colour = tuple[int, int, int]
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def read(file: bytes, kind: str) -> Image.Image:
    return Image.open(io.BytesIO(file), formats=[kind.upper()]).convert("RGB")


def shoot(tab: Tab, **params: Json) -> Image.Image:
    """A screenshot, which must be in the format asked for, or else PNG."""
    file = base64.b64decode(tab.call("screenshot", **params), validate=True)
    return read(file, params.get("format") or "png")


def picture_in(result: Json) -> Image.Image:
    """A turn's screenshot, which must be what it says it is."""
    shot = result["screenshot"]
    picture = read(base64.b64decode(shot["data"], validate=True), shot["format"])
    assert picture.size == (shot["width"], shot["height"])
    return picture


def shows(picture: Image.Image, colour: Colour, at: tuple[int, int] = (600, 400)) -> bool:
    """Allows for lossy formats."""
    pixel = picture.getpixel(at)
    assert isinstance(pixel, tuple)
    return all(abs(seen - wanted) < 40 for seen, wanted in zip(pixel, colour, strict=True))

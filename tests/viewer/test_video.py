"""Recordings and live streams."""

import base64
import json
import subprocess
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from harness import Server, Site, StartServer, Tab, eventually
from harness.pictures import BLUE, GREEN, RED, read, shows
from harness.poll import PATIENCE


def paint(tab: Tab, colour: str) -> None:
    tab.open(f"<body style='background: {colour}'>")


def frames_of(file: str) -> list[Image.Image]:
    command = ["ffmpeg", "-v", "error", "-i", file]
    command += ["-s", "8x8", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"]
    raw = subprocess.run(command, capture_output=True, check=True).stdout
    return [Image.frombytes("RGB", (8, 8), raw[at : at + 192]) for at in range(0, len(raw), 192)]


def streamed(url: str) -> Iterator[Image.Image]:
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", f"{parts.path}?{parts.query}")
        response = connection.getresponse()
        assert response.headers.get_content_type() == "multipart/x-mixed-replace"
        for line in response:
            if line.startswith(b"Content-Length"):
                response.readline()
                yield read(response.read(int(line.split()[1])), "jpeg")


def test_a_recording_holds_what_was_shown_but_not_its_pauses(server: Server, tab: Tab) -> None:
    live = streamed(tab.call("start_live_stream")["url"])

    def show(name: str, colour: tuple[int, int, int]) -> None:
        paint(tab, name)
        assert any(shows(it, colour) for it in live)

    def record_on() -> None:
        enough = tab.call("get_video_recording_stats")["frames"] + 3
        eventually(lambda: tab.call("get_video_recording_stats")["frames"] >= enough, "frames")

    show("red", RED)
    tab.call("start_video_recording", fps=10)
    assert "stop that first" in tab.fails("start_video_recording")["message"]
    assert "is running" in tab.fails("download_video_recording")["message"]
    record_on()
    assert tab.call("pause_video_recording")["state"] == "paused"
    show("lime", GREEN)
    tab.call("new_tab")
    show("blue", BLUE)
    tab.call("resume_video_recording")
    record_on()
    saved = tab.call("stop_video_recording")

    frames = frames_of(saved["path"])
    assert len(frames) == saved["frames"]
    assert [any(shows(it, colour, (4, 4)) for it in frames) for colour in (RED, GREEN, BLUE)] == [
        True,
        False,
        True,
    ]
    assert tab.call("get_video_recording_stats")["path"] == saved["path"]
    link = tab.call("download_video_recording")["url"].removeprefix(server.url)
    tab.close()
    anyone = server.as_caller(None)
    assert (
        anyone.get(link).body
        == server.get(f"/files/{saved['file']}").body
        == Path(saved["path"]).read_bytes()
    )
    assert anyone.get(link.replace("expires=", "expires=9")).status == 403


@pytest.mark.parametrize(
    ("codec", "name"),
    [
        ("libx264", "h264"),
        ("hevc", "hevc"),
        ("vp8", "vp8"),
        ("libvpx-vp9", "vp9"),
        ("mpeg4", "mpeg4"),
        ("copy", "mjpeg"),
    ],
)
def test_each_codec_records_a_frozen_page_of_odd_size(
    server: Server, site: Site, codec: str, name: str
) -> None:
    tab = Tab(server, site, step_mode=True, record=False, screen_size="321x201")
    paint(tab, "blue")
    path = tab.call("start_video_recording", codec=codec)["path"]
    tab.close()
    eventually(Path(path).exists, "the recording of the closed context")
    probed = subprocess.run(
        ["ffprobe", "-show_streams", "-of", "json", path], capture_output=True, check=True
    )
    assert json.loads(probed.stdout)["streams"][0]["codec_name"] == name
    assert shows(frames_of(path)[0], BLUE, (4, 4))


def test_without_ffmpeg_recording_says_so(start_server: StartServer, site: Site) -> None:
    failure = Tab(start_server(ffmpeg="/no/ffmpeg"), site).fails("start_video_recording")
    assert (failure["status"], "install it" in failure["message"]) == ("unsupported", True)


def test_ffmpeg_is_not_given_the_servers_settings(
    start_server: StartServer, site: Site, tmp_path: Path
) -> None:
    program, seen = tmp_path / "ffmpeg", tmp_path / "seen"
    program.write_text(f"#!/bin/sh\nenv >{seen}.new; mv {seen}.new {seen}; exec cat\n")
    program.chmod(0o755)

    Tab(start_server(ffmpeg=program), site).call("start_video_recording")

    eventually(seen.exists, "the program to start")
    names = {line.partition("=")[0] for line in seen.read_text().splitlines()}
    assert "PATH" in names
    assert [name for name in names if name.startswith("OWL_")] == []


def test_a_stream_is_counted_and_ends_for_good(server: Server, stepped: Tab) -> None:
    paint(stepped, "red")
    url = stepped.call("start_live_stream", fps=30, quality=50)["url"]
    live = streamed(url)
    assert shows(next(live), RED)
    assert shows(read(base64.b64decode(stepped.call("get_live_frame")), "jpeg"), RED)
    stats = stepped.call("get_live_stream_stats")
    assert (stats["viewers"], stats["frames_sent"] > 0) == (1, True)
    assert url in [it["url"] for it in server.call("list_live_streams")]

    stepped.call("stop_live_stream")
    list(live)
    assert "no live stream" in stepped.fails("get_live_stream_stats")["message"]
    stepped.call("start_live_stream")
    assert server.as_caller(None).get(url.removeprefix(server.url)).status == 410

"""FTP and FTPS, against pyftpdlib."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from harness import Json, Server, closed_port
from harness.certificate import self_signed
from harness.direct import Direct
from harness.ftp_site import CONTENT, LOGIN, FtpSite
from harness.keys import Keys
from harness.proxies import PASSWORD, VIA, microsocks, through, tinyproxy
from harness.tenants import serving_tenants


@pytest.fixture
def ftp(tmp_path: Path) -> Iterator[FtpSite]:
    with closing(FtpSite(tmp_path)) as ftp:
        yield ftp


@pytest.fixture
def client(server: Server) -> Direct:
    return Direct(server)


def check_round_trip(client: Direct, ftp: FtpSite, **params: Json) -> None:
    params |= LOGIN
    assert "café menu.bin" in client.call("ftp_list", url=f"{ftp.url}/pub/", **params)
    got = client.call("ftp_download", url=ftp.file, output_path="ftp/got.bin", **params)
    assert (got["size"], client.get("/files/ftp/got.bin").body) == (len(CONTENT), CONTENT)
    for path, name in {"/": "got.bin", "/pub/named.bin": "pub/named.bin"}.items():
        sent = client.call("ftp_upload", url=ftp.url + path, file_path=got["file"], **params)
        assert (sent["size"], (ftp.root / name).read_bytes()) == (len(CONTENT), CONTENT)


def test_files_are_listed_downloaded_and_uploaded(client: Direct, ftp: FtpSite) -> None:
    check_round_trip(client, ftp)


def test_the_login_is_the_urls_or_anonymous(client: Direct, ftp: FtpSite) -> None:
    assert client.call("ftp_list", url=ftp.url.replace("//", "//ada:p%40ss%20word@")).endswith(
        "pub"
    )
    got = client.call("ftp_download", url=f"{ftp.url}/caf%C3%A9%20menu.bin")
    assert got["file"] == "downloads/café menu.bin"


def test_ftps_encrypts_both_connections(client: Direct, tmp_path: Path) -> None:
    certificate, key = self_signed(tmp_path)
    client.request("PUT", "/files/ftp/authority.pem", certificate.read_bytes())
    tls: Json = {"certfile": str(certificate), "keyfile": str(key)}
    tls |= {"tls_control_required": True, "tls_data_required": True}

    with closing(FtpSite(tmp_path, **tls)) as ftp:
        trust = {"ca_cert_path": "ftp/authority.pem"}
        assert "TLS" in client.error("ftp_list", url=ftp.url)
        assert "certificate" in client.error("ftp_list", url=ftp.url, use_ssl=True)
        assert "menu" in client.call("ftp_list", url=ftp.url.replace("ftp", "ftps"), **trust)
        check_round_trip(client, ftp, use_ssl=True, **trust)


def test_ftps_never_falls_back_to_plain_text(client: Direct, tmp_path: Path) -> None:
    logins: list[str] = []
    with closing(FtpSite(tmp_path, on_login=lambda _, user: logins.append(user))) as ftp:
        client.error("ftp_list", url=ftp.url, use_ssl=True, **LOGIN)
        assert logins == []
        client.call("ftp_list", url=ftp.url, **LOGIN)
    assert logins == [LOGIN["username"]]


@pytest.mark.parametrize("kind", ["http", "socks5"])
def test_both_connections_go_through_a_proxy(
    client: Direct, ftp: FtpSite, tmp_path: Path, kind: str
) -> None:
    # The server refuses a data connection from another address than the control connection's.
    with tinyproxy(tmp_path, login=True) if kind == "http" else microsocks(login=True) as port:
        check_round_trip(client, ftp, **through(kind, port, PASSWORD))

    assert "proxy" in client.error("ftp_list", url=ftp.url, **through(kind, port))
    assert set(ftp.peers) == {VIA}


def test_a_proxy_that_forbids_the_tunnel_is_blamed(
    client: Direct, ftp: FtpSite, tmp_path: Path
) -> None:
    with tinyproxy(tmp_path, "ConnectPort 443") as port:
        error = client.error("ftp_list", url=ftp.url, timeout=10_000, **through("http", port))

    assert "proxy" in error


def test_the_server_cannot_send_the_data_connection_elsewhere(
    client: Direct, tmp_path: Path
) -> None:
    with closing(FtpSite(tmp_path, masquerade_address="127.0.0.2")) as ftp:
        assert "menu" in client.call("ftp_list", url=ftp.url)


def test_a_line_break_cannot_add_a_command(client: Direct, ftp: FtpSite) -> None:
    client.request("PUT", "/files/ftp/a%0D%0ADELE%20b", b"text")
    encoded, raw = "pub%0D%0ADELE pub/café menu.bin", "ada\r\nNOOP"
    calls: list[tuple[str, dict[str, Json]]] = [
        ("ftp_list", {"url": f"{ftp.url}/{encoded}"}),
        ("ftp_download", {"url": f"{ftp.url}/{encoded}"}),
        ("ftp_list", {"url": ftp.url, "username": raw}),
        ("ftp_list", {"url": ftp.url, "password": raw}),
    ]

    for tool, params in calls:
        assert "control characters" in client.error(tool, **LOGIN | params)
    assert ftp.peers == []
    client.error("ftp_upload", url=ftp.url, file_path="ftp/a\r\nDELE b", **LOGIN)
    assert [it.name for it in ftp.root.iterdir()] == ["pub"]


def test_failures_name_their_cause_and_leave_nothing(client: Direct, ftp: FtpSite) -> None:
    client.request("PUT", "/files/ftp/old.bin", b"Old")
    wrong = client.error("ftp_list", url=ftp.url.replace("//", "//ada:not-the-one@"))

    assert "530" in wrong
    assert "not-the-one" not in wrong
    assert "550" in client.error("ftp_list", url=f"{ftp.url}/gone/")
    assert "550" in client.error("ftp_download", url=f"{ftp.url}/gone", output_path="ftp/old.bin")
    assert "550" in client.error("ftp_upload", url=ftp.url, file_path="ftp/old.bin")
    assert "gone.bin" in client.error("ftp_upload", url=ftp.url, file_path="gone.bin", **LOGIN)
    assert "nothing is listening" in client.error(
        "ftp_list", url=f"ftp://127.0.0.1:{closed_port()}"
    )
    assert "ftp://" in client.refuses("ftp_list", url=ftp.url.replace("ftp", "http"))
    assert client.get("/files/ftp/old.bin").body == b"Old"


def test_the_address_policy_and_the_size_limit_hold(
    tmp_path: Path, keys: Keys, ftp: FtpSite
) -> None:
    (ftp.root / "pub/large").write_bytes(bytes(2 << 20))

    with (
        serving_tenants(tmp_path, keys, max_file_mb=1) as server,
        closing(FtpSite(tmp_path / "private", "127.0.0.2")) as private,
    ):
        tenant = Direct(server.as_caller(keys.sign()))
        assert "private network" in tenant.error("ftp_list", url=private.url)
        assert private.peers == []
        assert "OWL_MAX_FILE_MB" in tenant.error("ftp_download", url=f"{ftp.url}/large")
        assert tenant.get("/files").body == {"files": []}

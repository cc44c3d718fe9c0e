"""Static tokens, JWTs, and what each caller may see."""

import hmac
import json
import stat
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import jwt
import pytest
from jwt.utils import base64url_encode

from harness import Client, Json, Server, Site, StartServer, Tab, run_owlet
from harness.keys import Keys, claims


def is_admitted(client: Client) -> bool:
    status = client.execute("list_contexts").status
    assert status in (200, 401)
    return status == 200


@pytest.mark.parametrize("prefix", ["", "/api"])
@pytest.mark.parametrize("token", [None, "", "wrong"])
def test_every_route_but_health_needs_the_token(
    server: Server, prefix: str, token: str | None
) -> None:
    stranger = server.as_caller(token)

    for method, path in [
        ("POST", "/execute/browser_list_contexts"),
        ("GET", "/tools"),
        ("GET", "/openapi.json"),
        ("GET", "/jobs"),
        ("GET", "/jobs/job_none"),
        ("DELETE", "/jobs/job_none"),
    ]:
        reply = stranger.request(method, prefix + path)
        assert reply.status == 401, path
        assert reply.body["reason"] in reply.body["error"]
    assert stranger.get(f"{prefix}/health").status == 200


def test_only_the_whole_token_is_taken(server: Server) -> None:
    assert server.token
    assert not is_admitted(server.as_caller(server.token[:-1]))
    assert not is_admitted(server.as_caller(server.token + "x"))


def test_a_generated_token_is_private_and_kept(server: Server, start_server: StartServer) -> None:
    first = start_server()
    first.stop()
    file = first.data_dir / "token"

    assert file.read_text().strip() == first.token != server.token
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert str(first.token) not in first.log.read_text()
    assert is_admitted(start_server(data_dir=first.data_dir).as_caller(first.token))


def test_a_given_token_replaces_the_kept_one(server: Server, start_server: StartServer) -> None:
    other = start_server(data_dir=server.data_dir, http_token="chosen")

    assert is_admitted(other.as_caller("chosen"))
    assert not is_admitted(other.as_caller(server.token))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"expires_in": -3600}, "expired"),
        ({"nbf": int(time.time()) + 86_400}, "not valid yet"),
        ({"iss": "another"}, "another issuer"),
        ({"aud": "another"}, "another audience"),
        ({"exp": None}, "lacks"),
        ({"iss": None}, "lacks"),
        ({"aud": None}, "lacks"),
    ],
)
def test_a_jwt_with_a_bad_claim_is_told_why(
    jwt_server: Server, keys: Keys, change: dict[str, Json], reason: str
) -> None:
    reply = jwt_server.as_caller(keys.sign(**change)).execute("list_contexts")

    assert reply.status == 401
    assert reason in reply.body["reason"]


def test_an_unsigned_jwt_is_refused(jwt_server: Server) -> None:
    assert not is_admitted(jwt_server.as_caller(jwt.encode(claims(), "", "none")))


def test_an_hs256_jwt_keyed_with_the_public_key_is_refused(jwt_server: Server, keys: Keys) -> None:
    # PyJWT declines to make this token.
    parts = [{"alg": "HS256", "typ": "JWT"}, claims()]
    signed = b".".join(base64url_encode(json.dumps(part).encode()) for part in parts)
    signature = base64url_encode(hmac.digest(keys.public.read_bytes(), signed, "sha256"))

    assert not is_admitted(jwt_server.as_caller((signed + b"." + signature).decode()))


def test_jwt_mode_checks_only_what_is_set(
    server: Server, start_server: StartServer, keys: Keys
) -> None:
    lax = start_server(
        auth_mode="jwt", jwt_public_key=keys.public, jwt_clock_skew=7200, data_dir=server.data_dir
    )

    assert is_admitted(lax.as_caller(keys.sign(iss=None, aud=None, sub=None)))
    assert is_admitted(lax.as_caller(keys.sign(iss="any", aud="any")))
    assert is_admitted(lax.as_caller(keys.sign(expires_in=-3600)))
    assert not is_admitted(lax.as_caller(keys.sign(expires_in=-10_800)))
    assert not is_admitted(lax.as_caller(server.token))


def test_jwt_mode_does_not_start_without_a_public_key(keys: Keys, tmp_path: Path) -> None:
    for setting, message in [
        ({}, "set OWL_JWT_PUBLIC_KEY"),
        ({"jwt_public_key": tmp_path / "absent.pem"}, "cannot be read"),
        ({"jwt_public_key": keys.private}, "is a private key"),
    ]:
        run = run_owlet("serve", "--port", "0", data_dir=tmp_path, auth_mode="jwt", **setting)
        assert run.returncode == 1
        assert message in run.stderr


class TestTenants:
    @pytest.fixture
    def owned(self, jwt_server: Server, keys: Keys, site: Site) -> Iterator[Tab]:
        with closing(Tab(jwt_server.as_caller(keys.sign(sub="owner")), site)) as tab:
            yield tab

    @pytest.fixture
    def stranger(self, jwt_server: Server, keys: Keys) -> Client:
        return jwt_server.as_caller(keys.sign(sub="stranger"))

    def test_another_tenants_context_does_not_exist(self, owned: Tab, stranger: Client) -> None:
        assert stranger.call("list_contexts") == []
        for tool in ["observe", "close_context"]:
            assert stranger.fails(tool, context_id=owned.id)["status"] == "context_not_found"
        assert [it["context_id"] for it in owned.client.call("list_contexts")] == [owned.id]

    def test_nor_can_a_job_reach_it(self, owned: Tab, jwt_server: Server, keys: Keys) -> None:
        other = jwt_server.as_caller(keys.sign(sub="other"))

        job = other.submit("evaluate", context_id=owned.id, expression="window.touched = true")

        assert other.ended(job)["state"] == "failed"
        assert owned.js("window.touched") is None

    def test_another_tenants_job_does_not_exist(self, owned: Tab, stranger: Client) -> None:
        job = owned.submit("wait", timeout=600_000)

        assert stranger.get("/jobs").body == {"jobs": []}
        assert stranger.get(f"/jobs/{job}").status == 404
        assert stranger.request("DELETE", f"/jobs/{job}").status == 404
        assert owned.client.job(job)["state"] in ("queued", "running")

    def test_a_renewed_jwt_keeps_its_contexts(
        self, owned: Tab, jwt_server: Server, keys: Keys
    ) -> None:
        renewed = jwt_server.as_caller(keys.sign(sub="owner", expires_in=7200))

        assert renewed.call("evaluate", context_id=owned.id, expression="6 * 7") == 42

    def test_a_jwt_with_no_subject_is_not_the_operator(
        self, owned: Tab, jwt_server: Server, keys: Keys
    ) -> None:
        assert jwt_server.as_caller(keys.sign(sub=None)).call("list_contexts") == []
        assert [it["context_id"] for it in jwt_server.call("list_contexts")] == [owned.id]

"""An RSA key pair on disk, and JWTs signed with it."""

import time
from pathlib import Path

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from harness.client import Json

ISSUER = "owlet-tests"
AUDIENCE = "owlet"


def claims(expires_in: int = 3600, **changes: Json) -> dict[str, Json]:
    """Valid claims, but for `changes`. None leaves a claim out."""
    now = int(time.time())
    usual = {"iss": ISSUER, "aud": AUDIENCE, "sub": "tenant", "iat": now, "exp": now + expires_in}
    return {name: value for name, value in (usual | changes).items() if value is not None}


class Keys:
    def __init__(self, folder: Path) -> None:
        self._key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        self.private = folder / "private.pem"
        self.private.write_bytes(
            self._key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        )
        self.public = folder / "public.pem"
        self.public.write_bytes(
            self._key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
        )

    def sign(self, **changes: Json) -> str:
        return jwt.encode(claims(**changes), jwt.Key.load(self._key, "RS256"), "RS256")

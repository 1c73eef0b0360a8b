"""SMART Backend Services: signing in with a JWT."""

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from bot.adapters.crm.credentials import Credentials
from bot.adapters.crm.protocol import CrmDownError
from bot.core.errors import UserError


def pem(key):
    plain = serialization.NoEncryption()
    return key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, plain)


@pytest.fixture
async def signing_in(open_site, tmp_path, monkeypatch):
    fake = (await open_site("fhir")).fake
    monkeypatch.setenv("CRM_KEY", str(tmp_path / "key.pem"))
    oauth = {"token_url": f"{fake.origin}/token", "client_id": fake.CLIENT_ID}
    oauth |= {"key_file_env": "CRM_KEY", "scope": "system/*.cruds"}

    async def with_key(content):
        if content:
            (tmp_path / "key.pem").write_bytes(content)
        return await open_site(fake, crm={"oauth": oauth})

    return with_key


@pytest.mark.parametrize(
    "make",
    [
        lambda: rsa.generate_private_key(65537, 2048),
        lambda: ec.generate_private_key(ec.SECP384R1()),
    ],
    ids=["RS384", "ES384"],
)
async def test_the_registered_key_signs_in_each_time_and_no_other_does(signing_in, make):
    site = await signing_in(pem(make()))
    site.fake.keys = Credentials(site.clinic.crm.oauth).public_keys()
    assert "d" not in site.fake.keys["keys"][0]

    for time in ("09:00", "10:00"):
        site.fake.tokens = set()
        assert await site.crm.book(site.draft(time))
    with pytest.raises(CrmDownError, match=r"Signing in.*CRM_KEY"):
        await (await signing_in(pem(make()))).free()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "path of a private key"),
        (b"ssh-rsa AAAA", "not a PEM private key"),
        (pem(ec.generate_private_key(ec.SECP256R1())), "must be P-384"),
    ],
    ids=["missing", "not a key", "another curve"],
)
async def test_a_key_that_cannot_serve_stops_the_start(signing_in, content, cause):
    with pytest.raises(UserError, match=cause):
        await signing_in(content)

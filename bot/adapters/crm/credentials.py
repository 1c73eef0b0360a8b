"""How the bot proves who it is to a CRM's token endpoint: a client secret, or a signed JWT.

The JWT is that of SMART Backend Services: RS384 or ES384, for the token's address, used once.
"""

import os
import time
from base64 import b64encode
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple
from urllib.parse import quote_plus

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from bot.core.clinic.crm import ClientCredentials
from bot.core.domain import Json
from bot.core.errors import UserError

_ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
_ASSERTION_SECONDS = 240  # Five minutes at most, with room for a server whose clock is behind.
_MAKE_ONE = "Make one with `openssl ecparam -name secp384r1 -genkey -noout -out crm-key.pem`."


class TokenRequest(NamedTuple):
    headers: dict[str, str]
    form: Json


class SigningKey(NamedTuple):
    key: rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey
    algorithm: str


class Credentials:
    def __init__(self, oauth: ClientCredentials) -> None:
        """Raises UserError if the secret or the key is missing."""
        self._oauth = oauth
        self._secret = secret(oauth.secret_env) if oauth.secret_env else ""
        self._signing = _read_key(oauth.key_file_env) if oauth.key_file_env else None

    def token_request(self) -> TokenRequest:
        oauth = self._oauth
        form = {"grant_type": "client_credentials"} | (
            {"scope": oauth.scope} if oauth.scope else {}
        )
        if not self._signing:
            pair = f"{quote_plus(oauth.client_id)}:{quote_plus(self._secret)}"
            return TokenRequest(
                {"Authorization": f"Basic {b64encode(pair.encode()).decode()}"}, form
            )
        claims = {
            "iss": oauth.client_id,
            "sub": oauth.client_id,
            "aud": str(oauth.token_url),
            "exp": int(time.time()) + _ASSERTION_SECONDS,
            "jti": token_hex(16),
        }
        assertion = jwt.encode(claims, *self._signing, headers={"kid": oauth.key_id})
        form |= {"client_assertion_type": _ASSERTION_TYPE, "client_assertion": assertion}
        return TokenRequest({}, form)

    def public_keys(self) -> Json:
        """The JSON Web Key Set to register with the CRM."""
        if not self._signing:
            raise UserError("The CRM is signed in to with no key. Set crm.oauth.key_file_env.")
        key, algorithm = self._signing
        public = jwt.get_algorithm_by_name(algorithm).to_jwk(key.public_key(), as_dict=True)
        return {"keys": [public | {"kid": self._oauth.key_id, "alg": algorithm}]}


def secret(variable: str) -> str:
    if not (value := os.environ.get(variable, "").strip()):
        raise UserError(f"The config's crm section needs {variable}. Set it to the CRM's secret.")
    return value


def _read_key(variable: str) -> SigningKey:
    try:
        key = load_pem_private_key(Path(os.environ.get(variable, "").strip()).read_bytes(), None)
    except OSError:
        raise UserError(f"{variable} must be the path of a private key. {_MAKE_ONE}") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        cause = f"The file in {variable} is not a PEM private key without a password."
        raise UserError(f"{cause} {_MAKE_ONE}") from None
    if isinstance(key, rsa.RSAPrivateKey) and key.key_size >= 2048:
        return SigningKey(key, "RS384")
    if isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, ec.SECP384R1):
        return SigningKey(key, "ES384")
    raise UserError(
        f"The key in {variable} must be P-384, or RSA of 2048 bits or more. {_MAKE_ONE}"
    )

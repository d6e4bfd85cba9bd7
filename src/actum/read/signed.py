"""Signed envelopes (CAdES, PKCS #7), in DER, BER or base64."""

import base64
import re

from asn1crypto import cms

from actum.errors import InputError

_ARMOUR = re.compile(rb"-----[^\r\n]*?-----")


def unwrap(data: bytes, id: str) -> bytes:
    """The signed file. The signature is not verified."""
    try:
        der = data if data.startswith(b"\x30") else base64.b64decode(_ARMOUR.sub(b"", data) + b"==")
        envelope = cms.ContentInfo.load(der)
        if envelope["content_type"].native != "signed_data":
            raise InputError(id, "the envelope is encrypted, not just signed", "Open it with its recipient's key first")
        content = envelope["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError) as error:
        raise InputError(id, "the signed envelope is cut short or damaged", "Download it again") from error
    if not isinstance(content, bytes):
        raise InputError(id, "the file is a detached signature with no document in it", "Give the file that it signs")
    return content

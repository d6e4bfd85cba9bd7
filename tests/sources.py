"""Make archives, envelopes and office files, and read what was made."""

import io
import zipfile
from datetime import UTC, datetime
from functools import cache

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import pkcs7

from actum import Document, InputError, ReadOptions
from actum.read import read


def results(path, content, **options):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read([path], ReadOptions(**options)))


def document(path, content, **options):
    (result,) = results(path, content, **options)
    assert isinstance(result, Document), result
    return result


def refusal(path, content, **options):
    """The whole message, which must name the file."""
    (result,) = results(path, content, **options)
    assert isinstance(result, InputError), result
    assert result.source.startswith(str(path))
    return f"{result.cause}. {result.remedy}"


def covered(document, part):
    return document.text[part.start : part.end]


def rows(document):
    """Each table as a list of rows, each row as a list of the texts of its cells."""
    return [[[covered(document, cell) for cell in row] for row in table.rows()] for table in document.tables]


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


@cache
def signer():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    name = x509.Name.from_rfc4514_string("CN=Comune di Prova")
    valid = datetime(2024, 1, 1, tzinfo=UTC), datetime(2025, 1, 1, tzinfo=UTC)
    return x509.CertificateBuilder(name, name, key.public_key(), 1, *valid).sign(key, hashes.SHA256()), key


def signed(content, *options, encoding=serialization.Encoding.DER):
    builder = pkcs7.PKCS7SignatureBuilder().set_data(content).add_signer(*signer(), hashes.SHA256())
    return builder.sign(encoding, [pkcs7.PKCS7Options.Binary, *options])


_WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def docx(body, *, doctype="", **parts):
    """`parts` are named as their relation to the main part: styles, numbering, footnotes, header."""

    def links(targets):
        listed = (f'<Relationship Id="{kind}" Type="{_RELATION}/{kind}" Target="{to}"/>' for kind, to in targets)
        namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
        return f'<Relationships xmlns="{namespace}">{"".join(listed)}</Relationships>'

    return zipped(
        {
            "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
            "_rels/.rels": links([("officeDocument", "word/document.xml")]),
            "word/_rels/document.xml.rels": links((kind, f"{kind}.xml") for kind in parts),
            "word/document.xml": f"{doctype}<w:document {_WORD}><w:body>{body}</w:body></w:document>",
            **{f"word/{kind}.xml": f"<w:{kind} {_WORD}>{content}</w:{kind}>" for kind, content in parts.items()},
        }
    )


def word_paragraph(text, properties=""):
    return f'<w:p><w:pPr>{properties}</w:pPr><w:r><w:t xml:space="preserve">{text}</w:t></w:r></w:p>'


_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style", "draw", "fo", "svg", "loext")
)


def odt(body, *, styles="", master_page="", manifest=""):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f"<office:document-content {_ODF}><office:body><office:text>{body}</office:text>"
            "</office:body></office:document-content>",
            "styles.xml": f"<office:document-styles {_ODF}><office:styles>{styles}</office:styles>"
            f"<office:master-styles><style:master-page>{master_page}</style:master-page></office:master-styles>"
            "</office:document-styles>",
        }
    )

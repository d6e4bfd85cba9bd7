import pytest


@pytest.fixture(autouse=True, scope="session")
def _temporary_ocr_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ACTUM_OCR_CACHE", str(tmp_path_factory.mktemp("ocr-cache")))
        yield

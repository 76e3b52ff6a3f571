import os
from pathlib import Path

import pytest

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def unavailable():
    """Skips on a user's machine, and fails in CI, where everything must be there."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def shared_data(unavailable):
    if not SHARED_DATA.is_dir():
        unavailable("needs the public data sets in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ONTOPROBE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield

"""One suite over the mock, the HTTP protocol and FHIR."""

import pytest

from tests.crm.contract import Contract


class TestEveryAdapter(Contract):
    pass


class TestInSmallPages(Contract):
    @pytest.fixture
    def site(self, remote):
        remote.fake.page_size = 2
        return remote

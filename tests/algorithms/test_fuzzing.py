import pytest

from tests.fuzzing import KINDS, opens


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_opens_or_gets_a_message(kind, tmp_path):
    assert {opens(kind, seed, tmp_path) for seed in range(80)} == {True, False}

"""Reading the weights."""

import zlib

import pytest

from coverdisk.engines.hexx import weights
from coverdisk.errors import MachineError


@pytest.mark.parametrize("kept", [0, 10, 5_000])
def test_damaged_weights_are_the_machines_fault(tmp_path, kept):
    damaged = tmp_path / "weights.npz"
    damaged.write_bytes(weights.SHIPPED.read_bytes()[:kept])
    with pytest.raises(MachineError, match="install Coverdisk again"):
        weights.read(damaged)


def test_a_changed_byte_anywhere_in_the_weights_is_reported_or_harmless(tmp_path):
    whole, damaged = weights.SHIPPED.read_bytes(), tmp_path / "weights.npz"
    expected, refusals = bytes(weights.read()), set()
    for at in [*range(0, 400, 3), *range(len(whole) - 120, len(whole))]:
        damaged.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert bytes(weights.read(damaged)) == expected
        except MachineError as error:
            refusals.add(type(error.__cause__))
    assert zlib.error in refusals

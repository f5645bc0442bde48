import json
from pathlib import Path

import pytest

from trueup.core.errors import InputError
from trueup.judges.admission_records import is_admitted, keep_record, record_path

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/admission/admission.json").read_text("utf-8"))


def test_a_stored_admission_stands_until_it_is_damaged_and_a_newer_one_is_refused():
    snapshot = SAMPLE["snapshot"]
    keep_record(SAMPLE)
    assert is_admitted(snapshot) and not is_admitted("sha256:" + "0" * 64)
    record_path(snapshot).write_text(json.dumps(SAMPLE)[:200])
    assert not is_admitted(snapshot)
    keep_record(SAMPLE | {"format": 2})
    with pytest.raises(InputError, match="newer trueup"):
        is_admitted(snapshot)

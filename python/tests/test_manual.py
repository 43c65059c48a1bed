import re
from pathlib import Path

import pytest
import tensorflow as tf

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.S)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_an_example_in_the_manual_passes(number, tmp_path, monkeypatch):
    (tmp_path / f"example_{number}.py").write_text(EXAMPLES[number])
    monkeypatch.syspath_prepend(tmp_path)
    example = __import__(f"example_{number}")
    if "TPUClusterResolver" in EXAMPLES[number]:
        # TensorFlow's own would ask a cloud's metadata server.
        assert tf.distribute.cluster_resolver.TPUClusterResolver.__module__ == "systole._strategy"
    example.test_loss_falls()

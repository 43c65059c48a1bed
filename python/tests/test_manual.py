import re
from pathlib import Path


def test_the_example_in_the_manual_passes(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    (tmp_path / "from_the_manual.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    monkeypatch.syspath_prepend(tmp_path)
    __import__("from_the_manual").test_loss_falls()

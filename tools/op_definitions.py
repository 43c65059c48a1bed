"""Prints src/ir/definitions.tsv from the op declarations in the installed TensorFlow wheel.

python tools/op_definitions.py > src/ir/definitions.tsv
"""

import importlib.util
import re
from collections.abc import Iterator
from pathlib import Path

HEADERS = (
    "tf_all_ops.h.inc",
    "host_runtime/tfrt_ops.h.inc",
    "tf_device.h.inc",
    "tf_executor.h.inc",
    "tf_saved_model.h.inc",
)
PREAMBLE = """\
# The form of each op that TensorFlow's MLIR dialects declare. Made by tools/op_definitions.py.
# name, operands, results, regions (+ is at least), result names (* is variadic), properties"""


def main() -> None:
    wheel = importlib.util.find_spec("tensorflow")
    if wheel is None or wheel.origin is None:
        raise SystemExit("install tensorflow-cpu first")
    directory = Path(wheel.origin).parent / "include/tensorflow/compiler/mlir/tensorflow/ir"
    print(PREAMBLE)
    for row in sorted({row for name in HEADERS for row in rows((directory / name).read_text())}):
        print(row)


def rows(header: str) -> Iterator[str]:
    classes = dict(re.findall(r"^class (\w+)\b( [:{].*?)^};", header, re.MULTILINE | re.DOTALL))
    for class_name, body in classes.items():
        name = re.search(r'getOperationName\(\) \{\s*return [\w:]+\("([^"]+)"', body)
        if not name:
            continue
        traits = body.partition("\n")[0]
        counts = [count(traits, what) for what in ("Operand", "Result", "Region")]
        names = result_names(body) if "getAsmResultNames" in body else []
        properties = re.findall(r"using (\w+)Ty =", classes[f"{class_name}GenericAdaptorBase"])
        yield "\t".join([name[1], *counts, ",".join(names), ",".join(properties)]).rstrip()


def count(traits: str, what: str) -> str:
    if found := re.search(rf"::(AtLeast)?N{what}s<(\d+)>", traits):
        return found[2] + ("+" if found[1] else "")
    return "0" if f"Zero{what}s" in traits else "1" if f"One{what}," in traits else "0+"


def result_names(body: str) -> list[str]:
    """The declared names come in two runs that each count from 0: operands, then results."""
    getters = re.findall(r"(\S+) get\w+\(\) \{\n[^\n]*getODSResults\(\d+\)", body)
    names = re.findall(r"odsIndex_(\w+) =", body)[-len(getters) :] if getters else []
    return [
        name + ("*" if returned.endswith("result_range") else "")
        for name, returned in zip(names, getters, strict=True)
    ]


if __name__ == "__main__":
    main()

"""Prints src/import/graph/signatures.tsv from the op registry of the installed TensorFlow.

python tools/op_signatures.py > src/import/graph/signatures.tsv
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from google.protobuf import text_format
from tensorflow.core.framework import op_def_pb2, types_pb2
from tensorflow.python.client import pywrap_tf_session

PREAMBLE = """\
# The signature of each op that TensorFlow registers. Made by tools/op_signatures.py.
# name, inputs, outputs, then a column for each attribute: name=DEFAULT, or the name alone if
# it has no default and no argument refers to it.
# An argument is name:TYPE, name:COUNT*TYPE or name:*TYPES, and & marks a reference."""

# Only TensorFlow's own rewrites for oneDNN make these.
LEFT_OUT = re.compile(r"^_(Mkl|Onednn)")


def main() -> None:
    registry = pywrap_tf_session.TF_GetBuffer(pywrap_tf_session.TF_GetAllOpList())
    print(PREAMBLE)
    for op in sorted(op_def_pb2.OpList.FromString(registry).op, key=lambda op: op.name):
        if not LEFT_OUT.search(op.name):
            columns = [op.name, arguments(op.input_arg), arguments(op.output_arg), *attributes(op)]
            print("\t".join(columns).rstrip())


def arguments(declared: Iterable[Any]) -> str:
    return ",".join(f"{arg.name}:{'&' * arg.is_ref}{argument_type(arg)}" for arg in declared)


def argument_type(arg: Any) -> str:
    if arg.type_list_attr:
        return f"*{arg.type_list_attr}"
    element: str = arg.type_attr or types_pb2.DataType.Name(arg.type)
    return f"{arg.number_attr}*{element}" if arg.number_attr else element


def attributes(op: Any) -> Iterator[str]:
    both = [*op.input_arg, *op.output_arg]
    referred = {name for it in both for name in (it.type_attr, it.number_attr, it.type_list_attr)}
    for attr in op.attr:
        if attr.HasField("default_value"):
            yield default(attr)
        elif attr.name not in referred:
            yield attr.name


def default(attr: Any) -> str:
    return f"{attr.name}={text_format.MessageToString(attr.default_value, as_one_line=True)}"


if __name__ == "__main__":
    main()

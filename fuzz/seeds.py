#!/usr/bin/env python3
"""Fills corpus/ with the project's test files, as seeds for each target."""

import hashlib
import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
TESTS = HERE.parent / "tests"
LITERAL = re.compile(r"dense<.*?> : (tensor<(?:[^<>]|<[^<>]*>)*>)")

REST_REQUESTS = [
    {"instances": [1, 2.5, float("nan")]},
    {"signature_name": "count", "inputs": {"limit": [3]}},
    {
        "instances": [
            dict(text="é", raw_bytes={"b64": "AA=="}, big=2**63, flag=True, small=1, half=1)
        ]
    },
    {"context": {"y": ["a"]}, "examples": [{"x": 1.0}, {"x": [2.0], "z": 3}]},
]


def files(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in TESTS.glob(pattern)]


def programs() -> Iterator[bytes]:
    for text in files("**/*.mlir", "../examples/*.mlir"):
        for part in text.decode().split("// -----\n"):
            code = re.sub(r"(?m)^\s*//.*\n", "", part)
            bare = re.sub(r"(?s)module attributes \{case\..*?\{\n(?=func)", "module {\n", code)
            yield bare.encode()
            if inputs := re.search(r"case\.inputs = \[(.*)\]", code):
                yield with_constants(bare, inputs[1]).encode()


def with_constants(program: str, inputs: str) -> str:
    """Moves an op case's inputs into its text, where a mutation reaches them."""
    constants = "".join(
        f'%arg{index} = "tf.Const"() {{value = {literal[0]}}} : () -> {literal[1]}\n'
        for index, literal in enumerate(LITERAL.finditer(inputs))
    )
    return re.sub(r"@main\(.*?\)( -> .*)?\n", lambda it: f"@main(){it[1]}\n{constants}", program)


def arrays() -> Iterator[bytes]:
    yield from files("models/*/inputs.npz")
    samples: list[np.ndarray] = [
        np.array(["né", "a"]),
        np.ones([2, 3], ">f4", order="F"),
        np.array(True),
    ]
    for array in samples:
        plain, compressed = io.BytesIO(), io.BytesIO()
        np.save(plain, array)
        np.savez_compressed(compressed, x=array)
        yield from [plain.getvalue(), compressed.getvalue()]
    header = json.dumps({"x": {"dtype": "BF16", "shape": [2], "data_offsets": [0, 4]}}).encode()
    yield len(header).to_bytes(8, "little") + header + bytes(4)


def media(*marks: bytes) -> Iterator[bytes]:
    """The files among the op cases' inputs that have one of these marks near their start."""
    [cases] = files("ops/host_media.mlir")
    for text in re.findall(rb'case\.inputs = \[dense<"(.*?)">', cases):
        file = re.sub(rb"\\(..)", lambda escape: bytes.fromhex(escape[1].decode()), text)
        if any(mark in file[:12] for mark in marks):
            yield file


def field(number: int, *parts: bytes) -> bytes:
    """A short protobuf field that holds a message, a string or a packed list."""
    return bytes([number << 3 | 2, sum(map(len, parts)), *b"".join(parts)])


def requests() -> Iterator[bytes]:
    yield from (json.dumps(request).encode() for request in REST_REQUESTS)
    tensor = [b"\x08\x01", field(2, field(2, b"\x08\x02")), field(5, bytes(4))]
    yield field(2, field(1, b"x"), field(2, *tensor))
    example = field(1, field(1, field(1, b"x"), field(2, field(2, field(1, bytes(4))))))
    yield field(2, field(1, field(1, example)))


def main() -> None:
    seeds: dict[str, Iterable[bytes]] = {
        "arrays": arrays(),
        "bytecode": files("stablehlo/*.mlirbc", "stablehlo/*.jaxexport"),
        "checkpoint": files("models/**/variables.index"),
        "graph_def": files("models/*/graph.pb*"),
        "image": media(b"\xff\xd8", b"PNG", b"GIF", b"BM", b"WEBP"),
        "mlir_text": programs(),
        "request": requests(),
        "saved_model": files("models/**/saved_model.pb"),
        "wav": media(b"WAVE"),
    }
    for target, contents in seeds.items():
        folder = HERE / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        for seed in contents:
            (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    main()

"""Runs a case in TensorFlow, and writes it as an MLIR module whose attributes hold the answer."""

import contextlib
import re
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from .case import Array, Case, Variable

# For each `Case.where`: the attributes to write, and whether XLA computes each.
ANSWERS = {
    "both": {"expected": False},
    "host": {"on_host": False},
    "xla": {"on_xla": True},
    "each": {"on_host": False, "on_xla": True},
    "xla for both": {"expected": True},
    "kernels": {"on_kernels": False},
}

MLIR_TYPES = {
    "bool": "i1",
    "object": "!tf_type.string",
    "bfloat16": "bf16",
    "complex64": "complex<f32>",
    "complex128": "complex<f64>",
}

# What TensorFlow prints, but that says nothing about the op.
NOISE = [
    (r"^module attributes \{.*\} \{\n", ""),
    (r"@__inference_main_\d+", "@main"),
    (r" attributes \{.*\} \{$", " {"),
    (r" \{tf\._\w+ = [^{}]*\}", ""),
    (r'(?<=[{ ])(device = ""|_\w+ = (true|false|\[[\d, ]*\]))(, )?', ""),
    (r" \{\}|, (?=\})", ""),
    (r"^ +", ""),
]


def record(case: Case) -> str:
    inputs = [getattr(leaf, "value", leaf) for leaf in tf.nest.flatten(case.inputs)]
    attributes = [f'case.name = "{case.name}"', f"case.inputs = {_literals(inputs)}"]
    for attribute, with_xla in ANSWERS[case.where].items():
        attributes.append(f"case.{attribute} = {_answer(case, with_xla)}")
    if case.may_fail and not any(line.endswith('"error"') for line in attributes):
        raise ValueError("TensorFlow gives no error")
    if case.assets:
        files = ", ".join(f'"{name}" = {_string(contents)}' for name, contents in case.assets)
        attributes.append(f"systole.assets = {{{files}}}")
    if case.has_signed_zeros:
        attributes.append("case.signed_zeros")
    if case.tolerance:
        attributes.append(f"case.tolerance = {case.tolerance:.1e}")
    return "module attributes {" + ",\n  ".join(attributes) + "} {\n" + _functions(case)


def _trace(case: Case, with_xla: bool) -> tuple[Any, list[Any]]:
    """The case as a function of flat arguments, and those arguments."""

    def main(*arguments: Any) -> Any:
        return tf.nest.flatten(case.function(*tf.nest.pack_sequence_as(case.inputs, arguments)))

    def unranked(argument: Any) -> Any:
        is_hidden = case.may_fail and not isinstance(argument, tf.Variable)
        return tf.TensorSpec(None, argument.dtype) if is_hidden else argument

    arguments = [
        tf.Variable(leaf.value) if isinstance(leaf, Variable) else tf.constant(leaf)
        for leaf in tf.nest.flatten(case.inputs)
    ]
    # Shapes are hidden from a failing case, so that it fails when it runs and not when traced.
    function = tf.function(main, autograph=False, jit_compile=with_xla)
    return function.get_concrete_function(*map(unranked, arguments)), arguments


def _answer(case: Case, with_xla: bool) -> str:
    function, arguments = _trace(case, with_xla)
    try:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for name, contents in case.assets:
                Path(name).write_bytes(contents)
            results = function(*arguments)
    except tf.errors.OpError:
        if case.may_fail:
            return '"error"'
        raise
    variables = [argument for argument in arguments if isinstance(argument, tf.Variable)]
    return _literals([_array(value) for value in [*results, *variables]])


def _array(value: Any) -> Array:
    return np.asarray(value.numpy(), object if value.dtype == tf.string else None)


def _functions(case: Case) -> str:
    function, _ = _trace(case, with_xla=False)
    passes = "func.func(tf-executor-to-functional-conversion)"
    text: str = tf.mlir.experimental.convert_function(function, pass_pipeline=passes)
    for pattern, replacement in NOISE:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return _without_final_identities(text.strip()) + "\n"


def _without_final_identities(text: str) -> str:
    """Removes the identity that tracing puts on each result of `main`."""
    body, returned, rest = re.split(r"(?m)^(return.*)$", text, maxsplit=1)
    for result in re.findall(r"%\d+\b(?!#)", returned):
        identity = re.search(rf'(?m)^{result} = "tf.Identity"\((\S+)\) : \((.*)\) -> \2\n', body)
        if identity:
            body = body.replace(identity[0], "")
            returned = re.sub(rf"(?<!%){result}\b(?!#)", identity[1].replace("%", "%%"), returned)
    return body + returned.replace("%%", "%") + rest


def _literals(arrays: list[Array]) -> str:
    return "[" + ", ".join(map(_literal, arrays)) + "]"


def _literal(array: Array) -> str:
    if array.dtype.names:
        # NumPy has a quantized type as a structure of one integer.
        return _literal(array[array.dtype.names[0]])
    name = array.dtype.name
    element = MLIR_TYPES.get(name) or re.sub("uint", "ui", name)
    element = element if name in MLIR_TYPES else element.replace("int", "i").replace("float", "f")
    shape = "".join(f"{size}x" for size in array.shape)
    return f"dense<{_nested(array) if array.size else ''}> : tensor<{shape}{element}>"


def _string(contents: bytes) -> str:
    text = re.sub(rb'[^ -~]|["\\]', lambda byte: b"\\%02X" % byte[0][0], contents)
    return f'"{text.decode()}"'


def _nested(array: Any) -> str:
    if isinstance(array, bytes):
        return _string(array)
    if array.ndim:
        return "[" + ",".join(map(_nested, array)) + "]"
    value = array[()]
    if array.dtype.kind == "O":
        return _string(value)
    if array.dtype.kind == "c":
        return f"({_nested(value.real)},{_nested(value.imag)})"
    if array.dtype.kind in "biu":
        return str(value).lower()
    if not np.isfinite(value):
        return f"0x{int(np.asarray(value).view(f'u{array.dtype.itemsize}')):X}"
    text = str(value if array.dtype.itemsize >= 4 else np.float32(value))
    return text if "." in text else text.replace("e", ".0e")

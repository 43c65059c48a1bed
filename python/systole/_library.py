"""A traced function with all the functions that it calls, as definitions that can be edited."""

import contextlib
import copy
import itertools
import weakref
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import tensorflow as tf
from tensorflow.core.framework.function_pb2 import FunctionDef, FunctionDefLibrary
from tensorflow.python.eager import context

from ._names import name_variables

# By the name of each stand-in, the cluster that it runs. The stand-in keeps that alive.
_clusters: weakref.WeakValueDictionary[str, Any] = weakref.WeakValueDictionary()
_copies = itertools.count(1)


def note_stand_in(stand_in: Any, cluster: Any) -> None:
    _clusters[stand_in.name.decode()] = cluster


def put_back_clusters(saved: FunctionDefLibrary) -> None:
    """Gives each stand-in among these definitions the body of its cluster."""
    present = {definition.signature.name for definition in saved.function}
    for definition in list(saved.function):
        cluster = _clusters.get(name := definition.signature.name)
        if cluster is None:
            continue
        graph = tf.Graph()
        cluster.add_to_graph(graph)
        for other in graph.as_graph_def(add_shapes=True).library.function:
            if other.signature.name == cluster.name.decode():
                definition.CopyFrom(other)
                definition.signature.name = name
            elif other.signature.name not in present:
                present.add(other.signature.name)
                saved.function.append(other)


class Library:
    """The graph and definition of each function, by name. A stand-in has those of its cluster."""

    def __init__(self, function: Any) -> None:
        self.entry = function.name.decode()
        self.graphs: dict[str, tf.Graph] = {}
        self.definitions: dict[str, FunctionDef] = {}
        pending = [function.inference_fn]
        while pending:
            callee = pending.pop()
            name = callee.name.decode()
            if name not in self.graphs:
                callee = _clusters[name].inference_fn if name in _clusters else callee
                self.graphs[name], self.definitions[name] = callee.graph, callee.definition
                pending += callee.children
        name_variables(function, self.definitions[self.entry])

    def uses_embedding_engine(self) -> bool:
        return any("TPUEmbedding" in node.op for _, node in self.nodes())

    def nodes(self) -> Iterator[tuple[str, Any]]:
        """Each node, after the name of its function."""
        for name, definition in self.definitions.items():
            yield from ((name, node) for node in definition.node_def)

    def to_mlir(self) -> str:
        # TensorFlow converts only what its context holds, and there the names are taken.
        names = {name: f"{name}_{next(_copies)}" for name in self.definitions}
        with contextlib.ExitStack() as cleanup:
            for name, definition in self.definitions.items():
                context.context().add_function_def(_renamed(definition, names[name], names))
                cleanup.callback(context.context().remove_function, names[name])
            # It prints the definition that it is given, and reads back only the name.
            entry = SimpleNamespace(function_def=FunctionDef(signature={"name": names[self.entry]}))
            return tf.mlir.experimental.convert_function(entry, "", show_debug_info=True)


def _renamed(definition: FunctionDef, name: str, names: dict[str, str]) -> FunctionDef:
    renamed = copy.deepcopy(definition)
    renamed.signature.name = name
    for node in renamed.node_def:
        node.op = names.get(node.op, node.op)
        for callee in callees(node):
            callee.name = names.get(callee.name, callee.name)
    return renamed


def callees(node: Any) -> list[Any]:
    """The attribute values in which a node names functions."""
    single = [value.func for value in node.attr.values() if value.HasField("func")]
    return single + [callee for value in node.attr.values() for callee in value.list.func]

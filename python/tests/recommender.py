"""A small recommender, and what TensorFlow makes of it on a CPU.

`TPUEmbeddingForServing` looks up and differentiates. TensorFlow's own optimizer kernels update the
rows, where there is a kernel for the formula.
"""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

api = tf.tpu.experimental.embedding

REPLICAS, SAMPLES = 2, 4
ROWS = {"users": 19, "films": 45, "genres": 7}
WIDTHS = {"users": 4, "films": 4, "genres": 3}
COMBINERS = {"users": "sum", "films": "mean", "genres": "sqrtn"}
TABLE_OF = {"user": "users", "film": "films", "seen": "films", "genres": "genres"}
HEAD = np.linspace(-1, 1, sum(WIDTHS[table] for table in TABLE_OF.values()), dtype=np.float32)


def features(optimizers: Mapping[str, Any], samples: int = SAMPLES) -> dict[str, Any]:
    """`optimizers` has one for each table."""

    def table(name: str) -> Any:
        optimizer, combiner = optimizers[name], COMBINERS[name]
        return api.TableConfig(ROWS[name], WIDTHS[name], None, optimizer, combiner, name)

    tables = {name: table(name) for name in ROWS}
    return {
        name: api.FeatureConfig(tables[table], output_shape=[samples], name=name)
        for name, table in TABLE_OF.items()
    }


def batches(steps: int) -> dict[str, np.ndarray]:
    """Arrays by step, replica and sample. In a list of ids, -1 is no id."""
    random, dims = np.random.default_rng(0), (steps, REPLICAS, SAMPLES)
    lists = {name: random.integers(-3, 6, (*dims, 3)).clip(-1) for name in ["seen", "genres"]}
    singles = {name: random.integers(0, ROWS[TABLE_OF[name]], dims) for name in ["user", "film"]}
    ids = {name: x.astype(np.int32) for name, x in {**lists, **singles}.items()}
    attention = random.uniform(0.5, 2, (*dims, 3)).astype(np.float32)
    return {**ids, "attention": attention, "rating": random.normal(size=dims).astype(np.float32)}


def parse(batch: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any], Any]:
    """Dense, sparse and ragged features, their weights, and the ratings."""
    places = tf.where(batch["seen"] >= 0)

    def sparse(values: Any) -> Any:
        return tf.SparseTensor(places, tf.gather_nd(values, places), values.shape)

    genres = tf.ragged.boolean_mask(batch["genres"], batch["genres"] >= 0)
    ids = {"user": batch["user"], "film": batch["film"], "seen": sparse(batch["seen"])}
    weights = {**dict.fromkeys(TABLE_OF), "seen": sparse(batch["attention"])}
    return {**ids, "genres": genres}, weights, batch["rating"]


def loss(activations: Mapping[str, Any], head: Any, ratings: Any) -> Any:
    joined = tf.concat([activations[name] for name in TABLE_OF], 1)
    errors = tf.reduce_sum(tf.tanh(joined) * head, 1) - ratings
    return tf.reduce_sum(errors**2) / (REPLICAS * SAMPLES)


def usual_optimizers():
    """`TPUEmbeddingV2` stacks the two tables that share one."""
    shared = api.Adagrad(0.3)
    ftrl = api.FTRL(0.2, l1_regularization_strength=0.01, l2_regularization_strength=0.1, beta=0.5)
    return {"users": shared, "films": shared, "genres": ftrl}


def other_optimizers():
    return {
        "users": api.SGD(lambda: tf.constant(0.4)),
        "films": api.Adam(0.01, epsilon=1e-3),
        "genres": api.AdagradMomentum(0.05, 0.5, use_nesterov=True, epsilon=1e-3),
    }


def engine_optimizers():
    """With options that `TPUEmbeddingV2` does not pass on."""
    return {
        "users": api.Adam(0.01, epsilon=1e-3, lazy_adam=False, sum_inside_sqrt=False),
        "films": api.SGD(2.0, clipvalue=0.02, clip_weight_min=-0.3, clip_weight_max=0.4),
        "genres": api.FTRL(0.2, multiply_linear_by_learning_rate=True, allow_zero_accumulator=True),
    }


class Recommender:
    def __init__(self, strategy, kind, optimizers, **options):
        self.strategy, self.is_engine = strategy, kind is api.TPUEmbedding
        with strategy.scope():
            self.embedding = kind(features(optimizers), optimizer=None, **options)
            self.head = tf.Variable(HEAD, aggregation=tf.VariableAggregation.SUM)
        self.embedding.build()
        self.checkpoint = tf.train.Checkpoint(embedding=self.embedding)

    def train_on_dataset(self, data, **options):
        by_replica = {name: x.reshape(-1, *x.shape[2:]) for name, x in data.items()}
        dataset = tf.data.Dataset.from_tensor_slices(by_replica).map(parse)
        on_host = tf.distribute.InputOptions(experimental_fetch_to_device=False)
        iterator = iter(self.strategy.distribute_datasets_from_function(lambda _: dataset, on_host))
        return self.train(iterator, len(data["rating"]), **options)

    def train_on_arrays(self, data):
        def own(step, replica):
            at = replica.replica_id_in_sync_group
            return parse({name: x[step, at] for name, x in data.items()})

        total, distribute = 0.0, self.strategy.experimental_distribute_values_from_function
        for step in tf.range(len(data["rating"])):
            total += self.step(*distribute(functools.partial(own, step)))
        return total

    def replica_step(self, ratings, *inputs):
        if not self.is_engine:
            activations, *preserved = self.embedding(*inputs)
        else:
            if inputs:
                self.embedding.enqueue(*inputs, name="call")
            activations, preserved = self.embedding.dequeue("call" if inputs else None), []
        with tf.GradientTape() as tape:
            tape.watch(activations)
            own = loss(activations, self.head, ratings)
        of_head, of_activations = tape.gradient(own, [self.head, activations])
        self.head.assign_sub(0.1 * of_head)
        named = {"name": "call"} if self.is_engine and inputs else {}
        self.embedding.apply_gradients(of_activations, *preserved, **named)
        return own

    @tf.function
    def train(self, iterator, steps, **options):
        total = 0.0
        for _ in tf.range(steps):
            total += self.step(*next(iterator), **options)
        return total

    def step(self, ids, weights, ratings, enqueues_in_step=False):
        inputs = [ids, weights]
        if self.is_engine and not enqueues_in_step:
            self.embedding.enqueue(*inputs)
            inputs = []
        losses = self.strategy.run(self.replica_step, (ratings, *inputs))
        return self.strategy.reduce("SUM", losses, axis=None)


class Oracle:
    """Trains on all replicas' samples at once, from the tables in a checkpoint."""

    def __init__(self, optimizers: Mapping[str, Any], checkpoint: str | Path) -> None:
        self.embedding = api.TPUEmbeddingForServing(features(optimizers, REPLICAS * SAMPLES), None)
        tf.train.Checkpoint(embedding=self.embedding).read(str(checkpoint)).expect_partial()
        self.tables = {it.name: x for it, x in self.embedding.embedding_tables.items()}
        self.optimizers, self.head = optimizers, tf.Variable(HEAD)
        self.slots = {name: first_slots(optimizers[name], x) for name, x in self.tables.items()}

    def train(self, data: Mapping[str, np.ndarray]) -> float:
        steps = range(len(data["rating"]))
        return sum(self.step({name: x[step] for name, x in data.items()}) for step in steps)

    def step(self, batch: Mapping[str, np.ndarray]) -> float:
        batch = {name: x.reshape(-1, *x.shape[2:]) for name, x in batch.items()}
        ids, weights, ratings = parse({name: tf.constant(x) for name, x in batch.items()})
        with tf.GradientTape() as tape:
            total = loss(self.embedding(ids, weights), self.head, ratings)
        of_head, of_tables = tape.gradient(total, [self.head, self.tables])
        self.head.assign_sub(0.1 * of_head)
        for name, table in self.tables.items():
            used = [batch[feature].ravel() for feature in TABLE_OF if TABLE_OF[feature] == name]
            rows = np.setdiff1d(np.concatenate(used), [-1])
            arrays = [table.numpy(), *self.slots[name]]
            update(self.optimizers[name], arrays, rows, tf.convert_to_tensor(of_tables[name]))
            table.assign(arrays[0])
        return float(total)


def first_slots(optimizer: Any, table: Any) -> list[np.ndarray]:
    return [np.array(fill(table.shape, tf.float32)) for fill in optimizer._slot_initializers()]


def update(optimizer: Any, arrays: list[np.ndarray], rows: Any, gradient: Any) -> None:
    """One step on `rows` of the weights and slots, in place."""
    it = optimizer
    rows = rows if getattr(it, "lazy_adam", True) else slice(None)
    rate = it.learning_rate() if callable(it.learning_rate) else it.learning_rate
    grad = _clip(np.asarray(gradient)[rows], it.clip_gradient_min, it.clip_gradient_max)
    state = [tf.Variable(array[rows]) for array in arrays]
    var, *slots = (variable.handle for variable in state)
    if isinstance(it, api.SGD):
        tf.raw_ops.ResourceApplyGradientDescent(var=var, alpha=rate, delta=grad)
    elif isinstance(it, api.Adagrad):
        tf.raw_ops.ResourceApplyAdagrad(var=var, accum=slots[0], lr=rate, grad=grad)
    elif isinstance(it, api.FTRL):
        tf.raw_ops.ResourceApplyFtrl(
            var=var,
            accum=slots[0],
            linear=slots[1],
            grad=grad,
            lr=rate,
            l1=it.l1_regularization_strength,
            l2=it.l2_regularization_strength + it.beta / (2 * rate),
            lr_power=it.learning_rate_power,
            multiply_linear_by_lr=it.multiply_linear_by_learning_rate,
        )
    elif isinstance(it, api.Adam):
        # Powers of 0 turn the correction of bias off.
        powers = {"beta1_power": 0.0, "beta2_power": 0.0}
        decay = {"beta1": it.beta_1, "beta2": it.beta_2, "epsilon": it.epsilon}
        tf.raw_ops.ResourceApplyAdam(
            var=var, m=slots[0], v=slots[1], lr=rate, grad=grad, **powers, **decay
        )
        if it.sum_inside_sqrt:
            state[0].assign(arrays[0][rows] - rate * state[1] / tf.sqrt(state[2] + it.epsilon**2))
    else:
        # Adagrad with momentum, as TensorFlow describes it.
        share = 1 if it.beta2 == 1 else 1 - it.beta2
        total = state[1].assign(it.beta2 * state[1] + share * grad**2)
        scaled = grad * (total + it.epsilon) ** (-1 / it.exponent)
        velocity = state[2].assign(it.momentum * state[2] + scaled)
        ahead = it.momentum * velocity + scaled
        state[0].assign_sub(rate * (ahead if it.use_nesterov else velocity))
    state[0].assign(_clip(state[0].numpy(), it.clip_weight_min, it.clip_weight_max))
    for array, variable in zip(arrays, state, strict=True):
        array[rows] = variable.numpy()


def _clip(x: np.ndarray, lower: float | None, upper: float | None) -> np.ndarray:
    return np.clip(x, -np.inf if lower is None else lower, np.inf if upper is None else upper)

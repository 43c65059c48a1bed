from typing import Any

from ..case import Cases, Variable, floats, int64, op, positive

GRADIENT = "gradient"

# For each op: how many slots follow its variable, then its other operands.
RULES: dict[str, tuple[int, list[Any]]] = {
    "GradientDescent": (0, [0.5, GRADIENT]),
    "ProximalGradientDescent": (0, [0.5, 1.0, 0.25, GRADIENT]),
    "Momentum": (1, [0.5, GRADIENT, 0.75]),
    "KerasMomentum": (1, [0.5, GRADIENT, 0.75]),
    "Adagrad": (1, [0.5, GRADIENT]),
    "AdagradV2": (1, [0.5, 0.125, GRADIENT]),
    "ProximalAdagrad": (1, [0.5, 1.0, 0.25, GRADIENT]),
    "AdagradDA": (2, [GRADIENT, 0.5, 0.25, 0.125, int64(3)]),
    "Adadelta": (2, [0.5, 0.75, 0.125, GRADIENT]),
    "RMSProp": (2, [0.5, 0.75, 0.25, 0.125, GRADIENT]),
    "CenteredRMSProp": (3, [0.5, 0.75, 0.25, 9.0, GRADIENT]),
    "Adam": (2, [0.25, 0.5, 0.125, 0.75, 0.875, 0.0625, GRADIENT]),
    "AdamWithAmsgrad": (3, [0.25, 0.5, 0.125, 0.75, 0.875, 0.0625, GRADIENT]),
    "AdaMax": (2, [0.25, 0.125, 0.75, 0.875, 0.0625, GRADIENT]),
    "Ftrl": (2, [GRADIENT, 0.5, 1.0, 0.25, -0.5]),
    "FtrlV2": (2, [GRADIENT, 0.5, 1.0, 0.25, 0.125, -0.25]),
    "AddSign": (1, [0.5, 1.5, 0.25, 0.75, GRADIENT]),
    "PowerSign": (1, [0.5, 1.5, 0.25, 0.75, GRADIENT]),
}

SPARSE = """Momentum KerasMomentum Adagrad AdagradV2 ProximalAdagrad Adadelta RMSProp
    CenteredRMSProp Ftrl FtrlV2""".split()

OPTIONS = {
    "Momentum": {"use_nesterov": True},
    "KerasMomentum": {"use_nesterov": True},
    "Adam": {"use_nesterov": True},
    "Adagrad": {"update_slots": False},
    "Ftrl": {"multiply_linear_by_lr": True},
    "FtrlV2": {"multiply_linear_by_lr": True},
}


def cases() -> Cases:
    for name in RULES:
        yield op(f"ResourceApply{name}", *_operands(name, [4], [floats(4)]))
    for name, options in OPTIONS.items():
        yield op(f"ResourceApply{name}", *_operands(name, [4], [floats(4)]), **options)
    for name in SPARSE:
        yield op(f"ResourceSparseApply{name}", *_operands(name, [3, 2], [floats(3, 2), [2, 0, 2]]))


def _operands(name: str, shape: list[int], gradient: list[Any]) -> list[Any]:
    slots, others = RULES[name]
    operands: list[Any] = [Variable(floats(*shape))]
    operands += [Variable(positive(*shape)) for _ in range(slots)]
    for other in others:
        operands += gradient if other is GRADIENT else [other]
    return operands

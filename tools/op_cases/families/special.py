from ..case import Cases, floats, fractions, op, positive


def cases() -> Cases:
    for name in "Atan Sinh Cosh Asinh Erfc BesselI0e BesselI1e BesselI0 BesselI1".split():
        yield op(name, [-9.0, -1.5, 0.0, 1e-3, 0.75, 4.0])
    for name in ["Asin", "Acos", "Atanh", "Erfinv"]:
        yield op(name, [-1.0, -0.75, 0.0, 1e-3, 0.5, 0.99])
    yield op("Acosh", [0.5, 1.0, 1.5, 40.0])
    yield op("Ndtri", fractions(5))
    for name in ["Lgamma", "Digamma"]:
        yield op(name, [-2.5, 0.1, 1.0, 3.5, 40.0]).within(1e-4)
    for name in ["Igamma", "Igammac", "IgammaGradA", "RandomGammaGrad"]:
        yield op(name, positive(2, 1), positive(3)).within(1e-4)
    yield op("Polygamma", [[1.0], [3.0]], positive(3)).within(1e-4)
    yield op("Zeta", [[1.5], [4.0]], positive(3)).within(1e-4)
    yield op("NextAfter", [0.5, 1.0, -1.0], floats(3)).within(1e-9)
    yield op("Betainc", positive(4), positive(4), fractions(4)).within(1e-4)

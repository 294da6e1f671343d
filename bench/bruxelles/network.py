"""One round's network in numpy, with its gradient. The kernel's `Evaluator` computes the same output."""

import numpy as np

from worldsfair.bruxelles.kernel import codes as c


def parts(flat: np.ndarray) -> tuple[np.ndarray, ...]:
    first, wide_bias, middle, narrow_bias, last = np.split(
        flat, [c.WIDE_BIAS, c.MIDDLE, c.NARROW_BIAS, c.LAST]
    )
    return first.reshape(c.FEATURES, c.WIDE), wide_bias, middle.reshape(c.WIDE, c.NARROW), narrow_bias, last


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        self.weights = np.zeros(c.WEIGHTS, np.float32)
        for part, scale in zip(parts(self.weights), (0.1, 0, 0.2, 0, 0.1), strict=True):
            part[:] = rng.normal(0 if scale else 0.3, scale, part.shape)
        self._mean, self._square = np.zeros((2, c.WEIGHTS), np.float32)
        self._steps = 0

    def learn(self, features: np.ndarray, targets: np.ndarray, rate: float) -> float:
        """One step of Adam, on positions × seats. Only the differences between the seats count."""
        first, wide_bias, middle, narrow_bias, last = parts(self.weights)
        rows = features.reshape(-1, c.FEATURES)
        wide = np.maximum(rows @ first + wide_bias, 0)
        narrow = np.maximum(wide @ middle + narrow_bias, 0)
        errors = (narrow @ last).reshape(targets.shape) - targets / c.OUTPUT_VP
        errors = (errors - errors.mean(axis=1, keepdims=True)).ravel()
        at_narrow = errors[:, None] * last * (narrow > 0)
        at_wide = at_narrow @ middle.T * (wide > 0)
        pieces = (rows.T @ at_wide, at_wide.sum(0), wide.T @ at_narrow, at_narrow.sum(0), errors @ narrow)
        gradient = np.concatenate([piece.ravel() for piece in pieces]) / len(errors)
        self._steps += 1
        # The small floor keeps unused weights' averages from sinking into slow, denormal numbers.
        self._mean += 0.1 * (gradient + 1e-12 - self._mean)
        self._square += 0.002 * (gradient**2 + 1e-20 - self._square)
        scale = np.sqrt(self._square / (1 - 0.998**self._steps)) + 1e-7
        self.weights -= rate * self._mean / scale
        return float(np.sqrt(np.mean(errors**2))) * c.OUTPUT_VP

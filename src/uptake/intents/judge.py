"""From scores to a decision: is the message in scope, and how sure is its best intent?"""

from dataclasses import dataclass

import numpy as np

from uptake.arrays import Floats
from uptake.intents.scorer import Scores

CONTENDERS = 8  # the intents that share the confidence; a long tail of others would only dilute it


def signs_of(scores: Scores, support: Floats) -> Floats:
    """[..., 7]: what the judge looks at. None of it depends on what the intents are."""
    intents = scores.intents
    count = intents.shape[-1]
    signs = np.empty((*intents.shape[:-1], 7), np.float32)
    signs[..., 2] = intents.sum(-1) / count
    signs[..., :2] = (np.partition(intents, -2)[..., -2:] if count > 1 else intents) - signs[..., 2:3]
    signs[..., 3] = scores.nearest
    signs[..., 4] = 1 / support[intents.argmax(-1)]
    signs[..., 5:] = count / support.sum(), count**-0.5
    return signs


@dataclass(frozen=True, slots=True)
class Judge:
    """A tiny network, learnt once for each encoder from example bots of all sizes."""

    first: Floats  # [signs, hidden]
    first_bias: Floats
    second: Floats  # [hidden, 2]
    second_bias: Floats

    @classmethod
    def plain(cls) -> "Judge":
        """For an encoder without a judge of its own: in scope above a cosine of about 0.3."""
        first = np.eye(7, dtype=np.float32)[:, 3:4]
        return cls(first, np.zeros(1), np.array([[12.0, 0.0]]), np.array([-3.5, 2.3]))

    def weigh(self, scores: Scores, support: Floats) -> tuple[Floats, Floats]:
        """The logit that the message is in scope, and the factor that turns its scores into logits."""
        verdict = (
            np.tanh(signs_of(scores, support) @ self.first + self.first_bias) @ self.second + self.second_bias
        )
        return verdict[..., 0], np.exp(verdict[..., 1])

"""Learn when to bid, by REINFORCE in the PettingZoo environment.

    pip install ".[env]"  # in the project's folder
    python examples/train_a_bidder.py [EPISODES]

The agent decides one thing: to make the lowest legal bid, or to pass. The medium bot plays its
cards, and the other three seats. It takes about a minute.
"""

import sys
from random import Random

import numpy as np

from rookhouse import bot
from rookhouse.env import RookEnv

episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
env = RookEnv("alabama", bots={1: "medium", 2: "medium", 3: "medium"})
parts, helper, rng = env.encoding.parts, bot("medium"), Random(0)


def play(weights, seed):
    """One hand. Returns its reward, and the gradient of the log chance of what was chosen."""
    env.reset(seed=seed)
    gradient = np.zeros_like(weights)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        view = env.view(agent)
        if terminated or truncated:
            env.step(None)
        elif view.phase == "auction" and view.legal[0].verb == "bid":
            vector = seen["observation"]
            features = np.concatenate([vector[parts[name]] for name in ("cards", "bid", "bidder")])
            chance = 1 / (1 + np.exp(-weights @ features))
            bids = rng.random() < chance
            gradient += (bids - chance) * features
            env.step(view.legal[0] if bids else "pass")
        else:
            env.step(helper.choose(view, rng))
    return reward, gradient


def worth(weights):
    """The mean reward on deals that training never sees."""
    return np.mean([play(weights, episodes + n)[0] for n in range(max(1, episodes // 3))])


weights = np.zeros(len(env.rules.cards) + 1 + env.rules.players)
print(f"Before: {worth(weights):+.1f} points a hand")
for seed in range(episodes):
    reward, gradient = play(weights, seed)
    weights += 0.0003 * reward * gradient
print(f"After:  {worth(weights):+.1f} points a hand")

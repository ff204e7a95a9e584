"""The turn-by-turn (AEC) environment."""

import operator
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, ClassVar, Literal, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from rookhouse.bots import Bot, bot
from rookhouse.engine import Action, Game, View, shuffle
from rookhouse.engine.view import view_text
from rookhouse.env.encoding import Encoding
from rookhouse.errors import IllegalActionError, RookError
from rookhouse.rules import Rules, load_rules
from rookhouse.text import listed, quoted


class RookEnv(AECEnv):
    """Rook for PettingZoo. Each seat without a bot is an agent, named `player_0` and so on.

    >>> env = RookEnv("five-player", bots=dict.fromkeys([1, 2, 3, 4], "medium"))
    >>> env.reset(seed=1)
    >>> env.agents, env.view("player_0").phase
    (['player_0'], 'auction')

    An episode is one game, cut off after `hands` hands. Rewards come only at a hand's end, since
    earlier ones would betray a secret partner.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "rook_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str | Path = "alabama",
        *,
        bots: Mapping[int, Bot | str] | None = None,
        hands: int = 1,
        reward: Literal["edge", "score", "win"] = "edge",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        self.rules = rules if isinstance(rules, Rules) else load_rules(rules)
        self.hands, self.reward, self.render_mode = hands, reward, render_mode
        self._bots = {s: bot(b) if isinstance(b, str) else b for s, b in (bots or {}).items()}
        self._seats = {f"player_{s}": s for s in range(self.rules.players) if s not in self._bots}
        self._check_options()
        self.possible_agents = list(self._seats)
        self.encoding = encoding = Encoding(self.rules)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(encoding.actions)) for agent in self._seats
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(encoding.actions),), np.int8),
            )
            for agent in self._seats
        }
        self._episodes = Random()
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The true state, with every card in it: for records and analysis, never for a policy."""
        if self._game is None:
            raise RookError("Call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start a game. `options` may give its first `dealer` and its `scores`."""
        if seed is not None:
            self._episodes = Random(operator.index(seed))
        # Streams of their own, so that a seed gives the same deals whatever is played.
        self._deals, self._bot_rng = (Random(self._episodes.getrandbits(64)) for _ in range(2))
        options, dealer = options or {}, self._deals.randrange(self.rules.players)
        self._game = Game(
            self.rules, dealer=options.get("dealer", dealer), scores=options.get("scores")
        )
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._game.deal(shuffle(self.rules, self._deals))
        self._play_on()

    def view(self, agent: str) -> View:
        """What an agent may know. Its observation is made from this alone."""
        if agent not in self._seats:
            raise RookError(f"There is no agent {quoted(agent)}: use {listed(self._seats, 'or')}")
        return self.game.view(self._seats[agent])

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {
            "observation": self.encoding.observation(view),
            "action_mask": self.encoding.mask(view),
        }

    def step(self, action: SupportsIndex | str | None) -> None:
        """Act, by number or by text such as "bid 100". An illegal action raises, harmlessly."""
        game = self.game
        if not self.agents:
            raise RookError("The episode is over: call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.act(self._read(action))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._play_on()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as the selected agent sees it: returned for "ansi", printed for "human"."""
        if self.render_mode is None:
            logger.warn("Give the environment a render_mode to render it")
            return None
        text = view_text(self.game.view(self._seats[self.agent_selection]))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to let go of."""

    def _read(self, action: SupportsIndex | str | None) -> Action:
        if isinstance(action, str):
            return Action(action)
        actions = self.encoding.actions
        try:
            number = -1 if action is None else operator.index(action)
        except TypeError:
            number = -1
        if number not in range(len(actions)):
            raise IllegalActionError(
                f"{quoted(action)} is not an action: give a whole number from 0 to "
                f"{len(actions) - 1}"
            )
        return actions[number]

    def _play_on(self) -> None:
        """Let the bots move, and settle and deal hands, until an agent is to move or all ends."""
        game = self.game
        while (seat := game.turn) is None or seat in self._bots:
            if seat is not None:
                game.act(self._bots[seat].choose(game.view(seat), self._bot_rng))
                continue
            for agent in self.agents:
                self.rewards[agent] += self._earned(self._seats[agent])
            if game.winners or len(game.results) >= self.hands:
                # A single hand is a whole episode, not a game cut short.
                ended = bool(game.winners) or self.hands == 1
                flags = self.terminations if ended else self.truncations
                flags.update(dict.fromkeys(self.agents, True))
                break
            game.deal(shuffle(self.rules, self._deals))
        self.agent_selection = self.agents[0] if seat is None else f"player_{seat}"
        if self.render_mode == "human":
            self.render()

    def _earned(self, seat: int) -> float:
        game, result = self.game, self.game.results[-1]
        if self.reward == "win":
            return 0 if not game.winners else 1 if seat in game.winners else -1
        if result is None:
            return 0
        changes = result.changes
        if self.reward == "score":
            return changes[seat]
        team = self.rules.team(seat)
        return changes[seat] - fmean(c for other, c in enumerate(changes) if other not in team)

    def _check_options(self) -> None:
        players = self.rules.players
        for seat in self._bots:
            if seat not in range(players):
                raise RookError(f"A bot cannot sit at {seat!r}: seats run from 0 to {players - 1}")
        if not self._seats:
            raise RookError("Leave at least one seat without a bot, for an agent")
        if not isinstance(self.hands, int) or self.hands < 1:
            raise RookError(f"hands must be a whole number from 1 up, not {self.hands!r}")
        if self.reward not in ("edge", "score", "win"):
            raise RookError(f"There is no reward {quoted(self.reward)}: choose edge, score or win")
        if self.reward == "win" and self.hands == 1:
            raise RookError('The reward "win" needs whole games: allow more hands, as in hands=50')
        if self.render_mode not in (None, *self.metadata["render_modes"]):
            raise RookError(
                f"There is no render mode {quoted(self.render_mode)}: use ansi or human"
            )

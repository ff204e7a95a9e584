"""What the player has picked so far in one decision. It knows nothing of keys or of drawing."""

from collections.abc import Sequence

from rookhouse.engine import Action
from rookhouse.terminal.commands import Offer, question
from rookhouse.terminal.scene import Scene
from rookhouse.terminal.typed import move

BID, BURY, LOWER, HIGHER = "bid", "bury", "lower", "higher"
_CONFIRMED = ("trump", "name", "lead", "moon", "sun", "concede")
_LABELS = {
    "moon": "Shoot the moon",
    "sun": "Shoot the sun",
    "redeal": "New deal",
    "concede": "Give up",
    "lead self": "I lead",
    "lead left": "The player on my left",
    "lead partner": "My partner",
}


class Picker:
    """A cursor over rows of spots. A spot is a legal action, an answer's words, BID or BURY."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.question = scene, question(scene)
        view = scene.view if self.question.is_move else None
        self.legal = view.legal if view else []
        self.phase = view.phase if view else None
        self.bids = [action for action in self.legal if action.verb == "bid"]
        self.bid = 0
        self.to_bury = view.to_bury if view and view.phase == "bury" else 0
        self.marked: list[str] = []
        self.rows: list[list[str]] = [list(self.buttons())]
        if self.phase in ("play", "bury"):
            self.rows = [list(self.legal)]
        elif view and view.suits:
            runs = ([f"call {card}" for card in run] for run in view.suits.values())
            self.rows = [[spot for spot in run if spot in self.legal] for run in runs]
        self.rows = [row for row in self.rows if row]
        # Nothing is picked for the player where there is a choice, so a stray Enter is harmless.
        spots = [spot for row in self.rows for spot in row]
        self.cursor = spots[0] if len(spots) == 1 else None

    @property
    def is_full(self) -> bool:
        """Whether a whole burying is marked."""
        return len(self.marked) == self.to_bury > 0

    def buttons(self) -> dict[str, str]:
        """The spots that are not cards, with their labels."""
        if self.phase == "bury":
            return {BURY: "Bury them"} if self.is_full else {}
        if self.phase in ("play", "call"):
            return {}
        labels = {offer.words: offer.label for offer in self.question.answers}
        if self.bids:
            labels[BID] = f"Bid {self.bids[self.bid].amount}"
        for action in self.legal:
            if action.verb != "bid":
                labels[action] = _LABELS.get(action, action.split()[-1].capitalize())
        if self.phase == "moon":
            labels["pass"] = "Keep the bid"
        if self.phase == "concede":
            labels["pass"] = "Play the hand"
        return labels

    def sideways(self, step: int) -> None:
        """Move the cursor along, round the ends."""
        if spots := [spot for row in self.rows for spot in row]:
            start = spots.index(self.cursor) if self.cursor else -1 if step > 0 else 0
            self.cursor = spots[(start + step) % len(spots)]

    def upwards(self, step: int) -> None:
        """Change the amount of a bid, or the row."""
        if self.bids:
            self.bid = max(0, min(len(self.bids) - 1, self.bid + step))
            self.cursor = BID
        elif self.cursor is None:
            self.sideways(1)
        else:
            number = next(n for n, row in enumerate(self.rows) if self.cursor in row)
            place = self.rows[number].index(self.cursor)
            row = self.rows[(number - step) % len(self.rows)]
            self.cursor = row[min(place, len(row) - 1)]

    def mark(self) -> None:
        """Mark the card under the cursor to be buried, or unmark it."""
        if self.cursor in self.marked:
            self.marked.remove(self.cursor)
        elif self.cursor and len(self.marked) < self.to_bury:
            self.marked.append(self.cursor)

    def enter(self) -> Offer | None:
        """Confirm what is picked. Returns what to send, once the decision is whole."""
        if self.to_bury and not self.is_full:
            self.mark()
            return None
        return self._offer(BURY if self.to_bury else self.cursor)

    def click(self, spot: str, again: bool) -> Offer | None:
        """A card, a trump or the moon takes two clicks: one to pick it, and one to confirm."""
        if spot in (LOWER, HIGHER):
            self.upwards(1 if spot == HIGHER else -1)
        elif spot in self.buttons() and spot.split()[0] not in _CONFIRMED:
            return None if again else self._offer(spot)
        elif spot not in self.legal:
            # The table says why not.
            return move(self.scene, [spot]) if self.phase in ("play", "bury") else None
        elif spot == self.cursor and not self.to_bury:
            return self._offer(spot)
        else:
            self.cursor = spot
            self.mark()
        return None

    def suggest(self, actions: Sequence[Action]) -> None:
        """Pick a hint's move, for the player to confirm."""
        if not actions or not set(actions).issubset(self.legal):
            return
        self.cursor = BID if actions[0] in self.bids else actions[0]
        if self.cursor == BID:
            self.bid = self.bids.index(actions[0])
        elif self.to_bury:
            self.marked = list(actions)

    def _offer(self, spot: str | None) -> Offer | None:
        if spot is None:
            return None
        if not self.question.is_move:
            return next(offer for offer in self.question.answers if offer.words == spot)
        if spot == BURY:
            return move(self.scene, self.marked)
        return move(self.scene, [self.bids[self.bid] if spot == BID else spot])

"""What the table is waiting for, and what you can ask of it besides making a move."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rookhouse.rules.words import suit_word
from rookhouse.terminal.models import View
from rookhouse.terminal.scene import Scene
from rookhouse.text import counted, listed


class Offer(NamedTuple):
    """A message that can be sent now. `words` is how to type it."""

    label: str
    words: str
    kind: str
    fields: Mapping[str, object] = {}


class Question(NamedTuple):
    """Where things stand. If they wait on you, there are `answers` or `is_move` is set."""

    text: str
    answers: tuple[Offer, ...] = ()
    is_move: bool = False

    @property
    def is_yours(self) -> bool:
        return self.is_move or bool(self.answers)


def question(scene: Scene) -> Question:
    """The one thing that is due."""
    table, view, you = scene.table, scene.view, scene.you
    if asked := _request(scene):
        return asked
    if table.status in ("finished", "abandoned"):
        return _ending(scene)
    if view is None:
        if you == table.host:
            start = Offer("Start", "start", "start")
            return Question("Start when everyone is here. Bots fill the empty seats.", (start,))
        return Question(f"Waiting for {scene.name(table.host)} to start the game.")
    if view.turn is None:
        deal = Offer("Next hand", "next", "next", {"version": scene.state.version})
        return Question(f"Hand {view.number} is over.", () if you is None else (deal,))
    if you is not None and table.seats[you].stand_in:
        return Question("A bot is playing for you.", (Offer("Play again", "back", "return"),))
    if view.legal:
        return Question(_move(scene, view), is_move=True)
    return Question(f"Waiting for {scene.name(view.turn)}.")


def extras(scene: Scene) -> Iterator[Offer]:
    """What can be done besides."""
    table, you = scene.table, scene.you
    version = {"version": scene.state.version}
    if table.can_take_back:
        yield Offer("Take back your last card", "undo", "take_back", version)
    if table.can_claim:
        yield Offer("Claim the other tricks", "claim", "claim", version)
    if table.request and you == (None if table.request.kind == "seat" else table.request.seat):
        yield Offer("Withdraw your request", "cancel", "cancel")
    if table.status not in ("lobby", "playing"):
        return
    for seat, sitter in enumerate(table.seats):
        place, fields = seat + 1, {"seat": seat}
        if sitter.kind != "human":
            if you is None or table.status == "lobby":
                whose = f"{sitter.name}'s seat" if sitter.name else f"seat {place}"
                yield Offer(f"Take {whose}", f"sit {place}", "sit", fields)
        elif you is None:
            yield Offer(f"Ask for {sitter.name}'s seat back", f"ask {place}", "ask_seat", fields)
        elif table.status == "playing" and not sitter.stand_in and (sitter.away or seat == you):
            whom, words = ("you", "bot") if seat == you else (sitter.name, f"bot {place}")
            yield Offer(f"Let a bot play for {whom}", words, "stand_in", fields)
    if you == table.host:
        if sum(sitter.kind == "human" for sitter in table.seats) > 1:
            switch, fields = (
                "off" if table.hints_allowed else "on",
                {"hints": not table.hints_allowed},
            )
            yield Offer(f"Turn everyone's hints {switch}", f"hints {switch}", "settings", fields)
        for speed in ("slow", "normal", "fast"):
            if speed != table.speed:
                yield Offer(f"Bots' speed: {speed}", speed, "settings", {"speed": speed})


def _request(scene: Scene) -> Question | None:
    if (request := scene.table.request) is None:
        return None
    if scene.you not in request.waiting:
        wish = f"hand back {request.name}'s seat" if request.kind == "seat" else "take back a card"
        # Play goes on while a seat is asked for.
        playing = request.kind == "seat" and scene.you is not None
        whom = listed(map(scene.name, request.waiting), "or" if request.kind == "seat" else "and")
        text = f"Waiting for the table to agree to {wish}. It is up to {whom}."
        return None if playing else Question(text)
    text = f"{request.name} asks to take back a card. Do you agree?"
    if request.kind == "seat":
        text = f"Someone says they are {request.name}. Give them that seat?"
        if request.seat == scene.you:
            text = "Someone on another device says they are you. Give them your seat?"
    no, yes = ({"request": request.id, "agree": agree} for agree in (False, True))
    return Question(text, (Offer("No", "no", "answer", no), Offer("Yes", "yes", "answer", yes)))


def _ending(scene: Scene) -> Question:
    winners = scene.view.winners if scene.view else []
    text = "This game was ended early."
    if winners:
        text = f"{scene.does(winners[0], 'win')} the game!"
        text = f"{scene.names(winners)} win the game!" if winners[1:] else text
    if scene.you is None and not scene.table.rematch:
        return Question(text)
    label = "Join the rematch" if scene.table.rematch else "Play again"
    return Question(text, (Offer(label, "again", "rematch"),))


def _move(scene: Scene, view: View) -> str:
    match view.phase:
        case "auction" if view.bidder is None:
            return "Your call. Nobody has bid."
        case "auction":
            bid = f"the {view.shot}" if view.moon else view.bid
            return f"Your call. {scene.does(view.bidder or 0, 'have', 'has')} it at {bid}."
        case "moon":
            return "Do you shoot the moon?"
        case "bury":
            swap = scene.rules.burying().swap
            keeping = f", with {swap} of your own among them or none" * bool(swap)
            return f"Bury {counted(view.to_bury, 'card')}{keeping}."
        case "trump":
            return "Name trump."
        case "call":
            return "Call a card. Whoever holds it is your partner."
        case "concede":
            return "Do you play the hand, or give up?"
        case "name":
            return f"Name the {suit_word(scene.rules)} that the others must follow."
        case "lead":
            return "Who leads first?"
    if view.winning is None:
        return "Your lead."
    follow = f" Follow {view.trick.named}." if view.trick and view.trick.named else ""
    return f"Your turn.{follow} {scene.does(view.winning, 'are', 'is')} winning the trick."

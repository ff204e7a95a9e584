import doctest
from random import Random

from rookhouse.env import aec, encoding
from tests.rules.test_docs import DOCS, blocks


def test_the_examples_in_docstrings_run():
    runs = [doctest.testmod(module) for module in (aec, encoding)]
    assert all(run.attempted and not run.failed for run in runs)


def test_the_examples_of_the_research_page_run(capsys):
    names = {}
    for block in blocks("build/research.md", "python"):
        exec(block, names)
    assert capsys.readouterr().out.count("player_") == 3
    game = names["game"]
    size = len(encoding.Encoding(game.rules).actions)
    player = names["PolicyBot"](game.rules, lambda vector: range(size))
    assert player.choose(game.view(game.turn), Random()) == "moon"


def test_the_page_names_every_part_of_an_observation():
    page = (DOCS / "build/research.md").read_text("utf-8")
    assert [part for part in aec.RookEnv().encoding.parts if f"`{part}`" not in page] == []

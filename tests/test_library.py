"""The top of the library."""

import doctest
import subprocess
import sys

import rookhouse
from rookhouse.bots import expert
from rookhouse.kernel import solver
from rookhouse.kernel.belief import resampling
from tests.rules.test_docs import blocks

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
import rookhouse
assert not [name for name in sys.modules if name.startswith("rookhouse.")]
compiled = {"assess", "chance_in_deal", "sample_deals", "solve", "value_hand"}
for name in set(rookhouse.__all__) - compiled:
    getattr(rookhouse, name)
assert not hasattr(rookhouse, "nothing")
"""


def test_only_the_names_that_search_need_numba():
    done = subprocess.run([sys.executable, "-c", WITHOUT_NUMBA], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_older_imports_give_the_same_functions():
    assert rookhouse.solve is solver.solve
    for name in ("assess", "chance_in_deal", "value_hand"):
        assert getattr(rookhouse, name) is getattr(expert, name)


def test_the_examples_of_analysis_run():
    text = "\n".join(blocks("build/analysis.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "build/analysis.md", None, 0)
    for run in (doctest.DocTestRunner().run(examples), doctest.testmod(resampling)):
        assert run.attempted
        assert not run.failed

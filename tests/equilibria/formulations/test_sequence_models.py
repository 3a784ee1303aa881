import subprocess

from modgen.mathprog.outputs.reader import read_output
from tests.support import needs_glpsol


@needs_glpsol
def test_stock_glpsol_gets_the_value_of_13_cards(cli, scratch):
    cli("generate", "one-card", "--form", "sequence")
    subprocess.run(
        ["glpsol", "-m", "poker_game.mod", "-o", "stock.out"], check=True, capture_output=True
    )
    for name in ("stock.out", "poker_game.out"):
        assert read_output((scratch / name).read_text()).objective.covers(-5 / 78)

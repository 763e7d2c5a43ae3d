"""Compiling the code that advice needs while the player reads the first screen."""

from sussed._advice.kernels.playout import play_out
from sussed._exact.kernels.search import least_cost
from sussed._game import Problem
from sussed._kernels import judging
from sussed._kernels.arrays import lane_type
from sussed._kernels.table import fill_table


def prepare_advice(problem: Problem) -> None:
    """Start the helpers that compile it. It returns at once, and starts nothing if all the code is saved."""
    try:
        from sussed._kernels.native import compile_ahead
    except ImportError:
        return  # the first advice will name what is wrong with the installation
    lanes = lane_type(problem.words.length, len(problem.words.alphabet))
    compile_ahead([play_out], lanes)
    compile_ahead([fill_table, *judging.KERNELS], lanes)  # these are small
    compile_ahead([least_cost], lanes, niceness=5)  # most first rows do without it

"""The game itself: the Problem, the Lexicon and Position that build it, and the referee."""

from sussed._game.boards import Boards, as_boards
from sussed._game.clues import BINDING, Clue, Kind, Mode
from sussed._game.colours import Row, colours_of, is_win
from sussed._game.lexicon import Lexicon
from sussed._game.position import Position, already_won, require_position
from sussed._game.problem import Grade, Obscurity, Partition, Problem

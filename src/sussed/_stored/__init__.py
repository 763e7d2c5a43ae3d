"""The one door for stored files. It turns a file of any release into today's document, and finds the game it is for.

No other package knows what an earlier release did. Each reader of a stored file uses the names below, and gets back
documents of today's form, and ordinary lexicons and positions. docs/stored-files.md says what users can rely on.
"""

from sussed._stored.checkpoints import todays_checkpoint
from sussed._stored.editions import on_edition_with, positions_for
from sussed._stored.fingerprints import fingerprint
from sussed._stored.formats import CHECKPOINT, CHOICES, FINISHED_GAME, HISTORY, PROOF, REFUSED, SAVED_GAME, TREE
from sussed._stored.origin import Origin, origin_of, read_origin
from sussed._stored.saved_games import (
    lists_begun_on,
    on_suitable_lists,
    read_state,
    state_folder,
    state_name,
    write_state,
)
from sussed._stored.spellings import moved_candidates, respelled

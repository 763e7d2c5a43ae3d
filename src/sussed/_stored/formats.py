"""The stored formats, each with the version that is written and the step that brings an older document up to it."""

from sussed._formats import Document, Format, member


def _todays_tree(document: Document) -> Document:
    """Release 0.1.0 had no `own_lists`. It gave own lists no `lang`."""
    return document | {"own_lists": document.get("own_lists") or document.get("lang") is None}


def _todays_proof(document: Document) -> Document:
    """Version 1 always had a tree, and was for normal mode only, where no clue binds a guess.

    Up to version 2, every claim had a line of its own.
    """
    if document["version"] == 1:
        document |= {"tree": member(document, "tree", dict), "clues": []}
    if document["version"] <= 2:
        document |= {"buckets": {}}
    return _todays_tree(document)


TREE = Format("sussed-tree", 1, _todays_tree)
PROOF = Format("sussed-proof", 3, _todays_proof)
CHECKPOINT = Format("sussed-checkpoint", 2)  # its step needs the search's question: see checkpoints.py
SAVED_GAME = Format("sussed-game", 1)
REFUSED = Format("sussed-refused", 1)
CHOICES = Format("sussed-choices", 1)
FINISHED_GAME = Format("sussed-finished-game", 1)
HISTORY = Format("sussed-history", 1)

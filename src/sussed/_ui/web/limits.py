"""How many items a player may give. The server and the solver in the browser refuse more in the same words."""

MOST_ITEMS = {"rows": 60, "refused": 200, "past": 5000}


def too_many(most: int, given: int) -> str:
    return f"there may be {most:,} at most, and there are {given:,}"

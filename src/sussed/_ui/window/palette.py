"""The window's colours."""

BACKGROUND, PANEL, RAISED, OUTLINE = "#14182a", "#1e2440", "#343d66", "#4a5487"
INK, FAINT, ACCENT, WARNING = "#f4f6ff", "#8f98c4", "#6c7bff", "#ffb3a7"
# By a tile's colour.
FILLS = {"g": "#2e9e5b", "y": "#e9b820", "b": "#3b4058"}
INKS = {"g": INK, "y": "#1b1b1b", "b": "#c3c8e0"}

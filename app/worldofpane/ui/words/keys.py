"""The page of keys: for each part of the game, its keys and what they do."""

KEYS: dict[str, dict[str, str]] = {
    "In play": {
        "P": "Pause",
        "S": "Speed: 1×, 2× or 4×",
        "L": "Level up: Z, X, C pick a passive; V, B, N a stat",
        "I": "Stats",
        "O": "Standing orders",
        "J": "Journal",
        "Esc": "Back",
    },
    "On the map and in town": {
        "1": "Choose a dungeon (1 to 8), or a ware (1 to 4)",
        "E": "Enter the dungeon, or resume",
        "T": "Town",
        "R": "The Ring Road",
        "A": "Accessories",
    },
    "In battle": {
        "M": "Offensive or healing magic",
        "H": "Drink a potion",
        "W": "Withdraw, or take it back",
        "D": "Grab a coin",
        "T": "Next target",
        "F": "Finish a cracked enemy",
        "G": "Fold or unfold the target",
    },
    "Anywhere": {
        "Tab": "Next control",
        "Space": "Press the focused control",
        "Ctrl+P": "Pause",
        "Ctrl+H": "Hide or show monsters",
        "Ctrl+M": "Mute",
        "Ctrl+,": "Settings",
        "F1": "This page",
    },
    "Heroes": {
        "Ctrl+S": "Save",
        "Ctrl+N": "New hero",
        "Ctrl+O": "Load a hero",
        "Ctrl+I": "Import a hero",
        "Ctrl+E": "Export this hero",
        "Ctrl+W": "Save and go to the title",
        "Ctrl+Q": "Save and quit",
    },
}

"""The monsters' names in format 1, which saved them in place of ids."""

MONSTERS = {
    "Slime": "slime", "Slimelet": "slimelet", "Draught Rat": "rat", "Black Mould": "mould",
    "Sill Louse": "woodlouse", "Dripping Head": "hydra_head", "The Rising Damp": "hydra",
    "Skeleton Clerk": "skeleton", "Casement Bat": "bat", "Net Curtain": "ghost",
    "Rent Collector": "ghoul", "Spare Coffin": "coffin", "Count Sashula": "count_sashula",
    "Glazing Salesman": "salesman", "Putty Golem": "putty_golem", "Cricket Ball": "cricket_ball",
    "Pigeon-at-Arms": "pigeon", "Bay Shield": "knight_shield", "Sir Fenestrate": "knight",
    "Bookworm": "bookworm", "Late Librarian": "librarian", "Ink Blot": "ink_blot",
    "Ink Drop": "ink_drop", "Footnote Owl": "owl", "Progress Bar": "progress_bar",
    "The Installation Wizard": "wizard", "Gourmet Flytrap": "flytrap", "Clingy Cactus": "cactus",
    "Garden Gnome": "gnome", "Wasp": "wasp", "Watering Can": "watering_can",
    "The Prize Marrow": "marrow", "Ember": "ember", "Glassblower Imp": "glassblower",
    "Salamander": "salamander", "Sergeant Bellows": "bellows", "Crucible": "crucible",
    "Old Smelter": "kiln", "Shard": "shard", "Vanity": "vanity", "Disco Ball": "disco_ball",
    "Seven Years' Luck": "black_cat", "Reflection": "reflection", "The Fairest": "mirror_queen",
    "Asterisk": "asterisk", "Cookie Banner": "cookie", "Pop-Up": "popup",
    "Solicitor": "solicitor", "Clause 1: Liability": "clause_liability",
    "Clause 2: Warranty": "clause_warranty", "Clause 3: Silence": "clause_silence",
    "Clause 4: Renewal": "clause_renewal", "The Disclaimer": "disclaimer", "Slug": "slug",
    "Zombie": "zombie", "Vampire": "vampire", "Doggie": "doggie", "Elan": "elan",
    "Soldier": "soldier", "Tower": "tower",
}  # fmt: skip

"""The whole game, free of Qt, files, clocks and global dice."""

"""The rose window, and starting again."""

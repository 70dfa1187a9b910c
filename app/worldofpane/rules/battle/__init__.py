"""The one battle engine. It never knows which mode it serves."""

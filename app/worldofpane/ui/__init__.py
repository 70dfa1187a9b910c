"""The Qt side: it draws the state and sends commands."""

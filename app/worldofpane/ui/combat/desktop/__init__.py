"""The field as real windows."""

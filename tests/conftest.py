import os

from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.stories", "tests.ui.playing"]

# Tests never open a window on the developer's own desktop; tests/desktop starts one for itself.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    max_examples=30,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# For hunting, with --hypothesis-profile=thorough.
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=1000
)
settings.load_profile("quick")

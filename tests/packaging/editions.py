"""The game as players get it: installed from a wheel, installed from git, or bundled."""

import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUN = ROOT / "packaging" / "run.py"


@dataclass(frozen=True)
class Edition:
    program: Path
    # The worldofpane package's folder, which holds the resources.
    package: Path
    env: dict = field(default_factory=dict)


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def install(folder, source):
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv" / "bin"
    pins = ROOT / "packaging" / "constraints.txt"
    run(programs / "pip", "install", "--quiet", "--constraint", pins, source, cwd=folder)
    [package] = folder.glob("venv/lib/*/site-packages/worldofpane")
    return Edition(programs / "worldofpane", package)


def from_wheel(folder):
    # By way of the source archive, so that a file missing from either is noticed.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, stdout=subprocess.DEVNULL)
    [wheel] = folder.glob("*.whl")
    return install(folder, wheel)


def from_git(folder):
    """Commits the working tree to a scratch repository, so that it is today's code that runs."""
    repository = folder / "repository"
    run("git", "init", "--quiet", repository)
    git = ["git", f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=tests", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--quiet", "--message", "The working tree", cwd=ROOT)
    return install(folder, f"git+{repository.as_uri()}")


def from_bundle(folder):
    """Unpacks the archive, and leaves it no Python to find."""
    run(sys.executable, RUN, "bundle")
    archive = max((ROOT / "dist").glob("*-linux-*.tar.gz"), key=lambda path: path.stat().st_mtime)
    run("tar", "--extract", "--file", archive, "--directory", folder)
    bundle = folder / "worldofpane"
    return Edition(
        bundle / "worldofpane", bundle / "_internal" / "worldofpane", {"PATH": str(bundle)}
    )

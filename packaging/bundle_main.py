"""The bundle's entry point."""

from worldofpane import main

if __name__ == "__main__":
    raise SystemExit(main())

"""The warm server for legacy 05AB1E, whose script runs as it stands."""

from hosted_interpreter import Entry, main

if __name__ == "__main__":
    main(Entry)

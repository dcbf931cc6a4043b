"""Records the games whose last turns a kiosk shows. Its argument is the path of `prism-st`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from paint import ASSETS

# Of 25 games between levels 3 and 2, those with these seeds end in the best shots.
SEEDS = {"laser-chess": [1, 17, 5], "lazerchess": [18, 22, 3]}
# The computer finds the mates of the Opera, Evergreen and Immortal games again.
MATES = [
    "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16",
    "1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21",
    "r1b1k1nr/p2p1ppp/n2B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 w kq - 0 21",
]
TICKS_BEFORE_THE_WIN = 380
OPENING_PAUSE = 45

Entry = tuple[int, str]


def prism(*arguments: str, feed: str) -> str:
    command = [sys.argv[1], *arguments]
    return subprocess.run(command, input=feed, capture_output=True, text=True, check=True).stdout


def record(rom: str, *options: str) -> tuple[str, list[Entry]]:
    """Returns a game's header and its lines, without the checksums that a cut would spoil."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "game.replay"
        prism(
            "run", rom, "--start", *options, "--record", str(file), "--script=-", feed="wait 9000"
        )
        header, body = file.read_text().split("---\n")
    entries = [(int(tick), text) for tick, text in re.findall(r"^(\d+) ([12] .*)$", body, re.M)]
    return header, [*entries, (int(body.splitlines()[-1].split()[0]), "")]


def is_move(text: str) -> bool:
    return bool(text) and not text[2:].startswith(("~", "release"))


def last_turns(rom: str, header: str, entries: list[Entry]) -> tuple[str, list[Entry]]:
    last_move = max(tick for tick, text in entries if is_move(text))
    first = next(
        index
        for index, (tick, text) in enumerate(entries)
        if tick >= last_move - TICKS_BEFORE_THE_WIN and text[0] != entries[index - 1][1][0]
    )
    plays = "".join(f"play {text[2:]}\n" for _, text in entries[:first] if is_move(text))
    position = prism("engine", rom, feed=f"{plays}show\n").splitlines()[-1]
    return re.sub(r'start = ".*"', f'start = "{position}"', header), entries[first:]


def save(rom: str, number: int, header: str, entries: list[Entry]) -> None:
    shift = OPENING_PAUSE - entries[0][0]
    body = "".join(f"{tick + shift} {text}".rstrip() + "\n" for tick, text in entries)
    (ASSETS / rom / f"highlight-{number}.replay").write_text(f"{header}---\n{body}")


def main() -> None:
    for rom, seeds in SEEDS.items():
        for number, seed in enumerate(seeds, 1):
            game = record(rom, "--green=level3", "--red=level2", f"--seed={seed}")
            save(rom, number, *last_turns(rom, *game))
    for number, position in enumerate(MATES, 1):
        header, entries = record(
            "chess", "--white=level6", "--black=level4", "--position", position
        )
        # The game is slowed down, so that a passer-by can follow each sacrifice.
        save("chess", number, header, [(tick * 3 // 2, text) for tick, text in entries])


if __name__ == "__main__":
    main()

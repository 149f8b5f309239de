"""What SQLModel costs beside sqlite3: its import, and one insert. Prints JSON. Run by benchmarks/run.py."""

import json
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.instruments import Figures, resident_megabytes
from guardian import games
from guardian.storage.schema import open_file

ROUNDS = 200
BODY = "x" * 300


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def importing() -> Figures:
    games.game("devils")  # which loads pydantic, as a launch does in any case
    memory, start = resident_megabytes(), time.perf_counter()
    import sqlmodel  # noqa: F401

    return {"import": (time.perf_counter() - start) * 1000, "memory": resident_megabytes() - memory}


def inserts(databases: dict[str, sqlite3.Connection]) -> Figures:
    """Taken in turn, on the same connection."""
    from sqlalchemy import StaticPool
    from sqlmodel import Field, Session, SQLModel, create_engine

    class Row(SQLModel, table=True):
        seq: int | None = Field(default=None, primary_key=True)
        body: str

    def compare(where: str, database: sqlite3.Connection) -> Figures:
        engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
        SQLModel.metadata.create_all(engine)

        def through_sqlmodel() -> None:
            with Session(engine) as session:
                session.add(Row(body=BODY))
                session.commit()

        def through_sqlite3() -> None:
            database.execute("INSERT INTO row (body) VALUES (?)", (BODY,))

        modelled, raw = zip(
            *((milliseconds(through_sqlmodel), milliseconds(through_sqlite3)) for _ in range(ROUNDS)), strict=True
        )
        return {f"sqlmodel {where}": median(modelled), f"sqlite3 {where}": median(raw)}

    return {key: value for each in databases.items() for key, value in compare(*each).items()}


if __name__ == "__main__":
    disk, memory = open_file(Path(sys.argv[1])), sqlite3.connect(":memory:", isolation_level=None)
    print(json.dumps(importing() | inserts({"to disk": disk, "in memory": memory})))

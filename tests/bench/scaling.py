"""Every other job, at a large size and at a tenth of it."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from . import measure
from .editor import Editor
from .workload import Workload, project, script, write

Maker = Callable[[Path, int, int], None]


def requests(binary: str, scratch: Path, seed: int) -> None:
    sizes = (100, 10_000, 100_000)
    measure.heading("Request", *(f"{lines:,} lines" for lines in sizes))
    columns = [request_times(binary, scratch, script(seed, lines)) for lines in sizes]
    for job in columns[0]:
        measure.row(job, *(measure.spread(times[job]) for times in columns))


def request_times(binary: str, folder: Path, text: str) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    refused = (
        "CREATE TABLE own (k int PRIMARY KEY, wanted int);\nSELECT k FROM own WHERE wanted = 1;\n"
    )
    with closing(Editor([binary, "server"], folder)) as editor:
        editor.open(text + refused)
        where = text.index(" WHERE ", text.index("\nSELECT", len(text) * 2 // 3)) + 1
        keyword, column = editor.position(where), editor.position(where + len("WHERE "))
        fixable = editor.position(editor.text.rindex("wanted"))
        screen = {"start": {"line": keyword["line"] - 50, "character": 0}, "end": keyword}
        jobs: dict[str, Callable[[], float]] = {
            "Hover": lambda: editor.ask("hover", position=keyword),
            "Completion": lambda: editor.ask("completion", position=column),
            "Definition": lambda: editor.ask("definition", position=column),
            "Highlights": lambda: editor.ask("documentHighlight", position=column),
            "Code actions, with `Create table`": lambda: editor.ask(
                "codeAction", range={"start": fixable, "end": fixable}, context={"diagnostics": []}
            ),
            "Inlay hints, 50 lines": lambda: editor.ask("inlayHint", range=screen),
            "Semantic tokens, 50 lines": lambda: editor.ask("semanticTokens/range", range=screen),
            "Semantic tokens, whole file": lambda: editor.ask("semanticTokens/full"),
            "References": lambda: editor.ask(
                "references", position=column, context={"includeDeclaration": True}
            ),
            "Rename": lambda: editor.ask("rename", position=column, newName="renamed"),
            "Folding": lambda: editor.ask("foldingRange"),
        }
        for job, ask in jobs.items():
            while len(times[job]) < 3 or (len(times[job]) < 200 and sum(times[job]) < 1):
                times[job].append(ask())
    return times


def commands(binary: str, scratch: Path, seed: int) -> None:
    jobs: list[tuple[str, str, Maker, int]] = [
        ("`explain`, queries", "explain", project, 100_000),
        ("`map`, queries", "map", project, 100_000),
        ("`format --check`, queries", "format --check", project, 100_000),
        ("`check --fix`, missing semicolons", "check --fix", unterminated, 50_000),
        ("`check`, findings in one file", "check", findings, 50_000),
        ("`check`, unknown tables", "check --format concise", unknown_tables, 50_000),
        ("`check`, files in a monorepo", "check", monorepo, 50_000),
        ("`check`, migrations in a chain", "check", chain, 5_000),
        ("`check`, keyspaces with the same tables", "check", tenants, 5_000),
        ("`check`, one table dropped and created", "check", recreations, 10_000),
        ("`explain`, refused queries and tables", "explain", findings, 20_000),
        ("`check`, columns in a table", "check", wide_table, 2_000),
        ("`check`, statements in a batch", "check", batch, 10_000),
    ]
    measure.heading("Command and what grows", "Size", "At a tenth", "At that size", "Growth")
    for job, arguments, make, size in jobs:
        small: list[float] = []
        large: list[float] = []
        for times, count in ((small, size // 10), (large, size)):
            folder = scratch / f"{make.__name__}-{count}"
            for _ in range(3):
                if "--fix" in arguments or not folder.exists():
                    make(folder, seed, count)
                times.append(measure.command([binary, *arguments.split()], folder, (0, 1)))
        measure.row(
            job,
            f"{size:,}",
            measure.spread(small),
            measure.spread(large),
            measure.ratio(large, small),
        )

    workload = Workload(seed, 1)
    rows = "".join(workload.insert(workload.tables[0]) + ";\n" for _ in range(10_000))
    write(scratch / "dump/dump.cql", workload.schema() + rows * (10**8 // len(rows)))
    peak = measure.peak_mebibytes([binary, "check"], scratch / "dump")
    took = measure.duration(measure.command([binary, "check"], scratch / "dump"))
    print(f"\n`check` on a 100 MB dump of INSERTs takes {took} and peaks at {peak:.0f} MiB.")


def unterminated(folder: Path, seed: int, count: int) -> None:
    write(folder / "main.cql", script(seed, count).replace(";", ""))


def findings(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, count // 50)
    tables = workload.tables * 50
    refused = "".join(
        f"SELECT * FROM {table.name} WHERE {table.others[0]} = ?;\n" for table in tables
    )
    write(folder / "main.cql", workload.schema() + refused)


def unknown_tables(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, count // 50)
    write(
        folder / "main.cql",
        workload.schema() + "".join(f"SELECT * FROM orders_by_{n % 500};\n" for n in range(count)),
    )


def monorepo(folder: Path, seed: int, count: int) -> None:
    for number in range(count):
        write(
            folder / f"service_{number // 500}/part_{number // 20}/code_{number}.go",
            "package main\n" * 200,
        )
    write(folder / "db/main.cql", script(seed, 1000))


def chain(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, count // 10)
    for number in range(count):
        table = workload.tables[number // 10]
        change = (
            f"ALTER TABLE {table.name} ADD added_{number} int;\n" if number % 10 else table.create()
        )
        write(folder / f"migrations/{number:05d}_change.up.cql", change)


def tenants(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, 2)
    own = f"{workload.schema()}{workload.insert(workload.tables[0])};\n"
    write(folder / "main.cql", "".join(f"USE tenant_{number};\n{own}" for number in range(count)))


def recreations(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, 1)
    table = workload.tables[0]
    cycle = f"{table.create()}{workload.insert(table)};\nDROP TABLE {table.name};\n"
    write(folder / "main.cql", cycle * count)


def wide_table(folder: Path, seed: int, count: int) -> None:
    table = Workload(seed, 0).table(0, count)
    insert = (
        f"INSERT INTO {table.name} ({', '.join(table.types)}) VALUES ({', '.join('?' * count)});\n"
    )
    write(folder / "main.cql", table.create() + insert * 20)


def batch(folder: Path, seed: int, count: int) -> None:
    workload = Workload(seed, 5)
    members = "".join(workload.update(workload.tables[n % 5]) + ";\n" for n in range(count))
    write(folder / "main.cql", f"{workload.schema()}BEGIN UNLOGGED BATCH\n{members}APPLY BATCH;\n")

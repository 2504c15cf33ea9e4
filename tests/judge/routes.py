"""Holds the routes that `explain` prints against the server's query traces."""

import re
from collections import Counter
from functools import partial

from .analyzer import Analyzer
from .client import Client
from .generate.script import write_script
from .node import Node

WHOLE_RING = "min(-9223372036854775808), min(-9223372036854775808)"


def check_routes(analyzer: Analyzer, node: Node, seeds: range) -> bool:
    version = node.version
    agreed: Counter[str] = Counter()
    wrong = 0
    for seed in seeds:
        trace = partial(trace_script, version=version, seed=seed)
        script, traced = node.attempt(f"seed {seed}", trace) or ([], {})
        explained = analyzer.explain(script, version)
        for place, routes in traced.items():
            ours = next((answer["route"] for answer in explained[place]), "nothing")
            if ours in routes:
                agreed[ours] += 1
            else:
                wrong += 1
                print(
                    f"seed {seed}: {script[place]}\n    traced {' or '.join(routes)}, ours {ours}"
                )
    passed = wrong == 0 and agreed.total() > 0
    print(
        "ok" if passed else "FAILED",
        f"routes on {version}: {agreed.total()} agree, {wrong} do not;",
        ", ".join(f"{count} {route}" for route, count in agreed.most_common()),
    )
    return passed


def trace_script(client: Client, version: str, seed: int) -> tuple[list[str], dict[int, list[str]]]:
    """The accepted statements of a script, and the routes that fit each SELECT's trace."""
    script: list[str] = []
    traced: dict[int, list[str]] = {}

    def run(text: str, _slip: str) -> bool:
        verdict = client.ask(text)
        if verdict.error:
            return False
        is_read = text.startswith("SELECT") and "FROM system" not in text
        if is_read and not verdict.bound and (routes := fitting_routes(text, client.trace(text))):
            traced[len(script)] = routes
        script.append(text)
        return True

    with client.cleaning_up():
        write_script(seed, version, run)
    return script, traced


def fitting_routes(statement: str, trace: list[str]) -> list[str]:
    """Empty where the server read nothing, as with an empty IN list or an inverted range."""
    events = "\n".join(trace)
    walks_ranges = "Computing ranges" in events
    has_token = "token(" in statement.partition("WHERE")[2].partition("GROUP BY")[0]
    # 4.1 reads an index within a partition as one range. One node's whole ring is two.
    is_one_range = "requests on 1 ranges" in events
    if re.search("using index|Scanning with", events):
        if " ANN OF " in statement:
            return ["vector-search"]
        if is_one_range:
            return ["index-in-partition", *(["index-scatter"] if has_token else [])]
        if walks_ranges or "single-partition" in events or "using index" in events:
            return ["index-scatter" if walks_ranges else "index-in-partition"]
        return []
    if walks_ranges:
        if not has_token:
            return ["single-partition" if is_one_range else "full-scan"]
        return ["token-range", "full-scan"] if WHOLE_RING in events else ["token-range"]
    match events.count("Executing single-partition"):
        case 0:
            return []
        case 1:
            # LIMIT ends a read of several partitions early, and two listed values that only the
            # server can compute may turn out the same.
            may_be_more = "LIMIT" in statement or re.search(r" IN \([^()]*\w\(", statement)
            return ["single-partition", *(["multi-partition"] if may_be_more else [])]
        case _:
            return ["multi-partition"]

"""Taiwan's counties and townships, which GeoNames mostly lacks."""

from __future__ import annotations

import json
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from statistics import fmean
from typing import Any

from rows import Row, Table, bare, is_han, key

ZONE = "Asia/Taipei"


def _villages(atlas: dict[str, Any]) -> list[tuple[dict[str, str], Row]]:
    """Each village's properties, and a point in the middle of its outline."""
    (scale_x, scale_y), (left, bottom) = atlas["transform"]["scale"], atlas["transform"]["translate"]
    arcs = [list(accumulate(arc, lambda a, b: [a[0] + b[0], a[1] + b[1]])) for arc in atlas["arcs"]]
    villages = []
    for shape in atlas["objects"]["villages"]["geometries"]:
        if "arcs" in shape:
            polygons = [shape["arcs"]] if shape["type"] == "Polygon" else shape["arcs"]
            outline = max(([p for arc in rings[0] for p in arcs[max(arc, ~arc)]] for rings in polygons), key=len)
            facts = shape["properties"]
            point = Row(facts["VILLCODE"], "town", "TW", "", region=f"TW-{facts['COUNTYID']}", zone=ZONE)
            point.lon = left + scale_x * fmean(x for x, _ in outline)
            point.lat = bottom + scale_y * fmean(y for _, y in outline)
            villages.append((facts, point))
    return villages


def _named(row: Row, chinese: str) -> Row:
    row.names = [row.en, chinese]
    row.show([chinese.replace("臺", "台")])
    row.keep = True
    return row


def add(table: Table, atlas: Path) -> list[Row]:
    """Adds the rows, and returns the villages, which tell the county of any point."""
    villages = _villages(json.loads(atlas.read_bytes()))
    by_township = defaultdict(list)
    for facts, point in villages:
        by_township[facts["TOWNCODE"]].append((facts, point))
    known = [town for town in table.values() if town.country == "TW"]

    townships = []
    for code, members in sorted(by_township.items()):
        facts, points = members[0][0], [point for _, point in members]
        # The middle village: the middle of the outline may be up a mountain.
        middle = min(points, key=lambda a: sum(a.km(b.lat, b.lon) for b in points))
        township = Row(f"TW-{code}", "town", "TW", facts["TOWNENG"], middle.region, zone=ZONE)
        township.lat, township.lon = middle.lat, middle.lon
        # The atlas has no populations; Taipei's villages are twice the usual size.
        township.population = len(points) * (6000 if facts["COUNTYID"] == "A" else 3000)
        townships.append(_named(township, facts["TOWNNAME"]))
        if middle.region not in table:
            table[middle.region] = _named(Row(middle.region, "region", "TW", facts["COUNTYENG"]), facts["COUNTYNAME"])
        table[middle.region].population += township.population

    for town in known:
        town.region = min((point for _, point in villages), key=lambda p: p.km(town.lat, town.lon)).region
        names = {bare(name) for name in town.spellings if is_han(name)} | {key(town.en)}
        county = table[town.region]
        if county.tw.endswith("市") and bare(county.tw) in names and not county.seat:
            county.seat = town
            town.names = [name for name in town.names if not name.endswith("區")]
            town.show([county.tw[:-1]])
            continue
        for township in townships:
            if {bare(township.tw), key(bare(township.en))} & names and township.km(town.lat, town.lon) < 20:
                township.names += [name for name in town.names if not is_han(name)]
                del table[town.id]
                break

    table |= {township.id: township for township in townships}
    for township in sorted(townships, key=lambda t: (bare(t.tw) != bare(table[t.region].tw), -t.population)):
        table[township.region].seat = table[township.region].seat or township
    return [point for _, point in villages]

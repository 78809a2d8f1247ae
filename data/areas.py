"""Rebuild areas-taiwan.tsv and areas-japan.tsv, which say whose warnings apply at a point.

    python3 data/areas.py MUNICIPALITIES

Run it after make.py. MUNICIPALITIES is a tab-separated list of the Japan Meteorological Agency's
areas (see NOTICE): code, district, office, name, English name, and the latitude and longitude of the
centre. A row may lack its names or its centre.
"""

from __future__ import annotations

import csv
import math
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
# A town farther than this from a municipality's centre is only its namesake.
WIDEST_KM = 35

Record = dict[str, str]


def read(path: Path, columns: list[str] | None = None) -> list[Record]:
    heading, *lines = path.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, columns or heading[2:].split("\t"), delimiter="\t", quoting=csv.QUOTE_NONE))


def taiwan(places: list[Record]) -> Iterator[list[str]]:
    by_id = {place["id"]: place for place in places}
    counties = {}
    for place in places:
        if re.fullmatch(r"TW-\d{8}", place["id"]):
            digits, county = place["id"][3:], by_id[place["region"]]
            is_municipality = digits.startswith("6")
            counties[digits[: 2 if is_municipality else 5]] = county
            code = f"{digits[:2]}0{digits[5:7]}00" if is_municipality else digits[:7]
            yield [place["lat"], place["lon"], code, county["zh-TW"] + place["zh-TW"], place["en"]]
    for code, county in counties.items():
        seat = by_id[county["seat"]]
        yield [seat["lat"], seat["lon"], code, county["zh-TW"], county["en"]]


def letters(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())


def km(a: Record, b: Record) -> float:
    north, east = (float(a[axis]) - float(b[axis]) for axis in ("lat", "lon"))
    return math.hypot(north, east * math.cos(math.radians(float(a["lat"])))) * 111.2


def japan(places: list[Record], areas: list[Record]) -> Iterator[list[str]]:
    named = defaultdict(list)
    for area in areas:
        if area["lat"]:
            yield [f"{float(area['lat']):.2f}", f"{float(area['lon']):.2f}", area["office"], area["district"]]
        if area["en"]:
            named["JP-" + area["code"][:2], letters(re.sub(" (City|Town|Village)$", "", area["en"]))].append(area)
    for town in places:
        if town["kind"] == "town":
            namesakes = named.get((town["region"], letters(town["en"])), [])
            near = [area for area in namesakes if not area["lat"] or km(town, area) < WIDEST_KM]
            if len({area["code"] for area in near}) == 1:
                area = near[0]
                # One without a centre has been divided since, so only its district is sure.
                code = [area["code"]] if area["lat"] else []
                yield [
                    f"{float(town['lat']):.3f}",
                    f"{float(town['lon']):.3f}",
                    area["office"],
                    area["district"],
                    *code,
                ]


def write(name: str, heading: str, rows: Iterator[list[str]]) -> None:
    lines = ["# " + heading.replace(" ", "\t"), *sorted({"\t".join(row) for row in rows})]
    (HERE / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    places = read(HERE / "places.tsv")
    areas = read(Path(sys.argv[1]), ["code", "district", "office", "name", "en", "lat", "lon"])
    write("areas-taiwan.tsv", "lat lon code name en", taiwan(places))
    write("areas-japan.tsv", "lat lon office district municipality", japan(places, areas))


if __name__ == "__main__":
    main()

"""Merges our own lists into the table. docs/PLACES.md describes their format."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

from characters import simplified
from rows import Row, Table, bare, is_latin, key


class Merger:
    def __init__(self, table: Table, villages: list[Row]) -> None:
        self.table = table
        self.points: dict[str, list[Row]] = defaultdict(list)  # by country and by region
        for town in [row for row in table.values() if row.kind == "town"] + villages:
            self.points[town.country].append(town)
            self.points[town.region].append(town)
        self.by_name: dict[str, list[Row]] = defaultdict(list)
        towns = [row for row in table.values() if row.kind == "town"]
        for town in towns:
            for name in {key(town.en), key(bare(town.en)), key(town.tw)}:
                self.by_name[name].append(town)
        for town in towns:
            for name in town.spellings:
                if is_latin(name):
                    self.by_name[key(name)].append(town)

    def town(self, name: str, scope: str) -> Row:
        """The largest town of that name in the country or region, main names before other spellings."""
        for town in self.by_name[key(name)]:
            if scope in (town.country, town.region):
                return town
        raise LookupError(f"no town called {name} in {scope}")

    def namesake(self, name: str, where: str, scope: str) -> Row | None:
        """The source's own row for a point that we give without an elevation, if it has one."""
        if where[0] in "=>" or len(where.split()) != 2:
            return None
        lat, lon = map(float, where.split())
        towns = (town for town in self.by_name[key(name)] if town.country == scope[:2])
        return next((town for town in towns if key(town.en) == key(name) and town.km(lat, lon) < 10), None)

    def new(self, kind: str, name: str, scope: str) -> Row:
        row = Row(f"{scope}:{key(name).replace(' ', '-')}", kind, scope[:2], name)
        if self.table.setdefault(row.id, row) is not row:
            raise LookupError(f"{name} is listed twice in {scope}")
        self.by_name[key(name)].append(row)
        return row

    def row(self, name: str, where: str, scope: str) -> Row:
        if name.startswith("@"):
            row = self.table[name[1:]]
        elif not where:
            return self.town(name, scope)
        elif town := self.namesake(name, where, scope):
            return town
        else:
            row = self.new("area" if where[0] == ">" else "spot", name, scope)
        if where.startswith(">"):
            row.seat = self.town(where[1:].strip(), row.id if row.kind == "region" else scope)
            row.population = row.population or row.seat.population
        elif where:
            if where.startswith("="):
                near = self.town(where[1:].strip(), scope)
                row.lat, row.lon = near.lat, near.lon
            else:
                lat, lon, *elevation = where.split()
                row.lat, row.lon, row.elevation = float(lat), float(lon), "".join(elevation)
                near = min(self.points[scope], key=lambda town: town.km(row.lat, row.lon))
            row.region, row.zone = near.region, near.zone
        return row

    def merge(self, line: str, scope: str) -> None:
        latin, chinese, where = [cell.strip() for cell in f"{line}||".split("|")[:3]]
        english = [name.strip() for name in latin.split(";")]
        row = self.row(english[0].lstrip("~*"), where, scope)
        row.keep = True
        if chinese and not chinese.startswith("+"):
            tw, _, cn = chinese.split()[0].replace("~", "").partition("/")
            row.tw, row.cn = tw, simplified(cn or tw)
        for name in english + chinese.lstrip("+").replace("/", " ").split():
            if name.startswith("*"):
                row.en = name.lstrip("*~")
            if not name.startswith("@"):
                (row.names if "~" in name else row.listed).append(name.lstrip("*~"))


def add(table: Table, lists: list[Path], villages: list[Row]) -> None:
    merger = Merger(table, villages)
    problems = []
    for path in lists:
        scope = ""
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("["):
                scope = line.strip("[]")
            elif line and not line.startswith("#"):
                try:
                    merger.merge(line, scope)
                except (LookupError, ValueError) as error:
                    problems.append(f"{path.name}:{number}: {error}")
    if problems:
        raise SystemExit("\n".join(problems))

"""Mainland China's counties, which GeoNames lists under the names of their seats."""

from __future__ import annotations

import re
from collections import defaultdict

from pypinyin import Style, lazy_pinyin, pinyin

from characters import simplified
from rows import Row, bare, is_han, key
from words import chinese_dictionary

# GeoNames gives most county seats no population, which would rank them below any ward.
SEAT_POPULATION = 30_000
# Matching by sound would give the first two to towns of other provinces; the third means "the south".
NOT_BY_SOUND = {"建阳", "郸城", "南部"}


def _han(town: Row) -> set[str]:
    return {simplified(name) for name in town.spellings if is_han(name)}


def _is_county(name: str) -> bool:
    return simplified(name)[-1] in "市县旗"


def _sound(han: str) -> str:
    return "".join(lazy_pinyin(han))


def _name_marked_seats(towns: list[Row], counties: dict[str, list[str]]) -> None:
    """Seats that their other names give away: 固始城关镇, or "Chao-chiao-hsien" beside "Zhaojue"."""
    known = {name for names in counties.values() for name in names}
    owners, by_sound = defaultdict(set), defaultdict(list)
    for town in towns:
        han = _han(town)
        for name in han:
            owners[bare(name)].add(town)
        if any(_is_county(name) or name[-1] == "区" or name + "市" in known for name in han):
            continue
        walled = [match[1] for name in han if (match := re.fullmatch("(.+?)县?城关镇", name))]
        if county := next((name for name in walled if name + "县" in known), ""):
            town.spellings += [county + "县", county] if len(county) > 1 else [county + "县"]
            owners[county].add(town)
        elif any(name.endswith("hsien") for name in town.spellings):
            # Wade-Giles, with its hyphens, would be misread as pinyin.
            for sound in {key(name).replace(" ", "") for name in [*town.spellings, town.en] if "-" not in name}:
                by_sound[sound].append(town)
    for sound, names in counties.items():
        if len({name[:-1] for name in names}) == 1 and len(by_sound[sound]) == 1:
            short, seat = names[0][:-1], by_sound[sound][0]
            is_homophone = any(sound in _sound(name) and short not in name for name in _han(seat))
            if not is_homophone and short not in NOT_BY_SOUND and owners[short] <= {seat}:
                seat.spellings += [short, *names]


def name_seats(towns: list[Row]) -> None:
    """Gives a county's name to its seat, where only one town can be that."""
    by_name, by_sound = defaultdict(list), defaultdict(list)
    for town in towns:
        han = _han(town)
        for name in han:
            # A township of the same name is a namesake, not the seat.
            if not han & {name + suffix for suffix in ("镇", "乡", "街道", "村")}:
                by_name[name].append(town)
        if not han and town.population >= 50_000:
            by_sound[key(bare(town.en))].append(town)
    counties = defaultdict(list)
    for word, _, part in chinese_dictionary():
        if part == "ns" and len(word) > 2 and word[-1] in "县市":
            counties[_sound(word[:-1])].append(word)
    for sound, names in counties.items():
        if any(name in by_name for name in names):
            names = [name for name in names if name[:-1] + "市" not in by_name and name[:-1] + "县" not in by_name]
            sound = ""
        is_only_sound = len({name[:-1] for name in names}) == 1
        for name in names:
            seats = by_name.get(name[:-1]) or (by_sound[sound] if is_only_sound else [])
            if len(seats) == 1:
                seats[0].spellings += [name[:-1], name]
    _name_marked_seats(towns, counties)
    for town in towns:
        if any(_is_county(name) for name in _han(town)):
            town.population = max(town.population, SEAT_POPULATION)


def _reads_as(han: str, latin: str) -> bool:
    readings = pinyin(bare(han), style=Style.NORMAL, heteronym=True)
    pattern = "".join(f"(?:{'|'.join(reading)})".replace("v", "u") for reading in readings)
    return bool(re.match(pattern, key(latin).replace(" ", "")))


def current_names(han: list[str], latin: str) -> list[str]:
    """The names that a town goes by, without wards, old names and nicknames such as 天府."""
    counties = [name for name in han if _is_county(name)]
    spoken = [name for name in han if _reads_as(name, latin)]
    best = {bare(name) for name in [name for name in counties if name in spoken] or counties or spoken or han}
    return [name for name in han if bare(name) in best]


def show_as_district(ward: Row) -> None:
    """GeoNames lists a city's district under the ward that has its offices, which few have heard of."""
    districts = {name for name in _han(ward) if re.fullmatch(".{2,3}(?<![社新地景矿园小发])区", name)}
    if not ward.population and len(districts) == 1 and bare(min(districts)) != bare(ward.cn):
        ward.show(list(districts))
        ward.en = _sound(ward.cn[:-1]).replace("v", "ü").title() + " District"
        ward.weak.append(ward.en)

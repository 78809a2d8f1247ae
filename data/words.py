"""words.tsv: the place names that are everyday words too, so that a question is not misread.

`word` may mean the place when the sentence points to one; `common` hardly ever does.
"""

from __future__ import annotations

from importlib.resources import files
from pathlib import Path

from rows import COLUMNS, Row, key

# The dictionaries know these as names, or do not know them.
WORDS = """china turkey chad jordan guinea jersey reading nice mobile split bath male van hue cork derby surprise
    日照 朝阳 长治 开封 大同 安康 中卫 来宾 普洱 日光 白银 黑河 和平 成功 复兴 光复 太平 大安 安定 新市 东区 西区 南区
    北区 中区 大树 大城 水上 山上 中央 中山 金山 海口 新兴 三星 将军 大园 春日 大雅 新社 中西区 城中"""
COMMON = """mon tue tues wed thu thur thurs fri sat sun jan feb mar apr may jun jul aug sep sept oct nov dec
    march april june july august christmas easter ok okay hi hey im ill id whats hows its gonna temp uv aqi pm am us
    alexa siri olly google celsius fahrenheit sea den sin mad dub lax mia mel
    太阳 东西 日出 日落 东风 南风 西风 北风 大风 天气 今天 明天 多云 大雪 小雪 白露 清明 山区 海边 平地 市区 城区 郊区
    本市 新区 老城 南方 北方 东方 西方 城市 山顶 海上 高山 海滩 沙滩 阳光 温泉 公园 平安 中心 大学 新城 开发区 上街 下陆"""
# Parts of speech that jieba gives to names.
NAMES = {"ns", "nr", "nrt", "nrfg", "nz", "nt", "j"}


def chinese_dictionary() -> list[list[str]]:
    """Words, each with its count and its part of speech."""
    return [line.split() for line in (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines()]


def _english(scowl: Path, *sizes: int) -> set[str]:
    lists = (scowl / f"{spelling}-words.{size}" for spelling in ("english", "american") for size in sizes)
    return {key(word) for path in lists for word in path.read_text(encoding="utf-8").split() if "'" not in word}


def table(rows: list[Row], scowl: Path) -> list[list[str]]:
    common, words = _english(scowl, 10, 20), _english(scowl, 10, 20, 35, 40, 50)
    for word, count, part in chinese_dictionary():
        if part not in NAMES and int(count) >= 10:
            words.add(key(word))
            if int(count) >= 500:
                common.add(key(word))

    size: dict[str, int] = {}
    for row in rows:
        for column, names in list(zip(COLUMNS, row.cells(), strict=True))[COLUMNS.index("listed") :]:
            people = {"listed": max(row.population, 300_000), "weak": 0, "codes": 0}.get(column, row.population)
            if row.kind == "region" and column != "listed":
                people //= 10
            if row.country == "TW" and column != "weak":
                people = max(people, 100_000)
            for name in filter(None, map(key, names.split(";"))):
                size[name] = max(size.get(name, 0), people)

    own_common, own_words = set(COMMON.split()), set(WORDS.split())

    def usage(name: str) -> str:
        parts = name.split()
        if name in own_common:
            return "common"
        if name in own_words:
            return "word"
        if name in common or (parts[0] in ("the", "a") and common.issuperset(parts)):
            return "common" if size[name] < 100_000 else "word" if name.isascii() or size[name] < 300_000 else ""
        return "word" if words.issuperset(parts) and size[name] < 200_000 else ""

    return [[name, found] for name in sorted(size) if (found := usage(name))]

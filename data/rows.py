"""A row of places.tsv, and what all sources need to know about names."""

from __future__ import annotations

import math
import re
import unicodedata
from dataclasses import dataclass, field

from characters import TRADITIONAL, encodes, script, simplified

HEADER = "id kind country region seat lat lon elevation zone population en zh-TW zh-CN listed names short weak codes"
COLUMNS = HEADER.split()

HAN = re.compile("[\u3400-\u9fff々ヶケノ·・‧-]{2,}")
PEOPLES = "(?:维吾尔|蒙古|哈萨克|柯尔克孜|(?:土家|朝鲜|布依|哈尼|景颇|傈僳|仡佬|.)族)*"
HAN_SUFFIX = re.compile(
    f"(?<=..)(?:{PEOPLES}自治[区州县旗]|特别(?:行政区|自治[市道]|市)|广域市|都会区|大区|地区|[市县区乡镇都府町村省州郡邦])$"
)
LATIN_SUFFIX = re.compile(r"[ -](?:City|District|Township|County|Province|Prefecture|Region|[Ss]hi|si|ku|machi|chō)$")


def key(name: str) -> str:
    """Close to the product's folding; used only to compare names here."""
    plain = re.sub("[\u0300-\u036f.'’‘ʻ`·・‧]", "", unicodedata.normalize("NFKD", name)).lower()
    return simplified(" ".join(plain.replace("-", " ").split()))


def is_han(name: str) -> bool:
    return bool(HAN.fullmatch(name))


def is_latin(name: str) -> bool:
    return all(c < "\u0250" or "\u1e00" <= c <= "\u201f" for c in name)


def bare(name: str) -> str:
    """The name without a suffix such as 市 or County."""
    return (HAN_SUFFIX if is_han(name) else LATIN_SUFFIX).split(simplified(name))[0]


def traditional(name: str) -> str:
    if encodes(name, "big5") and not any(script(c) == "S" for c in name):
        return name
    return "".join(
        c if script(c) == "T" else TRADITIONAL.get(s, s) for c, s in zip(name, simplified(name), strict=True)
    )


@dataclass(eq=False)
class Row:
    id: str
    kind: str  # country, region, area, town or spot
    country: str
    en: str
    region: str = ""
    seat: Row | None = None  # the town that answers for a country, region or area
    lat: float = 0
    lon: float = 0
    elevation: str = ""
    zone: str = ""
    population: int = 0
    tw: str = ""
    cn: str = ""
    listed: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    weak: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    spellings: list[str] = field(default_factory=list)  # all that the source has; not written out
    keep: bool = False

    def show(self, spellings: list[str]) -> None:
        """Show the row under the best of these Chinese spellings for each script."""
        if spellings:
            self.tw = traditional(max(spellings, key=lambda name: encodes(name, "big5")))
            self.cn = simplified(max(spellings, key=lambda name: encodes(name, "gb2312")))

    def km(self, lat: float, lon: float) -> float:
        return 111.2 * math.hypot(self.lat - lat, (self.lon - lon) * math.cos(math.radians(lat)))

    def cells(self) -> list[str]:
        # Kansas City is never Kansas, but Hualien City is Hualien.
        full = [name for name in self.listed + self.names if self.country != "US" or is_han(name)]
        short = [bare(name) for name in full if self.kind in ("town", "region")]
        seen: set[str] = set()
        groups = []
        for names in (self.listed, self.names, short, self.weak, self.codes):
            fresh = {key(name): name for name in reversed(names) if key(name) not in seen}
            seen |= fresh.keys()
            groups.append(";".join(sorted(fresh.values())))
        where = ["", ""] if self.seat else [f"{round(degrees, 5):.10g}" for degrees in (self.lat, self.lon)]
        head = [self.id, self.kind, self.country, self.region, self.seat.id if self.seat else "", *where]
        return [*head, self.elevation, self.zone, str(self.population), self.en, self.tw, self.cn, *groups]


Table = dict[str, Row]

"""Sets a creature in the styles that people paste, with no help from the reader."""

import json
import re
import textwrap
from dataclasses import dataclass

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
HEADS = [score[:3].upper() for score in SCORES]


@dataclass
class Printed:
    name: str
    kind: str
    top: list
    """Labels and values above the scores, as `bottom` has those below."""
    scores: list
    bottom: list
    sections: dict
    """For each heading, the names and texts of its entries."""


def cells(creature):
    return [f"{score} ({(score - 10) // 2:+})" for score in creature.scores]


def plain(creature, table=None, joint=" "):
    lines = [creature.name, creature.kind]
    lines += [f"{label}{joint}{value}" for label, value in creature.top]
    lines += table or [" ".join(HEADS), " ".join(cells(creature))]
    lines += [f"{label}{joint}{value}" for label, value in creature.bottom]
    for heading, entries in creature.sections.items():
        lines += [heading] if heading != "Traits" else []
        lines += [f"{name}. {text}" if name else text for name, text in entries]
    return "\n".join(lines)


def web(creature):
    table = [line for pair in zip(HEADS, cells(creature), strict=True) for line in pair]
    return plain(creature, table, joint="\n").replace(" ft.", "\u00a0ft.").replace("\n", "\r\n\r\n")


def pdf(creature, width=52):
    lines = []
    for line in plain(creature).split("\n"):
        is_heading = line == creature.name or line in creature.sections
        wrapped = textwrap.wrap(line.upper() if is_heading else line, width)
        lines += wrapped
    lines.insert(len(lines) - 1, "System Reference Document 5.1 261")
    text = re.sub(r"(?<=[a-z])\ndamage", " dam-\nage", "\n".join(lines)).replace("(-", "(−")
    return text.replace("fi", "ﬁ").replace("fl", "ﬂ").replace("'", "’").replace("5-6", "5–6")


def narrow_pdf(creature):
    return pdf(creature, 41)


def markdown(creature, field):
    lines = [f"## {creature.name}", f"*{creature.kind}*", "___"]
    lines += [field.format(*pair) for pair in creature.top]
    lines += ["___", f"|{'|'.join(HEADS)}|", "|:---:" * 6 + "|", f"|{'|'.join(cells(creature))}|"]
    lines += [field.format(*pair) for pair in creature.bottom]
    for heading, entries in creature.sections.items():
        lines += [f"### {heading}" if heading != "Traits" else "___"]
        for name, text in entries:
            lines += [*(f"***{name}.*** {text}" if name else text).split("\n"), ""]
    return lines


def homebrewery(creature):
    quoted = "\n".join(f"> {line}" for line in markdown(creature, "- **{}** {}"))
    return f"___\n{quoted}\n\nFew who meet it care to speak of it.\n\\page"


def homebrewery_v3(creature):
    return "\n".join(["{{monster,frame", *markdown(creature, "**{}** :: {}"), "}}"])


STYLES = [plain, web, pdf, narrow_pdf, homebrewery, homebrewery_v3]


def entries_of(fields, key):
    listed = json.loads(fields[f"{key}_json"] or "null") or []
    return [(entry["name"], re.sub(r"[*_]", "", entry["desc"]).strip()) for entry in listed]


def from_open5e(fields):
    speeds = json.loads(fields["speed_json"])
    speed = f"{speeds.get('walk', 0)} ft."
    speed += f" ({speeds['notes']})" if "notes" in speeds else ""
    for mode in ("burrow", "climb", "fly", "swim"):
        speed += f", {mode} {speeds[mode]} ft." if mode in speeds else ""
        speed += " (hover)" if mode == "fly" and speeds.get("hover") else ""
    armour = f" ({fields['armor_desc']})" if fields["armor_desc"] else ""
    saves = {score[:3]: fields[f"{score}_save"] for score in SCORES}
    bottom = {
        "Saving Throws": bonuses(saves),
        "Skills": bonuses(json.loads(fields["skills_json"])),
        "Damage Vulnerabilities": fields["damage_vulnerabilities"],
        "Damage Resistances": fields["damage_resistances"],
        "Damage Immunities": fields["damage_immunities"],
        "Condition Immunities": fields["condition_immunities"],
        "Senses": fields["senses"],
        "Languages": fields["languages"] or "—",
        "Challenge": f"{fields['challenge_rating']} (1,100 XP)",
    }
    sections = {
        "Traits": entries_of(fields, "special_abilities"),
        "Actions": entries_of(fields, "actions"),
        "Reactions": entries_of(fields, "reactions"),
        "Legendary Actions": entries_of(fields, "legendary_actions"),
    }
    if sections["Legendary Actions"] and fields["legendary_desc"]:
        sections["Legendary Actions"].insert(0, ("", fields["legendary_desc"]))
    tags = f" ({fields['subtype']})" if fields["subtype"] else ""
    return Printed(
        fields["name"],
        f"{fields['size']} {fields['type'].lower()}{tags}, {fields['alignment']}",
        [
            ("Armor Class", f"{fields['armor_class']}{armour}"),
            ("Hit Points", f"{fields['hit_points']} ({fields['hit_dice']})"),
            ("Speed", speed),
        ],
        [fields[score] for score in SCORES],
        [(label, value) for label, value in bottom.items() if value],
        {heading: entries for heading, entries in sections.items() if entries},
    )


def bonuses(table):
    listed = (f"{name.title()} {bonus:+}" for name, bonus in table.items() if bonus is not None)
    return ", ".join(listed)


def from_markdown(source):
    """The creatures of the 2024 reference document, cut up by its own markup."""
    heads = list(re.finditer(r"^#+ (.+)\n\n_(.+)_\n\n(?=\*\*AC)", source, re.MULTILINE))
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        body = source[head.end() : following and following.start()]
        body = body.replace("<br>", "").replace("&emsp;", "").replace("<hr>", "")
        top, *parts = re.split(r"^#+ (.+)\n", body, flags=re.MULTILINE)
        fields = [
            (label, bare(value)) for label, value in re.findall(r"\*\*(\w+)\*\*([^*\n]+)", top)
        ]
        scores = dict(re.findall(r"<strong>(\w+)</strong></td>\s+<td>(\d+)", top))
        sections = {}
        for heading, text in zip(parts[::2], parts[1::2], strict=True):
            opening, *named = re.split(r"^\*\*_(.+?)\._\*\*", text, flags=re.MULTILINE)
            entries = [("", bare(opening))] if opening.strip() else []
            entries += zip(named[::2], map(bare, named[1::2]), strict=True)
            sections |= {heading: entries} if entries else {}
        above = [field for field in fields if field[0] in ("AC", "Initiative", "HP", "Speed")]
        below = [field for field in fields if field not in above]
        values = [int(scores.get(name, 1)) for name in HEADS]
        yield Printed(head[1], head[2], above, values, below, sections)


def bare(text):
    return re.sub(r"[*_]", "", text).strip()

#!/usr/bin/env python3
"""Fills corpus/TARGET from the project's fixtures and the examples in its tests."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LITERAL = re.compile(r'r#"(.*?)"#|"((?:[^"\\]|\\.)*)"', re.DOTALL)
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

# targets/pack.rs zips these parts.
WORKBOOK = {
    "_rels/.rels": '<Relationships><Relationship Id="r" Target="xl/workbook.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
    "xl/workbook.xml": '<workbook><sheets><sheet name="Q" sheetId="1" r:id="r"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="r" Target="worksheets/s.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
    "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>'
    '<cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>',
    "xl/sharedStrings.xml": "<sst><si><t>Which spy?</t></si></sst>",
    "xl/worksheets/s.xml": '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c>'
    '<c r="B1" s="0"><v>7</v></c></row></sheetData></worksheet>',
}
OPEN_DOCUMENT = (
    '<spreadsheet><table name="Q"><table-row number-rows-repeated="2"><table-cell><p>Red planet?</p></table-cell>'
    '<table-cell number-columns-repeated="1"><p>Mars</p></table-cell></table-row></table></spreadsheet>'
)


def literals(source):
    for raw, plain in LITERAL.findall(source.read_text(encoding="utf-8")):
        text = raw or re.sub(r"\\(.)", lambda found: ESCAPES.get(found[1], found[1]), plain)
        yield text.encode()


def pack():
    for path in (ROOT / "tests/fixtures/packs").iterdir():
        yield path.read_bytes()
    yield b"".join(b"\0" + name.encode() + b"\0" + xml.encode() for name, xml in WORKBOOK.items())
    yield b"\0content.xml\0" + OPEN_DOCUMENT.encode()
    yield b"\0q.csv\0Question,Answer,Picture\nWho?,Owl,owl.gif\0owl.gif\0GIF89a"
    for source in (ROOT / "src/import/tests").glob("*.rs"):
        yield from (text for text in literals(source) if len(text) > 20)


def judge():
    for line in (ROOT / "src/judge/cases.tsv").read_bytes().splitlines():
        yield b"\t".join(line.split(b"\t")[1:3])


def gtp():
    lines = [text for text in literals(ROOT / "src/cli/gtp.rs") if b"genmove" not in text]
    return (b"\n".join(lines[start : start + 12]) for start in range(0, len(lines), 4))


def saved():
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "FUZZ_SEEDS": folder}
        subprocess.run(["cargo", "test", "--lib", "game::tests"], cwd=ROOT, env=environment, check=True)
        return [path.read_bytes() for path in Path(folder).iterdir()]


target = sys.argv[1]
for seed in {"gtp": gtp, "judge": judge, "pack": pack, "saved": saved}[target]():
    (ROOT / "tests/fuzz/corpus" / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)

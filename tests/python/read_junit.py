"""Prints what an XML parser finds in a JUnit file, as JSON. Usage: read_junit.py FILE"""

import json
import sys
from xml.etree import ElementTree

root = ElementTree.parse(sys.argv[1]).getroot()
cases = [
    {"name": case.get("name"), "parts": {part.tag: part.text or part.get("message") for part in case}}
    for case in root.iter("testcase")
]
print(json.dumps({"totals": root.attrib, "cases": cases}))

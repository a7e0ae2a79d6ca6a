"""Finds the examples in the manual, and gives a terminal to type them into."""

import os
import re
import shlex
import socket
import subprocess
import sys
import textwrap
import urllib.request
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from conftest import PATIENCE, ROOT

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
# The kind of an example that is indented, or fills a table's cell. A fenced one has its language as its kind.
LINE = "line"
SERVERS_PORT, NOBODYS_PORT = "9876", "9877"

EXAMPLE = re.compile(
    r"^(?P<indent> *)```(?P<language>\w*).*\n(?P<fenced>(?s:.*?))^(?P=indent)```$"
    r"|(?<=\n\n)(?P<indented>(?:    .*\n)+)"
    r"|\| `(?P<cell>callboard [^`]*)` (?=\|)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Example:
    page: str
    line: int
    kind: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}: {self.text.splitlines()[0]}"


def examples(page):
    """Each fenced block, and each indented line with those that continue it. The README's tables have some too."""
    text, found = (ROOT / page).read_text() if page in PAGES else "", []
    for match in EXAMPLE.finditer(text):
        line = text.count("\n", 0, match.start()) + 1
        if match["fenced"]:
            found.append(Example(page, line, match["language"], textwrap.dedent(match["fenced"])))
        elif match["indented"]:
            for part in re.split(r"\n(?=\S)", textwrap.dedent(match["indented"]).rstrip()):
                found.append(Example(page, line, LINE, part))
                line += part.count("\n") + 1
        elif page == "README.md":
            found.append(Example(page, line, LINE, match["cell"]))
    return found


def select(page, kind=None, holding=""):
    """The examples of a page that are of that kind, and in which that regular expression is found."""
    return [it for it in examples(page) if kind in (None, it.kind) and re.search(holding, it.text)]


def assert_shows(shown, real):
    """`...` stands for anything, and a line of just that for any lines. Wrapping and durations may differ."""

    def plain(text):
        return re.sub(r"\bin [\d.]+ s\b", "in some s", " ".join(text.split()))

    pattern = ".*".join(re.escape(part.strip()) for part in plain(shown).split("..."))
    assert re.fullmatch(pattern, plain(real)), f"The manual shows:\n{shown}\nBut it is:\n{real}"


class Terminal(ExitStack):
    """Runs command lines in the current folder. Ports of our own stand in for the manual's, in and out."""

    def __init__(self):
        super().__init__()
        self.environment = {name: value for name, value in os.environ.items() if name != "CALLBOARD_TOKEN"}
        self.environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.server = None
        self.callback(self.stop)
        # A port that is bound and not listened on refuses connections, and nobody else can take it.
        unused = self.enter_context(socket.socket())
        unused.bind(("127.0.0.1", 0))
        self.ports = dict.fromkeys([SERVERS_PORT, NOBODYS_PORT], str(unused.getsockname()[1]))

    def with_our_ports(self, text):
        return re.sub(rf"\b({SERVERS_PORT}|{NOBODYS_PORT})\b", lambda port: self.ports[port[0]], text)

    def with_the_manuals_ports(self, text):
        for manuals, ours in self.ports.items():
            text = re.sub(rf":{ours}\b", f":{manuals}", text)
        return text

    def connect(self):
        address = ("127.0.0.1", int(self.ports[SERVERS_PORT]))
        with socket.create_connection(address, PATIENCE) as connection:
            return self.enter_context(connection.makefile("rwb"))

    def type(self, line):
        """Gives the exit status and all that was printed. `cd` lasts, and a server is left running."""
        if line.startswith("callboard serve"):
            listen = "" if "--listen" in line else " --listen 127.0.0.1:0"
            return 0, self.start(line + listen)
        if line.startswith("callboard open") or "--ui" in line.split():
            return self.inspect(line)
        if "--connect" not in line:
            line = re.sub(r"\bcallboard call\b", f"callboard call --connect 127.0.0.1:{SERVERS_PORT}", line)
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", self.with_our_ports(line)],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=PATIENCE,
        )
        if folder := re.search(r"(?:^|&& )cd (\S+)$", line):
            os.chdir(folder[1])
        return done.returncode, self.with_the_manuals_ports(done.stdout)

    def run(self, line):
        status, output = self.type(line)
        assert status == 0, f"{line}\n{output}"
        return output

    def inspect(self, line):
        """Starts the inspector, and gives its page once it has been ended again."""
        words = [*shlex.split(self.with_our_ports(line)), "--no-browser"]
        with subprocess.Popen(words, env=self.environment, stdout=subprocess.PIPE, text=True) as inspector:
            try:
                printed = inspector.stdout.readline()
                assert printed.startswith("open at http://127.0.0.1:"), line
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with opener.open(printed.split()[-1], timeout=PATIENCE) as answer:
                    page = answer.read().decode()
            finally:
                inspector.terminate()
        return inspector.returncode, page

    def start(self, line):
        """Starts a server in place of the last one, on loopback, and gives the line that says where it listens."""
        self.stop()
        words = shlex.split(re.sub(r"\b(127\.0\.0\.1|0\.0\.0\.0):\d+", "127.0.0.1:0", line))
        self.server = subprocess.Popen(words, env=self.environment, stdout=subprocess.PIPE, text=True)
        for printed in self.server.stdout:
            if printed.startswith("listening on"):
                self.ports[SERVERS_PORT] = printed.rsplit(":", 1)[1].strip()
                return self.with_the_manuals_ports(printed)
        raise AssertionError(f"it ended without listening: {line}")

    def stop(self):
        if self.server:
            self.server.kill()
            self.server.wait()
            self.server.stdout.close()
            self.server, self.ports[SERVERS_PORT] = None, self.ports[NOBODYS_PORT]

    def save(self, block):
        """Writes a block into the file that its first line names."""
        file = Path(re.match(r"(?://|#) (\S+)\n", block)[1])
        file.write_text(self.with_our_ports(block))

    def follow(self, steps):
        """Does as a reader would: saves each file, applies each diff, and types each `$` line."""
        for step in steps:
            if step.kind == "console":
                before, *turns = re.split(r"^\$ ", step.text, flags=re.MULTILINE)
                assert turns and not before, f"{step} must start with a command"
                for command, _, shown in (turn.partition("\n") for turn in turns):
                    assert_shows(shown, self.type(command)[1])
            elif step.kind == "diff":
                name, *lines = step.text.splitlines(keepends=True)
                file = Path(name.split()[-1])
                old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
                assert file.read_text().count(old) == 1, f"{step} does not apply"
                file.write_text(file.read_text().replace(old, new))
            else:
                self.save(step.text)

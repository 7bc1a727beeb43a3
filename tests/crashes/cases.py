"""The faults planted in programs/, and what `cuda-debug run` must say of each."""

from dataclasses import dataclass, field

from workbench import PROGRAMS


@dataclass
class Case:
    name: str
    rule: str
    kernel: str
    block: tuple | None
    thread: tuple | None
    locals: dict = field(default_factory=dict)
    options: tuple = ()

    @property
    def label(self):
        return f"{self.name}.unchecked" if "none" in self.options else self.name

    def place(self):
        """The file and the line that carry this fault's mark."""
        for path in sorted(PROGRAMS.glob("*.cu*")):
            for number, line in enumerate(path.read_text().splitlines(), 1):
                if self.name in line.partition("// fault:")[2].split():
                    return path, number
        raise LookupError(self.name)


def x(index):
    return (index, 0, 0)


ACCESS = "illegal-memory-access"
ASSERT = "device-assert"
UNINITIALISED = "uninitialised-read"
INITCHECK = ("--check", "initcheck")
UNCHECKED = ("--check", "none", "--rerun")

CASES = [
    Case("overrun", ACCESS, "overrun", x(4), x(0), {"cell": "256", "count": "256"}),
    Case("callee", ACCESS, "callee", x(3), x(63), {"next": "256"}),
    Case("atomic", ACCESS, "histogram", x(0), x(11), {"bin": "300"}),
    Case("wild", ACCESS, "address", x(1), x(13), {"target": "0x123456789000"}),
    Case("null", ACCESS, "address", x(1), x(13), {"target": "0x0"}),
    Case("freed", ACCESS, "address", x(1), x(13), {"cell": "77"}),
    Case("misaligned", "misaligned-address", "address", x(1), x(13), {"cell": "77"}),
    Case("shared", ACCESS, "shared_overrun", x(2), x(9), {"slot": "5000"}),
    Case("template", ACCESS, "kernels::scale", (1, 1, 0), (7, 7, 0), {"pixel": "256"}),
    Case("library", ACCESS, "shift", x(1), x(36), {"to": "456"}),
    Case("one-line", ACCESS, "one_line", x(0), x(6)),
    Case("later", ACCESS, "rows", x(0), x(31), {"step": "75", "row": "3"}),
    Case("thousands", ACCESS, "thousands", None, None, {"count": "256"}),
    Case("launch", "invalid-launch", "overrun", None, None),
    Case("assert", ASSERT, "asserts", x(2), x(5), {"cell": "133"}, ("--rerun",)),
    Case("uninitialised", UNINITIALISED, "uninitialised", x(3), x(63), {"cell": "255"}, INITCHECK),
    Case(
        "race",
        "shared-memory-race",
        "race",
        x(1),
        None,
        {"slot": "3"},
        ("--check", "racecheck", "--rerun"),
    ),
    Case(
        "barrier",
        "barrier-misuse",
        "barrier",
        x(0),
        x(5),
        {"mask": "1"},
        ("--check", "synccheck", "--rerun"),
    ),
    Case("torch-overrun", ACCESS, "gather", x(0), x(2), {"index": "12"}),
    Case("torch-uninitialised", UNINITIALISED, "gather", x(0), x(2), {"index": "9"}, INITCHECK),
    Case("torch-assert", ASSERT, "gather", x(0), x(2), {"index": "12"}, ("--rerun",)),
    Case("null", ACCESS, "address", x(1), None, options=UNCHECKED),
    Case("misaligned", "misaligned-address", "address", x(1), None, options=UNCHECKED),
    Case("assert", ASSERT, "asserts", x(2), x(5), options=UNCHECKED),
]
CLEAN = ["clean", "torch-clean"]


def check_report(test, case, report):
    test.assertEqual([finding["rule"] for finding in report["findings"]], [case.rule], report)
    fault = report["findings"][0]["fault"]
    path, line = case.place()
    test.assertEqual((fault["file"], fault["line"]), (str(path), line))
    test.assertIn({"line": line, "text": path.read_text().splitlines()[line - 1]}, fault["source"])
    test.assertIn(case.kernel, fault["kernel"])
    if case.block:
        test.assertEqual(tuple(fault["block"]), case.block)
    if case.thread:
        test.assertEqual(tuple(fault["thread"]), case.thread)
    test.assertEqual({name: fault["locals"].get(name) for name in case.locals}, case.locals)

    if case.options == UNCHECKED:
        test.assertEqual(fault["locals"], {})
        test.assertEqual(fault["thread"] is None, case.thread is None)
    if case.name == "callee":  # `later` and `value` are in the dump, with no value yet.
        test.assertEqual(set(fault["locals"]), {"in", "cell", "next"})
    if case.name == "race":
        test.assertEqual({fault["thread"][0], fault["racesWith"]["thread"][0]}, {3, 40})
    if case.name == "thousands":
        cell = 256 + fault["block"][0] * 64 + fault["thread"][0]
        test.assertEqual(fault["locals"]["cell"], str(cell))
        test.assertGreater(fault["reports"], 1)

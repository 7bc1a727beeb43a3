"""Takes one project through both configures and the oracle."""

import itertools
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from grammar import generate
from oracle import compare
from shrink import shrink
from workbench import Workbench, detect_compilers

from project import Project

MODULE = Path(__file__).resolve().parents[2] / "cmake/CudaDebugConfig.cmake"


@dataclass
class Verdict:
    project: Project
    findings: list
    message_ids: set
    cuda_compiles: int


@dataclass
class Examiner:
    folder: Path
    module: Path

    @classmethod
    def prepared(cls, folder, module):
        detect_compilers(folder / "detected", module)
        return cls(folder, module)

    def judge(self, project):
        """None for a project that plain CMake refuses."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            bench = Workbench(Path(folder), self.folder / "detected", self.module)
            plain = bench.configure(project, with_module=False)
            if not plain.succeeded:
                return None
            ours = bench.configure(project, with_module=True)
        ids = set(re.findall(r"\[([\w-]+)\]\s+Fix:", ours.errors))
        compiles = sum(" -x cu " in c for each in ours.commands.values() for c in each.values())
        return Verdict(project, compare(project, plain, ours), ids, compiles)

    def examine(self, seed):
        """Judges the seed's first project that plain CMake accepts."""
        verdicts = (self.judge(generate(f"{seed}.{attempt}")) for attempt in itertools.count())
        return next(filter(None, verdicts))

    def smallest(self, project, kind):
        """The smallest project that still has a finding of this kind, and that finding."""
        seen = {}

        def found(candidate):
            if (text := str(candidate)) not in seen:
                verdict = self.judge(candidate)
                seen[text] = [f for f in verdict.findings if f.kind == kind] if verdict else []
            return seen[text]

        project = shrink(project, found)
        return project, found(project)[0]

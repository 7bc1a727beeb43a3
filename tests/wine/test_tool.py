"""The Windows programs of the zip and the wheel, in folders with Cyrillic names."""

import json
import os
import shutil
import tempfile
import unittest
from pathlib import Path

from machine import DRIVE_C, run, windows_path, write

from project import ROOT, write_project

PACKAGES = Path(os.environ["CUDA_DEBUG_TEST_PACKAGES"])
CASES = ROOT / "tests/tool/cases/visual-studio"


class Tool(unittest.TestCase):
    piped = False

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="Мои проекты ", dir=DRIVE_C))
        self.addCleanup(shutil.rmtree, self.home)
        shutil.unpack_archive(next(PACKAGES.glob("*.zip")), self.home / "программы")
        (self.program,) = self.home.glob("программы/*/bin/cuda-debug.exe")

    def expect(self, status, *command, **options):
        result = run(*command, piped=self.piped, **{"cwd": self.home, **options})
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def findings(self, *arguments):
        said = self.expect(1, self.program, *arguments[:2], "--format", "json", *arguments[2:])
        return json.loads(said[said.index("{\n") :])["findings"]

    def test_audit_of_a_visual_studio_project(self):
        shutil.copy(CASES / "detector.vcxproj", self.home / "детектор.vcxproj")
        for path in ("детектор.vcxproj", self.home / "детектор.vcxproj"):
            findings = self.findings("audit", path)
            self.assertIn("crtdbg-map-alloc", [finding["rule"] for finding in findings])
            self.assertIn("детектор", json.dumps(findings, ensure_ascii=False))

    def test_explain_of_a_log_as_powershell_saves_it(self):
        log = (CASES / "debug-x64.log").read_text().replace("Program Files", "Программы")
        (self.home / "сборка.log").write_text(log, encoding="utf-16")
        (finding,) = self.findings("explain", "сборка.log")
        self.assertEqual(finding["rule"], "crtdbg-map-alloc")
        self.assertIn("Программы", json.dumps(finding, ensure_ascii=False))
        self.assertIn("нет.log does not exist", self.expect(2, self.program, "explain", "нет.log"))

    def test_init_then_audit_with_cmake_exe(self):
        project = self.home / "сеть"
        write_project(project)
        write(project / "CMakePresets.json", '{"version": 6, "vendor": {"моё": 1}}')
        cmake = ("--", "-G", "Ninja", "-C", "C:/model/initial-cache.cmake")
        rules = [finding["rule"] for finding in self.findings("audit", "сеть", *cmake)]
        self.assertIn("debug-without-device-info", rules)

        self.expect(0, self.program, "init", project)
        self.assertIn("nothing changed", self.expect(0, self.program, "init", "сеть"))
        self.assertIn('"моё": 1', (project / "CMakePresets.json").read_text())
        self.assertNotIn("Program Files", (project / ".clangd").read_text())
        self.expect(0, "cmake", "--preset", "debug-x64", *cmake[3:], cwd=project)
        self.assertIn(" -G ", (project / "build/debug-x64/compile_commands.json").read_text())
        self.expect(0, self.program, "audit", project / "build/debug-x64")

    def test_the_launcher_starts_nvcc_exe(self):
        launcher = self.program.with_name("cuda-debug-nvcc.exe")
        self.assertIn("release 13.0", self.expect(0, launcher, "nvcc", "--version"))

    def test_pip_installs_the_wheel(self):
        self.piped = True  # Under Wine, Python cannot print to a file of the host.
        python = Path(os.environ["CUDA_DEBUG_TEST_WINDOWS_PYTHON"]) / "python.exe"
        self.expect(0, python, "-m", "venv", self.home / "среда")
        scripts = self.home / "среда/Scripts"
        wheel = next(PACKAGES.glob("*.whl"))
        self.expect(0, scripts / "pip.exe", "install", "--no-index", wheel)
        # As pipx and uv do with a command.
        command = Path(shutil.copy(scripts / "cuda-debug.exe", self.home))
        folder = self.expect(0, command, "--cmake-dir").strip().replace("/", "\\")
        self.assertEqual(folder, windows_path(self.home / "среда/share/CudaDebug/cmake"))
        self.assertIn(
            "[crtdbg-map-alloc]", self.expect(1, command, "explain", CASES / "debug-x64.log")
        )
        self.assertIn(
            "release", self.expect(0, scripts / "cuda-debug-nvcc.exe", "nvcc", "--version")
        )

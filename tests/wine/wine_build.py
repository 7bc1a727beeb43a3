"""Configures the test project with cmake.exe, through the presets that a user's project gets."""

import shutil
import tempfile
import unittest
from pathlib import Path

from machine import DRIVE_C, VISUAL_STUDIO, run, windows_path

from project import ROOT, Messages, write_project

INSTANCE = windows_path(VISUAL_STUDIO).replace("\\", "/")
VERSIONS = {"2019": "16.11.0.0", "2022": "17.8.0.0", "2026": "18.0.0.0"}


class WineBuild(Messages, unittest.TestCase):
    cmake = "cmake"

    def setUp(self):
        self.source = Path(tempfile.mkdtemp(prefix="my project ", dir=DRIVE_C))
        self.addCleanup(shutil.rmtree, self.source)
        for folder in ("cmake", "presets", "templates", "include"):
            shutil.copytree(ROOT / folder, self.source / ".cuda-debug" / folder)
        shutil.copy(ROOT / "templates/CMakePresets.json", self.source)

    def try_configure(self, preset, *options, env=None, prompt=None, **lines):
        write_project(self.source, **lines)
        self.build_folder = self.source / "build" / preset
        visual_studio = "vs20" in preset
        if visual_studio:
            version = VERSIONS[preset.partition("vs")[2][:4]]
            options += (f"-DCMAKE_GENERATOR_INSTANCE={INSTANCE},version={version}",)
        return run(
            *(self.cmake, "--preset", preset, "--fresh", "-C", "C:/model/initial-cache.cmake"),
            *options,
            cwd=self.source,
            developer_prompt=not visual_studio if prompt is None else prompt,
            **(env or {}),
        )

    def configure(self, *arguments, **keywords):
        return self.assert_quiet(self.try_configure(*arguments, **keywords))

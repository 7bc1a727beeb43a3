"""Configures the test project with cmake.exe, through the presets that a user's project gets."""

import shutil
import tempfile
import unittest
from pathlib import Path

from machine import DRIVE_C, VISUAL_STUDIO, run, windows_path
from project import ROOT, Messages, write_project

INSTANCE = windows_path(VISUAL_STUDIO).replace("\\", "/")


class WineBuild(Messages, unittest.TestCase):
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
            version = "16.11.0.0" if "vs2019" in preset else "17.8.0.0"
            options += (f"-DCMAKE_GENERATOR_INSTANCE={INSTANCE},version={version}",)
        return run(
            *("cmake", "--preset", preset, "--fresh", "-C", "C:/model/initial-cache.cmake"),
            *options,
            cwd=self.source,
            developer_prompt=not visual_studio if prompt is None else prompt,
            **(env or {}),
        )

    def configure(self, *arguments, **keywords):
        return self.assert_quiet(self.try_configure(*arguments, **keywords))

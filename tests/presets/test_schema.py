"""The presets pass the schema that comes with CMake."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = Path(os.environ["PRESETS_SCHEMA"])
CHECKER = os.environ.get("CUDA_DEBUG_TEST_CHECK_JSONSCHEMA") or shutil.which("check-jsonschema")


@unittest.skipUnless(CHECKER, "needs check-jsonschema")
@unittest.skipUnless(SCHEMA.exists(), "this CMake was installed without its schema")
class Schema(unittest.TestCase):
    def test_every_presets_file_is_valid(self):
        files = [ROOT / "CMakePresets.json", *ROOT.glob("presets/*.json")]
        files += ROOT.glob("templates/**/CMakePresets.json")
        self.assertGreaterEqual(len(files), 3)
        result = subprocess.run([CHECKER, "--schemafile", SCHEMA, *files])
        self.assertEqual(result.returncode, 0)

"""The toolkit's layout on Windows, where bin has no compute-sanitizer that CMake would find."""

import shutil

from model_build import ModelBuild

from project import ROOT

MODELS = ROOT / "tests/module/models/gpu"


class Sanitizer(ModelBuild):
    def test_it_is_found_in_its_own_folder(self):
        for name, folder in (("nvidia-smi", "bin"), ("compute-sanitizer", "compute-sanitizer")):
            (self.source / folder).mkdir(parents=True)
            shutil.copy(MODELS / name, self.source / folder)
        (self.source / "bin/compute-sanitizer.bat").write_text("@echo off\n")
        settings = self.source / "settings.cmake"
        settings.write_text(f"set(toolkit_bin [[{self.source}/bin]])")
        result = self.cmake(
            *(f"-Dsettings={settings}", "-Dsanitizer=memcheck"),
            *("-P", ROOT / "cmake/CudaDebug/scripts/run_gpu_test.cmake", "--", ":/bin/true"),
            PATH=f"{self.source}/bin",
            MODEL_CAPABILITY="8.6",
            MODEL_DRIVER_CUDA="13.0",
            MODEL_FAULTY_TOOL="memcheck",
        )
        self.assertIn("the test ended with: 1", result.stdout)

"""With Ninja, the host compiler is the cl.exe in use, and the toolkit must accept it."""

from model_build import SDK, ModelBuild


class HostCompiler(ModelBuild):
    def test_ccbin_is_the_cl_in_use(self):
        self.configure()
        self.assertIn(f'-ccbin="{SDK}/bin/cl.exe"', self.command_of("kernel.cu", "Debug"))

    def test_a_cl_newer_than_the_toolkit_stops(self):
        result = self.try_configure(env={"MODEL_MSC_VER": "1990"})
        self.assert_says(result, "no-host-compiler", "_MSC_VER 1990", "-vcvars_ver", stops=True)

"""Under CMP0091 OLD the runtime is in the flag strings, and CMake ignores its own property."""

from model_build import ModelBuild

OLD = "3.10"
STATIC_FOR_C_AND_CXX = """
    foreach(flags C_FLAGS_DEBUG C_FLAGS_RELEASE CXX_FLAGS_DEBUG CXX_FLAGS_RELEASE)
      string(REPLACE /MD /MT CMAKE_${flags} "${CMAKE_${flags}}")
    endforeach()
"""


class OldPolicy(ModelBuild):
    def test_a_correct_project_gets_the_dll_runtime(self):
        self.assertNotIn("Fixed", self.configure(minimum=OLD))
        self.assert_runtime("Debug", "msvcrtd")
        self.assert_runtime("Release", "msvcrt")

    def test_flag_strings_that_forget_cuda_are_reconciled(self):
        lines = {"minimum": OLD, "before": STATIC_FOR_C_AND_CXX}
        self.configure(module=False, **lines)
        self.assertIn("mismatch detected for", self.try_build("Debug").stdout)
        self.assertRegex(self.configure("--fresh", **lines), "Fixed:.*MTd")
        self.assert_runtime("Debug", "libcmtd")
        self.assert_runtime("Release", "libcmt")

    def test_the_variable_that_cmake_would_ignore_takes_effect(self):
        choice = "-DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded$<$<CONFIG:Debug>:Debug>"
        separable = "set_target_properties(kernels app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)"
        self.configure(choice, minimum=OLD, after=separable)
        self.assert_runtime("Debug", "libcmtd")
        self.assertEqual(self.runtime_of("cmake_device_link", "Debug"), ["libcmtd"])

    def test_an_excluded_target_keeps_its_flags(self):
        after = "add_library(plugin SHARED plugin.cpp)\ntarget_compile_options(app PRIVATE /MT)"
        self.configure("-DCudaDebug_EXCLUDE=plugin", minimum=OLD, after=after)
        self.assert_runtime("Debug", "libcmtd")
        self.assert_runtime("Debug", "msvcrtd", ["plugin.cpp"])

"""One MSVC runtime for each configuration, in every language and across linked targets."""

from model_build import ModelBuild

STATIC = "-DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded$<$<CONFIG:Debug>:Debug>"
RELEASE_KERNELS = "set_property(TARGET kernels PROPERTY MSVC_RUNTIME_LIBRARY MultiThreadedDLL)"


class Runtime(ModelBuild):
    def test_a_correct_project_gets_the_dll_runtime_and_device_debugging(self):
        self.assertNotIn("Fixed", self.configure())
        self.assert_runtime("Debug", "msvcrtd")
        self.assert_runtime("Release", "msvcrt")
        self.assertIn(" -G ", self.command_of("kernel.cu", "Debug"))
        self.assertNotIn(" -G ", self.command_of("kernel.cu", "Release"))

    def test_the_static_runtime_reaches_the_device_link_too(self):
        separable = "set_target_properties(kernels app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)"
        self.assertNotIn("Fixed", self.configure(STATIC, after=separable))
        self.assert_runtime("Debug", "libcmtd")
        self.assert_runtime("Release", "libcmt")
        self.assertEqual(self.runtime_of("cmake_device_link", "Debug"), ["libcmtd"])

    def test_a_mix_fails_to_link_without_the_module_and_is_fixed_with_it(self):
        self.configure(module=False, after=RELEASE_KERNELS)
        self.assertIn("mismatch detected for", self.try_build("Debug").stdout)
        self.assertRegex(self.configure("--fresh", after=RELEASE_KERNELS), r"Fixed:.*MDd.*kernels")
        self.assert_runtime("Debug", "msvcrtd")

    def test_each_place_of_a_hand_written_flag_is_fixed(self):
        for before, after in (
            ("add_compile_options(/MD)", ""),
            ('string(APPEND CMAKE_CXX_FLAGS " /MD")', ""),
            ('string(APPEND CMAKE_CUDA_FLAGS_DEBUG " -Xcompiler \\"/EHsc /MD\\"")', ""),
            ("", "target_compile_options(kernels PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-MD>)"),
            (
                "",
                "target_compile_options(kernels PRIVATE"
                " $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=/MD,/W3>)",
            ),
            ("", 'set_target_properties(app PROPERTIES COMPILE_FLAGS "/W3 /MD")'),
            ("", "set_property(SOURCE layers.cpp PROPERTY COMPILE_OPTIONS /MD)"),
        ):
            with self.subTest(before or after):
                self.assertRegex(self.configure(before=before, after=after), "Fixed:.*MDd")
                self.assert_runtime("Debug", "msvcrtd")

    def test_a_static_runtime_asked_for_by_one_target_reaches_all_that_link_with_it(self):
        self.assertRegex(self.configure(after="target_compile_options(app PRIVATE /MT)"), "kernels")
        self.assert_runtime("Debug", "libcmtd")
        self.assert_runtime("Release", "libcmt")

    def test_a_request_travels_from_an_object_library_and_the_export_keeps_it(self):
        after = """
            add_library(objects OBJECT plugin.cpp)
            target_compile_options(objects PUBLIC /MT$<$<CONFIG:Debug>:d>)
            target_sources(app PRIVATE $<TARGET_OBJECTS:objects>)
            install(TARGETS objects EXPORT package)
            install(EXPORT package DESTINATION cmake)
        """
        self.configure(after=after)
        self.assert_runtime("Debug", "libcmtd")
        (export,) = self.build_folder.glob("CMakeFiles/Export/**/package.cmake")
        self.assertIn('OPTIONS "/MT\\$<\\$<CONFIG:Debug>:d>"', export.read_text())

    def test_cmakes_own_variable_keeps_its_meaning(self):
        after = "target_compile_options(app PRIVATE /MT)"
        self.configure("-DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL", after=after)
        self.assert_runtime("Debug", "msvcrt")

    def test_static_against_dll_stops(self):
        after = f"{RELEASE_KERNELS}\ntarget_compile_options(app PRIVATE /MT)"
        result = self.try_configure(after=after)
        self.assert_says(result, "msvc-runtime", "kernels", "app", "CMAKE_MSVC_RUNTIME", stops=True)

    def test_a_dll_keeps_its_own_runtime(self):
        after = """
            add_library(plugin SHARED plugin.cpp)
            set_property(TARGET plugin PROPERTY
                MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
            target_link_libraries(app PRIVATE plugin)
        """
        self.assertNotIn("Fixed", self.configure(after=after))
        self.assert_runtime("Debug", "msvcrtd")
        self.assert_runtime("Debug", "libcmtd", ["plugin.cpp"])

    def test_a_mix_with_an_excluded_target_stops(self):
        result = self.try_configure("-DCudaDebug_EXCLUDE=kernels", after=RELEASE_KERNELS)
        self.assert_says(result, "msvc-runtime", "kernels", "app", "CudaDebug_EXCLUDE", stops=True)

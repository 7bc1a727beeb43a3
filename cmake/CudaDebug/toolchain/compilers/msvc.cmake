# MSVC as a host compiler. toolchain/traits.cmake explains the fields; apply/msvc has its runtime.

_cuda_debug_use(base/store)

function(_cuda_debug_host_traits_msvc out)
  set(host_title _MSC_VER)
  set(host_version_macro _MSC_VER)
  set(host_number_pattern "^([0-9]+)[.]([0-9]+)")
  set(host_rank 1)
  _cuda_debug_pack(traits "" host_title host_version_macro host_number_pattern host_rank)

  set(host_debug_flags hostMsvc)
  set(host_watched_macros _DEBUG _SBCS _UNICODE)
  set(host_watched_flags "M[DT]d?")
  set(
    host_advice
    "Install an MSVC toolset with _MSC_VER @oldest@ to @newest@ in the Visual Studio Installer, and select it with vcvarsall.bat x64 -vcvars_ver=<version>"
  )
  _cuda_debug_pack(traits ${traits} host_debug_flags host_watched_macros host_watched_flags host_advice)
  set(${out} "${traits}" PARENT_SCOPE)
endfunction()

# GCC as a host compiler. toolchain/traits.cmake explains the fields.

_cuda_debug_use(base/store)

function(_cuda_debug_host_traits_gnu out)
  set(host_title GCC)
  set(host_version_macro __GNUC__)
  set(host_number_pattern "^([0-9]+)")
  set(host_programs "g[+][+]")
  set(host_rank 2)
  set(host_advice "Install g++-@newest@ (apt install g++-@newest@, or conda's gxx=@newest@)")
  _cuda_debug_pack(traits "" host_title host_version_macro host_number_pattern host_programs host_rank host_advice)
  set(${out} "${traits}" PARENT_SCOPE)
endfunction()

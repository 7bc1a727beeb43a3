# FindCUDA writes one script for each file, which holds its flags and runs nvcc. CMake reads those
# scripts only when it generates, so a few lines can still be put into each.

_cuda_debug_use(base/messages base/store base/text parse/option apply/numerics policy/facts)
_cuda_debug_use(toolchain/launcher toolchain/traits policy/architectures/numbers)
_cuda_debug_use(policy/architectures/parse policy/architectures/this_machine policy/configurations)
_cuda_debug_use(policy/mend_option policy/table apply/context apply/coverage)
_cuda_debug_use(apply/findings apply/levels)

function(_cuda_debug_mend_find_cuda directories)
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    get_directory_property(nvcc DIRECTORY "${directory}" DEFINITION CUDA_NVCC_EXECUTABLE)
    if(NOT nvcc)
      continue()
    endif()
    _cuda_debug_context(context "${directory}")
    _cuda_debug_sort_targets("${directory}")
    string(REGEX REPLACE "([][*?])" "[\\1]" folder "${directory}/CMakeFiles")
    set(scripts "")
    file(GLOB_RECURSE scripts RELATIVE "${directory}/CMakeFiles" "${folder}/*.cmake.pre-gen")
    foreach(script IN LISTS scripts)
      string(REGEX REPLACE "[.]dir/.*" "" target "${script}")
      if(NOT target IN_LIST excluded_targets)
        _cuda_debug_mend_find_cuda_script(${context} "${target}" "${directory}/CMakeFiles/${script}")
      endif()
    endforeach()
  endforeach()
endfunction()

# True if FindCUDA's compiles have Debug's flags: those of all <objects>, or with none given, any.
function(_cuda_debug_find_cuda_is_mended out objects)
  _cuda_debug_get(mended find_cuda.mended)
  foreach(object IN LISTS objects)
    cmake_path(GET object FILENAME name)
    if(NOT name IN_LIST mended)
      set(mended "")
    endif()
  endforeach()
  set(${out} "${mended}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_mend_find_cuda_script context target script)
  file(READ "${script}" text)
  set(mark "# From CudaDebugConfig:")
  # A script that has the mark was not written by this configure: its file has left the project.
  if(
    text MATCHES "${mark}"
    OR NOT text MATCHES "(\nset[(]source_file .*)\nmacro[(]cuda_execute_process"
  )
    return()
  endif()
  set(settings "${CMAKE_MATCH_1}")
  _cuda_debug_unpack(${context} configs CudaDebug_LAUNCHER)
  set(added "${mark}\n")
  set(all_facts "")
  foreach(config IN LISTS configs)
    _cuda_debug_read_find_cuda_script("${settings}" "${config}")
    _cuda_debug_once(find_cuda _cuda_debug_find_cuda_context ${context} "${nvcc}")
    # The device link is a custom command with the project's flags, and must fit the objects.
    if(
      NOT find_cuda
      OR (format STREQUAL "-dc" AND flags MATCHES "(^|;)(-dlto|--dlink-time-opt)|lto_")
    )
      return()
    endif()
    _cuda_debug_mend_find_cuda_flags(${find_cuda} "${target}" "${config}" "${source}" "${format}" "${flags}")
    list(APPEND all_facts ${facts})
    if("-G" IN_LIST mended AND NOT flags MATCHES "(^|;)(-G|--device-debug)(;|$)")
      _cuda_debug_note("gave FindCUDA's nvcc the -G that ${config} lacks [find-cuda]" "${target}")
    endif()
    if(NOT mended STREQUAL flags)
      _cuda_debug_in_configurations(in_config "${config}")
      _cuda_debug_decode(mended "${mended}")
      string(APPEND added "if(${in_config})\n  set(nvcc_host_compiler_flags \"\")\n")
      string(APPEND added "  set(CUDA_NVCC_FLAGS [====[${mended}]====])\nendif()\n")
    endif()
  endforeach()
  _cuda_debug_once(launcher _cuda_debug_find_launcher "${CudaDebug_LAUNCHER}" "")
  if(launcher)
    string(
      APPEND added
      "set(CUDA_NVCC_EXECUTABLE [====[${launcher}]====] \"\${CUDA_NVCC_EXECUTABLE}\")\n"
    )
    _cuda_debug_summarize(speed "launcher ${launcher}")
  endif()
  string(REPLACE "${settings}" "${settings}\n${added}" text "${text}")
  file(WRITE "${script}" "${text}")

  _cuda_debug_report_facts("${configs}" "${all_facts}" "${target}")
  _cuda_debug_summarize(reach "each configuration's flags for FindCUDA's nvcc" "${target}")
  cmake_path(GET object FILENAME name)
  _cuda_debug_add(find_cuda.mended "${name}")
endfunction()

# Runs the script's own settings. Sets nvcc, source, object, format, and the encoded `flags`.
function(_cuda_debug_read_find_cuda_script settings config)
  string(REPLACE "(none)" "" build_configuration "${config}")
  set(generated_cubin_file unused)
  # The script runs with no variable of the project's.
  string(TOUPPER "${config}" upper)
  foreach(name IN ITEMS CUDA_NVCC_FLAGS_${upper} CUDA_NVCC_FLAGS_DEBUG CMAKE_HOST_FLAGS)
    set(${name} "")
  endforeach()
  set(source_file "")
  set(generated_file_internal "")
  set(format_flag "")
  set(nvcc_host_compiler_flags "")
  cmake_language(EVAL CODE "${settings}")
  set(flags "")
  foreach(word IN ITEMS ${nvcc_host_compiler_flags} ${CUDA_NVCC_FLAGS})
    _cuda_debug_encode(word "${word}")
    list(APPEND flags "${word}")
  endforeach()
  cmake_path(SET source NORMALIZE "${source_file}")
  set(nvcc "${CUDA_NVCC_EXECUTABLE}")
  set(object "${generated_file_internal}")
  set(format "${format_flag}")
  return(
    PROPAGATE nvcc source object format flags
  )
endfunction()

# <context> with FindCUDA's nvcc as the compiler, and its record as `toolkit`. Nothing if it does not run.
function(_cuda_debug_find_cuda_context out context nvcc)
  _cuda_debug_cuda_traits(toolkit NVIDIA "${nvcc}")
  set(find_cuda "")
  if(toolkit)
    set(cuda_id NVIDIA)
    set(
      fields
      cuda_is_nvcc
      cuda_switches
      cuda_supported
      cuda_nvcc
      cuda_version
      cuda_bin
      cuda_title
    )
    _cuda_debug_unpack(${toolkit} ${fields})
    _cuda_debug_pack(find_cuda ${context} cuda_id ${fields})
  endif()
  set(${out} "${find_cuda}" PARENT_SCOPE)
endfunction()

# Sets `mended`, the encoded flags for one file in <config>, and `facts`.
function(
  _cuda_debug_mend_find_cuda_flags
  context
  target
  config
  source
  format
  flags
)
  _cuda_debug_column(column ${context} "${config}")
  _cuda_debug_find_cuda_architectures(added ${context} "${target}" ${column} "${format}")
  set(replaces_architectures "${added}")
  if(column STREQUAL "debug")
    _cuda_debug_mask(source "${source}")
    _cuda_debug_choose_levels("${target}" "${source}")
    _cuda_debug_host_flags(host ${context} FALSE)
    _cuda_debug_device_flags(device ${context} ${source_levels})
    list(APPEND added ${device} ${host})
  elseif(column STREQUAL "lines")
    _cuda_debug_table_flags(lines ${context} relWithDebInfo)
    list(APPEND added ${lines})
  endif()

  _cuda_debug_numerics_flags(numerics ${context})
  list(APPEND added ${numerics})

  _cuda_debug_command(command ${context} conflicts "${config}")
  _cuda_debug_unpack(${context} cuda_switches)
  set(mended "")
  set(all_facts "")
  while(NOT flags STREQUAL "")
    list(POP_FRONT flags word)
    _cuda_debug_first(next "${flags}")
    _cuda_debug_read_option("${word}" "${next}" "${cuda_switches}")
    _cuda_debug_mend_option(${command} "${word}" "${next}" "[$]<")
    if(option_width EQUAL 2)
      list(POP_FRONT flags)
    endif()
    # nvcc refuses a second -O.
    if(
      NOT (replaces_architectures AND option_name MATCHES "^-(gencode|arch|code)$")
      AND NOT words IN_LIST added
    )
      list(APPEND mended ${words})
    endif()
    list(APPEND all_facts ${facts})
  endwhile()
  if(column STREQUAL "debug" AND all_facts MATCHES " has fatal-warnings")
    _cuda_debug_table_flags(quiet ${context} quiet)
    list(APPEND added ${quiet})
  endif()
  if(column STREQUAL "debug" AND NOT source_levels STREQUAL "FULL")
    _cuda_debug_select_facts(caps "${all_facts}" CUDA "" own-cap)
    _cuda_debug_table_flags(cap ${context} registerCap)
    list(TRANSFORM caps REPLACE "^%@ " "${cap}")
    list(APPEND added ${caps})
  endif()
  list(APPEND mended ${added})
  set(facts "${all_facts}")
  return(PROPAGATE mended facts)
endfunction()

# The flags for CudaDebug_ARCHITECTURES or CudaDebug_NATIVE_ONLY; nothing where the project's own stay.
function(
  _cuda_debug_find_cuda_architectures
  out
  context
  target
  column
  format
)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${context} CudaDebug_ARCHITECTURES)
  set(architectures "")
  if(column STREQUAL "debug")
    _cuda_debug_native_only_architectures(architectures ${context})
  endif()
  if(NOT architectures AND NOT CudaDebug_ARCHITECTURES STREQUAL "")
    _cuda_debug_parse_architectures(${context} "${CudaDebug_ARCHITECTURES}" CudaDebug_ARCHITECTURES)
    _cuda_debug_stop_if("${architecture_problem}")
    if(format STREQUAL "-dc")
      _cuda_debug_warn(
        find-cuda
        "FindCUDA's device link is out of the module's reach, so CudaDebug_ARCHITECTURES cannot replace the architectures of separable code."
        "Change the -gencode options in CUDA_NVCC_FLAGS, or run the build under cuda-debug build --architectures."
        "${target}"
      )
    endif()
  endif()
  if(architectures AND format MATCHES "^-(c|fatbin)$")
    _cuda_debug_expand_architectures(architectures ${context} "${architectures}")
    _cuda_debug_architecture_flags(flags "${architectures}")
    _cuda_debug_name_some(names ${architectures})
    _cuda_debug_note("replaced FindCUDA's architectures with ${names}" "${target}")
    set(${out} "${flags}" PARENT_SCOPE)
  endif()
endfunction()

# Shared by the models of cl.exe and MSBuild.exe, which compile nothing. CMake identifies a compiler
# by the INFO strings that it finds in any file of the working directory, so this writes them.
set(msc_version "$ENV{MODEL_MSC_VER}")
string(REGEX REPLACE "^19" "19." cl_version "${msc_version}.33130")

if(CMAKE_CURRENT_BINARY_DIR MATCHES "CompilerId(C|CXX|CUDA)$")
  set(language ${CMAKE_MATCH_1})
  set(facts "platform[Windows]" "arch[x64]" "extensions_default[OFF]")
  if(language STREQUAL "CUDA")
    list(APPEND facts "compiler[NVIDIA]" "compiler_version[13.0.88]" "standard_default[17]")
    list(APPEND facts "simulate[MSVC]" "simulate_version[${cl_version}]")
  elseif(language STREQUAL "CXX")
    list(APPEND facts "compiler[MSVC]" "compiler_version[${cl_version}]" "standard_default[14]")
  else()
    list(APPEND facts "compiler[MSVC]" "compiler_version[${cl_version}]" "standard_default[90]")
  endif()
  list(JOIN facts "\nINFO:" text)
  file(WRITE identity.exe "INFO:${text}\n")
endif()

function(print)
  list(JOIN ARGN "\n" text)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${text}")
endfunction()

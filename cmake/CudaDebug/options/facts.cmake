# A fact is "<language> <configuration> <kind> <value>": something true of a command, found while
# reading options. The configuration is in capitals, and the value is encoded. Facts travel along
# links, and the checks read them. The kinds:
#   define, undefine       a macro that a check watches; `unsure` if an unknown condition decides
#   host                   a host compiler flag that a check watches
#   has                    a meaning of data/options.json
#   dropped-cap            a cap on registers that was dropped, for the files that get no other
#   note, warning, error   what to say if a CUDA source is compiled with it
#   sure-warning           a warning that is not given under an unknown condition
#   others                 what one rule tells one check, such as `architecture` and `threads`
# "ANY -" begins a fact of every command, and "LINK -" one that passes private links too.

_cuda_debug_use(base/encoding base/messages)

# A configuration's name in a fact.
function(_cuda_debug_fact_key out config)
  string(MAKE_C_IDENTIFIER "${config}" key)
  string(TOUPPER "${key}" key)
  set(${out} "${key}" PARENT_SCOPE)
endfunction()

# The distinct values of one kind. <kind> is a pattern for "<language> <kind>", as in "CUDA has". An
# empty <config> is any.
function(_cuda_debug_select_facts out facts config kind)
  set(key "[^ ]+")
  if(NOT config STREQUAL "")
    _cuda_debug_fact_key(key "${config}")
  endif()
  string(REPLACE " " ") ${key} (" pattern "^(${kind})")
  list(FILTER facts INCLUDE REGEX "${pattern} ")
  list(TRANSFORM facts REPLACE "^[^ ]+ [^ ]+ [^ ]+ (.*)$" "\\1")
  list(REMOVE_DUPLICATES facts)
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# What is left of facts that depend on a condition which only CMake's generate step knows.
function(_cuda_debug_make_uncertain out facts)
  list(TRANSFORM facts REPLACE "^([^ ]+ [^ ]+) (un)?define ([^=]*).*$" "\\1 unsure \\3")
  set(kinds "error|architecture|relocatable|host-compiler|cuda-runtime|unoptimised|sure-warning")
  list(FILTER facts EXCLUDE REGEX "^([^ ]+ [^ ]+ (${kinds})|C(XX)? [^ ]+ host) ")
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# Sets `found` to "<kind> <diagnostic>", where <kind> is error or warning. The texts are encoded.
function(_cuda_debug_found kind id what fix)
  _cuda_debug_decode(what "${what}")
  _cuda_debug_decode(fix "${fix}")
  _cuda_debug_diagnostic(diagnostic "${id}" "${what}" "${fix}")
  set(found "${kind} ${diagnostic}" PARENT_SCOPE)
endfunction()

# "<name>=<value>", "no <name>", or "?" where that cannot be known yet. <macro> is "<language> <name>".
function(_cuda_debug_macro_state out facts config macro)
  string(REPLACE " " ";" macro "${macro}")
  list(POP_FRONT macro language name)
  _cuda_debug_fact_key(key "${config}")
  _cuda_debug_select_facts(definitions "${facts}" "${config}" "${language} define")
  list(FILTER definitions INCLUDE REGEX "^${name}=")
  set(state "no ${name}")
  if("${language} ${key} unsure ${name}" IN_LIST facts)
    set(state "?")
  elseif(definitions AND NOT "${language} ${key} undefine ${name}" IN_LIST facts)
    list(GET definitions -1 state)
    _cuda_debug_decode(state "${state}")
  endif()
  set(${out} "${state}" PARENT_SCOPE)
endfunction()

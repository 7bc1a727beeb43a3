# A fact is "<language> <slot> <kind> <value>": something true of a command, found while reading
# options. The slot stands for a configuration, and the value is encoded. Facts travel along links,
# and the checks read them. The kinds:
#   define, undefine     a macro that a check watches; `unsure` if that hangs on an unknown condition
#   host                 a host compiler flag that a check watches
#   has                  a meaning of data/options.json
#   own-cap              a cap on registers that was dropped, for the files that get no other
#   note, warn, stop     what to say if a CUDA source is compiled with it
#   others               what one mend tells one check, such as `architecture` and `threads`
# "ANY -" begins a fact of every command, and "LINK -" one that passes private links too.

_cuda_debug_use(base/messages base/text)

function(_cuda_debug_slot out config)
  string(MAKE_C_IDENTIFIER "${config}" slot)
  string(TOUPPER "${slot}" slot)
  set(${out} "${slot}" PARENT_SCOPE)
endfunction()

# The distinct values of one kind. An empty <config> is any; <language> is a pattern.
function(
  _cuda_debug_select_facts
  out
  facts
  language
  config
  kind
)
  set(slot "[^ ]+")
  if(NOT config STREQUAL "")
    _cuda_debug_slot(slot "${config}")
  endif()
  list(FILTER facts INCLUDE REGEX "^(${language}) ${slot} ${kind} ")
  list(TRANSFORM facts REPLACE "^[^ ]+ [^ ]+ [^ ]+ (.*)$" "\\1")
  list(REMOVE_DUPLICATES facts)
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# What is left of facts that hang on a condition which only CMake's generate step knows.
function(_cuda_debug_doubt out facts)
  list(TRANSFORM facts REPLACE "^([^ ]+ [^ ]+) (un)?define ([^=]*).*$" "\\1 unsure \\3")
  list(
    FILTER facts
    EXCLUDE
    REGEX
      "^([^ ]+ [^ ]+ (stop|architecture|relocatable|host-compiler|cuda-runtime|unoptimised)|C(XX)? [^ ]+ host) |^[^|]* warn release-with-"
  )
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# "<level> <report>", the end of a fact. <level> is stop or warn; the texts hold encoded options.
function(
  _cuda_debug_problem
  out
  level
  id
  what
  fix
)
  _cuda_debug_decode(what "${what}")
  _cuda_debug_decode(fix "${fix}")
  _cuda_debug_make_report(report "${id}" "${what}" "${fix}")
  set(${out} "${level} ${report}" PARENT_SCOPE)
endfunction()

# "<name>=<value>", "no <name>", or "?" where that cannot be known yet.
function(
  _cuda_debug_macro_state
  out
  facts
  name
  language
  config
)
  set(state "no ${name}")
  _cuda_debug_slot(slot "${config}")
  _cuda_debug_select_facts(definitions "${facts}" ${language} "${config}" define)
  list(FILTER definitions INCLUDE REGEX "^${name}=")
  if("${language} ${slot} unsure ${name}" IN_LIST facts)
    set(state "?")
  elseif(definitions AND NOT "${language} ${slot} undefine ${name}" IN_LIST facts)
    list(GET definitions -1 state)
    _cuda_debug_decode(state "${state}")
  endif()
  set(${out} "${state}" PARENT_SCOPE)
endfunction()

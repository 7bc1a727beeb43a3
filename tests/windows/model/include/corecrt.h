/* MODEL of the C runtime's base header. Like Microsoft's C++ headers it records the runtime and the
   iterator debug level in each C++ object, so that the real linker refuses a mix. */
#pragma once
#include <stddef.h>

#ifdef __cplusplus
#define MODEL_C extern "C"

#if defined(_DLL) && defined(_DEBUG)
#pragma detect_mismatch("RuntimeLibrary", "MDd_DynamicDebug")
#elif defined(_DLL)
#pragma detect_mismatch("RuntimeLibrary", "MD_DynamicRelease")
#elif defined(_DEBUG)
#pragma detect_mismatch("RuntimeLibrary", "MTd_StaticDebug")
#else
#pragma detect_mismatch("RuntimeLibrary", "MT_StaticRelease")
#endif

#if !defined(_ITERATOR_DEBUG_LEVEL) && defined(_DEBUG)
#define _ITERATOR_DEBUG_LEVEL 2
#elif !defined(_ITERATOR_DEBUG_LEVEL)
#define _ITERATOR_DEBUG_LEVEL 0
#endif
#define MODEL_QUOTE(text) #text
#define MODEL_VALUE(macro) MODEL_QUOTE(macro)
#pragma detect_mismatch("_ITERATOR_DEBUG_LEVEL", MODEL_VALUE(_ITERATOR_DEBUG_LEVEL))

#else
#define MODEL_C
#endif

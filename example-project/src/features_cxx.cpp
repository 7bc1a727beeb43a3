#include "build_facts.h"

const char* minidark_features_cxx() { return MINIDARK_FEATURES; }

#include "build_facts.h"

const char* minidark_features_c(void) { return MINIDARK_FEATURES; }

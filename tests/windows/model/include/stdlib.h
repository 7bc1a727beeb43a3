#pragma once
#include <corecrt.h>
MODEL_C void* malloc(size_t);
MODEL_C void free(void*);

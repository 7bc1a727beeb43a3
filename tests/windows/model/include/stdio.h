#pragma once
#include <corecrt.h>
MODEL_C int printf(const char*, ...);
MODEL_C int fprintf(void*, const char*, ...);
#define stderr ((void*)0)

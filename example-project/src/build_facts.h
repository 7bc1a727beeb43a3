/* What the compilers saw. A file in each language expands the same macros, so a feature that
 * reaches only some languages shows up as a difference. */
#pragma once

#ifdef GPU
#define MINIDARK_GPU "GPU=1"
#else
#define MINIDARK_GPU "GPU=0"
#endif
#ifdef CUDNN
#define MINIDARK_CUDNN " CUDNN=1"
#else
#define MINIDARK_CUDNN " CUDNN=0"
#endif
#ifdef CUDNN_HALF
#define MINIDARK_CUDNN_HALF " CUDNN_HALF=1"
#else
#define MINIDARK_CUDNN_HALF " CUDNN_HALF=0"
#endif
#ifdef OPENCV
#define MINIDARK_OPENCV " OPENCV=1"
#else
#define MINIDARK_OPENCV " OPENCV=0"
#endif
#define MINIDARK_FEATURES MINIDARK_GPU MINIDARK_CUDNN MINIDARK_CUDNN_HALF MINIDARK_OPENCV

#ifdef __cplusplus
extern "C" {
#endif

const char* minidark_features_c(void);
const char* minidark_features_cxx(void);
const char* minidark_features_cuda(void);

/* The architecture at this position of those compiled for, such as 75. Zero past the last, and
 * always where the compiler does not tell. */
int minidark_architecture(int position);

#ifdef __cplusplus
}
#endif

__global__ void shared(int* p) { *p = 2; }
